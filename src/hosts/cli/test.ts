import { groupBy } from '../../core/common/collections.js';
import { UserError } from '../../core/common/errors.js';
import { code, codes, printable } from '../../core/common/text.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { generateTests } from '../../repair/generate-tests.js';
import { withTests } from '../../repair/policy-edits.js';
import { toJson } from '../../report/json.js';
import { placeText } from '../../report/text.js';
import { type TestResult, testResults } from '../../review/test-results.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { editPolicy } from './files.js';
import { EXIT, paint, print } from './output.js';

export interface TestOptions {
  generate?: boolean;
  format: 'text' | 'json';
}

function generate({ root, analysis, repository }: Checkout, only: string | undefined): void {
  const tested = new Set(analysis.policy.tests.map((test) => test.get('agent')?.text));
  const tests = generateTests(repository.workspaces, (id) => (only === undefined ? !tested.has(id) : id === only));
  if (tests.length > 0) editPolicy(root, (text) => withTests(text, tests));
  console.error(
    tests.length > 0
      ? `Wrote tests of ${codes(
          tests.map(({ agent = '' }) => agent),
          8,
        )} to ${POLICY_PATH}.`
      : 'No agent is without tests.',
  );
}

const lineOf = ({ passed, title, failures }: TestResult) => [
  `  ${passed ? paint('green', 'pass') : paint('red', 'FAIL')}  ${title}`,
  ...failures.map(({ message, location }) => `        ${message}  ${paint('cyan', placeText(location))}`),
];

export async function testCommand(only: string | undefined, options: TestOptions): Promise<number> {
  if (options.generate) generate(withValidPolicy(await openCheckout()), only);
  const { analysis, repository } = withValidPolicy(await openCheckout());
  const results = testResults(await analysis.surroundings(repository)).filter(
    ({ agent }) => only === undefined || agent === only,
  );
  if (results.length === 0) {
    throw new UserError(
      `${POLICY_PATH} has no ceiling or test${only === undefined ? '' : ` for ${code(only)}`}. \`agent-fence test --generate\` writes tests from the agents that load.`,
    );
  }
  const failed = results.filter(({ passed }) => !passed).length;
  const groups = [...groupBy(results, ({ agent }) => agent)].map(([agent, group]) =>
    [paint('bold', `Agent ${printable(agent)}`), ...group.flatMap(lineOf)].join('\n'),
  );
  print(
    options.format === 'json'
      ? toJson({ results })
      : [...groups, paint(failed > 0 ? 'red' : 'green', `${results.length - failed} passed, ${failed} failed`)].join(
          '\n\n',
        ),
  );
  return failed > 0 ? EXIT.blocked : EXIT.passed;
}
