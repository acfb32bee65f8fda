import { cached } from '../common/collections.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';

const MOST_LISTS = 50;

/** Bounds how often a function or a script is gone through, since each may call itself and the others. */
export class Entries {
  readonly #counts = new Map<unknown, Map<string, number>>();

  /** `onReplaced` is told of the arguments that are replaced by unknown ones. */
  constructor(private readonly onReplaced: (args: readonly string[]) => void) {}

  /**
   * The arguments to enter with, or undefined to stay out. Code is entered twice with the same arguments, since its
   * variables may differ the second time. After many different lists, or when steps run short, one unknown list stands
   * for all further ones.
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
    if (isReplaced) this.onReplaced([...args, ...setting]);
    const key = isReplaced ? '' : own;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    if (count >= 2) return undefined;
    return isReplaced ? ANY_ARGUMENTS : args;
  }
}
