/** What a step `uses`, without the release after `@`. */
export const withoutRef = (uses: string): string => uses.replace(/@.*/s, '');

/** The same in lower case, and without the tag of an image. */
export const actionNameOf = (uses: string): string =>
  withoutRef(uses)
    .replace(/(?<=^docker:\/\/.*):[^:/]*$/s, '')
    .toLowerCase();
