import { unique, uniqueBy } from '../common/collections.js';
import { inCheckout, pathIn, unknownValue } from './unknowns.js';

/** The elements of an array, or one for any other variable. */
export type Value = readonly string[];

/** Values past these counts are taken together as unknown. Each branch may double a variable's, while a list is as long as it is written. */
export const MOST_LISTED = 200;
const MOST_BRANCHED = 12;

export function bounded(values: Value[], most: number): Value[] {
  const distinct = values.length < 2 ? values : uniqueBy(values, (value) => value.join('\0'));
  return distinct.length > most ? [...distinct.slice(0, most - 1), [unknownValue(distinct)]] : distinct;
}

/** Every value that each variable of a shell may have. */
export class Variables {
  readonly #values = new Map<string, Value[]>();
  readonly #exported = new Set<string>();
  exportsAll = false;

  private constructor(
    private readonly outer?: Variables,
    private readonly isProcess = true,
  ) {}

  /** A new shell in a folder of the repository. */
  static in(folder: string, environment: Iterable<readonly [string, string]> = []): Variables {
    const variables = new Variables();
    for (const [name, value] of [...environment, ['PWD', inCheckout(folder)]]) variables.setForPrograms(name, [value]);
    return variables;
  }

  subshell(): Variables {
    return new Variables(this, false);
  }

  /** What a program that this shell starts is given. */
  ofProgram(): Variables {
    return new Variables(this);
  }

  #isExported(name: string): boolean {
    return this.exportsAll || this.#exported.has(name) || (this.outer !== undefined && this.outer.#isExported(name));
  }

  get(name: string): Value[] | undefined {
    const { outer } = this;
    return (
      this.#values.get(name) ?? (outer && (!this.isProcess || outer.#isExported(name)) ? outer.get(name) : undefined)
    );
  }

  /** The names of all that may have a value. */
  names(): string[] {
    return unique([...this.#values.keys(), ...(this.outer?.names() ?? [])]);
  }

  texts(name: string): string[] {
    return this.get(name)?.map((value) => value.join(' ')) ?? [];
  }

  /** What may not happen leaves the old values possible. */
  set(name: string, values: Value[], isCertain = true): void {
    const old = isCertain ? [] : (this.get(name) ?? [[unknownValue(name)]]);
    this.#values.set(name, bounded([...old, ...values], isCertain ? MOST_LISTED : MOST_BRANCHED));
  }

  export(name: string): void {
    this.#exported.add(name);
  }

  setForPrograms(name: string, texts: readonly string[], isCertain = true): void {
    this.set(
      name,
      texts.map((text) => [text]),
      isCertain,
    );
    this.export(name);
  }

  enter(folders: readonly string[], isCertain = true): void {
    this.setForPrograms(
      'PWD',
      this.texts('PWD').flatMap((current) => folders.map((folder) => pathIn(current, folder))),
      isCertain,
    );
  }
}
