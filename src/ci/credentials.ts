// What a CI job is given: secrets, roles in a cloud, and runners of the team's own.
import type { Node } from '../syntax/node.js';
import { placeholdersIn, referencesIn } from './expression-parser.js';
import { type Credential, EVERY_SECRET } from './openness.js';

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

/** Inputs by which a step takes on a role in a cloud, or checks out what an outsider wrote, with its agents. */
function riskyInputsOf(step: Node): Credential[] {
  const inputs = step.get('with');
  if (/^actions\/checkout@/i.test(step.get('uses')?.text ?? '')) {
    const ref = inputs?.get('ref');
    const isHead = ref && /head[._]|\bpull\//.test(ref.text);
    return isHead ? [{ kind: 'input', name: "ref: the pull request's head", origin: ref }] : [];
  }
  const roles = inputs?.members.filter(({ name }) => ROLE_INPUTS.includes(name)) ?? [];
  return roles.map((origin) => ({ kind: 'input', name: `${origin.name}: ${origin.text}`, origin }));
}

export const environmentName = (environment: Node): string => (environment.get('name') ?? environment).text;

export function credentialsOf(job: Node): Credential[] {
  const workflowEnv = job.parent?.parent?.get('env');
  const secrets = [...(workflowEnv?.descendants() ?? []), ...job.descendants()].flatMap(secretsIn);
  const credentials = [...secrets, ...(job.get('steps')?.items.flatMap(riskyInputsOf) ?? [])];

  const runner = job.get('runs-on');
  if (runner && (runner.get('group') || /self-hosted/i.test(runner.spelling)))
    credentials.push({ kind: 'runner', name: runner.spelling, origin: runner });

  // An environment brings its own values for the secrets that the job names.
  const environment = job.get('environment');
  if (environment && secrets.length > 0)
    credentials.push({ kind: 'input', name: `environment: ${environmentName(environment)}`, origin: environment });
  return credentials;
}
