import { unique } from '../../common/collections.js';
import type { StartersView } from './overview-view.js';

const ROW = 36;
const LETTER_WIDTH = 7.3;
const BOX_HEIGHT = 28;
const GAP = 200;
const [FEWEST_LETTERS, MOST_LETTERS] = [20, 64];

function labelOf(names: string[]): string {
  const more = names.length > 1 ? ` +${names.length - 1}` : '';
  const [first = ''] = names;
  const room = MOST_LETTERS - more.length;
  return (first.length > room ? `${first.slice(0, room - 1)}…` : first) + more;
}

function Box({ x, y, width, names }: { x: number; y: number; width: number; names: string[] }) {
  return (
    <g>
      <title>{names.join(', ')}</title>
      <rect x={x} y={y - BOX_HEIGHT / 2} width={width} height={BOX_HEIGHT} rx={6} />
      <text x={x + 10} y={y + 4}>
        {labelOf(names)}
      </text>
    </g>
  );
}

/** Starters stand on the left and delegates on the right, so that a circle of agents draws as simply as a tree. */
export function DelegationGraph({ groups }: { groups: StartersView[] }) {
  const delegates = unique(groups.flatMap(({ starts }) => starts.map(({ name }) => name)));
  const height = Math.max(groups.length, delegates.length) * ROW;
  const yOf = (index: number, count: number) => ((index + 0.5) * height) / count;
  const labels = [...groups.map(({ names }) => names), ...delegates.map((name) => [name])].map(labelOf);
  const box = Math.ceil(20 + LETTER_WIDTH * Math.max(FEWEST_LETTERS, ...labels.map(({ length }) => length)));
  const [from, to] = [box + 1, box + GAP];
  const width = to + box + 1;
  const inWords = groups.map(
    ({ names, starts }) =>
      `${names.join(', ')} can start ${starts.map(({ name, asks }) => (asks ? `${name} after asking` : name)).join(', ')}.`,
  );
  return (
    <div class="scrolls" tabindex={0} role="img" aria-label={inWords.join(' ')}>
      <svg aria-hidden="true" class="graph" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
        {groups.map(({ names, starts }, index) => (
          <g class="starter">
            {starts.map(({ name, asks }) => {
              const [y1, y2] = [yOf(index, groups.length), yOf(delegates.indexOf(name), delegates.length)];
              const curve = `M${from} ${y1}C${from + GAP / 2} ${y1} ${to - GAP / 2} ${y2} ${to} ${y2}`;
              return <path class={asks ? 'asks' : ''} d={`${curve}m-7 -4l7 4l-7 4`} />;
            })}
            <Box width={box} x={1} y={yOf(index, groups.length)} names={names} />
          </g>
        ))}
        {delegates.map((name, index) => (
          <Box width={box} x={to} y={yOf(index, delegates.length)} names={[name]} />
        ))}
      </svg>
    </div>
  );
}
