// Works out the exposure of a job and of its steps from a workflow.
import { memoizeWeakly } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import type { Node } from '../syntax/node.js';
import { checksInStep, checksWho } from './checks.js';
import { asksWho, parseCondition, runsAfterFailure } from './conditions.js';
import { credentialsOf, environmentName } from './credentials.js';
import { placeholdersIn } from './expression-parser.js';
import type { Exposure, Requirement } from './openness.js';
import { triggersOf } from './triggers.js';
import { withNeeds } from './workflow.js';

const withoutRelease = (key: string, value: unknown) =>
  key === 'uses' && typeof value === 'string' ? value.replace(/@.*/s, '') : value;

/** Changes when a node does, except for the release of an action that it uses. */
const versionOf = memoizeWeakly((node: Node) =>
  digest(canonical(JSON.parse(JSON.stringify(node.value, withoutRelease)))),
);

/** The step, job or variable that gives a value to the `if` of `owner`, which is a job or a step. */
function sourceOf(owner: Node, path: string[] | undefined): Node | undefined {
  const isStep = typeof owner.key === 'number';
  const job = isStep ? (owner.parent?.parent ?? owner) : owner;
  const workflow = job.parent?.parent;
  if (!path) return workflow ?? job;
  const [context, id] = path;
  const isNamed = ({ name }: Node) => name.toLowerCase() === id;
  switch (context) {
    case 'steps':
      return job.get('steps')?.items.find((step) => id !== undefined && step.get('id')?.text.toLowerCase() === id);
    case 'needs':
      return job.parent?.members.find(isNamed);
    case 'env':
      return [owner, job, workflow].flatMap((scope) => scope?.get('env')?.members ?? []).find(isNamed);
    default:
      return undefined;
  }
}

/** A condition on another step's or job's output is only as good as that step or job, so it changes with them. */
const conditionIn = memoizeWeakly((owner: Node): Requirement[] => {
  const origin = owner.get('if');
  if (!origin) return [];
  const condition = parseCondition(origin.spelling, (path) => {
    const source = sourceOf(owner, path);
    return source && versionOf(source);
  });
  return [{ condition, text: origin.spelling.trim(), origin }];
});

/** An environment may hold a job until someone approves it, and an expression may choose one by who asks. */
function environmentOf(job: Node): Requirement[] {
  const origin = job.get('environment');
  if (!origin) return [];
  const name = environmentName(origin);
  const dependsOnWho = placeholdersIn(name).some(({ expression }) => expression && asksWho(expression));
  const text = `environment: ${name}`;
  return [{ condition: { kind: 'environment', identity: name, asksWho: dependsOnWho }, text, origin }];
}

const stopsAfterFailure = memoizeWeakly((job: Node) => !runsAfterFailure(job.get('if')?.spelling ?? ''));

/** `caller` is the exposure of the job that calls this one's workflow. */
export function exposureOf(job: Node, caller: Exposure | undefined): Exposure {
  const workflow = job.parent?.parent ?? job;
  const [, ...awaited] = withNeeds(job, stopsAfterFailure);
  const written = [job, ...awaited].flatMap((owner) => [...conditionIn(owner), ...environmentOf(owner)]);
  const awaitedChecks = awaited.filter(checksWho).map(({ name }): Requirement => ({
    condition: { kind: 'awaited-job', identity: name, asksWho: true },
    text: `needs: ${name}`,
    origin: job.get('needs') ?? job,
  }));
  return {
    triggers: caller?.triggers ?? triggersOf(workflow),
    conditions: [...(caller?.conditions ?? []), ...written, ...awaitedChecks],
    permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller?.permissions,
    credentials: [...(caller?.credentials ?? []), ...credentialsOf(job)],
  };
}

const requiring = (exposure: Exposure, more: Requirement[]): Exposure =>
  more.length > 0 ? { ...exposure, conditions: [...exposure.conditions, ...more] } : exposure;

/** What holds for a step and for all that come after it. */
export const afterChecksOf = (step: Node, exposure: Exposure): Exposure => requiring(exposure, checksInStep(step));

/** What holds for a step alone. */
export const withStep = (exposure: Exposure, step: Node): Exposure => requiring(exposure, conditionIn(step));
