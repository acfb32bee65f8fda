import { risk } from '../core/access/risks.js';
import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './support/grants.js';

export const selfModification: Lint = {
  id: 'self-modification',
  level: 'warning',
  summary: "Agents' configuration, CI workflows or start-up files can be written without asking.",
  aboutGrants: true,
  holder: (holder, scope) =>
    (['writeConfiguration', 'writeWorkflows', 'writeStartup'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).map((grant) =>
        hitOf(
          grant,
          `${risk(name).phrase} without asking, such as ${grant.shown}, and so raise its own access`,
          'Narrow the allow, or deny that folder.',
          name,
        ),
      ),
    ),
};
