import { type Grant, grantsOf, hitOf, letsTheAgent } from '../../../rules/grants.js';
import type { KiroRule } from './kiro-rule.js';
import { code } from '../../../wording/quote.js';
import { defineMessages } from '../../../rules/message.js';

const messages = defineMessages({
  disabled: 'The sandbox is off, so commands run with all the rights of the user. Write `true`.',
  networkOpen:
    '`DEFAULT_ALLOWED` lets sandboxed commands reach any host, and deny rules cannot be relied on. Write `COMMON_DEPENDENCIES` or `DEFAULT_BLOCKED`.',
  anyHost: (grant: Grant) =>
    letsTheAgent(
      grant,
      `reach any host from the sandbox, such as ${code(grant.example.resource)}`,
      'List the hosts that it needs.',
    ),
});

export const openSandbox: KiroRule = {
  id: 'open-sandbox',
  level: 'warning',
  aboutGrants: true,
  summary: 'The sandbox is off, or lets commands reach any host.',
  check: {
    file({ kind, loaded }) {
      const [enabled, network] = kind === 'sandbox' ? [loaded?.get('enabled'), loaded?.get('networkAccess')] : [];
      if (enabled?.value === false) return [{ origin: enabled, key: 'off', message: messages.disabled() }];
      if (network?.text !== 'DEFAULT_ALLOWED') return [];
      const example = { capability: 'sandbox_network', resource: 'untrusted.test' };
      return [{ origin: network, key: 'network', example, message: messages.networkOpen() }];
    },

    holder: (holder, scope) =>
      grantsOf(holder, scope, 'reachAnyHost').map((grant) => hitOf(grant, messages.anyHost(grant))),
  },
};
