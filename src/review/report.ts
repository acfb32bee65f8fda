import type { Engine } from '../core/access/engine.js';
import { SEVERITIES, type Severity } from '../core/access/severity.js';
import { type Change, type Direction, worstDirection } from '../core/compare/change.js';
import type { NotAnalysed } from '../core/compare/unanalysed.js';
import type { Threshold } from '../policy/thresholds.js';
import { changeBlocks, findingBlocks } from '../policy/verdict.js';
import type { Finding } from '../rules/lint.js';
import type { Sides } from './analysis.js';
import type { Approval } from './approvals.js';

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
  engines: readonly Pick<Engine, 'name' | 'modelledOn'>[];
  failOn: Threshold;
  /** Whether any file that matters differs between the two sides. */
  relevant: boolean;
  commits: Commits;
  approvals: Approval[];
  changes: Change[];
  findings: Finding[];
  notAnalysed: NotAnalysed[];
  filesRead: string[];
}

/** The facts that every output is made from. */
export interface Report extends Evidence {
  direction: Direction;
  /** The severity of the worst widening. */
  risk: Severity | 'none';
  blocked: boolean;
  /** Null outside GitHub. */
  run: CiRun | null;
  /** Findings that a waiver accepts. They are not among `findings`. */
  waived: Finding[];
}

export function buildReport(evidence: Evidence): Report {
  const { failOn } = evidence;
  const changes = evidence.changes.map((change) => ({ ...change, blocking: changeBlocks(change, failOn) }));
  const findings = evidence.findings
    .filter(({ waiver }) => !waiver)
    .map((finding) => ({ ...finding, blocking: findingBlocks(finding, failOn) }));
  return {
    ...evidence,
    direction: worstDirection(changes),
    risk: SEVERITIES.findLast((severity) => changes.some((change) => change.severity === severity)) ?? 'none',
    blocked: [...changes, ...findings].some(({ blocking }) => blocking),
    run: null,
    changes,
    findings,
    waived: evidence.findings.filter(({ waiver }) => waiver),
  };
}
