// The words that the inventory's text and its page share.
import { groupBy } from '../../common/collections.js';
import { isPower } from '../../tools/organisation/question.js';
import type { Power, ServerRecord } from '../../tools/organisation/record.js';
import { code } from '../../wording/quote.js';
import { RISK_WORDS } from '../../wording/terms.js';

/** Each verb completes "can …". */
export const POWER_WORDS: Record<Power, { heading: string; verb: string }> = {
  'any-command': { heading: 'any command', verb: RISK_WORDS.anyCommand },
  push: { heading: 'push', verb: 'push' },
  secrets: { heading: 'secrets', verb: RISK_WORDS.readSecrets },
};

/** What `--can` asked. It completes "can …". */
export const deedOf = (can: string, most?: number): string =>
  isPower(can) ? POWER_WORDS[can].verb : `do ${code(can, most)}`;

const KIND_WORDS: Record<ServerRecord['kind'], string> = {
  package: 'pinned',
  git: 'pinned',
  remote: 'remote',
  program: 'program',
  own: 'own code',
};

export const serverText = (server: ServerRecord): string =>
  server.package === null ? (server.url ?? server.target) : `${server.package} ${server.version ?? ''}`.trim();

export const sourceWord = ({ pinned, kind }: ServerRecord): string =>
  pinned === false ? 'unpinned' : KIND_WORDS[kind];

export const groupServers = <T extends ServerRecord>(uses: T[]) => [
  ...groupBy(uses, (server) => `${server.kind} ${serverText(server)}`).values(),
];
