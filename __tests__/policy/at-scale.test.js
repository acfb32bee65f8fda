import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { reviewMarkdown } from '../../src/report/markdown.js';
import { readOrganisationPolicy } from '../../src/review/organisation.js';
import { changesAre, says, shows } from '../support/change-table.js';
import {
  allow,
  ask,
  ciJob,
  commandHook,
  defaultAgentFile,
  deny,
  hookFile,
  jsonAgent,
  markdownAgent,
  policyFile,
  sandboxFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { factsOf, reviewOf } from '../support/in-memory.js';

const hook = (trigger, command) => hookFile(commandHook(trigger, command));
const reader = jsonAgent({ tools: ['read'] });

test.each([
  ['grant', reader, jsonAgent({ tools: ['read', 'write'] })],
  ['protection', sandboxFile({ enabled: true }), sandboxFile({ enabled: false })],
  ['protection', { '.kiroignore': '.env\n' }, { '.kiroignore': '' }],
  ['protection', { ...hook('PreToolUse', 'sh a.sh'), 'a.sh': 'exit 2' }, { 'a.sh': 'exit 0' }],
  ['command', {}, hook('Stop', 'make')],
  ['script', { ...hook('Stop', 'sh a.sh'), 'a.sh': 'true' }, { 'a.sh': 'make' }],
  ['run', {}, ciJob('kiro-cli chat --no-interactive go', { on: 'push' })],
])('a change of the kind %s passes only where that kind is let through', async (kind, base, edits) => {
  const others = ['grant', 'protection', 'command', 'script', 'run'].filter((other) => other !== kind);
  const letting = (...kinds) =>
    policyFile({ kinds: Object.fromEntries(kinds.map((name) => [name, { failOn: 'never' }])) });
  expect(await reviewOf({ ...base, ...letting(...others) }, edits)).toMatchObject({
    blocked: true,
    changes: [{ kind }],
  });
  expect((await reviewOf({ ...base, ...letting(kind, 'command') }, edits)).blocked).toBe(false);
});

test.each([
  [
    'a guard that is swapped for a no-op',
    'command',
    hook('PreToolUse', 'check-call'),
    hook('PreToolUse', 'true'),
    /check-call/,
  ],
  [
    'a guard that goes with its agent',
    'grant',
    { ...jsonAgent({ tools: ['*'], hooks: { preToolUse: [{ command: 'check-call' }] } }), ...defaultAgentFile('dev') },
    { '.kiro/agents/dev.json': null },
    /blocking hook/,
  ],
  [
    'an edit to the code that answers permission prompts, and that another hook runs too,',
    'script',
    {
      '.claude/settings.json': {
        hooks: Object.fromEntries(
          ['Stop', 'PermissionRequest'].map((event) => [event, [{ hooks: [{ type: 'command', command: 'sh a.sh' }] }]]),
        ),
      },
      'a.sh': 'true',
    },
    { 'a.sh': 'cat allow.json' },
    /"kind":"protection"/,
  ],
  [
    'a file that cannot be read',
    'grant',
    reader,
    { '.kiro/agents/new.json': { link: '/etc/agent.json' } },
    /etc\/agent\.json/,
  ],
])('%s does not pass as a %s', async (_, kind, base, edits, reason) => {
  const { blocked, changes } = await reviewOf(
    { ...base, ...policyFile({ kinds: { [kind]: { failOn: 'never' } } }) },
    edits,
  );
  expect(blocked).toBe(true);
  expect(JSON.stringify(changes.filter(({ blocking }) => blocking))).toMatch(reason);
});

test('while one kind blocks, so does taking it out of the policy', async () => {
  const base = policyFile({ failOn: 'never', kinds: { grant: { failOn: 'low' } } });
  expect(await reviewOf(base, policyFile({ failOn: 'never' }))).toMatchObject({
    blocked: true,
    changes: [{ kind: null, summary: says('for grants from low to never') }],
  });
});

const iam = (Version, ...Statement) => ({
  'iam.json': { Version, Statement },
  ...policyFile({ roles: { ops: { agents: ['*'], iamPolicy: 'iam.json' } } }),
});
const statement = (Effect, Resource) => ({ Effect, Action: 's3:GetObject', Resource });
const [NEW, OLD, OWN] = ['2012-10-17', '2008-10-17', 'arn:aws:s3:::home/${aws:username}/*'];

changesAre('wider', [
  [
    "a kind's approvers are dropped",
    policyFile({ kinds: { run: { approvers: ['lead'] } } }),
    policyFile({}),
    { summary: says('approve unattended runs') },
  ],
  [
    'a new waiver',
    policyFile({}),
    policyFile({
      waivers: [{ rule: 'weak-deny', agent: 'dev', path: '.kiro/**', reason: 'On trial', expires: '2099-01-01' }],
    }),
    { summary: expect.stringMatching(/`weak-deny`.*`dev`.*`\.kiro\/\*\*`.*`On trial`/) },
  ],
  [
    'an ARN is cut short',
    iam(NEW, statement('Allow', 'arn:aws:s3:::a/*'), statement('Allow', 'arn:aws:s?')),
    iam(NEW, statement('Allow', 'arn:aws:s?:*'), statement('Allow', 'arn:aws:kms')),
  ],
  [
    'a short ARN takes the place of a pattern that seemed to cover it',
    iam(NEW, statement('Allow', '*'), statement('Deny', 'arn:aws:s3')),
    iam(NEW, statement('Allow', '*'), statement('Deny', 'arn:aws:s3:::a')),
  ],
  [
    'a version turns text into a variable',
    iam(OLD, statement('Allow', OWN)),
    iam(NEW, statement('Allow', OWN)),
    shows(/home\/\$\{aws:username\}/),
  ],
  [
    'a version turns the variable of a deny into text',
    iam(NEW, statement('Allow', '*'), statement('Deny', OWN)),
    iam(OLD, statement('Allow', '*'), statement('Deny', OWN)),
  ],
  [
    'a deny goes that a variable can reach',
    iam(NEW, statement('Allow', OWN), statement('Deny', 'arn:aws:s3:::home/root/*')),
    iam(NEW, statement('Allow', OWN)),
    shows(/root/),
  ],
  [
    'a command is rewritten',
    hook('Stop', 'make lint'),
    hook('Stop', 'make deploy'),
    { example: { shift: ['`make lint`', '`make deploy`'] } },
  ],
  [
    'a host is allowed',
    withRules(['web']),
    withRules(['web'], allow('web_fetch', ['docs.example.com'])),
    shows('https://docs.example.com/'),
  ],
  [
    'a deny with two wildcards goes',
    withRules(['shell'], allow('shell', ['make*']), deny('shell', ['make*prod*now'])),
    withRules(['shell'], allow('shell', ['make*'])),
    shows('make prod now'),
  ],
]);
changesAre('same', [
  [
    'a short ARN is written out',
    iam(NEW, statement('Allow', 'arn:aws:sqs')),
    iam(NEW, statement('Allow', 'arn:aws:sqs:*:*:*')),
  ],
]);

const ceiling = {
  roles: { critic: { agents: ['*'], ceiling: [allow('fs_read', ['./**']), ask('fs_read'), ask('shell')] } },
};
const running = (...allowedCommands) => withTool('shell', { allowedCommands });

test.each([
  ['a waiver', { waivers: [{ rule: 'role-ceiling', reason: 'For now', expires: '2099-01-01' }] }],
  ['an old breach', {}],
])('%s covers what the agent could do, and no new access', async (_, more) => {
  const base = { ...running('make', 'just'), ...policyFile({ failOn: 'critical', ...ceiling, ...more }) };
  expect((await reviewOf(base, running('make'))).blocked).toBe(false);
  expect((await reviewOf(base, withTool('shell', { allowedCommands: ['make'] }, { name: 'renamed' }))).blocked).toBe(
    false,
  );
  const { findings } = await reviewOf(base, running('make', 'just', 'tox'));
  expect(findings).toMatchObject([{ rule: 'role-ceiling', blocking: true, example: { resource: 'tox' } }]);
});

test("nothing in a repository relaxes an organisation's policy, which may name agents that it lacks", async () => {
  const tests = [{ agent: 'deployer', deny: { shell: ['ls'] } }];
  const organisation = await readOrganisationPolicy('a file', stringify({ failOn: 'critical', ...ceiling, tests }));
  const waivers = [{ rule: 'role-ceiling', reason: 'Ours', expires: '2099-01-01' }];
  const base = { ...reader, ...policyFile({ failOn: 'never', engines: ['v3'], ignore: ['**'], waivers }) };
  const report = await reviewOf(base, running('make'), { organisation, failOn: 'never' });
  expect(report).toMatchObject({ blockedBy: ['organisation'], findings: [{ rule: 'role-ceiling' }] });
  expect((await reviewOf(base, policyFile({ failOn: 'never' }), { organisation })).blocked).toBe(false);
});

const forty = (make) =>
  Object.assign({}, ...Array.from({ length: 40 }, (_, index) => make(`team-${index}-implementer`)));
const commentBytes = async (...args) => {
  const urlOf = ({ path, line }) => `https://github.com/acme/shop/blob/${'a'.repeat(40)}/${path}#L${line}`;
  const comment = reviewMarkdown(await factsOf(...args), { urlOf });
  return { rows: comment.match(/^\| [^-R]/gm).length, bytes: Buffer.byteLength(comment), comment };
};

test('one edit to forty agents, with a folder for each, is one row', async () => {
  const writing = (folders) => (name) =>
    markdownAgent({ tools: ['write'], permissions: { rules: [allow('fs_write', folders(name))] } }, name);
  const { rows, bytes, comment } = await commentBytes(
    forty(writing(() => ['src/**'])),
    forty(writing((name) => ['src/**', `packages/${name}/**`])),
  );
  expect([rows, bytes < 16_000]).toEqual([1, true]);
  expect(comment).toContain('`team-39-implementer`: `packages/team-39-implementer/**`');
});

test('a comment with one row stays under 4 KB, however many old findings there are', async () => {
  const old = {
    ...forty((name) => jsonAgent({ ...withTrusted('shell')['.kiro/agents/dev.json'], name, [name]: 1 }, name)),
    '.kiroignore': '.env\n',
  };
  const { rows, bytes } = await commentBytes(old, { '.kiroignore': '' });
  expect([rows, bytes < 4_000]).toEqual([1, true]);
});
