import type { Tree } from '../tree/tree.js';
import type { ApprovalRules, ApprovedCommit } from './approval.js';
import { type AnalysisOptions, enginesOf, type Sides, type Terms } from './input.js';
import type { OrganisationPolicy } from './organisation.js';
import { buildReport, type Commits, type Evidence, type Report } from './report.js';
import { type SourceLines, sourceLinesOf } from './source-lines.js';
import type { FetchTestMerge } from './test-merge.js';

/** `base` is the merge base. */
export interface ReviewInput extends Sides<Tree>, AnalysisOptions {
  /** The tip of the base branch, which gives the policy. */
  tip: Tree;
  commits: Commits;
  /** Whether to report old findings everywhere, and not only in what the change affects. */
  everyFinding?: boolean;
  /** Asked only if the change would be blocked without one. */
  approvals?: (rules: ApprovalRules) => Promise<ApprovedCommit[]>;
  organisation?: OrganisationPolicy | undefined;
  /** Asked only if the base branch has moved in a way that matters. */
  testMerge?: FetchTestMerge | undefined;
}

export interface Reviewed {
  report: Report;
  source: SourceLines;
}

/** A report with nothing in it but what is given. */
export const reportOf = (terms: Terms, input: ReviewInput, evidence: Partial<Evidence>): Report =>
  buildReport(
    {
      mode: 'review',
      engines: enginesOf(terms),
      vendors: [],
      relevant: false,
      commits: { ...input.commits, testMerge: null },
      approvals: [],
      changes: [],
      findings: [],
      notAnalysed: [],
      filesRead: [],
      ...evidence,
    },
    terms,
  );

export const withoutSource = ({ head }: ReviewInput, report: Report): Reviewed => ({
  report,
  source: sourceLinesOf({ tree: head, workspaces: [] }),
});
