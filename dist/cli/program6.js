Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_action_inputs = require("./action-inputs.js");
const require_keys = require("./keys.js");
const require_program = require("./program2.js");
const require_settings = require("./settings2.js");
const require_keys$1 = require("./keys3.js");
const require_main = require("./main.js");
const require_parsers = require("./parsers.js");
const require_policy_paths = require("./policy-paths.js");

// src/vendors/gemini/program.ts
const FLAGS = [
	{
		name: /^(-y|--yolo)$/,
		means: "trusts-all"
	},
	{
		name: /^(-s|--sandbox)$/,
		means: "sandbox"
	},
	{
		name: /^--approval-mode$/,
		means: "setting",
		sets: ["--approval-mode"]
	},
	...[
		"--allowed-tools",
		"--allowed-mcp-server-names",
		"--include-directories",
		"--policy",
		"--admin-policy"
	].map((flag) => ({
		name: new RegExp(`^${flag}$`),
		means: "setting",
		sets: [flag],
		takes: "several"
	})),
	{
		name: /^(-[pimo]|--(prompt(-interactive)?|model|output-format|session-id))$/,
		means: "harmless-value"
	},
	{
		name: /^(-[rw]|--(resume|worktree))$/,
		means: "harmless-value",
		takes: "optional"
	},
	{
		name: /^(-e|--extensions)$/,
		means: "unknown-value"
	},
	{
		name: /^(-d|--(debug|skip-trust|screen-reader|raw-output|accept-raw-output-risk))$/,
		means: "nothing"
	}
];
function optionsOf(words) {
	const options = require_compare.parseRunFlags({
		flags: FLAGS,
		engines: []
	}, words);
	options.settings = options.settings.flatMap(([flag, value]) => require_compare.entriesOf(value).map((entry) => [flag, entry]));
	if (require_program.valuesOf(options, "--approval-mode").includes("yolo")) options.trustsAllBy ??= "--approval-mode yolo";
	for (const [flag, path] of options.settings.filter(([name]) => name.endsWith("policy"))) {
		options.unresolved.push(`${flag}=${path}`);
		options.files.push([flag, path]);
	}
	return options;
}
function inlineSettings(text) {
	const document = require_parsers.parseSettings(new require_review_guard.SourceFile("settings", text), new require_review_guard.Tally("runTokens"));
	return document?.error || !document?.root?.isObject ? void 0 : document.root;
}
function unresolvedIn(root) {
	const known = `${require_keys$1.HARMLESS_OR_RULES} debug maxSessionTurns ${[
		"includeTools",
		"excludeTools",
		"trust"
	].map((key) => `mcpServers.*.${key}`).join(" ")}`;
	const ruling = [
		...Object.values(require_keys$1.LISTS),
		"mcpServers",
		"mcp",
		"skills",
		"experimental.enableAgents"
	].flatMap((path) => require_settings.nodeAt(root, path)?.descendants() ?? []);
	return [...require_keys.sortKeys(root, { known }).unanalysed().map(({ identity, content }) => `${identity.replaceAll("\0", ".")}=${content}`), ...ruling.flatMap(({ text, field }) => require_compare.isKnown(text) ? [] : `${field}=${text}`)];
}
const BARE_UNKNOWN = new RegExp(`(?<=":[ \\t]{0,9})${require_compare.UNKNOWN_VALUES.source}`, "g");
const HARMLESS_INPUT = /^(prompt|gemini_(model|debug)|gcp_(location|project_id)|use_\w+|\w+_api_key|upload_artifacts|workflow_name|github_\w+_number)$/;
function inAction(uses, given) {
	const name = uses.replace(/@.*/s, "").toLowerCase();
	if (!name.includes("gemini-cli") || /setup|install/.test(name)) return void 0;
	const inputs = new require_action_inputs.ActionInputs(given);
	const { options } = inputs;
	options.settings.push(["--approval-mode", "yolo"]);
	const text = inputs.take("settings");
	if (text !== void 0) {
		const root = inlineSettings(text.replace(BARE_UNKNOWN, "\"$&\""));
		options.settings.push(["settings", require_review_guard.canonical(root?.value ?? {})]);
		options.unresolved.push(...root ? unresolvedIn(root) : [`settings=${text}`]);
		const ofServers = options.unresolved.filter((word) => /(^|\.)mcpServers\./.test(word.replace(/=.*/s, "")));
		require_compare.addServerList(options, require_review_guard.canonical({ mcpServers: root?.get("mcpServers")?.value ?? {} }), ofServers);
		options.files.push(...require_policy_paths.policyPathsIn(root).map(({ field, text: path }) => [field, path]));
	}
	const grants = inputs.left.filter(([key]) => key.startsWith("gcp_") && !HARMLESS_INPUT.test(key)).flatMap(([key]) => require_compare.entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
	const isOfficial = name === "google-github-actions/run-gemini-cli";
	if (!isOfficial) options.unresolved.push(name);
	const isRelease = (value) => /^(latest|preview|nightly|\d[\w.+-]*|)$/.test(value) || !require_compare.isKnown(value);
	inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) || key === "gemini_cli_version" && isRelease(value));
	return {
		options,
		grants,
		doubt: isOfficial ? { kind: "run-flags" } : {
			kind: "run-unknown-action",
			name
		}
	};
}
const OTHER_COMMAND = /^(-[hvl]|--(help|version|list-\w+|delete-session)|mcp|extensions?|skills?|hooks?|gemma)$/;
const PROGRAM = {
	vendor: require_main.GEMINI,
	signs: require_main.LAYOUT$2,
	name: /^gemini(-cli)?$/,
	trustFlag: /(?<![\w-])(-y|--(yolo|approval-mode|allowed-tools))(?![\w-])/,
	ownFlag: /--approval-mode(?![\w-])/,
	isUnattended: ([first = ""]) => !OTHER_COMMAND.test(first),
	optionsOf,
	inAction,
	installer: "https://www.npmjs.com/package/@google/gemini-cli",
	npmPackage: "@google/gemini-cli",
	rootVariables: [
		"GEMINI_PROJECT_DIR",
		"GEMINI_CWD",
		"CLAUDE_PROJECT_DIR"
	],
	setUpCommand: /^(mcp|extensions?|skills?|hooks?) (?!list|validate)/,
	setUpPath: /\.gemini(\/?(?!\S)|\/(settings|policies|agents|extensions|\.env))|\/etc\/gemini-cli|gemini_cli_system_/,
	home: {
		folder: ".gemini",
		variable: "GEMINI_CLI_HOME",
		names: [
			"settings.json",
			"policies",
			"agents",
			".env"
		]
	}
};
const GEMINI_TRUST = require_program.trustReaderOf(PROGRAM);

exports.GEMINI_TRUST = GEMINI_TRUST;
exports.PROGRAM = PROGRAM;
exports.inlineSettings = inlineSettings;