import type { Call } from './call.js';

/** The calls that each unknown value is the output of. A script is handed the values of those that start it. */
export class Makers {
  readonly #own = new Map<string, Call[]>();
  readonly #inner: Makers[] = [];

  constructor(private outer?: Makers) {}

  set(value: string, calls: Call[]): void {
    this.#own.set(value, calls);
  }

  get(value: string): Call[] | undefined {
    const holder = [this, ...this.#inner].findLast((makers) => makers.#own.has(value));
    return holder ? holder.#own.get(value) : this.outer?.get(value);
  }

  /** While `work` runs, it also knows the values of a script that has been gone through. */
  within(script: Makers, work: () => void): void {
    script.outer = undefined;
    this.#inner.push(script);
    work();
    this.#inner.pop();
  }
}
