import type { Lint } from './lint.js';
import { commandName, grantsOf, hitOf } from './support/grants.js';

export const commandEscape: Lint = {
  id: 'command-escape',
  holder: (holder, scope) =>
    (['anyProgram', 'throughOptions'] as const)
      .flatMap((name) => grantsOf(holder, scope, name))
      .filter(({ source }) => source.kind !== 'read-only')
      .map((grant) => hitOf(grant, { kind: 'any-program' }, commandName(grant))),
};
