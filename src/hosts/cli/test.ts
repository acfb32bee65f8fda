import { UserError } from '../../common/errors.js';
import { testedAgents } from '../../policy/boundary-tests.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { toJson } from '../../report/safe-json.js';
import { testResultJson, testResultsText } from '../../report/test-results.js';
import { testResults } from '../../review/test-results.js';
import { withRole, withTests } from '../../tools/repair/policy-edits.js';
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
  const text = roles.reduce(
    (sofar, { name, agent, ceiling }) => withRole(sofar, [], name, agent, ceiling),
    policy.content,
  );
  if (tests.length + roles.length > 0) await writeFiles(git, new Map([[POLICY_PATH, withTests(text, tests)]]));
  const wrote = (what: string, written: { agent?: string }[]) =>
    written.length > 0
      ? `Wrote ${what} of ${codes(
          written.map(({ agent = '' }) => agent),
          8,
        )} to ${POLICY_PATH}.`
      : `No agent is without ${what}.`;
  console.error([wrote('tests', tests), ...(withCeilings ? [wrote('ceilings', roles)] : [])].join('\n'));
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
