import { render } from 'preact-render-to-string';
import type { OverviewView } from './overview-view.js';
import { Overview } from './overview.js';

/** Every such file begins with this, which tells it from one written by hand. */
export const HTML_START =
  '<!doctype html>\n<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->\n';

/** One file with no script, which loads nothing. */
export function overviewDocument(view: OverviewView, styleSheet: string): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{view.title}</title>
        <style dangerouslySetInnerHTML={{ __html: styleSheet }} />
      </head>
      <body>
        <main>
          <h1>{view.title}</h1>
          <Overview view={view} linkTo={undefined} />
          <footer>{view.colophon}</footer>
        </main>
      </body>
    </html>
  );
  return `${HTML_START}${render(page)}\n`;
}
