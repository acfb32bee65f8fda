import { Argument, Command, Option } from 'commander';
import { ALL_CAPABILITIES, type Capability, WHOLE } from '../access/capabilities.js';
import { PRODUCT } from '../common/product.js';
import { ENGINES } from '../kiro/engines.js';
import { THRESHOLDS } from '../policy/team-policy.js';
import { reviewDemo } from '../review/demo.js';
import { checkCommand, type CheckOptions } from './check.js';
import { explainCommand, type ExplainOptions } from './explain.js';
import { historyCommand } from './history.js';
import { EXIT, type OutputOptions, printReport, REPORT_FORMATS } from './output.js';
import { reviewCommand, type ReviewOptions } from './review.js';

const format = (choices: readonly string[]) =>
  new Option('--format <format>', 'how to print the result').choices(choices).default('text');
const engine = (description: string) => new Option('--engine <engine>', description).choices(ENGINES);
const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  agent-fence ${line}`).join('\n')}`;

async function exitWith(status: Promise<number>): Promise<void> {
  process.exitCode = await status;
}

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
    .addOption(format(REPORT_FORMATS))
    .option('--verbose', 'also list the files that were read')
    .addHelpText('after', examples('review', 'review --base origin/main --head HEAD --format markdown'))
    .action((options: ReviewOptions) => exitWith(reviewCommand(options)));

  program
    .command('check')
    .description('find mistakes and excess privileges in the working tree')
    .option('--fix', 'apply the fixes that are proved to widen nothing')
    .addOption(format(REPORT_FORMATS))
    .option('--verbose', 'also list the files that were read')
    .addHelpText('after', examples('check', 'check --fix', 'check --format sarif > agent-fence.sarif'))
    .action((options: CheckOptions) => exitWith(checkCommand(options)));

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
      exitWith(explainCommand(agent, capability, resource, options)),
    );

  program
    .command('history')
    .description('list the commits that widened or narrowed access')
    .argument('[range]', 'a branch, or a range such as v1.0..HEAD', 'HEAD')
    .addOption(format(['text', 'json']))
    .addHelpText('after', examples('history', 'history main~200..main --format json'))
    .action((range: string, options: { format: 'text' | 'json' }) => exitWith(historyCommand(range, options)));

  program
    .command('demo')
    .description('review a bundled example pull request, offline')
    .addOption(format(REPORT_FORMATS))
    .action(async (options: OutputOptions) => printReport(await reviewDemo(), options));

  return program;
}
