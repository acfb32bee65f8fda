import { groupBy, unique, uniqueBy } from '../common/collections.js';
import { type Change, keyOfChange } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import type { Tree } from '../tree/tree.js';
import { approversOf, CHANGE_KINDS, type ChangeKind, kindsOf } from '../policy/kinds.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import { RULES } from '../rules/catalogue.js';
import type { Finding } from '../rules/lint.js';
import { affectedBy } from './affected.js';
import type { Analysis, Revision, Sides } from './analysis.js';
import { findFindings } from './findings.js';

export interface Approval {
  approver: string;
  /** The commit that was reviewed. */
  commit: string;
  submittedAt: string;
  url: string;
}

/** Why an attempt to approve does not count. */
export type Objection =
  | 'dismissed'
  | 'requests-changes'
  | 'no-line'
  | 'line-not-alone'
  | 'later-dismissed'
  | 'later-changes'
  | 'no-commit'
  | 'commit-gone'
  | 'edits-unknown'
  | 'edited'
  | 'retargeted'
  | 'in-a-comment'
  | 'bot'
  | 'author'
  | 'not-listed'
  | 'team-unreadable'
  | 'unverified'
  | 'no-access';

export interface Attempt {
  login: string;
  objection: Objection;
}

/** An approval with what its reviewer saw: that commit, against its own merge base. */
export interface ApprovedCommit extends Sides<Tree> {
  approval: Approval;
}

export type ApprovalRules = Pick<TeamPolicy, 'approvers' | 'selfApproval'>;

export const approvalRulesOf = (policy: TeamPolicy, kind: ChangeKind | undefined): ApprovalRules => ({
  approvers: approversOf(policy, kind),
  selfApproval: policy.selfApproval,
});

/** Whoever may approve a grant may approve the error that it brings. */
export const kindOfFinding = ({ rule }: Finding): ChangeKind | undefined =>
  RULES[rule]?.aboutGrants ? 'grant' : undefined;

/** All that some approvals cover. */
interface Coverage {
  ledgers: Ledger[];
  fingerprints: Set<string>;
}

async function coverageOf(analysis: Analysis, approved: ApprovedCommit[]): Promise<Coverage> {
  const coverage: Coverage = { ledgers: [], fingerprints: new Set() };
  for (const sides of approved) {
    const [base, head] = await analysis.readBoth(sides);
    const ledger = new Ledger();
    await analysis.compare(base, head, ledger);
    coverage.ledgers.push(ledger);
    const isAffected = affectedBy(base, head, base.tree.changedPaths(head.tree));
    const findings = isAffected
      ? await findFindings(analysis, head, { base, policy: analysis.policy, isAffected })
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

/** What the team wrote down as a limit is changed in the policy file, not waved through. */
const BEYOND_APPROVAL = ['role-ceiling', 'boundary-test'];

export const isApprovable = ({ rule }: Finding): boolean => !BEYOND_APPROVAL.includes(rule);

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
