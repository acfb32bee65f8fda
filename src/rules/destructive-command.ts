import type { Lint } from './lint.js';
import { commandName, grantsOf, hitOf } from './grants.js';

export const destructiveCommand: Lint = {
  id: 'destructive-command',
  holder: (holder, scope) =>
    (['destroy', 'publish'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).map((grant) =>
        hitOf(grant, { kind: 'destructive', risk: name }, commandName(grant)),
      ),
    ),
};
