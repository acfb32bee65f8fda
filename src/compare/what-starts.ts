import { about, type Draft } from './change.js';
import type { Context } from './context.js';
import { compareHooks } from './hooks.js';
import { compareRuns } from './runs.js';
import { compareScripts } from './scripts.js';
import { compareSharedServers } from './servers.js';

// The comparisons of commands, their code and runs. Many repositories have none, so `whatStarts` loads this on demand.

export { freeCommandOf } from '../model/run.js';
export { openTriggers, writableScopes } from '../ci/exposure.js';
export { isDisarmedForForks } from '../ci/triggers.js';
export { programKey } from './commands.js';
export { compareHooks } from './hooks.js';
export { draftOfEdit, editedImports, editsOf } from './scripts.js';
export { compareAgentServers } from './servers.js';

export const compareWhatStarts = (context: Context): Draft[] => [
  ...compareSharedServers(context),
  ...about({ kind: 'workspace' }, compareHooks(context, '', context.base.hooks, context.head.hooks)),
  ...compareScripts(context),
  ...compareRuns(context),
];
