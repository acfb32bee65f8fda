// A review reads and parses only what the change bears on, for each vendor alike.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { ciJob, commandHook, hookFile, jsonAgent, markdownAgent, policyFile } from '../support/files.js';
import { seeded } from '../support/generators.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

const team = {
  ...jsonAgent({ tools: ['read'] }, 'one'),
  ...jsonAgent({ tools: ['read'], prompt: 'file://two.txt' }, 'two'),
  '.kiro/agents/two.txt': 'Read.',
  ...markdownAgent({ tools: ['read', 'shell'] }, 'three'),
};
const widened = jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'one');

async function agentsParsed(files, edits) {
  const [base, head] = [await treeOf(files), await treeOf({ ...files, ...edits })];
  const [, revision] = await new Analysis(await readPolicy(base), { vendors: [kiro] }).readChange({ base, head });
  return revision.workspaces[0].agentFiles.map(({ file }) => /(\w+)\.\w+$/.exec(file.name)[1]).sort();
}

const ALL = ['one', 'three', 'two'];

test.each([
  ['stand alone', {}, widened, ['one']],
  ['name its prompt', {}, { '.kiro/agents/two.txt': null }, ['two']],
  ['have its id', jsonAgent({ name: 'one', tools: ['read'] }, 'two'), widened, ['one', 'two']],
  [
    'have a hook',
    jsonAgent({ tools: ['read'], hooks: { stop: [{ command: 'make' }] } }, 'two'),
    widened,
    ['one', 'two'],
  ],
  ['may start it', jsonAgent({ tools: ['*'] }, 'two'), widened, ALL],
  ['could be started by it', jsonAgent({ tools: ['subagent'] }, 'one'), widened, ALL],
  ['a run may start', ciJob('kiro-cli chat --no-interactive --agent "$NAME" Go'), widened, ALL],
  ['a run names', ciJob('kiro-cli chat --no-interactive --agent two Go'), widened, ['one', 'two']],
  ['share a changed file', {}, { '.kiroignore': '.env\n' }, ALL],
  [
    'a role may name',
    policyFile({ roles: { r: { agents: ['*'] } } }),
    jsonAgent({ name: 'uno', tools: ['read'] }, 'one'),
    ALL,
  ],
])('of unchanged agents, those that %s are parsed as needed', async (_, more, edits, names) => {
  expect(await agentsParsed({ ...team, ...more }, edits)).toEqual(names);
});

test('leaving agents out changes no report', async () => {
  const name = fc.constantFrom('a', 'b', 'c');
  const agent = fc.record({
    name,
    tools: fc.subarray(['read', 'shell', 'write', 'subagent', '*'], { maxLength: 2 }),
    allowedTools: fc.subarray(['shell', 'subagent']),
  });
  const agents = fc
    .array(fc.tuple(fc.option(agent), name))
    .map((all) => Object.fromEntries(all.map(([fields, file]) => [`.kiro/agents/${file}.json`, fields])));
  const sameEitherWay = async (files, edits) => {
    const [narrow, whole] = [await reviewOf(files, edits), await reviewOf(files, edits, { everyFinding: true })];
    const news = ({ changes, findings }) => [changes, findings.filter(({ introduced }) => introduced)];
    expect(news(narrow)).toEqual(news(whole));
  };
  const oneEdit = agents.map((all) => Object.fromEntries(Object.entries(all).slice(0, 1)));
  await fc.assert(fc.asyncProperty(agents, oneEdit, sameEitherWay), seeded(60));
});

/** A vendor with Kiro's model, under another name and in another folder. It counts how often its code is asked for. */
function otherVendor() {
  const vendor = {
    ...kiro,
    id: 'other',
    title: 'Other',
    loads: 0,
    layout: { ...kiro.layout, marked: /\.other\//, places: ['.other'], mention: /other-cli/, instructions: [] },
    model: () => (vendor.loads++, kiro.model()),
    lints: async () => [],
  };
  return vendor;
}

test('a change that bears on no agent loads no model', async () => {
  const vendor = { ...otherVendor(), layout: kiro.layout };
  vendor.model = () => (vendor.loads++, kiro.model());
  const files = {
    ...team,
    ...ciJob('sh ci/a.sh'),
    'ci/a.sh': 'make',
    ...hookFile(commandHook('Stop', 'sh ci/b.sh')),
    'ci/b.sh': 'true',
  };
  const report = await reviewOf(
    files,
    { 'README.md': '# Shop', 'src/a.ts': '1', 'ci/a.sh': 'make all' },
    { vendors: [vendor] },
  );
  expect([report.direction, report.relevant, vendor.loads]).toEqual(['same', false, 0]);
});

test("a vendor's model is loaded only where the repository has a file of it", async () => {
  const other = otherVendor();
  expect((await reviewOf(team, widened, { vendors: [kiro, other] })).direction).toBe('wider');
  expect(other.loads).toBe(0);

  other.layout.formats = { ignore: { path: /^\.other\/hidden$/, syntax: 'text' } };
  await reviewOf(team, { '.other/hidden': '.env\n' }, { vendors: [kiro, other] });
  expect(other.loads).toBeGreaterThan(0);
});
