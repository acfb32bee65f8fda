import type { GuardEdits } from '../../../tools/repair/vendor-edits.js';
import { allowList, commandAsJudged } from './allow-list.js';
import { guardHookFiles } from './guard-hook.js';

export const CLAUDE_EDITS: GuardEdits = {
  guardHooks: guardHookFiles,
  grantsInFiles: allowList,
  commandAsJudged,
  judgesRedirects: true,
};
