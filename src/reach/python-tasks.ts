// What the manifest of a Python project starts under a name: a function of a module, or a task's command.
import { unique } from '../common/collections.js';
import { folderOf } from '../common/paths.js';
import { at, stringsIn } from '../common/records.js';
import type { Call } from '../shell/call.js';
import { tomlIn } from './manifests.js';
import { startModule } from './python.js';
import { type Place, runTask, type Search } from './search.js';
import { PYTHON_TASK_FILES } from './task-files.js';

const tablesBelow = (table: unknown, key: string) => Object.values(table ?? {}).map((inner) => at(inner, key));

const tablesOfPixi = (pixi: unknown) => [at(pixi, 'tasks'), ...tablesBelow(at(pixi, 'feature'), 'tasks')];

const TABLES_BY_FILE = Object.entries<(data: unknown) => unknown[]>({
  'pyproject.toml': (data) => [
    ...['scripts', 'gui-scripts'].map((table) => at(data, 'project', table)),
    ...['poetry', 'pdm', 'rye'].map((tool) => at(data, 'tool', tool, 'scripts')),
    ...['poe', 'taskipy'].map((tool) => at(data, 'tool', tool, 'tasks')),
    ...tablesBelow(at(data, 'tool', 'hatch', 'envs'), 'scripts'),
    ...tablesOfPixi(at(data, 'tool', 'pixi')),
    { tox: at(data, 'tool', 'tox') },
  ],
  [PYTHON_TASK_FILES.hatch]: (data) => tablesBelow(at(data, 'envs'), 'scripts'),
  [PYTHON_TASK_FILES.pixi]: tablesOfPixi,
  [PYTHON_TASK_FILES.pipenv]: (data) => [at(data, 'scripts')],
});

/** Every text of an entry is taken for a command, so a task that it names is found as a program is. */
export function startEntryPoint(search: Search, word: string, call: Call, place: Place): void {
  // Hatch puts an environment before the name.
  const name = /^(?:[\w-]+:)?(\w[\w.-]*)$/.exec(word)?.[1];
  if (name === undefined) return;
  const { files, pieces } = search;
  for (const [manifest, tablesIn] of TABLES_BY_FILE) {
    for (const file of unique(place.current.flatMap(files.around(manifest)))) {
      const source = files.source(file, 'manifests');
      if (!source || !(source.text.includes(name) || source.text.includes('\\'))) continue;
      const data = tomlIn(files.store, source);
      if (data === null) pieces.addFile(file, 'other', place);
      const entriesAt = (key: string) => tablesIn(data).flatMap((table) => at(table, key) ?? []);
      if (entriesAt(name).length === 0 || !search.isNew(file.path, name)) continue;
      const entries = [`pre_${name}`, name, `post_${name}`].flatMap(entriesAt);
      const line = source.position(Math.max(0, source.text.search(new RegExp(`^"?${name}"?\\s*=`, 'm')))).line;
      pieces.addTask(file, name, entries, line, place);
      for (const text of stringsIn(entries)) {
        const module = /^([\w.]+):[\w.]+/.exec(text)?.[1];
        if (module === undefined) runTask(search, file, line, text, call, place);
        else startModule(search, module, call.variables, { ...place, current: [folderOf(file.path)] });
      }
    }
  }
}
