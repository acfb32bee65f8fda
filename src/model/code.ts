import type { Fact } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import type { Origin } from '../common/origin.js';

/** Code that a command runs: a file, or one task of a file such as `package.json`. */
export interface Piece {
  /** From the repository's root, as the command reaches it. */
  path: string;
  task: string | undefined;
  /** Where it is, with links followed. */
  origin: Origin;
  /** The files that lead from the command to it, in order. */
  chain: readonly string[];
  /** Whether it belongs to the product that the command works with, and not to the command itself. */
  isApplication: boolean;
  /** Whether the command itself starts it. */
  isStarted: boolean;
  /** Changes with any edit. */
  version: string;
  /** Equal for versions that run alike. */
  meaning: () => string;
  /** The same, whichever paths it gives a linter. That is enough behind a command that decides no tool call. */
  looseMeaning: () => string;
  /** Empty for a task, and for a file that was not read. */
  text: () => string;
}

export const keyOfPiece = ({ path, task }: Pick<Piece, 'path' | 'task'>): string => `${path}\0${task ?? ''}`;

/** A place past which a command's code was not followed. `path` is undefined for the command itself. */
export type Gap = { path: string | undefined } & (
  { kind: 'limit'; limit: Limit } | { kind: 'computed-name'; text: string } | { kind: 'unread-tasks'; reason: Fact }
);

/** All the code behind one command. */
export interface Code {
  pieces: ReadonlyMap<string, Piece>;
  /** The files and folders that a guard looks for and finds, each with the files that lead to the test. */
  switches: ReadonlyMap<string, readonly string[]>;
  /** Scripts that it plainly starts, and that are not there. */
  missing: readonly string[];
  gaps: readonly Gap[];
}

export const NO_CODE: Code = { pieces: new Map(), switches: new Map(), missing: [], gaps: [] };
