Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_git_guard = require("./git-guard.js");
const require_keys = require("./keys.js");
const require_model = require("./model2.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");
const require_switches = require("./switches.js");
const require_folders = require("./folders.js");
const require_credentials = require("./credentials.js");

// src/vendors/copilot/resources.ts
const BY_DEFAULT = require_compare.because("Copilot does this inside the workspace without asking");
function urlsOf(store, pattern) {
	if (pattern === "*") return require_compare_guard.EVERYTHING;
	const [, scheme, anySub, host = "", anyPort, path = ""] = /^(?:([^./:]*):\/\/)?(\*\.)?([^/?#]*?)(:\*)?(\/[^?#]*?)?\/*(?:[?#].*)?$/s.exec(pattern) ?? [];
	const star = require_compare_guard.wholeRegex("[^/?#]*");
	return store.matching(scheme === void 0 ? require_compare_guard.choice("http", "https") : require_compare_guard.parseWildcard(scheme, { star: require_compare_guard.wholeRegex("[a-z]*") }), "://", anySub ? require_compare_guard.optional(star, ".") : "", require_compare_guard.parseWildcard(host, {
		star,
		ignoreCase: true
	}), anyPort ? require_compare_guard.wholeRegex("(:[0-9]*)?") : "", require_compare_guard.parseWildcard(path.replace(/\/$/, "")), require_compare_guard.optional(require_compare_guard.choice("/", "?", "#"), require_compare_guard.ANY_TEXT));
}

// src/vendors/copilot/editor/default-commands.ts
const words = (text) => text.split(/\s+/);
const DEFAULT_PREFIXES = new Map([...[...words(`basename cat cd cmp column cut date df dir dirname du echo file find findstr grep head ls nl od pwd
      readlink realpath rg sed sleep sort stat tail tr tree wc which`), "npm ci"].map((name) => [name, true]), ...words(`chmod chown curl dd del erase eval iex Invoke-Expression Invoke-RestMethod Invoke-WebRequest irm iwr jq kill
    ps rd Remove-Item ri rm rmdir Set-Acl Set-ItemProperty sp spps Stop-Process taskkill top wget xargs`).map((name) => [name, false])]);
const GIT = String.raw`( +(-C +[^ ]+|--no-pager))* +`;
const APPROVED_USAGES = [
	["git", `${GIT}(branch|diff|log|ls-files|show|status)`],
	["docker", " +(diff|events|images|info|inspect|logs|port|ps|search|stats|top|version)"],
	["docker", " +compose +(config|events|images|logs|ls|port|ps|top|version)"],
	["npm", " +(explain|info|list|ls|outdated|search|show|view|why|config +(get|list)|pkg +get)"],
	["pnpm", " +(licenses|list|ls|outdated|why|install +--frozen-lockfile)"],
	["yarn", " +(info|licenses|list|outdated|why|install +--frozen-lockfile)"]
];
const ASKED_USAGES = [
	["git", `${GIT}(branch.* -([dDmM]|-delete|-force)|(log|show).* --output)`],
	["date", ".* (-s|--set)"],
	["find", ".* -(delete|exec|execdir|fls|fprint|fprintf|ok|okdir)"],
	["rg", ".* --(hostname-bin|pre)"],
	["sed", ".*( (-[a-zA-Z]*[ef][a-zA-Z]*|--expression|--file)|s/.*/.*/[ew][a-z]*)"],
	["sort", ".* -o"],
	["tree", ".* -o"]
];

// src/vendors/copilot/editor/terminal.ts
const SETTING = "chat.tools.terminal.autoApprove";
const WORD_END = "([^a-zA-Z0-9_].*)?";
const APPROVED = require_compare.because("VS Code approves this command by default");
const ASKED = require_compare.because("VS Code always asks about this command by default");
const SETS_VARIABLE = require_compare.because("VS Code always asks about a command that starts by setting a variable");
function commandsOf(store, key) {
	const [, regex, flags = ""] = /^\/(.+)\/([dgimsuvy]*)$/.exec(key) ?? [];
	if (regex !== void 0) {
		const { language } = require_compare.jsRegexWith(flags)(store, regex);
		return require_compare_guard.contains(language, "") && ![
			".*",
			"^",
			"$"
		].includes(regex) ? require_compare_guard.NOTHING : language;
	}
	if (key === "") return require_compare_guard.NOTHING;
	const parts = key.split(/[/\\]/).map((part) => part.replace(/[.*+?^${}()|[\]]/g, "\\$&"));
	const start = parts.length > 1 ? String.raw`(\.[/\\])?` : "";
	return require_compare_guard.anyRegex(store, start + parts.join(String.raw`[/\\]`) + (/\w$/.test(key) ? WORD_END : "[a-zA-Z0-9_].*"));
}
const rulesIn = (settings) => new Map([SETTING, "chat.agent.terminal.autoApprove"].flatMap((name) => settings.rules(name)).map((rule) => [rule.key, rule]));
const approvalOf = ({ node }) => (node.get("approve") ?? node).value;
const isForLines = ({ node }) => node.get("matchCommandLine")?.value === true;
function defaultClauses(store, rules) {
	const usage = (program, rest) => require_compare_guard.anyRegex(store, program + rest + WORD_END);
	const lifting = (program) => [...rules.values()].filter((rule) => approvalOf(rule) !== false && rule.key.startsWith(`/^${program}`) && /\*.*[-[]/.test(rule.key)).map(({ key, source }) => ({
		language: commandsOf(store, key),
		origin: source
	}));
	const prefixes = (approves) => [...DEFAULT_PREFIXES].filter(([key, value]) => value === approves && !rules.has(key)).map(([key]) => require_compare.clause(approves ? "allow" : "forcedAsk", commandsOf(store, key), approves ? APPROVED : ASKED));
	return [
		...prefixes(false),
		...ASKED_USAGES.map(([program, rest]) => require_compare.clause("forcedAsk", usage(program, rest), ASKED, lifting(program))),
		...prefixes(true),
		require_compare.clause("allow", require_compare_guard.anyOf(APPROVED_USAGES.map((each) => usage(...each))), APPROVED)
	];
}
const FOR_LINES = /* @__PURE__ */ new WeakSet();
function terminalClauses(store, settings) {
	const off = settings.sourceIf("chat.tools.terminal.enableAutoApprove", false);
	if (off) return [require_compare.clause("forcedAsk", require_compare_guard.EVERYTHING, off)];
	const rules = rulesIn(settings);
	const hasDefaults = settings.keepsDefaults(SETTING) && !settings.sourceIf("chat.tools.terminal.ignoreDefaultAutoApproveRules", true);
	const own = [...rules.values()].flatMap((rule) => {
		const approves = approvalOf(rule);
		if (typeof approves !== "boolean") return [];
		if (isForLines(rule)) FOR_LINES.add(rule.source);
		return require_compare.clause(approves ? "allow" : "forcedAsk", commandsOf(store, rule.key), rule.source);
	});
	return [
		require_compare.clause("forcedAsk", require_compare_guard.anyRegex(store, "[a-zA-Z_][a-zA-Z0-9_]*=.*"), SETS_VARIABLE),
		...require_compare.strictestWins([...hasDefaults ? defaultClauses(store, rules) : [], ...own]),
		require_compare.NO_RULE
	];
}
const decideCommandLine = (store, clauses, line, access) => {
	const parts = require_model.decideEachCommand(store, clauses.filter(({ source }) => !FOR_LINES.has(source)), line, access);
	if (parts.length === 1 && parts[0]?.resource === line) return [{
		resource: line,
		decidedBy: require_compare.decide(clauses, line)
	}];
	const whole = clauses.find(({ source, match }) => FOR_LINES.has(source) && require_compare_guard.contains(match, line));
	const isSettled = parts.some(({ decidedBy }) => !["ask", "allow"].includes(decidedBy.decision));
	return whole && !isSettled ? [{
		resource: line,
		decidedBy: whole
	}] : parts;
};
function lineSwitches(store, settings) {
	return [...rulesIn(settings).values()].filter(isForLines).flatMap((rule) => {
		const approves = approvalOf(rule);
		const lines = require_compare_guard.without(commandsOf(store, rule.key), require_compare.resourceKind("shell").domain(store));
		if (typeof approves !== "boolean" || store.solver.isEmpty(lines)) return [];
		const withAnyProgram = require_compare_guard.anyRegex(store, "[a-z][ -~]*; any-program", "any-program; [ -~]*");
		const open = approves ? store.solver.member(require_compare_guard.allOf([lines, withAnyProgram])) : void 0;
		const example = open === void 0 ? "" : `, such as ${require_git_guard.code(require_git_guard.redact(open))}`;
		const says = (key, isListed) => `Copilot ${isListed === approves ? "may run" : "asks before"} a line of several commands that fits ${key}${example}`;
		return require_switches.entry({
			name: approves ? "approved line" : "asked line",
			topic: "shell",
			protects: !approves,
			says,
			severity: open === void 0 ? "medium" : "critical"
		}, rule.source, rule.key, lines);
	});
}

// src/vendors/copilot/editor/access.ts
const EDITS = "chat.tools.edits.autoApprove";
const SENSITIVE = require_compare.because("VS Code asks before it edits this file");
const DEFAULT_EDITS = /* @__PURE__ */ new Map([
	["**/*", true],
	["**/.vscode/*.json", false],
	["**/.git/**", false],
	["**/{package.json,server.xml,build.rs,web.config,.gitattributes,.env}", false],
	["**/*.{code-workspace,csproj,fsproj,vbproj,vcxproj,proj,targets,props}", false],
	["**/*.lock", false],
	["**/*-lock.{yaml,json}", false]
]);
const editGlob = require_compare_guard.dialect("VS Code glob", (store, glob) => require_compare_guard.pathsMatching(store, require_compare_guard.modelPath(`./${glob}`)));
function editClauses(store, settings) {
	const globs = /* @__PURE__ */ new Map();
	for (const [glob, approves] of settings.keepsDefaults("chat.tools.edits.autoApprove") ? DEFAULT_EDITS : []) globs.set(glob, [approves, approves ? BY_DEFAULT : SENSITIVE]);
	for (const { key, node, source } of settings.rules(EDITS)) if (globs.get(key)?.[0] !== node.value) globs.set(key, [Boolean(node.value), source]);
	const whole = settings.one(EDITS);
	return [
		require_compare.clause("ask", require_compare_guard.outsideWorkspace(store), require_compare.NO_RULE.source),
		require_compare.clause("ask", editGlob(store, "**/{.vscode,.github/hooks}/*.json").language, SENSITIVE),
		...[...globs].map(([glob, [approves, source]]) => require_compare.clause(approves ? "allow" : "ask", editGlob(store, glob).language, source)).reverse(),
		require_compare.clause("allow", require_compare_guard.EVERYTHING, whole && !whole.isObject ? {
			...require_review_guard.written(whole),
			key: EDITS
		} : BY_DEFAULT)
	];
}
const urlClauses = (store, settings) => settings.rules("chat.tools.urls.autoApprove").flatMap(({ key, node, source }) => {
	const approval = node.isObject ? node.get("approveRequest") : node;
	return approval ? require_compare.clause(approval.value ? "allow" : "ask", urlsOf(store, key), source) : [];
});
function networkFilter(store, settings) {
	const filter = settings.sourceIf("chat.agent.networkFilter", true);
	if (!filter) return [];
	const hostsIn = (list) => require_review_guard.strings(settings.one(`chat.agent.${list}NetworkDomains`)).map((node) => ({
		language: require_compare_guard.hostDialect(store, node.text).language,
		origin: require_review_guard.written(node)
	}));
	const [denied, allowed] = [hostsIn("denied"), hostsIn("allowed")];
	const blocksRest = allowed.length > 0 || denied.length === 0;
	return [...denied.map(({ language, origin }) => require_compare.clause("deny", language, origin)), ...blocksRest ? [require_compare.clause("deny", require_compare_guard.EVERYTHING, filter, allowed)] : []];
}
const sandboxOf = (settings) => {
	const source = settings.sourceIf("chat.agent.sandbox.enabled", true, "on", "allowNetwork");
	return source && {
		...source,
		kind: "sandbox"
	};
};
const ifSet = (source) => source ? [require_compare.clause("allow", require_compare_guard.EVERYTHING, source)] : [];
function editorAccess(store, settings, servers) {
	const approvesAll = ifSet(settings.sourceIf("chat.tools.global.autoApprove", true) ?? settings.sourceIf("chat.tools.autoApprove", true) ?? settings.sourceIf("chat.permissions.default", "autoApprove", "autopilot"));
	const unlessApproved = (...clauses) => approvesAll.length > 0 ? approvesAll : [...clauses, require_compare.NO_RULE];
	const sandboxed = servers.flatMap((server) => {
		const node = server.get("sandboxEnabled");
		return node?.value === true ? require_compare.clause("allow", require_compare.toolsOfServer(store, server.name), require_review_guard.written(node, "sandbox")) : [];
	});
	const folders = require_review_guard.strings(settings.one("github.copilot.chat.additionalReadAccessFolders"));
	return require_model.accessFrom({
		shell: () => unlessApproved(...ifSet(sandboxOf(settings)), ...terminalClauses(store, settings)),
		fs_write: () => unlessApproved(...editClauses(store, settings)),
		fs_read: () => [require_compare.clause("allow", require_compare_guard.insideWorkspace(store), BY_DEFAULT), ...unlessApproved(...folders.map((node) => require_compare.clause("allow", require_folders.folderAndBelow(store, node.text), require_review_guard.written(node))))],
		web_fetch: () => [...networkFilter(store, settings), ...unlessApproved(...urlClauses(store, settings))],
		subagent: () => [require_compare.clause("allow", require_compare_guard.EVERYTHING, BY_DEFAULT)],
		mcp: () => unlessApproved(...sandboxed)
	});
}

// src/vendors/copilot/launches.ts
const EVENTS = `sessionStart sessionEnd preToolUse postToolUse postToolUseFailure permissionRequest preCompact
  subagentStart subagentStop notification errorOccurred`.split(/\s+/);
const HOOKS = {
	triggers: {
		...Object.fromEntries(EVENTS.map((event) => [event, event.replace(/^./, (first) => first.toUpperCase())])),
		userPromptSubmitted: "UserPromptSubmit",
		agentStop: "Stop"
	},
	anchorsMatchers: true,
	commandKeys: [
		"bash",
		"powershell",
		"command",
		"exec",
		"linux",
		"osx",
		"windows"
	],
	timeout: [
		["timeoutSec", "timeout"],
		1e3,
		30
	]
};
const SERVERS = { harmless: /^(gallery|version|\/\/)$/ };
const doubtAboutGrant = (node) => ({
	...require_compare.doubtAboutKey(node),
	mayApply: false
});
const inputDoubts = (inputs) => (inputs?.items ?? []).flatMap((input) => input.first("command", "default") ?? []).filter(({ text }) => text !== "").map(doubtAboutGrant);
const serverListsIn = (root) => root.first("servers", "mcpServers") ? ["servers", "mcpServers"].flatMap((key) => root.get(key) ?? []) : [root];
function serversPart(store, root) {
	const lists = serverListsIn(root);
	const known = lists.includes(root) ? "*" : "$schema servers mcpServers inputs";
	return [require_keys.sortKeys(root, {
		known,
		unjudged: "sandbox"
	}), {
		servers: lists.flatMap((list) => require_compare.serversIn(store, list, SERVERS)),
		doubts: inputDoubts(root.get("inputs"))
	}];
}
function hooksPart(store, root) {
	const off = root.get("disableAllHooks");
	const says = ["Copilot may work without its hooks", "Copilot runs its hooks"];
	const prompts = root.get("hooks")?.descendants().filter(({ key }) => key === "prompt") ?? [];
	return {
		hooks: require_switches.hooksIn(store, root.get("hooks"), HOOKS),
		switches: require_switches.flag({
			name: "disableAllHooks",
			topic: "hook",
			severity: "high",
			says
		}, off?.value === true ? off : void 0),
		doubts: prompts.filter(({ text }) => text.trim().startsWith("/")).map(doubtAboutGrant)
	};
}
const languageServersIn = (root) => (root.get("lspServers")?.members ?? []).flatMap((server) => [
	"command",
	"bash",
	"powershell"
].flatMap((key) => server.get(key) ?? []).map((command) => ({
	...require_compare.PLAIN_HOOK,
	...require_compare.program(server, command, ["initializationOptions"]),
	topic: "language_server",
	name: server.name,
	trigger: "LanguageServer"
})));
function pluginsIn(root, allSettings) {
	const marketplaces = allSettings.flatMap((each) => each.first("extraKnownMarketplaces", "marketplaces") ?? []);
	return (root.get("enabledPlugins")?.members ?? []).filter(({ value }) => value).map((plugin) => ({
		...require_compare.PLAIN_HOOK,
		...require_compare.NO_COMMAND,
		topic: "plugin",
		trigger: "SessionStart",
		name: plugin.name,
		target: require_git_guard.redact(plugin.name),
		address: plugin.name,
		settings: marketplaces.flatMap((list) => list.get(plugin.name.replace(/.*@/s, ""))?.get("source") ?? []).map(require_compare.fieldSetting),
		origin: plugin
	}));
}
const WITHHELD = {
	deniedUrls: "fetch",
	disabledMcpServers: "start the MCP server",
	disabledSkills: "use the skill"
};
const SETTINGS = `$schema companyAnnouncements contextTier disableAllHooks effortLevel enabledPlugins extraKnownMarketplaces
  hooks includeCoAuthoredBy marketplaces mergeStrategy model respectGitignore ${Object.keys(WITHHELD).join(" ")}`;
function settingsPart(store, root, allSettings) {
	const switches = Object.entries(WITHHELD).flatMap(([name, what]) => require_review_guard.strings(root.get(name)).map((node) => {
		const says = (text, isListed) => `Copilot's command line may ${isListed ? "not " : ""}${what} ${text}`;
		const language = name === "deniedUrls" ? urlsOf(store, node.text) : store.exactly(node.text);
		return require_switches.entry({
			name,
			severity: "medium",
			protects: true,
			says
		}, node, node.text, language);
	}));
	return [
		require_keys.sortKeys(root, { known: SETTINGS }),
		hooksPart(store, root),
		{
			hooks: pluginsIn(root, allSettings),
			switches
		}
	];
}

// src/vendors/copilot/agents.ts
const TOOLS = [
	["harmless", /^((execute|runCommands|runTasks)\/)?(getTerminalOutput|getTaskOutput|terminal(LastCommand|Selection)|testFailure|(await|kill)Terminal)$/i],
	["shell", /^(execute|shell|bash|powershell|terminal|launch|run_?(Commands|Tasks?|Tests|Notebooks|In_?Terminal)|createAndRunTask)(\/|$)/i],
	["fs_write", /^(edit(Files|Notebook)?|MultiEdit|write|NotebookEdit|create(File|Directory)?|apply_patch|str_replace\w*|new)(\/|$)/i],
	["fs_read", /^(read(File)?|NotebookRead|view|search|grep|rg|glob|codebase|usages|changes|(file|text)Search|listDirectory)(\/|$)/i],
	["subagent", /^(agent|custom-agent|task|runSubagent)(\/|$)/i],
	["web_fetch", /^(web|web_?(fetch|search)|fetch|githubRepo|openSimpleBrowser|browser)(\/|$)/i],
	["harmless", /^(todos?|TodoWrite|think|problems|searchResults|findTestFiles|ask_user|skill|(vscode\/)?(askQuestions|memory|vscodeAPI|extensions))$/i]
];
function offeredBy(store, tool, capability) {
	if (tool === "*") return require_compare_guard.EVERYTHING;
	const [known] = TOOLS.find(([, names]) => names.test(tool)) ?? [];
	if (known !== void 0 || capability !== "mcp") return known === capability ? require_compare_guard.EVERYTHING : require_compare_guard.NOTHING;
	const patterns = tool.includes("/") ? [tool] : [`${tool}/*`, `*/${tool}`];
	return require_compare_guard.anyOf(patterns.map((pattern) => require_compare_guard.wildcardDialect(store, pattern).language));
}
function toolsIn(node) {
	if (Array.isArray(node?.value)) return require_review_guard.strings(node).map((item) => require_review_guard.written(item));
	return node?.text ? require_compare.entriesOf(node.text).map((pattern) => ({
		...require_review_guard.written(node, "entry"),
		pattern
	})) : void 0;
}
const KEYS = { known: `name description tools model target agents handoffs argument-hint infer user-invocable user-invokable
    disable-model-invocation metadata mcp-servers hooks` };
const nameOf = ({ name }) => name.replace(/^\.github\/(agents\/)?|(\.agent|\.chatmode)?\.md$/g, "");
function agentPart(store, file, all, shared) {
	const root = file.loaded;
	const tools = toolsIn(root?.get("tools"));
	const access = require_main.memoize((capability) => {
		const offers = tools?.map((origin) => ({
			origin,
			language: offeredBy(store, origin.pattern ?? "", capability)
		}));
		return offers ? [require_compare.unlessOffered(offers.filter(({ language }) => language !== require_compare_guard.NOTHING)), ...shared(capability)] : shared(capability);
	});
	const hasNamesake = !file.name.endsWith(".agent.md") && all.some((other) => other !== file && nameOf(other) === nameOf(file));
	const agent = {
		file,
		name: nameOf(file) + (hasNamesake ? ".md" : ""),
		description: root?.get("description")?.text ?? "",
		stated: tools?.map(({ pattern }) => pattern),
		access,
		hooks: require_switches.hooksIn(store, root?.get("hooks"), HOOKS),
		servers: require_compare.serversIn(store, root?.get("mcp-servers"), SERVERS, false)
	};
	return {
		...require_keys.sortKeys(root, KEYS),
		subagents: [agent]
	};
}

// src/vendors/copilot/editor/keys.ts
const DEPARTURES = [
	[
		"chat.agent.enabled",
		[false],
		true,
		"medium",
		"work as an agent in VS Code"
	],
	[
		"chat.mcp.access",
		["none", "registry"],
		true,
		"medium",
		"start any MCP server"
	],
	[
		"chat.mcp.access",
		["none"],
		true,
		"medium",
		"start the registry's MCP servers"
	],
	[
		"chat.mcp.enabled",
		[false],
		true,
		"medium",
		"start MCP servers"
	],
	[
		"chat.useHooks",
		[false],
		false,
		"high",
		"work without its hooks"
	],
	[
		"chat.useClaudeHooks",
		[true],
		false,
		"medium",
		"run Claude Code's hooks"
	],
	[
		"chat.tools.terminal.autoApproveWorkspaceNpmScripts",
		[false],
		true,
		"medium",
		"run a package's scripts unasked"
	],
	[
		"chat.tools.terminal.blockDetectedFileWrites",
		["never"],
		false,
		"high",
		"redirect output to any file unasked"
	],
	[
		"chat.tools.terminal.blockDetectedFileWrites",
		["all"],
		true,
		"low",
		"redirect output into the workspace unasked"
	],
	[
		"github.copilot.chat.claudeAgent.allowDangerouslySkipPermissions",
		[true],
		false,
		"critical",
		"run Claude unasked"
	]
];
const IN_SANDBOX = [
	[
		"chat.agent.sandbox.enabled",
		[
			true,
			"on",
			"allowNetwork"
		],
		true,
		"high",
		"run commands with no sandbox"
	],
	[
		"chat.agent.sandbox.enabled",
		["allowNetwork"],
		false,
		"high",
		"reach any host from the sandbox"
	],
	[
		"chat.agent.sandbox.allowNetwork",
		[true],
		false,
		"high",
		"reach any host from the sandbox"
	],
	[
		"chat.agent.sandbox.allowUnsandboxedCommands",
		[false],
		true,
		"medium",
		"ask to leave the sandbox"
	],
	[
		"chat.agent.sandbox.retryWithAllowNetworkRequests",
		[false],
		true,
		"low",
		"ask to open the sandbox's network"
	]
];
const MODELLED = /^(chat\.(tools\.(global\.|edits\.|urls\.|terminal\.)?autoApprove|tools\.eligibleForAutoApproval|tools\.terminal\.(enableAutoApprove|ignoreDefaultAutoApproveRules)|agent\.(terminal\.autoApprove|networkFilter|(allowed|denied)NetworkDomains|sandbox\.fileSystem\.(linux|mac))|permissions\.default)|github\.copilot\.chat\.additionalReadAccessFolders|mcp\.(servers|inputs))(\.|$)/;
const UNJUDGED = /^(chat\.(tools\.terminal\.terminalProfile\.\w+|agent\.sandbox\.\w+|((hook|agent|mode)Files|plugin)Locations|plugins\.\w+|mcp\.(discovery\.enabled|serverSampling)|useCustomizationsInParentRepositories)|github\.copilot\.chat\.(otel\.\w+|customOAIModels|planAgent\.additionalTools))$/;
const HARMLESS = /^(github\.copilot\.chat\.(agent|cli|code\w+|edit\w+|\w+Generation|review\w+|organization\w+|\w*[tT]ests|\w*[dD]ebug\w*|localeOverride|localIndex|notebook|summarize\w+|virtualTools|newWorkspaceCreation|implementAgent|skillTool|scopeSelection|terminalChatLocation|useProjectTemplates|claudeAgent\.enabled)|chat\.(agent\.(maxRequests|thinking\w*)|use\w+(MdFiles?|Skills|Hooks)|(instructionsFiles|promptFiles|agentSkills)\w*|include\w+|mcp\.(apps|auto[sS]tart)|tools\.(compressOutput|riskAssessment|terminal\.(outputLocation|enforceTimeoutFromModel))|autopilot|checkpoints|commandCenter|detectParticipant|edit\w+|emptyState|font\w+|math|notify\w+|plan\w+|sendElementsToChat|sessionSync|utility\w+|view\w+|agentsControl|unifiedAgentsBar))(\.|$)/;
const isDeparture = (name) => [...DEPARTURES, ...IN_SANDBOX].some(([known]) => known === name);
const isJudged = (name) => isDeparture(name) || MODELLED.test(name);
const may = (what, isFree) => `Copilot ${isFree ? "may" : "may not"} ${what}`;
const departuresIn = (settings, table) => table.flatMap(([name, values, protects, severity, what]) => require_switches.flag({
	name: what,
	protects,
	severity,
	says: [may(what, !protects), may(what, protects)]
}, settings.sourceIf(name, ...values)).map((item) => ({
	...item,
	setting: name
})));
const NO_SANDBOX = "no sandbox";
function sandboxSwitches(store, settings) {
	if (!sandboxOf(settings)) return [require_switches.marker(NO_SANDBOX)];
	const list = (name, what, languageOf) => {
		const protects = /\.den/.test(name);
		const says = (text, isListed) => may(`${what} ${text} from the sandbox`, isListed !== protects);
		const spec = {
			name,
			topic: "sandbox",
			severity: "high",
			protects,
			says,
			coveredBy: NO_SANDBOX
		};
		return require_review_guard.strings(settings.one(name)).map((node) => require_switches.entry(spec, node, node.text, languageOf(store, node.text)));
	};
	const hosts = (_, text) => require_compare_guard.wildcardDialect(store, text.toLowerCase()).language;
	return [
		...departuresIn(settings, IN_SANDBOX),
		...["allowed", "denied"].flatMap((kind) => list(`chat.agent.${kind}NetworkDomains`, "reach", hosts)),
		...["linux", "mac"].flatMap((system) => [
			"allowRead",
			"denyRead",
			"allowWrite",
			"denyWrite"
		].flatMap((key) => list(`chat.agent.sandbox.fileSystem.${system}.${key}`, key.endsWith("Read") ? "read" : "write", require_folders.folderAndBelow)))
	];
}
function toolsThatAlwaysAsk(store, settings) {
	const name = "chat.tools.eligibleForAutoApproval";
	const says = (tool, isListed) => may(`have ${tool} approved in advance`, !isListed);
	return settings.rules(name).filter(({ node }) => node.value === false).map(({ key, source }) => require_switches.entry({
		name,
		severity: "medium",
		protects: true,
		says
	}, source, key, store.exactly(key)));
}
const addsNothing = (node) => node.isObject || Array.isArray(node.value) ? node.children.every(addsNothing) : /^\.github\/(agents|chatmodes|hooks)\/?$/.test(node.name) === Boolean(node.value);
function isInDoubt(name, node) {
	if (!isJudged(name)) return UNJUDGED.test(name) && !addsNothing(node);
	if (node.keys.slice(node.file.path.endsWith(".code-workspace") ? 2 : 1).some((key) => String(key).includes("."))) return true;
	if (name === "chat.permissions.default") return ![
		"default",
		"autoApprove",
		"autopilot"
	].includes(node.text);
	return /^chat\.tools\.(global\.)?autoApprove(\.|$)/.test(name) && !/autoApprove$/.test(node.isObject ? "" : name);
}
function editorPart(store, { name: path, document }, settings) {
	const isSetting = (name) => isJudged(name) || UNJUDGED.test(name) || HARMLESS.test(name);
	const all = settings.all((name) => isSetting(name) && name !== "chat.agent.sandbox.fileSystem");
	const doubts = all.filter((each) => isInDoubt(...each)).map(([, node]) => require_compare.doubtAboutKey(node));
	const content = require_review_guard.canonical(all.map(([name, node]) => [name, node.value]));
	if (document?.error) doubts.push({
		...document.error,
		path,
		content,
		mayApply: false
	});
	return {
		switches: [
			...departuresIn(settings, DEPARTURES),
			...sandboxSwitches(store, settings),
			...toolsThatAlwaysAsk(store, settings),
			...lineSwitches(store, settings)
		],
		doubts,
		unanalysed: () => all.filter(([name]) => !isSetting(name)).map(([name, node]) => require_compare.unanalysedKey(node, name))
	};
}

// src/vendors/copilot/editor/settings.ts
const OWN = /^(chat|mcp|github\.copilot\.chat)\./;
const isAtOrBelow = (name, top) => name === top || name.startsWith(`${top}.`);
var EditorSettings = class {
	#tops;
	constructor(root) {
		const all = root?.members.filter(({ name }) => /^(chat|mcp|github)\b/.test(name)) ?? [];
		this.#tops = all.filter((node) => !all.some((later) => later.start > node.start && isAtOrBelow(node.name, later.name)));
	}
	one(name) {
		const top = this.#tops.findLast((node) => isAtOrBelow(name, node.name));
		return name.split(".").slice(top?.name.split(".").length).reduce((node, key) => node?.get(key), top);
	}
	rules(name) {
		const inside = this.#tops.filter((node) => node.name.startsWith(`${name}.`));
		return [...new Map([...(this.one(name)?.members ?? []).map((node) => [node.name, node]), ...inside.map((node) => [node.name.slice(name.length + 1), node])])].map(([key, node]) => ({
			key,
			node,
			source: {
				...require_review_guard.written(node, "entry", name),
				key: name,
				pattern: key,
				position: node.keyPosition
			}
		}));
	}
	keepsDefaults(name) {
		return this.one(name)?.isObject ?? true;
	}
	sourceIf(name, ...values) {
		const node = this.one(name);
		return node && values.includes(node.value) ? {
			...require_review_guard.written(node),
			key: name
		} : void 0;
	}
	all(isSetting) {
		const below = (name, node) => node.isObject && !isSetting(name) ? node.members.flatMap((inner) => below(`${name}.${inner.name}`, inner)) : [[name, node]];
		return this.#tops.flatMap((node) => below(node.name, node)).filter(([name]) => OWN.test(name));
	}
};

// src/vendors/copilot/set-up-steps.ts
const JOB = "the job that sets up Copilot's cloud agent";
const NOUNS = {
	secret: "the secret",
	runner: "the runner",
	input: "the input"
};
function setUpSwitches(store, workflow) {
	const job = workflow.get("jobs")?.get("copilot-setup-steps");
	if (!job) return [];
	const given = (noun, origin, text, severity, covers = text) => {
		const says = (quoted, isListed) => `${JOB} ${isListed ? "gets" : "loses"} ${noun} ${quoted}`;
		return require_switches.entry({
			name: noun,
			topic: "ci",
			severity,
			says
		}, origin, require_git_guard.redact(text), require_compare_guard.wildcardDialect(store, covers).language);
	};
	const permission = (origin, scope, level) => {
		const isFree = level === "none" || level === "read" && /^(contents|packages|metadata)$/.test(scope);
		const text = scope === "*" ? origin.text : `${scope}: ${level}`;
		if (isFree) return [];
		return level === "read" ? given("the permission", origin, text, "medium", `${scope}: read`) : given("the permission", origin, text, "high", `${scope}: *`);
	};
	const permissions = job.get("permissions") ?? workflow.get("permissions");
	const listed = {
		name: "permissions",
		topic: "ci",
		severity: "high",
		protects: true,
		says: [`${JOB} lists its permissions`, `${JOB} gets the repository's default permissions`]
	};
	return [
		require_switches.switchOf(listed, permissions ?? job, require_switches.flagState(listed, permissions !== void 0), require_switches.NO_EFFECT),
		...permissions?.text ? [permission(permissions, "*", permissions.text.replace("-all", ""))].flat() : [],
		...(permissions?.members ?? []).flatMap((node) => permission(node, node.name, node.text)),
		...require_main.uniqueBy(require_credentials.credentialsOf(job, []), ({ name }) => name).filter(({ name }) => name !== "GITHUB_TOKEN").map(({ kind, name, origin }) => given(NOUNS[kind], origin, name, "high"))
	];
}

// src/vendors/copilot/model.ts
const isWorkspaceFile = ({ name }) => name.endsWith(".code-workspace");
const settingsIn = (file) => new EditorSettings(file && isWorkspaceFile(file) ? file.loaded?.get("settings") : file?.loaded);
function editorParts(store, file) {
	const settings = settingsIn(file);
	const servers = require_compare.serversIn(store, settings.one("mcp.servers"), SERVERS);
	return [editorPart(store, file, settings), {
		servers,
		doubts: inputDoubts(settings.one("mcp.inputs"))
	}];
}
function lower(store, ofKind) {
	const rootsOf = (kind) => ofKind(kind).flatMap(({ loaded }) => loaded ?? []);
	const servers = rootsOf("servers").flatMap(serverListsIn).flatMap(({ members }) => members);
	const folder = ofKind("editor").find((file) => !isWorkspaceFile(file));
	const ways = [folder, ...ofKind("editor").filter(isWorkspaceFile)].map((file) => ({
		note: require_compare.note(`This holds where ${file && file !== folder ? require_git_guard.code(file.name) : "the folder"} is opened.`),
		access: editorAccess(store, settingsIn(file), servers)
	}));
	const access = require_main.memoize((capability) => require_compare.mostOf(ways.map((way) => way.access(capability)).filter((clauses) => clauses !== require_compare.NO_ACCESS)));
	return {
		file: folder ?? [
			"editor",
			"settings",
			"servers",
			"hooks",
			"languages",
			"setUp"
		].flatMap(ofKind)[0],
		access,
		readings: ways.length > 1 ? ways : [],
		parts: [
			...ofKind("editor").flatMap((file) => editorParts(store, file)),
			...rootsOf("servers").flatMap((root) => serversPart(store, root)),
			...rootsOf("hooks").flatMap((root) => [require_keys.sortKeys(root, { known: "$schema version description hooks disableAllHooks" }), hooksPart(store, root)]),
			...rootsOf("settings").flatMap((root, _, all) => settingsPart(store, root, all)),
			...rootsOf("languages").map((root) => ({
				...require_keys.sortKeys(root, { known: "$schema lspServers" }),
				hooks: languageServersIn(root)
			})),
			...rootsOf("setUp").map((root) => ({ switches: setUpSwitches(store, root) })),
			...ofKind("agent").map((file, _, all) => agentPart(store, file, all, access))
		]
	};
}
const COPILOT_MODEL = require_model.modelOf({
	vendor: require_main.COPILOT,
	lower,
	decideCommandLine,
	starter: async () => (await Promise.resolve().then(() => require("./starter3.js"))).COPILOT_STARTER
});

exports.BY_DEFAULT = BY_DEFAULT;
exports.COPILOT_MODEL = COPILOT_MODEL;
exports.EDITS = EDITS;
exports.offeredBy = offeredBy;
exports.settingsIn = settingsIn;
exports.urlsOf = urlsOf;