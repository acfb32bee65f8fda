// One row for each change, so that a spreadsheet can filter them.
import type { Change } from '../../compare/change.js';
import type { ApprovalRecord, BranchRecord, CommitFacts } from '../../review/record.js';
import { redact, redactName } from '../../secrets/masking.js';
import { actionOf } from '../../wording/terms.js';
import { type Cell, toCsv } from '../csv.js';
import { sentenceOf } from '../phrases.js';
import { causeText } from '../wording/causes.js';
import { approvalText, approversIn } from './approval.js';

type Columns<T> = Record<string, (item: T) => Cell>;

/** A spreadsheet reads this form as a date, and the ISO one as text. */
const spreadsheetTime = (time: string) => time.slice(0, 19).replace('T', ' ');

const OF_COMMIT: Columns<CommitFacts> = {
  commit: ({ id }) => id,
  time_utc: ({ time }) => spreadsheetTime(time),
  author: ({ author }) => redact(author),
  subject: ({ subject }) => redact(subject),
};

const OF_CHANGE: Columns<Change> = {
  direction: ({ direction }) => direction,
  severity: ({ severity }) => severity,
  vendor: ({ vendor }) => vendor.id,
  agents: ({ agents }) => agents.map(redactName).join(', '),
  change: (change) => sentenceOf(change),
  example: ({ examples: [example] }) => example && actionOf(example),
  cause: causeText,
  file: ({ location }) => location.path,
  line: ({ location }) => location.line,
};

const OF_APPROVAL: Columns<ApprovalRecord> = {
  approval: ({ status }) => status,
  approvers: (record) => approversIn(record)?.join(', '),
  pull_request: ({ pull }) => pull?.url,
  pull_request_author: ({ pull }) => pull?.author,
  merged_utc: ({ pull }) => pull && spreadsheetTime(pull.mergedAt),
  reviews: ({ approvals }) => approvals.map(({ url }) => url).join(' '),
  approval_note: approvalText,
};

const cellsOf = <T>(columns: Columns<T>, item: T | undefined) =>
  Object.values(columns).map((cell) => item && cell(item));

export function historyCsv({ steps, hasApprovals }: BranchRecord): string {
  const ofApproval = hasApprovals ? OF_APPROVAL : {};
  const rows = steps.flatMap(({ commit, changes, approval }) =>
    changes.map((change) => [
      ...cellsOf(OF_COMMIT, commit),
      ...cellsOf(OF_CHANGE, change),
      ...cellsOf(ofApproval, change.direction === 'narrower' ? undefined : approval),
    ]),
  );
  return toCsv([OF_COMMIT, OF_CHANGE, ofApproval].flatMap(Object.keys), rows);
}
