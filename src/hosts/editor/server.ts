// Serves one page to one user, on loopback. Other sites in the same browser must get nothing from it.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { cached } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { jsonIn } from '../../common/records.js';
import { describeFailure } from '../../report/failure.js';
import { readPageAsset } from '../cli/templates.js';
import { systemCause } from '../disk.js';

const HOST = '127.0.0.1';
const MOST_BODY_BYTES = 2_000_000;
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // With `no-referrer` a browser may hide its origin from this server too.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};
const ASSETS = new Map([
  ['', { file: 'index.html', type: 'text/html' }],
  ['page.js', { file: 'page.js', type: 'text/javascript' }],
  ['page.css', { file: 'page.css', type: 'text/css' }],
]);

type Reply = [status: number, type: string, body: string];
type Handlers = Record<string, (body: unknown) => Promise<unknown>>;

/** A queued call runs alone, so that a save never meets another half-way. A direct one waits for none. */
interface Routes {
  queued: Handlers;
  direct: Handlers;
}

const failure = (status: number, error: string): Reply => [status, 'application/json', JSON.stringify({ error })];

/** Checking `Host` stops DNS rebinding, and checking `Origin` stops requests from other sites. */
function isOurs({ headers: { host, origin }, method, socket }: IncomingMessage): boolean {
  const isLocal = [HOST, 'localhost'].some((name) => host === `${name}:${socket.localPort ?? ''}`);
  return isLocal && (origin === undefined ? method === 'GET' : origin === `http://${host ?? ''}`);
}

/** Gives the page's address, which holds the token. */
export async function serve(port: number, { queued, direct }: Routes): Promise<string> {
  const prefix = Buffer.from(`/${randomBytes(24).toString('hex')}/`);
  const handlers = { ...queued, ...direct };
  let queue: Promise<unknown> = Promise.resolve();
  /** A write that is sent again, because its answer was lost, gets that answer and is not repeated. */
  const answers = new Map<string, Promise<unknown>>();

  function inTurn(work: () => Promise<unknown>): Promise<unknown> {
    const answer = queue.then(work);
    queue = answer.catch(() => undefined);
    return answer;
  }

  async function replyTo(request: IncomingMessage): Promise<Reply> {
    const address = Buffer.from(request.url ?? '');
    const hasToken = address.length >= prefix.length && timingSafeEqual(address.subarray(0, prefix.length), prefix);
    if (!hasToken || !isOurs(request)) return failure(403, 'Open the address that `agent-fence edit` printed.');
    const name = address.subarray(prefix.length).toString();
    const asset = ASSETS.get(name);
    if (request.method === 'GET' && asset) return [200, asset.type, readPageAsset(asset.file)];
    const handler = request.method === 'POST' && Object.hasOwn(handlers, name) ? handlers[name] : undefined;
    if (!handler) return failure(404, 'There is no such page.');
    if (!(Number(request.headers['content-length']) <= MOST_BODY_BYTES)) return failure(413, 'The edit is too large.');
    const body = jsonIn(await text(request));
    const run = () => (Object.hasOwn(direct, name) ? handler(body) : inTurn(() => handler(body)));
    const key = request.headers['idempotency-key'];
    const answer = typeof key === 'string' ? cached(answers, key, run) : run();
    return [200, 'application/json', JSON.stringify(await answer)];
  }

  const server = createServer((request, response) => {
    void replyTo(request)
      .catch((error: unknown) => failure(422, describeFailure(error)))
      .then(([status, type, body]) =>
        response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body),
      );
  });
  await once(server.listen(port, HOST), 'listening').catch((error: unknown) => {
    throw new UserError(`Port ${port} cannot be used: ${systemCause(error)}. Leave --port out to take a free one.`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}${prefix.toString()}`;
}
