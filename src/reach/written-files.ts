// What a script has written or copied, so that a later start of such a file leads back to where its code came from.
import { cached } from '../common/collections.js';
import { baseName, foldersUpFrom, normalPath } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import { operandsOf } from '../shell/options.js';
import { COPYING_PROGRAMS } from '../shell/programs.js';
import { unquoted } from '../shell/unknowns.js';

const keyOf = (word: string) => normalPath(unquoted(word));

export class WrittenFiles {
  readonly #writers = new Map<string, Call[]>();
  /** For each copy or link, the words that it was made from. */
  readonly #sources = new Map<string, string[]>();

  note(call: Call): void {
    const [program = '', ...args] = call.words;
    const operands = program === 'tee' || COPYING_PROGRAMS.has(program) ? operandsOf(args, /^-m$/) : [];
    for (const path of [...call.outputFiles, ...(program === 'tee' ? operands : [])])
      cached(this.#writers, keyOf(path), () => []).push(call);
    if (program !== 'tee' && operands.length > 1)
      cached(this.#sources, keyOf(operands.at(-1) ?? ''), () => []).push(...operands.slice(0, -1));
  }

  writersOf(word: string): readonly Call[] {
    return this.#writers.size === 0 ? [] : (this.#writers.get(keyOf(word)) ?? []);
  }

  /** The words for what a file may be a copy of. A copy takes its target's place, or goes into it. */
  originalsOf(word: string): string[] {
    if (this.#sources.size === 0) return [];
    const path = keyOf(word);
    return foldersUpFrom(path).flatMap((target) => {
      const rest = path.slice(target.length);
      return (this.#sources.get(target) ?? []).flatMap((source) => {
        const ownName = `/${baseName(source)}`;
        const isInTarget = `${rest}/`.startsWith(`${ownName}/`);
        return [source.replace(/\/\*$/, '') + rest, ...(isInTarget ? [source + rest.slice(ownName.length)] : [])];
      });
    });
  }
}
