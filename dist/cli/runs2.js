Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_runs = require("./runs.js");
const require_program = require("./program2.js");
const require_main = require("./main.js");

// src/vendors/cursor/runs.ts
const FLAGS = {
	engines: [],
	flags: [
		{
			name: /^(-f|-pf|-fp|--force|--yolo)$/,
			means: "trusts-all"
		},
		{
			name: /^--approve-mcps$/,
			means: "setting",
			sets: ["servers", "approved"]
		},
		{
			name: /^--auto-review$/,
			means: "setting",
			sets: ["classifier", "on"]
		},
		{
			name: /^--sandbox$/,
			means: "setting",
			sets: ["sandbox"]
		},
		{
			name: /^--mode$/,
			means: "setting",
			sets: ["mode"]
		},
		{
			name: /^--plan$/,
			means: "setting",
			sets: ["mode", "plan"]
		},
		{
			name: /^(-p|--(print|trust|continue|stream-partial-output|skip-worktree-setup))$/,
			means: "nothing"
		},
		{
			name: /^(-[Hm]|--(api-key|header|model|output-format|image))$/,
			means: "harmless-value"
		},
		{
			name: /^(-w|--(worktree|resume))$/,
			means: "harmless-value",
			takes: "optional"
		},
		{
			name: /^--(workspace|add-dir|plugin-dir|worktree-base)$/,
			means: "unknown-value"
		}
	]
};
const OTHER_COMMAND = /^(-[hv]|--(help|version|list-models)|about|create-chat|help|log(in|out)|ls|mcp|models|plugin|sandbox|status|update|whoami|worker)$/;
const VALUE_OF_ANOTHER_PROGRAM = /^([\d:]+|\S+\.(ya?ml|toml|json|conf|ini))$/;
const lastValue = (options, setting) => require_program.valuesOf(options, setting).at(-1);
const PROGRAM = {
	vendor: require_main.CURSOR,
	signs: require_main.LAYOUT$3,
	name: /^(cursor-)?agent$/,
	ordinaryWord: /(?<!cursor[ -])agent$/,
	trustFlag: /(?<![\w-])(-f|--force|--yolo|--approve-mcps|--auto-review)(?![\w-])/,
	ownFlag: /--approve-mcps(?![\w-])/,
	isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? "") && rest.some((word, at) => /^(-[pf]+|--(print|force|yolo))$/.test(word) && !VALUE_OF_ANOTHER_PROGRAM.test(rest[at + 1] ?? "")),
	optionsOf(rest) {
		const options = require_compare.parseRunFlags(FLAGS, rest);
		return {
			...options,
			sandboxedBy: lastValue(options, "sandbox") === "enabled" ? "--sandbox" : void 0
		};
	},
	inAction: () => void 0,
	installer: "https://cursor.com/install",
	rootVariables: [
		"workspaceFolder",
		"CURSOR_PROJECT_DIR",
		"CLAUDE_PROJECT_DIR",
		"ROOT_WORKTREE_PATH"
	],
	setUpCommand: /^(mcp enable|plugin|sandbox (enable|disable|reset))/,
	setUpPath: /\.cursor(\/?(?!\S)|\/([\w-]+\.json|agents))|cursor\/cli-config\.json/,
	home: {
		folder: ".cursor",
		variable: "CURSOR_CONFIG_DIR",
		names: [
			"cli-config.json",
			"permissions.json",
			"sandbox.json",
			"mcp.json",
			"hooks.json"
		]
	}
};
const trustFlagsFor = (options, capability) => [
	options.trustsAllBy,
	capability === "shell" ? options.sandboxedBy : void 0,
	capability === "mcp" && lastValue(options, "servers") ? "--approve-mcps" : void 0
].filter((flag) => flag !== void 0);
const REVIEWED = [
	"shell",
	"mcp",
	"web_fetch"
];
function underFlags(start, capability, clauses) {
	const { options } = start;
	const mode = lastValue(options, "mode");
	if (capability === "fs_write" && (mode === "ask" || mode === "plan")) return [require_compare.clause("deny", require_compare_guard.EVERYTHING, require_program.flagSource(start, "--mode", mode))];
	const isDeny = (item) => require_compare.RANK[item.decision] === require_compare.RANK.deny && item !== clauses.at(-1);
	const ordered = [...clauses.filter(isDeny), ...clauses.filter((item) => !isDeny(item))];
	const isReviewed = lastValue(options, "classifier") !== void 0 && REVIEWED.includes(capability);
	const reviewed = (item) => isReviewed && item.decision === "ask" ? require_compare.clause("evaluate", item.language, require_program.flagSource(start, "--auto-review")) : item;
	const trust = trustFlagsFor(options, capability).map((flag) => ({
		language: require_compare_guard.EVERYTHING,
		origin: require_program.flagSource(start, flag)
	}));
	return require_runs.unattended(ordered.map(reviewed), trust, () => false);
}
const CURSOR_STARTER = {
	...require_program.starterOf(PROGRAM),
	underFlags: (_store, start, _engine, capability, clauses) => underFlags(start, capability, clauses)
};
const CURSOR_TRUST = require_program.trustReaderOf(PROGRAM);

exports.CURSOR_STARTER = CURSOR_STARTER;
exports.CURSOR_TRUST = CURSOR_TRUST;