import { unique } from '../common/collections.js';
import { type Change, type Direction, type NotAnalysed, worstDirection } from '../compare/change.js';
import type { EngineRelease } from '../load/vendor.js';
import { SEVERITIES, type Severity } from '../model/severity.js';
import type { ChangeKind } from '../policy/team-policy.js';
import { strictest, type Threshold } from '../policy/thresholds.js';
import { blockingKinds, findingBlocks } from '../policy/verdict.js';
import type { Finding } from '../rules/rule.js';
import { type Approval, type ApprovalRules, approvalRulesOf, kindOfFinding } from './approval.js';
import type { Modelled, Sides, Terms } from './input.js';

export interface Commits {
  /** The merge base. */
  base: string | null;
  /** Null for the working tree. */
  head: string | null;
  /** Where the policy file was read. */
  policy: string | null;
  /** The test merge and its first parent, if they were judged too. */
  testMerge?: Sides<string> | null;
}

/** The run of the action that made a report. */
export interface CiRun {
  url: string;
  attempt: number;
  event: string;
  pullRequest: number | null;
  author: string | null;
}

/** All that a review found, before its verdict. */
export interface Evidence {
  /** A check has no base, and so no changes. */
  mode: 'review' | 'check';
  /** The main vendor's. */
  engines: readonly EngineRelease[];
  /** The vendors whose files were read. */
  vendors: Modelled[];
  /** Whether any file that matters differs between the two sides. */
  relevant: boolean;
  commits: Commits;
  approvals: Approval[];
  changes: Change[];
  findings: Finding[];
  notAnalysed: NotAnalysed[];
  filesRead: string[];
}

export type PolicyOwner = 'repository' | 'organisation';

/** A policy that holds something up, and whose approval would let it through. */
export interface Hold {
  owner: PolicyOwner;
  /** Undefined where the policy's own approvers count. */
  kind: ChangeKind | undefined;
  rules: ApprovalRules;
}

/** It blocks if anything holds it up. */
export type Judged<T> = T & { blocking: boolean; holds: Hold[] };

/** The facts that every output is made from. */
export interface Report extends Evidence {
  changes: Judged<Change>[];
  findings: Judged<Finding>[];
  direction: Direction;
  /** The severity of the worst widening. */
  risk: Severity | 'none';
  failOn: Threshold;
  blocked: boolean;
  /** Where the organisation's policy came from, if there is one. */
  organisationPolicy: string | null;
  /** Null outside GitHub. */
  run: CiRun | null;
  /** Findings that a waiver accepts. They are not among `findings`. */
  waived: Finding[];
}

/** A report's verdict follows from its changes and findings. */
export function withVerdict(report: Omit<Report, 'direction' | 'risk' | 'blocked'>): Report {
  const { changes, findings } = report;
  return {
    ...report,
    direction: worstDirection(changes),
    risk: SEVERITIES.findLast((severity) => changes.some((change) => change.severity === severity)) ?? 'none',
    blocked: [...changes, ...findings].some(({ blocking }) => blocking),
  };
}

/** `failOn` is the threshold that findings are held to. */
export function buildReport(
  evidence: Evidence,
  { policy, options }: Terms,
  failOn = strictest(policy.failOn, options.failOn),
): Report {
  const owner: PolicyOwner = options.isOrganisations ? 'organisation' : 'repository';
  // Node 20 gives a shape of its own to each object that adds fields after a spread, which slows all that reads them.
  const judged = <T extends object>(item: T, kinds: (ChangeKind | undefined)[]): Judged<T> =>
    Object.assign({}, item, {
      blocking: kinds.length > 0,
      holds: kinds.map((kind) => ({
        owner,
        kind: kind && policy.kinds[kind]?.approvers && kind,
        rules: approvalRulesOf(policy, kind),
      })),
    });
  return withVerdict({
    ...evidence,
    failOn,
    run: null,
    organisationPolicy: null,
    changes: evidence.changes.map((change) => judged(change, blockingKinds(change, policy, options.failOn))),
    findings: evidence.findings
      .filter(({ waiver }) => !waiver)
      .map((finding) => judged(finding, findingBlocks(finding, failOn) ? [kindOfFinding(finding)] : [])),
    waived: evidence.findings.filter(({ waiver }) => waiver),
  });
}

export const ownersOf = (holds: Hold[]): PolicyOwner[] => unique(holds.map(({ owner }) => owner));

export const holdsIn = ({ changes, findings }: Report): Hold[] =>
  [...changes, ...findings].flatMap(({ holds }) => holds);
