import { UserError } from '../../common/errors.js';
import { isMigrated, migrationText } from '../../report/migration.js';
import { migrate } from '../../tools/repair/migrate.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { code } from '../../wording/quote.js';
import { openCheckout, refuseOtherVendors, refuseUnknownAgents, withValidPolicy } from './checkout.js';
import { EXIT } from './exit.js';
import { paint, print } from './output.js';
import { writeFiles } from './writer.js';

export interface MigrateOptions {
  hooks?: boolean;
  dryRun?: boolean;
}

export async function migrateCommand(
  ids: string[],
  { hooks = false, dryRun = false }: MigrateOptions,
): Promise<number> {
  if (hooks && ids.length > 0) throw new UserError('--hooks rewrites hook files, and takes no agent.');
  refuseOtherVendors(ids, code('migrate'));
  const { git, analysis, repository } = withValidPolicy(
    await openCheckout(MAIN_VENDOR.engines.map(({ name }) => name)),
  );
  refuseUnknownAgents(repository, ids);
  const result = await migrate(await MAIN_VENDOR.edits(), analysis, repository, { ids, hooks });
  const done = result.migrations.filter(isMigrated);
  if (!dryRun) await writeFiles(git, new Map(done.flatMap(({ files }) => [...files])));
  print(migrationText(repository, result, { hooks, isWritten: !dryRun }, paint));
  return done.length === result.migrations.length ? EXIT.passed : EXIT.blocked;
}
