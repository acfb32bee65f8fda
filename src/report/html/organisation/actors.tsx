// The tables of agents and of unattended runs.
import { severityRank } from '../../../model/severity.js';
import { isPower } from '../../../tools/organisation/question.js';
import {
  type Actor,
  type AgentRecord,
  type Power,
  POWERS,
  type Route,
  type RunRecord,
} from '../../../tools/organisation/record.js';
import { code, codes, printable, printableName } from '../../../wording/quote.js';
import { startersText } from '../../../wording/terms.js';
import { handedTexts, trustText } from '../../inventory/handed.js';
import { deedOf, POWER_WORDS } from '../../organisation/words.js';
import { TableCard } from '../card.js';
import type { TableColumn } from '../table.js';
import { type CountedKind, FIRST_ROWS, type InRepository, REPOSITORY_COLUMN, Sentence, Where } from './rows.js';

export type AgentRow = InRepository<AgentRecord>;
export type RunRow = InRepository<RunRecord>;

export const hasPower = (power: Power) => (actor: Actor) => actor.powers[power]?.certain === true;

const POWER_KINDS = POWERS.map((power): CountedKind<Actor> => ({
  id: power,
  label: `Can ${POWER_WORDS[power].verb}`,
  alarm: 'critical',
  has: hasPower(power),
}));

export const ACTOR_KINDS: CountedKind<Actor>[] = [
  ...POWER_KINDS,
  {
    id: 'unknown',
    label: 'Not known',
    alarm: 'high',
    has: ({ powers, can }) => [...Object.values(powers), can].some((route) => route?.certain === false),
  },
];

const isOpen = ({ openEvents }: RunRecord) => openEvents.length > 0;

export const RUN_KINDS: CountedKind<RunRecord>[] = [
  ...ACTOR_KINDS,
  { id: 'open', label: 'Anyone can start', alarm: 'critical', has: isOpen },
];

/** Within one risk, each power counts, and more if anyone can use it. */
export const rankOfActor = (actor: AgentRecord | RunRecord): number =>
  10 * (severityRank(actor.risk) + 1) +
  POWER_KINDS.filter(({ has }) => has(actor)).length +
  ('openEvents' in actor && isOpen(actor) ? 4 : 0);

function Answer({ route, actor }: { route: Route | null; actor: Actor }) {
  if (!route) return <span class="no">no</span>;
  const { certain, how, path, line } = route;
  return (
    <>
      <span class={`tag ${certain ? 'critical' : 'high'}`}>{certain ? 'yes' : 'unknown'}</span>{' '}
      <small>
        <Sentence text={how} />{' '}
        {path !== null && (path === actor.path && line ? `(line\u00a0${line})` : <Where path={path} line={line} />)}
      </small>
    </>
  );
}

const routeColumn = (title: string, routeOf: (actor: Actor) => Route | null): TableColumn<Actor> => ({
  title,
  cell: (actor) => <Answer route={routeOf(actor)} actor={actor} />,
  rank: (actor) => Number(routeOf(actor) !== null) + Number(routeOf(actor)?.certain === true),
  width: 'answer',
});

const RISK_COLUMN: TableColumn<AgentRecord | RunRecord> = {
  title: 'risk',
  cell: ({ risk, reason }) => (
    <>
      <span class={`tag ${risk}`}>{risk}</span>{' '}
      <small>
        <Sentence text={`It can ${reason}.`} />
      </small>
    </>
  ),
  rank: rankOfActor,
  leads: true,
  width: 'answer',
};

const accessColumns = (can: string | null) => [
  REPOSITORY_COLUMN,
  RISK_COLUMN,
  ...(can === null || isPower(can) ? [] : [routeColumn('as asked', (actor) => actor.can)]),
  ...POWERS.map((power) => routeColumn(POWER_WORDS[power].heading, ({ powers }) => powers[power])),
];

const Subject = ({ name, actor }: { name: string; actor: Actor }) => (
  <>
    {printableName(name)}{' '}
    <small>
      {printable(actor.vendor)} <Where {...actor} />
    </small>
  </>
);

const AGENT_COLUMN: TableColumn<AgentRow> = {
  title: 'agent',
  cell: (agent) => <Subject name={agent.id} actor={agent} />,
};
const RUN_COLUMN: TableColumn<RunRow> = { title: 'run', cell: (run) => <Subject name={run.name} actor={run} /> };

const notesOn = ({ workspace }: Actor, ...notes: string[]) =>
  printable([workspace === '' ? '' : `In ${code(workspace)}.`, ...notes].filter(Boolean).join(' '));

const agentNotes = (agent: AgentRecord) =>
  notesOn(agent, agent.roles.length > 0 ? `Role: ${codes(agent.roles)}.` : '', agent.description.replace(/\s+/g, ' '));

const runNotes = (run: RunRecord) =>
  notesOn(
    run,
    `It runs ${run.agent === null ? 'the default agent' : code(run.agent)}.`,
    trustText(run),
    startersText(run),
    ...handedTexts(run.startedIn, run),
    run.resolved ? '' : 'It may be able to do more.',
  );

const whenEmpty = (can: string | null) => (can === null ? 'There is none.' : `None may ${deedOf(can)} with no prompt.`);

export const Agents = ({ rows, can }: { rows: AgentRow[]; can: string | null }) => (
  <TableCard<AgentRow>
    id="agents"
    title="Agents"
    noun="agents"
    note="What each can do with no prompt. “Unknown” could be neither shown nor ruled out."
    whenEmpty={whenEmpty(can)}
    columns={[AGENT_COLUMN, ...accessColumns(can)]}
    rows={rows}
    kinds={ACTOR_KINDS}
    below={agentNotes}
    firstRows={FIRST_ROWS}
  />
);

export const Runs = ({ rows, can }: { rows: RunRow[]; can: string | null }) => (
  <TableCard<RunRow>
    id="runs"
    title="Unattended runs"
    noun="runs"
    note="A workflow, a hook or a script starts an agent here with nobody to ask."
    whenEmpty={whenEmpty(can)}
    columns={[RUN_COLUMN, ...accessColumns(can)]}
    rows={rows}
    kinds={RUN_KINDS}
    below={runNotes}
    firstRows={FIRST_ROWS}
  />
);
