import { setTimeout as sleep } from 'node:timers/promises';
import { uniqueBy } from '../../common/collections.js';
import type { Reruns } from '../../report/guidance.js';
import { type GitHubApi, ifRefused } from './api.js';

interface Run {
  id: number;
  workflow_id: number;
  event: string;
  status: string | null;
  conclusion: string | null;
}

const PAUSES_MS = [500, 1_000, 2_000, 4_000, 8_000, 15_000, 30_000, 60_000];

/** The other runs of this workflow for this commit, the newest first. */
async function siblingsOf(
  api: GitHubApi,
  runId: number,
  head: string,
): Promise<{ own: Run; others: Run[] } | undefined> {
  const runs = await api.list<Run>('/actions/runs', { head_sha: head }).catch(ifRefused<Run[]>([]));
  const own = runs.find(({ id }) => id === runId);
  const isSibling = ({ id, workflow_id, event }: Run) =>
    id !== runId && workflow_id === own?.workflow_id && event.startsWith('pull_request');
  return own && { own, others: runs.filter(isSibling).sort((a, b) => b.id - a.id) };
}

/** A required check goes by the newest run of each event. Those of them that disagree with this run are run again. */
export async function rerunOutdated(api: GitHubApi, runId: number, head: string, blocked: boolean): Promise<Reruns> {
  // A run that is under way may have read the reviews already, and cannot be run again until it ends.
  const isUnderWay = ({ id, status }: Run) => id < runId && status === 'in_progress';
  let runs = await siblingsOf(api, runId, head);
  for (const pause of PAUSES_MS) {
    if (!runs?.others.some(isUnderWay)) break;
    await sleep(pause);
    runs = await siblingsOf(api, runId, head);
  }
  if (!runs) return { started: 0, left: undefined };

  const standing = uniqueBy([runs.own, ...runs.others], ({ event }) => event).slice(1);
  const left = standing.filter(isUnderWay).map(({ id }) => id);
  const disagrees = ({ conclusion }: Run) => conclusion !== null && (conclusion === 'success') === blocked;
  let started = 0;
  for (const { id } of standing.filter(disagrees)) {
    if (await api.write('POST', '/actions/runs/{run_id}/rerun', { run_id: id }).then(() => true, ifRefused(false)))
      started++;
    else left.push(id);
  }
  return { started, left };
}
