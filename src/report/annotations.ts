import { groupBy } from '../common/collections.js';
import type { Change, Location } from '../compare/change.js';
import { isListed } from '../compare/listing.js';
import type { Judged, Report } from '../review/report.js';
import type { Level } from '../rules/levels.js';
import { detailOf, exampleParts, findingMessage, isNews, labelOf, placeOfFinding, sentenceOf } from './phrases.js';

export interface Annotation {
  level: Level;
  title: string;
  message: string;
  location: Location;
}

/** GitHub shows no more than this many of each level for a step. */
const MOST_OF_A_LEVEL = 10;

export function changeMessage(change: Change, report: Report): string {
  const examples = change.examples
    .slice(0, 3)
    .map(exampleParts)
    .map(({ action, before, after }) =>
      action === '' ? `It was ${before}, and is now ${after}.` : `For example, ${action}: ${before} → ${after}.`,
    );
  return [`${sentenceOf(change)}.`, ...examples, detailOf(change, report)].filter(Boolean).join('\n');
}

function levelOfChange(change: Judged<Change>): Level {
  if (change.blocking) return 'error';
  return change.approved || isListed(change) ? 'notice' : 'warning';
}

/** The worst first. */
export function annotationsOf(report: Report): Annotation[] {
  const annotations = [
    ...report.changes
      .filter(({ direction }) => direction !== 'narrower')
      .map((change): Annotation => ({
        level: levelOfChange(change),
        title: change.direction === 'wider' ? `Agent access widens (${labelOf(change)})` : 'Change cannot be judged',
        message: changeMessage(change, report),
        location: change.location,
      })),
    ...report.findings.filter(isNews).map((finding): Annotation => ({
      level: finding.level === 'error' && !finding.blocking ? 'warning' : finding.level,
      title: finding.rule,
      message: findingMessage(finding),
      location: placeOfFinding(finding),
    })),
  ];
  return [...groupBy(annotations, ({ level }) => level).values()].flatMap((group) => group.slice(0, MOST_OF_A_LEVEL));
}
