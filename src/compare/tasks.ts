// A task that an agent may run by its name, with no prompt, is wider if it gains a risky command. Any other edit to it
// is ordinary work.
import { cached, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import { fileOrigin } from '../common/origin.js';
import { baseName, folderOf, foldersUpFrom, isInside } from '../common/paths.js';
import type { TaskEdit } from '../load/task-edits.js';
import { type Risk, type RiskName, risksOf } from '../model/risks.js';
import { contains, type Language } from '../patterns/language.js';
import { perStore } from '../patterns/store.js';
import type { CodeFiles } from '../reach/files.js';
import type { SearchOptions } from '../reach/search.js';
import { type NamedTask, namedTasksIn, untouchedScripts } from '../reach/tasks.js';
import { traceCommand } from '../reach/trace.js';
import { type Job, Tracer } from '../reach/tracer.js';
import { allowedAmong, type AllowedTask, doubtAboutTasks, type Holder, holdersIn } from './allowed-tasks.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import { riskyArgumentsFor } from './task-arguments.js';
import { type RiskyCall, RiskyCalls } from './task-risks/risky-calls.js';

const CRITICAL_WRITES: RiskName[] = ['writeConfiguration', 'writeAgentSettings', 'writeStartup', 'writeWorkflows'];

interface Behind {
  calls: RiskyCall[];
  /** The limit that kept it from being followed to its end. */
  limit: Limit | undefined;
  /** The files of tasks that could not be read whole. */
  unread: { path: string | undefined; reason: Fact }[];
}

function jobOf(root: string, configuration: Risk[], { spellings: [command = ''], folder }: NamedTask): Job<Behind> {
  const search = (files: CodeFiles): Behind => {
    const calls = new RiskyCalls(files.store, configuration);
    const onCall: SearchOptions['onCall'] = (call, _isSubject, _search, chain) => {
      // What lies in no file is the agent's own command.
      if (chain.length > 0) calls.note(call);
    };
    const start = { command, folder, environment: [], rootVariables: [], origin: fileOrigin(root) };
    const { gaps, pieces } = traceCommand(files, start, { root, purpose: 'task', onCall });
    const unreadable = [...pieces.values()].flatMap(
      ({
        origin: {
          position: { path },
        },
      }) => {
        const content = files.tree.isLoaded(path) ? files.tree.content(path) : undefined;
        return content && 'problem' in content ? { path, reason: content.problem } : [];
      },
    );
    const unread = [...unreadable, ...gaps.filter((gap) => gap.kind === 'unread-tasks')];
    return { calls: calls.found, unread, limit: gaps.find((gap) => gap.kind === 'limit')?.limit };
  };
  const key = JSON.stringify([root, command, folder]);
  return { key, group: key, search };
}

/** Each commit of a history follows much the same tasks. */
const latest = perStore((): { tracer?: Tracer } => ({}));

function draftOf(task: string, { risk: name, key, command, origin }: RiskyCall): Draft {
  const location = locate(origin, 'head');
  return {
    capability: 'shell',
    direction: 'wider',
    severity: CRITICAL_WRITES.includes(name) ? 'critical' : 'high',
    what: {
      kind: 'climb',
      capability: 'shell',
      before: 'ask',
      after: 'allow',
      risk: { name, delegate: undefined },
      culprit: undefined,
      throughTask: { task, command },
    },
    examples: [
      { capability: 'shell', resource: command, before: 'deny', after: 'allow', shift: ['not-run', 'runs'], location },
    ],
    location,
    cause: `task ${key}`,
    content: digest('task', key, command),
  };
}

export async function compareTasks({ store, base, head }: Context, edits: TaskEdit[]): Promise<Draft[]> {
  const edited = edits.map(({ path }) => path);
  const { root } = head;
  const holders = holdersIn(head);
  const [firstEdit] = edited;
  if (holders.length === 0 || firstEdit === undefined) return [];
  const above = edited.flatMap((path) => foldersUpFrom(folderOf(path)));
  const folders = unique([root, ...above.filter((folder) => isInside(root, folder))]);
  const tasks = await namedTasksIn(
    store,
    head.tree,
    root,
    folders,
    edited.filter((path) => !baseName(path).includes('.') && head.tree.entry(path)?.kind === 'executable'),
  );
  const riskyArguments = riskyArgumentsFor(edits.flatMap(({ handsArgumentsTo }) => handsArgumentsTo));
  const configuration = risksOf(store, 'fs_write', head).filter(({ name }) => CRITICAL_WRITES.includes(name));
  const byCommands = new Map<Language, (AllowedTask & { job: Job<Behind> })[]>();
  const allowedBy = (holder: Holder) =>
    cached(byCommands, holder.commands, () =>
      allowedAmong(store, holder, tasks, riskyArguments).map((each) => ({
        ...each,
        job: jobOf(root, configuration, each.task),
      })),
    );
  const allowedJobs = holders.flatMap(allowedBy);
  const untouched = await untouchedScripts(
    head.tree,
    base.tree.changedPaths(head.tree),
    root,
    allowedJobs.map(({ task }) => task),
  );
  const jobs = allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? [] : job));
  const earlier = latest(store).tracer;
  const after = (latest(store).tracer = new Tracer(store, head.tree, earlier));
  await after.run(jobs);
  const before = new Tracer(store, base.tree, earlier ?? after);
  const isHarmless = jobs.map((job) => after.resultOf(job)).every(({ calls, limit }) => calls.length === 0 && !limit);
  if (!isHarmless) await before.run(jobs);
  // An untouched script matters only as another way to what a touched one gained.
  const keysOf = (tracer: Tracer, job: Job<Behind>) => tracer.resultOf(job).calls.map(({ key }) => key);
  const gainsAny = jobs.some((job) => keysOf(after, job).some((key) => !keysOf(before, job).includes(key)));
  if (gainsAny) await before.run(allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? job : [])));

  const unknown = (reason: Fact, path = firstEdit): Draft => ({
    capability: 'shell',
    direction: 'unknown',
    what: { kind: 'task-unjudged', reason },
    location: locate(fileOrigin(path), 'head'),
    content: digest('task', edited.map(head.contentOf)),
  });
  return holders.flatMap((holder) => {
    const { draft, commands } = holder;
    const allowed = allowedBy(holder).filter(({ task }) => !untouched.has(task));
    const known = new Set(gainsAny ? allowedBy(holder).flatMap(({ job }) => keysOf(before, job)) : []);
    const gains = allowed.flatMap(({ command, job }): Draft[] => {
      const { calls, limit, unread } = after.resultOf(job);
      const gained = calls.filter((call) => gainsAny && !known.has(call.key) && !contains(commands, call.command));
      if (gained.length > 0) return gained.map((call) => draftOf(command, call));
      if (limit && !before.resultOf(job).limit) return [unknown({ kind: 'search-past-limit', limit })];
      return unread.filter(({ path = '' }) => edited.includes(path)).map(({ path, reason }) => unknown(reason, path));
    });
    const doubt = gains.length === 0 ? doubtAboutTasks(store, holder) : undefined;
    return (doubt ? [unknown(doubt)] : gains).map((gain) => ({ ...gain, ...draft }));
  });
}
