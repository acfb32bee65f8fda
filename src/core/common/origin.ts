export interface Position {
  path: string;
  line: number;
  column: number;
  /** One past the last column, on the same line. */
  endColumn: number;
}

/** The place in a file that a grant, a restriction or a mistake comes from. */
export interface Origin {
  readonly position: Position;
  /** Says what stands there, such as "`shell` in `allowedTools`". */
  readonly label: string;
  /** The same for all entries of one list. */
  readonly list: string;
}

export const fileOrigin = (path: string, label = 'the file', line = 1): Origin => ({
  position: { path, line, column: 1, endColumn: 1 },
  label,
  list: '',
});
