import { type Severity, severityRank } from '../core/access/model.js';
import { PRODUCT } from '../core/common/product.js';
import { type Change, type Direction, worstDirection } from '../core/compare/change.js';
import type { NotAnalysed } from '../core/compare/unanalysed.js';
import { type Engine, MODELLED_VERSIONS } from '../kiro/engines/engines.js';
import type { Threshold } from '../policy/team-policy.js';
import { changeBlocks, findingBlocks } from '../policy/verdict.js';
import type { Sides } from './analysis.js';
import type { Approval } from './approvals.js';
import type { Finding, Findings } from './findings.js';

export interface Judged {
  blocking: boolean;
}

export type JudgedChange = Change & Judged;
export type JudgedFinding = Finding & Judged;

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

export interface Run {
  url: string;
  attempt: number;
  event: string;
  pullRequest: number | null;
  author: string | null;
}

/** All that a run found. Every output is made from this, and the JSON report is this. */
export interface Report {
  schemaVersion: 1;
  tool: { name: string; version: string; kiro: Partial<Record<Engine, string>> };
  /** A check has no base, and so no changes. */
  mode: 'review' | 'check';
  direction: Direction;
  /** The severity of the worst widening. */
  risk: Severity | 'none';
  blocked: boolean;
  failOn: Threshold;
  /** Whether any file that matters differs between the two sides. */
  relevant: boolean;
  commits: Commits;
  /** Null outside GitHub. */
  run: Run | null;
  approvals: Approval[];
  changes: JudgedChange[];
  findings: JudgedFinding[];
  waived: Findings['waived'];
  notAnalysed: NotAnalysed[];
  filesRead: string[];
}

export interface Evidence extends Pick<
  Report,
  'mode' | 'failOn' | 'relevant' | 'commits' | 'approvals' | 'waived' | 'notAnalysed' | 'filesRead'
> {
  engines: readonly Engine[];
  changes: Change[];
  findings: Finding[];
}

export function buildReport({
  mode,
  engines,
  failOn,
  relevant,
  commits,
  approvals,
  waived,
  notAnalysed,
  filesRead,
  ...evidence
}: Evidence): Report {
  const changes = evidence.changes.map((change) => ({ ...change, blocking: changeBlocks(change, failOn) }));
  const findings = evidence.findings.map((finding) => ({ ...finding, blocking: findingBlocks(finding, failOn) }));
  const [worst] = changes.flatMap(({ severity }) => severity ?? []).sort((a, b) => severityRank(b) - severityRank(a));
  const kiro = Object.fromEntries(engines.map((engine) => [engine, MODELLED_VERSIONS[engine]]));
  return {
    schemaVersion: 1,
    tool: { name: PRODUCT.name, version: PRODUCT.version, kiro },
    mode,
    direction: worstDirection(changes),
    risk: worst ?? 'none',
    blocked: [...changes, ...findings].some(({ blocking }) => blocking),
    failOn,
    relevant,
    commits,
    run: null,
    approvals,
    changes,
    findings,
    waived,
    notAnalysed,
    filesRead,
  };
}
