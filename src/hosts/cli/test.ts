import { UserError } from '../../common/errors.js';
import { testedAgents } from '../../policy/boundary-tests.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { toJson } from '../../report/safe-json.js';
import { testResultJson, testResultsText } from '../../report/test-results.js';
import { testResults } from '../../review/test-results.js';
import { extendPolicy, type Fitting } from '../../tools/scaffold/extend-policy.js';
import { generateCeilings } from '../../tools/scaffold/generate-ceilings.js';
import { generateTests } from '../../tools/scaffold/generate-tests.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code, codes } from '../../wording/quote.js';
import { type Checkout, openCheckout, openNextCommit, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { liveCommand } from './live.js';
import { paint, print } from './output.js';
import { policyToEdit } from './templates.js';
import { writeFiles } from './writer.js';

export interface TestOptions {
  generate?: boolean;
  ceilings?: boolean;
  live?: boolean;
  probes?: boolean;
  format: 'text' | 'json';
}

const MOST_NAMED = 8;

function writtenText(what: string, { items, isAll }: Fitting<{ agent?: string }>): string {
  const ids = items.map(({ agent = '' }) => agent);
  const lines = ids.length > 0 ? [`Wrote ${what} of ${codes(ids, MOST_NAMED)} to ${POLICY_PATH}.`] : [];
  if (!isAll)
    lines.push(
      `Some agents are still without ${what}, since ${POLICY_PATH} is near the limits of a file. Let agents that are alike share them by a pattern, such as \`service-*\`.`,
    );
  return lines.join('\n') || `No agent is without ${what}.`;
}

async function generate(
  { git, analysis, repository }: Checkout,
  only: string | undefined,
  withCeilings: boolean,
): Promise<void> {
  const policy = await policyToEdit(git);
  const isWanted = (id: string) => (only ?? id) === id;
  const tested = new Set(
    policy.tests
      .flatMap((test) => repository.workspaces.flatMap((workspace) => testedAgents(test, workspace)))
      .map(({ id }) => id),
  );
  const tests = generateTests(repository.workspaces, (id) => isWanted(id) && !tested.has(id));
  const roles = withCeilings ? generateCeilings(await MAIN_VENDOR.edits(), analysis, repository, isWanted) : [];
  const extended = extendPolicy(policy.content, roles, tests);
  if (extended.text !== policy.content) await writeFiles(git, new Map([[POLICY_PATH, extended.text]]));
  console.error(writtenText('tests', extended.tests));
  if (withCeilings) console.error(writtenText('ceilings', extended.roles));
}

export async function testCommand(only: string | undefined, options: TestOptions): Promise<number> {
  if (options.ceilings && !options.generate) throw new UserError('--ceilings goes with --generate.');
  if (options.generate) await generate(withValidPolicy(await openNextCommit()), only, options.ceilings === true);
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
