#!/usr/bin/env node
import { ENGINE_NAMES } from '../../vendors/kiro/engines/names.js';
import type { GuardOptions } from '../guard/guard.js';
import { EXIT } from './exit.js';

/** A hook's call is told from all other uses here, which spares it the parser of options and all that comes with it. */
function hookOptions([command, ...words]: string[]): GuardOptions | undefined {
  if (command !== 'guard' || words.length % 2 === 1) return undefined;
  const options = new Map(words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1]] as const] : [])));
  const [agent, engine] = [options.get('--agent'), options.get('--engine')];
  const isPlain = [...options.keys()].every(
    (name) => name === '--agent' || (name === '--engine' && ENGINE_NAMES.some((known) => known === engine)),
  );
  return isPlain ? { agent, engine } : undefined;
}

async function main(): Promise<void> {
  const options = hookOptions(process.argv.slice(2));
  if (options) process.exitCode = await (await import('../guard/guard.js')).guardCall(options);
  else await (await import('./program.js')).runProgram();
}

// No top-level await: with it the bundler wraps each module on its own, which slows the start.
main().catch(async (error: unknown) => {
  process.exitCode = EXIT.failed;
  console.error(
    `agent-fence: ${await import('./commands.js').then(
      (all) => all.describeFailure(error),
      () => String(error),
    )}`,
  );
});
