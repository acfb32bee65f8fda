import type { Workspace } from '../../core/access/model.js';
import type { VendorEdits } from '../../review/vendor.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { guardHookFiles } from './guard-hooks.js';

/** A workspace that Kiro's own reader made. */
const own = (workspace: Workspace) => workspace as KiroWorkspace;

export const KIRO_EDITS: VendorEdits = {
  guardHooks: (workspace, failsClosed) => guardHookFiles(own(workspace), failsClosed),
};
