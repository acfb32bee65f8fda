Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_compare_guard = require("./compare-guard.js");
const require_defaults = require("./defaults.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_hooks = require("./hooks2.js");
const require_ids = require("./ids.js");
const require_servers = require("./servers.js");
const require_rules = require("./rules2.js");
const require_environment = require("./environment2.js");
const require_plugin_files = require("./plugin-files.js");
const require_switches = require("./switches.js");
const require_folders = require("./folders.js");
const require_settings = require("./settings2.js");

// src/vendors/claude/permissions/readings.ts
const inCurrentVersions = require_main.memoizeWeakly((setup) => {
	const mode = /^(auto|bypassPermissions)$/.test(setup.mode?.name ?? "") ? void 0 : setup.mode;
	const agentModes = setup.agentModes.filter(({ name }) => name !== "bypassPermissions");
	return mode === setup.mode && agentModes.length === setup.agentModes.length ? setup : {
		...setup,
		mode,
		agentModes
	};
});
const rulesAlone = require_main.memoizeWeakly((setup) => {
	const current = inCurrentVersions(setup);
	const mode = current.mode?.name === "dontAsk" ? void 0 : current.mode;
	return mode === current.mode && !current.sandbox ? current : {
		...current,
		mode,
		sandbox: void 0
	};
});
const withoutModes = require_main.memoizeWeakly((setup) => ({
	...rulesAlone(setup),
	mode: void 0,
	agentModes: []
}));
const reading = (says, access) => ({
	note: require_compare.note(says),
	needsBoth: true,
	access
});
const readingsOfModes = (setup, under) => [reading("This holds where the mode and the sandbox do not apply.", (name) => under(rulesAlone(setup))(name)), reading("This holds for current versions, which ignore the mode.", (name) => under(inCurrentVersions(setup))(name))];
const RIVALS = [
	["shell", ["Bash", "PowerShell"]],
	["fs_write", ["Edit", "Write"]],
	["fs_read", ["Read", "Grep"]]
];
const setupFor = (tool, setup) => tool === "PowerShell" ? withoutModes(setup) : rulesAlone(setup);
const readingsOfTools = (store, setup, access) => RIVALS.flatMap(([capability, tools]) => tools.map((tool) => reading(`This holds for the ${tool} tool.`, (name) => name === capability ? require_ids.clausesFor(store, setupFor(tool, setup), capability, [tool]) : access(name))));

// src/vendors/claude/traits.ts
const toolsIn = (field) => require_rules.rulesInField(field).flatMap(([text, node]) => {
	const rule = require_rules.parseRule(text);
	return rule ? {
		...rule,
		origin: {
			...require_review_guard.written(node, "entry", node.field),
			pattern: text
		}
	} : [];
});
const toolsOfMemory = (memory) => memory && /^(user|project|local)$/.test(memory.text) ? [
	"Read",
	"Write",
	"Edit"
].map((tool) => ({
	tool,
	specifier: void 0,
	origin: require_review_guard.written(memory)
})) : [];
const traitsOf = require_main.memoizeWeakly(({ loaded, plugin }) => {
	const field = loaded?.get("tools");
	const stated = {
		listed: toolsIn(field),
		removed: toolsIn(loaded?.get("disallowedTools"))
	};
	const added = toolsOfMemory(loaded?.get("memory"));
	const isEmpty = require_rules.rulesInField(field).length === 0;
	return {
		offer: {
			...stated,
			listed: isEmpty ? void 0 : [...stated.listed, ...added]
		},
		leastOffer: field && (isEmpty || added.length > 0) ? stated : void 0,
		mode: plugin ? void 0 : require_ids.agentModeIn(loaded?.get("permissionMode"))
	};
});
const textOfOffer = ({ listed, removed, isMain }) => [listed, removed].map((entries) => entries?.map(({ tool, specifier }) => [tool, isMain ? specifier : ""]).sort());
const textOf = ({ offer, leastOffer, mode }) => JSON.stringify([
	textOfOffer(offer),
	leastOffer && textOfOffer(leastOffer),
	mode?.name
]);

// src/vendors/claude/agents.ts
const ENGINE = {
	...require_defaults.SHARED_RULES,
	name: require_main.CLAUDE.id,
	builtInDelegates: ["general-purpose"],
	decideCommandLine: require_ids.decideCommandLine
};
const LEAST_OFFER = require_compare.note("This holds if an agent has only the tools that it lists.");
function agentOf(store, { setup: ofSession }, identity, traits) {
	const { offer, leastOffer, mode } = traits;
	const setup = require_ids.withAgentMode(ofSession, mode);
	const under = require_main.memoize((other) => require_ids.accessOf(store, other, offer));
	const statement = require_compare.numberOf(store)(JSON.stringify([textOf(traits), mode && require_compare.numberOf(store)(ofSession)]));
	const least = leastOffer ? [{
		note: LEAST_OFFER,
		access: require_ids.accessOf(store, setup, leastOffer)
	}] : [];
	const inRun = require_main.memoize((other) => under(require_ids.withAgentMode(other, mode)));
	return {
		...require_defaults.PLAIN_AGENT,
		engine: ENGINE,
		access: under(setup),
		statedAbout: () => statement,
		mayAllow: () => mode && !/^(default|dontAsk)$/.test(mode.name) ? require_ids.GOVERNED : [],
		readings: [...readingsOfModes(setup, under), ...least],
		inRun: (adjust) => inRun(adjust(ofSession)),
		...identity
	};
}
const nameOf = ({ loaded, document, plugin, name }) => {
	const own = (loaded ?? document?.root)?.get("name")?.text ?? require_git_guard.baseName(name).replace(/\.md$/, "");
	return plugin ? `${plugin.name}:${own}` : own;
};
const isSubagent = ({ loaded, plugin }) => loaded !== void 0 && (plugin ?? loaded.get("name")) !== void 0;
const launchesOf = require_compare_guard.perStoreAndKey((store, { loaded, plugin }) => {
	const servers = loaded?.get("mcpServers");
	const inline = servers?.isObject ? [servers] : servers?.items ?? [];
	return {
		hooks: plugin ? [] : require_hooks.hooksIn(store, loaded?.get("hooks")),
		servers: plugin ? [] : inline.flatMap((list) => require_servers.serversIn(store, list, { isShared: false }))
	};
});
const subagentOf = require_compare_guard.perStoreAndKey((store, session) => require_main.memoize((file) => {
	const { hooks, servers } = launchesOf(store, file);
	const name = nameOf(file);
	return agentOf(store, session, {
		id: require_ids.idOfSubagent(name),
		name,
		path: file.name,
		origin: require_review_guard.fileOrigin(file.source.path),
		description: file.loaded?.get("description")?.text ?? "",
		hooks: session.switched(hooks),
		servers
	}, traitsOf(file));
}));
const identityOfSession = ({ file }) => ({
	id: require_ids.MAIN_AGENT_ID,
	path: file?.name ?? "",
	origin: require_review_guard.fileOrigin(file?.source.path ?? "")
});
const fullSession = require_compare_guard.perStoreAndKey((store, session) => {
	const statement = require_compare.numberOf(store)(session.setup);
	const agent = agentOf(store, session, identityOfSession(session), { offer: require_ids.EVERY_TOOL });
	const readings = [...agent.readings, ...readingsOfTools(store, session.setup, agent.access)];
	return {
		...agent,
		readings,
		statedAbout: () => statement,
		mayAllow: () => require_ids.GOVERNED
	};
});
const startedAs = require_main.memoizeWeakly((session) => require_main.memoize((chosen) => {
	const mode = chosen && traitsOf(chosen).mode;
	return mode ? {
		...session,
		setup: require_ids.withAgentMode(session.setup, mode)
	} : session;
}));
const mainAgent = require_compare_guard.perStoreAndKey((store, session) => require_main.memoize((chosen) => {
	const { offer, leastOffer } = chosen ? traitsOf(chosen) : { offer: require_ids.EVERY_TOOL };
	const traits = {
		offer: {
			...offer,
			isMain: true
		},
		leastOffer: leastOffer && {
			...leastOffer,
			isMain: true
		}
	};
	const hooks = chosen ? subagentOf(store, session)(chosen).hooks.filter(({ guard }) => guard) : [];
	return agentOf(store, session, {
		...identityOfSession(session),
		name: "",
		hooks
	}, traits);
}));
const builtInAgents = require_compare_guard.perStoreAndKey((store, session) => {
	const origin = require_compare.because("Explore and Plan have no tool that edits or that starts an agent.");
	const removed = [
		"Edit",
		"Write",
		"NotebookEdit",
		"Agent"
	].map((tool) => ({
		tool,
		specifier: void 0,
		origin
	}));
	const agents = Object.entries({
		Explore: removed,
		Plan: removed,
		"general-purpose": []
	}).map(([name, lacked]) => {
		return agentOf(store, session, {
			id: require_ids.idOfSubagent(name),
			name,
			path: "",
			origin: require_review_guard.fileOrigin("")
		}, { offer: {
			listed: void 0,
			removed: lacked
		} });
	});
	return new Map(agents.map((agent) => [agent.id, agent]));
});
function doubtsAboutRivals(name, files) {
	const fields = [
		"tools",
		"disallowedTools",
		"permissionMode",
		"memory",
		"hooks",
		"mcpServers"
	];
	const versions = new Set(files.map(({ loaded }) => require_review_guard.canonical(fields.map((key) => loaded?.get(key)?.value ?? null))));
	const reason = require_compare.note(`several files define the subagent ${require_git_guard.code(name)}, and Claude Code may load any of them`);
	const origin = require_review_guard.fileOrigin(files.at(-1)?.source.path ?? "");
	return versions.size > 1 ? [{
		path: name,
		content: [...versions].sort().join(),
		mayApply: true,
		reason,
		origin
	}] : [];
}
function agentsOf(store, configured, files) {
	const byName = require_main.groupBy(files.filter(isSubagent), nameOf);
	const chosen = byName.get(configured.settings.one("agent")?.text ?? "")?.[0];
	const session = startedAs(configured)(chosen);
	const subagent = subagentOf(store, session);
	const main = mainAgent(store, session)(chosen);
	const agents = [main, ...[...byName.values()].map(([file]) => subagent(file))];
	return {
		main,
		setup: session.setup,
		roster: {
			engine: ENGINE,
			agents: new Map(agents.map((agent) => [agent.id, agent])),
			builtIn: builtInAgents(store, session),
			fallback: fullSession(store, session),
			refused: /* @__PURE__ */ new Map()
		},
		agentFiles: files.filter((file) => isSubagent(file) || file.document && !file.loaded).map((file) => ({
			file,
			id: require_ids.idOfSubagent(nameOf(file)),
			agents: file.loaded ? [subagent(file)] : [],
			loads: file.loaded !== void 0,
			namedPaths: []
		})),
		doubts: [...byName].flatMap(([name, rivals]) => rivals.length > 1 ? doubtsAboutRivals(name, rivals) : [])
	};
}

// src/vendors/claude/programs-on-path.ts
function programsOnPath(tree, folder) {
	const target = tree.resolve(folder);
	return (target.kind === "folder" ? tree.under(target.path) : []).filter((path) => require_git_guard.folderOf(path) === target.path && !/\.md$|^\./.test(require_git_guard.baseName(path))).map((path) => {
		const says = [`${require_git_guard.code(path)} is new or edited, and is on the path of every command of Claude Code`, `${require_git_guard.code(path)} is no longer on the path of Claude Code's commands`];
		const version = tree.entry(tree.resolve(path).path)?.id ?? tree.entry(path)?.id;
		return require_switches.anyValue({
			name: path,
			topic: "environment",
			severity: "high",
			says
		}, require_review_guard.fileOrigin(path), version);
	});
}

// src/vendors/claude/plugins.ts
const startsWithSession = (name) => ({
	...require_compare.PLAIN_HOOK,
	topic: "plugin",
	name,
	trigger: "SessionStart"
});
const commandsIn = ({ node: root, plugin }) => root.descendants().flatMap((node) => {
	if (node.key !== "command" || !node.parent || node.text.trim() === "") return [];
	const command = node.parent.first("args", "env") ? require_compare.program(node.parent, node) : require_compare.commandLine(node);
	return {
		...startsWithSession(plugin.name),
		...require_hooks.inPlace(command, plugin)
	};
});
const DECISIVE = [
	"source",
	"autoUpdate",
	"hooks",
	"mcpServers",
	"lspServers",
	"monitors",
	"experimental"
];
function launchOf(enabled, describedBy) {
	const fields = DECISIVE.flatMap((key) => describedBy?.get(key) ?? []);
	return {
		...startsWithSession(enabled.name),
		...require_compare.NO_COMMAND,
		target: require_git_guard.redact(enabled.name),
		address: enabled.name,
		settings: fields.map(require_compare.fieldSetting),
		origin: enabled
	};
}
function resolve({ root, files }, settings, enabled) {
	const [name = "", from] = enabled.name.split("@");
	const declared = require_plugin_files.MARKETPLACE_KEYS.flatMap((key) => settings.members(key)).find((node) => node.name === from);
	const candidates = files.filter(({ kind, plugin }) => kind === "marketplace" && plugin?.name === from);
	const named = candidates.find((file) => require_git_guard.joinPath(root, file.name) === require_plugin_files.pathOfMarketplace(root, declared?.value));
	const marketplace = named ?? candidates[0];
	const entry = marketplace?.loaded?.get("plugins")?.items.find((item) => item.get("name")?.text === name);
	const folder = marketplace?.plugin && require_plugin_files.folderOfEntry(marketplace.plugin.folder, marketplace.loaded?.value, entry?.value);
	const isRead = entry !== void 0 && folder !== void 0;
	return {
		entries: isRead ? [{
			node: entry,
			plugin: {
				name,
				folder
			}
		}] : [],
		launches: isRead && named ? [] : [launchOf(enabled, named ? entry : declared ?? entry)]
	};
}
function pluginsOf(parsed, settings) {
	const { store, tree, root, files } = parsed;
	const enabled = settings.members("enabledPlugins").filter(({ value }) => value).map((node) => resolve(parsed, settings, node));
	const inFiles = (wanted) => files.flatMap(({ kind, name, loaded, plugin }) => kind === wanted && loaded ? {
		node: loaded,
		plugin: plugin ?? require_plugin_files.pluginOfManifest(root, name)
	} : []);
	const manifests = [...enabled.flatMap(({ entries }) => entries), ...inFiles("manifest")];
	const inFields = (...keys) => manifests.flatMap(({ node: manifest, plugin }) => keys.flatMap((key) => manifest.get(key) ?? []).flatMap((field) => field.isObject ? field : field.items).map((node) => ({
		node,
		plugin
	})));
	const hooks = [...inFiles("pluginHooks"), ...inFields("hooks")];
	const servers = [...inFiles("pluginServers"), ...inFields("mcpServers")];
	const commands = [...inFiles("pluginCommands"), ...inFields("lspServers", "monitors", "experimental")];
	return {
		hooks: hooks.flatMap(({ node, plugin }) => require_hooks.hooksIn(store, node.get("hooks") ?? node, plugin)),
		launches: [
			...enabled.flatMap(({ launches }) => launches),
			...commands.flatMap(commandsIn),
			...servers.flatMap(({ node, plugin }) => require_servers.headerCommandsIn(require_servers.serverListOf(node), plugin))
		],
		servers: servers.flatMap(({ node, plugin }) => require_servers.serversIn(store, require_servers.serverListOf(node), {
			isShared: true,
			plugin
		})),
		switches: require_main.uniqueBy(manifests, ({ plugin }) => plugin.folder).flatMap(({ plugin }) => programsOnPath(tree, require_git_guard.joinPath(plugin.folder, "bin"))),
		doubts: manifests.flatMap(({ node }) => node.get("dependencies") ?? []).map(require_compare.doubtAboutKey)
	};
}

// src/vendors/claude/sandbox.ts
const OFF = "sandbox off";
const ENABLED = {
	name: "sandbox",
	topic: "sandbox",
	severity: "high",
	protects: true,
	says: ["Claude Code's sandbox is on", "Claude Code's sandbox is off"]
};
const FLAGS = [
	[
		"failIfUnavailable",
		false,
		false,
		"medium",
		"run unconfined where the sandbox cannot start"
	],
	[
		"allowUnsandboxedCommands",
		true,
		true,
		"high",
		"be tried again outside the sandbox"
	],
	[
		"enableWeakerNestedSandbox",
		false,
		true,
		"high",
		"run in the weaker sandbox for containers"
	],
	[
		"enableWeakerNetworkIsolation",
		false,
		true,
		"high",
		"reach the system's TLS service from the sandbox"
	],
	[
		"network.allowAllUnixSockets",
		false,
		true,
		"high",
		"connect to any Unix socket from the sandbox"
	],
	[
		"network.allowLocalBinding",
		false,
		true,
		"medium",
		"listen on a local port in the sandbox"
	]
];
const asCommand = (store, text) => require_rules.commandDialect(store, text).language;
const asName = (store, text) => require_compare_guard.wildcardDialect(store, text.toLowerCase()).language;
const asText = (store, text) => store.exactly(text);
const asPath = (store, text) => require_folders.folderAndBelow(store, text.replace(/\/\*\*$/, ""));
const LISTS = [
	[
		"excludedCommands",
		false,
		asCommand,
		"high",
		"run outside the sandbox if it fits"
	],
	[
		"filesystem.allowWrite",
		false,
		asPath,
		"high",
		"write from the sandbox to"
	],
	[
		"filesystem.allowRead",
		false,
		asPath,
		"high",
		"read from the sandbox"
	],
	[
		"filesystem.denyWrite",
		true,
		asPath,
		"high",
		"write from the sandbox to"
	],
	[
		"filesystem.denyRead",
		true,
		asPath,
		"high",
		"read from the sandbox"
	],
	[
		"network.allowedDomains",
		false,
		asName,
		"medium",
		"reach from the sandbox"
	],
	[
		"network.deniedDomains",
		true,
		asName,
		"medium",
		"reach from the sandbox"
	],
	[
		"network.allowUnixSockets",
		false,
		asText,
		"high",
		"connect from the sandbox to"
	],
	[
		"network.allowMachLookup",
		false,
		asName,
		"high",
		"look up from the sandbox"
	],
	[
		"credentials.files",
		true,
		asText,
		"high",
		"read from the sandbox the credential"
	],
	[
		"credentials.envVars",
		true,
		asText,
		"high",
		"read from the sandbox the credential"
	]
];
const may$1 = (what, isFree) => `a command of Claude Code ${isFree ? "may" : "may not"} ${what}`;
function listSwitches(store, settings, rules) {
	const hostsOfRules = (list) => rules.flatMap(({ tool, specifier = "", origin, list: own }) => own === list && tool === "WebFetch" && specifier.startsWith("domain:") ? {
		origin,
		spelling: specifier.slice(7)
	} : []);
	return LISTS.flatMap(([key, protects, read, severity, what]) => {
		const says = (text, isListed) => may$1(`${what} ${text}`, isListed !== protects);
		const spec = {
			name: key,
			topic: "sandbox",
			protects,
			severity,
			says,
			coveredBy: OFF
		};
		return [...settings.all(`sandbox.${key}`).flatMap(({ items }) => items).map((origin) => ({
			origin,
			spelling: origin.spelling
		})), ...key.endsWith("Domains") ? hostsOfRules(protects ? "deny" : "allow") : []].map(({ origin, spelling }) => require_switches.entry(spelling === "*" ? {
			...spec,
			severity: "high"
		} : spec, origin, spelling, read(store, spelling)));
	});
}
function sandboxSwitches(store, settings, rules) {
	const enabled = settings.one("sandbox.enabled");
	if (enabled?.value !== true) {
		const off = require_switches.flagState(ENABLED, false);
		return [require_switches.marker(OFF), ...enabled ? [require_switches.switchOf(ENABLED, enabled, off, off)] : []];
	}
	const flags = FLAGS.map(([key, byDefault, lax, severity, what]) => {
		const node = settings.one(`sandbox.${key}`);
		const says = [may$1(what, lax), may$1(what, !lax)];
		const spec = {
			name: key,
			topic: "sandbox",
			severity,
			protects: !lax,
			says
		};
		const state = require_switches.flagState(spec, node ? node.value === true : byDefault);
		return {
			...require_switches.switchOf(spec, node ?? require_review_guard.fileOrigin(enabled.file.path), state, require_switches.NO_EFFECT),
			isWritten: node !== void 0
		};
	});
	const ports = ["httpProxyPort", "socksProxyPort"].flatMap((key) => {
		const node = settings.one(`sandbox.network.${key}`);
		const says = [`${require_git_guard.code(key)} sends the sandbox's traffic to another proxy`, `${require_git_guard.code(key)} is unset`];
		return node ? {
			...require_switches.anyValue({
				name: key,
				topic: "sandbox",
				severity: "high",
				protects: true,
				says
			}, node, node.value),
			coveredBy: OFF
		} : [];
	});
	return [
		...require_switches.flag(ENABLED, enabled),
		...flags,
		...ports,
		...listSwitches(store, settings, rules)
	];
}

// src/vendors/claude/session.ts
const sessions = require_compare_guard.perStoreAndKey((_, shared) => require_main.memoize((local) => {
	const settings = new require_settings.Settings([local, shared].flatMap((file) => file?.loaded ?? []));
	const toggle = settings.ifOn("disableAllHooks");
	return {
		file: shared ?? local,
		settings,
		setup: require_ids.setupOf(settings),
		switched: require_main.memoizeWeakly((hooks) => toggle ? hooks.map((hook) => ({
			...hook,
			enabled: false,
			toggle
		})) : hooks)
	};
}));
const sessionOf = (store, files) => sessions(store, files.find(({ name }) => name === require_main.SETTINGS_PATH))(files.find(({ name }) => name !== require_main.SETTINGS_PATH));

// src/vendors/claude/skills.ts
function nameOfSkill({ name, plugin }) {
	const own = name.endsWith("/SKILL.md") ? require_git_guard.baseName(require_git_guard.folderOf(name)) : require_git_guard.baseName(name).replace(/\.md$/, "");
	return plugin ? `${plugin.name}:${own}` : own;
}
const grantsOf = require_main.memoizeWeakly(({ loaded, name, plugin }) => {
	const expanded = (text) => text.replaceAll("${CLAUDE_SKILL_DIR}", () => require_git_guard.folderOf(name)).replaceAll("${CLAUDE_PLUGIN_ROOT}", (variable) => plugin ? `./${plugin.folder}` : variable);
	const rulesIn = (key, list) => require_rules.rulesInField(loaded?.get(key)).flatMap(([text, node]) => require_rules.rulesFrom(list, expanded(text), {
		...require_review_guard.written(node, "entry", node.field),
		pattern: text
	}));
	const unless = rulesIn("disallowed-tools", "deny");
	return rulesIn("allowed-tools", "allow").map((rule) => ({
		...rule,
		unless
	}));
});
const HOLDS = require_compare.note("while a skill or a command is in use");
function ruleSetOf(store, setup, baseline, skills) {
	const grants = skills.flatMap(grantsOf);
	const granted = new Set(grants.map(({ tool }) => require_rules.capabilityOfTool(tool)));
	const withGrants = require_ids.accessOf(store, {
		...setup,
		rules: [...setup.rules, ...grants]
	}, require_ids.EVERY_TOOL);
	return {
		holds: HOLDS,
		isTemporary: true,
		path: skills[0]?.name ?? "",
		origin: require_review_guard.fileOrigin(skills[0]?.source.path ?? ""),
		capabilities: require_ids.GOVERNED.filter((capability) => granted.has(capability)),
		access: (capability) => (granted.has(capability) ? withGrants : baseline)(capability),
		baseline
	};
}
const ruleSetsUnder = require_compare_guard.perStoreAndKey((store, setup) => {
	const baseline = require_ids.accessOf(store, setup, require_ids.EVERY_TOOL);
	const restrictions = {
		...setup,
		mode: void 0,
		agentModes: [],
		rules: setup.rules.filter(({ list }) => list !== "allow")
	};
	const partOf = require_main.memoize((skill) => ruleSetOf(store, restrictions, baseline, [skill]));
	let last;
	return (skills) => {
		const parts = skills.map(partOf);
		if (last?.parts.length === parts.length && last.parts.every((part, index) => part === parts[index])) return last;
		return last = {
			...ruleSetOf(store, setup, baseline, skills),
			path: "",
			parts
		};
	};
});
const skillRules = (store, session, skills) => ruleSetsUnder(store, rulesAlone(session))(skills.filter((file) => grantsOf(file).length > 0));
function whoStarts(main, skill) {
	const [name, field] = [nameOfSkill(skill), skill.loaded?.get("disable-model-invocation")];
	if (!(grantsOf(skill).length > 0 || skill.loaded?.get("hooks") !== void 0) || require_compare.decide(main("skill"), name).decision !== "allow") return [];
	const says = [`only a person can start the skill ${require_git_guard.code(name)}`, `Claude Code may start the skill ${require_git_guard.code(name)} by itself, with the tools and hooks that it brings`];
	const spec = {
		name: `skill ${name}`,
		topic: "skill",
		severity: "medium",
		protects: true,
		says
	};
	const state = require_switches.flagState(spec, /^(true|yes|on|1)$/i.test(field?.spelling ?? ""));
	return [{
		...require_switches.switchOf(spec, field ?? require_review_guard.fileOrigin(skill.source.path), state, require_switches.NO_EFFECT),
		isWritten: field !== void 0
	}];
}
const FORKS = {
	name: "forks",
	topic: "subagent",
	severity: "medium",
	says: (agent, isListed) => `${isListed ? "a" : "no"} skill runs in the subagent ${agent}, which the session may not start`
};
function forks(store, main, skills) {
	const started = skills.flatMap(({ loaded }) => {
		const [context, agent] = [loaded?.get("context"), loaded?.get("agent")];
		const name = agent?.text ?? "general-purpose";
		return context?.text === "fork" ? require_switches.entry(FORKS, agent ?? context, name, store.exactly(name)) : [];
	});
	const byMain = {
		list: FORKS.name,
		language: require_compare.unprompted(main("subagent"))
	};
	return [...started, {
		...require_switches.marker("started by the main agent"),
		entry: byMain
	}];
}
const skillSwitches = (store, main, skills) => [...skills.flatMap((skill) => whoStarts(main, skill)), ...forks(store, main, skills)];

// src/vendors/claude/switches.ts
const RESTRICTIONS = [
	[
		"permissions.disableBypassPermissionsMode",
		"high",
		"be started in a mode that asks nothing"
	],
	[
		"permissions.disableAutoMode disableAutoMode",
		"medium",
		"be used in auto mode"
	],
	[
		"permissions.denyInsteadOfPrompting",
		"medium",
		"ask a person to approve what no rule allows"
	],
	[
		"disableSkillShellExecution",
		"medium",
		"run the shell lines in a skill"
	],
	[
		"disableClaudeAiConnectors",
		"medium",
		"use the connectors of a person's account"
	],
	[
		"disableArtifact",
		"medium",
		"publish pages"
	],
	[
		"disableWorkflows",
		"low",
		"run workflows"
	],
	[
		"disableRemoteControl",
		"medium",
		"be steered from another device"
	],
	[
		"isolatePeerMachines",
		"low",
		"message a session on another machine unasked"
	]
];
const GRANTS = [
	[
		"remoteControlAtStartup",
		"medium",
		"be steered from another device from its start"
	],
	[
		"skipDangerousModePermissionPrompt",
		"medium",
		"enter the mode that asks nothing with no warning"
	],
	[
		"skipWebFetchPreflight",
		"low",
		"fetch from hosts on its block list"
	]
];
const LIMITS = [
	["allowedMcpServers", "use the MCP server"],
	["allowedHttpHookUrls", "send a hook's event to"],
	["httpHookAllowedEnvVars", "put into a hook's header the variable"]
];
const UNJUDGED = [
	"autoMemoryDirectory",
	"crossSessionInbound",
	"forceLoginMethod",
	"forceLoginOrgUUID",
	"remote"
];
const may = (what, isFree) => `Claude Code ${isFree ? "may" : "may not"} ${what}`;
const restrictionIn = (settings, keys) => keys.split(" ").map((key) => settings.one(key)).find((node) => node?.value === true || node?.value === "disable");
function modeSwitch(settings) {
	const origin = settings.one("permissions.defaultMode") ?? restrictionIn(settings, "permissions.disableAutoMode disableAutoMode");
	if (!origin) return [];
	const spec = {
		name: "defaultMode",
		topic: "mode",
		severity: "medium",
		protects: true
	};
	const chosen = require_switches.stateOf(0, { text: origin.text }, "Claude Code does not start in auto mode by default");
	const unset = require_switches.stateOf(1, "unset", "Claude Code has no mode set, so recent versions start in auto mode");
	return [require_switches.switchOf(spec, origin, /^(auto|bypassPermissions)$/.test(origin.text) ? require_switches.NO_EFFECT : chosen, unset)];
}
function ruleSwitches(store, rules) {
	const isRestricted = (tool) => rules.some((rule) => rule.list !== "allow" && require_rules.namesTool(store, rule, tool));
	return rules.flatMap((rule) => {
		const { list, origin, specifier } = rule;
		const tools = [...require_rules.OTHER_TOOLS].filter(([tool, asks]) => require_rules.namesTool(store, rule, tool) && (list !== "allow" || asks && !isRestricted(tool))).map(([tool]) => specifier === void 0 ? tool : `${tool}(${specifier})`);
		const says = (text, isListed) => `${text} is ${isListed ? "in" : "no longer in"} Claude Code's ${require_git_guard.code(list)} rules`;
		const spec = {
			name: list,
			topic: "tool",
			severity: "medium",
			protects: list !== "allow",
			says
		};
		return (require_rules.testsField(rule) && !specifier?.endsWith("timeout:*") ? [origin.pattern ?? ""] : tools).map((text) => require_switches.entry(spec, origin, text, require_compare_guard.wildcardDialect(store, text).language));
	});
}
function settingSwitches(store, settings) {
	const asPattern = (text) => require_compare_guard.wildcardDialect(store, text).language;
	const rejected = (server, isListed) => may(`use the MCP server ${server}`, !isListed);
	const denied = {
		name: "deniedMcpServers",
		severity: "medium",
		protects: true,
		says: rejected
	};
	return [
		...modeSwitch(settings),
		...RESTRICTIONS.flatMap(([keys, severity, what]) => {
			const name = keys.replace(/.*[. ]/, "");
			const says = [may(what, false), may(what, true)];
			return require_switches.flag({
				name,
				severity,
				protects: true,
				says
			}, restrictionIn(settings, keys));
		}),
		...GRANTS.flatMap(([name, severity, what]) => require_switches.flag({
			name,
			severity,
			says: [may(what, true), may(what, false)]
		}, settings.ifOn(name))),
		...LIMITS.flatMap(([name, what]) => require_switches.allowList({
			name,
			severity: "medium",
			says: (text, isListed) => may(`${what} ${text}`, isListed)
		}, settings.all(name), asPattern, [`${require_git_guard.code(name)} limits Claude Code`, `${require_git_guard.code(name)} no longer limits Claude Code`])),
		...settings.all(denied.name).flatMap(({ items }) => items.map((item) => require_switches.entry(denied, item, item.spelling, asPattern(item.spelling))))
	];
}
function settingDoubts(settings, hooks, serverFiles) {
	const keys = hooks.some(({ guard, remote }) => guard && remote) ? [...UNJUDGED, "allowedHttpHookUrls"] : UNJUDGED;
	const isFilledIn = ({ name, spelling }) => require_environment.isHarmlessVariable(name, spelling) && serverFiles.some(({ source }) => source.text.includes(`\${${name}`));
	return [...keys.flatMap((key) => settings.one(key) ?? []), ...settings.members("env").filter(isFilledIn)].map(require_compare.doubtAboutKey);
}
function heldBackSkills(store, settings, rules, skills) {
	const denies = rules.filter(({ list, tool, specifier }) => list === "deny" && tool === "Skill" && specifier);
	return skills.flatMap((file) => {
		const name = nameOfSkill(file);
		const override = settings.one(["skillOverrides", name]);
		const deny = denies.find(({ specifier = "" }) => require_compare_guard.contains(require_rules.skillDialect(store, specifier).language, name));
		const origin = /^(off|user-invocable-only)$/.test(override?.text ?? "") ? override : deny?.origin;
		const says = [`the settings hold back the skill ${require_git_guard.code(name)}`, `the settings no longer hold back the skill ${require_git_guard.code(name)}`];
		return grantsOf(file).length > 0 ? require_switches.flag({
			name: `skill ${name}`,
			topic: "skill",
			severity: "medium",
			protects: true,
			says
		}, origin) : [];
	});
}
const rulesOfUnknownTools = (settings) => require_rules.LISTS.flatMap((list) => settings.entries(`permissions.${list}`)).filter(({ text }) => {
	const tool = require_rules.parseRule(text)?.tool ?? "";
	return /^[A-Z]\w*$/.test(tool) && !require_rules.TOOL_NAMES.includes(tool);
}).map((node) => require_compare.unanalysedKey(node, node.text));

// src/vendors/claude/model.ts
const statedBySettings = require_compare_guard.perStoreAndKey((store, { settings, setup, switched }) => {
	const environment = require_environment.environmentOf(settings.members("env"));
	return {
		hooks: [
			...switched([...settings.all("hooks").flatMap((events) => require_hooks.hooksIn(store, events)), ...require_hooks.displayCommands(settings)]),
			...require_hooks.credentialCommands(settings),
			...environment.hooks
		],
		switches: [
			...settingSwitches(store, settings),
			...sandboxSwitches(store, settings, setup.rules),
			...environment.switches
		]
	};
});
const hooksOfSkill = require_compare_guard.perStoreAndKey((store, { loaded, plugin }) => require_hooks.hooksIn(store, loaded?.get("hooks"), plugin, true));
const statedByServers = require_compare_guard.perStoreAndKey((store, { loaded }) => ({
	servers: require_servers.serversIn(store, require_servers.serverListOf(loaded), { isShared: true }),
	hooks: require_servers.headerCommandsIn(require_servers.serverListOf(loaded))
}));
const doubtsAboutMerges = ({ loaded, source }) => loaded && source.path.endsWith(".md") && source.text.includes("<<") ? loaded.descendants().filter(({ key }) => key === "<<").map(require_compare.doubtAboutKey) : [];
function lower(parsed) {
	const { store, tree, root, files } = parsed;
	const byKind = require_main.groupBy(files, ({ kind }) => kind);
	const ofKind = (kind) => byKind.get(kind) ?? [];
	const session = sessionOf(store, ofKind("settings"));
	const { settings, switched } = session;
	const [own, plugins] = [statedBySettings(store, session), pluginsOf(parsed, settings)];
	const { main, setup, roster, agentFiles, doubts } = agentsOf(store, session, ofKind("subagent"));
	const declared = ofKind("mcp").map((file) => statedByServers(store, file));
	const servers = declared.flatMap((file) => file.servers).map((server) => require_servers.unlessRejected(settings, server));
	return {
		...require_defaults.NOTHING_STATED,
		agentFiles,
		rosters: [roster],
		ruleSets: [skillRules(store, setup, ofKind("skill"))],
		switches: [
			...own.switches,
			...ruleSwitches(store, [...setup.rules, ...ofKind("skill").flatMap(grantsOf)]),
			...heldBackSkills(store, settings, setup.rules, ofKind("skill")),
			...require_servers.approvalsOf(store, settings, servers),
			...skillSwitches(store, main.access, ofKind("skill")),
			...require_plugin_files.foldersInPath(root, settings.one("env.PATH")?.value).flatMap((folder) => programsOnPath(tree, folder)),
			...plugins.switches
		],
		hooks: [
			...own.hooks,
			...ofKind("skill").flatMap((file) => switched(hooksOfSkill(store, file))),
			...declared.flatMap(({ hooks }) => hooks),
			...switched(plugins.hooks),
			...plugins.launches
		],
		servers: [...servers, ...plugins.servers],
		doubts: [
			...doubts,
			...settingDoubts(settings, own.hooks, ofKind("mcp")),
			...plugins.doubts,
			...files.flatMap(doubtsAboutMerges)
		],
		unanalysed: () => [...files.flatMap((file) => file.loaded ? require_compare.unknownKeysIn(file) : []).map((node) => require_compare.unanalysedKey(node)), ...rulesOfUnknownTools(settings)]
	};
}
const CLAUDE_MODEL = {
	engines: [ENGINE],
	reads: () => [],
	lower,
	starter: async () => (await Promise.resolve().then(() => require("./starter.js"))).CLAUDE_STARTER
};

exports.CLAUDE_MODEL = CLAUDE_MODEL;
exports.grantsOf = grantsOf;
exports.nameOfSkill = nameOfSkill;