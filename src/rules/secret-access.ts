import { HOME } from '../model/paths.js';
import { risk, type Risk } from '../model/risks.js';
import { perStore } from '../patterns/store.js';
import { code } from '../wording/quote.js';
import { type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  reads: (grant: Grant) =>
    letsTheAgent(
      grant,
      `read ${code(grant.example.resource)} without asking`,
      'It can read the workspace anyway, so allow only the other folders that it needs.',
    ),
  prints: (grant: Grant) =>
    letsTheAgent(
      grant,
      `print secrets without asking, as in ${code(grant.example.resource)}`,
      'Let it read files with its tool for reading, where your deny rules apply.',
    ),
});

// Every agent may read the workspace by default, so only secrets outside it are reported.
const homeSecrets = perStore((store): Risk => {
  const secrets = risk(store, 'readSecrets');
  return { ...secrets, examples: secrets.examples.filter((path) => path.startsWith(HOME)) };
});

export const secretAccess: Rule = {
  id: 'secret-access',
  level: 'warning',
  summary: 'Credentials can be read without asking.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) => [
      ...(['fs_read', 'grep', 'code_search'] as const)
        .flatMap((tool) => grantsOf(holder, scope, homeSecrets(scope.store), tool))
        .map((grant) => hitOf(grant, messages.reads(grant), 'read')),
      ...grantsOf(holder, scope, 'printSecrets').map((grant): Hit => {
        const isVendorsList = grant.source.kind === 'read-only' || grant.source.kind === 'preset';
        return { ...hitOf(grant, messages.prints(grant), 'print'), level: isVendorsList ? 'notice' : 'warning' };
      }),
    ],
  },
};
