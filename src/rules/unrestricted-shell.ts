import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './grants.js';

export const unrestrictedShell: Lint = {
  id: 'unrestricted-shell',
  holder: (holder, scope) =>
    grantsOf(holder, scope, 'anyCommand').map((grant) => hitOf(grant, { kind: 'any-command' })),
};
