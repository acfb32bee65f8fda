import { type Capability, WHOLE } from '../core/access/capabilities.js';
import { modelPath } from '../core/access/paths.js';
import type { Holder, Lint } from './lint.js';
import { allows, type Grant, grantsOf, hitOf } from './support/grants.js';

const SOURCES: [Capability, resource: string, phrase: string][] = [
  ['fs_read', modelPath('.env'), 'read `.env`'],
  ['fs_read', modelPath('src/example'), 'read the code'],
  ['grep', modelPath('src/example'), 'search the code'],
  ['shell', 'cat .env', 'run `cat .env`'],
  ['aws', 'secretsmanager:get-secret-value', 'read AWS secrets'],
  ['web_search', WHOLE, 'take in web search results'],
  ['web_fetch', 'https://untrusted.test/', 'take in any web page'],
];

function sourceFor(sink: Grant, { access, capabilities }: Holder): string | undefined {
  const isOther = (capability: Capability) => capability !== 'web_fetch' || sink.example.capability !== capability;
  return SOURCES.find(
    ([capability, resource]) =>
      capabilities.includes(capability) && isOther(capability) && allows(access(capability), resource),
  )?.[2];
}

export const exfiltrationPath: Lint = {
  id: 'exfiltration-path',
  level: 'warning',
  summary: 'Private data or untrusted input is paired with a way to send data out, all without asking.',
  aboutGrants: true,
  holder: (holder, scope) =>
    (['fetchAnyHost', 'sendByCommand'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).flatMap((sink) => {
        const source = sourceFor(sink, holder);
        const advice = 'One injected instruction is enough to leak data. Allow named hosts only.';
        return source === undefined
          ? []
          : [
              hitOf(
                sink,
                `send data to any host, as in ${sink.shown}, and it can also ${source} without asking`,
                advice,
                name,
              ),
            ];
      }),
    ),
};
