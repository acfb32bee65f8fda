Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_runs = require("./runs.js");
const require_program = require("./program2.js");
const require_main = require("./main.js");
const require_actions = require("./actions.js");

// src/vendors/kiro/runs/starter.ts
function trustedByEntry(store, engine, capability, entry) {
	if (require_compare.V2_TOOLS[capability]?.trustFlagNames?.includes(entry)) return require_compare_guard.EVERYTHING;
	return require_compare_guard.anyOf([require_compare.trustedBy(store, capability)(entry), engine === "v3" ? require_compare.offering(store, capability)(entry) : require_compare_guard.NOTHING]);
}
function trustOf(store, { options, origin }, engine, capability) {
	const flag = (key, pattern) => require_program.flagSource({ origin }, key, pattern);
	return [
		...options.trustsAllBy === void 0 ? [] : [{
			language: require_compare_guard.EVERYTHING,
			origin: flag(options.trustsAllBy)
		}],
		...options.trustedTools.map((entry) => ({
			language: trustedByEntry(store, engine, capability, entry),
			origin: flag("--trust-tools", entry)
		})),
		...(capability === "shell" ? options.trustedCommands : []).map((entry) => ({
			language: require_compare_guard.matchDialect(store, entry).language,
			origin: flag("allowed_shell_commands", entry)
		}))
	].filter(({ language }) => language !== require_compare_guard.NOTHING);
}
function placesInHome(variable, path) {
	if (variable === "KIRO_DEFAULT_SETTINGS") return [path];
	const home = variable === "HOME" ? require_git_guard.joinPath(path, ".kiro") : path;
	if (home === ".kiro") return [];
	return [
		"agents",
		"settings",
		"hooks",
		"workspace-roots"
	].map((folder) => require_git_guard.joinPath(home, folder));
}
const KIRO_STARTER = {
	vendor: require_main.KIRO,
	mention: require_main.LAYOUT$1.mention,
	programs: require_main.LAYOUT$1.programs,
	provision: require_main.LAYOUT$1.provision,
	setUpMention: /\.kiro|kiro_home|\/etc\/kiro|\b(kiro|q|qchat)\s+(settings|agent|mcp)\b/,
	installer: "https://cli.kiro.dev/install",
	rootVariables: [
		"WORKSPACE_ROOT",
		"workspaceFolder",
		"workspaceRoot"
	],
	homeVariables: [
		"KIRO_HOME",
		"HOME",
		"KIRO_DEFAULT_SETTINGS"
	],
	placesInHome,
	inCommand: require_compare.runOptionsIn,
	inSource: require_compare.runOptionsInSource,
	inAction: require_actions.actionStart,
	altersSetUp: require_compare.altersSetUp,
	serverAddedBy: require_program.serverAddedBy,
	serversIn: require_compare.serversInText({
		harmless: /^(autoApprove|disabledTools)$/,
		offBy: ["disabled", true]
	}),
	underFlags(store, start, engine, capability, clauses) {
		const trustsPastDefault = engine === "v2" && start.options.trustedTools.length > 0;
		const givesWay = (item) => trustsPastDefault && require_compare.originOf(item)?.key === "denyByDefault";
		return require_runs.unattended(clauses, trustOf(store, start, engine, capability), givesWay);
	},
	shellTrustIn(store, { trustedTools }) {
		const entry = trustedTools.find((tool) => require_main.ENGINE_NAMES$1.some((name) => trustedByEntry(store, name, "shell", tool) !== require_compare_guard.NOTHING));
		return entry === void 0 ? void 0 : `--trust-tools=${entry}`;
	}
};

exports.KIRO_STARTER = KIRO_STARTER;