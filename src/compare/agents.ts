import { isNonEmpty, unique, uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { type Agent, agentWithId, type Roster } from '../model/agent.js';
import { mayDelegate } from '../model/delegation.js';
import { compareAgentVersions } from './agent-versions.js';
import { carriedOver } from './carried-over.js';
import { byImportance, type Draft, isReplacement, locate } from './change.js';
import { type Anchor, type Context, unexcused } from './context.js';
import { uncoveredDelegates } from './delegation.js';
import type { Baseline, Difference } from './difference.js';
import { withoutLosses } from './ladder.js';
import { Ledger } from './ledger.js';
import { linksDiffer } from './links.js';
import { pairAgents } from './pair-agents.js';

const notNarrower = (draft: Draft) => draft.direction !== 'narrower';

/** When an id comes to mean another agent, all of its gains have that one cause, so they share a row. */
function asOneRow(
  context: Context,
  drafts: Draft[],
  anchor: Anchor,
  what: (gains: Difference[]) => Difference,
): Draft[] {
  const gains = unexcused(context, drafts)
    .filter((draft) => draft.direction === 'wider')
    .sort(byImportance);
  const doubts = drafts.filter((draft) => draft.direction === 'unknown');
  if (!isNonEmpty(gains)) return doubts;
  const location = locate(...anchor);
  const kinds = uniqueBy(gains, (gain) => gain.capability);
  const examples = unique([...kinds, ...gains]).flatMap((gain) => gain.examples ?? []);
  return [
    {
      ...gains[0],
      what: what(kinds.map((gain) => gain.what)),
      examples: examples.map((example) => ({ ...example, location })),
      location,
      cause: 'replaced',
      content: undefined,
      listings: undefined,
    },
    ...doubts,
  ];
}

type FallsBack = Extract<Difference, { kind: 'falls-back' }>;

const against = (baseline: Baseline, drafts: Draft[]) => drafts.map((draft) => ({ ...draft, baseline }));

function fallsBack(context: Context, before: Agent, roster: Roster, anchor: Anchor, why: FallsBack['why']): Draft[] {
  const builtIn = roster.builtIn.get(before.id);
  if (builtIn) return against({ kind: 'built-in' }, compareAgentVersions(context, before.id, before, builtIn, anchor));
  const drafts = compareAgentVersions(withoutLosses(context), before.id, before, roster.fallback, anchor);
  return asOneRow(context, drafts, anchor, (gains) => ({ kind: 'falls-back', gains, why }));
}

function replaced(context: Context, before: Agent, after: Agent): Draft[] {
  const drafts = compareAgentVersions(context, before.id, before, after, [after.origin, 'head']);
  if (after.name === '') return drafts;
  if (before.id !== after.id) return against({ kind: 'replaced', id: before.id }, drafts);
  const isTakenOver = before.path !== after.path && context.head.files.some(({ name }) => name === before.path);
  return isTakenOver ? against({ kind: 'taken-over', path: after.path, from: before.path }, drafts) : drafts;
}

function added(context: Context, after: Agent, roster: Roster): Draft[] {
  const gainsOver = (before: Agent) =>
    compareAgentVersions(withoutLosses(context), after.id, before, after, [after.origin, 'head']).filter(notNarrower);
  const older = carriedOver(context, after, roster);
  if (older) return gainsOver(older);
  const builtIn = roster.builtIn.get(after.id);
  return against({ kind: builtIn ? 'built-in' : 'default-agent' }, gainsOver(builtIn ?? roster.fallback));
}

function deleted({ head }: Context, { id, engine, origin }: Agent): Draft {
  const livesOn = head.rosters.some((roster) => roster.agents.has(id));
  return {
    agent: id,
    engine: engine.name,
    capability: 'agent',
    direction: 'narrower',
    what: livesOn ? { kind: 'agent-unread', engine: engine.name } : { kind: 'agent-removed' },
    location: locate(origin, 'base'),
  };
}

function compareDefaultAgent(context: Context, oldRoster: Roster, roster: Roster): Draft[] {
  const [was, is] = [context.base.defaultAgent, context.head.defaultAgent];
  const either = is ?? was;
  if (!either || was?.id === is?.id) return [];
  const before = agentWithId(oldRoster, was?.id);
  const after = agentWithId(roster, is?.id);
  const anchor: Anchor = [either.origin, is ? 'head' : 'base'];
  const idOf = (agent: Agent) => (agent === roster.fallback ? undefined : agent.id);
  const what = (gains: Difference[]): Difference => ({
    kind: 'default-agent',
    was: idOf(before),
    is: idOf(after),
    gains,
  });
  const drafts = compareAgentVersions(context, '\0default', before, after, anchor);

  // If the new default agent had no more access than the old one before this change, every gain comes from edits to
  // its own file. Those have rows already.
  const unedited = agentWithId(oldRoster, after.id);
  const fresh = withoutLosses({ ...context, ledger: new Ledger(), excused: [] });
  const mayRepeat =
    unedited !== after &&
    (oldRoster.agents.has(after.id) || before === oldRoster.fallback) &&
    !compareAgentVersions(fresh, '', before, unedited, anchor).some(notNarrower);

  const rows = mayRepeat ? [] : asOneRow(context, drafts, anchor, what);
  const loss = drafts.find(({ direction }) => direction === 'narrower');
  if (loss && !drafts.some(notNarrower))
    rows.push({ ...loss, what: what([]), location: locate(...anchor), cause: 'replaced' });
  return rows.map((row) => (isReplacement(row.what) ? { ...row, agent: undefined } : row));
}

/** An edit to the rules that all agents share is told of the agent that has every tool. */
function compareSharedRules(
  context: Context,
  { fallback: before }: Roster,
  { fallback: after, engine }: Roster,
): Draft[] {
  if (!engine.sharesRules) return [];
  const anchor: Anchor = after.path === '' ? [before.origin, 'base'] : [after.origin, 'head'];
  return compareAgentVersions(context, after.id, before, after, anchor);
}

export function compareAgents(outer: Context, before: Roster, after: Roster): Draft[] {
  const pairing = pairAgents(outer, before, after);
  const renamed = pairing.pairs.filter(([old, current]) => old.id !== current.id);
  const fresh = [...pairing.added, ...uncoveredDelegates(before, after)];
  const newIds = new Map([
    ...renamed.map(([old, current]) => [current, old] as const),
    ...fresh.map((agent) => [agent, undefined] as const),
  ]);
  const context = { ...outer, newIds };
  const stillNamed = new Set(pairing.stillNamed.map(([agent]) => agent));
  // An unchanged agent's access can change only if a link did, or an agent that it can start.
  const hasSameLinks = !linksDiffer(context);
  const isUnchanged = fresh.length === 0 && pairing.pairs.every(([old, current]) => old === current);
  const startsOthers = (agent: Agent) =>
    withinLimits(
      () => mayDelegate(after, agent),
      () => true,
    );
  const mayDiffer = ([old, current]: [Agent, Agent]) =>
    old !== current || !hasSameLinks || (!isUnchanged && (newIds.size > 0 || startsOthers(current)));
  return [
    ...compareSharedRules(context, before, after),
    ...pairing.pairs.filter(mayDiffer).flatMap(([old, current]) => replaced(context, old, current)),
    ...compareDefaultAgent(context, before, after),
    ...pairing.added.flatMap((agent) => added(context, agent, after)),
    ...pairing.broken.flatMap(([agent, { origin, reason }]) =>
      fallsBack(context, agent, after, [origin, 'head'], { broken: reason }),
    ),
    ...pairing.stillNamed.flatMap(([agent, startedBy]) =>
      fallsBack(context, agent, after, [agent.origin, 'base'], { startedBy }),
    ),
    ...pairing.deleted.filter((agent) => !stillNamed.has(agent)).map((agent) => deleted(context, agent)),
  ];
}
