// The job that prepares the cloud agent's machine. Its steps are ordinary CI, but the agent inherits what they leave.
import { credentialsOf } from '../../ci/credentials.js';
import { uniqueBy } from '../../common/collections.js';
import type { Origin } from '../../common/origin.js';
import type { Switch } from '../../model/model.js';
import type { Severity } from '../../model/severity.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import { redact } from '../../secrets/masking.js';
import type { Node } from '../../syntax/node.js';
import { entry, flagState, NO_EFFECT, switchOf } from '../kit/switches.js';

const JOB = "the job that sets up Copilot's cloud agent";
const NOUNS = { secret: 'the secret', runner: 'the runner', input: 'the input' };

export function setUpSwitches(store: Store, workflow: Node): Switch[] {
  const job = workflow.get('jobs')?.get('copilot-setup-steps');
  if (!job) return [];
  const given = (noun: string, origin: Origin, text: string, severity: Severity, covers = text) => {
    const says = (quoted: string, isListed: boolean) => `${JOB} ${isListed ? 'gets' : 'loses'} ${noun} ${quoted}`;
    const spec = { name: noun, topic: 'ci', severity, says };
    return entry(spec, origin, redact(text), wildcardDialect(store, covers).language);
  };
  const permission = (origin: Node, scope: string, level: string) => {
    const isFree = level === 'none' || (level === 'read' && /^(contents|packages|metadata)$/.test(scope));
    const text = scope === '*' ? origin.text : `${scope}: ${level}`;
    if (isFree) return [];
    return level === 'read'
      ? given('the permission', origin, text, 'medium', `${scope}: read`)
      : given('the permission', origin, text, 'high', `${scope}: *`);
  };
  const permissions = job.get('permissions') ?? workflow.get('permissions');
  const says: [string, string] = [`${JOB} lists its permissions`, `${JOB} gets the repository's default permissions`];
  const listed = { name: 'permissions', topic: 'ci', severity: 'high', protects: true, says } as const;
  return [
    switchOf(listed, permissions ?? job, flagState(listed, permissions !== undefined), NO_EFFECT),
    ...(permissions?.text ? [permission(permissions, '*', permissions.text.replace('-all', ''))].flat() : []),
    ...(permissions?.members ?? []).flatMap((node) => permission(node, node.name, node.text)),
    ...uniqueBy(credentialsOf(job, []), ({ name }) => name)
      .filter(({ name }) => name !== 'GITHUB_TOKEN')
      .map(({ kind, name, origin }) => given(NOUNS[kind], origin, name, 'high')),
  ];
}
