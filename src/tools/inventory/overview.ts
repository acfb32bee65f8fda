import { isInUse } from '../../model/model.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { byWeight } from '../../rules/finding.js';
import { type Modelled, modelledAmong } from '../../review/input.js';
import { settledFindings } from '../../review/settle.js';
import type { Finding } from '../../rules/rule.js';
import { type Inventory, inventoryOf } from './inventory.js';

/** The inventory with what `check` finds. */
export interface Overview {
  inventory: Inventory;
  findings: Finding[];
  vendors: Modelled[];
}

/** It does not call `check`, which spends most of its time proving fixes that no overview shows. */
export async function overviewOf(analysis: Analysis, revision: Revision): Promise<Overview> {
  const findings = await settledFindings(analysis, revision);
  return {
    inventory: inventoryOf(revision.workspaces, revision.ownPolicy.roles),
    findings: findings.filter(({ waiver }) => !waiver).sort(byWeight),
    vendors: modelledAmong(analysis, revision.workspaces.filter(isInUse)),
  };
}
