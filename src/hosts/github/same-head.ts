import { type GitHubApi, ifRefused } from './api.js';
import type { PullRequest } from './pull-request.js';

/** The other open pull requests that have this commit as their head. */
export async function othersWithHead(api: GitHubApi, number: number, head: string): Promise<PullRequest[]> {
  const associated = await api
    .list<PullRequest>('/commits/{commit_sha}/pulls', { commit_sha: head })
    .catch(ifRefused<PullRequest[]>([], [404, 409, 422]));
  // GitHub may tie no open pull request to a commit of a fork or of the default branch.
  // So the list is trusted only if it has this one as open.
  const pulls = associated.some((pull) => pull.number === number && pull.state === 'open')
    ? associated
    : await api.list<PullRequest>('/pulls', { state: 'open' });
  return pulls.filter((pull) => pull.number !== number && pull.state === 'open' && pull.head.sha === head);
}
