import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { jsonAgent, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
import { freshCopy, runProgram } from '../support/processes.js';

afterAll(removeScratchFolders);

const repo = new GitRepo(jsonAgent({ tools: ['read'] }));
repo.commit('change', withTrusted('shell'));

function installation() {
  const folder = path.join(freshCopy(), 'dist/cli');
  const cache = path.join(folder, '.cache');
  const args = [path.join(folder, 'index.js'), 'review', '--base', 'main', '--head', 'change'];
  const cacheFiles = () =>
    readdirSync(cache, { recursive: true })
      .filter((name) => name.endsWith('.bin'))
      .map((name) => path.join(cache, name));
  return { folder, cache, cacheFiles, review: (env) => runProgram(process.execPath, args, { cwd: repo.folder, env }) };
}

const BLOCKED = { status: 1, stdout: expect.stringContaining('run any command'), stderr: '' };

test('a second run takes the bytecode of the first, which git ignores', async () => {
  const { folder, cacheFiles, review } = installation();
  const first = await review();
  const versions = () => cacheFiles().map((file) => [file, statSync(file).mtimeMs]);
  const saved = versions();
  expect([first, saved.length > 0]).toEqual([BLOCKED, true]);
  expect([await review(), versions()]).toEqual([first, saved]);

  const git = (...args) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });
  git('init', '-q');
  expect(git('status', '--porcelain')).not.toContain('.cache');
});

test('an edited bundle runs as edited, even if its length is the same', async () => {
  const { folder, review } = installation();
  await review();
  for (const name of readdirSync(folder).filter((item) => item.endsWith('.js'))) {
    const file = path.join(folder, name);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('any command', 'ANY COMMAND'));
  }
  expect((await review()).stdout).toContain('run ANY COMMAND');
});

test('a cache that was cut short is replaced', async () => {
  const { cacheFiles, review } = installation();
  await review();
  for (const file of cacheFiles()) truncateSync(file, 100);
  expect(await review()).toEqual(BLOCKED);
  expect(cacheFiles().filter((file) => statSync(file).size <= 100)).toEqual([]);
});

test('a cache that cannot be written changes no answer', async () => {
  const { cache, review } = installation();
  writeFileSync(cache, '');
  expect(await review()).toEqual(BLOCKED);
});

test('NODE_DISABLE_COMPILE_CACHE turns it off', async () => {
  const { cache, review } = installation();
  expect([await review({ NODE_DISABLE_COMPILE_CACHE: '1' }), existsSync(cache)]).toEqual([BLOCKED, false]);
});
