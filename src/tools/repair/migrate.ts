import { uniqueBy } from '../../common/collections.js';
import type { Change } from '../../compare/change.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { proveNoWider } from './prove.js';
import type { Migration, VendorEdits } from './vendor-edits.js';

export interface Migrated {
  revision: Revision;
  migrations: (Migration & { objection: Change | undefined })[];
}

/** Rewrites the chosen agents for the newest engine, or with `hooks` the legacy hook files. */
export async function migrate(
  edits: VendorEdits,
  analysis: Analysis,
  base: Revision,
  { ids, hooks }: { ids: readonly string[]; hooks: boolean },
): Promise<Migrated> {
  const all = base.workspaces.flatMap((workspace) =>
    hooks
      ? edits.hookMigrations(workspace)
      : edits.agentMigrations(workspace, (id) => ids.length === 0 || ids.includes(id)),
  );
  // Links can make one file an agent of several workspaces.
  const migrations = uniqueBy(all, ({ path }) => path);
  const { revision, objections } = await proveNoWider(
    analysis,
    base,
    migrations.filter(({ obstacle }) => !obstacle),
  );
  return { revision, migrations: migrations.map((item) => ({ ...item, objection: objections.get(item) })) };
}
