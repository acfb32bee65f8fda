import { Argument, Command, Option } from 'commander';
import { ALL_CAPABILITIES, type Capability, WHOLE } from '../../core/access/capabilities.js';
import { PRODUCT } from '../../core/common/product.js';
import { ENGINE_NAMES } from '../../kiro/engines/names.js';
import { THRESHOLDS } from '../../policy/thresholds.js';
import { LEVELS } from '../../rules/catalogue.js';
import type { CheckOptions } from './check.js';
import { EXIT, type OutputOptions, REPORT_FORMATS } from './exit.js';
import type { ExplainOptions } from './explain.js';
import type { NewOptions } from './new-prompts.js';
import { reviewCommand, type ReviewOptions } from './review.js';
import type { TestOptions } from './test.js';

const format = (choices: readonly string[]) =>
  new Option('--format <format>', 'how to print the result').choices(choices).default('text');
const engine = (description: string) => new Option('--engine <engine>', description).choices(ENGINE_NAMES);
const orgPolicy = () => new Option('--org-policy <file>', "an organisation's policy file, which must be met too");
const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  agent-fence ${line}`).join('\n')}`;

async function exitWith(status: Promise<number>): Promise<void> {
  process.exitCode = await status;
}

// Nothing of a command is loaded until it is asked for.
const commands = () => import('./commands.js');
const authoring = async () => (await commands()).authoring();

export function createProgram(): Command {
  const program = new Command(PRODUCT.name)
    .description('Tells whether a change lets a Kiro agent do more, and shows the action that proves it.')
    .version(PRODUCT.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText('after', examples('demo', 'review', 'explain reviewer shell "git push"'))
    .addHelpText(
      'after',
      `\nExit codes: ${EXIT.passed} passed, ${EXIT.blocked} blocked, ${EXIT.failed} could not run.`,
    );

  program
    .command('review')
    .description('compare what agents may do before and after a change')
    .option('--base <ref>', 'the branch to merge into (default: the default branch)')
    .option('--head <ref>', 'the change (default: the working tree)')
    .addOption(
      new Option(
        '--fail-on <severity>',
        "the lowest severity that blocks; a stricter one in the base's policy file wins",
      ).choices(THRESHOLDS),
    )
    .addOption(orgPolicy())
    .addOption(format(REPORT_FORMATS))
    .option('--verbose', 'also list the files that were read, and in Markdown the older findings')
    .addHelpText('after', examples('review', 'review --base origin/main --head HEAD --format markdown'))
    .action((options: ReviewOptions) => exitWith(reviewCommand(options)));

  program
    .command('check')
    .description('find mistakes and excess privileges in the working tree')
    .option('--fix', 'apply the fixes that are proved to widen nothing')
    .addOption(orgPolicy())
    .option('--agent <id...>', 'only findings about these agents')
    .option('--rule <id...>', 'only findings of these rules')
    .addOption(new Option('--level <level>', 'only findings of this level or a louder one').choices(LEVELS))
    .addOption(format(REPORT_FORMATS))
    .option('--verbose', 'show each place of a repeated mistake in full, and list the files that were read')
    .addHelpText(
      'after',
      examples(
        'check',
        'check --fix',
        'check --agent reviewer --level error',
        'check --format sarif > agent-fence.sarif',
      ),
    )
    .action((options: CheckOptions) => exitWith(commands().then((all) => all.checkCommand(options))));

  program
    .command('explain')
    .description('decide one action of one agent, and show the lines that decide it')
    .argument('<agent>', 'the id of an agent')
    .addArgument(new Argument('<capability>', 'the kind of action').choices(ALL_CAPABILITIES))
    .argument('[resource]', 'a command, path, URL, server/tool, service:operation or name', WHOLE)
    .addOption(engine('ask one engine only'))
    .addOption(format(['text', 'json', 'markdown']))
    .addHelpText(
      'after',
      examples('explain reviewer shell "git fetch && git push"', 'explain writer fs_write docs/index.md --engine v3'),
    )
    .action((agent: string, capability: Capability, resource: string, options: ExplainOptions) =>
      exitWith(commands().then((all) => all.explainCommand(agent, capability, resource, options))),
    );

  program
    .command('init')
    .description('write the workflow, a policy file, a sandbox setting and an ignore file')
    .option('--force', 'replace files that exist')
    .addHelpText('after', examples('init'))
    .action((options: { force?: boolean }) => exitWith(authoring().then((all) => all.initCommand(options))));

  program
    .command('new')
    .description('create an agent with its role and tests, by prompts or by flags')
    .argument('[name]', 'the id of the agent')
    .option(
      '--template <name>',
      'api-designer, code-reviewer, devops-engineer, doc-writer, implementer, planner, researcher, security-auditor, test-engineer, or none',
    )
    .addOption(engine('the format to write (default: v3)'))
    .option('--role <name>', "the role to create or join (default: the template's name)")
    .option('--description <text>', 'what the agent is for')
    .addOption(new Option('--tools <tool...>', 'from scratch: its tools').choices(['read', 'write', 'shell', 'web']))
    .option('--command <pattern...>', 'from scratch: commands that run without asking; * is a wildcard')
    .option('--write <folder...>', 'from scratch: folders that it writes without asking')
    .option('--force', 'replace the agent if it exists')
    .addHelpText(
      'after',
      examples(
        'new',
        'new reviewer --template code-reviewer',
        'new translator --write locales --command "npm run i18n" --engine v2',
      ),
    )
    .action((name: string | undefined, options: NewOptions) =>
      exitWith(authoring().then((all) => all.newCommand(name, options))),
    );

  program
    .command('test')
    .description("run the policy file's ceilings and boundary tests")
    .argument('[agent]', 'only this agent')
    .option('--generate', 'first write tests of what agents without any do today')
    .addOption(format(['text', 'json']))
    .addHelpText('after', examples('test', 'test --generate', 'test reviewer'))
    .action((agent: string | undefined, options: TestOptions) =>
      exitWith(authoring().then((all) => all.testCommand(agent, options))),
    );

  program
    .command('list')
    .description('show agents against capabilities')
    .addOption(format(['text', 'json']))
    .addHelpText('after', examples('list'))
    .action((options: { format: 'text' | 'json' }) => exitWith(authoring().then((all) => all.listCommand(options))));

  program
    .command('docs')
    .description("write each agent's access and the delegation graph as Markdown")
    .option('--output <file>', "from the repository's root", 'docs/agent-access.md')
    .option('--check', 'write nothing, and exit 1 if the file is stale')
    .addHelpText('after', examples('docs', 'docs --check'))
    .action((options: { output: string; check?: boolean }) =>
      exitWith(authoring().then((all) => all.docsCommand(options))),
    );

  program
    .command('history')
    .description('list the commits that widened or narrowed access')
    .argument('[range]', 'a branch, or a range such as v1.0..HEAD', 'HEAD')
    .addOption(format(['text', 'json']))
    .addHelpText('after', examples('history', 'history main~200..main --format json'))
    .action((range: string, options: { format: 'text' | 'json' }) =>
      exitWith(commands().then((all) => all.historyCommand(range, options))),
    );

  program
    .command('demo')
    .description('review a bundled example pull request, offline')
    .addOption(format(REPORT_FORMATS))
    .action((options: OutputOptions) => exitWith(commands().then((all) => all.demoCommand(options))));

  return program;
}
