const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_folders = require("./folders.js");
const require_built_in = require("./built-in.js");
const require_rules = require("./rules2.js");

// src/vendors/claude/permissions/offer.ts
const TOOLS = {
	...require_rules.TOOLS_BY_CAPABILITY,
	fs_read: [
		"Read",
		"Grep",
		"LSP"
	],
	mcp: []
};
const GOVERNED = Object.keys(TOOLS);
const EVERY_TOOL = {
	listed: void 0,
	removed: []
};
const isAmong = (entries, name) => entries.some(({ tool }) => tool === name || tool === "*");
function offeredTools({ listed, removed }, tools) {
	if (tools.includes("Bash") && isAmong(removed, "Bash")) return [];
	return tools.filter((tool) => (!listed || isAmong(listed, tool)) && !isAmong(removed, tool));
}
function reachOf(store, tools) {
	if (tools.length === 0) return require_compare_guard.NOTHING;
	return tools.every((tool) => tool === "NotebookEdit") ? require_built_in.notebooks(store) : require_compare_guard.EVERYTHING;
}

// src/vendors/claude/permissions/setup.ts
const MODES = [
	"acceptEdits",
	"auto",
	"dontAsk",
	"bypassPermissions"
];
const NO_SETUP = {
	rules: [],
	mode: void 0,
	agentModes: [],
	folders: [],
	sandbox: void 0,
	blocks: {}
};
function modeNamed(text, origin) {
	const name = MODES.find((mode) => mode === text);
	return name && {
		name,
		origin
	};
}
const modeIn = (node) => node && modeNamed(node.text, require_review_guard.written(node));
const agentModeIn = (node) => node && /^(default|manual|plan)$/.test(node.text) ? {
	name: "default",
	origin: require_review_guard.written(node)
} : modeIn(node);
function modeOf({ mode, agentModes }) {
	const modes = [mode, ...agentModes];
	return modes.find((one) => one && one.name !== "default" && one.name !== "dontAsk") ?? modes.at(-1);
}
const withAgentMode = (setup, mode) => mode ? {
	...setup,
	agentModes: [...setup.agentModes, mode]
} : setup;
function setupOf(settings) {
	const ifOn = (path, kind) => {
		const node = settings.ifOn(path);
		return node && {
			...require_review_guard.written(node, kind),
			...kind && { key: path }
		};
	};
	const sandbox = ifOn("sandbox.enabled", "sandbox");
	const asksInSandbox = settings.one("sandbox.autoAllowBashIfSandboxed")?.value === false;
	return {
		rules: require_rules.LISTS.flatMap((list) => settings.entries(`permissions.${list}`).flatMap((entry) => require_rules.rulesFrom(list, entry.text, require_review_guard.written(entry)))),
		mode: modeIn(settings.one("permissions.defaultMode")),
		agentModes: [],
		folders: settings.entries("permissions.additionalDirectories").map((entry) => ({
			path: entry.text,
			origin: require_review_guard.written(entry)
		})),
		sandbox: sandbox && !asksInSandbox ? {
			origin: ifOn("sandbox.autoAllowBashIfSandboxed", "sandbox") ?? sandbox,
			excluded: settings.entries("sandbox.excludedCommands")
		} : void 0,
		blocks: {
			fs_read: ifOn("permissions.blockReadsOutsideWorkingDirectories"),
			fs_write: ifOn("permissions.blockWritesOutsideWorkingDirectories")
		}
	};
}

// src/vendors/claude/permissions/ruled.ts
const DIALECTS = {
	shell: require_rules.commandDialect,
	web_fetch: require_rules.domainDialect,
	subagent: require_compare_guard.wildcardDialect,
	skill: require_rules.skillDialect
};
const promptIn = (setup) => modeOf(setup)?.name === "dontAsk" ? "deny" : "forcedAsk";
var Ruled = class {
	store;
	setup;
	capability;
	offered;
	live;
	#unasked;
	constructor(store, setup, capability, offered) {
		this.store = store;
		this.setup = setup;
		this.capability = capability;
		this.offered = offered;
		this.live = offered.filter((tool) => this.#bareRules("deny", tool).length === 0);
		this.#unasked = this.live.filter((tool) => this.#bareRules("ask", tool).length === 0);
	}
	get #isOfFiles() {
		return this.capability === "fs_read" || this.capability === "fs_write";
	}
	#familyNames(list) {
		if (this.capability !== "shell") return TOOLS[this.capability].slice(0, 1);
		if (this.offered.join() === "PowerShell") return ["PowerShell"];
		return list === "allow" && this.offered.includes("PowerShell") ? ["Bash", "PowerShell"] : ["Bash"];
	}
	#bareRules(list, tool) {
		const names = [tool, ...list === "allow" || this.capability === "shell" ? this.#familyNames(list) : []];
		return this.setup.rules.filter((rule) => rule.list === list && rule.specifier === void 0 && names.some((name) => require_rules.namesTool(this.store, rule, name)));
	}
	#named(rule) {
		const { store, capability } = this;
		if (capability === "mcp") return require_rules.serverTools(store, rule, rule.list !== "allow");
		if (rule.specifier === void 0 || require_rules.mainFieldValue(rule) !== void 0) return require_compare_guard.NOTHING;
		if (this.#isOfFiles) return require_rules.pathsOf(store, rule);
		return DIALECTS[capability]?.(store, rule.specifier).language ?? require_compare_guard.NOTHING;
	}
	#withheld({ unless = [] }, tools) {
		const isServers = this.capability === "mcp";
		const removed = unless.filter(({ specifier }) => specifier === void 0);
		const beyond = () => require_compare_guard.not(reachOf(this.store, offeredTools({
			listed: void 0,
			removed
		}, tools)));
		return unless.flatMap((rule) => {
			if (!isServers && !tools.includes(rule.tool)) return [];
			return {
				language: isServers || !removed.includes(rule) ? this.#named(rule) : beyond(),
				origin: rule.origin
			};
		});
	}
	#clauseOf(rule, match, exceptions) {
		return require_compare.clause(rule.list === "ask" ? promptIn(this.setup) : rule.list, match, rule.origin, exceptions);
	}
	withPattern(list, names = this.#familyNames(list)) {
		const rules = this.setup.rules.filter((rule) => rule.list === list && (this.capability === "mcp" || names.includes(rule.tool)));
		const mayNegate = this.#isOfFiles && rules.some(({ specifier }) => specifier?.startsWith("!"));
		return rules.flatMap((rule, index) => {
			const match = this.#named(rule);
			if (match === require_compare_guard.NOTHING) return [];
			const negated = mayNegate ? require_rules.negatedPaths(this.store, rule, rules.slice(index + 1)) : [];
			return this.#clauseOf(rule, match, [...negated, ...this.#withheld(rule, this.offered)]);
		});
	}
	bare(list) {
		const tools = list === "allow" ? this.#unasked : this.offered;
		const elsewhere = reachOf(this.store, list === "deny" ? this.live : this.#unasked);
		return require_main.unique(tools.flatMap((tool) => this.#bareRules(list, tool))).map((rule) => {
			const named = tools.filter((tool) => this.#bareRules(list, tool).includes(rule));
			const match = list === "allow" ? reachOf(this.store, named) : require_compare_guard.not(elsewhere);
			return this.#clauseOf(rule, match, this.#withheld(rule, named));
		});
	}
	all(list) {
		return [...this.bare(list), ...this.withPattern(list)];
	}
};

// src/vendors/claude/permissions/clauses.ts
const REASONS = {
	readOnly: require_compare.because("Claude Code runs read-only commands without asking."),
	critical: require_compare.because("No rule approves the removal of the working folder, the home folder or a top-level one."),
	inside: require_compare.because("Claude Code reads the workspace without asking."),
	protects: require_compare.because("Claude Code protects this path, and no allow rule lifts that."),
	delegates: require_compare.because("Claude Code starts a subagent without asking.")
};
const INSTEAD_OF_ASKING = {
	auto: "evaluate",
	dontAsk: "deny",
	bypassPermissions: "allow"
};
function underMode(setup, prompt) {
	const mode = modeOf(setup);
	const decision = mode && INSTEAD_OF_ASKING[mode.name];
	return mode && decision ? require_compare.clause(decision, prompt.match, mode.origin) : prompt;
}
function whereNoRuleFits(setup) {
	const [mode, rest] = [modeOf(setup), underMode(setup, require_compare.NO_RULE)];
	if (rest !== require_compare.NO_RULE) return [rest];
	return mode?.name === "default" && setup.mode?.name === "dontAsk" ? [require_compare.clause("ask", require_compare_guard.EVERYTHING, mode.origin)] : [];
}
function ifEditsAreAccepted(setup, language) {
	const mode = modeOf(setup);
	return mode?.name === "acceptEdits" || mode?.name === "auto" ? [require_compare.clause("allow", language, mode.origin)] : [];
}
const except = (clauses, spared) => clauses.map((item) => ({
	...item,
	language: require_compare_guard.without(item.language, spared)
}));
const furtherFolders = ({ store, setup }) => setup.folders.map(({ path, origin }) => ({
	language: require_folders.folderAndBelow(store, path),
	origin
}));
const inFurtherFolders = (ruled) => furtherFolders(ruled).map(({ language, origin }) => require_compare.clause("allow", language, origin));
function blockedOutside(ruled, capability) {
	const origin = ruled.setup.blocks[capability];
	return origin ? [require_compare.clause("deny", require_compare_guard.outsideWorkspace(ruled.store), origin, furtherFolders(ruled))] : [];
}
function inSandbox({ store, setup: { sandbox } }) {
	if (!sandbox) return [];
	const excluded = sandbox.excluded.map((entry) => ({
		language: require_rules.commandDialect(store, entry.text).language,
		origin: require_review_guard.written(entry)
	}));
	return [require_compare.clause("allow", require_compare_guard.EVERYTHING, sandbox.origin, excluded)];
}
function shell(ruled) {
	const { store, setup } = ruled;
	const [bareAsks, allows] = [ruled.bare("ask"), ruled.withPattern("allow")];
	const hasWildcard = (item) => require_compare.originOf(item)?.pattern?.includes("*");
	const critical = require_compare.clause(promptIn(setup), require_built_in.criticalRemovals(store), REASONS.critical);
	return [
		...ruled.all("deny"),
		...ruled.withPattern("ask"),
		modeOf(setup)?.name === "auto" ? underMode(setup, critical) : critical,
		...bareAsks.length > 0 ? [...inSandbox(ruled), ...bareAsks] : [],
		require_compare.clause("allow", require_built_in.readOnlyCommands(store), REASONS.readOnly),
		...ruled.bare("allow"),
		...allows.filter((item) => !hasWildcard(item)),
		...except(allows.filter(hasWildcard), require_built_in.commandsThatStartOthers(store)),
		...ifEditsAreAccepted(setup, require_built_in.fileCommands(store)),
		...bareAsks.length > 0 ? [] : inSandbox(ruled)
	];
}
function write(ruled) {
	const { store, setup } = ruled;
	const protectedPaths$1 = require_compare_guard.anyOf([require_built_in.protectedPaths(store), require_built_in.ownFolder(store)]);
	const inside = ifEditsAreAccepted(setup, require_compare_guard.insideWorkspace(store));
	return [
		...ruled.all("deny"),
		...except(ruled.withPattern("deny", ["Read"]), ruled.live.includes("NotebookEdit") ? require_built_in.notebooks(store) : require_compare_guard.NOTHING),
		...blockedOutside(ruled, "fs_write"),
		...ruled.all("ask"),
		underMode(setup, require_compare.clause("forcedAsk", protectedPaths$1, REASONS.protects)),
		...ruled.all("allow"),
		...inside.length > 0 ? [...inside, ...inFurtherFolders(ruled)] : []
	];
}
const read = (ruled) => [
	...ruled.all("deny"),
	...blockedOutside(ruled, "fs_read"),
	...ruled.all("ask"),
	require_compare.clause("allow", require_compare_guard.insideWorkspace(ruled.store), REASONS.inside),
	...inFurtherFolders(ruled),
	...ruled.all("allow")
];
const delegate = (ruled) => [
	...ruled.all("deny"),
	...ruled.all("ask"),
	require_compare.clause("allow", require_compare_guard.EVERYTHING, REASONS.delegates)
];
const byRulesOnly = (ruled) => [
	...ruled.all("deny"),
	...ruled.all("ask"),
	...ruled.all("allow")
];
const ORDERS = {
	shell,
	fs_write: write,
	fs_read: read,
	subagent: delegate
};
function clausesOf(store, setup, capability, offered) {
	return [...(ORDERS[capability] ?? byRulesOnly)(new Ruled(store, setup, capability, offered)), ...whereNoRuleFits(setup)];
}

// src/vendors/claude/permissions/access.ts
const isGoverned = (capability) => Object.hasOwn(TOOLS, capability);
function reachOfEntry(store, entry, capability, isMain = false) {
	const { tool, specifier } = entry;
	if (capability === "mcp") return require_rules.serverTools(store, {
		tool,
		specifier: void 0
	}, true);
	if (tool === "Agent" && capability === "subagent" && isMain && specifier !== void 0) return require_compare_guard.anyOf(require_rules.splitRules(specifier).map((name) => store.exactly(name)));
	return reachOf(store, TOOLS[capability].filter((name) => isAmong([entry], name)));
}
function gateOf(store, offer, capability) {
	const beyond = capability === "mcp" ? void 0 : require_compare_guard.not(reachOf(store, offeredTools(offer, TOOLS[capability])));
	const offers = offer.listed?.map((entry) => ({
		language: reachOfEntry(store, entry, capability, offer.isMain),
		origin: entry.origin
	})).filter(({ language }) => language !== require_compare_guard.NOTHING);
	const removals = offer.removed.flatMap((entry) => {
		const reach = reachOfEntry(store, entry, capability);
		return reach === require_compare_guard.NOTHING ? [] : require_compare.clause("absent", beyond ?? reach, entry.origin);
	});
	return [...offers ? [require_compare.unlessOffered(offers)] : [], ...removals];
}
const sharedClauses = require_compare_guard.perStoreAndKey((store, setup) => require_main.memoize((capability) => require_main.memoize((tools) => clausesOf(store, setup, capability, tools.split(" ").filter(Boolean)))));
const clausesFor = (store, setup, capability, tools) => sharedClauses(store, setup)(capability)(tools.join(" "));
function accessOf(store, setup, offer) {
	const governed = (capability) => {
		const gate = gateOf(store, offer, capability);
		const offered = offeredTools(offer, TOOLS[capability]);
		const ruled = clausesFor(store, setup, capability, offered.length > 0 ? offered : TOOLS[capability]);
		return gate.length > 0 ? [...gate, ...ruled] : ruled;
	};
	const onlyLists = () => offeredTools(offer, [...TOOLS.fs_read, "Glob"]).join() === "Glob";
	return require_main.memoize((capability) => {
		if (capability === "glob" && onlyLists()) return clausesFor(store, setup, "fs_read", TOOLS.fs_read);
		return isGoverned(capability) ? governed(capability) : require_compare.NO_ACCESS;
	});
}

// src/vendors/claude/permissions/command-line.ts
const LONGEST_PARSED = 1e4;
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'])*`;
const WRAPPER = String.raw`timeout(?: -\S+)* \d\S*|time(?: -p)?|nice(?: -n)?(?: -?\d+)?|nohup|stdbuf(?: -\S+)+|builtin|noglob|command|xargs`;
const before = (...starts) => new RegExp(String.raw`^(?:(?:${starts.join("|")})\s+(?=[^-\s]))+`);
const HARMLESS_START = before(WRAPPER, String.raw`(?:NODE_ENV|LANG|NO_COLOR)=[\w.-]*`);
const ANY_START = before(WRAPPER, String.raw`\w+=${VALUE}`, String.raw`(?:env|sudo|watch|ionice|setsid)(?: -\S+)*`);
const withoutWrappers = (command) => command.replace(HARMLESS_START, "");
const rankOf = ({ decision }) => require_compare.RANK[decision];
const strictest = (first, others) => others.reduce((a, b) => rankOf(b) < rankOf(a) ? b : a, first);
const isRestriction = (item) => rankOf(item) <= require_compare.RANK.forcedAsk && /\((?!\*\)$)/.test(require_compare.originOf(item)?.pattern ?? "");
function decideCommand(clauses, { text }) {
	const [asWritten, unwrapped, bare] = [
		text,
		withoutWrappers(text),
		text.replace(ANY_START, "")
	].map((spelling) => require_compare.decide(clauses, spelling));
	const granted = asWritten.decision === "allow" && asWritten.match !== require_compare_guard.EVERYTHING ? asWritten : unwrapped;
	return strictest(granted, [
		asWritten,
		unwrapped,
		bare
	].filter(isRestriction));
}
function operandsOf({ words: [program = "", ...rest] }) {
	const paths = /^(cat|head|tail|sed|tee)$/.test(program) ? rest.filter((word) => !word.startsWith("-")) : [];
	const isWritten = program === "tee" || program === "sed" && rest.some((word) => word.startsWith("-i"));
	return paths.filter((path) => path !== "/dev/null").map((path) => ({
		path,
		isWritten,
		onlyRules: program !== "tee"
	}));
}
function decideCommandLine(_, clauses, line, access) {
	const { commands, files, valid } = require_compare.parseCommandLine(line);
	const blanket = require_compare.decide(clauses.filter(({ decision, match }) => decision !== "allow" || match === require_compare_guard.EVERYTHING), line);
	if (!valid || commands.length === 0 || line.length > LONGEST_PARSED) return [{
		resource: line,
		decidedBy: blanket
	}];
	const ofFiles = [...files.map((file) => ({
		...file,
		onlyRules: false
	})), ...commands.flatMap(operandsOf).map((file) => ({
		...file,
		isLiteral: true
	}))].flatMap(({ path, isWritten, isLiteral, onlyRules }) => {
		const rules = require_compare.rulesOf(access(isWritten ? "fs_write" : "fs_read")).filter((item) => item.decision === "allow" || require_compare.originOf(item)?.kind !== "entry" || isRestriction(item));
		const decidedBy = isLiteral ? require_compare.decide(rules, require_compare_guard.modelPath(path)) : require_compare.NO_RULE;
		return (isRestriction(decidedBy) || !(onlyRules || blanket.decision === "allow")) && decidedBy.decision !== "allow" ? {
			resource: line,
			decidedBy
		} : [];
	});
	return [
		...commands.map((command) => ({
			resource: command.text,
			decidedBy: decideCommand(clauses, command)
		})),
		...commands.length > 1 && isRestriction(blanket) ? [{
			resource: line,
			decidedBy: blanket
		}] : [],
		...ofFiles
	];
}

// src/vendors/claude/ids.ts
const VENDOR_ID = "claude";
const MAIN_AGENT_ID = require_review_guard.agentIdOf(VENDOR_ID);
const idOfSubagent = (name) => require_review_guard.subagentIdOf(VENDOR_ID, name);

Object.defineProperty(exports, "EVERY_TOOL", {
  enumerable: true,
  get: function () {
    return EVERY_TOOL;
  }
});
Object.defineProperty(exports, "GOVERNED", {
  enumerable: true,
  get: function () {
    return GOVERNED;
  }
});
Object.defineProperty(exports, "MAIN_AGENT_ID", {
  enumerable: true,
  get: function () {
    return MAIN_AGENT_ID;
  }
});
Object.defineProperty(exports, "NO_SETUP", {
  enumerable: true,
  get: function () {
    return NO_SETUP;
  }
});
Object.defineProperty(exports, "VENDOR_ID", {
  enumerable: true,
  get: function () {
    return VENDOR_ID;
  }
});
Object.defineProperty(exports, "accessOf", {
  enumerable: true,
  get: function () {
    return accessOf;
  }
});
Object.defineProperty(exports, "agentModeIn", {
  enumerable: true,
  get: function () {
    return agentModeIn;
  }
});
Object.defineProperty(exports, "clausesFor", {
  enumerable: true,
  get: function () {
    return clausesFor;
  }
});
Object.defineProperty(exports, "decideCommandLine", {
  enumerable: true,
  get: function () {
    return decideCommandLine;
  }
});
Object.defineProperty(exports, "idOfSubagent", {
  enumerable: true,
  get: function () {
    return idOfSubagent;
  }
});
Object.defineProperty(exports, "modeNamed", {
  enumerable: true,
  get: function () {
    return modeNamed;
  }
});
Object.defineProperty(exports, "setupOf", {
  enumerable: true,
  get: function () {
    return setupOf;
  }
});
Object.defineProperty(exports, "withAgentMode", {
  enumerable: true,
  get: function () {
    return withAgentMode;
  }
});
Object.defineProperty(exports, "withoutWrappers", {
  enumerable: true,
  get: function () {
    return withoutWrappers;
  }
});