import { type Launch, nameOfLaunch } from '../../../model/launch.js';
import { agentsIn, launchesIn, type Workspace } from '../../../model/model.js';
import { type Risk, riskOf } from '../../../model/risks.js';
import { keyOfRun } from '../../../model/run.js';
import type { CodeFiles } from '../../../reach/files.js';
import { type Code, NO_CODE } from '../../../model/code.js';
import { traceCommand } from '../../../reach/trace.js';
import type { Job, Tracer } from '../../../reach/tracer.js';
import { lazy, type NonEmpty, unique, uniqueBy } from '../../../common/collections.js';
import type { Origin, Written } from '../../../common/origin.js';
import { pathFrom } from '../../../common/paths.js';
import { fromCheckout } from '../../../shell/unknowns.js';
import { yamlParser } from '../../../syntax/loaders.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { runOf } from '../runs/run.js';
import {
  type KiroStart,
  type PlacedStart,
  StartFinder,
  startsInKiroWorkflow,
  startsInWorkflow,
} from '../runs/starts.js';

// The second half of reading a commit, loaded only where it has a command or a workflow.

export { Tracer } from '../../../reach/tracer.js';

interface Behind {
  code: Code;
  /** One in the command itself has no origin, since commands that are written alike share this. */
  starts: (Omit<KiroStart, 'origin'> & { origin: Origin | undefined })[];
}

function jobOf(root: string, launch: Launch): Job<Behind> | undefined {
  const { invocation: command, folder, environment, origin, guard, enabled, topic } = launch;
  if (!enabled || command === undefined) return undefined;
  const search = (files: CodeFiles): Behind => {
    const starts: Behind['starts'] = [];
    const found = (start: KiroStart) =>
      starts.push({ ...start, origin: start.origin.position.path === origin.position.path ? undefined : start.origin });
    const observers = topic === 'mcp_server' ? {} : new StartFinder().observe(found);
    return {
      starts,
      code: traceCommand(
        files,
        { command, folder, environment, origin },
        { root, isGuard: guard, followsImports: true, ...observers },
      ),
    };
  };
  return [JSON.stringify([root, command, folder, environment, guard, topic]), search];
}

function startsOfHooks(workspace: KiroWorkspace, behind: (launch: Launch) => Behind | undefined): PlacedStart[] {
  const owners = new Map(
    [undefined, ...agentsIn(workspace)].flatMap((agent) =>
      (agent ?? workspace).hooks.map((hook) => [hook, agent?.id] as const),
    ),
  );
  return [...owners].flatMap(([hook, owner]) =>
    (behind(hook)?.starts ?? []).map((start): PlacedStart => ({
      ...start,
      origin: start.origin ?? hook.origin,
      place: { kind: 'hook', owner, trigger: hook.trigger, launch: nameOfLaunch(hook) },
    })),
  );
}

/** Gives each run to the workspace that it starts in. A folder that is not the repository's is taken for the root. */
function addRuns(workspaces: NonEmpty<KiroWorkspace>, starts: PlacedStart[]): void {
  for (const start of starts) {
    for (const folder of start.folders) {
      const path = fromCheckout(folder);
      const own = workspaces.find(({ root }) => root === path);
      const [workspace = workspaces[0]] = [own];
      const isPlainFolder = !own && path !== undefined && workspace.tree.resolve(path).kind === 'folder';
      const unresolved = [...start.options.unresolved, ...(own || isPlainFolder ? [] : [folder])];
      const run = runOf(workspace, { ...start, options: { ...start.options, unresolved } }, !isPlainFolder);
      workspace.runs.push(run);
      const origin: Written = {
        position: run.origin.position,
        kind: 'setting',
        key: run.origin.position.path,
        pattern: undefined,
        list: '',
      };
      if (run.agentId !== undefined) workspace.references.push({ id: run.agentId, origin });
    }
  }
  for (const workspace of workspaces) workspace.runs = uniqueBy(workspace.runs, keyOfRun);
}

/** The workspaces with the code behind their commands, and with the runs that start in them. */
export async function withWhatStarts(
  tracer: Tracer,
  bare: NonEmpty<KiroWorkspace>,
  ciWorkflows: string[],
): Promise<NonEmpty<KiroWorkspace>> {
  const jobs = bare.map(
    (workspace) =>
      new Map(
        launchesIn(workspace).map((launch): [Launch, Job<Behind> | undefined] => [
          launch,
          jobOf(workspace.root, launch),
        ]),
      ),
  );
  const ofCi = ciWorkflows.map((path): Job<PlacedStart[]> => [path, (files) => startsInWorkflow(files, path)]);
  if (ciWorkflows.length > 0) await yamlParser.load();
  await tracer.run([
    ...jobs.flatMap((ofWorkspace) => [...ofWorkspace.values()].filter((job) => job !== undefined)),
    ...ofCi,
  ]);

  const inCi = ofCi.flatMap((job) => tracer.resultOf(job));
  const isOnlyCalled = ({ exposure, origin }: PlacedStart) =>
    exposure?.triggers.every(({ event }) => event === 'workflow_call') &&
    inCi.some(
      (other) =>
        other.exposure?.triggers.some(({ event }) => event !== 'workflow_call') &&
        other.origin.position.path === origin.position.path,
    );
  const starts = inCi.filter((start) => !isOnlyCalled(start));
  const workspaces = bare.map((workspace, index): KiroWorkspace => {
    const behind = (launch: Launch) => {
      const job = jobs[index]?.get(launch);
      return job && tracer.resultOf(job);
    };
    const recipes = workspace.files.filter(({ kind }) => kind === 'workflow');
    starts.push(
      ...startsOfHooks(workspace, behind),
      ...recipes.flatMap((file) => startsInKiroWorkflow(file, workspace.root)),
    );
    const codeOf = (launch: Launch) => behind(launch)?.code ?? NO_CODE;
    const ownCode = lazy(() => commandCodeRisk(workspace, codeOf));
    return {
      ...workspace,
      runs: [],
      references: [],
      codeOf,
      risks: (capability) => [...workspace.risks(capability), ...(capability === 'fs_write' ? [ownCode()] : [])],
    };
  }) as NonEmpty<KiroWorkspace>;
  addRuns(workspaces, starts);
  return workspaces;
}

const MOST_EXAMPLES = 200;

/** Writing the code behind a command is running any program. */
function commandCodeRisk(workspace: Workspace, codeOf: (launch: Launch) => Code): Risk {
  const pieces = launchesIn(workspace).flatMap((launch) =>
    [...codeOf(launch).pieces.values()].filter(({ isImported }) => !isImported || launch.topic !== 'mcp_server'),
  );
  const paths = unique([
    ...pieces.map(({ origin }) => origin.position.path),
    ...launchesIn(workspace).flatMap((launch) => codeOf(launch).missing),
  ]);
  const examples = paths.slice(0, MOST_EXAMPLES).map((path) => `./${pathFrom(workspace.root, path)}`);
  return riskOf(workspace.store, 'writeCommandCode', { capability: 'fs_write', severity: 'critical', examples });
}
