import type { Origin } from '../common/origin.js';

/** Code that a command runs: a file, or one task of a file such as `package.json`. */
export interface Piece {
  /** From the repository's root, as the command reaches it. */
  path: string;
  task: string | undefined;
  /** Where it is, with links followed. */
  origin: Origin;
  /** Whether only an import leads to it. */
  isImported: boolean;
  /** Whether the command itself starts it. */
  isStarted: boolean;
  /** Changes with any edit. */
  version: string;
  /** Equal for versions that run alike. */
  meaning: () => string;
  /** Empty for a task, and for a file that was not read. */
  text: () => string;
}

export const keyOfPiece = ({ path, task }: Pick<Piece, 'path' | 'task'>): string => `${path}\0${task ?? ''}`;

/** All the code behind one command. */
export interface Code {
  pieces: ReadonlyMap<string, Piece>;
  /** Scripts that it plainly starts, and that are not there. */
  missing: readonly string[];
}

export const NO_CODE: Code = { pieces: new Map(), missing: [] };
