import { foldersUpFrom, joinPath } from '../common/paths.js';
import { runnerFilesFor, settingsIn } from '../shell/runner-files.js';
import { pathWordsIn } from './places.js';
import { filesMeantBy, isOfJobOrTask, type Place, type Search } from './search.js';

/** Bun loads the modules that its settings name before any script. */
export function takeBunPreloads(search: Search, place: Place): void {
  for (const file of isOfJobOrTask(search) ? [] : filesMeantBy(search, 'bunfig.toml', place)) {
    const outsideTables = search.files.source(file)?.text.split(/^\s*\[[\w.]+\]/m)[0] ?? '';
    const setting = /^\s*["']?preload["']?\s*=\s*(\[[^\]]*|.*)/m.exec(outsideTables)?.[1];
    if (setting === undefined) continue;
    search.pieces.addTask(file, 'preload', setting, undefined, place);
    for (const word of pathWordsIn(setting.replace('[', ''))) search.name(word, place);
  }
}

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
