import { groupBy, unique } from '../core/common/collections.js';
import { baseName } from '../core/common/paths.js';
import { type Change, type Location, spotOf } from '../core/compare/change.js';
import type { Report } from '../review/report.js';
import type { Finding } from '../rules/lint.js';
import { folded, ruleLink, shiftMarkdown, table, tableRow } from './markdown-parts.js';
import {
  actionOf,
  colophon,
  detailOf,
  findingMessage,
  headline,
  isNews,
  labelOf,
  notAnalysedText,
  placeOfFinding,
  sentenceOf,
  waiverReason,
} from './phrases.js';
import { capitalized, code, codes, counted } from './quote.js';
import { groupRepeats } from './repeats.js';
import { shiftOf } from './wording/terms.js';

export interface MarkdownOptions {
  /** The address of a line, if lines can be linked. */
  urlOf?: (location: Location, onceMerged?: boolean) => string;
  /** Paragraphs to put under the changes that need attention. */
  guidance?: string[];
  /** The most bytes to write, and where the rest can be read. */
  limit?: { bytes: number; rest: string };
}

const ROWS_IN_VIEW = 6;
const EXAMPLES_IN_ROW = 3;
const FINDINGS_IN_VIEW = 3;

const encoder = new TextEncoder();
const bytesIn = (text: string) => encoder.encode(text).length;

const ICONS: Record<string, string | undefined> = {
  critical: '🔴',
  high: '🟠',
  medium: '🟡',
  low: '⚪',
  unknown: '❔',
  error: '❌',
  warning: '⚠️',
  notice: 'ℹ️',
};

class Writer {
  /** How many items were left out for want of room. */
  omitted = 0;
  readonly #said = new Set<string>();
  readonly #rowPlaces: Set<string>;
  readonly #errorsInRows: Map<string, Finding[]>;

  constructor(
    private readonly report: Report,
    private readonly options: MarkdownOptions,
    private room: number,
  ) {
    const rows = report.changes.filter(({ direction, approved }) => direction === 'wider' && !approved);
    this.#rowPlaces = new Set(
      rows.flatMap(({ location, otherLocations }) => [location, ...otherLocations]).map(spotOf),
    );
    this.#errorsInRows = groupBy(
      report.findings.filter((finding) => finding.introduced && this.isShownInRow(finding)),
      (finding) => spotOf(placeOfFinding(finding)),
    );
  }

  #link(location: Location, onceMerged = false): string {
    const name = code(`${baseName(location.path)}:${location.line}`, 48);
    const place = this.options.urlOf
      ? `[${name}](${this.options.urlOf(location, onceMerged)})`
      : code(`${location.path}:${location.line}`);
    return location.side === 'base' ? `${place} (base)` : place;
  }

  /** An error about the very line that a row points at is named in that row. */
  isShownInRow(finding: Finding): boolean {
    const { level, example, ineffectiveEdit } = finding;
    return (
      level === 'error' &&
      example !== undefined &&
      !ineffectiveEdit &&
      this.#rowPlaces.has(spotOf(placeOfFinding(finding)))
    );
  }

  within<T>(share: number, write: () => T): T {
    if (this.room === Infinity) return write();
    const kept = this.room * (1 - share);
    this.room -= kept;
    const written = write();
    this.room = Math.max(0, this.room) + kept;
    return written;
  }

  /** Lines for as many items as there is room for. Callers ask in order of importance. */
  #fit<T>(items: T[], render: (item: T) => string): string[] {
    const lines: string[] = [];
    for (const item of items) {
      const line = this.room > 0 ? render(item) : '';
      this.room -= bytesIn(line) + 1;
      if (this.room > 0) lines.push(line);
      else this.omitted++;
    }
    return lines;
  }

  #row(change: Change): string {
    const { examples } = change;
    const shown = examples.slice(0, EXAMPLES_IN_ROW);
    const actions = [...groupBy(shown, (example) => shiftOf(example).join()).values()].map(
      (group) => `${group.map(actionOf).join(', ')}<br>${shiftMarkdown(group[0])}`,
    );
    const errors = (this.#errorsInRows.get(spotOf(change.location)) ?? []).map(
      ({ rule }) => `❌&nbsp;${ruleLink(rule)}`,
    );
    const detail = [detailOf(change, this.report, this.#said), ...errors].filter(Boolean).join(' ');
    const label = labelOf(change);
    return tableRow([
      ...(change.direction === 'narrower' ? [] : [`${ICONS[label] ?? ''}&nbsp;${label}`]),
      sentenceOf(change, (text) => `**${text}**`) + (detail === '' ? '' : `<br><sub>${detail}</sub>`),
      actions.join('<br>') +
        (examples.length > shown.length ? ` <sub>and ${examples.length - shown.length} more</sub>` : ''),
      this.#link(change.location, change.onceMerged) +
        (change.otherLocations.length > 0 ? ` +${change.otherLocations.length}` : ''),
    ]);
  }

  changes(changes: Change[], inView: number, title: string): string[] {
    const isLoss = changes.every(({ direction }) => direction === 'narrower');
    const headings = [
      ...(isLoss ? ['Who loses what'] : ['Risk', 'Who gains what']),
      'Before&nbsp;→&nbsp;after',
      'Where',
    ];
    return this.#split(
      this.#fit(changes, (change) => this.#row(change)),
      inView,
      title,
      (rows) => table(headings, rows),
    );
  }

  findings(findings: Finding[], inView: number, title: string): string[] {
    const groups = groupRepeats(findings);
    const lines = this.#fit(groups, (group) => {
      const [{ level, rule, introduced, ineffectiveEdit }] = group;
      const icon = ICONS[ineffectiveEdit && !introduced ? 'warning' : level] ?? '';
      const agents = unique(group.flatMap(({ agent }) => agent ?? []));
      const where = this.#link(placeOfFinding(group[0])) + (group.length > 1 ? ` +${group.length - 1}` : '');
      return `- ${icon} ${agents.length > 0 ? `**${codes(agents)}**: ` : ''}${findingMessage(group[0])} ${where} <sub>${ruleLink(rule)}</sub>`;
    });
    return this.#split(lines, inView, title, (items) => items.join('\n'));
  }

  list(items: string[], title: string): string[] {
    return this.#split(
      this.#fit(items, (item) => `- ${item}`),
      0,
      title,
      (lines) => lines.join('\n'),
    );
  }

  #split(lines: string[], inView: number, title: string, wrap: (lines: string[]) => string): string[] {
    const [shown, rest] = [lines.slice(0, inView), lines.slice(inView)];
    return [
      ...(shown.length > 0 ? [wrap(shown)] : []),
      ...(rest.length > 0 ? [folded(`${title} (${rest.length})`, wrap(rest))] : []),
    ];
  }
}

/** Room for the headings, the folds and the footer. */
const FRAME_BYTES = 3_000;

export function reviewMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const guidance = [notAnalysedText(report), ...(options.guidance ?? [])].filter(Boolean);
  const room = (options.limit?.bytes ?? Infinity) - FRAME_BYTES - bytesIn(guidance.join('\n\n'));
  const writer = new Writer(report, options, room);
  const news = report.findings.filter((finding) => isNews(finding) && !finding.approved);
  const gains = report.changes.filter(({ direction }) => direction !== 'narrower');
  const isUrgent = ({ level, ineffectiveEdit }: Finding) => level === 'error' || ineffectiveEdit;
  const fresh = report.mode === 'review' ? 'new ' : '';
  const icon = report.blocked ? '⛔' : gains.some(({ approved }) => !approved) ? '⚠️' : '✅';
  const urgent = news.filter((finding) => isUrgent(finding) && !writer.isShownInRow(finding));
  // Errors get their share first, or a long table would leave them no room.
  const errors = writer.within(0.3, () =>
    writer.findings(urgent, fresh ? FINDINGS_IN_VIEW : Infinity, 'More errors, and edits with no effect'),
  );
  const sections = [
    `### ${icon} ${headline(report)}`,
    ...writer.changes(
      gains.filter(({ approved }) => !approved),
      ROWS_IN_VIEW,
      'More that widens or cannot be judged',
    ),
    ...errors,
    ...guidance,
    ...writer.changes(
      gains.filter(({ approved }) => approved),
      0,
      'Approved changes',
    ),
    ...writer.findings(
      report.findings.filter(({ approved }) => approved),
      0,
      'Approved findings',
    ),
    ...writer.findings(
      news.filter((finding) => !isUrgent(finding)),
      0,
      capitalized(`${fresh}warnings and notices`),
    ),
    ...writer.changes(
      report.changes.filter(({ direction }) => direction === 'narrower'),
      0,
      'Narrowed',
    ),
    ...writer.findings(
      report.findings.filter((finding) => !isNews(finding)),
      0,
      'Findings from before this change',
    ),
    ...writer.list(
      report.waived.map(
        (finding) =>
          `${ruleLink(finding.rule)} in ${code(finding.agent ?? finding.origin.position.path)}: ${code(waiverReason(finding))}`,
      ),
      'Waived',
    ),
    ...writer.list(
      report.filesRead.map((path) => code(path)),
      'Files read',
    ),
  ];
  const cut =
    writer.omitted > 0
      ? [`**${counted(writer.omitted, 'more item')} did not fit.** The rest is in ${options.limit?.rest ?? ''}.`]
      : [];
  return [...sections, ...cut, `<sub>${colophon(report)}</sub>`].join('\n\n');
}
