// What a text links to is kept from tree to tree. It must be what a tree that has seen nothing else would find.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { prefilterOf } from '../../src/reach/prefilter/closure.js';
import { indexOf } from '../../src/reach/prefilter/path-index.js';
import { Text } from '../../src/reach/prefilter/text.js';
import { seeded } from '../support/generators.js';
import { treeOf } from '../support/in-memory.js';

const FILES = {
  'ci/a.sh': 'for each in ci/steps/*.sh; do sh "$each"; done\nnode tools/main',
  'ci/steps/one.sh': 'python3 -m app.tasks',
  'ci/steps/two.sh': 'make',
  'other/ci/a.sh': 'true',
  'other/my a.sh': 'true',
  'tools/main.js': "require('./lib');",
  'tools/main/index.js': '',
  'tools/lib/index.js': 'require(name);',
  'tools/lib/extra.js': '',
  'tools/lib/package.json': '{}',
  'app/tasks.py': 'import helper',
  'app/__init__.py': '',
  'app/helper.py': '',
  'app/helper/__init__.py': '',
  Makefile: 'all:\n\tbash runner',
  runner: 'npm run build',
  'package.json': '{ "scripts": { "build": "sh b.sh" } }',
  'b.sh': 'sh "$HERE"/*.sh',
  'c.sh': 'true',
};
const PATHS = Object.keys(FILES);
const START = new Text('command', 'sh ci/a.sh; sh b.sh', true);

async function linksIn(tree) {
  const { paths, isVague } = await prefilterOf(tree).closure([START], 'all');
  return { paths: [...paths].sort(), isVague };
}

test('as files come and go, a command leads to what it would in a new tree', async () => {
  let [mostSeen, fewestSeen] = [0, Infinity];
  await fc.assert(
    fc.asyncProperty(
      fc.subarray(PATHS, { minLength: 12 }),
      fc.array(fc.constantFrom(...PATHS)),
      async (first, flips) => {
        const files = Object.fromEntries(first.map((path) => [path, FILES[path]]));
        let tree = await treeOf(files);
        await linksIn(tree);
        for (const path of flips) {
          files[path] = typeof files[path] === 'string' ? null : FILES[path];
          tree = tree.with(new Map([[path, files[path]]]));
          const kept = await linksIn(tree);
          expect(kept).toEqual(await linksIn(await treeOf(files)));
          [mostSeen, fewestSeen] = [Math.max(mostSeen, kept.paths.length), Math.min(fewestSeen, kept.paths.length)];
        }
      },
    ),
    seeded(100),
  );
  expect(mostSeen - fewestSeen).toBeGreaterThan(10);
});

test('the end of a path finds the same files, however many were looked up before', async () => {
  const paths = ['ci/a.sh', 'old/ci/A.sh', 'my-ci/a.sh', 'ci/my a.sh', 'ci/ba.sh', 'ci/[id].sh', 'ci/é.sh'];
  const names = ['a.sh', 'ci/a.sh', '[id].sh', 'é.sh', 'b.sh'];
  const [fresh, busy] = [0, 1].map(() => treeOf(Object.fromEntries(paths.map((path) => [path, '']))));
  const [first, second] = [indexOf(await fresh), indexOf(await busy)];
  for (let count = 0; count < 500; count++) second.endingIn(`other${count}`);
  expect(first.endingIn('ci/a.sh')).toEqual(['ci/a.sh', 'old/ci/A.sh']);
  expect(names.map(second.endingIn)).toEqual(names.map(first.endingIn));
});
