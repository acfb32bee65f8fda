import { afterAll, expect, test } from '@jest/globals';
import { listCommit } from '../../src/hosts/git/listings.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
import { many } from '../support/many.js';

afterAll(removeScratchFolders);

test('each of thousands of paths has its own kind and id', async () => {
  const repo = new GitRepo({
    ...many(2500, (n) => ({ [`src/é ${n}.ts`]: `// ${n}\n` })),
    'y\ttab\nline': 'text',
    'z/link': { link: '../README.md' },
    'z/module': { submodule: 'a'.repeat(40) },
    'z/run.sh': { executable: 'true\n' },
  });
  const kinds = { 'z/link': 'link', 'z/module': 'submodule', 'z/run.sh': 'executable' };
  const records = repo.git('ls-tree', '-r', '-z', 'main').matchAll(/ (\w+)\t([^\0]+)/g);
  const expected = [...records].map(([, id, path]) => [path, { kind: kinds[path] ?? 'file', id }]);
  const listing = await listCommit(repo.folder, 'main');
  expect(expected).toHaveLength(2505);
  expect(listing.under('').map((path) => [path, listing.get(path)])).toEqual(expected);
  expect(listing.links).toEqual(['z/link']);
});
