// Each rewrite is judged here by the naive evaluator, which shares no code with the proof.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { readPolicy } from '../../src/policy/read-policy.js';
import { fixAll } from '../../src/tools/repair/fix-all.js';
import { generateCeilings } from '../../src/tools/scaffold/generate-ceilings.js';
import { migrate } from '../../src/tools/repair/migrate.js';
import { tighten } from '../../src/tools/repair/tighten.js';
import { AgentUsage } from '../../src/tools/repair/usage.js';
import { Analysis } from '../../src/review/analysis.js';
import { check } from '../../src/review/check.js';
import { jsonAgent, policyFile, withTool } from '../support/files.js';
import { ACTIONS, seeded } from '../support/generators.js';
import { treeOf } from '../support/in-memory.js';
import { decideAgent, LADDER } from '../support/naive-kiro.js';
import { agent } from '../support/workspace-generators.js';

async function opened(files) {
  const tree = await treeOf(files);
  const analysis = new Analysis(await readPolicy(tree), { vendors: [kiro] });
  return [analysis, await analysis.read(tree)];
}

const agentIn = ({ tree }) => JSON.parse(tree.loadedText('.kiro/agents/dev.json'));

/** The actions whose rung moves in a way, under either engine. */
const moved = (before, after, isWrong, actions = ACTIONS) =>
  ['v2', 'v3'].flatMap((engine) =>
    actions
      .filter((action) => isWrong(...[before, after].map((side) => LADDER[decideAgent(side, engine, ...action)])))
      .map((action) => [engine, ...action]),
  );
const climbs = (was, is) => is > was;

test('migrate lets no action climb, and one that it calls exact moves none', () =>
  fc.assert(
    fc.asyncProperty(agent, async (drawn) => {
      const before = { ...drawn, permissions: undefined };
      const { revision, migrations } = await migrate(await kiro.edits(), ...(await opened(jsonAgent(before))), {
        ids: [],
        hooks: false,
      });
      expect(migrations).toMatchObject([{ objection: undefined }]);
      const isWrong = migrations[0].shifts.length > 0 ? climbs : (was, is) => is !== was;
      expect(moved(before, agentIn(revision), isWrong)).toEqual([]);
    }),
    seeded(150),
  ));

test.each([
  ['read', { deniedPaths: ['~/.ssh/**', '**/.env'] }, true],
  ['read', { allowedPaths: ['/tmp'] }, true],
  ['write', { allowedPaths: ['../sibling/**', 'src'] }, true],
  ['write', { deniedPaths: ['$HOME/.bashrc'] }, true],
  ['read', { deniedPaths: ['**/.env', '~backup'] }, false],
  ['write', { allowedPaths: ['./src', 'a/../b'] }, false],
  ['shell', { allowedCommands: ['/bin/ls'], deniedCommands: ['~/bin/x'] }, false],
])(
  'migrate calls an agent partial just where check then finds a dropped rule: %s %j',
  async (tool, settings, drops) => {
    const [analysis, base] = await opened(withTool(tool, settings));
    const { revision, migrations } = await migrate(await kiro.edits(), analysis, base, { ids: [], hooks: false });
    const { findings } = await check(analysis, revision);
    expect([migrations[0].isPartial, findings.some(({ rule }) => rule === 'dropped-rule')]).toEqual([drops, drops]);
  },
);

test('check --fix lets no action climb', () =>
  fc.assert(
    fc.asyncProperty(agent, async (before) => {
      const { revision } = await fixAll(...(await opened(jsonAgent(before))));
      expect(moved(before, agentIn(revision), climbs)).toEqual([]);
    }),
    seeded(40),
  ));

test('tighten lets no action climb, and keeps each recorded one allowed', () =>
  fc.assert(
    fc.asyncProperty(agent, fc.subarray(ACTIONS, { maxLength: 30 }), async (before, recorded) => {
      const usage = new AgentUsage();
      for (const [capability, resource] of recorded) usage.action(capability, resource, undefined).ran++;
      const [analysis, base] = await opened(jsonAgent(before));
      const { revision, tightenings } = await tighten(
        await kiro.edits(),
        analysis,
        base,
        base.workspaces[0],
        new Map([['dev', usage]]),
      );
      expect(tightenings).toMatchObject([{ objection: undefined, lost: [] }]);
      expect(moved(before, agentIn(revision), climbs)).toEqual([]);
      expect(moved(before, agentIn(revision), (was, is) => was === LADDER.allow && is < was, recorded)).toEqual([]);
    }),
    seeded(150),
  ));

test('an agent stays within the ceiling that is made from it', () =>
  fc.assert(
    fc.asyncProperty(agent, async (fields) => {
      const [{ ceiling }] = generateCeilings(await kiro.edits(), ...(await opened(jsonAgent(fields))), () => true);
      const files = { ...jsonAgent(fields), ...policyFile({ roles: { own: { agents: ['dev'], ceiling } } }) };
      const { findings } = await check(...(await opened(files)));
      expect(findings.filter(({ rule }) => ['role-ceiling', 'invalid-config'].includes(rule))).toEqual([]);
    }),
    seeded(40),
  ));
