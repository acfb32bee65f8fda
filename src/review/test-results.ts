import { agentsIn } from '../core/access/model.js';
import { groupBy, unique } from '../core/common/collections.js';
import type { Position } from '../core/common/origin.js';
import { code } from '../core/common/text.js';
import { emptinessOf, runTest, testedAgents } from '../policy/boundary-tests.js';
import { rolesOf } from '../policy/ceilings.js';
import type { Surroundings } from '../rules/lint.js';
import { roleCeiling } from '../rules/role-ceiling.js';
import { runRules } from '../rules/run.js';

export interface TestResult {
  agent: string;
  /** What must hold. */
  title: string;
  passed: boolean;
  failures: { message: string; location: Position }[];
}

const resultOf = (agent: string, title: string, failures: TestResult['failures']): TestResult => ({
  agent,
  title,
  passed: failures.length === 0,
  failures,
});

function ceilingResults(surroundings: Surroundings): TestResult[] {
  const { policy, repository } = surroundings;
  const breaches = runRules([roleCeiling], surroundings).filter(({ latent }) => !latent);
  const ids = unique(repository.workspaces.flatMap(agentsIn).map(({ id }) => id));
  return ids.flatMap((id) => {
    const roles = rolesOf(policy.roles, id).filter(({ ceiling }) => ceiling);
    const failures = breaches
      .filter(({ agent }) => agent === id)
      .map(({ message, origin }) => ({ message, location: origin.position }));
    if (roles.length + failures.length === 0) return [];
    return [
      resultOf(
        id,
        roles.length > 0 ? `stays within ${roles.map(({ name }) => code(name)).join(' and ')}` : 'has a role',
        failures,
      ),
    ];
  });
}

function boundaryResults({ policy, repository: { workspaces } }: Surroundings): TestResult[] {
  return policy.tests.flatMap((test) => {
    const fault = emptinessOf(test, workspaces);
    if (fault !== undefined)
      return [
        resultOf(test.get('agent')?.text ?? '', 'has a test', [
          { message: `The test ${fault}.`, location: test.position },
        ]),
      ];
    const outcomes = workspaces.flatMap((workspace) =>
      testedAgents(test, workspace).flatMap((agent) => runTest(test, agent, workspace)),
    );
    return [...groupBy(outcomes, ({ agent, assertion }) => `${agent.id}\0${assertion.node.start}`).values()].map(
      (group) => {
        const { expected, capability, resource, headless } = group[0].assertion;
        const failures = group
          .filter(({ passed }) => !passed)
          .map(({ agent, actual, doubt, origin }) => ({
            message: `Under ${agent.engine} ${doubt ?? `it gets ${code(actual)}`}.`,
            location: origin.position,
          }));
        return resultOf(
          group[0].agent.id,
          `${expected} ${capability} ${code(resource)}${headless ? ', headless' : ''}`,
          failures,
        );
      },
    );
  });
}

/** One result for each agent's ceiling and for each action of each test. Waivers and levels do not apply here. */
export const testResults = (surroundings: Surroundings): TestResult[] => [
  ...ceilingResults(surroundings),
  ...boundaryResults(surroundings),
];
