import { serversOf, serversThatLoad } from '../../launches/launches.js';
import type { KiroEngine } from '../engine.js';
import { sharedServerClauses } from '../server-tools.js';
import { v3Access, v3Readings } from './access.js';
import { BUILT_IN_DELEGATES } from './built-in-rules.js';
import { decideUnderV3 } from './command-line.js';
import { v3Problems } from './load.js';
import { carriedOver } from './upgrade.js';

/** V3 walks each folder in the order of `localeCompare`, and keeps the last. */
function comesLater(path: string, rival: string): boolean {
  const [left, right] = [path.split('/'), rival.split('/')];
  const index = left.findIndex((name, at) => name !== right[at]);
  return (left[index] ?? '').localeCompare(right[index] ?? '', 'en') > 0;
}

export const v3: KiroEngine = {
  name: 'v3',
  builtInDelegates: BUILT_IN_DELEGATES,
  delegatesInherit: true,
  runsWorkspaceHooks: true,

  load(candidate) {
    const { store, file, upgraded } = candidate;
    if (!file.name.startsWith('.kiro/')) return undefined;
    const problems = v3Problems(candidate);
    return {
      problems,
      build(agent) {
        const source = { store, agent, upgraded, servers: serversThatLoad(agent, problems) };
        return {
          access: v3Access(source),
          readings: v3Readings(source),
          servers: serversOf(store, source.servers),
          seesSharedServers: true,
        };
      },
    };
  },

  prefers: comesLater,
  defaultAccess: (store, agent) => v3Access({ store, agent, upgraded: false, servers: [], isDefault: true }),

  decideCommandLine: decideUnderV3,
  carriedOver,

  fromWorkspace(workspace, agent, capability) {
    if (capability === 'fs_read') return workspace.hidden().filter(({ decision }) => decision === 'deny');
    return capability === 'mcp' ? sharedServerClauses(workspace, agent) : [];
  },

  write: async (name, outline, others) => ({
    path: `.kiro/agents/${name}.md`,
    text: (await import('./write.js')).v3File(name, outline, others),
  }),
};
