import { byText, groupBy, unique } from '../core/common/collections.js';
import { digest } from '../core/common/digest.js';
import { redact } from '../core/common/secrets.js';
import { locate, type Location } from '../core/compare/change.js';
import { Solver } from '../core/patterns/solver.js';
import type { Repository } from '../kiro/files/repository.js';
import { type Action, type Fix, type Level, LEVELS, type Surroundings } from '../rules/lint.js';
import { identityOf, runRules, type Sighting } from '../rules/run.js';
import { staleWaiver } from '../rules/stale-waiver.js';
import type { Analysis, Revision } from './analysis.js';
import { provedFixes } from './fixes.js';
import { settledSightings } from './settle.js';

export interface Finding {
  rule: string;
  level: Level;
  /** Whether the base was free of it. */
  introduced: boolean;
  /** Whether the pull request adds or edits text that has no effect. */
  ineffectiveEdit: boolean;
  approved: boolean;
  workspace: string;
  agent: string | null;
  message: string;
  example?: Action;
  location: Location;
  /** Proved to parse, to remove the finding and to widen nothing. */
  fix?: Fix;
  /** Stays the same when lines move or the file is renamed. */
  fingerprint: string;
}

const subjectsIn = ({ workspaces, tree }: Repository) => {
  const agents = new Set(workspaces.flatMap(({ root, agentFiles }) => agentFiles.map(({ id }) => `${root}\0${id}`)));
  return (subject: string) => agents.has(subject) || tree.entry(subject) !== undefined;
};

/** For each sighting that already held on the base, its form there: in the same agent or file, or in one that it moved from. */
function inherited(sightings: Sighting[], base: Surroundings, head: Repository): Map<Sighting, Sighting> {
  const earlier = runRules(unique(sightings.map(({ rule }) => rule)), base);
  const known = new Map(earlier.map((old) => [identityOf(old), old]));
  const blankets = new Map(
    earlier.filter(({ blanket }) => blanket).map((old) => [identityOf({ ...old, key: '' }), old]),
  );
  const [wasThere, isThere] = [subjectsIn(base.repository), subjectsIn(head)];
  const current = new Set(sightings.map(identityOf));
  const conditionOf = ({ rule, key }: Sighting) => `${rule.id}\0${key ?? ''}`;
  const departed = groupBy(
    earlier.filter((old) => !current.has(identityOf(old)) && (old.agent === null || !isThere(old.subject))),
    conditionOf,
  );

  const found = new Map<Sighting, Sighting>();
  for (const sighting of sightings) {
    const mayHaveMoved = sighting.agent === null || !wasThere(sighting.subject);
    const old =
      known.get(identityOf(sighting)) ??
      (sighting.key ? blankets.get(identityOf({ ...sighting, key: '' })) : undefined) ??
      (mayHaveMoved ? departed.get(conditionOf(sighting))?.shift() : undefined);
    if (old) found.set(sighting, old);
  }
  return found;
}

const byWeight = (a: Finding, b: Finding) =>
  Number(b.introduced) - Number(a.introduced) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  byText(a.location.path, b.location.path) ||
  a.location.line - b.location.line;

export interface Findings {
  findings: Finding[];
  waived: (Finding & { reason: string })[];
}

/** The findings on the head, under `policy`. With no base, all count as introduced. */
export async function findFindings(
  analysis: Analysis,
  head: Revision,
  base?: Revision,
  policy = analysis.policy,
): Promise<Findings> {
  const solver = new Solver();
  const sightings = settledSightings(
    await analysis.surroundings(head, policy, solver),
    analysis.today,
    base !== undefined,
  );
  const old = base
    ? inherited(sightings, await analysis.surroundings(base, analysis.policy, solver), head)
    : new Map<Sighting, Sighting>();
  const isNew = (sighting: Sighting) => !old.has(sighting) && !(base && sighting.rule === staleWaiver);
  const proved = await provedFixes(
    analysis,
    head,
    sightings.filter((sighting) => isNew(sighting) && !sighting.waiver),
  );
  const repeats = new Map<string, number>();

  const found: Findings = { findings: [], waived: [] };
  for (const sighting of sightings) {
    const { ruleId, level, workspace, agent, message, key, example, fix, idle, waiver } = sighting;
    const identity = digest(ruleId, workspace, agent, key);
    repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
    const finding: Finding = {
      rule: ruleId,
      level,
      introduced: isNew(sighting),
      ineffectiveEdit: base !== undefined && idle !== undefined && idle !== old.get(sighting)?.idle,
      approved: false,
      workspace,
      agent,
      message,
      ...(example && { example }),
      location: locate(sighting.origin, 'head'),
      ...(fix && proved.has(sighting) && { fix }),
      fingerprint: `${identity}:${repeats.get(identity) ?? 1}`,
    };
    if (waiver) found.waived.push({ ...finding, reason: redact(waiver.reason) });
    else found.findings.push(finding);
  }
  found.findings.sort(byWeight);
  return found;
}
