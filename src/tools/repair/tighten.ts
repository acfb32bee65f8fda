import { groupBy, memoizeWeakly, unique } from '../../common/collections.js';
import { lineAndColumn, type Written } from '../../common/origin.js';
import type { Change } from '../../compare/change.js';
import { ALL_CAPABILITIES } from '../../model/capabilities.js';
import { unprompted } from '../../model/clauses.js';
import { rosterOf, type Workspace } from '../../model/model.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { contains } from '../../patterns/language.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { byCapability, entriesOf, GrantPlanner, type LeastGrants, type ParsedAction } from './least-grants.js';
import { proveNoWider } from './prove.js';
import { type Friction, frictionsOf } from './too-tight.js';
import { type AgentUsage, timesDone, type UsedAction } from './usage.js';
import type { AddedGrants, FileEdits, Grants, VendorEdits } from './vendor-edits.js';

export interface Tightening {
  id: string;
  path: string;
  usage: AgentUsage;
  files: FileEdits;
  grants: LeastGrants[];
  frictions: Friction[];
  /** What it did unasked and no longer may, since no rule can say it safely or it was rare. */
  lost: UsedAction[];
  objection: Change | undefined;
}

const parsedActionsOf = memoizeWeakly(({ actions }: AgentUsage) =>
  actions.map((action): ParsedAction =>
    Object.assign(action, { parsed: resourceKind(action.capability).parse(action.resource) }),
  ),
);

function plan(workspace: Workspace, id: string, file: Grants, usage: AgentUsage, leastCalls: number): Tightening {
  const frequent = parsedActionsOf(usage).filter((action) => timesDone(action) >= leastCalls);
  const grants = file.lists.flatMap((list) => {
    const actions = byCapability(list.agent, frequent);
    const granting = ALL_CAPABILITIES.filter((capability) => entriesOf(list, capability).length > 0);
    const uses = groupBy(
      granting.flatMap((capability) => unique(entriesOf(list, capability).map(({ source }) => lineAndColumn(source)))),
      (place) => place,
    );
    const isShared = (source: Written) => (uses.get(lineAndColumn(source))?.length ?? 0) > 1;
    return granting.map((capability) =>
      new GrantPlanner(workspace, list, capability, isShared).leastFor(actions.get(capability) ?? []),
    );
  });

  const kept = new Set(
    grants.flatMap(({ needed }) =>
      needed.flatMap(({ grant }) => (typeof grant === 'string' ? [] : lineAndColumn(grant))),
    ),
  );
  for (const each of grants) each.dropped = each.dropped.filter(({ source }) => !kept.has(lineAndColumn(source)));
  const dropped = grants.flatMap((each) => each.dropped.map(({ source }) => source));
  const added = grants.flatMap(({ list, capability, needed, denies }): AddedGrants[] => [
    {
      list,
      capability,
      effect: 'allow',
      patterns: needed.flatMap(({ grant }) => (typeof grant === 'string' ? grant : [])).sort(),
    },
    { list, capability, effect: 'deny', patterns: denies },
  ]);
  const [newest] = file.lists;
  return {
    id,
    path: file.path,
    usage,
    grants,
    lost: [],
    objection: undefined,
    files: new Map(dropped.length > 0 ? [[file.path, file.rewrite(dropped, added)]] : []),
    frictions: newest ? frictionsOf(workspace, newest, byCapability(newest.agent, parsedActionsOf(usage))) : [],
  };
}

/**
 * What the agent did unprompted and no longer may. The rewritten file itself is asked, so that no loss goes unreported.
 */
function lostBy({ id, usage }: Tightening, before: Workspace, after: Workspace): UsedAction[] {
  const done = parsedActionsOf(usage).filter((action) => timesDone(action) > 0);
  return unique(
    before.rosters.flatMap(({ agents, engine }) => {
      const [old, current] = [agents.get(id), rosterOf(after, engine)?.agents.get(id)];
      if (!old || !current) return [];
      return [...byCapability(old, done)].flatMap(([capability, actions]) => {
        const [was, is] = [unprompted(old.access(capability)), unprompted(current.access(capability))];
        return actions.filter(({ parsed }) => !contains(is, parsed) && contains(was, parsed));
      });
    }),
  );
}

/** Replaces each agent's grants by the narrowest readable ones that allow what it did at least `leastCalls` times. */
export async function tighten(
  edits: VendorEdits,
  analysis: Analysis,
  base: Revision,
  workspace: Workspace,
  usages: ReadonlyMap<string, AgentUsage>,
  leastCalls = 1,
): Promise<{ revision: Revision; tightenings: Tightening[] }> {
  const plans = [...usages].flatMap(([id, usage]) =>
    edits.grantsInFiles(workspace, id).map((file) => plan(workspace, id, file, usage, leastCalls)),
  );
  const { revision, objections } = await proveNoWider(analysis, base, plans);
  const after = revision.workspaces.find(({ root }) => root === workspace.root) ?? workspace;
  return {
    revision,
    tightenings: plans.map((item) => ({
      ...item,
      objection: objections.get(item),
      lost: lostBy(item, workspace, after),
    })),
  };
}
