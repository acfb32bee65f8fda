Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_program = require("./program2.js");
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_action_inputs = require("./action-inputs.js");
const require_unknown_actions = require("./unknown-actions.js");
const require_rules = require("./rules2.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_environment = require("./environment2.js");

// src/vendors/claude/runs/command.ts
const FLAGS = {
	engines: [],
	flags: [
		{
			name: /^--dangerously-skip-permissions$/,
			means: "trusts-all"
		},
		{
			name: /^--permission-mode$/,
			means: "setting",
			sets: ["mode"]
		},
		{
			name: /^--allowed(Tools|-tools)$/,
			means: "setting",
			sets: ["allow"],
			takes: "several"
		},
		{
			name: /^--disallowed(Tools|-tools)$/,
			means: "setting",
			sets: ["deny"],
			takes: "several"
		},
		{
			name: /^--tools$/,
			means: "setting",
			sets: ["tools"],
			takes: "several"
		},
		{
			name: /^--add-dir$/,
			means: "setting",
			sets: ["folder"],
			takes: "several"
		},
		{
			name: /^--agent$/,
			means: "agent"
		},
		{
			name: /^--settings$/,
			means: "setting",
			sets: ["--settings"]
		},
		{
			name: /^--setting-sources$/,
			means: "setting",
			sets: ["--setting-sources"]
		},
		{
			name: /^--mcp-config$/,
			means: "setting",
			sets: ["--mcp-config"],
			takes: "several"
		},
		{
			name: /^--plugin-dir$/,
			means: "setting",
			sets: ["--plugin-dir"]
		},
		{
			name: /^--(agents|plugin-url|permission-prompt-tool|environment|channels)$/,
			means: "unknown-value"
		},
		{
			name: /^(--((fallback-)?model|advisor|effort|max-[\w-]+|(in|out)put-format|json-schema|session-id|name|debug-file|betas|autocompact|teammate-mode|(append-)?(subagent-)?system-prompt(-file)?)|-n)$/,
			means: "harmless-value"
		},
		{
			name: /^(--(resume|debug|worktree|from-pr)|-[rdw])$/,
			means: "harmless-value",
			takes: "optional"
		},
		{
			name: /^(-[pc]|--(print|continue|verbose|fork-session|strict-mcp-config|no-(chrome|session-persistence)|include-[\w-]+|disable-slash-commands|replay-user-messages|forward-subagent-text|exclude-dynamic-system-prompt-sections|allow-dangerously-skip-permissions))$/,
			means: "nothing"
		}
	]
};
const HARMLESS_KEY = /^(\$schema|model|effortLevel|attribution|includeCoAuthoredBy|language|outputStyle|alwaysThinkingEnabled)$/;
const PERMISSIONS = {
	allow: "allow",
	ask: "ask",
	deny: "deny",
	defaultMode: "mode",
	additionalDirectories: "folder"
};
const membersOf = (data) => typeof data === "object" && data !== null ? Object.entries(data) : [];
function addInlineSettings(options, data) {
	const leave = (key, value) => options.unresolved.push(`settings: ${key}=${require_review_guard.canonical(value)}`);
	for (const [key, value] of membersOf(data)) {
		if (key !== "permissions" && key !== "env") {
			if (!HARMLESS_KEY.test(key)) leave(key, value);
			continue;
		}
		for (const [name, inner] of membersOf(value)) {
			const setting = key === "permissions" && Object.hasOwn(PERMISSIONS, name) ? PERMISSIONS[name] : void 0;
			if (setting) options.settings.unshift(...[inner].flat().map((text) => [setting, String(text)]));
			else if (key !== "env" || !require_environment.isHarmlessVariable(name, String(inner))) leave(name, inner);
		}
	}
}
function addConfiguration(options, flag, value) {
	const [data, path] = [value.trim().startsWith("{") ? require_review_guard.jsonIn(value) : void 0, require_git_guard.normalPath(value)];
	const isSettings = flag.endsWith("settings");
	if (isSettings && data !== void 0) addInlineSettings(options, data);
	else if (isSettings && path === ".claude/settings.json") options.settings.push(["project", "trusted"]);
	else if (flag === "--setting-sources" ? !value.includes("project") : path !== ".mcp.json") {
		const word = `${flag}=${data === void 0 ? value : require_review_guard.canonical(data)}`;
		const holds = /mcp.config$/.test(flag) ? "servers" : void 0;
		options.unresolved.push(word);
		if (flag === "--setting-sources") options.settings.push(["project", "left out"]);
		else if (data === void 0) options.files.push([
			flag,
			value,
			holds
		]);
		else if (holds) require_compare.addServerList(options, value, [word]);
	}
}
function addSkillOf(options, prompt) {
	const name = /^\/([\w:-]+)(\s|$)/.exec(prompt.trim())?.[1];
	if (name !== void 0) options.settings.push(["skill", name]);
}
function parseFlags(words, options = require_compare.noOptions()) {
	const earlier = options.settings.length;
	require_compare.parseRunFlags(FLAGS, words, options);
	for (const [name, value] of options.settings.splice(earlier)) if (name.startsWith("--")) addConfiguration(options, name, value);
	else if (name === "allow" || name === "deny") options.settings.push(...require_rules.splitRules(value).map((rule) => [name, rule]));
	else options.settings.push([name, value]);
	if (options.unresolved.some((word) => /^--(bare|safe-mode)$/.test(word))) options.settings.push(["project", "left out"]);
	if (options.settings.findLast(([name]) => name === "mode")?.[1] === "bypassPermissions") options.trustsAllBy ??= "--permission-mode bypassPermissions";
	if (options.agent !== void 0) options.agent = require_review_guard.agentIdOf(require_main.CLAUDE.id, options.agent);
	return options;
}

// src/vendors/claude/runs/action.ts
const OFFICIAL = /^anthropics\/claude-code-(action|(action\/)?base-action)$/i;
const HARMLESS_INPUT = /prompt|instructions|model|timeout|max_turns|api_key|token|trigger|branch|^(anthropic_|use_|bot_|include_|exclude_)|^(classify_inline_comments|display_report|ssh_signing_key)$/;
const GRANTS = [
	"allowed_non_write_users",
	"allowed_bots",
	"additional_permissions",
	"plugins",
	"plugin_marketplaces"
];
function actionStart(uses, given) {
	const name = uses.replace(/@.*/s, "");
	if (!require_unknown_actions.mayStartAgent(require_main.CLAUDE.id, uses, given)) return void 0;
	const inputs = new require_action_inputs.ActionInputs(given);
	const { options } = inputs;
	const isFullAction = /\/claude-code-action$/i.test(name);
	const prompt = inputs.take("prompt");
	const isAgentMode = inputs.take("mode") === "agent" || prompt !== void 0;
	if ((inputs.isOn("track_progress") || !isAgentMode) && isFullAction) options.settings.push(["tag mode", ""]);
	addSkillOf(options, prompt ?? "");
	for (const [key, list] of [["allowed_tools", "allow"], ["disallowed_tools", "deny"]]) for (const rule of require_rules.splitRules(inputs.takeKnown(key) ?? "")) options.settings.push([list, rule]);
	for (const key of ["settings", "mcp_config"]) {
		const value = inputs.take(key);
		if (value !== void 0) addConfiguration(options, key, value);
	}
	parseFlags(inputs.takeWords("claude_args"), options);
	const listed = GRANTS.flatMap((key) => require_compare.entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
	const grants = [
		...listed,
		...inputs.isOn("show_full_output") ? ["show_full_output: true"] : [],
		...isFullAction && !inputs.take("github_token") ? ["app token: write contents, issues and pull requests"] : []
	];
	const letsAnyoneIn = listed.some((grant) => grant.startsWith("allowed_non") && (grant.endsWith("*") || !require_compare.isKnown(grant)));
	const isOfficial = OFFICIAL.test(name);
	if (!isOfficial) options.unresolved.push(name.toLowerCase());
	inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
	return {
		options,
		grants,
		checksWriteAccessOn: isOfficial && isFullAction && !letsAnyoneIn ? /^(issue|pull_request)/ : void 0,
		doubt: isOfficial ? { kind: "run-flags" } : {
			kind: "run-unknown-action",
			name
		}
	};
}

// src/vendors/claude/runs/program.ts
const TRUST_FLAG = /--(dangerously-skip-permissions|allowed(Tools|-tools)|permission-mode)(?![\w-])/;
const OTHER_COMMAND = /^(-[hv]|--(help|version)|agents|attach|auth|auto-mode|config|daemon|doctor|gateway|import|install|logs|mcp|migrate-installer|plugins?|project|respawn|rm|setup-token|stop|update|upgrade)$/;
const PROGRAM = {
	vendor: require_main.CLAUDE,
	signs: require_main.LAYOUT$6,
	name: /^claude(-code)?$/,
	trustFlag: TRUST_FLAG,
	ownFlag: /--(dangerously-skip-permissions|allowedTools|permission-mode)(?![\w-])/,
	isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? "") && rest.some((word) => /^(-p|--print)$/.test(word) || word.startsWith("--") && TRUST_FLAG.test(word)),
	optionsOf(rest) {
		const options = parseFlags(rest);
		for (const word of rest) addSkillOf(options, word);
		return options;
	},
	inAction: actionStart,
	installer: "https://claude.ai/install.sh",
	npmPackage: "@anthropic-ai/claude-code",
	rootVariables: ["CLAUDE_PROJECT_DIR"],
	setUpCommand: /^(mcp|plugins?|config) (?!list|get|validate)/,
	setUpPath: /\.claude(\/?(?!\S)|\.json|\/(settings|agents|commands|skills))|\.mcp\.json|\/etc\/claude-code/,
	home: {
		folder: ".claude",
		variable: "CLAUDE_CONFIG_DIR",
		names: [
			"settings.json",
			"agents",
			"commands",
			"skills"
		]
	}
};
const CLAUDE_TRUST = require_program.trustReaderOf(PROGRAM);

exports.CLAUDE_TRUST = CLAUDE_TRUST;
exports.PROGRAM = PROGRAM;