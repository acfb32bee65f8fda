// What a text may name, going by its words alone.
import { lazy, memoize, memoizeWeakly, unique, uniqueBy } from '../../common/collections.js';
import { baseName, folderOf, joinPath, normalPath } from '../../common/paths.js';
import { syntaxOfName, syntaxOfShebang, syntaxRunBy } from '../../shell/languages.js';
import { programIn, type Syntax } from '../../shell/programs.js';
import { commandInside, loadedByOptions, subjectKind } from '../../shell/subjects.js';
import { wordOfPath } from './path-index.js';
import { plainText, wordsIn } from './words.js';

/** A word that stands for many files. */
export interface Wildcard {
  /** The literal names before the wildcard. */
  folder: string;
  ending: string;
  /** Whether a hook's own command has it, which may run all the code that it stands for. */
  isInCommand: boolean;
}

/** The literal names at the end of a path, from after its last `..` or wildcard. */
function literalEnd(path: string): string {
  const names = path.split('/');
  const start = names.findLastIndex((name) => name === '..' || name.includes('*')) + 1;
  return names
    .slice(start)
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

/** After an unknown or an absolute folder, only the last name is sure. */
const tailOf = (word: string) => (word.includes('*') || word.startsWith('/') ? baseName(word) : literalEnd(word));

function wildcardOf(word: string, isInCommand: boolean): Wildcard {
  const folder = literalEnd(word.replace(/(^|\/)([^/]*\*[^/]*\/?)+$/, ''));
  return { folder, isInCommand, ending: /\*[^*/]*?(\.\w+)$/.exec(word)?.[1] ?? '' };
}

const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, part = '']) => part);

/** `a.b` loads `a` too. */
const pythonModules = (dotted: string) =>
  dotted.split('.').map((_, index, names) =>
    names
      .slice(0, index + 1)
      .filter(Boolean)
      .join('/'),
  );

const PYTHON_IMPORT = /(?:^|[;:\s])(?:from\s+[\w.]+\s+)?import\s+(?:\([^)]*|.*)/g;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require|resolve)\s*\(?\s*(\.\.?(?:\/\S*)?)(?![\w.])/g;
const OTHER_IMPORT = /\b(?:require(?:_relative|_once)?|load|use|import)\W+([\w./:-]+)/g;
const STARTED_MODULE = /\s(?:-[a-z]*m|--module)\s+([\w.]+)|(?:^|[\s=])([\w.]+):[a-z_]/g;
const INLINE_CODE = /\b(python|node|bun|deno|tsx)[\d.]*\s(.{0,80}\s)?(-[a-z]*[cep]\b|--eval|eval\b|-?\s*<<)/;
const LISTS_FOLDERS = /\b(find|ls|fd|run-parts)\s.*/g;

const RUNS_WHAT_IT_LISTS =
  /run-parts|\s-(exec|execdir|ok|x)\s|\b(find|ls|fd)\s.*\|\s*(xargs|while|parallel|\w*sh\b)|[(`]\s*(find|ls|fd)\s/;

const pythonImportsIn = (text: string) =>
  (text.match(PYTHON_IMPORT) ?? [])
    .join(' ')
    .match(/[\w.]+/g)
    ?.flatMap(pythonModules) ?? [];

const COMMAND_WITH_A_PATH = /(?<=^|[\n;&|(`:])[^\n;&|()`:./]*[./][^\n;&|()`]*/g;

/** Leaves out what linters, test runners and the like work on. */
const withoutSubjects = (text: string): string =>
  text.replace(COMMAND_WITH_A_PATH, (command) => {
    const words = command.trim().split(/\s+/);
    const { index, isSure } = programIn(words);
    const rest = words.slice(index);
    if (!isSure || subjectKind(rest) !== 'project' || commandInside(rest)) return command;
    return ` ${[...words.slice(0, index + (rest[1] === '-m' ? 3 : 1)), ...loadedByOptions(rest)].join(' ')} `;
  });

/** A command, a workflow, a script or one task of a manifest. */
export class Text {
  /** Undefined for all but source code. */
  readonly language: Syntax | undefined;

  constructor(
    readonly path: string,
    private readonly text: string,
    /** A hook's own command may run all code in a folder that it names. */
    readonly isCommand = false,
  ) {
    const syntax = syntaxOfName(path);
    this.language = syntax === 'shell' ? undefined : (syntax ?? otherThanShell(syntaxOfShebang(text)));
  }

  readonly #plain = lazy(() => {
    // In source code a quote parts two words, where in a shell it may stand inside one.
    const spaced = this.language ? this.text.replace(/["']/g, ' ') : this.text;
    return plainText(spaced, this.language === 'javascript' ? /^[ \t]*(\/\/|\* ).*/gm : undefined);
  });

  get plain(): string {
    return this.#plain();
  }

  readonly matches = memoize((pattern: RegExp) => pattern.test(this.plain));

  /** Source code is not worth making plain for this, since it spells a program's name out. */
  readonly mentions = memoize((pattern: RegExp) => pattern.test(this.language ? this.text : this.plain));

  readonly #acting = lazy(() => (this.language ? this.plain : withoutSubjects(this.plain)));

  readonly words = lazy((): ReadonlySet<string> => new Set(wordsIn(this.#acting())));

  readonly #pathWords = lazy(() => [...this.words()].filter((word) => word.includes('.') || word.includes('/')));

  /** The ends of the paths that it spells out. */
  readonly files = lazy(() =>
    this.#pathWords()
      .filter((word) => !baseName(word).includes('*'))
      .map(tailOf),
  );

  readonly interpreters = lazy(() => interpretersIn(this.words()));

  /** The words of the lines that hand something to an interpreter. They may be files of any name. */
  readonly operands = lazy(() => {
    const programs = [...this.interpreters().keys(), 'source ', 'eval ', 'exec ', 'make ', 'awk ', '. '];
    const lines = this.language
      ? []
      : this.#acting()
          .split('\n')
          .filter((line) => programs.some((word) => line.includes(word)));
    return wordsIn(lines.join('\n'))
      .filter((word) => !baseName(word).includes('*'))
      .map(tailOf);
  });

  /** The modules that a command starts, as paths with no ending. */
  readonly started = lazy(() => {
    if (this.language) return [];
    const named = [...this.plain.matchAll(STARTED_MODULE)].flatMap(([, module, application]) =>
      pythonModules(module ?? application ?? ''),
    );
    const inline = INLINE_CODE.test(this.plain)
      ? [...pythonImportsIn(this.plain), ...captured(this.plain, JAVASCRIPT_IMPORT).map(literalEnd)]
      : [];
    return [...named, ...inline];
  });

  /** The modules that source code imports. Those of JavaScript are from the repository's root. */
  readonly imports = lazy((): string[] => {
    if (this.language === 'python') return unique([...pythonImportsIn(this.plain), '__init__']);
    if (this.language !== 'javascript')
      return this.language
        ? captured(this.plain, OTHER_IMPORT).map((name) => literalEnd(name.replaceAll('::', '/')))
        : [];
    return captured(this.plain, JAVASCRIPT_IMPORT).map((name) =>
      wordOfPath(normalPath(joinPath(folderOf(this.path), name))),
    );
  });

  /** Its globs and computed names, and the folders that it lists or that a hook's command names. */
  readonly wildcards = lazy((): Wildcard[] => {
    const listed = this.matches(RUNS_WHAT_IT_LISTS) ? wordsIn(this.plain.match(LISTS_FOLDERS)?.join('\n') ?? '') : [];
    const whole = this.isCommand
      ? wordsIn(this.#acting().replace(LISTS_FOLDERS, '')).filter((word) => word.includes('/'))
      : [];
    const globs = this.#pathWords().filter((word) => baseName(word).includes('*'));
    const asGlobs = (folders: string[]) =>
      folders.filter((word) => !word.includes('*')).map((word) => `${word.replace(/\/$/, '')}/*`);
    const all = [
      ...[...globs, ...asGlobs(whole)].map((word) => wildcardOf(word, this.isCommand)),
      ...asGlobs(listed).map((word) => wildcardOf(word, false)),
    ];
    return uniqueBy(all, ({ folder, ending }) => `${folder}*${ending}`);
  });
}

const otherThanShell = (syntax: Syntax | undefined) => (syntax === 'shell' ? undefined : syntax);

function interpretersIn(words: ReadonlySet<string>): Map<string, Syntax> {
  const found = new Map<string, Syntax>();
  for (const word of words) {
    const syntax = syntaxRunBy(word);
    if (syntax) found.set(word, syntax);
  }
  return found;
}

const textsOf = memoizeWeakly((owner: { text: string }) => memoize((path: string) => new Text(path, owner.text)));

/** The same object for the same content, so that its words are read once for all commits. */
export const textOf = (path: string, content: { text: string }): Text => textsOf(content)(path);
