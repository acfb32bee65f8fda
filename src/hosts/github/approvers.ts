import { lazy, memoize, only } from '../../common/collections.js';
import type { ApprovalRules, Objection } from '../../review/approval.js';
import { type GitHubApi, ifRefused, NOT_VISIBLE } from './api.js';
import type { PullRequest } from './pull-request.js';
import type { Author } from './summary-comment.js';

const isSame = (a: string | undefined, b: string | undefined) =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

export interface Reviewer extends Author {
  /** How GitHub says that they stand to the repository. */
  association: string;
}

interface Access {
  permission: string;
  role_name?: string;
}

const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

const mayWrite = ({ permission }: Access) => permission === 'admin' || permission === 'write';

/** The only approver may approve their own work, if they are an administrator. */
const isOnlyApprover = (login: string, { selfApproval, approvers }: ApprovalRules) =>
  selfApproval === undefined && isSame(only(approvers ?? []), login);

/** Who may approve one pull request. */
export class Approvers {
  constructor(
    private readonly api: GitHubApi,
    private readonly pull: PullRequest,
  ) {}

  /** Undefined if GitHub does not say. */
  readonly #accessOf = memoize((username: string) =>
    this.api
      .read<Access>('/collaborators/{username}/permission', { username })
      .catch(ifRefused(undefined, NOT_VISIBLE)),
  );

  /** For a member, true. A token that cannot see the team gets the same 404 as for a stranger, so that is undefined. */
  readonly #isIn = memoize((team: string) => {
    const [org, team_slug] = team.split('/');
    const isVisible = lazy(() =>
      this.api
        .readAnywhere('/orgs/{org}/teams/{team_slug}', { org, team_slug })
        .then(() => true, ifRefused(false, NOT_VISIBLE)),
    );
    return memoize(async (username: string) => {
      const membership = await this.api
        .readAnywhere<{ state: string }>('/orgs/{org}/teams/{team_slug}/memberships/{username}', {
          org,
          team_slug,
          username,
        })
        .catch(ifRefused(undefined, NOT_VISIBLE));
      if (membership) return membership.state === 'active';
      return (await isVisible()) ? false : undefined;
    });
  });

  /**
   * Whether someone may approve their own work. By default only if there is nobody else to ask.
   * GitHub's list of collaborators cannot show that, since it omits teams.
   */
  async maySelfApprove(login: string | undefined, rules: ApprovalRules): Promise<boolean> {
    const { owner } = this.pull.base.repo;
    if (login === undefined) return false;
    if (rules.selfApproval !== undefined) return rules.selfApproval;
    if (owner.type === 'User' && isSame(owner.login, login)) return true;
    return isOnlyApprover(login, rules) && (await this.#accessOf(login))?.permission === 'admin';
  }

  /** A name stays in a list after its owner has left, and anyone may read and review a public repository. */
  async #hasAccess({ login, association }: Reviewer): Promise<boolean> {
    const access = await this.#accessOf(login);
    if (!access) return INSIDERS.includes(association);
    if (access.permission !== 'read') return mayWrite(access);
    return this.pull.base.repo.private || (access.role_name ?? 'read') !== 'read';
  }

  async #objectionByList(approvers: readonly string[], reviewer: Reviewer): Promise<Objection | undefined> {
    const { login } = reviewer;
    if (approvers.some((approver) => isSame(approver, login)))
      return (await this.#hasAccess(reviewer)) ? undefined : 'access-lost';
    const answers = await Promise.all(
      approvers.filter((name) => name.includes('/')).map((team) => this.#isIn(team)(login)),
    );
    if (answers.includes(true)) return undefined;
    if (answers.includes(undefined)) return 'team-unreadable';
    return answers.length > 0 ? 'not-in-team' : 'not-listed';
  }

  /** Why this person's approval does not count, if it does not. */
  async objectionTo(reviewer: Reviewer, rules: ApprovalRules): Promise<Objection | undefined> {
    const { login, type } = reviewer;
    if (type === 'Bot') return 'bot';
    if (isSame(login, this.pull.user?.login) && !(await this.maySelfApprove(login, rules)))
      return isOnlyApprover(login, rules) ? 'not-admin' : 'author';
    if (rules.approvers) return this.#objectionByList(rules.approvers, reviewer);
    const access = await this.#accessOf(login);
    if (!access) return 'unverified';
    return mayWrite(access) ? undefined : 'no-access';
  }
}
