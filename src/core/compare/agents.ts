import { CAPABILITIES, isCapability } from '../access/capabilities.js';
import type { Agent, Roster } from '../access/model.js';
import { isNonEmpty, unique, uniqueBy } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { capitalized, code, listed } from '../common/text.js';
import { compareAgentVersions } from './agent-versions.js';
import { byImportance, type Draft, locate, type Side } from './change.js';
import { type Context, unexcused } from './context.js';
import { Ledger } from './ledger.js';
import { pairAgents } from './pair-agents.js';

const notNarrower = (draft: Draft) => draft.direction !== 'narrower';

/** An id that now resolves to another agent has one cause, so all that it gains is one row. */
function asOneRow(context: Context, drafts: Draft[], anchor: [Origin, Side], what: string, why: string): Draft[] {
  const gains = unexcused(context, drafts)
    .filter((draft) => draft.direction === 'wider')
    .sort(byImportance);
  const doubts = drafts.filter((draft) => draft.direction === 'unknown');
  if (!isNonEmpty(gains)) return doubts;
  const location = locate(...anchor);
  const kinds = uniqueBy(gains, (gain) => gain.capability);
  const verbs = kinds.flatMap(({ capability }) => (isCapability(capability) ? [CAPABILITIES[capability].verb] : []));
  const others = kinds.filter(({ capability }) => !isCapability(capability)).map(({ summary }) => summary);
  const gained = [...(verbs.length > 0 ? [`gains ways to ${listed(verbs, 4)}`] : []), ...others];
  const examples = unique([...kinds, ...gains]).flatMap((gain) => gain.examples ?? []);
  return [
    {
      ...gains[0],
      summary: what,
      detail: `${capitalized(why)}. It ${gained.join('; it ')}.`,
      examples: examples.map((example) => ({ ...example, location })),
      location,
      cause: 'replaced',
      content: undefined,
    },
    ...doubts,
  ];
}

function fallsBack(context: Context, before: Agent, roster: Roster, anchor: [Origin, Side], why: string): Draft[] {
  const drafts = compareAgentVersions(context, before.id, before, roster.fallback, anchor);
  return asOneRow(context, drafts, anchor, "falls back to Kiro's default agent, which has every tool", why);
}

const inContext = (drafts: Draft[], context: string) => drafts.map((draft) => ({ ...draft, context }));

function replaced(context: Context, before: Agent, after: Agent): Draft[] {
  const drafts = compareAgentVersions(context, before.id, before, after, [after.origin, 'head']);
  if (before.id !== after.id) return inContext(drafts, `It replaces ${code(before.id)}.`);
  const isTakenOver = before.path !== after.path && context.head.paths.includes(before.path);
  return isTakenOver ? inContext(drafts, `${code(after.path)} takes the id from ${code(before.path)}.`) : drafts;
}

function added(context: Context, after: Agent, roster: Roster): Draft[] {
  const drafts = compareAgentVersions(context, after.id, roster.fallback, after, [after.origin, 'head']);
  return inContext(drafts.filter(notNarrower), "The agent is new, so it is compared with Kiro's default one.");
}

function deleted({ head }: Context, { id, engine, origin }: Agent): Draft {
  const livesOn = head.rosters.some((roster) => roster.agents.has(id));
  const summary = livesOn ? `is no longer read by the ${engine} engine` : 'is removed';
  return { agent: id, engine, capability: 'agent', direction: 'narrower', summary, location: locate(origin, 'base') };
}

function compareDefaultAgent(context: Context, oldRoster: Roster, roster: Roster): Draft[] {
  const [was, is] = [context.base.defaultAgent, context.head.defaultAgent];
  const either = is ?? was;
  if (!either || was?.id === is?.id) return [];
  const [before, after] = [
    oldRoster.agents.get(was?.id ?? '') ?? oldRoster.fallback,
    roster.agents.get(is?.id ?? '') ?? roster.fallback,
  ];
  const anchor: [Origin, Side] = [either.origin, is ? 'head' : 'base'];
  const nameOf = ({ id, path }: Agent) => (path === '' ? "Kiro's default agent" : code(id));
  const summary = `a session starts with ${nameOf(after)}`;
  const why = `before, it started with ${nameOf(before)}`;
  const drafts = compareAgentVersions(context, '\0default', before, after, anchor);

  // Where the new default was no wider on the base, its own rows already show all that it gains.
  const unedited = oldRoster.agents.get(after.id) ?? oldRoster.fallback;
  const fresh = { ...context, ledger: new Ledger(), excused: [] };

  const mayRepeat =
    unedited !== after &&
    (oldRoster.agents.has(after.id) || before === oldRoster.fallback) &&
    !compareAgentVersions(fresh, '', before, unedited, anchor).some(notNarrower);
  const rows = mayRepeat ? [] : asOneRow(context, drafts, anchor, summary, why);
  const loss = drafts.find(({ direction }) => direction === 'narrower');
  if (loss && !drafts.some(notNarrower))
    rows.push({ ...loss, summary, detail: `${capitalized(why)}.`, location: locate(...anchor), cause: 'replaced' });
  return rows.map((row) => (row.cause === 'replaced' ? { ...row, agent: undefined } : row));
}

export function compareAgents(context: Context, before: Roster, after: Roster): Draft[] {
  const pairing = pairAgents(context, before, after);
  const stillNamed = new Set(pairing.stillNamed.map(([agent]) => agent));
  return [
    ...pairing.pairs.flatMap(([old, current]) => replaced(context, old, current)),
    ...compareDefaultAgent(context, before, after),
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
