import { redact } from '../core/common/secrets.js';
import { code } from '../core/common/text.js';
import { contains } from '../core/patterns/language.js';
import { emptinessOf, type Outcome, runTest } from '../policy/boundary-tests.js';
import { agentIds } from '../policy/team-policy.js';
import type { Hit, Lint } from './lint.js';

function hitOf({ assertion: { expected, capability, resource, headless }, actual, doubt, origin }: Outcome): Hit {
  const result = doubt === undefined ? `gets ${code(actual)}` : `that is not sure: ${doubt}`;
  return {
    origin,
    key: `${expected} ${capability} ${resource} ${String(headless)}`,
    example: { capability, resource: redact(resource) },
    message: `A test expects ${code(expected)} for ${capability} ${code(resource)}${headless ? ' in a headless run' : ''}, but ${result}.`,
  };
}

export const boundaryTest: Lint = {
  id: 'boundary-test',
  level: 'error',
  summary: 'A test in the policy file fails, names no agent, or holds no action.',

  agent: (agent, _, { policy, workspace }) =>
    policy.tests
      .filter((test) => contains(agentIds(test.get('agent')?.text ?? ''), agent.id))
      .flatMap((test) => runTest(test, agent, workspace))
      .filter(({ passed }) => !passed)
      .map(hitOf),

  repository: ({ policy, repository }) =>
    policy.tests.flatMap((test) => {
      const fault = emptinessOf(test, repository.workspaces);
      const agent = test.get('agent')?.text ?? '';
      return fault === undefined
        ? []
        : [
            {
              origin: test,
              key: `${agent} ${fault}`,
              message: `The test of ${code(agent)} ${fault}, so it proves nothing.`,
            },
          ];
    }),
};
