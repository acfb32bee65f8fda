import type { Threshold } from '../policy/team-policy.js';
import type { Sighting } from '../rules/run.js';
import type { Analysis, Revision } from './analysis.js';
import { findFindings } from './findings.js';
import { proveFix } from './fixes.js';
import { buildReport, type Report } from './report.js';
import { settledSightings } from './settle.js';

/** The findings of one commit or working tree, with nothing to compare it with. */
export async function check(
  analysis: Analysis,
  revision: Revision,
  commit: string | null = null,
  failOn: Threshold = 'low',
): Promise<Report> {
  return buildReport({
    ...(await findFindings(analysis, revision)),
    mode: 'check',
    engines: analysis.policy.engines,
    failOn,
    relevant: true,
    commits: { base: null, head: commit, policy: commit },
    approvals: [],
    changes: [],
    notAnalysed: [],
    filesRead: revision.filesRead.toSorted(),
  });
}

/** Applies every fix that can be proved. An edit moves the rest of its file, so each round makes one edit a file. */
export async function fixAll(
  analysis: Analysis,
  start: Revision,
): Promise<{ repository: Revision; applied: Sighting[] }> {
  const applied: Sighting[] = [];
  let repository = start;
  let edited: Set<string>;
  do {
    edited = new Set();
    for (const sighting of settledSightings(await analysis.surroundings(repository), analysis.today)) {
      const { path } = sighting.origin.position;
      const fixed =
        sighting.fix && !sighting.waiver && !edited.has(path)
          ? await proveFix(analysis, repository, sighting)
          : undefined;
      if (!fixed) continue;
      repository = fixed;
      edited.add(path);
      applied.push(sighting);
    }
  } while (edited.size > 0);
  return { repository, applied };
}
