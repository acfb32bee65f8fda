import { risk } from '../core/access/risks.js';
import type { Lint } from './lint.js';
import { commandName, grantsOf, hitOf } from './support/grants.js';

export const destructiveCommand: Lint = {
  id: 'destructive-command',
  level: 'warning',
  summary: 'A command that destroys, publishes or deploys runs without asking.',
  aboutGrants: true,
  holder: (holder, scope) =>
    (['destroy', 'publish'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).map((grant) =>
        hitOf(
          grant,
          `${risk(name).phrase} without asking, as in ${grant.shown}`,
          'Leave such a command to a prompt.',
          commandName(grant),
        ),
      ),
    ),
};
