import { EVERYTHING } from '../core/patterns/language.js';
import type { Hit, Holder, Lint } from './lint.js';
import { commandName, grantOf, grantsOf, hitOf } from './support/grants.js';

const WRITING_COMMANDS = ['diff', 'log', 'show'].map((name) => `git ${name} --output=.git/hooks/pre-commit`);

/** Nearly every agent reads Git's history this way, so it is only a notice. */
function writesByOption({ access, agent, capabilities }: Holder): Hit[] {
  if (!(agent?.mayAllow() ?? capabilities).includes('shell')) return [];
  const clauses = access('shell');
  const grants = WRITING_COMMANDS.flatMap((command) => grantOf(clauses, 'shell', command) ?? []);
  return grants
    .filter(
      ({ source, clause }) => source.kind !== 'read-only' && source.kind !== 'preset' && clause.match !== EVERYTHING,
    )
    .slice(0, 1)
    .map((grant) => ({ ...hitOf(grant, { kind: 'writes-by-option' }, 'output'), level: 'notice' }));
}

export const commandEscape: Lint = {
  id: 'command-escape',
  holder: (holder, scope) => [
    ...(['anyProgram', 'throughOptions'] as const)
      .flatMap((name) => grantsOf(holder, scope, name))
      .filter(({ source }) => source.kind !== 'read-only')
      .map((grant) => hitOf(grant, { kind: 'any-program' }, commandName(grant))),
    ...writesByOption(holder),
  ],
};
