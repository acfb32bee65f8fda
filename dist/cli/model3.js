Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_environment = require("./environment.js");
const require_switches = require("./switches.js");
const require_keys = require("./keys.js");
const require_compare = require("./compare.js");
const require_model = require("./model2.js");
const require_settings = require("./settings2.js");
const require_compare_guard = require("./compare-guard.js");
const require_agent_files = require("./agent-files.js");
const require_keys$1 = require("./keys2.js");
const require_rule_file = require("./rule-file.js");

// src/vendors/codex/sandbox.ts
var Layers = class extends require_settings.Settings {
	sourceOf;
	constructor(roots, sourceOf = require_review_guard.written) {
		super(roots);
		this.sourceOf = sourceOf;
	}
};
const profileOf = (layers, name = new require_settings.Settings(layers).one("profile")?.text) => name === void 0 ? [] : new require_settings.Settings(layers).all(["profiles", name]);
const SPECIAL_PATHS = {
	":root": ["/"],
	":minimal": [
		"/bin",
		"/etc",
		"/lib",
		"/sbin",
		"/usr"
	],
	":tmpdir": ["/var/folders"],
	":slash_tmp": ["/tmp"]
};
const BY_DEFAULT = require_compare.because("Codex's sandbox lets a trusted project write to its workspace and to temporary folders");
const READS_ALL = {
	path: "/",
	access: "read",
	source: require_compare.because("Codex's sandbox can read every file")
};
const PROTECTED = require_compare.because("Codex's sandbox keeps `.git`, `.codex` and `.agents` read-only");
const writable = (path, source) => [{
	path,
	access: "write",
	source
}, ...[
	".git",
	".codex",
	".agents"
].map((name) => ({
	path: `${path}/${name}`,
	access: "read",
	source: PROTECTED
}))];
function ofMode(layers, mode, isProfile = false) {
	const source = mode ? layers.sourceOf(mode) : BY_DEFAULT;
	if (mode?.text.endsWith("danger-full-access")) return {
		offBy: source,
		places: [{
			path: "/",
			access: "write",
			source
		}],
		hosts: [require_compare.clause("allow", require_compare_guard.EVERYTHING, source)]
	};
	if (mode?.text.endsWith("read-only")) return {
		readOnlyBy: source,
		places: [READS_ALL],
		hosts: []
	};
	const own = new require_settings.Settings(isProfile ? [] : layers.all("sandbox_workspace_write"));
	const network = own.ifOn("network_access");
	const temporary = Object.entries({
		exclude_slash_tmp: ":slash_tmp",
		exclude_tmpdir_env_var: ":tmpdir"
	}).flatMap(([key, name]) => own.ifOn(key) ? [] : SPECIAL_PATHS[name] ?? []).map((path) => ({
		path,
		access: "write",
		source: BY_DEFAULT
	}));
	const roots = own.entries("writable_roots").flatMap((node) => writable(/^[/~]/.test(node.text) ? node.text : `.codex/${node.text}`, layers.sourceOf(node)));
	return {
		places: [
			READS_ALL,
			...writable(".", BY_DEFAULT),
			...temporary,
			...roots
		],
		hosts: network ? [require_compare.clause("allow", require_compare_guard.EVERYTHING, layers.sourceOf(network))] : []
	};
}
function chainOf(layers, name) {
	const tables = /* @__PURE__ */ new Set();
	let base = name;
	while (base) {
		const found = layers.all(["permissions", base.text]).filter((table) => !tables.has(table));
		if (found.length === 0 || base.text.startsWith(":")) break;
		for (const table of found) tables.add(table);
		base = new require_settings.Settings(found).one("extends");
	}
	return {
		profile: new require_settings.Settings([...tables]),
		base
	};
}
function hostsOf(store, layers, profile) {
	const enabled = profile.ifOn("network.enabled");
	if (!enabled) return [];
	if (!layers.ifOn("features.network_proxy")) return [require_compare.clause("allow", require_compare_guard.EVERYTHING, layers.sourceOf(enabled))];
	return ["deny", "allow"].flatMap((decision) => profile.members("network.domains").filter(({ text }) => text === decision).flatMap((node) => [node.name.replace(/^\*\*\./, ""), node.name.replace(/^\*\*/, "*")].map((host) => require_compare.clause(decision, require_compare_guard.wildcardDialect(store, host.toLowerCase()).language, layers.sourceOf(node)))));
}
function ofProfile(store, layers, name) {
	const { profile, base } = chainOf(layers, name);
	const inherited = base ? ofMode(layers, base, true) : {
		places: [],
		hosts: []
	};
	const roots = profile.members("workspace_roots").filter(({ value }) => value === true);
	const pathsOf = (key) => /^:(workspace|project)_roots$/.test(key) ? [".", ...roots.map((root) => root.name)] : Object.entries(SPECIAL_PATHS).find(([special]) => special === key)?.[1] ?? [key];
	const entries = profile.all("filesystem").flatMap(({ members }) => members).flatMap((entry) => (entry.isObject ? entry.members : [entry]).map((node) => ({
		entry,
		node
	}))).filter(({ node }) => node.text !== "");
	const own = require_main.uniqueBy(entries, ({ entry, node }) => `${entry.name}\0${node.name}`).flatMap(({ entry, node }) => pathsOf(entry.name).flatMap((folder) => {
		const [path, source] = [node === entry ? folder : `${folder}/${node.name}`, layers.sourceOf(node)];
		if (/^(deny|none)$/.test(node.text)) return {
			path,
			access: "deny",
			source
		};
		const plain = path.replace(/\/\*\*$/, "");
		return node.text === "write" ? writable(plain, source) : {
			path: plain,
			access: node.text,
			source
		};
	}));
	const ofRoots = base?.text === ":workspace" ? roots.flatMap((root) => writable(root.name, layers.sourceOf(root))) : [];
	const places = [
		...own,
		...ofRoots,
		...inherited.places
	];
	return {
		...inherited,
		places,
		hosts: [...hostsOf(store, layers, profile), ...inherited.hosts]
	};
}
function sandboxesOf(store, layers) {
	const layer = layers.roots.find((root) => root.first("sandbox_mode", "default_permissions"));
	const [mode, profile] = [layer?.get("sandbox_mode"), layer?.get("default_permissions")];
	return [...profile ? [ofProfile(store, layers, profile)] : [], ...mode || !profile ? [ofMode(layers, mode)] : []];
}
const isGlob = (path) => /[*?[]/.test(path);
const UNKNOWN_PLACE = require_compare.note("agent-fence does not know where this special path leads");
function languageOf(store, { path }) {
	if (path.startsWith(":")) return require_compare_guard.unprovable(store, "Codex path", path, UNKNOWN_PLACE);
	if (isGlob(path)) return require_compare_guard.pathsMatching(store, require_compare_guard.modelPath(path));
	return require_compare_guard.modelPath(path) === "/" ? require_compare_guard.EVERYTHING : store.matching(require_compare_guard.modelPath(path), require_compare_guard.AND_BELOW);
}
const AMONG_EQUALS = [
	"read",
	"write",
	"deny"
];
function weightOf({ path, access, source }) {
	return (isGlob(path) && access === "deny" ? 1e6 : require_compare_guard.modelPath(path).length) * 4 + (source.kind === "built-in" ? 0 : AMONG_EQUALS.indexOf(access) + 1);
}
function pathClauses(store, sandbox, wanted, otherwise) {
	const { places, readOnlyBy } = sandbox;
	const isOpen = wanted === "read" && places.includes(READS_ALL) && places.every(({ access }) => access !== "deny");
	const clauseOf = (place) => {
		const language = languageOf(store, place);
		if (place.access === wanted || place.access === "write") return require_compare.clause("allow", language, place.source);
		if (place.access === "deny") return require_compare.clause("deny", language, place.source);
		return require_compare.clause("ask", language, place === READS_ALL ? readOnlyBy ?? otherwise.source : place.source);
	};
	return [...(isOpen ? [READS_ALL] : places).toSorted((a, b) => weightOf(b) - weightOf(a)).map(clauseOf), otherwise];
}

// src/vendors/codex/access.ts
const always = (decision, source) => require_compare.clause(decision, require_compare_guard.EVERYTHING, source);
const IN_SANDBOX = {
	...always("allow", require_compare.because("Codex runs a command that no rule names inside its sandbox")),
	isConfined: true
};
const LEAVES_SANDBOX = always("ask", require_compare.because("Codex asks before it goes beyond its sandbox"));
const BY_HINTS = always("ask", require_compare.because("Codex asks before it calls a server's tool, unless the server calls it safe"));
const BUILT_IN_TOOL = always("allow", require_compare.because("Codex has this tool by default"));
const FORCED_REMOVAL = require_compare.because("Codex asks before a forced removal");
const forcedRemovals = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, "(sudo )?rm -r?f( .*)?"));
const plainReads = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, "(cat|cd|cut|echo|find|grep|head|ls|nl|pwd|rg|stat|tail|wc|which|git (status|log|diff|show))( .*)?"));
function unaskedBy(layers, { offBy }) {
	const policy = layers.one("approval_policy");
	return offBy && policy?.text === "never" ? layers.sourceOf(policy) : void 0;
}
function unmatchedCommands(store, layers, sandbox, isOutside) {
	const policy = layers.one("approval_policy");
	const confined = isOutside ? LEAVES_SANDBOX : IN_SANDBOX;
	const rest = sandbox.offBy ? always("allow", sandbox.offBy) : confined;
	if (policy?.text === "untrusted") return [{
		...rest,
		match: plainReads(store),
		language: plainReads(store)
	}, always("ask", layers.sourceOf(policy))];
	const unasked = unaskedBy(layers, sandbox);
	const removals = forcedRemovals(store);
	return [unasked ? require_compare.clause("allow", removals, unasked) : require_compare.clause("ask", removals, FORCED_REMOVAL), rest];
}
function serverClauses(store, layers, name, byDefault) {
	const server = new require_settings.Settings(layers.all(["mcp_servers", name]));
	const isOff = server.one("enabled")?.value === false;
	const [all, toolOf] = [require_compare.toolsOfServer(store, name), (tool) => store.exactly(`${name}/${tool}`)];
	const ofMode = (mode, tools) => {
		const prompt = mode?.text === "prompt" && byDefault === BY_HINTS ? "forcedAsk" : byDefault.decision;
		return mode ? require_compare.clause(mode.text === "approve" && !isOff ? "allow" : prompt, tools, layers.sourceOf(mode)) : [];
	};
	const offered = server.one("enabled_tools");
	const listed = require_review_guard.strings(offered).map((node) => ({
		language: toolOf(node.text),
		origin: require_review_guard.written(node)
	}));
	return [
		require_review_guard.strings(server.one("disabled_tools")).map((node) => require_compare.clause("deny", toolOf(node.text), layers.sourceOf(node))),
		offered ? require_compare.clause("absent", all, layers.sourceOf(offered), listed) : [],
		...server.members("tools").map((tool) => ofMode(tool.get("approval_mode"), toolOf(tool.name))),
		ofMode(server.one("default_tools_approval_mode"), all)
	].flat();
}
function liveSearchBy(layers, { offBy }) {
	const mode = layers.one("web_search");
	if (mode) return /^(cached|disabled)$/.test(mode.text) ? void 0 : layers.sourceOf(mode);
	const flag = [
		"features.web_search_request",
		"features.web_search",
		"tools.web_search"
	].map((key) => layers.ifOn(key)).find(Boolean);
	return flag ? layers.sourceOf(flag) : offBy;
}
function accessUnder(store, layers, sandbox, rules, isOutside) {
	const [unasked, live] = [unaskedBy(layers, sandbox), liveSearchBy(layers, sandbox)];
	const otherTools = unasked ? always("allow", unasked) : BY_HINTS;
	return require_model.accessFrom({
		shell: () => [...rules, ...unmatchedCommands(store, layers, sandbox, isOutside)],
		fs_read: () => pathClauses(store, sandbox, "read", LEAVES_SANDBOX),
		fs_write: () => pathClauses(store, sandbox, "write", LEAVES_SANDBOX),
		sandbox_network: () => [...sandbox.hosts, LEAVES_SANDBOX],
		mcp: () => [...layers.members("mcp_servers").flatMap(({ name }) => serverClauses(store, layers, name, otherTools)), otherTools],
		web_search: () => layers.one("web_search")?.text === "disabled" ? require_compare.NO_ACCESS : [BUILT_IN_TOOL],
		web_fetch: () => live ? [always("allow", live)] : require_compare.NO_ACCESS,
		subagent: () => [BUILT_IN_TOOL]
	});
}
const mostAccess = (ways) => require_main.memoize((capability) => require_compare.mostOf(ways.map((way) => way(capability))));
function accessOf(store, layers, rules, isOutside = false) {
	const access = mostAccess(sandboxesOf(store, layers).map((sandbox) => accessUnder(store, layers, sandbox, rules, isOutside)));
	const reviewer = layers.one("approvals_reviewer");
	if (!reviewer || reviewer.text === "user") return access;
	const reviewed = (item) => require_compare.plain(item.decision) === "ask" ? {
		...item,
		decision: "evaluate",
		source: layers.sourceOf(reviewer)
	} : item;
	return require_main.memoize((capability) => access(capability).map(reviewed));
}

// src/vendors/codex/doubts.ts
const BUILT_IN_PROFILE = /^:(read-only|workspace|danger-full-access)$/;
const oddHooks = (owner) => (owner.get("hooks")?.descendants() ?? []).filter((node) => {
	const type = node.get("type")?.text;
	return type === "mcp_tool" || node.get("command") && (type !== "command" || node.field !== "hooks");
});
const unjudgedInHookFile = (root) => [...root.members.filter(({ name }) => name !== "hooks" && name !== "description"), ...oddHooks(root)];
const serverPatches = (layer) => (layer.get("mcp_servers")?.members ?? []).filter((server) => !server.first("command", "url")).flatMap(({ members }) => members).filter(({ name, value }) => name === "enabled" ? value !== false : !require_keys$1.NO_PART_OF_LAUNCH.test(name));
const overrides = (layer, config) => [
	...layer.get("shell_environment_policy")?.members ?? [],
	...layer.get("features")?.members ?? [],
	...layer.members.filter(({ name }) => name === "allow_login_shell")
].filter((node) => {
	const outer = config.one(node.parent === layer ? [node.name] : [node.parent?.name ?? "", node.name]);
	return outer ? require_review_guard.canonical(outer.value) !== require_review_guard.canonical(node.value) : node.name.endsWith("hooks") && !node.value;
});
function unjudgedIn(layer, config) {
	const chosen = layer.get("default_permissions");
	const base = chosen && chainOf(new require_settings.Settings([layer, ...config]), chosen).base;
	const unreadAgents = require_agent_files.declaredAgents(layer).filter(({ path }) => path === void 0 || !config.includes(layer));
	return [
		...layer.members.filter(({ name, spelling }) => require_keys$1.VALUES.get(name)?.test(spelling) === false),
		...base && !BUILT_IN_PROFILE.test(base.text) ? [base] : [],
		...unreadAgents.map(({ node }) => node),
		...oddHooks(layer),
		...serverPatches(layer),
		...overrides(layer, new require_settings.Settings(config))
	];
}
function overridesOfOuter({ tree, root, files }) {
	if (!(root === "" ? [] : require_git_guard.foldersUpFrom(require_git_guard.folderOf(root))).some((folder) => tree.resolve(require_git_guard.joinPath(folder, ".codex/config.toml")).kind === "file")) return [];
	return files.flatMap(({ kind, loaded }) => kind === "config" ? loaded?.members ?? [] : []).filter(({ name }) => !require_keys$1.isHarmlessKey(name) && !/^(mcp_servers|hooks|notify|agents)$/.test(name));
}

// src/vendors/codex/rules.ts
const DECISIONS = {
	forbidden: "deny",
	prompt: "forcedAsk"
};
const BEYOND = require_compare.note("agent-fence reads only calls and constants whose values are strings and lists, and this is more");
const OTHER_CALL = require_compare.note("agent-fence does not work out what `network_rule` and `host_executable` permit");
const spelt = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const anyBut = (characters) => require_compare_guard.repeat(require_compare_guard.chars(require_compare_guard.allBut(require_compare_guard.oneOf(characters))), 0);
const inAnyFolder = (name) => require_compare_guard.choice(require_compare_guard.sequence(anyBut(" '"), "/", name), require_compare_guard.sequence("'", anyBut("'"), `/${name}'`));
function clausesOf(store, rule, isByPath) {
	const [first = [], ...rest] = require_rule_file.choicesOf(rule);
	const names = first.filter((name) => name.includes("/") ? !isByPath : !name.includes(" "));
	if (names.length === 0) return [];
	const program = require_compare_guard.choice(...names.map(isByPath ? inAnyFolder : spelt));
	const words = rest.flatMap((choices) => [" ", require_compare_guard.choice(...choices.map(spelt))]);
	const effect = rule.get("decision")?.text ?? "allow";
	const source = {
		kind: "entry",
		key: effect,
		pattern: [first, ...rest].map((choices) => choices.map(spelt).join("|")).join(" "),
		position: (rule.get("pattern")?.items[0] ?? rule).position,
		list: effect
	};
	return [require_compare.clause(DECISIONS[effect] ?? "allow", store.matching(program, ...words, require_compare_guard.optional(" ", require_compare_guard.ANY_TEXT)), source)];
}
const callsOf = ({ loaded }) => loaded?.get("calls")?.items ?? [];
function ruleClauses(store, files) {
	const rules = files.flatMap(callsOf).filter((call) => call.get("pattern"));
	const clauses = [rules.flatMap((rule) => clausesOf(store, rule, false)), rules.flatMap((rule) => clausesOf(store, rule, true)).filter(({ decision }) => decision !== "allow")].flatMap(require_compare.strictestWins);
	const unread = files.flatMap(({ loaded, name }) => {
		const position = loaded?.get("beyond")?.position;
		if (!position) return [];
		const source = {
			kind: "setting",
			key: name,
			pattern: void 0,
			position,
			list: ""
		};
		return require_compare.clause("allow", require_compare_guard.unprovable(store, "Starlark", name, BEYOND), source);
	});
	const isBroken = files.some(({ problems }) => problems.length > 0);
	return [...unread, ...clauses.filter(({ decision }) => !isBroken || decision === "allow")];
}
function ruleDoubts(file) {
	const [beyond, common] = [file.loaded?.get("beyond"), {
		path: file.name,
		mayApply: true
	}];
	if (!beyond) return callsOf(file).filter((call) => !call.get("pattern")).map((origin) => ({
		...common,
		origin,
		reason: OTHER_CALL,
		content: require_review_guard.canonical(origin.value)
	}));
	const content = require_review_guard.digest(require_rule_file.tokensIn(file.source.text).map(({ text }) => text));
	return [{
		...common,
		origin: beyond,
		reason: BEYOND,
		content
	}];
}
function decideWords(clauses, [program = "", ...rest]) {
	const decideAs = (name) => require_compare.decide(clauses, [name, ...rest].map(spelt).join(" "));
	const [asWritten, byName] = [decideAs(program), decideAs(require_git_guard.baseName(program))];
	return asWritten.source.kind !== "entry" && byName.source.kind === "entry" ? byName : asWritten;
}
const LITERAL = /'[^']*'|"[^"$`\\]*"/g;
const MORE_THAN_WORDS = /[<>$`(){}\\*?[~#"]|(?<!&)&(?!&)|(^|[;&|\n])\s*(\w+=|(!|if|for|while|until|case|export)\s)/;
const decideCommandLine = (_, clauses, line) => {
	const { commands, valid } = require_compare.parseCommandLine(line);
	return (valid && commands.length > 0 && !MORE_THAN_WORDS.test(line.replace(LITERAL, "-")) ? commands : [{
		text: line,
		words: [
			"bash",
			"-lc",
			line
		]
	}]).map(({ text, words }) => ({
		resource: text,
		decidedBy: decideWords(clauses, words)
	}));
};

// src/vendors/codex/switches.ts
const INHERITED = [
	"none",
	"core",
	"all"
];
function environmentSwitches(store, policy, who) {
	const spec = (key) => ({
		name: key,
		topic: "sandbox",
		severity: "medium"
	});
	const sees = (what, isSeen = true) => `a command of ${who} ${isSeen ? "sees" : "does not see"} ${what}`;
	const names = (glob) => require_compare_guard.wildcardDialect(store, glob.toUpperCase()).language;
	const inherits = (text) => require_switches.stateOf(INHERITED.indexOf(text), { text }, sees(`${text === "core" ? "the core" : text} of the user's variables`));
	const inherit = policy.one("inherit");
	const filter = policy.one("ignore_default_excludes");
	const secrets = "variables that are named like secrets";
	const excluded = {
		...spec("exclude"),
		protects: true,
		says: (name, isListed) => sees(name, !isListed)
	};
	const included = policy.all("include_only").filter(({ items }) => items.length > 0);
	return [
		...inherit && INHERITED.includes(inherit.text) ? [require_switches.switchOf(spec("inherit"), inherit, inherits(inherit.text), inherits("all"))] : [],
		...require_switches.flag({
			...spec("ignore_default_excludes"),
			protects: true,
			says: [sees(secrets, false), sees(secrets)]
		}, filter?.value === false ? filter : void 0),
		...policy.entries("exclude").map((node) => require_switches.entry(excluded, node, node.text, names(node.text))),
		...require_switches.allowList({
			...spec("include_only"),
			says: sees
		}, included, names, [sees("only the listed variables"), sees("variables that are not listed")]),
		...require_environment.environmentOf({
			...require_main.CODEX,
			title: who
		}, policy.members("set")).switches
	];
}
const LIMITS = [
	...require_keys$1.DEFAULT_FEATURES.split(" ").map((name) => [`features.${name}`, false]),
	["allow_login_shell", false],
	["features.network_proxy", true]
];
function switchesOf(store, layer, who) {
	const whenIs = (key, value) => [require_settings.nodeAt(layer, key)].find((node) => node?.value === value);
	const says = [`${who} never asks, so only a sandbox holds it back`, `${who} can ask a person`];
	const limits = LIMITS.flatMap(([key, limitsWhen]) => {
		const is = (isOn) => `${require_git_guard.code(key)} is ${isOn ? "on" : "off"} for ${who}`;
		const spec = {
			name: key,
			severity: "medium",
			protects: true,
			says: [is(limitsWhen), is(!limitsWhen)]
		};
		return require_switches.flag(spec, whenIs(key, limitsWhen));
	});
	return [
		...require_switches.flag({
			name: "approval_policy",
			severity: "high",
			says
		}, whenIs("approval_policy", "never")),
		...limits,
		...environmentSwitches(store, new require_settings.Settings(new require_settings.Settings([layer]).all("shell_environment_policy")), who)
	].map(({ name, coveredBy, entry: listed, ...rest }) => ({
		...rest,
		name: `${who} ${name}`,
		coveredBy: coveredBy && `${who} ${coveredBy}`,
		entry: listed && {
			...listed,
			list: `${who} ${listed.list}`
		}
	}));
}

// src/vendors/codex/model.ts
const HOOKS = {
	triggers: {},
	commandKeys: [
		"command",
		"commandWindows",
		"command_windows"
	],
	timeout: [
		["timeout"],
		1e3,
		600
	],
	harmless: /^additionalContextLimit$/
};
const OUTSIDE = require_compare.note("This is about commands that run outside the sandbox.");
const EVERY_LAYER = require_compare.note("This holds in versions that honour the limits of a profile or of an agent's file.");
function accessWith(store, rules, config, further) {
	const ways = further.length > 0 ? [[...further, ...config], config] : [config];
	const under = (isOutside) => ways.map((roots) => accessOf(store, new Layers(roots), rules, isOutside));
	const inside = under(false);
	const [access, outside] = [mostAccess(inside), mostAccess(under(true))];
	const unconfined = (capability) => (capability === "shell" ? outside : access)(capability);
	return {
		access,
		readings: [{
			note: OUTSIDE,
			access: unconfined,
			needsBoth: true,
			showsLosses: true
		}, {
			note: EVERY_LAYER,
			access: inside[0] ?? access,
			needsBoth: true
		}]
	};
}
function hooksOf(store, owner, config) {
	const toggle = config[0]?.get("features")?.first("hooks", "codex_hooks");
	return require_switches.hooksIn(store, owner.get("hooks"), HOOKS).map((hook) => ({
		...hook,
		enabled: toggle?.value !== false,
		toggle
	}));
}
function launchesOf(store, layer, config) {
	const [notify, list] = [layer.get("notify"), layer.get("mcp_servers")];
	const variables = require_settings.nodeAt(layer, "shell_environment_policy.set")?.members ?? [];
	const afterTurns = notify?.items.length ? [{
		...require_compare.PLAIN_HOOK,
		...require_compare.program(require_review_guard.Node.object(layer.file, 0), notify),
		name: "notify",
		trigger: "Stop"
	}] : [];
	return {
		servers: require_compare.serversIn(store, list, require_keys$1.SERVERS, config.includes(layer)).map((server) => ({
			...server,
			limitsTools: list?.get(server.name)?.members.some(({ name }) => /tools/.test(name)) ?? false
		})),
		hooks: [
			...hooksOf(store, layer, config),
			...afterTurns,
			...require_environment.environmentOf(require_main.CODEX, variables).hooks
		]
	};
}
function settingsOf(store, layer, config, who) {
	const { doubts, unanalysed } = require_keys.sortKeys(layer, require_keys$1.KEYS);
	const all = [...doubts, ...unjudgedIn(layer, config).map(require_compare.doubtAboutKey)];
	return {
		switches: switchesOf(store, layer, who),
		doubts: all.map((doubt) => ({
			...doubt,
			path: `${who} ${doubt.path}`
		})),
		unanalysed
	};
}
function agentPart(store, file, rules, config) {
	const layer = file.loaded;
	if (!layer) return {};
	const declared = require_agent_files.declaredAgents(config[0]).find(({ path }) => path === file.name);
	const name = layer.get("name")?.text ?? declared?.name ?? require_git_guard.baseName(file.name).replace(/\.toml$/, "");
	const stated = layer.members.filter((node) => !require_keys$1.isHarmlessKey(node.name)).map(({ key, value }) => [key, value]);
	const shared = new require_settings.Settings([...profileOf(config), ...config]);
	const inherited = shared.one("default_permissions") ? "" : shared.one("sandbox_mode")?.text ?? "workspace-write";
	const subagent = {
		name,
		file,
		stated,
		allowsMore: stated.some(([key, value]) => key !== "sandbox_mode" || value !== "read-only" && value !== inherited),
		description: layer.get("description")?.text ?? "",
		...accessWith(store, rules, config, [layer, ...profileOf([layer, ...config])]),
		...launchesOf(store, layer, config)
	};
	return {
		...settingsOf(store, layer, config, `Codex's agent ${require_git_guard.code(name)}`),
		subagents: [subagent]
	};
}
function namesakes(parts) {
	return [...require_main.groupBy(parts.flatMap(({ subagents = [] }) => subagents), ({ name }) => name)].flatMap(([name, agents]) => {
		const stated = require_main.unique(agents.map((agent) => require_review_guard.canonical(agent.stated)));
		const reason = require_compare.note(`several files define the agent ${require_git_guard.code(name)}, and which of them counts is not documented`);
		const origin = require_review_guard.fileOrigin(agents[0].file.source.path);
		return stated.length > 1 ? {
			path: name,
			content: stated.sort().join(),
			mayApply: true,
			reason,
			origin
		} : [];
	});
}
const CODEX_MODEL = require_model.modelOf({
	vendor: require_main.CODEX,
	decideCommandLine,
	builtInDelegates: ["explorer", "worker"],
	starter: async () => (await Promise.resolve().then(() => require("./starter2.js"))).CODEX_STARTER,
	lower(store, ofKind) {
		const config = ofKind("config").flatMap(({ loaded }) => loaded ?? []);
		const [rules, profile] = [ruleClauses(store, ofKind("rules")), profileOf(config)];
		const agents = ofKind("agent").map((file) => agentPart(store, file, rules, config));
		const hookFiles = ofKind("hooks").flatMap(({ loaded }) => loaded ?? []);
		return {
			file: [
				...ofKind("config"),
				...ofKind("rules"),
				...ofKind("hooks")
			][0],
			...accessWith(store, rules, config, profile),
			parts: [
				...config.map((layer) => ({
					...settingsOf(store, layer, config, "Codex"),
					...launchesOf(store, layer, config)
				})),
				...profile.map((layer) => settingsOf(store, layer, config, "Codex's profile")),
				...hookFiles.map((root) => ({
					doubts: unjudgedInHookFile(root).map(require_compare.doubtAboutKey),
					hooks: hooksOf(store, root, config)
				})),
				{ doubts: ofKind("rules").flatMap(ruleDoubts) },
				...agents,
				{ doubts: namesakes(agents) }
			]
		};
	},
	lowerStrays: (parsed) => ({ doubts: overridesOfOuter(parsed).map(require_compare.doubtAboutKey) })
});

exports.CODEX_MODEL = CODEX_MODEL;
exports.Layers = Layers;
exports.accessOf = accessOf;
exports.mostAccess = mostAccess;
exports.profileOf = profileOf;
exports.ruleClauses = ruleClauses;