import { context } from '@actions/github';
import { lazy } from '../../common/collections.js';
import type { AnalysisOptions } from '../../review/input.js';
import type { Report } from '../../review/report.js';
import type { ReviewInput } from '../../review/reviewed.js';
import { VENDORS } from '../../vendors/index.js';
import { GitHubApi } from '../github/api.js';
import { RemoteRepository } from '../github/remote-repository.js';
import { tagsThrough } from '../github/tags.js';
import { fetchOrganisationPolicy } from './organisation.js';
import type { Settings } from './settings.js';

/** What every event's handler works with. */
export interface Job {
  settings: Settings;
  api: GitHubApi;
  remote: RemoteRepository;
  /** What every review of the job is held to. */
  options: () => Promise<AnalysisOptions & Pick<ReviewInput, 'organisation'>>;
}

export function createJob(settings: Settings): Job {
  const api = new GitHubApi(settings.connection);
  const tagsOf = tagsThrough(api);
  const options = lazy(async () => ({
    vendors: VENDORS,
    failOn: settings.failOn,
    tagsOf,
    organisation: await fetchOrganisationPolicy(api, settings.orgPolicy),
  }));
  return { settings, api, remote: new RemoteRepository(api), options };
}

export const pullUrl = ({ settings }: Job, number: number): string => `${settings.repositoryUrl}/pull/${number}`;

/** Names the run and the author in a report, which makes it a record. */
export const signed = (
  report: Report,
  { settings }: Job,
  author: string | undefined,
  pullRequest?: number,
): Report => ({
  ...report,
  run: {
    url: settings.runUrl,
    attempt: context.runAttempt,
    event: context.eventName,
    pullRequest: pullRequest ?? null,
    author: author ?? null,
  },
});
