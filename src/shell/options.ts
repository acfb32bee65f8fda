/** The values of some options, whether attached by `=` or in the next word. */
export function valuesOf(args: readonly string[], option: RegExp): string[] {
  const values = [];
  for (const [index, word] of args.entries()) {
    const cut = word.indexOf('=');
    const value = cut < 0 ? args[index + 1] : word.slice(cut + 1);
    if (value !== undefined && option.test(cut < 0 ? word : word.slice(0, cut))) values.push(value);
  }
  return values;
}

/** The words that are neither an option nor the value of one that `valued` names. */
export const operandsOf = (args: readonly string[], valued: RegExp): string[] =>
  args.filter((word, index) => !word.startsWith('-') && !valued.test(args[index - 1] ?? ''));

/** For a word that `set` is given. */
export const exportsAll = (word: string): boolean => /^-[a-z]*a|^allexport$/.test(word);

/** A word as a shell must be given it. */
export const inSingleQuotes = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export const withArguments = (command: string, args: readonly string[] = []): string =>
  [command.trimEnd(), ...args.map((word) => (/^[\w./:@+-]+$/.test(word) ? word : inSingleQuotes(word)))].join(' ');
