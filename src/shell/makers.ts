import type { Call } from './call.js';
import { UNKNOWN_VALUES, unquoted } from './unknowns.js';

/** The calls that each unknown value is the output of. A script is handed the values of those that start it. */
export class Makers {
  constructor(
    private readonly outer?: Makers,
    private readonly own = new Map<string, Call[]>(),
  ) {}

  /** The same values, for the script as another one starts it. */
  under(outer: Makers | undefined): Makers {
    return new Makers(outer, this.own);
  }

  set(value: string, calls: Call[]): void {
    this.own.set(unquoted(value), calls);
  }

  #get(value: string): Call[] {
    return this.own.get(value) ?? (this.outer ? this.outer.#get(value) : []);
  }

  /** Of the values in a text. */
  in(text: string): Call[] {
    return (text.match(UNKNOWN_VALUES) ?? []).flatMap((value) => this.#get(unquoted(value)));
  }
}
