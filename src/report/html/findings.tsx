import { unique } from '../../common/collections.js';
import { LEVELS } from '../../rules/levels.js';
import { TableCard } from './card.js';
import type { FindingView } from './overview-view.js';
import { Place, Prose } from './prose.js';
import type { RowKind, TableColumn } from './table.js';

export const FindingRows = ({ findings }: { findings: FindingView[] }) => (
  <ul class="rows">
    {findings.map(({ level, message, place }) => (
      <li>
        <span class={`tag ${level}`}>{level}</span>
        <span>
          <Prose text={message} /> <Place text={place} />
        </span>
      </li>
    ))}
  </ul>
);

export const LEVEL_COLUMN: TableColumn<Pick<FindingView, 'level'>> = {
  title: 'level',
  cell: ({ level }) => <span class={`tag ${level}`}>{level}</span>,
  rank: ({ level }) => LEVELS.length - LEVELS.indexOf(level),
  leads: true,
  width: 'narrow',
};

const COLUMNS: TableColumn<FindingView>[] = [
  { title: 'rule', cell: ({ rule }) => rule },
  LEVEL_COLUMN,
  { title: 'finding', cell: ({ message }) => <Prose text={message} />, width: 'wide' },
  { title: 'where', cell: ({ place }) => <Place text={place} /> },
];

function kindsOf(findings: FindingView[]): RowKind<FindingView>[] {
  const kindsBy = (field: 'level' | 'rule') =>
    unique(findings.map((finding) => finding[field])).map((id) => ({
      id,
      label: id,
      has: (finding: FindingView) => finding[field] === id,
    }));
  return [...kindsBy('level'), ...kindsBy('rule')];
}

export const Findings = ({ findings }: { findings: FindingView[] }) => (
  <TableCard
    id="findings"
    title="Findings"
    noun="findings"
    whenEmpty="There is none."
    columns={COLUMNS}
    rows={findings}
    kinds={kindsOf(findings)}
  />
);
