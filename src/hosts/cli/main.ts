#!/usr/bin/env node
import { CommanderError } from 'commander';
import { systemCause } from '../disk.js';
import { EXIT } from './exit.js';
import { createProgram } from './program.js';

// A reader such as `head` may close the pipe early, which changes no verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`agent-fence: The output cannot be written: ${systemCause(error)}.`);
  process.exit(EXIT.failed);
});

// No top-level await: with it the bundler wraps each module on its own, which slows the start.
createProgram()
  .parseAsync()
  .catch(async (error: unknown) => {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.failed;
    if (!(error instanceof CommanderError))
      console.error(`agent-fence: ${(await import('./commands.js')).describeFailure(error)}`);
  });
