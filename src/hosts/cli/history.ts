import { type Change, worstDirection } from '../../compare/change.js';
import { mayRun } from '../../load/loose-files.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import { changeJson } from '../../report/json-report.js';
import { labelOf, sentenceOf } from '../../report/phrases.js';
import { toJson } from '../../report/safe-json.js';
import { Timeline } from '../../review/timeline.js';
import { redact } from '../../secrets/masking.js';
import { Listing } from '../../tree/listing.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import { code, counted, printable, shorten } from '../../wording/quote.js';
import { actionOf } from '../../wording/terms.js';
import { GitRepository } from '../git/git.js';
import { type Commit, listCommits } from '../git/history.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { progressLine } from './progress.js';

interface Step {
  commit: Commit;
  /** The worst first. */
  changes: [Change, ...Change[]];
}

function lineOf({ commit, changes: [worst, ...others] }: Step): string {
  const style = worst.direction === 'narrower' ? 'green' : worst.direction === 'unknown' ? 'yellow' : 'red';
  const example = worst.examples[0] ? `: ${actionOf(worst.examples[0])}` : '';
  const subject = paint('dim', `· ${printable(shorten(redact(commit.subject), 50))}`);
  const rest = others.length > 0 ? ` (+${others.length})` : '';
  return `${commit.id.slice(0, 7)} ${commit.date} ${paint(style, labelOf(worst).padEnd(8))} ${sentenceOf(worst)}${example}${rest} ${subject}`;
}

const COMMITS_READ_AT_ONCE = 20;

/** Each commit's scripts are searched. One request for many commits saves most of the waiting for git. */
async function readAhead(git: GitRepository, commits: Commit[]): Promise<void> {
  const reads = commits.map(({ edits }) => {
    const files = [...edits].flatMap(([path, entry]) =>
      entry && entry.kind !== 'submodule' && mayRun(path) ? [[path, entry] as const] : [],
    );
    return git.blobs.snapshot(Listing.of(files)).read(files.map(([path]) => path));
  });
  await Promise.all(reads);
}

export async function historyCommand(range: string, { format }: { format: 'text' | 'json' }): Promise<number> {
  const git = await GitRepository.open(process.cwd());
  const [listed, isShallow] = await Promise.all([listCommits(git, range), git.isShallow()]);
  // The oldest commit of a shallow clone only seems to add everything.
  const commits = listed.filter(({ parent }) => parent !== undefined || !isShallow);
  const snapshotOf = git.snapshotsNear(listed.at(-1)?.id ?? '');
  const open = async (id: string | undefined) =>
    id === undefined ? git.blobs.snapshot(Listing.of([])) : snapshotOf(id);
  const [newest, oldest] = await Promise.all([open(listed.at(-1)?.id), open(commits[0]?.parent)]);
  const policy = await readPolicy(await Tree.open(newest));
  refuseMistakes(policy);

  const progress = progressLine(commits.length, 'commits');
  const steps: Step[] = [];
  let { listing } = oldest;
  let tree = await Tree.open(oldest);
  const timeline = new Timeline({ policy, options: { vendors: VENDORS } }, tree);
  for (const [index, commit] of commits.entries()) {
    progress.show(index);
    if (index % COMMITS_READ_AT_ONCE === 0) await readAhead(git, commits.slice(index, index + COMMITS_READ_AT_ONCE));
    const paths = [...commit.edits.keys()];
    // Names that are not UTF-8 are told apart only within one whole listing.
    const isGarbled = paths.some((path) => path.includes('\uFFFD'));
    listing = isGarbled ? (await snapshotOf(commit.id)).listing : listing.with(commit.edits);
    const base = tree;
    tree = await Tree.open(git.blobs.snapshot(listing));
    if (!commit.redirects && !(await timeline.mayMatter({ base, head: tree }, paths))) continue;
    const [worst, ...others] = await timeline.advanceTo(tree);
    if (!worst) continue;
    steps.push({ commit, changes: [worst, ...others] });
    progress.clear();
    if (format === 'text') print(lineOf({ commit, changes: [worst, ...others] }));
  }
  progress.clear();

  const count = (direction: string) => steps.filter(({ changes }) => worstDirection(changes) === direction).length;
  const records = steps.map(({ commit: { id, date, subject }, changes }) => ({
    commit: id,
    date,
    subject: redact(subject),
    direction: worstDirection(changes),
    changes: changes.map(changeJson),
  }));
  const tally = `Of ${counted(commits.length, 'commit')} in ${code(range)}, ${count('wider')} widened access, ${count('unknown')} could not be judged and ${count('narrower')} narrowed it.`;
  print(
    format === 'json'
      ? toJson({ commitsRead: commits.length, commits: records })
      : `${tally}${isShallow ? ' This clone is shallow; `git fetch --unshallow` brings the rest.' : ''}`,
  );
  return EXIT.passed;
}
