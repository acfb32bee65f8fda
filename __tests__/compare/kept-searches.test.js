// A search for code is made again on the next commit only if its result may differ there.
import { expect, test } from '@jest/globals';
import { Store } from '../../src/patterns/store.js';
import { Tracer } from '../../src/reach/tracer.js';
import { treeOf } from '../support/in-memory.js';

const FILES = { 'seen.sh': 'a', 'read.sh': 'a', 'versioned.sh': 'a', 'skimmed.sh': 'a', 'other.sh': 'a' };

const job = {
  key: 'job',
  group: '',
  search: (files) => ({
    seen: ['seen.sh', 'absent.sh'].flatMap(files.at),
    read: files.at('read.sh').map((file) => files.content(file)),
    versions: files.at('versioned.sh').map(files.versionOf),
    matched: files.matching('*.py'),
    skimmed: files.closureOf('command', 'sh skimmed.sh'),
  }),
};

async function isKeptAfter(edits) {
  const store = new Store();
  const before = new Tracer(store, await treeOf(FILES));
  await before.run([job]);
  const after = new Tracer(store, await treeOf({ ...FILES, ...edits }), before);
  await after.run([job]);
  return after.resultOf(job) === before.resultOf(job);
}

test.each([
  ['an edit to a file that it never met', { 'other.sh': 'b' }, true],
  ['an edit to a file that it only saw', { 'seen.sh': 'b' }, true],
  ['a new mode of such a file', { 'seen.sh': { executable: 'a' } }, false],
  ['the loss of such a file', { 'seen.sh': null }, false],
  ['a file that it looked for', { 'absent.sh': 'a' }, false],
  ['a new file that its glob does not fit', { 'docs/a.md': 'a' }, true],
  ['a new file that its glob fits', { 'A.py': 'a' }, false],
  ['an edit to a file that it read', { 'read.sh': 'b' }, false],
  ['an edit to a file whose version it took', { 'versioned.sh': 'b' }, false],
  ['an edit to a file whose words it went by', { 'skimmed.sh': 'b' }, false],
])('whether a result is kept after %s', async (_, edits, isKept) => {
  expect(await isKeptAfter(edits)).toBe(isKept);
});
