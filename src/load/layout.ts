// Where a vendor keeps its files, as tables. They are matched against changed paths before any parser is loaded.
import { memoizeWeakly } from '../common/collections.js';
import { folderOf, foldersUpFrom, pathFrom } from '../common/paths.js';
import type { Effect, Plugin, Problem, Stray, Survives } from '../model/config-file.js';
import type { Signs } from '../reach/prefilter/signs.js';
import type { Text } from '../reach/prefilter/text.js';
import type { Parser } from '../syntax/parsers.js';
import type { Tree } from '../tree/tree.js';

/** A file that counts only because another names it or its folder. */
export interface BroughtFile {
  /** The name of its format. */
  kind: string;
  /** From the repository's root. */
  path: string;
  plugin?: Plugin | undefined;
}

export interface Brought {
  /** Loaded already. */
  files: BroughtFile[];
  /** The files and folders in which a change may bring others, from the repository's root. */
  places: string[];
}

/** `files` are a workspace's own, loaded already. */
export type Bringer = (tree: Tree, root: string, files: readonly (BroughtFile & Stray)[]) => Promise<Brought>;

export interface Format {
  /** Tried on the path from the workspace. */
  path: RegExp;
  /** A function loads a parser of the vendor's own. */
  syntax: 'json' | 'json-or-yaml' | 'toml' | 'front-matter' | 'text' | (() => Promise<Parser>);
  /** For a file that other programs share: it counts only if its text matches. */
  countsIf?: RegExp;
  /** The only engine that reads it. */
  engine?: string;
  /** An `agent` file defines one, and a file that `names-agents` can start one by its id. */
  role?: 'agent' | 'names-agents';
  /** Whether it bears on every agent of its workspace. */
  isShared?: boolean;
  /** Whether comments and trailing commas stop it from loading. */
  strict?: boolean;
  /** Whether an empty file states nothing, and is no mistake. */
  mayBeEmpty?: boolean;
  /** Whether it is skipped if it is a link. */
  skipsLinks?: boolean;
  /** Whether a key may be given twice. */
  repeatsKeys?: boolean;
  /** Files of `schemas/`, by the first part of their name. */
  schemas?: readonly string[];
  /** What happens when the file does not load. With none, the vendor judges the file's mistakes itself. */
  failure?: Effect;
  /** Whether the model shows all that follows from that failure, so that it is no cause for doubt. */
  isFailureModelled?: boolean;
  survives?: Survives;
  /** Leaves out the problems that another makes moot. */
  withoutMoot?: (problems: Problem[]) => Problem[];
  /** The command lines that it stands for, beside those that a `commandKey` holds. */
  commandsIn?: (name: string, text: string) => string[];
  /** Matches the parts of its text that name other files whose content counts. */
  reads?: RegExp;
}

export interface Layout extends Signs {
  /** The first whose path fits counts. */
  formats: Readonly<Record<string, Format>>;
  /** Matches every path from the repository's root that may belong to a workspace, in any case. */
  marked: RegExp;
  /** Those among them that bear on nothing. */
  harmless: RegExp;
  /** Matches, anywhere in a path, the folder that makes the one above it a workspace. */
  workspaceMark: RegExp;
  /** The files and folders that are looked at, from a workspace. */
  places: readonly string[];
  /** Files that are looked at in any folder. */
  scattered: RegExp;
  /** Where a submodule or a broken link may hide configuration. */
  readFolders: RegExp;
  /** Where a file that cannot be read may define or start an agent. */
  agentFolders: RegExp;
  /** Files that are passed over because their ending is in another case. */
  otherCaseEnding: RegExp;
  /** The names of the files that hold instructions, in any folder. */
  instructions: readonly string[];
  /** Matches the ends of the paths of other such files, from the start of a name. It has no anchors. */
  furtherInstructions?: RegExp;
  /** Strays whose text is looked at: further instructions, and files that may be misplaced. */
  prose: RegExp;
  mayBeMisplaced: RegExp;
  /** Whether a file may name another as a prompt or a resource, so that it matters if that one comes or goes. */
  namesFiles: boolean;
  /** Matches the keys whose value is run. */
  commandKey: RegExp;
  /** Loaded only for a workspace with a file whose path or text `mention` matches. */
  brings?: { mention: RegExp; load: () => Promise<Bringer> };
  /** Whether an agent's text shows that it starts no other agent. */
  startsNoAgent: (text: string) => boolean;
  mentionHint: RegExp;
  /** The ids of the agents that a script or a workflow starts. Undefined unless it spells out every one. */
  agentsStartedBy: (text: Text) => string[] | undefined;
}

const entriesOf = memoizeWeakly((formats: Layout['formats']) => Object.entries(formats));

export const formatOf = ({ formats }: Layout, name: string): [kind: string, format: Format] | undefined =>
  entriesOf(formats).find(([, { path }]) => path.test(name));

/** Whether a path has one of a vendor's formats, taken from any folder above it. With `text`, the file must also count. */
export const hasFormat = (layout: Layout, path: string, text?: string): boolean =>
  foldersUpFrom(folderOf(path)).some((root) => {
    const [, format] = formatOf(layout, pathFrom(root, path)) ?? [];
    return format && (text === undefined || (format.countsIf?.test(text) ?? true));
  });

/** Whether a review reads a file, as settings or as instructions. A skill may bring agents, which are not read there. */
export const isJudged = (layout: Layout, path: string): boolean =>
  hasFormat(layout, path) || (layout.prose.test(path) && !path.includes('/agents/'));

export const isMentionedIn = ({ mentionHint, mention }: Layout, text: string): boolean =>
  mentionHint.test(text) && mention.test(text);
