/** How many rows one click adds to a table. */
export const MORE_ROWS = 500;

export const moreText = (left: number): string =>
  left > MORE_ROWS ? `Show ${MORE_ROWS} of ${left} more` : `Show ${Math.max(left, 0)} more`;
