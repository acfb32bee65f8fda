Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");
const require_switches = require("./switches.js");
const require_keys = require("./keys.js");
const require_model = require("./model2.js");
const require_access = require("./access.js");
const require_main = require("./main.js");
const require_settings = require("./settings2.js");

// src/vendors/cursor/launches.ts
const SERVERS = { harmless: /^(?!(url|envFile|auth|disabled)$)/ };
const HOOKS = {
	triggers: {
		sessionStart: "SessionStart",
		sessionEnd: "SessionEnd",
		beforeSubmitPrompt: "UserPromptSubmit",
		preToolUse: "PreToolUse",
		postToolUse: "PostToolUse",
		postToolUseFailure: "PostToolUseFailure",
		beforeShellExecution: "PreCommand",
		afterShellExecution: "PostCommand",
		beforeMCPExecution: "PreServerCall",
		afterMCPExecution: "PostServerCall",
		beforeReadFile: "PreFileRead",
		afterFileEdit: "PostFileSave",
		subagentStart: "SubagentStart",
		subagentStop: "SubagentStop",
		preCompact: "PreCompact",
		stop: "Stop"
	},
	guards: [
		"beforeShellExecution",
		"beforeMCPExecution",
		"beforeReadFile",
		"beforeTabFileRead",
		"subagentStart"
	],
	isDocumented: (event, isInGroup) => !isInGroup && /^[a-z]/.test(event),
	timeout: [
		["timeout"],
		1e3,
		60
	],
	failsClosedBy: "failClosed",
	harmless: /^(loop_limit|model)$/
};
function environmentCommands(environment) {
	const terminals = (environment?.get("terminals")?.descendants() ?? []).filter(({ key }) => key === "command");
	return [
		environment?.get("install"),
		environment?.get("start"),
		...terminals
	].flatMap((node) => require_switches.commandSetting(node, "CloudSetUp", node?.parent?.parent ? "terminals" : node?.name));
}
const WORKTREE_KEYS = [
	"setup-worktree",
	"setup-worktree-unix",
	"setup-worktree-windows"
];
const worktreeCommands = (worktrees) => WORKTREE_KEYS.flatMap((key) => {
	const node = worktrees?.get(key);
	const inList = require_review_guard.strings(node).flatMap((command) => require_switches.commandSetting(command, "WorktreeCreate", key));
	const script = require_switches.commandSetting(node, "WorktreeCreate").map((hook) => ({
		...hook,
		invocation: `.cursor/${node?.text.trim() ?? ""}`
	}));
	return [...inList, ...script];
});

// src/vendors/cursor/switches.ts
const may = (isFree, what) => `a command in Cursor's sandbox ${isFree ? "may" : "may not"} ${what}`;
const TYPE = {
	name: "type",
	topic: "sandbox",
	severity: "high",
	protects: true
};
const READ_WRITE = require_switches.stateOf(1, { text: "workspace_readwrite" }, may(true, "write to the workspace"));
const OTHER_TYPES = /* @__PURE__ */ new Map([["workspace_readonly", require_switches.stateOf(0, { text: "workspace_readonly" }, may(false, "write to the workspace"))], ["insecure_none", require_switches.stateOf(2, { text: "insecure_none" }, "Cursor's sandbox is off")]]);
const NO_TEMPORARY_FILES = {
	name: "disableTmpWrite",
	topic: "sandbox",
	severity: "low",
	protects: true,
	says: [may(false, "write temporary files"), may(true, "write temporary files")]
};
const SHARED_CACHE = {
	name: "enableSharedBuildCache",
	topic: "sandbox",
	severity: "low",
	says: [may(true, "share build caches with those outside it"), may(false, "share build caches")]
};
const WRITABLE = {
	name: "additionalReadwritePaths",
	topic: "sandbox",
	severity: "high",
	says: (path, isListed) => may(isListed, `write to ${path}`)
};
function sandboxSwitches(store, sandbox) {
	const type = sandbox?.get("type");
	const state = OTHER_TYPES.get(type?.text ?? "") ?? READ_WRITE;
	const writable = type?.text === "workspace_readonly" ? [] : require_review_guard.strings(sandbox?.get(WRITABLE.name));
	return [
		...type ? [require_switches.switchOf(TYPE, type, state, READ_WRITE)] : [],
		...[NO_TEMPORARY_FILES, SHARED_CACHE].flatMap((spec) => {
			const node = sandbox?.get(spec.name);
			return node?.value === true ? require_switches.flag(spec, node) : [];
		}),
		...writable.map((node) => require_switches.entry(WRITABLE, node, node.text, require_access.PATHS.loose(store, node.text).language))
	];
}
const instructions = (name, protects, verb) => ({
	name,
	protects,
	severity: "medium",
	says: (text, isListed) => `Cursor's classifier is ${isListed ? "told" : "no longer told"} to ${verb} ${text}`
});
const INSTRUCTIONS = [instructions("autoRun.allow_instructions", false, "allow"), instructions("autoRun.block_instructions", true, "block")];
const classifierSwitches = (store, permissions) => INSTRUCTIONS.flatMap((spec) => require_review_guard.strings(require_settings.nodeAt(permissions, spec.name)).map((node) => require_switches.entry(spec, node, node.text, store.exactly(node.text))));
const negationsIn = (file) => ({
	name: file,
	topic: "fs_read",
	severity: "high",
	says: (line, isListed) => `${line} ${isListed ? "lets" : "no longer lets"} Cursor read a file of secrets that it hides`
});
const SECRET_NAMES = [
	".env",
	".env.local",
	".env.development",
	".env.staging",
	".env.production"
];
const namesOfLine = require_compare_guard.dialect("Cursor ignored name", (store, line) => {
	const parsed = require_compare.parseIgnoreLine(line, "/");
	return parsed ? store.matching(parsed.name) : require_compare_guard.NOTHING;
});
const revealedSecrets = (store, { source, name: file }) => [...source.text.matchAll(/(?<=^\uFEFF?)!.*[^\s/](?=[ \t]*$)/gm)].flatMap(({ 0: line, index }) => {
	const { language } = namesOfLine(store, line);
	if (!SECRET_NAMES.some((name) => require_compare_guard.contains(language, name))) return [];
	return require_switches.entry(negationsIn(file), source.origin(index, index + line.length), line, store.exactly(line));
});

// src/vendors/cursor/model.ts
const KEYS = [
	["cli", { known: "$schema version editor permissions.allow permissions.deny" }],
	["permissions", { known: "$schema terminalAllowlist mcpAllowlist autoRun.allow_instructions autoRun.block_instructions" }],
	["sandbox", {
		known: `$schema type readBoundary additionalReadPaths additionalReadonlyPaths additionalReadwritePaths
        disableTmpWrite enableSharedBuildCache networkPolicy.default networkPolicy.allow networkPolicy.deny`,
		unjudged: "networkPolicyStrict"
	}],
	["mcp", { known: `$schema ${"type command args env envFile cwd url headers auth disabled description".split(" ").map((key) => `mcpServers.*.${key}`).join(" ")}` }],
	["hooks", { known: "$schema version hooks" }],
	["environment", {
		known: "$schema name install start terminals ports agentCanUpdateSnapshot enable_testing",
		unjudged: `build image snapshot user repositoryDependencies egressMode egressAllowlist disableAllMcpServers
        mcpServerAllowlist chromeExecutablePath`
	}],
	["worktrees", { known: `$schema ${WORKTREE_KEYS.join(" ")}` }],
	["settings", {
		known: "$schema",
		unjudged: "plugins enabled_plugins"
	}],
	["subagent", { known: "name description model readonly is_background" }]
];
function subagentOf(file, inherited) {
	const readOnly = file.loaded?.get("readonly");
	const noEdits = readOnly?.value === true ? [require_compare.clause("deny", require_compare_guard.EVERYTHING, require_review_guard.written(readOnly))] : void 0;
	return {
		file,
		name: file.loaded?.get("name")?.spelling ?? require_git_guard.baseName(file.name).replace(/\.md$/, ""),
		description: file.loaded?.get("description")?.text ?? "",
		stated: noEdits !== void 0,
		access: (capability) => capability === "fs_write" && noEdits ? noEdits : inherited(capability)
	};
}
const readOnlyFirst = (a, b) => Number(b.stated) - Number(a.stated);
const CURSOR_MODEL = require_model.modelOf({
	vendor: require_main.CURSOR,
	ignoreFile: ".cursorignore",
	builtInDelegates: ["generalPurpose"],
	starter: async () => (await Promise.resolve().then(() => require("./runs2.js"))).CURSOR_STARTER,
	lower(store, ofKind) {
		const dataOf = (kind) => ofKind(kind)[0]?.loaded;
		const sources = {
			cli: dataOf("cli"),
			permissions: dataOf("permissions"),
			sandbox: dataOf("sandbox")
		};
		const access = require_access.mainAccess(store, sources);
		return {
			file: [
				"cli",
				"permissions",
				"sandbox",
				"mcp",
				"hooks"
			].flatMap(ofKind)[0],
			access,
			readings: require_access.readingsOf(store, sources),
			parts: [{
				servers: require_compare.serversIn(store, dataOf("mcp")?.get("mcpServers"), SERVERS),
				hooks: [
					...require_switches.hooksIn(store, dataOf("hooks")?.get("hooks"), HOOKS),
					...environmentCommands(dataOf("environment")),
					...worktreeCommands(dataOf("worktrees"))
				],
				switches: [
					...sandboxSwitches(store, sources.sandbox),
					...classifierSwitches(store, sources.permissions),
					...ofKind("ignore").flatMap((file) => revealedSecrets(store, file))
				],
				subagents: ofKind("subagent").map((file) => subagentOf(file, access)).sort(readOnlyFirst),
				unanalysed: () => require_access.unknownRules(sources.cli).map((node) => require_compare.unanalysedKey(node, node.text))
			}, ...KEYS.flatMap(([kind, table]) => ofKind(kind).map(({ loaded }) => require_keys.sortKeys(loaded, table)))]
		};
	}
});

exports.CURSOR_MODEL = CURSOR_MODEL;