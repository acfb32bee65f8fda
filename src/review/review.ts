import { unique } from '../common/collections.js';
import { UserError } from '../common/errors.js';
import { compareWorkspaces } from '../compare/compare.js';
import { Ledger } from '../compare/ledger.js';
import { KiroReader } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
import { describeMistake, readPolicy, type Threshold } from '../policy/team-policy.js';
import { strictest } from '../policy/verdict.js';
import type { Tree } from '../source/tree.js';
import { findFindings } from './findings.js';
import { buildReport, type Commits, type Report } from './report.js';

export interface ReviewInput {
  /** The tip of the base branch, which gives the policy. */
  tip: Tree;
  /** The merge base. */
  base: Tree;
  head: Tree;
  commits: Commits;
  failOn?: Threshold | undefined;
}

export async function review(input: ReviewInput): Promise<Report> {
  const policy = await readPolicy(input.tip);
  if (policy.mistakes.length > 0) throw new UserError(policy.mistakes.map(describeMistake).join('\n'));
  const reader = new KiroReader({ engines: policy.engines, isIgnored: () => false });
  const [base, head] = await Promise.all([reader.read(input.base), reader.read(input.head)]);
  const changes = compareWorkspaces(base.workspaces, head.workspaces, {
    solver: new Solver(),
    ledger: new Ledger(),
    excused: [],
  });
  const solver = new Solver();
  const filesRead = unique([...base.filesRead, ...head.filesRead]).sort();
  return buildReport({
    engines: policy.engines,
    failOn: strictest(policy.failOn, input.failOn),
    relevant: changes.length > 0 || filesRead.some((path) => base.tree.entry(path)?.id !== head.tree.entry(path)?.id),
    commits: input.commits,
    changes,
    findings: findFindings({ repository: head, policy, solver }, { repository: base, policy, solver }),
    filesRead,
  });
}
