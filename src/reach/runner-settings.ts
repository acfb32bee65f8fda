import { packageRunBy } from '../shell/packages.js';
import { baseProgram } from '../shell/programs.js';
import { settingsFilesOf, settingsIn } from '../shell/runner-files.js';
import type { Place, Search } from './search.js';

/** Where a script's `npx` or the like fetches its package from. A review compares that itself for a launch's own command. */
export function takeRunnerSettings(search: Search, words: readonly string[], place: Place): void {
  if (!place.script || search.options.purpose === 'ci') return;
  const names = packageRunBy(words)?.runner.flatMap((word) => settingsFilesOf(baseProgram(word))) ?? [];
  for (const file of names.flatMap((name) => place.current.flatMap(search.files.around(name)))) {
    const settings = settingsIn(file.path, search.files.source(file)?.text ?? '');
    if (settings.length > 0) search.pieces.addTask(file, 'settings', settings, undefined, place);
  }
}
