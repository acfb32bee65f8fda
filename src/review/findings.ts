import { byText, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { locate, type Location } from '../compare/change.js';
import { RULES } from '../rules/index.js';
import { type Level, LEVELS, type Surroundings } from '../rules/rule.js';
import { identityOf, runRules, type Sighting } from '../rules/run.js';

export interface Finding {
  rule: string;
  level: Level;
  /** Whether the base was free of it. */
  introduced: boolean;
  workspace: string;
  agent: string | null;
  message: string;
  location: Location;
  /** Stays the same when lines move or the file is renamed. */
  fingerprint: string;
}

const subjectsIn = ({ repository }: Surroundings) => {
  const agents = new Set(
    repository.workspaces.flatMap(({ root, agentFiles }) => agentFiles.map(({ id }) => `${root}\0${id}`)),
  );
  return (subject: string) => agents.has(subject) || repository.tree.entry(subject) !== undefined;
};

/** Tells which sightings already held on the base, in the same agent or file or in one that has since been renamed. */
function inherited(sightings: Sighting[], base: Surroundings, head: Surroundings): Set<Sighting> {
  const earlier = runRules(unique(sightings.map(({ rule }) => rule)), base);
  const known = new Set(earlier.map(identityOf));
  const [wasThere, isThere] = [subjectsIn(base), subjectsIn(head)];
  const current = new Set(sightings.map(identityOf));
  const conditionOf = ({ rule, key }: Sighting) => `${rule.id}\0${key ?? ''}`;
  const departed = earlier
    .filter((old) => !current.has(identityOf(old)) && (!isThere(old.subject) || old.agent === null))
    .map(conditionOf);

  return new Set(
    sightings.filter((sighting) => {
      if (known.has(identityOf(sighting))) return true;
      const mayHaveMoved = !wasThere(sighting.subject) || (sighting.key ?? '') !== '';
      const index = mayHaveMoved ? departed.indexOf(conditionOf(sighting)) : -1;
      return index >= 0 && departed.splice(index, 1).length > 0;
    }),
  );
}

const byWeight = (a: Finding, b: Finding) =>
  Number(b.introduced) - Number(a.introduced) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  byText(a.location.path, b.location.path) ||
  a.location.line - b.location.line;

/** The findings on the head. With no base, all count as introduced. */
export function findFindings(head: Surroundings, base?: Surroundings): Finding[] {
  const sightings = runRules(RULES, head);
  const old = base ? inherited(sightings, base, head) : new Set();
  const repeats = new Map<string, number>();
  return sightings
    .map((sighting): Finding => {
      const { rule, workspace, agent, message, key } = sighting;
      const identity = digest(rule.id, workspace, agent, key);
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const fingerprint = `${identity}:${repeats.get(identity) ?? 1}`;
      const location = locate(sighting.origin, 'head');
      return {
        rule: rule.id,
        level: sighting.level ?? rule.level,
        introduced: !old.has(sighting),
        workspace,
        agent,
        message,
        location,
        fingerprint,
      };
    })
    .sort(byWeight);
}
