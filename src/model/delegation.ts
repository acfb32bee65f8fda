import { cached, memoize, memoizeWeakly } from '../common/collections.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING } from '../patterns/language.js';
import { type Access, type Agent, nameOfAgent, type Roster } from './agent.js';
import type { Capability } from './capabilities.js';
import { type Clauses, mostOf, NO_ACCESS, possible, RANK, rulesOf, unordered, unprompted } from './clauses.js';
import type { Workspace } from './model.js';
import { type Risk, risksOf } from './risks.js';
import { severityRank } from './severity.js';

const startableIn = memoizeWeakly<Roster, Map<Language, Agent[]>>(() => new Map());

/** The agents with an id in a language. A built-in delegate is set up like the default agent. */
export function agentsNamedBy(roster: Roster, ids: Language): Agent[] {
  if (ids === NOTHING) return [];
  return cached(startableIn(roster), ids, () => [
    ...[...roster.agents.values()].filter((agent) => agent.name !== '' && contains(ids, nameOfAgent(agent))),
    ...(roster.engine.builtInDelegates.some((id) => !roster.agents.has(id) && contains(ids, id))
      ? [roster.fallback]
      : []),
  ]);
}

const startersIn = memoizeWeakly<Roster, Map<number, boolean>>(() => new Map());

/** Whether an agent, as its file has it, may start another. Most agents say the same of that, so it is lowered once. */
export const mayDelegate = (roster: Roster, agent: Agent): boolean =>
  cached(startersIn(roster), agent.statedAbout('subagent'), () => possible(agent.access('subagent')) !== NOTHING);

/** Every agent that this one can start, directly or through others, with or without asking. */
export function delegatesOf(roster: Roster, agent: Agent): readonly Agent[] {
  const direct = possible(agent.access('subagent'));
  if (!roster.engine.delegatesInherit || direct === NOTHING || direct === EVERYTHING)
    return agentsNamedBy(roster, direct);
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

/** Where agents share their rules, the default one can do all that another can, unless that other allows more itself. */
export const strongestAmong = ({ engine, fallback }: Roster, agents: readonly Agent[]): readonly Agent[] =>
  engine.sharesRules && agents.includes(fallback)
    ? agents.filter((agent) => agent === fallback || agent.mayAllow().length > 0)
    : agents;

/** A delegate runs under its parent session's rules. Its own tools, denies and asks restrict it further. Its allows are ignored. */
function inherited(session: Clauses, delegate: Clauses): Clauses {
  const atRank = (clauses: Clauses, rank: number) =>
    unordered(clauses).filter(({ decision }) => RANK[decision] === rank);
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
): Clauses {
  if (delegates.length === 0) return NO_ACCESS;
  if (!roster.engine.delegatesInherit)
    return capability === 'subagent' ? NO_ACCESS : mostOf(delegates.map(({ access }) => access(capability)));
  const session = rulesOf(parent(capability));
  if (possible(roster.fallback.access(capability)) === NOTHING) return NO_ACCESS;
  if (delegates.includes(roster.fallback)) return session;
  return mostOf(delegates.map(({ access }) => inherited(session, access(capability))));
}

const RISKY = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'aws'] as const;

const worstFirst = (a: Risk, b: Risk) => severityRank(b.severity) - severityRank(a.severity);

interface Probe {
  risk: Risk;
  resources: string[];
}

/** The risky actions that neither version of an agent does unprompted, the worst first. */
function probesBeyond(workspace: Workspace, before: Agent, after: Agent): Probe[] {
  return RISKY.flatMap((capability) => risksOf(workspace.store, capability, workspace))
    .sort(worstFirst)
    .map((risk) => {
      const own = anyOf([before, after].map(({ access }) => unprompted(access(risk.capability))));
      return {
        risk,
        resources: (risk.proof.length > 0 ? risk.proof : risk.examples).filter((resource) => !contains(own, resource)),
      };
    });
}

function worstRiskOf(probes: Probe[], access: Access): Risk | undefined {
  const reach = memoize((capability: Capability) => unprompted(access(capability)));
  return probes.find(({ risk, resources }) => resources.some((resource) => contains(reach(risk.capability), resource)))
    ?.risk;
}

export interface Escalation {
  id: string;
  risk: Risk;
}

/** A workflow's step may name any agent, which then runs under its own rules. This is the one that adds the most. */
export function workflowEscalation(
  workspace: Workspace,
  roster: Roster,
  before: Agent,
  after: Agent,
): Escalation | undefined {
  const probes = probesBeyond(workspace, before, after);
  return [...roster.agents.values()]
    .flatMap(({ id, access }) => {
      const risk = worstRiskOf(probes, access);
      return risk ? [{ id, risk }] : [];
    })
    .sort((a, b) => worstFirst(a.risk, b.risk))[0];
}

/** The agents that `after` starts without asking, and that can do something risky unprompted which neither `before` nor `after` can. */
export function escalations(workspace: Workspace, roster: Roster, before: Agent, after: Agent): Escalation[] {
  const starts = unprompted(after.access('subagent'));
  const probes = probesBeyond(workspace, before, after);
  const { delegatesInherit, sharesRules = false } = roster.engine;
  return strongestAmong(roster, agentsNamedBy(roster, starts))
    .filter((delegate) => delegate !== roster.fallback || delegatesInherit || sharesRules)
    .flatMap((delegate) => {
      const risk = worstRiskOf(probes, (capability) => throughDelegates(roster, after.access, [delegate], capability));
      const id =
        delegate === roster.fallback
          ? roster.engine.builtInDelegates.find((name) => contains(starts, name))
          : nameOfAgent(delegate);
      return risk && id !== undefined ? [{ id, risk }] : [];
    })
    .sort((a, b) => worstFirst(a.risk, b.risk));
}
