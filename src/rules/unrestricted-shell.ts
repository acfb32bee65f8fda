import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './support/grants.js';

export const unrestrictedShell: Lint = {
  id: 'unrestricted-shell',
  level: 'error',
  summary: 'Any shell command runs without asking.',
  aboutGrants: true,
  holder: (holder, scope) =>
    grantsOf(holder, scope, 'anyCommand').map((grant) =>
      hitOf(
        grant,
        `run any command without asking, such as ${grant.shown}`,
        'Allow only the commands that it needs; a deny list cannot name them all.',
      ),
    ),
};
