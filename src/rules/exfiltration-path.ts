import { type Capability, WHOLE } from '../model/capabilities.js';
import { modelPath } from '../model/paths.js';
import { code } from '../wording/quote.js';
import { allows, type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Holder, Rule } from './rule.js';

const messages = defineMessages({
  exfiltrates: (grant: Grant & { intake: string }) =>
    letsTheAgent(
      grant,
      `send data to any host, as in ${code(grant.example.resource)}, and it can also ${grant.intake} without asking`,
      'One instruction planted in a file or a page is enough to leak data. Allow named hosts only.',
    ),
});

/** Actions that let private data or untrusted input in. */
const INTAKES: [words: string, Capability, resource: string][] = [
  ['read `.env`', 'fs_read', modelPath('.env')],
  ['read the code', 'fs_read', modelPath('src/example')],
  ['search the code', 'grep', modelPath('src/example')],
  ['run `cat .env`', 'shell', 'cat .env'],
  ['read AWS secrets', 'aws', 'secretsmanager:get-secret-value'],
  ['take in web search results', 'web_search', WHOLE],
  ['take in any web page', 'web_fetch', 'https://untrusted.test/'],
];

function intakeFor(sink: Grant, { access, capabilities }: Holder): string | undefined {
  // Fetching alone does not count as both the way in and the way out.
  const isOther = (capability: Capability) => capability !== 'web_fetch' || sink.example.capability !== capability;
  return INTAKES.find(
    ([, capability, resource]) =>
      capabilities.includes(capability) && isOther(capability) && allows(access(capability), resource),
  )?.[0];
}

export const exfiltrationPath: Rule = {
  id: 'exfiltration-path',
  level: 'warning',
  summary: 'Private data or untrusted input is paired with a way to send data out, all without asking.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) =>
      (['fetchAnyHost', 'sendByCommand'] as const).flatMap((name) =>
        grantsOf(holder, scope, name).flatMap((sink) => {
          const intake = intakeFor(sink, holder);
          return intake === undefined ? [] : [hitOf(sink, messages.exfiltrates({ ...sink, intake }), name)];
        }),
      ),
  },
};
