import { afterAll, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandHook, hookFile, policyFile, withTool, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { runCli } from '../support/processes.js';

afterAll(removeScratchFolders);

function story() {
  const repo = new GitRepo({ 'tools/setup.sh': 'true\n' });
  repo.commit('main', withTrusted('shell'), 'Add an agent');
  repo.commit('main', { 'src/a.ts': '' }, 'Unrelated');
  repo.commit('topic', hookFile(commandHook('SessionStart', 'sh tools/setup.sh')), 'Add a hook');
  repo.commit('main', withTool('shell', {}), 'Ask again');
  repo.git('update-ref', 'refs/heads/main', repo.mergeCommit('main', 'topic'));
  repo.commit('main', { 'tools/setup.sh': 'false\n' }, 'Edit the script');
  return repo.checkOut('main');
}

test('history has a line for each commit or merge that changed access', async () => {
  const { status, stdout } = await runCli(story().folder, 'history');
  expect(status).toBe(0);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/critical `dev` can run any command.*Add an agent/),
    expect.stringMatching(/narrower .*Ask again/),
    expect.stringMatching(/high .*runs a new hook: `sh tools\/setup.sh`.*Merge/),
    expect.stringMatching(/unknown .*Edit the script/),
    'Of 6 commits in `HEAD`, 2 widened access, 1 could not be judged and 1 narrowed it.',
  ]);
});

test('history takes a range, and refuses one that does not exist', async () => {
  const { folder } = story();
  expect(
    JSON.parse((await runCli(folder, 'history', 'HEAD~1..HEAD', '--format', 'json')).stdout).commits,
  ).toMatchObject([{ direction: 'unknown' }]);
  expect(await runCli(folder, 'history', 'nowhere')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a range'),
  });
});

test('history names the commit in which a script or a task came to do more', async () => {
  const tasks = (test) => ({ 'package.json': { scripts: { test } } });
  const repo = new GitRepo({ ...withTool('shell', { allowedCommands: ['npm test'] }), ...tasks('jest') });
  repo.commit('main', { 'go.py': 'run(["kiro-cli", "chat", "--trust-all-tools"])\n' }, 'Add a launcher');
  repo.commit('main', tasks('jest && tsc'), 'Check types');
  repo.commit('main', tasks('jest && git push'), 'Push after testing');
  const { stdout } = await runCli(repo.checkOut('main').folder, 'history', 'HEAD~3..HEAD', '--format', 'json');
  expect(JSON.parse(stdout).commits).toMatchObject([
    { subject: 'Add a launcher', changes: [{ kind: 'run', severity: 'critical' }] },
    { subject: 'Push after testing', changes: [{ example: { resource: 'git push' } }] },
  ]);
});

test('history follows a job from the commit that adds it, although it starts no agent until later', async () => {
  const job = (run) => ({ '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    steps:\n      - run: ${run}\n` });
  const repo = new GitRepo(withTrusted('shell'));
  repo.commit('main', { ...job('sh ci/a.sh'), 'ci/a.sh': 'true\n', 'ci/b.sh': 'true\n' }, 'Add a job');
  repo.commit('main', { 'ci/a.sh': 'sh ci/b.sh\n' }, 'Call another script');
  repo.commit('main', { 'ci/b.sh': 'kiro-cli chat --no-interactive --agent dev hi\n' }, 'Start the agent');
  repo.commit('main', job('make'), 'Stop it');
  const { stdout } = await runCli(repo.checkOut('main').folder, 'history', 'HEAD~4..HEAD', '--format', 'json');
  expect(JSON.parse(stdout).commits).toMatchObject([
    { subject: 'Start the agent', direction: 'wider', changes: [{ run: { startedIn: 'job', name: 'a' } }] },
    { subject: 'Stop it', direction: 'narrower' },
  ]);
});

const on = (day) => ({ time: Date.parse(day) / 1000 });
const allowing = (...allowedCommands) => withTool('shell', { allowedCommands });
const jsonOf = async (folder, ...flags) =>
  JSON.parse((await runCli(folder, 'history', '--format', 'json', ...flags)).stdout);

test('--since goes by when a commit landed, even where dates are out of order', async () => {
  const repo = new GitRepo(null);
  repo.commit('main', allowing('a'), 'Before', on('2025-01-01'));
  repo.commit('topic', hookFile(commandHook('SessionStart', 'make')), 'Written long ago', on('2025-01-02'));
  repo.commit('main', allowing('a', 'b'), 'On the day', on('2025-06-01'));
  repo.commit('main', allowing('a', 'b', 'c'), 'Backdated', on('2020-01-01'));
  repo.git('update-ref', 'refs/heads/main', repo.mergeCommit('main', 'topic'));
  const { folder } = repo.checkOut('main');
  expect(await jsonOf(folder, '--since', '2025-06-01')).toMatchObject({
    since: '2025-06-01T00:00:00.000Z',
    commitsRead: 3,
    commits: [
      { subject: 'On the day', author: 'Test', time: '2025-06-01T00:00:00.000Z' },
      { subject: 'Backdated' },
      { subject: expect.stringContaining('Merge') },
    ],
  });
  expect(await jsonOf(folder, '--since', '2999-01-01')).toMatchObject({ commitsRead: 0, commits: [] });
  expect(await runCli(folder, 'history', '--since', '2025-02-30')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is no time'),
  });
});

test('--since opens no older commit', async () => {
  const repo = new GitRepo(null);
  const oldest = repo.commit('main', allowing('a'), 'Oldest', on('2025-01-01'));
  repo.commit('main', allowing('b'), 'Old', on('2025-02-01'));
  repo.commit('main', allowing('c'), 'New', on('2025-07-01'));
  const tree = repo.git('rev-parse', `${oldest}^{tree}`);
  rmSync(path.join(repo.folder, '.git/objects', tree.slice(0, 2), tree.slice(2)));
  expect((await runCli(repo.folder, 'history')).status).toBe(2);
  expect((await jsonOf(repo.folder, '--since', '2025-06-01')).commits).toMatchObject([{ subject: 'New' }]);
});

test("CSV has a row for each change, in which a user's text is text and no secret shows", async () => {
  const repo = new GitRepo(allowing('make'));
  const files = { ...withTrusted('shell'), ...hookFile(commandHook('SessionStart', 'make')) };
  const message = '=HYPERLINK("x"), with DB_PASSWORD=hunter2hunter2';
  const id = repo.commit('main', files, message, { ...on('2026-10-01T08:30Z'), author: '@Zoë' });
  const { stdout, stderr } = await runCli(repo.folder, 'history', 'main~..main', '--format', 'csv');
  const commit = {
    commit: id,
    time_utc: '2026-10-01 08:30:00',
    author: "'@Zoë",
    subject: `'=HYPERLINK("x"), with DB_PASSWORD=***`,
  };
  expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { ...commit, severity: 'critical', agents: 'dev', file: '.kiro/agents/dev.json' },
    { ...commit, change: expect.stringContaining('new hook') },
  ]);
  expect(stderr).toMatch(/^Of 1 commit in/);
});

test('a shallow clone says so in every format, unless it holds all that was asked for', async () => {
  const folder = scratchFolder();
  const repo = story();
  repo.git('clone', '-q', '--depth', '2', `file://${repo.folder}`, folder);
  expect((await jsonOf(folder)).shallow).toBe(true);
  expect((await runCli(folder, 'history', '--format', 'csv')).stderr).toContain('git fetch --unshallow');
  expect((await jsonOf(folder, 'HEAD~..HEAD')).shallow).toBe(false);
});

test("an organisation's policy brings in what the repository's own leaves out", async () => {
  const repo = new GitRepo(policyFile({ vendors: ['kiro'] }));
  repo.commit('main', { '.claude/settings.json': { permissions: { allow: ['Bash'] } } }, 'Claude');
  repo.commit('main', withTrusted('shell'), 'Kiro');
  const file = path.join(scratchFolder(), 'policy.yml');
  writeFileSync(file, 'version: 1\n');
  const own = await jsonOf(repo.folder, 'main~2..main');
  const both = await jsonOf(repo.folder, 'main~2..main', '--org-policy', file);
  expect(both.commits).toMatchObject([{ subject: 'Claude' }, ...own.commits]);
});
