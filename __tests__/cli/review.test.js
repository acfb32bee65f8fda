import { afterAll, expect, test } from '@jest/globals';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bytesOf, inFolder, policyFile, withTool, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { runCommand } from '../support/processes.js';

afterAll(removeScratchFolders);

// A review ends its process early, which must lose neither its output nor its exit code.
const runCli = (cwd, ...args) => runCommand(args, { cwd, hasOwnProcess: true });

const careful = withTool('shell', { allowedCommands: ['npm test'], deniedCommands: ['sudo .*'] });
const reckless = withTrusted('shell');

function widened() {
  const repo = new GitRepo(careful);
  repo.commit('change', reckless);
  return repo.checkOut('change');
}

test('the demo runs outside any repository', async () => {
  const { status, stdout } = await runCli(scratchFolder(), 'demo');
  expect(status).toBe(0);
  expect(stdout).toMatchSnapshot();
});

test.each(['text', 'json', 'markdown'])('a widening exits 1 as %s, with no colour in a pipe', async (format) => {
  const { status, stdout } = await runCli(widened().folder, 'review', '--format', format);
  expect(status).toBe(1);
  expect(stdout).toContain('git push --force');
  expect(stdout).not.toContain('\x1b');
});

test('with no flags, uncommitted, untracked and deleted files count', async () => {
  const repo = new GitRepo({ ...careful, '.kiroignore': '.env\n' }).checkOut('main');
  expect((await runCli(repo.folder, 'review')).status).toBe(0);
  writeFileSync(path.join(repo.folder, '.kiro/agents/dev.json'), bytesOf(reckless['.kiro/agents/dev.json']));
  writeFileSync(
    path.join(repo.folder, '.kiro/agents/new.json'),
    '{"name": "new", "tools": ["write"], "allowedTools": ["write"]}',
  );
  rmSync(path.join(repo.folder, '.kiroignore'));
  const { changes } = JSON.parse((await runCli(path.join(repo.folder, '.kiro'), 'review', '--format', 'json')).stdout);
  expect(new Set(changes.map(({ agent }) => agent))).toEqual(new Set(['dev', 'new', null]));
});

test('a ref that does not exist is named', async () => {
  const { status, stderr } = await runCli(widened().folder, 'review', '--base', 'nowhere');
  expect([status, stderr]).toEqual([2, expect.stringContaining('`nowhere` is not a branch')]);
});

test('a shallow clone is told how to fetch the merge base', async () => {
  const repo = widened();
  const clone = scratchFolder();
  repo.git('clone', '-q', '--depth=1', '--no-single-branch', pathToFileURL(repo.folder).href, clone);
  const { status, stderr } = await runCli(clone, 'review', '--base', 'origin/main');
  expect([status, stderr]).toEqual([2, expect.stringContaining('git fetch --unshallow')]);
});

test('outside a repository, and with a wrong flag, the exit code is 2', async () => {
  expect(await runCli(scratchFolder(), 'review')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not in a git repository'),
  });
  expect((await runCli(scratchFolder(), 'review', '--format', 'pdf')).status).toBe(2);
  expect(await runCli(scratchFolder(), 'review', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  });
});

test('an invalid policy on the base stops the run at its line', async () => {
  const repo = new GitRepo({ ...careful, ...policyFile({ engines: ['v2'], failOn: 'hihg' }) }).checkOut('main');
  const { status, stderr } = await runCli(repo.folder, 'review');
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('.github/agent-fence.yml:3:9: `failOn` cannot be `hihg`.'),
  ]);
});

test('explain shows the line behind each part of a command line', async () => {
  const { status, stdout } = await runCli(
    new GitRepo(careful).checkOut('main').folder,
    'explain',
    'dev',
    'shell',
    'npm test && sudo ls',
    '--engine',
    'v2',
  );
  expect(status).toBe(0);
  expect(stdout).toMatchSnapshot();
});

test('explain uses the workspace that it is run in, and suggests a near name', async () => {
  const repo = new GitRepo({ ...careful, ...inFolder('api', reckless) }).checkOut('main');
  const cwd = path.join(repo.folder, 'api/src');
  mkdirSync(cwd);
  expect(
    JSON.parse((await runCli(cwd, 'explain', 'dev', 'shell', 'sudo ls', '--format', 'json')).stdout).decision,
  ).toBe('allow');
  expect(await runCli(cwd, 'explain', 'deb', 'shell', 'ls')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean `dev`?'),
  });
});

test('the files after one that is too large are still read from git', async () => {
  const repo = new GitRepo(careful);
  repo.commit('change', { '.kiro/agents/big.json': ' '.repeat(600_000), ...reckless });
  const { stdout } = await runCli(repo.folder, 'review', '--base', 'main', '--head', 'change', '--format', 'json');
  expect(JSON.parse(stdout).changes.map(({ direction }) => direction)).toEqual(
    expect.arrayContaining(['wider', 'unknown']),
  );
});

test('any spelling of a commit will do, and one that looks like an option is only a name', async () => {
  const { folder } = widened();
  expect((await runCli(folder, 'review', '--base', 'change^{/Change}~1', '--head', '@')).status).toBe(1);
  const { status, stderr } = await runCli(folder, 'review', '--base=--all');
  expect([status, stderr]).toEqual([2, expect.stringContaining('`--all` is not a branch')]);
});

test('branches with no history in common are told so', async () => {
  const repo = widened();
  const orphan = repo.git('commit-tree', '-m', 'Start again', 'main^{tree}');
  const { status, stderr } = await runCli(repo.folder, 'review', '--base', orphan);
  expect([status, stderr]).toEqual([2, expect.stringContaining('share no history')]);
});
