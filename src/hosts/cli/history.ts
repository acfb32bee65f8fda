import { isNonEmpty, uniqueBy } from '../../common/collections.js';
import { byImportance, type Change, keyOfChange, worstDirection } from '../../compare/change.js';
import { mayRun } from '../../load/loose-files.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import type { Threshold } from '../../policy/thresholds.js';
import { historyJson } from '../../report/history/json.js';
import { stepText, tallyText } from '../../report/history/text.js';
import type { Terms } from '../../review/input.js';
import type { OrganisationPolicy } from '../../review/organisation.js';
import type { BranchRecord, Step } from '../../review/record.js';
import { Timeline } from '../../review/timeline.js';
import { Listing } from '../../tree/listing.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import { GitRepository } from '../git/git.js';
import { branchNamedBy, type Commit, listCommits } from '../git/history.js';
import type { GitHubApi } from '../github/api.js';
import type { Branch, Options, PastApprovals } from '../github/past-approvals.js';
import { EXIT } from './exit.js';
import { organisationPolicyAt } from './organisation.js';
import { paint, print } from './output.js';
import { progressLine } from './progress.js';
import { stdout } from './stdout.js';
import { timeMeantBy } from './time.js';

export interface HistoryOptions {
  since?: string;
  github?: boolean;
  failOn?: Threshold;
  orgPolicy?: string;
  format: 'text' | 'json' | 'csv';
}

/** With no commit, an empty snapshot. */
type Open = (commit: string | undefined) => Promise<Snapshot>;

const COMMITS_READ_AT_ONCE = 20;
const PERMISSIONS = 'read access to the contents, pull requests and actions of this repository';

/** Each commit's scripts are searched. One request for many commits saves most of the waiting for git. */
async function readAhead(git: GitRepository, commits: Commit[]): Promise<void> {
  const edits = commits.flatMap((commit) => [...commit.edits]);
  await git.blobs.fetch(edits.flatMap(([path, entry]) => (entry && entry.kind !== 'submodule' && mayRun(path) ? entry.id : [])));
}

/** An organisation's policy may look at files that the repository's own leaves out. */
async function termsAt(newest: Snapshot, organisation: OrganisationPolicy | undefined): Promise<Terms[]> {
  const own = { policy: await readPolicy(await Tree.open(newest)), options: { vendors: VENDORS } };
  refuseMistakes(own.policy);
  if (!organisation) return [own];
  return [own, (await import('../../review/organisation.js')).termsOf(organisation, own.options)];
}

/** Each commit in turn, with what it changed, the worst first. */
async function* changesIn(
  git: GitRepository,
  open: Open,
  commits: Commit[],
  organisation: OrganisationPolicy | undefined,
): AsyncGenerator<[Commit, Change[]]> {
  const [newest, oldest] = await Promise.all([open(commits.at(-1)?.id), open(commits[0]?.parent)]);
  let { listing } = oldest;
  let tree = await Tree.open(oldest);
  const timelines = (await termsAt(newest, organisation)).map((terms) => new Timeline(terms, tree));
  for (const [index, commit] of commits.entries()) {
    if (index % COMMITS_READ_AT_ONCE === 0) await readAhead(git, commits.slice(index, index + COMMITS_READ_AT_ONCE));
    const paths = [...commit.edits.keys()];
    // Names that are not UTF-8 are told apart only within one whole listing.
    const isGarbled = paths.some((path) => path.includes('\uFFFD'));
    listing = isGarbled ? (await open(commit.id)).listing : listing.with(commit.edits);
    const base = tree;
    tree = await Tree.open(git.blobs.snapshot(listing));
    const changes: Change[] = [];
    for (const timeline of timelines)
      if (commit.redirects || (await timeline.mayMatter({ base, head: tree }, paths)))
        changes.push(...(await timeline.advanceTo(tree)));
    yield [commit, timelines.length > 1 ? uniqueBy(changes, keyOfChange).sort(byImportance) : changes];
  }
}

async function connect(git: GitRepository): Promise<GitHubApi> {
  const name = await (await import('./github-repository.js')).repositoryOf(git, process.env);
  return (await (await import('./github-connection.js')).connectToGitHub(PERMISSIONS)).repository(name);
}

async function approvalsOn(git: GitRepository, branch: Branch, options: Options): Promise<PastApprovals> {
  const api = await connect(git);
  return new (await import('../github/past-approvals.js')).PastApprovals(api, branch, options);
}

async function printRecord(record: BranchRecord, format: HistoryOptions['format']): Promise<void> {
  if (format === 'csv') {
    stdout.write((await import('../../report/history/csv.js')).historyCsv(record));
    // The rows alone do not show which period they cover, or that the clone lacks some of it.
    console.error(tallyText(record));
  } else {
    print(format === 'json' ? historyJson(record) : tallyText(record));
  }
}

export async function historyCommand(range: string, options: HistoryOptions): Promise<number> {
  const { github = false, failOn, format } = options;
  const since = options.since === undefined ? undefined : timeMeantBy(options.since);
  const organisation = await organisationPolicyAt(options.orgPolicy);
  const git = await GitRepository.open(process.cwd());
  const [listed, isShallow] = await Promise.all([listCommits(git, range, since), git.isShallow()]);
  // The oldest commit of a shallow clone only seems to add everything.
  const commits = listed.filter(({ parent }) => parent !== undefined || !isShallow);
  const snapshotOf = git.snapshotsNear(commits.at(-1)?.id ?? '');
  const open: Open = async (id) => (id === undefined ? git.blobs.snapshot(Listing.of([])) : snapshotOf(id));
  const treeOf = async (id: string | undefined) => Tree.open(await open(id));
  const approvals = github
    ? await approvalsOn(
        git,
        { branch: await branchNamedBy(git, range), commits, treeOf },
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

  const isCut = commits.length < listed.length;
  await printRecord({ range, since, commitsRead, isCut, hasApprovals: github, steps }, format);
  return steps.some(({ approval }) => approval?.status === 'lookup-failed') ? EXIT.failed : EXIT.passed;
}
