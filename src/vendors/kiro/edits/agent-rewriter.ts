import { Rewriter } from '../../../syntax/rewrite.js';
import type { KiroFile } from '../files/formats.js';

/** The editor for a file that was read. Undefined if it does not parse. */
export function rewriterOf({ source, document, parse }: KiroFile): Rewriter | undefined {
  return document?.root && !document.error ? new Rewriter(source, parse, document) : undefined;
}
