import path from 'node:path';
import { encodePath } from '../../report/phrases.js';
import { HTML_START, overviewDocument } from '../../report/html/overview-document.js';
import { UserError } from '../../common/errors.js';
import { lineBreakOf } from '../../syntax/layout.js';
import { overviewView } from '../../report/html/overview-view.js';
import { code } from '../../wording/quote.js';
import { overviewOf } from '../../tools/inventory/overview.js';
import type { Checkout } from './checkout.js';
import { pageAssets, readExplanations } from './templates.js';

/** The page names neither the time nor the checkout's folder, so it changes only when access does. */
export async function htmlDocs(
  { git, analysis, repository }: Checkout,
  output: string,
  existing = '',
): Promise<string> {
  if (existing.trim() !== '' && !existing.replaceAll('\r\n', '\n').startsWith(HTML_START))
    throw new UserError(
      `${code(output)} was not written by this command, so it is kept. Choose another file with --output.`,
    );
  const view = overviewView(await overviewOf(analysis, repository), readExplanations());
  const toRoot = path.relative(path.dirname(path.resolve(git.root, output)), git.root).replaceAll(path.sep, '/');
  const text = overviewDocument(view, `${encodePath(toRoot) || '.'}/`, pageAssets());
  return text.replaceAll('\n', lineBreakOf(existing));
}
