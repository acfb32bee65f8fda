import { expect, test } from '@jest/globals';
import { repositoryAt } from '../../src/hosts/cli/github-repository.js';

test.each([
  'https://github.com/acme/shop.js',
  'https://github.com/acme/shop.js.git/',
  'https://user:p@ss@github.com/acme/shop.js.git',
  'git@github.com:acme/shop.js.git',
  'ssh://git@ssh.github.com:443/acme/shop.js.git',
])('%s names a repository', (url) => {
  expect(repositoryAt(url, {})).toEqual({ owner: 'acme', repo: 'shop.js' });
});

test.each(['', '/srv/shop', '../shop', 'acme/shop', 'file:///acme/shop', 'https://github.com/acme/..'])(
  '"%s" names none',
  (url) => expect(() => repositoryAt(url, {})).toThrow('Set `GITHUB_REPOSITORY`'),
);

test("another server's token does not go to github.com by default", () => {
  const url = 'https://user:hunter2@git.acme.example/acme/shop';
  expect(() => repositoryAt(url, {})).toThrow(/^The remote is on `git.acme.example`. Set `GITHUB_API_URL`/);
  expect(repositoryAt(url, { GITHUB_API_URL: 'http://127.0.0.1' })).toEqual({ owner: 'acme', repo: 'shop' });
});
