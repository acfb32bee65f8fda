import { setTimeout as sleep } from 'node:timers/promises';
import type { FetchTestMerge, TestMerge } from '../../review/test-merge.js';
import { type GitHubApi, ifRefused } from './api.js';
import type { RemoteRepository } from './remote-repository.js';
import type { Author } from './summary-comment.js';

export interface PullRequest {
  number: number;
  html_url: string;
  state: string;
  created_at: string;
  merged_at: string | null;
  /** How many ordinary comments it has. Missing where pull requests are listed. */
  comments?: number;
  user: Author | null;
  /** It has no repository once its fork is deleted. */
  head: { ref: string; sha: string; repo: { full_name: string } | null };
  base: {
    ref: string;
    sha: string;
    repo: { full_name: string; owner: Author; private: boolean; default_branch: string };
  };
}

export type MergedPullRequest = PullRequest & { merged_at: string };

/** A re-run keeps its old payload, so the pull request is always read live. */
export const getPullRequest = (api: GitHubApi, number: number): Promise<PullRequest> =>
  api.read('/pulls/{pull_number}', { pull_number: number });

async function readTestMerge(remote: RemoteRepository, number: number, head: string): Promise<TestMerge | undefined> {
  const merge = await remote.resolve(`pull/${number}/merge`).catch(ifRefused(undefined, [404]));
  if (merge === undefined) return undefined;
  const [first, second] = await remote.parentsOf(merge);
  if (first === undefined || second !== head) return undefined;
  return { ...(await remote.sides(first, merge)), commits: { base: first, head: merge } };
}

const PAUSES_MS = [250, 750, 2_000, 4_000];

/** GitHub's test merge goes out of date in silence. Asking for the pull request starts a new one, which takes a moment. */
export const testMergeOf =
  (api: GitHubApi, remote: RemoteRepository, number: number, head: string): FetchTestMerge =>
  async (isCurrent) => {
    for (const pause of [...PAUSES_MS, undefined]) {
      const merge = await readTestMerge(remote, number, head);
      if (merge && isCurrent(merge.base)) return merge;
      const pull = await api.read<PullRequest & { mergeable: boolean | null }>('/pulls/{pull_number}', {
        pull_number: number,
      });
      if (pause === undefined || pull.mergeable === false || pull.head.sha !== head) break;
      await sleep(pause);
    }
    return undefined;
  };
