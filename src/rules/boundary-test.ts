import type { Fact } from '../common/facts.js';
import { redact } from '../secrets/masking.js';
import { perStoreAndKey } from '../patterns/store.js';
import { emptinessOf, runTest, type TestOutcome } from '../policy/boundary-tests.js';
import { finderByAgent } from '../policy/globs.js';
import type { BoundaryTest } from '../policy/team-policy.js';
import { code } from '../wording/quote.js';
import { throughTool } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  fails({ outcome, expected }: { outcome: TestOutcome; expected: string }, { say }) {
    const { test, action, actual, doubt, through } = outcome;
    const tried = `${action.capability} ${code(redact(action.resource))}${test.headless ? ' in a headless run' : ''}`;
    const result = doubt ? `that is not sure: ${say(doubt)}` : `gets ${code(actual)}${throughTool(through)}`;
    return `A test expects ${code(expected)} for ${tried}, but ${result}.`;
  },
  empty: ({ agent, reason }: { agent: string; reason: Fact }, { say }) =>
    `The test of ${code(agent)} ${say(reason)}, so it proves nothing.`,
});

function hitOfOutcome(outcome: TestOutcome): Hit {
  const { expected, capability, resource } = outcome.action;
  return {
    origin: outcome.origin,
    key: `${expected} ${capability} ${resource} ${String(outcome.test.headless)}`,
    example: { capability, resource: redact(resource) },
    message: messages.fails({ outcome, expected }),
  };
}

const testFinder = perStoreAndKey((store, tests: BoundaryTest[]) =>
  finderByAgent(store, tests, ({ agent }) => [agent]),
);

export const boundaryTest: Rule = {
  id: 'boundary-test',
  level: 'error',
  summary: 'A test in the policy file fails, names no agent, or holds no action.',
  beyondApproval: true,
  check: {
    agent: (agent, _, { policy, workspace, store }) =>
      testFinder(
        store,
        policy.tests,
      )(agent.id)
        .flatMap((test) => runTest(test, agent, workspace))
        .filter(({ passed }) => !passed)
        .map(hitOfOutcome),

    repository: ({ policy, repository }) =>
      policy.tests.flatMap((test): Hit[] => {
        const { agent } = test;
        const reason = emptinessOf(test, repository.workspaces);
        if (!reason) return [];
        return [{ origin: test, key: `${agent} ${reason.kind}`, message: messages.empty({ agent, reason }) }];
      }),
  },
};
