import { memoize, uniqueBy } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import { type Agent, sameReading } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability } from '../model/capabilities.js';
import { effectiveAccess } from '../model/effective-access.js';
import { rosterOf } from '../model/model.js';
import { NOTHING } from '../patterns/language.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import {
  compareNewDelegates,
  compareThroughDelegates,
  delegateRisks,
  renamedIds,
  workflowRisks,
} from './delegation.js';
import { compareLadder, type Subject } from './ladder.js';
import { compareThroughLinks } from './links.js';
import { compareResources } from './resources.js';

/** What widens only under another reading of either file. `found` holds what widens as the files load. */
function underOtherReadings(context: Context, subject: Subject, before: Agent, after: Agent, found: Draft[]): Draft[] {
  if (before.readings.length + after.readings.length === 0) return [];
  const causes = new Set(found.filter(({ direction }) => direction === 'wider').map(({ cause }) => cause));
  return uniqueBy([...before.readings, ...after.readings], ({ note }) => placeless(note)).flatMap((reading) => {
    const { note, needsBoth } = reading;
    const [old, current] = [sameReading(before, reading), sameReading(after, reading)];
    if (needsBoth && !(old && current)) return [];
    const [was, is] = [old?.access ?? before.access, current?.access ?? after.access];
    const differs = (name: Capability) => was(name) !== before.access(name) || is(name) !== after.access(name);
    const drafts = compareLadder(context, {
      ...subject,
      key: subject.key + placeless(note),
      before: was,
      after: is,
      capabilities: (subject.capabilities ?? ALL_CAPABILITIES).filter(differs),
      gainsOnly: !reading.showsLosses,
    });
    return drafts.map((draft) =>
      draft.what.kind !== 'climb' || causes.has(draft.cause)
        ? draft
        : { ...draft, what: { ...draft.what, reading: note } },
    );
  });
}

/** The workspace's servers approve and disable tools too, and an agent's own server of the same name replaces all that. */
function besideSharedServers(context: Context, subject: Subject, before: Agent, after: Agent): Draft[] {
  const { head } = context;
  if (after.engine.sharesRules || head.servers.length === 0 || !subject.capabilities?.includes('mcp')) return [];
  const drafts = compareLadder(context, {
    ...subject,
    key: `${subject.key} shared`,
    before: effectiveAccess(head, before),
    after: effectiveAccess(head, after),
    capabilities: ['mcp'],
    gainsOnly: true,
  });
  // The shared line is as it was, so the cause lies in the agent's file.
  const [origin, side] = subject.anchor;
  const location = locate(origin, side);
  return drafts.map((draft) =>
    draft.what.kind === 'climb' &&
    draft.what.culprit &&
    head.servers.some((server) => server.origin.position.path === draft.location.path)
      ? {
          ...draft,
          location,
          what: {
            ...draft.what,
            culprit: undefined,
            reading: {
              kind: 'shared-server',
              path: draft.location.path,
              isReplaced: draft.what.culprit.side === 'base',
            },
          },
        }
      : draft,
  );
}

/** The capabilities that start other agents, and are as risky as those are. */
const RISKS_OF_STARTS: Partial<Record<Capability, typeof delegateRisks>> = {
  subagent: delegateRisks,
  workflow: workflowRisks,
};

function sharedRules({ base, head }: Context, after: Agent): Subject['shared'] {
  const [old, current] = [base, head].map((workspace) => rosterOf(workspace, after.engine)?.fallback);
  return old && current && old !== current && after !== current
    ? { before: old.access, after: current.access }
    : undefined;
}

function compareEdit(context: Context, base: Pick<Subject, 'key' | 'anchor'>, before: Agent, after: Agent): Draft[] {
  const roster = rosterOf(context.head, after.engine);
  const { launches } = context;
  const servers = launches?.compareAgentServers(context, base.key, before, after);
  const beside = after.engine.runsWorkspaceHooks ? context.head.hooks : [];
  const risks = memoize(
    (capability: Capability) => roster && RISKS_OF_STARTS[capability]?.(context.head, roster, before, after),
  );
  const subject: Subject = {
    key: base.key,
    anchor: base.anchor,
    before: before.access,
    after: after.access,
    capabilities: ALL_CAPABILITIES.filter((name) => before.statedAbout(name) !== after.statedAbout(name)),
    reported: (capability, rank) =>
      capability === 'subagent'
        ? renamedIds(context, before, after, rank)
        : (servers?.reported(capability, rank) ?? NOTHING),
    risks,
    shared: sharedRules(context, after),
  };
  const drafts = compareLadder(context, subject);
  return [
    ...drafts,
    ...underOtherReadings(context, subject, before, after, drafts),
    ...besideSharedServers(context, subject, before, after),
    ...(servers?.drafts ?? []),
    ...(launches?.compareHooks(context, base.key, before.hooks, after.hooks, beside) ?? []),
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
  const key = `${after.engine.name}\0${id}`;
  const subject = { key, anchor };
  const hasOwnRules = !after.engine.sharesRules || after.mayAllow().length > 0;
  const drafts = [
    ...(before === after ? [] : compareEdit(context, subject, before, after)),
    ...compareThroughDelegates(context, subject, before, after),
    ...compareNewDelegates(context, subject, before, after),
    ...(hasOwnRules ? compareThroughLinks(context, { key, anchor, before: before.access, after: after.access }) : []),
    ...compareResources(context, before, after),
  ];
  for (const draft of drafts) {
    draft.agent = after.path === '' ? before.id : after.id;
    draft.engine = after.engine.name;
  }
  return drafts;
}
