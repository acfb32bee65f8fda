import { risk } from '../core/access/risks.js';
import type { Hit, Lint } from './lint.js';
import { actionOf, allows, grantsOf, hitOf } from './support/grants.js';

const READS_SECRET = 'secretsmanager:get-secret-value';

export const broadAws: Lint = {
  id: 'broad-aws',
  level: 'warning',
  summary: 'AWS calls that create credentials or return secrets run without asking.',
  aboutGrants: true,
  holder(holder, scope) {
    const hits = (['awsIdentity', 'awsSecrets'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).map((grant): Hit => {
        const hit = hitOf(
          grant,
          `${risk(name).phrase} without asking, as in ${grant.shown}`,
          'Allow single operations, and deny `iam`, `sts` and `secretsmanager`.',
          name,
        );
        return { ...hit, level: grant.origin.label.includes('autoAllowReadonly') ? 'notice' : 'warning' };
      }),
    );
    if (hits.length > 0 || !holder.agent || !allows(holder.access('aws'), READS_SECRET)) return hits;
    const message = `By default Kiro runs read-only AWS calls without asking, \`${READS_SECRET}\` among them. Set \`autoAllowReadonly\` to \`false\` for \`aws\`.`;
    return [
      {
        origin: holder.agent.origin,
        level: 'notice',
        key: 'awsSecrets',
        example: actionOf('aws', READS_SECRET),
        message,
      },
    ];
  },
};
