import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import { baseName } from '../common/paths.js';
import { type Change, type Location, spotOf } from '../compare/change.js';
import { isListed } from '../compare/listing.js';
import type { Judged, Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import { foldAlike, instanceText, standingFor } from './folding.js';
import { examplesMarkdown, folded, ruleLink, table, tableRow } from './markdown-parts.js';
import {
  colophon,
  detailOf,
  findingMessage,
  headline,
  isNews,
  labelOf,
  notAnalysedText,
  placeOfFinding,
  sentenceOf,
  subjectOf,
  waiverReason,
} from './phrases.js';
import { code, codes, counted, listed } from '../wording/quote.js';
import { groupRepeats } from './repeats.js';
import { serverAdvice } from './server-advice.js';
import { shiftOf } from '../wording/terms.js';

export interface MarkdownOptions {
  /** The address of a line, if lines can be linked. */
  urlOf?: (location: Location, onceMerged?: boolean) => string;
  /** Paragraphs to put under the changes that need attention. */
  guidance?: string[];
  /** Whether to write all that is known. Otherwise what needs no decision is kept short. */
  isFull?: boolean | undefined;
  /** The most bytes to write, and where the rest can be read. */
  limit?: { bytes: number; rest: string };
}

const ROWS_IN_VIEW = 6;
const EXAMPLES_IN_ROW = 3;
const FINDINGS_IN_VIEW = 3;
const MOST_INSTANCES = 50;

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

  /** An error about the very line that a row points at is named in that row, unless approving the row would not clear it. */
  isShownInRow(finding: Finding): boolean {
    const { level, example, ineffectiveEdit, beyondApproval } = finding;
    return (
      level === 'error' &&
      example !== undefined &&
      !ineffectiveEdit &&
      !beyondApproval &&
      this.#rowPlaces.has(spotOf(placeOfFinding(finding)))
    );
  }

  /** Lets `write` use at most so many bytes of the room. */
  within<T>(bytes: number, write: () => T): T {
    if (bytes >= this.room) return write();
    const kept = this.room - bytes;
    this.room = bytes;
    const written = write();
    this.room = Math.max(0, this.room) + kept;
    return written;
  }

  /** Lines for as many items as there is room for. Callers ask in order of importance. */
  #fit<T, Line extends string | string[]>(items: T[], render: (item: T) => Line): Line[] {
    const lines: Line[] = [];
    for (const item of items) {
      const line = this.room > 0 ? render(item) : undefined;
      if (line !== undefined) this.room -= bytesIn(typeof line === 'string' ? line : `| ${line.join(' | ')} |`) + 1;
      if (line !== undefined && this.room > 0) lines.push(line);
      else this.omitted++;
    }
    return lines;
  }

  /** The other changes of a row, folded. */
  #instances(group: Change[]): string {
    if (group.length === 1) return '';
    const shown = this.options.isFull ? group : group.slice(0, MOST_INSTANCES);
    this.omitted += group.length - shown.length;
    const rest = group.length > shown.length ? [`and ${group.length - shown.length} more`] : [];
    return `<details><summary>All ${group.length} edits of this kind</summary>${[...shown.map(instanceText), ...rest].join('<br>')}</details>`;
  }

  #row(group: NonEmpty<Judged<Change>>): string[] {
    const change = standingFor(group);
    const { examples } = change;
    const shown = examples.slice(0, EXAMPLES_IN_ROW);
    const actions = [...groupBy(shown, (example) => shiftOf(example).join()).values()].map(examplesMarkdown);
    const rules = unique((this.#errorsInRows.get(spotOf(change.location)) ?? []).map(({ rule }) => rule));
    const errors = rules.map((rule) => `❌&nbsp;${ruleLink(rule)}`);
    const first = group.length > 1 && change.agent !== null ? `In ${subjectOf(group[0])}:` : '';
    const passes = this.report.blocked && !change.blocking && !change.approved && change.direction !== 'narrower';
    const detail = [first, detailOf(change, this.report, this.#said), passes ? 'This does not block.' : '', ...errors]
      .filter(Boolean)
      .join(' ');
    const label = labelOf(change);
    return tableRow([
      ...(change.direction === 'narrower' ? [] : [`${ICONS[label] ?? ''}&nbsp;${label}`]),
      sentenceOf(change, (text) => `**${text}**`) +
        (detail === '' ? '' : `<br><sub>${detail}</sub>`) +
        this.#instances(group),
      actions.join('<br>') +
        (examples.length > shown.length
          ? `<br><sub>and ${counted(examples.length - shown.length, 'more example')}</sub>`
          : ''),
      this.#link(change.location, change.onceMerged) +
        (change.otherLocations.length > 0 ? ` +${change.otherLocations.length}` : ''),
    ]);
  }

  changes(changes: Judged<Change>[], inView: number, title: string): string[] {
    const isLoss = changes.every(({ direction }) => direction === 'narrower');
    const headings = [
      ...(isLoss ? ['Who loses what'] : ['Risk', 'Who gains what']),
      'Before&nbsp;→&nbsp;after',
      'Where',
    ];
    return this.#split(
      this.#fit(foldAlike(changes), (group) => this.#row(group)),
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

  #split<Line>(lines: Line[], inView: number, title: string, wrap: (lines: Line[]) => string): string[] {
    const [shown, rest] = [lines.slice(0, inView), lines.slice(inView)];
    return [
      ...(shown.length > 0 ? [wrap(shown)] : []),
      ...(rest.length > 0 ? [folded(`${title} (${rest.length})`, wrap(rest))] : []),
    ];
  }
}

/** What the change brings that needs no decision. */
const asides = (writer: Writer, { changes, findings, mode }: Report, lesser: Finding[]) => [
  ...writer.findings(
    findings.filter(({ approved }) => approved),
    0,
    'Approved findings',
  ),
  ...writer.findings(lesser, 0, mode === 'review' ? 'New warnings and notices' : 'Warnings and notices'),
  ...writer.changes(
    changes.filter(({ direction }) => direction === 'narrower'),
    0,
    'Narrowed',
  ),
];

const waivedText = (finding: Finding) =>
  `${ruleLink(finding.rule)} in ${code(finding.agent ?? finding.origin.position.path)}: ${code(waiverReason(finding))}`;

/** What the change has no part in. */
const background = (writer: Writer, { findings, waived, filesRead }: Report) => [
  ...writer.findings(
    findings.filter((finding) => !isNews(finding)),
    0,
    'Findings from before this change',
  ),
  ...writer.list(waived.map(waivedText), 'Waived'),
  ...writer.list(
    filesRead.map((path) => code(path)),
    'Files read',
  ),
];

function olderFindingsText({ findings, waived, run }: Report): string[] {
  const older = findings.filter((finding) => !isNews(finding)).length;
  const counts = [
    ...(older > 0 ? [`${counted(older, 'finding')} from before this change`] : []),
    ...(waived.length > 0 ? [counted(waived.length, 'waived finding')] : []),
  ];
  return counts.length > 0
    ? [`<sub>${listed(counts)}: see ${run ? `[the job summary](${run.url})` : '`agent-fence check`'}.</sub>`]
    : [];
}

const yamlBlock = (lines: string[]) => ['```yaml', ...lines, '```'].join('\n');

/** Room for the headings, the folds and the footer. */
const FRAME_BYTES = 3_000;

export function reviewMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const guidance = [notAnalysedText(report), ...(options.guidance ?? []), ...serverAdvice(report, yamlBlock)].filter(
    Boolean,
  );
  const room = (options.limit?.bytes ?? Infinity) - FRAME_BYTES - bytesIn(guidance.join('\n\n'));
  const writer = new Writer(report, options, room);
  const news = report.findings.filter((finding) => isNews(finding) && !finding.approved);
  const gains = report.changes.filter(({ direction }) => direction !== 'narrower');
  const isUrgent = ({ level, ineffectiveEdit }: Finding) => level === 'error' || ineffectiveEdit;
  const isFull = options.isFull ?? report.mode === 'check';
  const asideBytes = gains.length > 1 ? 3_500 : 1_200;
  const iconIfPassed = gains.some((change) => !change.approved && !isListed(change)) ? '⚠️' : '✅';
  const icon = report.blocked ? '⛔' : iconIfPassed;
  const urgent = news.filter((finding) => isUrgent(finding) && !writer.isShownInRow(finding));
  // Errors get their share first, or a long table would leave them no room.
  const errors = writer.within(room * 0.3, () =>
    writer.findings(
      urgent,
      report.mode === 'review' ? FINDINGS_IN_VIEW : Infinity,
      'More errors, and edits with no effect',
    ),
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
    ...writer.within(isFull ? Infinity : asideBytes, () =>
      asides(
        writer,
        report,
        news.filter((finding) => !isUrgent(finding)),
      ),
    ),
    ...(isFull ? background(writer, report) : olderFindingsText(report)),
  ];
  const cut =
    writer.omitted > 0
      ? [
          `**${counted(writer.omitted, 'more item')} did not fit.** The rest is in ${options.limit?.rest ?? 'the report with `--verbose`'}.`,
        ]
      : [];
  return [...sections, ...cut, `<sub>${colophon(report)}</sub>`].join('\n\n');
}
