// `history --github` against the stand-in.
import { describe, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { policyFile } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';
import { runCommand } from '../support/processes.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const LINE = '/agent-fence approve';

const afterFirstCommit = (hub) => `${hub.repo.git('rev-list', '--max-parents=0', 'main')}..main`;

async function history(hub, { flags = [], env, range = afterFirstCommit(hub) } = {}) {
  const result = await runCommand(['history', range, '--github', ...flags], {
    cwd: hub.repo.folder,
    env: { ...hub.environment, GH_TOKEN: 'stand-in-token', ...env },
  });
  expect(hub.violations).toEqual([]);
  return result;
}

/** For each commit that was asked about: its status, pull request, approvers, and why a review did not count. */
async function recordOf(hub, { flags = [], range, exit = 0 } = {}) {
  const { status, stdout, stderr } = await history(hub, { flags: ['--format', 'json', ...flags], range });
  expect({ status, stderr }).toEqual({ status: exit, stderr: '' });
  return JSON.parse(stdout)
    .commits.filter(({ approval }) => approval)
    .map(({ approval, pullRequest, approvers }) => [
      approval.status,
      pullRequest,
      approvers,
      ...approval.notCounted.map(({ reason }) => reason),
    ]);
}

const APPROVED = ['approved', 7, ['colleague']];
const nobody = (...reasons) => ['not-approved', 7, [], ...reasons];
const unconfirmed = (...reasons) => ['unconfirmed', 7, null, ...reasons];
const under = (policy) => ({ ...CAREFUL, ...policyFile(policy) });

async function approved(files) {
  const hub = await pullRequest(allowing('make'), files);
  hub.review('colleague', LINE);
  return hub;
}

describe('how it landed', () => {
  test.each(['merge', 'squash', 'rebase', 'fast-forward'])('a %s, and then its branch is deleted', async (method) => {
    const hub = await approved();
    hub.merge(method);
    hub.deleteBranch();
    expect(await recordOf(hub)).toEqual([APPROVED]);
  });

  test('a fork that has been deleted', async () => {
    const hub = await approved();
    hub.fromFork();
    hub.merge('squash');
    hub.deleteBranch();
    expect((await history(hub)).stdout).toMatch(/Approved by `colleague` in #7\. .* does not name everyone who pushed/);
  });

  test('each commit of a rebase has the approval that covers it', async () => {
    const hub = await pullRequest(allowing('make'));
    hub.push({ 'notes.txt': 'a' });
    hub.push(allowing('make', 'ninja'));
    hub.review('colleague', LINE);
    hub.push(RECKLESS);
    hub.repo.commit('main', { 'other.txt': 'a' });
    hub.merge('rebase');
    expect(await recordOf(hub)).toEqual([APPROVED, APPROVED, nobody()]);
  });

  test('a widening that the same pull request undid needed no approval', async () => {
    const hub = await pullRequest(RECKLESS);
    hub.push(CAREFUL);
    hub.merge('rebase');
    expect((await history(hub)).stdout).toContain('It needed no approval in #7, taken as a whole');
  });

  test('a commit of a rebase is not judged by a policy that an earlier one brought', async () => {
    const hub = await pullRequest(policyFile({ failOn: 'never' }));
    hub.push(RECKLESS);
    hub.merge('rebase');
    expect(await recordOf(hub)).toEqual([nobody(), nobody()]);
    expect(await recordOf(hub, { range: 'main~..main' })).toEqual([nobody()]);
  });

  test('a direct push has no pull request, even if a merged one contains it', async () => {
    const hub = await approved();
    const pushed = hub.repo.tip('feature');
    hub.push({ 'notes.txt': 'a' });
    hub.merge();
    const merge = hub.repo.git('commit-tree', '-m', 'Merge', '-p', pushed, '-p', 'feature', 'feature^{tree}');
    hub.repo.git('update-ref', 'refs/heads/main', merge);
    expect(await recordOf(hub)).toEqual([['not-approved', null, []]]);
    expect((await history(hub)).stdout).toContain('Nobody approved it. It came with no pull request.');
  });

  test('a pull request that took a direct push on to another branch did not land it', async () => {
    const hub = await approved();
    hub.repo.git('branch', 'release', 'main');
    hub.repo.git('update-ref', 'refs/heads/main', 'feature');
    hub.pull.base = 'release';
    hub.merge('fast-forward');
    expect(await recordOf(hub)).toEqual([['not-approved', null, []]]);
  });

  test('a pushed `git pull` points to the pull requests behind its second parent', async () => {
    const hub = await approved();
    hub.repo.commit('local', { 'notes.txt': 'a' });
    hub.merge('squash');
    hub.repo.git('update-ref', 'refs/heads/main', hub.repo.mergeCommit('local', 'main'));
    const { stdout } = await history(hub);
    expect(stdout).toMatch(/Could not tell who approved it\. .* brings in #7\./);
    expect(await recordOf(hub, { range: /the range `(.*?)`/.exec(stdout)[1] })).toEqual([APPROVED]);
  });

  test('an approval for a branch of another name is shown, and not vouched for', async () => {
    const hub = await approved();
    hub.merge();
    hub.pull.base = 'master';
    expect((await history(hub)).stdout).toContain(
      'Could not tell who approved it in #7. `colleague` approved it for `master`',
    );
  });
});

describe('which reviews count', () => {
  test.each([
    ['none', () => undefined, nobody()],
    ['a plain Approve', (hub) => hub.review('colleague', 'Fine', { state: 'APPROVED' }), nobody('no-line')],
    [
      'a dismissed one',
      (hub) => hub.dismiss(hub.review('colleague', LINE, { state: 'APPROVED' })),
      nobody('dismissed'),
    ],
    ["the author's", (hub) => hub.review('author', LINE), nobody('author')],
    ['one edited in time', (hub) => hub.editReview(hub.review('colleague', 'Wait'), LINE), APPROVED],
  ])('before the merge: %s', async (_, act, expected) => {
    const hub = await pullRequest(RECKLESS);
    act(hub);
    hub.merge();
    expect(await recordOf(hub)).toEqual([expected]);
  });

  test.each([
    [
      "the pusher's",
      (hub) => {
        hub.push(RECKLESS, 'colleague');
        hub.review('colleague', LINE);
      },
      nobody('pusher'),
    ],
    [
      'one that a later push went beyond',
      (hub) => {
        hub.push(allowing('make'));
        hub.review('colleague', LINE);
        hub.push(allowing('make', 'git push'));
      },
      ['partly-approved', 7, ['colleague']],
    ],
    [
      'only those that saw the widening',
      (hub) => {
        hub.review('early', LINE);
        hub.push(RECKLESS);
        hub.review('colleague', LINE);
        hub.review('maintainer', LINE);
      },
      ['approved', 7, ['colleague', 'maintainer']],
    ],
  ])('between pushes: %s', async (_, act, expected) => {
    const hub = await pullRequest({ 'notes.txt': 'a' });
    hub.people.early = 'write';
    act(hub);
    hub.merge();
    expect(await recordOf(hub)).toEqual([expected]);
  });

  test.each([
    ['a new review', 'Fine', (hub) => hub.review('colleague', LINE), nobody('after-merge')],
    ['the line is added', 'Fine', (hub, review) => hub.editReview(review, LINE), unconfirmed('edited-after-merge')],
    ['the line is removed', LINE, (hub, review) => hub.editReview(review, 'Fine'), unconfirmed('edited-after-merge')],
    ['a dismissal', LINE, (hub, review) => hub.dismiss(review), APPROVED],
    ['a request for changes', LINE, (hub) => hub.review('colleague', '', { state: 'CHANGES_REQUESTED' }), APPROVED],
    ['a rewrite of the base', LINE, (hub) => hub.record('BaseRefForcePushedEvent'), APPROVED],
    ['the approver leaves', LINE, (hub) => delete hub.people.colleague, unconfirmed('no-access')],
  ])('after the merge: %s', async (_, body, act, expected) => {
    const hub = await pullRequest(RECKLESS);
    const review = hub.review('colleague', body);
    hub.merge();
    act(hub, review);
    expect(await recordOf(hub)).toEqual([expected]);
  });
});

describe('the policy of the time', () => {
  test.each([
    [{ approvers: ['maintainer'] }, { approvers: ['maintainer'], failOn: 'never' }, 'colleague', nobody('not-listed')],
    [{ approvers: ['colleague'] }, { approvers: ['maintainer'] }, 'colleague', APPROVED],
    [{ selfApproval: true }, { selfApproval: false }, 'author', ['approved', 7, ['author']]],
    [{ failOn: 'critical' }, { failOn: 'low' }, 'colleague', ['not-needed', 7, []]],
    [{ approvers: ['gone'] }, {}, 'gone', unconfirmed('access-lost')],
    [{ approvers: ['author'] }, {}, 'author', unconfirmed('not-admin')],
    [{ approvers: ['acme/security'] }, {}, 'colleague', unconfirmed('not-in-team')],
  ])('%j holds, and not the later %j', async (then, now, reviewer, expected) => {
    const hub = await pullRequest(allowing('ls -l'), under(then));
    Object.assign(hub, { rights: { ...hub.rights, members: 'read' }, teams: { security: {} } });
    hub.review(reviewer, LINE);
    hub.merge();
    hub.repo.commit('main', policyFile(now));
    expect((await recordOf(hub))[0]).toEqual(expected);
  });

  test("the workflow's threshold and the organisation's policy are given as flags", async () => {
    const hub = await pullRequest(allowing('ls -l'));
    hub.review('colleague', LINE);
    hub.merge();
    const file = path.join(scratchFolder(), 'policy.yml');
    writeFileSync(file, 'version: 1\napprovers: [maintainer]\n');
    expect(await recordOf(hub, { flags: ['--fail-on', 'critical'] })).toEqual([['not-needed', 7, []]]);
    expect(await recordOf(hub, { flags: ['--org-policy', file] })).toMatchObject([
      [expect.not.stringMatching(/^approved$/), 7, expect.anything(), 'not-listed'],
    ]);
  });
});

describe('a lookup that fails', () => {
  test.each([
    ['repos/list-pull-requests-associated-with-commit', ['lookup-failed', null, null]],
    ['pulls/list-reviews', ['lookup-failed', 7, null]],
    ['graphql', ['lookup-failed', 7, null]],
    ['repos/get-collaborator-permission-level', ['lookup-failed', 7, null, 'unverified']],
  ])('%s: it is not "nobody", and hides no other commit', async (operation, expected) => {
    const hub = await approved();
    hub.merge();
    hub.openAnother(RECKLESS);
    hub.review('maintainer', LINE);
    hub.merge('squash');
    hub.refuse(operation, 403, { times: 1, message: 'Resource not accessible' });
    expect(await recordOf(hub, { exit: 2 })).toEqual([expected, ['approved', 8, ['maintainer']]]);
  });

  test('a team that the token cannot read', async () => {
    const hub = await approved(under({ approvers: ['acme/security'] }));
    hub.merge();
    expect(await recordOf(hub, { exit: 2 })).toEqual([['lookup-failed', 7, null, 'team-unreadable']]);
  });

  test('the token does not follow a link to another host', async () => {
    const [hub, other] = [await approved(), await approved()];
    for (let count = 0; count < 100; count++) hub.review('maintainer', 'A remark');
    hub.merge();
    const env = hub.environment;
    hub.url = other.url;
    const { status, stdout } = await history(hub, { env });
    expect([status, other.requests]).toEqual([2, []]);
    expect(stdout).toContain('The next page is on another host');
  });

  test('a wrong token is named as the cause, and not shown', async () => {
    const hub = await approved();
    hub.merge();
    const { status, stdout } = await history(hub, { env: { GH_TOKEN: 'mistaken' } });
    expect([status, stdout.includes('mistaken')]).toEqual([2, false]);
    expect(stdout).toMatch(/Could not tell who approved it\. GitHub answered 401/);
  });
});

test("CSV links the pull request and the review, and the repository may come from the remote's URL", async () => {
  const hub = await approved();
  hub.merge('squash');
  hub.repo.git('remote', 'add', 'origin', `${hub.url}/acme/shop.git`);
  const { stdout } = await history(hub, { flags: ['--format', 'csv'], env: { GITHUB_REPOSITORY: '' } });
  const url = `${hub.url}/acme/shop/pull/7`;
  expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      approval: 'approved',
      approvers: 'colleague',
      pull_request: url,
      pull_request_author: 'author',
      reviews: `${url}#pullrequestreview-${hub.reviews[0].id}`,
    },
  ]);
});
