// Modules that a guard in Python imports by a name that it builds.
import { expect, test } from '@jest/globals';
import { guarding, inPython, outcome } from '../support/hook-code.js';

const asPackage = (text) => ({ ...inPython('import checks', guarding), 'ci/checks/__init__.py': text });
const importing = (name) => inPython(`importlib.import_module(${name})`, guarding);
const MODULE = 'ci/checks/b.py';

test.each([
  ['a star', inPython('from checks import *', guarding), MODULE],
  ['an f-string', importing('f"checks.{name}"'), MODULE],
  ['a sum', importing('"checks." + name'), MODULE],
  ['a percent sign', importing('"checks.%s" % name'), MODULE],
  ['format', importing('"checks.{}".format(name)'), MODULE],
  ['the start of a name', importing('f"check_{name}"'), 'ci/check_b.py'],
  ['a package', importing('f"checks.{name}"'), 'ci/checks/b/__init__.py'],
  ['a module of any package', importing('f"checks.{name}.main"'), 'ci/checks/b/main.py'],
  ['a variable', inPython('name = f"checks.{kind}"\nimport_module(name)', guarding), MODULE],
  ['a list', inPython('for name in ["checks.b"]:\n  import_module(name)', guarding), MODULE],
  ['a leading dot', asPackage('import_module(f".{name}", __package__)'), MODULE],
  ['its own name', asPackage('import_module(f"{__name__}.{name}")'), MODULE],
  ['pkgutil', asPackage('for each in pkgutil.iter_modules(__path__):\n  import_module(prefix + each.name)'), MODULE],
])('a module that is imported through %s counts, and no other beside the guard', async (_, files, path) => {
  expect(await outcome(files, path)).toEqual({ blocked: true, judged: [path], named: [] });
  expect(await outcome({ ...files, [path]: '' }, 'ci/report.py')).toEqual({ blocked: false, judged: [], named: [] });
});
