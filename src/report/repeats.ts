// One mistake made many times is told once, with its places.
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import { spotOf } from '../compare/change.js';
import type { Message, Words } from '../rules/message.js';
import type { Finding } from '../rules/rule.js';
import { listed } from '../wording/quote.js';
import { actionOf } from '../wording/terms.js';
import { foldGroups } from './fold-groups.js';
import { findingMessage, placeOfFinding } from './phrases.js';

/** The fields of a message's data that say which mistake it is, as against where it was made. */
const NATURE = [
  'kind',
  'how',
  'why',
  'advice',
  'effect',
  'risk',
  'format',
  'way',
  'list',
  'flaw',
  'reason',
  'expected',
];

const MOST_BREACHES = 6;

const natureOf = ({ id, data }: Message): string => id + JSON.stringify(data, NATURE);

/** What tells one place of a mistake from the others, in the user's own words. */
export function particularOf({ message, example }: Finding): string | undefined {
  const { pattern, name, source, path, reason } = message.data;
  const key = reason && 'key' in reason ? reason.key : undefined;
  return pattern ?? name ?? source?.pattern ?? path ?? key ?? example?.resource;
}

function withOtherBreaches([first, ...others]: NonEmpty<Finding>): Finding {
  const actions = unique(others.flatMap(({ example }) => (example ? actionOf(example) : [])));
  if (actions.length === 0) return first;
  const text = (words: Words) =>
    `${first.message.text(words)} Also above the ceiling: ${listed(actions, MOST_BREACHES)}.`;
  return { ...first, message: { ...first.message, text } };
}

/** One line, such as the one that lets an agent delegate, can pass a ceiling in many ways. They are told as one. */
function breachesJoined(findings: Finding[]): Finding[] {
  const causeOf = (finding: Finding) => {
    const { rule, agent, message, example, introduced } = finding;
    if (rule !== 'role-ceiling' || !example || !('role' in message.data)) return finding;
    return JSON.stringify([agent, message.data.role, introduced, spotOf(placeOfFinding(finding))]);
  };
  return [...groupBy(findings, causeOf).values()].map(withOtherBreaches);
}

export const groupRepeats = (findings: Finding[]): NonEmpty<Finding>[] =>
  foldGroups(breachesJoined(findings), {
    kindOf: ({ rule, level, introduced, message }) => `${rule} ${level} ${String(introduced)} ${natureOf(message)}`,
    canFold: (finding) => Boolean(particularOf(finding)),
    // However few they are, a sentence is never printed twice.
    apart: (group) => [...groupBy(group, findingMessage).values()],
  });
