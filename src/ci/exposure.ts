// Works out the exposure of a job and of its steps from a workflow.
import { memoize, memoizeWeakly } from '../common/collections.js';
import type { Node } from '../syntax/node.js';
import { checksInCode, checksInStep, checksWho } from './checks.js';
import { asksWho, parseCondition, runsAfterFailure } from './conditions.js';
import { credentialsOf, environmentName } from './credentials.js';
import { placeholdersIn } from './expression-parser.js';
import type { Exposure, Requirement } from './openness.js';
import { describeValue, type StepFacts } from './sources.js';
import { triggersOf } from './triggers.js';
import { withNeeds } from './workflow.js';

/** A condition on another step's or job's output is only as good as that step or job, so it changes with them. */
const conditionsIn = memoizeWeakly((facts: StepFacts) =>
  memoizeWeakly((owner: Node): Requirement[] => {
    const origin = owner.get('if');
    if (!origin) return [];
    const condition = parseCondition(origin.spelling, (path) => describeValue(owner, path, facts));
    return [{ condition, text: origin.spelling.trim(), origin }];
  }),
);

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
export function exposureOf(job: Node, caller: Exposure | undefined, facts: StepFacts): Exposure {
  const workflow = job.parent?.parent ?? job;
  const [, ...awaited] = withNeeds(job, stopsAfterFailure);
  const written = [job, ...awaited].flatMap((owner) => [...conditionsIn(facts)(owner), ...environmentOf(owner)]);
  const awaitedChecks = awaited.filter(checksWho).map(({ name }): Requirement => ({
    condition: { kind: 'awaited-job', identity: name, asksWho: true },
    text: `needs: ${name}`,
    origin: job.get('needs') ?? job,
  }));
  const triggers = caller?.triggers ?? triggersOf(workflow);
  return {
    triggers,
    conditions: [...(caller?.conditions ?? []), ...written, ...awaitedChecks],
    permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller?.permissions,
    credentials: [...(caller?.credentials ?? []), ...credentialsOf(job, triggers)],
    preparations: [],
  };
}

const requiring = (exposure: Exposure, more: Requirement[]): Exposure =>
  more.length > 0 ? { ...exposure, conditions: [...exposure.conditions, ...more] } : exposure;

function checksInScripts(step: Node, facts: StepFacts): Requirement[] {
  const run = step.get('run');
  if (!run || !/\.(ba)?sh\b/.test(run.text)) return [];
  return facts.codeBehind(run).flatMap((code) => checksInCode(code, run));
}

/** For one of a list of steps: what holds for the list, the checks of that step and of those before it, and its own `if`. */
export function exposuresOfSteps(steps: Node[], ofList: () => Exposure, facts: StepFacts): (step: Node) => Exposure {
  const afterChecks: Exposure[] = [];
  return memoize((step) => {
    const index = Number(step.key);
    for (const next of steps.slice(afterChecks.length, index + 1))
      afterChecks.push(
        requiring(afterChecks.at(-1) ?? ofList(), [...checksInStep(next), ...checksInScripts(next, facts)]),
      );
    return requiring(afterChecks[index] ?? ofList(), conditionsIn(facts)(step));
  });
}
