import { appendFileSync } from 'node:fs';
import { byText, cached } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { hasFormat } from '../../load/layout.js';
import type { Action } from '../../model/resource-kinds.js';
import type { RiskName } from '../../model/risks.js';
import { vendorIdOf } from '../../model/vendor-ids.js';
import { Store } from '../../patterns/store.js';
import { logReport } from '../../report/log-report.js';
import { toJson } from '../../report/safe-json.js';
import type { LogRecord } from '../../tools/guard/log-record.js';
import { riskOfAction } from '../../tools/guard/risky-calls.js';
import { GUARDED_VENDORS, VENDORS } from '../../vendors/index.js';
import { systemCause } from '../disk.js';
import { loggedWorkspace, readLog } from '../guard/read-log.js';
import { EXIT } from './exit.js';
import { print } from './output.js';
import { timeMeantBy } from './time.js';

export interface LogOptions {
  agent?: string[];
  since?: string;
  until?: string;
  decision?: 'passed' | 'refused';
  summary?: boolean;
  format: 'text' | 'json' | 'markdown';
}

function addToJobSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file)
    throw new UserError(
      '--summary works in a GitHub job, which sets GITHUB_STEP_SUMMARY. Elsewhere, use --format markdown.',
    );
  try {
    appendFileSync(file, `${markdown}\n`);
  } catch (error) {
    throw new UserError(`The job's summary cannot be written: ${systemCause(error)}.`);
  }
}

const isConfiguration = (path: string) =>
  VENDORS.some(({ layout }) => layout.readFolders.test(path) || hasFormat(layout, path));

/** The vendors whose agents made the calls. */
function titlesIn(calls: LogRecord[]): string[] {
  const ids = new Set(calls.map(({ agent }) => vendorIdOf(agent ?? '')));
  return GUARDED_VENDORS.filter(({ id }) => ids.has(id)).map(({ title }) => title);
}

/** Most actions repeat an earlier one, so each is rated once. */
function riskRater(): (action: Action) => RiskName | undefined {
  const store = new Store();
  const known = new Map<string, RiskName | null>();
  return (action) =>
    cached(
      known,
      `${action.capability} ${action.resource}`,
      () => riskOfAction(store, action, isConfiguration) ?? null,
    ) ?? undefined;
}

export async function logCommand({ agent, decision, summary, format, ...period }: LogOptions): Promise<number> {
  const [since, until] = [period.since, period.until].map((text) =>
    text === undefined ? undefined : timeMeantBy(text),
  );
  const isWanted = (call: LogRecord) =>
    (agent?.includes(call.agent ?? '') ?? true) &&
    call.time >= (since ?? '') &&
    (until === undefined || call.time < until) &&
    (decision === undefined || (decision === 'refused' ? call.reason !== null : call.decision === 'passed'));

  const calls: LogRecord[] = [];
  let total = 0;
  const skipped = await readLog(loggedWorkspace(process.cwd()), (call) => {
    total++;
    if (isWanted(call)) calls.push(call);
  });
  calls.sort((a, b) => byText(a.time, b.time));

  const log = { calls, skipped, isFiltered: calls.length < total, riskOf: riskRater() };
  const report = (isMarkdown: boolean) => logReport(log, isMarkdown, titlesIn(calls));
  print(format === 'json' ? toJson({ calls, ...(skipped > 0 && { skipped }) }) : report(format === 'markdown'));
  if (summary) addToJobSummary(report(true));
  return EXIT.passed;
}
