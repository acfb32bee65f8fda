import { memoize, memoizeWeakly } from '../common/collections.js';
import type { Access, Agent } from './agent.js';
import type { Capability } from './capabilities.js';
import { type Clause, type Clauses, rulesOf } from './clauses.js';
import type { Workspace } from './model.js';

/** Restrictions go before the agent's own rules, and grants after them. */
function merged(own: Clauses, shared: Clause[]): Clauses {
  if (shared.length === 0) return own;
  const rules = rulesOf(own);
  return [
    ...own.filter(({ decision }) => decision === 'absent'),
    ...shared.filter(({ decision }) => decision !== 'allow'),
    ...rules.filter(({ decision }) => decision !== 'evaluate'),
    ...shared.filter(({ decision }) => decision === 'allow'),
    ...rules.filter(({ decision }) => decision === 'evaluate'),
  ];
}

const accessIn = memoizeWeakly((workspace: Workspace) =>
  memoize((agent: Agent): Access =>
    memoize((capability: Capability) =>
      merged(agent.access(capability), agent.engine.fromWorkspace(workspace, agent, capability)),
    ),
  ),
);

/** An agent's access with the workspace's shared rules merged in. A comparison usually looks at the two separately. */
export const effectiveAccess = (workspace: Workspace, agent: Agent): Access => accessIn(workspace)(agent);
