import type { Fact } from '../common/facts.js';
import { opaqueParts } from '../patterns/language.js';
import type { Agent } from './agent.js';
import type { Capability } from './capabilities.js';
import { type Clauses, decide, RANK } from './clauses.js';
import { effectiveAccess } from './effective-access.js';
import type { Decided } from './engine.js';
import type { Workspace } from './model.js';
import { resourceKind } from './resource-kinds.js';

export interface Ruling {
  clauses: Clauses;
  /** Only a command line has several. */
  parts: Decided[];
  /** The strictest part. */
  decisive: Decided;
  /** Patterns of unknown meaning that could change the decision. */
  doubts: Fact[];
}

/** Decides one action as people write it, with all that the workspace adds to the agent's own file. */
export function decideAction(workspace: Workspace, agent: Agent, capability: Capability, written: string): Ruling {
  const access = effectiveAccess(workspace, agent);
  const clauses = access(capability);
  const resource = resourceKind(capability).parse(written);
  const parts =
    capability === 'shell'
      ? agent.engine.decideCommandLine(workspace.store, clauses, written, access)
      : [{ resource, decidedBy: decide(clauses, resource) }];
  const decisive = parts.reduce((a, b) => (RANK[b.decidedBy.decision] < RANK[a.decidedBy.decision] ? b : a));
  const doubts = clauses
    .flatMap(({ language }) => opaqueParts(language))
    .filter(
      (part) =>
        decide(clauses, decisive.resource, new Set([part])).decision !== decide(clauses, decisive.resource).decision,
    );
  return { clauses, parts, decisive, doubts: doubts.map(({ reason }) => reason) };
}
