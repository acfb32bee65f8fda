import { MASK } from '../secrets/masking.js';
import type { Call } from './call.js';
import { UNKNOWN_VALUES, unquoted } from './unknowns.js';

/** A shorter value, such as `1`, would be found in any command. */
const SHORTEST_SECRET = 3;

/** The calls that each unknown value is the output of. A script is handed the values of those that start it. */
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

  /** A line that a shell has built holds a secret's value, without the name that would give it away. */
  readonly hideSecrets = (text: string): string => {
    let shown = this.outer?.hideSecrets(text) ?? text;
    for (const secret of [...this.secrets].sort((a, b) => b.length - a.length))
      if (secret.length >= SHORTEST_SECRET) shown = shown.replaceAll(secret, MASK);
    return shown;
  };

  /** Of the values in a text. */
  in(text: string): Call[] {
    return (text.match(UNKNOWN_VALUES) ?? []).flatMap((value) => this.#get(unquoted(value)));
  }
}
