// The policy's tests and ceilings follow an agent that is tightened.
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { narrowedPolicy } from '../../src/tools/repair/narrow-policy.js';
import { tighten } from '../../src/tools/repair/tighten.js';
import { AgentUsage } from '../../src/tools/repair/usage.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { allow, ask, deny, markdownAgent, policyFile, withRules } from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

const POLICY = '.github/agent-fence.yml';
const RULES = [allow('shell', ['make build', 'make docs'])];
const DEV = withRules(['shell'], ...RULES);
const OTHER = markdownAgent({ tools: ['shell'], permissions: { rules: RULES } }, 'other');
const expecting = (expected, more) => ({ agent: 'dev', [expected]: { shell: ['make docs'] }, ...more });
const HEADLESS = { headless: true };

/** The edits for `dev`, which only ever ran `make build`. */
async function tightened(files) {
  const tree = await treeOf(files);
  const analysis = new Analysis(await readPolicy(tree), { vendors: [kiro] });
  const base = await analysis.read(tree);
  const usage = new AgentUsage();
  usage.action('shell', 'make build').ran++;
  const usages = new Map([['dev', usage]]);
  const { tightenings, broken, ceilings } = await tighten(
    await kiro.edits(),
    analysis,
    base,
    base.workspaces[0],
    usages,
  );
  const policy = narrowedPolicy(analysis.policy, broken, [...ceilings.lower]);
  const edits = { ...Object.fromEntries(tightenings[0].files), [POLICY]: policy };
  expect(await reviewOf(files, edits)).toMatchObject({ blocked: false });
  return { policy, agent: edits['.kiro/agents/dev.md'] };
}

test.each([
  ['an allow comes to ask', [expecting('allow')], [expecting('ask')]],
  ['a headless allow comes to deny', [expecting('allow', HEADLESS)], [expecting('deny', HEADLESS)]],
])('%s', async (_, tests, expected) => {
  const { policy } = await tightened({ ...DEV, ...policyFile({ version: 1, tests }) });
  expect(parse(policy).tests).toEqual(expected);
});

test('comments, line ends and a test in brackets stay', async () => {
  const text = (lists) => `version: 1\r\ntests:\r\n  # Why.\r\n  - { agent: dev, ${lists} } # More.\r\n`;
  const { policy } = await tightened({ ...DEV, [POLICY]: text('allow: { shell: [make build, make docs] }') });
  expect(policy).toBe(text('allow: { shell: [make build] }, ask: { shell: [make docs] }'));
});

test('a comment stays on its line', async () => {
  const lines = (list) => `version: 1\ntests:\n  - agent: dev\n    allow:\n      shell: [${list}] # Why.\n`;
  const { policy } = await tightened({ ...DEV, [POLICY]: lines('make build, make docs') });
  expect(policy).toBe(`${lines('make build')}    ask:\n      shell: [make docs]\n`);
});

test.each([
  ['a pattern of agents', "  - { agent: '*', allow: { shell: [make docs] } }"],
  ['an alias', '  - { agent: dev, allow: &both { shell: [make docs] } }\n  - { agent: other, allow: *both }'],
])('a test with %s keeps its grant', async (_, tests) => {
  const text = `version: 1\ntests:\n${tests}\n`;
  expect(await tightened({ ...DEV, ...OTHER, [POLICY]: text })).toEqual({ policy: text, agent: undefined });
});

test.each([
  [['dev'], ['make build']],
  [['dev', 'other'], undefined],
  [['dev', 'later-*'], undefined],
])('the ceiling of %j allows %j', async (agents, match) => {
  const roles = { builder: { agents, ceiling: [allow('fs_read'), allow('shell')] } };
  const { policy } = await tightened({ ...DEV, ...OTHER, ...policyFile({ version: 1, roles }) });
  expect(parse(policy).roles.builder.ceiling).toContainEqual(allow('shell', match));
});

test.each([
  ['allow to ask', false, allow, expecting('allow'), ask, expecting('ask')],
  ['ask to deny', false, ask, expecting('ask'), deny, expecting('deny')],
  ['ask to a headless deny', true, ask, expecting('ask'), ask, expecting('deny', HEADLESS)],
  ['deny to a headless deny', true, deny, expecting('deny'), deny, expecting('deny', HEADLESS)],
  ['allow to ask, with the agent as it was', true, allow, expecting('allow'), allow, expecting('ask')],
  ['allow to nothing', true, allow, expecting('allow'), ask, { agent: 'dev', ask: { shell: ['make all'] } }],
])('a test that goes from %s blocks: %s', async (_, blocked, oldRule, oldTest, newRule, newTest) => {
  const side = (rule, item) => ({
    ...withRules(['shell'], rule('shell', ['make docs'])),
    ...policyFile({ version: 1, tests: [item] }),
  });
  expect(await reviewOf(side(oldRule, oldTest), side(newRule, newTest))).toMatchObject({ blocked });
});
