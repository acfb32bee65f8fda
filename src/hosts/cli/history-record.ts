// The record of what a line of commits changed and who approved it, as it is printed.
import { isNonEmpty } from '../../common/collections.js';
import { worstDirection } from '../../compare/change.js';
import type { Threshold } from '../../policy/thresholds.js';
import { historyJson } from '../../report/history/json.js';
import { stepText, tallyText } from '../../report/history/text.js';
import type { BranchRecord, Step } from '../../review/record.js';
import { Listing } from '../../tree/listing.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import type { GitRepository } from '../git/git.js';
import { branchNamedBy, type Commit } from '../git/history.js';
import type { GitHubApi } from '../github/api.js';
import type { Branch, Options, PastApprovals } from '../github/past-approvals.js';
import { EXIT } from './exit.js';
import { changesIn, type Open } from './history-changes.js';
import { organisationPolicyAt } from './organisation.js';
import { paint, print } from './output.js';
import { progressLine } from './progress.js';
import { stdout } from './stdout.js';

export interface RecordOptions {
  github?: boolean;
  failOn?: Threshold;
  orgPolicy?: string;
  format: 'text' | 'json' | 'csv';
}

const PERMISSIONS = 'read access to the contents, pull requests and actions of this repository';

async function connect(git: GitRepository): Promise<GitHubApi> {
  const name = await (await import('./github-repository.js')).repositoryOf(git, process.env);
  return (await (await import('./github-connection.js')).connectToGitHub(PERMISSIONS)).repository(name);
}

async function approvalsOn(git: GitRepository, branch: Branch, options: Options): Promise<PastApprovals> {
  const api = await connect(git);
  return new (await import('../github/past-approvals.js')).PastApprovals(api, branch, options);
}

async function printRecord(record: BranchRecord, format: RecordOptions['format']): Promise<void> {
  if (format === 'csv') {
    stdout.write((await import('../../report/history/csv.js')).historyCsv(record));
    // The rows alone do not show which period they cover, or that the clone lacks some of it.
    console.error(tallyText(record));
  } else {
    print(format === 'json' ? historyJson(record) : tallyText(record));
  }
}

export async function recordHistory(
  git: GitRepository,
  commits: Commit[],
  period: Pick<BranchRecord, 'range' | 'since' | 'isCut'>,
  options: RecordOptions,
): Promise<number> {
  const { github = false, failOn, format } = options;
  const organisation = await organisationPolicyAt(options.orgPolicy);
  const snapshotOf = git.snapshotsNear(commits.at(-1)?.id ?? '');
  const open: Open = async (id) => (id === undefined ? git.blobs.snapshot(Listing.of([])) : snapshotOf(id));
  const treeOf = async (id: string | undefined) => Tree.open(await open(id));
  const approvals = github
    ? await approvalsOn(
        git,
        { branch: await branchNamedBy(git, period.range), commits, treeOf },
        { vendors: VENDORS, failOn, organisation },
      )
    : undefined;

  const progress = progressLine(commits.length, 'commits');
  const steps: Step[] = [];
  let commitsRead = 0;
  for await (const [commit, changes] of changesIn(git, open, commits, organisation)) {
    progress.show(++commitsRead);
    if (!isNonEmpty(changes)) continue;
    const step: Step = { commit, changes };
    if (approvals && worstDirection(changes) !== 'narrower') step.approval = await approvals.of(commit);
    steps.push(step);
    if (format !== 'text') continue;
    progress.clear();
    print(stepText(step, paint));
  }
  progress.clear();

  await printRecord({ ...period, commitsRead, hasApprovals: github, steps }, format);
  return steps.some(({ approval }) => approval?.status === 'lookup-failed') ? EXIT.failed : EXIT.passed;
}
