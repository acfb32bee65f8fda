// What a run loads decides how soon it answers. The files are named in scripts/chunks.js.
import { afterAll, expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allowing } from '../support/claude-files.js';
import { policyFile, withTool, withTrusted } from '../support/files.js';
import { removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { guarded, shellCall } from '../support/guarded.js';

afterAll(removeScratchFolders);

const FILES = { ...withTool('shell', {}), ...policyFile({ version: 1 }) };

/** The command reads its own files, to keep their bytecode, so `require.cache` does not show them. */
const LISTER = `const fs = require('fs'), { readFileSync } = fs, read = [];
fs.readFileSync = (file, ...rest) => (read.push(file), readFileSync(file, ...rest));
process.on('exit', () => console.error(read.join('\\n')));`;

function listingWhatLoads() {
  const lister = path.join(scratchFolder(), 'list.cjs');
  writeFileSync(lister, LISTER);
  return guarded(FILES, { NODE_OPTIONS: `--require ${lister}` });
}

const loadedBy = ({ stderr }) => stderr.split('\n').map((file) => path.basename(file));

test('only a change that bears on an agent loads the comparison', async () => {
  const { repo, run } = listingWhatLoads();
  repo.commit('unrelated', { 'README.md': '# Another title\n' });
  repo.commit('related', withTrusted('shell'));
  const loadedFor = async (head) => loadedBy(await run('review', '--base', 'main', '--head', head));
  expect(await loadedFor('related')).toContain('compare.js');
  expect(await loadedFor('unrelated')).not.toContain('compare.js');
});

test('after the first call of a session, the guard loads no review', async () => {
  const { call } = listingWhatLoads();
  await call(shellCall('ls'));
  const loaded = loadedBy(await call(shellCall('ls')));
  expect(loaded).toContain('guard.js');
  expect(loaded.filter((name) => ['review.js', 'compare.js'].includes(name))).toEqual([]);
});

test("a repository with no file of Claude Code loads none of that vendor's code", async () => {
  const { repo, run } = listingWhatLoads();
  repo.commit('kiro', withTrusted('shell'));
  repo.commit('claude', allowing('Bash'));
  // Only its model and its rules name these.
  const ofClaude = ({ stderr }) =>
    stderr
      .split('\n')
      .filter((file) => file.endsWith('.js') && /bypassPermissions|disableAllHooks/.test(readFileSync(file, 'utf8')));
  expect(ofClaude(await run('review', '--base', 'main', '--head', 'kiro'))).toEqual([]);
  expect(ofClaude(await run('check'))).toEqual([]);
  expect(ofClaude(await run('review', '--base', 'main', '--head', 'claude'))).not.toEqual([]);
});

test("`history` loads GitHub's client only when it is asked to", async () => {
  const { repo, run } = listingWhatLoads();
  repo.commit('related', withTrusted('shell'));
  const { stderr } = await run('history', 'related', '--format', 'csv');
  const code = stderr
    .split('\n')
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  expect([code.includes('time_utc'), /octokit|pull_number/i.test(code)]).toEqual([true, false]);
});
