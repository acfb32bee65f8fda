// One mistake made many times is told once, with its places.
import { groupBy, type NonEmpty } from '../common/collections.js';
import type { Message } from '../rules/message.js';
import type { Finding } from '../rules/rule.js';
import { foldGroups } from './fold-groups.js';
import { findingMessage } from './phrases.js';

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

const natureOf = ({ id, data }: Message): string => id + JSON.stringify(data, NATURE);

/** What tells one place of a mistake from the others, in the user's own words. */
export function particularOf({ message, example }: Finding): string | undefined {
  const { pattern, name, source, path, reason } = message.data;
  const key = reason && 'key' in reason ? reason.key : undefined;
  return pattern ?? name ?? source?.pattern ?? path ?? key ?? example?.resource;
}

export const groupRepeats = (findings: Finding[]): NonEmpty<Finding>[] =>
  foldGroups(findings, {
    kindOf: ({ rule, level, introduced, message }) => `${rule} ${level} ${String(introduced)} ${natureOf(message)}`,
    canFold: (finding) => Boolean(particularOf(finding)),
    // However few they are, a sentence is never printed twice.
    apart: (group) => [...groupBy(group, findingMessage).values()],
  });
