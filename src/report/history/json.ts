import { keyOfChange, worstDirection } from '../../compare/change.js';
import type { ApprovalRecord, BranchRecord, Step } from '../../review/record.js';
import { redact } from '../../secrets/masking.js';
import { changeJson } from '../json-report.js';
import { toJson } from '../safe-json.js';
import { approvalText, approversIn, reasonOf } from './approval.js';

const approvalJson = (record: ApprovalRecord) => ({
  pullRequest: record.pull?.number ?? null,
  approvers: approversIn(record),
  approval: {
    status: record.status,
    summary: approvalText(record),
    pullRequest: record.pull ?? null,
    reviews: record.approvals,
    notCounted: record.refused.map((attempt) => ({
      login: attempt.login,
      reason: attempt.objection,
      summary: reasonOf(attempt),
    })),
  },
});

const stepJson = ({ commit: { id, date, time, author, subject }, changes, approval }: Step) => ({
  commit: id,
  date,
  time,
  author: redact(author),
  subject: redact(subject),
  direction: worstDirection(changes),
  ...(approval && approvalJson(approval)),
  changes: changes.map((change) => ({
    ...changeJson(change),
    approved: approval?.covered.includes(keyOfChange(change)) ?? false,
  })),
});

export const historyJson = ({ since, commitsRead, isCut, steps }: BranchRecord): string =>
  toJson({ since: since ?? null, shallow: isCut, commitsRead, commits: steps.map(stepJson) });
