import type { Doubt, Switch } from '../../core/access/model.js';
import { canonical } from '../../core/common/digest.js';
import { fileOrigin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import { type ConfigFile, refusal } from '../files/config-file.js';

const NETWORK_MODES = new Map([
  ['DEFAULT_BLOCKED', 'sandboxed commands reach only allowed hosts'],
  ['COMMON_DEPENDENCIES', 'sandboxed commands reach common package and source hosts'],
  ['DEFAULT_ALLOWED', 'sandboxed commands reach any host'],
]);

const OFF = 'the sandbox is off';

export function sandboxSwitches({ source, loaded, problems }: ConfigFile): Switch[] {
  const whole = fileOrigin(source.path);
  const on = loaded?.get('enabled')?.value === true;
  const failure = refusal(problems);
  const common = { topic: 'sandbox', severity: 'high' } as const;
  const enabled: Switch = {
    ...common,
    name: 'sandbox',
    setting: 'sandbox',
    value: on ? 'on' : 'off',
    rank: on ? 0 : 1,
    state: on ? 'the sandbox is on' : failure ? `${OFF}, since ${failure.label}` : OFF,
    unset: { rank: 1, state: OFF, value: 'off' },
    origin: failure ?? loaded?.get('enabled') ?? whole,
  };
  if (!on) return [enabled];

  const mode = loaded.get('networkAccess')?.text ?? 'DEFAULT_BLOCKED';
  const wrapsServers = loaded.get('mcpSandboxing')?.value === true;
  const unset = { rank: undefined, state: OFF, value: 'off' };
  return [
    enabled,
    {
      ...common,
      name: 'network',
      setting: 'networkAccess',
      value: code(mode),
      rank: [...NETWORK_MODES.keys()].indexOf(mode),
      state: NETWORK_MODES.get(mode) ?? mode,
      severity: mode === 'DEFAULT_ALLOWED' ? 'high' : 'medium',
      unset,
      origin: loaded.get('networkAccess') ?? whole,
    },
    {
      ...common,
      name: 'servers',
      setting: 'mcpSandboxing',
      value: wrapsServers ? 'on' : 'off',
      rank: wrapsServers ? 0 : 1,
      state: `local MCP servers run ${wrapsServers ? 'inside' : 'outside'} the sandbox`,
      unset,
      origin: loaded.get('mcpSandboxing') ?? whole,
    },
  ];
}

export function sandboxDoubts({ name, loaded }: ConfigFile): Doubt[] {
  const mode = loaded?.get('enabled')?.value === true ? loaded.get('fsMode') : undefined;
  const reason = 'Kiro does not document what `fsMode` does';
  return mode ? [{ path: `${name} fsMode`, content: canonical(mode.value), mayApply: true, reason, origin: mode }] : [];
}
