// The starts of agents in one CI workflow. A job is interpreted only if its plain text can lead to one.
import type { Node } from '../../syntax/node.js';
import type { CodeFiles } from '../files.js';
import { isTest, isTooling } from '../own-folder.js';
import { type Closure, prefilterOf } from '../prefilter/closure.js';
import { provides } from '../prefilter/signs.js';
import type { Text } from '../prefilter/text.js';
import type { PlacedStart, Starter } from '../starter.js';
import { closureOfLines, type Found, type JobPlan, JobSearch, leadsToStart } from './job-search.js';
import { isYaml, leadsFar, mayLogIn } from './log-in.js';
import { Trail } from './trail.js';

/** Its keys and values as lines, which keeps what a YAML alias stands for. */
const linesOf = (nodes: (Node | undefined)[]) =>
  nodes.flatMap((node) => node?.descendants() ?? []).map(({ field, text }) => `${field}: ${text}`);

/** Undefined for a job whose words show that it starts no agent. */
function planFor(files: CodeFiles, starters: readonly Starter[], job: Node, path: string): JobPlan | undefined {
  const workflow = job.parent?.parent;
  const lines = linesOf([job, workflow?.get('env'), workflow?.get('defaults')]);
  const depth = provides(closureOfLines(files, path, lines, 'helpers'), starters) ? 'imports' : 'helpers';
  const closure = closureOfLines(files, path, lines, depth);
  if (!leadsToStart(closure, starters)) return undefined;
  const isLockedOut = !mayLogIn(closure, linesOf([workflow?.get('permissions')]), starters);
  const withoutTests = (): Closure =>
    prefilterOf(files.tree).closureSoFar(closure.texts.slice(0, 1), depth, { skips: isTest });
  if (isLockedOut && !leadsToStart(withoutTests(), starters)) return undefined;

  // An application may name an agent for many reasons, so it counts only in a job that provides one.
  const mayCount = (text: Text) => text.language !== undefined && (depth === 'imports' || isTooling(text.path));
  const namesAgent = (text: Text) => starters.some(({ mention }) => text.matches(mention));
  const steps = { texts: closure.texts.filter(isYaml) };
  return {
    depth,
    followsApplication: closure.texts.some((text) => mayCount(text) && namesAgent(text)),
    onlySureStarts: isLockedOut && leadsFar(closure),
    provided: starters.filter((starter) => provides(steps, [starter])).map(({ vendor }) => vendor.id),
  };
}

/** Each job's search is kept by itself, so that an edit to what one job runs costs no search through the others. */
export function startsInWorkflow(files: CodeFiles, starters: readonly Starter[], path: string): PlacedStart[] {
  const vendors = starters.map(({ vendor }) => vendor.id);
  const trail = new Trail();
  const ofFile = new JobSearch(files, starters, path, trail).listJobs();
  const all: Found[] = [ofFile];
  for (const job of ofFile.jobs) {
    const plan = planFor(files, starters, job, path);
    if (!plan) continue;
    const found = files.part(
      () => JSON.stringify(['job', path, job.name, plan, trail.version, vendors]),
      (own) => new JobSearch(own, starters, path, new Trail(trail), plan).search(job),
    );
    trail.add(found.trail);
    all.push(found);
  }
  return [...all.flatMap(({ starts }) => starts), ...all.flatMap(({ unread }) => unread)];
}
