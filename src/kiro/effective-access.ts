import type { Capability } from '../access/capabilities.js';
import type { Access, Agent } from '../access/model.js';
import type { Policy } from '../access/policy.js';
import { memoize, memoizeWeakly } from '../common/collections.js';
import type { KiroWorkspace } from './workspace.js';

const afterToolGate = (policy: Policy, restrictions: Policy): Policy => [
  ...policy.filter(({ decision }) => decision === 'absent'),
  ...restrictions,
  ...policy.filter(({ decision }) => decision !== 'absent'),
];

const accessIn = memoizeWeakly((workspace: KiroWorkspace) =>
  memoize((agent: Agent): Access =>
    memoize((capability: Capability) => {
      const own = agent.access(capability);
      if (capability !== 'fs_read' || agent.engine !== 'v3' || workspace.ignoreFiles.length === 0) return own;
      return afterToolGate(own, workspace.hidden().slice(0, -1));
    }),
  ),
);

/** An agent's access together with the workspace's own files, which a comparison keeps apart. */
export const effectiveAccess = (workspace: KiroWorkspace, agent: Agent): Access => accessIn(workspace)(agent);
