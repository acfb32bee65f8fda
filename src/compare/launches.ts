import { about } from './change.js';
import { programKey } from './commands.js';
import type { LaunchComparer } from './context.js';
import { compareHooks } from './hooks.js';
import { compareRuns } from './runs.js';
import { compareScripts } from './scripts.js';
import { compareAgentServers, compareSharedServers } from './servers.js';

export const LAUNCH_COMPARER: LaunchComparer = {
  programKey,
  compareAgentServers,
  compareHooks,
  compareWorkspace: (context) => [
    ...compareSharedServers(context),
    ...about({ kind: 'workspace' }, compareHooks(context, '', context.base.hooks, context.head.hooks)),
    ...compareScripts(context),
    ...compareRuns(context),
  ],
};
