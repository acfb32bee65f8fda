import { TotalError } from '../common/errors.js';
import type { Limit } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { byImportance, locate } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { ofOtherAgents } from '../compare/other-agents.js';
import { compareUnanalysed } from '../compare/unanalysed.js';
import { contains } from '../patterns/language.js';
import type { Tree } from '../tree/tree.js';
import { policyInForce } from '../policy/compare-policies.js';
import { ignoredBy } from '../policy/globs.js';
import { readPolicy, refuseMistakes } from '../policy/read-policy.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import { affectedBy } from './affected.js';
import { Analysis, type AnalysisOptions, everyPath, type Sides } from './analysis.js';
import { applyApprovals, type ApprovalRules, approvalRulesOf, type ApprovedCommit } from './approvals.js';
import { findFindings } from './findings.js';
import { analysisUnder, joinReports, type OrganisationPolicy } from './organisation.js';
import { buildReport, type Commits, type Evidence, type Report } from './report.js';
import { type SourceLines, sourceLinesOf } from './source-lines.js';
import { type FetchTestMerge, reviewTestMerge } from './test-merge.js';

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

type Outcome = Pick<Evidence, 'changes' | 'findings' | 'approvals'>;

/** A report with nothing in it but what is given. */
const reportOf = (analysis: Analysis, input: ReviewInput, evidence: Partial<Evidence>): Report =>
  buildReport(
    {
      mode: 'review',
      engines: analysis.engines,

      relevant: false,
      commits: { ...input.commits, testMerge: null },
      approvals: [],
      changes: [],
      findings: [],
      notAnalysed: [],
      filesRead: [],
      ...evidence,
    },
    analysis,
  );

const withoutSource = ({ head }: ReviewInput, report: Report): Reviewed => ({
  report,
  source: sourceLinesOf({ tree: head, workspaces: [] }),
});

async function reviewChange(analysis: Analysis, input: ReviewInput, changedPaths: string[]): Promise<Reviewed> {
  const { policy } = analysis;
  const [base, head] = await analysis.readBoth(input, input.everyFinding ? everyPath : undefined);
  const isRepair = head.ownPolicy.mistakes.length === 0 && head.ownPolicy.content !== base.ownPolicy.content;
  if (!isRepair) refuseMistakes(policy, true);

  const known = new Ledger();
  const changes = await analysis.compare(base, head, known);
  const isAffected = input.everyFinding ? everyPath : affectedBy(base, head, changedPaths);
  const findingsIf = async (isApproved: boolean) =>
    isAffected
      ? findFindings(analysis, head, {
          base,
          isAffected,
          policy: policyInForce(policy, base.ownPolicy, head.ownPolicy, isApproved),
        })
      : [];
  const found = await findingsIf(false);
  const notAnalysed = [
    ...compareUnanalysed(base.workspaces, head.workspaces),
    ...ofOtherAgents(changedPaths, head.tree).filter(
      ({ location }) => !contains(ignoredBy(analysis.store, policy), location.path),
    ),
  ];
  const combined =
    input.testMerge && (await reviewTestMerge(analysis, { tip: input.tip, base, head, known }, input.testMerge));

  const filesRead = new Set([...base.filesRead, ...head.filesRead]);
  const isTouched =
    changedPaths.some((path) => filesRead.has(path)) || found.some(({ introduced, waiver }) => introduced && !waiver);
  const reportWith = (outcome: Outcome) => {
    const all = [...outcome.changes, ...(combined?.changes ?? [])].sort(byImportance);
    return reportOf(analysis, input, {
      ...outcome,
      relevant: isTouched || all.length + notAnalysed.length > 0,
      commits: { ...input.commits, testMerge: combined?.commits ?? null },
      changes: all,
      notAnalysed,
      filesRead: [...filesRead].sort(),
    });
  };

  let report = reportWith({ changes, findings: found, approvals: [] });
  const approved =
    report.blocked && input.approvals ? await applyApprovals(analysis, { base, head }, input.approvals) : undefined;
  if (approved) {
    const ofPolicy = approved.changes.filter(
      ({ capability, direction }) => capability === 'policy' && direction !== 'narrower',
    );
    const findings =
      ofPolicy.length > 0 && ofPolicy.every((change) => change.approved) ? await findingsIf(true) : found;
    report = reportWith({ ...approved, findings: approved.mark(findings) });
  }
  return { report, source: sourceLinesOf(head) };
}

/** All that is known of input past a total limit. An approval covers it only as its reviewer saw it. */
async function refuseWhole(analysis: Analysis, input: ReviewInput, limit: Limit, path: string): Promise<Reviewed> {
  const location = locate(fileOrigin(path), input.head.entry(path) ? 'head' : 'base');
  const changes = mergeByCause('', [
    { capability: 'file', direction: 'unknown', what: { kind: 'too-large', limit }, location },
  ]);
  const approved = ((await input.approvals?.(approvalRulesOf(analysis.policy, undefined))) ?? []).filter(
    ({ base, head }) => base.changedPaths(input.base).length + head.changedPaths(input.head).length === 0,
  );
  const report = reportOf(analysis, input, {
    relevant: true,
    changes: changes.map((change) => ({ ...change, approved: approved.length > 0 })),
    approvals: approved.map(({ approval }) => approval),
  });
  return withoutSource(input, report);
}

export async function reviewUnder(analysis: Analysis, input: ReviewInput): Promise<Reviewed> {
  const changedPaths = input.base.changedPaths(input.head);
  if (changedPaths.length === 0 && !input.everyFinding) {
    refuseMistakes(analysis.policy, true);
    return withoutSource(input, reportOf(analysis, input, {}));
  }
  try {
    return await reviewChange(analysis, input, changedPaths);
  } catch (error) {
    if (!(error instanceof TotalError)) throw error;
    return refuseWhole(analysis, input, error.limit, changedPaths[0] ?? POLICY_PATH);
  }
}

export async function review(input: ReviewInput): Promise<Reviewed> {
  const { organisation } = input;
  const own = await reviewUnder(new Analysis(await readPolicy(input.tip), input), input);
  if (!organisation) return own;
  const other = await reviewUnder(analysisUnder(organisation, input), input);
  const sourceOf = (path: string) => (own.report.filesRead.includes(path) ? own : other).source;
  return {
    report: joinReports(own.report, other.report, organisation),
    source: { text: own.source.text, masked: (path) => sourceOf(path).masked(path) },
  };
}
