import { inventoryJson } from '../../report/inventory/json.js';
import { inventoryMarkdown } from '../../report/inventory/markdown.js';
import { inventoryText } from '../../report/inventory/text.js';
import { toJson } from '../../report/safe-json.js';
import { type Inventory, inventoryOf, isEmptyInventory } from '../../tools/inventory/inventory.js';
import { codes } from '../../wording/quote.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { print } from './output.js';

/** Warns of the files that the inventory leaves out. */
export function takeInventory({ repository, analysis }: Checkout): Inventory {
  const inventory = inventoryOf(repository.workspaces, analysis.policy.roles);
  const paths = inventory.unloaded.map(({ path }) => path);
  if (paths.length > 0)
    console.error(`Left out, since they do not load: ${codes(paths, 8)}. See \`agent-fence check\`.`);
  return inventory;
}

export interface ListOptions {
  format: 'text' | 'json' | 'markdown';
}

export async function listCommand({ format }: ListOptions): Promise<number> {
  const checkout = withValidPolicy(await openCheckout());
  const inventory = takeInventory(checkout);
  if (format === 'json') print(toJson(inventoryJson(inventory, checkout.repository.workspaces)));
  else if (format === 'markdown') print(inventoryMarkdown(inventory));
  else
    print(
      isEmptyInventory(inventory) ? 'There is no agent here. `agent-fence new` adds one.' : inventoryText(inventory),
    );
  return EXIT.passed;
}
