import { ALL_CAPABILITIES, type Capability } from '../access/capabilities.js';
import { possible, RANK } from '../access/clauses.js';
import { delegatesOf, escalations, throughDelegates } from '../access/delegation.js';
import { type Access, type Agent, type Roster, rosterOf, type Workspace } from '../access/model.js';
import type { Risk } from '../access/risks.js';
import { cached, groupBy, memoize, unique } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { EVERYTHING, NOTHING } from '../patterns/language.js';
import type { Change, Draft } from './change.js';
import type { Context } from './context.js';
import { compareLadder, type Subject } from './ladder.js';

/** Starting an agent is as severe as the worst that it then does unprompted and that its parent could not. */
export const delegateRisks = (workspace: Workspace, roster: Roster, before: Agent, after: Agent): Risk[] =>
  escalations(workspace, roster, before, after).map(({ id, risk }) => ({
    ...risk,
    delegate: id,
    examples: [id],
    proof: [],
    searched: () => NOTHING,
    recognises: (resource) => resource === id,
  }));

const viaDelegates = (draft: Draft): Draft =>
  draft.what.kind === 'climb' ? { ...draft, what: { ...draft.what, throughDelegate: true } } : draft;

/** Where delegates inherit the session's rules, a rule for a tool that the agent lacks still serves them. */
export function compareThroughDelegates(
  context: Context,
  subject: Pick<Subject, 'key' | 'anchor'>,
  before: Agent,
  after: Agent,
): Draft[] {
  const [oldRoster, roster] = [rosterOf(context.base, after.engine), rosterOf(context.head, after.engine)];
  if (!oldRoster || !roster || !after.engine.delegatesInherit) return [];
  const delegates = withinLimits(
    () => delegatesOf(roster, after),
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
  if (delegates.includes(roster.fallback)) return ofOwnEdit.map(viaDelegates);

  // A delegate's new tool has a row of its own, unless this agent's allows make it run unprompted.
  const earlier = delegates.flatMap(({ id }) => oldRoster.agents.get(id) ?? []);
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
  return [...ofOwnEdit, ...ofTheirEdits].map(viaDelegates);
}

/** Names, in each widening of an agent, the agents that can start it. */
export function withReachedBy({ head }: Context, changes: Change[]): Change[] {
  if (!changes.some(({ agent, direction }) => agent !== null && direction === 'wider')) return changes;
  const parents = new Map<string, string[][]>();
  for (const roster of head.rosters) {
    const startsAny = (agent: Agent) =>
      withinLimits(
        () => possible(agent.access('subagent')) !== NOTHING,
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
