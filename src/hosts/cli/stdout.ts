import { systemCause } from '../disk.js';
import { EXIT } from './exit.js';

/** Standard output, whose failure ends the run. A reader such as `head` may close it early, which changes no verdict. */
export const stdout = process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`agent-fence: The output cannot be written: ${systemCause(error)}.`);
  process.exit(EXIT.failed);
});

/** Left alone, Node first waits for its compiler's threads and frees its memory. */
export function exitWhenWritten(): void {
  stdout.write('', (error) => {
    if (!error) process.exit();
  });
}
