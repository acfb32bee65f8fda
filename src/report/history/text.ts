import { worstDirection } from '../../compare/change.js';
import type { ApprovalStatus, BranchRecord, Step } from '../../review/record.js';
import { redact } from '../../secrets/masking.js';
import { code, counted, listed, printable, shorten } from '../../wording/quote.js';
import { actionOf } from '../../wording/terms.js';
import { labelOf, sentenceOf } from '../phrases.js';
import type { Paint } from '../text.js';
import { approvalText } from './approval.js';

const STATUSES: Record<ApprovalStatus, { style: Parameters<Paint>[0]; tally: string }> = {
  approved: { style: 'green', tally: 'approved' },
  'partly-approved': { style: 'red', tally: 'approved only in part' },
  'not-approved': { style: 'red', tally: 'approved by nobody' },
  'not-needed': { style: 'dim', tally: 'needed none' },
  unconfirmed: { style: 'yellow', tally: 'cannot be confirmed' },
  'lookup-failed': { style: 'yellow', tally: 'could not be looked up' },
};

const shown = (text: string, most: number) => printable(shorten(redact(text), most));

export function stepText({ commit, changes: [worst, ...others], approval }: Step, paint: Paint): string {
  const style = worst.direction === 'narrower' ? 'green' : worst.direction === 'unknown' ? 'yellow' : 'red';
  const [action] = worst.examples;
  // The sentence about a setting names it already.
  const isNamed = worst.what.kind === 'switch' && sentenceOf(worst).includes(action?.resource ?? '');
  const example = action && !isNamed ? `: ${actionOf(action)}` : '';
  const origin = paint('dim', `· ${shown(commit.subject, 50)} · ${shown(commit.author, 30)}`);
  const rest = others.length > 0 ? ` (and ${counted(others.length, 'more change')})` : '';
  const line = `${commit.id.slice(0, 7)} ${commit.date} ${paint(style, labelOf(worst).padEnd(8))} ${sentenceOf(worst)}${example}${rest} ${origin}`;
  return approval ? `${line}\n        ${paint(STATUSES[approval.status].style, approvalText(approval))}` : line;
}

function approvalTally(steps: Step[]): string[] {
  const counts = Object.entries(STATUSES).flatMap(([status, { tally }]) => {
    const count = steps.filter(({ approval }) => approval?.status === status).length;
    return count > 0 ? `${count} ${tally}` : [];
  });
  return counts.length > 0
    ? [`Approvals: ${listed(counts)}. Access and teams are today's, since GitHub does not tell earlier ones.`]
    : [];
}

export function tallyText({ range, since, commitsRead, isCut, steps }: BranchRecord): string {
  const count = (direction: string) => steps.filter(({ changes }) => worstDirection(changes) === direction).length;
  const period = since === undefined ? '' : ` since ${since.replace(/T(\d\d:\d\d).*/, ' $1')} UTC`;
  const gap = isCut ? ' This clone is shallow; `git fetch --unshallow` brings the rest.' : '';
  return [
    `Of ${counted(commitsRead, 'commit')} in ${code(range)}${period}, ${count('wider')} widened access, ${count('unknown')} could not be judged and ${count('narrower')} narrowed it.${gap}`,
    ...approvalTally(steps),
  ].join('\n');
}
