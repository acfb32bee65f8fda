import { memoize, unique, uniqueBy } from '../common/collections.js';
import { inCheckout, maySplit, pathIn, unknownValue } from './unknowns.js';

/** The elements of an array, or one for any other variable. */
export type Value = readonly string[];

/** Values past these counts are taken together as unknown. Each branch may double a variable's, while a list is as long as it is written. */
export const MOST_LISTED = 200;
export const MOST_BRANCHED = 12;

export function bounded(values: Value[], most: number): Value[] {
  const distinct = values.length < 2 ? values : uniqueBy(values, (value) => value.join('\0'));
  return distinct.length > most ? [...distinct.slice(0, most - 1), [unknownValue(distinct)]] : distinct;
}

/** Whether each element of an array is known to stand at its own place. */
export const hasFixedPlaces = (array: Value): boolean => !array.some((text) => maySplit(text) || text.startsWith('['));

export const EVERY_NAME = '*';

/** One assignment to a variable. `time` counts the changes that its shell had seen. */
interface Assigned {
  values: Value[];
  time: number;
  earlier: Assigned | undefined;
}

/** A branch, a loop's body, a function or a sourced file. */
export interface Block {
  mayBeSkipped: boolean;
  /** Undefined unless `return` ends it. It is filled while the block is walked. */
  locals?: ReadonlySet<string>;
  spend: (steps: number) => void;
}

/** Every value that each variable of a shell may have. A child sees its parent as that was when the child began. */
export class Variables {
  #assigned = new Map<string, Assigned>();
  #exportedAt = new Map<string, number>();
  #exportsAllFrom = Infinity;
  #time = 0;
  /** The names that were assigned, in order, and the times at which code may have jumped out of its block. */
  #changes: string[] | undefined;
  #jumps: number[] | undefined;
  #outerTime: number;
  /** Collects the names that are looked up outside it. */
  #asked: Set<string> | undefined;

  private constructor(
    private readonly outer?: Variables,
    private readonly isProcess = true,
  ) {
    this.#outerTime = outer ? outer.#time : 0;
  }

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

  /** The same variables. Each name that is looked up in them is added to `asked`, and `EVERY_NAME` if they are listed. */
  watched(asked: Set<string>): Variables {
    const variables = this.subshell();
    variables.#asked = asked;
    return variables;
  }

  /** Gives any variables that stem from these as they would be, had `others` stood in place of these. */
  replacedBy(others: Variables): (variables: Variables) => Variables {
    const replace = memoize((own: Variables): Variables => {
      if (own === this) return others;
      const outer = own.outer && replace(own.outer);
      if (outer === own.outer) return own;
      const copy = new Variables(outer, own.isProcess);
      [copy.#assigned, copy.#exportedAt, copy.#exportsAllFrom] = [own.#assigned, own.#exportedAt, own.#exportsAllFrom];
      copy.#time = own.#time;
      if (own.outer !== this) copy.#outerTime = own.#outerTime;
      return copy;
    });
    return replace;
  }

  /** Those of some names that have a value, with it. */
  valuesOf(names: ReadonlySet<string>): [string, Value[]][] {
    return [...(names.has(EVERY_NAME) ? this.names() : names)].flatMap((name) => {
      const values = this.get(name);
      return values ? [[name, values]] : [];
    });
  }

  #isExported(name: string, time: number): boolean {
    this.#asked?.add(name);
    if (Math.min(this.#exportsAllFrom, this.#exportedAt.get(name) ?? Infinity) <= time) return true;
    return this.outer !== undefined && this.outer.#isExported(name, this.#outerTime);
  }

  #valuesAt(name: string, time: number): Value[] | undefined {
    this.#asked?.add(name);
    let assigned = this.#assigned.get(name);
    while (assigned && assigned.time > time) assigned = assigned.earlier;
    const { outer } = this;
    if (assigned || !outer) return assigned?.values;
    const values = outer.#valuesAt(name, this.#outerTime);
    return values && (!this.isProcess || outer.#isExported(name, this.#outerTime)) ? values : undefined;
  }

  get(name: string): Value[] | undefined {
    return this.#valuesAt(name, this.#time);
  }

  /** Whether this shell itself has given a name several elements. A program inherits no array. */
  holdsArray(name: string): boolean {
    return this.#assigned.get(name)?.values.some(({ length }) => length > 1) ?? false;
  }

  /** For a program: whether its shell has set a variable, exported or not. */
  isSetInShell(name: string): boolean {
    return (this.get(name) ?? (this.outer && this.outer.#valuesAt(name, this.#outerTime))) !== undefined;
  }

  /** The names of all that may have a value. A program has only those that its shell exports. */
  names(): string[] {
    const layers: Variables[] = [];
    for (let layer = this as Variables | undefined; layer; layer = layer.outer) layers.push(layer);
    const exportsAll = layers.some((layer) => layer.#exportsAllFrom < Infinity);
    const ownCount = exportsAll ? layers.length : layers.findIndex(({ isProcess }) => isProcess) + 1;
    for (const layer of layers) layer.#asked?.add(EVERY_NAME);
    return unique(
      layers.flatMap((layer, index) => [...(index < ownCount ? layer.#assigned : layer.#exportedAt).keys()]),
    );
  }

  /** At least as many as it has. */
  get count(): number {
    return this.#assigned.size + (this.outer?.count ?? 0);
  }

  /** Equal if a program would be given the same. Those that are watched never change, so they are left out. */
  keyOfExports(): string {
    const names = new Set<string>();
    for (let layer = this as Variables | undefined; layer && !layer.#asked; layer = layer.outer)
      for (const name of layer.#assigned.keys()) names.add(name);
    const program = this.ofProgram();
    return JSON.stringify([...names].flatMap((name) => program.get(name)?.map((value) => [name, value]) ?? []));
  }

  texts(name: string): string[] {
    return this.get(name)?.map((value) => value.join(' ')) ?? [];
  }

  /** What may not happen leaves the old values possible. */
  set(name: string, given: Value[], isCertain = true): void {
    const values = isCertain
      ? bounded(given, MOST_LISTED)
      : bounded([...(this.get(name) ?? [[unknownValue(name)]]), ...given], MOST_BRANCHED);
    this.#assigned.set(name, { values, time: ++this.#time, earlier: this.#assigned.get(name) });
    this.#changes?.push(name);
  }

  /** Notes a `return`, a `break` or the like, after which the present values may be the last ones of their block. */
  mayJump(): void {
    this.#jumps?.push(this.#time);
  }

  /**
   * Within a block, an assignment replaces the old values. After it, a variable has each value with which the block
   * may have ended. Its locals get their old values back.
   */
  inBlock(work: () => void, { mayBeSkipped, locals, spend }: Block): void {
    const [changes, jumps] = [(this.#changes ??= []), (this.#jumps ??= [])];
    const [start, firstChange, firstJump] = [this.#time, changes.length, jumps.length];
    work();
    // A function's own jumps end with it.
    const ownJumps = locals ? jumps.splice(firstJump) : jumps.slice(firstJump);
    const assigned = changes.splice(firstChange);
    const ends = unique([...(mayBeSkipped ? [start] : []), ...ownJumps, this.#time]);
    spend((ownJumps.length + assigned.length * ends.length) / 10);
    for (const name of unique(assigned)) {
      const times = locals?.has(name) ? [start] : ends;
      const lists = unique(times.map((time) => this.#valuesAt(name, time)));
      const values = lists.flatMap((list) => list ?? [[unknownValue(name)]]);
      spend(values.length);
      this.set(name, lists.length > 1 ? bounded(values, MOST_BRANCHED) : values);
    }
  }

  export(name: string): void {
    if (!this.#exportedAt.has(name)) this.#exportedAt.set(name, ++this.#time);
  }

  exportAll(): void {
    this.#exportsAllFrom = Math.min(this.#exportsAllFrom, ++this.#time);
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
