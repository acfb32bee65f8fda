import { placeless, type Written } from '../common/origin.js';
import { contains, type Language } from '../patterns/language.js';
import { type Clause, type Clauses, decide, type Listed, originOf, RANK } from './clauses.js';

export interface Cause {
  /** Undefined when only built-in behaviour is involved. */
  origin: Written | undefined;
  /** True if the line was added to the more generous list, and false if it was removed from the stricter one. */
  added: boolean;
  /** True if it is in both lists, and another line wins over it in the more generous one. */
  isOverridden?: boolean;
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

/** The patterns tell most lines apart, which spares making their keys. */
const isSameLine = (a: Clause, b: Clause) =>
  a.decision === b.decision &&
  originOf(a)?.pattern === originOf(b)?.pattern &&
  placeless(a.source) === placeless(b.source);

/** Where several lines hold a resource back together, the one that the other list lacks is the cause. */
function lostRestriction(lower: Clauses, higher: Clauses, first: Clause): Clause {
  const isKept = (line: Clause) => higher.some((item) => isSameLine(item, line));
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
  if (!originOf(restriction)) return causedBy(grant, true);
  const lost = lostRestriction(lower, higher, restriction);
  const isOverridden = higher.some((item) => isSameLine(item, lost) && contains(item.match, resource));
  return { ...causedBy(lost, false), isOverridden };
}
