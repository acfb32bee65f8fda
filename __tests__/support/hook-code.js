// Hooks that run a script, and what a review makes of an edit to a file behind one.
import { commandHook, hookFile } from './files.js';
import { reviewOf } from './in-memory.js';

export const running = (command) => hookFile(commandHook('Stop', command));
export const guarding = (command) => hookFile(commandHook('PreToolUse', command));
export const inShell = (text, start = running) => ({ ...start('sh ci/a.sh'), 'ci/a.sh': text });
export const inPython = (text, start = running) => ({ ...start('python ci/a.py'), 'ci/a.py': text });
export const inNode = (text, start = running) => ({ ...start('node ci/a.js'), 'ci/a.js': text });

/** Edits one file, and tells whether the review judges it, only names it, or passes over it. */
export async function outcome(files, path) {
  const { changes, notAnalysed, blocked } = await reviewOf({ ...files, [path]: 'a\nb\n' }, { [path]: 'a\nc\n' });
  const paths = (items) => items.map(({ location }) => location.path);
  return { blocked, judged: paths(changes), named: paths(notAnalysed) };
}
