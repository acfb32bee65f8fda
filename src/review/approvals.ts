import type { Change } from '../core/compare/change.js';
import { Ledger } from '../core/compare/ledger.js';
import type { Tree } from '../core/tree/tree.js';
import type { Analysis, Revision, Sides } from './analysis.js';
import { findFindings, type Finding } from './findings.js';

export interface Approval {
  approver: string;
  /** The commit that was reviewed. */
  commit: string;
  submittedAt: string;
  url: string;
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
    for (const { fingerprint, introduced } of (await findFindings(analysis, head, base)).findings) {
      if (introduced) coverage.fingerprints.add(fingerprint);
    }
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
