import type { Change } from '../core/compare/change.js';
import { Ledger } from '../core/compare/ledger.js';
import type { Tree } from '../core/tree/tree.js';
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

/** All that some approvals cover. */
export interface Coverage {
  ledgers: Ledger[];
  fingerprints: Set<string>;
}

export async function coverageOf(analysis: Analysis, approved: ApprovedCommit[]): Promise<Coverage> {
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
export async function splitByApproval(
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

export const markApproved = (findings: Finding[], { fingerprints }: Coverage): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    approved: finding.introduced && isApprovable(finding) && fingerprints.has(finding.fingerprint),
  }));
