import { locateCopy } from '../../common/links.js';
import { ENGINE_NAMES, GUARDED_VENDORS } from '../../vendors/index.js';
import { EXIT, REPORT_FORMATS } from './exit.js';
import { packageUrl } from './package-files.js';
import { plainOptions } from './plain-options.js';

/** The guard runs before every tool call and a review on every push, so their usual lines skip loading commander. */
async function main([command, ...words]: string[]): Promise<void> {
  const vendor = GUARDED_VENDORS.map(({ id }) => id);
  const ofGuard = command === 'guard' && plainOptions(words, { vendor, agent: 'any', engine: ENGINE_NAMES });
  const ofReview = command === 'review' && plainOptions(words, { base: 'any', head: 'any', format: REPORT_FORMATS });
  if (ofGuard) {
    const { guardCall } = await import('../guard/guard.js');
    // Its output is written by then, and an orderly shutdown only takes time.
    process.exit(await guardCall(ofGuard));
  } else if (ofReview) {
    const { reviewCommand } = await import('./review.js');
    process.exitCode = await reviewCommand({ format: 'text', ...ofReview });
    (await import('./stdout.js')).exitWhenWritten();
  } else {
    const { runProgram } = await import('./program.js');
    await runProgram();
  }
}

locateCopy({ folder: packageUrl });

// A CommonJS bundle cannot await at its top level.
main(process.argv.slice(2)).catch(async (error: unknown) => {
  process.exitCode = EXIT.failed;
  const { describeFailure } = await import('../../report/failure.js');
  console.error(`agent-fence: ${describeFailure(error)}`);
});
