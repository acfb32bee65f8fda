import { ALL_CAPABILITIES } from '../access/capabilities.js';
import { type Agent, rosterOf } from '../access/model.js';
import { lazy, uniqueBy } from '../common/collections.js';
import type { Draft } from './change.js';
import type { Context } from './context.js';
import { compareThroughDelegates, delegateRisks } from './delegation.js';
import { compareHooks } from './hooks.js';
import { compareLadder, type Subject } from './ladder.js';
import { compareResources } from './resources.js';
import { compareAgentServers } from './servers.js';

/** What widens only under another reading of either file. `found` holds what widens as the files load. */
function underOtherReadings(context: Context, subject: Subject, before: Agent, after: Agent, found: Draft[]): Draft[] {
  const causes = new Set(found.filter(({ direction }) => direction === 'wider').map(({ cause }) => cause));
  return uniqueBy([...before.readings, ...after.readings], ({ note }) => note.kind).flatMap(({ note }) => {
    const under = (agent: Agent) =>
      agent.readings.find((reading) => reading.note.kind === note.kind)?.access ?? agent.access;
    const drafts = compareLadder(context, {
      ...subject,
      key: subject.key + note.kind,
      before: under(before),
      after: under(after),
      gainsOnly: true,
    });
    return drafts.map((draft) =>
      draft.what.kind !== 'climb' || causes.has(draft.cause)
        ? draft
        : { ...draft, what: { ...draft.what, reading: note } },
    );
  });
}

function compareEdit(context: Context, base: Pick<Subject, 'key' | 'anchor'>, before: Agent, after: Agent): Draft[] {
  const roster = rosterOf(context.head, after.engine);
  const servers = compareAgentServers(context, base.key, before, after);
  const ofDelegates = lazy(() => (roster ? delegateRisks(context.head, roster, before, after) : []));
  const subject: Subject = {
    ...base,
    before: before.access,
    after: after.access,
    capabilities: ALL_CAPABILITIES.filter((name) => before.statedAbout(name) !== after.statedAbout(name)),
    reported: servers.reported,
    risks: (capability) => (capability === 'subagent' ? ofDelegates() : undefined),
  };
  const drafts = compareLadder(context, subject);
  return [
    ...drafts,
    ...underOtherReadings(context, subject, before, after, drafts),
    ...servers.drafts,
    ...compareHooks(context, base.key, before.hooks, after.hooks),
  ];
}

/** Old against new, under one engine. `id` is the agent that the comparison is about. */
export function compareAgentVersions(
  context: Context,
  id: string,
  before: Agent,
  after: Agent,
  anchor: Subject['anchor'],
): Draft[] {
  const subject = { key: `${after.engine.name}\0${id}`, anchor };
  const drafts = [
    ...(before === after ? [] : compareEdit(context, subject, before, after)),
    ...compareThroughDelegates(context, subject, before, after),
    ...compareResources(context, before, after),
  ];
  return drafts.map((draft) => ({
    ...draft,
    agent: after.path === '' ? before.id : after.id,
    engine: after.engine.name,
  }));
}
