import type { Agent } from '../model/agent.js';
import { unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { insideWorkspace } from '../model/paths.js';
import { NOTHING, without } from '../patterns/language.js';
import { code } from '../wording/quote.js';
import { type Grant, grantOf, grantsOf, hitOf, holderOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Holder, Rule, Scope } from './rule.js';

const messages = defineMessages({
  notReadOnly: (grant: Grant & { verb: 'write' | 'run'; agent: string }) =>
    letsTheAgent(
      grant,
      `${grant.verb} ${code(grant.example.resource)} without asking, although ${code(grant.agent)} is described as read-only`,
      'Change the grant or the description.',
    ),
});

/** At the start of a clause, so that "uses a read-only database" claims nothing. */
const CLAIMS_READ_ONLY =
  /(^|[.;:,(\u2014\u2013-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;

export const claimsReadOnly = (description: string): boolean => CLAIMS_READ_ONLY.test(description);

/** An agent that says it writes reports may write inside the workspace. */
function undeclaredWrite({ description }: Agent, { access }: Holder, { store, workspace }: Scope): Grant | undefined {
  const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(description);
  const writable = without(unprompted(access('fs_write')), admitsWrites ? insideWorkspace(store) : NOTHING);
  const path = new Examples(store, 'fs_write', workspace).plain(writable);
  return path === undefined ? undefined : grantOf(access('fs_write'), 'fs_write', path);
}

export const roleMismatch: Rule = {
  id: 'role-mismatch',
  level: 'warning',
  summary: 'An agent is described as read-only, but can change things without asking.',
  check: {
    agent(agent, { engine }, scope) {
      if (!claimsReadOnly(agent.description) && !/read-?only/i.test(agent.id)) return [];
      // An agent that shares its rules has grants that its own file does not state.
      const holder = { ...holderOf(scope.workspace, agent), ...(engine.sharesRules && { agent: undefined }) };
      const write = undeclaredWrite(agent, holder, scope);
      const grant =
        write ?? (['anyCommand', 'destroy', 'publish'] as const).flatMap((name) => grantsOf(holder, scope, name))[0];
      if (!grant) return [];
      return [hitOf(grant, messages.notReadOnly({ ...grant, verb: write ? 'write' : 'run', agent: agent.id }))];
    },
  },
};
