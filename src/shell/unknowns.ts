import { digest } from '../common/digest.js';
import { joinPath, normalPath } from '../common/paths.js';

// A word is text, in which noncharacters mark what is only known when the command runs.

const [WHOLE_WORD, MANY_WORDS, CLOSING] = ['\uFDE0', '\uFDE2', '\uFDE1'];

const ID_LENGTH = 16;

/** Where the repository is checked out. */
export const CHECKOUT = '/\uFDE3';

export const inCheckout = (path: string): string => joinPath(CHECKOUT, path);

/** Stands for an unknown value. It changes when what the value is made from does. */
export const unknownValue = (...madeFrom: unknown[]): string =>
  `${WHOLE_WORD}${digest(...madeFrom).slice(0, ID_LENGTH)}${CLOSING}`;

/** Outside quotes, an unknown value may be any number of words. */
export const unquoted = (text: string): string => text.replaceAll(WHOLE_WORD, MANY_WORDS);

export const maySplit = (word: string): boolean => word.includes(MANY_WORDS);

export const isKnown = (word: string): boolean => !word.includes(CLOSING);

export const UNKNOWN_VALUES = /[\uFDE0\uFDE2][^\uFDE1]*\uFDE1/g;

export const isWhollyUnknown = (word: string): boolean => word !== '' && word.replace(UNKNOWN_VALUES, '') === '';

/** Tells the unknown values in a text apart, however they are quoted or labelled. */
export const idsIn = (text: string): string[] =>
  (text.match(UNKNOWN_VALUES) ?? []).map((value) => value.slice(1, 1 + ID_LENGTH));

/** Those of a text, as they were made. */
export const unknownValuesIn = (text: string): string[] => idsIn(text).map((id) => `${WHOLE_WORD}${id}${CLOSING}`);

/** Whether a word holds nothing but unknown values, and one of a call's `outputs` among them. */
export const isOutput = (word: string, outputs: ReadonlySet<string>): boolean =>
  isWhollyUnknown(word) && idsIn([...outputs].join()).some((id) => word.includes(id));

export const startsUnknown = (word: string): boolean => word.startsWith(WHOLE_WORD) || word.startsWith(MANY_WORDS);

/** A path as a command that runs in `folder` means it. */
export const pathIn = (folder: string, path: string): string =>
  startsUnknown(path) || path.startsWith('~') ? path : normalPath(path.startsWith('/') ? path : `${folder}/${path}`);

/** From the repository's root, if the path lies there. */
export const fromCheckout = (path: string): string | undefined =>
  `${path}/`.startsWith(`${CHECKOUT}/`) ? path.slice(CHECKOUT.length + 1) : undefined;
