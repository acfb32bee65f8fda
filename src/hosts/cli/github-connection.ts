// The command's connection to GitHub. Octokit is large, so it is loaded only once the settings are known to be sound.
import { UserError } from '../../common/errors.js';
import type { GitHubClient, Server } from '../github/api.js';

const PUBLIC_API = 'https://api.github.com';

function tokenFrom(environment: NodeJS.ProcessEnv, permissions: string): string {
  const name = ['GH_TOKEN', 'GITHUB_TOKEN'].find((candidate) => environment[candidate]?.trim());
  if (name === undefined)
    throw new UserError(
      `There is no token for GitHub. Set \`GH_TOKEN\` or \`GITHUB_TOKEN\` to one with ${permissions}.`,
    );
  const token = environment[name]?.trim() ?? '';
  if (!/^[!-~]+$/.test(token))
    throw new UserError(`\`${name}\` holds a space, a line break or another character that no token has.`);
  return token;
}

function apiUrlFrom(environment: NodeJS.ProcessEnv): string {
  const url = (environment.GITHUB_API_URL?.trim() || PUBLIC_API).replace(/\/+$/, '');
  // The value is not repeated, since it may hold a password.
  if (!/^https?:\/\/[^@?#]+$/i.test(url) || !URL.canParse(url))
    throw new UserError(
      `\`GITHUB_API_URL\` is not the address of an API. Write \`https://HOST/api/v3\` for Enterprise Server, or leave it unset.`,
    );
  return url;
}

/** `permissions` ends the sentence "Set `GH_TOKEN` to one with …". */
export function serverFrom(environment: NodeJS.ProcessEnv, permissions: string): Server {
  const apiUrl = apiUrlFrom(environment);
  const graphqlUrl = `${apiUrl.replace(/\/api\/v3$/, '/api')}/graphql`;
  return { token: tokenFrom(environment, permissions), apiUrl, graphqlUrl, permissions };
}

function tellOfPause(milliseconds: number): void {
  const seconds = Math.ceil(milliseconds / 1000);
  const span = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
  const end = new Date(Date.now() + milliseconds).toISOString().slice(11, 19);
  // On a terminal, this takes the place of a line of progress.
  const clearLine = process.stderr.isTTY ? '\r\x1b[K' : '';
  console.error(`${clearLine}agent-fence: GitHub's rate limit is reached. Waiting ${span}, until ${end} UTC.`);
}

/** Its requests wait out a rate limit, and say so on standard error. */
export async function connectToGitHub(permissions: string): Promise<GitHubClient> {
  const server = serverFrom(process.env, permissions);
  // As it loads, @actions/github reads a workflow's event, and complains on standard output if the file is gone.
  delete process.env.GITHUB_EVENT_PATH;
  process.env.GITHUB_API_URL = server.apiUrl;
  const { GitHubClient } = await import('../github/api.js');
  return new GitHubClient({ ...server, onPause: tellOfPause });
}
