import { modelOf } from '../kit/model.js';
import { agentsOf, definitionsIn } from './agents.js';
import { decideCommandLine } from './command-line.js';
import { doubtsAboutIncludedFiles } from './included-files.js';
import {
  commandsInTemplates,
  formattersAndLanguageServers,
  outsideServers,
  pluginInFile,
  pluginsListedIn,
  serversOf,
} from './launches.js';
import { CONFIG_NAMES, type FileKind, OPENCODE } from './layout.js';
import { merged } from '../kit/merge.js';
import { doubtsAboutAgent, doubtsAboutNesting, doubtsAboutPage, keysIn, switchesIn } from './settings.js';

export const OPENCODE_MODEL = modelOf<FileKind>({
  vendor: OPENCODE,
  builtInDelegates: ['general'],
  decideCommandLine,
  starter: async () => (await import('./runs.js')).OPENCODE_STARTER,
  lowerStrays: (parsed) => ({ doubts: [...doubtsAboutNesting(parsed), ...doubtsAboutIncludedFiles(parsed)] }),
  lower(store, ofKind) {
    const configs = CONFIG_NAMES.flatMap((wanted) => ofKind('config').filter(({ name }) => name === wanted));
    const roots = configs.flatMap(({ loaded }) => loaded ?? []);
    const config = merged(roots);
    const definitions = definitionsIn(configs, ofKind('agent'));
    const agents = agentsOf(store, roots, definitions);
    const rest = {
      servers: serversOf(store, config?.get('mcp')),
      hooks: [
        ...[...configs, ...ofKind('terminal')].flatMap(pluginsListedIn),
        ...outsideServers(config?.get('mcp')),
        ...ofKind('code').map(pluginInFile),
        ...formattersAndLanguageServers(store, config),
        ...commandsInTemplates(config, ofKind('command')),
      ],
      switches: switchesIn(store, config),
      doubts: [
        ...definitions.flatMap(({ node }) => doubtsAboutAgent(node)),
        ...[...ofKind('agent'), ...ofKind('command')].flatMap(doubtsAboutPage),
      ],
    };
    return { ...agents, file: configs[0], parts: [...agents.parts, rest, ...roots.map(keysIn)] };
  },
});
