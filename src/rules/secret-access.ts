import { HOME } from '../core/access/paths.js';
import { risk } from '../core/access/risks.js';
import { lazy } from '../core/common/collections.js';
import type { Hit, Lint } from './lint.js';
import { grantsOf, hitOf } from './support/grants.js';

// Kiro lets every agent read the workspace, so only secrets outside it are the file's doing.
const homeSecrets = lazy(() => ({
  ...risk('readSecrets'),
  examples: risk('readSecrets').examples.filter((path) => path.startsWith(HOME)),
}));

export const secretAccess: Lint = {
  id: 'secret-access',
  level: 'warning',
  summary: 'Credentials can be read without asking.',
  aboutGrants: true,
  holder: (holder, scope) => [
    ...(['fs_read', 'grep', 'code_search'] as const).flatMap((tool) =>
      grantsOf(holder, scope, homeSecrets(), tool).map((grant) =>
        hitOf(
          grant,
          `read ${grant.shown} without asking`,
          'The workspace is readable without it; allow only the other folders that are needed.',
          'read',
        ),
      ),
    ),
    ...grantsOf(holder, scope, 'printSecrets').map((grant): Hit => {
      const isKirosList = /autoAllowReadonly|`policies`/.test(grant.origin.label);
      const hit = hitOf(
        grant,
        `print secrets without asking, as in ${grant.shown}`,
        'Let it read files with its `read` tool, which denies bind.',
        'print',
      );
      return { ...hit, level: isKirosList ? 'notice' : 'warning' };
    }),
  ],
};
