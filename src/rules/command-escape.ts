import { decide, originOf } from '../model/clauses.js';
import { EVERYTHING } from '../patterns/language.js';
import { code } from '../wording/quote.js';
import { commandName, type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Holder, Rule } from './rule.js';

const messages = defineMessages({
  anyProgram: (grant: Grant) =>
    letsTheAgent(
      grant,
      `start any program without asking, as in ${code(grant.example.resource)}`,
      'Allow whole commands, or single subcommands, as `agent-fence tighten` does.',
    ),
  writesByOption: (grant: Grant) =>
    letsTheAgent(
      grant,
      // The example is ours and not the user's, so it needs no masking.
      `overwrite any file without asking, as in \`${grant.example.resource}\``,
      'Deny commands that hold `--output`.',
    ),
});

const WRITING_COMMANDS = ['diff', 'log', 'show'].map((name) => `git ${name} --output=.git/hooks/pre-commit`);

/** Nearly every agent may run these Git commands with any options, so it is only a notice. */
function writesByOption({ access, agent, capabilities }: Holder): Hit[] {
  if (!(agent?.mayAllow() ?? capabilities).includes('shell')) return [];
  const clauses = access('shell');
  for (const resource of WRITING_COMMANDS) {
    const clause = decide(clauses, resource);
    const source = clause.decision === 'allow' && clause.match !== EVERYTHING ? originOf(clause) : undefined;
    if (!source || source.kind === 'read-only' || source.kind === 'preset') continue;
    const grant = { source, clause, example: { capability: 'shell', resource } };
    return [{ ...hitOf(grant, messages.writesByOption(grant), 'output'), level: 'notice' }];
  }
  return [];
}

export const commandEscape: Rule = {
  id: 'command-escape',
  level: 'warning',
  summary: 'An allowed command can start any other program.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) => [
      ...(['anyProgram', 'throughOptions'] as const)
        .flatMap((name) => grantsOf(holder, scope, name))
        .filter(({ source }) => source.kind !== 'read-only')
        .map((grant) => hitOf(grant, messages.anyProgram(grant), commandName(grant))),
      ...writesByOption(holder),
    ],
  },
};
