// GitHub may move a review to the new head after a rebase or "Update branch". Its reviewer never saw that commit.
import type { Approval } from '../../review/approval.js';
import { isHeadForcePush, type TimelineEvent, eventsSince } from './pull-history.js';
import type { PushLog } from './pushes.js';

export interface BranchRecords {
  log: PushLog;
  events: TimelineEvent[];
  /** For a commit that merges the base branch, its other parent. */
  beforeUpdate: (commit: string) => Promise<string | undefined>;
}

const MOST_UPDATES = 20;

/** The commit that a reviewer saw. Undefined if that cannot be told. */
export async function seenCommit(
  { commit: named, submittedAt }: Approval,
  { log, events, beforeUpdate }: BranchRecords,
): Promise<string | undefined> {
  const time = Date.parse(submittedAt);
  const headThen = log.moves.findLast(({ at }) => at < time)?.after;
  const cameLater = (commit: string) => log.moves.some(({ after, at }) => after === commit && !(at < time));
  if (log.records === 'feed') return cameLater(named) ? headThen : named;

  // Pushes may be missing, so each step that can have moved the review is undone, until a record shows that it did not.
  let rebases = eventsSince(events, submittedAt).filter(isHeadForcePush);
  let commit: string | undefined = named;
  for (let step = 0; step <= MOST_UPDATES; step++) {
    if (commit === undefined || commit === headThen) return commit;
    if (rebases.some(({ afterCommit }) => !afterCommit || afterCommit.oid === commit)) {
      commit = rebases[0]?.beforeCommit?.oid;
      rebases = [];
      continue;
    }
    const parent = await beforeUpdate(commit);
    if (parent === undefined) return cameLater(commit) ? (headThen ?? commit) : commit;
    commit = parent;
  }
  return undefined;
}
