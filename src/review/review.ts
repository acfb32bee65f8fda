import { unique } from '../common/collections.js';
import { compareUnanalysed } from '../compare/unanalysed.js';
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
  const differs = (path: string) => input.base.entry(path)?.id !== input.head.entry(path)?.id;
  const [base, head] = await Promise.all([judge.read(input.base, differs), judge.read(input.head, differs)]);
  const changes = judge.compare(base, head);
  const notAnalysed = compareUnanalysed(base.workspaces, head.workspaces);
  const findings = await findFindings(judge, head, base);
  const filesRead = unique([...base.filesRead, ...head.filesRead]).sort();
  return buildReport({
    mode: 'review',
    engines: policy.engines,
    failOn: strictest(policy.failOn, input.failOn),
    notAnalysed,
    relevant:
      changes.length + notAnalysed.length > 0 ||
      findings.some(({ introduced }) => introduced) ||
      filesRead.some(differs),
    commits: input.commits,
    changes,
    findings,
    filesRead,
  });
}
