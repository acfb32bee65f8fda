import { folderOf, foldersUpFrom, joinPath } from '../common/paths.js';
import { runnerFilesFor, settingsIn } from '../shell/runner-files.js';
import { pathWordsIn } from './places.js';
import { filesMeantBy, inScript, isOfJobOrTask, type Place, type Search } from './search.js';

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

const SETTING = /^\s*["']?([\w-]+)["']?\s*[=:]?\s*(.*)/s;
const CHOOSES_SHELL = /^(script[-_]?shell|node[-_]?options)$/i;
const SKIPS_SCRIPTS = /^ignore[-_]scripts$/i;
/** These name large bundles, which count but are not read. */
const LOADED_BY_YARN = /^(yarn-?path|plugins|injectEnvironmentFiles)$/i;

const SETTINGS_FILES = Object.entries({ yarn: ['.yarnrc', '.yarnrc.yml'], pnpm: ['pnpm-workspace.yaml'] });

/** The settings of a package manager that choose what runs a script. */
export function takeScriptSettings(search: Search, words: readonly string[], folder: string, place: Place): void {
  const { files, pieces, options } = search;
  const ofManager = SETTINGS_FILES.flatMap(([name, own]) =>
    words.includes(name) && !isOfJobOrTask(search) ? own : [],
  );
  // To skip scripts is a loss only if one of them is a guard.
  const keys = [CHOOSES_SHELL, LOADED_BY_YARN, ...(options.purpose === 'guard' ? [SKIPS_SCRIPTS] : [])];
  for (const file of ['.npmrc', ...ofManager].flatMap((name) => files.around(name)(folder))) {
    const source = files.source(file);
    const text = source?.text ?? '';
    const isYaml = /\.ya?ml$/.test(file.path);
    const settings = isYaml ? settingsIn(file.path, text) : text.split(/\r?\n/);
    // YAML in another style may hold any key.
    const unsorted = isYaml ? settings.filter((setting) => !/^([\w-]+ *:|---\s*$)/.test(setting)) : [];
    if (unsorted.length > 0) pieces.addTask(file, 'settings', unsorted, undefined, place);
    for (const setting of settings) {
      const [, key = '', value = ''] = SETTING.exec(setting) ?? [];
      if (!keys.some((known) => known.test(key))) continue;
      pieces.addTask(file, key, value.trim(), source?.position(text.indexOf(key)).line, place);
      const bundles = (word: string) => filesMeantBy(search, word, { ...place, current: [folderOf(file.path)] });
      for (const word of pathWordsIn(value)) {
        if (!LOADED_BY_YARN.test(key)) search.name(word, { ...place, current: [folder] });
        else for (const bundle of bundles(word)) pieces.addFile(bundle, 'other', inScript(place, file));
      }
    }
  }
}

/** What is committed there runs in place of what would be installed. It is not read, so every edit to it counts. */
function takeInstalled({ files, pieces }: Search, folder: string, place: Place): void {
  for (const file of files.below(folder)) pieces.addTask(file, 'code', [files.versionOf(file)], undefined, place);
}

export function takeVirtualEnvironment(search: Search, place: Place): void {
  const folders = isOfJobOrTask(search) ? [] : place.current.flatMap(foldersUpFrom);
  for (const folder of folders.map((outer) => joinPath(outer, '.venv')).filter(search.files.isFolder))
    takeInstalled(search, folder, place);
}

/** Where a script's `npx` or the like fetches its package from. A review compares that itself for a launch's own command. */
export function takeRunnerSettings(search: Search, words: readonly string[], place: Place): void {
  const { files, pieces } = search;
  if (!place.script || isOfJobOrTask(search)) return;
  const folders = place.current.flatMap(foldersUpFrom);
  for (const path of runnerFilesFor(words).flatMap((name) => folders.map((folder) => joinPath(folder, name)))) {
    if (files.isFolder(path)) takeInstalled(search, path, place);
    for (const file of files.at(path)) {
      const source = files.source(file);
      // What is not read may say anything, so every edit to it counts.
      const settings = source ? settingsIn(path, source.text) : [files.versionOf(file)];
      if (settings.length > 0) pieces.addTask(file, 'settings', settings, undefined, place);
    }
  }
}
