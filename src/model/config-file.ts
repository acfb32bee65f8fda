import type { Fact, Flaw } from '../common/facts.js';
import { type Document, givenTwice, type Key, type Node } from '../syntax/node.js';
import type { Violation } from '../syntax/schema.js';
import type { SourceFile } from '../syntax/source-file.js';

/** What the vendor's tool does about a mistake in a file. */
export type Effect =
  | 'falls-back'
  | 'refuses-calls'
  | 'no-sandbox'
  | 'stops-cli'
  | 'no-servers'
  | 'no-hooks'
  | 'no-legacy-hook'
  | 'no-language-servers'
  | 'no-workflow'
  | 'ignores-key'
  | 'ignored-by-v2'
  | 'skips-preset'
  | 'skips-rule'
  | 'skips-server'
  | 'skips-hook'
  | 'skips-resource'
  | 'drops-settings'
  | 'drops-rules'
  | 'skips-agent'
  | 'drops-fields';

/** Something in a file that the vendor's tool does not take as it was meant. */
export interface Problem extends Flaw, Pick<Violation, 'known'> {
  kind: Violation['kind'] | 'duplicate-key' | 'missing-file';
  node: Node | undefined;
  /** Whether the file fails to load because of it. */
  fatal: boolean;
  effect: Effect;
}

/** A bundle of agents, hooks and servers that lies in the repository. */
export interface Plugin {
  name: string;
  /** From the repository's root. */
  folder: string;
}

/** A file that the vendor's tool reads as configuration. */
export interface ConfigFile<Kind extends string = string> {
  /** The name of its format. */
  kind: Kind;
  /** From the workspace, as the tool finds it. */
  name: string;
  /** From the repository's root, with links followed. */
  source: SourceFile;
  /** The plugin that brings it. */
  plugin?: Plugin | undefined;
  document: Document | undefined;
  /** Parses an edited text in the same syntax. */
  parse: (file: SourceFile) => Document | undefined;
  /** Why agent-fence cannot read it, although the tool may. */
  unreadable: Fact | undefined;
  /** Whether it bears on every agent of its workspace. */
  isShared: boolean;
  /** What each schema of its format says of it, by the schema's name. */
  violations: ReadonlyMap<string, readonly Violation[]>;
  problems: Problem[];
  /** The data, if the tool loads the file. */
  loaded: Node | undefined;
}

/** A file in one of the vendor's folders that its tool does not read. */
export interface Stray {
  /** From the workspace. */
  name: string;
  /** Where the bytes are. */
  path: string;
  /** Why it is not read although its path fits a format: it is a link, or the policy does not judge its engine. */
  skipped?: 'link' | 'engine';
}

export const fatalProblem = (flaw: Flaw, effect: Effect): Problem => ({
  ...flaw,
  kind: 'invalid',
  node: undefined,
  known: [],
  fatal: true,
  effect,
});

export const repeatedKey = (node: Node, effect: Effect): Problem => ({
  ...fatalProblem(givenTwice(node), effect),
  kind: 'duplicate-key',
});

/** Gives the effect of a violation that leaves the file loadable. */
export type Survives = (violation: Violation, keys: Key[]) => Effect | undefined;

export const schemaProblems = (violations: readonly Violation[] = [], failure: Effect, survives: Survives): Problem[] =>
  violations.map((violation) => {
    const effect = survives(violation, violation.node.keys);
    return { ...violation, fatal: effect === undefined, effect: effect ?? failure };
  });

/** Why a file does not load, at the place that stops it. */
export const refusal = (problems: Problem[]): Flaw | undefined => problems.find(({ fatal }) => fatal);
