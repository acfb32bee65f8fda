import { lazy, memoize, only, uniqueBy } from '../../common/collections.js';
import type { PushRecords } from '../../report/guidance.js';
import type { Approval, Objection, OwnPush } from '../../review/approval.js';
import type { Sides } from '../../review/input.js';
import type { Tree } from '../../tree/tree.js';
import { type GitHubApi, ifRefused } from './api.js';
import type { TimelineEvent } from './pull-history.js';
import type { PullRequest } from './pull-request.js';
import { type Push, pushesBy, readPushLog } from './pushes.js';
import type { RemoteRepository } from './remote-repository.js';
import { seenCommit } from './seen-commit.js';

/** Each costs up to six requests. Past these, all that the branch held before counts as the same person's. */
const MOST_OWN_PUSHES = 20;

const GONE = [404, 422];

/** What a pull request's branch held over time. Nothing is read until an approval depends on it. */
export class BranchHistory {
  /** Undefined until the pushes have been read. */
  records: PushRecords | undefined;

  /** `tip` is the commit of the base branch that each merge base is taken from. */
  constructor(
    private readonly api: GitHubApi,
    private readonly remote: RemoteRepository,
    private readonly pull: PullRequest,
    private readonly tip: string,
    private readonly events: () => Promise<TimelineEvent[]>,
  ) {}

  readonly #log = lazy(async () => {
    const log = await readPushLog(this.api, this.pull, await this.events());
    this.records = log.records;
    return log;
  });

  readonly #mergeBaseOf = memoize((commit: string) =>
    this.remote.mergeBase(this.tip, commit).catch(ifRefused(undefined, GONE)),
  );

  async #isInBase(commit: string): Promise<boolean> {
    return (await this.#mergeBaseOf(commit)) === commit;
  }

  readonly #beforeUpdate = memoize(async (commit: string) => {
    const parents = await this.remote.parentsOf(commit).catch(ifRefused<string[]>([], GONE));
    if (parents.length < 2) return undefined;
    const areInBase = await Promise.all(parents.map((parent) => this.#isInBase(parent)));
    return only(parents.filter((_, index) => !areInBase[index]));
  });

  /** A commit against its own merge base. Undefined if it is gone. */
  async sidesOf(commit: string | undefined): Promise<Sides<Tree> | undefined> {
    const base = commit && (await this.#mergeBaseOf(commit));
    return commit && base ? this.remote.sides(base, commit) : undefined;
  }

  async commitSeenBy(approval: Approval): Promise<string | undefined> {
    return seenCommit(approval, {
      log: await this.#log(),
      events: await this.events(),
      beforeUpdate: this.#beforeUpdate,
    });
  }

  /** A branch may be older than its pull request. What came before a commit that the base holds is left out. */
  async #recentPushesBy(login: string, trail: Push[]): Promise<Push[]> {
    const recent: Push[] = [];
    for (const push of pushesBy(login, trail).reverse()) {
      if (await this.#isInBase(push.after)) break;
      if (recent.length === MOST_OWN_PUSHES) return [...recent, { ...push, before: undefined }];
      recent.push(push);
    }
    return recent;
  }

  /** Undefined if one of them is gone, so that nobody can tell what it brought. */
  async pushesOf(login: string, refuse: (objection: Objection) => void): Promise<OwnPush[] | undefined> {
    const { trails, unrecorded } = await this.#log();
    const pushes = unrecorded ? [unrecorded] : [];
    for (const trail of trails) pushes.push(...(await this.#recentPushesBy(login, trail)));

    const own: OwnPush[] = [];
    for (const push of uniqueBy(pushes, ({ before, after }) => `${before} ${after}`)) {
      const [before, after] = await Promise.all([this.sidesOf(push.before), this.sidesOf(push.after)]);
      if (!after) return undefined;
      own.push({ before, after, onRefused: () => refuse(push === unrecorded ? 'push-unrecorded' : 'pusher') });
    }
    return own;
  }
}
