const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_diff = require("./diff.js");

// src/report/migration.ts
const objectionText = (change) => `a review would stop the result. ${require_review.summaryOf(change)}`;
function shiftText({ source, action, after }) {
	return `${source.kind === "read-only" ? `V3's read-only commands are fewer than those of ${require_git_guard.code(source.key)}` : `${require_git_guard.capitalized(require_review.labelOfSource(source))} has no exact form`}. Under V3, ${require_review.actionOf(action)} ${after === "ask" ? "now asks" : "is now denied"}.`;
}
const isMigrated = ({ obstacle, objection }) => !obstacle && !objection;
function titleOf({ shifts, isPartial }, paint) {
	if (isPartial) return `${paint("yellow", "partial")} `;
	return shifts.length > 0 ? paint("yellow", "narrower") : `${paint("green", "exact")}   `;
}
function resultText(result, paint) {
	const { name, shifts, notes, obstacle, objection } = result;
	const why = obstacle ? `${require_review.say(obstacle)}. See \`agent-fence check\`.` : objection && objectionText(objection);
	if (why !== void 0) return `${paint("red", "left")}     ${require_git_guard.code(name)}: ${why}`;
	return [
		`${titleOf(result, paint)} ${require_git_guard.code(name)}`,
		...shifts.map(shiftText),
		...notes.map((fact) => require_review.say(fact))
	].join("\n  ");
}
function migrationText(base, { revision, migrations }, { hooks, isWritten }, paint) {
	if (migrations.length === 0) {
		const { vendor } = base.workspaces[0];
		const none = hooks ? "There is no legacy hook file." : "There is no V2 agent left to migrate.";
		return base.workspaces.some((workspace) => workspace.vendor.id !== vendor.id) ? `${require_git_guard.code("migrate")} rewrites only ${vendor.title}'s files. ${none}` : none;
	}
	const done = migrations.filter(isMigrated);
	const diffs = done.flatMap(({ files }) => [...files.keys()].map((path) => require_diff.diffText(path, require_diff.diffOf(base, revision, path), paint)));
	const results = migrations.map((result) => resultText(result, paint));
	const count = require_git_guard.counted(done.length, hooks ? "hook" : "agent");
	const outcome = isWritten ? `Migrated ${count}.` : `Would migrate ${count}. Nothing was written.`;
	const proviso = done.some(({ isPartial }) => isPartial) ? " as long as V3 keeps every rule" : "";
	const consequence = hooks ? `${base.workspaces[0].vendor.title} no longer fires legacy hooks, so these will start to run. Read them first, and set \`"enabled": false\` on any that should not.` : `Nothing is wider${proviso}, and the V2 fields still hold under V2.`;
	return [
		...diffs,
		results.join("\n"),
		done.length > 0 ? `${outcome} ${consequence}` : outcome
	].join("\n\n");
}

Object.defineProperty(exports, "isMigrated", {
  enumerable: true,
  get: function () {
    return isMigrated;
  }
});
Object.defineProperty(exports, "migrationText", {
  enumerable: true,
  get: function () {
    return migrationText;
  }
});
Object.defineProperty(exports, "objectionText", {
  enumerable: true,
  get: function () {
    return objectionText;
  }
});