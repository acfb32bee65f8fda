// An agent that can run any program says so in every output.
import { expect, test } from '@jest/globals';
import { accessList } from '../../src/report/inventory/access-list.js';
import { inventoryOf } from '../../src/tools/inventory/inventory.js';
import { allow, policyFile, withRules } from '../support/files.js';
import { workspaceOf } from '../support/in-memory.js';
import { checkOf } from '../support/rule-tests.js';

const errorsIn = async (files) =>
  (await checkOf(files)).findings.filter(({ level }) => level === 'error').map(({ rule }) => rule);

test.each([
  ['python *', true],
  ['/usr/bin/python3.12 *', true],
  ['env *', true],
  ['npx *', true],
  ['python -m pytest *', false],
  ['npx eslint *', false],
])('%s runs any program: %s', async (pattern, runsAny) => {
  const files = withRules(['shell'], allow('shell', [pattern]));
  const [entry] = inventoryOf([await workspaceOf(files, ['v3'])], []).agents;
  expect(await errorsIn(files)).toEqual(runsAny ? ['command-escape'] : []);
  expect(entry.access.shell.extent).toBe(runsAny ? 'all' : 'some');
  expect(accessList(entry).join().includes(`\`${pattern}\`. That is enough to start any program`)).toBe(runsAny);
});

test('a blanket grant needs only its own rule turned off', async () => {
  const policy = policyFile({ version: 1, rules: { 'unrestricted-shell': 'off' } });
  expect(await errorsIn({ ...withRules(['shell'], allow('shell')), ...policy })).toEqual([]);
});
