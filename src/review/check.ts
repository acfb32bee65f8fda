import type { Repository } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
import type { Threshold } from '../policy/team-policy.js';
import type { Sighting } from '../rules/run.js';
import { findFindings, sightingsOf } from './findings.js';
import { proveFix } from './fixes.js';
import type { Judge } from './judge.js';
import { buildReport, type Report } from './report.js';

/** The findings of one commit or working tree, with nothing to compare it with. */
export async function check(
  judge: Judge,
  repository: Repository,
  commit: string | null = null,
  failOn: Threshold = 'low',
): Promise<Report> {
  return buildReport({
    mode: 'check',
    engines: judge.policy.engines,
    failOn,
    approvals: [],
    relevant: true,
    commits: { base: null, head: commit, policy: commit },
    changes: [],
    findings: await findFindings(judge, repository),
    notAnalysed: [],
    filesRead: repository.filesRead.toSorted(),
  });
}

/** Applies every fix that can be proved. An edit moves the rest of its file, so each round makes one edit a file. */
export async function fixAll(
  judge: Judge,
  start: Repository,
): Promise<{ repository: Repository; applied: Sighting[] }> {
  const applied: Sighting[] = [];
  let repository = start;
  for (let edited = new Set(['']); edited.size > 0;) {
    edited = new Set();
    for (const sighting of sightingsOf({ repository, policy: judge.policy, solver: new Solver() })) {
      const { path } = sighting.origin.position;
      const fixed = sighting.fix && !edited.has(path) ? await proveFix(judge, repository, sighting) : undefined;
      if (!fixed) continue;
      repository = fixed;
      edited.add(path);
      applied.push(sighting);
    }
  }
  return { repository, applied };
}
