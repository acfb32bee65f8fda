import type { Written } from '../../common/origin.js';
import type { Workspace } from '../../model/model.js';
import { type Cells, mapColumns } from '../../tools/inventory/cells.js';
import type { AgentEntry, GrantEntry, Inventory, LaunchEntry, RunEntry } from '../../tools/inventory/inventory.js';
import { labelOfSource } from '../../wording/terms.js';
import { runJson } from '../json-report.js';
import { say } from '../wording/say.js';
import { hookRecords, serverRecords } from './launches.js';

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
  actionGrants: entry.actionGrants,
  resolved: entry.isResolved,
  access: cellsJson(entry.access),
});

const launchJson = ({ vendor, workspace, agent, topic, name, hook, target, origin }: LaunchEntry) => ({
  vendor: vendor.id,
  workspace,
  agent: agent ?? null,
  kind: topic,
  name,
  trigger: hook?.trigger ?? null,
  matcher: hook?.matcherText ?? null,
  target,
  path: origin.position.path,
  line: origin.position.line,
});

const grantJson = ({ vendor, workspace, path, holds, allowedBy }: GrantEntry) => ({
  vendor: vendor.id,
  workspace,
  path,
  holds: say(holds),
  allowedBy: labelsOf(allowedBy),
});

export const inventoryJson = ({ agents, runs, launches, grants }: Inventory, workspaces: readonly Workspace[]) => ({
  agents: agents.map(agentJson),
  runs: runs.map(runEntryJson),
  launches: launches.map(launchJson),
  servers: workspaces.flatMap(serverRecords),
  hooks: workspaces.flatMap(hookRecords),
  grants: grants.map(grantJson),
});
