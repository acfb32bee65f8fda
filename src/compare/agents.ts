import { CAPABILITIES, isCapability } from '../access/capabilities.js';
import type { Agent, Roster } from '../access/model.js';
import { isNonEmpty, unique, uniqueBy } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { capitalized, code, listed } from '../common/text.js';
import { byImportance, type Draft, locate, type Side } from './change.js';
import type { Context } from './context.js';
import { compareLadder } from './ladder.js';
import { pairAgents } from './pair-agents.js';

interface Versions {
  before: Agent;
  after: Agent;
  /** The id that the comparison is about. */
  id: string;
  anchor: [Origin, Side];
}

const noted = (draft: Draft, note: string): Draft => ({ ...draft, detail: `${draft.detail ?? ''} ${note}`.trim() });

/** Old against new, as loaded and under every other reading that either has. */
function compareVersions(context: Context, { before, after, id, anchor }: Versions): Draft[] {
  if (before === after) return [];
  const key = `${after.engine}\0${id}`;
  const drafts = compareLadder(context, { key, before: before.access, after: after.access, anchor });
  const causes = new Set(drafts.filter((draft) => draft.direction === 'wider').map((draft) => draft.cause));
  for (const note of unique([...before.readings, ...after.readings].map((reading) => reading.note))) {
    const under = (agent: Agent) => agent.readings.find((reading) => reading.note === note)?.access ?? agent.access;
    const found = compareLadder(context, {
      key: key + note,
      before: under(before),
      after: under(after),
      anchor,
      gainsOnly: true,
    });
    drafts.push(
      ...found
        .filter((draft) => !causes.has(draft.cause) || draft.severity !== 'low')
        .map((draft) => (causes.has(draft.cause) ? draft : noted(draft, note))),
    );
  }
  return drafts.map((draft) => ({ ...draft, agent: after.path === '' ? before.id : after.id, engine: after.engine }));
}

const notNarrower = (draft: Draft) => draft.direction !== 'narrower';

/** An id that now resolves to another agent has one cause, so all that it gains is one row. */
function asOneRow(drafts: Draft[], anchor: [Origin, Side], what: string, why: string): Draft[] {
  const gains = drafts.filter((draft) => draft.direction === 'wider').sort(byImportance);
  const doubts = drafts.filter((draft) => draft.direction === 'unknown');
  if (!isNonEmpty(gains)) return doubts;
  const location = locate(...anchor);
  const kinds = uniqueBy(gains, (gain) => gain.capability);
  const verbs = kinds.map(({ capability, summary }) =>
    isCapability(capability) ? CAPABILITIES[capability].verb : summary,
  );
  const examples = unique([...kinds, ...gains]).flatMap((gain) => gain.examples ?? []);
  return [
    {
      ...gains[0],
      summary: what,
      detail: `${capitalized(why)}. It gains more ways to ${listed(verbs, 4)}.`,
      examples: examples.map((example) => ({ ...example, location })),
      location,
      cause: 'replaced',
    },
    ...doubts,
  ];
}

function fallsBack(context: Context, before: Agent, roster: Roster, anchor: [Origin, Side], why: string): Draft[] {
  const drafts = compareVersions(context, { before, after: roster.fallback, id: before.id, anchor });
  return asOneRow(drafts, anchor, "falls back to Kiro's default agent, which has every tool", why);
}

function replaced(context: Context, before: Agent, after: Agent): Draft[] {
  const drafts = compareVersions(context, { before, after, id: before.id, anchor: [after.origin, 'head'] });
  if (before.id !== after.id) return drafts.map((draft) => noted(draft, `It replaces ${code(before.id)}.`));
  const isTakenOver = before.path !== after.path && context.head.paths.includes(before.path);
  return isTakenOver
    ? drafts.map((draft) => noted(draft, `${code(after.path)} takes the id from ${code(before.path)}.`))
    : drafts;
}

function added(context: Context, after: Agent, roster: Roster): Draft[] {
  return compareVersions(context, { before: roster.fallback, after, id: after.id, anchor: [after.origin, 'head'] })
    .filter(notNarrower)
    .map((draft) => noted(draft, "A new agent is held against Kiro's default one."));
}

function deleted({ head }: Context, { id, engine, origin }: Agent): Draft {
  const livesOn = head.rosters.some((roster) => roster.agents.has(id));
  const summary = livesOn ? `is no longer read by the ${engine} engine` : 'is removed';
  return { agent: id, engine, capability: 'agent', direction: 'narrower', summary, location: locate(origin, 'base') };
}

export function compareAgents(context: Context, before: Roster, after: Roster): Draft[] {
  const pairing = pairAgents(context, before, after);
  const stillNamed = new Set(pairing.stillNamed.map(([agent]) => agent));
  return [
    ...pairing.pairs.flatMap(([old, current]) => replaced(context, old, current)),
    ...pairing.added.flatMap((agent) => added(context, agent, after)),
    ...pairing.broken.flatMap(([agent, why]) =>
      fallsBack(context, agent, after, [why, 'head'], `its file no longer loads: ${why.label}`),
    ),
    ...pairing.stillNamed.flatMap(([agent, name]) =>
      fallsBack(
        context,
        agent,
        after,
        [agent.origin, 'base'],
        `its id is gone, but ${name?.label ?? 'Kiro'} still starts it`,
      ),
    ),
    ...pairing.deleted.filter((agent) => !stillNamed.has(agent)).map((agent) => deleted(context, agent)),
  ];
}
