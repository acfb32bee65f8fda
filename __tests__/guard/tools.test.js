// The review and the guard read one table of tools, and must agree on what each name does.
import { expect, test } from '@jest/globals';
import { familyOf } from '../../src/model/capabilities.js';
import { EVERYTHING, NOTHING } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { offeredBy } from '../../src/vendors/kiro/engines/v2/tools.js';
import { offering } from '../../src/vendors/kiro/engines/v3/tools.js';
import { requestsOf } from '../../src/vendors/kiro/guard/tool-calls.js';
import { TOOLS } from '../../src/vendors/kiro/tools.js';

const store = new Store();
const OFFERS = { v2: offeredBy, v3: offering };

const inputFor = ({ capability, inputKeys }) => ({
  ...Object.fromEntries(inputKeys.map((key) => [key, 'a'])),
  id: 'a',
  stages: [{ role: 'a' }],
  operation: familyOf(capability) === 'fs_read' ? 'search_symbols' : 'rename_symbol',
});

const ROWS = TOOLS.filter(({ capability, isClassic }) => capability && !isClassic).flatMap((tool) =>
  tool.spellings.map((name) => [tool.engine, name, tool.capability, tool]),
);

test.each(ROWS)('under %s, %s is %s to both', (engine, name, capability, tool) => {
  expect(OFFERS[engine](store, capability)(name)).toBe(EVERYTHING);
  const requests = requestsOf({ engine, tool: name, input: inputFor(tool) }, []);
  expect(requests.map((request) => request.capability)).toContain(familyOf(capability));
});

test('`run_command` names the shell in a call, and selects nothing in an agent', () => {
  const call = { engine: 'v3', tool: 'run_command', input: { command: 'ls' } };
  expect(requestsOf(call, [])).toMatchObject([{ capability: 'shell', resource: 'ls' }]);
  for (const offers of Object.values(OFFERS)) expect(offers(store, 'shell')('run_command')).toBe(NOTHING);
});
