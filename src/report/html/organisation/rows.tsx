// What the tables of an organisation's page share. The record's texts are the repositories' own, so each is made printable.

import { printable } from '../../../wording/quote.js';
import type { Total } from '../card.js';
import { Place, Prose } from '../prose.js';
import { Name, type RowKind, type TableColumn } from '../table.js';

/** The page has many tables, and each should be in reach. */
export const FIRST_ROWS = 20;

export type InRepository<Item> = Item & { repository: string };

export const Sentence = ({ text }: { text: string }) => <Prose text={printable(text)} />;

export const Where = ({ path, line }: { path: string; line?: number | null }) => (
  <Place text={printable(line && path !== '' ? `${path}:${line}` : path)} />
);

export const REPOSITORY_COLUMN: TableColumn<{ repository: string }> = {
  title: 'repository',
  cell: ({ repository }) => <Name text={printable(repository)} />,
};

export const WHERE_COLUMN: TableColumn<{ path: string; line?: number }> = {
  title: 'where',
  cell: ({ path, line }) => <Where path={path} line={line} />,
};

/** A kind of row that the page's summary counts. */
export type CountedKind<Row> = RowKind<Row> & Pick<Total, 'alarm'>;

export const totalsOf = <Row,>(table: string, rows: Row[], kinds: CountedKind<Row>[]): Total[] =>
  kinds.map(({ id, label, alarm, has }) => ({ label, table, kind: id, alarm, count: rows.filter(has).length }));
