import { cached, groupBy, memoize, unique } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { type Access, type Agent, nameOfAgent, type Roster } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability } from '../model/capabilities.js';
import { atLeast, RANK, unprompted } from '../model/clauses.js';
import {
  agentsNamedBy,
  delegatesOf,
  escalations,
  mayDelegate,
  throughDelegates,
  workflowEscalation,
} from '../model/delegation.js';
import { rosterOf, type Workspace } from '../model/model.js';
import type { Risk } from '../model/risks.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING } from '../patterns/language.js';
import { type Change, type Draft, locate } from './change.js';
import type { Context } from './context.js';
import { compareLadder, type Subject, undecided } from './ladder.js';

/** Rates starting an agent by the worst thing that it can do unprompted and its parent cannot. */
export const delegateRisks = (workspace: Workspace, roster: Roster, before: Agent, after: Agent): Risk[] =>
  escalations(workspace, roster, before, after).map(({ id, risk }) => ({
    ...risk,
    delegate: id,
    examples: [id],
    capability: 'subagent',
    proof: [],
    searched: () => NOTHING,
    recognises: (resource) => resource === id,
  }));

/** Rates running a workflow by the worst thing that one of its steps could then do unprompted. */
export function workflowRisks(workspace: Workspace, roster: Roster, before: Agent, after: Agent): Risk[] {
  const workflows = unprompted(after.access('workflow'));
  const worst = workflows === NOTHING ? undefined : workflowEscalation(workspace, roster, before, after);
  if (!worst) return [];
  const { id, risk } = worst;
  return [
    {
      ...risk,
      delegate: id,
      examples: [],
      capability: 'workflow',
      proof: [],
      searched: () => NOTHING,
      recognises: () => true,
    },
  ];
}

const viaDelegate = (draft: Draft, throughDelegate = {}): Draft =>
  draft.what.kind === 'climb' ? { ...draft, what: { ...draft.what, throughDelegate } } : draft;

const starts = (agent: Agent, rank: number, delegate: Agent) =>
  contains(atLeast(agent.access('subagent'), rank), nameOfAgent(delegate));

/** The ids that climb or fall only because their agent was renamed. */
export const renamedIds = ({ newIds, store }: Context, before: Agent, after: Agent, rank: number): Language =>
  anyOf(
    [...(newIds ?? [])].flatMap(([current, old]) =>
      old && starts(before, rank, old) && starts(after, rank, current)
        ? [current, old].map((agent) => store.exactly(nameOfAgent(agent)))
        : [],
    ),
  );

/** The built-in delegates whose place a file took on the base, and takes no longer. Each has that file for its origin. */
export function uncoveredDelegates(before: Roster, after: Roster): Agent[] {
  return after.engine.builtInDelegates.flatMap((id) => {
    const old = before.agents.get(id);
    // The default agent's own id has a row whoever starts it.
    return !old || after.agents.has(id) || id === after.fallback.id
      ? []
      : [{ ...after.fallback, id, origin: old.origin }];
  });
}

/**
 * An unchanged pattern such as `review-*` can match a new or renamed agent, or an id can pass from a file to a built-in
 * delegate. Either lets the parent do more.
 */
export function compareNewDelegates(
  context: Context,
  subject: Pick<Subject, 'key' | 'anchor'>,
  before: Agent,
  after: Agent,
): Draft[] {
  const [oldRoster, roster] = [rosterOf(context.base, after.engine), rosterOf(context.head, after.engine)];
  if (!oldRoster || !roster || !context.newIds?.size) return [];
  const gainsBy = (delegate: Agent, old: Agent | undefined): Draft[] => {
    const rank = [RANK.allow, RANK.forcedAsk].find(
      (rung) => starts(before, rung, delegate) && starts(after, rung, delegate),
    );
    if (rank === undefined || delegate === after || (old && starts(before, rank, old))) return [];
    const earlier = agentsNamedBy(oldRoster, atLeast(before.access('subagent'), rank));
    // A new agent's own rows already compare it with the default agent, which the parent could start before.
    if (!old && earlier.includes(oldRoster.fallback)) return [];
    const via = (through: readonly Agent[]): Access =>
      memoize((capability: Capability) => throughDelegates(roster, after.access, through, capability));
    const side = delegate.path === '' ? 'base' : 'head';
    const drafts = compareLadder(context, {
      key: `${subject.key} starts ${delegate.id}`,
      anchor: [delegate.origin, side],
      before: via(earlier),
      after: via([delegate]),
      capabilities: ALL_CAPABILITIES.filter((name) => name !== 'subagent'),
      gainsOnly: true,
      covers: (capability) => [after.access(capability)],
    });
    const location = locate(delegate.origin, side);
    const placed = (draft: Draft): Draft =>
      draft.what.kind === 'climb'
        ? { ...draft, what: { ...draft.what, culprit: undefined }, location, cause: `delegate ${delegate.id}` }
        : draft;
    return drafts.map((draft) => viaDelegate(placed(draft), { id: delegate.id }));
  };
  return [...context.newIds].flatMap(([delegate, old]) =>
    withinLimits(
      () => gainsBy(delegate, old),
      (limit) => [undecided(context, subject, 'subagent', { kind: 'pattern-past-limit', limit })],
    ),
  );
}

/** If delegates inherit their parent's rules, a rule matters even when the parent lacks the tool: a delegate may have it. */
export function compareThroughDelegates(
  context: Context,
  subject: Pick<Subject, 'key' | 'anchor'>,
  before: Agent,
  after: Agent,
): Draft[] {
  const [oldRoster, roster] = [rosterOf(context.base, after.engine), rosterOf(context.head, after.engine)];
  if (!oldRoster || !roster || !after.engine.delegatesInherit) return [];
  const delegates = withinLimits(
    () => (mayDelegate(roster, after) ? delegatesOf(roster, after) : []),
    () => [roster.fallback],
  );
  const isAsBefore = (delegate: Agent) => delegate === (oldRoster.agents.get(delegate.id) ?? oldRoster.fallback);
  if (delegates.length === 0 || (before === after && delegates.every(isAsBefore))) return [];
  const via = (parent: Agent, through: readonly Agent[]): Access =>
    memoize((capability: Capability) => throughDelegates(roster, parent.access, through, capability));
  const lacksTool = (capability: Capability) =>
    withinLimits(
      () => after.access(capability).some((item) => item.decision === 'absent' && item.language !== NOTHING),
      () => true,
    );
  const common = {
    ...subject,
    capabilities: ALL_CAPABILITIES.filter((name) => name !== 'subagent' && lacksTool(name)),
  };
  const own = (capability: Capability) => [before.access(capability), after.access(capability)];
  const ofOwnEdit =
    before === after
      ? []
      : compareLadder(context, {
          ...common,
          key: `${subject.key} via`,
          before: via(before, delegates),
          after: via(after, delegates),
          covers: own,
        });
  if (delegates.includes(roster.fallback)) return ofOwnEdit.map((draft) => viaDelegate(draft));

  // A delegate's new tool has a row of its own, unless this agent's allows make it run unprompted.
  const earlier = delegates.flatMap(
    (delegate) => oldRoster.agents.get(delegate.id) ?? context.newIds?.get(delegate) ?? [],
  );
  const edited = delegates.filter((delegate) => !earlier.includes(delegate));
  const ofTheirEdits =
    edited.length === 0
      ? []
      : compareLadder(context, {
          ...common,
          key: `${subject.key} delegates`,
          before: via(after, earlier),
          after: via(after, delegates),
          gainsOnly: true,
          covers: (capability) => [...own(capability), ...edited.map(({ access }) => access(capability))],
          reported: (_, rank) => (rank <= RANK.ask ? EVERYTHING : NOTHING),
        });
  return [...ofOwnEdit, ...ofTheirEdits].map((draft) => viaDelegate(draft));
}

/** Names, in each widening of an agent, the agents that can start it. */
export function withReachedBy({ head }: Context, changes: Change[]): Change[] {
  if (!changes.some(({ agent, direction }) => agent !== null && direction === 'wider')) return changes;
  const parents = new Map<string, string[][]>();
  // Under shared rules nearly every agent can start every other, which is not worth telling.
  for (const roster of head.rosters.filter(({ engine }) => !engine.sharesRules)) {
    const startsAny = (agent: Agent) =>
      withinLimits(
        () => mayDelegate(roster, agent),
        () => false,
      );
    const alike = groupBy([...roster.agents.values()].filter(startsAny), (agent) => delegatesOf(roster, agent));
    for (const [delegates, agents] of alike) {
      const ids = agents.map(({ id }) => id);
      for (const { id } of delegates) cached(parents, `${roster.engine.name} ${id}`, () => []).push(ids);
    }
  }
  return changes.map((change) => {
    if (change.agent === null || change.direction !== 'wider') return change;
    const ids = change.engines.flatMap((engine) => parents.get(`${engine} ${change.agent ?? ''}`)?.flat() ?? []);
    return { ...change, reachedBy: unique(ids).filter((id) => id !== change.agent) };
  });
}
