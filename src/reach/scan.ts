export interface Scan {
  /** The text without its comments and documentation. */
  code: string;
  imports: string[];
}

/** Ruby, Perl, PHP and Lua name a module without its ending. */
export const OTHER_IMPORT = /\b(?:require(?:_relative|_once)?|load|use|import)[^\w\n]+([\w./:-]+)/g;

export const scanOther = (text: string): Scan => ({
  code: text.replace(/^[ \t]*(#(?!\[path\b)|\/\/|::|--\s|rem\s).*/gim, ''),
  imports: [],
});
