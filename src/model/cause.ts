import { placeless, type Written } from '../common/origin.js';
import { contains, type Language } from '../patterns/language.js';
import { type Clause, type Clauses, decide, type Listed, originOf, RANK } from './clauses.js';

export interface Cause {
  /** Undefined when only built-in behaviour is involved. */
  origin: Written | undefined;
  /** True if the line was added to the more generous list, and false if it was removed from the stricter one. */
  added: boolean;
  /** The resources that this line accounts for. */
  language: Language;
}

/** Finds the exception that takes a resource out of this list's counterpart of a clause from the other list. */
function exceptionIn(clauses: Clauses, other: Clause, resource: string): Listed | undefined {
  for (const item of clauses) {
    if (item.exceptions.length === 0 || item.decision !== other.decision) continue;
    const isCounterpart = originOf(item) !== undefined || placeless(item.source) === placeless(other.source);
    if (!isCounterpart || !contains(item.match, resource)) continue;
    const exception = item.exceptions.find(({ language }) => contains(language, resource));
    if (exception) return exception;
  }
  return undefined;
}

const causedBy = (item: Clause, added: boolean): Cause => ({ origin: originOf(item), added, language: item.language });

/** Where several lines hold a resource back together, the one that the other list lacks is the cause. */
function lostRestriction(lower: Clauses, higher: Clauses, first: Clause): Clause {
  const isKept = ({ source, decision }: Clause) =>
    higher.some((item) => item.decision === decision && placeless(item.source) === placeless(source));
  const isAlike = (item: Clause) => item.decision === first.decision && item.language === first.language;
  return lower.find((item) => isAlike(item) && originOf(item) && !isKept(item)) ?? first;
}

/** The line that gives a resource a more generous decision in `higher` than in `lower`. */
export function causeOf(lower: Clauses, higher: Clauses, resource: string): Cause {
  const restriction = decide(lower, resource);
  const grant = decide(higher, resource);
  const grantIsNew = !lower.some(
    (item) => RANK[item.decision] >= RANK[grant.decision] && contains(item.language, resource),
  );
  if (grantIsNew && originOf(grant)) {
    const lifted = exceptionIn(lower, grant, resource);
    return lifted ? { ...lifted, added: false } : causedBy(grant, true);
  }
  const opened = exceptionIn(higher, restriction, resource);
  if (opened) return { ...opened, added: true };
  return originOf(restriction) ? causedBy(lostRestriction(lower, higher, restriction), false) : causedBy(grant, true);
}
