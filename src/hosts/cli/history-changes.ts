// Goes through a line of commits, and tells what each one changed.
import { uniqueBy } from '../../common/collections.js';
import { byImportance, type Change, keyOfChange } from '../../compare/change.js';
import { mayRun } from '../../load/loose-files.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import type { Terms } from '../../review/input.js';
import type { OrganisationPolicy } from '../../review/organisation.js';
import { Timeline } from '../../review/timeline.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import type { GitRepository } from '../git/git.js';
import type { Commit } from '../git/history.js';

/** With no commit, an empty snapshot. */
export type Open = (commit: string | undefined) => Promise<Snapshot>;

const COMMITS_READ_AT_ONCE = 20;

/** Each commit's scripts are searched. One request for many commits saves most of the waiting for git. */
async function readAhead(git: GitRepository, commits: Commit[]): Promise<void> {
  const edits = commits.flatMap((commit) => [...commit.edits]);
  await git.blobs.fetch(
    edits.flatMap(([path, entry]) => (entry && entry.kind !== 'submodule' && mayRun(path) ? entry.id : [])),
  );
}

/** An organisation's policy may look at files that the repository's own leaves out. */
async function termsAt(newest: Snapshot, organisation: OrganisationPolicy | undefined): Promise<Terms[]> {
  const own = { policy: await readPolicy(await Tree.open(newest)), options: { vendors: VENDORS } };
  refuseMistakes(own.policy);
  if (!organisation) return [own];
  return [own, (await import('../../review/organisation.js')).termsOf(organisation, own.options)];
}

/** Each commit in turn, with what it changed, the worst first. */
export async function* changesIn(
  git: GitRepository,
  open: Open,
  commits: Commit[],
  organisation: OrganisationPolicy | undefined,
): AsyncGenerator<[Commit, Change[]]> {
  const readFrom = (index: number) => readAhead(git, commits.slice(index, index + COMMITS_READ_AT_ONCE));
  const [newest, oldest] = await Promise.all([open(commits.at(-1)?.id), open(commits[0]?.parent), readFrom(0)]);
  let { listing } = oldest;
  let tree = await Tree.open(oldest);
  const timelines = (await termsAt(newest, organisation)).map((terms) => new Timeline(terms, tree));
  for (const [index, commit] of commits.entries()) {
    if (index % COMMITS_READ_AT_ONCE === 0) await readFrom(index);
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
