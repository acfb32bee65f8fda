import { memoizeWeakly } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import type { Origin } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import { checksInStep, checksWho } from './checks.js';
import { asksWho, type Condition, mapAtoms, parseCondition } from './conditions.js';
import { EXPRESSIONS } from './expressions.js';
import { isOpenToOutsiders, type Trigger, triggersOf } from './triggers.js';
import { withNeeds } from './workflow.js';

/** Something that a job is given. */
export interface Holding {
  kind: 'secret' | 'runner' | 'input';
  name: string;
  origin: Origin;
}

/** Who can start a step of a CI job, and what it is handed. */
export interface Exposure {
  triggers: Trigger[];
  /** All must hold. */
  conditions: { condition: Condition; text: string; origin: Origin }[];
  /** Undefined leaves the token to the repository's settings. */
  permissions: Node | undefined;
  holdings: Holding[];
}

/** A condition on another step's or job's output is as good as that step or job. */
const conditionIn = memoizeWeakly((owner: Node): Exposure['conditions'] => {
  const job = typeof owner.key === 'number' ? (owner.parent?.parent ?? owner) : owner;
  const node = owner.get('if');
  if (!node) return [];
  const withSources = (atom: string) => {
    const sources = [...atom.matchAll(/\b(steps|needs|env)\.([\w-]+)/g)].map(([, kind, id]) => {
      const among =
        kind === 'steps'
          ? job.get('steps')?.items
          : kind === 'needs'
            ? job.parent?.members
            : [owner, job, job.parent?.parent].flatMap((scope) => scope?.get('env')?.members ?? []);
      return among?.find((other) => (kind === 'steps' ? other.get('id')?.text : other.name)?.toLowerCase() === id)
        ?.value;
    });
    return sources.length > 0
      ? `${atom} ${digest(canonical(sources).replace(/"uses":"([^"@]*)@[^"]*"/g, '$1'))}`
      : atom;
  };
  return [
    { condition: mapAtoms(parseCondition(node.spelling), withSources), text: node.spelling.trim(), origin: node },
  ];
});

/** With one of these, a job also runs when what it waits for did not. */
const runsRegardless = (job: Node) => /\b(always|cancelled|failure)\(/i.test(job.get('if')?.spelling ?? '');

/** Inputs by which a step takes on a role in a cloud, or checks out what an outsider wrote, agents and all. */
function inputsThatHandOver(step: Node): Holding[] {
  const isCheckout = /^actions\/checkout@/i.test(step.get('uses')?.text ?? '');
  const handsOver = ({ name, text }: Node) =>
    isCheckout
      ? name === 'ref' && /head[._]|\bpull\//.test(text)
      : /^(role-to-assume|service_account|client-id)$/.test(name);
  const inputs = step.get('with')?.members.filter(handsOver) ?? [];
  return inputs.map((node) => ({
    kind: 'input',
    name: `${node.name}: ${isCheckout ? "the pull request's head" : node.text}`,
    origin: node,
  }));
}

function holdingsOf(job: Node): Holding[] {
  const nodes = [job.parent?.parent?.get('env'), job].flatMap((owner) => owner?.descendants() ?? []);
  const secrets = nodes.flatMap((node) => {
    const expressions = node.text.match(EXPRESSIONS)?.join() ?? '';
    const names = [
      ...expressions.matchAll(/\bsecrets\b(?:\.([\w-]+)|\[\s*'([\w-]+)'\s*\])?|\bgithub\.(token)\b/gi),
    ].map(([, dotted, quoted, token]) => (token ? 'GITHUB_TOKEN' : (dotted ?? quoted ?? '*').toUpperCase()));
    return [...names, ...(node.key === 'secrets' && node.text === 'inherit' ? ['*'] : [])].map((name): Holding => ({
      kind: 'secret',
      name,
      origin: node,
    }));
  });
  const runner = job.get('runs-on');
  const environment = job.get('environment');
  return [
    ...secrets,
    ...(job.get('steps')?.items.flatMap(inputsThatHandOver) ?? []),
    ...(runner && /self-hosted|"group"/i.test(runner.spelling)
      ? [{ kind: 'runner', name: runner.spelling, origin: runner } as const]
      : []),
    // An environment brings its own values for the secrets that the job names.
    ...(environment && secrets.length > 0
      ? [
          {
            kind: 'input',
            name: `environment: ${(environment.get('name') ?? environment).text}`,
            origin: environment,
          } as const,
        ]
      : []),
  ];
}

/** `caller` is the exposure of the job that calls this one's workflow. */
export function exposureOf(job: Node, caller: Exposure | undefined): Exposure {
  const workflow = job.parent?.parent ?? job;
  const [, ...awaited] = withNeeds(job, (waiting) => !runsRegardless(waiting));
  const gates = [job, ...awaited].flatMap((owner) => {
    const environment = owner.get('environment');
    const name = environment && `environment: ${(environment.get('name') ?? environment).text}`;
    return [
      ...conditionIn(owner),
      ...(environment && name ? [{ condition: name, text: name, origin: environment }] : []),
    ];
  });

  const waits = awaited.filter(checksWho).map((other) => ({
    condition: `needs: ${other.name} permission`,
    text: `needs: ${other.name}`,
    origin: job.get('needs') ?? job,
  }));
  return {
    triggers: caller?.triggers ?? triggersOf(workflow),
    conditions: [...(caller?.conditions ?? []), ...gates, ...waits],
    permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller?.permissions,
    holdings: [...(caller?.holdings ?? []), ...holdingsOf(job)],
  };
}

/** What holds for a step and for all that come after it. */
export function afterChecksOf(step: Node, exposure: Exposure): Exposure {
  const checks = checksInStep(step);
  return checks.length > 0 ? { ...exposure, conditions: [...exposure.conditions, ...checks] } : exposure;
}

export const withStep = (exposure: Exposure, step: Node): Exposure => ({
  ...exposure,
  conditions: [...exposure.conditions, ...conditionIn(step)],
});

const LEVELS_OF_ACCESS = ['none', 'read', 'write'];

/** What the token may do in a scope, as a rank. A level that is not known counts as the highest. */
export function rankIn(permissions: Node, scope: string): number {
  const level = permissions.isObject ? (permissions.get(scope)?.text ?? 'none') : permissions.text.replace(/-all$/, '');
  return LEVELS_OF_ACCESS.includes(level) ? LEVELS_OF_ACCESS.indexOf(level) : 2;
}

/** Undefined where the repository's settings decide. */
export const writableScopes = ({ permissions }: Exposure): string[] | undefined =>
  permissions &&
  (permissions.isObject ? permissions.members.map(({ name }) => name) : ['*']).filter(
    (scope) => rankIn(permissions, scope) === 2,
  );

/** The triggers by which anyone at all can start it. */
export const openTriggers = ({ triggers, conditions }: Exposure): Trigger[] =>
  triggers.filter(
    (trigger) => isOpenToOutsiders(trigger) && !conditions.some(({ condition }) => asksWho(condition, trigger.event)),
  );
