// Octokit's retry plug-in, with a time-out for each attempt and with the waits that a rate limit asks for.
import type { getOctokit } from '@actions/github';
import { retry, type RetryPlugin } from '@octokit/plugin-retry';

type OctokitPlugin = Parameters<typeof getOctokit>[2];
type Failure = Parameters<RetryPlugin['retry']['retryRequest']>[0];

const RETRIES = 3;
/** The plug-in counts its waits in this unit. After a server's error it waits for 1, 4 and 9 of them. */
const WAIT_UNIT_MS = 250;
const MOST_RATE_LIMIT_WAIT_MS = 120_000;
const TIMEOUT_MS = 60_000;
/** The plug-in leaves these alone. Among them are 403 and 429, which GitHub answers at a rate limit. */
const REFUSALS = [400, 401, 403, 404, 409, 410, 422, 429, 451];

/** The options of a request that must not be repeated. */
export const ONLY_ONCE = { request: { retries: 0 } };

export const isRateLimit = (status: number | undefined, message: string): boolean =>
  status === 429 || (status === 403 && /rate limit/i.test(message));

/** Undefined if the failure is not a rate limit. */
function rateLimitWaitMs({ status, message, response }: Failure): number | undefined {
  if (!isRateLimit(status, message)) return undefined;
  const headers = response?.headers ?? {};
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  return isSpent ? Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now()) : 60_000;
}

export const retries: OctokitPlugin = (octokit) => {
  let waited = 0;
  // Hooks that are added before the plug-in's own run once for each attempt.
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  octokit.hook.error('request', (error, options) => {
    const wait = rateLimitWaitMs(error as Failure);
    const mayWait = wait !== undefined && waited + wait <= MOST_RATE_LIMIT_WAIT_MS && options.request.retries !== 0;
    if (!mayWait) throw error;
    waited += wait;
    throw plugin.retry.retryRequest(error as Failure, RETRIES, Math.ceil(wait / WAIT_UNIT_MS));
  });
  const plugin = retry(octokit, {
    retry: { retries: RETRIES, retryAfterBaseValue: WAIT_UNIT_MS, doNotRetry: REFUSALS },
  });
};
