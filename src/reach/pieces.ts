import { cached, lazy, uniqueBy } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { type Code, type Gap, keyOfPiece, type Piece } from '../model/code.js';
import { perStoreAndKey } from '../patterns/store.js';
import { canonicalSteps } from '../shell/canonical.js';
import type { Syntax } from '../shell/programs.js';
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

const meaningOfShell = perStoreAndKey((_, text: string) =>
  digest(READS_ITSELF.test(text) ? text : canonicalSteps(text)),
);

const digestOf = perStoreAndKey((_, text: string) => digest(text));

/** Collects the pieces of one command's code. */
export class Pieces {
  readonly #files = new Map<string, Taken>();
  readonly #tasks = new Map<string, Piece>();
  readonly missing: string[] = [];
  readonly gaps: Gap[] = [];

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
  ): void {
    const key = keyOfPiece({ path: file.path, task });
    const version = JSON.stringify([content, this.files.attributes(file).filter((state) => !state.startsWith('eol='))]);
    this.#tasks.set(key, {
      path: file.path,
      task,
      origin: fileOrigin(file.target.path, line),
      chain,
      isApplication: isApplication && (this.#tasks.get(key)?.isApplication ?? true),
      isStarted: false,
      version,
      meaning: () => version,
      text: () => '',
    });
  }

  #pieceOf({ file, uses, chain, isApplication, isStarted, ...way }: Taken): Piece {
    // An unknown program may start a file that it is given.
    const isExecuted = way.isExecuted || !way.isRead;
    const { path, target } = file;
    const { store, tree } = this.files;
    const text = () => tree.loadedText(target.path);
    // Most languages take either line end. A shell and a shebang do not, and nor need a guard's data.
    const mindsLineEnds = uses.has('shell') || uses.has('data') || (isExecuted && text().startsWith('#!'));
    const checkout = [
      isExecuted && target.kind === 'file' ? target.entry.kind : '',
      ...this.files.attributes(file).filter((state) => mindsLineEnds || !state.startsWith('eol=')),
    ].join();
    const id = target.kind === 'file' ? target.entry.id : target.id;
    const isShell = uses.size === 1 && uses.has('shell');
    return {
      path,
      chain,
      isApplication,
      isStarted,
      text,
      task: undefined,
      origin: fileOrigin(target.path),
      version: `${id} ${checkout}`,
      meaning: lazy(
        () => `${text() === '' ? id : isShell ? meaningOfShell(store, text()) : digestOf(store, text())} ${checkout}`,
      ),
    };
  }

  code(): Code {
    const files = [...this.#files.values()].map((taken) => this.#pieceOf(taken));
    return {
      pieces: new Map([...files.map((piece) => [keyOfPiece(piece), piece] as const), ...this.#tasks]),
      missing: this.missing,
      gaps: uniqueBy(this.gaps, canonical),
    };
  }
}
