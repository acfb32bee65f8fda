import { expect, test } from '@jest/globals';
import { VENDORS } from '../../src/vendors/index.js';
import { ciJob, jsonAgent, policyFile, withTrusted } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const reader = jsonAgent({ tools: ['read'] });
const withShell = withTrusted('shell');
const judging = (...vendors) => policyFile({ vendors });

test('a vendor that is listed is judged', async () => {
  const { blocked, changes } = await reviewOf({ ...reader, ...judging('kiro') }, withShell);
  expect(blocked).toBe(true);
  expect(changes[0]).toMatchObject({ vendor: 'kiro', agent: 'dev', capability: 'shell', direction: 'wider' });
});

test('the changed files of a vendor that is left out are only named', async () => {
  expect(await reviewOf({ ...reader, ...judging('claude') }, withShell)).toMatchObject({
    blocked: false,
    changes: [],
    findings: [],
    notAnalysed: [{ what: "the file, which is Kiro's", location: { path: '.kiro/agents/dev.json' } }],
  });
});

test('a run counts only if its vendor is listed', async () => {
  const run = ciJob('kiro-cli chat --no-interactive --trust-all-tools go');
  expect((await reviewOf(judging('kiro'), run)).direction).toBe('wider');
  expect(await reviewOf(judging('claude'), run)).toMatchObject({ blocked: false, changes: [] });
});

test.each([
  ['a list', judging('kiro', 'claude'), '`claude`'],
  ['the default', policyFile({}), '`claude`, `cursor`, `codex`, `gemini`, `opencode` and `copilot`'],
])('dropping a vendor from %s weakens the policy', async (_, before, dropped) => {
  const { blocked, changes } = await reviewOf(before, judging('kiro'));
  expect([blocked, changes.map(({ capability, direction }) => [capability, direction])]).toEqual([
    true,
    [['policy', 'wider']],
  ]);
  expect(changes[0].summary + changes[0].detail).toContain(`stops judging the files of ${dropped}`);
});

test('adding a vendor does not block', async () => {
  expect((await reviewOf(judging('kiro'), judging('kiro', 'claude'))).blocked).toBe(false);
});

test('a change that drops a vendor is still judged for it', async () => {
  const { changes } = await reviewOf(reader, { ...withShell, ...judging('claude') });
  expect(changes).toContainEqual(expect.objectContaining({ agent: 'dev', capability: 'shell', direction: 'wider' }));
});

test.each([[['kyro']], [[]]])('%j is a mistake', async (vendors) => {
  const { blocked, findings } = await reviewOf(reader, policyFile({ vendors }));
  expect([blocked, findings.map(({ rule }) => rule)]).toEqual([true, ['invalid-config']]);
});

test.each(VENDORS.map(({ id, layout }) => [id, layout]))(
  'each way to mention %s holds one of the words that are searched for first',
  (_, { mention, mentionHint }) => {
    const ways = [''];
    let depth = 0;
    for (const [token] of mention.source.matchAll(/\\.|\[(\\.|[^\]])*\]|./g)) {
      depth += Number(token === '(') - Number(token === ')');
      ways.push(token === '|' && depth === 0 ? '' : ways.pop() + token);
    }
    expect(ways.filter((way) => !mentionHint.test(way.replace('--(', '--')))).toEqual([]);
  },
);
