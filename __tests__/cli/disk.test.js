// What git does not show: files that it ignores or overlooks, and files that change while a command runs.
import { afterAll, describe, expect, test } from '@jest/globals';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { readToEdit, writeFiles } from '../../src/hosts/cli/writer.js';
import { GitRepository } from '../../src/hosts/git/git.js';
import { workingTree } from '../../src/hosts/git/working-tree.js';
import { LAYOUT } from '../../src/vendors/kiro/files/layout.js';
import { allow, jsonAgent, policyFile, withRules } from '../support/files.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { project } from '../support/project.js';

afterAll(removeScratchFolders);

describe('the writer', () => {
  const opened = async () => {
    const shop = project({ a: 'a', b: 'b', link: { link: 'a' } });
    const git = await GitRepository.open(shop.repo.folder);
    readToEdit(git, 'a');
    return { ...shop, save: (files) => writeFiles(git, new Map(Object.entries({ fresh: 'new', ...files }))) };
  };
  const edit = ({ write }) => write('a', 'mine');

  test.each([
    ['replace a file that was edited meanwhile', edit, { a: 'new' }, 'has changed since'],
    ['delete one', edit, { a: null }, 'has changed since'],
    ['bring back a deleted file', ({ repo }) => rmSync(path.join(repo.folder, 'a')), { a: 'new' }, 'has changed since'],
    ['replace a file that was not read', undefined, { b: 'new' }, 'did not read it'],
    ['give one file two contents', undefined, { a: 'one', link: 'two' }, 'are one file'],
  ])('does not %s', async (_, meanwhile, files, reason) => {
    const shop = await opened();
    meanwhile?.(shop);
    const state = () => shop.repo.git('status', '--porcelain') + shop.repo.git('diff');
    const before = state();
    await expect(shop.save(files)).rejects.toThrow(reason);
    expect(state()).toBe(before);
  });

  test.each([
    ['writes a file with two names once', { a: 'new', link: 'new' }, 'M a'],
    ['deletes a link, and not its target', { link: null }, 'D link'],
    ['passes over a file that is as wanted', { b: 'b' }, ''],
  ])('%s', async (_, files, status) => {
    const { save, repo } = await opened();
    await save(files);
    expect(repo.git('status', '--porcelain')).toBe(`${status}\n?? fresh`.trim());
  });
});

test("of what git ignores, the working tree holds only Kiro's own places", async () => {
  const held = ['.kiro/settings/mcp.json', '.vscode/settings.json', 'local/a.json', 'pkg/.kiro/agents/a.json'];
  const others = ['.env', '.vscode/tasks.json', 'node_modules/a/.kiro/agents/a.json', 'pkg/.kiro/node_modules/a.js'];
  const { repo, write } = project({
    '.gitignore': '.env\n.vscode\nlocal\nnode_modules\nmcp.json\npkg/.kiro\n',
    '.kiro/agents': { link: '../local' },
    '.kiro/hooks/gone.json': '{}',
  });
  for (const name of [...held, ...others]) write(name, '{}');
  repo.git('update-index', '--assume-unchanged', '.kiro/hooks/gone.json');
  rmSync(path.join(repo.folder, '.kiro/hooks/gone.json'));
  const git = await GitRepository.open(repo.folder);
  const inside = await workingTree(git, [LAYOUT], 'node_modules/a/lib');
  expect(inside.ignored).toContain('node_modules/a/.kiro/agents/a.json');
  const { listing } = await workingTree(git, [LAYOUT]);
  expect(listing.under('')).toEqual(['.gitignore', '.kiro/agents', ...held, 'README.md'].sort());
});

test('check reads hidden files, while docs and a review keep to the commit', async () => {
  const { repo, run, json, write } = project({ ...jsonAgent({ tools: ['read'] }), '.gitignore': 'mcp.json\n' });
  await run('docs');
  repo.git('update-index', '--skip-worktree', '.kiro/agents/dev.json');
  write('.kiro/agents/dev.json', JSON.stringify({ name: 'dev', tools: ['shell'], allowedTools: ['shell'] }));
  const server = { command: 'npx', args: ['db-mcp'], env: { DB_TOKEN: 'a8f7s9d8f7g6h5j4k3l2m1' } };
  write('.kiro/settings/mcp.json', JSON.stringify({ mcpServers: { db: server } }));
  const [{ findings }, docs, review] = await Promise.all([json('check'), run('docs', '--check'), json('review')]);
  expect(findings.map(({ location }) => path.basename(location.path))).toEqual(
    expect.arrayContaining(['dev.json', 'mcp.json']),
  );
  expect(findings.map(({ rule }) => rule)).not.toContain('literal-secret');
  expect(docs).toMatchObject({ status: 0, stderr: expect.stringContaining('.kiro/settings/mcp.json') });
  expect(review.changes).toEqual([]);
});

test.each([
  ['main', 'same'],
  ['other', 'wider'],
])('while %s is being merged, a review finds the branch %s', async (branch, direction) => {
  const { repo, json } = project(withRules(['shell'], allow('shell', ['ls'])));
  repo.commit('change', { 'a.txt': '1\n' });
  repo.commit(branch, withRules(['shell'], allow('shell', ['ls', 'git push'])));
  repo.checkOut('change').git('merge', '--no-commit', '--no-ff', branch);
  expect((await json('review')).direction).toBe(direction);
});

test('guard install names the agents that stay free', async () => {
  const roles = { held: { agents: ['held'], ceiling: [] }, named: { agents: ['named'] } };
  const agents = ['held', 'named', 'loose'].map((id) => jsonAgent({ tools: [] }, id));
  const { stdout } = await project(Object.assign(policyFile({ roles }), ...agents)).run('guard', 'install');
  expect(stdout).toContain('have no role, and so stay free: `kiro_default` and `loose`.');
  expect(stdout).toContain('a role with no ceiling, and so stay free: `named`.');
});
