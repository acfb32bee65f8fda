import { memoize, only } from '../../core/common/collections.js';
import type { TeamPolicy } from '../../policy/team-policy.js';
import type { Objection } from '../../review/approvals.js';
import { type GitHubApi, ifRefused } from './api.js';
import type { PullRequest } from './pull-request.js';
import type { Author } from './summary-comment.js';

const isSame = (a: string | undefined, b: string | undefined) =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

/** Who may approve one pull request, by the policy on the base branch. */
export class Approvers {
  constructor(
    private readonly api: GitHubApi,
    private readonly pull: PullRequest,
    private readonly policy: TeamPolicy,
  ) {}

  /** Undefined if GitHub does not say. */
  readonly #permissionOf = memoize(async (username: string) => {
    const answer = await this.api
      .read<{ permission: string }>('/collaborators/{username}/permission', { username })
      .catch(ifRefused(undefined));
    return answer?.permission;
  });

  /** Unless the policy says, only someone who has nobody else to ask may approve their own change. */
  async authorMayApprove(): Promise<boolean> {
    const { selfApproval, approvers } = this.policy;
    const author = this.pull.user?.login;
    const { owner } = this.pull.base.repo;
    if (author === undefined) return false;
    if (selfApproval !== undefined) return selfApproval;
    if (owner.type === 'User' && isSame(owner.login, author)) return true;
    if (approvers && !isSame(only(approvers), author)) return false;
    if ((await this.#permissionOf(author)) !== 'admin') return false;
    if (approvers) return true;
    const writers = await this.api
      .read<Author[]>('/collaborators', { permission: 'push', per_page: 2 })
      .catch(ifRefused([]));
    return isSame(only(writers)?.login, author);
  }

  /** Why this person's approval does not count, if it does not. */
  async objectionTo({ login, type }: Author): Promise<Objection | undefined> {
    if (type === 'Bot') return 'bot';
    if (isSame(login, this.pull.user?.login) && !(await this.authorMayApprove())) {
      return 'author';
    }
    const { approvers } = this.policy;
    if (approvers) return approvers.some((approver) => isSame(approver, login)) ? undefined : 'not-listed';
    const permission = await this.#permissionOf(login);
    if (permission === undefined) return 'unverified';
    return permission === 'admin' || permission === 'write' ? undefined : 'no-access';
  }
}
