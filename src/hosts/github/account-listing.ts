// Lists an account's repositories. GitHub leaves out those that the token may not see and reports no error, so this
// also looks for signs that the list is short.
import { UserError } from '../../common/errors.js';
import { code } from '../../wording/quote.js';
import { type GitHubClient, ifRefused, isRefusal, NOT_VISIBLE } from './api.js';

export interface Described {
  full_name: string;
  default_branch: string;
  archived?: boolean;
  private?: boolean;
}

interface Listed {
  repositories: Described[];
  /** Only a classic token has scopes. */
  scopes?: string[];
  lacksSingleSignOn: boolean;
}

/** Why repositories are missing from the list, or may be. */
interface Gap {
  isCertain: boolean;
  reason: string;
}

async function list(client: GitHubClient, path: string, parameters: Record<string, string>): Promise<Listed> {
  const listed: Listed = { repositories: [], lacksSingleSignOn: false };
  for await (const { data, headers } of client.pages<Described[]>(`GET ${path}`, parameters)) {
    // GitHub gives some hundred fields for each.
    for (const { full_name, default_branch, archived, private: isPrivate } of data)
      listed.repositories.push({ full_name, default_branch, archived, private: isPrivate });
    listed.scopes = headers['x-oauth-scopes']?.toString().split(/,\s*/);
    listed.lacksSingleSignOn ||= headers['x-github-sso'] !== undefined;
  }
  return listed;
}

/** A user's list holds only public repositories. The private ones are among those of the token's owner. */
async function listOfUser(client: GitHubClient, username: string): Promise<Listed> {
  const open = await list(client, '/users/{username}/repos', { username });
  const closed = await list(client, '/user/repos', { visibility: 'private' }).catch(ifRefused(undefined, NOT_VISIBLE));
  const isOwned = ({ full_name }: Described) => full_name.toLowerCase().startsWith(`${username.toLowerCase()}/`);
  return { ...open, repositories: [...open.repositories, ...(closed?.repositories.filter(isOwned) ?? [])] };
}

/** Undefined unless the token may see the organisation's settings. */
async function privateCount(client: GitHubClient, org: string): Promise<number | undefined> {
  const details = await client
    .send<{ total_private_repos?: number | null }>('GET /orgs/{org}', { org })
    .catch(ifRefused(undefined));
  return details?.total_private_repos ?? undefined;
}

const remedy = ({ server }: GitHubClient) => `Use a token with ${server.permissions} on all its repositories.`;

async function gapIn(client: GitHubClient, account: string, listed: Listed): Promise<Gap | undefined> {
  const { repositories, scopes, lacksSingleSignOn } = listed;
  if (lacksSingleSignOn) {
    const reason = `GitHub left out repositories of ${code(account)}. Authorise the token for its single sign-on.`;
    return { isCertain: true, reason };
  }
  if (repositories.some((repository) => repository.private !== false)) return undefined;

  const hidden = await privateCount(client, account);
  if (hidden === 0) return undefined;
  const seen = `The token sees only public repositories of ${code(account)}`;
  if (hidden !== undefined)
    return { isCertain: true, reason: `${seen}, and none of the private ones (${hidden}). ${remedy(client)}` };
  if (scopes && !scopes.includes('repo'))
    return { isCertain: true, reason: `${seen}, since it lacks the scope \`repo\`. ${remedy(client)}` };
  return { isCertain: false, reason: `${seen}. If there are private ones, they are left out. ${remedy(client)}` };
}

/** `account` is an organisation or a user. Archived repositories are included. */
export async function listAccount(
  client: GitHubClient,
  account: string,
): Promise<{ repositories: Described[]; gap: Gap | undefined }> {
  const listed = await list(client, '/orgs/{org}/repos', { org: account }).catch((error: unknown) => {
    if (!isRefusal(error, [404])) throw error;
    return listOfUser(client, account).catch((second: unknown) => {
      throw isRefusal(second, [404]) ? error : second;
    });
  });
  if (listed.repositories.length === 0)
    throw new UserError(`The token sees no repository of ${code(account)}. ${remedy(client)}`);
  return { repositories: listed.repositories, gap: await gapIn(client, account, listed) };
}
