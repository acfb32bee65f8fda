import { markdownTable } from 'markdown-table';
import { groupBy, unique, uniqueBy } from '../common/collections.js';
import type { Action } from '../model/resource-kinds.js';
import type { RiskName } from '../model/risks.js';
import type { GuardObjection } from '../tools/guard/judge.js';
import type { LogRecord } from '../tools/guard/log-record.js';
import { tableRow } from './markdown-parts.js';
import { actionOf, RISK_WORDS } from '../wording/terms.js';
import { code, counted, printable, printableName } from '../wording/quote.js';

export interface Log {
  /** The oldest first. */
  calls: LogRecord[];
  /** The lines that could not be read. */
  skipped: number;
  isFiltered: boolean;
  riskOf: (action: Action) => RiskName | undefined;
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
  if (reason === 'too-many-calls' || reason === 'too-many-refusals') return 'any call';
  const action = actions[fault ?? 0];
  if (action) return actionOf(action);
  return tool === null ? 'a call' : code(tool);
}

const sessionsIn = (calls: LogRecord[]) => unique(calls.map(({ session }) => session)).length;

/** The calls that the guard objected to. It passes those while it only observes. */
const objected = (calls: LogRecord[], decision: LogRecord['decision']) =>
  calls.filter((call) => call.reason !== null && call.decision === decision);

/** The largest first. */
const groupsOf = <Call>(calls: Call[], keyOf: (call: Call) => unknown[]) =>
  [...groupBy(calls, (call) => JSON.stringify(keyOf(call))).values()].sort((a, b) => b.length - a.length);

interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

type Namer = (name: string | null) => string;

const agentsTable = (calls: LogRecord[], nameOf: Namer): Table => ({
  title: 'Who ran which agent',
  headings: ['agent', 'for', 'sessions', 'calls', 'refused', 'last'],
  rows: groupsOf(calls, ({ agent, onBehalfOf }) => [agent, onBehalfOf]).map((group) => [
    nameOf(group[0].agent),
    nameOf(group[0].onBehalfOf),
    String(sessionsIn(group)),
    String(group.length),
    String(objected(group, 'refused').length),
    minuteOf(group.at(-1)?.time),
  ]),
});

const objectionsTable = (title: string, calls: LogRecord[], nameOf: Namer): Table => ({
  title,
  headings: ['times', 'agent', 'what', 'why', 'last'],
  rows: groupsOf(calls, (call) => [call.agent, call.reason, whatOf(call)]).map((group) => [
    String(group.length),
    nameOf(group[0].agent),
    whatOf(group[0]),
    (group[0].reason && WHY[group[0].reason]) ?? '',
    minuteOf(group.at(-1)?.time),
  ]),
});

/** A call that the guard objected to is in another table. */
function risksTable({ calls, riskOf }: Log, nameOf: Namer): Table {
  const risky = calls
    .filter(({ decision, reason }) => decision === 'passed' && reason === null)
    .flatMap(({ agent, time, actions }) =>
      actions.flatMap((action) => {
        const risk = riskOf(action);
        return risk ? [{ agent, time, action, risk }] : [];
      }),
    );
  const groups = groupsOf(risky, ({ agent, action }) => [agent, action]);
  // One of each kind comes first, so that a common risk does not push a rare one off the table.
  const firsts = uniqueBy(groups, ([{ risk }]) => risk);
  return {
    title: 'Risky calls that passed',
    headings: ['times', 'agent', 'what', 'such a call can', 'last'],
    rows: unique([...firsts, ...groups]).map((group) => [
      String(group.length),
      nameOf(group[0].agent),
      actionOf(group[0].action),
      RISK_WORDS[group[0].risk],
      minuteOf(group.at(-1)?.time),
    ]),
  };
}

function tableBlocks({ title, headings, rows }: Table, isMarkdown: boolean): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, MOST_ROWS).map(tableRow);
  const blocks = [isMarkdown ? `#### ${title}` : title, markdownTable([headings, ...shown])];
  if (rows.length > MOST_ROWS) blocks.push(`And ${rows.length - MOST_ROWS} more, which \`--format json\` lists.`);
  return blocks;
}

function totalsText(calls: LogRecord[]): string {
  const period = `from ${minuteOf(calls[0]?.time)} to ${minuteOf(calls.at(-1)?.time)} UTC`;
  const observed = objected(calls, 'passed').length;
  const more = observed > 0 ? `, and ${observed} more would have been` : '';
  return `${counted(calls.length, 'call')} in ${counted(sessionsIn(calls), 'session')}, ${period}. ${objected(calls, 'refused').length} refused${more}.`;
}

export function logReport(log: Log, isMarkdown: boolean, vendorTitles: string[]): string {
  const { calls, skipped, isFiltered } = log;
  const unread =
    skipped > 0
      ? [`${counted(skipped, 'line')} of the log could not be read: cut short, or written by a newer release.`]
      : [];
  if (calls.length === 0) {
    const why = isFiltered
      ? 'No call fits these filters.'
      : 'The guard has logged no call in this workspace. `agent-fence guard install --observe` starts a log.';
    return [why, ...unread].join('\n');
  }

  const quote = isMarkdown ? code : printableName;
  const nameOf: Namer = (name) => (name === null ? 'not known' : quote(name));
  const tables = [
    agentsTable(calls, nameOf),
    objectionsTable('Refused most', objected(calls, 'refused'), nameOf),
    objectionsTable('Let through only because the guard observes', objected(calls, 'passed'), nameOf),
    risksTable(log, nameOf),
  ];
  return [
    ...(isMarkdown ? [`### What ${vendorTitles.map((title) => `${title}'s`).join(' and ')} agents did`] : []),
    totalsText(calls),
    ...tables.flatMap((table) => tableBlocks(table, isMarkdown)),
    ...unread,
  ].join('\n\n');
}
