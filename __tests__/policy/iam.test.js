import { changesAre, shows } from '../support/change-table.js';
import { policyFile } from '../support/files.js';

const role = (iamPolicy = 'iam.json') => policyFile({ roles: { deployer: { agents: ['*'], iamPolicy } } });
const document = (...Statement) => ({ 'iam.json': { Version: '2012-10-17', Statement } });
const grant = (Action, more) => ({ Effect: 'Allow', Action, Resource: 'arn:aws:s3:::site/*', ...more });
const fromOffice = (address = '192.0.2.0/24') => ({ Condition: { IpAddress: { 'aws:SourceIp': address } } });
const everything = { Effect: 'Allow', Action: '*', Resource: '*' };
const edit = ([title, before, after, first]) => [
  title,
  { ...role(), ...document(...before) },
  document(...after),
  first,
];

changesAre('wider', [
  ...[
    [
      'an action is added',
      [grant('s3:GetObject')],
      [grant(['s3:GetObject', 's3:PutObject'])],
      shows('s3:PutObject on arn:aws:s3:::site/example', { severity: 'medium' }),
    ],
    [
      'a resource grows',
      [grant('s3:GetObject')],
      [grant('s3:GetObject', { Resource: '*' })],
      shows('s3:GetObject on *'),
    ],
    [
      'a deny is removed',
      [everything, { Effect: 'Deny', Action: 'iam:*', Resource: '*' }],
      [everything],
      shows(/^iam:/, { severity: 'high', location: { side: 'base' } }),
    ],
    [
      '`NotAction` shrinks',
      [grant(undefined, { NotAction: ['s3:Put*', 's3:Get*'] })],
      [grant(undefined, { NotAction: 's3:Put*' })],
      shows(/^s3:get/i),
    ],
    [
      "a deny's `NotResource` grows",
      ...[['a'], ['a', 'b']].map((names) => [
        everything,
        { Effect: 'Deny', Action: '*', NotResource: names.map((name) => `arn:aws:s3:::${name}`) },
      ]),
      shows(/:::b$/),
    ],
    [
      'an action is added under a condition that stays',
      [grant('s3:GetObject', fromOffice())],
      [grant('s3:*Object', fromOffice())],
    ],
    ['it becomes administrator access', [], [everything], { severity: 'critical' }],
  ].map(edit),
  [
    'a role is pointed at a wider document',
    { ...role(), ...document(), 'admin.json': { Statement: everything } },
    role('admin.json'),
  ],
]);

changesAre(
  'same',
  [
    [
      'actions are respelt',
      [grant(['s3:Get*', 's3:GetObject'], fromOffice())],
      [grant('S3:get*', fromOffice(['192.0.2.0/24']))],
    ],
  ].map(edit),
);

changesAre(
  'narrower',
  [['a condition is added', [grant('s3:GetObject')], [grant('s3:GetObject', fromOffice())]]].map(edit),
);

changesAre(
  'unknown',
  [
    ['a condition changes', [grant('s3:GetObject', fromOffice())], [grant('s3:GetObject', fromOffice('0.0.0.0/0'))]],
    ['a condition goes', [grant('s3:GetObject', fromOffice())], [grant('s3:GetObject')]],
    ['a statement has no resource', [], [grant('s3:GetObject', { Resource: undefined })]],
  ].map(edit),
);
