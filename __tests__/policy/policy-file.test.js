import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { describeFailure } from '../../src/report/failure.js';
import { changesAre, says } from '../support/change-table.js';
import {
  allow,
  ask,
  deleted,
  inFolder,
  jsonAgent,
  mcpFile,
  policyFile,
  withTool,
  withTrusted,
} from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';
import { checkOf } from '../support/rule-tests.js';

const PATH = '.github/agent-fence.yml';
const reader = jsonAgent({ tools: ['read'] });
const reading = [allow('fs_read', ['./**']), ask('fs_read')];
const critic = (more) => ({ roles: { critic: { agents: ['dev', 'qa-*'], ceiling: reading, ...more } } });
const waiver = (more) => ({
  waivers: [{ rule: 'weak-deny', agent: 'dev', reason: 'Soon', expires: '2099-01-01', ...more }],
});
const testing = (more) => ({ tests: [{ agent: 'dev', deny: { shell: ['ls', 'pwd'] }, ...more }] });
const edit = ([title, before, after, first]) => [
  title,
  { ...reader, ...policyFile({ failOn: 'critical', ...before }) },
  policyFile({ failOn: 'critical', ...after }),
  first,
];

changesAre(
  'wider',
  [
    ['an engine is dropped', {}, { engines: ['v3'] }],
    ['the threshold rises', {}, { failOn: 'never' }],
    ['an approver is added', { approvers: ['a'] }, { approvers: ['A', 'b'] }, { summary: says('lets `b` approve') }],
    ['a first list of approvers is given', {}, { approvers: ['a'] }],
    ['the list of approvers goes', { approvers: ['a'] }, {}, { location: { side: 'base' } }],
    ['authors may approve', {}, { selfApproval: true }],
    ['more is ignored', { ignore: ['examples/*.json'] }, { ignore: ['examples'] }],
    ['a rule is turned off', {}, { rules: { 'weak-deny': 'off' } }],
    ["a rule's errors become warnings", {}, { rules: { 'unknown-key': 'warning' } }],
    ['a waiver is extended', waiver(), waiver({ expires: '2099-01-02' })],
    ['a waiver covers more agents', waiver(), waiver({ agent: undefined })],
    [
      'a ceiling rises',
      critic(),
      critic({ ceiling: [...reading, ask('shell')] }),
      { summary: says('shell `git push --force`') },
    ],
    ['a ceiling goes', critic(), critic({ ceiling: undefined })],
    ['an agent leaves its role', critic(), critic({ agents: ['dev'] })],
    ['an IAM policy is no longer named', critic({ iamPolicy: 'a.json' }), critic()],
    ['a role is no longer required', { ...critic(), requireRole: true }, critic()],
    [
      'a required role admits everyone',
      { ...critic(), requireRole: true },
      { roles: { ...critic().roles, free: { agents: ['*'] } }, requireRole: true },
    ],
    ['a test loses an action', testing(), testing({ deny: { shell: ['ls'] } }), { summary: says('`pwd`') }],
    ['a deny test becomes headless', testing(), testing({ headless: true })],
  ].map(edit),
);

changesAre(
  'same',
  [
    [
      'defaults are spelt out',
      {},
      { version: 1, engines: ['v3', 'v2'], requireRole: false, rules: { 'weak-deny': 'warning' } },
    ],
    [
      'a role is renamed and respelt',
      critic(),
      { roles: { reader: { agents: ['qa-*', 'dev'], ceiling: reading.toReversed() } } },
    ],
    [
      'a test is split',
      testing(),
      { tests: ['pwd', 'ls'].map((command) => ({ agent: 'dev', deny: { shell: [command] } })) },
    ],
    ["a waiver's reason is reworded", waiver(), waiver({ reason: 'Next quarter' })],
  ].map(edit),
);

changesAre(
  'narrower',
  [
    ['a role is added', {}, critic()],
    ['an approver is removed', { approvers: ['a', 'b'] }, { approvers: ['a'] }],
  ].map(edit),
);

changesAre('unknown', [
  edit(['the file becomes invalid', {}, { failon: 'low' }, { detail: says('Did you mean `failOn`?') }]),
]);

test('a pull request cannot relax its own judge', async () => {
  const { blocked, changes } = await reviewOf(reader, {
    ...withTrusted('shell'),
    ...policyFile({ failOn: 'never', ignore: ['**'] }),
  });
  expect([blocked, changes[0].agent]).toEqual([true, 'dev']);
});

test("removing a threshold is a weakening where the action's input is laxer", async () => {
  const base = policyFile({ failOn: 'low' });
  expect((await reviewOf(base, deleted(base))).blocked).toBe(false);
  expect(await reviewOf(base, deleted(base), { failOn: 'never' })).toMatchObject({
    blocked: true,
    changes: [{ capability: 'policy', direction: 'wider' }],
  });
});

test('only a repair can be judged under an invalid policy, by the keys that are still valid', async () => {
  const base = { ...reader, [PATH]: 'failOn: high\nrequireRole: maybe\n' };
  expect(await reviewOf(base, { 'a.txt': '' }).catch(describeFailure)).toContain(`${PATH}:2:14`);
  expect(await reviewOf(base, { [PATH]: 'requireRole: 1\n' }).catch(describeFailure)).toContain(`${PATH}:2:14`);
  expect(await reviewOf(base, { [PATH]: 'failOn: high\n', ...jsonAgent({ tools: ['read', 'write'] }) })).toMatchObject({
    direction: 'wider',
    blocked: false,
  });
  expect((await checkOf(base)).findings).toMatchObject([{ rule: 'invalid-config', location: { path: PATH, line: 2 } }]);
});

test('a test that a pull request adds runs against it, and one that it breaks blocks a narrowing', async () => {
  const failing = { blocked: true, findings: [{ rule: 'boundary-test', blocking: true }] };
  expect(await reviewOf(reader, policyFile(testing({ deny: { fs_read: ['.env'] } })))).toMatchObject(failing);
  const base = { ...reader, ...policyFile(testing({ allow: { fs_read: ['src/a.ts'] } })) };
  expect(await reviewOf(base, withTool('read', { deniedPaths: ['src'] }))).toMatchObject({
    direction: 'narrower',
    ...failing,
  });
});

test('a breach that only gets smaller is not introduced', async () => {
  const base = { ...withTool('shell', { allowedCommands: ['make'] }), ...policyFile(critic()) };
  expect(await reviewOf(base, withTool('shell', {}))).toMatchObject({
    blocked: false,
    findings: [{ rule: 'role-ceiling', introduced: false }],
  });
});

test('an approval clears no ceiling, until it also covers the raising of that ceiling', async () => {
  const base = { ...reader, ...policyFile(critic({ agents: ['dev'] })) };
  const approvedAsIs = async (edits) => {
    const approved = {
      approval: { approver: 'a' },
      base: await treeOf(base),
      head: await treeOf({ ...base, ...edits }),
    };
    return reviewOf(base, edits, { approvals: async () => [approved] });
  };
  const writer = jsonAgent({ tools: ['read', 'write'] });
  const raised = { ...writer, ...policyFile(critic({ agents: ['dev'], ceiling: [...reading, ask('fs_write')] })) };
  expect(await approvedAsIs(writer)).toMatchObject({
    blocked: true,
    findings: [{ rule: 'role-ceiling', blocking: true }],
  });
  expect((await reviewOf(base, raised)).findings).toMatchObject([{ rule: 'role-ceiling', blocking: true }]);
  expect(await approvedAsIs(raised)).toMatchObject({ blocked: false, findings: [] });
});

test('levels, ignored paths and waivers shape the findings', async () => {
  const files = {
    ...withTrusted('shell'),
    ...inFolder('examples/a', withTrusted('write')),
    ...mcpFile({ a: { command: 'npx', args: ['a'] } }),
  };
  const settings = {
    ignore: ['examples/**'],
    rules: { 'unpinned-server': 'error' },
    ...waiver({ rule: 'unrestricted-shell' }),
  };
  expect(await checkOf({ ...files, ...policyFile(settings) })).toMatchObject({
    findings: [{ rule: 'unpinned-server', level: 'error' }],
    waived: [{ rule: 'unrestricted-shell', reason: 'Soon' }],
  });
  expect((await reviewOf(policyFile(settings), inFolder('examples/a', withTrusted('shell')))).direction).toBe('same');
});

test('a waiver for one error of a grant does not hide another', async () => {
  const { findings } = await checkOf({
    ...jsonAgent({ tools: ['*'], allowedTools: ['*'] }),
    ...policyFile(waiver({ rule: 'unrestricted-shell' })),
  });
  expect(findings.map(({ rule }) => rule)).toEqual(['unrestricted-write']);
});

const examplesIn = (page) =>
  [...readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text], index) => [`example ${index + 1} of ${page}`, text],
  );

test.each([
  ...['policy.md', 'approved-servers.md'].flatMap(examplesIn),
  ['a file of format 1 with every key', readFileSync(new URL('format-1.yml', import.meta.url), 'utf8')],
  ['a file with only comments', '\uFEFF# Nothing yet\r\n'],
])('%s opens', async (_, text) => {
  expect((await checkOf({ [PATH]: text })).findings.filter(({ rule }) => rule === 'invalid-config')).toEqual([]);
});
