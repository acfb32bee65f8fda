import { isInUse } from '../model/model.js';
import type { Threshold } from '../policy/thresholds.js';
import type { Tree } from '../tree/tree.js';
import type { Analysis, Revision } from './analysis.js';
import { findFindings } from './findings.js';
import { type AnalysisOptions, modelledAmong } from './input.js';
import { analysisUnder, joinReports, type OrganisationPolicy } from './organisation.js';
import { buildReport, type Evidence, type Report } from './report.js';

/** The findings of one commit or working tree, with nothing to compare it with. */
export async function check(
  analysis: Analysis,
  revision: Revision,
  commit: string | null = null,
  failOn: Threshold = 'low',
): Promise<Report> {
  const evidence: Evidence = {
    mode: 'check',
    engines: analysis.engines,
    vendors: modelledAmong(analysis, revision.workspaces.filter(isInUse)),
    relevant: true,
    commits: { base: null, head: commit, policy: commit },
    approvals: [],
    changes: [],
    findings: await findFindings(analysis, revision),
    notAnalysed: [],
    filesRead: revision.filesRead.toSorted(),
  };
  return buildReport(evidence, analysis, failOn);
}

/** A check's report, with what the organisation's policy finds in the same tree. */
export async function checkAlsoUnder(
  organisation: OrganisationPolicy | undefined,
  own: Report,
  tree: Tree,
  options: AnalysisOptions,
  failOn?: Threshold,
): Promise<Report> {
  if (!organisation) return own;
  const analysis = analysisUnder(organisation, options);
  return joinReports(own, await check(analysis, await analysis.read(tree), own.commits.head, failOn), organisation);
}
