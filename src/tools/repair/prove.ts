import type { Change } from '../../compare/change.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import type { FileEdits } from './vendor-edits.js';

/** The edits of one file, or of a few that belong together. */
interface Proposal {
  files: FileEdits;
}

export interface Proof<P> {
  revision: Revision;
  /** The proposals that `revision` holds. */
  accepted: P[];
  /** For each proposal that is left out because it widens, the change that a review would stop. */
  objections: Map<P, Change>;
}

export interface Terms<P> {
  /** An earlier revision, whose access an edit may restore. The edited revision must be no wider than it. */
  original?: Revision;
  /** The proposals that miss their purpose. They are left out with no objection. */
  failures?: (edited: Revision, proposals: P[]) => Promise<P[]>;
}

const notNarrower = async (analysis: Analysis, before: Revision, after: Revision) =>
  (await analysis.compare(before, after)).filter(({ direction }) => direction !== 'narrower');

/** The proposals in whose files a change is located. */
function blamed<P extends Proposal>(proposals: P[], changes: Change[]): Map<P, Change> {
  const byPath = new Map<string, Change>();
  // The worst change comes first, and so is set last.
  for (const change of changes.toReversed())
    for (const { path } of [change.location, ...change.otherLocations]) byPath.set(path, change);
  const objections = new Map<P, Change>();
  for (const proposal of proposals) {
    const [change] = [...proposal.files.keys()].flatMap((path) => byPath.get(path) ?? []);
    if (change) objections.set(proposal, change);
  }
  return objections;
}

/**
 * Makes as many of the edits as are proved to widen nothing. All are tried in one comparison. Those that it blames are
 * left out and the rest are tried again, so what is accepted was always compared as a whole.
 */
export async function proveNoWider<P extends Proposal>(
  analysis: Analysis,
  base: Revision,
  proposals: P[],
  { original, failures }: Terms<P> = {},
): Promise<Proof<P>> {
  const proof: Proof<P> = { revision: base, accepted: [], objections: new Map() };
  const sharedPaths = new Set(
    base.workspaces.flatMap(({ files }) => files.filter(({ isShared }) => isShared).map(({ source }) => source.path)),
  );
  const isShared = ({ files }: P) => [...files.keys()].some((path) => sharedPaths.has(path));

  async function attempt(batch: P[]): Promise<void> {
    if (batch.length === 0) return;
    const edited = await analysis.reread(proof.revision, new Map(batch.flatMap(({ files }) => [...files])));
    const failed = new Set(await failures?.(edited, batch));
    if (failed.size > 0) return attempt(batch.filter((proposal) => !failed.has(proposal)));

    // What is no wider than the last step is no wider than the original, and fewer files differ from the last step.
    let changes = await notNarrower(analysis, proof.revision, edited);
    if (changes.length > 0 && original && original !== proof.revision)
      changes = await notNarrower(analysis, original, edited);
    const [worst] = changes;
    if (!worst) {
      proof.revision = edited;
      proof.accepted.push(...batch);
      return;
    }
    const objections = batch.length === 1 ? new Map(batch.map((only) => [only, worst])) : blamed(batch, changes);
    if (objections.size === 0) {
      await attempt(batch.slice(0, batch.length >> 1));
      return attempt(batch.slice(batch.length >> 1));
    }
    for (const [proposal, change] of objections) proof.objections.set(proposal, change);
    return attempt(batch.filter((proposal) => !objections.has(proposal)));
  }

  // What a shared file's edit widens may be located in any agent's file, so the two kinds are tried apart.
  await attempt(proposals.filter(isShared));
  await attempt(proposals.filter((proposal) => !isShared(proposal)));
  return proof;
}
