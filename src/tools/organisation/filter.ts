import { isPower } from './question.js';
import type { Actor, OrganisationReport } from './record.js';

/** Leaves only the agents and runs with an answer to `--can`. Every record holds the answers about the powers. */
export function keepingThoseThatCan(report: OrganisationReport, can: string): OrganisationReport {
  const kept = <T extends Actor>(actors: T[]) =>
    actors
      .map((actor) => (isPower(can) ? { ...actor, can: actor.powers[can] } : actor))
      .filter((actor) => actor.can !== null);
  const repositories = report.repositories.map((record) => ({
    ...record,
    agents: kept(record.agents),
    runs: kept(record.runs),
  }));
  return { ...report, can, repositories };
}
