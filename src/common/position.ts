export interface Position {
  path: string;
  line: number;
  column: number;
  /** One past the last column, on the same line. */
  endColumn: number;
}

/** Anything that stands at a place in a file. */
export interface Origin {
  readonly position: Position;
}
