import type { Change, Example, Location } from '../compare/change.js';
import type { Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import { ruleLink } from './markdown-parts.js';
import { detailOf, exampleParts, labelOf, sentenceOf, subjectOf } from './phrases.js';
import { messageOf } from './wording/say.js';

export const INLINE_REVIEW_TEXT =
  'These lines widen what an agent may do, or bring an error. The summary comment has the verdict.';

function exampleText(example: Example): string {
  const { action, before, after } = exampleParts(example);
  return action === '' ? `It was ${before}, and is now ${after}.` : `For example, ${action}: ${before} → **${after}**`;
}

/** What to say at each line that a change comes from. */
export function inlineTextsOf(change: Change, report: Report): { location: Location; text: string }[] {
  const [main, ...others] = change.examples;
  const text = [
    `**${sentenceOf(change)}** (${labelOf(change)})`,
    main ? exampleText(main) : '',
    detailOf(change, report),
  ]
    .filter(Boolean)
    .join('\n\n');
  const whose = change.agent === null ? '' : ` for ${subjectOf(change)}`;
  return [
    ...[change.location, ...change.otherLocations].map((location) => ({ location, text })),
    ...others.map((example) => ({
      location: example.location,
      text: `**This widens access${whose}.** ${exampleText(example)}`,
    })),
  ];
}

export const inlineFindingText = (finding: Finding): string =>
  `${messageOf(finding)} <sub>${ruleLink(finding.rule)}</sub>`;
