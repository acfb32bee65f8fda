export interface Scan {
  /** The text without its comments and documentation. */
  code: string;
  imports: string[];
}

export const scanOther = (text: string): Scan => ({
  code: text.replace(/^[ \t]*(#|\/\/|::|--\s|rem\s).*/gim, ''),
  imports: [],
});
