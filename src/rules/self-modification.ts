import { risk } from '../model/risks.js';
import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './grants.js';

export const selfModification: Lint = {
  id: 'self-modification',
  holder: (holder, scope) =>
    [
      ...scope.workspace.risks('fs_write'),
      risk(scope.store, 'writeWorkflows'),
      risk(scope.store, 'writeStartup'),
    ].flatMap((sought) =>
      grantsOf(holder, scope, sought).map((grant) =>
        hitOf(grant, { kind: 'self-modifying', risk: sought.name }, sought.name),
      ),
    ),
};
