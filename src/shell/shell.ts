import type { SyntaxNode } from 'unbash';
import type { Origin } from '../common/origin.js';
import type { Call } from './call.js';
import { HandedOnNames } from './handed-on.js';
import type { Pass } from './passes.js';
import { maySplit, unknownValue, unquoted } from './unknowns.js';
import type { Variables } from './variables.js';

/** Shell code, and where it stands. */
export interface ShellText {
  text: string;
  /** What a task runner has filled in to it, and no report may show. */
  secrets?: readonly string[];
  originAt: (offset: number) => Origin;
}

export interface ShellFunction {
  body: SyntaxNode;
  code: ShellText;
  isCalled: boolean;
  /** The first few times that it was gone through. */
  passes: Pass[];
}

/** The state of a shell at one place in its code. */
export interface Shell {
  variables: Variables;
  /** The variables that a name stands for, after `declare -n`. */
  references: Map<string, string[]>;
  /** The variables that an assignment may fail to change. */
  constants: Set<string>;
  /** Each definition of a name, since a branch may decide which one holds. */
  functions: Map<string, ShellFunction[]>;
  /** Code that may run with its variables and functions at any later time, such as a trap or an alias, by its text. */
  later: Map<string, ShellText>;
  handedOn: HandedOnNames;
  /** The files that it has sourced. */
  sourced: Set<string>;
  /** `$0`, and then the arguments. */
  args: string[];
  /** False in a branch or a loop of the function or the script whose arguments those are. */
  isCertain: boolean;
  /** Collects the local variables of a function, where its code is sure to run. */
  locals?: Set<string> | undefined;
  isConsumed: boolean;
  feeders: Call[];
  /** Where the group that it stands in writes to. */
  outputFiles: string[];
  /** Collects the calls that are made. */
  calls: Call[];
}

export const newShell = (variables: Variables, args: string[]): Shell => ({
  variables,
  references: new Map(),
  constants: new Set(),
  functions: new Map(),
  later: new Map(),
  sourced: new Set(),
  handedOn: new HandedOnNames(),
  args,
  isCertain: true,
  isConsumed: false,
  feeders: [],
  outputFiles: [],
  calls: [],
});

export const argumentsMadeFrom = (source: unknown): string[] => [unquoted(unknownValue('@', source))];
export const ANY_ARGUMENTS: readonly string[] = argumentsMadeFrom(null);

/** The words stay in sight, since they may be a command, but their places are no longer known. */
export function shiftByUnknown(args: string[]): void {
  args.splice(1, Infinity, ...argumentsMadeFrom(args), ...args.slice(1).filter((word) => !maySplit(word)));
}
