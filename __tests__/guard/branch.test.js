import { afterAll, expect, test } from '@jest/globals';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { branchIn } from '../../src/hosts/guard/lookups.js';
import { removeScratchFolders, scratchFolder } from '../support/git-repo.js';

afterAll(removeScratchFolders);

const COMMIT = `${'1f'.repeat(20)}\n`;

test.each([
  ['a branch', { HEAD: 'ref: refs/heads/release/1.0\n' }, 'release/1.0'],
  ['a rebase', { HEAD: COMMIT, 'rebase-merge/head-name': 'refs/heads/main\n' }, 'main'],
  ['a rebase by patches', { HEAD: COMMIT, 'rebase-apply/head-name': 'refs/heads/main\n' }, 'main'],
  ['refs that git keeps in a table', { HEAD: 'ref: refs/heads/.invalid\n' }, undefined],
  ['an empty HEAD', { HEAD: '' }, undefined],
  ['no HEAD', {}, undefined],
])('the branch with %s', (_, files, expected) => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  expect(branchIn(folder)).toBe(expected);
});
