import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './grants.js';

export const unrestrictedWrite: Lint = {
  id: 'unrestricted-write',
  holder(holder, scope) {
    const [write] = grantsOf(holder, scope, 'writeAnywhere');
    if (write) return [hitOf(write, { kind: 'any-file' })];
    const [edit] = grantsOf(holder, scope, 'writeAnywhere', 'code_edit');
    return edit ? [{ ...hitOf(edit, { kind: 'any-code-file' }, 'code'), level: 'warning' }] : [];
  },
};
