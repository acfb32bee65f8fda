import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { memoizeRecent } from './collections.js';

const digestOfText = memoizeRecent((text) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32));

/** A short name for some content, which does not give the content away. */
export const digest = (...content: unknown[]): string => digestOfText(JSON.stringify(content));

/** JSON with sorted keys, so that equal values give equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, item: unknown) =>
    item !== null && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
