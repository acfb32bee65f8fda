const require_compare_guard = require("./compare-guard.js");
const require_canonical = require("./canonical.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_switches = require("./switches.js");
const require_rules = require("./rules2.js");

// src/vendors/claude/matchers.ts
const CURRENT_TOOLS = require_rules.TOOL_NAMES.filter((name) => !require_rules.OLD_NAMES.has(name));
const mcpTools = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, String.raw`mcp__[\w-]+__[\w-]+`));
const callsOf = (store, tools) => require_compare_guard.anyOf(tools.map((tool) => store.matching(tool, require_compare_guard.optional("(", require_compare_guard.ANY_TEXT, ")"))));
const nameMatcher = require_compare_guard.dialect("Claude Code matcher", (store, source) => {
	if (source === "" || source === "*") return require_compare_guard.EVERYTHING;
	if (/^[\w\s,|-]+$/.test(source)) return require_compare_guard.anyOf(source.split(/[,|]/).map((name) => store.exactly(require_rules.currentName(name.trim()))));
	const { language, error } = require_compare.jsRegex(store, source);
	if (error) throw new require_compare_guard.InvalidPattern("not-a-regex");
	return language;
});
function toolsAmong(store, names) {
	if (names.hasOpaquePart) return names;
	const builtIn = CURRENT_TOOLS.filter((tool) => require_compare_guard.contains(names, tool));
	return require_compare_guard.anyOf([callsOf(store, builtIn), require_compare_guard.allOf([names, mcpTools(store)])]);
}
function callsFitting(store, text) {
	const rule = require_rules.parseRule(text);
	if (!rule) return require_compare_guard.NOTHING;
	const { tool, specifier } = rule;
	const matching = (pattern) => require_compare_guard.wildcardDialect(store, pattern).language;
	if (specifier === void 0) return toolsAmong(store, require_compare_guard.anyOf([matching(tool), tool.startsWith("mcp__") ? matching(`${tool}__*`) : require_compare_guard.NOTHING]));
	if (require_rules.capabilityOfTool(tool) !== "shell") {
		const family = Object.values(require_rules.TOOLS_BY_CAPABILITY).find(([first]) => first === tool) ?? [tool];
		return require_compare_guard.anyOf(family.map((name) => store.exactly(`${name}(${specifier})`)));
	}
	const command = require_rules.withSpacedStar(specifier);
	return require_compare_guard.anyOf([command, command.replace(/^([^*]*) \*$/, "$1")].map((pattern) => matching(`${tool}(${pattern})`)));
}
function toolsNeeding(store, isLacked) {
	const lacked = CURRENT_TOOLS.filter((tool) => {
		const capability = require_rules.capabilityOfTool(tool);
		return capability !== void 0 && isLacked(capability);
	});
	return require_compare_guard.anyOf([callsOf(store, lacked), isLacked("mcp") ? mcpTools(store) : require_compare_guard.NOTHING]);
}

// src/vendors/claude/hooks.ts
const TOOL_EVENT = /^(PreToolUse|PostToolUse(Failure)?|Permission(Request|Denied))$/;
const EVENT_WITHOUT_MATCHER = /^(UserPromptSubmit|PostToolBatch|Stop|TeammateIdle|Task(Created|Completed)|Worktree(Create|Remove)|MessageDisplay|CwdChanged)$/;
const OCCASIONS = /* @__PURE__ */ new Map([
	["SessionStart", [
		"startup",
		"resume",
		"clear",
		"compact",
		"fork"
	]],
	["PreCompact", ["manual", "auto"]],
	["PostCompact", ["manual", "auto"]]
]);
const DECIDES_CALLS = /^(PreToolUse|PermissionRequest)$/;
const PROJECT_FOLDER = /^"?\$\{CLAUDE_PROJECT_DIR(:-\.)?\}"?\//;
const fromProject = (words) => words.map((word) => word.replace(PROJECT_FOLDER, "./"));
function anchoredPathsIn({ invocation = [] }) {
	let count = 0;
	require_canonical.canonicalSteps(invocation, (words) => {
		count += words.filter((word) => PROJECT_FOLDER.test(word)).length;
		return words;
	});
	return count;
}
function inPlace(command, plugin) {
	const root = plugin ? [["CLAUDE_PLUGIN_ROOT", require_compare.inCheckout(plugin.folder)]] : [];
	return {
		...command,
		simplify: fromProject,
		environment: [...command.environment, ...root]
	};
}
const settingInPlace = (node, trigger, plugin, name) => require_switches.commandSetting(node, trigger, name).map((hook) => ({
	...hook,
	...inPlace(hook, plugin)
}));
function commandOf(hook, event) {
	const [type, command, url] = [
		hook.get("type")?.text,
		hook.get("command"),
		hook.get("url")
	];
	const textOf = (key) => hook.get(key)?.text ?? "";
	if (type === "http") return url && require_compare.connection(hook, url, ["allowedEnvVars"]);
	if (type === "mcp_tool") return require_switches.described(hook, `${textOf("server")}/${textOf("tool")}`, [
		"server",
		"tool",
		"input"
	]);
	if (type === "prompt" || type === "agent") return DECIDES_CALLS.test(event) ? require_switches.described(hook, `${type}: ${textOf("prompt")}`, ["prompt"]) : void 0;
	if (!command?.text.trim()) return void 0;
	if (hook.get("args")) return require_compare.program(hook, command);
	const shell = hook.get("shell");
	const other = shell && shell.text !== "bash" ? [shell] : [];
	return {
		...require_compare.commandLine(command),
		settings: other.map(require_compare.fieldSetting)
	};
}
function firingOf(store, event, matcher, condition) {
	const isOnTools = TOOL_EVENT.test(event);
	const hasMatcher = matcher !== void 0 && matcher.text !== "" && !EVENT_WITHOUT_MATCHER.test(event);
	const { language, error } = nameMatcher(store, hasMatcher ? matcher.text : "");
	const occasions = OCCASIONS.get(event);
	const named = require_compare_guard.allOf([language, occasions ? require_compare_guard.anyOf(occasions.map((name) => store.exactly(name))) : require_compare_guard.EVERYTHING]);
	const ifCondition = isOnTools ? callsFitting(store, condition?.text ?? "") : require_compare_guard.NOTHING;
	const fires = require_compare_guard.allOf([isOnTools ? toolsAmong(store, language) : named, condition?.text ? ifCondition : require_compare_guard.EVERYTHING]);
	const place = condition ?? (hasMatcher ? matcher : void 0);
	return {
		fires,
		aims: isOnTools && hasMatcher && /^mcp__[^|]*$/.test(matcher.text) && !error ? require_compare_guard.allOf([fires, nameMatcher(store, matcher.text.replace(/^(?=.*[^\w-])/, "^")).language]) : fires,
		knownSubjects: isOnTools ? CURRENT_TOOLS : occasions ?? [],
		matcher: place && require_review_guard.written(place),
		matcherText: [hasMatcher ? matcher.text : "", condition?.text].filter(Boolean).join(" if "),
		matcherError: error,
		matchesOn: isOnTools ? "tools" : hasMatcher ? "names" : void 0,
		matchesByName: false,
		subjectsNeeding: (isLacked) => toolsNeeding(store, isLacked)
	};
}
function hooksIn(store, events, plugin, isInSkill = false) {
	const hookOf = (event, group, hook) => {
		const command = commandOf(hook, event);
		if (!command) return [];
		const timing = hook.get("timeout");
		return [{
			...require_compare.PLAIN_HOOK,
			...inPlace(command, plugin),
			...firingOf(store, event, group.get("matcher"), hook.get("if")),
			trigger: event,
			guard: event === "PreToolUse",
			answersPrompts: event === "PermissionRequest",
			isSure: !isInSkill,
			isInSkill,
			runsOnce: isInSkill && hook.get("once")?.value === true,
			failsClosed: hook.get("onFailure")?.text === "block",
			anchoredPaths: DECIDES_CALLS.test(event) ? anchoredPathsIn(command) : 0,
			isInBackground: ["async", "asyncRewake"].some((key) => hook.get(key)?.value === true),
			timeoutMs: (typeof timing?.value === "number" ? timing.value : 600) * 1e3,
			timing
		}];
	};
	return (events?.members ?? []).flatMap(({ name, items }) => items.flatMap((group) => (group.get("hooks")?.items ?? []).flatMap((hook) => hookOf(name, group, hook))));
}
const commandsAt = (settings, trigger, paths) => paths.flatMap((path) => settingInPlace(settings.one(path), trigger, void 0, path.replace(/\.command$/, "")));
const displayCommands = (settings) => [...commandsAt(settings, "StatusLine", ["statusLine.command", "subagentStatusLine.command"]), ...commandsAt(settings, "FileSuggestion", ["fileSuggestion.command"])];
const credentialCommands = (settings) => commandsAt(settings, "Credentials", [...["apiKeyHelper", "otelHeadersHelper"], ...[
	"awsAuthRefresh",
	"awsCredentialExport",
	"gcpAuthRefresh"
]]);

Object.defineProperty(exports, "CURRENT_TOOLS", {
  enumerable: true,
  get: function () {
    return CURRENT_TOOLS;
  }
});
Object.defineProperty(exports, "EVENT_WITHOUT_MATCHER", {
  enumerable: true,
  get: function () {
    return EVENT_WITHOUT_MATCHER;
  }
});
Object.defineProperty(exports, "OCCASIONS", {
  enumerable: true,
  get: function () {
    return OCCASIONS;
  }
});
Object.defineProperty(exports, "TOOL_EVENT", {
  enumerable: true,
  get: function () {
    return TOOL_EVENT;
  }
});
Object.defineProperty(exports, "credentialCommands", {
  enumerable: true,
  get: function () {
    return credentialCommands;
  }
});
Object.defineProperty(exports, "displayCommands", {
  enumerable: true,
  get: function () {
    return displayCommands;
  }
});
Object.defineProperty(exports, "hooksIn", {
  enumerable: true,
  get: function () {
    return hooksIn;
  }
});
Object.defineProperty(exports, "inPlace", {
  enumerable: true,
  get: function () {
    return inPlace;
  }
});
Object.defineProperty(exports, "nameMatcher", {
  enumerable: true,
  get: function () {
    return nameMatcher;
  }
});
Object.defineProperty(exports, "settingInPlace", {
  enumerable: true,
  get: function () {
    return settingInPlace;
  }
});