import type { Preparation } from '../../ci/preparation.js';
import { lazy } from '../../common/collections.js';

/** What the steps of one job do, in their order. A step is only worked out if a run comes after it. */
export class JobLog {
  readonly #entries: (() => Preparation[])[] = [];

  add(entry: () => Preparation[]): void {
    this.#entries.push(lazy(entry));
  }

  /** Gives all that has been added so far. Call the result once the walk has left the step. */
  soFar(): () => Preparation[] {
    const { length } = this.#entries;
    return () => this.#entries.slice(0, length).flatMap((entry) => entry());
  }
}
