// The part of a comparison that concerns approved servers. Its code is loaded only where there is a server, a list
// or an edit to a runner's settings.
import type { Change } from '../../compare/change.js';
import { type Comparison, unexcused } from '../../compare/context.js';
import type { ServerJudge } from '../../compare/listing.js';
import { mergeByCause } from '../../compare/merge.js';
import { type Repository, serverNamesIn, type Workspace } from '../../model/model.js';
import { isRunnerFile } from '../../shell/runner-files.js';
import type { TeamPolicy } from '../../policy/team-policy.js';
import type { Yardstick } from '../../policy/weakenings.js';
import { approvedServersOf, type Sides, type Terms } from '../input.js';

const hasServers = (workspace: Workspace) =>
  serverNamesIn(workspace).length > 0 || workspace.runs.some(({ servers }) => servers.length > 0);

/** `ofRunners` are the edits to the settings of the runners that servers and hooks use. */
export async function judgeServers(
  terms: Terms,
  { base, head }: Sides<Repository>,
  comparison: Comparison,
): Promise<{ servers?: ServerJudge; ofRunners: Change[] }> {
  if (!head.workspaces.some(hasServers) && !base.tree.changedPaths(head.tree).some(isRunnerFile))
    return { ofRunners: [] };
  const { compareRunnerFiles, loadRunnerFiles } = await import('./runner-settings.js');
  await loadRunnerFiles(base, head);
  return {
    servers: (await import('./judge.js')).serverJudge(approvedServersOf(terms)),
    ofRunners: compareRunnerFiles(base, head).flatMap(({ workspace, draft }) =>
      mergeByCause(workspace, unexcused(comparison, [draft])),
    ),
  };
}

export async function compareServerLists(
  { options }: Terms,
  ...policies: TeamPolicy[]
): Promise<Yardstick['ofServers']> {
  if (policies.every(({ servers }) => !servers)) return undefined;
  const { serverWeakenings } = await import('../../policy/servers/weakenings.js');
  return (before, after) => serverWeakenings(before, after, options.fallbackServers);
}
