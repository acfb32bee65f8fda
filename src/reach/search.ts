import { unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { folderOf } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import type { Syntax } from '../shell/programs.js';
import type { ShellText } from '../shell/shell.js';
import { inCheckout, isKnown } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { Writes } from '../shell/writes.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import type { Pieces, Way } from './pieces.js';
import { type Bases, pathsMeantBy } from './places.js';

/** Where the search stands. */
export interface Place extends Bases {
  /** The script that is being read. Undefined for the command itself. */
  script: Reached | undefined;
  /** The script that was last started, whose folder holds its helpers. */
  owner: string | undefined;
  /** The files that lead here from the command. */
  chain: readonly string[];
  isApplication: boolean;
  /** Whether it lies in a tool that a guard's program starts. */
  isInTool?: boolean;
  /** In CI: whether the module was imported from far across a large folder. */
  isFar?: boolean;
  /** Whether the text may be no command at all. */
  isGuessed?: boolean;
  /** Whether what the script prints is run. */
  printsCode?: boolean;
  /** Where Python looks for modules, once a script has started. */
  moduleFolders?: string[] | undefined;
  depth: number;
}

/** What the command is, which decides how far its code is followed. */
export type Purpose = 'guard' | 'hook' | 'server' | 'ci' | 'task';

export interface SearchOptions {
  /** The folder that the command starts in. */
  root: string;
  purpose: Purpose;
  /** In CI: whether to go into the application, and into what inline code imports, since an agent may be started there. */
  followsApplication?: boolean | undefined;
  /** In CI: whether to stay out of tests, and of the files that a script names but is not seen to start. */
  onlySureStarts?: boolean | undefined;
  /** Is told of each call that may start something, and of each source file in another language. */
  onCall?: (call: Call, isSubject: boolean, search: Search, chain: readonly string[]) => void;
  /** Tells the calls that `onCall` has any use for. Equal keys stand for equal tests. */
  minds?: { key: string; call: (call: Call, isSubject: boolean) => boolean };
  onSource?: (source: SourceFile, texts: () => readonly string[], chain: readonly string[]) => void;
  /** Is told that imports were left out, since their folder is large. */
  onFarImport?: () => void;
}

export type Observers = Pick<SearchOptions, 'onCall' | 'minds' | 'onSource' | 'followsApplication' | 'onlySureStarts'>;

/** What each kind of program needs of the search for one command's code. */
export interface Search {
  readonly files: CodeFiles;
  readonly pieces: Omit<Pieces, 'code'>;
  readonly options: SearchOptions;
  /** Where it stands. */
  readonly start: Place;
  /** The arguments with which a function or a script was not gone through. */
  readonly skipped: readonly (readonly string[])[];
  /** Counts work, and ends a search that does too much. */
  spend(steps: number): void;
  /** Notes a name that is built at run time and has no literal folder, so that it stands for no file. */
  giveUpOn(call: Call): void;
  /** Changes when a file that a call names does. */
  versionOf(call: Call): unknown;
  /** True the first time that it is asked about something. */
  isNew(...key: unknown[]): boolean;
  /** Takes in a file as code, and what it loads. With no `syntax`, its shebang or its name decides. */
  take(file: Reached, place: Place, start?: Start): void;
  noteWriter(writer: Writer): void;
  /** Takes in what a file was made from, if an earlier call has written it. */
  takeWritten(word: string, place: Place, use: UseOfWritten): void;
  /** Takes in whatever code a word names. */
  name(word: string, place: Place, withFolders?: boolean): void;
  /** Goes through shell code in a new shell. */
  runShell(code: ShellText, variables: Variables, place: Place, args?: readonly string[], self?: string): void;
}

export interface Start extends Pick<Way, 'isStarted' | 'isExecuted'> {
  /** Whether a source file imports it, or starts it as a program. */
  isImport?: boolean;
  isSpawned?: boolean;
  syntax?: Syntax | undefined;
  args?: string[];
  variables?: Variables;
}

export interface Writer {
  writes: Writes;
  /** Few writers are ever looked at, so the call and its place are worked out on demand. */
  at: () => [call: Call, place: Place];
}

export interface UseOfWritten {
  /** Undefined if the file counts whole, and is not followed. */
  start: Start | undefined;
  /** Whether the repository lacks the file, so that something must have made it. */
  isMissing: boolean;
}

/** Follows a program that finds its code in its own way. `args` are the words after it. True if it has dealt with them all. */
export type Runner = (search: Search, args: string[], call: Call, place: Place) => boolean;

/** Such a search looks for calls. Any other collects the code behind a hook or a server. */
export const isOfJobOrTask = ({ options }: Search): boolean => options.purpose === 'ci' || options.purpose === 'task';

export const inScript = (place: Place, script: Reached): Place => ({
  ...place,
  script,
  chain: place.chain.at(-1) === script.path ? place.chain : [...place.chain, script.path],
});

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
  line: number | ((offset: number) => number),
  text: string,
  call: Call,
  place: Place,
  folder = folderOf(file.path),
): void {
  const variables = call.variables.subshell();
  variables.setForPrograms('PWD', [inCheckout(folder)]);
  const originAt = (offset: number) => fileOrigin(file.target.path, typeof line === 'number' ? line : line(offset));
  search.runShell({ text, originAt, secrets: call.secrets }, variables, inScript(place, file));
}
