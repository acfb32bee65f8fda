import type { Fact } from './facts.js';
import type { Origin } from './position.js';

export type { Origin, Position } from './position.js';

export const fileOrigin = (path: string, line = 1): Origin => ({ position: { path, line, column: 1, endColumn: 1 } });

/** A grant or a restriction as a file states it. */
export type Written = Origin & {
  /** The key that it stands under. */
  key: string;
  /** Its own text. A block, or a rule for everything, has none. */
  pattern: string | undefined;
  /** Names the list that it is an entry of, since those share a row of the report. Empty if it has a row of its own. */
  list: string;
} & (
    | { kind: 'entry' | 'setting' }
    /** An entry that approves a whole tool, whatever the tool's allow list says. */
    | { kind: 'trust' }
    /** A setting, or an entry, that switches on a list of the vendor's own. */
    | { kind: 'read-only' | 'preset' }
    /** A setting that approves what a sandbox confines. */
    | { kind: 'sandbox' }
    /** A deny that does not compile, and so refuses everything. */
    | { kind: 'broken-deny' }
    | { kind: 'rule' | 'exception'; effect: string; capability: string }
    | { kind: 'statement'; effect: string; resources: string[] }
  );

/** Where a clause comes from: a line of the repository, or the vendor's own behaviour. */
export type Source = Written | { kind: 'built-in'; reason: Fact };

export const builtIn = (reason: Fact): Source => ({ kind: 'built-in', reason });

/** A key for data that leaves out positions, so that the same thing in two places has one key. */
export const placeless = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => (key === 'position' || key === 'list' ? undefined : value));

/** Tells the places of one file apart. */
export const lineAndColumn = ({ position: { line, column } }: Origin): string => `${line}:${column}`;
