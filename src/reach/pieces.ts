import { cached, lazy, memoize, only, uniqueBy } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { type Code, type Gap, keyOfPiece, type Piece } from '../model/code.js';
import { perStoreAndKey } from '../patterns/store.js';
import { canonicalSteps, type Rewrite } from '../shell/canonical.js';
import { syntaxOfShebang } from '../shell/languages.js';
import type { Syntax } from '../shell/programs.js';
import { inUsualSpelling, withoutLintedPaths } from '../shell/upkeep.js';
import { withoutComments } from './comments.js';
import type { CodeFiles, Reached } from './files.js';

/** How a file is used. `data` is a file that a guard or a server reads. */
export type Use = Syntax | 'data';

interface Taken {
  file: Reached;
  uses: Set<Use>;
  chain: readonly string[];
  isApplication: boolean;
  isStarted: boolean;
  /** Whether it is started as a program, and whether it is handed to one that reads it. */
  isExecuted: boolean;
  isRead: boolean;
}

export type Way = Partial<Pick<Taken, 'chain' | 'isApplication' | 'isStarted' | 'isExecuted' | 'isRead'>>;

/** A script that reads its own text, as for a help message, may act on its comments. */
const READS_ITSELF =
  /\b(sed|awk|grep|tail|head|cat|cut|wc|\w+sum)\b[^\n$]*\$\{?(0|BASH_SOURCE)\b(?![^\s"}]*[/%#])|<\s*"?\$\{?(0|BASH_SOURCE)\b/;

const loosely: Rewrite = (words) => withoutLintedPaths(inUsualSpelling(words));

const shellCode = (text: string, rewrite: Rewrite) => (READS_ITSELF.test(text) ? text : canonicalSteps(text, rewrite));

/** What is left of a text under each way to read it. */
const READINGS = {
  exact: (text: string) => text,
  shell: (text: string) => shellCode(text, inUsualSpelling),
  looseShell: (text: string) => shellCode(text, loosely),
  python: (text: string) => withoutComments(text, 'python'),
  javascript: (text: string) => withoutComments(text, 'javascript'),
};

type Reading = keyof typeof READINGS;

const digestUnder = perStoreAndKey((_, reading: Reading) => memoize((text: string) => digest(READINGS[reading](text))));

/** What is a comment in one language is code in another, and a program with no shebang is run by a shell. */
function readingOf({ uses, isExecuted, file }: Taken, text: string): Reading {
  const use = only([...uses]);
  if (use === 'shell') return use;
  if (use !== 'python' && use !== 'javascript') return 'exact';
  const shebang = syntaxOfShebang(text);
  const isSure = shebang === undefined ? !isExecuted : shebang === use;
  return isSure && !/\.[jt]sx$/i.test(file.path) ? use : 'exact';
}

/** Collects the pieces of one command's code. */
export class Pieces {
  readonly #files = new Map<string, Taken>();
  readonly #tasks = new Map<string, Piece>();
  readonly #switches = new Map<string, readonly string[]>();
  readonly #missing: string[] = [];
  readonly #gaps: Gap[] = [];

  constructor(private readonly files: CodeFiles) {}

  addFile(
    file: Reached,
    use: Use,
    { chain = [], isApplication = false, isStarted = false, isExecuted = false, isRead = use === 'data' }: Way,
  ): void {
    const taken = cached(this.#files, file.path, () => ({
      file,
      uses: new Set<Use>(),
      chain,
      isApplication,
      isStarted,
      isExecuted,
      isRead,
    }));
    taken.isRead ||= isRead;
    taken.uses.add(use);
    if (taken.isApplication && !isApplication) taken.chain = chain;
    taken.isApplication &&= isApplication;
    taken.isStarted ||= isStarted;
    taken.isExecuted ||= isExecuted;
  }

  /** `content` is all of the file that bears on the task. */
  addTask(
    file: Reached,
    task: string,
    content: unknown,
    line: number | undefined,
    { chain, isApplication }: Pick<Taken, 'chain' | 'isApplication'>,
    looseContent: () => unknown = () => content,
  ): void {
    const key = keyOfPiece({ path: file.path, task });
    const attributes = this.files.attributes(file).filter((state) => !state.startsWith('eol='));
    const version = JSON.stringify([content, attributes]);
    this.#tasks.set(key, {
      path: file.path,
      task,
      origin: fileOrigin(file.target.path, line),
      chain,
      isApplication: isApplication && (this.#tasks.get(key)?.isApplication ?? true),
      isStarted: false,
      version,
      meaning: () => version,
      looseMeaning: () => JSON.stringify([looseContent(), attributes]),
      text: () => '',
    });
  }

  addSwitch(path: string, { chain = [] }: Way): void {
    cached(this.#switches, path, () => chain);
  }

  addGap(gap: Gap): void {
    this.#gaps.push(gap);
  }

  /** A file that the command names and the repository lacks. */
  addMissing(path: string): void {
    this.#missing.push(path);
  }

  #pieceOf(taken: Taken): Piece {
    const { file, uses, chain, isApplication, isStarted } = taken;
    // An unknown program may start a file that it is given.
    const isExecuted = taken.isExecuted || !taken.isRead;
    const { path, target } = file;
    const { store, tree } = this.files;
    const text = () => tree.loadedText(target.path);
    // Most languages take either line end. A shell and a shebang do not, and nor need a guard's data.
    const mindsLineEnds = uses.has('shell') || uses.has('data') || (isExecuted && text().startsWith('#!'));
    const checkout = [
      isExecuted && target.kind === 'file' ? target.entry.kind : '',
      ...this.files.attributes(file).filter((state) => mindsLineEnds || !state.startsWith('eol=')),
    ].join();
    const id = this.files.versionOf(file);
    const reading = () => readingOf(taken, text());
    const meaningUnder = (under: Reading) => `${text() === '' ? id : digestUnder(store, under)(text())} ${checkout}`;
    return {
      path,
      chain,
      isApplication,
      isStarted,
      text,
      task: undefined,
      origin: fileOrigin(target.path),
      version: `${id} ${checkout}`,
      meaning: lazy(() => meaningUnder(reading())),
      looseMeaning: () => meaningUnder(reading() === 'shell' ? 'looseShell' : reading()),
    };
  }

  code(): Code {
    const files = [...this.#files.values()].map((taken) => this.#pieceOf(taken));
    return {
      pieces: new Map([...files.map((piece) => [keyOfPiece(piece), piece] as const), ...this.#tasks]),
      switches: this.#switches,
      missing: this.#missing,
      gaps: uniqueBy(this.#gaps, canonical),
    };
  }
}

/** Adds a task that is one shell command line. */
export function addCommand(
  pieces: Pick<Pieces, 'addTask'>,
  file: Reached,
  task: string,
  command: string,
  line: number,
  way: Pick<Taken, 'chain' | 'isApplication'>,
): void {
  pieces.addTask(file, task, canonicalSteps(command, inUsualSpelling), line, way, () =>
    canonicalSteps(command, loosely),
  );
}
