import { redact } from '../secrets/masking.js';
import { contains } from '../patterns/language.js';
import { emptinessOf, runTest, type TestOutcome } from '../policy/boundary-tests.js';
import { agentIds } from '../policy/globs.js';
import type { Hit, Lint } from './lint.js';

function hitOfOutcome({
  test: { headless },
  action: { expected, capability, resource },
  actual,
  doubt,
  origin,
  through,
}: TestOutcome): Hit {
  const action = { capability, resource: redact(resource) };
  return {
    origin,
    key: `${expected} ${capability} ${resource} ${String(headless)}`,
    example: action,
    fact: { kind: 'test-fails', expected, action, headless, actual, doubt, through },
  };
}

export const boundaryTest: Lint = {
  id: 'boundary-test',

  agent: (agent, _, { policy, workspace, store }) =>
    policy.tests
      .filter((test) => contains(agentIds(store, test.agent), agent.id))
      .flatMap((test) => runTest(test, agent, workspace))
      .filter(({ passed }) => !passed)
      .map(hitOfOutcome),

  repository: ({ policy, repository }) =>
    policy.tests.flatMap((test): Hit[] => {
      const [reason, { agent }] = [emptinessOf(test, repository.workspaces), test];
      return reason
        ? [{ origin: test, key: `${agent} ${reason.kind}`, fact: { kind: 'test-is-empty', agent, reason } }]
        : [];
    }),
};
