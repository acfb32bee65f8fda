// What a text may name, going by its words alone. Each question is one search through it, since this runs cold on every review.
import { lazy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { baseName, folderOf, joinPath, normalPath } from '../../common/paths.js';
import { isDataName, syntaxOfName, syntaxOfShebang, syntaxRunBy } from '../../shell/languages.js';
import { INTERPRETERS, programIn, SHELLS, type Syntax } from '../../shell/programs.js';
import {
  commandInside,
  filesShownByGit,
  listsFiles,
  loadedByOptions,
  subjectKind,
  type SubjectKind,
} from '../../shell/subjects.js';
import { namesOutput } from '../../shell/writes.js';
import { isTooling, sourceOfBuilt } from '../own-folder.js';
import { isGlob, literalFolderOf } from '../places.js';
import { isRelative, scanJavaScript } from '../scan-javascript.js';
import { scanPython } from '../scan-python.js';
import { OTHER_IMPORT } from '../scan.js';
import { startedModulesIn } from './in-programs.js';
import {
  foldersInCommand,
  type Wildcard,
  wildcardsInImports,
  wildcardsInScript,
  wildcardsInSource,
} from './wildcards.js';
import {
  captured,
  IS_UNKNOWN,
  lastWordOf,
  linesWith,
  literalEnd,
  plainText,
  withOnlyTasks,
  withoutPathFilters,
  wordOfPath,
} from './words.js';

const IN_A_WORD = String.raw`[^\s=:;,|&<>@"'\x60]`;
const SCRIPT_ENDING = String.raw`\.(?:(?:ba|z|k)?sh|bats|py|[cm]?[jt]s|[jt]sx|rb|p[lm]|php|lua|ps[md]?1|bat|cmd|fish|nu|awk|mk|go|java|kts|swift|exs|r)\b`;
const PATH_WORD = new RegExp(
  String.raw`(?<!${IN_A_WORD})${IN_A_WORD}{0,300}?(?:[/\\]|${SCRIPT_ENDING})${IN_A_WORD}*`,
  'g',
);
const SCRIPT_IN_SOURCE = new RegExp(
  String.raw`${SCRIPT_ENDING}(?=["'\x60\s])|["'\x60]\.?/?(?:bin|scripts?|tools|ci)/[\w/-]+(?=["'\x60\s])`,
  'g',
);
const INTERPRETER = new RegExp(
  String.raw`(?<![\w.-])(${INTERPRETERS.join('|')}|source|eval|exec)[\d.]*(?:\.exe)?(?![\w:/-])(.*)|(?:^|[\s(])\. (.*)`,
  'gm',
);
const COMMENT_OR_CONTINUATION = /^[ \t]*(\/\/|\*[ \n](?!.*\brequire\()|# ).*|\\\r?\n/gm;
const SHELL_OPERAND = new RegExp(
  String.raw`(?:(?<![\w.-])(?:${[...SHELLS, 'source'].join('|')}) +(?:-\w+ +)*|\b(?:g?make|just|task) (?:.{0,200} )?(?:-[ft]|--\w*file)[= ]|\bbash_env[=:] ?)([^\s;&|)]+)`,
  'g',
);
/** After an unknown or an absolute folder, only the last name is sure. */
const tailOf = (word: string) => (IS_UNKNOWN.test(word) || word.startsWith('/') ? baseName(word) : literalEnd(word));

/** Without the brackets around it and the option before it. A backslash may part folders or be an escape. */
function readingsOf(found: string): string[] {
  const word = found.replace(/^(.*\$\(|[\w.]*[([{]|-+(?=.*\/))+|(?<!\$\{\w+)[)}\]]+$|\.$/g, '');
  const withoutOption = found.startsWith('-') ? [word.slice(1)] : [];
  return word.includes('\\') ? [word.replaceAll('\\', '/'), word.replaceAll('\\', '')] : [word, ...withoutOption];
}

/** `a.b` loads `a` too. */
const pythonModules = (dotted: string) =>
  dotted.split('.').map((_, index, names) =>
    names
      .slice(0, index + 1)
      .filter(Boolean)
      .join('/'),
  );

const PYTHON_IMPORT =
  /\b(?:from\s+[\w.]+\s+import|import)\b[ \t]*(?:\([^)]*|.*)|(?:import_module|__import__|run_module)\(.*/g;
const JAVASCRIPT_IMPORT =
  /\b(?:from|import|require|resolve)\s*\(?\s*(?:\/\*.{0,200}?\*\/\s*)?["'`]?(\.\.?(?:\/[^\s"'`)?]*)?)(?![\w.])/g;
const PACKAGE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["']((?:[@~][\w.-]*\/)?\w[\w.-]*)["'/]/g;
const COMPUTED_IMPORT = /\b(?:require|import|import_module|__import__|run_module)\s*\((?!\s*["'][^"']*["']\s*\)).*/g;
const IMPORTS_ALL = /\bimport[ \t]*\*/;
const ENDS_IN_NO_WORD = /["']\.\.?\/[^"'\n]*[\s=:;,|&<>@$*%(){}[\]]["']/;
const BY_MANIFEST = /#(?<=\b(?:from|import|require)\s{0,9}\(?\s{0,9}["'`]#)/;
const NODE_OPERAND =
  /\b(?:node|tsx|bun|ts-node)\s+(?:-\S+\s+)*([\w./-]+)|[\s=](?:-r|--require|--import)[= ]([\w./-]+)/g;
const STARTED_MODULE = /\s(?:-[a-z]*m|--module)\s+([\w.]+)|(?:corn |= ?)([\w.]+):[a-z_]/g;
const CASE_PATTERN = /(?<=\bin\s|;;)\s*\(?[^\s()]+(\s*\|\s*[^\s()]+)*\)/g;

const TEST_WITH_NO_COMMAND = /\[\[ (?:(?!\$\(|<\(| \]\])[^`\n]){0,2000} \]\]/g;

/** A path that a script only compares with another is not run. */
function withoutComparisons(plain: string): string {
  const rest = plain.includes('[[ ') ? plain.replace(TEST_WITH_NO_COMMAND, ' ') : plain;
  return rest.includes(';;') ? rest.replace(CASE_PATTERN, ' ') : rest;
}

const UP_TO_PROGRAM = /^[\w.]+(\s+-\S+)*\s+\S+\.(py|[cm]?[jt]s)\s[^;&|<>`(]*/;

/** A shell script may run a text file that it is given. What a program does with one is not followed. */
const withoutDataOfProgram = (line: string) =>
  line.includes('.txt') ? line.replace(UP_TO_PROGRAM, (command) => command.replace(/\S+\.txt\b/g, '')) : line;

function pythonImportsIn(text: string): string[] {
  const names =
    text
      .match(PYTHON_IMPORT)
      ?.join(' ')
      .replace(/\b(from|import|as \w+)\b/g, '')
      .match(/[\w.]+/g) ?? [];
  return unique(names.flatMap(pythonModules));
}

/** A command, a workflow, a script or one task of a manifest. */
export class Text {
  /** Undefined for all but source code. */
  readonly language: Syntax | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    /** A hook's own command may run all code in a folder that it names. */
    readonly isCommand = false,
  ) {
    const syntax = syntaxOfName(path) ?? syntaxOfShebang(text);
    this.language = syntax === 'shell' ? undefined : syntax;
  }

  /** Source code spells its names out, so it keeps its quotes. */
  readonly #plain = lazy(() =>
    this.language
      ? this.text.replace(COMMENT_OR_CONTINUATION, '').toLowerCase()
      : plainText(withOnlyTasks(this.path, withoutPathFilters(this.path, this.text))),
  );

  get plain(): string {
    return this.#plain();
  }

  readonly #letters = lazy(() => this.plain.replaceAll('\\', ''));

  /** Also where a backslash stands among them. */
  holdsLetters(letters: string): boolean {
    return this.#letters().includes(letters);
  }

  without(pattern: RegExp, filler: string): Text {
    return new Text(this.path, this.text.replace(pattern, filler));
  }

  readonly matches = memoize((pattern: RegExp) => pattern.test(this.plain));

  readonly #pathWords = lazy((): string[] => {
    const { plain } = this;
    if (!this.language) return unique(unique(withoutComparisons(plain).match(PATH_WORD) ?? []).flatMap(readingsOf));
    const wordBefore = (end: number) => lastWordOf(plain.slice(Math.max(0, end - 200), end));
    return unique([...plain.matchAll(SCRIPT_IN_SOURCE)].map(({ 0: found, index }) => wordBefore(index + found.length)));
  });

  /** The ends of the paths that it spells out. */
  readonly files = lazy(() =>
    unique(
      this.#pathWords()
        .filter((word) => !IS_UNKNOWN.test(baseName(word)))
        // A script's unknown folder may be its own. A command has none, and starts its paths at the workspace.
        .map((word) => (this.isCommand && word.startsWith('$') ? literalEnd(word) : tailOf(word))),
    ),
  );

  readonly #handedOver = lazy(() => (this.language ? [] : [...this.plain.matchAll(INTERPRETER)]));

  /** The languages for which it names an interpreter. */
  readonly interpreted = lazy(
    () => new Set(this.#handedOver().flatMap(([line]) => line.split(/\W+/).map(syntaxRunBy))),
  );

  readonly #shellOperands = lazy(() => (this.language ? [] : captured(this.plain, SHELL_OPERAND)));

  /** The files that a shell or a task runner is told to read, whatever their ending. */
  readonly givenScripts = lazy(() =>
    this.#shellOperands()
      .filter((word) => !IS_UNKNOWN.test(baseName(word)))
      .map(tailOf),
  );

  /** The words of the lines that hand something to an interpreter, or all words if a variable says what is run. They may be files of any name. */
  readonly operands = lazy((): string[] => {
    const lines = this.#handedOver().map(([line]) => withoutDataOfProgram(line));
    if (!this.language)
      lines.push(
        ...(this.text.includes('PATH=') || this.#shellOperands().some((word) => /^\$[^/]*$/.test(word))
          ? [this.plain]
          : (this.plain.match(/\bcat\s.{0,300}\|.{0,100}sh\b|awk\s.{0,300}-f\s+\S+/g) ?? [])),
      );
    return unique(lines.join(' ').match(/[\w.+/$*-]+/g) ?? [])
      .filter((word) => !word.startsWith('-') && !word.includes('requirements') && !IS_UNKNOWN.test(baseName(word)))
      .map(tailOf);
  });

  /** The modules that a command hands to Node with no ending. */
  readonly nodeModules = lazy((): string[] => {
    if (!this.interpreted().has('javascript')) return [];
    const words = [
      ...captured(this.plain, NODE_OPERAND).map(tailOf),
      ...this.operands().filter((word) => word.includes('/')),
    ];
    const named = unique([...words, ...captured(this.plain, JAVASCRIPT_IMPORT).map(literalEnd)]).filter(
      (word) => word !== '' && !isDataName(word) && this.mayUse(word),
    );
    return [...named, ...this.#pathWords().flatMap(sourceOfBuilt).map(literalEnd)];
  });

  /** The Python modules that it starts, as paths with no ending. */
  readonly started = lazy((): string[] => {
    if (this.language) return startedModulesIn(this.plain).flatMap(pythonModules);
    const named = [...this.plain.matchAll(STARTED_MODULE)].flatMap(([, module, application]) =>
      pythonModules(module ?? application ?? ''),
    );
    return [...named, ...(this.interpreted().has('python') ? pythonImportsIn(this.plain) : [])];
  });

  /** The modules that source code imports. Those of JavaScript are from the repository's root. */
  readonly imports = lazy((): string[] => {
    const { plain, language } = this;
    if (language === 'python') {
      const built = this.#builtModules().flatMap((name) => pythonModules(name.replace(/\w*\*.*/, '').toLowerCase()));
      return unique([...pythonImportsIn(plain), ...built]);
    }
    if (language === 'other')
      return captured(plain, OTHER_IMPORT).map((name) => literalEnd(name.replaceAll('::', '/')));
    const relative = language ? unique(captured(plain, JAVASCRIPT_IMPORT)).map((name) => this.#fromRoot(name)) : [];
    // A route such as `./routes/$` ends in no word, and is found with its whole folder.
    const paths = [...relative, ...this.#builtImports().filter((name) => !isGlob(name))];
    return unique(paths.filter((path) => path === '' || wordOfPath(path) !== '').map(wordOfPath));
  });

  #fromRoot(name: string): string {
    return normalPath(joinPath(folderOf(this.path), name));
  }

  /** The calls by which source code imports a name that it builds. */
  readonly computedImports = lazy(() => (this.language ? (this.plain.match(COMPUTED_IMPORT) ?? []) : []));

  /** Few files build a name, so they get the search's own scanner. */
  readonly #builtImports = lazy((): string[] =>
    this.language === 'javascript' && (this.computedImports().length > 0 || this.matches(ENDS_IN_NO_WORD))
      ? scanJavaScript(this.text)
          .imports.filter(isRelative)
          .map((name) => this.#fromRoot(name.replace(/\?.*/, '')))
      : [],
  );

  readonly #builtModules = lazy((): string[] =>
    this.language === 'python' && (this.computedImports().length > 0 || this.matches(IMPORTS_ALL))
      ? scanPython(this.text).imports
      : [],
  );

  /** The folders from which source code may import any file, since it builds the name. */
  readonly importedFolders = lazy((): string[] => {
    if (this.language !== 'javascript')
      return this.language === 'other' && this.computedImports().length > 0 ? [folderOf(this.path)] : [];
    const isWordless = (name: string) => name !== '' && wordOfPath(name) === '';
    return unique([
      ...this.#builtImports().filter(isGlob).map(literalFolderOf),
      ...this.#builtImports().filter(isWordless).map(folderOf),
    ]);
  });

  /** The packages and aliases that JavaScript among tooling imports. A guard most often lies there. */
  readonly packages = lazy((): string[] =>
    this.language === 'javascript' && isTooling(this.path) ? unique(captured(this.plain, PACKAGE_IMPORT)) : [],
  );

  /** Whether it imports a name that the `imports` of its `package.json` explains. */
  readonly importsByManifest = lazy(() => this.language === 'javascript' && BY_MANIFEST.test(this.plain));

  /** Whether it hands Python a module whose name is in a variable. */
  startsComputedModule(): boolean {
    return unique(this.plain.match(/\s-m\s+\$/g) ?? []).some((option) =>
      this.#handling(option.slice(1)).includes(undefined),
    );
  }

  /** Its globs and computed names, and the folders that it lists or that a hook's command names. */
  readonly wildcards = lazy((): Wildcard[] => {
    if (this.language)
      return [...wildcardsInSource(this.path, this.text), ...wildcardsInImports(this.path, this.#builtModules())];
    const named = this.isCommand ? foldersInCommand(this.plain, this.files()) : [];
    return [...wildcardsInScript(this.plain, this.#pathWords()), ...named];
  });

  /** For each command that holds a word, what its program does with it. Undefined if it may run it. */
  readonly #handling = memoize((word: string): (SubjectKind | undefined)[] => {
    const commands = this.language
      ? []
      : linesWith(this.plain, word).flatMap((line) => line.split(/[;&|`]|(?<!\\)[()]|:\s/));
    const kinds = commands.filter((command) => command.includes(word)).map((command) => subjectKindIn(command, word));
    return kinds.length > 0 ? kinds : [undefined];
  });

  /** Whether a word stands anywhere but among the operands of a linter, a test runner or the like. */
  mayUse(word: string): boolean {
    return this.#handling(word).some((kind) => kind !== 'project');
  }

  /** Whether it may run the source files that a word stands for: by an interpreter, or as a hook's own command may. */
  mayRunAll(word: string, language: Syntax | undefined): boolean {
    return (
      this.language !== undefined ||
      this.interpreted().has(language) ||
      (this.isCommand && this.#handling(word).includes(undefined))
    );
  }
}

function subjectKindIn(command: string, word: string): SubjectKind | undefined {
  const words = command
    .replace(/^\s*((if|then|elif|else|do|!)\s+)*/, '')
    .trim()
    .split(/\s+/);
  const { index, isSure } = programIn(words);
  const rest = words.slice(index);
  const isLoaded = [...words.slice(0, index + 1), ...loadedByOptions(rest)].some((other) => other.includes(word));
  if (!isSure || isLoaded || commandInside(rest)) return undefined;
  if (filesShownByGit(rest).length > 0) return 'reader';
  const kind = rest[0] === '[[' || listsFiles(rest) ? 'bystander' : subjectKind(rest);
  // What a tool builds may be run next.
  return kind === 'project' && namesOutput(rest) ? undefined : kind;
}

const textsOf = memoizeWeakly((owner: { text: string }) => memoize((path: string) => new Text(path, owner.text)));

/** The same object for the same content, so that its words are read once for all commits. */
export const textOf = (path: string, content: { text: string }): Text => textsOf(content)(path);
