// A script is gone through once, and its record serves other commands and commits. That must change no result.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fileOrigin } from '../../src/common/origin.js';
import { Store } from '../../src/patterns/store.js';
import { traceCommand } from '../../src/reach/trace.js';
import { Tracer } from '../../src/reach/tracer.js';
import { seeded } from '../support/generators.js';
import { treeOf } from '../support/in-memory.js';

function jobOf(command) {
  const search = (files) => {
    const calls = [];
    const onCall = ({ words, variables }, _, __, chain) => calls.push([words, variables.texts('N'), chain]);
    const start = { command, folder: undefined, environment: [], rootVariables: [], origin: fileOrigin('hook.json') };
    const { pieces, gaps } = traceCommand(files, start, { root: '', purpose: 'guard', onCall });
    return { calls, gaps, pieces: [...pieces.values()].map(({ path, chain, version }) => [path, chain, version]) };
  };
  return { key: command, group: command, search };
}

async function trace(store, files, commands) {
  const [tracer, jobs] = [new Tracer(store, await treeOf(files)), commands.map(jobOf)];
  await tracer.run(jobs);
  return tracer.resultOf(jobs.at(-1));
}

const name = fc.constantFrom('a', 'b', 'c', 'd');
const LINES = [
  (to) => `sh ci/${to}.sh`,
  (to) => `. ci/${to}.sh`,
  (to) => `N=${to}`,
  (to) => `export N=${to}`,
  (to, other) => `N=${other} sh ci/${to}.sh`,
  (to, other) => `sh ci/${to}.sh ${other}`,
  (to, other) => `sh ci/${to}.sh "$(cat ci/${other}.sh)"`,
  (to) => `(cd sub; sh ../ci/${to}.sh)`,
  (to) => `grep -f ${to}.txt`,
  () => 'sh "ci/$N.sh"',
  () => 'tool "$1" "$N"',
  () => 'eval "$1"',
];
const line = fc.tuple(fc.constantFrom(...LINES), name, name).map(([make, to, other]) => make(to, other));
const script = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => `${lines.join('\n')}\n`);
const path = fc
  .tuple(fc.constantFrom('ci/#.sh', 'ci/#.sh', '#.txt', 'sub/#.txt'), name)
  .map(([form, own]) => form.replace('#', own));
const files = fc.dictionary(path, script, { minKeys: 4 });

test('a search finds the same after other commands on another commit as it does by itself', async () => {
  const property = fc.asyncProperty(files, path, script, line, line, async (base, edited, text, first, second) => {
    const [store, head] = [new Store(), { ...base, [edited]: text }];
    await trace(store, base, [first, second]);
    expect(await trace(store, head, [first, second])).toEqual(await trace(new Store(), head, [second]));
  });
  await fc.assert(property, seeded(200));
});

test('a script that two commands start alike is gone through once', async () => {
  const [store, scripts] = [new Store(), { 'ci/a.sh': 'tool\n' }];
  const wordsAfter = async (command) =>
    (await trace(store, scripts, [command])).calls.find(([[program]]) => program === 'tool')[0];
  const first = await wordsAfter('sh ci/a.sh');
  expect(await wordsAfter('OTHER=1 sh ci/a.sh')).toBe(first);
  expect(await wordsAfter('sh ci/a.sh more')).not.toBe(first);
});

test('code that reaches a script as a value is followed, although the script was first read ahead', async () => {
  const scripts = { 'ci/a.sh': 'sh ci/b.sh "$(cat ci/c.sh)"\n', 'ci/b.sh': 'eval "$1"\n', 'ci/c.sh': 'tool\n' };
  const { calls } = await trace(new Store(), scripts, ['sh ci/a.sh']);
  expect(calls).toContainEqual([['tool'], [], ['ci/a.sh', 'ci/b.sh', 'ci/c.sh']]);
});
