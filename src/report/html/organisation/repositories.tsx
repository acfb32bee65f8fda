// The table of the repositories that were read.
import { type Power, POWERS, type RepositoryRecord } from '../../../tools/organisation/record.js';
import { printable } from '../../../wording/quote.js';
import { POWER_WORDS } from '../../organisation/words.js';
import { TableCard } from '../card.js';
import { type TableColumn, TableLink } from '../table.js';
import { hasPower, rankOfActor } from './actors.js';
import { isUnpinned } from './launches.js';
import { type CountedKind, FIRST_ROWS } from './rows.js';

const hasAgents = ({ agents, runs, servers, hooks, unloaded }: RepositoryRecord) =>
  [agents, runs, servers, hooks, unloaded].some(({ length }) => length > 0);

const isUnguarded = (repository: RepositoryRecord) => !repository.gate && hasAgents(repository);

export const REPOSITORY_KINDS: CountedKind<RepositoryRecord>[] = [
  { id: 'unchecked', label: 'Check missing', has: ({ gate }) => !gate },
  { id: 'unguarded', label: 'Agents, but no check', alarm: 'high', has: isUnguarded },
];

const worstOf = ({ agents, runs }: RepositoryRecord) =>
  [...agents, ...runs].sort((a, b) => rankOfActor(b) - rankOfActor(a))[0];

function Risk({ repository }: { repository: RepositoryRecord }) {
  const risk = worstOf(repository)?.risk;
  return risk ? <span class={`tag ${risk}`}>{risk}</span> : <span class="no">none</span>;
}

function rankOf(repository: RepositoryRecord): number {
  const worst = worstOf(repository);
  return 2 * (worst ? rankOfActor(worst) : 0) + Number(isUnguarded(repository));
}

/** A count that leads to the repository's rows in another table. */
const countColumn = (
  title: string,
  countOf: (repository: RepositoryRecord) => number,
  table = title,
  kind?: string,
): TableColumn<RepositoryRecord> => ({
  title,
  cell: (repository) =>
    countOf(repository) === 0 ? (
      <span class="no">0</span>
    ) : (
      <TableLink table={table} kind={kind} name={printable(repository.name)}>
        {countOf(repository)}
      </TableLink>
    ),
  rank: countOf,
  width: 'number',
});

function powerColumn(power: Power): TableColumn<RepositoryRecord> {
  const countOf = ({ agents, runs }: RepositoryRecord) => [...agents, ...runs].filter(hasPower(power)).length;
  return {
    title: POWER_WORDS[power].heading,
    cell: (repository) => <span class={countOf(repository) > 0 ? 'alarm' : 'no'}>{countOf(repository)}</span>,
    rank: countOf,
    width: 'number',
  };
}

const COLUMNS: TableColumn<RepositoryRecord>[] = [
  {
    title: 'repository',
    cell: ({ name, commit }) => (
      <>
        {printable(name)} <span class="place">{commit === null ? 'no commit' : printable(commit.slice(0, 7))}</span>
      </>
    ),
  },
  { title: 'risk', cell: (repository) => <Risk repository={repository} />, rank: rankOf, leads: true, width: 'narrow' },
  {
    title: 'check',
    cell: (repository) =>
      repository.gate ? (
        <span class="tag pass">runs</span>
      ) : (
        <span class={isUnguarded(repository) ? 'tag high' : 'tag'}>missing</span>
      ),
    rank: (repository) => Number(!repository.gate) + Number(isUnguarded(repository)),
    width: 'narrow',
  },
  countColumn('agents', ({ agents }) => agents.length),
  countColumn('runs', ({ runs }) => runs.length),
  ...POWERS.map(powerColumn),
  countColumn('servers', ({ servers }) => servers.length, 'server-uses'),
  countColumn('unpinned', ({ servers }) => servers.filter(isUnpinned).length, 'server-uses', 'unpinned'),
];

const BREACHES_COLUMN = countColumn('breaches', ({ breaches }) => breaches.length);

export const Repositories = ({ rows, hasPolicy }: { rows: RepositoryRecord[]; hasPolicy: boolean }) => (
  <TableCard
    id="repositories"
    title="Repositories"
    noun="repositories"
    note="The risk is that of its worst agent or run. The check is a workflow that runs agent-fence on pull requests. Red numbers count the agents and runs that can do that with no prompt."
    whenEmpty="None was read."
    columns={hasPolicy ? [...COLUMNS, BREACHES_COLUMN] : COLUMNS}
    rows={rows}
    kinds={REPOSITORY_KINDS}
    firstRows={FIRST_ROWS}
  />
);
