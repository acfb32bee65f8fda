import { getOctokit } from '@actions/github';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../common/errors.js';
import { code } from '../../report/quote.js';

export interface Connection {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  owner: string;
  repo: string;
}

export class ApiError extends UserError {
  constructor(
    message: string,
    /** Undefined when no answer came. */
    readonly status?: number,
  ) {
    super(message);
  }
}

interface Failure {
  response?: { status: number; headers: Record<string, string | undefined> };
}

type Parameters = Record<string, unknown>;

const API_VERSION = '2022-11-28';
const PAGE_SIZE = 100;
const MOST_ATTEMPTS = 4;
const MOST_WAIT_MS = 120_000;
const REQUEST_TIMEOUT_MS = 60_000;

/** How long to wait before a read is tried again. Undefined if that cannot help. */
function retryDelay({ response }: Failure, message: string, attempt: number): number | undefined {
  const { status = 500, headers = {} } = response ?? {};
  const isLimited = status === 429 || (status === 403 && /rate limit/i.test(message));
  if (status < 500 && !isLimited) return undefined;
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
  if (!isLimited) return 250 * 3 ** attempt;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  return isSpent ? Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now()) : 60_000;
}

/** One repository on GitHub. Reads are tried again; a write never is, since it may have happened. */
export class GitHubApi {
  readonly #octokit: ReturnType<typeof getOctokit>;
  #waited = 0;

  constructor(readonly connection: Connection) {
    this.#octokit = getOctokit(connection.token, { baseUrl: connection.apiUrl });
  }

  async #send<T>(route: string, parameters: Parameters, attempts: number): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        const options = {
          headers: { 'x-github-api-version': API_VERSION },
          request: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) },
        };
        return (await this.#octokit.request(route, { ...parameters, ...options })).data as T;
      } catch (error) {
        const delay = retryDelay(error as Failure, messageOf(error), attempt);
        if (delay === undefined || attempt + 1 >= attempts || !(this.#waited + delay <= MOST_WAIT_MS)) {
          const status = (error as Failure).response?.status;
          const request = route
            .replace('/repos/{owner}/{repo}', '…')
            .replace(/\{\+?(\w+)\}/g, (_, name: string) => String(parameters[name]));
          throw new ApiError(
            `GitHub ${status ? `answered ${status}` : 'did not answer'} to ${code(request)}: ${code(messageOf(error))}.`,
            status,
          );
        }
        this.#waited += delay;
        await sleep(delay);
      }
    }
  }

  #inRepository<T>(method: string, path: string, parameters: Parameters, attempts: number): Promise<T> {
    const { owner, repo } = this.connection;
    return this.#send(`${method} /repos/{owner}/{repo}${path}`, { owner, repo, ...parameters }, attempts);
  }

  read<T>(path: string, parameters: Parameters = {}): Promise<T> {
    return this.#inRepository('GET', path, parameters, MOST_ATTEMPTS);
  }

  /** `path` is the whole route, outside this repository. */
  readAnywhere<T>(path: string, parameters: Parameters): Promise<T> {
    return this.#send(`GET ${path}`, parameters, MOST_ATTEMPTS);
  }

  async list<T>(path: string, parameters: Parameters = {}): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; items.length === (page - 1) * PAGE_SIZE; page++) {
      items.push(...(await this.read<T[]>(path, { ...parameters, page, per_page: PAGE_SIZE })));
    }
    return items;
  }

  write<T>(method: 'POST' | 'PATCH' | 'DELETE', path: string, parameters: Parameters): Promise<T> {
    return this.#inRepository(method, path, parameters, 1);
  }

  /** Reads fields of the repository. */
  async query<T>(fields: string): Promise<T> {
    const { owner, repo, graphqlUrl } = this.connection;
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    const { data, errors } = await this.#send<{ data?: { repository: T | null }; errors?: { message: string }[] }>(
      `POST ${graphqlUrl}`,
      { query, variables: { owner, repo } },
      MOST_ATTEMPTS,
    );
    if (errors?.length || !data?.repository)
      throw new ApiError(`GitHub refused a query: ${code(errors?.[0]?.message ?? 'no data')}.`);
    return data.repository;
  }
}

/** For a request whose failure is an answer too. */
export function ifRefused<T>(value: T, statuses?: number[]): (error: unknown) => T {
  return (error) => {
    if (error instanceof ApiError && (!statuses || statuses.includes(error.status ?? 0))) return value;
    throw error;
  };
}
