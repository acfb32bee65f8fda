import { decide, originOf } from '../model/clauses.js';
import { EVERYTHING } from '../patterns/language.js';
import type { Hit, Holder, Lint } from './lint.js';
import { commandName, grantsOf, hitOf } from './grants.js';

const WRITING_COMMANDS = ['diff', 'log', 'show'].map((name) => `git ${name} --output=.git/hooks/pre-commit`);

/** Nearly every agent reads Git's history this way, so it is only a notice. */
function writesByOption({ access, agent, capabilities }: Holder): Hit[] {
  if (!(agent?.mayAllow() ?? capabilities).includes('shell')) return [];
  const clauses = access('shell');
  for (const resource of WRITING_COMMANDS) {
    const clause = decide(clauses, resource);
    const source = clause.decision === 'allow' && clause.match !== EVERYTHING ? originOf(clause) : undefined;
    if (!source || source.kind === 'read-only' || source.kind === 'preset') continue;
    const grant = { source, clause, example: { capability: 'shell', resource } };
    return [{ ...hitOf(grant, { kind: 'writes-by-option' }, 'output'), level: 'notice' }];
  }
  return [];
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
