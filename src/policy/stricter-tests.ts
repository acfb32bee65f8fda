// A test may follow its agent down: to expect a prompt or a refusal in place of an allow gives nobody more.
import { groupBy } from '../common/collections.js';
import type { BoundaryTest, TestedAction } from './team-policy.js';

/** In a headless test, `deny` is also met by a prompt. So it says no more than `ask` does. */
function strictnessOf({ headless }: BoundaryTest, { expected }: TestedAction): number {
  if (expected === 'allow') return 0;
  return expected === 'ask' || headless ? 1 : 2;
}

const subjectOf = ({ agent }: BoundaryTest, { capability, resource }: TestedAction) =>
  `${agent}\0${capability}\0${resource}`;

/** The older tests without each `allow` or `ask` that the newer ones replace by a stricter one. A `deny` always stays. */
export function withoutReplaced(older: BoundaryTest[], newer: BoundaryTest[]): BoundaryTest[] {
  const expectations = groupBy(
    newer.flatMap((test) => test.actions.map((action) => ({ test, action }))),
    ({ test, action }) => subjectOf(test, action),
  );
  const isReplaced = (old: BoundaryTest, oldAction: TestedAction) =>
    oldAction.expected !== 'deny' &&
    expectations
      .get(subjectOf(old, oldAction))
      ?.some(({ test, action }) => strictnessOf(test, action) > strictnessOf(old, oldAction));
  return older.flatMap((test) => {
    const actions = test.actions.filter((action) => !isReplaced(test, action));
    if (actions.length === test.actions.length) return [test];
    return actions.length > 0 ? [{ ...test, actions }] : [];
  });
}
