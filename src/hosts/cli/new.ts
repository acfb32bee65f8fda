import { UserError } from '../../common/errors.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { findingText } from '../../report/text.js';
import { check } from '../../review/check.js';
import { code, printable } from '../../wording/quote.js';
import { addAgent, templateDescriptions } from './add-agent.js';
import { isInteractive, mayOverwrite } from './ask.js';
import { openCheckout, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { askForAgent, type NewOptions } from './new-prompts.js';
import { paint, print } from './output.js';

export async function newCommand(givenName: string | undefined, given: NewOptions): Promise<number> {
  const checkout = withValidPolicy(await openCheckout());
  const isComplete =
    givenName !== undefined && (given.template ?? given.tools ?? given.command ?? given.write) !== undefined;
  const [name, options] =
    isInteractive && !isComplete
      ? await askForAgent(givenName, given, templateDescriptions())
      : [givenName ?? given.template, given];
  if (name === undefined)
    throw new UserError('Name the agent, as in `agent-fence new reviewer --template code-reviewer`.');

  const { file, role, hasTests, isFitted, joinsRole } = await addAgent(checkout, name, options, async (path) => {
    if (await mayOverwrite(path, options.force)) return true;
    throw new UserError(`${code(path)} already exists. --force replaces it.`);
  });
  const joined = joinsRole ? `${code(name)} to the role ${code(role)}` : `the role ${code(role)}`;
  print(
    `${paint('green', 'wrote')}  ${printable(file)}\n${paint('green', 'added')}  ${joined}${hasTests ? '' : ', and tests,'} in ${POLICY_PATH}`,
  );

  const after = await openCheckout();
  const findings = (await check(after.analysis, after.repository)).findings.filter(
    ({ agent, workspace, level }) => agent === name && workspace === checkout.workspace.root && level !== 'notice',
  );
  for (const finding of findings) print(`\n${findingText(finding, paint)}`);
  print(
    isFitted
      ? "\nIts commands and folders are this project's, and anything else asks. Read it, then run `agent-fence test`."
      : '\nFit its paths and commands to your project, then run `agent-fence test`.',
  );
  return findings.some(({ level }) => level === 'error') ? EXIT.blocked : EXIT.passed;
}
