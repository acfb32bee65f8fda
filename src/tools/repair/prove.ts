import type { Change } from '../../compare/change.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import type { FileEdits } from './vendor-edits.js';

/** The edits of one file, or of a few that belong together. */
interface Proposal {
  files: FileEdits;
}

export interface Proof<P> {
  revision: Revision;
  /** For each proposal that is left out, the change that a review would stop. */
  objections: Map<P, Change>;
}

async function tried(analysis: Analysis, base: Revision, proposals: Proposal[]) {
  const files = new Map(proposals.flatMap((proposal) => [...proposal.files]));
  const revision = await analysis.reread(base, files);
  const objection = (await analysis.compare(base, revision)).find(({ direction }) => direction !== 'narrower');
  return { revision, objection };
}

/** Makes as many of the edits as are proved to widen nothing. All are tried at once, and halved only if that fails. */
export async function proveNoWider<P extends Proposal>(
  analysis: Analysis,
  base: Revision,
  proposals: P[],
): Promise<Proof<P>> {
  const { revision, objection } = await tried(analysis, base, proposals);
  if (!objection) return { revision, objections: new Map() };
  if (proposals.length < 2) return { revision: base, objections: new Map(proposals.map((item) => [item, objection])) };
  const half = proposals.length >> 1;
  const first = await proveNoWider(analysis, base, proposals.slice(0, half));
  const second = await proveNoWider(analysis, first.revision, proposals.slice(half));
  return { revision: second.revision, objections: new Map([...first.objections, ...second.objections]) };
}
