// Which agents have a page in the editor, and which findings stand on it.
import { UserError } from '../../common/errors.js';
import { agentsIn, type AgentSource, type Workspace } from '../../model/model.js';
import { agentIdOf, isMainVendor } from '../../model/vendor-ids.js';
import type { Revision } from '../../review/analysis.js';
import type { Finding } from '../../rules/rule.js';
import { code } from '../../wording/quote.js';
import { pageOfAgent } from '../inventory/inventory.js';

/** An agent that has a page. */
export interface PagedAgent {
  workspace: Workspace;
  page: string;
  id: string;
  /** Empty for a main agent with no file of settings. */
  path: string;
  /** Undefined for one that no form edits. */
  source: AgentSource | undefined;
}

export function pagedAgents(workspace: Workspace): PagedAgent[] {
  const { vendor, root } = workspace;
  const agents = isMainVendor(vendor)
    ? workspace.agentFiles.map((source) => ({ id: source.id, path: source.file.source.path, source }))
    : agentsIn(workspace).map(({ id, origin }) => ({ id, path: origin.position.path, source: undefined }));
  return agents.map((item) => ({
    ...item,
    workspace,
    page: pageOfAgent({ vendor, workspace: root, agent: item.id, path: item.path }),
  }));
}

export function agentAt({ workspaces }: Revision, page: string): PagedAgent {
  const found = workspaces.flatMap(pagedAgents).find((agent) => agent.page === page);
  if (!found) throw new UserError(`There is no agent at ${code(page)}.`);
  return found;
}

/** A main agent has no file of its own. It is made by those of its workspace that define no other agent. */
export function filesOfPage({ workspace, id, path, source }: PagedAgent): string[] {
  if (source || id !== agentIdOf(workspace.vendor.id)) return [path];
  const ofOthers = new Set(workspace.agentFiles.map(({ file }) => file));
  return workspace.files.filter((file) => !ofOthers.has(file)).map((file) => file.source.path);
}

export function pageFinder({ workspaces }: Revision): (finding: Finding) => string | undefined {
  const pages = new Map(
    workspaces
      .flatMap(pagedAgents)
      .flatMap((agent) => filesOfPage(agent).map((path) => [`${agent.workspace.vendor.id} ${path}`, agent.page])),
  );
  return ({ vendor, origin }) => vendor && pages.get(`${vendor.id} ${origin.position.path}`);
}
