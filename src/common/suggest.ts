import { distance } from 'fastest-levenshtein';
import type { Fact } from './facts.js';

const plain = (name: string) => name.toLowerCase().replace(/[_-]/g, '');

/** The known name that `name` is most likely a misspelling of. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  if (name.length > 60) return undefined;
  const ranked = known
    .map((candidate) => ({ candidate, edits: distance(plain(name), plain(candidate)) }))
    .sort((a, b) => a.edits - b.edits);
  const best = ranked[0];
  return best && best.edits <= Math.min(3, Math.floor((name.length + 1) / 3)) ? best.candidate : undefined;
}

export function didYouMean(name: string, known: readonly string[]): Fact | undefined {
  const match = nearest(name, known);
  return match === undefined ? undefined : { kind: 'did-you-mean', name: match };
}
