import { noOptions } from '../../reach/starter.js';
import { isKnown, unquoted } from '../../shell/unknowns.js';

const WORD = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+/gs;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;

/** An action splits its arguments at spaces and quotes alone. An expression is pasted in first, so it may be any words. */
const wordsIn = (text: string): string[] =>
  (text.replace(/^\s*#.*$|\\$/gm, '').match(WORD) ?? []).map((word) =>
    unquoted(
      word.replace(
        QUOTED,
        (_, double?: string, single?: string) => single ?? double?.replace(/\\(["\\])/g, '$1') ?? '',
      ),
    ),
  );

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

  /** Whatever is not plainly `false` may be on. */
  isOn(key: string): boolean {
    return !/^false$/i.test(this.take(key) ?? 'false');
  }

  takeWords(key: string): string[] {
    return wordsIn(this.take(key) ?? '');
  }

  resolveRest(isHarmless: (key: string, value: string) => boolean): void {
    for (const [key, value] of this.#left) if (!isHarmless(key, value)) this.options.unresolved.push(`${key}=${value}`);
  }
}
