import { getOctokit } from '@actions/github';
import { messageOf, UserError } from '../../common/errors.js';
import { code } from '../../wording/quote.js';
import { ONLY_ONCE, retries } from './retries.js';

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

type Parameters = Record<string, unknown>;

const API_VERSION = '2022-11-28';
const PAGE_SIZE = 100;
const IN_REPOSITORY = '/repos/{owner}/{repo}';

function apiErrorOf(error: unknown, route: string, parameters: Parameters): ApiError {
  const status = (error as { response?: { status: number } }).response?.status;
  const request = route
    .replace(IN_REPOSITORY, '…')
    .replace(/\{(\w+)\}/g, (_, name: string) => String(parameters[name]));
  const outcome = status ? `answered ${status}` : 'did not answer';
  return new ApiError(`GitHub ${outcome} to ${code(request)}: ${code(messageOf(error))}.`, status);
}

/** One repository on GitHub. Reads are tried again; a write never is, since it may have happened. */
export class GitHubApi {
  readonly #octokit: ReturnType<typeof getOctokit>;
  readonly #repository: Parameters;

  constructor(readonly connection: Connection) {
    const { token, apiUrl, owner, repo } = connection;
    this.#repository = { owner, repo };
    this.#octokit = getOctokit(token, { baseUrl: apiUrl }, retries);
    this.#octokit.hook.before('request', ({ headers }) => {
      headers['x-github-api-version'] = API_VERSION;
    });
  }

  async #send<T>(route: string, parameters: Parameters): Promise<T> {
    try {
      return (await this.#octokit.request(route, parameters)).data as T;
    } catch (error) {
      throw apiErrorOf(error, route, parameters);
    }
  }

  read<T>(path: string, parameters: Parameters = {}): Promise<T> {
    return this.#send(`GET ${IN_REPOSITORY}${path}`, { ...this.#repository, ...parameters });
  }

  /** `path` is the whole route, outside this repository. */
  readAnywhere<T>(path: string, parameters: Parameters): Promise<T> {
    return this.#send(`GET ${path}`, parameters);
  }

  /** Each page is fetched only when it is asked for. */
  async *pages<Page>(path: string, parameters: Parameters): AsyncGenerator<Page> {
    const route = `GET ${IN_REPOSITORY}${path}`;
    const all = { ...this.#repository, ...parameters, per_page: PAGE_SIZE };
    try {
      for await (const { data } of this.#octokit.paginate.iterator(route, all)) yield data as Page;
    } catch (error) {
      throw apiErrorOf(error, route, parameters);
    }
  }

  async list<T>(path: string, parameters: Parameters): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages<T[]>(path, parameters)) items.push(...page);
    return items;
  }

  write<T>(method: 'POST' | 'PATCH' | 'DELETE', path: string, parameters: Parameters): Promise<T> {
    return this.#send(`${method} ${IN_REPOSITORY}${path}`, { ...this.#repository, ...parameters, ...ONLY_ONCE });
  }

  /** Reads fields of the repository by GraphQL. This POST changes nothing, so it may be tried again. */
  async query<T>(fields: string): Promise<T> {
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    const { data, errors } = await this.#send<{ data?: { repository: T | null }; errors?: { message: string }[] }>(
      `POST ${this.connection.graphqlUrl}`,
      { query, variables: this.#repository },
    );
    if (errors?.length || !data?.repository)
      throw new ApiError(`GitHub refused a query: ${code(errors?.[0]?.message ?? 'no data')}.`);
    return data.repository;
  }
}

/** A handler for `catch` that gives `value` if GitHub refused the request, or refused it with one of `statuses`. */
export function ifRefused<T>(value: T, statuses?: number[]): (error: unknown) => T {
  return (error) => {
    if (error instanceof ApiError && (!statuses || statuses.includes(error.status ?? 0))) return value;
    throw error;
  };
}
