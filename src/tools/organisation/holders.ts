// Each set of rules under which an agent may act with no prompt: its own, its delegates', and occasional grants.
import { memoize } from '../../common/collections.js';
import type { Fact } from '../../common/facts.js';
import type { Access, Agent, Roster } from '../../model/agent.js';
import { NO_ACCESS, unprompted } from '../../model/clauses.js';
import { agentsNamedBy, strongestAmong, throughDelegates } from '../../model/delegation.js';
import { effectiveAccess } from '../../model/effective-access.js';
import type { RuleSet, Workspace } from '../../model/model.js';
import { NOTHING } from '../../patterns/language.js';

export interface Holder {
  agent: Agent;
  access: Access;
  through: { kind: 'itself' } | { kind: 'delegate'; id: string } | { kind: 'grant'; holds: Fact };
}

const asDelegate = (agent: Agent, access: Access): Holder => ({
  agent,
  access,
  through: { kind: 'delegate', id: agent.id },
});

/** Those that it starts with no prompt, and where delegates can start others, those too. */
function delegatesOf(workspace: Workspace, roster: Roster, agent: Agent, own: Access): Holder[] {
  const holders = new Map<Agent, Holder>();
  const starts = new Set([unprompted(own('subagent'))]);
  for (const ids of starts) {
    for (const delegate of strongestAmong(roster, agentsNamedBy(roster, ids))) {
      if (delegate === agent || holders.has(delegate)) continue;
      const effective =
        delegate === roster.fallback ? delegate : { ...delegate, access: effectiveAccess(workspace, delegate) };
      const access: Access = memoize((capability) => throughDelegates(roster, own, [effective], capability));
      holders.set(delegate, asDelegate(delegate, access));
      if (roster.engine.delegatesInherit) starts.add(unprompted(access('subagent')));
    }
  }
  return [...holders.values()];
}

/** A workflow's step may name any agent, which then runs under its own rules. */
const workflowStepsOf = (workspace: Workspace, { agents }: Roster, agent: Agent, own: Access): Holder[] =>
  unprompted(own('workflow')) === NOTHING
    ? []
    : [...agents.values()]
        .filter((other) => other !== agent)
        .map((other) => asDelegate(other, effectiveAccess(workspace, other)));

function grantHolder(workspace: Workspace, agent: Agent, { holds, capabilities, access }: RuleSet): Holder {
  const granted: Access = (capability) => (capabilities.includes(capability) ? access(capability) : NO_ACCESS);
  return {
    agent,
    access: effectiveAccess(workspace, { ...agent, access: granted }),
    through: { kind: 'grant', holds },
  };
}

/** Its own comes first. Rules that belong to no agent count for the default one. */
export function holdersOf(workspace: Workspace, roster: Roster, agent: Agent): Holder[] {
  const access = effectiveAccess(workspace, agent);
  const ruleSets = agent.id === roster.fallback.id ? workspace.ruleSets : [];
  return [
    { agent, access, through: { kind: 'itself' } },
    ...ruleSets.map((ruleSet) => grantHolder(workspace, agent, ruleSet)),
    ...delegatesOf(workspace, roster, agent, access),
    ...workflowStepsOf(workspace, roster, agent, access),
  ];
}
