import { lazy, memoize, only } from '../../common/collections.js';
import type { ApprovalRules, Objection } from '../../review/approval.js';
import { type GitHubApi, ifRefused } from './api.js';
import type { PullRequest } from './pull-request.js';
import type { Author } from './summary-comment.js';

const isSame = (a: string | undefined, b: string | undefined) =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

/** Who may approve one pull request. */
export class Approvers {
  constructor(
    private readonly api: GitHubApi,
    private readonly pull: PullRequest,
  ) {}

  /** Undefined if GitHub does not say. */
  readonly #permissionOf = memoize(async (username: string) => {
    const answer = await this.api
      .read<{ permission: string }>('/collaborators/{username}/permission', { username })
      .catch(ifRefused(undefined));
    return answer?.permission;
  });

  /** For a member, true. A token that cannot see the team gets the same 404 as for a stranger, so that is undefined. */
  readonly #isIn = memoize((team: string) => {
    const [org, team_slug] = team.split('/');
    const isVisible = lazy(() =>
      this.api.readAnywhere('/orgs/{org}/teams/{team_slug}', { org, team_slug }).then(() => true, ifRefused(false)),
    );
    return memoize(async (username: string) => {
      const membership = await this.api
        .readAnywhere<{ state: string }>('/orgs/{org}/teams/{team_slug}/memberships/{username}', {
          org,
          team_slug,
          username,
        })
        .catch(ifRefused(undefined));
      if (membership) return membership.state === 'active';
      return (await isVisible()) ? false : undefined;
    });
  });

  /** By default only if there is nobody else to ask. GitHub's list of collaborators cannot show that, since it omits teams. */
  async authorMayApprove({ selfApproval, approvers }: ApprovalRules): Promise<boolean> {
    const author = this.pull.user?.login;
    const { owner } = this.pull.base.repo;
    if (author === undefined) return false;
    if (selfApproval !== undefined) return selfApproval;
    if (owner.type === 'User' && isSame(owner.login, author)) return true;
    return isSame(only(approvers ?? []), author) && (await this.#permissionOf(author)) === 'admin';
  }

  async #objectionByList(approvers: readonly string[], login: string): Promise<Objection | undefined> {
    if (approvers.some((approver) => isSame(approver, login))) return undefined;
    const answers = await Promise.all(
      approvers.filter((name) => name.includes('/')).map((team) => this.#isIn(team)(login)),
    );
    if (answers.includes(true)) return undefined;
    return answers.includes(undefined) ? 'team-unreadable' : 'not-listed';
  }

  /** Why this person's approval does not count, if it does not. */
  async objectionTo({ login, type }: Author, rules: ApprovalRules): Promise<Objection | undefined> {
    if (type === 'Bot') return 'bot';
    if (isSame(login, this.pull.user?.login) && !(await this.authorMayApprove(rules))) return 'author';
    if (rules.approvers) return this.#objectionByList(rules.approvers, login);
    const permission = await this.#permissionOf(login);
    if (permission === undefined) return 'unverified';
    return permission === 'admin' || permission === 'write' ? undefined : 'no-access';
  }
}
