// The agents and runs of a workspace, each taken under all of its engines at once.
import { groupBy, type NonEmpty } from '../../common/collections.js';
import type { Fact } from '../../common/facts.js';
import type { Origin } from '../../common/origin.js';
import type { Agent, Roster } from '../../model/agent.js';
import { ALL_CAPABILITIES } from '../../model/capabilities.js';
import { originOf } from '../../model/clauses.js';
import { escalations } from '../../model/delegation.js';
import type { Workspace } from '../../model/model.js';
import type { Risk } from '../../model/risks.js';
import type { Run } from '../../model/run.js';
import { severityRank } from '../../model/severity.js';
import { type Cells, cellsOf } from '../inventory/cells.js';
import { answer, type Way } from './answer.js';
import { type Holder, holdersOf } from './holders.js';
import type { Question } from './question.js';

export interface Subject {
  workspace: Workspace;
  origin: Origin;
  engines: string[];
  /** Its own access under each engine. */
  cells: Cells[];
  /** The worst known risk that needs no prompt. */
  risk: (Pick<Risk, 'name' | 'severity' | 'delegate'> & { holds?: Fact }) | undefined;
  answer: (question: Question) => Way | undefined;
}

type Rated = NonNullable<Subject['risk']>;

const risksIn = (cells: Cells): Rated[] => Object.values(cells).flatMap(({ risk }) => risk ?? []);

/** Why a subject may be able to do more than its holders show. */
type Doubted = Pick<Way, 'doubt' | 'unjudged'>;

function subjectOf(workspace: Workspace, origin: Origin, holders: Holder[], more: Rated[], doubted?: Doubted): Subject {
  const own = holders.filter(({ through }) => through.kind === 'itself');
  const cells = own.map(({ access }) => cellsOf(workspace.store, access));
  const granted = holders.flatMap(({ through, access }) =>
    through.kind === 'grant'
      ? risksIn(cellsOf(workspace.store, access)).map((risk) => ({ ...risk, holds: through.holds }))
      : [],
  );
  const risks = [...cells.flatMap(risksIn), ...granted, ...more];
  const ownFirst = [...new Set([...own, ...holders])];
  return {
    workspace,
    origin,
    engines: own.map(({ agent }) => agent.engine.name),
    cells,
    risk: risks.sort((a, b) => severityRank(b.severity) - severityRank(a.severity))[0],
    answer: (question) =>
      answer(workspace, ownFirst, question) ?? (doubted && { through: { kind: 'itself' }, ...doubted }),
  };
}

/** Under shared rules, a file of settings that cannot be judged may grant anything to every agent. */
function doubtAbout({ doubts, rosters }: Workspace): Doubted | undefined {
  const doubt = doubts.find(({ mayApply, mayNameAgents }) => mayApply && !mayNameAgents);
  if (!doubt || !rosters.some(({ engine }) => engine.sharesRules)) return undefined;
  return { doubt: doubt.reason, unjudged: doubt.origin.position.path };
}

interface Loaded {
  roster: Roster;
  agent: Agent;
  origin: Origin;
}

/** A default agent with no file counts only where a line of the repository grants it something. */
function grantedDefault(workspace: Workspace, roster: Roster): Loaded[] {
  const agent = roster.fallback;
  if (roster.agents.has(agent.id)) return [];
  return holdersOf(workspace, roster, agent)
    .filter(({ through }) => through.kind !== 'delegate')
    .flatMap(({ access }) => ALL_CAPABILITIES.flatMap(access))
    .flatMap((clause) => (clause.decision === 'allow' ? (originOf(clause) ?? []) : []))
    .slice(0, 1)
    .map((origin) => ({ roster, agent, origin }));
}

function agentSubject(workspace: Workspace, versions: NonEmpty<Loaded>): Subject & { agent: Agent } {
  const [first] = versions;
  const holders = versions.flatMap(({ roster, agent }) => holdersOf(workspace, roster, agent));
  const delegated = (holders.some(({ through }) => through.kind === 'delegate') ? versions : [])
    .flatMap(({ roster, agent }) => escalations(workspace, roster, agent, agent))
    .map(({ id, risk: { name, severity } }) => ({ name, severity, delegate: id }));
  return { ...subjectOf(workspace, first.origin, holders, delegated, doubtAbout(workspace)), agent: first.agent };
}

export function agentSubjects(workspace: Workspace): (Subject & { agent: Agent })[] {
  const loaded = workspace.rosters.flatMap((roster) => [
    ...grantedDefault(workspace, roster),
    ...[...roster.agents.values()].map((agent) => ({ roster, agent, origin: agent.origin })),
  ]);
  return [...groupBy(loaded, ({ agent }) => agent.id).values()].map((versions) => agentSubject(workspace, versions));
}

/** A run's access takes in its delegates already. */
export function runSubject(workspace: Workspace, { ways, origin, unresolved }: Run): Subject {
  const holders = ways.map(({ agent, access }): Holder => ({ agent, access, through: { kind: 'itself' } }));
  return subjectOf(workspace, origin, holders, [], unresolved ? { doubt: unresolved.reason } : doubtAbout(workspace));
}
