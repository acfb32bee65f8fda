// One search for all vendors: the code behind each hook and server, and the runs that they and the CI jobs start.
import { chunks, groupBy, unique } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { type Code, NO_CODE } from '../model/code.js';
import { isHook, type Launch, nameOfLaunch } from '../model/launch.js';
import { agentsIn, type ChangeTest, launchesIn, type Workspace } from '../model/model.js';
import type { Run } from '../model/run.js';
import type { Store } from '../patterns/store.js';
import type { Tree } from '../tree/tree.js';
import type { CodeFiles } from './files.js';
import { LONGEST_PATH, pathWordsIn } from './places.js';
import { addRuns } from './runs.js';
import type { Purpose } from './search.js';
import { StartFinder } from './start-finder.js';
import type { AgentStart, PlacedStart, Starter } from './starter.js';
import { traceCommand } from './trace.js';
import { type Job, Tracer } from './tracer.js';

/** What one workspace's files start by themselves. */
export interface Starting extends Pick<Workspace, 'vendor' | 'root' | 'rosters' | 'hooks' | 'servers'> {
  starts: PlacedStart[];
  environment?: Launch['environment'];
}

export interface Reach {
  tracer: Tracer;
  codeOf: (root: string, launch: Launch) => Code;
  addRunsTo: (workspaces: (Workspace & { runs: Run[] })[]) => void;
  /** The files whose content went into the model. */
  paths: string[];
  /** Whether a change to a path could change the code behind a hook or a server, or a run. */
  watches: ChangeTest;
}

interface Behind {
  code: Code;
  /** One in the command itself has no origin, since commands that are written alike share this. */
  starts: (Omit<AgentStart, 'origin'> & { origin: Origin | undefined })[];
}

function purposeOf(launch: Launch): Purpose {
  if (launch.guard || (isHook(launch) && launch.answersPrompts)) return 'guard';
  return launch.topic === 'mcp_server' ? 'server' : 'hook';
}

function jobOf(starters: readonly Starter[], workspace: Starting, launch: Launch): Job<Behind> | undefined {
  const { vendor, root, environment: inherited = [] } = workspace;
  const { invocation: command, folder, environment, environmentFile, origin, enabled } = launch;
  if (!enabled || command === undefined) return undefined;
  const purpose = purposeOf(launch);
  const rootVariables = starters.find((starter) => starter.vendor.id === vendor.id)?.rootVariables ?? [];
  const search = (files: CodeFiles): Behind => {
    const starts: Behind['starts'] = [];
    const found = (start: AgentStart) =>
      starts.push({ ...start, origin: start.origin.position.path === origin.position.path ? undefined : start.origin });
    const observers = purpose === 'server' ? {} : new StartFinder(files, starters).observe(found);
    return {
      starts,
      code: traceCommand(
        files,
        { command, folder, environment, environmentFile, inherited, rootVariables, origin },
        { root, purpose, ...observers },
      ),
    };
  };
  // Commands that start with the same script look at the same files. An edit to one script leaves the other groups valid.
  const [group = ''] = pathWordsIn(String(command).slice(0, LONGEST_PATH));
  const key = JSON.stringify([vendor.id, root, command, folder, environment, environmentFile, inherited, purpose]);
  return { key, group, search };
}

/** Each group repeats look-ups that another has made, so past this many, neighbours share one. */
const MOST_GROUPS = 50;

function inFewGroups(jobs: Job<Behind>[]): Job<Behind>[] {
  const groups = [...groupBy(jobs, ({ group }) => group).values()];
  return chunks(groups, Math.ceil(groups.length / MOST_GROUPS) || 1).flatMap((neighbours, index) =>
    neighbours.flat().map((job) => ({ ...job, group: String(index) })),
  );
}

function startsOfHooks(workspace: Starting, behind: (launch: Launch) => Behind | undefined): PlacedStart[] {
  const owners = new Map(
    [undefined, ...agentsIn(workspace)].flatMap((agent) =>
      (agent ?? workspace).hooks.map((hook) => [hook, agent?.id] as const),
    ),
  );
  return [...owners].flatMap(([hook, owner]) =>
    (behind(hook)?.starts ?? []).map((start): PlacedStart => ({
      ...start,
      origin: start.origin ?? hook.origin,
      chain: unique([hook.origin.position.path, ...start.chain]),
      place: { kind: 'hook', owner, trigger: hook.trigger, launch: nameOfLaunch(hook) },
    })),
  );
}

/** A workflow that can only be called has its runs listed with its callers, if it has any. */
function withoutOnlyCalled(starts: PlacedStart[]): PlacedStart[] {
  const isCalled = ({ exposure }: PlacedStart) => exposure?.triggers.every(({ event }) => event === 'workflow_call');
  const withCallers = new Set(
    starts.filter((start) => isCalled(start) === false).map(({ origin }) => origin.position.path),
  );
  return starts.filter((start) => !isCalled(start) || !withCallers.has(start.origin.position.path));
}

async function jobsOfCi(starters: readonly Starter[], workflows: string[]): Promise<Job<PlacedStart[]>[]> {
  if (workflows.length === 0) return [];
  const { startsInWorkflow } = await import('./ci/starts.js');
  return workflows.map((path) => ({
    key: path,
    group: path,
    search: (files) => startsInWorkflow(files, starters, path),
  }));
}

/** What `earlier` found in another commit is kept where nothing that it looked at differs. */
export async function reachFrom(
  store: Store,
  tree: Tree,
  starters: readonly Starter[],
  workspaces: Starting[],
  workflows: string[],
  earlier: Reach | undefined,
  only?: Purpose,
): Promise<Reach> {
  const tracer = new Tracer(store, tree, earlier?.tracer);
  const jobs = new Map(
    workspaces.map((workspace) => [
      workspace,
      new Map(
        launchesIn(workspace)
          .filter((launch) => !only || purposeOf(launch) === only)
          .map((launch) => [launch as Launch, jobOf(starters, workspace, launch)]),
      ),
    ]),
  );
  const ofLaunches = [...jobs.values()]
    .flatMap((ofWorkspace) => [...ofWorkspace.values()])
    .filter((job) => job !== undefined);
  // Counted before any is parsed, so that too much is refused at once.
  for (const { key } of ofLaunches) store.codeSteps.add(key.length / 8);
  const ofCi = await jobsOfCi(starters, workflows);
  await tracer.run([...inFewGroups(ofLaunches), ...ofCi]);

  const behind = (workspace: Starting, launch: Launch) => {
    const job = jobs.get(workspace)?.get(launch);
    return job && tracer.resultOf(job);
  };
  const starts = [
    ...withoutOnlyCalled(ofCi.flatMap((job) => tracer.resultOf(job))),
    ...workspaces.flatMap((workspace) => [
      ...startsOfHooks(workspace, (launch) => behind(workspace, launch)),
      ...workspace.starts,
    ]),
  ];
  const pieces = unique(ofLaunches.map((job) => tracer.resultOf(job).code)).flatMap((code) => [
    ...code.pieces.values(),
  ]);
  const byRoot = groupBy(workspaces, ({ root }) => root);
  return {
    tracer,
    codeOf: (root, launch) =>
      byRoot
        .get(root)
        ?.map((workspace) => behind(workspace, launch))
        .find(Boolean)?.code ?? NO_CODE,
    addRunsTo: (models) => starters.forEach((starter) => addRuns(models, starter, starts)),
    paths: [...pieces, ...starts].map(({ origin }) => origin.position.path),
    watches: tracer.watches,
  };
}
