// Octokit's retry plug-in, with a time-out for each attempt and with the waits that a rate limit asks for.
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { retry, type RetryPlugin } from '@octokit/plugin-retry';

type OctokitPlugin = Parameters<typeof getOctokit>[2];
type Failure = Parameters<RetryPlugin['retry']['retryRequest']>[0];
type Octokit = Parameters<OctokitPlugin>[0];
type Answer = NonNullable<Failure['response']>;

/** Is told when requests stop for a rate limit, and for how long. */
export type OnPause = (milliseconds: number) => void;

const RETRIES = 3;
/** The plug-in counts its waits in this unit. After a server's error it waits for 1, 4 and 9 of them. */
const WAIT_UNIT_MS = 250;
const MOST_RATE_LIMIT_WAIT_MS = 120_000;
/** A limit that outlasts this many pauses, with no request served in between, is not going to lift. */
const MOST_PAUSES_IN_A_ROW = 5;
const SHORTEST_PAUSE_MS = 1000;
const TIMEOUT_MS = 60_000;
/** The plug-in leaves these alone. Among them are 403 and 429, which GitHub answers at a rate limit. */
const REFUSALS = [400, 401, 403, 404, 409, 410, 422, 429, 451];

/** The options of a request that must not be repeated. */
export const ONLY_ONCE = { request: { retries: 0 } };

export const isRateLimit = (status: number | undefined, message: string): boolean =>
  status === 429 || (status === 403 && /rate limit/i.test(message));

/** GraphQL answers with the status 200 at its rate limit. */
function isLimitedQuery({ data }: Answer): boolean {
  const errors = (data as { errors?: { type?: string }[] } | undefined)?.errors;
  return errors?.some(({ type }) => type === 'RATE_LIMITED' || type === 'RATE_LIMIT') ?? false;
}

function askedWaitMs(headers: Answer['headers'] = {}): number {
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] !== '0') return 60_000;
  // The reset is by GitHub's clock, and this machine's may differ.
  const now = Date.parse(headers.date ?? '') || Date.now();
  return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - now);
}

/** For a job that somebody waits for: the request is tried again only if the limit lifts soon. */
function waitBriefly(octokit: Octokit, plugin: () => RetryPlugin): void {
  let waited = 0;
  octokit.hook.error('request', (error, options) => {
    const failure = error as Failure;
    if (!isRateLimit(failure.status, failure.message) || options.request.retries === 0) throw error;
    const wait = askedWaitMs(failure.response?.headers);
    const mayWait = waited + wait <= MOST_RATE_LIMIT_WAIT_MS;
    if (!mayWait) throw error;
    waited += wait;
    throw plugin().retry.retryRequest(failure, RETRIES, Math.ceil(wait / WAIT_UNIT_MS));
  });
}

/** Holds back every request until the limit lifts, since GitHub may ban a client that goes on asking. */
function waitOut(octokit: Octokit, onPause: OnPause): void {
  let [resumeAt, pausesInARow] = [0, 0];
  /** False if it is no use to wait again. */
  const pause = (headers: Answer['headers'] | undefined): boolean => {
    const [now, wait] = [Date.now(), Math.max(askedWaitMs(headers) || 0, SHORTEST_PAUSE_MS)];
    // Requests that were under way meet the same limit, which counts and is told once.
    const isNew = now >= resumeAt;
    if (isNew && ++pausesInARow > MOST_PAUSES_IN_A_ROW) return false;
    if (isNew || now + wait > resumeAt + 2 * SHORTEST_PAUSE_MS) onPause(wait);
    resumeAt = Math.max(resumeAt, now + wait);
    return true;
  };
  octokit.hook.wrap('request', async (request, options) => {
    for (;;) {
      while (Date.now() < resumeAt) await sleep(resumeAt - Date.now());
      try {
        const answer = await request(options);
        if (!isLimitedQuery(answer)) pausesInARow = 0;
        else if (pause(answer.headers)) continue;
        return answer;
      } catch (error) {
        const { status, message, response } = error as Failure;
        if (!isRateLimit(status, message) || !pause(response?.headers)) throw error;
      }
    }
  });
}

export const retries =
  (onPause?: OnPause): OctokitPlugin =>
  (octokit) => {
    // Hooks that are added before the plug-in's own run once for each attempt.
    octokit.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    if (onPause) waitOut(octokit, onPause);
    else waitBriefly(octokit, () => plugin);
    const plugin = retry(octokit, {
      retry: { retries: RETRIES, retryAfterBaseValue: WAIT_UNIT_MS, doNotRetry: REFUSALS },
    });
  };
