import { groupBy, memoizeWeakly, unique } from '../../common/collections.js';
import { lineAndColumn, type Written } from '../../common/origin.js';
import type { Change } from '../../compare/change.js';
import { ALL_CAPABILITIES } from '../../model/capabilities.js';
import { unprompted } from '../../model/clauses.js';
import { decideAction } from '../../model/decide-action.js';
import { rosterOf, type Workspace } from '../../model/model.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { contains } from '../../patterns/language.js';
import type { TestOutcome } from '../../policy/boundary-tests.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { type BrokenTest, brokenTests } from './carry-tests.js';
import { byCapability, entriesOf, GrantPlanner, type LeastGrants, type ParsedAction } from './least-grants.js';
import { type Ceilings, lowerCeilings } from './lower-ceilings.js';
import { aliasedParts } from './narrow-policy.js';
import { proveNoWider } from './prove.js';
import { type Friction, frictionsOf } from './too-tight.js';
import { AgentUsage, timesDone, type UsedAction } from './usage.js';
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

export interface TighteningProposal {
  revision: Revision;
  tightenings: Tightening[];
  broken: BrokenTest[];
  ceilings: Ceilings;
}

const parsedActionsOf = memoizeWeakly(({ actions }: AgentUsage) =>
  actions.map((action): ParsedAction =>
    Object.assign(action, { parsed: resourceKind(action.capability).parse(action.resource) }),
  ),
);

function plan(workspace: Workspace, id: string, file: Grants, usage: AgentUsage, wanted: ParsedAction[]): Tightening {
  const grants = file.lists.flatMap((list) => {
    const actions = byCapability(list.agent, wanted);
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

/** By agent, what must stay allowed because a test that cannot be rewritten expects it. */
function actionsKeptFor(broken: BrokenTest[], workspace: Workspace): Map<string, ParsedAction[]> {
  const failures = broken
    .filter(({ action, replacement }) => action.expected === 'allow' && replacement === undefined)
    .flatMap((item) => item.failures);
  const actionsOf = ({ agent, action: { capability, resource } }: TestOutcome) =>
    decideAction(workspace, agent, capability, resource).parts.map((part): ParsedAction => ({
      ...new AgentUsage().action(capability, resourceKind(capability).display(part.resource), undefined),
      parsed: part.resource,
    }));
  return new Map([...groupBy(failures, ({ agent }) => agent.id)].map(([id, own]) => [id, own.flatMap(actionsOf)]));
}

/**
 * Replaces each agent's grants by the narrowest readable ones that allow what it did at least `leastCalls` times, and
 * finds how the policy's tests and ceilings can follow.
 */
export async function tighten(
  edits: Pick<VendorEdits, 'grantsInFiles' | 'rulePatterns'>,
  analysis: Analysis,
  base: Revision,
  workspace: Workspace,
  usages: ReadonlyMap<string, AgentUsage>,
  leastCalls = 1,
): Promise<TighteningProposal> {
  const aliased = aliasedParts(analysis.policy);
  const workspaceIn = ({ workspaces }: Revision) => workspaces.find(({ root }) => root === workspace.root) ?? workspace;

  async function attempt(kept?: Map<string, ParsedAction[]>) {
    const plans = [...usages].flatMap(([id, usage]) => {
      const frequent = parsedActionsOf(usage).filter((action) => timesDone(action) >= leastCalls);
      const wanted = [...frequent, ...(kept?.get(id) ?? [])];
      return edits.grantsInFiles(workspace, id).map((file) => plan(workspace, id, file, usage, wanted));
    });
    const { revision, objections } = await proveNoWider(analysis, base, plans);
    const broken = brokenTests(analysis.policy.tests, base.workspaces, revision.workspaces).map((item) =>
      aliased.has(item.test) ? { ...item, replacement: undefined } : item,
    );
    return { plans, revision, objections, broken };
  }

  const first = await attempt();
  const kept = actionsKeptFor(first.broken, workspaceIn(first.revision));
  const { plans, revision, objections, broken } = kept.size > 0 ? await attempt(kept) : first;
  const tightenings = plans.map((item) => ({
    ...item,
    objection: objections.get(item),
    lost: lostBy(item, workspace, workspaceIn(revision)),
  }));
  const narrowed = new Set(tightenings.filter(({ objection }) => !objection).map(({ id }) => id));
  const roles = analysis.policy.roles.filter((role) => !aliased.has(role));
  return { revision, tightenings, broken, ceilings: lowerCeilings(edits, analysis.store, revision, roles, narrowed) };
}
