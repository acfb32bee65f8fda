import type { CellView, RowView, Tone } from './matrix-view.js';
import { Place, Prose } from './prose.js';

/** Each tone has a shape too, so that colour is never the only sign. */
const TONES: Record<Tone, [mark: string, meaning: string]> = {
  critical: ['◆', 'critical risk'],
  high: ['▲', 'high risk'],
  free: ['●', 'runs without asking'],
  asks: ['○', 'asks first'],
  none: ['–', 'cannot'],
};

export const Legend = () => (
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

/** A popover needs no script, so this works in the file for an auditor too. */
function Cell({ id, cell: { label, tone, title, sentences, rules } }: { id: string; cell: CellView }) {
  const [mark, meaning] = TONES[tone];
  return (
    <td>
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
            {rules.map(({ effect, text, place }) => (
              <li>
                <span class={`tag ${effect}`}>{effect}</span>
                <span>
                  <Prose text={text} /> <Place text={place} />
                </span>
              </li>
            ))}
          </ul>
        )}
        <button popovertarget={id} popovertargetaction="hide">
          Close
        </button>
      </div>
    </td>
  );
}

export type LinkTo = ((page: string) => string) | undefined;

export function Matrix(props: { title: string; columns: string[]; rows: RowView[]; linkTo: LinkTo }) {
  const { title, columns, rows, linkTo } = props;
  return (
    <div class="scrolls">
      <table class="matrix">
        <thead>
          <tr>
            {[title, ...columns].map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, page, notes, cells }, row) => (
            <tr>
              <th scope="row">
                {linkTo && page !== undefined ? <a href={linkTo(page)}>{name}</a> : name}
                <small>
                  <Prose text={notes.join(' · ')} />
                </small>
              </th>
              {cells.map((cell, column) => (
                <Cell id={`${title}-${row}-${column}`} cell={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
