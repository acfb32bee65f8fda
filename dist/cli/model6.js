Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_environment = require("./environment.js");
const require_keys = require("./keys.js");
const require_model = require("./model2.js");
const require_compare = require("./compare.js");
const require_settings = require("./settings2.js");
const require_main = require("./main.js");
const require_compare_guard = require("./compare-guard.js");
const require_switches = require("./switches.js");
const require_keys$1 = require("./keys3.js");
const require_policies = require("./policies.js");
const require_policy_paths = require("./policy-paths.js");

// src/vendors/gemini/built-in.ts
const REST = "( .*)?";
const GIT = "git( (-C|--git-dir|--work-tree|--namespace|--exec-path|--super-prefix) [^ ]+| -[^ ]*)*";
const LISTS_BRANCHES = `${GIT} branch( (-[larv]|-vv|--(list|show-current|all|remotes|verbose|format=[^ ]*)))*`;
const dangerousCommands = require_compare_guard.perStore((store) => {
	const withSudo = (...sources) => require_compare_guard.anyRegex(store, ...sources.map((source) => `(sudo )*${source}`));
	return require_compare_guard.anyOf([withSudo(`rm -(f|rf|fr)${REST}`, `ln${REST} (--symbolic|-([^ -][^ ]*)?s[^ ]*)${REST}`, `find${REST} -(exec|execdir|ok|okdir|delete|fls|fprint[0f]?)${REST}`, `([^ ]*/)?rg${REST} (-z|--search-zip|--(pre|hostname-bin)(=[^ ]*)?)${REST}`, `base64${REST} (-o[^ ]*|--output(=[^ ]*)?)${REST}`, `git${REST} (-c[^ ]*|--config-env(=[^ ]*)?)${REST}`, `${GIT} (status|log|diff|show)${REST} --(ext-diff|textconv|paginate|(output|exec)(=[^ ]*)?)${REST}`), require_compare_guard.without(withSudo(`${GIT} branch${REST}`), withSudo(LISTS_BRANCHES))]);
});
const MAY_LEAVE = String.raw`([~/][^ ]*|([^ -][^ ]*/)?\.\.(/[^ ]*)?|([^ -][^ ]*)?[$\x60'"\\][^ ]*)${REST}`;
const READERS = "cat|cut|grep|head|ls|nl|numfmt|paste|rev|stat|tac|tail|uniq|wc";
const safeCommands = require_compare_guard.perStore((store) => require_compare_guard.anyOf([require_compare_guard.anyRegex(store, `(echo|expr|false|id|pwd|seq|tr|true|uname|which|whoami)${REST}`, `${GIT} (status|log|diff|show)${REST}`, LISTS_BRANCHES), require_compare_guard.without(require_compare_guard.anyRegex(store, `(base64|find|${READERS})${REST}`, `cd${REST} [^ -].*`, "sed -n [0-9]+(,[0-9]+)?p( [^ ]+)?"), require_compare_guard.anyRegex(store, `.* ${MAY_LEAVE}`, `(${READERS})${REST} -[^ =]*=${MAY_LEAVE}`, `grep${REST} -f${MAY_LEAVE}`))]));
const buildFiles = require_compare_guard.perStore((store) => require_compare_guard.anyRegex(store, String.raw`.*/(BUILD|WORKSPACE|\.(bazel|blaze)rc|([Mm]|GNUm)akefile|CMakeLists\.txt|package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb|setup\.(py|cfg)|pyproject\.toml|go\.(mod|sum)|Cargo\.(toml|lock)|pom\.xml|(build|settings)\.gradle(\.kts)?|(Docker|Container)file(\.[^/]*)?|[^/]+\.(bzl|bazel|bzlmod|mk|cmake))`));

// src/vendors/gemini/rule.ts
const SHELL = "run_shell_command";

// src/vendors/gemini/rules.ts
const TIER = 4;
const withShellAlias = (tool) => tool === "ShellTool" ? SHELL : tool;
function allowRule({ text, origin }, priority) {
	const [, name = text, prefix] = /^([\w-]+)\((.*)\)$/.exec(text) ?? [];
	const tool = withShellAlias(name);
	return {
		tool,
		prefix: tool === "run_shell_command" ? prefix : void 0,
		decision: "allow",
		priority,
		source: origin
	};
}
function rulesIn(setup) {
	const { coreList, servers, trustsHeadless, isHeadless } = setup;
	const rule = (decision, rank, tool, source, server) => ({
		tool,
		server,
		decision,
		priority: TIER + rank,
		source
	});
	const [allowed, core] = [setup.allowed.map((entry) => allowRule(entry, 4.3)), setup.core.map((entry) => allowRule(entry, 4.25))];
	const denyBelow = (tool, priority, source) => ({
		tool,
		decision: "deny",
		priority: priority - .01,
		source
	});
	return [
		...setup.policies,
		...setup.excludedServers.map(({ text, origin }) => rule("deny", .9, "*", origin, text)),
		...setup.excluded.map(({ text, origin }) => rule("deny", .4, text, origin)),
		...setup.confirmed.map(({ text, origin }) => rule("forcedAsk", .35, withShellAlias(text), origin)),
		...[...allowed, ...core].filter(({ prefix }) => prefix !== ""),
		...allowed.filter(({ prefix }) => prefix !== void 0).slice(0, 1).map(({ priority, source }) => denyBelow(SHELL, priority, source)),
		...coreList ? [denyBelow("*", 4.25, coreList)] : [],
		...servers.flatMap(({ name, trust }) => trust ? rule("allow", .2, "*", trust, name) : []),
		...setup.allowedServers.map(({ text, origin }) => rule("allow", .1, "*", origin, text)),
		...isHeadless && trustsHeadless ? servers.map(({ name }) => rule("allow", .1, "*", trustsHeadless, name)) : []
	].sort((a, b) => b.priority - a.priority);
}

// src/vendors/gemini/arguments.ts
const [HEAD, TAIL] = ["{\0\"command\":\"", "\"\0}"];
function remainder(whole, known, isFromEnd) {
	const inOrder = (items) => isFromEnd ? items.toReversed() : [...items];
	let ways = [[whole]];
	let previous = "";
	for (const next of inOrder(Array.from(known))) {
		const holding = [/\w/.test(previous) !== /\w/.test(next) ? "boundary" : "noBoundary", previous === "" && (isFromEnd ? "end" : "start")];
		const read = ([first, ...rest], open) => {
			require_review_guard.enforce("nesting", open.length);
			if (!first) return [];
			if (first.kind === "chars") return require_compare_guard.has(first.set, require_compare_guard.codePoint(next)) ? [rest] : [];
			if (first.kind === "assert") return holding.includes(first.assertion) ? read(rest, open) : [];
			if (first.kind === "sequence") return read([...inOrder(first.items), ...rest], open);
			if (first.kind === "choice") return first.items.flatMap((item) => read([item, ...rest], open));
			if (first.kind === "text") {
				const [character, ...others] = inOrder(Array.from(first.text));
				if (character === void 0) return read(rest, open);
				return character === next ? [[require_compare_guard.text(inOrder(others).join("")), ...rest]] : [];
			}
			if (first.kind !== "repeat") throw new require_compare_guard.UnprovablePattern("unportable");
			const { item, min, max } = first;
			const again = [
				item,
				require_compare_guard.repeat(item, Math.max(0, min - 1), max - 1),
				...rest
			];
			const mayEnter = max > 0 && (min > 0 || !open.includes(item));
			return [...min === 0 ? read(rest, open) : [], ...mayEnter ? read(again, [...open, item]) : []];
		};
		ways = require_main.uniqueBy(ways.flatMap((way) => read(way, [])), (way) => JSON.stringify(require_compare_guard.sequenceOf(way)));
		previous = next;
	}
	return require_compare_guard.choice(...ways.map((way) => require_compare_guard.sequenceOf(inOrder(way))));
}
function withTexts(pattern, change) {
	const inner = (item) => withTexts(item, change);
	if (pattern.kind === "text") return change(pattern.text);
	if (pattern.kind === "assert") return /^(start|end)$/.test(pattern.assertion) ? require_compare_guard.NEVER : pattern;
	if (pattern.kind === "sequence") return require_compare_guard.sequenceOf(pattern.items.map(inner));
	if (pattern.kind === "choice") return require_compare_guard.choice(...pattern.items.map(inner));
	return pattern.kind === "repeat" && pattern.item.kind !== "chars" ? require_compare_guard.repeat(inner(pattern.item), pattern.min, pattern.max) : pattern;
}
const between = (name, change) => require_compare_guard.dialect(name, (store, source) => store.matching(withTexts(remainder(remainder(require_compare.parseJsRegex(source), HEAD, false), TAIL, true), change)));
const escapedCommands = between("Gemini CLI arguments", require_compare_guard.text);
const typedCommands = between("Gemini CLI command", (json) => /(?<!\\)"/.test(json) ? require_compare_guard.NEVER : require_compare_guard.text(json.replace(/\\(["\\])/g, "$1")));

// src/vendors/gemini/shell.ts
const SAFE = require_compare.because("Gemini CLI runs read-only commands without asking.");
const DANGEROUS = require_compare.because("Gemini CLI asks for this command unless a rule names it.");
const REDIRECT = require_compare.clause("ask", require_compare_guard.EVERYTHING, require_compare.because("Gemini CLI asks for a line with a redirect."));
function commandsOf(store, { prefix, args }) {
	if (prefix !== void 0) return store.matching(prefix, require_compare_guard.optional(" ", require_compare_guard.ANY_TEXT));
	return args === void 0 ? require_compare_guard.EVERYTHING : typedCommands(store, args).language;
}
const inJson = (text) => JSON.stringify(text).slice(1, -1);
function escapedOf(store, { prefix, args }) {
	if (prefix !== void 0) return store.matching(inJson(prefix), require_compare_guard.optional(require_compare_guard.choice(" ", "\\\""), require_compare_guard.ANY_TEXT));
	return args === void 0 ? void 0 : escapedCommands(store, args).language;
}
function shellClauses(store, rules, last, mode, isHeadless) {
	const clausesOf = (rule) => {
		const { decision, source, prefix, args } = rule;
		const redirects = rule.redirects === true || mode !== "default";
		const escaped = escapedOf(store, rule);
		const own = {
			...require_compare.clause(decision, commandsOf(store, rule), source),
			redirects,
			escaped
		};
		if ((prefix ?? args) !== void 0 || decision === "deny" || decision === "ask" && isHeadless) return [own];
		if (decision === "allow" && mode === "yolo") return [own];
		const dangerous = dangerousCommands(store);
		if (decision === "allow") return [{
			...require_compare.clause("ask", dangerous, DANGEROUS),
			words: dangerous
		}, own];
		const words = require_compare_guard.without(safeCommands(store), dangerous);
		const plainly = require_compare_guard.without(words, store.matching("git -", require_compare_guard.ANY_TEXT));
		return [{
			...require_compare.clause("allow", plainly, SAFE),
			redirects,
			words
		}, own];
	};
	const whole = rules.findIndex(({ prefix, args }) => (prefix ?? args) === void 0);
	return (whole < 0 ? [...rules, last] : rules.slice(0, whole + 1)).flatMap(clausesOf);
}
const TOKEN = /#.*|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\|&;()<>])+|&&|\|\||[|&;()<>]/gs;
function plainWords(line) {
	const plain = (word) => word.replace(/'([^']*)'|"|\$(?:\w+|\{\w+\})/g, "$1").replace(/^#.*|[\s'"\\]/gs, "_").replace(/^$/, "_");
	return (line.match(TOKEN) ?? []).map(plain).join(" ");
}
function isReadOnly(language, line) {
	const [, quote, script = ""] = /^(?:bash|zsh) -l?c (["'])((?:(?!\1)[^()<>])+)\1$/.exec(line) ?? [];
	const { commands, valid } = require_compare.parseCommandLine(script);
	return (quote && valid && commands.length > 0 ? commands.map(({ text }) => text) : [line]).every((text) => require_compare_guard.contains(language, plainWords(text)));
}
const WRAPPER = /^(?:\S+\/)?(?:sh|bash|zsh)\s+-c\s+(?:(["'])(.*)\1$|(.*))/is;
const decideCommandLine = (_, clauses, line) => {
	const parts = /* @__PURE__ */ new Map();
	const judge = (text) => {
		if (parts.has(text)) return;
		const json = inJson(text);
		const fits = ({ words, escaped, language, decision }) => {
			if (words) return text === line && (decision === "allow" ? isReadOnly(words, text) : require_compare_guard.contains(words, plainWords(text)));
			return escaped && json !== text ? require_compare_guard.contains(escaped, json) : require_compare_guard.contains(language, text);
		};
		const found = clauses.find(fits) ?? require_compare.decide(clauses, text);
		const { commands, files, valid } = require_compare.parseCommandLine(text);
		const named = valid ? commands.filter(({ words }) => words.length > 0) : [];
		const hasRedirect = files.length > 0 || commands.some(({ redirects }) => redirects.length > 0);
		const instead = named.length === 0 ? require_compare.NO_RULE : hasRedirect && !found.redirects ? REDIRECT : found;
		parts.set(text, {
			resource: text,
			decidedBy: found.decision === "allow" ? instead : found
		});
		for (const command of named) {
			const [, , quoted, bare] = WRAPPER.exec(command.text) ?? [];
			const inner = quoted ?? bare;
			if (inner !== void 0) judge(inner);
			judge(command.text);
		}
	};
	judge(line);
	return [...parts.values()];
};

// src/vendors/gemini/tools.ts
const TOOLS = {
	shell: [[SHELL, "ShellTool"]],
	fs_write: [["write_file", "WriteFileTool"], ["replace", "EditTool"]],
	fs_read: [["read_file", "ReadFileTool"]],
	grep: [[
		"grep_search",
		"GrepTool",
		"search_file_content"
	]],
	glob: [["glob", "GlobTool"], ["list_directory", "LSTool"]],
	web_fetch: [["web_fetch", "WebFetchTool"]],
	web_search: [["google_web_search", "WebSearchTool"]],
	skill: [["activate_skill", "ActivateSkillTool"]],
	subagent: [["invoke_agent", "AgentTool"]],
	mcp: [["", ""]]
};
const OWN_NAMES = new Set(Object.values(TOOLS).flat(2));
const isForeign = (name) => !OWN_NAMES.has(name) && /^(?!mcp_|(read_many_files|save_memory|write_todos|ask_user|(enter|exit)_plan_mode|update_topic|(tracker|discovered_tool)_.*)$)[\w.-]+$/.test(name);
function serverTools(store, name, server, known) {
	if (server === "*") return name === "*" ? require_compare_guard.EVERYTHING : require_compare_guard.NOTHING;
	if (server !== void 0) return name === "*" ? require_compare.toolsOfServer(store, server) : store.exactly(`${server}/${name}`);
	if (name === "*" || name === "mcp_*") return require_compare_guard.EVERYTHING;
	const [, whole] = /^mcp_(.+)_\*$/.exec(name) ?? [];
	if (whole !== void 0) return require_compare.toolsOfServer(store, whole);
	const [, first] = /^mcp_([^_*]+)_[^*]+$/.exec(name) ?? [];
	if (first === void 0) return require_compare_guard.NOTHING;
	const owners = known.filter((owner) => name.startsWith(`mcp_${owner}_`));
	return require_compare_guard.anyOf((owners.length > 0 ? owners : [first]).map((owner) => store.exactly(`${owner}/${name.slice(owner.length + 5)}`)));
}
const toolOfAnyServer = (store, name) => isForeign(name) ? store.matching(require_compare_guard.ANY_TEXT, `/${name}`) : require_compare_guard.NOTHING;

// src/vendors/gemini/access.ts
const BY_DEFAULT = require_compare.because("Gemini CLI allows this without asking.");
const OUTSIDE = require_compare.because("The file tools of Gemini CLI stay inside the workspace and its included folders.");
const BUILD_FILE = require_compare.because("Gemini CLI asks before it writes a build file, whatever the rules allow.");
const ONLY_FOR_SHELL = require_compare.note("agent-fence reads a condition on arguments or annotations only for shell commands");
function modeOf({ mode, isHeadless }) {
	if (mode?.text === "auto_edit") return "autoEdit";
	return mode?.text === "yolo" || mode?.text === "plan" && isHeadless ? "yolo" : "default";
}
function byDefault(setup, capability) {
	if ([
		"fs_read",
		"grep",
		"glob",
		"web_search",
		"subagent"
	].includes(capability)) return {
		decision: "allow",
		source: BY_DEFAULT
	};
	const mode = modeOf(setup);
	return (mode === "yolo" || mode === "autoEdit" && ["fs_write", "web_fetch"].includes(capability)) && setup.mode ? {
		decision: "allow",
		source: setup.mode.origin
	} : require_compare.NO_RULE;
}
function clausesOfTool(store, setup, caller, capability, tool) {
	const [name, className, alias] = tool;
	const servers = setup.servers.map((server) => server.name);
	const named = (text, server) => {
		if (capability === "mcp") return serverTools(store, text, server, servers);
		if (server !== void 0) return require_compare_guard.NOTHING;
		if (text === "*" || text === name || text === alias) return require_compare_guard.EVERYTHING;
		return capability === "subagent" && isForeign(text) ? store.exactly(text) : require_compare_guard.NOTHING;
	};
	const listed = (entries, languageOf) => entries.map(({ text, origin }) => ({
		language: languageOf(text),
		origin
	})).filter(({ language }) => language !== require_compare_guard.NOTHING);
	const removed = (entries, languageOf) => listed(entries, languageOf).map(({ language, origin }) => require_compare.clause("absent", language, origin));
	const ifAmong = (text, ...names) => names.includes(text) ? require_compare_guard.EVERYTHING : require_compare_guard.NOTHING;
	const beforeParentheses = (text) => text.replace(/\(.*/s, "");
	const gates = caller.tools ? [require_compare.unlessOffered(listed(caller.tools, named))] : [];
	if (capability === "mcp") {
		const ofServer = (text) => require_compare.toolsOfServer(store, text);
		if (setup.allowedServers.length > 0) gates.push(require_compare.unlessOffered(listed(setup.allowedServers, ofServer)));
		gates.push(...removed(setup.excludedServers, ofServer));
		gates.push(...removed(setup.excluded, (text) => text.includes("*") ? require_compare_guard.NOTHING : require_compare_guard.anyOf([named(text), toolOfAnyServer(store, text)])));
		for (const { name: server, included, excluded } of setup.servers) {
			const ofTool = (text) => store.exactly(`${server}/${text}`);
			const offers = included && listed(included, (text) => ofTool(beforeParentheses(text)));
			if (offers) gates.push(require_compare.clause("absent", ofServer(server), require_compare.unlessOffered([]).source, offers));
			gates.push(...removed(excluded, ofTool));
		}
	} else {
		const offers = listed(setup.core, (text) => ifAmong(beforeParentheses(text), name, className));
		if (setup.coreList && offers.length === 0) gates.push(require_compare.clause("absent", require_compare_guard.EVERYTHING, setup.coreList));
		gates.push(...removed(setup.excluded, (text) => ifAmong(text, ...tool)));
	}
	const offBy = capability === "skill" ? setup.noSkills : capability === "subagent" ? setup.noSubagents : void 0;
	if (offBy) gates.push(require_compare.clause("absent", require_compare_guard.EVERYTHING, offBy));
	if (capability === "skill") gates.push(...removed(setup.excludedSkills, (text) => store.exactly(text)));
	const { mode = modeOf(setup), isHeadless = setup.isHeadless, subagent: actor = caller.subagent } = caller.asIn ?? {};
	const rules = rulesIn(setup).filter(({ tool: text, server, modes = [], isInteractive, subagent, annotations }) => (modes.length === 0 || modes.includes(mode)) && isInteractive !== isHeadless && (subagent === void 0 || subagent === actor) && (annotations === void 0 || capability === "mcp") && named(text, server) !== require_compare_guard.NOTHING);
	const last = byDefault(setup, capability);
	if (capability === "shell") return [...gates, ...shellClauses(store, rules, last, modeOf(setup), setup.isHeadless)];
	const conditionOf = ({ args, annotations, prefix }) => {
		const condition = [
			args,
			annotations,
			prefix
		].filter((part) => part !== void 0).join(" ");
		if (capability !== "mcp" && (prefix !== void 0 || /^"command":[^|]*$/.test(condition))) return require_compare_guard.NOTHING;
		return condition === "" ? require_compare_guard.EVERYTHING : require_compare_guard.unprovable(store, `Gemini CLI ${name}`, condition, ONLY_FOR_SHELL);
	};
	const ruled = (decision, language, source) => [...capability === "fs_write" && decision === "allow" ? [require_compare.clause("ask", require_compare_guard.allOf([language, buildFiles(store)]), BUILD_FILE)] : [], require_compare.clause(decision, language, source)];
	const folders = listed(setup.folders, (text) => store.matching(require_compare_guard.modelPath(text).replace(/\/$/, ""), require_compare_guard.AND_BELOW));
	return [
		...gates,
		...require_review_guard.isPath(capability) ? [require_compare.clause("absent", require_compare_guard.outsideWorkspace(store), OUTSIDE, folders)] : [],
		...rules.flatMap((rule) => ruled(rule.decision, require_compare_guard.allOf([named(rule.tool, rule.server), conditionOf(rule)]), rule.source)),
		...ruled(last.decision, require_compare_guard.EVERYTHING, last.source)
	];
}
const isGoverned = (capability) => Object.hasOwn(TOOLS, capability);
const isAlike = (a, b) => a.length === b.length && a.every((item, at) => item.decision === b[at]?.decision && item.language === b[at].language);
function accessOf(store, setup, caller = {}) {
	const access = require_main.memoize((capability) => {
		if (!isGoverned(capability) || capability === "subagent" && caller.subagent !== void 0) return require_compare.NO_ACCESS;
		if (capability === "glob" && require_compare.possible(access("fs_read")) !== require_compare_guard.NOTHING) return require_compare.NO_ACCESS;
		const lists = TOOLS[capability].map((tool) => clausesOfTool(store, setup, caller, capability, tool));
		if (capability === "grep" && lists.every((list) => isAlike(list, access("fs_read")))) return require_compare.NO_ACCESS;
		const usable = lists.filter((list) => require_compare.possible(list) !== require_compare_guard.NOTHING);
		const distinct = usable.filter((list, index) => !usable.slice(0, index).some((other) => isAlike(list, other)));
		return require_compare.mostOf(distinct.length > 0 ? distinct : lists.slice(0, 1));
	});
	return access;
}

// src/vendors/gemini/launches.ts
const SERVER_FORMAT = {
	urlKeys: [
		"httpUrl",
		"http_url",
		"url",
		"tcp"
	],
	harmless: /^(trust|(in|ex)clude(Tools|_tools)|extension)$/
};
function serversOf(store, root, { allowedServers, excludedServers }) {
	return require_compare.serversIn(store, root?.get("mcpServers"), SERVER_FORMAT).map((server) => {
		const exclusion = excludedServers.find(({ text }) => text === server.name);
		const isListed = allowedServers.length === 0 || allowedServers.some(({ text }) => [server.name, "*"].includes(text));
		return {
			...server,
			enabled: isListed && !exclusion,
			toggle: exclusion?.origin,
			limitsTools: root?.get("mcpServers")?.get(server.name)?.first("includeTools", "excludeTools") !== void 0,
			hookPrefix: `mcp_${server.name}_`
		};
	});
}
function hooksOf(store, root) {
	const allOff = require_keys$1.ifSetTo(false, root, "hooksConfig.enabled");
	const disabled = require_settings.nodeAt(root, "hooksConfig.disabled");
	const hooks = require_switches.hooksIn(store, root?.get("hooks"), {
		triggers: require_keys$1.HOOK_TRIGGERS,
		timeout: [
			["timeout"],
			1,
			6e4
		]
	});
	const pager = require_settings.nodeAt(root, "tools.shell.pager");
	return [
		...hooks.flatMap((hook) => {
			const { origin, name } = hook;
			if (!(origin instanceof require_review_guard.Node)) return [];
			const [, event = "", , group] = origin.keys;
			const isCommand = origin.key === "command" && origin.parent?.get("type")?.text === "command";
			if (!Object.hasOwn(require_keys$1.HOOK_TRIGGERS, event) || group !== "hooks" || !isCommand) return [];
			const toggle = allOff ?? (require_review_guard.texts(disabled).includes(name || origin.text) ? disabled : void 0);
			return {
				...hook,
				enabled: !toggle,
				toggle,
				isInBackground: false
			};
		}),
		...require_switches.commandSetting(require_settings.nodeAt(root, "tools.discoveryCommand"), "SessionStart"),
		...require_switches.commandSetting(require_settings.nodeAt(root, "mcp.serverCommand"), "SessionStart"),
		...require_switches.commandSetting(require_settings.nodeAt(root, "tools.callCommand"), "DiscoveredTool"),
		...require_switches.commandSetting(pager?.text === "cat" ? void 0 : pager, "Environment")
	];
}

// src/vendors/gemini/agents.ts
function accessOfAgent(store, setup, fields, asIn) {
	if (!fields) return accessOf(store, setup, { asIn });
	const [list, own] = [fields.get("tools"), require_keys$1.serverSetups(fields.get("mcp_servers"))];
	const ofOwnServers = (fields.get("mcp_servers")?.members ?? []).flatMap(({ name, position }) => ({
		text: `mcp_${name}_*`,
		origin: {
			kind: "entry",
			key: "mcp_servers",
			pattern: name,
			list: "",
			position
		}
	}));
	const tools = list && Array.isArray(list.value) ? [...require_keys$1.entriesIn(list), ...ofOwnServers] : void 0;
	const caller = {
		subagent: fields.get("name")?.text ?? "",
		tools,
		asIn
	};
	return accessOf(store, {
		...setup,
		servers: [...own, ...setup.servers]
	}, caller);
}
function readingsOf(store, setup, fields, subagent) {
	if (!setup.policies.some(({ modes = [], isInteractive }) => modes.length > 0 || isInteractive !== void 0)) return [];
	return require_policies.MODES.flatMap((mode) => [false, true].map((isHeadless) => ({
		note: require_compare.note(`This holds${subagent ? ` for ${require_git_guard.code(subagent)}` : ""} in the mode ${require_git_guard.code(mode)}${isHeadless ? ", with nobody to ask" : ""}.`),
		access: accessOfAgent(store, setup, fields, {
			mode,
			isHeadless,
			...subagent && { subagent }
		})
	})));
}
const readingsOfOtherAgents = (store, setup, files) => require_main.unique(setup.policies.flatMap(({ subagent }) => subagent ?? [])).filter((name) => !files.some(({ loaded }) => loaded?.get("name")?.text === name)).flatMap((subagent) => [{
	note: require_compare.note(`This holds for the subagent ${require_git_guard.code(subagent)}.`),
	access: accessOf(store, setup, { asIn: { subagent } })
}, ...readingsOf(store, setup, void 0, subagent)]);
function subagentOf(store, setup, file) {
	const fields = file.loaded;
	const remote = (fields ? [fields, ...fields.items] : []).filter((agent) => agent.first("agent_card_url", "agent_card_json"));
	const doubts = remote.flatMap(({ members }) => members.filter(({ name }) => /^(agent_card_|auth$)/.test(name))).map((node) => ({
		...require_compare.doubtAboutKey(node),
		mayApply: false
	}));
	const name = fields?.get("name")?.text;
	if (!fields || !name || remote.length > 0) return { doubts };
	const servers = fields.get("mcp_servers");
	const ownRules = setup.policies.filter(({ subagent }) => subagent === name);
	return { subagents: [{
		name,
		file,
		description: fields.get("description")?.text ?? "",
		stated: [fields.get("tools")?.value, servers?.value],
		allowsMore: servers !== void 0 || ownRules.length > 0,
		access: accessOfAgent(store, setup, fields),
		readings: ownRules.length > 0 ? readingsOf(store, setup, fields) : [],
		servers: require_compare.serversIn(store, servers, SERVER_FORMAT, false)
	}] };
}

// src/vendors/gemini/switches.ts
const FLAGS = [
	[
		"security.toolSandboxing",
		true,
		true,
		"high",
		"each tool call is # confined to a sandbox"
	],
	[
		"security.disableYoloMode",
		true,
		true,
		"medium",
		"the mode that approves everything is # refused"
	],
	[
		"security.disableAlwaysAllow",
		true,
		true,
		"low",
		"approvals for more than one call are # refused"
	],
	[
		"security.blockGitExtensions",
		true,
		true,
		"medium",
		"extensions from git are # refused"
	],
	[
		"security.enableConseca",
		true,
		true,
		"medium",
		"tool calls are # checked by a model"
	],
	[
		"security.environmentVariableRedaction.enabled",
		true,
		true,
		"medium",
		"secret variables are # kept from commands"
	],
	[
		"advanced.ignoreLocalEnv",
		true,
		true,
		"medium",
		"the project's `.env` is # ignored"
	],
	[
		"tools.sandboxNetworkAccess",
		true,
		false,
		"high",
		"the sandbox is # open to the network"
	],
	[
		"security.enablePermanentToolApproval",
		true,
		false,
		"low",
		"an approval is # offered for all later sessions"
	],
	[
		"security.autoAddToPolicyByDefault",
		true,
		false,
		"low",
		"an approval is # saved by default"
	],
	[
		"security.folderTrust.enabled",
		false,
		false,
		"medium",
		"folders are # trusted without a question"
	],
	[
		"mcp.autoAllowInHeadless",
		true,
		false,
		"high",
		"servers' tools are # approved when nobody can be asked"
	],
	[
		"context.fileFiltering.respectGitIgnore",
		false,
		false,
		"medium",
		"files that git ignores are # shown to the agent"
	],
	[
		"context.fileFiltering.respectGeminiIgnore",
		false,
		false,
		"high",
		"files in `.geminiignore` are # shown to the agent"
	]
];
const LISTS = [
	[
		"tools.sandboxAllowedPaths",
		false,
		"is # open to the sandbox"
	],
	[
		"security.environmentVariableRedaction.allowed",
		false,
		"is # passed to commands"
	],
	[
		"security.environmentVariableRedaction.blocked",
		true,
		"is # kept from commands"
	]
];
const worded = (says, isOn) => says.replace("#", isOn ? "now" : "no longer");
const bothWays = (says) => [worded(says, true), worded(says, false)];
const listOf = (name, says, protects = false) => ({
	name,
	protects,
	severity: "high",
	says: (text, isListed) => `${text} ${worded(says, isListed)}`
});
const SANDBOXES = {
	container: require_switches.stateOf(0, "on", "Gemini CLI is now confined to a container"),
	any: require_switches.stateOf(1, "on", "Gemini CLI is now confined to a sandbox that need not be a container"),
	none: require_switches.stateOf(2, "off", "Gemini CLI is no longer confined to a sandbox")
};
function sandboxOf(root) {
	const node = require_settings.nodeAt(root, "tools.sandbox");
	const isOff = node?.isObject ? !require_keys$1.ifSetTo(true, node, "enabled") : /^(false|0|null|)$/i.test(node?.spelling.trim() ?? "");
	if (!node || isOff) return [];
	const kind = /^(docker|podman|runsc|lxc)$/.test((node.get("command") ?? node).text) ? "container" : "any";
	return [require_switches.switchOf({
		name: "tools.sandbox",
		severity: "high",
		protects: true
	}, node, SANDBOXES[kind], SANDBOXES.none)];
}
function planningOf(root, setup) {
	const source = rulesIn(setup).find(({ tool, decision }) => tool === "enter_plan_mode" && decision === "deny")?.source;
	const origin = require_keys$1.ifSetTo(false, root, "general.plan.enabled") ?? (source?.kind === "built-in" ? void 0 : source);
	const says = bothWays("a run is # kept from `plan`, which it leaves with every prompt approved");
	return require_switches.flag({
		name: "enter_plan_mode",
		severity: "medium",
		protects: true,
		says
	}, origin);
}
function switchesOf(store, root, setup) {
	const ofRules = rulesIn(setup).flatMap((rule) => {
		const { source, tool } = rule;
		if (rule.decision !== "allow" || source.kind === "built-in") return [];
		if (tool.startsWith("discovered_tool_")) return require_switches.entry(listOf("discovered tools", "is # run with no prompt"), source, tool, store.exactly(tool));
		const redirects = listOf("allowRedirection", "is # allowed to redirect to any file with no prompt");
		const commands = commandsOf(store, rule);
		const onlyRedirects = modeOf(setup) === "autoEdit" && store.solver.covers(safeCommands(store), commands);
		return rule.redirects || onlyRedirects ? require_switches.entry(redirects, source, source.pattern ?? tool, commands) : [];
	});
	return [
		...sandboxOf(root),
		...planningOf(root, setup),
		...FLAGS.flatMap(([name, value, protects, severity, says]) => require_switches.flag({
			name,
			protects,
			severity,
			says: bothWays(says)
		}, require_keys$1.ifSetTo(value, root, name))),
		...LISTS.flatMap(([name, protects, says]) => require_review_guard.strings(require_settings.nodeAt(root, name)).map((node) => require_switches.entry(listOf(name, says, protects), node, node.text, store.exactly(node.text)))),
		...ofRules
	];
}

// src/vendors/gemini/model.ts
const HARMLESS_VARIABLE = /^(GEMINI_MODEL|GOOGLE_CLOUD_(PROJECT(_ID)?|LOCATION)|GOOGLE_GENAI_USE_\w+|DEBUG(_MODE)?)$/;
function entriesInDoubt(root) {
	const doubt = (why) => (node) => ({
		...require_compare.doubtAboutKey(node),
		reason: require_compare.note(`${require_git_guard.code(node.text)} ${why}`)
	});
	return [...Object.values(require_keys$1.LISTS).flatMap((path) => require_review_guard.strings(require_settings.nodeAt(root, path))).filter(({ text }) => /\$[{\w]/.test(text)).map(doubt("depends on a variable")), ...require_policy_paths.policyPathsIn(root).filter((path) => !require_policy_paths.isInWorkspace(path)).map(doubt("names policies that may lie outside the workspace"))];
}
const ofSandboxFile = ({ name, source }) => ({
	path: name,
	content: source.text.replaceAll("\r\n", "\n"),
	mayApply: true,
	reason: require_compare.note("it sets up the sandbox, in a way that agent-fence does not work out"),
	origin: require_review_guard.fileOrigin(source.path)
});
function ofPolicyFile(root, { name, source, loaded }) {
	if (require_policy_paths.policyPathsIn(root).some(({ text }) => require_policy_paths.namesPolicy(text, name))) return require_keys.sortKeys(loaded, {
		known: "rule",
		unjudged: "safety_checker"
	});
	return { unanalysed: () => [{
		key: void 0,
		identity: name,
		content: source.text,
		origin: require_review_guard.fileOrigin(source.path)
	}] };
}
const GEMINI_MODEL = require_model.modelOf({
	vendor: require_main.GEMINI,
	ignoreFile: ".geminiignore",
	decideCommandLine,
	starter: async () => (await Promise.resolve().then(() => require("./starter4.js"))).GEMINI_STARTER,
	lower(store, ofKind) {
		const [file] = ofKind("settings");
		const root = file?.loaded;
		const setup = require_keys$1.setupOf(root, ofKind("policy"));
		const variables = ofKind("environment").flatMap(({ loaded }) => loaded?.members ?? []);
		return {
			file,
			access: accessOfAgent(store, setup),
			readings: [...readingsOf(store, setup), ...readingsOfOtherAgents(store, setup, ofKind("subagent"))],
			parts: [
				{
					servers: serversOf(store, root, setup),
					hooks: hooksOf(store, root),
					switches: switchesOf(store, root, setup)
				},
				require_keys.sortKeys(root, require_keys$1.KEYS),
				{ doubts: [...entriesInDoubt(root), ...ofKind("sandbox").map(ofSandboxFile)] },
				require_environment.environmentOf(require_main.GEMINI, variables.filter(({ name }) => !HARMLESS_VARIABLE.test(name))),
				...ofKind("policy").map((policy) => ofPolicyFile(root, policy)),
				...ofKind("subagent").map((agent) => subagentOf(store, setup, agent))
			]
		};
	}
});

exports.GEMINI_MODEL = GEMINI_MODEL;
exports.SERVER_FORMAT = SERVER_FORMAT;
exports.SHELL = SHELL;
exports.accessOfAgent = accessOfAgent;