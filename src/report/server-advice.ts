// What a report says of the list of approved servers.
import { groupBy, unique } from '../common/collections.js';
import type { Change } from '../compare/change.js';
import { isListed } from '../compare/listing.js';
import { ORGANISATION_POLICY_PATH, POLICY_PATH, policyTitle } from '../policy/team-policy.js';
import { type Judged, ownersOf, type Report } from '../review/report.js';
import { code, codes, counted } from '../wording/quote.js';
import { say } from './wording/say.js';

const [MOST_SERVERS, LONGEST_ENTRY] = [8, 1_000];

/** Names the entry that approves a row's server. Empty if there is none. */
export function approvedByText(change: Change): string {
  const entry = isListed(change) ? change.listings?.[0]?.entry : undefined;
  return entry
    ? `Approved by the entry ${code(entry.label)}, on line ${entry.position.line} of ${policyTitle(entry)}.`
    : '';
}

function whereToAdd(blocked: Judged<Change>[]): string {
  const owners = ownersOf(blocked.flatMap(({ holds }) => holds));
  if (!owners.includes('organisation')) return `${code(POLICY_PATH)} on the base branch`;
  return `${ORGANISATION_POLICY_PATH}${owners.length > 1 ? ", and in the repository's if that has a list of its own" : ''}`;
}

/** Paragraphs with the entries that would let the blocked servers pass, and with what stops the others. */
export function serverAdvice({ changes }: Report, block: (lines: string[]) => string): string[] {
  const blocked = changes.filter(({ blocking, listings }) => blocking && listings);
  const listings = blocked.flatMap((change) => change.listings ?? []);
  const entries = unique(listings.flatMap(({ suggestion }) => suggestion ?? []));
  const shown = entries.filter(({ length }) => length <= LONGEST_ENTRY).slice(0, MOST_SERVERS);
  const rest =
    entries.length > shown.length
      ? [`# and ${counted(entries.length - shown.length, 'more entry', 'more entries')}`]
      : [];
  const obstacles = [...groupBy(listings, ({ obstacle }) => obstacle && say(obstacle))].flatMap(([text, group]) => {
    const names = unique(group.map(({ server }) => server));
    return text === undefined ? [] : `${names.length > 1 ? 'Each of ' : ''}${codes(names)} ${text}.`;
  });
  const where = whereToAdd(blocked.filter((change) => change.listings?.some(({ suggestion }) => suggestion)));
  return [
    ...(shown.length > 0
      ? [
          `To let ${entries.length > 1 ? 'these servers' : 'this server'} pass with no approval, put this under \`servers.approved\` in ${where}:`,
          block([...shown.map((entry) => `- ${entry}`), ...rest]),
        ]
      : []),
    ...(obstacles.length > 0 ? [obstacles.slice(0, MOST_SERVERS).join(' ')] : []),
  ];
}
