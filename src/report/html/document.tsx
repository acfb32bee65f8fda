import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';

/** What the build makes for a page to carry. */
export interface PageAssets {
  styles: string;
  script: string;
}

export interface PageFrame {
  title: string;
  colophon: string;
  /** All that comes before the page itself. */
  start?: string;
}

const sourceOf = (text: string) => `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(text))))}'`;

/** Only the page's own styles and script apply, and nothing can be loaded or sent. */
const policyOf = ({ styles, script }: PageAssets) =>
  `default-src 'none'; style-src ${sourceOf(styles)}; script-src ${sourceOf(script)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;

/** One file that loads nothing, and reads whole with no script. */
export function pageDocument(frame: PageFrame, content: ComponentChildren, assets: PageAssets): string {
  const { title, colophon, start = '<!doctype html>\n' } = frame;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policyOf(assets)} />
        <meta name="referrer" content="no-referrer" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: assets.styles }} />
        <script dangerouslySetInnerHTML={{ __html: assets.script }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {content}
          <footer>{colophon}</footer>
        </main>
      </body>
    </html>
  );
  return `${start}${render(page)}\n`;
}
