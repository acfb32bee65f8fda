import type { Threshold } from '../policy/thresholds.js';
import type { Analysis, Revision } from './analysis.js';
import { findFindings } from './findings.js';
import { buildReport, type Report } from './report.js';

/** The findings of one commit or working tree, with nothing to compare it with. */
export async function check(
  analysis: Analysis,
  revision: Revision,
  commit: string | null = null,
  failOn: Threshold = 'low',
): Promise<Report> {
  return buildReport({
    mode: 'check',
    engines: analysis.engines,
    failOn,
    relevant: true,
    commits: { base: null, head: commit, policy: commit },
    approvals: [],
    changes: [],
    findings: await findFindings(analysis, revision),
    notAnalysed: [],
    filesRead: revision.filesRead.toSorted(),
  });
}
