import { risk, type Risk } from '../core/access/risks.js';
import { perStore } from '../core/patterns/store.js';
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

const escapes = perStore((store): Risk => {
  const anyProgram = risk(store, 'anyProgram');
  return { ...anyProgram, examples: [...anyProgram.examples, ...THROUGH_OPTIONS] };
});

export const commandEscape: Lint = {
  id: 'command-escape',
  holder: (holder, scope) =>
    grantsOf(holder, scope, escapes(scope.store))
      .filter(({ source }) => source.kind !== 'read-only')
      .map((grant) => hitOf(grant, { kind: 'any-program' }, commandName(grant))),
};
