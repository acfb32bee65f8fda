import { markdownTable } from 'markdown-table';
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import type { GuardObjection } from '../tools/guard/judge.js';
import type { LogRecord } from '../tools/guard/log-record.js';
import { actionOf } from './phrases.js';
import { code, counted, printable } from './quote.js';

export interface Log {
  /** The oldest first. */
  calls: LogRecord[];
  /** The lines that could not be read. */
  skipped: number;
  isFiltered: boolean;
}

const WHY: Record<GuardObjection['kind'], string> = {
  ceiling: "above the role's ceiling",
  deny: 'denied by the policy',
  argument: 'an argument is not allowed',
  'unknown-tool': 'the tool is not known',
  'too-many-calls': 'too many calls',
  'too-many-refusals': 'too many refusals',
  'self-protection': 'it would change the guard',
  unreadable: 'it could not be judged',
};

const MOST_ROWS = 15;

export const minuteOf = (time = ''): string => printable(time.slice(0, 16).replace('T', ' '));

function whatOf({ actions, fault, reason, tool }: LogRecord): string {
  if (reason?.startsWith('too-many')) return 'any call';
  const action = actions[fault ?? 0];
  return action ? actionOf(action) : tool === null ? 'a call' : code(tool);
}

export function logReport({ calls, skipped, isFiltered }: Log, isMarkdown: boolean): string {
  const unread =
    skipped > 0
      ? [`${counted(skipped, 'line')} of the log could not be read: cut short, or written by a newer release.`]
      : [];
  if (calls.length === 0)
    return [
      isFiltered
        ? 'No call fits these filters.'
        : 'The guard has logged no call in this workspace. `agent-fence guard install --observe` starts a log.',
      ...unread,
    ].join('\n');

  const name = (text: string | null) => (text === null ? 'not known' : isMarkdown ? code(text) : printable(text));
  const section = (
    title: string,
    headings: string[],
    groups: NonEmpty<LogRecord>[],
    rowOf: (group: NonEmpty<LogRecord>) => string[],
  ) => {
    const rows = groups
      .toSorted((a, b) => b.length - a.length)
      .slice(0, MOST_ROWS)
      .map((group) => rowOf(group).map((cell) => cell.replaceAll('|', '\\|')));
    const rest =
      groups.length > MOST_ROWS ? [`And ${groups.length - MOST_ROWS} more, which \`--format json\` lists.`] : [];
    return rows.length > 0 ? [isMarkdown ? `#### ${title}` : title, markdownTable([headings, ...rows]), ...rest] : [];
  };
  const sessionsIn = (group: LogRecord[]) => unique(group.map(({ session }) => session)).length;
  const refusals = (title: string, decision: LogRecord['decision']) =>
    section(
      title,
      ['times', 'agent', 'what', 'why', 'last'],
      [
        ...groupBy(
          calls.filter((call) => call.reason !== null && call.decision === decision),
          (call) => JSON.stringify([call.agent, call.reason, whatOf(call)]),
        ).values(),
      ],
      (group) => [
        String(group.length),
        name(group[0].agent),
        whatOf(group[0]),
        (group[0].reason && WHY[group[0].reason]) ?? '',
        minuteOf(group.at(-1)?.time),
      ],
    );
  const countOf = (group: LogRecord[], decision: LogRecord['decision']) =>
    group.filter((call) => call.reason !== null && call.decision === decision).length;
  const observed = countOf(calls, 'passed');

  return [
    ...(isMarkdown ? ["### What Kiro's agents did"] : []),
    `${counted(calls.length, 'call')} in ${counted(sessionsIn(calls), 'session')}, from ${minuteOf(calls[0]?.time)} to ${minuteOf(calls.at(-1)?.time)} UTC. ${countOf(calls, 'refused')} refused${observed > 0 ? `, and ${observed} more would have been` : ''}.`,
    ...section(
      'Who ran which agent',
      ['agent', 'for', 'sessions', 'calls', 'refused', 'last'],
      [...groupBy(calls, ({ agent, onBehalfOf }) => JSON.stringify([agent, onBehalfOf])).values()],
      (group) => [
        name(group[0].agent),
        name(group[0].onBehalfOf),
        ...[sessionsIn(group), group.length, countOf(group, 'refused')].map(String),
        minuteOf(group.at(-1)?.time),
      ],
    ),
    ...refusals('Refused most', 'refused'),
    ...refusals('Let through only because the guard observes', 'passed'),
    ...unread,
  ].join('\n\n');
}
