import type { Capability } from '../core/access/capabilities.js';
import { decide, originOf, rulesOf, unprompted } from '../core/access/clauses.js';
import { Examples } from '../core/access/examples.js';
import { groupBy } from '../core/common/collections.js';
import { capitalized } from '../core/common/text.js';
import { allOf, EVERYTHING, mayOverlap } from '../core/patterns/language.js';
import type { Hit, Holder, Lint, Scope } from './lint.js';
import { actionOf } from './support/grants.js';

function check(holder: Holder, capability: Capability, { solver }: Scope): Hit[] {
  const declared = (holder.agent ?? holder).access(capability);
  const restrictions = declared.filter(
    (item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && originOf(item),
  );
  if (restrictions.length === 0) return [];
  const clauses = rulesOf(declared);
  const examples = new Examples(solver, capability);
  return clauses.flatMap((item): Hit[] => {
    const origin = originOf(item);
    // A blanket allow under a blanket deny of one capability still serves the others.
    if (
      item.decision !== 'allow' ||
      !origin ||
      (item.match === EVERYTHING && /`allow (all|builtin|filesystem)`|`(\*|@builtin)`|`policies`/.test(origin.label))
    )
      return [];
    if (!restrictions.some(({ language }) => mayOverlap(item.language, language))) return [];
    const resource = solver.isEmpty(allOf([item.language, unprompted(clauses)]))
      ? examples.plain(item.language)
      : undefined;
    const winner = resource === undefined ? undefined : originOf(decide(clauses, resource));
    if (resource === undefined || !winner) return [];
    const message = `${capitalized(origin.label)} has no effect: ${winner.label} on line ${winner.position.line} always wins, however specific an allow is. Narrow that one, or give it an exception.`;
    return [{ origin, key: origin.label, idle: origin.label, example: actionOf(capability, resource), message }];
  });
}

export const shadowedRule: Lint = {
  id: 'shadowed-rule',
  level: 'warning',
  summary: 'An allow never applies, because a deny or an ask covers all of it.',
  holder: (holder, scope) =>
    // A list that is shadowed whole is one mistake.
    [
      ...groupBy(
        holder.capabilities.flatMap((capability) => check(holder, capability, scope)),
        ({ origin }) => origin.list || origin,
      ).values(),
    ].map((hits) => ({
      ...hits[0],
      idle: hits.map(({ idle }) => idle).join(),
    })),
};
