// Which pull request put a commit on a branch, long after the fact.
import { memoize } from '../../common/collections.js';
import type { GitHubApi } from './api.js';
import { landingsIn, mergedPullsWith } from './landings.js';
import type { MergedPullRequest } from './pull-request.js';
import type { RemoteRepository } from './remote-repository.js';

export interface LineCommit {
  id: string;
  /** The first parent. */
  parent: string | undefined;
  secondParent: string | undefined;
}

/** A branch's first-parent line, or a part of it. */
export interface Line {
  /** Undefined if the range names no branch. */
  branch: string | undefined;
  commits: LineCommit[];
}

export class LandedBy {
  readonly #commits: Map<string, LineCommit>;
  readonly #children: Map<string | undefined, string>;

  constructor(
    private readonly api: GitHubApi,
    private readonly remote: RemoteRepository,
    private readonly line: Line,
  ) {
    this.#commits = new Map(line.commits.map((commit) => [commit.id, commit]));
    this.#children = new Map(line.commits.map(({ id, parent }) => [parent, id]));
  }

  /** Another branch's line starts with commits that landed on the default one. */
  isForThisBranch({ base }: MergedPullRequest): boolean {
    return base.ref === this.line.branch || base.ref === base.repo.default_branch;
  }

  async #holds(tip: string, commit: string): Promise<boolean> {
    return tip === commit || (await this.remote.mergeBase(tip, commit)) === commit;
  }

  /** A merge, a squash and a rebase all make new commits. Only a fast-forward lands those of the pull request itself. */
  async #hasLanded(pull: MergedPullRequest, commit: string): Promise<boolean> {
    if (!(await this.#holds(pull.head.sha, commit))) return true;
    const isFastForward = this.isForThisBranch(pull) && this.#commits.has(pull.head.sha);
    return isFastForward && !(await this.#holds(pull.base.sha, commit));
  }

  /** GitHub also lists the pull requests that merely contain a commit. */
  readonly pullOf = memoize(async (commit: string): Promise<MergedPullRequest | undefined> => {
    const landed: MergedPullRequest[] = [];
    for (const pull of await mergedPullsWith(this.api, commit))
      if (await this.#hasLanded(pull, commit)) landed.push(pull);
    return landed.find((pull) => this.isForThisBranch(pull)) ?? landed[0];
  });

  /** A pushed `git pull` puts what the branch held behind its second parent. These pull requests had landed there. */
  async broughtBy({ parent, secondParent }: LineCommit): Promise<number[]> {
    if (parent === undefined || secondParent === undefined) return [];
    const landings = await landingsIn(this.api, parent, secondParent, async (commit) => {
      const pull = await this.pullOf(commit);
      return pull && this.isForThisBranch(pull) ? pull : undefined;
    });
    return landings.map(({ pull }) => pull.number).reverse();
  }

  async #isOf(pull: MergedPullRequest, commit: string): Promise<boolean> {
    return commit !== pull.base.sha && (await this.pullOf(commit))?.number === pull.number;
  }

  /** Whether the pull request made this merge commit, and so no other. */
  #isOnlyCommit(pull: MergedPullRequest, { secondParent }: LineCommit): boolean {
    return secondParent !== undefined && !this.#commits.has(pull.head.sha);
  }

  /** The commit that the pull request landed on. */
  async onto(pull: MergedPullRequest, commit: LineCommit): Promise<string | undefined> {
    let onto = commit.parent;
    if (this.#isOnlyCommit(pull, commit)) return onto;
    while (onto !== undefined && (await this.#isOf(pull, onto)))
      onto = this.#commits.get(onto)?.parent ?? (await this.remote.parentsOf(onto))[0];
    return onto;
  }

  /** The last commit of the line that the pull request landed. */
  async last(pull: MergedPullRequest, commit: LineCommit): Promise<string> {
    let last = commit.id;
    if (this.#isOnlyCommit(pull, commit)) return last;
    for (let next; (next = this.#children.get(last)) !== undefined && (await this.#isOf(pull, next));) last = next;
    return last;
  }
}
