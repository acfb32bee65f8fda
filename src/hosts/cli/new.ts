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

  const { file, role, addsTests, isLocal, isFitted, joinsRole } = await addAgent(
    checkout,
    name,
    options,
    async (path) => {
      if (await mayOverwrite(path, options.force)) return true;
      throw new UserError(`${code(path)} already exists. --force replaces it.`);
    },
  );
  print(`${paint('green', 'wrote')}  ${printable(file)}`);
  if (role !== undefined) {
    const joined = joinsRole ? `${code(name)} to the role ${code(role)}` : `the role ${code(role)}`;
    print(`${paint('green', 'added')}  ${joined}${addsTests ? ', and tests,' : ''} in ${POLICY_PATH}`);
  }
  if (isLocal)
    print(`\nIt has no ${role === undefined ? 'role or ' : ''}tests, since other checkouts would not have the agent.`);

  const after = await openCheckout();
  const findings = (await check(after.analysis, after.repository)).findings.filter(
    ({ agent, workspace, level }) => agent === name && workspace === checkout.workspace.root && level !== 'notice',
  );
  for (const finding of findings) print(`\n${findingText(finding, paint)}`);
  const next = isFitted
    ? "Its commands and folders are this project's, and anything else asks. Read it"
    : 'Fit its paths and commands to your project';
  print(`\n${next}, then run \`agent-fence ${isLocal ? 'check' : 'test'}\`.`);
  return findings.some(({ level }) => level === 'error') ? EXIT.blocked : EXIT.passed;
}
