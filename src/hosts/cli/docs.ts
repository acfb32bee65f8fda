import { withGeneratedPart } from '../../report/inventory/generated-part.js';
import { inventoryMarkdown } from '../../report/inventory/markdown.js';
import { code } from '../../wording/quote.js';
import { type Checkout, openNextCommit, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { takeInventory } from './list.js';
import { print } from './output.js';
import { readToEdit, writeFiles } from './writer.js';

export interface DocsOptions {
  output?: string;
  check?: boolean;
  format: 'markdown' | 'html';
}

interface DocsFormat {
  defaultPath: string;
  command: string;
  /** The file's whole new text. */
  write(checkout: Checkout, path: string, existing: string | undefined): string | Promise<string>;
}

const FORMATS: Record<DocsOptions['format'], DocsFormat> = {
  markdown: {
    defaultPath: 'docs/agent-access.md',
    command: 'agent-fence docs',
    write: (checkout, path, existing) => withGeneratedPart(path, existing, inventoryMarkdown(takeInventory(checkout))),
  },
  html: {
    defaultPath: 'docs/agent-access.html',
    command: 'agent-fence docs --format html',
    write: async (checkout, path, existing) => (await import('./html-docs.js')).htmlDocs(checkout, path, existing),
  },
};

export async function docsCommand(options: DocsOptions): Promise<number> {
  const format = FORMATS[options.format];
  const path = options.output ?? format.defaultPath;
  const checkout = withValidPolicy(await openNextCommit());
  const existing = readToEdit(checkout.git, path);
  const text = await format.write(checkout, path, existing);
  if (!options.check) {
    await writeFiles(checkout.git, new Map([[path, text]]));
    print(`Wrote ${code(path)}.`);
    return EXIT.passed;
  }
  if (existing === text) {
    print(`${code(path)} is current.`);
    return EXIT.passed;
  }
  print(`${code(path)} is ${existing === undefined ? 'missing' : 'stale'}. Run \`${format.command}\` and commit it.`);
  return EXIT.blocked;
}
