import type { Written } from '../../common/origin.js';
import { type Cells, mapColumns } from '../../tools/inventory/cells.js';
import type { AgentEntry, Inventory, RunEntry } from '../../tools/inventory/inventory.js';
import { labelOfSource } from '../../wording/terms.js';
import { runJson } from '../json-report.js';

const labelsOf = (lines: Written[]) => lines.map((line) => labelOfSource(line));

const cellsJson = (access: Cells) =>
  mapColumns((column) => {
    const cell = access[column];
    return {
      ...cell,
      risk: cell.risk?.severity ?? null,
      allowedBy: labelsOf(cell.allowedBy),
      deniedBy: labelsOf(cell.deniedBy),
      alwaysAskedBy: labelsOf(cell.alwaysAskedBy),
    };
  });

function agentJson({
  vendor,
  workspace,
  agent,
  path,
  engines,
  description,
  roles,
  access,
  starts,
  delegates,
}: AgentEntry) {
  return {
    vendor: vendor.id,
    workspace,
    agent,
    path,
    engines,
    description,
    roles,
    access: cellsJson(access),
    starts,
    delegates,
  };
}

const runEntryJson = (entry: RunEntry) => ({
  vendor: entry.vendor.id,
  workspace: entry.workspace,
  ...runJson(entry),
  engines: entry.engines,
  writableScopes: entry.writableScopes ?? null,
  secrets: entry.secrets,
  resolved: entry.isResolved,
  access: cellsJson(entry.access),
});

export const inventoryJson = ({ agents, runs }: Inventory) => ({
  agents: agents.map(agentJson),
  runs: runs.map(runEntryJson),
});
