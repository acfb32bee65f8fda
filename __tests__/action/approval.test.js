import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { commandHook, hookFile, mcpFile, policyFile, withTool } from '../support/files.js';
import { FORK_RIGHTS } from '../support/github.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const LINE = '/agent-fence approve';
const commentOn = (hub) => hub.ourComments[0].body;
const pending = ({ report }) =>
  report.changes.filter(({ blocking }) => blocking).map(({ example, summary }) => example?.resource ?? summary);

test('widen, approve, push harmlessly, update the branch, widen again, fix', async () => {
  const hub = await pullRequest(allowing('make .*'));
  expect((await hub.run()).status).toBe(1);
  expect(commentOn(hub)).toContain(`[a review](${hub.url}/acme/shop/pull/7/files)`);

  const approvedAt = hub.repo.tip('feature');
  hub.review('colleague', `Looks right.\n\n${LINE}`, { state: 'APPROVED' });
  const { status, report } = await hub.run('pull_request_review');
  expect(status).toBe(0);
  expect(report).toMatchObject({
    run: { author: 'author', pullRequest: 7 },
    approvals: [{ approver: 'colleague', commit: approvedAt }],
    changes: [{ approved: true }],
  });
  const schema = JSON.parse(readFileSync(new URL('../../schemas/report.schema.json', import.meta.url), 'utf8'));
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  expect([validate(report), validate.errors]).toEqual([true, null]);
  await hub.runQueued();
  expect(hub.runs.map(({ conclusion }) => conclusion)).toEqual(['success', 'success']);
  expect(commentOn(hub)).toMatch(
    new RegExp(`✅ Approved.*\`colleague\` \\[approved\\].*${approvedAt.slice(0, 7)}`, 's'),
  );

  hub.push({ 'src/a.ts': '', ...allowing('make (lint|test)') });
  expect((await hub.run()).status).toBe(0);
  hub.repo.commit('main', mcpFile({ docs: { command: 'docs-mcp' } }));
  hub.updateBranch();
  expect((await hub.run()).status).toBe(0);

  hub.push(allowing('make (lint|test)', 'just'));
  expect(pending(await hub.run())).toEqual(['just']);
  expect(commentOn(hub).split('<details>')[0]).toMatch(/`just`.*new since the approval/s);
  expect(commentOn(hub).split('<details>')[0]).not.toContain('make');

  hub.push(CAREFUL);
  expect((await hub.run()).status).toBe(0);
  expect([hub.ourComments.length, hub.reviewComments]).toEqual([1, []]);
});

test('an approval does not bring back what the base has since taken away', async () => {
  const hub = await pullRequest({ ...allowing('old'), ...hookFile(commandHook('Stop', 'make')) }, allowing('old'));
  hub.review('colleague', LINE);
  hub.repo.commit('main', CAREFUL);
  hub.updateBranch();
  hub.push(allowing('old'));
  expect(pending(await hub.run())).toEqual(['old']);
});

test('an approval covers errors and unknowns by content, and a new command with its script', async () => {
  const old = { ...CAREFUL, ...hookFile(commandHook('Stop', './a.sh')), 'a.sh': '1' };
  const hub = await pullRequest(
    {
      ...RECKLESS,
      ...hookFile(commandHook('Stop', './a.sh'), commandHook('SessionStart', './b.sh')),
      'a.sh': '2',
      'b.sh': '1',
    },
    old,
  );
  hub.review('colleague', LINE);
  expect((await hub.run()).status).toBe(0);
  hub.push({ 'a.sh': '3', 'b.sh': '2' });
  expect(pending(await hub.run())).toEqual(['./b.sh', '`a.sh` is edited']);
});

test.each([
  ["the author's own", (hub) => hub.review('author', LINE), 'their own pull request'],
  ["a bot's", (hub) => hub.review({ login: 'helper[bot]', type: 'Bot' }, LINE), 'a bot cannot'],
  ["a reader's", (hub) => hub.review('passer-by', LINE, { state: 'APPROVED' }), 'no write access'],
  ['a dismissed one', (hub) => hub.review('colleague', LINE, { state: 'DISMISSED' }), 'dismissed'],
  [
    'one followed by a request for changes',
    (hub) => [hub.review('colleague', LINE), hub.review('colleague', 'Wait.', { state: 'CHANGES_REQUESTED' })],
    'requested changes afterwards',
  ],
  [
    'a quoted line',
    (hub) => hub.review('colleague', `> It says\n${LINE}\n\n\`\`\`\n${LINE}\n\`\`\`\n<!--\n${LINE}\n-->`),
    'outside any quote',
  ],
  [
    'one that someone else edited',
    (hub) => hub.review('colleague', LINE, { editors: ['author', 'colleague'] }),
    'someone else edited',
  ],
  [
    'one whose permission cannot be verified',
    (hub) => [hub.review('colleague', LINE), hub.refuse('repos/get-collaborator-permission-level', 403)],
    'could not be verified',
  ],
  [
    'one from before the base was changed',
    (hub) => [hub.review('colleague', LINE), hub.record('BaseRefChangedEvent')],
    'base branch was changed',
  ],
  [
    'one of a commit that is gone',
    (hub) => hub.review('colleague', LINE, { commit_id: 'f'.repeat(40) }),
    'no longer exists',
  ],
  ['a plain Approve', (hub) => hub.review('colleague', 'LGTM', { state: 'APPROVED' }), 'plain Approve'],
  ['the line in an ordinary comment', (hub) => hub.comment('colleague', LINE), 'ordinary comment'],
])('%s does not count, and the comment says why', async (_, attempt, reason) => {
  const hub = await pullRequest(allowing('make'));
  attempt(hub);
  expect((await hub.run('pull_request_review')).status).toBe(1);
  expect(commentOn(hub)).toMatch(new RegExp(`did not count: [^\\n]*${reason}[^\\n]*\\[Open the review form\\]`));
});

test('`approvers` comes from the base', async () => {
  const hub = await pullRequest(allowing('make'), {
    ...CAREFUL,
    ...policyFile({ approvers: ['Security-Lead', 'other'] }),
  });
  hub.review('maintainer', LINE);
  expect((await hub.run()).status).toBe(1);
  hub.people['security-lead'] = 'triage';
  hub.review('security-lead', LINE);
  expect((await hub.run()).status).toBe(0);
  expect(hub.requests.filter((id) => id === 'repos/get-collaborator-permission-level')).toHaveLength(1);
});

test.each([
  ['the owner of a personal repository', {}, (hub) => (hub.owner = { login: 'author', type: 'User' }), 0],
  ['an administrator who is the only approver', { approvers: ['author'] }, (hub) => (hub.people.author = 'admin'), 0],
  ['an administrator with colleagues', {}, (hub) => (hub.people.author = 'admin'), 1],
  ['an author under `selfApproval`', { selfApproval: true }, () => {}, 0],
  ['an owner who turned it off', { selfApproval: false }, (hub) => (hub.owner = { login: 'author', type: 'User' }), 1],
])('self-approval by %s', async (_, policy, arrange, status) => {
  const hub = await pullRequest(allowing('make'), { ...CAREFUL, ...policyFile(policy) });
  arrange(hub);
  hub.review('author', LINE);
  expect((await hub.run('pull_request_review')).status).toBe(status);
});

test('a dismissal turns the green checks red again', async () => {
  const hub = await pullRequest(withTool('write', {}));
  const review = hub.review('colleague', LINE, { state: 'APPROVED' });
  await hub.run();
  review.state = 'DISMISSED';
  await hub.run('pull_request_review');
  await hub.runQueued();
  expect(hub.runs.map(({ conclusion }) => conclusion)).toEqual(['failure', 'failure']);
});

test('on a fork the approval counts, and the summary says which button to press', async () => {
  const hub = await pullRequest(allowing('make'));
  hub.rights = FORK_RIGHTS;
  await hub.run();
  hub.review('maintainer', LINE);
  const { status, summary } = await hub.run('pull_request_review');
  expect(status).toBe(0);
  expect(summary).toContain(`/actions/runs/${hub.runs[0].id}) and press **Re-run jobs**`);
});

test('an approval is found past the first page of reviews', async () => {
  const hub = await pullRequest(allowing('make'));
  for (let count = 0; count < 120; count++) hub.review('passer-by', 'A thought.');
  hub.review('colleague', LINE, { editors: ['colleague'] });
  expect((await hub.run()).status).toBe(0);
});
