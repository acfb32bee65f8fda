Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_guard = require("./guard.js");

// src/vendors/claude/ids.ts?guard
const VENDOR_ID = "claude";
const MAIN_AGENT_ID = require_guard.agentIdOf(VENDOR_ID);
const idOfSubagent = (name) => require_guard.subagentIdOf(VENDOR_ID, name);

// src/vendors/claude/tools.ts?guard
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
const TOOL_NAMES = [
	...CAPABILITIES.keys(),
	...OTHER_TOOLS.keys(),
	...HARMLESS_TOOLS,
	...OLD_NAMES.keys()
];
const serverNameInTools = (name) => name.replace(/[^\w-]/g, "_");

// src/vendors/claude/guard/tool-calls.ts?guard
const byKey = (capability, ...keys) => ({ input }) => require_guard.required(capability, keys.map((key) => require_guard.at(input, key)).filter((value) => value !== void 0));
const command = byKey("shell", "command");
const startOf = (input) => require_guard.textAt(require_guard.textAt(input, "path")?.trim()) ?? ".";
const readingsOf = (glob) => [.../* @__PURE__ */ new Set([glob, glob.replace(/\\(.)/gs, "$1")])].flatMap(require_guard.globsIn);
function grep({ input, folder }) {
	const start = startOf(input);
	const globs = (require_guard.textAt(input, "glob") ?? "").split(/\s+/).flatMap(readingsOf).flatMap(require_guard.widestReadings).filter((glob) => !glob.startsWith("!"));
	if (globs.length === 0) return require_guard.searchRequests(start, void 0, {
		extent: "contents",
		ignoreFile: ".gitignore",
		overridingFiles: [".ignore", ".rgignore"]
	});
	const fromStart = [".", folder].includes(start.replace(/(?<=.)\/$/, "")) ? globs : globs.map((glob) => glob.replace(/.*\//s, "") || "*");
	return require_guard.searchRequests(start, fromStart, {
		extent: "contents",
		isUnanchored: true
	});
}
function glob({ input }) {
	const pattern = require_guard.textAt(input, "pattern");
	const globs = pattern === void 0 || pattern.startsWith("!") ? void 0 : readingsOf(pattern);
	return require_guard.searchRequests(startOf(input), globs, { extent: "names" });
}
function serverTools(name, servers) {
	const known = servers.filter((server) => name.startsWith(`${serverNameInTools(server)}__`));
	const ends = known.length > 0 ? known.map(({ length }) => length) : [...name.matchAll(/(?<=.)_(?=_.)/gs)].map(({ index }) => index);
	const tools = [...new Set(ends)].map((end) => `${name.slice(0, end)}/${name.slice(end + 2)}`);
	const isFolded = known.some((server) => server !== serverNameInTools(server));
	return require_guard.required("mcp", tools).map((request) => ({
		...request,
		isFolded
	}));
}
const READERS = {
	Bash: command,
	PowerShell: (...args) => command(...args).map((request) => ({
		...request,
		isForWindows: true
	})),
	Monitor(call, servers) {
		const socket = require_guard.at(call.input, "ws") ? require_guard.required("web_fetch", [require_guard.at(call.input, "ws", "url")]) : [];
		return socket.length > 0 && require_guard.at(call.input, "command") === void 0 ? socket : [...command(call, servers), ...socket];
	},
	Read: byKey("fs_read", "file_path", "notebook_path"),
	LSP: byKey("fs_read", "filePath", "file_path"),
	Grep: grep,
	Glob: glob,
	Edit: byKey("fs_write", "file_path"),
	Write: byKey("fs_write", "file_path"),
	NotebookEdit: byKey("fs_write", "notebook_path"),
	WebFetch: byKey("web_fetch", "url"),
	WebSearch: () => require_guard.required("web_search", ["*"]),
	Agent: ({ input }) => require_guard.required("subagent", [require_guard.at(input, "subagent_type") ?? "general-purpose"]),
	Skill: ({ input }) => require_guard.required("skill", [/[^\s/]\S*/.exec(require_guard.textAt(input, "skill") ?? require_guard.textAt(input, "command") ?? "")?.[0]]),
	Workflow: () => [...require_guard.anyResource("workflow"), ...require_guard.anyResource("subagent")],
	SendMessage: () => require_guard.anyResource("subagent"),
	ReadMcpResourceTool({ tool, input }, servers) {
		const server = require_guard.textAt(input, "server");
		return server === void 0 ? require_guard.required("mcp", []) : serverTools(`${serverNameInTools(server)}__${tool}`, servers);
	}
};
const NEED_NO_RULE = [
	"CronCreate",
	"EnterWorktree",
	"PushNotification"
];
function rawRequestsOf(call, servers) {
	const name = OLD_NAMES.get(call.tool) ?? call.tool;
	if (Object.hasOwn(READERS, name)) return READERS[name]?.(call, servers);
	if (name.startsWith("mcp__")) return serverTools(name.slice(5), servers);
	return HARMLESS_TOOLS.includes(name) || NEED_NO_RULE.includes(name) ? [] : void 0;
}
const requestsOf = (call, servers) => require_guard.checked(rawRequestsOf(call, servers));

// src/vendors/claude/guard/working-files.ts?guard
const PLAN = /^plans\/[^/]+\.md$/;
const OF_PROJECT = /^projects\/[^/]+\/([^/]+)\//;
const OF_SESSION = /\/claude(?:-\d+)?\/[^/]+\/([^/]+)\/(scratchpad|tasks)\//;
function isWorkingFile({ path, isWritten, home }, session) {
	if (path.startsWith(`${home}/`)) {
		const way = path.slice(home.length + 1);
		const folder = OF_PROJECT.exec(way)?.[1];
		return PLAN.test(way) || !isWritten && folder !== void 0 && [session, "memory"].includes(folder);
	}
	const [, owner, kind] = OF_SESSION.exec(path) ?? [];
	return owner !== void 0 && owner === session && (!isWritten || kind === "scratchpad");
}

// src/vendors/claude/guard/runtime.ts?guard
const EVENT = "PreToolUse";
const SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
const ask = (reason) => JSON.stringify({ hookSpecificOutput: {
	hookEventName: EVENT,
	permissionDecision: "ask",
	permissionDecisionReason: reason
} });
const claudeRuntime = {
	requestsOf,
	isWorkingFile,
	eventOf(data, environment) {
		const [tool, subagent] = [require_guard.textAt(data, "tool_name"), require_guard.textAt(data, "agent_type")];
		if (require_guard.textAt(data, "hook_event_name") !== EVENT || tool === void 0) return void 0;
		return {
			engine: VENDOR_ID,
			tool,
			input: require_guard.at(data, "tool_input"),
			session: require_guard.textAt(data, "session_id"),
			folder: require_guard.textAt(data, "cwd"),
			agent: subagent === void 0 ? MAIN_AGENT_ID : idOfSubagent(subagent),
			workspace: require_guard.textAt(environment.CLAUDE_PROJECT_DIR),
			askWith: ask
		};
	},
	lendsRoles: MAIN_AGENT_ID,
	workspaceMarks: SETTINGS,
	configPlaces: [".mcp.json"],
	configEnding: /\.json$/,
	serversKey: "mcpServers",
	homeOf: (environment, userHome) => require_guard.textAt(environment.CLAUDE_CONFIG_DIR) ?? `${userHome}/.claude`,
	protectedPaths: {
		inProject: SETTINGS,
		inHome: ["settings.json"]
	},
	worktreesFolder: ".claude/worktrees"
};

exports.claudeRuntime = claudeRuntime;