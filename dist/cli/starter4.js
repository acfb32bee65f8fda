Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_runs = require("./runs.js");
const require_review_guard = require("./review-guard.js");
const require_program = require("./program2.js");
const require_compare = require("./compare.js");
const require_model = require("./model6.js");
const require_program$1 = require("./program6.js");
const require_keys = require("./keys3.js");

// src/vendors/gemini/starter.ts
function setupOfRun({ files }, start) {
	const { options } = start;
	const given = (flag) => require_program.valuesOf(options, flag).map((text) => ({
		text,
		origin: require_program.flagSource(start, flag, text)
	}));
	const instead = (flag, entries) => given(flag).length > 0 ? given(flag) : entries;
	const [inline] = require_program.valuesOf(options, "settings");
	const policies = files.filter(({ kind }) => kind === "policy" && given("--policy").length === 0);
	const project = inline === void 0 ? require_keys.setupOf(files.find(({ kind }) => kind === "settings")?.loaded, policies) : require_keys.setupOf(require_program$1.inlineSettings(inline), policies, (node) => ({
		...require_review_guard.written(node),
		position: start.origin.position
	}));
	const yolo = options.trustsAllBy && {
		text: "yolo",
		origin: require_program.flagSource(start, options.trustsAllBy)
	};
	return {
		...project,
		isHeadless: true,
		mode: yolo ? yolo : given("--approval-mode").at(-1) ?? project.mode,
		allowed: instead("--allowed-tools", project.allowed),
		allowedServers: instead("--allowed-mcp-server-names", project.allowedServers),
		folders: [...project.folders, ...given("--include-directories")]
	};
}
const setupIn = require_main.memoizeWeakly((workspace) => require_main.memoizeWeakly((start) => setupOfRun(workspace, start)));
const usual = require_program.starterOf(require_program$1.PROGRAM);
const GEMINI_STARTER = {
	...usual,
	serversIn: require_compare.serversInText(require_model.SERVER_FORMAT),
	homeVariables: [
		...usual.homeVariables,
		"GEMINI_CLI_SYSTEM_SETTINGS_PATH",
		"GEMINI_CLI_SYSTEM_DEFAULTS_PATH"
	],
	placesInHome: (variable, path) => variable.endsWith("_PATH") ? [path] : usual.placesInHome("HOME", path),
	accessIn(workspace, { path }, start) {
		const fields = workspace.files.find(({ kind, name }) => kind === "subagent" && name === path)?.loaded;
		return require_model.accessOfAgent(workspace.store, setupIn(workspace)(start), fields);
	},
	underFlags: (_store, _start, _engine, _capability, clauses) => require_runs.unattended(clauses, [], () => false),
	shellTrustIn: (_, options) => require_program.valuesOf(options, "--allowed-tools").includes("run_shell_command") ? `--allowed-tools ${require_model.SHELL}` : void 0
};

exports.GEMINI_STARTER = GEMINI_STARTER;