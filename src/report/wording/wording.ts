import type { Words } from '../../rules/message.js';

/** A text, or a way to make one, for each kind of fact. `words` puts the facts inside a fact into words. */
export type Wording<F extends { kind: string }> = {
  [K in F['kind']]: string | ((fact: F & { kind: K }, words: Words) => string);
};

/** Picks the form of a verb for one subject or for several. */
export type Agreement = (singular: string, plural?: string) => string;
