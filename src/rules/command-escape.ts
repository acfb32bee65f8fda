import { risk } from '../core/access/risks.js';
import { lazy } from '../core/common/collections.js';
import type { Lint } from './lint.js';
import { commandName, grantsOf, hitOf } from './support/grants.js';

/** Ordinary tools with an option or a subcommand that starts another program. */
const THROUGH_OPTIONS = [
  'git -c alias.run=!any-program run',
  'npm exec any-package',
  'npm install any-package',
  'pip install any-package',
  'find . -exec any-program {} +',
  `awk 'BEGIN { system("any-program") }'`,
  'docker run -v /:/host any-image',
  'ssh -o ProxyCommand=any-program host',
];

const escapes = lazy(() => ({ ...risk('anyProgram'), examples: [...risk('anyProgram').examples, ...THROUGH_OPTIONS] }));

export const commandEscape: Lint = {
  id: 'command-escape',
  level: 'warning',
  summary: 'An allowed command can start any other program.',
  aboutGrants: true,
  holder: (holder, scope) =>
    grantsOf(holder, scope, escapes())
      .filter(({ origin }) => !origin.label.includes('autoAllowReadonly'))
      .map((grant) =>
        hitOf(
          grant,
          `start any program without asking, as in ${grant.shown}`,
          'Allow whole commands, or single subcommands.',
          commandName(grant),
        ),
      ),
};
