import type { Fact } from '../common/facts.js';
import { opaqueParts } from '../patterns/language.js';
import { type Agent, nameOfAgent } from './agent.js';
import { type Capability, familyOf } from './capabilities.js';
import { type Clauses, decide, NO_ACCESS, RANK } from './clauses.js';
import { effectiveAccess } from './effective-access.js';
import type { Decided } from './engine.js';
import { rosterOf, type Workspace } from './model.js';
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

/** An agent is started by its name, but people also write its id. */
function nameToStart(workspace: Workspace, { engine }: Agent, written: string): string {
  const roster = rosterOf(workspace, engine);
  const delegate = roster?.agents.get(written) ?? roster?.builtIn.get(written);
  return (delegate && nameOfAgent(delegate)) ?? written;
}

/** Decides one action as people write it, with all that the workspace adds to the agent's own file. */
export function decideAction(
  workspace: Workspace,
  agent: Agent,
  capability: Capability,
  written: string,
  access = effectiveAccess(workspace, agent),
): Ruling {
  // Under shared rules, the rules for reading also govern tools such as `grep`.
  const isGovernedByFamily = agent.engine.sharesRules && access(capability) === NO_ACCESS;
  const clauses = access(isGovernedByFamily ? familyOf(capability) : capability);
  const resource =
    capability === 'subagent' ? nameToStart(workspace, agent, written) : resourceKind(capability).parse(written);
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
