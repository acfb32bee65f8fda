import { getOctokit } from '@actions/github';
import { messageOf, UserError } from '../../common/errors.js';
import { code } from '../../wording/quote.js';
import { isRateLimit, ONLY_ONCE, type OnPause, retries } from './retries.js';

export interface Server {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  /** With this, a rate limit is waited out however long it lasts. Without it, the wait is short. */
  onPause?: OnPause;
  /** What the token must be allowed. With this, a refusal says what to do about the token. */
  permissions?: string;
}

export interface RepositoryName {
  owner: string;
  repo: string;
}

export type Connection = Server & RepositoryName;

export class ApiError extends UserError {
  constructor(
    message: string,
    /** Undefined when no answer came. */
    readonly status?: number,
    /** GitHub answers 403 at a rate limit too, which says nothing of the token's rights. */
    readonly isRateLimit = false,
  ) {
    super(message);
  }
}

type Parameters = Record<string, unknown>;
type Headers = Record<string, string | number | undefined>;

interface Answer {
  status: number;
  headers: Headers;
}

const API_VERSION = '2022-11-28';
const PAGE_SIZE = 100;
const IN_REPOSITORY = '/repos/{owner}/{repo}';

function tokenAdvice({ status, headers }: Answer, permissions: string): string | undefined {
  if (status === 401) return `The token is wrong or has expired. Use one with ${permissions}.`;
  if (status === 403 && headers['x-github-sso']) return "Authorise the token for the organisation's single sign-on.";
  if (status === 403) return `Check that the token has ${permissions}.`;
  if (status === 404) return `Either it does not exist, or the token lacks ${permissions}.`;
  return undefined;
}

/** The API as a whole. All its requests share one rate limit. */
export class GitHubClient {
  readonly #octokit: ReturnType<typeof getOctokit>;

  constructor(readonly server: Server) {
    this.#octokit = getOctokit(server.token, { baseUrl: server.apiUrl }, retries(server.onPause));
    const hosts = [server.apiUrl, server.graphqlUrl].map((url) => new URL(url).host);
    this.#octokit.hook.before('request', ({ url, headers }) => {
      // The address of a next page comes from the answer, and the token would follow it anywhere.
      if (URL.canParse(url) && !hosts.includes(new URL(url).host))
        throw new Error('The next page is on another host, which the token is not sent to');
      headers['x-github-api-version'] = API_VERSION;
    });
    this.#octokit.hook.after('request', ({ headers }) => {
      if (headers['content-type']?.startsWith('text/html'))
        throw new Error('A web page came instead. Check GITHUB_API_URL, and any proxy');
    });
  }

  repository({ owner, repo }: RepositoryName): GitHubApi {
    return new GitHubApi({ ...this.server, owner, repo }, this);
  }

  async send<T>(route: string, parameters: Parameters): Promise<T> {
    try {
      return (await this.#octokit.request(route, parameters)).data as T;
    } catch (error) {
      throw this.#errorOf(error, route, parameters);
    }
  }

  /** Each page is fetched only when it is asked for. */
  async *pages<Page>(route: string, parameters: Parameters): AsyncGenerator<{ data: Page; headers: Headers }> {
    try {
      for await (const { data, headers } of this.#octokit.paginate.iterator(route, {
        ...parameters,
        per_page: PAGE_SIZE,
      }))
        yield { data: data as Page, headers };
    } catch (error) {
      throw this.#errorOf(error, route, parameters);
    }
  }

  #errorOf(error: unknown, route: string, parameters: Parameters): ApiError {
    const { response } = error as { response?: Answer };
    const status = response?.status;
    const request = route
      .replace(`${IN_REPOSITORY}/`, '…/')
      .replace(/\{(\w+)\}/g, (_, name: string) => String(parameters[name]));
    const outcome = status ? `answered ${status}` : 'did not answer';
    // A proxy's error page may repeat the request's headers.
    const cause = messageOf(error).replaceAll(this.server.token, '***');
    const message = `GitHub ${outcome} to ${code(request)}: ${code(cause)}.`;
    if (isRateLimit(status, messageOf(error)))
      return new ApiError(`${message} That is a rate limit: re-run the job later.`, status, true);
    const advice = response && this.server.permissions && tokenAdvice(response, this.server.permissions);
    return new ApiError(advice ? `${message} ${advice}` : message, status);
  }
}

/** One repository on GitHub. Reads are tried again; a write never is, since it may have happened. */
export class GitHubApi {
  readonly #repository: Parameters;

  constructor(
    readonly connection: Connection,
    readonly client = new GitHubClient(connection),
  ) {
    this.#repository = { owner: connection.owner, repo: connection.repo };
  }

  read<T>(path: string, parameters: Parameters = {}): Promise<T> {
    return this.client.send(`GET ${IN_REPOSITORY}${path}`, { ...this.#repository, ...parameters });
  }

  /** `path` is the whole route, outside this repository. */
  readAnywhere<T>(path: string, parameters: Parameters): Promise<T> {
    return this.client.send(`GET ${path}`, parameters);
  }

  async *pages<Page>(path: string, parameters: Parameters): AsyncGenerator<Page> {
    const pages = this.client.pages<Page>(`GET ${IN_REPOSITORY}${path}`, { ...this.#repository, ...parameters });
    for await (const { data } of pages) yield data;
  }

  /** No further page is fetched once there are `enough` items. */
  async list<T>(path: string, parameters: Parameters, enough = Infinity): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages<T[]>(path, parameters)) if (items.push(...page) >= enough) break;
    return items;
  }

  write<T>(method: 'POST' | 'PATCH' | 'DELETE', path: string, parameters: Parameters): Promise<T> {
    return this.client.send(`${method} ${IN_REPOSITORY}${path}`, { ...this.#repository, ...parameters, ...ONLY_ONCE });
  }

  /** Reads fields of the repository by GraphQL. This POST changes nothing, so it may be tried again. */
  async query<T>(fields: string): Promise<T> {
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    const { data, errors } = await this.client.send<{
      data?: { repository: T | null };
      errors?: { message: string }[];
    }>(`POST ${this.connection.graphqlUrl}`, { query, variables: this.#repository });
    if (errors?.length || !data?.repository)
      throw new ApiError(`GitHub refused a query: ${code(errors?.[0]?.message ?? 'no data')}.`);
    return data.repository;
  }
}

/** What GitHub answers for something that is missing, or that the token may not see. */
export const NOT_VISIBLE = [403, 404];

/** What a comparison answers when its diff takes too long to build. */
export const TOO_LARGE_TO_COMPARE = [422, 500, 502, 503, 504];

/** Whether GitHub answered with one of `statuses`, and not because of a rate limit. */
export const isRefusal = (error: unknown, statuses: number[]): boolean =>
  error instanceof ApiError && !error.isRateLimit && statuses.includes(error.status ?? 0);

/** A handler for `catch` that gives `value` if the request failed, or was refused with one of `statuses`. */
export function ifRefused<T>(value: T, statuses?: number[]): (error: unknown) => T {
  return (error) => {
    if (statuses ? isRefusal(error, statuses) : error instanceof ApiError) return value;
    throw error;
  };
}
