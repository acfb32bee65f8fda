// A table as it is with no script: whole, and worst first. `hosts/editor/page/tables.ts` makes it filter and sort.
import type { ComponentChildren } from 'preact';
import { moreText } from './more-rows.js';
import { Prose } from './prose.js';

export interface TableColumn<Row> {
  title: string;
  /** `id` is the cell's own, for what opens from it. */
  cell: (row: Row, id: string) => ComponentChildren;
  /** A click on the heading puts the highest first. A column with no rank sorts by its text. */
  rank?: (row: Row) => number;
  /** The one column whose rank orders the table at first. */
  leads?: boolean;
  width?: 'access' | 'answer' | 'number' | 'narrow' | 'wide';
}

/** Some rows that a reader can choose to see alone. */
export interface RowKind<Row> {
  id: string;
  label: string;
  has: (row: Row) => boolean;
}

export interface TableProps<Row> {
  /** Lower-case words with hyphens. A link to it leads to the table. */
  id: string;
  /** What its rows are, in the plural. */
  noun: string;
  /** The first names the row. */
  columns: TableColumn<Row>[];
  rows: Row[];
  kinds?: RowKind<Row>[];
  /** How many rows a screen shows until more are asked for. A browser is slow to lay out thousands. */
  firstRows?: number;
  /** Sentences that need the whole width. */
  below?: (row: Row) => string;
  /** Printed below a row, in place of what a click would open. */
  onPaper?: (row: Row) => ComponentChildren;
}

function Controls<Row>({ id, noun, rows, kinds = [] }: TableProps<Row>) {
  return (
    <div class="controls">
      <input class="with-script" type="search" autocomplete="off" aria-label={`Filter ${noun}`} placeholder="Filter" />
      {kinds.length > 0 && (
        <select class="with-script" autocomplete="off" aria-label={`Which ${noun}`}>
          <option value="">All ({rows.length})</option>
          {kinds.map((kind) => (
            <option value={kind.id}>
              {kind.label} ({rows.filter(kind.has).length})
            </option>
          ))}
        </select>
      )}
      <a class="skip" href={`#after-${id}`}>
        Skip the {noun}
      </a>
      <p class="hidden-rows" aria-live="polite" />
    </div>
  );
}

export function Table<Row>(props: TableProps<Row>) {
  const { id, noun, columns, kinds = [], firstRows = 50, below, onPaper } = props;
  const rank = columns.find(({ leads }) => leads)?.rank;
  const rows = rank ? props.rows.toSorted((a, b) => rank(b) - rank(a)) : props.rows;
  const kindsOf = (row: Row) => kinds.flatMap((kind) => (kind.has(row) ? kind.id : [])).join(' ') || undefined;
  return (
    <div class="table" data-table={id} data-first-rows={firstRows}>
      <Controls {...props} />
      <div class="frame">
        <table aria-label={noun}>
          <thead>
            <tr>
              {columns.map(({ title, leads, width }) => (
                <th scope="col" class={width} aria-sort={leads ? 'descending' : undefined}>
                  <span class="without-script">{title}</span>
                  <button class="with-script sort">{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          {rows.map((row, at) => {
            const [sentences, printed] = [below?.(row), onPaper?.(row)];
            return (
              <tbody class={at < firstRows ? undefined : 'later'} data-kinds={kindsOf(row)}>
                <tr>
                  {columns.map((column, index) => {
                    const content = column.cell(row, `${id}-${at}-${index}`);
                    return index === 0 ? (
                      <th scope="row">{content}</th>
                    ) : (
                      <td data-rank={column.rank?.(row)}>{content}</td>
                    );
                  })}
                </tr>
                {sentences && (
                  <tr class="below">
                    <td colspan={columns.length}>
                      <small>
                        <Prose text={sentences} />
                      </small>
                    </td>
                  </tr>
                )}
                {printed && (
                  <tr class="on-paper">
                    <td colspan={columns.length}>{printed}</td>
                  </tr>
                )}
              </tbody>
            );
          })}
        </table>
      </div>
      <div class="table-end" id={`after-${id}`} tabindex={-1}>
        <button class="with-script more" hidden={rows.length <= firstRows}>
          {moreText(rows.length - firstRows)}
        </button>
      </div>
    </div>
  );
}

/** A name by which a link can pick out rows. */
export const Name = ({ text }: { text: string }) => <span class="name">{text}</span>;

/** Leads to a table, and has it show only the rows of one kind, or those with a `Name`. */
export function TableLink(props: { table: string; kind?: string; name?: string; children: ComponentChildren }) {
  const { table, kind = '', name, children } = props;
  return (
    <a href={`#${table}`} data-kind={kind} data-name={name}>
      {children}
    </a>
  );
}
