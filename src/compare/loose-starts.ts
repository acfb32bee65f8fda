// Compares the trust that one file gives a vendor's program. Anyone may start an agent with none, so only trust counts.
import { memoize, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { baseName } from '../common/paths.js';
import type { LooseFile } from '../load/loose-starts.js';
import type { Access, Engine } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { mostOf } from '../model/clauses.js';
import { rosterOf, type Workspace } from '../model/model.js';
import { keyOfPlace, type Run, type RunWay, summaryOfRun } from '../model/run.js';
import { keyOfStart, type LooseStart } from '../reach/loose/starts.js';
import { addRuns } from '../reach/runs.js';
import { noOptions, type PlacedStart, type Starter } from '../reach/starter.js';
import { TASK_FILES } from '../reach/task-files.js';
import { isDataName } from '../shell/languages.js';
import { inCheckout } from '../shell/unknowns.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import type { Side } from './difference.js';
import { compareLadder } from './ladder.js';

/** Each start is compared as an agent is. */
const STEPS_IN_A_START = 2_000;

function runsOf(workspace: Workspace, starter: Starter, starts: LooseStart[]): Run[] {
  workspace.store.codeSteps.add(starts.length * STEPS_IN_A_START);
  const placed = starts.map(({ path, line, options }): PlacedStart => ({
    vendor: workspace.vendor,
    options,
    origin: fileOrigin(path, line),
    chain: [path],
    folders: [inCheckout(workspace.root)],
    doubt: { kind: 'run-trust-built' },
    place: { kind: 'file', path },
  }));
  const scratch = { ...workspace, runs: [], references: [] };
  addRuns([scratch], starter, placed);
  return scratch.runs;
}

const withoutTrust = (start: LooseStart): LooseStart => ({
  ...start,
  options: { ...noOptions(), agent: start.options.agent, engine: start.options.engine },
});

function accessOf(runs: Run[], engine: Engine): Access {
  const ways = runs.flatMap((run) => run.ways.filter(({ agent }) => agent.engine === engine));
  return memoize((capability: Capability) => mostOf(ways.map(({ access }) => access(capability))));
}

function asRowOf(run: Run, side: Side, draft: Draft): Draft {
  const location = locate(run.origin, side);
  return {
    ...draft,
    audience: { kind: 'run', place: run.place },
    run: summaryOfRun(run),
    location,
    cause: `run ${keyOfPlace(run)}`,
    examples: draft.examples?.map((example) => ({ ...example, location })) ?? [],
  };
}

/** The id that a run names, if its agent was there on the base and is not now. */
function lostAgentOf({ base }: Context, { agentId, ways }: Run): string | undefined {
  const isLost = ({ agent, isAgentMissing }: RunWay) =>
    isAgentMissing && rosterOf(base, agent.engine)?.agents.has(agentId ?? '');
  return ways.some(isLost) ? agentId : undefined;
}

function doubtsAbout(before: Run[], run: Run): Draft[] {
  const { unresolved } = run;
  if (!unresolved || before.some((old) => old.unresolved?.content === unresolved.content)) return [];
  const draft: Draft = {
    capability: 'run',
    direction: 'unknown',
    what: { kind: 'run-unresolved', reason: unresolved.reason },
    location: locate(run.origin, 'head'),
    content: digest(keyOfPlace(run), unresolved.content),
  };
  return [asRowOf(run, 'head', draft)];
}

/** A start that a job or a hook leads to has its row as their run. A file of tasks may hold starts of both kinds. */
function isReached({ runs }: Workspace, { path, line }: LooseStart): boolean {
  const isWhole = !isDataName(path) && !TASK_FILES.includes(baseName(path));
  return runs.some(({ origin: { position } }) => position.path === path && (isWhole || position.line === line));
}

function compareAccess(context: Context, run: Run, side: Side, before: Run[], after: Run[]): Draft[] {
  return context.head.rosters.flatMap(({ engine }) =>
    compareLadder(context, {
      key: `file ${keyOfPlace(run)} ${run.flags} ${engine.name}`,
      before: accessOf(before, engine),
      after: accessOf(after, engine),
      anchor: [run.origin, side],
      gainsOnly: side === 'head',
    }).map((draft) => asRowOf(run, side, { ...draft, engine: engine.name })),
  );
}

export function compareLooseFile(context: Context, starter: Starter, file: LooseFile): Draft[] {
  const { base, head } = context;
  const before = runsOf(base, starter, file.base);
  const untrusted = (starts: LooseStart[]) => runsOf(head, starter, starts.map(withoutTrust));
  const known = new Set(file.base.map(keyOfStart));
  const starts = uniqueBy(file.head, keyOfStart).filter((start) => !isReached(head, start));

  const gains = starts.flatMap((start) =>
    runsOf(head, starter, [start]).flatMap((run) => {
      const id = lostAgentOf(context, run);
      if (id === undefined && known.has(keyOfStart(start))) return [];
      const drafts = [
        ...compareAccess(context, run, 'head', [...before, ...untrusted([start])], [run]),
        ...doubtsAbout(before, run),
      ];
      return id === undefined
        ? drafts
        : drafts.map((draft): Draft => ({ ...draft, baseline: { kind: 'lost-agent', id } }));
    }),
  );
  const kept = new Set(file.head.map(keyOfStart));
  const gone = file.base.find((start) => start.path === file.path && !kept.has(keyOfStart(start)));
  if (gains.length > 0 || !gone || isReached(base, gone)) return gains;
  const after = [...runsOf(head, starter, starts), ...untrusted([gone])];
  return runsOf(base, starter, [gone])
    .flatMap((run) => compareAccess(context, run, 'base', [run], after))
    .filter(({ direction }) => direction === 'narrower');
}
