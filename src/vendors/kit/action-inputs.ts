import { noOptions } from '../../reach/starter.js';
import { isKnown } from '../../shell/unknowns.js';

/** The inputs of a step that uses a vendor's action. Each is taken once, and whatever is left over is unresolved. */
export class ActionInputs {
  readonly options = noOptions();
  readonly #left: Map<string, string>;

  constructor(given: Map<string, string>) {
    this.#left = new Map([...given].map(([key, value]) => [key.toLowerCase(), value]));
  }

  get left(): [key: string, value: string][] {
    return [...this.#left];
  }

  /** Undefined if it is absent or empty. */
  take(key: string): string | undefined {
    const value = this.#left.get(key)?.trim();
    this.#left.delete(key);
    return value === '' ? undefined : value;
  }

  /** The same, but a value that is only known when the job runs is unresolved. */
  takeKnown(key: string): string | undefined {
    const value = this.take(key);
    if (value === undefined || isKnown(value)) return value;
    this.options.unresolved.push(`${key}=${value}`);
    return undefined;
  }

  resolveRest(isHarmless: (key: string, value: string) => boolean): void {
    for (const [key, value] of this.#left) if (!isHarmless(key, value)) this.options.unresolved.push(`${key}=${value}`);
  }
}
