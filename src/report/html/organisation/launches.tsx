// The tables of MCP servers and of hooks.
import { type NonEmpty, unique } from '../../../common/collections.js';
import { redact } from '../../../secrets/masking.js';
import type { HookRecord, ServerRecord } from '../../../tools/organisation/record.js';
import { code, codes, listed, printable, printableName, shorten } from '../../../wording/quote.js';
import { repositoriesText } from '../../organisation/list.js';
import { groupServers, serverText, sourceWord } from '../../organisation/words.js';
import { TableCard } from '../card.js';
import { Name, type TableColumn, TableLink } from '../table.js';
import { type CountedKind, FIRST_ROWS, type InRepository, REPOSITORY_COLUMN, Sentence, WHERE_COLUMN } from './rows.js';

type Use = InRepository<ServerRecord>;

/** One server in one version, whatever each repository calls it. */
export interface ServerRow {
  uses: NonEmpty<Use>;
  repositories: string[];
}

const identityOf = (use: Use) => printable(shorten(redact(serverText(use)), 200));

export const isUnpinned = ({ pinned }: ServerRecord) => pinned === false;

export const serverRows = (all: Use[]): ServerRow[] =>
  groupServers(all).map((uses) => ({ uses, repositories: unique(uses.map(({ repository }) => repository)) }));

export const SERVER_KINDS: CountedKind<ServerRow>[] = [
  { id: 'unpinned', label: 'Unpinned', alarm: 'high', has: ({ uses }) => isUnpinned(uses[0]) },
  { id: 'remote', label: 'Remote', has: ({ uses }) => uses[0].kind === 'remote' },
];

const sourceColumn = <Row,>(useOf: (row: Row) => Use): TableColumn<Row> => ({
  title: 'source',
  cell: (row) => <span class={isUnpinned(useOf(row)) ? 'tag high' : 'tag'}>{sourceWord(useOf(row))}</span>,
  rank: (row) => Number(isUnpinned(useOf(row))),
  leads: true,
  width: 'narrow',
});

const SERVER_COLUMNS: TableColumn<ServerRow>[] = [
  {
    title: 'server',
    cell: ({ uses }) => (
      <>
        {identityOf(uses[0])} <small>named {listed(unique(uses.map(({ name }) => printableName(name))), 3)}</small>
      </>
    ),
  },
  sourceColumn(({ uses }) => uses[0]),
  {
    title: 'used in',
    cell: ({ uses, repositories }) => (
      <>
        <TableLink table="server-uses" name={identityOf(uses[0])}>
          {repositoriesText(repositories.length)}
        </TableLink>{' '}
        <small>{listed(repositories.map(printable), 6)}</small>
      </>
    ),
    rank: ({ repositories }) => repositories.length,
    width: 'wide',
  },
];

const ownerText = ({ vendor, agent }: ServerRecord | HookRecord) => printableName(agent ?? vendor);

const TARGET_COLUMN: TableColumn<{ target: string }> = {
  title: 'starts',
  cell: ({ target }) => <Sentence text={code(target, 300)} />,
};

const USE_COLUMNS: TableColumn<Use>[] = [
  {
    title: 'server',
    cell: (use) => (
      <>
        <Name text={identityOf(use)} />{' '}
        <small>
          {printableName(use.name)}, of {ownerText(use)}
        </small>
      </>
    ),
  },
  REPOSITORY_COLUMN,
  sourceColumn((use) => use),
  TARGET_COLUMN,
  WHERE_COLUMN,
];

export const Servers = ({ rows }: { rows: ServerRow[] }) => (
  <>
    <TableCard
      id="servers"
      title="MCP servers"
      noun="servers"
      note="Each version of a package, each URL and each command stands once. An unpinned one runs whatever its publisher released last."
      whenEmpty="There is none."
      columns={SERVER_COLUMNS}
      rows={rows.toSorted((a, b) => b.repositories.length - a.repositories.length)}
      kinds={SERVER_KINDS}
      firstRows={FIRST_ROWS}
    />
    <TableCard
      id="server-uses"
      title="Where each server is set"
      noun="uses of servers"
      columns={USE_COLUMNS}
      rows={rows.flatMap(({ uses }) => uses)}
      kinds={[{ id: 'unpinned', label: 'Unpinned', has: isUnpinned }]}
      firstRows={FIRST_ROWS}
    />
  </>
);

const HOOK_COLUMNS: TableColumn<InRepository<HookRecord>>[] = [
  {
    title: 'hook',
    cell: (hook) => (
      <>
        {printableName(hook.name || hook.trigger)}{' '}
        <small>
          <Sentence text={`on ${codes([hook.trigger, hook.matcher].filter(Boolean), 2, 'for')}`} />, of{' '}
          {ownerText(hook)}
        </small>
      </>
    ),
  },
  REPOSITORY_COLUMN,
  TARGET_COLUMN,
  WHERE_COLUMN,
];

export const Hooks = ({ rows }: { rows: InRepository<HookRecord>[] }) => (
  <TableCard
    id="hooks"
    title="Hooks"
    noun="hooks"
    note="These start by themselves, and no rule limits them."
    columns={HOOK_COLUMNS}
    rows={rows}
    kinds={[{ id: 'blocking', label: 'Can stop a tool call', has: ({ guard }) => guard }]}
    firstRows={FIRST_ROWS}
  />
);
