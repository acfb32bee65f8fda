// What a new agent may be called.
import { baseName, foldCase, folderOf, joinPath } from '../../common/paths.js';
import { agentIdsIn, type Repository, type Workspace } from '../../model/model.js';
import { code } from '../../wording/quote.js';

/** Leaves room for the rest of its path, of which Windows takes 260 characters. */
const LONGEST_NAME = 100;

/** With any ending, these are devices. */
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export function faultInName(name = ''): string | undefined {
  if (!/^[a-z\d][\w-]*$/i.test(name))
    return 'Use the letters a to z, digits, hyphens and underscores, starting with a letter or a digit.';
  if (name.length > LONGEST_NAME) return `It becomes the name of a file, so use at most ${LONGEST_NAME} characters.`;
  return RESERVED_BY_WINDOWS.test(name) ? 'Windows reserves that name, and could not check the file out.' : undefined;
}

/** macOS and Windows take names that fold alike for one file. */
const folded = (name: string) => foldCase(name.normalize('NFKC'));

/** Why an agent cannot be added as `file`, a path from the workspace. That very file may be replaced. */
export function clashIn({ agentFiles, tree, root }: Workspace, name: string, file: string): string | undefined {
  const rival = agentFiles.find((agent) => agent.id === name && agent.file.document && agent.file.name !== file);
  if (rival) return `${code(rival.file.source.path)} already has the id ${code(name)}.`;
  const ids = agentFiles.map(({ id }) => id).filter((id) => id !== name && folded(id) === folded(name));
  const own = joinPath(root, file);
  const files = tree.under(folderOf(own)).filter((path) => path !== own && folded(path) === folded(own));
  const [twin] = [...ids, ...files.map(baseName)];
  return twin === undefined
    ? undefined
    : `${code(twin)} is already there, and ${code(name)} differs from it only in case or in the form of a letter.`;
}

/** Roles and tests name an agent by its id alone, so they hold for that id in every workspace. */
export const otherWorkspaceWith = ({ workspaces }: Repository, own: Workspace, name: string): Workspace | undefined =>
  workspaces.find((workspace) => workspace !== own && agentIdsIn(workspace).includes(name));
