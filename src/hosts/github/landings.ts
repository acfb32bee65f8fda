// The pull requests that a range of commits brings to a branch.
import { type GitHubApi, ifRefused, TOO_LARGE_TO_COMPARE } from './api.js';
import type { MergedPullRequest, PullRequest } from './pull-request.js';

export interface Landing {
  pull: PullRequest;
  /** The commit that it landed on, which its approvals are read against. */
  onto: string;
}

interface Commit {
  sha: string;
  parents: { sha: string }[];
}

/** Past these, older pull requests bring no approval, so what they widened blocks. */
const MOST_LISTED_COMMITS = 1_000;
const MOST_LINE_COMMITS = 100;

async function comparedCommits(api: GitHubApi, base: string, head: string): Promise<Commit[]> {
  const all: Commit[] = [];
  const basehead = `${base}...${head}`;
  for await (const { commits = [] } of api.pages<{ commits?: Commit[] }>('/compare/{basehead}', { basehead }))
    if (all.push(...commits) >= MOST_LISTED_COMMITS) break;
  return all;
}

/** The log needs no diff. It does not end at `base` by itself, so it is of no use unless `base` is found in it. */
async function loggedCommits(api: GitHubApi, base: string, head: string): Promise<Commit[]> {
  const log = await api.list<Commit>('/commits', { sha: head }, MOST_LISTED_COMMITS);
  const bySha = new Map(log.map((commit) => [commit.sha, commit]));
  const line: Commit[] = [];
  for (let sha = head; sha !== base;) {
    const commit = bySha.get(sha);
    if (!commit?.parents[0]) return [];
    line.push(commit);
    sha = commit.parents[0].sha;
  }
  return line;
}

/** The first-parent line from `head` down to `base`, each commit with its parent. */
async function lineOf(api: GitHubApi, base: string, head: string): Promise<[commit: string, parent: string][]> {
  const commits =
    (await comparedCommits(api, base, head).catch(ifRefused(undefined, TOO_LARGE_TO_COMPARE))) ??
    (await loggedCommits(api, base, head));
  const parents = new Map(commits.map((commit) => [commit.sha, commit.parents[0]?.sha]));
  const line: [string, string][] = [];
  for (let commit = head; line.length < MOST_LINE_COMMITS;) {
    const parent = parents.get(commit);
    if (parent === undefined) break;
    line.push([commit, parent]);
    commit = parent;
  }
  return line;
}

/** `pullAt` names the pull request that a commit comes from, if it is known. */
export async function landingsIn(
  api: GitHubApi,
  base: string,
  head: string,
  pullAt: (commit: string) => Promise<PullRequest | undefined>,
): Promise<Landing[]> {
  const landings = new Map<number, Landing>();
  for (const [commit, onto] of await lineOf(api, base, head)) {
    const pull = await pullAt(commit);
    if (pull) landings.set(pull.number, { pull, onto });
  }
  return [...landings.values()];
}

/** The merged pull requests that GitHub ties to a commit. */
export async function mergedPullsWith(api: GitHubApi, commit: string): Promise<MergedPullRequest[]> {
  const pulls = await api.list<PullRequest>('/commits/{commit_sha}/pulls', { commit_sha: commit });
  return pulls.filter((pull): pull is MergedPullRequest => Boolean(pull.merged_at));
}

export async function mergedPullAt(api: GitHubApi, ref: string, commit: string): Promise<PullRequest | undefined> {
  return (await mergedPullsWith(api, commit)).find((pull) => ref === `refs/heads/${pull.base.ref}`);
}

export const queuedNumberOf = (ref: string): number | undefined =>
  Number(/\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1]) || undefined;

/** Each entry of a merge queue has a branch that names its pull request. This gives the numbers by commit. */
export async function queueEntries(api: GitHubApi, branch: string): Promise<Map<string, number | undefined>> {
  const refs = await api.read<{ ref: string; object: { sha: string } }[]>('/git/matching-refs/{ref}', {
    ref: `heads/gh-readonly-queue/${branch}/`,
  });
  return new Map(refs.map(({ ref, object }) => [object.sha, queuedNumberOf(ref)]));
}
