import { uniqueBy } from '../../common/collections.js';
import { everyPath } from '../../load/scope.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { type ProposedFix, proposedFix, unmended } from '../../review/fixes.js';
import { settledFindings } from '../../review/settle.js';
import { identityOf } from '../../rules/finding.js';
import type { Finding } from '../../rules/rule.js';
import { proveNoWider } from './prove.js';

const pathOf = ({ origin }: Finding) => origin.position.path;

/** Stays the same when an edit moves the finding within its file. */
const keyOf = (finding: Finding) => `${pathOf(finding)}\0${identityOf(finding)}`;

/** Makes at most one edit a file, since an edit moves the rest of its file. The files are proved together. */
async function fixOnePerFile(analysis: Analysis, original: Revision, base: Revision, findings: Finding[]) {
  let revision = base;
  let waiting = findings;
  const applied: Finding[] = [];
  const refused: Finding[] = [];
  while (waiting.length > 0) {
    const unfixed = revision;
    const batch = new Set(uniqueBy(waiting, pathOf));
    const fixes = [...batch].flatMap((finding) => proposedFix(unfixed, finding) ?? []);
    const proof = await proveNoWider<ProposedFix>(analysis, unfixed, fixes, {
      original,
      failures: (fixed, tried) => unmended(analysis, tried, unfixed, fixed),
    });
    const edited = new Set(proof.accepted.map(({ finding }) => pathOf(finding)));
    for (const finding of batch) (edited.has(pathOf(finding)) ? applied : refused).push(finding);
    waiting = waiting.filter((finding) => !batch.has(finding) && !edited.has(pathOf(finding)));
    revision = proof.revision;
  }
  return { revision, applied, refused };
}

/**
 * Applies every fix that can be proved. Each is compared with `start`, the commit before any fix, so that a fix may
 * restore access that an earlier fix removed.
 */
export async function fixAll(
  analysis: Analysis,
  start: Revision,
  isWanted: (finding: Finding) => boolean = () => true,
): Promise<{ revision: Revision; applied: Finding[] }> {
  const applied: Finding[] = [];
  let revision = start;
  let appliedBefore;
  // A whole pass is repeated, since an edit may bring out a finding elsewhere or let a refused fix through.
  do {
    appliedBefore = applied.length;
    const refused = new Set<string>();
    let isEdited = everyPath;
    for (let isDone = false; !isDone;) {
      const findings = (await settledFindings(analysis, revision, analysis.policy, isEdited)).filter(
        (finding) => finding.fix && !finding.waiver && !refused.has(keyOf(finding)) && isWanted(finding),
      );
      const round = await fixOnePerFile(analysis, start, revision, findings);
      for (const finding of round.refused) refused.add(keyOf(finding));
      applied.push(...round.applied);
      revision = round.revision;
      const edited = new Set(round.applied.map(pathOf));
      isEdited = (path) => edited.has(path);
      isDone = edited.size === 0;
    }
  } while (applied.length > appliedBefore);
  return { revision, applied };
}
