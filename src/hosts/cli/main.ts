#!/usr/bin/env node
import { ENGINE_NAMES } from '../../vendors/kiro/engines/names.js';
import type { GuardOptions } from '../guard/guard.js';
import { EXIT } from './exit.js';

/** The guard runs before every tool call, so its usual command line is read here, without loading commander. */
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

// A CommonJS bundle cannot await at its top level.
main().catch(async (error: unknown) => {
  process.exitCode = EXIT.failed;
  const { describeFailure } = await import('../../report/failure.js');
  console.error(`agent-fence: ${describeFailure(error)}`);
});
