import type { Fact } from './facts.js';

export interface Position {
  path: string;
  line: number;
  column: number;
  /** One past the last column, on the same line. */
  endColumn: number;
}

/** Anything that stands at a place in a file. */
export interface Origin {
  readonly position: Position;
}

export const fileOrigin = (path: string, line = 1): Origin => ({ position: { path, line, column: 1, endColumn: 1 } });

/** A grant or a restriction as a file states it. */
export type Written = Origin & {
  /** The key that it stands under. */
  key: string;
  /** Its own text. A block, or a rule for everything, has none. */
  pattern: string | undefined;
  /** The same for all entries of one list. Empty for what is a cause by itself. */
  list: string;
} & (
    | { kind: 'entry' | 'setting' }
    /** An entry that approves a whole tool, past the tool's allow list. */
    | { kind: 'trust' }
    /** A setting, or an entry, that switches on a list of the vendor's own. */
    | { kind: 'read-only' | 'preset' }
    /** A deny that does not compile, and so refuses everything. */
    | { kind: 'broken-deny' }
    | { kind: 'rule' | 'exception'; effect: string; capability: string }
    | { kind: 'statement'; effect: string; resources: string[] }
  );

/** Where a clause comes from: a line of the repository, or the vendor's own behaviour. */
export type Source = Written | { kind: 'built-in'; reason: Fact };

export const builtIn = (reason: Fact): Source => ({ kind: 'built-in', reason });

/** Equal for data that says the same, wherever it stands. */
export const placeless = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => (key === 'position' || key === 'list' ? undefined : value));

/** Tells the places of one file apart. */
export const lineAndColumn = ({ position: { line, column } }: Origin): string => `${line}:${column}`;
