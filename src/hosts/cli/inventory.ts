import { withGeneratedPart } from '../../report/generated-part.js';
import { inventoryJson, inventoryMarkdown, isEmptyInventory, matrixOf } from '../../report/inventory.js';
import { code, codes } from '../../report/quote.js';
import { toJson } from '../../report/safe-json.js';
import { inventoryOf } from '../../tools/inventory/inventory.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { print } from './output.js';
import { readIfThere, writeFiles } from './writer.js';

function entriesOf({ repository: { workspaces }, analysis }: Checkout) {
  const missing = workspaces.flatMap(({ agentFiles }) =>
    agentFiles.filter(({ file, loads }) => (file.document ?? file.unreadable) && !loads),
  );
  if (missing.length > 0)
    console.error(
      `Left out, since they do not load: ${codes(
        missing.map(({ file }) => file.source.path),
        8,
      )}. See \`agent-fence check\`.`,
    );
  return inventoryOf(workspaces, analysis.policy.roles);
}

export async function listCommand({ format }: { format: 'text' | 'json' }): Promise<number> {
  const inventory = entriesOf(withValidPolicy(await openCheckout()));
  if (format === 'json') print(toJson(inventoryJson(inventory)));
  else print(isEmptyInventory(inventory) ? 'There is no agent here. `agent-fence new` adds one.' : matrixOf(inventory));
  return EXIT.passed;
}

export interface DocsOptions {
  output?: string;
  check?: boolean;
  format: 'markdown' | 'html';
}

export async function docsCommand({ check, format, ...options }: DocsOptions): Promise<number> {
  const checkout = withValidPolicy(await openCheckout());
  const output = options.output ?? `docs/agent-access.${format === 'html' ? 'html' : 'md'}`;
  const existing = readIfThere(checkout.git.root, output);
  const text =
    format === 'html'
      ? await (await import('./html-docs.js')).htmlDocs(checkout, output, existing)
      : withGeneratedPart(output, existing, inventoryMarkdown(entriesOf(checkout)));
  if (check) {
    const isCurrent = existing === text;
    print(
      `${code(output)} ${isCurrent ? 'is current.' : `is ${existing === undefined ? 'missing' : 'stale'}. Run \`agent-fence docs${format === 'html' ? ' --format html' : ''}\` and commit it.`}`,
    );
    return isCurrent ? EXIT.passed : EXIT.blocked;
  }
  await writeFiles(checkout.git, new Map([[output, text]]));
  print(`Wrote ${code(output)}.`);
  return EXIT.passed;
}
