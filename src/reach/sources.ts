// What a program in a language other than the shell's loads, starts and opens.
import { memoize, unique } from '../common/collections.js';
import { folderOf } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import { sizeOf } from '../shell/expand.js';
import { syntaxOfName } from '../shell/languages.js';
import { programIn, type Syntax } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import { takeDataFile } from './data-files.js';
import { isExecutable, type Reached, syntaxOfFile } from './files.js';
import { takeJavaScriptImports } from './javascript.js';
import { isInOwnFolder } from './own-folder.js';
import { isGlob, LONGEST_PATH, pathWordsIn } from './places.js';
import { takePythonImports } from './python.js';
import { scanJavaScript } from './scan-javascript.js';
import { scanPython } from './scan-python.js';
import { filesMeantBy, inScript, type Place, type Search, type Start } from './search.js';
import type { Mentions, Statement } from './statements.js';

/** With no parser, every word may name a file that is started. */
function scanWords(text: string): Mentions {
  const texts = text.split('\n').filter((line) => !/^\s*(#|\/\/|::|--\s|rem\s)/i.test(line));
  return { imports: [], statements: [{ texts, use: 'started' }], startsInterpreters: true };
}

const SCANNERS: Record<Syntax, (text: string) => Mentions> = {
  javascript: scanJavaScript,
  python: scanPython,
  shell: scanWords,
  other: scanWords,
};

const scanned = perStoreAndKey((store, syntax: Syntax) =>
  memoize((text: string): Mentions => {
    store.codeSteps.add(text.length / 4);
    try {
      return SCANNERS[syntax](text);
    } catch (error) {
      // One token can be too long for a regular expression's stack.
      if (error instanceof RangeError) return scanWords(text);
      throw error;
    }
  }),
);

/** Whether every command among some texts is a linter, a test runner or the like, which runs none of its operands. */
const onlyTakesSubjects = (texts: string[]) =>
  texts
    .join(' ')
    .split(/[;&|\n]+/)
    .every((command) => {
      const words = command.trim().split(/\s+/);
      // The interpreter before `-m` is often a variable.
      const start = words[0] === '-m' ? 1 : programIn(words).index;
      return subjectKind(words.slice(start)) !== undefined;
    });

/** The files that a word of a literal text may mean. A bare name may lie anywhere below the script's folder. */
function filesMentioned(search: Search, word: string, file: Reached | undefined, place: Place): Reached[] {
  const folder = folderOf(file?.path ?? '');
  const path = word.replace(/^\$\{?\w+\}?(?=[/\\])|^%~dp0|^\/(?=.*\.\w+$)/, './');
  const near = filesMeantBy(search, path, { ...place, current: unique([...(file ? [folder] : []), ...place.current]) });
  const isBare = folder !== '' && !word.includes('/') && /\.\w+$/.test(word) && !place.isApplication;
  return isBare ? unique([...near, ...search.files.namedBelow(folder)(word)]) : near;
}

/** How a program takes in a code file that one of its texts names, if it does at all. */
function startOf(
  search: Search,
  named: Reached,
  { texts, use }: Statement,
  mentions: Mentions,
  place: Place,
): Start | undefined {
  if (use === 'opened' || use === 'passive') return undefined;
  const isProgram = syntaxOfFile(search.files, named) === 'shell' || isExecutable(named);
  if (isProgram) return { isSpawned: true };
  if (onlyTakesSubjects(texts)) return undefined;
  // Source code runs only if an interpreter is given it.
  if (use === 'started' || mentions.startsInterpreters) return { isSpawned: true };
  return isInOwnFolder(place.owner ?? '', named.path) ? { isImport: true } : undefined;
}

function takeMentioned(search: Search, mentions: Mentions, file: Reached | undefined, place: Place): void {
  for (const statement of mentions.statements) {
    for (const word of statement.texts.flatMap(pathWordsIn).filter((item) => !isGlob(item))) {
      for (const named of filesMentioned(search, word, file, place)) {
        if (named.target.kind === 'unseen' ? !word.includes('/') : named.path === file?.path) continue;
        const isCode = named.target.kind === 'unseen' || syntaxOfFile(search.files, named) !== undefined;
        const start = isCode ? startOf(search, named, statement, mentions, place) : undefined;
        if (start) search.take(named, place, start);
        else takeDataFile(search, named, place, statement.use === 'opened' ? 'opened' : 'named');
      }
    }
  }
}

const REQUIRES = /\b(?:require(?:_relative|_once)?|load|use|import)\W+([\w./:-]+)/;

/** Ruby, Perl, PHP and Lua name a module without its ending. */
function takeOtherImports(search: Search, lines: string[], file: Reached, place: Place): void {
  const ending = /\.\w+$/.exec(file.path)?.[0] ?? '';
  for (const name of lines.flatMap((line) => REQUIRES.exec(line)?.[1] ?? [])) {
    const spellings = [ending, '.pm'].map((end) => name.replaceAll('::', '/') + end);
    for (const module of spellings.flatMap((word) => filesMentioned(search, word, file, place)))
      search.take(module, place, { isImport: true });
  }
}

/** `file` is undefined for code that a command holds itself. */
export function followSource(
  search: Search,
  source: SourceFile,
  syntax: Syntax,
  file: Reached | undefined,
  outer: Place,
  variables?: Variables,
): void {
  const mentions = scanned(search.files.store, syntax)(source.text);
  const imports = mentions.imports.filter(({ length }) => length <= LONGEST_PATH);
  const texts = mentions.statements.flatMap((statement) => statement.texts);
  if (!outer.isApplication) search.spend(imports.length * 10 + sizeOf(texts));
  search.options.onSource?.(source, texts, outer.chain);
  if (search.options.purpose === 'ci' && !file) return;

  // What inline code imports is all the code that it has.
  const start: Start = { isImport: file !== undefined };
  const place = file ? inScript(outer, file) : outer;
  const folders = file ? unique([folderOf(file.path), folderOf(file.target.path)]) : place.current;
  if (syntax === 'javascript') takeJavaScriptImports(search, imports, folders, file, place, start);
  if (syntax === 'python') takePythonImports(search, { imports, texts }, folders, place, start, variables);
  if (file && syntaxOfName(file.path) === 'other') takeOtherImports(search, texts, file, place);
  takeMentioned(search, mentions, file, place);
}
