import type { Lint } from '../../rules/lint.js';
import { grantsOf, hitOf } from '../../rules/support/grants.js';

export const openSandbox: Lint = {
  id: 'open-sandbox',
  level: 'warning',
  summary: 'The sandbox is off, or lets commands reach any host.',
  aboutGrants: true,

  file({ kind, loaded }) {
    const [enabled, network] = kind === 'sandbox' ? [loaded?.get('enabled'), loaded?.get('networkAccess')] : [];
    if (enabled?.value === false)
      return [
        {
          origin: enabled,
          key: 'off',
          message: 'The sandbox is off, so commands run with all the rights of the user. Write `true`.',
        },
      ];
    if (network?.text !== 'DEFAULT_ALLOWED') return [];
    const message =
      '`DEFAULT_ALLOWED` lets sandboxed commands reach any host, and deny rules cannot be relied on. Write `COMMON_DEPENDENCIES` or `DEFAULT_BLOCKED`.';
    return [
      {
        origin: network,
        key: 'network',
        example: { capability: 'sandbox_network', resource: 'untrusted.test' },
        message,
      },
    ];
  },

  holder: (holder, scope) =>
    grantsOf(holder, scope, 'reachAnyHost').map((grant) =>
      hitOf(grant, `reach any host from the sandbox, such as ${grant.shown}`, 'List the hosts that it needs.'),
    ),
};
