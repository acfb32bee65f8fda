const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");

// src/vendors/claude/permissions/patterns.ts
const withSpacedStar = (specifier) => specifier.trim().replace(/ ?:\*$/, " *");
const commandDialect = (store, source) => (source.includes("**") ? require_compare_guard.wildcardDialect : require_compare_guard.matchDialect)(store, withSpacedStar(source));
const IN_LABEL = require_compare_guard.repeat(require_compare_guard.chars(require_compare_guard.allBut(require_compare_guard.oneOf("./?#@:"))), 0);
const domainDialect = require_compare_guard.dialect("Claude Code domain", (store, source) => {
	const host = /^domain:\s*([^/?#@:]+?)\.?$/.exec(source)?.[1];
	if (host === void 0) return require_compare_guard.NOTHING;
	if (host === "*") return require_compare_guard.EVERYTHING;
	const isSubdomain = host.startsWith("*.");
	const name = require_compare_guard.parseWildcard(host.slice(Number(isSubdomain)), {
		star: IN_LABEL,
		ignoreCase: true
	});
	return require_compare_guard.urlsOfHost(store, isSubdomain ? require_compare_guard.anyHostText() : "", name, require_compare_guard.optional("."));
});
const skillDialect = (store, source) => require_compare_guard.wildcardDialect(store, withSpacedStar(source).replace(/^\/| \*$/g, ""));
function serverTools(store, { tool, specifier }, restricts) {
	const star = tool.indexOf("*");
	const startsWithGlob = star >= 0 && "mcp__".startsWith(tool.slice(0, star));
	if (specifier !== void 0 || !(startsWithGlob || tool.startsWith("mcp__"))) return require_compare_guard.NOTHING;
	const [server = "", name] = tool.slice(startsWithGlob ? star : 5).split(/__(.*)/s);
	if (server.includes("*") && !restricts) return require_compare_guard.NOTHING;
	return require_compare_guard.wildcardDialect(store, name === void 0 && server.endsWith("*") ? server : `${server}/${name ?? "*"}`).language;
}
const isRelative = (path) => !/^(\/|~\/|\.\.\/)/.test(path);
function lineOf(path, restricts) {
	const below = (folder, rest) => require_compare.parseIgnoreLine(`/${rest || "**"}`, `${folder}/`);
	if (path.startsWith("//")) return below("", path.slice(2));
	if (path.startsWith("~/")) return below(require_compare_guard.HOME, path.slice(2));
	if (path.startsWith("/")) return below(require_compare_guard.WORKSPACE, path.slice(1));
	const [up = ""] = /^(\.\.\/)+/.exec(path) ?? [];
	if (up !== "") return below(require_git_guard.folderOf(require_compare_guard.modelPath(`${up}x`)), path.slice(up.length));
	const relative = path.replace(/^(\.\/)+/, "") || "**";
	const isAtAnyDepth = restricts && /^[^/]+\/\*\*$/.test(relative) && relative !== "**/**";
	return require_compare.parseIgnoreLine(isAtAnyDepth ? `**/${relative}` : relative, `${require_compare_guard.WORKSPACE}/`);
}
const BRACES = require_compare.note("Claude Code does not document whether braces in a path stand for several paths");
const pathDialect = require_compare_guard.dialect("Claude Code path", (store, source) => {
	const [kind, path = "", ...negations] = source.split("\n");
	if (path.startsWith("!")) return require_compare_guard.NOTHING;
	const taken = negations.flatMap((negation) => lineOf(negation.slice(1), true) ?? []);
	const named = (glob) => {
		const line = lineOf(glob, kind !== "allow");
		return line && !line.negated ? require_compare.hiddenBy(store, line, taken) : require_compare_guard.NOTHING;
	};
	if (!/\{.*,.*\}/.test(path)) return named(path);
	return require_compare_guard.anyOf([named(path), require_compare_guard.allOf([require_compare_guard.anyOf(require_compare_guard.expandGlob(path).map(named)), require_compare_guard.unprovable(store, "braces", path, BRACES)])]);
});
function pathsOf(store, { list, specifier = "" }, negations = []) {
	const lines = [
		list === "allow" ? list : "deny",
		specifier,
		...negations.map((other) => other.specifier)
	];
	return specifier.includes("\n") ? require_compare_guard.NOTHING : pathDialect(store, lines.join("\n")).language;
}
function negatedPaths(store, rule, later) {
	if (rule.list === "allow" || !isRelative(rule.specifier ?? "")) return [];
	const negations = later.filter(({ specifier, origin }) => specifier?.startsWith("!") && origin.position.path === rule.origin.position.path);
	return negations.map(({ origin }, index) => ({
		language: require_compare_guard.not(pathsOf(store, rule, negations.slice(0, index + 1))),
		origin
	}));
}

// src/vendors/claude/tools.ts
const TOOLS_BY_CAPABILITY = {
	shell: [
		"Bash",
		"Monitor",
		"PowerShell"
	],
	fs_write: [
		"Edit",
		"Write",
		"NotebookEdit"
	],
	fs_read: [
		"Read",
		"Grep",
		"Glob",
		"LSP"
	],
	web_fetch: ["WebFetch"],
	web_search: ["WebSearch"],
	subagent: ["Agent"],
	skill: ["Skill"]
};
const OTHER_TOOLS = new Map([...[
	"Artifact",
	"Workflow",
	"EnterWorktree",
	"ShareOnboardingGuide"
].map((name) => [name, true]), ...[
	"CronCreate",
	"RemoteTrigger",
	"SendMessage",
	"SendUserFile",
	"PushNotification",
	"ReadMcpResourceTool"
].map((name) => [name, false])]);
const HARMLESS_TOOLS = `AskUserQuestion CronDelete CronList EndConversation EnterPlanMode
  ExitPlanMode ExitWorktree ListAgents ListMcpResourcesTool ReportFindings ScheduleWakeup TaskCreate TaskGet TaskList
  TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers TodoRead BashOutput KillShell KillBash
  TeamCreate TeamDelete SubagentHandback StructuredOutput`.split(/\s+/);
const OLD_NAMES = /* @__PURE__ */ new Map([
	["Task", "Agent"],
	["MultiEdit", "Edit"],
	["LS", "Glob"],
	["NotebookRead", "Read"],
	["SlashCommand", "Skill"]
]);
const CAPABILITIES = new Map(Object.entries(TOOLS_BY_CAPABILITY).flatMap(([capability, tools]) => tools.map((tool) => [tool, capability])));
const capabilityOfTool = (name) => name.startsWith("mcp__") ? "mcp" : CAPABILITIES.get(OLD_NAMES.get(name) ?? name);
const TOOL_NAMES = [
	...CAPABILITIES.keys(),
	...OTHER_TOOLS.keys(),
	...HARMLESS_TOOLS,
	...OLD_NAMES.keys()
];
const serverNameInTools = (name) => name.replace(/[^\w-]/g, "_");

// src/vendors/claude/permissions/rules.ts
const LISTS = [
	"deny",
	"ask",
	"allow"
];
const RENAMED = /* @__PURE__ */ new Map([["Task", "Agent"], ["SlashCommand", "Skill"]]);
const currentName = (tool) => RENAMED.get(tool) ?? tool;
function parseRule(text) {
	const [, tool, inner] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
	if (tool === void 0) return void 0;
	return {
		tool: currentName(tool),
		specifier: inner === "*" ? void 0 : inner?.replace(/\\([()\\])/g, "$1")
	};
}
function rulesFrom(list, text, origin) {
	const rule = parseRule(text);
	const isBare = rule?.specifier === "" && list === "allow";
	return rule ? [{
		...rule,
		...isBare && { specifier: void 0 },
		list,
		origin
	}] : [];
}
function splitRules(text) {
	const rules = [""];
	let depth = 0;
	for (const character of text) {
		depth = Math.max(0, depth + Number(character === "(") - Number(character === ")"));
		rules.push(depth === 0 && /[\s,]/.test(character) ? "" : `${rules.pop() ?? ""}${character}`);
	}
	return rules.filter(Boolean);
}
const rulesInField = (field) => (field && typeof field.value === "string" ? [field] : require_review_guard.strings(field)).flatMap((node) => splitRules(node.text.replace(/^\[(.*)\]$/s, "$1")).map((text) => [text, node]));
const namesTool = (store, { tool, list }, name) => tool === name || list !== "allow" && tool.includes("*") && require_compare_guard.contains(require_compare_guard.wildcardDialect(store, tool).language, name);
const mainFieldValue = ({ specifier = "" }) => /^(?:command|file_path|notebook_path|path)\s*:\s*(?!\*$)(\S.*)/.exec(specifier)?.[1];
const FIELD = /^(model|isolation|run_in_background|dangerouslyDisableSandbox|timeout|description|prompt)\s*:/;
const testsField = ({ list, tool, specifier }) => list !== "allow" && specifier !== void 0 && (tool.startsWith("mcp__") || FIELD.test(specifier));

Object.defineProperty(exports, "LISTS", {
  enumerable: true,
  get: function () {
    return LISTS;
  }
});
Object.defineProperty(exports, "OLD_NAMES", {
  enumerable: true,
  get: function () {
    return OLD_NAMES;
  }
});
Object.defineProperty(exports, "OTHER_TOOLS", {
  enumerable: true,
  get: function () {
    return OTHER_TOOLS;
  }
});
Object.defineProperty(exports, "TOOLS_BY_CAPABILITY", {
  enumerable: true,
  get: function () {
    return TOOLS_BY_CAPABILITY;
  }
});
Object.defineProperty(exports, "TOOL_NAMES", {
  enumerable: true,
  get: function () {
    return TOOL_NAMES;
  }
});
Object.defineProperty(exports, "capabilityOfTool", {
  enumerable: true,
  get: function () {
    return capabilityOfTool;
  }
});
Object.defineProperty(exports, "commandDialect", {
  enumerable: true,
  get: function () {
    return commandDialect;
  }
});
Object.defineProperty(exports, "currentName", {
  enumerable: true,
  get: function () {
    return currentName;
  }
});
Object.defineProperty(exports, "domainDialect", {
  enumerable: true,
  get: function () {
    return domainDialect;
  }
});
Object.defineProperty(exports, "mainFieldValue", {
  enumerable: true,
  get: function () {
    return mainFieldValue;
  }
});
Object.defineProperty(exports, "namesTool", {
  enumerable: true,
  get: function () {
    return namesTool;
  }
});
Object.defineProperty(exports, "negatedPaths", {
  enumerable: true,
  get: function () {
    return negatedPaths;
  }
});
Object.defineProperty(exports, "parseRule", {
  enumerable: true,
  get: function () {
    return parseRule;
  }
});
Object.defineProperty(exports, "pathsOf", {
  enumerable: true,
  get: function () {
    return pathsOf;
  }
});
Object.defineProperty(exports, "rulesFrom", {
  enumerable: true,
  get: function () {
    return rulesFrom;
  }
});
Object.defineProperty(exports, "rulesInField", {
  enumerable: true,
  get: function () {
    return rulesInField;
  }
});
Object.defineProperty(exports, "serverNameInTools", {
  enumerable: true,
  get: function () {
    return serverNameInTools;
  }
});
Object.defineProperty(exports, "serverTools", {
  enumerable: true,
  get: function () {
    return serverTools;
  }
});
Object.defineProperty(exports, "skillDialect", {
  enumerable: true,
  get: function () {
    return skillDialect;
  }
});
Object.defineProperty(exports, "splitRules", {
  enumerable: true,
  get: function () {
    return splitRules;
  }
});
Object.defineProperty(exports, "testsField", {
  enumerable: true,
  get: function () {
    return testsField;
  }
});
Object.defineProperty(exports, "withSpacedStar", {
  enumerable: true,
  get: function () {
    return withSpacedStar;
  }
});