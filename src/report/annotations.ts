import { groupBy } from '../core/common/collections.js';
import type { Location } from '../core/compare/change.js';
import type { JudgedChange, Report } from '../review/report.js';
import type { Level } from '../rules/lint.js';
import { actionOf, detailOf, examplesOf, findingMessage, isNews, labelOf, sentenceOf } from './phrases.js';

export interface Annotation {
  level: Level;
  title: string;
  message: string;
  location: Location;
}

/** GitHub shows no more than this many of each level for a step. */
const MOST_OF_A_LEVEL = 10;

export function changeMessage(change: JudgedChange, report: Report): string {
  const examples = examplesOf(change)
    .slice(0, 3)
    .map((example) => `For example, ${actionOf(example)}: ${example.shift.join(' → ')}.`);
  return [`${sentenceOf(change)}.`, ...examples, detailOf(change, report)].filter(Boolean).join('\n');
}

/** The worst first. */
export function annotationsOf(report: Report): Annotation[] {
  const annotations = [
    ...report.changes
      .filter(({ direction }) => direction !== 'narrower')
      .map((change): Annotation => ({
        level: change.blocking ? 'error' : change.approved ? 'notice' : 'warning',
        title: change.direction === 'wider' ? `Agent access widens (${labelOf(change)})` : 'Change cannot be judged',
        message: changeMessage(change, report),
        location: change.location,
      })),
    ...report.findings.filter(isNews).map((finding): Annotation => ({
      level: finding.level === 'error' && !finding.blocking ? 'warning' : finding.level,
      title: finding.rule,
      message: findingMessage(finding),
      location: finding.location,
    })),
  ];
  return [...groupBy(annotations, ({ level }) => level).values()].flatMap((group) => group.slice(0, MOST_OF_A_LEVEL));
}
