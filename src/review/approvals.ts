import { groupBy, unique, uniqueBy } from '../common/collections.js';
import { type Change, keyOfChange } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import { approversOf, kindsOf } from '../policy/kinds.js';
import { CHANGE_KINDS, type ChangeKind } from '../policy/team-policy.js';
import type { Finding } from '../rules/rule.js';
import { affectedBy } from './affected.js';
import type { Analysis, Revision } from './analysis.js';
import { type Approval, type ApprovalRules, approvalRulesOf, type ApprovedCommit, kindOfFinding } from './approval.js';
import type { Sides } from './input.js';

/** All that some approvals cover. */
interface Coverage {
  ledgers: Ledger[];
  fingerprints: Set<string>;
}

async function coverageOf(analysis: Analysis, approved: ApprovedCommit[]): Promise<Coverage> {
  const coverage: Coverage = { ledgers: [], fingerprints: new Set() };
  for (const sides of approved) {
    const [base, head] = await analysis.readChange(sides);
    const ledger = new Ledger();
    await analysis.compare(base, head, ledger);
    coverage.ledgers.push(ledger);
    const isAffected = affectedBy(base, head, base.tree.changedPaths(head.tree));
    const findings = isAffected
      ? await (
          await import('./findings.js')
        ).findFindings(analysis, head, { base, policy: analysis.policy, isAffected })
      : [];
    for (const { fingerprint, introduced, waiver } of findings)
      if (introduced && !waiver) coverage.fingerprints.add(fingerprint);
  }
  return coverage;
}

/** Splits the changes into those that are new since the approvals and those that they cover. */
async function splitByApproval(
  analysis: Analysis,
  base: Revision,
  head: Revision,
  { ledgers }: Coverage,
): Promise<Change[]> {
  const pending = new Ledger();
  const fresh = await analysis.compare(base, head, pending, ledgers);
  const covered = (await analysis.compare(base, head, new Ledger(), [pending])).filter(
    ({ direction }) => direction !== 'narrower',
  );
  return [...fresh, ...covered.map((change) => ({ ...change, approved: true }))];
}

export const isApprovable = ({ beyondApproval }: Finding): boolean => !beyondApproval;

export interface Approved {
  approvals: Approval[];
  changes: Change[];
  mark: (findings: Finding[]) => Finding[];
}

/** Holds each kind of change against the approvals of those who may approve that kind. Undefined if there is none. */
export async function applyApprovals(
  analysis: Analysis,
  { base, head }: Sides<Revision>,
  lookUp: (rules: ApprovalRules) => Promise<ApprovedCommit[]>,
): Promise<Approved | undefined> {
  const { policy } = analysis;
  const panels = [];
  for (const kinds of groupBy([undefined, ...CHANGE_KINDS], (kind) => approversOf(policy, kind)).values())
    panels.push({ kinds, approved: await lookUp(approvalRulesOf(policy, kinds[0])) });
  if (panels.every(({ approved }) => approved.length === 0)) return undefined;

  const changes: Change[] = [];
  const covered = new Map<ChangeKind | undefined, Set<string>>();
  for (const { kinds, approved } of panels) {
    const coverage = await coverageOf(analysis, approved);
    const isTheirs = (change: Change) =>
      kinds.includes(kindsOf(change)[0]) || kindsOf(change).some((kind) => kinds.includes(kind));
    changes.push(...(await splitByApproval(analysis, base, head, coverage)).filter(isTheirs));
    for (const kind of kinds) covered.set(kind, coverage.fingerprints);
  }
  const isCovered = (finding: Finding) => covered.get(kindOfFinding(finding))?.has(finding.fingerprint) ?? false;
  return {
    approvals: unique(panels.flatMap(({ approved }) => approved.map(({ approval }) => approval))),
    changes: uniqueBy(
      changes.toSorted((a, b) => Number(a.approved) - Number(b.approved)),
      keyOfChange,
    ),
    mark: (findings) =>
      findings.map((finding) => ({
        ...finding,
        approved: finding.introduced && isApprovable(finding) && isCovered(finding),
      })),
  };
}
