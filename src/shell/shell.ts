import type { SyntaxNode } from 'unbash';
import type { Origin } from '../common/origin.js';
import type { Call } from './call.js';
import { HandedOnNames } from './handed-on.js';
import { exportsAll } from './options.js';
import { maySplit, unknownValue, unquoted } from './unknowns.js';
import type { Value, Variables } from './variables.js';

/** Shell code, and where it stands. */
export interface ShellText {
  text: string;
  originAt: (offset: number) => Origin;
}

export interface ShellFunction {
  body: SyntaxNode;
  code: ShellText;
  isCalled: boolean;
}

/** The state of a shell at one place in its code. */
export interface Shell {
  variables: Variables;
  functions: Map<string, ShellFunction>;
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
  functions: new Map(),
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

/** Does what a built-in command does to its shell. `input` stands for what the command reads. */
export function applyBuiltIn(
  { words: [name, ...rest] }: Call,
  { variables, args, isCertain }: Shell,
  input: (...more: unknown[]) => string,
): void {
  const operands = rest.filter((word) => !word.startsWith('-'));
  const assign = (names: string[], value: Value) => names.forEach((given) => variables.set(given, [value]));
  switch (name) {
    case 'cd':
    case 'pushd':
      return variables.enter([operands[0] ?? unknownValue(name)], name === 'cd');
    case 'read':
    case 'readarray':
    case 'mapfile':
      return assign([...operands, 'REPLY'], [input()]);
    case 'getopts':
      return assign([...operands.slice(1), 'OPTARG'], [input(args)]);
    case 'printf':
      return rest[0] === '-v' ? assign(operands.slice(0, 1), [input()]) : undefined;
    case 'return':
    case 'break':
    case 'continue':
      return variables.mayJump();
    case 'unset':
      return assign(operands, []);
    case 'shift':
      if (isCertain && !args.some(maySplit)) args.splice(1, Number(operands[0] ?? 1));
      else args.splice(1, Infinity, ...argumentsMadeFrom(args));
      return;
    case 'set':
      if (rest[0] === '--') args.splice(1, Infinity, ...(isCertain ? rest.slice(1) : argumentsMadeFrom([args, rest])));
      else if (rest.some(exportsAll)) variables.exportAll();
  }
}
