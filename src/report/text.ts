import { styleText } from 'node:util';
import type { Position } from '../core/common/origin.js';
import { counted, printable } from '../core/common/text.js';
import type { Location } from '../core/compare/change.js';
import type { Explanation } from '../review/explain.js';
import type { JudgedChange, JudgedFinding, Report } from '../review/report.js';
import {
  actionOf,
  colophon,
  detailOf,
  examplesOf,
  findingMessage,
  headline,
  isNews,
  labelOf,
  notAnalysedText,
  sentenceOf,
} from './phrases.js';

export type Style = 'red' | 'yellow' | 'green' | 'cyan' | 'bold' | 'dim';
export type Paint = (style: Style, text: string) => string;

export const painter =
  (coloured: boolean): Paint =>
  (style, text) =>
    coloured ? styleText(style, text, { validateStream: false }) : text;

export const placeText = (place: Position | Location): string =>
  `${printable(place.path)}:${place.line}${'side' in place && place.side === 'base' ? ' (on the base)' : ''}`;

const MOST_EXAMPLES = 4;

function changeText(change: JudgedChange, detail: string, paint: Paint): string {
  const [mark, style]: [string, Style] =
    change.direction === 'narrower' ? ['✓', 'green'] : change.blocking ? ['✗', 'red'] : ['!', 'yellow'];
  const examples = examplesOf(change);
  const others = change.otherLocations.length > 0 ? ` and ${counted(change.otherLocations.length, 'other place')}` : '';
  return [
    `${paint(style, mark)} ${sentenceOf(change, (text) => paint('bold', text))} ${paint(style, `(${labelOf(change)}${change.approved ? ', approved' : ''})`)}`,
    ...[
      ...examples
        .slice(0, MOST_EXAMPLES)
        .map((example) => `· ${actionOf(example)}   ${example.shift[0]} → ${paint('bold', example.shift[1])}`),
      examples.length > MOST_EXAMPLES ? `· and ${examples.length - MOST_EXAMPLES} more` : '',
      detail,
      paint('cyan', `at ${placeText(change.location)}${others}`),
    ]
      .filter(Boolean)
      .map((line) => `    ${line}`),
  ].join('\n');
}

export const LEVEL_STYLES = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;

export function findingText(finding: JudgedFinding, paint: Paint): string {
  const { level, rule, location } = finding;
  return `${paint(LEVEL_STYLES[level], level)} ${paint('dim', `[${rule}]`)} ${findingMessage(finding)}\n    ${paint('cyan', `at ${placeText(location)}`)}`;
}

export const filesText = ({ filesRead }: Report): string =>
  [`Read ${counted(filesRead.length, 'file')}:`, ...filesRead.map((path) => `    · ${printable(path)}`)].join('\n');

export function reviewText(report: Report, paint: Paint, verbose = false): string {
  const introduced = report.findings.filter(isNews);
  const said = new Set<string>();
  const earlier = report.findings.length - introduced.length;
  return [
    ...report.changes.map((change) => changeText(change, detailOf(change, report, said), paint)),
    ...introduced.map((finding) => findingText(finding, paint)),
    ...[notAnalysedText(report)].filter(Boolean),
    ...(verbose ? [filesText(report)] : []),
    ...(earlier > 0
      ? [paint('dim', `${counted(earlier, 'finding')} from before this change: see \`agent-fence check\`.`)]
      : []),
    `${paint('bold', paint(report.blocked ? 'red' : 'green', headline(report)))}\n${paint('dim', colophon(report))}`,
  ].join('\n\n');
}

const DECISION_STYLES = { deny: 'red', ask: 'yellow', evaluate: 'yellow', allow: 'green' } as const;

export function explanationText(explanations: Explanation[], paint: Paint): string {
  return explanations
    .flatMap(({ engine, decision, reasons }) => [
      `${engine}: ${paint('bold', paint(DECISION_STYLES[decision], decision))}`,
      ...reasons.map(({ text, location }) => `    ${text}${location ? `  ${paint('cyan', placeText(location))}` : ''}`),
    ])
    .join('\n');
}
