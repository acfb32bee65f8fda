import { NO_ACCESS } from '../access/clauses.js';
import { rosterOf, type Workspace } from '../access/model.js';
import { pairLone, pairUp } from '../common/collections.js';
import { compareAgents } from './agents.js';
import { about, byImportance, type Change } from './change.js';
import { type Comparison, type Context, unexcused } from './context.js';
import { withReachedBy } from './delegation.js';
import { compareDoubts } from './doubts.js';
import { compareHooks } from './hooks.js';
import { mergeAlike, mergeByCause } from './merge.js';
import { compareHiddenPaths, compareRuleSets } from './rule-sets.js';
import { compareScripts } from './scripts.js';
import { compareSharedServers } from './servers.js';
import { compareSwitches } from './switches.js';

/** A folder with no configuration of its own. What ignore files hide is compared from the folder above it. */
const emptyLike = (workspace: Workspace): Workspace => ({
  ...workspace,
  files: [],
  rosters: workspace.rosters.map((roster) => ({ ...roster, agents: new Map(), refused: new Map() })),
  defaultAgent: undefined,
  ruleSets: [],
  switches: [],
  hooks: [],
  servers: [],
  serverTools: () => NO_ACCESS,
  doubts: [],
});

function compareWorkspace(context: Context): Change[] {
  const { base, head } = context;
  const drafts = [
    ...head.rosters.flatMap((roster) => compareAgents(context, rosterOf(base, roster.engine) ?? roster, roster)),
    ...compareRuleSets(context),
    ...compareHiddenPaths(context),
    ...compareSwitches(context),
    ...compareSharedServers(context),
    ...about({ kind: 'workspace' }, compareHooks(context, '', base.hooks, head.hooks)),
    ...compareScripts(context),
  ];
  const engines = head.rosters.map(({ engine }) => engine.name);
  const changes = mergeByCause(head.root, unexcused(context, [...drafts, ...compareDoubts(context, drafts)]));
  return withReachedBy(
    context,
    changes.map((change) => (change.engines.length > 0 ? change : { ...change, engines })),
  );
}

/** Every change in access between two commits, the worst first. */
export function compareWorkspaces(before: Workspace[], after: Workspace[], comparison: Comparison): Change[] {
  const { pairs, added, removed } = pairLone(
    pairUp(
      before,
      after,
      ({ root }) => root,
      ({ files }) => files.map(({ name }) => name).join(),
    ),
  );
  const versions: [Workspace, Workspace][] = [
    ...pairs,
    ...added.map((head): [Workspace, Workspace] => [emptyLike(head), head]),
    ...removed.map((base): [Workspace, Workspace] => [base, emptyLike(base)]),
  ];
  return mergeAlike(versions.flatMap(([base, head]) => compareWorkspace({ ...comparison, base, head }))).sort(
    byImportance,
  );
}
