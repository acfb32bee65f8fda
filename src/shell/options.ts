/** The values of some options, whether attached by `=` or in the next word. */
export const valuesOf = (args: readonly string[], option: RegExp): string[] =>
  args.flatMap((word, index) => {
    const [name = '', attached] = word.split(/=(.*)/s);
    return option.test(name) ? (attached ?? args[index + 1] ?? []) : [];
  });

/** The words that are neither an option nor the value of one that `valued` names. */
export const operandsOf = (args: readonly string[], valued: RegExp): string[] =>
  args.filter((word, index) => !word.startsWith('-') && !valued.test(args[index - 1] ?? ''));
