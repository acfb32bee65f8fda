import type { Limit } from '../common/limit-table.js';
import { fileOrigin } from '../common/origin.js';
import { type Change, locate } from '../compare/change.js';
import { mergeByCause } from '../compare/merge.js';
import { isVendorsPath, isWorkflowPath } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import type { Tree } from '../tree/tree.js';

/** The one row for a change that is past a limit on the whole input. It points at a file that is read, if one changed. */
export function tooLarge(limit: Limit, sight: Sight, head: Tree, changedPaths: readonly string[]): Change[] {
  const path =
    changedPaths.find((changed) => isVendorsPath(sight, changed) || isWorkflowPath(changed)) ??
    changedPaths[0] ??
    POLICY_PATH;
  const location = locate(fileOrigin(path), head.entry(path) ? 'head' : 'base');
  return mergeByCause({ vendor: sight.main, root: '' }, [
    { capability: 'file', direction: 'unknown', what: { kind: 'too-large', limit }, location },
  ]);
}
