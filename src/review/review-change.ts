import type { Limit } from '../common/limit-table.js';
import { byImportance } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import { ofOtherAgents } from '../compare/other-agents.js';
import { compareUnanalysed } from '../compare/unanalysed.js';
import { everyPath } from '../load/scope.js';
import { isInUse } from '../model/model.js';
import { contains } from '../patterns/language.js';
import { policyInForce } from '../policy/compare-policies.js';
import { ignoredBy } from '../policy/globs.js';
import { refuseMistakes } from '../policy/read-policy.js';
import { affectedBy } from './affected.js';
import { Analysis } from './analysis.js';
import { approvalRulesOf } from './approval.js';
import { applyApprovals } from './approvals.js';
import { modelledAmong, sightOf, type Terms } from './input.js';
import type { Evidence } from './report.js';
import { reportOf, type Reviewed, type ReviewInput, withoutSource } from './reviewed.js';
import { sourceLinesOf } from './source-lines.js';
import { reviewTestMerge } from './test-merge.js';
import { tooLarge } from './too-large.js';

type Outcome = Pick<Evidence, 'changes' | 'findings' | 'approvals'>;

export async function reviewChange(terms: Terms, input: ReviewInput, changedPaths: string[]): Promise<Reviewed> {
  const { policy } = terms;
  const analysis = terms instanceof Analysis ? terms : new Analysis(policy, terms.options);
  const [base, head] = await (input.everyFinding ? analysis.readBoth(input, everyPath) : analysis.readChange(input));
  const isRepair = head.ownPolicy.mistakes.length === 0 && head.ownPolicy.content !== base.ownPolicy.content;
  if (!isRepair) refuseMistakes(policy, true);

  const known = new Ledger();
  const changes = await analysis.compare(base, head, known);
  const isAffected = input.everyFinding ? everyPath : affectedBy(base, head, changedPaths);
  const findingsIf = async (isApproved: boolean) =>
    isAffected
      ? (await import('./findings.js')).findFindings(analysis, head, {
          base,
          isAffected,
          policy: policyInForce(policy, base.ownPolicy, head.ownPolicy, isApproved),
        })
      : [];
  const found = await findingsIf(false);
  const notAnalysed = [
    ...(await compareUnanalysed(base.workspaces, head.workspaces)),
    ...ofOtherAgents(await sightOf(analysis), changedPaths, head.tree).filter(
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
      vendors: modelledAmong(analysis, [...base.workspaces, ...head.workspaces].filter(isInUse)),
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
export async function refuseWhole(
  terms: Terms,
  input: ReviewInput,
  limit: Limit,
  changedPaths: string[],
): Promise<Reviewed> {
  const changes = tooLarge(limit, await sightOf(terms), input.head, changedPaths);
  const seen = ((await input.approvals?.(approvalRulesOf(terms.policy, undefined))) ?? []).filter(
    ({ base, head }) => base.changedPaths(input.base).length + head.changedPaths(input.head).length === 0,
  );
  // Such input cannot be told apart by who pushed it, so an approver who pushed any of it does not count.
  for (const push of seen.flatMap(({ ownPushes = [] }) => ownPushes)) push.onRefused();
  const approved = seen.filter(({ ownPushes = [] }) => ownPushes.length === 0);
  const report = reportOf(terms, input, {
    relevant: true,
    changes: changes.map((change) => ({ ...change, approved: approved.length > 0 })),
    approvals: approved.map(({ approval }) => approval),
  });
  return withoutSource(input, report);
}
