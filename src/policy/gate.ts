import { localPathOf, parseCiFile } from '../ci/workflow.js';
import { pairUp } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { type Draft, locate } from '../compare/change.js';
import type { Difference } from '../compare/difference.js';
import type { Store } from '../patterns/store.js';
import { Node } from '../syntax/node.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';
import { checkNameOf, contentOfGate, type Gate, onlyIn, pinsOf, programOf, weakenedParts } from './gate-parts.js';
import { moveBetween, type TagsOf } from './gate-release.js';
import type { Threshold } from './thresholds.js';

/** One commit, as far as the gate goes. */
export interface GateSide {
  tree: Tree;
  ciWorkflows: SourceFile[];
}

const NAMES_THE_ACTION = /^[^@]*agent-fence/i;
export const RUNS_THE_COMMAND = /agent-fence(@\S+)?\s+(review|check|test)\b/;

export const jobsIn = (store: Store, { ciWorkflows }: GateSide): Node[] =>
  ciWorkflows.flatMap((file) => {
    const root = parseCiFile(store, file);
    return root instanceof Node ? (root.get('jobs')?.members ?? []) : [];
  });

export function gatesAmong(jobs: Node[], tree: Tree): Gate[] {
  const gateAt = (job: Node, step: Node): Gate => ({ workflow: job.parent?.parent ?? job, job, step, tree });
  const isGate = (step: Node) =>
    NAMES_THE_ACTION.test(step.get('uses')?.text ?? '') || RUNS_THE_COMMAND.test(step.get('run')?.text ?? '');
  const gates = jobs.flatMap((job) =>
    [job, ...(job.get('steps')?.items ?? [])].filter(isGate).map((step) => gateAt(job, step)),
  );
  for (const { workflow } of gates) {
    const callers = jobs.filter(
      (job) =>
        localPathOf(job.get('uses')?.text ?? '') === workflow.file.path && !gates.some(({ step }) => step === job),
    );
    gates.push(...callers.map((job) => gateAt(job, job)));
  }
  return gates;
}

const WEAKENS = { capability: 'gate', direction: 'wider', severity: 'high' } as const;

/** The two gates are alike but for their releases, so their pins come in the same order. */
async function compareReleases(before: Gate, after: Gate, tagsOf: TagsOf | undefined): Promise<Draft[]> {
  const oldPins = pinsOf(before);
  for (const [index, pin] of pinsOf(after).entries()) {
    const old = oldPins[index];
    const move = old ? await moveBetween(old, pin, tagsOf) : 'unproved';
    if (move === 'no-older') continue;
    const what: Difference = { kind: move === 'older' ? 'gate-older' : 'gate-release-unproved', release: pin.spelling };
    return [{ ...WEAKENS, what, location: locate(pin.node, 'head'), content: digest(contentOfGate(after)) }];
  }
  return [];
}

async function compareGate(
  before: Gate,
  after: Gate,
  failOn: Threshold | undefined,
  tagsOf: TagsOf | undefined,
): Promise<Draft[]> {
  const parts = weakenedParts(before, after, failOn);
  const [first] = parts;
  if (first === undefined) return compareReleases(before, after, tagsOf);
  const [now, then] = [onlyIn(after, before, first), onlyIn(before, after, first)];
  const location = now || !then ? locate(now ?? after.step, 'head') : locate(then, 'base');
  const what: Difference = { kind: 'gate-changed', parts: parts.map((part) => ({ kind: 'gate-part', part })) };
  return [{ ...WEAKENS, what, location, content: digest(contentOfGate(after)) }];
}

/** Jobs that could report under the name of a gate's check, and so pass in its place. */
function namesakes(jobs: Node[], gates: Gate[], names: string[]): Node[] {
  const mayBeNamed = (job: Node, name: string) =>
    checkNameOf(job) === name || (checkNameOf(job).includes('${{') && job.spelling.includes(name));
  return jobs.filter((job) => !gates.some((gate) => gate.job === job) && names.some((name) => mayBeNamed(job, name)));
}

/** The gate guards itself: its job is compared whole, and only changes that are known to judge no less pass. `failOn` is the policy's. */
export async function compareGates(
  store: Store,
  base: GateSide,
  head: GateSide,
  failOn: Threshold | undefined,
  tagsOf?: TagsOf,
): Promise<Draft[]> {
  const [oldJobs, jobs] = [jobsIn(store, base), jobsIn(store, head)];
  const [before, after] = [gatesAmong(oldJobs, base.tree), gatesAmong(jobs, head.tree)];
  const { pairs, removed } = pairUp(
    before,
    after,
    contentOfGate,
    ({ job }) => `${job.file.path} ${job.name}`,
    ({ job }) => checkNameOf(job),
    () => 'any',
  );
  const names = before.map(({ job }) => checkNameOf(job));
  const decoys = pairUp(
    namesakes(oldJobs, before, names),
    namesakes(jobs, after, names),
    ({ file, name }) => `${file.path} ${name}`,
  ).added;
  const changed = await Promise.all(pairs.map(([old, current]) => compareGate(old, current, failOn, tagsOf)));
  return [
    ...changed.flat(),
    ...removed.map((gate): Draft => ({
      ...WEAKENS,
      what: { kind: 'gate-removed' },
      location: locate(programOf(gate) ?? gate.step, 'base'),
      content: digest('removed', contentOfGate(gate)),
    })),
    ...(removed.length > 0 ? [] : decoys).map((job): Draft => ({
      ...WEAKENS,
      what: { kind: 'gate-namesake', name: checkNameOf(job) },
      location: locate(job, 'head'),
      content: digest('namesake', job.value),
    })),
  ];
}
