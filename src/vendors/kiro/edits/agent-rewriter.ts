import { Tally } from '../../../common/limits.js';
import { Rewriter } from '../../../syntax/rewrite.js';
import type { ConfigFile } from '../files/config-file.js';
import { type Format, FORMATS } from '../files/formats.js';

/** The editor for a file that was read. Undefined if it does not parse. */
export function rewriterOf({ kind, source, document }: ConfigFile): Rewriter | undefined {
  const { parse }: Format = FORMATS[kind];
  return parse && document?.root && !document.error
    ? new Rewriter(source, (file) => parse(file, new Tally('runTokens')))
    : undefined;
}
