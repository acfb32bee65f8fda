import { type NonEmpty, unique } from '../common/collections.js';
import { Refusal } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import type { Source, Written } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { type Decision, originOf, RANK } from '../model/clauses.js';
import { refusal } from '../model/config-file.js';
import { decideAction, type Ruling } from '../model/decide-action.js';
import { agentsIn, occasionalRules, type VendorName, type Workspace } from '../model/model.js';
import { contains, EVERYTHING } from '../patterns/language.js';
import { redact } from '../secrets/masking.js';

/** How one engine decides one action of an agent. */
export interface Explanation {
  vendor: VendorName;
  agent: string;
  engine: string;
  capability: Capability;
  resource: string;
  decision: Decision;
  /** Each simple command of a line, or else the one resource. */
  parts: { resource: string; decision: Decision; source: Source }[];
  /** The exceptions by which the action got past an earlier clause. */
  exemptions: Written[];
  /** The lines that would allow it at times, such as a skill's. */
  grants: { holds: Fact; source: Written }[];
  /** Patterns of unknown meaning that could change the decision. */
  doubts: Fact[];
  /** Set if the engine does not load the agent, so that its default one stands in. */
  standIn?: { why: Flaw | undefined };
}

/** Of the rulings on one path's spellings, the strictest that rests on a pattern counts, and otherwise the first. */
function decisiveAmong(rulings: NonEmpty<Ruling>): Ruling {
  const rankOf = ({ decisive }: Ruling) => RANK[decisive.decidedBy.decision];
  const byPattern = rulings.filter(({ decisive }) => decisive.decidedBy.match !== EVERYTHING);
  return byPattern.sort((a, b) => rankOf(a) - rankOf(b))[0] ?? rulings[0];
}

function grantsOf(workspace: Workspace, agent: Agent, capability: Capability, resource: string): Explanation['grants'] {
  return occasionalRules(workspace, agent).flatMap(({ holds, access }) => {
    const { parts, decisive } = decideAction(workspace, { ...agent, access }, capability, resource);
    if (decisive.decidedBy.decision !== 'allow') return [];
    const own = decideAction(workspace, agent, capability, resource).parts;
    return parts
      .filter((part) => own.some((other) => other.resource === part.resource && other.decidedBy.decision !== 'allow'))
      .flatMap(({ decidedBy }) => originOf(decidedBy) ?? [])
      .map((source) => ({ holds, source }));
  });
}

function explainAction(
  workspace: Workspace,
  agent: Agent,
  capability: Capability,
  [resource, ...others]: NonEmpty<string>,
): Explanation {
  const rulingOn = (spelling: string) => decideAction(workspace, agent, capability, spelling);
  const { clauses, parts, doubts, decisive } = decisiveAmong([rulingOn(resource), ...others.map(rulingOn)]);
  const passed = clauses.slice(0, Math.max(0, clauses.indexOf(decisive.decidedBy)));
  const exceptions = passed.flatMap((item) =>
    item.decision !== 'absent' && contains(item.match, decisive.resource)
      ? item.exceptions.filter(({ language }) => contains(language, decisive.resource))
      : [],
  );
  return {
    vendor: workspace.vendor,
    agent: agent.id,
    engine: agent.engine.name,
    capability,
    resource: redact(resource),
    decision: decisive.decidedBy.decision,
    parts: parts.map(({ resource: part, decidedBy: { decision, source } }) => ({ resource: part, decision, source })),
    exemptions: exceptions.map(({ origin }) => origin),
    grants: grantsOf(workspace, agent, capability, resource),
    doubts,
  };
}

/** One explanation for each engine. An id that an engine does not load resolves to its default agent. */
export function explain(
  workspace: Workspace,
  id: string,
  capability: Capability,
  resource: string,
  otherSpellings: string[] = [],
): Explanation[] {
  const ids = workspace.agentFiles.filter(({ file }) => file.document ?? file.unreadable).map((file) => file.id);
  const own = workspace.agentFiles.find((file) => file.id === id)?.file;
  if (own?.unreadable) throw new Refusal({ kind: 'agent-unreadable', path: own.source.path, reason: own.unreadable });
  const builtIn = workspace.rosters.find(({ engine }) => engine.sharesRules)?.builtIn.get(id);
  if (!ids.includes(id) && !builtIn && !workspace.rosters.some(({ fallback }) => fallback.id === id))
    throw new Refusal({
      kind: 'no-such-agent',
      id,
      known: unique([...ids, ...agentsIn(workspace).map((agent) => agent.id)]),
    });
  // Under shared rules, no other agent stands in for one that does not load.
  const lacking = workspace.rosters.find(({ engine, agents }) => engine.sharesRules && !agents.has(id));
  const why = own && lacking && !builtIn ? (lacking.refused.get(own.name) ?? refusal(own.problems)) : undefined;
  if (own && why) throw new Refusal({ kind: 'agent-unreadable', path: own.source.path, reason: why.reason });
  return workspace.rosters.map(({ agents, fallback, refused }) => {
    const agent = agents.get(id) ?? builtIn;
    const explanation = explainAction(workspace, agent ?? fallback, capability, [resource, ...otherSpellings]);
    return (agent ?? id === fallback.id)
      ? explanation
      : { ...explanation, agent: id, standIn: { why: refused.get(own?.name ?? '') } };
  });
}
