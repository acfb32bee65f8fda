// What becomes of the policy's tests when their agents are narrowed.
import { groupBy, type NonEmpty, only, unique } from '../../common/collections.js';
import { RANK } from '../../model/clauses.js';
import type { Workspace } from '../../model/model.js';
import { namesOneAgent, runTest, testedAgents, type TestOutcome } from '../../policy/boundary-tests.js';
import type { BoundaryTest, TestedAction } from '../../policy/team-policy.js';

/** An expectation that held before the agent was narrowed, and no longer does. */
export interface BrokenTest {
  test: BoundaryTest;
  action: TestedAction;
  /** The outcomes that fail now. */
  failures: TestOutcome[];
  /** What it can expect instead. Undefined if it cannot be rewritten. */
  replacement: TestedAction['expected'] | undefined;
}

function outcomesIn(workspaces: readonly Workspace[], tests: BoundaryTest[]): Map<TestedAction, NonEmpty<TestOutcome>> {
  const outcomes = workspaces.flatMap((workspace) =>
    tests.flatMap((test) => testedAgents(test, workspace).flatMap((agent) => runTest(test, agent, workspace))),
  );
  return groupBy(outcomes, ({ action }) => action);
}

/** A test of a pattern also speaks for other agents, and one test cannot expect two answers from two engines. */
function replacementFor(outcomes: NonEmpty<TestOutcome>): BrokenTest['replacement'] {
  const [{ test, action }] = outcomes;
  const actual = only(unique(outcomes.map((outcome) => outcome.actual)));
  if (!namesOneAgent(test) || outcomes.some(({ doubt }) => doubt)) return undefined;
  return (actual === 'ask' || actual === 'deny') && RANK[actual] < RANK[action.expected] ? actual : undefined;
}

export function brokenTests(
  tests: BoundaryTest[],
  before: readonly Workspace[],
  after: readonly Workspace[],
): BrokenTest[] {
  const failing = [...outcomesIn(after, tests).values()].filter((outcomes) => outcomes.some(({ passed }) => !passed));
  const earlier = outcomesIn(before, unique(failing.map(([{ test }]) => test)));
  return failing.flatMap((outcomes): BrokenTest[] => {
    const [{ test, action }] = outcomes;
    const failedBefore = new Set(earlier.get(action)?.flatMap(({ passed, agent }) => (passed ? [] : agent.id)));
    const failures = outcomes.filter(({ passed, agent }) => !passed && !failedBefore.has(agent.id));
    return failures.length > 0 ? [{ test, action, failures, replacement: replacementFor(outcomes) }] : [];
  });
}
