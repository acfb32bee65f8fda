import type { Analysis, Revision } from '../../review/analysis.js';
import { proveFix } from '../../review/fixes.js';
import { settledFindings } from '../../review/settle.js';
import type { Finding } from '../../rules/rule.js';

/** Applies every fix that can be proved. An edit moves the rest of its file, so each round makes one edit a file. */
export async function fixAll(
  analysis: Analysis,
  start: Revision,
  isWanted: (finding: Finding) => boolean = () => true,
): Promise<{ revision: Revision; applied: Finding[] }> {
  const applied: Finding[] = [];
  let revision = start;
  let edited: Set<string>;
  do {
    edited = new Set();
    for (const finding of (await settledFindings(analysis, revision)).filter(isWanted)) {
      const { path } = finding.origin.position;
      const fixed =
        finding.fix && !finding.waiver && !edited.has(path)
          ? await proveFix(analysis, revision, finding, start)
          : undefined;
      if (!fixed) continue;
      revision = fixed;
      edited.add(path);
      applied.push(finding);
    }
  } while (edited.size > 0);
  return { revision, applied };
}
