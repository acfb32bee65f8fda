import { unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { insideWorkspace } from '../model/paths.js';
import { NOTHING, without } from '../patterns/language.js';
import type { Lint } from './lint.js';
import { grantOf, grantsOf, hitOf } from './grants.js';

/** At the start of a clause, so that "uses a read-only database" claims nothing. */
const CLAIMS_READ_ONLY =
  /(^|[.;:,(\u2014\u2013-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;

export const roleMismatch: Lint = {
  id: 'role-mismatch',
  holder(holder, scope) {
    const { agent, access } = holder;
    if (!agent || !(CLAIMS_READ_ONLY.test(agent.description) || /read-?only/i.test(agent.id))) return [];
    const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(agent.description);
    const writable = without(unprompted(access('fs_write')), admitsWrites ? insideWorkspace(scope.store) : NOTHING);
    const path = new Examples(scope.store, 'fs_write', scope.workspace).plain(writable);
    const write = path === undefined ? undefined : grantOf(access('fs_write'), 'fs_write', path);
    const [grant] = write
      ? [write]
      : (['anyCommand', 'destroy', 'publish'] as const).flatMap((name) => grantsOf(holder, scope, name));
    return grant ? [hitOf(grant, { kind: 'not-read-only', writes: write !== undefined, agent: agent.id })] : [];
  },
};
