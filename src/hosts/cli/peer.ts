// JSON-RPC with a program over its standard streams, one message on each line.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { UserError } from '../../common/errors.js';
import { at, jsonIn, textAt } from '../../common/records.js';
import type { Peer } from '../../tools/live/live.js';
import { code } from '../../wording/quote.js';
import { systemCause } from '../disk.js';

const PATIENCE_MS = 60_000;

/** Starts a program for as long as `work` takes. */
export async function withPeer<T>(
  [program, ...args]: [string, ...string[]],
  cwd: string,
  env: NodeJS.ProcessEnv,
  work: (peer: Peer) => Promise<T>,
): Promise<T> {
  const child = spawn(program, args, { cwd, env, stdio: 'pipe' });
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const waiting = new Map<unknown, (message: object) => void>();
  const notifications: Peer['notifications'] = [];
  let complaint = '';

  child.stdin.on('error', () => undefined);
  child.stderr.setEncoding('utf8').on('data', (text: string) => (complaint = (complaint + text).slice(-400)));
  createInterface({ input: child.stdout }).on('line', (line) => {
    const message = jsonIn(line);
    const [method, id] = [textAt(message, 'method'), at(message, 'id')];
    if (method === undefined) waiting.get(id)?.({ result: at(message, 'result'), error: at(message, 'error') });
    // Whatever it asks of us, such as a token or a permission, is declined.
    else if (id !== undefined) send({ id, error: { code: -32601, message: 'Method not found' } });
    else notifications.push({ method, params: at(message, 'params') });
  });

  const timer = setTimeout(
    () => child.emit('error', new Error(`it gave no answer in ${PATIENCE_MS / 1000} seconds`)),
    PATIENCE_MS,
  );
  const ended = new Promise<never>((_, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) =>
      reject(
        new UserError(
          error.code === 'ENOENT'
            ? `${code(program)} is not installed, or not on PATH.`
            : `${code(program)} failed: ${systemCause(error)}.`,
        ),
      ),
    );
    child.on('close', () =>
      reject(
        new UserError(
          `${code(program)} ended before it answered. Check that it is signed in. It said ${code(complaint.trim(), 400)}.`,
        ),
      ),
    );
  });
  const request: Peer['request'] = (method, params) =>
    new Promise((resolve) => {
      timer.refresh();
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      send({ id, method, params });
    });

  try {
    return await Promise.race([work({ request, notifications }), ended]);
  } finally {
    clearTimeout(timer);
    child.stdin.end();
    child.kill();
  }
}
