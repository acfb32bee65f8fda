// Finds the workspace and the repository around the folder that an event names, with no process started.
import path from 'node:path';
import { POLICY_PATH } from '../../policy/team-policy.js';
import type { HookEvent } from '../../tools/guard/runtime.js';
import { statOf } from '../disk.js';
import { realPlaceOf } from './places.js';

/** Real paths. */
export interface Whereabouts {
  /** Where the call's relative paths start. */
  start: string;
  /** Where the paths of rules start. */
  workspace: string;
  /** The folder that holds the policy. */
  root: string;
}

export function upwardsFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}

const holds = (name: string) => (folder: string) => statOf(path.join(folder, name)) !== undefined;
const [isCheckout, hasPolicy] = [holds('.git'), holds(POLICY_PATH)];

function around(start: string, marks: readonly string[]): Omit<Whereabouts, 'start'> | undefined {
  const folders = upwardsFrom(start);
  const workspaceIn = (root: string) =>
    folders.slice(0, folders.indexOf(root) + 1).find((folder) => marks.some((mark) => holds(mark)(folder)));
  const nearest = folders.find(isCheckout) ?? folders.find(hasPolicy);
  if (nearest === undefined) return undefined;
  // A submodule with no agents and no policy is only a folder of the checkout around it.
  const standsAlone = hasPolicy(nearest) || workspaceIn(nearest) !== undefined;
  const root = standsAlone ? nearest : (folders.find((folder) => isCheckout(folder) && hasPolicy(folder)) ?? nearest);
  return { root, workspace: workspaceIn(root) ?? root };
}

const realFolderOf = (named: string | undefined) =>
  named !== undefined && statOf(named) ? realPlaceOf(path.resolve(named)) : undefined;

/** One of `marks` makes a folder a workspace. The hook's own folder counts where the event's is in no repository. */
export function whereaboutsOf(event: HookEvent | undefined, marks: readonly string[]): Whereabouts {
  const start = realFolderOf(event?.folder) ?? realPlaceOf(process.cwd());
  const workspace = realFolderOf(event?.workspace);
  if (workspace !== undefined) return { start, workspace, root: around(workspace, marks)?.root ?? workspace };
  const found = around(start, marks) ?? around(realPlaceOf(process.cwd()), marks);
  return { start, root: start, workspace: start, ...found };
}
