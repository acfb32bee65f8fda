import { unprompted } from '../core/access/clauses.js';
import { Examples } from '../core/access/examples.js';
import { IN_WORKSPACE } from '../core/access/paths.js';
import { code } from '../core/common/text.js';
import { NOTHING, without } from '../core/patterns/language.js';
import type { Lint } from './lint.js';
import { grantOf, grantsOf, hitOf } from './support/grants.js';

/** At the start of a clause, so that "uses a read-only database" claims nothing. */
const CLAIMS_READ_ONLY =
  /(^|[.;:,(—–-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;

export const roleMismatch: Lint = {
  id: 'role-mismatch',
  level: 'warning',
  summary: 'An agent is described as read-only, but can change things without asking.',
  holder(holder, scope) {
    const { agent, access } = holder;
    if (!agent || !(CLAIMS_READ_ONLY.test(agent.description) || /read-?only/i.test(agent.id))) return [];
    const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(agent.description);
    const writable = without(unprompted(access('fs_write')), admitsWrites ? IN_WORKSPACE : NOTHING);
    const path = new Examples(scope.solver, 'fs_write', scope.workspace).plain(writable);
    const write = path === undefined ? undefined : grantOf(access('fs_write'), 'fs_write', path);
    const [grant] = write
      ? [write]
      : (['anyCommand', 'destroy', 'publish'] as const).flatMap((name) => grantsOf(holder, scope, name));
    if (!grant) return [];
    const lets = `${write ? 'write' : 'run'} ${grant.shown} without asking, although ${code(agent.id)} is described as read-only`;
    return [hitOf(grant, lets, 'Change the grant or the description.')];
  },
};
