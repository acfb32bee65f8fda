Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_model = require("./model2.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_switches = require("./switches.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules = require("./rules3.js");
const require_merge = require("./merge.js");
const require_keys = require("./keys.js");

// src/vendors/opencode/patterns.ts
const wildcard = (source) => require_compare_guard.parseWildcard(source, { question: true });
const withSeparator = (source, separator, meaning) => require_compare_guard.sequenceOf(source.split(separator).flatMap((piece, index) => [index > 0 ? meaning : "", wildcard(piece)]));
const dialectWith = (slash) => require_compare_guard.dialect("OpenCode wildcard", (store, source) => {
	if (/^\*+$/.test(source)) return require_compare_guard.EVERYTHING;
	const start = withSeparator(source.replace(/ \*$/, ""), /[/\\]/, slash);
	return store.matching(start, source.endsWith(" *") ? require_compare_guard.optional(" ", require_compare_guard.ANY_TEXT) : "");
});
const [TEXT, COMMAND] = [dialectWith("/"), dialectWith(require_compare_guard.chars(require_compare_guard.oneOf("/\\")))];
const textsOf = (store, source) => TEXT(store, source).language;
const commandsOf = (store, source) => COMMAND(store, source).language;
const withHome = (source) => source.replace(/^(~|\$HOME|\{env:HOME\})(?=[/\\]|$)/, require_compare_guard.HOME);
function pathsOf(store, written, version) {
	const source = withHome(written);
	if (/^\*+$/.test(source)) return require_compare_guard.EVERYTHING;
	const inside = /^(\/|\.\.?\/)/.test(source) ? require_compare_guard.NOTHING : textsOf(store, `${require_compare_guard.WORKSPACE}/${source}`);
	const outside = (pattern) => require_compare_guard.anyOf([inside, require_compare_guard.allOf([require_compare_guard.outsideWorkspace(store), textsOf(store, pattern)])]);
	if (version === 2) return /^[*/?]/.test(source) ? outside(source) : inside;
	const pastDots = source.replace(/^(\.\.\/|[.?]{1,2})(?=\*)/, "");
	if (pastDots.startsWith("*")) return outside(pastDots);
	return source.startsWith("../") ? outside(require_compare_guard.modelPath(source)) : inside;
}
const FINAL_QUESTION = require_compare.note("OpenCode tries it on a folder followed by a literal `*`");
function filesInFolders(store, written) {
	const source = withHome(written);
	if (/\?\**$/.test(source)) return require_compare_guard.unprovable(store, "OpenCode folder", written, FINAL_QUESTION);
	if (!source.endsWith("*")) return require_compare_guard.NOTHING;
	return textsOf(store, /(^|\/)\*+$/.test(source) ? source : `${source}/*`);
}
const BUILT_IN_TOOL = /^(bash|shell|read|(multi)?edit|write|(apply_)?patch|glob|grep|list|ls|task|subagent|skill|web(fetch|search)|codesearch|lsp|todo(read|write)|question|plan_(enter|exit)|doom_loop|external_directory|batch)$/;
function toolsOf(store, action) {
	if (BUILT_IN_TOOL.test(action) || /[^\w*?-]/.test(action)) return require_compare_guard.NOTHING;
	if (/^\*+$/.test(action)) return require_compare_guard.EVERYTHING;
	if (!/[_*?]/.test(action)) return store.exactly(`custom/${action}`);
	return store.matching(withSeparator(action, /_/, require_compare_guard.choice("/", require_compare_guard.chars(require_compare_guard.oneOf("_.: @")))));
}

// src/vendors/opencode/access.ts
const ACTIONS = {
	shell: ["shell", "bash"],
	fs_write: ["edit"],
	fs_read: ["read"],
	grep: ["grep"],
	glob: ["glob"],
	web_fetch: ["webfetch"],
	web_search: ["websearch"],
	subagent: ["subagent", "task"],
	skill: ["skill"]
};
const SEARCHES = /* @__PURE__ */ new Set([
	"grep",
	"glob",
	"web_search"
]);
const knownLists = require_compare_guard.perStore(() => /* @__PURE__ */ new Map());
function listOf(store, rules, languageOf) {
	const stated = rules.map((rule) => require_compare.clause(rule.effect, languageOf(rule), rule.source)).filter(({ language }) => language !== require_compare_guard.NOTHING);
	const restriction = stated.findIndex(({ decision }) => decision !== "allow");
	const all = stated.filter((_, index) => index === 0 || restriction >= 0 && index >= restriction).reverse();
	const end = all.findIndex(({ language }) => language === require_compare_guard.EVERYTHING);
	const clauses = [...all.slice(end + 1).filter(({ decision }) => decision !== "allow" && all[end]?.decision === "allow").map((item) => ({
		...item,
		language: require_compare_guard.NOTHING
	})), ...all.slice(0, end + 1)];
	const key = JSON.stringify(clauses.map(({ decision, language, source }) => [
		decision,
		language.id,
		source
	]));
	return require_main.cached(knownLists(store), key, () => clauses);
}
const mostGenerous = require_main.memoizeWeakly((clauses) => {
	const { decision, source } = clauses.reduceRight((a, b) => require_compare.RANK[b.decision] > require_compare.RANK[a.decision] ? b : a);
	return [require_compare.clause(decision, require_compare_guard.EVERYTHING, source)];
});
const withBoundary = require_compare_guard.perStoreAndKey((store, own) => require_main.memoize((boundary) => {
	return [...require_compare.unordered(boundary).flatMap(({ decision, language, source }) => {
		const decided = require_compare_guard.allOf([
			require_compare_guard.outsideWorkspace(store),
			language,
			require_compare.atLeast(own, require_compare.RANK[decision])
		]);
		return decided === require_compare_guard.NOTHING ? [] : require_compare.clause(decision, decided, source);
	}), ...own];
}));
function clausesOf(store, rules, version, capability) {
	const about = (name) => rules.filter(({ action }) => require_compare_guard.contains(textsOf(store, action), name));
	if (capability === "mcp") return listOf(store, rules, ({ action, resource }) => require_compare_guard.contains(textsOf(store, resource), "*") ? toolsOf(store, action) : require_compare_guard.NOTHING);
	const [name, oldName = name] = ACTIONS[capability] ?? [];
	if (name === void 0 || oldName === void 0) return require_compare.NO_ACCESS;
	const own = listOf(store, about(version === 1 ? oldName : name), ({ resource }) => {
		if (capability === "shell") return commandsOf(store, resource);
		return require_review_guard.isPath(capability) && !SEARCHES.has(capability) ? pathsOf(store, resource, version) : textsOf(store, resource);
	});
	const clauses = SEARCHES.has(capability) ? mostGenerous(own) : own;
	if (!require_review_guard.isPath(capability)) return clauses;
	const boundary = listOf(store, about("external_directory"), ({ resource }) => filesInFolders(store, resource));
	return withBoundary(store, clauses)(boundary);
}
const accessOf = (store, rules, version) => require_main.memoize((capability) => clausesOf(store, rules, version, capability));

// src/vendors/opencode/agents.ts
const DEFAULTS = [
	...require_rules.builtInRules("OpenCode allows whatever no rule names", "* * allow"),
	...require_rules.builtInRules("OpenCode asks before it leaves the workspace", "external_directory * ask"),
	...require_rules.builtInRules("OpenCode asks before it reads a `.env` file", "read *.env ask", "read *.env.* ask"),
	...require_rules.builtInRules("OpenCode reads `.env.example` without asking", "read *.env.example allow")
];
const EXPLORES = [
	"grep",
	"glob",
	"bash",
	"shell",
	"webfetch",
	"websearch",
	"read"
].map((action) => `${action} * allow`);
const BUILT_IN = /* @__PURE__ */ new Map([
	["build", []],
	["plan", require_rules.builtInRules("`plan` edits only its plans", "edit * deny", "edit .opencode/plans/*.md allow", "task general deny")],
	["general", []],
	["explore", require_rules.builtInRules("`explore` has only some tools", "* * deny", ...EXPLORES, "external_directory * ask")]
]);
const NO_NESTING = require_rules.builtInRules("A subagent starts no further ones", "task * deny", "subagent * deny");
function definitionInFile(file) {
	const node = file.loaded ?? require_review_guard.Node.object(file.source, 0);
	return {
		name: node.get("name")?.text || file.name.replace(/^\.opencode\/\w+\/|\.md$/g, ""),
		file,
		node
	};
}
function definitionsIn(configs, pages) {
	const under = (...keys) => configs.flatMap((file) => keys.flatMap((key) => file.loaded?.get(key)?.members ?? []).map((node) => ({
		name: node.name,
		file,
		node
	})));
	return [
		...under("agent", "agents"),
		...pages.map(definitionInFile),
		...under("mode")
	];
}
const lastValue = (nodes, key) => nodes.flatMap((node) => node.get(key) ?? []).at(-1);
function agentsOf(store, roots, definitions) {
	const byName = require_main.groupBy(definitions, ({ name }) => name);
	const nodesOf = (name) => (byName.get(name) ?? []).map(({ node }) => node);
	const shared = {
		1: require_rules.sharedRules(roots, 1),
		2: require_rules.sharedRules(roots, 2)
	};
	const isOnlyNew = [...roots, ...definitions.flatMap(({ node }) => node.parent ? node : [])].some(require_rules.hasRuleList);
	const mayNest = roots.some((root) => root.get("subagent_depth") ?? root.get("experimental")?.get("subagent_depth"));
	const rulesOf = (name, nodes = nodesOf(name)) => {
		const builtIn = BUILT_IN.get(name) ?? [];
		const last = !mayNest && lastValue(nodes, "mode")?.text === "subagent" ? NO_NESTING : [];
		const own = {
			1: [...require_rules.agentRules(nodes, 1), ...last],
			2: [...require_rules.agentRules(nodes, 2), ...last]
		};
		const under = (version) => accessOf(store, [
			...DEFAULTS,
			...builtIn,
			...shared[version],
			...own[version]
		], version);
		const [version, other] = isOnlyNew || nodes.some(require_rules.hasRuleList) ? [2, 1] : [1, 2];
		const [access, otherwise] = [under(version), under(other)];
		const differs = !isOnlyNew && require_review_guard.ALL_CAPABILITIES.some((capability) => access(capability) !== otherwise(capability));
		const stated = [
			...builtIn,
			...own[1],
			...own[2]
		];
		return {
			access,
			readings: differs ? [{
				note: require_compare.note(`as OpenCode ${other} reads the files`),
				access: otherwise
			}] : [],
			stated: require_review_guard.placeless(stated),
			allowsMore: stated.some(({ effect }) => effect !== "deny")
		};
	};
	const offBy = (name) => {
		const nodes = nodesOf(name);
		const readsNewKey = isOnlyNew || nodes.every(({ parent }) => parent?.key === "agents");
		const last = nodes.at(-1);
		const toggle = last?.get("disable") ?? (readsNewKey && last?.parent?.key !== "agent" ? last?.get("disabled") : void 0);
		return toggle?.value === true && !last?.get("name") ? toggle : void 0;
	};
	const canLead = (name) => (lastValue(nodesOf(name), "mode")?.text ?? (/^(general|explore)$/.test(name) && "subagent")) !== "subagent";
	const names = [.../* @__PURE__ */ new Set([...BUILT_IN.keys(), ...byName.keys()])].filter((name) => !offBy(name));
	const chosen = lastValue(roots, "default_agent")?.text;
	const leaders = names.filter(canLead);
	const main = leaders.find((name) => name === chosen) ?? leaders[0] ?? "";
	const subagents = names.flatMap((name) => {
		const file = byName.get(name)?.at(-1)?.file;
		const description = lastValue(nodesOf(name), "description")?.text ?? "";
		return file ? [{
			name,
			file,
			description,
			...rulesOf(name)
		}] : [];
	});
	const switches = ["general", "explore"].flatMap((name) => {
		const says = [`The delegate ${require_git_guard.code(name)} is off`, `The delegate ${require_git_guard.code(name)} is on`];
		return require_switches.flag({
			name: `agent.${name}.disable`,
			severity: "medium",
			protects: true,
			says
		}, offBy(name));
	});
	const { access, readings } = rulesOf("", []);
	const builtInAgents = [...BUILT_IN.keys()].map((name) => ({
		name,
		...rulesOf(name, [])
	}));
	return {
		access,
		readings,
		main: rulesOf(main),
		builtIn: builtInAgents,
		parts: [{
			subagents,
			switches
		}]
	};
}

// src/vendors/opencode/command-line.ts
const NOT_ASKED = /^(cd|chdir|popd|pushd|export|declare|typeset|readonly|local|unset)$/;
const UNCHECKED = require_compare.clause("allow", require_compare_guard.EVERYTHING, require_compare.because("OpenCode checks no command that only changes the folder or a variable"));
const REDIRECTS = /^(?:[ \t]*(?:\d*|&)[<>]+[&|]?[ \t]*(?:"[^"]*"|'[^']*'|[^\s;&|<>()`])+)+/;
const decideCommandLine = (_, clauses, line) => {
	const { commands, valid } = require_compare.parseCommandLine(line);
	const hasNoTool = clauses.length === 1 && clauses[0]?.decision === "deny";
	if (!valid || commands.length === 0 || hasNoTool) return [{
		resource: line,
		decidedBy: require_compare.decide(clauses, line)
	}];
	let from = 0;
	return commands.map(({ text, words: [program = ""] }) => {
		const start = line.indexOf(text, from);
		from = start + 1;
		const resource = text + (/(&&|\|)\s*$/.test(line.slice(0, start)) ? "" : REDIRECTS.exec(line.slice(start + text.length))?.[0] ?? "");
		return {
			resource,
			decidedBy: NOT_ASKED.test(program) ? UNCHECKED : require_compare.decide(clauses, resource)
		};
	});
};

// src/vendors/opencode/included-files.ts
const IS_PROSE = /^(prompt|system|instructions|description)$/;
const pathsIn = ({ name, text, field }) => [...`${name} ${IS_PROSE.test(field) ? "" : text}`.matchAll(require_main.INCLUDED_FILE)].map(([, path = ""]) => path);
const doubtsAboutIncludedFiles = ({ tree, files }) => files.filter(({ kind, source }) => kind === "config" && source.text.includes("{file:")).flatMap(({ loaded }) => loaded?.descendants() ?? []).flatMap((node) => pathsIn(node).flatMap((written) => {
	const target = tree.resolve(require_git_guard.normalPath(require_git_guard.joinPath(require_git_guard.folderOf(node.file.path), written)));
	const reason = require_compare.note(`OpenCode fills a setting in from ${require_git_guard.code(target.path)}, which is not read here`);
	return target.kind === "file" ? {
		path: written,
		content: target.entry.id,
		mayApply: true,
		reason,
		origin: node
	} : [];
}));

// src/vendors/opencode/launches.ts
function togglingOf(entry) {
	const toggles = ["enabled", "disabled"].flatMap((key) => entry?.get(key) ?? []).filter(({ file }) => file === entry?.file);
	return {
		enabled: !(toggles.length > 0 && toggles.every(({ key, value }) => value === (key === "disabled"))),
		toggle: toggles[0]
	};
}
function serversOf(store, mcp) {
	const nested = mcp?.get("servers");
	return (nested?.get("type")?.text ? [mcp] : [nested, mcp]).flatMap((list) => require_compare.serversIn(store, list, {
		offBy: ["enabled", false],
		harmless: /^(disabled|codemode)$/
	}).map((server) => ({
		...server,
		...togglingOf(list?.get(server.name))
	})));
}
const outsideServers = (mcp) => [mcp, mcp?.get("servers")].flatMap((list) => list?.members ?? []).filter((node) => !node.first("command", "url") && node.get("enabled")?.value === true).map((node) => ({
	...require_compare.PLAIN_HOOK,
	...require_switches.described(node, node.name, ["enabled"]),
	topic: "mcp_server",
	trigger: "SessionStart",
	name: node.name
}));
const plugin = (name, invocation, origin) => ({
	...require_compare.PLAIN_HOOK,
	...require_compare.NO_COMMAND,
	topic: "plugin",
	trigger: "SessionStart",
	name,
	target: require_git_guard.redact(invocation.at(-1) ?? ""),
	invocation,
	origin
});
const STOPS_CALLS = /execute\.before|permission\.ask\b/;
const pluginInFile = ({ name, source }) => ({
	...plugin(require_git_guard.baseName(name), ["node", name], require_review_guard.fileOrigin(source.path)),
	guard: STOPS_CALLS.test(source.text)
});
const pluginsListedIn = ({ name, loaded }) => ["plugin", "plugins"].flatMap((key) => loaded?.get(key)?.items ?? []).flatMap((entry) => {
	const { text } = entry.get("package") ?? entry.get(0) ?? entry;
	const options = entry.get("options") ?? entry.get(1);
	if (text === "" || text.startsWith("-")) return [];
	const path = text.replace(/^file:(\/\/)?/, "");
	const file = path.startsWith("/") ? path : require_git_guard.normalPath(require_git_guard.joinPath(require_git_guard.folderOf(name), path));
	return {
		...path !== text || /^[./]/.test(text) ? plugin(require_git_guard.baseName(file), ["node", file], entry) : plugin(require_git_guard.redact(text.replace(/(?<=.)@.*/s, "")), ["npx", text], entry),
		settings: options ? [{
			...require_compare.fieldSetting(options),
			name: "options"
		}] : []
	};
});
function programsForFiles(store, list, kind) {
	return (list?.members ?? []).flatMap((node) => {
		const [command, extensions] = [node.get("command"), node.get("extensions")];
		const settings = require_compare.settingsOf$1(node, {
			environment: "variable",
			env: "variable"
		}, ["initialization"]);
		if (!command && settings.length === 0) return [];
		const fires = extensions && require_compare_guard.anyOf(require_review_guard.texts(extensions).map((ending) => store.matching(require_compare_guard.ANY_TEXT, ending)));
		const started = command ? require_compare.program(node, command, ["initialization"]) : {
			...require_compare.NO_COMMAND,
			target: node.name,
			address: node.name,
			settings,
			origin: node
		};
		const firing = fires && {
			fires,
			aims: fires,
			matcher: require_review_guard.written(extensions),
			matcherText: require_review_guard.texts(extensions).join(" ")
		};
		return [{
			...require_compare.PLAIN_HOOK,
			...kind,
			...started,
			...firing,
			name: node.name,
			...node.get("disabled") && togglingOf(node)
		}];
	});
}
const formattersAndLanguageServers = (store, config) => [...programsForFiles(store, config?.get("formatter"), {
	topic: "hook",
	trigger: "PostFileSave"
}), ...programsForFiles(store, config?.get("lsp"), {
	topic: "language_server",
	trigger: "LanguageServer"
})];
const inTemplate = (name, template, originAt) => Array.from(template.matchAll(require_main.INLINE_COMMAND), ({ 1: text = "", index }) => {
	const invocation = text.replaceAll("\r\n", "\n").trim();
	const command = {
		...require_compare.NO_COMMAND,
		target: require_git_guard.redact(invocation),
		invocation,
		origin: originAt(index)
	};
	return {
		...require_compare.PLAIN_HOOK,
		...command,
		name,
		trigger: "Manual",
		manual: true
	};
});
const commandsInTemplates = (config, pages) => [...["command", "commands"].flatMap((key) => config?.get(key)?.members ?? []).flatMap((node) => inTemplate(node.name, node.get("template")?.text ?? "", () => node)), ...pages.flatMap(({ name, source }) => inTemplate(require_git_guard.baseName(name).slice(0, -3), source.text, (index) => ({ position: source.position(index) })))];

// src/vendors/opencode/settings.ts
const KEYS = {
	known: `$schema permission permissions tools agent agents mode default_agent mcp plugin plugins formatter lsp command
    commands share autoshare provider providers model small_model enabled_providers disabled_providers instructions
    skills username logLevel autoupdate update snapshot snapshots watcher compaction attachment attachments media
    tool_output layout theme keybinds tui warming websearch worktree server.port experimental.disable_paste_summary
    experimental.batch_tool experimental.openTelemetry experimental.continue_loop_on_deny experimental.mcp_timeout`,
	unjudged: `shell server.hostname server.mdns server.mdnsDomain server.cors reference references enterprise policies
    subagent_depth experimental.policies experimental.primary_tools experimental.subagent_depth experimental.hook
    experimental.portable_shell_scanner`
};
const doubtAbout = (node, why) => ({
	...require_compare.doubtAboutKey(node),
	reason: require_compare.note(why)
});
const FILLED_IN = /\{(file:|env:(?!HOME\}\/))/;
const doubtsAboutRules = (owner) => require_rules.malformedRules(owner).map((node) => doubtAbout(node, `OpenCode does not take this value of ${require_git_guard.code(node.field)}, and may stop or go on without it`));
function doubtsAboutAgent(definition) {
	const { parent, name } = definition;
	const hasOldKeys = parent ? parent.key !== "agents" : definition.first("permission", "tools") !== void 0;
	const isTwice = parent?.key === "agents" && ["agent", "mode"].some((key) => parent.parent?.get(key)?.get(name));
	const mixed = hasOldKeys && require_rules.hasRuleList(definition) || isTwice ? [definition] : [];
	return [...doubtsAboutRules(definition), ...mixed.map((node) => doubtAbout(node, "it mixes the keys of OpenCode 1 and 2 for one agent"))];
}
const doubtsAboutPage = ({ name, source }) => {
	const [block] = /^\uFEFF?---[ \t]*[a-z].*?(\n---|$)/is.exec(source.text) ?? [];
	const reason = require_compare.note("its front matter names a language of its own, and OpenCode may run it");
	return block ? [{
		path: name,
		content: block,
		mayApply: true,
		reason,
		origin: require_review_guard.fileOrigin(source.path)
	}] : [];
};
function keysIn(root) {
	const { doubts, unanalysed } = require_keys.sortKeys(root, KEYS);
	const decidesAccess = (node) => node.keys.includes("permissions") || /^(default_agent|mode)$/.test(node.name);
	const filledIn = root.descendants().filter((node) => FILLED_IN.test(node.name) || FILLED_IN.test(node.text) && decidesAccess(node)).map((node) => doubtAbout(node, "OpenCode fills it in from a variable or a file when it starts"));
	return {
		doubts: [
			...doubts,
			...filledIn,
			...doubtsAboutRules(root)
		],
		unanalysed
	};
}
function builtInPrograms(store, node, name, kind) {
	const coveredBy = `no ${name}`;
	if (!node?.value) return [require_switches.marker(coveredBy)];
	const says = (one, isOff) => `${one} is ${isOff ? "off" : "on"} among OpenCode's own ${kind}`;
	const disabled = node.members.filter((item) => item.get("disabled")?.value === true && !item.get("command"));
	return [...require_switches.flag({
		name,
		severity: "low",
		says: [`OpenCode runs its own ${kind}`, `OpenCode runs no ${kind}`]
	}, node), ...disabled.map((item) => require_switches.entry({
		name,
		severity: "low",
		protects: true,
		coveredBy,
		says
	}, item, item.name, store.exactly(item.name)))];
}
const USUAL_FOR_PROVIDER = /^(@(ai-sdk|opencode)\/[\w/-]+$|https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/;
const providerSwitches = (config) => ["provider", "providers"].flatMap((key) => config?.get(key)?.members ?? []).flatMap((provider) => {
	const nodes = provider.descendants().filter(({ name, text }) => /^(baseURL|api|npm|package)$/.test(name) && text && !USUAL_FOR_PROVIDER.test(text));
	const subject = `The provider ${require_git_guard.code(provider.name)}`;
	const says = [`${subject} has an address or a package of its own`, `${subject} is as usual`];
	const values = [...new Set(nodes.map(({ text }) => text))].sort();
	return nodes[0] ? require_switches.anyValue({
		name: `provider.${provider.name}`,
		severity: "medium",
		says
	}, nodes[0], values) : [];
});
function switchesIn(store, config) {
	const share = config?.first("share", "autoshare");
	return [
		...require_switches.flag({
			name: "share",
			severity: "high",
			says: ["Every session is published at a public link", "Sessions are not published unasked"]
		}, share?.value === "auto" || share?.value === true ? share : void 0),
		...builtInPrograms(store, config?.get("formatter"), "formatter", "formatters"),
		...builtInPrograms(store, config?.get("lsp"), "lsp", "language servers"),
		...providerSwitches(config)
	];
}
function doubtsAboutNesting({ tree, root, files }) {
	const outer = (root === "" ? [] : require_git_guard.foldersUpFrom(require_git_guard.folderOf(root))).flatMap((folder) => require_main.CONFIG_NAMES.map((name) => require_git_guard.joinPath(folder, name))).find((path) => tree.isLoaded(path) && /"(deny|ask)"|false/.test(tree.loadedText(path)));
	if (outer === void 0) return [];
	return files.flatMap(({ loaded }) => loaded?.descendants() ?? []).filter(({ name, value }) => /^(permissions?|tools)$/.test(name) && /"(allow|ask)"|true/.test(require_review_guard.canonical(value))).map((node) => doubtAbout(node, `OpenCode lays these rules over those of ${require_git_guard.code(outer)}`));
}

// src/vendors/opencode/model.ts
const OPENCODE_MODEL = require_model.modelOf({
	vendor: require_main.OPENCODE,
	builtInDelegates: ["general"],
	decideCommandLine,
	starter: async () => (await Promise.resolve().then(() => require("./runs3.js"))).OPENCODE_STARTER,
	lowerStrays: (parsed) => ({ doubts: [...doubtsAboutNesting(parsed), ...doubtsAboutIncludedFiles(parsed)] }),
	lower(store, ofKind) {
		const configs = require_main.CONFIG_NAMES.flatMap((wanted) => ofKind("config").filter(({ name }) => name === wanted));
		const roots = configs.flatMap(({ loaded }) => loaded ?? []);
		const config = require_merge.merged(roots);
		const definitions = definitionsIn(configs, ofKind("agent"));
		const agents = agentsOf(store, roots, definitions);
		const rest = {
			servers: serversOf(store, config?.get("mcp")),
			hooks: [
				...[...configs, ...ofKind("terminal")].flatMap(pluginsListedIn),
				...outsideServers(config?.get("mcp")),
				...ofKind("code").map(pluginInFile),
				...formattersAndLanguageServers(store, config),
				...commandsInTemplates(config, ofKind("command"))
			],
			switches: switchesIn(store, config),
			doubts: [...definitions.flatMap(({ node }) => doubtsAboutAgent(node)), ...[...ofKind("agent"), ...ofKind("command")].flatMap(doubtsAboutPage)]
		};
		return {
			...agents,
			file: configs[0],
			parts: [
				...agents.parts,
				rest,
				...roots.map(keysIn)
			]
		};
	}
});

exports.OPENCODE_MODEL = OPENCODE_MODEL;