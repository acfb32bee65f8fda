import { type Language, mayOverlap, NOTHING } from '../patterns/language.js';
import type { Clause, Clauses } from './clauses.js';

export interface Lists {
  before: Clauses;
  after: Clauses;
}

/** A larger edit is likely to touch most clauses, so looking for the others would not pay. */
const MOST_EDITED = 8;

const isSame = (a: Clause | undefined, b: Clause | undefined) =>
  a?.decision === b?.decision && a?.language === b?.language;

/**
 * Two versions of a list, without the clauses that both have and that share no resource with an edited one. Where an
 * edited clause applies, the short lists decide as the whole ones do. Elsewhere they agree with each other, as the whole
 * ones do. So the same resources climb and fall, and the formulas for them are about as small as the edit.
 */
export function nearEdit(before: Clauses, after: Clauses): Lists {
  const shorter = Math.min(before.length, after.length);
  let [leading, trailing] = [0, 0];
  while (leading < shorter && isSame(before[leading], after[leading])) leading++;
  while (leading + trailing < shorter && isSame(before.at(-1 - trailing), after.at(-1 - trailing))) trailing++;

  const removed = before.slice(leading, before.length - trailing);
  const added = after.slice(leading, after.length - trailing);
  const edited = removed.concat(added);
  if (edited.length > MOST_EDITED) return { before, after };

  const meetsEdit = (language: Language) => edited.some((item) => mayOverlap(item.language, language));
  const isNear = ({ language }: Clause) => language !== NOTHING && meetsEdit(language);
  const first = before.slice(0, leading).filter(isNear);
  const last = before.slice(before.length - trailing).filter(isNear);
  return { before: first.concat(removed, last), after: first.concat(added, last) };
}
