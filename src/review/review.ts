import { unique } from '../core/common/collections.js';
import { byImportance } from '../core/compare/change.js';
import { Ledger } from '../core/compare/ledger.js';
import { compareUnanalysed } from '../core/compare/unanalysed.js';
import type { Tree } from '../core/tree/tree.js';
import { policyInForce } from '../policy/compare-policies.js';
import { mistakesError, readPolicy } from '../policy/read-policy.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import { strictest } from '../policy/verdict.js';
import { Analysis, type AnalysisOptions, type Sides } from './analysis.js';
import { type ApprovedCommit, coverageOf, markApproved, splitByApproval } from './approvals.js';
import { findFindings } from './findings.js';
import { buildReport, type Commits, type Evidence, type Report } from './report.js';
import { type SourceLines, sourceLinesOf } from './source-lines.js';
import { reviewTestMerge, type TestMerge } from './test-merge.js';

/** `base` is the merge base. */
export interface ReviewInput extends Sides<Tree>, AnalysisOptions {
  /** The tip of the base branch, which gives the policy. */
  tip: Tree;
  commits: Commits;

  /** Asked only if the change would be blocked without one. */
  approvals?: (policy: TeamPolicy) => Promise<ApprovedCommit[]>;
  /** Asked only if the base branch has moved in a way that matters. */
  testMerge?: () => Promise<TestMerge | undefined>;
}

export interface Reviewed {
  report: Report;
  policy: TeamPolicy;
  source: SourceLines;
}

export async function review(input: ReviewInput): Promise<Reviewed> {
  const policy = await readPolicy(input.tip);
  const analysis = new Analysis(policy, input);
  const [base, head] = await analysis.readBoth(input);
  const isRepair = head.ownPolicy.mistakes.length === 0 && head.ownPolicy.content !== base.ownPolicy.content;
  if (policy.mistakes.length > 0 && !isRepair)
    throw mistakesError(
      policy,
      "The base branch's policy file is invalid. Only a change that repairs it can be judged.",
    );

  const known = new Ledger();
  const changes = await analysis.compare(base, head, known);
  const findingsIf = (isApproved: boolean) =>
    findFindings(analysis, head, base, policyInForce(policy, base.ownPolicy, head.ownPolicy, isApproved));
  const found = await findingsIf(false);
  const notAnalysed = compareUnanalysed(base.workspaces, head.workspaces);
  const combined =
    input.testMerge && (await reviewTestMerge(analysis, { tip: input.tip, base, head, known }, input.testMerge));

  const filesRead = unique([...base.filesRead, ...head.filesRead]).sort();
  const isTouched = filesRead.some((path) => base.tree.entry(path)?.id !== head.tree.entry(path)?.id);
  const reportOf = (outcome: Pick<Evidence, 'changes' | 'findings' | 'waived' | 'approvals'>) => {
    const all = [...outcome.changes, ...(combined?.changes ?? [])].sort(byImportance);
    return buildReport({
      ...outcome,
      mode: 'review',
      engines: policy.engines,
      failOn: strictest(policy.failOn, input.failOn),
      relevant: isTouched || all.length + notAnalysed.length > 0 || found.findings.some(({ introduced }) => introduced),
      commits: { ...input.commits, testMerge: combined?.commits ?? null },
      changes: all,
      notAnalysed,
      filesRead,
    });
  };

  let report = reportOf({ ...found, changes, approvals: [] });
  const approved = report.blocked ? ((await input.approvals?.(policy)) ?? []) : [];
  if (approved.length > 0) {
    const coverage = await coverageOf(analysis, approved);
    const approvals = approved.map(({ approval }) => approval);
    const split = await splitByApproval(analysis, base, head, coverage);
    const ofPolicy = split.filter(({ capability, direction }) => capability === 'policy' && direction !== 'narrower');
    const { findings, waived } =
      ofPolicy.length > 0 && ofPolicy.every((change) => change.approved) ? await findingsIf(true) : found;
    report = reportOf({ changes: split, findings: markApproved(findings, coverage), waived, approvals });
  }
  return { report, policy, source: sourceLinesOf(head) };
}
