Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_action_inputs = require("./action-inputs.js");
const require_program = require("./program2.js");
const require_unknown_actions = require("./unknown-actions.js");
const require_keys = require("./keys2.js");
const require_main = require("./main.js");

// src/vendors/codex/program.ts
const FLAGS = {
	engines: [],
	flags: [
		{
			name: /^--(dangerously-bypass-approvals-and-sandbox|yolo)$/,
			means: "trusts-all"
		},
		{
			name: /^(-s|--sandbox)$/,
			means: "setting",
			sets: ["sandbox_mode"]
		},
		{
			name: /^(-a|--ask-for-approval)$/,
			means: "setting",
			sets: ["approval_policy"]
		},
		{
			name: /^--full-auto$/,
			means: "setting",
			sets: ["sandbox_mode", "workspace-write"]
		},
		{
			name: /^--search$/,
			means: "setting",
			sets: ["web_search", "live"]
		},
		{
			name: /^--add-dir$/,
			means: "setting",
			sets: ["--add-dir"]
		},
		{
			name: /^(-c|--config)$/,
			means: "setting",
			sets: ["--config"]
		},
		{
			name: /^(-p|--profile)$/,
			means: "setting",
			sets: ["--profile"]
		},
		{
			name: /^(-C|--cd)$/,
			means: "setting",
			sets: ["--cd"]
		},
		{
			name: /^--(enable|disable|local-provider|remote)$/,
			means: "unknown-value"
		},
		{
			name: /^(-[mio]|--(model|image|color|output-(schema|last-message)|thread-source|base|commit|title))$/,
			means: "harmless-value"
		},
		{
			name: /^(--((experimental-)?json|skip-git-repo-check|ephemeral|strict-config|ignore-user-config|worktree|last|all|uncommitted)|exec|e|review|resume|fork)$/,
			means: "nothing"
		}
	]
};
const MODELLED = /^(default_permissions=|--(add-dir|profile)=|sandbox_workspace_write\.((network_access|exclude_\w+)=(true|false)$|writable_roots=\[))/;
const TRUST_FLAG = /--(dangerously-bypass-approvals-and-sandbox|yolo|full-auto)(?![\w-])|danger-full-access/;
const OTHER_COMMAND = /^(-[hV]|--(help|version)|help|login|logout|mcp|plugin|features|execpolicy|sandbox|debug|cloud)$/;
const keyOf = (override = "") => override.replace(/\s*=.*/s, "");
function addSetting(options, key, value) {
	const bare = value.trim().replace(/^(["'])(.*)\1$/s, "$2");
	if (key === "--cd" && (/^\.\/?$/.test(value) || require_compare.fromCheckout(value) === "") || require_keys.isHarmlessKey(key.replace(/\..*/s, ""))) return;
	const isModelled = require_keys.VALUES.get(key)?.test(bare) ?? MODELLED.test(`${key}=${bare}`);
	if (isModelled) options.settings.push([key, bare]);
	if (!isModelled || key === "--profile" || key === "default_permissions" && !bare.startsWith(":")) options.unresolved.push(`${key}=${bare}`);
}
function optionsOf(words, options = require_compare.noOptions()) {
	const isHarmlessAt = (at) => /^(-c|--config)$/.test(words[at] ?? "") && require_keys.isHarmlessKey(keyOf(words[at + 1])) && !require_compare.maySplit(words[at + 1] ?? "");
	const kept = words.filter((_, at) => !isHarmlessAt(at) && !isHarmlessAt(at - 1));
	const given = require_compare.parseRunFlags(FLAGS, kept, options).settings.splice(0);
	for (const [, text] of given.filter(([name]) => name === "--config")) addSetting(options, keyOf(text), text.slice(text.indexOf("=") + 1));
	const width = ([, value]) => ["workspace-write", "danger-full-access"].indexOf(value);
	for (const [name, value] of given.sort((a, b) => width(a) - width(b))) if (name !== "--config") addSetting(options, name, value);
	if (options.unresolved.includes("--trust") && !options.unresolved.includes("--ignore-rules")) options.settings.push(["--trust", ""]);
	if (["sandbox_mode", "default_permissions"].some((key) => require_program.valuesOf(options, key).at(-1)?.endsWith("full-access"))) options.trustsAllBy ??= "--sandbox danger-full-access";
	return options;
}
const HARMLESS_INPUT = /^(prompt|output-|model$|effort$|openai-api-key$|codex-(version|user)$)/;
function inAction(uses, given) {
	const name = uses.replace(/@.*/s, "");
	if (!/\/codex-action$/i.test(name) && !require_unknown_actions.takesArgumentsFor(require_main.CODEX.id, given)) return void 0;
	const inputs = new require_action_inputs.ActionInputs(given);
	const { options } = inputs;
	const list = require_review_guard.jsonIn(given.get("codex-args") ?? "");
	const split = inputs.takeWords("codex-args");
	const words = Array.isArray(list) ? list.map(String) : split;
	if (!Array.isArray(list) && split[0]?.startsWith("[")) options.unresolved.push(split.join(" "));
	const [strategy = "drop-sudo", profile, sandbox, folder] = [
		"safety-strategy",
		"permission-profile",
		"sandbox",
		"working-directory"
	].map((key) => inputs.takeKnown(key));
	const chosen = profile === void 0 ? ["-s", strategy === "read-only" ? strategy : sandbox ?? "workspace-write"] : ["-c", `default_permissions=${profile}`];
	optionsOf([
		...words,
		...chosen,
		"-C",
		folder ?? "."
	], options);
	const home = inputs.take("codex-home");
	if (home !== void 0) {
		options.unresolved.push(`codex-home=${home}`);
		if (require_compare.isKnown(home)) options.files.push(["codex-home", home]);
	}
	const listed = (key) => require_compare.entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`);
	const users = listed("allow-users");
	const grants = [
		...users,
		...listed("allow-bot-users"),
		...inputs.isOn("allow-bots") ? ["allow-bots: true"] : [],
		.../^(drop-sudo|unprivileged-user)$/.test(strategy) ? [] : ["safety-strategy: keeps sudo"]
	];
	const isOfficial = /^openai\/codex-action$/i.test(name);
	if (!isOfficial) options.unresolved.push(name.toLowerCase());
	inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
	const letsAnyoneIn = users.some((user) => user.endsWith("*") || !require_compare.isKnown(user));
	return {
		options,
		grants,
		checksWriteAccessOn: isOfficial && !letsAnyoneIn ? /^(issue|pull_request|discussion)/ : void 0,
		doubt: isOfficial ? { kind: "run-flags" } : {
			kind: "run-unknown-action",
			name
		}
	};
}
const PROGRAM = {
	vendor: require_main.CODEX,
	signs: require_main.LAYOUT$5,
	name: /^codex$/,
	trustFlag: TRUST_FLAG,
	ownFlag: /--dangerously-bypass-approvals-and-sandbox/,
	isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? "") && rest.some((word) => /^(exec|e|review)$/.test(word) || !/\s/.test(word) && TRUST_FLAG.test(word)),
	optionsOf,
	inAction,
	installer: "https://chatgpt.com/codex/install.sh",
	npmPackage: "@openai/codex",
	rootVariables: [],
	setUpCommand: /^(mcp|plugin|features) (?!list|get)/,
	setUpPath: /\.codex(\/?(?!\S)|\/(config\.toml|[\w-]+\.config\.toml|hooks\.json|rules|agents))|\/etc\/codex/,
	home: {
		folder: ".codex",
		variable: "CODEX_HOME",
		names: [
			"config.toml",
			"hooks.json",
			"rules",
			"agents"
		]
	}
};
const CODEX_TRUST = require_program.trustReaderOf(PROGRAM);

exports.CODEX_TRUST = CODEX_TRUST;
exports.PROGRAM = PROGRAM;