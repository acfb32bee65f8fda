import { expect, test } from '@jest/globals';
import { isInShard, mergeParts, namedApart, parseShard } from '../../src/tools/organisation/parts.js';

const folder = (path) => ({ name: path.split('/').at(-1), folder: path });

function part(shard, folders = [], more = {}) {
  const report = { can: null, orgPolicy: null, selection: 'a', caveats: [], shard: shard && parseShard(shard) };
  return { file: `${shard}.json`, report: { ...report, repositories: namedApart(folders.map(folder)), ...more } };
}

const namesIn = ({ repositories }) => repositories.map(({ name }) => name);

test('each name is in one shard, and the shards are about even', () => {
  const names = Array.from({ length: 400 }, (_, at) => `acme/service-${at}`);
  const shards = [1, 2, 3, 4].map((index) => names.filter((name) => isInShard(name, { index, count: 4 })));
  expect(shards.flat().sort()).toEqual(names.toSorted());
  expect(Math.min(...shards.map(({ length }) => length))).toBeGreaterThan(70);
});

test.each(['0/2', '3/2', '1/0', '1', '1/2/3', '-1/2', '1/1001'])('--shard %s is refused', (text) => {
  expect(() => parseShard(text)).toThrow('--shard takes I/N');
});

test('folders with the same last part get as many parents as tell them apart, also after a merge', () => {
  const folders = ['/a/x/api', '/b/x/api', '/b/y/api', '/b/shop'];
  const names = ['a/x/api', 'b/x/api', 'shop', 'y/api'];
  expect(namesIn(part(null, folders).report)).toEqual(names);
  expect(namesIn(mergeParts(folders.map((path) => part(null, [path]))))).toEqual(names);
});

test('a merge is whole, and keeps each caveat once', () => {
  const merged = mergeParts([part('2/2', ['/b'], { caveats: ['x'] }), part('1/2', ['/a'], { caveats: ['x'] })]);
  expect(merged).toEqual(part(null, ['/a', '/b'], { caveats: ['x'] }).report);
});

test.each([
  ['a missing shard', [part('1/3'), part('3/3')], 'lacks shard 2/3'],
  ['a doubled shard', [part('1/2'), part('1/2'), part('2/2')], 'are the same part'],
  ['another count', [part('1/2'), part('2/3')], 'lacks shard 2/2'],
  ['another organisation', [part('1/2'), part('2/2', [], { selection: 'b' })], 'lacks shard 2/2'],
  ['another question', [part('1/2'), part('2/2', [], { can: 'push' })], 'the same --can'],
  ['another policy', [part('1/2'), part('2/2', [], { orgPolicy: { digest: 'd' } })], 'the same --org-policy'],
  ['one repository twice', [part(null, ['/a']), part(null, ['/a', '/b'], { selection: 'b' })], '`a` is in each of'],
])('a merge with %s is refused', (_, parts, message) => {
  expect(() => mergeParts(parts)).toThrow(message);
});
