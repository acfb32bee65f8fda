import { memoize } from '../../common/collections.js';
import { perStore } from '../../patterns/store.js';

/** Equal keys get the same number, which is cheaper than a text to keep and to compare. */
export const numberOf = perStore(() => {
  let count = 0;
  return memoize<unknown, number>(() => count++);
});
