import { isInUse } from '../../model/model.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { findFindings } from '../../review/findings.js';
import { type Modelled, modelledAmong } from '../../review/input.js';

import type { Finding } from '../../rules/rule.js';
import { type Inventory, inventoryOf } from './inventory.js';

/** The inventory with what `check` finds. */
export interface Overview {
  inventory: Inventory;
  findings: Finding[];
  vendors: Modelled[];
}

export async function overviewOf(analysis: Analysis, revision: Revision): Promise<Overview> {
  const findings = await findFindings(analysis, revision);
  return {
    inventory: inventoryOf(revision.workspaces, revision.ownPolicy.roles),
    findings: findings.filter(({ waiver }) => !waiver),
    vendors: modelledAmong(analysis, revision.workspaces.filter(isInUse)),
  };
}
