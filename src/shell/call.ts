import { memoize } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { folderOf } from '../common/paths.js';
import { programName } from './programs.js';
import { nameFromFormat } from './text-operations.js';
import { CHECKOUT, isKnown, pathIn, unknownValue } from './unknowns.js';
import { Variables } from './variables.js';

/** A simple command with its words expanded, as far as that can be done without running anything. */
export interface Call {
  words: string[];
  /** A command whose variables have several values gives a call for each. Those calls share this. */
  occasion: number;
  /** As written. */
  text: string;
  /** The values of secret variables, which may have been filled in to its text or its words. */
  secrets: readonly string[];
  origin: () => Origin;
  /** Those that the program is given. */
  variables: Variables;
  /** The values of the assignments before it. */
  assigned: string[];
  /** Whether it is a function of the script. */
  isFunction: boolean;
  /** Whether another command takes in what it prints. */
  isConsumed: boolean;
  /** Here-documents and here-strings. */
  inputTexts: string[];
  inputFiles: string[];
  outputFiles: string[];
  /** The calls whose output reaches it, by a pipe or in a word. */
  feeders: Call[];
  /** The unknown values that stand for what it prints, where a substitution or `read` takes that. */
  outputs: Set<string>;
}

/** A call at the repository's root that no shell has made. */
export const plainCall = (words: string[], origin: Origin): Call => ({
  words,
  occasion: 0,
  text: words.join(' '),
  secrets: [],
  origin: () => origin,
  variables: Variables.in(''),
  assigned: [],
  isFunction: false,
  isConsumed: false,
  inputTexts: [],
  inputFiles: [],
  outputFiles: [],
  feeders: [],
  outputs: new Set(),
});

/** Gives calls other variables. No observer looks at what feeds a feeder, and that chain may be very long. */
export function withVariables(replace: (variables: Variables) => Variables): (call: Call) => Call {
  const replaced = (own: Call): Call => ({ ...own, variables: replace(own.variables) });
  const ofFeeder = memoize(replaced);
  return (call) =>
    call.feeders.length === 0 ? replaced(call) : { ...replaced(call), feeders: call.feeders.map(ofFeeder) };
}

const lastOperand = (words: string[]) => words.at(-1) ?? '';

/** A task runner's call, which fills in secrets of its own. */
export const withSecrets = (call: Call, secrets: readonly string[]): Call => ({
  ...call,
  secrets: [...call.secrets, ...secrets],
});

/** What a call prints, for the few that scripts use to find themselves. Undefined for any other. */
export function printedBy({ words, variables }: Call): string[] | undefined {
  const folders = variables.texts('PWD');
  switch (programName(words[0])) {
    case 'cd':
      return [];
    case 'pwd':
      return folders;
    case 'echo':
      return [words.slice(1).join(' ')];
    case 'printf':
      return nameFromFormat(words.slice(1))?.split('\n');
    case 'dirname':
      return [folderOf(lastOperand(words)) || (isKnown(lastOperand(words)) ? '.' : unknownValue(words))];
    case 'realpath':
    case 'readlink':
      return folders.map((folder) => pathIn(folder, lastOperand(words)));
    case 'git':
      return words.includes('--show-toplevel') ? [CHECKOUT] : undefined;
    default:
      return undefined;
  }
}
