// Which repository on GitHub a clone is of.
import { UserError } from '../../common/errors.js';
import { code } from '../../wording/quote.js';
import type { GitRepository } from '../git/git.js';
import type { RepositoryName } from '../github/api.js';

const NAME = /^(\w[\w-]*)\/(?!\.+$)([\w.-]+)$/;
/** A URL, or `user@host:path` as scp writes it. */
const REMOTE = /^(?:[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/|(?:[^/]*@)?([^/:]+):\/?)(.+?)(?:\.git)?\/*$/i;
const PUBLIC_HOST = /^((www|ssh)\.)?github\.com$/i;

function nameIn(text: string): RepositoryName | undefined {
  const [, owner, repo] = NAME.exec(text) ?? [];
  return owner && repo ? { owner, repo } : undefined;
}

/** No message repeats the URL, since it may hold a password. */
export function repositoryAt(remoteUrl: string, environment: NodeJS.ProcessEnv): RepositoryName {
  const [, urlHost, scpHost, path = ''] = REMOTE.exec(remoteUrl) ?? [];
  const [host, name] = [urlHost ?? scpHost, nameIn(path)];
  if (host === undefined || !name)
    throw new UserError('This clone has no remote that names a repository. Set `GITHUB_REPOSITORY` to OWNER/NAME.');
  // The token may be that other server's, and must not go to github.com by default.
  if (!environment.GITHUB_API_URL?.trim() && !PUBLIC_HOST.test(host))
    throw new UserError(
      `The remote is on ${code(host)}. Set \`GITHUB_API_URL\` to its API, which is \`https://HOST/api/v3\` for Enterprise Server and \`https://api.github.com\` for github.com.`,
    );
  return name;
}

export async function repositoryOf(git: GitRepository, environment: NodeJS.ProcessEnv): Promise<RepositoryName> {
  const given = environment.GITHUB_REPOSITORY?.trim();
  if (given) {
    const name = nameIn(given);
    if (!name) throw new UserError(`\`GITHUB_REPOSITORY\` is ${code(given)}. Write it as OWNER/NAME.`);
    return name;
  }
  const remotes = (await git.git(['remote'])).split(/\r?\n/).filter(Boolean);
  // In a fork's clone, the pull requests are those of `upstream`.
  const remote = ['upstream', 'origin'].find((name) => remotes.includes(name)) ?? remotes[0];
  const url = remote === undefined ? '' : await git.git(['remote', 'get-url', '--', remote]);
  return repositoryAt(url.trim(), environment);
}
