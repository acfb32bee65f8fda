import { Command, CommanderError } from 'commander';
import { docsPlace } from '../../common/links.js';
import { PRODUCT } from '../../common/product.js';
import { EXIT } from './exit.js';
import { stdout } from './stdout.js';
import { examples, SUBCOMMANDS } from './subcommands.js';

function createProgram(): Command {
  const program = new Command(PRODUCT.name)
    .description('Tells whether a change lets a coding agent do more, and shows the action that proves it.')
    .version(PRODUCT.version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text) })
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText('after', examples('demo', 'review', 'explain reviewer shell "git push"'))
    .addHelpText('after', `\nExit codes: ${EXIT.passed} passed, ${EXIT.blocked} blocked, ${EXIT.failed} could not run.`)
    .addHelpText('after', () => `\nThe manual starts at ${docsPlace('first-steps.md')}`);

  for (const [name, define] of Object.entries(SUBCOMMANDS)) define(program.command(name));
  return program;
}

export async function runProgram(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.failed;
  }
}
