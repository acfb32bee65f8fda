import { grantsOf, hitOf } from '../../../rules/grants.js';
import type { KiroLint } from './kiro-lint.js';

export const openSandbox: KiroLint = {
  id: 'open-sandbox',

  file({ kind, loaded }) {
    const [enabled, network] = kind === 'sandbox' ? [loaded?.get('enabled'), loaded?.get('networkAccess')] : [];
    if (enabled?.value === false) return [{ origin: enabled, key: 'off', fact: { kind: 'sandbox-disabled' } }];
    if (network?.text !== 'DEFAULT_ALLOWED') return [];
    const example = { capability: 'sandbox_network', resource: 'untrusted.test' };
    return [{ origin: network, key: 'network', example, fact: { kind: 'network-open' } }];
  },

  holder: (holder, scope) =>
    grantsOf(holder, scope, 'reachAnyHost').map((grant) => hitOf(grant, { kind: 'any-sandbox-host' })),
};
