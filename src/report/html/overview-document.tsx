import { type PageAssets, pageDocument } from './document.js';
import type { OverviewView } from './overview-view.js';
import { Overview } from './overview.js';

/** Every such file begins with this, which tells it from one written by hand. */
export const HTML_START =
  '<!doctype html>\n<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->\n';

/** `root` leads from the file to the repository's root. */
export const overviewDocument = (view: OverviewView, root: string, assets: PageAssets): string =>
  pageDocument({ ...view, start: HTML_START }, <Overview view={view} links={{ root }} />, assets);
