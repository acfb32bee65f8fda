import { placeless, type Written } from '../common/origin.js';
import { contains, type Language } from '../patterns/language.js';
import { type Clause, type Clauses, decide, type Listed, originOf, RANK } from './clauses.js';

export interface Cause {
  /** Undefined when only built-in behaviour is involved. */
  origin: Written | undefined;
  /** Whether the line stands in the more generous list; if not, it is gone from it. */
  added: boolean;
  /** The resources that this line accounts for. */
  language: Language;
}

/** The exception that takes a resource out of a list's own version of `twin`. */
function exceptionIn(clauses: Clauses, twin: Clause, resource: string): Listed | undefined {
  return clauses
    .filter(
      (item) =>
        item.decision === twin.decision &&
        (originOf(item) !== undefined || placeless(item.source) === placeless(twin.source)),
    )
    .filter((item) => contains(item.match, resource))
    .flatMap((item) => item.exceptions)
    .find((exception) => contains(exception.language, resource));
}

/** The line that makes a resource stand higher in one list than in another. */
export function causeOf(lower: Clauses, higher: Clauses, resource: string): Cause {
  const [restriction, grant] = [decide(lower, resource), decide(higher, resource)];
  const ofClause = (item: Clause, added: boolean): Cause => ({
    origin: originOf(item),
    added,
    language: item.language,
  });

  const grantIsNew = !lower.some(
    (item) => RANK[item.decision] >= RANK[grant.decision] && contains(item.language, resource),
  );
  if (grantIsNew && originOf(grant)) {
    const lifted = exceptionIn(lower, grant, resource);
    return lifted ? { ...lifted, added: false } : ofClause(grant, true);
  }
  const opened = exceptionIn(higher, restriction, resource);
  if (opened) return { ...opened, added: true };
  return originOf(restriction) ? ofClause(restriction, false) : ofClause(grant, true);
}
