import { foldersUpFrom, joinPath } from '../common/paths.js';
import { runnerFilesFor, settingsIn } from '../shell/runner-files.js';
import { isOfJobOrTask, type Place, type Search } from './search.js';

/** Where a script's `npx` or the like fetches its package from. A review compares that itself for a launch's own command. */
export function takeRunnerSettings(search: Search, words: readonly string[], place: Place): void {
  const { files, pieces } = search;
  if (!place.script || isOfJobOrTask(search)) return;
  const folders = place.current.flatMap(foldersUpFrom);
  for (const path of runnerFilesFor(words).flatMap((name) => folders.map((folder) => joinPath(folder, name)))) {
    const isPackage = files.isFolder(path);
    for (const file of isPackage ? files.below(path) : files.at(path)) {
      const source = isPackage ? undefined : files.source(file);
      // What is not read may say anything, so every edit to it counts.
      const settings = source ? settingsIn(path, source.text) : [files.versionOf(file)];
      if (settings.length > 0) pieces.addTask(file, isPackage ? 'code' : 'settings', settings, undefined, place);
    }
  }
}
