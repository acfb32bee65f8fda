// The vendors whose agents a team means the guard to hold.
import { launchesIn, type Workspace } from '../model/model.js';
import { GUARDED_VENDOR_IDS, mayRunOwnGuard } from '../model/own-guard.js';
import { MAIN_VENDOR_ID } from '../model/vendor-ids.js';
import type { Store } from '../patterns/store.js';
import { vendorsWithRoles } from './globs.js';
import type { TeamPolicy } from './team-policy.js';

/**
 * The main vendor if it has files, and another if the policy names its agents or it runs the guard already. Where the
 * main vendor has none, all that have files count.
 */
export function vendorsToGuard(store: Store, { roles, guard }: TeamPolicy, workspaces: readonly Workspace[]): string[] {
  const named = vendorsWithRoles(store, [...roles, ...guard.deny.map(({ agents = [] }) => ({ agents }))]);
  const idsOf = (test: (workspace: Workspace) => boolean) => workspaces.filter(test).map(({ vendor }) => vendor.id);
  const present = idsOf(({ files }) => files.length > 0);
  const hooked = idsOf((workspace) => launchesIn(workspace).some(mayRunOwnGuard));
  const hasMain =
    present.includes(MAIN_VENDOR_ID) || roles.some(({ agents }) => agents.some((id) => !id.includes(':')));
  const unnamed = present.includes(MAIN_VENDOR_ID) ? [] : present;
  const wanted = [...(hasMain ? [MAIN_VENDOR_ID] : []), ...named, ...hooked, ...unnamed];
  const ids = GUARDED_VENDOR_IDS.filter((id) => wanted.includes(id));
  return ids.length > 0 ? ids : [MAIN_VENDOR_ID];
}
