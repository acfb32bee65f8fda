import { Command, CommanderError } from 'commander';
import { PRODUCT } from '../../common/product.js';
import { systemCause } from '../disk.js';
import { EXIT } from './exit.js';
import { examples, SUBCOMMANDS } from './subcommands.js';

function createProgram(): Command {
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

  // To define them all takes a noticeable part of a short run.
  const asked = Object.entries(SUBCOMMANDS).filter(([name]) => name === process.argv[2]);
  for (const [name, define] of asked.length > 0 ? asked : Object.entries(SUBCOMMANDS)) define(program.command(name));
  return program;
}

export async function runProgram(): Promise<void> {
  // A reader such as `head` may close the pipe early, which changes no verdict.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`agent-fence: The output cannot be written: ${systemCause(error)}.`);
    process.exit(EXIT.failed);
  });
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.failed;
  }
}
