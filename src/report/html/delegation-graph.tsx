import { unique } from '../../common/collections.js';
import type { StartersView } from './overview-view.js';

const ROW = 36;
const BOX_WIDTH = 240;
const BOX_HEIGHT = 28;
const GAP = 200;
const MOST_LETTERS = 30;

function Box({ x, y, names }: { x: number; y: number; names: string[] }) {
  const more = names.length > 1 ? ` +${names.length - 1}` : '';
  const [first = ''] = names;
  const room = MOST_LETTERS - more.length;
  return (
    <g>
      <title>{names.join(', ')}</title>
      <rect x={x} y={y - BOX_HEIGHT / 2} width={BOX_WIDTH} height={BOX_HEIGHT} rx={6} />
      <text x={x + 10} y={y + 4}>
        {(first.length > room ? `${first.slice(0, room - 1)}…` : first) + more}
      </text>
    </g>
  );
}

/** Starters stand on the left and delegates on the right, so that a circle of agents draws as simply as a tree. */
export function DelegationGraph({ groups }: { groups: StartersView[] }) {
  const delegates = unique(groups.flatMap(({ starts }) => starts.map(({ name }) => name)));
  const height = Math.max(groups.length, delegates.length) * ROW;
  const yOf = (index: number, count: number) => ((index + 0.5) * height) / count;
  const [from, to] = [BOX_WIDTH + 1, BOX_WIDTH + GAP];
  const width = to + BOX_WIDTH + 1;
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
            <Box x={1} y={yOf(index, groups.length)} names={names} />
          </g>
        ))}
        {delegates.map((name, index) => (
          <Box x={to} y={yOf(index, delegates.length)} names={[name]} />
        ))}
      </svg>
    </div>
  );
}
