import { context } from '@actions/github';
import { UserError } from '../../common/errors.js';
import { describeFailure } from '../../report/failure.js';
import { code, codes } from '../../report/quote.js';
import { writeFailure } from './job-output.js';
import { createJob, type Job } from './job.js';
import { onMergeGroup, onPush, onWholeRepository } from './on-branch.js';
import { onPullRequest } from './on-pull-request.js';
import { readSettings } from './settings.js';

const HANDLERS = new Map<string, (job: Job) => Promise<void>>([
  ['pull_request', onPullRequest],
  ['pull_request_review', onPullRequest],
  ['pull_request_target', onPullRequest],
  ['merge_group', onMergeGroup],
  ['push', onPush],
  ['schedule', onWholeRepository],
  ['workflow_dispatch', onWholeRepository],
]);

export async function run(): Promise<void> {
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
