import { shownAction } from '../model/resource-kinds.js';
import { code } from '../wording/quote.js';
import { RISK_WORDS } from '../wording/terms.js';
import { unlessAlikePassed } from './alike.js';
import { allows, grantsOf, hitOf, letsTheAgent, type RiskyGrant } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Holder, Rule, Scope } from './rule.js';

const READS_SECRET = 'secretsmanager:get-secret-value';

const messages = defineMessages({
  granted: (grant: RiskyGrant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, as in ${code(grant.example.resource)}`,
      'Allow single operations, and deny `iam`, `sts` and `secretsmanager`.',
    ),
  byDefault: (_, { vendor }) =>
    `By default ${vendor} runs read-only AWS calls without asking, ${code(READS_SECRET)} among them. Set \`autoAllowReadonly\` to \`false\` for \`aws\`.`,
});

function checkAws(holder: Holder, scope: Scope): Hit[] {
  const hits = (['awsIdentity', 'awsSecrets'] as const).flatMap((risk) =>
    grantsOf(holder, scope, risk).map((grant): Hit => ({
      ...hitOf(grant, messages.granted({ ...grant, risk }), risk),
      level: grant.source.kind === 'read-only' ? 'notice' : 'warning',
    })),
  );
  const { agent } = holder;
  if (hits.length > 0 || !agent || !allows(holder.access('aws'), READS_SECRET)) return hits;
  const example = shownAction('aws', READS_SECRET);
  return [{ origin: agent.origin, level: 'notice', key: 'awsSecrets', example, message: messages.byDefault() }];
}

/** V3 and the other vendors have no tool for AWS, and run its command instead. */
const checkAwsCommand = (holder: Holder, scope: Scope): Hit[] =>
  (['cloudIdentity', 'cloudSecrets'] as const).flatMap((risk) =>
    grantsOf(holder, scope, risk)
      .filter(({ example }) => example.resource.startsWith('aws '))
      .map((grant) => hitOf(grant, messages.granted({ ...grant, risk }), risk)),
  );

export const broadAws: Rule = {
  id: 'broad-aws',
  level: 'warning',
  summary: 'AWS calls that create credentials or return secrets run without asking.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) => [
      ...unlessAlikePassed(checkAws, scope.workspace, holder.agent, 'aws', () => checkAws(holder, scope)),
      ...checkAwsCommand(holder, scope),
    ],
  },
};
