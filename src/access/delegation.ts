import { cached, memoizeWeakly } from '../common/collections.js';
import { allOf, contains, EVERYTHING, type Language, NOTHING } from '../patterns/language.js';
import type { Capability } from './capabilities.js';
import type { Access, Agent, Roster } from './model.js';
import { mostOf, NO_ACCESS, type Policy, possible, RANK, rulesOf, unordered } from './policy.js';

const startableIn = memoizeWeakly<Roster, Map<Language, Agent[]>>(() => new Map());

/** The agents with an id in a language. A built-in delegate is set up like the default agent. */
export function agentsNamedBy(roster: Roster, ids: Language): Agent[] {
  if (ids === NOTHING) return [];
  return cached(startableIn(roster), ids, () => [
    ...[...roster.agents.values()].filter(({ id }) => contains(ids, id)),
    ...(roster.builtInDelegates.some((id) => !roster.agents.has(id) && contains(ids, id)) ? [roster.fallback] : []),
  ]);
}

/** Every agent that this one can start, directly or through others, with or without asking. */
export function delegatesOf(roster: Roster, agent: Agent): readonly Agent[] {
  const direct = possible(agent.access('subagent'));
  if (!roster.delegatesInherit || direct === NOTHING || direct === EVERYTHING) return agentsNamedBy(roster, direct);
  const session = possible(rulesOf(agent.access('subagent')));
  const [hops, reached] = [new Set([direct]), new Set<Agent>()];
  for (const ids of hops) {
    for (const delegate of agentsNamedBy(roster, ids)) {
      if (!reached.has(delegate)) hops.add(allOf([session, possible(delegate.access('subagent'))]));
      reached.add(delegate);
    }
  }
  return [...reached];
}

/** The session's rules decide. The delegate brings its tools, its denies and its asks, but none of its allows. */
function inherited(session: Policy, delegate: Policy): Policy {
  const atRank = (policy: Policy, rank: number) => unordered(policy).filter(({ decision }) => RANK[decision] === rank);
  return [
    ...atRank(delegate, RANK.deny),
    ...atRank(session, RANK.deny),
    ...atRank(delegate, RANK.forcedAsk),
    ...session,
  ];
}

/** What some delegates can do when an agent with this access starts them. */
export function throughDelegates(
  roster: Roster,
  parent: Access,
  delegates: readonly Agent[],
  capability: Capability,
): Policy {
  if (delegates.length === 0) return NO_ACCESS;
  if (!roster.delegatesInherit)
    return capability === 'subagent' ? NO_ACCESS : mostOf(delegates.map(({ access }) => access(capability)));
  const session = rulesOf(parent(capability));
  if (possible(roster.fallback.access(capability)) === NOTHING) return NO_ACCESS;
  if (delegates.includes(roster.fallback)) return session;
  return mostOf(delegates.map(({ access }) => inherited(session, access(capability))));
}
