import { cached, memoize } from '../common/collections.js';
import { baseProgram } from '../shell/programs.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';
import { UNKNOWN_VALUES } from '../shell/unknowns.js';
import { Variables } from '../shell/variables.js';
import type { CodeFiles } from './files.js';
import { RUNNERS } from './runners.js';
import type { SearchOptions } from './search.js';

/**
 * Makes it cheap to ask whether shell code can lead to some program. Most values that a script is given cannot lead
 * anywhere, so they are left unknown. Then the script is alike for most of its callers, and is gone through once.
 */
export class Scout {
  /** By their text, the ways into code from which nothing was found. */
  readonly #fruitless = new Map<string, Set<string>>();
  #tried: [text: string, way: string][] = [];

  constructor(
    private readonly files: CodeFiles,
    private readonly namesTheProgram: (word: string) => boolean,
  ) {}

  /** Whether a value may help to name the program, or code that starts it. */
  readonly mayLead = memoize((text: string): boolean =>
    (text.replace(UNKNOWN_VALUES, ' ').match(/[\w.@+-]+/g) ?? []).some(
      (word) => this.namesTheProgram(word) || RUNNERS.has(baseProgram(word)) || this.files.hasName(word),
    ),
  );

  readonly inputsOf: SearchOptions['inputsOf'] = ({ text }, given, { script }) => {
    const variables = Variables.in('');
    const exported = given.variables.ofProgram();
    const leading = exported
      .names()
      .map((name) => [name, exported.texts(name)] as const)
      .filter(([name, texts]) => name === 'PWD' || texts.some((value) => value.startsWith('/') || this.mayLead(value)));
    for (const [name, texts] of leading) variables.setForPrograms(name, texts);
    const args = given.args.some(this.mayLead) ? given.args : ANY_ARGUMENTS;
    const way = JSON.stringify([script?.path, leading, args]);
    if (this.#fruitless.get(text)?.has(way)) return undefined;
    this.#tried.push([text, way]);
    return { variables, args };
  };

  /** `search` says whether it found anything. Only one that found nothing, and lacked nothing, is remembered. */
  attempt(search: () => boolean): void {
    const { misses } = this.files;
    this.#tried = [];
    if (search() || this.files.misses > misses) return;
    for (const [text, way] of this.#tried) cached(this.#fruitless, text, () => new Set<string>()).add(way);
  }
}
