import type { Reruns } from '../../report/guidance.js';
import { type GitHubApi, ifRefused } from './api.js';

interface Run {
  id: number;
  workflow_id: number;
  event: string;
  conclusion: string | null;
}

/** A run for a review does not replace earlier runs on the same commit, so those that now disagree are run again. */
export async function rerunOutdated(api: GitHubApi, runId: number, head: string, blocked: boolean): Promise<Reruns> {
  const listing = await api
    .read<{ workflow_runs: Run[] }>('/actions/runs', { head_sha: head, per_page: 100 })
    .catch(ifRefused(undefined));
  const own = listing?.workflow_runs.find(({ id }) => id === runId);
  if (!listing || !own) return { started: 0, left: undefined };
  const outdated = listing.workflow_runs.filter(
    ({ id, workflow_id, event, conclusion }) =>
      id !== runId &&
      workflow_id === own.workflow_id &&
      event.startsWith('pull_request') &&
      conclusion === (blocked ? 'success' : 'failure'),
  );
  const left: number[] = [];
  for (const { id } of outdated) {
    const isStarted = await api
      .write('POST', '/actions/runs/{run_id}/rerun', { run_id: id })
      .then(() => true, ifRefused(false));
    if (!isStarted) left.push(id);
  }
  return { started: outdated.length - left.length, left };
}
