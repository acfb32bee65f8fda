import { type Contexts, type Layer, layerOf } from '../../ci/contexts.js';
import { lazy, only, unique } from '../../common/collections.js';
import type { Call } from '../../shell/call.js';
import { CHECKOUT, unknownValue } from '../../shell/unknowns.js';
import { EVERY_NAME, Variables } from '../../shell/variables.js';
import type { Search } from '../search.js';

export const [ENVIRONMENT_FILE, OUTPUT_FILE] = ['/runner/environment', '/runner/output'];

/** What a step is given, at one moment. */
export class StepEnvironment {
  constructor(
    readonly values: ReadonlyMap<string, string[]>,
    private readonly folder = '',
  ) {}

  in(folder: string): StepEnvironment {
    return folder === this.folder ? this : new StepEnvironment(this.values, folder);
  }

  readonly texts = lazy(() => [...this.values.values()].flat().join('\n'));

  /** Equal for those that agree on the folder and on some variables. */
  keyAbout(names: ReadonlySet<string>): string {
    const values = [...this.values].filter(([name]) => names.has(name) || names.has(EVERY_NAME));
    return JSON.stringify([this.folder, values]);
  }

  readonly variables = lazy(() => {
    const variables = Variables.in('', [
      ['GITHUB_WORKSPACE', CHECKOUT],
      ['GITHUB_ENV', ENVIRONMENT_FILE],
      ['GITHUB_OUTPUT', OUTPUT_FILE],
    ]);
    for (const [name, values] of this.values) variables.setForPrograms(name, values);
    if (this.folder !== '') variables.enter([this.folder]);
    return variables;
  });
}

/** The variables of a CI job at one step, with what earlier steps may have written to `GITHUB_ENV`. */
export class JobEnvironment {
  readonly #own = new Map<string, string[]>();
  readonly #outputs = new Map<string, string[]>();
  /** A value of several lines that is being written: the line that ends it, and all that it is made from so far. */
  #open: { name: string; delimiter: string; value: string } | undefined;
  /** These are made again after a change. */
  #layer: Layer | undefined;
  #now: { outer: StepEnvironment | undefined; step: StepEnvironment } | undefined;

  constructor(private readonly outer?: JobEnvironment) {}

  get #job(): JobEnvironment {
    return this.outer ? this.outer.#job : this;
  }

  #set(name: string, values: string[]): void {
    this.#own.set(name, values);
    this.#layer = this.#now = undefined;
  }

  set(values: [string, string][]): void {
    for (const [name, value] of values) this.#set(name, [value]);
  }

  forStep(values: [string, string][]): JobEnvironment {
    const environment = new JobEnvironment(this);
    environment.set(values);
    return environment;
  }

  seenBy(contexts: Contexts): Contexts {
    this.#layer ??= layerOf('env', asOneValueEach(this.#own));
    return (this.outer?.seenBy(contexts) ?? contexts).under(this.#layer);
  }

  outputs(): [string, string][] {
    return asOneValueEach(this.#outputs);
  }

  now(): StepEnvironment {
    const outer = this.outer?.now();
    if (outer && this.#own.size === 0) return outer;
    if (!this.#now || this.#now.outer !== outer)
      this.#now = { outer, step: new StepEnvironment(new Map([...(outer?.values ?? []), ...this.#own])) };
    return this.#now.step;
  }

  /** Takes in what a call writes for later steps. It may not run, so earlier values stay possible. */
  note(call: Call, search: Search): void {
    const targets = [...call.outputFiles, ...(call.words[0] === 'tee' ? call.words : [])];
    const ofOutputs = targets.includes(OUTPUT_FILE) ? this.#outputs : undefined;
    const table = targets.includes(ENVIRONMENT_FILE) ? this.#job.#own : ofOutputs;
    if (!table) return;
    const add = (name: string, value: string, replaced?: string) => {
      const values = unique([...(table.get(name) ?? []).filter((old) => old !== replaced), value]);
      if (table === this.#outputs) table.set(name, values);
      else this.#job.#set(name, values);
    };
    const source = call.words[0] === 'tee' ? (call.feeders.at(-1) ?? call) : call;
    const printed = source.words[0] === 'echo' ? [source.words.slice(1).join(' ')] : source.inputTexts;
    for (const line of printed.length > 0 ? printed.flatMap((text) => text.trim().split('\n')) : ['']) {
      const [, name, mark, value = ''] = /^([\w-]+)(=|<<)(.*)/s.exec(line) ?? [];
      const open = this.#open;
      if (line === open?.delimiter) this.#open = undefined;
      else if (open) {
        this.#open = { ...open, value: unknownValue(open.value, line, source.words, search.versionOf(source)) };
        add(open.name, this.#open.value, open.value);
      } else if (name === undefined)
        for (const known of table.keys()) add(known, unknownValue(source.words, search.versionOf(source)));
      else if (mark === '=') add(name, value);
      else {
        this.#open = { name, delimiter: value, value: unknownValue(name) };
        add(name, this.#open.value);
      }
    }
  }
}

const asOneValueEach = (table: Map<string, string[]>) =>
  [...table].map(([name, values]): [string, string] => [name, only(values) ?? unknownValue(values)]);
