import type { NonEmpty } from '../common/collections.js';
import type { Position } from '../common/origin.js';
import type { Change, Location } from '../compare/change.js';
import type { Judged, Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import {
  colophon,
  detailOf,
  exampleParts,
  findingMessage,
  headline,
  isNews,
  labelOf,
  notAnalysedText,
  sentenceOf,
} from './phrases.js';
import { code, counted, printable } from '../wording/quote.js';
import { acrossTools } from './across-tools.js';
import { remediesText } from './remedies.js';
import { groupRepeats, particularOf } from './repeats.js';
import { serverAdvice } from './server-advice.js';

export type Style = 'red' | 'yellow' | 'green' | 'cyan' | 'bold' | 'dim';
export type Paint = (style: Style, text: string) => string;

export const unpainted: Paint = (_, text) => text;

export const placeText = (place: Position | Location): string =>
  `${printable(place.path)}:${place.line}${'side' in place && place.side === 'base' ? ' (on the base)' : ''}`;

const MOST_EXAMPLES = 4;

function markOf({ direction, blocking }: Judged<Change>): [mark: string, Style] {
  if (direction === 'narrower') return ['✓', 'green'];
  return blocking ? ['✗', 'red'] : ['!', 'yellow'];
}

function changeText(change: Judged<Change>, detail: string, paint: Paint): string {
  const [mark, style] = markOf(change);
  const { examples } = change;
  const others = change.otherLocations.length > 0 ? ` and ${counted(change.otherLocations.length, 'other place')}` : '';
  return [
    `${paint(style, mark)} ${sentenceOf(change, (text) => paint('bold', text))} ${paint(style, `(${labelOf(change)}${change.approved ? ', approved' : ''})`)}`,
    ...[
      ...examples
        .slice(0, MOST_EXAMPLES)
        .map(exampleParts)
        .flatMap(({ action, before, after }) =>
          action === ''
            ? [`· was ${before}`, `  now ${paint('bold', after)}`]
            : `· ${action}   ${before} → ${paint('bold', after)}`,
        ),
      examples.length > MOST_EXAMPLES ? `· and ${examples.length - MOST_EXAMPLES} more` : '',
      detail,
      paint('cyan', `at ${placeText(change.location)}${others}`),
    ]
      .filter(Boolean)
      .map((line) => `    ${line}`),
  ].join('\n');
}

export const LEVEL_STYLES = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;

export function findingText(finding: Finding, paint: Paint): string {
  const { level, rule, origin, agent } = finding;
  const whose = agent === null ? '' : `${paint('bold', code(agent))}: `;
  return `${paint(LEVEL_STYLES[level], level)} ${paint('dim', `[${rule}]`)} ${whose}${findingMessage(finding)}\n    ${paint('cyan', `at ${placeText(origin.position)}`)}`;
}

const MOST_PLACES = 10;

/** The other places of a mistake, each on a line below its first. */
export function repeatsText([first, ...others]: NonEmpty<Finding>, paint: Paint): string {
  if (others.length === 0) return '';
  const lines = others.slice(0, MOST_PLACES).map((finding) => {
    const particular = findingMessage(finding) === findingMessage(first) ? undefined : particularOf(finding);
    const agent = finding.agent === null || finding.agent === first.agent ? [] : [`in ${code(finding.agent)}`];
    return [
      paint('cyan', placeText(finding.origin.position)),
      ...(particular === undefined ? [] : [code(particular)]),
      ...agent,
    ].join(' ');
  });
  const rest =
    others.length > MOST_PLACES
      ? [`and ${others.length - MOST_PLACES} more, which \`agent-fence check --verbose\` shows`]
      : [];
  return `\n    The same in ${counted(others.length, 'more place')}:${[...lines, ...rest].map((line) => `\n      ${line}`).join('')}`;
}

export const filesText = ({ filesRead }: Report): string =>
  [`Read ${counted(filesRead.length, 'file')}:`, ...filesRead.map((path) => `    · ${printable(path)}`)].join('\n');

export function reviewText(report: Report, paint: Paint, verbose = false): string {
  const introduced = report.findings.filter(isNews);
  const said = new Set<string>();
  const earlier = report.findings.length - introduced.length;
  return [
    ...acrossTools(report.changes).map((change) => changeText(change, detailOf(change, report, said), paint)),
    ...groupRepeats(introduced).map((group) => findingText(group[0], paint) + repeatsText(group, paint)),
    ...serverAdvice(report, (lines) => lines.map((line) => `    ${line}`).join('\n')),
    ...[notAnalysedText(report), remediesText(report)].filter(Boolean),
    ...(verbose ? [filesText(report)] : []),
    ...(earlier > 0
      ? [paint('dim', `${counted(earlier, 'finding')} from before this change: see \`agent-fence check\`.`)]
      : []),
    `${paint('bold', paint(report.blocked ? 'red' : 'green', headline(report)))}\n${paint('dim', colophon(report))}`,
  ].join('\n\n');
}
