import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import { type Capability, OTHER_WAYS } from '../model/capabilities.js';
import { originOf, plain, type PlainDecision, possible, RANK } from '../model/clauses.js';
import { decideAction, type Ruling } from '../model/decide-action.js';
import { agentsIn, type Workspace } from '../model/model.js';
import { contains, NOTHING } from '../patterns/language.js';
import { agentIds } from './globs.js';
import type { BoundaryTest, TestedAction } from './team-policy.js';

export interface TestOutcome {
  test: BoundaryTest;
  action: TestedAction;
  agent: Agent;
  actual: PlainDecision;
  passed: boolean;
  /** Why the decision is not sure, if it is not. */
  doubt: Fact | undefined;
  /** The tool that gets further than the one which the test names. */
  through: Capability | undefined;
  /** The line that decides the action. */
  origin: Origin;
}

export const namesOneAgent = ({ agent }: BoundaryTest): boolean => !agent.includes('*');

export const testedAgents = (test: BoundaryTest, workspace: Workspace): Agent[] =>
  namesOneAgent(test)
    ? workspace.rosters.flatMap(({ agents }) => agents.get(test.agent) ?? [])
    : agentsIn(workspace).filter(({ id }) => contains(agentIds(workspace.store, test.agent), id));

/** A test of `aws` says nothing under an engine that has no such tool, unless the agent loads under no other. */
function appliesTo(agent: Agent, capability: Capability, { rosters }: Workspace): boolean {
  const capable = rosters.filter(
    ({ fallback, agents }) => agents.has(agent.id) && possible(fallback.access(capability)) !== NOTHING,
  );
  return capable.length === 0 || capable.some(({ engine }) => engine === agent.engine);
}

/** The ruling of whichever tool gets furthest with an action. */
export function decideByAnyTool(
  workspace: Workspace,
  agent: Agent,
  capability: Capability,
  resource: string,
): Ruling & { way: Capability } {
  const rankOf = ({ decisive }: Ruling) => RANK[plain(decisive.decidedBy.decision)];
  return [capability, ...(OTHER_WAYS[capability] ?? [])]
    .map((way) => ({ ...decideAction(workspace, agent, way, resource), way }))
    .reduce((best, other) => (rankOf(other) > rankOf(best) ? other : best));
}

export function runTest(test: BoundaryTest, agent: Agent, workspace: Workspace): TestOutcome[] {
  return test.actions
    .filter(({ capability }) => appliesTo(agent, capability, workspace))
    .map((action) => {
      const { decisive, doubts, way } = decideByAnyTool(workspace, agent, action.capability, action.resource);
      const decision = plain(decisive.decidedBy.decision);
      const actual = test.headless && decision === 'ask' ? 'deny' : decision;
      const passed = actual === action.expected && doubts.length === 0;
      return {
        test,
        action,
        agent,
        actual,
        passed,
        doubt: doubts[0],
        through: way === action.capability ? undefined : way,
        origin: originOf(decisive.decidedBy) ?? agent.origin,
      };
    });
}

/** Why a test proves nothing, if it does not. */
export function emptinessOf(test: BoundaryTest, workspaces: readonly Workspace[]): Fact | undefined {
  if (!workspaces.some((workspace) => testedAgents(test, workspace).length > 0)) return { kind: 'tests-no-agent' };
  return test.actions.length === 0 ? { kind: 'tests-no-action' } : undefined;
}
