import { byText, groupBy, unique, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { locate, type Location } from '../compare/change.js';
import type { Repository } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
import { RULES } from '../rules/index.js';
import { invalidConfig } from '../rules/invalid-config.js';
import { type Action, type Fix, type Level, LEVELS, type Surroundings } from '../rules/rule.js';
import { identityOf, PAST_A_LIMIT, runRules, type Sighting, worstOfEachGrant } from '../rules/run.js';
import { provedFixes } from './fixes.js';
import type { Judge } from './judge.js';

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

const isPastLimit = ({ key }: Sighting) => key === PAST_A_LIMIT;

/** What the rules see in a repository. A pattern past a limit stops many rules, and is one finding. */
export function sightingsOf(surroundings: Surroundings): Sighting[] {
  const all = runRules(RULES, surroundings).filter(({ latent }) => !latent);
  return [
    ...uniqueBy(all.filter(isPastLimit), ({ subject }) => subject),
    ...worstOfEachGrant(all.filter((item) => !isPastLimit(item))),
  ];
}

const byWeight = (a: Finding, b: Finding) =>
  Number(b.introduced) - Number(a.introduced) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  byText(a.location.path, b.location.path) ||
  a.location.line - b.location.line;

/** The findings on the head. With no base, all count as introduced. */
export async function findFindings(judge: Judge, head: Repository, base?: Repository): Promise<Finding[]> {
  const common = { policy: judge.policy, solver: new Solver() };
  const sightings = sightingsOf({ ...common, repository: head });
  const old = base ? inherited(sightings, { ...common, repository: base }, head) : new Map<Sighting, Sighting>();
  const proved = await provedFixes(
    judge,
    head,
    sightings.filter((sighting) => !old.has(sighting)),
  );
  const repeats = new Map<string, number>();

  const findings = sightings.map((sighting): Finding => {
    const { workspace, agent, message, key, example, fix, idle } = sighting;
    const rule = isPastLimit(sighting) ? invalidConfig : sighting.rule;
    const identity = digest(rule.id, workspace, agent, key);
    repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
    return {
      rule: rule.id,
      level: sighting.level ?? rule.level,
      introduced: !old.has(sighting),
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
  });
  return findings.sort(byWeight);
}
