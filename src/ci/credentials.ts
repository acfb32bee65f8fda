// What a CI job is given: secrets, roles in a cloud, and runners of the team's own.
import { memoizeWeakly } from '../common/collections.js';
import type { Node } from '../syntax/node.js';
import { placeholdersIn, referencesIn } from './expression-parser.js';
import { type Credential, EVERY_SECRET, type Trigger } from './openness.js';
import { oneOrMore } from './workflow.js';

function secretAt([context, name]: string[]): string | undefined {
  if (context === 'secrets') return name?.toUpperCase() ?? EVERY_SECRET;
  return context === 'github' && name === 'token' ? 'GITHUB_TOKEN' : undefined;
}

function secretsIn(origin: Node): Credential[] {
  if (origin.key === 'secrets' && origin.text === 'inherit') return [{ kind: 'secret', name: EVERY_SECRET, origin }];
  return placeholdersIn(origin.text).flatMap(({ text, expression }): Credential[] => {
    // What does not parse may name any secret, so it counts as a credential of its own.
    if (!expression) return [{ kind: 'input', name: text, origin }];
    const names = referencesIn(expression).flatMap((path) => secretAt(path) ?? []);
    return names.map((name) => ({ kind: 'secret', name, origin }));
  });
}

const ROLE_INPUTS = ['role-to-assume', 'service_account', 'client-id'];

/** Whether a checkout's `ref` is the head of a pull request whose code the job would check out anyway. */
export const isOwnHead = (ref: string, triggers: Trigger[]): boolean =>
  /^\$\{\{\s*github\.(head_ref|event\.pull_request\.head\.(sha|ref))\s*\}\}$/.test(ref) &&
  triggers.every(({ event }) => /^(pull_request|push|workflow_dispatch|schedule)$/.test(event));

/** Inputs by which a step takes on a role in a cloud, or checks out what an outsider wrote, with its agents. */
function riskyInputsOf(step: Node, triggers: Trigger[]): Credential[] {
  const inputs = step.get('with');
  if (/^actions\/checkout@/i.test(step.get('uses')?.text ?? '')) {
    const ref = inputs?.get('ref');
    const isHead = ref && /head[._]|\bpull\//.test(ref.text) && !isOwnHead(ref.text, triggers);
    return isHead ? [{ kind: 'input', name: "ref: the pull request's head", origin: ref }] : [];
  }
  const roles = inputs?.members.filter(({ name }) => ROLE_INPUTS.includes(name)) ?? [];
  return roles.map((origin) => ({ kind: 'input', name: `${origin.name}: ${origin.text}`, origin }));
}

export const environmentName = (environment: Node): string => (environment.get('name') ?? environment).text;

const HOSTED_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d[\d.]*)(-(arm|intel|x?large))?$/i;

/** Any other label may be that of a machine of the team's own, with its network and its credentials. */
function isHostedByGitHub(runner: Node, job: Node): boolean {
  const axis = /^\$\{\{\s*matrix\.([\w-]+)\s*\}\}$/.exec(runner.text)?.[1];
  const inMatrix = job
    .get('strategy')
    ?.descendants()
    .filter((node) => node.field === axis && node.children.length === 0);
  const labels = inMatrix?.length ? inMatrix : oneOrMore(runner);
  return labels.every(({ text }) => HOSTED_LABEL.test(text));
}

const secretsOf = memoizeWeakly((job: Node) =>
  [...(job.parent?.parent?.get('env')?.descendants() ?? []), ...job.descendants()].flatMap(secretsIn),
);

export function credentialsOf(job: Node, triggers: Trigger[]): Credential[] {
  const secrets = secretsOf(job);
  const credentials = [...secrets, ...(job.get('steps')?.items.flatMap((step) => riskyInputsOf(step, triggers)) ?? [])];

  const runner = job.get('runs-on');
  if (runner && !isHostedByGitHub(runner, job))
    credentials.push({ kind: 'runner', name: runner.spelling, origin: runner });

  // An environment brings its own values for the secrets that the job names.
  const environment = job.get('environment');
  if (environment && secrets.length > 0)
    credentials.push({ kind: 'input', name: `environment: ${environmentName(environment)}`, origin: environment });
  return credentials;
}
