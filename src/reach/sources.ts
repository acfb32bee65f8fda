import { memoize, unique } from '../common/collections.js';
import type { Tally } from '../common/limits.js';
import { onDemand } from '../common/on-demand.js';
import { baseName, folderOf } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import { sizeOf } from '../shell/expand.js';
import { isDataName, type Syntax, syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import { inCheckout } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import { takeJavaScriptImports } from './javascript.js';
import { LONGEST_PATH, pathWordsIn } from './places.js';
import { takePythonImports } from './python.js';
import type { Place, Search } from './search.js';

// What a program in a language other than the shell's loads and starts.

/** What a source file names by literal text. */
export interface Mentions {
  imports: string[];
  texts: string[];
}

const scanners = {
  javascript: onDemand(async () => (await import('./scan-javascript.js')).scanJavaScript),
  python: onDemand(async () => (await import('./scan-python.js')).scanPython),
};

/** With no parser, every word may name a file. */
const scanWords = (text: string): Mentions => ({
  imports: [],
  texts: text.split('\n').filter((line) => !/^\s*(#|\/\/|::|--\s|rem\s)/i.test(line)),
});

/** Null if it is too deep or too long for its parser. */
const scanned = perStoreAndKey((store, scan: (text: string, steps: Tally) => Mentions) =>
  memoize((text: string): Mentions | null => {
    store.codeSteps.add(text.length / 4);
    try {
      return scan(text, store.codeSteps);
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }),
);

export function syntaxOfFile(files: CodeFiles, file: Reached): Syntax | undefined {
  const { path, target } = file;
  const named = syntaxOfName(path);
  if (named !== undefined || target.kind !== 'file') return named;
  const isExecutable = target.entry.kind === 'executable';
  return (
    (isDataName(path) ? undefined : syntaxOfShebang(files.source(file)?.text ?? '')) ??
    (isExecutable && !isDataName(path) ? 'other' : undefined)
  );
}

/** A file that a text names by itself, as one that is spawned or opened. A bare name may lie anywhere beside the script. */
function takeMentioned(search: Search, texts: string[], file: Reached | undefined, place: Place): void {
  const ending = /\.\w+$/.exec(file?.path ?? '')?.[0] ?? '';
  const folder = folderOf(file?.path ?? '');
  const near = {
    ...place,
    current: unique([...(file ? [folder] : []), ...place.current]),
    isImported: place.isImported || file !== undefined,
  };
  for (const word of unique(texts.flatMap(pathWordsIn))) {
    search.name(word.replace(/^\$\{?\w+\}?(?=[/\\])|^%~dp0|^\/(?=.*\.\w+$)/, './'), near);
    if (folder === '' || word.includes('/') || !/\.\w+$/.test(word) || place.isImported) continue;
    for (const other of search.files.below(folder))
      if (baseName(other.path) === word) search.name(inCheckout(other.path), near);
  }
  if (file && syntaxOfName(file.path) === 'other') {
    const required = texts.flatMap(
      (line) => /\b(?:require(?:_relative|_once)?|load|use|import)\W+([\w./:-]+)/.exec(line)?.[1] ?? [],
    );
    for (const name of required) for (const end of [ending, '.pm']) search.name(name.replaceAll('::', '/') + end, near);
  }
}

/** False if it cannot be followed. `file` is undefined for code that a command holds itself. */
export function followSource(
  search: Search,
  source: SourceFile,
  syntax: Syntax,
  file: Reached | undefined,
  place: Place,
  variables?: Variables,
): boolean {
  const { files, options } = search;
  const scan = syntax === 'javascript' || syntax === 'python' ? files.library(scanners[syntax]) : scanWords;
  if (!scan) return true;
  const mentions = scanned(files.store, scan)(source.text);
  const { imports: all, texts } = mentions ?? scanWords(source.text);
  const imports = all.filter(({ length }) => length <= LONGEST_PATH);
  search.spend(imports.length * 10 + sizeOf(texts));
  options.onSource?.(source, texts);
  if (!options.followsImports && (place.isImported || !file)) return true;
  const inner = { ...place, script: file ?? place.script };
  const imported = { ...inner, isImported: place.isImported || file !== undefined };
  const folders = file ? unique([folderOf(file.path), folderOf(file.target.path)]) : place.current;
  if (syntax === 'javascript') takeJavaScriptImports(search, imports, folders, file, imported);
  if (syntax === 'python') takePythonImports(search, { imports, texts }, folders, imported, variables);
  takeMentioned(search, texts, file, inner);
  return mentions !== null;
}
