import { pairUp } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Agent } from '../model/agent.js';
import { NO_ACCESS } from '../model/clauses.js';
import { agentsIn, type Workspace } from '../model/model.js';
import { keyOfPlace, keyOfPreparations, keyOfRun, type Run, summaryOfRun } from '../model/run.js';
import { type Draft, type Example, locate } from './change.js';
import type { Context } from './context.js';
import { compareExposure } from './exposure.js';
import { compareHooks } from './hooks.js';
import { compareLadder, type Subject } from './ladder.js';
import { Ledger } from './ledger.js';
import { isListed } from './listing.js';
import { comparePreparations } from './preparations.js';
import { compareAgentServers, compareServer } from './servers.js';

const isGain = ({ direction }: Draft) => direction !== 'narrower';

/** A run is one row, at the place where it is started. */
function asRowOf(run: Run, draft: Draft, isNew = false): Draft {
  const hasOwnPlace = ['run-exposed', 'run-prepared', 'run-removed'].includes(draft.what.kind);
  const location = hasOwnPlace ? draft.location : locate(run.origin, 'head');
  const isOnLadder = draft.what.kind === 'climb' || draft.what.kind === 'fall';
  return {
    ...draft,
    audience: { kind: 'run', place: run.place },
    run: summaryOfRun(run),
    location,
    ...(isOnLadder && {
      cause: `run ${keyOfPlace(run)}`,
      examples: draft.examples?.map((example) => ({
        ...example,
        location,
        ...(isNew && { shift: ['not-run', example.shift[1]] }),
      })),
    }),
    ...(isNew && { baseline: { kind: 'new-run' } }),
  };
}

/** Undefined unless a run's servers differ only by versions that the policy approves. */
function approvedBumps(context: Context, before: Run, after: Run): Draft[] | undefined {
  const { pairs, added, removed } = pairUp([...before.servers], [...after.servers], ({ name }) => name);
  const drafts = pairs.flatMap(([old, current]) => compareServer(context, old, current));
  const areBumps = drafts.every((draft) => draft.what.kind === 'pin-moved' && isListed(draft));
  return areBumps && drafts.length > 0 && added.length + removed.length === 0 ? drafts : undefined;
}

/** Names the unknown parts that are new or differ, or else those that are gone. */
function compareDoubts(context: Context, before: Run | undefined, after: Run): Draft[] {
  const [old, current] = [before?.unresolved, after.unresolved];
  if (old?.content === current?.content) return [];
  const { added, removed } = pairUp(old?.parts ?? [], current?.parts ?? [], ({ content }) => content);
  const isOfServers = before && [...added, ...removed].every((part) => part.isOfServers);
  const bumps = isOfServers && approvedBumps(context, before, after);
  if (bumps) return bumps;
  const isOfBase = added.length === 0;
  const reasons = (isOfBase ? removed : added).map(({ reason }) => reason);
  return [
    {
      capability: 'run',
      direction: 'unknown',
      what: { kind: 'run-unresolved', reason: { kind: 'run-doubts', reasons, isOfBase } },
      location: locate(after.origin, 'head'),
      content: digest(keyOfPlace(after), (current ?? old)?.content),
    },
  ];
}

/** An engine that the old run did not use is held against the one that it did. */
const wayBefore = (before: Run | undefined, { engine }: Agent) =>
  before?.ways.find((way) => way.agent.engine === engine) ?? before?.ways[0];

/** Another agent, or another engine, brings other servers and hooks, and may lack a guard. */
function compareCommands(context: Context, before: Run, after: Run): Draft[] {
  const hooksOf = (workspace: Workspace, agent: Agent) => [
    ...agent.hooks,
    ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : []),
  ];
  return after.ways.flatMap(({ agent }) => {
    const old = wayBefore(before, agent)?.agent;
    if (!old || (before.agentId === after.agentId && old.engine === agent.engine)) return [];
    const scope = `run ${keyOfPlace(after)} ${agent.engine.name}`;
    const drafts = [
      ...compareAgentServers(context, scope, old, agent).drafts,
      ...compareHooks(context, scope, hooksOf(context.head, old), hooksOf(context.head, agent)),
    ];
    return drafts.filter(isGain).map((draft) => ({ ...draft, engine: agent.engine.name }));
  });
}

function compareAccess(context: Context, before: Run | undefined, after: Run, gainsOnly: boolean): Draft[] {
  return after.ways.flatMap(({ agent, access }) => {
    const old = wayBefore(before, agent);
    const subject: Subject = {
      key: `run ${keyOfPlace(after)} ${agent.engine.name}`,
      before: old?.access ?? (() => NO_ACCESS),
      after: access,
      anchor: [after.origin, 'head'],
      gainsOnly,
    };
    const isSameAgent = before?.flags === after.flags && agent.path !== '' && agent.id === old?.agent.id;
    return compareLadder(context, subject).map((draft) => ({
      ...draft,
      engine: agent.engine.name,
      ...(isSameAgent && { agent: agent.id }),
    }));
  });
}

function compareSandbox(before: Run, after: Run): Draft[] {
  const flag = before.sandboxedBy ?? after.sandboxedBy;
  if (flag === undefined || (before.sandboxedBy && after.sandboxedBy)) return [];
  const row = {
    capability: 'sandbox',
    what: { kind: 'run-sandbox', isNeeded: after.sandboxedBy !== undefined } as const,
    location: locate(after.origin, 'head'),
  };
  if (after.sandboxedBy) return [{ ...row, direction: 'narrower' }];
  const example: Example = {
    capability: 'setting',
    resource: flag,
    before: 'deny',
    after: 'allow',
    shift: ['on', 'off'],
    location: row.location,
  };
  return [
    {
      ...row,
      direction: 'wider',
      severity: 'high',
      examples: [example],
      content: digest(keyOfPlace(after), 'sandbox'),
    },
  ];
}

function compareRun(context: Context, before: Run | undefined, after: Run): Draft[] {
  const doubts = compareDoubts(context, before, after);
  if (!before) {
    // Of a start that is not understood, only what its flags plainly trust is shown.
    const gains =
      after.unresolved && after.trustsShellBy === undefined ? [] : compareAccess(context, undefined, after, true);
    return [...gains, ...doubts].map((draft) => asRowOf(after, draft, true));
  }
  const ofAccess = compareAccess(context, before, after, before.flags === after.flags);
  const drafts = [
    ...ofAccess.filter((draft) => isGain(draft) || (!ofAccess.some(isGain) && doubts.length === 0)),
    ...compareCommands(context, before, after),
    ...compareSandbox(before, after),
    ...compareExposure(context, before, after),
    ...comparePreparations(context, before, after),
    ...doubts,
  ];
  // An edit to the agent has its own row, which the run only makes more severe.
  return drafts.map((draft) =>
    draft.agent === undefined ? asRowOf(after, draft) : { ...draft, run: summaryOfRun(after) },
  );
}

const hasSameFiles = ({ base, head }: Context) =>
  base.files.length === head.files.length &&
  base.files.every((file, index) => file === head.files[index]) &&
  agentsIn(base).length === agentsIn(head).length;

const MOST_CANDIDATES = 8;

export function compareRuns(context: Context): Draft[] {
  const { base, head } = context;
  const inPlace = (run: Run) => `${keyOfPlace(run)} ${run.flags}`;
  const same = pairUp([...base.runs], [...head.runs], (run) => keyOfRun(run) + keyOfPreparations(run));
  const places = new Set(head.runs.map(keyOfPlace));
  const isOld = new Set(base.runs);
  // A run in another place is the same one only if its old place is gone.
  const ifMoved = (run: Run) => (isOld.has(run) && places.has(keyOfPlace(run)) ? undefined : run.place.kind);
  const { pairs, added, removed } = pairUp(
    same.removed,
    same.added,
    keyOfRun,
    inPlace,
    (run) => `${keyOfPlace(run)} ${run.agentId ?? ''}`,
    keyOfPlace,
    (run) => ifMoved(run) && `${run.place.kind} ${run.flags}`,
    ifMoved,
  );

  /** A run of the same job that could already do all that this one can. */
  const coverOf = (run: Run) =>
    base.runs
      .filter((old) => keyOfPlace(old) === keyOfPlace(run) && old.unresolved?.content === run.unresolved?.content)
      .slice(0, MOST_CANDIDATES)
      .find((old) => !compareRun({ ...context, ledger: new Ledger(), excused: [] }, old, run).some(isGain));
  /** A file that can no longer be read may still hold its runs. */
  const mayHide = ({ unresolved, origin }: Run, { chain }: Run) =>
    chain.includes(origin.position.path) && unresolved?.parts.some(({ reason }) => reason.kind === 'run-unreadable');
  const gone = removed.filter(
    (run) => !head.runs.some((other) => inPlace(other) === inPlace(run) || mayHide(other, run)),
  );
  return [
    ...(hasSameFiles(context) ? [] : same.pairs).flatMap(([old, current]) => compareRun(context, old, current)),
    ...pairs.flatMap(([old, current]) => compareRun(context, old, current)),
    ...added.flatMap((run) => (coverOf(run) ? [] : compareRun(context, undefined, run))),
    ...gone.map((run) =>
      asRowOf(run, {
        capability: 'run',
        direction: 'narrower',
        what: { kind: 'run-removed' },
        location: locate(run.origin, 'base'),
      }),
    ),
  ];
}
