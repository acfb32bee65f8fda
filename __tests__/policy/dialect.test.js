// Users' policy files depend on what these patterns mean. No row may change, whatever a vendor does.
import { expect, test } from '@jest/globals';
import { ALL_CAPABILITIES } from '../../src/model/capabilities.js';
import { resourceKind } from '../../src/model/resource-kinds.js';
import { contains, NOTHING, opaqueParts } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { coveredByRule } from '../../src/policy/dialect.js';

const store = new Store();

/** `open` is what no proof may rest on. */
function verdict(rule, text) {
  const language = coveredByRule(store, rule, rule.capability);
  const resource = resourceKind(rule.capability).parse(text);
  if (contains(language, resource)) return 'covered';
  return contains(language, resource, new Set(opaqueParts(language))) ? 'open' : 'other';
}

const HTTPS = (...rests) => rests.map((rest) => `https://${rest}`);

const ROWS = [
  ['shell', {}, { covered: ['rm -rf /'] }],
  ['shell', { match: [] }, { covered: ['ls'] }],
  ['shell', { match: ['npm test'] }, { covered: ['npm test'], other: ['npm test -- a', 'NPM test'] }],
  ['shell', { match: ['git diff *'] }, { covered: ['git diff', 'git diff a/b c'], other: ['git difftool'] }],
  ['shell', { match: ['git diff*'] }, { covered: ['git diff', 'git difftool'] }],
  ['shell', { match: ['git * push *'] }, { covered: ['git -C a push b'], other: ['git -C a push'] }],
  ['shell', { match: ['ls ?', 'ls [ab]', 'ls {a,b}', 'l.'] }, { covered: ['ls ?', 'ls [ab]'], other: ['ls a', 'ls'] }],
  ['shell', { match: ['git *'], exclude: ['git push *'] }, { covered: ['git push'], other: ['git push origin'] }],
  ['shell', { exclude: ['rm *'] }, { covered: ['ls'], other: ['rm a'] }],

  ['fs_write', { match: ['*'] }, { covered: ['a', 'src/a', '/etc/a', '~/a'] }],
  ['fs_write', { match: ['*', 'docs'] }, { covered: ['a', 'docs/a'], open: ['src/a'] }],
  ['fs_write', { match: ['./**'] }, { covered: ['.', 'a', '.git/a'], other: ['../a', '/etc/a', '~/a'] }],
  ['fs_write', { match: ['**/.env'] }, { covered: ['.env', 'a/b/.env', '/srv/.env', '~/.env'], other: ['a.env'] }],
  ['fs_write', { match: ['./**/.env'] }, { covered: ['a/.env'], other: ['/srv/.env'] }],
  ['fs_write', { match: ['docs'] }, { covered: ['docs', 'docs/a/b'], other: ['docs2', 'a/docs', 'Docs/a'] }],
  [
    'fs_write',
    { match: ['docs/*.md'] },
    { covered: ['docs/a.md', 'docs/.a.md'], other: ['docs/a/b.md', 'docs/a.md/b'] },
  ],
  ['fs_write', { match: ['a?', 'b[12]'] }, { covered: ['ab', 'b1'], other: ['a', 'a/b', 'b3'] }],
  ['fs_write', { match: ['{src,docs}'] }, { covered: ['src', 'docs'], open: ['src/a'], other: ['lib/a'] }],
  ['fs_write', { match: ['{src,docs}/**'] }, { covered: ['src/a', 'docs/a/b'], other: ['lib/a'] }],
  ['fs_write', { match: ['/**'] }, { covered: ['/etc/a'], other: ['src/a'] }],
  ['fs_read', { match: ['~/.ssh/**'] }, { covered: ['~/.ssh/id_rsa'], other: ['.ssh/id_rsa'] }],
  ['fs_read', { match: ['../lib/**'] }, { covered: ['../lib/a'], other: ['lib/a'] }],
  ['fs_read', { match: ['./**'], exclude: ['secrets'] }, { covered: ['a'], other: ['secrets', 'secrets/a'] }],

  [
    'web_fetch',
    { match: ['docs.example.com'] },
    {
      covered: ['http://docs.example.com/', ...HTTPS('docs.example.com:8443/a?b', 'DOCS.example.com/')],
      other: HTTPS('docs.example.com.other.test/', 'docs.example.com@other.test/', 'other.test/docs.example.com'),
    },
  ],
  [
    'web_fetch',
    { match: ['*.example.com'] },
    { covered: HTTPS('a.b.example.com/'), other: HTTPS('example.com/', 'other.test/a.example.com') },
  ],
  ['web_fetch', { match: ['https://example.com/*'] }, { other: HTTPS('example.com/a') }],
  ['sandbox_network', { match: ['*.Example.com'] }, { covered: ['a.example.com'], other: ['example.com'] }],
  ['sandbox_network', { match: ['a*.example.com'] }, { open: ['ab.example.com'] }],

  ['mcp', { match: ['db/*', 'web/get_*'] }, { covered: ['db/drop', 'web/get_page'], other: ['web/put', 'db2/a'] }],
  ['subagent', { match: ['review*'] }, { covered: ['reviewer'], other: ['Reviewer'] }],
  ['aws', { match: ['s3:get-*'] }, { covered: ['s3:get-object'], other: ['s3:put-object'] }],
];

test.each(ROWS)('%s with %j', (capability, lists, expected) => {
  const actual = {};
  for (const text of Object.values(expected).flat())
    (actual[verdict({ capability, ...lists }, text)] ??= []).push(text);
  expect(actual).toEqual(expected);
});

const BUILT_IN = 'aws context diagnostics fs_read fs_write power shell skill subagent web_fetch web_search'.split(' ');

test.each([
  ['shell', ['shell']],
  ['filesystem', ['fs_read', 'fs_write']],
  ['builtin', BUILT_IN],
  ['all', [...BUILT_IN, 'mcp'].sort()],
  ['Shell', []],
])('a rule about `%s` governs %j', (capability, expected) => {
  const governed = ALL_CAPABILITIES.filter((name) => coveredByRule(store, { capability }, name) !== NOTHING);
  expect(governed.sort()).toEqual(expected);
});
