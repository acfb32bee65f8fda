import { shownAction } from '../model/resource-kinds.js';
import type { Fact } from '../common/facts.js';
import type { Hit, Lint } from './lint.js';
import { allows, grantsOf, hitOf } from './grants.js';

const READS_SECRET = 'secretsmanager:get-secret-value';

export const broadAws: Lint = {
  id: 'broad-aws',
  holder(holder, scope) {
    const hits = (['awsIdentity', 'awsSecrets'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).map((grant): Hit => ({
        ...hitOf(grant, { kind: 'broad-aws', risk: name }, name),
        level: grant.source.kind === 'read-only' ? 'notice' : 'warning',
      })),
    );
    if (hits.length > 0 || !holder.agent || !allows(holder.access('aws'), READS_SECRET)) return hits;
    const fact: Fact = { kind: 'aws-by-default', resource: READS_SECRET };
    return [
      {
        origin: holder.agent.origin,
        level: 'notice',
        key: 'awsSecrets',
        example: shownAction('aws', READS_SECRET),
        fact,
      },
    ];
  },
};
