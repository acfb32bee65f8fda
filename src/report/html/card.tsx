import type { ComponentChildren } from 'preact';
import { Prose } from './prose.js';
import { Table, TableLink, type TableProps } from './table.js';

interface Heading {
  id?: string;
  title: string;
  note?: string | undefined;
}

export const Card = ({ id, title, note, children }: Heading & { children?: ComponentChildren }) => (
  <section class="card" id={id}>
    <h2>{title}</h2>
    {note !== undefined && (
      <p class="note">
        <Prose text={note} />
      </p>
    )}
    {children}
  </section>
);

/** With no row it says `whenEmpty`, or is left out if there is nothing to say. */
export function TableCard<Row>(
  props: Heading & TableProps<Row> & { whenEmpty?: string; children?: ComponentChildren },
) {
  const { id, title, note, rows, whenEmpty, children } = props;
  if (rows.length === 0) return whenEmpty === undefined ? null : <Card id={id} title={title} note={whenEmpty} />;
  return (
    <Card id={id} title={title} note={note}>
      <Table {...props} />
      {children}
    </Card>
  );
}

export interface Total {
  label: string;
  count: number;
  /** The table that lists them, and their kind in it. */
  table: string;
  kind?: string;
  /** Set if any at all calls for action. */
  alarm?: 'critical' | 'high';
}

export const FilterNotice = () => (
  <p class="filter-notice">A filter hides some rows of this printout. Each table that it applies to says so.</p>
);

export const Totals = ({ totals }: { totals: Total[] }) => (
  <dl class="totals">
    {totals.map(({ label, count, table, kind, alarm }) => (
      <div class={count > 0 ? alarm : undefined}>
        <dt>
          {count > 0 ? (
            <TableLink table={table} kind={kind}>
              {label}
            </TableLink>
          ) : (
            label
          )}
        </dt>
        <dd>{count}</dd>
      </div>
    ))}
  </dl>
);
