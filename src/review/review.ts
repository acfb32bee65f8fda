import { unique } from '../common/collections.js';
import { compareUnanalysed } from '../compare/unanalysed.js';
import { Solver } from '../patterns/solver.js';
import { readValidPolicy, type Threshold } from '../policy/team-policy.js';
import { strictest } from '../policy/verdict.js';
import type { Tree } from '../source/tree.js';
import { findFindings } from './findings.js';
import { Judge } from './judge.js';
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
  const policy = await readValidPolicy(input.tip);
  const judge = new Judge(policy);
  const [base, head] = await Promise.all([judge.read(input.base), judge.read(input.head)]);
  const changes = judge.compare(base, head);
  const notAnalysed = compareUnanalysed(base.workspaces, head.workspaces);
  const solver = new Solver();
  const filesRead = unique([...base.filesRead, ...head.filesRead]).sort();
  return buildReport({
    engines: policy.engines,
    failOn: strictest(policy.failOn, input.failOn),
    notAnalysed,
    relevant:
      changes.length + notAnalysed.length > 0 ||
      filesRead.some((path) => base.tree.entry(path)?.id !== head.tree.entry(path)?.id),
    commits: input.commits,
    changes,
    findings: findFindings({ repository: head, policy, solver }, { repository: base, policy, solver }),
    filesRead,
  });
}
