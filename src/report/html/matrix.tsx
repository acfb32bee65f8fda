import { groupBy } from '../../common/collections.js';
import { TableCard } from './card.js';
import type { Links } from './links.js';
import type { CellView, RowView, RuleView, Tone } from './matrix-view.js';
import { Place, Prose } from './prose.js';
import type { RowKind, TableColumn } from './table.js';

/** Each tone has a shape too, so that colour is never the only sign. */
const TONES: Record<Tone, [mark: string, meaning: string]> = {
  critical: ['◆', 'critical risk'],
  high: ['▲', 'high risk'],
  free: ['●', 'runs without asking'],
  asks: ['○', 'asks first'],
  none: ['–', 'cannot'],
};

const WORST_LAST = (Object.keys(TONES) as Tone[]).reverse();

const Legend = () => (
  <ul class="legend">
    {Object.entries(TONES).map(([tone, [mark, meaning]]) => (
      <li>
        <span class={`chip ${tone}`} aria-hidden="true">
          {mark}
        </span>{' '}
        {meaning}
      </li>
    ))}
  </ul>
);

const Rule = ({ effect, text, place }: RuleView) => (
  <>
    <span class={`tag ${effect}`}>{effect}</span>{' '}
    <span>
      <Prose text={text} /> <Place text={place} />
    </span>
  </>
);

/** A popover needs no script, so this works in the file for an auditor too. */
function Cell({ id, cell: { label, tone, title, sentences, rules } }: { id: string; cell: CellView }) {
  const [mark, meaning] = TONES[tone];
  return (
    <>
      <button class={`chip ${tone}`} popovertarget={id} aria-label={`${label}, ${meaning}`}>
        {mark} {label}
      </button>
      <div id={id} popover="auto" class="sheet">
        <h3>
          <Prose text={title} />
        </h3>
        <p>
          <Prose text={sentences.join(' ')} />
        </p>
        {rules.length > 0 && (
          <ul class="rows">
            {rules.map((rule) => (
              <li>
                <Rule {...rule} />
              </li>
            ))}
          </ul>
        )}
        <button popovertarget={id} popovertargetaction="hide">
          Close
        </button>
      </div>
    </>
  );
}

/** On paper no cell opens, so a row's rules stand below it. */
function printedRules(columns: string[], { cells }: RowView) {
  const items = cells.flatMap(({ rules, risk }, at) =>
    rules.length === 0 && risk === '' ? (
      []
    ) : (
      <li>
        <b>{columns[at]}:</b> {risk}
        {rules.map((rule) => (
          <>
            {' '}
            <Rule {...rule} />
          </>
        ))}
      </li>
    ),
  );
  return items.length > 0 && <ul>{items}</ul>;
}

const hasTone = (wanted: Tone) => (row: RowView) => row.cells.some(({ tone }) => tone === wanted);

export const isCritical = hasTone('critical');

const KINDS: RowKind<RowView>[] = [
  { id: 'critical', label: 'At critical risk', has: isCritical },
  { id: 'high', label: 'At high risk or worse', has: (row) => isCritical(row) || hasTone('high')(row) },
];

/** One cell of a worse tone outweighs all cells of the next. */
const rankOfRow = ({ cells }: RowView) =>
  cells.reduce((sum, { tone }) => sum + (cells.length + 1) ** WORST_LAST.indexOf(tone), 0);

function Risk({ row }: { row: RowView }) {
  const tone = (['critical', 'high'] as const).find((candidate) => hasTone(candidate)(row));
  return tone ? <span class={`tag ${tone}`}>{tone}</span> : <span class="tag">lower</span>;
}

interface Props {
  id: 'agents' | 'runs';
  title: string;
  note: string;
  columns: string[];
  rows: RowView[];
  links: Links;
}

export function Matrix({ columns, links: { toPage }, ...card }: Props) {
  // The rows of one agent under several engines stay together.
  const byKey = groupBy(card.rows, ({ key }) => key);
  const rank = ({ key }: RowView) => Math.max(...(byKey.get(key) ?? []).map(rankOfRow));
  const name: TableColumn<RowView> = {
    title: card.id === 'agents' ? 'agent' : 'run',
    cell: ({ name: text, page, notes, place }) => (
      <>
        {toPage && page !== undefined ? <a href={toPage(page)}>{text}</a> : text}{' '}
        <small>
          <Prose text={notes.join(' · ')} /> <Place text={place} />
        </small>
      </>
    ),
  };
  const access = columns.map((title, at): TableColumn<RowView> => ({
    title,
    cell: ({ cells }, id) => cells[at] && <Cell id={id} cell={cells[at]} />,
    rank: ({ cells }) => WORST_LAST.indexOf(cells[at]?.tone ?? 'none'),
    width: 'access',
  }));
  return (
    <TableCard
      {...card}
      noun={card.id}
      columns={[
        name,
        { title: 'risk', cell: (row) => <Risk row={row} />, rank, leads: true, width: 'narrow' },
        ...access,
      ]}
      kinds={KINDS}
      below={({ details }) => details}
      onPaper={(row) => printedRules(columns, row)}
    >
      <Legend />
    </TableCard>
  );
}
