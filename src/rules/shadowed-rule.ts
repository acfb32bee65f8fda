import type { Capability } from '../access/capabilities.js';
import { Examples } from '../access/examples.js';
import { decide, originOf, rulesOf, unprompted } from '../access/policy.js';
import { groupBy } from '../common/collections.js';
import { capitalized } from '../common/text.js';
import { allOf, EVERYTHING, mayOverlap } from '../patterns/language.js';
import type { Hit, Holder, Rule, Scope } from './rule.js';
import { actionOf } from './support/grants.js';

function check(holder: Holder, capability: Capability, { solver }: Scope): Hit[] {
  const declared = (holder.agent ?? holder).access(capability);
  const restrictions = declared.filter(
    (item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && originOf(item),
  );
  if (restrictions.length === 0) return [];
  const policy = rulesOf(declared);
  const examples = new Examples(solver, capability);
  return policy.flatMap((item): Hit[] => {
    const origin = originOf(item);
    // A blanket allow under a blanket deny of one capability still serves the others.
    if (
      item.decision !== 'allow' ||
      !origin ||
      (item.match === EVERYTHING && /`allow (all|builtin|filesystem)`|`(\*|@builtin)`|`policies`/.test(origin.label))
    )
      return [];
    if (!restrictions.some(({ language }) => mayOverlap(item.language, language))) return [];
    const resource = solver.isEmpty(allOf([item.language, unprompted(policy)]))
      ? examples.plain(item.language)
      : undefined;
    const winner = resource === undefined ? undefined : originOf(decide(policy, resource));
    if (resource === undefined || !winner) return [];
    const message = `${capitalized(origin.label)} has no effect: ${winner.label} on line ${winner.position.line} always wins, however specific an allow is. Narrow that one, or give it an exception.`;
    return [{ origin, key: origin.label, idle: origin.label, example: actionOf(capability, resource), message }];
  });
}

export const shadowedRule: Rule = {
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
