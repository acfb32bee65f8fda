import { expect, test } from '@jest/globals';
import { allow, ask, deleted, jsonAgent, policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';
import { permitting, subagent } from '../support/second-vendor.js';

const BASICS = [allow('fs_read', ['./**']), allow('subagent'), ask('all')];
const capped = (agents, ...ceiling) => policyFile({ roles: { dev: { agents, ceiling: [...BASICS, ...ceiling] } } });
const breachesIn = async (...args) =>
  (await reviewOf(...args)).findings.filter(({ rule }) => rule === 'role-ceiling').map(({ message }) => message);

test('a ceiling that leaves out read-only commands is told how to admit them', async () => {
  expect(await breachesIn(permitting({}), capped(['claude:default']))).toEqual([
    expect.stringContaining('add `@read-only`'),
  ]);
});

test.each([
  ['Bash(git log -5)', 0],
  ['WebFetch(domain:docs.example.com)', 0],
  ['Bash(git *)', 1],
  ['Bash(find *)', 0],
  ['Bash(find . -delete)', 1],
  ['WebFetch(domain:*.example.com)', 1],
])('under `@read-only` and one host, %s breaches %d times', async (rule, count) => {
  const role = capped(['*:default'], allow('shell', ['@read-only']), allow('web_fetch', ['docs.example.com']));
  expect(await breachesIn(permitting({ allow: [rule] }), role)).toHaveLength(count);
});

test('adding `@read-only` raises a ceiling', async () => {
  const raised = capped(['claude:default'], allow('shell', ['@read-only']));
  expect((await reviewOf(capped(['claude:default']), raised)).changes).toMatchObject([{ direction: 'wider' }]);
});

test.each([
  ['*', []],
  ['claude:default', ['claude:critic']],
  ['*:default', ['claude:critic']],
  ['claude:*', []],
])('with a role for %s, these must get one too: %j', async (pattern, lacking) => {
  const policy = policyFile({ requireRole: true, roles: { any: { agents: [pattern] } } });
  const { findings } = await reviewOf(subagent('critic', 'Read'), policy);
  expect(findings.filter(({ rule }) => rule === 'role-ceiling').map(({ agent }) => agent)).toEqual(lacking);
});

test.each([
  ['claude:default', 1],
  ['*:default', 1],
  ['*', 0],
])('a waiver for %s accepts %d findings', async (agent, count) => {
  const waivers = [{ rule: 'unrestricted-shell', agent, reason: 'A throwaway machine', expires: '2099-01-01' }];
  expect((await reviewOf(policyFile({ waivers }), permitting({ allow: ['Bash'] }))).waived).toHaveLength(count);
});

const about = (name) =>
  policyFile({
    roles: { reader: { agents: [`claude:${name}`], ceiling: [allow('fs_read')] } },
    tests: [
      { agent: `claude:${name}`, deny: { shell: ['ls'] } },
      { agent: 'claude:default', allow: { subagent: [name] } },
    ],
  });
const critic = subagent('critic', 'Read');
const renamed = { ...deleted(critic), ...subagent('judge', 'Read') };

test('a subagent is renamed with its role and tests', async () => {
  expect((await reviewOf({ ...critic, ...about('critic') }, { ...renamed, ...about('judge') })).blocked).toBe(false);
});

test('a subagent that is renamed out of its role needs approval', async () => {
  const { changes } = await reviewOf({ ...critic, ...about('critic') }, renamed);
  expect(changes).toContainEqual(expect.objectContaining({ capability: 'policy', direction: 'wider' }));
});

test("deleting Kiro's agent does not excuse dropping a test about another vendor's namesake", async () => {
  const namesake = jsonAgent({ tools: ['read'] }, 'critic');
  const tests = [{ agent: 'claude:default', deny: { subagent: ['critic'] } }];
  const before = { ...namesake, ...critic, ...permitting({ deny: ['Agent(critic)'] }), ...policyFile({ tests }) };
  expect((await reviewOf(before, { ...deleted(namesake), ...policyFile({}) })).blocked).toBe(true);
});
