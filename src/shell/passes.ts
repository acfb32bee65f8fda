// Which variables a pass through a loop or a function has read. That tells whether another pass would show anything new.
import type { Makers } from './makers.js';
import { isKnown, unknownValue } from './unknowns.js';
import type { Value, Variables } from './variables.js';

export interface Pass {
  before: Variables;
  /** The values that each variable had when it was first read. */
  reads: Map<string, Value[] | undefined>;
}

const textsIn = (name: string, values: Value[] | undefined) =>
  values?.map((value) => value.join(' ')) ?? [unknownValue(name)];

/** The values that a pass has not seen, in the variables that it read before it set them. */
function unseenBy({ before, reads }: Pass, variables: Variables): string[] {
  return [...reads].flatMap(([name, values]) => {
    const [old, current] = [before.get(name), variables.get(name)];
    if (old === current) return [];
    const seen = textsIn(name, values);
    const sawOld = textsIn(name, old).some((text) => seen.includes(text));
    return sawOld ? textsIn(name, current).filter((text) => !seen.includes(text)) : [];
  });
}

/** Loops within loops multiply their rounds, so those get one less. */
const MOST_ROUNDS = 3;

export class Passes {
  readonly #reads: [name: string, values: Value[] | undefined][] = [];
  #underWay = 0;
  #loops = 0;

  constructor(
    private readonly makers: Makers,
    private readonly spend: (steps: number) => void,
  ) {}

  noteRead(name: string, values: Value[] | undefined): void {
    if (this.#underWay > 0) this.#reads.push([name, values]);
  }

  make(variables: Variables, work: () => void): Pass {
    const [before, start] = [variables.subshell(), this.#reads.length];
    this.#underWay++;
    work();
    const reads = new Map(this.#reads.splice(start).reverse());
    if (--this.#underWay > 0) for (const entry of reads) this.#reads.push(entry);
    return { before, reads };
  }

  /** Of unknown values, only what a command prints can count. A counter does not. */
  missesValue(pass: Pass, variables: Variables, countsOutput = true): boolean {
    this.spend(pass.reads.size);
    return unseenBy(pass, variables).some((text) => isKnown(text) || (countsOutput && this.makers.in(text).length > 0));
  }

  /** A loop is gone through again if it gives a variable a new value after it has used it, as a retry may. */
  loop(variables: Variables, round: () => void): void {
    const mostRounds = MOST_ROUNDS - Number(this.#loops++ > 0);
    for (let rounds = 1; rounds <= mostRounds; rounds++) {
      // What commands print may be new in every round.
      if (!this.missesValue(this.make(variables, round), variables, rounds === 1)) break;
    }
    this.#loops--;
  }
}
