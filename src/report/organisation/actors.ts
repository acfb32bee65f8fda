// The records of agents and runs.
import { unique } from '../../common/collections.js';
import type { Workspace } from '../../model/model.js';
import { summaryOfRun } from '../../model/run.js';
import { severityRank } from '../../model/severity.js';
import { rolesOf } from '../../policy/ceilings.js';
import type { Role } from '../../policy/team-policy.js';
import { redact, redactName } from '../../secrets/masking.js';
import { type Cells, type Column, mapColumns } from '../../tools/inventory/cells.js';
import { handedTo, trustOf } from '../../tools/inventory/inventory.js';
import { agentSubjects, runSubject, type Subject } from '../../tools/organisation/actors.js';
import type { Way } from '../../tools/organisation/answer.js';
import { powerQuestions, type Question } from '../../tools/organisation/question.js';
import {
  type Actor,
  type AgentRecord,
  type Power,
  POWERS,
  type Route,
  type RunRecord,
} from '../../tools/organisation/record.js';
import { code, listed, shorten } from '../../wording/quote.js';
import { actionOf, RISK_WORDS } from '../../wording/terms.js';
import { locatedIn } from '../inventory/launches.js';
import { abilityOf, nameOfRun } from '../inventory/words.js';
import { say } from '../wording/say.js';

const MOST_DESCRIPTION_CHARACTERS = 200;

function howText({ through, action, origin, isByAnyCommand, doubt }: Way): string {
  const rule = origin && code(origin.pattern ?? origin.key, 60);
  const deed = action && (isByAnyCommand ? 'a command that runs anything' : actionOf(action));
  return [
    through.kind === 'delegate' && `through ${code(through.id)}`,
    doubt === undefined && deed,
    doubt === undefined && (rule === undefined ? 'by default' : `by ${rule}`),
    doubt !== undefined && (doubt === 'model' ? 'if a model agrees' : say(doubt)),
    through.kind === 'grant' && say(through.holds),
  ]
    .filter(Boolean)
    .join(', ');
}

function routeOf(way: Way | undefined): Route | null {
  if (!way) return null;
  const { through, isByAnyCommand, doubt, origin } = way;
  return {
    certain: doubt === undefined,
    through: through.kind === 'itself' && isByAnyCommand ? 'command' : through.kind,
    how: howText(way),
    path: origin?.position.path ?? null,
    line: origin?.position.line ?? null,
  };
}

const WIDEST_FIRST = ['all', 'shell', 'some', 'workspace', 'model', 'asks', 'no'] as const;

function widestAccess(cells: Cells[]): Actor['access'] {
  return mapColumns((column) => {
    const extents = cells.map(({ [column]: cell }) => (cell.throughShell ? 'shell' : cell.extent));
    return WIDEST_FIRST.find((extent) => extents.includes(extent)) ?? 'no';
  });
}

type Rating = Pick<Actor, 'risk' | 'reason'>;

const POWER_RATINGS: Record<Power, Rating> = {
  'any-command': { risk: 'critical', reason: RISK_WORDS.anyCommand },
  push: { risk: 'high', reason: 'push' },
  secrets: { risk: 'high', reason: RISK_WORDS.readSecrets },
};

const ACTING: Column[] = ['write', 'shell', 'aws', 'mcp'];

function ratingOf({ risk, cells }: Subject, powers: Actor['powers']): Rating {
  const ratings: Rating[] = [];
  if (risk) {
    const through = risk.delegate === undefined ? '' : ` through ${code(risk.delegate)}`;
    const when = risk.holds ? ` ${say(risk.holds)}` : '';
    ratings.push({ risk: risk.severity, reason: RISK_WORDS[risk.name] + through + when });
  }
  ratings.push(...POWERS.filter((power) => powers[power]?.certain).map((power) => POWER_RATINGS[power]));
  if (POWERS.some((power) => powers[power]?.certain === false))
    ratings.push({ risk: 'high', reason: 'perhaps do more than can be told' });
  const granted = ACTING.filter((column) => cells.some((access) => access[column].allowedBy.length > 0));
  if (granted.length > 0) ratings.push({ risk: 'medium', reason: listed(granted.map(abilityOf)) });
  const [worst] = ratings.sort((a, b) => severityRank(b.risk) - severityRank(a.risk));
  return worst ?? { risk: 'low', reason: 'do nothing risky without asking' };
}

function actorOf(subject: Subject, question: Question | undefined): Actor {
  const { workspace, origin, engines, cells, answer } = subject;
  const questions = powerQuestions(workspace.store);
  const routes = POWERS.map((power) => [power, routeOf(answer(questions[power]))]);
  const powers = Object.fromEntries(routes) as Actor['powers'];
  return {
    ...locatedIn(workspace, origin),
    engines: unique(engines),
    ...ratingOf(subject, powers),
    access: widestAccess(cells),
    powers,
    can: routeOf(question && answer(question)),
  };
}

export const agentRecords = (workspace: Workspace, roles: Role[], question: Question | undefined): AgentRecord[] =>
  agentSubjects(workspace).map(({ agent, ...subject }) => ({
    id: redactName(agent.id),
    ...actorOf(subject, question),
    description: shorten(redact(agent.description).trim(), MOST_DESCRIPTION_CHARACTERS),
    roles: rolesOf(workspace.store, roles, agent.id).map(({ name }) => redactName(name)),
  }));

export const runRecords = (workspace: Workspace, question: Question | undefined): RunRecord[] =>
  workspace.runs.map((run) => {
    const { place, agent, events, openEvents } = summaryOfRun(run);
    const { writableScopes, secrets } = handedTo(run);
    return {
      name: nameOfRun(run),
      ...actorOf(runSubject(workspace, run), question),
      startedIn: place.kind,
      job: place.kind === 'job' ? place.job : null,
      agent: agent === undefined ? null : redactName(agent),
      trust: trustOf(run),
      events,
      openEvents,
      writableScopes: writableScopes ?? null,
      secrets,
      resolved: !run.unresolved,
    };
  });
