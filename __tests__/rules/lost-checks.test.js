// Guards whose exit code is lost, and allowed scripts that may lie anywhere.
import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import { allow, commandHook, deny, hookFile, withRules, withTool } from '../support/files.js';
import { checkOf } from '../support/rule-tests.js';

const findingsOf = async (id, files) => (await checkOf(files)).findings.filter(({ rule }) => rule === id);

const SCRIPTS = {
  'gate.py': 'import sys\nsys.exit(2)\n',
  'gate.sh': 'exit 2\n',
  'log.py': 'print("seen")\n',
  'answer.py': 'import sys\nprint(\'{"permissionDecision": "deny"}\')\nsys.exit(2)\n',
  'loose.sh': '#!/bin/sh\npython3 gate.py\necho checked\n',
  'strict.sh': '#!/bin/sh\nset -eu\npython3 gate.py\necho checked\n',
  'package.json': { scripts: { gate: 'python3 gate.py' } },
};
const guard = (command) => ({ ...hookFile(commandHook('PreToolUse', command, { matcher: 'shell' })), ...SCRIPTS });

test.each([
  ['python3 gate.py 2>/dev/null || true', 'after `||`'],
  ['./gate.sh || :', 'after `||`'],
  ['sh gate.sh || { echo refused; exit 1; }', 'after `||`'],
  ['[ -f gate.py ] && python3 gate.py || exit 0', 'after `||`'],
  ['(cd . && timeout 5 python3 gate.py) || echo failed', 'after `||`'],
  ['bash -c "python3 gate.py || true"', 'after `||`'],
  ['bash -c "python3 gate.py" || true', 'after `||`'],
  ['python3 -c "import sys; sys.exit(2)" || true', 'after `||`'],
  ['npm run gate || true', 'after `||`'],
  ['npx agent-fence@1.0.0 guard || true', 'after `||`'],
  ['python3 gate.py; exit 0', 'a later command'],
  ['python3 gate.py; python3 log.py', 'a later command'],
  ['sh gate.sh; python3 gate.py', 'a later command'],
  ['python3 gate.py 2>&1 | tee gate.log', 'a pipe'],
  ['python3 gate.py &', 'Remove the `&`'],
  ['! python3 gate.py', 'Remove the `!`'],
  ['if ! python3 gate.py; then exit 1; fi', 'the `if`'],
  ['if python3 gate.py; then echo fine; fi', 'the `if`'],
])('the exit code is lost in %s', async (command, words) => {
  expect(await findingsOf('dead-guard', guard(command))).toMatchObject([{ level: 'warning', message: says(words) }]);
});

test('a wrapper that loses the code is reported at its line', async () => {
  expect(await findingsOf('dead-guard', guard('sh loose.sh'))).toMatchObject([
    { location: { path: 'loose.sh', line: 2 } },
  ]);
});

test.each([
  'python3 gate.py || exit 2',
  'python3 gate.py || exit',
  'python3 gate.py && echo fine',
  'python3 gate.py; code=$?; echo done; exit $code',
  'python3 gate.py || sh gate.sh',
  'cat | python3 gate.py',
  'test -f gate.py || exit 0; python3 gate.py',
  'set -o pipefail; python3 gate.py | tee gate.log',
  'bash -o pipefail -c "python3 gate.py | cat"',
  'bash -ec "python3 gate.py; echo done"',
  'exec python3 gate.py; echo unreached',
  'if ! python3 gate.py; then exit 2; fi',
  'python3 log.py || true; python3 gate.py',
  'python3 log.py || true',
  'python3 answer.py || true',
  'check() { python3 gate.py; }; check',
  'sh strict.sh',
])('nothing is lost in %s', async (command) => expect(await findingsOf('dead-guard', guard(command))).toEqual([]));

test.each(['PreToolUse', 'PostToolUse'])("a plugin's %s hook may use another tool's names", async (trigger) => {
  const hooks = { [trigger]: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'echo careful' }] }] };
  expect((await checkOf({ '.agents/plugins/p/hooks/hooks.json': { hooks } })).findings).toEqual([]);
});

const v2 = (pattern) => withTool('shell', { allowedCommands: [pattern] });
const v3 = (pattern, ...more) => withRules(['shell'], allow('shell', [pattern]), ...more);

test.each([
  ['node /tmp/any/tasks/any', 'warning', v2('node .*/tasks/.*')],
  ['uv run python /tmp/any/check.py any', 'warning', v3('uv run python */check.py *')],
  ['/tmp/any/gradlew test', 'warning', v2('[^ ]*/gradlew test')],
  ['bash -c "any code" /gradlew test', 'error', v3('*/gradlew test')],
  ['bash ./scripts/../../any.sh', 'notice', v3('bash ./scripts/*.sh')],
])('a wildcard lets in %s', async (resource, level, files) => {
  expect(await findingsOf('command-escape', files)).toMatchObject([{ level, example: { resource } }]);
});

test.each([
  ['arguments after a named script', v3('node tasks/build.js *')],
  ['a wildcard that holds no slash', v2('node tasks/[a-z]+\\.js')],
  ['a deny for `..`', v3('node tasks/*', deny('shell', ['*..*']))],
  ['a path that is only read', v3('cat */notes.txt')],
  ["a module's operand", v3('python -m pytest tests/*')],
])('no script comes in by %s', async (_, files) => expect(await findingsOf('command-escape', files)).toEqual([]));
