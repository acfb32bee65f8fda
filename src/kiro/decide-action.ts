import { type Capability, resourceKind } from '../access/capabilities.js';
import type { Agent, Workspace } from '../access/model.js';
import { decide, type Policy, RANK } from '../access/policy.js';
import { opaqueParts } from '../patterns/language.js';
import { decideCommandLine, type Part } from './command-line.js';
import { effectiveAccess } from './effective-access.js';

export interface Decided {
  policy: Policy;
  /** Only a command line has several. */
  parts: Part[];
  /** The strictest part. */
  decisive: Part;
  /** Patterns of unknown meaning that could change the decision. */
  doubts: string[];
}

/** Decides one action as people write it, with all that the workspace adds to the agent's own file. */
export function decideAction(workspace: Workspace, agent: Agent, capability: Capability, written: string): Decided {
  const policy = effectiveAccess(workspace, agent)(capability);
  const resource = resourceKind(capability).parse(written);
  const parts =
    capability === 'shell'
      ? decideCommandLine(agent, policy, written)
      : [{ resource, decidedBy: decide(policy, resource) }];
  const decisive = parts.reduce((a, b) => (RANK[b.decidedBy.decision] < RANK[a.decidedBy.decision] ? b : a));
  const doubts = policy
    .flatMap(({ language }) => opaqueParts(language))
    .filter(
      (part) =>
        decide(policy, decisive.resource, new Set([part])).decision !== decide(policy, decisive.resource).decision,
    );
  return { policy, parts, decisive, doubts: doubts.map(({ reason }) => reason) };
}
