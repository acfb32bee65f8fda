import { agentsIn } from '../model/model.js';
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { emptinessOf, runTest, testedAgents, type TestOutcome } from '../policy/boundary-tests.js';
import { rolesOf } from '../policy/ceilings.js';
import type { BoundaryTest } from '../policy/team-policy.js';
import type { Finding, Surroundings } from '../rules/rule.js';
import { roleCeiling } from '../rules/role-ceiling.js';
import { runRules } from '../rules/run.js';

export type TestResult = { agent: string; passed: boolean } & (
  | { kind: 'ceiling'; roles: string[]; breaches: Finding[] }
  | { kind: 'empty'; test: BoundaryTest; reason: Fact }
  /** One outcome for each engine and workspace. */
  | { kind: 'action'; outcomes: NonEmpty<TestOutcome> }
);

function ceilingResults(surroundings: Surroundings): TestResult[] {
  const { policy, repository, store } = surroundings;
  const found = runRules([roleCeiling], surroundings).filter(({ latent }) => !latent);
  return unique(repository.workspaces.flatMap(agentsIn).map(({ id }) => id)).flatMap((agent): TestResult[] => {
    const roles = rolesOf(store, policy.roles, agent).flatMap(({ ceiling, name }) => (ceiling ? [name] : []));
    const breaches = found.filter((finding) => finding.agent === agent);
    return roles.length + breaches.length > 0
      ? [{ kind: 'ceiling', agent, passed: breaches.length === 0, roles, breaches }]
      : [];
  });
}

function boundaryResults({ policy, repository: { workspaces } }: Surroundings): TestResult[] {
  return policy.tests.flatMap((test): TestResult[] => {
    const reason = emptinessOf(test, workspaces);
    if (reason) return [{ kind: 'empty', agent: test.agent, passed: false, test, reason }];
    const all = workspaces.flatMap((workspace) =>
      testedAgents(test, workspace).flatMap((agent) => runTest(test, agent, workspace)),
    );
    return [...groupBy(all, ({ agent, action }) => `${agent.id}\0${test.actions.indexOf(action)}`).values()].map(
      (outcomes) => ({
        kind: 'action',
        agent: outcomes[0].agent.id,
        passed: outcomes.every(({ passed }) => passed),
        outcomes,
      }),
    );
  });
}

/** One result for each agent's ceiling and for each action of each test. Waivers and levels do not apply here. */
export const testResults = (surroundings: Surroundings): TestResult[] => [
  ...ceilingResults(surroundings),
  ...boundaryResults(surroundings),
];
