Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_runs = require("./runs.js");
const require_folders = require("./folders.js");
const require_program = require("./program2.js");
const require_model = require("./model4.js");
const require_program$1 = require("./program5.js");

// src/vendors/copilot/starter.ts
const KINDS = /* @__PURE__ */ new Map([
	["shell", "shell"],
	["write", "fs_write"],
	["read", "fs_read"],
	["url", "web_fetch"],
	["memory", "context"]
]);
function namedBy(store, rule, capability) {
	const [, kind = "", argument] = /^([^(]*)(?:\((.+)\))?/s.exec(rule) ?? [];
	if ((KINDS.get(kind) ?? "mcp") !== capability) return require_compare_guard.NOTHING;
	if (capability === "mcp") return require_compare_guard.wildcardDialect(store, `${kind}/${argument ?? "*"}`).language;
	if (argument === void 0 || /^:?\*$/.test(argument)) return require_compare_guard.EVERYTHING;
	if (capability === "shell") return require_compare_guard.matchDialect(store, `${argument.replace(/[: ]\*$/, "")} *`).language;
	return capability === "web_fetch" ? require_model.urlsOf(store, argument) : require_compare_guard.pathDialect(store, argument).language;
}
const excludedBy = (store, tool, capability) => ["bash", "web_fetch"].includes(tool) ? require_model.offeredBy(store, tool, capability) : require_compare_guard.NOTHING;
const entriesOfFlag = (options, flag) => require_program.valuesOf(options, flag).flatMap((value) => value.match(/(?:\([^)]*\)|[^,\s])+/g) ?? []);
function clausesOf(store, start, agent, capability) {
	const own = agent.access(capability);
	if (own === require_compare.NO_ACCESS || capability === "subagent") return own;
	const { options } = start;
	const listed = (flag, read) => entriesOfFlag(options, flag).map((text) => ({
		language: read(store, text, capability),
		origin: require_program.flagSource(start, flag, text)
	})).filter(({ language }) => language !== require_compare_guard.NOTHING);
	const rules = (verb) => [...listed(`--${verb}-tool`, namedBy), ...capability === "web_fetch" ? listed(`--${verb}-url`, require_model.urlsOf) : []];
	const openedBy = (setting) => [setting, require_program$1.ALLOW_ALL].flatMap((name) => require_program.valuesOf(options, name))[0];
	const allBy = capability === "web_fetch" ? openedBy("urls") : options.trustsAllBy;
	const allowed = [...rules("allow"), ...allBy === void 0 ? [] : [{
		language: require_compare_guard.EVERYTHING,
		origin: require_program.flagSource(start, allBy)
	}]];
	const anyPathBy = openedBy("paths");
	const folders = [
		{
			language: require_compare_guard.insideWorkspace(store),
			origin: require_model.BY_DEFAULT
		},
		...listed("--add-dir", require_folders.folderAndBelow),
		...anyPathBy === void 0 ? [] : [{
			language: require_compare_guard.EVERYTHING,
			origin: require_program.flagSource(start, anyPathBy)
		}]
	];
	const within = capability === "fs_write" ? require_compare_guard.anyOf(folders.map(({ language }) => language)) : require_compare_guard.EVERYTHING;
	const hasToolList = require_program.valuesOf(options, "--available-tools").length > 0;
	return [
		...own.filter(({ decision }) => decision === "absent"),
		...hasToolList ? [require_compare.unlessOffered(listed("--available-tools", require_model.offeredBy))] : [],
		...[...listed("--excluded-tools", excludedBy), ...rules("deny")].map(({ language, origin }) => require_compare.clause("deny", language, origin)),
		...(capability === "fs_read" ? folders : allowed).map(({ language, origin }) => require_compare.clause("allow", require_compare_guard.allOf([language, within]), origin)),
		require_compare.NO_RULE
	];
}
const COPILOT_STARTER = {
	...require_program.starterOf(require_program$1.PROGRAM),
	accessIn: ({ store }, agent, start) => require_main.memoize((capability) => clausesOf(store, start, agent, capability)),
	underFlags: (_store, _start, _engine, _capability, clauses) => require_runs.unattended(clauses, [], () => false),
	shellTrustIn(store, options) {
		const rule = entriesOfFlag(options, "--allow-tool").find((text) => namedBy(store, text, "shell") === require_compare_guard.EVERYTHING);
		return rule === void 0 ? void 0 : `--allow-tool ${rule}`;
	}
};

exports.COPILOT_STARTER = COPILOT_STARTER;