/** Where the overview leads. The editor has pages and can write, while a file can only point to its neighbours. */
export interface Links {
  /** `spot` is the line and column of a field to go to. */
  toPage?: (page: string, spot?: string) => string;
  /** The relative URL of the repository's root, with its last slash. */
  root?: string;
  offerFix?: (id: string) => void;
}
