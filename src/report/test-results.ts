import { groupBy } from '../common/collections.js';
import type { Position } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import type { TestResult } from '../review/test-results.js';
import { capitalized, code, printableName } from '../wording/quote.js';
import { type Paint, placeText } from './text.js';
import { messageOf, say } from './wording/say.js';
import { throughTool } from '../wording/terms.js';

const failureText = ({ engine }: Agent, what: string) =>
  engine.sharesRules ? `${capitalized(what)}.` : `Under ${engine.name} ${what}.`;

function worded(result: TestResult): { title: string; failures: { message: string; location: Position }[] } {
  switch (result.kind) {
    case 'ceiling':
      return {
        title:
          result.roles.length > 0
            ? `stays within ${result.roles.map((name) => code(name)).join(' and ')}`
            : 'has a role',
        failures: result.breaches.map((finding) => ({
          message: messageOf(finding),
          location: finding.origin.position,
        })),
      };
    case 'empty':
      return {
        title: 'has a test',
        failures: [{ message: `The test ${say(result.reason)}.`, location: result.test.position }],
      };
    case 'action': {
      const [{ action, test }] = result.outcomes;
      return {
        title: `${action.expected} ${action.capability} ${code(action.resource)}${test.headless ? ', headless' : ''}`,
        failures: result.outcomes
          .filter(({ passed }) => !passed)
          .map(({ agent, actual, doubt, origin, through }) => ({
            message: failureText(agent, doubt ? say(doubt) : `it gets ${code(actual)}${throughTool(through)}`),
            location: origin.position,
          })),
      };
    }
  }
}

export function testResultJson(result: TestResult) {
  const { title, failures } = worded(result);
  return { agent: result.agent, title, passed: result.passed, failures };
}

export function testResultsText(results: TestResult[], paint: Paint): string {
  const linesOf = ({ passed, title, failures }: ReturnType<typeof testResultJson>) => [
    `  ${passed ? paint('green', 'pass') : paint('red', 'FAIL')}  ${title}`,
    ...failures.map(({ message, location }) => `        ${message}  ${paint('cyan', placeText(location))}`),
  ];
  const groups = [...groupBy(results.map(testResultJson), ({ agent }) => agent)].map(([agent, group]) =>
    [paint('bold', `Agent ${printableName(agent)}`), ...group.flatMap(linesOf)].join('\n'),
  );
  const failed = results.filter(({ passed }) => !passed).length;
  return [...groups, paint(failed > 0 ? 'red' : 'green', `${results.length - failed} passed, ${failed} failed`)].join(
    '\n\n',
  );
}
