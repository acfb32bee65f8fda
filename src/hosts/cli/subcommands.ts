// The arguments and options of each command. Its code is loaded only when it runs.
import { Argument, type Command, Option } from 'commander';
import { ALL_CAPABILITIES, type Capability, WHOLE } from '../../model/capabilities.js';
import { agentIdOf, OTHER_VENDOR_IDS } from '../../model/vendor-ids.js';
import { THRESHOLDS } from '../../policy/thresholds.js';
import { SECTIONS } from '../../report/organisation/sections.js';
import { LEVELS } from '../../rules/levels.js';
import { ENGINE_NAMES, GUARDED_VENDORS } from '../../vendors/index.js';
import type { EditOptions } from '../editor/edit.js';
import type { GuardOptions } from '../guard/guard.js';
import type { CheckOptions } from './check.js';
import type { DocsOptions } from './docs.js';
import { type OutputOptions, REPORT_FORMATS } from './exit.js';
import type { ExplainOptions } from './explain.js';
import type { HistoryOptions } from './history.js';
import type { InventoryOptions } from './inventory.js';
import type { ListOptions } from './list.js';
import type { LogOptions } from './log.js';
import type { MigrateOptions } from './migrate.js';
import type { InitOptions } from './init.js';
import type { NewOptions } from './new-prompts.js';
import type { ReviewOptions } from './review.js';
import { exitWhenWritten } from './stdout.js';
import type { TestOptions } from './test.js';
import type { TightenOptions } from './tighten.js';

const format = (choices: readonly string[]) =>
  new Option('--format <format>', 'how to print the result').choices(choices).default('text');
const engine = (description: string) => new Option('--engine <engine>', description).choices(ENGINE_NAMES);
const orgPolicy = () => new Option('--org-policy <file>', "an organisation's policy file, which must be met too");
const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
export const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  agent-fence ${line}`).join('\n')}`;

export const SUBCOMMANDS: Record<string, (command: Command) => Command> = {
  review: (command) =>
    command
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
      .action(async (options: ReviewOptions) => {
        const { reviewCommand } = await import('./review.js');
        process.exitCode = await reviewCommand(options);
      }),

  check: (command) =>
    command
      .description('find mistakes and excess privileges in the working tree')
      .option('--fix', 'apply the automatic fixes, none of which lets an agent do more')
      .addOption(orgPolicy())
      .option('--agent <id...>', 'only findings about these agents')
      .option('--rule <id...>', 'only findings of these rules')
      .addOption(new Option('--level <level>', 'only findings of this level or a more serious one').choices(LEVELS))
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
      .action(async (options: CheckOptions) => {
        const { checkCommand } = await import('./check.js');
        process.exitCode = await checkCommand(options);
      }),

  explain: (command) =>
    command
      .description('say whether an agent may do one action, and show the lines that decide it')
      .argument('<agent>', 'the id of an agent, as `list` shows it')
      .addArgument(new Argument('<capability>', 'the kind of action').choices(ALL_CAPABILITIES))
      .argument('[resource]', 'a command, path, URL, server/tool, service:operation or name', WHOLE)
      .addOption(engine("ask only one of Kiro's engines"))
      .addOption(format(['text', 'json', 'markdown']))
      .addHelpText(
        'after',
        examples(
          'explain reviewer shell "git fetch && git push"',
          'explain writer fs_write docs/index.md --engine v3',
          `explain ${agentIdOf(OTHER_VENDOR_IDS[0])} fs_read .env`,
        ),
      )
      .action(async (agent: string, capability: Capability, resource: string, options: ExplainOptions) => {
        const { explainCommand } = await import('./explain.js');
        process.exitCode = await explainCommand(agent, capability, resource, options);
      }),

  init: (command) =>
    command
      .description('write the workflow and a policy file, and for Kiro an ignore file')
      .option('--action <address>', "your team's copy of the action, as OWNER/agent-fence or OWNER/agent-fence@REF")
      .option('--sandbox', "also turn Kiro's sandbox on for everyone in the repository")
      .option('--no-sandbox', 'leave the sandbox as it is, and do not ask')
      .option('--force', 'replace files that exist, and ask nothing')
      .addHelpText('after', examples('init', 'init --action your-org/agent-fence --sandbox'))
      .action(async (options: InitOptions) => {
        const { initCommand } = await import('./init.js');
        process.exitCode = await initCommand(options);
      }),

  new: (command) =>
    command
      .description('create a Kiro agent with its role and tests, by prompts or by flags')
      .argument('[name]', 'the id of the agent')
      .option(
        '--template <name>',
        'api-designer, code-reviewer, devops-engineer, doc-writer, implementer, planner, researcher, security-auditor, test-engineer, or none',
      )
      .addOption(engine('the format to write (default: v3)'))
      .option('--role <name>', "the role to create or join (default: the template's name)")
      .option('--description <text>', 'what the agent is for')
      .addOption(
        new Option('--tools <tool...>', 'with no template: its tools').choices(['read', 'write', 'shell', 'web']),
      )
      .option('--command <pattern...>', 'with no template: commands that run without asking; * is a wildcard')
      .option('--write <folder...>', 'with no template: folders that it writes without asking')
      .option('--force', 'replace the agent if it exists')
      .addHelpText(
        'after',
        examples(
          'new',
          'new reviewer --template code-reviewer',
          'new translator --write locales --command "npm run i18n" --engine v2',
        ),
      )
      .action(async (name: string | undefined, options: NewOptions) => {
        const { newCommand } = await import('./new.js');
        process.exitCode = await newCommand(name, options);
      }),

  test: (command) =>
    command
      .description("check each agent against its role's ceiling, and run the policy file's tests")
      .argument('[agent]', 'only this agent')
      .option('--generate', 'for each agent that has no tests, first write some that record what it may do today')
      .option('--ceilings', 'with --generate: also write roles whose ceilings are what agents can do today')
      .option('--live', "ask an installed Kiro about its agents' actions too, and report where it disagrees")
      .option('--probes', 'try bundled cases on an installed Kiro, to settle what its documentation leaves open')
      .addOption(format(['text', 'json']))
      .addHelpText('after', examples('test', 'test --generate --ceilings', 'test reviewer', 'test --live'))
      .action(async (agent: string | undefined, options: TestOptions) => {
        const { testCommand } = await import('./test.js');
        process.exitCode = await testCommand(agent, options);
      }),

  migrate: (command) =>
    command
      .description('convert Kiro agents from the older V2 engine to V3, without giving them more access')
      .argument('[agent...]', 'only these agents')
      .option('--hooks', 'convert hook files from their older format to JSON hook files instead')
      .option('--dry-run', 'show the diff, and write nothing')
      .addHelpText('after', examples('migrate --dry-run', 'migrate reviewer', 'migrate --hooks'))
      .action(async (ids: string[], options: MigrateOptions) => {
        const { migrateCommand } = await import('./migrate.js');
        process.exitCode = await migrateCommand(ids, options);
      }),

  tighten: (command) =>
    command
      .description(
        "propose cutting agents down to the access that they used, from the guard's log and recorded sessions",
      )
      .argument('[agent]', 'only this agent')
      .option('--write', 'apply the proposal')
      .option('--lower-ceilings', 'also lower the ceiling of each role whose agents are all tightened')
      .option('--since <time>', 'only calls since a date, or in the last 30m, 12h or 7d')
      .option(
        '--least-calls <count>',
        'keep allowing only what was done at least this often, and ask about the rest',
        '1',
      )
      .addHelpText('after', examples('tighten', 'tighten builder --since 30d --write'))
      .action(async (agent: string | undefined, options: TightenOptions) => {
        const { tightenCommand } = await import('./tighten.js');
        process.exitCode = await tightenCommand(agent, options);
      }),

  list: (command) =>
    command
      .description('show what agents and unattended runs may do, with hooks and servers')
      .addOption(format(['text', 'json', 'markdown']))
      .addHelpText('after', examples('list'))
      .action(async (options: ListOptions) => {
        const { listCommand } = await import('./list.js');
        process.exitCode = await listCommand(options);
      }),

  docs: (command) =>
    command
      .description("write each agent's access, the delegation graph, hooks and servers to a file")
      .option('--output <file>', "from the repository's root (default: docs/agent-access.md, or .html)")
      .addOption(
        new Option('--format <format>', 'html is one read-only page').choices(['markdown', 'html']).default('markdown'),
      )
      .option('--check', 'write nothing, and exit 1 if the file is out of date')
      .addHelpText('after', examples('docs', 'docs --check', 'docs --format html'))
      .action(async (options: DocsOptions) => {
        const { docsCommand } = await import('./docs.js');
        process.exitCode = await docsCommand(options);
      }),

  inventory: (command) =>
    command
      .description('show the agents, runs and servers of many repositories, and which of them do not run agent-fence')
      .argument('[folder...]', 'local repositories, each as last committed (default: the current one)')
      .option('--org <name>', "an organisation's repositories, read through GitHub's API")
      .option('--repo <owner/name>', 'a repository on GitHub; give it once for each', repeated)
      .option(
        '--can <action>',
        'only the agents and runs that may do this without asking: any-command, push, secrets or CAPABILITY:RESOURCE',
      )
      .addOption(new Option('--show <list>', 'print one list in full, as text or CSV').choices(SECTIONS))
      .addOption(
        new Option('--suggest-servers', "print the servers in use as a policy's `servers` key").conflicts([
          'show',
          'can',
          'format',
        ]),
      )
      .addOption(orgPolicy())
      .option('--shard <i/n>', 'split the repositories into n parts and read only part i, as in 2/4')
      .addOption(
        new Option('--merge <file...>', 'join the JSON reports of --shard runs into one report').conflicts([
          'org',
          'repo',
          'orgPolicy',
          'shard',
        ]),
      )
      .addOption(format(['text', 'json', 'csv', 'html']))
      .addHelpText(
        'after',
        examples(
          'inventory ~/src/*/',
          'inventory --org acme --can "shell:git push"',
          'inventory --org acme --show servers',
          'inventory --merge part-*.json --format csv',
        ),
      )
      .action(async (folders: string[], options: InventoryOptions) => {
        const { inventoryCommand } = await import('./inventory.js');
        process.exitCode = await inventoryCommand(folders, options);
      }),

  edit: (command) =>
    command
      .description("see access and try actions in the browser, and edit Kiro's agents")
      .argument('[agent]', 'open this agent')
      .option('--port <number>', 'the port to serve the page on, at 127.0.0.1 (default: any that is free)')
      .option('--no-open', 'only print the address')
      .addHelpText('after', examples('edit', 'edit reviewer', 'edit --no-open --port 8123'))
      .action(async (agent: string | undefined, options: EditOptions) => {
        const { editCommand } = await import('../editor/edit.js');
        process.exitCode = await editCommand(agent, options);
      }),

  history: (command) =>
    command
      .description('list the commits that widened or narrowed access')
      .argument('[range]', 'a branch, or a range such as v1.0..HEAD', 'HEAD')
      .option('--since <time>', 'only what landed since a date, or in the last 7d, 2w, 3mo or 1y')
      .option('--github', 'ask GitHub for the pull request of each widening, and who approved it')
      .addOption(
        new Option('--fail-on <severity>', "with --github, the workflow's `fail-on` input").choices(THRESHOLDS),
      )
      .addOption(orgPolicy())
      .addOption(format(['text', 'json', 'csv']))
      .addHelpText(
        'after',
        examples(
          'history',
          'history main~200..main --format json',
          'history --since 3mo --github --format csv > record.csv',
        ),
      )
      .action(async (range: string, options: HistoryOptions) => {
        const { historyCommand } = await import('./history.js');
        process.exitCode = await historyCommand(range, options);
        exitWhenWritten();
      }),

  guard(guard) {
    guard
      .description("log an agent's tool calls, and refuse those that its role or the policy file forbids")
      .addOption(
        new Option(
          '--vendor <vendor>',
          'the agent tool that makes the call (default: kiro); `install` covers this one too, and `uninstall` only this one',
        ).choices(GUARDED_VENDORS.map(({ id }) => id)),
      )
      .option(
        '--agent <id>',
        "the agent that makes the call (default: the one that the event or Kiro's record of the session names)",
      )
      .addOption(engine("judge only the calls of this one of Kiro's engines"))
      .addHelpText('after', examples('guard install --observe', 'guard install', 'guard --agent reviewer < event.json'))
      .action(async (options: GuardOptions) => {
        const { guardCall } = await import('../guard/guard.js');
        process.exitCode = await guardCall(options);
      });
    guard
      .command('install')
      .description('add the hooks that run the guard before each tool call')
      .option('--observe', 'only log, and refuse nothing')
      .action(async (options: { observe?: boolean }) => {
        const { installCommand } = await import('./install.js');
        process.exitCode = await installCommand({ ...guard.opts<GuardOptions>(), ...options });
      });
    guard
      .command('uninstall')
      .description('remove those hooks')
      .action(async () => {
        const { uninstallCommand } = await import('./install.js');
        process.exitCode = await uninstallCommand(guard.opts<GuardOptions>());
      });
    return guard;
  },

  log: (command) =>
    command
      .description('report what the guard saw in this workspace')
      .option('--agent <id...>', 'only calls of these agents')
      .option('--since <time>', 'only calls since a date, or in the last 30m, 12h or 7d')
      .option('--until <time>', 'only calls before a date, or more than 30m, 12h or 7d ago')
      .addOption(
        new Option(
          '--decision <decision>',
          'only calls with this outcome; `refused` includes those that passed only because of --observe',
        ).choices(['passed', 'refused']),
      )
      .option('--summary', "also add the report to the CI job's summary")
      .addOption(format(['text', 'json', 'markdown']))
      .addHelpText('after', examples('log', 'log --agent reviewer --since 7d --decision refused'))
      .action(async (options: LogOptions) => {
        const { logCommand } = await import('./log.js');
        process.exitCode = await logCommand(options);
      }),

  demo: (command) =>
    command
      .description('review a bundled example pull request, offline')
      .addOption(format(REPORT_FORMATS))
      .action(async (options: OutputOptions) => {
        const { demoCommand } = await import('./demo.js');
        process.exitCode = await demoCommand(options);
      }),
};
