import { memoize, memoizeWeakly } from '../common/collections.js';
import { anyOf, without } from '../patterns/language.js';
import type { Capability } from './capabilities.js';
import { type Clause, type Clauses, rulesOf } from './clauses.js';
import type { Access, Agent, Workspace } from './model.js';

/** Restrictions go before the agent's own rules, and grants after them. */
function merged(own: Clauses, shared: Clause[]): Clauses {
  if (shared.length === 0) return own;
  const gate = own.filter(({ decision }) => decision === 'absent');
  const rules = rulesOf(own);
  const restrictions = shared.filter(({ decision }) => decision !== 'allow');
  const firm = rules.filter(({ decision }) => decision !== 'evaluate');
  return [
    ...gate,
    ...restrictions,
    ...firm,
    ...shared.filter(({ decision }) => decision === 'allow'),
    ...rules.filter(({ decision }) => decision === 'evaluate'),
  ];
}

function fromWorkspace(workspace: Workspace, agent: Agent, capability: Capability): Clause[] {
  if (capability === 'fs_read' && agent.engine === 'v3')
    return workspace.hidden().filter(({ decision }) => decision === 'deny');
  if (capability !== 'mcp' || !agent.seesSharedServers) return [];
  const replaced = anyOf(agent.servers.map(({ tools }) => tools));
  return workspace
    .serverTools('mcp')
    .filter(({ source, decision }) => typeof source !== 'string' && (decision !== 'allow' || agent.engine === 'v3'))
    .map((item) => ({ ...item, language: without(item.language, replaced) }));
}

const accessIn = memoizeWeakly((workspace: Workspace) =>
  memoize((agent: Agent): Access =>
    memoize((capability: Capability) => merged(agent.access(capability), fromWorkspace(workspace, agent, capability))),
  ),
);

/** An agent's access together with the workspace's own files, which a comparison keeps apart. */
export const effectiveAccess = (workspace: Workspace, agent: Agent): Access => accessIn(workspace)(agent);
