// Which variables some code has read. That tells whether to go through it again would show anything new.
import { unknownValue } from './unknowns.js';
import type { Value, Variables } from './variables.js';

/** The values that each variable had when it was first read. */
type Reads = Map<string, Value[] | undefined>;

export class ReadLog {
  #entries: [name: string, values: Value[] | undefined][] = [];
  #readers = 0;

  note(name: string, values: Value[] | undefined): void {
    if (this.#readers > 0) this.#entries.push([name, values]);
  }

  during(variables: Variables, work: () => void): Pass {
    const [before, start] = [variables.subshell(), this.#entries.length];
    this.#readers++;
    work();
    const reads: Reads = new Map(this.#entries.splice(start).reverse());
    if (--this.#readers > 0) for (const entry of reads) this.#entries.push(entry);
    return { before, reads };
  }
}

const textsOf = (name: string, values: Value[] | undefined) =>
  values?.map((value) => value.join(' ')) ?? [unknownValue(name)];

/** One pass through a loop's body or a function. */
export interface Pass {
  before: Variables;
  reads: Reads;
}

/** The values that a pass has not seen, in the variables that it read before it set them. */
export function unseenBy({ before, reads }: Pass, variables: Variables): string[] {
  return [...reads].flatMap(([name, values]) => {
    const [old, current] = [before.get(name), variables.get(name)];
    if (old === current) return [];
    const seen = textsOf(name, values);
    const sawOld = textsOf(name, old).some((text) => seen.includes(text));
    return sawOld ? textsOf(name, current).filter((text) => !seen.includes(text)) : [];
  });
}
