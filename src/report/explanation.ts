import { uniqueBy } from '../common/collections.js';
import type { Flaw } from '../common/facts.js';
import type { Position } from '../common/origin.js';
import { plain } from '../model/clauses.js';
import type { Explanation } from '../review/explain.js';
import { capitalized, code } from '../wording/quote.js';
import { agentText, DECISION_WORDS, labelOfSource } from '../wording/terms.js';
import { table, tableRow } from './markdown-parts.js';
import { type Paint, placeText } from './text.js';
import { say } from './wording/say.js';

interface Reason {
  text: string;
  location: Position | null;
}

function standInReason(why: Flaw | undefined, vendor: string): Reason {
  const since = why ? `, since ${say(why.reason)}` : '';
  return {
    text: `This engine does not load the agent${since}. ${agentText(undefined, vendor)} stands in.`,
    location: why?.origin.position ?? null,
  };
}

function reasonsOf({ vendor, parts, exemptions, grants, doubts, standIn }: Explanation): Reason[] {
  const ofParts = parts.map(({ resource, decision, source }): Reason => {
    const prefix = parts.length > 1 ? `${code(resource)}: ` : '';
    if (source.kind === 'built-in') return { text: prefix + say(source.reason, vendor.title), location: null };
    // A vendor's own agent has no file to point to.
    if (source.position.path === '') return { text: prefix + say({ kind: 'no-tool' }), location: null };
    return {
      text: `${prefix}${capitalized(DECISION_WORDS[decision])}, by ${labelOfSource(source)}.`,
      location: source.position,
    };
  });
  const reasons = [
    ...(standIn ? [standInReason(standIn.why, vendor.title)] : []),
    ...ofParts,
    ...exemptions.map((source) => ({ text: `Exempt, by ${labelOfSource(source)}.`, location: source.position })),
    ...grants.map(({ holds, source }) => ({
      text: `${capitalized(say(holds))}, it is allowed by ${labelOfSource(source)}.`,
      location: source.position,
    })),
    ...doubts.map((doubt) => ({ text: `This may be wrong: ${say(doubt)}.`, location: null })),
  ];
  return uniqueBy(reasons, ({ text }) => text);
}

export function explanationJson(explanation: Explanation) {
  const { agent, engine, capability, resource, decision } = explanation;
  return {
    agent,
    engine,
    capability,
    resource,
    decision: plain(decision),
    outcome: DECISION_WORDS[decision],
    reasons: reasonsOf(explanation),
  };
}

const DECISION_STYLES = { deny: 'red', ask: 'yellow', evaluate: 'yellow', allow: 'green' } as const;

export function explanationText(explanations: Explanation[], paint: Paint): string {
  return explanations
    .map(explanationJson)
    .flatMap(({ engine, decision, reasons }) => [
      `${engine}: ${paint('bold', paint(DECISION_STYLES[decision], decision))}`,
      ...reasons.map(({ text, location }) => `    ${text}${location ? `  ${paint('cyan', placeText(location))}` : ''}`),
    ])
    .join('\n');
}

export function explanationMarkdown(explanations: Explanation[]): string {
  const reasonText = ({ text, location }: Reason) =>
    text + (location ? ` ${code(`${location.path}:${location.line}`)}` : '');
  const rows = explanations
    .map(explanationJson)
    .map(({ engine, decision, reasons }) =>
      tableRow([engine, `**${decision}**`, reasons.map(reasonText).join('<br>')]),
    );
  return table(['Engine', 'Decision', 'Why'], rows);
}
