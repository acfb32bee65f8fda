// What could not be read, and what breaks the organisation's policy.
import { unique } from '../../../common/collections.js';
import type { BreachRecord, RepositoryRecord, UnloadedRecord } from '../../../tools/organisation/record.js';
import { printable, printableName } from '../../../wording/quote.js';
import { TableCard } from '../card.js';
import type { TableColumn } from '../table.js';
import { FIRST_ROWS, type InRepository, REPOSITORY_COLUMN, Sentence, WHERE_COLUMN } from './rows.js';

export const Unread = ({ rows }: { rows: RepositoryRecord[] }) => (
  <TableCard
    id="unread"
    title="Repositories that could not be read"
    noun="unread repositories"
    note="Nothing is known of these, and no other table or count includes them."
    columns={[
      { title: 'repository', cell: ({ name }) => printable(name) },
      { title: 'why', cell: ({ error }) => <Sentence text={error ?? ''} /> },
    ]}
    rows={rows}
    firstRows={FIRST_ROWS}
  />
);

export const Unloaded = ({ rows }: { rows: InRepository<UnloadedRecord>[] }) => (
  <TableCard<InRepository<UnloadedRecord>>
    id="unloaded"
    title="Files that do not load or cannot be judged"
    noun="files"
    note="This page may lack what they hold."
    columns={[
      REPOSITORY_COLUMN,
      WHERE_COLUMN,
      { title: 'why', cell: ({ reason }) => <Sentence text={reason} />, width: 'wide' },
    ]}
    rows={rows}
    firstRows={FIRST_ROWS}
  />
);

type BreachRow = InRepository<BreachRecord>;

const BREACH_COLUMNS: TableColumn<BreachRow>[] = [
  REPOSITORY_COLUMN,
  {
    title: 'rule',
    cell: ({ rule, agent }) => (
      <>
        {printable(rule)} {agent !== null && <small>{printableName(agent)}</small>}
      </>
    ),
  },
  { title: 'breach', cell: ({ message }) => <Sentence text={message} />, width: 'wide' },
  WHERE_COLUMN,
];

export const Breaches = ({ rows }: { rows: BreachRow[] }) => (
  <TableCard
    id="breaches"
    title="What breaks the organisation's policy"
    noun="breaches"
    whenEmpty="Nothing that was read does."
    columns={BREACH_COLUMNS}
    rows={rows}
    kinds={unique(rows.map(({ rule }) => rule)).map((rule, at) => ({
      id: `rule-${at}`,
      label: printable(rule),
      has: (row: BreachRow) => row.rule === rule,
    }))}
    firstRows={FIRST_ROWS}
  />
);
