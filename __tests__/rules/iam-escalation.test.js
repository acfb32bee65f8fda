import { expect } from '@jest/globals';
import { says } from '../support/change-table.js';
import { policyFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const allowing = (fields, ...others) => ({
  ...policyFile({ roles: { a: { agents: ['*'], iamPolicy: 'iam.json' } } }),
  'iam.json': { Statement: [{ Effect: 'Allow', Resource: '*', ...fields }, ...others] },
});

testRule('iam-escalation', {
  finds: {
    'administrator access, once': [allowing({ Action: '*' }), { message: says('administrator') }],
    'all but a few actions': allowing({ NotAction: 's3:*' }),
    'every role of an account': allowing({ Action: 'iam:PassRole', Resource: 'arn:aws:iam::123456789012:role/*' }),
    'a wildcard over an escalating action': [
      allowing({ Action: 'IAM:Attach*' }),
      { example: { resource: expect.stringMatching(/^iam:Attach\w+Policy /) } },
    ],
    'a passed role with a way to use it': allowing({
      Action: ['iam:PassRole', 'lambda:CreateFunction'],
      Resource: ['arn:aws:iam::1:role/app', 'arn:aws:lambda:*'],
    }),
  },
  spares: {
    'what a deny takes back': allowing({ Action: 'iam:*' }, { Effect: 'Deny', NotAction: 'iam:Get*', Resource: '*' }),
  },
});
