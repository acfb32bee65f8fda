// A comparison skips each capability whose `statedAbout` is unchanged, and the rules skip each that `mayAllow` leaves
// out. These tests hold both against the fully lowered clauses.
import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { ALL_CAPABILITIES } from '../../src/model/capabilities.js';
import { atLeast, originOf, RUNGS } from '../../src/model/clauses.js';
import { effectiveAccess } from '../../src/model/effective-access.js';
import { RULE_CAPABILITIES } from '../../src/policy/dialect.js';
import { V2_LISTS } from '../../src/vendors/kiro/engines/lists.js';
import { PRESETS } from '../../src/vendors/kiro/engines/v3/built-in-rules.js';
import { TOOLS } from '../../src/vendors/kiro/tools.js';
import { seeded } from '../support/generators.js';
import { workspaceOf } from '../support/in-memory.js';

const oneOf = (...values) => fc.constantFrom(...values);
const some = (item, maxLength = 3) => fc.array(item, { maxLength });
const text = oneOf('a', 'b');
const partial = (fields) => fc.record(fields, { requiredKeys: [] });

const selector = fc.oneof(oneOf('*', '@builtin', '@db', '@db/a'), oneOf(...TOOLS.flatMap((tool) => tool.spellings)));

const SWITCHES = {
  shell: { autoAllowReadonly: fc.boolean(), denyByDefault: fc.boolean() },
  aws: { autoAllowReadonly: fc.boolean() },
  fs_write: { fallbackAction: oneOf('deny', 'interactive') },
  ...Object.fromEntries(['fs_read', 'grep', 'glob'].map((name) => [name, { allowReadOnly: fc.boolean() }])),
};

const settingsBlock = fc.oneof(
  ...TOOLS.filter(({ settingsKeys }) => settingsKeys.length > 0).map(({ capability, settingsKeys }) => {
    const lists = V2_LISTS.filter((list) => list.capability === capability);
    const patterns = some(oneOf('a', 'b', '/srv'));
    const block = partial({ ...Object.fromEntries(lists.map(({ key }) => [key, patterns])), ...SWITCHES[capability] });
    return fc.tuple(oneOf(...settingsKeys), block);
  }),
);

const rule = fc.record(
  {
    capability: oneOf(...RULE_CAPABILITIES, 'filesystem', 'builtin', 'all'),
    effect: oneOf('allow', 'ask', 'deny'),
    match: some(text),
    exclude: some(text, 1),
  },
  { requiredKeys: ['capability', 'effect'] },
);

const server = fc.record(
  { command: text, autoApprove: some(text), disabledTools: some(text), disabled: fc.boolean() },
  { requiredKeys: ['command'] },
);

/** Values for each field of an agent's file. `versionsOf` varies `name`. */
const FIELDS = {
  tools: some(selector),
  allowedTools: some(selector),
  excludedTools: some(selector),
  toolsSettings: some(settingsBlock).map(Object.fromEntries),
  permissions: fc.record(
    { rules: some(rule), policies: some(oneOf(...PRESETS.keys()), 1) },
    { requiredKeys: ['rules'] },
  ),
  mcpServers: partial({ db: server, web: server }),
  includeMcpJson: fc.boolean(),
  useLegacyMcpJson: fc.boolean(),
  includePowers: fc.boolean(),
  resources: some(oneOf('file://a', 'file:///srv/a', 'skill://a')),
  hooks: partial({ preToolUse: some(fc.record({ matcher: oneOf('shell', 'write'), command: text })) }),
  toolAliases: partial({ '@db/a': oneOf('shell', 'b') }),
  dispatchKind: oneOf('sub-agent', 'custom-agent'),
  keyboardShortcut: oneOf('ctrl+a', 'ctrl+b'),
  memory: fc.constant({}),
  kiroUpgrade: fc.constant({}),
  toolSchema: fc.constant({}),
  ...Object.fromEntries(
    ['$schema', 'description', 'model', 'welcomeMessage', 'prompt', 'systemPrompt', 'effortLevel'].map((key) => [
      key,
      text,
    ]),
  ),
};

/** Often with every tool, so that a change to any list shows. */
const agentFields = fc.record(
  {
    tools: fc.oneof(fc.constant(['*']), FIELDS.tools),
    allowedTools: FIELDS.allowedTools,
    toolsSettings: FIELDS.toolsSettings,
    permissions: FIELDS.permissions,
    mcpServers: FIELDS.mcpServers,
  },
  { requiredKeys: ['tools'] },
);

/** The two versions of an agent, under each engine that loads both. Their names always differ. */
async function versionsOf(before, after) {
  const fileOf = (name, fields) => [`.kiro/agents/${name}.json`, JSON.stringify({ name, ...fields })];
  const files = Object.fromEntries([fileOf('before', before), fileOf('after', after)]);
  files['.kiro/settings/mcp.json'] = JSON.stringify({ mcpServers: { db: { command: 'db', autoApprove: ['b'] } } });
  const workspace = await workspaceOf(files, ['v2', 'v3']);
  const pairs = workspace.rosters.map(({ agents }) => [agents.get('before'), agents.get('after')]);
  return { workspace, pairs: pairs.filter((pair) => pair.every(Boolean)) };
}

function decideAlike(workspace, pair, capability) {
  const { solver } = workspace.store;
  const kinds = pair.flatMap(({ readings }) => readings.map(({ note }) => note.kind));
  const under = (kind) => (agent) => agent.readings.find(({ note }) => note.kind === kind)?.access ?? agent.access;
  return [(agent) => effectiveAccess(workspace, agent), ...kinds.map(under)].every((accessOf) =>
    RUNGS.every((rank) => {
      const [a, b] = pair.map((agent) => atLeast(accessOf(agent)(capability), rank));
      return solver.covers(a, b) && solver.covers(b, a);
    }),
  );
}

test.each(['agent-v2', 'agent-v3'])('every field of %s is varied below', (name) => {
  const { properties } = JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'));
  expect(['name', ...Object.keys(FIELDS)]).toEqual(expect.arrayContaining(Object.keys(properties)));
});

test.each(Object.keys(FIELDS))('an edit of `%s` changes only capabilities whose statement changes', async (key) => {
  let loaded = 0;
  const property = fc.asyncProperty(agentFields, FIELDS[key], async (fields, value) => {
    const { workspace, pairs } = await versionsOf(fields, { ...fields, [key]: value });
    loaded += pairs.length;
    for (const pair of pairs) {
      const [before, after] = pair;
      const skipped = ALL_CAPABILITIES.filter((name) => before.statedAbout(name) === after.statedAbout(name));
      expect(skipped.filter((capability) => !decideAlike(workspace, pair, capability))).toEqual([]);

      const allowed = ALL_CAPABILITIES.filter((capability) =>
        after.access(capability).some((item) => item.decision === 'allow' && originOf(item)),
      );
      expect(after.mayAllow()).toEqual(expect.arrayContaining(allowed));
    }
  });
  await fc.assert(property, seeded(['toolsSettings', 'permissions', 'mcpServers'].includes(key) ? 100 : 15));
  expect(loaded).toBeGreaterThan(0);
});
