// Who pushed what to a pull request's branch, and when.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PushRecords } from '../../report/guidance.js';
import { type GitHubApi, ifRefused, NOT_VISIBLE } from './api.js';
import { isAfter, type TimelineEvent } from './pull-history.js';
import type { PullRequest } from './pull-request.js';
import type { Author } from './summary-comment.js';

export interface Push {
  /** Undefined for a new branch, and where it is not known. */
  before: string | undefined;
  after: string;
  /** Undefined where GitHub names nobody. */
  by: string | undefined;
}

export interface DatedPush extends Push {
  at: number;
}

/** Each list has the oldest first. */
export interface PushLog {
  records: PushRecords;
  /** How the head moved. Unless the feed is whole, pushes may be missing. */
  moves: DatedPush[];
  /** What each record says, to be read apart from the others. */
  trails: Push[][];
  /** What the feed has yet to catch up with, if no run tells of it either. Anyone may have pushed it. */
  unrecorded?: Push | undefined;
}

interface Activity {
  before: string;
  after: string;
  timestamp: string;
  actor: Author | null;
}

interface Run {
  event: string;
  head_sha: string;
  created_at: string;
  actor?: Author | null;
  head_repository: { full_name: string } | null;
}

interface Commit {
  sha: string;
  parents: { sha: string }[];
  author: Author | null;
  committer: Author | null;
}

const MOST_ENTRIES = 1_000;
const PAUSES_MS = [250, 750, 2_000];
const EVENTS_OF_A_PUSH = ['push', 'pull_request', 'pull_request_target'];

export const isNoCommit = (id: string): boolean => /^0+$/.test(id);

/** Undefined if the token cannot read it, as may be so on a fork. */
async function readFeed(api: GitHubApi, { head, base }: PullRequest): Promise<DatedPush[] | undefined> {
  if (!head.repo) return undefined;
  const [owner, repo] = head.repo.full_name.split('/');
  const feed = await api
    .list<Activity>('/activity', { owner, repo, ref: `refs/heads/${head.ref}` }, MOST_ENTRIES)
    .catch(ifRefused(undefined, NOT_VISIBLE));
  // An empty feed here is late. A fork's may be hidden for good.
  if (feed?.length === 0 && head.repo.full_name !== base.repo.full_name) return undefined;
  return feed
    ?.filter(({ after }) => !isNoCommit(after))
    .map(({ before, after, timestamp, actor }) => ({
      before: isNoCommit(before) ? undefined : before,
      after,
      at: Date.parse(timestamp),
      by: actor?.login,
    }))
    .reverse();
}

/** The feed can lag by seconds. Once a pull request is closed, its branch may go on without it. */
async function feedUpToHead(api: GitHubApi, pull: PullRequest): Promise<DatedPush[] | undefined> {
  let feed = await readFeed(api, pull);
  if (pull.state === 'closed') return feed?.slice(0, feed.findLastIndex(({ after }) => after === pull.head.sha) + 1);
  for (const pause of PAUSES_MS) {
    if (!feed || feed.at(-1)?.after === pull.head.sha) break;
    await sleep(pause);
    feed = await readFeed(api, pull);
  }
  return feed;
}

/** A push starts runs in its pusher's name, unless it skips them or leaves a conflict. Undefined if they cannot be read. */
async function readRuns(
  api: GitHubApi,
  { head, created_at, merged_at }: PullRequest,
): Promise<DatedPush[] | undefined> {
  const runs = await api
    .list<Run>('/actions/runs', { branch: head.ref, created: `>=${created_at}` }, MOST_ENTRIES)
    .catch(ifRefused(undefined, NOT_VISIBLE));
  return (
    runs
      ?.filter((run) => EVENTS_OF_A_PUSH.includes(run.event) && run.head_repository?.full_name === head.repo?.full_name)
      // The branch, or its name, may have been used again since.
      .filter((run) => !isAfter(run.created_at, merged_at ?? undefined))
      .map((run) => ({ before: undefined, after: run.head_sha, at: Date.parse(run.created_at), by: run.actor?.login }))
      .reverse()
  );
}

const forcePushesAmong = (events: TimelineEvent[]): DatedPush[] =>
  events.flatMap(({ beforeCommit, afterCommit, createdAt, actor }) =>
    afterCommit
      ? [{ before: beforeCommit?.oid, after: afterCommit.oid, at: Date.parse(createdAt), by: actor?.login }]
      : [],
  );

/** Only the first sighting of a head tells of its push. Later runs come from edits to the pull request. */
function movesAmong(sightings: DatedPush[]): DatedPush[] {
  return sightings
    .toSorted((a, b) => a.at - b.at)
    .filter(({ after }, index, all) => after !== all[index - 1]?.after)
    .map((push, index, all) => ({ ...push, before: push.before ?? all[index - 1]?.after }));
}

/** A commit may claim any name, so this can only add to the other records. */
async function readClaims(api: GitHubApi, { number }: PullRequest, forcePushes: Push[]): Promise<Push[][]> {
  const commits = await api.list<Commit>('/pulls/{pull_number}/commits', { pull_number: number });
  const claimed = (role: 'author' | 'committer') =>
    commits.map((commit) => ({ before: commit.parents[0]?.sha, after: commit.sha, by: commit[role]?.login }));
  // Whoever rebases becomes the committer of everything. Their force push tells what they added.
  const hasRebased = ({ by }: Push) => forcePushes.some((push) => push.by === by);
  return [claimed('author'), claimed('committer').filter((claim) => !hasRebased(claim))];
}

/** The branch's activity feed is enough if it names the pusher of everything, from the branch's creation to its head. */
export async function readPushLog(api: GitHubApi, pull: PullRequest, events: TimelineEvent[]): Promise<PushLog> {
  const readable = await feedUpToHead(api, pull);
  const feed = readable ?? [];
  const hasHead = feed.at(-1)?.after === pull.head.sha;
  if (hasHead && feed[0]?.before === undefined && feed.every(({ by }) => by !== undefined))
    return { records: 'feed', moves: feed, trails: [feed] };

  const forcePushes = forcePushesAmong(events);
  const [runs, claims] = await Promise.all([readRuns(api, pull), readClaims(api, pull, forcePushes)]);
  const sightings = movesAmong([...forcePushes, ...(runs ?? [])]);
  const isLagging = readable !== undefined && !hasHead && pull.state !== 'closed';
  const isUnrecorded = isLagging && sightings.at(-1)?.after !== pull.head.sha;
  return {
    records: runs ? 'runs' : 'commits',
    moves: movesAmong([...feed, ...sightings]),
    trails: [feed, sightings, ...claims],
    unrecorded: isUnrecorded ? { before: feed.at(-1)?.after, after: pull.head.sha, by: undefined } : undefined,
  };
}

/** One person's pushes, with those that follow one another joined. */
export function pushesBy(login: string, trail: Push[]): Push[] {
  const joined: Push[] = [];
  for (const push of trail.filter(({ by }) => by === login)) {
    const last = joined.at(-1);
    if (last && last.after === push.before) last.after = push.after;
    else joined.push({ ...push });
  }
  return joined;
}
