// Whether a text may name one file, which need not exist. A file is held against thousands of texts, so each form of its
// path is worked out once.
import { memoize } from '../../common/collections.js';
import { baseName, foldCase, folderOf, isInside, withEnding } from '../../common/paths.js';
import { ANY_VENDOR_ID } from '../../model/vendor-ids.js';
import { isDataName, isPolicyCode, isSource, syntaxOfName } from '../../shell/languages.js';
import type { Syntax } from '../../shell/programs.js';
import type { Entry } from '../../tree/listing.js';
import { isInOwnFolder, mayBeList, NAMED_LIKE_RULES } from '../own-folder.js';
import { isImportedUnnamed } from '../task-files.js';
import { mayCopyFolderOf, USERS_CONFIGURATION } from './copies.js';
import { LISTS_FOLDER } from './in-programs.js';
import { filesOfModule } from './linked-files.js';
import { mayStartMiseTask } from './task-tables.js';
import { isTaskFileName, taskFilesFor, taskFoldersFor } from './tasks.js';
import type { Text } from './text.js';
import type { Wildcard } from './wildcards.js';
import { holdsWord, wordOfPath } from './words.js';

const ELSEWHERE = String.raw`([/~]|\$\(mktemp|\$\W{0,3}runner.temp)`;

/** A variable such as `HOME` can make a folder of the repository the user's own configuration. */
const MOVES_HOME = new RegExp(
  String.raw`(?<![a-z_])(${ANY_VENDOR_ID}_\w*(home|config_dir)|home)\s*[:=](?!\s*${ELSEWHERE})`,
);

export class NamedFile {
  readonly #word: string;
  readonly #name: string;
  readonly #stem: string;
  /** The last word of each of its folders, and of its own name with no ending. */
  readonly #names: string[];
  readonly #language: Syntax | undefined;
  /** Python imports a compiled module as it does its source. */
  readonly #importer: Syntax | undefined;

  constructor(
    private readonly path: string,
    private readonly entry: Entry | undefined,
  ) {
    this.#word = wordOfPath(path);
    this.#name = baseName(this.#word);
    this.#stem = withEnding(path, '');
    this.#names = path
      .replace(/\.[^/]*$/, '')
      .split('/')
      .map(wordOfPath);
    this.#language = syntaxOfName(path);
    this.#importer = /\.(pyc|so)$/.test(this.#name) ? 'python' : this.#language;
  }

  readonly #isIn = memoize((folder: string) =>
    [foldCase(this.path), this.#word].some((spelling) => `/${spelling}`.includes(`/${folder}/`)),
  );

  readonly #isModuleOf = memoize((language: Syntax | undefined) =>
    memoize((module: string) => filesOfModule(module, language).some((file) => `/${this.#word}`.endsWith(`/${file}`))),
  );

  #isBeside(text: Text): boolean {
    return !isDataName(this.path) && folderOf(this.path) === folderOf(text.path);
  }

  #fits({ folder, ending }: Wildcard, text: Text): boolean {
    return this.#word.endsWith(ending) && (folder === '' ? this.#isBeside(text) : this.#isIn(folder));
  }

  #isStartedBy(text: Text): boolean {
    return this.#importer === 'python' && text.started().some(this.#isModuleOf('python'));
  }

  /** A script may build a file's name from its own, and `dotenv` and TypeScript load a file that they are not told. */
  #isImpliedBy(text: Text): boolean {
    const isNamesake = text.path.startsWith(this.#stem) && withEnding(text.path, '') === this.#stem;
    return (
      (isNamesake && !text.isCommand && text.path !== this.path) ||
      (this.#name === '.env' && text.plain.includes('dotenv')) ||
      (this.#name === 'tsconfig.json' && text.packages().length > 0)
    );
  }

  /** Whether it would become a part of a program just by lying in its folder. */
  #joins(text: Text): boolean {
    if (this.entry || !isInOwnFolder(text.path, this.path)) return false;
    if (text.language === 'python') return this.#importer === 'python' && isImportedUnnamed(this.path);
    return text.language === 'other' && this.#language === 'other';
  }

  /** Whether source code lists a folder above it that may hold a guard's rules. */
  #isListedBy(text: Text): boolean {
    const { path } = this;
    return (
      !isSource(path) &&
      text.matches(LISTS_FOLDER) &&
      (isInOwnFolder(text.path, path) || NAMED_LIKE_RULES.test(path) || mayBeList(path)) &&
      this.#names.slice(0, -1).some((name) => holdsWord(text.plain, name))
    );
  }

  #isNamedBySource(text: Text): boolean {
    const { path } = this;
    return (
      this.#joins(text) ||
      this.#isStartedBy(text) ||
      text
        .wildcards()
        .some((wildcard) => (wildcard.ending !== '' || !isDataName(path)) && this.#fits(wildcard, text)) ||
      this.#isListedBy(text) ||
      (text.language === 'javascript' &&
        this.#language !== undefined &&
        text.importedFolders().some((folder) => isInside(folder, path))) ||
      ((this.#importer ?? 'javascript') === text.language && text.imports().some(this.#isModuleOf(text.language)))
    );
  }

  #isNamedByScript(text: Text): boolean {
    const [{ path }, name, language] = [this, this.#name, this.#language];
    if (USERS_CONFIGURATION.test(path) && text.matches(MOVES_HOME)) return true;
    if (/^action\.ya?ml$|^entrypoint\.sh$/.test(name) && text.plain.includes('uses:')) return true;
    if (isTaskFileName(name) && taskFilesFor(text).some((other) => baseName(other) === name)) return true;
    if (mayStartMiseTask(text, path)) return true;
    if (taskFoldersFor(text).some(({ folder, ending }) => path.endsWith(ending) && this.#isIn(folder))) return true;

    // All else needs the file's own name or a folder's in the text, unless the two lie side by side.
    if (!this.#isBeside(text) && !this.#names.some((part) => text.holdsLetters(part))) return false;
    if (this.#isStartedBy(text)) return true;
    if (language === 'javascript' && text.nodeModules().some(this.#isModuleOf(language))) return true;
    if (/\.(exe|cmd|bat)$/.test(name) && holdsWord(text.plain, name.slice(0, -4))) return true;
    // Source code in a whole folder runs only by an interpreter. Anything else may be a script, or a guard's data.
    const isTakenByFolder = language === undefined || isPolicyCode(path);
    if (isTakenByFolder && text.files().some((folder) => this.#isIn(folder) && text.mayUse(folder))) return true;
    const isProgram = (language ?? 'shell') === 'shell' || this.entry?.kind === 'executable';
    if (!isProgram && !text.isCommand && !text.interpreted().has(language)) return false;
    return text
      .wildcards()
      .filter((wildcard) => this.#fits(wildcard, text))
      .some(({ word }) => text.mayUse(word) && (isProgram || text.mayRunAll(word, language)));
  }

  readonly isNamedBy = memoize(
    (text: Text): boolean =>
      (text.plain.includes(this.#name) && text.mayUse(this.#name)) ||
      mayCopyFolderOf(text, this.path) ||
      this.#isImpliedBy(text) ||
      (text.language ? this.#isNamedBySource(text) : this.#isNamedByScript(text)),
  );
}
