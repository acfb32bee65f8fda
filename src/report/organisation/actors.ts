// The records of agents and runs.
import { unique } from '../../common/collections.js';
import type { Workspace } from '../../model/model.js';
import { SPECS } from '../../model/risk-catalogue.js';
import { summaryOfRun } from '../../model/run.js';
import { severityRank } from '../../model/severity.js';
import { rolesOf } from '../../policy/ceilings.js';
import type { Role } from '../../policy/team-policy.js';
import { redact, redactName } from '../../secrets/masking.js';
import { type Cells, type Column, COLUMNS, mapColumns } from '../../tools/inventory/cells.js';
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
import { actionOf, doing, RISK_WORDS } from '../../wording/terms.js';
import { locatedIn } from '../inventory/launches.js';
import { nameOfRun } from '../inventory/words.js';
import { say } from '../wording/say.js';
import { POWER_WORDS } from './words.js';

const MOST_DESCRIPTION_CHARACTERS = 200;

function deedText({ action, origin, isByAnyCommand, isConfined }: Way): string {
  const runsAnything = isByAnyCommand === true || SPECS.anyCommand.proof.includes(action?.resource ?? '');
  const deed = runsAnything || !action ? 'any command' : actionOf(action);
  const rule = origin ? code(origin.pattern ?? origin.key, 60) : 'default';
  return `${deed}${isConfined ? ' in a sandbox' : ''}, by ${rule}`;
}

function howText(way: Way): string {
  const { through, doubt, unjudged } = way;
  if (unjudged !== undefined) return `${code(unjudged)} cannot be judged`;
  const reason = doubt === 'model' ? 'a model decides' : doubt && say(doubt);
  const text = reason ?? deedText(way);
  if (through.kind === 'delegate') return `through ${code(through.id)}: ${text}`;
  return through.kind === 'grant' ? `${text}, ${say(through.holds)}` : text;
}

function routeOf(way: Way | undefined): Route | null {
  if (!way) return null;
  const { through, isByAnyCommand, isConfined = false, doubt, origin } = way;
  return {
    certain: doubt === undefined,
    through: through.kind === 'itself' && isByAnyCommand ? 'command' : through.kind,
    sandboxed: isConfined,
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
  'any-command': { risk: 'critical', reason: POWER_WORDS['any-command'].verb },
  push: { risk: 'high', reason: POWER_WORDS.push.verb },
  secrets: { risk: 'high', reason: POWER_WORDS.secrets.verb },
};

/** As with `cat` among a vendor's read-only commands, which all of its agents have. */
const SECRETS_BY_DEFAULT: Rating = { risk: 'medium', reason: POWER_WORDS.secrets.verb };

const ACTING: Column[] = ['write', 'shell', 'aws', 'mcp'];

function ratingOf({ risk, cells }: Subject, powers: Actor['powers']): Rating {
  const ratings: Rating[] = [];
  // Any command takes in every other risk, so that is the reason to give.
  const isOutdone = powers['any-command']?.certain && risk?.name !== 'anyCommand' && risk?.name !== 'anyProgram';
  if (risk && !isOutdone) {
    const through = risk.delegate === undefined ? '' : ` through ${code(risk.delegate)}`;
    const when = risk.holds ? ` ${say(risk.holds)}` : '';
    ratings.push({ risk: risk.severity, reason: RISK_WORDS[risk.name] + through + when });
  }
  for (const power of POWERS.filter((name) => powers[name]?.certain))
    ratings.push(power === 'secrets' && powers.secrets?.path === null ? SECRETS_BY_DEFAULT : POWER_RATINGS[power]);
  if (POWERS.some((power) => powers[power]?.certain === false))
    ratings.push({ risk: 'high', reason: 'perhaps do more than could be judged' });
  const granted = ACTING.filter((column) => cells.some((access) => access[column].allowedBy.length > 0));
  if (granted.length > 0)
    ratings.push({ risk: 'medium', reason: listed(granted.map((column) => doing(COLUMNS[column][0], 'some'))) });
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

/** The rules that a run's own flags and inputs allow, such as those of `--allowedTools`. */
const grantedInPlace = ({ cells, origin }: Subject): string[] =>
  cells
    .flatMap((access) => Object.values(access).flatMap(({ allowedBy }) => allowedBy))
    .filter(({ position }) => position.path === origin.position.path)
    .map(({ pattern, key }) => redact(pattern ?? key));

export const runRecords = (workspace: Workspace, question: Question | undefined): RunRecord[] =>
  workspace.runs.map((run) => {
    const { place, agent, events, openEvents } = summaryOfRun(run);
    const subject = runSubject(workspace, run);
    const { writableScopes, secrets } = handedTo(run);
    return {
      name: nameOfRun(run),
      ...actorOf(subject, question),
      startedIn: place.kind,
      job: place.kind === 'job' ? place.job : null,
      agent: agent === undefined ? null : redactName(agent),
      trust: unique([...trustOf(run), ...grantedInPlace(subject)]),
      events,
      openEvents,
      writableScopes: writableScopes ?? null,
      secrets,
      resolved: !run.unresolved,
    };
  });
