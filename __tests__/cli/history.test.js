import { afterAll, expect, test } from '@jest/globals';
import { commandHook, hookFile, withTool, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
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
