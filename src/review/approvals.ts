import { groupBy, uniqueBy } from '../common/collections.js';
import { type Change, keyOfChange } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import { approversOf, kindsOf } from '../policy/kinds.js';
import { CHANGE_KINDS, type ChangeKind } from '../policy/team-policy.js';
import type { Finding } from '../rules/rule.js';
import type { Tree } from '../tree/tree.js';
import { affectedBy } from './affected.js';
import type { Analysis, Revision } from './analysis.js';
import { type Approval, type ApprovalRules, approvalRulesOf, type ApprovedCommit, kindOfFinding } from './approval.js';
import type { Sides } from './input.js';

/** What a change brings: its gains and doubts, and the fingerprints of its findings. */
interface Brought {
  ledger: Ledger;
  fingerprints: string[];
}

/** All that some approvals cover. */
interface Coverage {
  approvals: Approval[];
  ledgers: Ledger[];
  fingerprints: Set<string>;
}

/** Leaves out what `known` holds. `isEmpty` says whether anything is left. */
async function broughtBy(
  analysis: Analysis,
  sides: Sides<Tree>,
  known: Brought[],
): Promise<Brought & { isEmpty: boolean }> {
  const [base, head] = await analysis.readChange(sides);
  const ledger = new Ledger();
  const changes = await analysis.compare(
    base,
    head,
    ledger,
    known.map((other) => other.ledger),
  );
  const isAffected = affectedBy(base, head, base.tree.changedPaths(head.tree));
  const findings = isAffected
    ? await (await import('./findings.js')).findFindings(analysis, head, { base, policy: analysis.policy, isAffected })
    : [];
  const knownFindings = new Set(known.flatMap((other) => other.fingerprints));
  const fingerprints = findings
    .filter(({ fingerprint, introduced, waiver }) => introduced && !waiver && !knownFindings.has(fingerprint))
    .map(({ fingerprint }) => fingerprint);
  const isEmpty = fingerprints.length === 0 && changes.every(({ direction }) => direction === 'narrower');
  return { ledger, fingerprints, isEmpty };
}

/** What the reviewer saw, less what their own pushes brought. Undefined if it was all their own. */
async function coveredBy(analysis: Analysis, approved: ApprovedCommit): Promise<Brought | undefined> {
  const gained = async (before: Sides<Tree> | undefined, after: Sides<Tree>) =>
    broughtBy(analysis, after, before ? [await broughtBy(analysis, before, [])] : []);
  // A moved review is taken for one of the head at its time, which may be newer than the reviewer's page was.
  // So it covers only what both commits hold.
  const leftOut = approved.movedTo ? [await gained(approved.movedTo, approved)] : [];
  let covered = await broughtBy(analysis, approved, leftOut);
  for (const { before, after, onRefused } of approved.ownPushes ?? []) {
    const pushed = await gained(before, after);
    if (pushed.isEmpty) continue;
    const rest = await broughtBy(analysis, approved, [...leftOut, pushed]);
    const isStillThere = !(await broughtBy(analysis, approved, [...leftOut, rest])).isEmpty;
    leftOut.push(pushed);
    covered = rest;
    if (!isStillThere) continue;
    onRefused();
    if (rest.isEmpty) return undefined;
  }
  return covered;
}

async function coverageOf(analysis: Analysis, approved: ApprovedCommit[]): Promise<Coverage> {
  const coverage: Coverage = { approvals: [], ledgers: [], fingerprints: new Set() };
  for (const commit of approved) {
    const covered = await coveredBy(analysis, commit);
    if (!covered) continue;
    coverage.approvals.push(commit.approval);
    coverage.ledgers.push(covered.ledger);
    for (const fingerprint of covered.fingerprints) coverage.fingerprints.add(fingerprint);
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

  const approvals: Approval[] = [];
  const changes: Change[] = [];
  const covered = new Map<ChangeKind | undefined, Set<string>>();
  for (const { kinds, approved } of panels) {
    const coverage = await coverageOf(analysis, approved);
    approvals.push(...coverage.approvals);
    const isTheirs = (change: Change) =>
      kinds.includes(kindsOf(change)[0]) || kindsOf(change).some((kind) => kinds.includes(kind));
    changes.push(...(await splitByApproval(analysis, base, head, coverage)).filter(isTheirs));
    for (const kind of kinds) covered.set(kind, coverage.fingerprints);
  }
  const isCovered = (finding: Finding) => covered.get(kindOfFinding(finding))?.has(finding.fingerprint) ?? false;
  return {
    approvals: uniqueBy(approvals, ({ url }) => url),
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
