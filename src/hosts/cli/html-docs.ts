import { HTML_START, overviewDocument } from '../../report/html/document.js';
import { UserError } from '../../common/errors.js';
import { lineBreakOf } from '../../syntax/layout.js';
import { overviewView } from '../../report/html/overview-view.js';
import { code } from '../../report/quote.js';
import { check } from '../../review/check.js';
import type { Checkout } from './checkout.js';
import { readPageAsset } from './templates.js';

/** It holds no time and no folder's name, so that it changes only with the access. */
export async function htmlDocs({ analysis, repository }: Checkout, output: string, existing = ''): Promise<string> {
  if (existing.trim() !== '' && !existing.replaceAll('\r\n', '\n').startsWith(HTML_START))
    throw new UserError(
      `${code(output)} was not written by this command, so it is kept. Choose another file with --output.`,
    );
  const text = overviewDocument(
    overviewView('', repository, await check(analysis, repository)),
    readPageAsset('overview.css'),
  );
  return text.replaceAll('\n', lineBreakOf(existing));
}
