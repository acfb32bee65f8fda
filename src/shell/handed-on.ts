// Which functions of a shell may be called other than by a command that spells out their name.
import type { Call } from './call.js';
import { programIn, runsCode } from './programs.js';
import { exportsAll } from './options.js';
import { BUILT_INS } from './subjects.js';
import { isKnown } from './unknowns.js';

/** The shell calls these by itself. */
const CALLED_BY_SHELL = /^(command_not_found_handler?|chpwd|zshexit|TRAP[A-Z]+)$/;

/** They are given the name of a function, or code that calls one. */
const TAKES_CODE = /^(trap|eval|source|\.|alias|coproc|complete|compgen|mapfile|readarray|enable)$/;

export class HandedOnNames {
  readonly #names = new Set<string>();
  #isAnyName = false;
  /** A shell that this one starts may then call them. */
  exportsFunctions = false;

  note({ words, inputTexts, isFunction }: Call): void {
    const [first = ''] = words;
    // That exports each function too.
    this.#isAnyName ||= first === 'set' && words.some(exportsAll);
    if (this.#isAnyName || isFunction || BUILT_INS.has(first)) return;
    const program = words[programIn(words).index] ?? '';
    const isComputed = (word: string) => !isKnown(word) && !word.includes('/');
    const takesCode = TAKES_CODE.test(program) || (runsCode(program) && words.includes('-c'));
    // A file that is sourced from an unknown place may call anything.
    this.#isAnyName = isComputed(program) || (takesCode && !words.every(isKnown));
    this.#noteText([...words, ...inputTexts].join(' '));
  }

  /** What `export -f` is given. */
  noteExported(word: string): void {
    this.#isAnyName ||= /[$`]/.test(word);
    this.#noteText(word);
  }

  /** A shell runs the substitutions in a value such as that of `PS4`. */
  noteValue(text: string): void {
    if (/\$\(|`/.test(text)) this.#noteText(text);
  }

  #noteText(text: string): void {
    for (const name of text.match(/[\w:.-]+/g) ?? []) this.#names.add(name);
  }

  mayCall(name: string): boolean {
    return this.#isAnyName || this.#names.has(name) || CALLED_BY_SHELL.test(name);
  }
}
