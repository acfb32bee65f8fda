// Which of a commit's files a review has to parse.
import { unique } from '../common/collections.js';
import { mayStart } from '../reach/prefilter/signs.js';
import { holdsWord, lastWordOf, withoutEscapes } from '../reach/prefilter/words.js';
import type { Tree } from '../tree/tree.js';
import { mayHoldCommand } from './commands.js';
import type { Discovered, FoundFile } from './discover.js';
import { changeTo, mayName, type PathChange, spellingsOf, type Survey } from './survey.js';

export type PathTest = (path: string) => boolean;

export const everyPath: PathTest = () => true;
export const noPath: PathTest = () => false;

export interface Scope {
  /** The prompts and instructions to read. */
  wantsProse: PathTest;
  /** The agents' files to leave out. */
  leavesOut: PathTest;
  /** The CI workflows whose runs are wanted. */
  walks: PathTest;
}

/** The unchanged agents of a workspace that can name nothing that changed, and that nothing else can name. */
function standingAlone(
  tree: Tree,
  { vendor, files }: Discovered,
  changes: PathChange[],
  ids: string[],
  isChanged: PathTest,
): string[] {
  const agents = files.filter(({ format }) => format.role === 'agent');
  const textOfAgent = ({ path }: FoundFile) => withoutEscapes(tree.loadedText(path));
  // A parent is judged with all of its delegates.
  const isLinked =
    files.some(({ format }) => format.role === 'names-agents') ||
    !agents.map(textOfAgent).every(vendor.layout.startsNoAgent);
  if (isLinked) return [];
  const words = unique(ids.map(lastWordOf));
  const mayShareId = (file: FoundFile) =>
    words.some((word) => holdsWord(file.name, word) || holdsWord(textOfAgent(file), word));
  return agents
    .filter(
      (file) =>
        !isChanged(file.path) &&
        !mayHoldCommand(tree.content(file.path), vendor.layout.commandKey) &&
        !mayShareId(file),
    )
    .filter((file) => !changes.some((change) => mayName(tree, file, change)))
    .map(({ path }) => path);
}

/** With more changed files, to ask about each for every agent costs more than to parse them all. */
const MOST_CHANGES = 20;

/** Whether a change can alter only the agents whose files it edits, and those that name it. */
async function isLocal(survey: Survey, changedPaths: readonly string[]): Promise<boolean> {
  const { tree, workspaces } = survey;
  const roles = new Map(workspaces.flatMap(({ files }) => files.map(({ path, format }) => [path, format.role])));
  const others = changedPaths.filter((path) => roles.get(path) !== 'agent');
  if (others.some((path) => roles.has(path) || tree.links.includes(path))) return false;
  const vendors = unique(workspaces.map(({ vendor }) => vendor));
  const commands = await survey.behindCommands();
  if (commands.isVague || vendors.some(({ layout }) => mayStart(commands, layout))) return false;
  return !(await survey.leadsTo(others.flatMap((path) => spellingsOf(tree, path))));
}

/**
 * For a change that bears on no CI job. `idsOf` gives the ids that the changed agents have on either side and those that
 * jobs start, or undefined if all agents are needed.
 */
export async function agentsToLeaveOut(
  surveys: readonly [Survey, Survey],
  changedPaths: readonly string[],
  idsOf: () => Promise<string[] | undefined>,
): Promise<PathTest> {
  const [base, head] = surveys;
  const changed = new Set(changedPaths);
  const others = head.workspaces.flatMap(({ files }) =>
    files.filter(({ path, format }) => format.role === 'agent' && !changed.has(path)),
  );
  if (others.length === 0 || changed.size > MOST_CHANGES) return noPath;
  if (!(await isLocal(base, changedPaths)) || !(await isLocal(head, changedPaths))) return noPath;
  const ids = await idsOf();
  if (!ids) return noPath;

  const changes = changedPaths
    .flatMap((path) => spellingsOf(head.tree, path))
    .map((path) => changeTo(path, base.tree, head.tree));
  const needed = new Set<string>();
  // The other agents are the same on both sides, so the base adds only what its changed agents could start.
  const hadParent = ({ vendor, files }: Discovered) =>
    files.some(
      ({ path, format }) =>
        changed.has(path) &&
        format.role === 'agent' &&
        !vendor.layout.startsNoAgent(withoutEscapes(base.tree.loadedText(path))),
    );
  for (const workspace of base.workspaces.filter(hadParent)) for (const { path } of workspace.files) needed.add(path);
  for (const workspace of head.workspaces) {
    const alone = new Set(standingAlone(head.tree, workspace, changes, ids, (path) => changed.has(path)));
    for (const { path } of workspace.files) if (!alone.has(path)) needed.add(path);
  }
  return (path) => !needed.has(path) && !changed.has(path);
}
