import { Refusal } from '../../../common/errors.js';
import { Tally } from '../../../common/limits.js';
import { parseJson } from '../../../syntax/json.js';
import { Rewriter } from '../../../syntax/rewrite.js';
import { SourceFile } from '../../../syntax/source-file.js';

const parse = (file: SourceFile) => parseJson(file, new Tally('runTokens'));

/** Claude Code drops a whole file for a comment or a trailing comma, so an edit to such a file would hold nothing. */
export function settingsRewriter(path: string, text = ''): Rewriter {
  const file = new SourceFile(path, text.trim() === '' ? '{}\n' : text);
  const document = parse(file);
  const flaw = document.error ?? document.laxity;
  if (flaw) throw new Refusal({ kind: 'agent-unreadable', path, reason: flaw.reason });
  return new Rewriter(file, parse, document);
}
