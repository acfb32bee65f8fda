import type { TestMerge } from '../../review/test-merge.js';
import { type GitHubApi, ifRefused } from './api.js';
import type { RemoteRepository } from './remote-repository.js';
import type { Author } from './summary-comment.js';

export interface PullRequest {
  number: number;
  user: Author | null;
  head: { sha: string };
  base: { ref: string; repo: { owner: Author } };
}

/** A re-run keeps its old payload, so the pull request is always read live. */
export const getPullRequest = (api: GitHubApi, number: number): Promise<PullRequest> =>
  api.read('/pulls/{pull_number}', { pull_number: number });

/** GitHub's test merge against its first parent, if there is one for this head. */
export async function getTestMerge(
  api: GitHubApi,
  remote: RemoteRepository,
  number: number,
  head: string,
): Promise<TestMerge | undefined> {
  const merge = await remote.resolve(`pull/${number}/merge`).catch(ifRefused(undefined, [404]));
  if (merge === undefined) return undefined;
  const { parents } = await api.read<{ parents: { sha: string }[] }>('/git/commits/{commit_sha}', {
    commit_sha: merge,
  });
  const [first, second] = parents.map(({ sha }) => sha);
  if (first === undefined || second !== head) return undefined;
  return { ...(await remote.sides(first, merge)), commits: { base: first, head: merge } };
}
