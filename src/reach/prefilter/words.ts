// Splits text into the words that may be paths, with no parser. What is only known at run time becomes `*`.
import { unique } from '../../common/collections.js';

const PATH_CHARACTERS = String.raw`\w.+/\-\u0080-\uffff`;
const WORD = new RegExp(String.raw`[${PATH_CHARACTERS}*\\]+`, 'g');
const VARIABLE = /\$\{?\w+\}?|%~\w+|%\w+%|\?/g;
const OPENS_IN_A_WORD = new RegExp(String.raw`(?<=[${PATH_CHARACTERS}])(?:\$[({]+|[{[%\`])`, 'g');
const CLOSES_IN_A_WORD = new RegExp(String.raw`[})\]\`](?=[${PATH_CHARACTERS}])`, 'g');
const OTHER_CHARACTER = new RegExp(`[^${PATH_CHARACTERS}]`);

const decoded = (hex: string) => String.fromCharCode(parseInt(hex, 16));

/** Undoes the escapes of JSON, YAML and the shell that can spell a letter. */
export const withoutEscapes = (text: string): string =>
  text.replace(/\\(?:x|u00|U000000)([2-7][\da-f])|\\u([\da-f]{4})|\\(1[0-7]{2})/gi, (_, ...digits: string[]) => {
    const [ascii, wide, octal = ''] = digits;
    return (ascii ?? wide) ? decoded(ascii ?? wide ?? '') : String.fromCharCode(parseInt(octal, 8));
  });

/** In lower case, with no comment lines and no quotes, and with each command on one line. */
export const plainText = (text: string, comment = /^[ \t]*#.*/gm): string =>
  withoutEscapes(text)
    .replace(comment, '')
    .replace(/\\\r?\n|\$'|["']/g, '')
    .normalize('NFC')
    .toLowerCase();

/** Takes plain text. A backslash may part folders or be an escape, and an option may have its value attached. */
export function wordsIn(text: string): string[] {
  const marked = text.replace(VARIABLE, '*').replace(OPENS_IN_A_WORD, '* ').replace(CLOSES_IN_A_WORD, ' *');
  const words = unique(marked.match(WORD) ?? []);
  for (const word of words) {
    if (word.includes('\\')) words.push(word.replaceAll('\\', '/'), word.replaceAll('\\', ''));
    else if (/^-.*[./]/.test(word)) words.push(word.replace(/^-+/, ''), word.replace(/^-+./, ''));
  }
  return words;
}

/** The end of a path that is one word. For `ci/my script.sh` that is `script.sh`. */
export const lastWordOf = (path: string): string => path.split(OTHER_CHARACTER).at(-1) ?? '';

export function holdsWord(text: string, word: string): boolean {
  for (let at = -1; word !== '' && (at = text.indexOf(word, at + 1)) >= 0;) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  }
  return word === '';
}
