import { type Capability, WHOLE } from '../model/capabilities.js';
import { modelPath } from '../model/paths.js';
import type { Intake } from './facts.js';
import type { Holder, Lint } from './lint.js';
import { allows, type Grant, grantsOf, hitOf } from './grants.js';

const INTAKES: [Intake, Capability, resource: string][] = [
  ['env-file', 'fs_read', modelPath('.env')],
  ['code', 'fs_read', modelPath('src/example')],
  ['search', 'grep', modelPath('src/example')],
  ['cat', 'shell', 'cat .env'],
  ['aws-secrets', 'aws', 'secretsmanager:get-secret-value'],
  ['web-search', 'web_search', WHOLE],
  ['web-page', 'web_fetch', 'https://untrusted.test/'],
];

function intakeFor(sink: Grant, { access, capabilities }: Holder): Intake | undefined {
  const isOther = (capability: Capability) => capability !== 'web_fetch' || sink.example.capability !== capability;
  return INTAKES.find(
    ([, capability, resource]) =>
      capabilities.includes(capability) && isOther(capability) && allows(access(capability), resource),
  )?.[0];
}

export const exfiltrationPath: Lint = {
  id: 'exfiltration-path',
  holder: (holder, scope) =>
    (['fetchAnyHost', 'sendByCommand'] as const).flatMap((name) =>
      grantsOf(holder, scope, name).flatMap((sink) => {
        const intake = intakeFor(sink, holder);
        return intake ? [hitOf(sink, { kind: 'exfiltrates', intake }, name)] : [];
      }),
    ),
};
