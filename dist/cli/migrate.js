Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_migration = require("./migration.js");
const require_main = require("./main.js");
const require_prove = require("./prove.js");
const require_checkout = require("./checkout.js");
const require_review = require("./review.js");
const require_writer = require("./writer.js");

// src/tools/repair/migrate.ts
async function migrate(edits, analysis, base, { ids, hooks }) {
	const all = base.workspaces.flatMap((workspace) => hooks ? edits.hookMigrations(workspace) : edits.agentMigrations(workspace, (id) => ids.length === 0 || ids.includes(id)));
	const migrations = require_main.uniqueBy(all, ({ path }) => path);
	const { revision, objections } = await require_prove.proveNoWider(analysis, base, migrations.filter(({ obstacle }) => !obstacle));
	return {
		revision,
		migrations: migrations.map((item) => ({
			...item,
			objection: objections.get(item)
		}))
	};
}

// src/hosts/cli/migrate.ts
async function migrateCommand(ids, { hooks = false, dryRun = false }) {
	if (hooks && ids.length > 0) throw new require_git_guard.UserError("--hooks rewrites hook files, and takes no agent.");
	require_checkout.refuseOtherVendors(ids, require_git_guard.code("migrate"));
	const { git, analysis, repository } = require_checkout.withValidPolicy(await require_checkout.openCheckout(require_main.MAIN_VENDOR.engines.map(({ name }) => name)));
	require_checkout.refuseUnknownAgents(repository, ids);
	const result = await migrate(await require_main.MAIN_VENDOR.edits(), analysis, repository, {
		ids,
		hooks
	});
	const done = result.migrations.filter(require_migration.isMigrated);
	if (!dryRun) await require_writer.writeFiles(git, new Map(done.flatMap(({ files }) => [...files])));
	require_review.print(require_migration.migrationText(repository, result, {
		hooks,
		isWritten: !dryRun
	}, require_review.paint));
	return done.length === result.migrations.length ? require_main.EXIT.passed : require_main.EXIT.blocked;
}

exports.migrateCommand = migrateCommand;