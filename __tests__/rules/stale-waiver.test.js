import { says } from '../support/change-table.js';
import { policyFile, withTrusted } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const waiving = (agent, expires) =>
  policyFile({ waivers: [{ rule: 'unrestricted-shell', agent, reason: 'A VM', expires }] });

testRule('stale-waiver', {
  finds: {
    'a waiver for another agent': [
      { ...waiving('other', '2099-01-01'), ...withTrusted('shell') },
      { message: says('covers no finding') },
    ],
  },
  spares: {
    'a waiver on its last day': { ...waiving('d*', '2026-06-01'), ...withTrusted('shell') },
  },
});
