// What one review looks at, and what it leaves behind.
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import vm from 'node:vm';
import {
  allow,
  commandHook,
  deleted,
  hookFile,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
  withTool,
} from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';
import { PROJECT } from '../support/processes.js';

test('a report does not depend on an earlier review', async () => {
  const allowing = (...allowedCommands) => withTool('shell', { allowedCommands });
  const blamed = async (first, second) => {
    const { changes } = await reviewOf(allowing(), allowing(`make ${first}`, `make ${second}`));
    return changes[0].location.line;
  };
  await reviewOf(allowing(), allowing('make beta'));
  expect(await blamed('alpha', 'beta')).toBe(await blamed('gamma', 'delta'));
});

test('a review runs where there is no Node', async () => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: "export * from './tools/demo.ts'; export * from './vendors/index.ts';",
      resolveDir: `${PROJECT}/src`,
    },
    bundle: true,
    platform: 'browser',
    globalName: 'demo',
    write: false,
  });
  const report = await vm.runInNewContext(`${outputFiles[0].text}; demo.reviewDemo(demo.MAIN_VENDOR)`, {
    TextEncoder,
    TextDecoder,
    Uint8Array,
  });
  expect(report.direction).toBe('wider');
});

const typo = { toolz: [] };
const team = {
  ...markdownAgent(
    { tools: ['subagent/helper'], permissions: { rules: [allow('subagent', ['helper'])] }, ...typo },
    'lead',
  ),
  ...jsonAgent({ tools: ['read'], ...typo }, 'helper'),
  ...jsonAgent({ tools: ['read'], resources: ['file://notes.md'], ...typo }, 'reader'),
  ...hookFile({ ...commandHook('Stop', './done.sh'), ...typo }),
  'notes.md': 'Notes',
  'done.sh': 'true',
};
const everyone = ['helper.json', 'lead.md', 'reader.json', 'team.json'];

test.each([
  ['an unrelated file', { 'src/a.ts': '' }, []],
  ['an agent', jsonAgent({ tools: [], ...typo }, 'reader'), ['reader.json']],
  ['a delegate', jsonAgent({ tools: [], ...typo }, 'helper'), ['helper.json', 'lead.md']],
  ['a resource that goes', deleted({ 'notes.md': '' }), ['reader.json']],
  ["a hook's script", { 'done.sh': 'false' }, ['team.json']],
  ['a file that all agents share', mcpFile({}), everyone],
  ['the policy', policyFile({ failOn: 'low' }), everyone],
])('a change to %s brings up old findings only where it bears on them', async (_, edits, names) => {
  const { findings } = await reviewOf(team, edits);
  const old = findings.filter(({ rule, introduced }) => rule === 'unknown-key' && !introduced);
  expect(old.map(({ location }) => location.path.split('/').at(-1)).sort()).toEqual(names);
});

test('an overlay adds, replaces and deletes files, and leaves the tree below it alone', async () => {
  const tree = await treeOf({ 'a/1': 'one', 'a/2': 'two', 'b/1': 'three' });
  const edited = tree.with(new Map(Object.entries({ 'a/0': 'new', 'a/2': 'other', 'b/1': null })));
  await edited.load(edited.under(''));
  expect(edited.under('').map((path) => edited.loadedText(path))).toEqual(['new', 'one', 'other']);
  expect([edited.resolve('b').kind, tree.resolve('b').kind]).toEqual(['missing', 'folder']);
  expect(tree.changedPaths(edited).sort()).toEqual(['a/0', 'a/2', 'b/1']);
});
