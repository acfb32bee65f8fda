import { canonical } from '../../../common/digest.js';
import type { Fact } from '../../../common/facts.js';
import { fileOrigin, type Origin } from '../../../common/origin.js';
import { refusal } from '../../../model/config-file.js';
import type { Doubt, Switch } from '../../../model/model.js';
import type { NetworkMode } from '../facts.js';
import type { KiroFile } from '../files/formats.js';

/** The strictest first. */
const NETWORK_MODES: NetworkMode[] = ['DEFAULT_BLOCKED', 'COMMON_DEPENDENCIES', 'DEFAULT_ALLOWED'];

export function sandboxSwitches({ source, loaded, problems }: KiroFile): Switch[] {
  const on = loaded?.get('enabled')?.value === true;
  const failure = refusal(problems);
  const at = (origin: Origin | undefined) =>
    ({
      topic: 'sandbox',
      isProtection: true,
      severity: 'high',
      origin: origin ?? fileOrigin(source.path),
      isWritten: origin !== undefined,
    }) as const;
  const off = { state: { kind: 'sandbox-off' }, value: 'off' } as const;
  const enabled: Switch = {
    ...at(failure?.origin ?? loaded?.get('enabled')),
    name: 'sandbox',
    setting: 'sandbox',
    value: on ? 'on' : 'off',
    rank: on ? 0 : 1,
    state: on ? { kind: 'sandbox-on' } : { kind: 'sandbox-off', failure: failure?.reason },
    unset: { ...off, rank: 1 },
  };
  if (!on) return [enabled];

  const mode = NETWORK_MODES.find((name) => name === loaded.get('networkAccess')?.text) ?? 'DEFAULT_BLOCKED';
  const isInside = loaded.get('mcpSandboxing')?.value === true;
  const unset = { ...off, rank: undefined };
  return [
    enabled,
    {
      ...at(loaded.get('networkAccess')),
      name: 'network',
      setting: 'networkAccess',
      value: { text: mode },
      rank: NETWORK_MODES.indexOf(mode),
      state: { kind: 'sandbox-network', mode },
      severity: mode === 'DEFAULT_ALLOWED' ? 'high' : 'medium',
      unset,
    },
    {
      ...at(loaded.get('mcpSandboxing')),
      name: 'servers',
      setting: 'mcpSandboxing',
      value: isInside ? 'on' : 'off',
      rank: isInside ? 0 : 1,
      state: { kind: 'sandbox-servers', isInside },
      unset,
    },
  ];
}

export function sandboxDoubts({ name, loaded }: KiroFile): Doubt[] {
  const mode = loaded?.get('enabled')?.value === true ? loaded.get('fsMode') : undefined;
  const reason: Fact = { kind: 'fs-mode' };
  return mode ? [{ path: `${name} fsMode`, content: canonical(mode.value), mayApply: true, reason, origin: mode }] : [];
}
