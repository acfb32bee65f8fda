import { isInUse } from '../../model/model.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { type Modelled, modelledAmong } from '../../review/input.js';
import { settledFindings } from '../../review/settle.js';
import { byWeight } from '../../rules/finding.js';
import type { Finding } from '../../rules/rule.js';
import { pageFinder } from '../editor/pages.js';
import { type Inventory, inventoryOf } from './inventory.js';

/** The inventory with what `check` finds. */
export interface Overview {
  inventory: Inventory;
  /** Their fixes are not proved. */
  findings: Finding[];
  pageOf: (finding: Finding) => string | undefined;
  vendors: Modelled[];
}

export const openFindings = async (analysis: Analysis, revision: Revision): Promise<Finding[]> =>
  (await settledFindings(analysis, revision)).filter(({ waiver }) => !waiver).sort(byWeight);

export async function overviewOf(analysis: Analysis, revision: Revision): Promise<Overview> {
  return {
    inventory: inventoryOf(revision.workspaces, revision.ownPolicy.roles),
    findings: await openFindings(analysis, revision),
    pageOf: pageFinder(revision),
    vendors: modelledAmong(analysis, revision.workspaces.filter(isInUse)),
  };
}
