Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_program = require("./program2.js");
const require_main = require("./main.js");

// src/vendors/copilot/program.ts
const ALLOW_ALL = "COPILOT_ALLOW_ALL";
const FLAGS = [
	{
		name: /^--(allow-all|allow-all-tools|yolo)$/,
		means: "trusts-all"
	},
	...[
		"allow-tool",
		"deny-tool",
		"allow-url",
		"deny-url",
		"available-tools",
		"excluded-tools",
		"add-dir"
	].map((name) => ({
		name: new RegExp(`^--${name}$`),
		means: "setting",
		sets: [`--${name}`],
		takes: "several"
	})),
	...["paths", "urls"].map((name) => ({
		name: new RegExp(`^--allow-all-${name}$`),
		means: "setting",
		sets: [name, `--allow-all-${name}`]
	})),
	{
		name: /^--agent$/,
		means: "agent"
	},
	{
		name: /^--(additional-mcp-config|add-github-mcp-tool(set)?|config-dir|plugin-dir|disable-mcp-server|secret-env-vars)$/,
		means: "unknown-value"
	},
	{
		name: /^(-[pi]|--(prompt|interactive|model|(reasoning-)?effort|log-(dir|level)|output-format|stream|max-autopilot-continues|usage-output-file))$/,
		means: "harmless-value"
	},
	{
		name: /^--(share|resume)$/,
		means: "harmless-value",
		takes: "optional"
	},
	{
		name: /^(-s|--(silent|autopilot|banner|continue|plain-diff|screen-reader|disable-(builtin-mcps|parallel-tools-execution)|disallow-temp-dir|no-(ask-user|auto-update|bash-env|color|custom-instructions|experimental|remote)))$/,
		means: "nothing"
	}
];
function optionsOf(words) {
	const options = require_compare.parseRunFlags({
		flags: FLAGS,
		engines: []
	}, words);
	const all = words.find((word) => /^--(allow-all|yolo)$/.test(word));
	if (all) options.settings.push(["paths", all], ["urls", all]);
	for (const word of words) {
		const [, path] = /^(?:--additional-mcp-config=)?@(.+)/s.exec(word) ?? [];
		if (path !== void 0) options.files.push([
			"--additional-mcp-config",
			path,
			"servers"
		]);
	}
	for (const word of options.unresolved) {
		const [, text] = /^--additional-mcp-config=(\s*\{.*)/s.exec(word) ?? [];
		if (text !== void 0) require_compare.addServerList(options, text, [word]);
	}
	if (options.agent !== void 0 && require_compare.isKnown(options.agent)) options.agent = require_review_guard.agentIdOf(require_main.COPILOT.id, options.agent);
	return options;
}
const TRUST_FLAG = /--(allow-(all(-tools|-paths|-urls)?|tool|url)|yolo)(?![\w-])/;
const PROGRAM = {
	vendor: require_main.COPILOT,
	signs: require_main.LAYOUT$4,
	name: /^copilot$/,
	trustFlag: TRUST_FLAG,
	ownFlag: /--allow-(all-tools|tool)(?![\w-])/,
	isUnattended: (rest) => !/^[a-z]+$/.test(rest[0] ?? "") && rest.some((word) => /^(-p$|--prompt(=|$))/.test(word) || word.startsWith("--") && TRUST_FLAG.test(word)),
	optionsOf,
	inAction: () => void 0,
	installer: "https://gh.io/copilot-install",
	trustVariable: ALLOW_ALL,
	npmPackage: "@github/copilot",
	rootVariables: ["workspaceFolder", "workspaceRoot"],
	setUpCommand: /^(mcp|plugin) (?!list|get)/,
	setUpPath: /\.copilot(\/?(?!\S)|\/([\w-]+\.json|agents|hooks))|\.github\/(hooks|copilot\/settings|mcp\.json)/,
	home: {
		folder: ".copilot",
		variable: "COPILOT_HOME",
		names: [
			"config.json",
			"settings.json",
			"mcp-config.json",
			"agents",
			"hooks"
		]
	}
};
const COPILOT_TRUST = require_program.trustReaderOf(PROGRAM);

exports.ALLOW_ALL = ALLOW_ALL;
exports.COPILOT_TRUST = COPILOT_TRUST;
exports.PROGRAM = PROGRAM;