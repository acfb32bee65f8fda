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
    stem: files.hasStem('module'),
    matched: files.matching('*.py'),
    skimmed: files.closureOf('command', 'sh skimmed.sh'),
  }),
};

async function isKeptAfter(edits, files = FILES, searched = job) {
  const store = new Store();
  const before = new Tracer(store, await treeOf(files));
  await before.run([searched]);
  const head = await treeOf({ ...files, ...edits });
  await head.load(Object.keys(edits).filter((path) => edits[path] !== null));
  const after = new Tracer(store, head, before);
  await after.run([searched]);
  return after.resultOf(searched) === before.resultOf(searched);
}

test.each([
  ['an edit to a file that it never met', { 'other.sh': 'b' }, true],
  ['an edit to a file that it only saw', { 'seen.sh': 'b' }, true],
  ['a new mode of such a file', { 'seen.sh': { executable: 'a' } }, false],
  ['the loss of such a file', { 'seen.sh': null }, false],
  ['a file that it looked for', { 'absent.sh': 'a' }, false],
  ['a folder with a name that nothing had', { 'lib/module/a.txt': 'a' }, false],
  ['a new file that its glob does not fit', { 'docs/a.md': 'a' }, true],
  ['a new file that its glob fits', { 'A.py': 'a' }, false],
  ['an edit to a file that it read', { 'read.sh': 'b' }, false],
  ['an edit to a file whose version it took', { 'versioned.sh': 'b' }, false],
  ['an edit to a file whose words it went by', { 'skimmed.sh': 'b' }, false],
])('whether a result is kept after %s', async (_, edits, isKept) => {
  expect(await isKeptAfter(edits)).toBe(isKept);
});

const manifest = (version, range, script) =>
  JSON.stringify({ version, scripts: { test: script }, dependencies: { semver: range } }, null, 2);
const reading = (readAs) => ({
  ...job,
  search: (files) => files.at('package.json').map((file) => files.source(file, readAs)),
});

test.each([
  ['its own version', manifest('1.1.0-rc.1', '^7.0.0', 'sh v1.0.0/a.sh'), 'manifests', true],
  ["a dependency's version", manifest('1.0.0', '^7.1.2', 'sh v1.0.0/a.sh'), 'manifests', true],
  ["a dependency's source", manifest('1.0.0', 'file:vendor', 'sh v1.0.0/a.sh'), 'manifests', false],
  ['a version in a task', manifest('1.0.0', '^7.0.0', 'sh v1.0.1/a.sh'), 'manifests', false],
  ['its own version, where all of it counts', manifest('1.1.0', '^7.0.0', 'sh v1.0.0/a.sh'), undefined, false],
])('whether a result is kept after an edit to a manifest: %s', async (_, edited, readAs, isKept) => {
  const files = { 'package.json': manifest('1.0.0', '^7.0.0', 'sh v1.0.0/a.sh') };
  expect(await isKeptAfter({ 'package.json': edited }, files, reading(readAs))).toBe(isKept);
});

test('a search that lacked a file spends its steps once, and so does a part of it', async () => {
  let partsMade = 0;
  const part = (files) => {
    partsMade++;
    return files.at('read.sh').map((file) => files.content(file));
  };
  const search = (files) => {
    files.fetcher.spent += 100;
    const contents = [files.part(() => 'part', part), files.part(() => 'part', part)];
    return { contents: contents.flat(), spent: files.fetcher.spent };
  };
  const tracer = new Tracer(new Store(), await treeOf(FILES));
  await tracer.run([{ ...job, search }]);
  expect(tracer.resultOf(job)).toEqual({ contents: [{ text: 'a' }, { text: 'a' }], spent: 100 });
  // One with no file, and one with it.
  expect(partsMade).toBe(2);
});
