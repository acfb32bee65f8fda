// A call's words, in the form in which people write the command.
import { memoizeWeakly } from '../../common/collections.js';
import type { Call } from '../../shell/call.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import { fromCheckout, UNKNOWN_VALUES } from '../../shell/unknowns.js';

/** The place of the program, also of one that `ssh` starts on another machine. */
function programAmong(words: string[]): number {
  const { index } = programIn(words);
  if (baseProgram(words[index]) !== 'ssh') return index;
  const host = words.findIndex(
    (word, at) => at > index && !word.startsWith('-') && !/^-[FJilop]$/.test(words[at - 1] ?? ''),
  );
  return host < 0 || host === words.length - 1 ? index : host + 1 + programIn(words.slice(host + 1)).index;
}

/** With no wrapper, and with `~` for the home folder. */
export const plainWords = memoizeWeakly(({ words, text }: Call): string[] => {
  const wrapped = words.length > 1 ? programAmong(words) : 0;
  const index = words[wrapped + 1] === '-m' && /^python/.test(baseProgram(words[wrapped])) ? wrapped + 2 : wrapped;
  const unknownStart = /\$\{?HOME\b/.test(text) ? '~' : '$X';
  const plain = (word: string) =>
    (fromCheckout(word) ?? word).replace(UNKNOWN_VALUES, (_, at: number) => (at === 0 ? unknownStart : '$X')) || '.';
  return [baseProgram(words[index]), ...words.slice(index + 1).map(plain)];
});

const TAKES_VALUE =
  /^(-[CcnwF]|--(context|namespace|kubeconfig|profile|region|prefix|filter|workspace|registry|dir|cwd|git-dir|work-tree))$/;

/** As `git -C site push` is `git push`. */
export function fromSubcommand([program = '', ...args]: string[]): string[] {
  const start = args.findIndex((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? ''));
  return program === 'rm' ? [program, ...args] : [program, ...args.slice(Math.max(0, start))];
}
