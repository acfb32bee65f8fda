import { serversOf, serversThatLoad } from '../../launches/launches.js';
import type { KiroEngine } from '../engine.js';
import { DEFAULT_AGENT_ID } from '../names.js';
import { includeMcpJson, sharedServerClauses } from '../server-tools.js';
import { v2Access, v2Readings } from './access.js';
import { decideUnderV2 } from './command-line.js';
import { v2Problems } from './load.js';

export const v2: KiroEngine = {
  name: 'v2',
  builtInDelegates: [DEFAULT_AGENT_ID],
  delegatesInherit: false,
  runsWorkspaceHooks: false,

  load({ store, file, document, dataProblems }) {
    if (file.kind !== 'jsonAgent' || file.name.split('/').length > 3) return undefined;
    return {
      problems: v2Problems(document, dataProblems),
      build(root) {
        const access = v2Access(store, root);
        return {
          access,
          readings: v2Readings(store, root, access),
          servers: serversOf(store, serversThatLoad(root, [])),
          seesSharedServers: includeMcpJson(root) !== undefined,
        };
      },
    };
  },

  prefers: (path, rival) => path < rival,
  defaultAccess: (store, fields) => v2Access(store, fields),
  decideCommandLine: decideUnderV2,

  // V2 ignores `autoApprove` and `.kiroignore`.
  fromWorkspace: (workspace, agent, capability) =>
    capability === 'mcp' ? sharedServerClauses(workspace, agent).filter(({ decision }) => decision !== 'allow') : [],

  write: async (name, outline) => ({
    path: `.kiro/agents/${name}.json`,
    text: (await import('./write.js')).v2File(name, outline),
  }),
};
