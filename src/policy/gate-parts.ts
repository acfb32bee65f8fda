import { implies } from '../ci/condition-tree.js';
import { parseCondition, runsAfterFailure } from '../ci/conditions.js';
import { firesWhenever, triggersOf } from '../ci/triggers.js';
import { actionFilesIn, localPathOf, oneOrMore, withNeeds } from '../ci/workflow.js';
import { canonical } from '../common/digest.js';
import { normalPath } from '../common/paths.js';
import { pathWordsIn } from '../reach/places.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Node } from '../syntax/node.js';
import type { Tree } from '../tree/tree.js';
import type { GatePart } from './facts.js';
import { type Pin, pinsIn, withoutReleases } from './gate-release.js';
import { strictest, type Threshold, THRESHOLDS } from './thresholds.js';

// The parts of the job that runs agent-fence, and how each may change.

/** A workflow step that runs agent-fence. A job that calls such a workflow is its own step. */
export interface Gate {
  workflow: Node;
  job: Node;
  step: Node;
  tree: Tree;
}

/** The name by which a branch's rules require the check. */
export const checkNameOf = (job: Node) => job.get('name')?.spelling ?? job.name;

/** One part of a gate. It may change only in a way that is known to judge no less. */
interface Facet {
  nodes: (gate: Gate) => (Node | undefined)[];
  /** The default is the values of its nodes. */
  value?: (gate: Gate) => unknown;
  mayChange?: (before: Gate, after: Gate, failOn: Threshold | undefined) => boolean;
}

const membersBut = (owner: Node, keys: string) => owner.members.filter(({ name }) => !keys.split(' ').includes(name));
const unnamed = (step: Node) => membersBut(step, 'name timeout-minutes');
export const programOf = ({ step }: Gate) => step.first('uses', 'run');

const THRESHOLD_FLAG = /\s--fail-on[= ](low|medium|high|critical|never)\b/;

const inputOf = ({ step }: Gate, input: string) =>
  step.get('with')?.members.find(({ name }) => name.toLowerCase() === input);

const thresholdGivenTo = (gate: Gate) =>
  inputOf(gate, 'fail-on')?.text ?? THRESHOLD_FLAG.exec(programOf(gate)?.text ?? '')?.[1];

/** A looser input counts even while the policy is stricter, since the policy may go later. */
function isAsStrict(before: Gate, after: Gate, failOn: Threshold | undefined): boolean {
  const [was = -1, is = -1] = [before, after].map((gate) => {
    const given = thresholdGivenTo(gate) ?? strictest(failOn);
    return THRESHOLDS.findIndex((name) => name === given);
  });
  return is >= 0 && is <= Math.max(was, 0);
}

/** The release is judged apart. */
function runsTheSame(before: Gate, after: Gate, failOn: Threshold | undefined): boolean {
  const [was = '', is = ''] = [before, after].map((gate) => withoutReleases(programOf(gate)?.text.trim() ?? ''));
  return (
    was.replace(THRESHOLD_FLAG, '') === is.replace(THRESHOLD_FLAG, '') &&
    (was === is || isAsStrict(before, after, failOn))
  );
}

/** Each release that a gate's job names, as in a step that installs the command. */
export const pinsOf = ({ job }: Gate): Pin[] =>
  [job, ...(job.get('steps')?.items ?? [])].flatMap((step) => step.first('uses', 'run') ?? []).flatMap(pinsIn);

const otherInputs = ({ step }: Gate) =>
  canonical(
    Object.fromEntries(
      step
        .get('with')
        ?.members.map(({ name, spelling }) => [
          name.toLowerCase(),
          ['fail-on', 'comment'].includes(name.toLowerCase()) ? undefined : spelling,
        ]) ?? [],
    ),
  );

/** Comments may be turned back on, as at the end of a trial. */
function commentsNoLess(before: Gate, after: Gate): boolean {
  const [was, is] = [before, after].map((gate) => inputOf(gate, 'comment')?.spelling ?? 'true');
  return is === was || is === 'true';
}

function conditionFacet(owner: 'step' | 'job'): Facet {
  const conditionOf = (gate: Gate) => parseCondition(gate[owner].get('if')?.spelling ?? 'true');
  // Without `always()`, a job is skipped when one that it waits for fails, and a skipped check passes.
  const waits = (gate: Gate) => owner === 'step' || gate.job.get('needs') !== undefined;
  const outlives = (gate: Gate) => runsAfterFailure(gate[owner].get('if')?.spelling ?? '');
  return {
    nodes: (gate) => [gate[owner].get('if')],
    mayChange: (before, after) =>
      implies(conditionOf(before), conditionOf(after)) &&
      !(owner === 'job' && waits(after) && outlives(before) && !outlives(after)),
  };
}

const continuing = (owner: 'step' | 'job'): Facet => ({
  nodes: (gate) => [gate[owner].get('continue-on-error')],
  mayChange: (_, after) => !after[owner].get('continue-on-error')?.value,
});

/** The names that a gate's job waits for, and the jobs behind them. */
const awaitedBy = ({ job }: Gate) => [
  ...oneOrMore(job.get('needs')).map(({ text }) => text),
  ...withNeeds(job)
    .slice(1)
    .map(({ value }) => canonical(value)),
];

/** The local actions and the scripts that a job's steps name. */
function filesRunBy({ job, tree }: Gate): [path: string, id: string | undefined][] {
  const steps = withNeeds(job).flatMap((owner) => owner.get('steps')?.items ?? []);
  const paths = steps.flatMap((step) => {
    const folder = localPathOf(step.get('uses')?.text ?? '');
    const scripts = pathWordsIn(step.get('run')?.text ?? '')
      .map(normalPath)
      .filter((path) => syntaxOfName(path));
    return folder === undefined ? scripts : folder === '' ? actionFilesIn(folder) : tree.under(folder);
  });
  return paths.map((path) => [path, tree.entry(tree.resolve(path).path)?.id]);
}

const FACETS: Record<GatePart, Facet> = {
  action: { nodes: (gate) => [programOf(gate)], mayChange: runsTheSame },
  triggers: {
    nodes: ({ workflow }) => [workflow.get('on')],
    mayChange: (before, after) =>
      triggersOf(before.workflow).every((old) =>
        triggersOf(after.workflow).some(
          (now) =>
            firesWhenever(now, old, ['types', 'branches', 'tags', 'paths', 'workflows']) &&
            ['inputs', 'secrets'].every((name) => now.filters.get(name)?.join() === old.filters.get(name)?.join()),
        ),
      ),
  },
  inputs: {
    nodes: ({ step }) => [step.get('with')],
    mayChange: (before, after, failOn) =>
      otherInputs(before) === otherInputs(after) && commentsNoLess(before, after) && isAsStrict(before, after, failOn),
  },
  if: conditionFacet('step'),
  'job-if': conditionFacet('job'),
  continues: continuing('step'),
  'job-continues': continuing('job'),
  needs: {
    nodes: ({ job }) => [job.get('needs'), ...withNeeds(job).slice(1)],
    mayChange: (before, after) =>
      !/\bneeds\s*[.[]/.test(after.job.spelling) && awaitedBy(after).every((job) => awaitedBy(before).includes(job)),
  },
  'check-name': { nodes: ({ job }) => [job.get('name') ?? job], value: ({ job }) => checkNameOf(job) },
  step: {
    nodes: ({ step, job }) =>
      step === job ? [] : membersBut(step, 'name timeout-minutes uses run with if continue-on-error'),
  },
  steps: {
    nodes: ({ job, step }) => job.get('steps')?.items.filter((other) => other !== step) ?? [],
    value: ({ job, step }) =>
      job
        .get('steps')
        ?.items.map(
          (other) =>
            other !== step &&
            Object.fromEntries(
              unnamed(other).map(({ name, value }) => [
                name,
                typeof value === 'string' && ['uses', 'run'].includes(name) ? withoutReleases(value) : value,
              ]),
            ),
        ),
  },
  job: { nodes: ({ job }) => membersBut(job, 'name timeout-minutes steps uses with if continue-on-error needs') },
  inherited: {
    nodes: ({ workflow, job }) =>
      membersBut(workflow, `name run-name on jobs${job.get('permissions') ? ' permissions' : ''}`),
  },
  files: { nodes: () => [], value: filesRunBy },
};

const PARTS = Object.keys(FACETS) as GatePart[];

const contentOfNode = (node: Node | undefined) =>
  node ? canonical([typeof node.key === 'string' && node.key, node.value]) : '';

function valueOf(gate: Gate, part: GatePart): string {
  const { nodes, value } = FACETS[part];
  return canonical(value ? value(gate) : nodes(gate).map(contentOfNode).filter(Boolean).sort());
}

export const contentOfGate = (gate: Gate) =>
  [...PARTS.map((part) => valueOf(gate, part)), ...pinsOf(gate).map(({ ref }) => ref)].join('\0');

/** The parts that changed in a way that is not known to judge no less. `failOn` is the policy's. */
export const weakenedParts = (before: Gate, after: Gate, failOn: Threshold | undefined): GatePart[] =>
  PARTS.filter(
    (part) => valueOf(before, part) !== valueOf(after, part) && !FACETS[part].mayChange?.(before, after, failOn),
  );

/** The first piece of a part that one gate has and the other lacks. */
export function onlyIn(gate: Gate, other: Gate, part: GatePart): Node | undefined {
  const theirs = FACETS[part].nodes(other).map(contentOfNode);
  return FACETS[part].nodes(gate).find((node) => node && !theirs.includes(contentOfNode(node)));
}
