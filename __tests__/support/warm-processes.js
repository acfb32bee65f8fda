// A Jest worker's pool of the processes that warm-process.cjs describes. Runs at the same time get a process each.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('warm-process.cjs', import.meta.url));

/** Tests run much code for a short time each, and V8 would spend a third of their time on optimising it. */
export const MODEST_OPTIMISING = [
  '--no-turbo-inlining',
  // Later versions of Node have no such flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=700000'] : []),
];

const idle = [];

function start() {
  const child = spawn(process.execPath, [...MODEST_OPTIMISING, PROGRAM], {
    env: {},
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  child.stdin.end();
  return { child, closed: once(child, 'close') };
}

function takeIdle() {
  const last = idle.pop();
  return !last || last.child.connected ? last : takeIdle();
}

/** What a stream carries in one run, and the exit code that follows the end mark. If the process ends first, there is none. */
function outputOf(stream, endMark) {
  return new Promise((resolve) => {
    let text = '';
    const finish = () => {
      stream.off('data', take).off('end', finish);
      const [output, status] = text.split(endMark);
      resolve({ output, status: status && Number(status) });
    };
    const take = (chunk) => {
      text += chunk;
      if (chunk.endsWith('\n') && text.slice(-100).includes(endMark)) finish();
    };
    stream.setEncoding('utf8').on('data', take).on('end', finish);
  });
}

export async function runInWarmProcess(script, args, { cwd, env }) {
  const { child, closed } = takeIdle() ?? start();
  const handles = [child, child.channel, child.stdout, child.stderr];
  const endMark = randomUUID();
  for (const handle of handles) handle.ref();
  child.send({ script, args, cwd, env, endMark });
  const [out, errors] = await Promise.all([child.stdout, child.stderr].map((stream) => outputOf(stream, endMark)));
  const outputs = { stdout: out.output, stderr: errors.output };
  if (out.status === undefined) {
    const [code, signal] = await closed;
    return { status: code ?? signal, ...outputs };
  }
  // An idle process does not keep the worker alive, and ends with it.
  for (const handle of handles) handle.unref();
  idle.push({ child, closed });
  return { status: out.status, ...outputs };
}
