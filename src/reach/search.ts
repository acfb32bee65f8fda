import { unique } from '../common/collections.js';
import type { Limit } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { folderOf } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import type { Syntax } from '../shell/languages.js';
import type { ShellText } from '../shell/shell.js';
import { inCheckout, isKnown } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import type { Code } from '../model/code.js';
import type { Pieces, Way } from './pieces.js';
import { type Bases, pathsMeantBy } from './places.js';

/** Where the search stands. */
export interface Place extends Bases {
  /** The script that is being read. Undefined for the command itself. */
  script: Reached | undefined;
  isImported: boolean;
  /** Whether the text may be no command at all. */
  isGuessed?: boolean;
  /** Where Python looks for modules, once a script has started. */
  moduleFolders?: string[] | undefined;
  depth: number;
}

/** What a new shell starts with. */
export interface ShellInputs {
  variables: Variables;
  args: readonly string[];
}

export interface SearchOptions {
  /** The folder that the command starts in. */
  root: string;
  /** A guard's data counts as its code. */
  isGuard: boolean;
  /** Otherwise, of what a program loads and starts, only its own helpers are taken in. */
  followsImports: boolean;
  /** Is told of each call that may start something, and of each source file in another language. */
  onCall?: (call: Call, isSubject: boolean, search: Search) => void;
  onSource?: (source: SourceFile, texts: readonly string[]) => void;
  /** Is told when the search ends early. */
  onLimit?: (limit: Limit, code: Code) => void;
  /** Gives what to go through some shell code with, or undefined to leave it out. */
  inputsOf?: ((code: ShellText, inputs: ShellInputs, place: Place) => ShellInputs | undefined) | undefined;
}

/** What each kind of program needs of the search for one command's code. */
export interface Search {
  readonly files: CodeFiles;
  readonly pieces: Pieces;
  readonly options: SearchOptions;
  /** The arguments with which a function or a script was not gone through. */
  readonly skipped: readonly (readonly string[])[];
  /** Counts work, and ends a search that does too much. */
  spend(steps: number): void;
  /** Changes when a file that a call names does. */
  versionOf(call: Call): unknown;
  /** True the first time that it is asked about something. */
  isNew(...key: unknown[]): boolean;
  /** Takes in a file as code, and what it loads. With no `syntax`, its shebang or its name decides. */
  take(file: Reached, place: Place, start?: Start): void;
  /** Takes in whatever code a word names. */
  name(word: string, place: Place, withFolders?: boolean): void;
  /** Goes through shell code in a new shell. */
  runShell(code: ShellText, variables: Variables, place: Place, args?: readonly string[]): void;
}

export interface Start extends Way {
  syntax?: Syntax | undefined;
  args?: string[];
  variables?: Variables;
}

/** Follows a program that finds its code in its own way. `args` are the words after it. True if it has dealt with them all. */
export type Runner = (search: Search, args: string[], call: Call, place: Place) => boolean;

export const filesMeantBy = ({ files }: Search, word: string, place: Bases): Reached[] =>
  pathsMeantBy(word, place).flatMap(files.at);

/** The place after an option such as `-C` has moved it. */
export function movedTo(place: Place, folders: string[]): Place {
  if (folders.length === 0) return place;
  const current = folders.reduce(
    (from, folder) => unique([...pathsMeantBy(folder, { ...place, current: from }), ...(isKnown(folder) ? [] : from)]),
    place.current,
  );
  return { ...place, current, likely: unique([...current, ...place.likely]) };
}

/** Runs a task's shell code in the folder of its file. */
export function runTask(
  search: Search,
  file: Reached,
  line: number,
  text: string,
  call: Call,
  place: Place,
  folder = folderOf(file.path),
): void {
  const variables = call.variables.subshell();
  variables.setForPrograms('PWD', [inCheckout(folder)]);
  search.runShell({ text, originAt: () => fileOrigin(file.target.path, line) }, variables, { ...place, script: file });
}
