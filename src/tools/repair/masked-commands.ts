// A record masks every word that may be a secret, so it cannot always tell which rule allowed a call.
import type { Written } from '../../common/origin.js';
import { type Clause, type Clauses, decide, originOf, unprompted } from '../../model/clauses.js';
import { allOf, EVERYTHING, type Language } from '../../patterns/language.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { MASK } from '../../secrets/masking.js';

/** All that a recorded resource may have been. */
export function unmasked(store: Store, resource: string): Language {
  const pieces = resource.split(MASK).flatMap((piece) => [ANY_TEXT, piece]);
  return store.matching(...pieces.slice(1));
}

/**
 * The allows that may have let a call through by a word that is masked, as `deploy eu-7` may have for `deploy ***`.
 * They have to stay as they are. `resource` is as the model holds it.
 */
export function allowsBehindMask(store: Store, rules: Clauses, resource: string): (Clause & { source: Written })[] {
  if (!resource.includes(MASK) || decide(rules, resource).decision === 'allow') return [];
  const allowed = allOf([unmasked(store, resource), unprompted(rules)]);
  return rules.filter(
    (rule): rule is Clause & { source: Written } =>
      rule.decision === 'allow' &&
      originOf(rule) !== undefined &&
      rule.match !== EVERYTHING &&
      !store.solver.isEmpty(allOf([allowed, rule.language])),
  );
}
