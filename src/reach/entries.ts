import { cached } from '../common/collections.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';

const MOST_LISTS = 50;

/** Bounds how often a function or a script is gone through, since each may call itself and the others. */
export class Entries {
  /** The arguments that were replaced by unknown ones. */
  readonly replaced: (readonly string[])[] = [];
  readonly #counts = new Map<unknown, Map<string, number>>();

  /**
   * The arguments to go in with, or undefined if that has been done: twice, since variables differ too. After many
   * lists, or when `isShortOfSteps`, unknown arguments stand for all that are still to come.
   */
  argumentsFor(
    code: unknown,
    args: readonly string[],
    setting: string[],
    isShortOfSteps: boolean,
  ): readonly string[] | undefined {
    const counts = cached(this.#counts, code, () => new Map<string, number>());
    const own = JSON.stringify([args, setting]);
    const isReplaced = !counts.has(own) && counts.size >= (isShortOfSteps ? 1 : MOST_LISTS);
    if (isReplaced) this.replaced.push([...args, ...setting]);
    const key = isReplaced ? '' : own;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count >= 2 ? undefined : isReplaced ? ANY_ARGUMENTS : args;
  }
}
