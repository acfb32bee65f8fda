import type { Call } from './call.js';
import { UNKNOWN_VALUES, unquoted } from './unknowns.js';

/**
 * Where values come from: the calls that each unknown value is the output of, and the known values that came out of a secret
 * variable. A script is handed the values of those that start it.
 */
export class Makers {
  constructor(
    private readonly outer?: Makers,
    private readonly own = new Map<string, Call[]>(),
    private readonly secrets = new Set<string>(),
  ) {}

  /** The same values, for the script as another one starts it. */
  under(outer: Makers | undefined): Makers {
    return new Makers(outer, this.own, this.secrets);
  }

  set(value: string, calls: Call[]): void {
    this.own.set(unquoted(value), calls);
  }

  #get(value: string): Call[] {
    return this.own.get(value) ?? (this.outer ? this.outer.#get(value) : []);
  }

  noteSecret(value: string): void {
    this.secrets.add(value);
  }

  /** The values of secret variables that this script, or one that starts it, has filled in so far. */
  secretsSoFar(): string[] {
    return [...(this.outer?.secretsSoFar() ?? []), ...this.secrets];
  }

  /** Of the values in a text. */
  in(text: string): Call[] {
    return (text.match(UNKNOWN_VALUES) ?? []).flatMap((value) => this.#get(unquoted(value)));
  }
}
