import type { Fact } from '../../common/facts.js';
import { builtIn, type Source } from '../../common/origin.js';

/** Quote users' text in it with `code`. */
export const note = (text: string): Fact => ({ kind: 'vendor-note', text });

/** The source of a clause that is the vendor's own behaviour. */
export const because = (sentence: string): Source => builtIn(note(sentence));
