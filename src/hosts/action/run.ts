import { context } from '@actions/github';
import { UserError } from '../../common/errors.js';
import { locateCopy } from '../../common/links.js';
import { describeFailure } from '../../report/failure.js';
import { code, codes } from '../../wording/quote.js';
import { writeFailure } from './job-output.js';
import { createJob, type Job } from './job.js';
import { onPullRequest } from './on-pull-request.js';
import { readSettings } from './settings.js';

/** Most runs are for a pull request, and never load this. */
const onBranch = () => import('./on-branch.js');

const HANDLERS = new Map<string, (job: Job) => Promise<void>>([
  ['pull_request', onPullRequest],
  ['pull_request_review', onPullRequest],
  ['pull_request_target', onPullRequest],
  ['merge_group', async (job) => (await onBranch()).onMergeGroup(job)],
  ['push', async (job) => (await onBranch()).onPush(job)],
  ['schedule', async (job) => (await onBranch()).onWholeRepository(job)],
  ['workflow_dispatch', async (job) => (await onBranch()).onWholeRepository(job)],
]);

/** The runner names the repository that the action came from, unless `uses` is a local path. */
function locateAction(): void {
  const { GITHUB_ACTION_REPOSITORY: name, GITHUB_ACTION_REF: ref } = process.env;
  if (name && ref) locateCopy({ repository: { url: `${context.serverUrl}/${name}`, ref } });
}

export async function run(): Promise<void> {
  locateAction();
  try {
    const handle = HANDLERS.get(context.eventName);
    if (!handle)
      throw new UserError(
        `agent-fence does not run on ${code(context.eventName)}. Use ${codes([...HANDLERS.keys()], 9, 'or')}.`,
      );
    await handle(createJob(readSettings()));
  } catch (error) {
    await writeFailure(describeFailure(error));
  }
}
