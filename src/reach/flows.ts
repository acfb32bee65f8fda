// Where a program takes a name that it spells out: at once, through variables, or through functions of its own.
import { lazy, memoize } from '../common/collections.js';
import {
  onlyTakesSubjects,
  OPENED_AS,
  OPENS,
  PASSIVE,
  SETS,
  STARTS,
  startsInterpreters,
  statementsWith,
  withoutTexts,
} from './statements.js';

const MOST_NAMES = 12;

const CALLED = /(?<![\w$])([\w$]+) ?\(/g;
const DEFINITION =
  /(?:\b(?:def|function|func|fn)\s+([\w$]+)|(?<![\w$])([\w$]+) ?= ?(?:async ?)?(?:function ?)?) ?\(([^)]{0,500})/g;

/** The parameters of each function that a program defines itself. */
function parametersIn(code: string): Map<string, string[]> {
  return new Map(
    [...code.matchAll(DEFINITION)].map(([, declared, assigned, list = '']) => [
      declared ?? assigned ?? '',
      list.split(',').flatMap((parameter) => /[\w$]+/.exec(parameter)?.[0] ?? []),
    ]),
  );
}

/** A statement that holds a name. */
interface Use {
  name: string;
  text: string;
  /** Without its literal texts. */
  bare: string;
}

const READS_IN_OTHER_LANGUAGE =
  /\b(Get-Content|Import-\w+|Read\w+|Open\w*|file_get_contents|foreach|lines|open|read\w*|load\w*)\b/;
const WRITES = /\b(write\w*|dump|copy\w*|cp(Sync)?|\w*link\w*)\(|\bopen\(.*["'][wa]b?["']/;
/** Up to the first name in what a call runs as code or as a command. A regex's `exec` is no such call. */
const RUNS_VALUE =
  /(?:(?<![\w.])(?:exec|eval|Function)|\b(?:exec(?:File)?Sync|spawn(?:Sync)?|(?:cp|child_process)\.exec|os\.(?:system|popen)|subprocess\.\w+|pickle\.loads?))\(\s*(?:[\w.]+\(\s*)*["'`]?([\w$./-]+)/g;
/** A value that only stands among the words of a command is an argument. */
const BUILDS_TEXT = /^(?:[^=\n]*=)?\s*(?:(?:await )?[\w$]+\(\s*)?f?["'`[]/;

const runsValueOf = ({ name, text }: Use) =>
  [...text.matchAll(RUNS_VALUE)].some(([, first = '']) => `${first}.`.startsWith(`${name}.`));

const starts = ({ text, bare }: Use) =>
  STARTS.test(bare.replace(/(?<!cp|process)\.exec\(/g, '')) && !onlyTakesSubjects(text);

export class Flows {
  readonly #parameters = lazy(() => parametersIn(this.code));

  constructor(private readonly code: string) {}

  readonly #usesOf = memoize((name: string): Use[] =>
    statementsWith(this.code, name).map((text) => ({ name, text, bare: withoutTexts(text) })),
  );

  #passedOnBy({ text, bare }: Use): string[] {
    const [, assigned, variable = assigned] = SETS.exec(text) ?? OPENED_AS.exec(text) ?? [];
    const called = [...bare.matchAll(CALLED)].flatMap(([, name = '']) => this.#parameters().get(name) ?? []);
    return variable === undefined || PASSIVE.test(bare) ? called : [variable, ...called];
  }

  /** The statements with a word, and those with the names that it is passed on to. */
  *#usesFrom(word: string, goesOn: (use: Use) => boolean = () => true): Generator<Use> {
    const names = new Set([word]);
    for (const name of names) {
      const uses = this.#usesOf(name);
      yield* uses;
      for (const use of uses.filter(goesOn))
        for (const next of this.#passedOnBy(use)) if (names.size < MOST_NAMES) names.add(next);
    }
  }

  #reaches(word: string, isGoal: (use: Use) => boolean, goesOn?: (use: Use) => boolean): boolean {
    for (const use of this.#usesFrom(word, goesOn)) if (isGoal(use)) return true;
    return false;
  }

  /** Whether the program opens a file or hands it to another. */
  readonly opens = memoize((word: string) =>
    this.#reaches(word, ({ bare }) => [OPENS, READS_IN_OTHER_LANGUAGE, STARTS].some((call) => call.test(bare))),
  );

  /** The statements that may write to a path. */
  readonly writesTo = memoize((word: string): string[] =>
    [...this.#usesFrom(word)].map(({ text }) => text).filter((text) => WRITES.test(text)),
  );

  /** Whether it starts a program with the files that a folder or a built name stands for. */
  readonly starts = memoize((word: string) => this.#reaches(word, starts));

  /** Whether it hands those to an interpreter, and not to a test runner or the like. */
  readonly interprets = memoize((word: string) =>
    this.#reaches(word, ({ text }) => startsInterpreters(text) && !onlyTakesSubjects(text)),
  );

  /** Whether it runs what a file holds, as code or as a command. */
  readonly runsContentOf = memoize(
    (word: string) =>
      this.#reaches(word, runsValueOf, ({ name, text }) => name === word || !BUILDS_TEXT.test(text)) &&
      this.#reaches(word, ({ bare }) => OPENS.test(bare)),
  );
}
