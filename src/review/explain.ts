import type { Capability } from '../core/access/capabilities.js';
import { type Clause, originOf, plain, type PlainDecision } from '../core/access/clauses.js';
import { decideAction } from '../core/access/decide-action.js';
import type { Agent } from '../core/access/model.js';
import { unique, uniqueBy } from '../core/common/collections.js';
import { UserError } from '../core/common/errors.js';
import type { Position } from '../core/common/origin.js';
import { redact } from '../core/common/secrets.js';
import { didYouMean } from '../core/common/suggest.js';
import { capitalized, code, codes } from '../core/common/text.js';
import { DECISION_WORDS } from '../core/compare/wording.js';
import { contains } from '../core/patterns/language.js';
import type { KiroWorkspace } from '../kiro/files/workspace.js';

export interface Reason {
  text: string;
  location: Position | null;
}

export interface Explanation {
  agent: string;
  engine: string;
  capability: Capability;
  resource: string;
  decision: PlainDecision;
  /** The decision in words, which tell the kinds of `deny` and of `ask` apart. */
  outcome: string;
  reasons: Reason[];
}

function reasonOf(item: Clause, prefix: string): Reason {
  const origin = originOf(item);
  const text =
    typeof item.source === 'string'
      ? item.source
      : `${capitalized(DECISION_WORDS[item.decision])}, by ${item.source.label}.`;
  return { text: prefix + text, location: origin?.position ?? null };
}

function explainAction(workspace: KiroWorkspace, agent: Agent, capability: Capability, resource: string): Explanation {
  const {
    clauses,
    parts,
    doubts,
    decisive: { decidedBy, resource: decisive },
  } = decideAction(workspace, agent, capability, resource);
  const passed = clauses.slice(0, Math.max(0, clauses.indexOf(decidedBy)));
  const exceptions = passed.flatMap((item) =>
    item.decision !== 'absent' && contains(item.match, decisive)
      ? item.exceptions.filter(({ language }) => contains(language, decisive))
      : [],
  );
  const reasons = [
    ...parts.map((part) => reasonOf(part.decidedBy, parts.length > 1 ? `${code(part.resource)}: ` : '')),
    ...exceptions.map(({ origin }) => ({ text: `Exempt, by ${origin.label}.`, location: origin.position })),
    ...doubts.map((reason) => ({ text: `This may be wrong: ${reason}.`, location: null })),
  ];
  return {
    agent: agent.id,
    engine: agent.engine,
    capability,
    resource: redact(resource),
    decision: plain(decidedBy.decision),
    outcome: DECISION_WORDS[decidedBy.decision],
    reasons: uniqueBy(reasons, ({ text }) => text),
  };
}

/** One explanation for each engine. An id that an engine does not load resolves to its default agent. */
export function explain(workspace: KiroWorkspace, id: string, capability: Capability, resource: string): Explanation[] {
  const ids = workspace.agentFiles.filter(({ file }) => file.document ?? file.unreadable).map((file) => file.id);
  const own = workspace.agentFiles.find((file) => file.id === id)?.file;
  if (own?.unreadable !== undefined) throw new UserError(`${code(own.source.path)} cannot be read: ${own.unreadable}.`);
  if (!ids.includes(id) && !workspace.rosters.some(({ fallback }) => fallback.id === id)) {
    const known =
      ids.length > 0 ? ` The agents here are ${codes(unique(ids), 10)}.` : ' There is no agent in `.kiro/agents`.';
    throw new UserError(`There is no agent ${code(id)}.${didYouMean(id, ids) || known}`);
  }
  return workspace.rosters.map(({ agents, fallback, refused }) => {
    const agent = agents.get(id);
    const explanation = explainAction(workspace, agent ?? fallback, capability, resource);
    if (agent ?? id === fallback.id) return explanation;
    const why = refused.get(own?.name ?? '');
    const text = `This engine does not load the agent${why ? `, since ${why.label}` : ''}. Kiro's default agent stands in.`;
    return { ...explanation, agent: id, reasons: [{ text, location: why?.position ?? null }, ...explanation.reasons] };
  });
}
