import { UserError } from '../../core/common/errors.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { generateTests } from '../../repair/generate-tests.js';
import { withTests } from '../../repair/policy-edits.js';
import { code, codes } from '../../report/quote.js';
import { toJson } from '../../report/safe-json.js';
import { testResultJson, testResultsText } from '../../report/test-results.js';
import { testResults } from '../../review/test-results.js';
import { type Checkout, openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { liveCommand } from './live.js';
import { paint, print } from './output.js';
import { policyToEdit } from './templates.js';
import { writeFiles } from './writer.js';

export interface TestOptions {
  generate?: boolean;
  live?: boolean;
  probes?: boolean;
  format: 'text' | 'json';
}

async function generate({ git, repository }: Checkout, only: string | undefined): Promise<void> {
  const policy = await policyToEdit(git.root);
  const tested = new Set(policy.tests.map(({ agent }) => agent));
  const tests = await generateTests(repository.workspaces, (id) =>
    only === undefined ? !tested.has(id) : id === only,
  );
  if (tests.length > 0) await writeFiles(git, new Map([[POLICY_PATH, withTests(policy.content, tests)]]));
  console.error(
    tests.length > 0
      ? `Wrote tests of ${codes(
          tests.map(({ agent = '' }) => agent),
          8,
        )} to ${POLICY_PATH}.`
      : 'No agent is without tests.',
  );
}

export async function testCommand(only: string | undefined, options: TestOptions): Promise<number> {
  if (options.generate) await generate(withValidPolicy(await openCheckout()), only);
  if (options.live ?? options.probes) return liveCommand(only, options);
  const { analysis, repository } = withValidPolicy(await openCheckout());
  const results = testResults(await analysis.surroundings(repository)).filter(
    ({ agent }) => only === undefined || agent === only,
  );
  if (results.length === 0) {
    throw new UserError(
      `${POLICY_PATH} has no ceiling or test${only === undefined ? '' : ` for ${code(only)}`}. \`agent-fence test --generate\` writes tests from the agents that load.`,
    );
  }
  print(options.format === 'json' ? toJson({ results: results.map(testResultJson) }) : testResultsText(results, paint));
  return results.every(({ passed }) => passed) ? EXIT.passed : EXIT.blocked;
}
