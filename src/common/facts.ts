import type { Limit } from './limit-table.js';
import type { PatternFault } from './pattern-faults.js';
import type { Origin } from './position.js';

/** A value in a file, by the key that it stands under. Undefined is the whole file. */
export type Field = { key: string; isEntry: boolean } | undefined;

type SyntaxFact =
  | { kind: 'json-error' | 'yaml-error'; code: string }
  | { kind: 'toml-error'; message: string }
  | { kind: 'yaml-for-json' }
  | { kind: 'comment' | 'trailing-comma' | 'empty-file' | 'empty-yaml' | 'unquoted-glob' | 'open-front-matter' }
  | { kind: 'bare-carriage-return' | 'no-break-space' }
  | { kind: 'cannot-edit'; path: string; keys: string[] }
  | { kind: 'given-twice'; key: string };

type SchemaFact =
  | { kind: 'wrong-type'; field: Field; expected: string[]; actual: string }
  | { kind: 'missing-key'; field: Field; key: string }
  | { kind: 'unknown-key'; field: Field; key: string }
  | { kind: 'not-the-constant'; field: Field; constant: string }
  | { kind: 'not-a-choice'; field: Field; actual: string; scalar: string | undefined }
  | { kind: 'too-small'; field: Field; least: number }
  | { kind: 'empty-value' | 'invalid-value'; field: Field }
  | { kind: 'did-you-mean'; name: string }
  | { kind: 'choose-from'; choices: string[] }
  | { kind: 'schema-hint'; text: string };

type TreeFact =
  | { kind: 'not-utf8' | 'submodule' | 'link-loop' | 'missing-blob' }
  | { kind: 'leaves-repository'; target: string }
  | { kind: 'other-case'; path: string }
  | { kind: 'altered-at-checkout'; states: string[] }
  | { kind: 'through-link'; link: string; target: string };

/** Why a file does not count as it is written. `vendor` is a title. */
type LoadFact =
  { kind: 'cannot-load'; vendor: string; reason: Fact } | { kind: 'clients-differ'; vendor: string; key: string };

export type CoreFact =
  | LoadFact
  | SyntaxFact
  | SchemaFact
  | TreeFact
  | { kind: 'past-limit' | 'pattern-past-limit' | 'search-past-limit'; limit: Limit }
  | { kind: 'pattern-fault'; fault: PatternFault; character?: string | undefined }
  | { kind: 'unprovable'; pattern: string; reason: Fact }
  /** What a vendor's own code has put into words. */
  | { kind: 'vendor-note'; text: string }
  | { kind: 'shared-server'; path: string; isReplaced: boolean }
  | { kind: 'no-rule' | 'no-tool' | 'nobody-to-ask' | 'not-hidden' };

/** Each folder adds the facts that it reports. `report/` must then word them, or the build fails. */
export interface FactsByFolder {
  core: CoreFact;
}

/** Something to tell the reader, as data. */
export type Fact = FactsByFolder[keyof FactsByFolder];

/** What is wrong, and where. */
export interface Flaw {
  origin: Origin;
  reason: Fact;
  /** What to write instead. */
  advice?: Fact | undefined;
}
