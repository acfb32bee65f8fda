import { type Capability, isCapability } from '../core/access/capabilities.js';
import { originOf, plain, type PlainDecision, possible } from '../core/access/clauses.js';
import { decideAction } from '../core/access/decide-action.js';
import type { Agent, Workspace } from '../core/access/model.js';
import type { Origin } from '../core/common/origin.js';
import { contains, NOTHING } from '../core/patterns/language.js';
import { type Node, strings } from '../core/syntax/node.js';
import { agentIds } from './team-policy.js';

const EXPECTATIONS = ['deny', 'ask', 'allow'] as const;

/** One action of a test. */
export interface Assertion {
  node: Node;
  agent: string;
  expected: (typeof EXPECTATIONS)[number];
  capability: Capability;
  resource: string;
  /** With nobody to ask, an ask is a refusal. */
  headless: boolean;
}

export const assertionsOf = (test: Node): Assertion[] =>
  EXPECTATIONS.flatMap((expected) =>
    (test.get(expected)?.members ?? []).flatMap((list) => {
      const { name: capability } = list;
      const common = { agent: test.get('agent')?.text ?? '', expected, headless: test.get('headless')?.value === true };
      return isCapability(capability)
        ? strings(list).map((node) => ({ ...common, node, capability, resource: node.text }))
        : [];
    }),
  );

export interface Outcome {
  assertion: Assertion;
  agent: Agent;
  actual: PlainDecision;
  passed: boolean;
  /** Why the decision is not sure, if it is not. */
  doubt: string | undefined;
  /** The line that decides the action. */
  origin: Origin;
}

export const testedAgents = (test: Node, { rosters }: Workspace): Agent[] =>
  rosters.flatMap(({ agents }) =>
    [...agents.values()].filter(({ id }) => contains(agentIds(test.get('agent')?.text ?? ''), id)),
  );

/** A test of `aws` says nothing under an engine that has no such tool, unless the agent loads under no other. */
function appliesTo(agent: Agent, capability: Capability, { rosters }: Workspace): boolean {
  const capable = rosters.filter(
    ({ fallback, agents }) => agents.has(agent.id) && possible(fallback.access(capability)) !== NOTHING,
  );
  return capable.length === 0 || capable.some(({ engine }) => engine === agent.engine);
}

export function runTest(test: Node, agent: Agent, workspace: Workspace): Outcome[] {
  return assertionsOf(test)
    .filter(({ capability }) => appliesTo(agent, capability, workspace))
    .map((assertion) => {
      const { decisive, doubts } = decideAction(workspace, agent, assertion.capability, assertion.resource);
      const decision = plain(decisive.decidedBy.decision);
      const actual = assertion.headless && decision === 'ask' ? 'deny' : decision;
      const passed = actual === assertion.expected && doubts.length === 0;
      return {
        assertion,
        agent,
        actual,
        passed,
        doubt: doubts[0],
        origin: originOf(decisive.decidedBy) ?? agent.origin,
      };
    });
}

/** Why a test proves nothing, if it does not. */
export function emptinessOf(test: Node, workspaces: readonly Workspace[]): string | undefined {
  if (!workspaces.some((workspace) => testedAgents(test, workspace).length > 0)) return 'names no agent that loads';
  return assertionsOf(test).length === 0 ? 'holds no action' : undefined;
}
