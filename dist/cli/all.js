Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rules = require("./rules.js");
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_compare_guard = require("./compare-guard.js");
const require_hooks = require("./hooks2.js");
const require_rules$1 = require("./rules2.js");
const require_review_policy = require("./review-policy.js");
const require_servers = require("./servers.js");
const require_settings = require("./settings2.js");
const require_built_in = require("./built-in.js");

// src/vendors/claude/rules/entries.ts
const entryOf = (list, text, node) => ({
	list,
	text,
	node,
	rule: require_rules$1.rulesFrom(list, text, require_review_guard.written(node))[0]
});
const entriesIn = require_main.memoizeWeakly(({ kind, loaded }) => {
	if (kind === "skill") return require_rules$1.rulesInField(loaded?.get("allowed-tools")).map((item) => entryOf("allow", ...item));
	const permissions = kind === "settings" ? loaded?.get("permissions") : void 0;
	return require_rules$1.LISTS.flatMap((list) => require_review_guard.strings(permissions?.get(list)).map((node) => entryOf(list, node.text, node)));
});
const hitOfEntry = ({ node, list, text }, message) => ({
	origin: node,
	key: `${list} ${text}`,
	idle: text,
	message
});
const mending = ({ list, node }, text) => list === "allow" || text === void 0 ? void 0 : require_rules.rewriting(node, text);

// src/vendors/claude/rules/unknown-tool.ts
const OTHER_NAMES = [
	[/^(shell|terminal|execute(_bash)?|run_?(shell_)?commands?)$/i, "Bash"],
	[/^(view|fs_read|read_?file)$/i, "Read"],
	[/^(create|fs_write|write_?file)$/i, "Write"],
	[/^(update|replace|edit_?files?)$/i, "Edit"],
	[/^search$/i, "Grep"],
	[/^fetch$/i, "WebFetch"]
];
const toolMeantBy = (name) => OTHER_NAMES.find(([other]) => other.test(name))?.[1] ?? require_review_policy.nearest(name, require_hooks.CURRENT_TOOLS);
const isKnown = (tool) => require_rules$1.TOOL_NAMES.includes(tool) || tool.includes("*") || tool.startsWith("mcp__");
const mayBeNewTool = (name) => /^[A-Z][a-z]\w*$/.test(name) && toolMeantBy(name) === void 0;
const ADVICE$1 = "Write a command as `Bash(git status *)`, and the tool of a server as `mcp__server__tool`.";
function checkFile$1(file) {
	const offered = (file.kind === "subagent" ? ["tools", "disallowedTools"] : []).flatMap((key) => require_rules$1.rulesInField(file.loaded?.get(key))).map(([text, node]) => ({
		text,
		node,
		list: "allow",
		rule: void 0
	}));
	const hits = [...entriesIn(file), ...offered].flatMap((entry) => {
		const { text, node } = entry;
		const name = require_rules$1.parseRule(text)?.tool;
		if (name === void 0 || isKnown(name) || /^[-_.]/.test(name)) return [];
		const meant = toolMeantBy(name);
		const advice = meant === void 0 && !mayBeNewTool(name) ? ADVICE$1 : void 0;
		const hit = require_rules.hitOfUnknownTool(node, {
			name,
			list: node.field,
			advice,
			meant
		});
		const level = mayBeNewTool(name) && entry.list === "allow" ? "notice" : void 0;
		return [{
			...hit,
			level,
			fix: mending(entry, meant && text.replace(name, meant))
		}];
	});
	return require_main.uniqueBy(hits, ({ key }) => key);
}
const claudeUnknownTool = {
	...require_rules.unknownTool,
	check: { file: checkFile$1 }
};

// src/vendors/claude/rules/matcher-faults.ts
const messages$7 = require_rules.defineMessages({
	onlyTheName: ({ pattern }) => `${require_git_guard.code(pattern)} matches no tool, so the hook never fires. A matcher sees only a tool's name, such as \`Bash\`. Put a rule in \`if\`, beside \`command\`.`,
	noSuchName: ({ name, meant }) => `${require_git_guard.code(name)} is no tool's exact name, so the hook never fires for it.${require_git_guard.suggestion(void 0, meant)}`,
	noOccasion: ({ pattern, event, choices }) => `${require_git_guard.code(pattern)} fits nothing on ${require_git_guard.code(event)}, so the hook never fires. Write ${require_git_guard.code(choices.join("|"))}, or a part of that.`,
	ignoredMatcher: ({ event }) => `Claude Code ignores \`matcher\` on ${require_git_guard.code(event)}, so the hook runs whatever it says. Remove it, and make that test in the command.`,
	noTool: ({ event }) => `${require_git_guard.code(event)} has no tool call for \`if\` to test, so the hook never runs. Remove \`if\`, and make that test in the command.`,
	noRule: ({ pattern }) => `${require_git_guard.code(pattern)} is not one permission rule, such as \`Bash(git push *)\`, so the hook never runs. Write a hook for each rule.`
});
const dead = (message) => ({
	message,
	isDead: true
});
function inNames(names) {
	const wrong = names.filter((name) => !require_rules$1.TOOL_NAMES.includes(name) && !/^mcp__.+__./.test(name) && !mayBeNewTool(name)).map((name) => ({
		name,
		meant: name.startsWith("mcp__") ? `${name.replace(/__$/, "")}__.*` : toolMeantBy(name)
	}));
	const isDead = wrong.length === names.length;
	const missed = wrong.find(({ meant }) => isDead || meant !== void 0 && !names.includes(meant));
	return missed && {
		message: messages$7.noSuchName(missed),
		isDead
	};
}
function inMatcher(store, event, pattern) {
	const { language, error } = require_hooks.nameMatcher(store, pattern);
	if (/^(\.?\*|)$/.test(pattern) || error || language.hasOpaquePart) return void 0;
	if (require_hooks.EVENT_WITHOUT_MATCHER.test(event)) return {
		message: messages$7.ignoredMatcher({ event }),
		isDead: false
	};
	const fitsAny = (names) => names.some((name) => require_compare_guard.contains(language, name));
	const choices = require_hooks.OCCASIONS.get(event);
	if (choices) return fitsAny(choices) ? void 0 : dead(messages$7.noOccasion({
		pattern,
		event,
		choices
	}));
	if (!require_hooks.TOOL_EVENT.test(event)) return void 0;
	if (/^[\w-]+( *[,|] *[\w-]+)*$/.test(pattern)) return inNames(pattern.split(/ *[,|] */));
	return /\b[A-Z]\w+[(:]|[ /]|\\\./.test(pattern) && !pattern.includes("mcp") && !fitsAny(require_hooks.CURRENT_TOOLS) ? dead(messages$7.onlyTheName({ pattern })) : void 0;
}
function inCondition(event, pattern) {
	if (pattern === "") return void 0;
	if (!require_hooks.TOOL_EVENT.test(event)) return dead(messages$7.noTool({ event }));
	return /\)\s*(\|\|?|&&|,)\s*[A-Z]\w+\(/.test(pattern) || !require_rules$1.parseRule(pattern) ? dead(messages$7.noRule({ pattern })) : void 0;
}
function matcherFaultsIn(store, { loaded, kind, plugin }) {
	return ((kind === "subagent" && plugin ? void 0 : loaded?.get("hooks"))?.members ?? []).flatMap(({ name: event, items }) => items.flatMap((group) => {
		const matcher = group.get("matcher");
		const conditions = (group.get("hooks")?.items ?? []).flatMap((hook) => hook.get("if") ?? []);
		return [...matcher ? [matcher] : [], ...conditions].flatMap((node) => {
			const verdict = node === matcher ? inMatcher(store, event, node.text) : inCondition(event, node.text);
			return verdict ? {
				...verdict,
				node,
				event
			} : [];
		});
	}));
}

// src/vendors/claude/rules/dead-hooks.ts
const messages$6 = require_rules.defineMessages({ noSuchVariable: ({ hook, name }) => `${require_git_guard.capitalized(require_review.launchTitle(hook))} reads ${require_git_guard.code(name)}, which Claude Code does not set, so it never sees the call. Read the JSON on standard input, as \`jq -r .tool_input.command\` does.` });
const INVENTED_VARIABLE = /(?:\$\{?|\$env:|env\.|(?:environ|getenv|environ\.get)[[(]["'])(CLAUDE_(?:TOOL_\w+|FILE_PATHS?|BASH_COMMAND)|TOOL_(?:INPUT\w*|NAME))\b/;
const READS_INPUT = /stdin|\$\(\s*(cat|jq)\b|(^|[;&])\s*(jq|read)\b|\bread -|readFileSync\(0|\$input\b|Console\]::In/im;
function inventedVariable(hook, scope) {
	const text = require_rules.codeTextOf(hook, scope);
	const name = INVENTED_VARIABLE.exec(text)?.[1];
	if (name === void 0 || READS_INPUT.test(text) || new RegExp(`\\b${name}=(?!"?\\$\\{?(CLAUDE_)?TOOL_)`).test(text)) return [];
	return [{
		origin: hook.origin,
		key: `variable ${hook.target}`,
		message: messages$6.noSuchVariable({
			hook,
			name
		})
	}];
}
const blocksOnFailure = ({ origin }) => origin instanceof require_review_guard.Node && origin.parent?.get("onFailure")?.text === "block";
const isOfGuard = ({ event }) => event === "PreToolUse";
const hitOfFault = ({ node, event, message, isDead }) => ({
	origin: node,
	key: `${node.name} ${event} ${node.text}`,
	level: isDead ? void 0 : "warning",
	message
});
const claudeDeadGuard = {
	...require_rules.deadGuard,
	check: {
		file: (file, { store }) => matcherFaultsIn(store, file).filter(isOfGuard).map(hitOfFault),
		launch(hook, scope) {
			if (!require_compare.isHook(hook) || !hook.guard) return [];
			const blind = inventedVariable(hook, scope);
			return blind.length > 0 || blocksOnFailure(hook) ? blind : require_rules.deadGuard.check.launch(hook, scope);
		}
	}
};
const claudeDeadHook = {
	...require_rules.deadHook,
	check: {
		file: (file, { store }) => matcherFaultsIn(store, file).filter((fault) => !isOfGuard(fault)).map(hitOfFault),
		launch: (hook, scope) => require_compare.isHook(hook) && !hook.guard ? inventedVariable(hook, scope) : []
	}
};

// src/vendors/claude/rules/dead-rule.ts
const CAUSES = {
	malformed: "a rule is `Tool` or `Tool(specifier)`, with nothing after the bracket",
	"takes-no-path": "only `Edit` and `Read` take a path",
	"main-field": "a rule cannot name a tool's main field",
	"no-domain": "`WebFetch` takes only `domain:` and a host",
	"glob-in-allow": "an allow must spell out its tool, or its server as in `mcp__server__*`",
	"takes-nothing": "this tool takes no specifier"
};
const messages$5 = require_rules.defineMessages({ neverMatches({ pattern, cause, rewritten, isMoot }) {
	const advice = rewritten === void 0 ? "" : ` Write ${require_git_guard.code(rewritten)}.`;
	return `${require_git_guard.code(pattern)} never matches: ${CAUSES[cause]}.${isMoot ? " Another rule does its work, so remove it." : advice}`;
} });
function faultOfMalformed(text) {
	if (/^\s*(#|\/\/|[-=_]{2}|$)/.test(text)) return void 0;
	const [, tool, inner, tail] = /^(\w+) ?\((.*)\)(:?\*| \*|)$/.exec(text) ?? [];
	if (tool !== void 0) return {
		cause: "malformed",
		rewritten: `${tool}(${inner ?? ""}${tail ?? ""})`
	};
	if (/^[A-Z]\w+:\*$/.test(text)) return {
		cause: "malformed",
		rewritten: text.slice(0, -2)
	};
	return {
		cause: "malformed",
		rewritten: /^[a-z][\w.-]* [^()]*$/.test(text) ? `Bash(${text}${text.endsWith("*") ? "" : " *"})` : void 0
	};
}
const pathToolFor = (tool) => ({
	fs_write: "Edit",
	fs_read: "Read"
})[require_rules$1.capabilityOfTool(tool)];
function faultOf(rule, { store }) {
	const { list, tool, specifier } = rule;
	if (list === "allow" && tool.includes("*") && !/^mcp__[^*]+?__/.test(tool)) return { cause: "glob-in-allow" };
	if (!specifier || require_rules$1.testsField(rule)) return void 0;
	const value = require_rules$1.mainFieldValue(rule);
	const pathTool = pathToolFor(tool);
	if (value !== void 0 && require_rules$1.TOOL_NAMES.includes(tool)) return {
		cause: "main-field",
		rewritten: `${pathTool ?? tool}(${value})`
	};
	if (pathTool !== void 0 && pathTool !== tool) return {
		cause: "takes-no-path",
		rewritten: `${pathTool}(${specifier})`
	};
	if (tool === "WebFetch" && require_rules$1.domainDialect(store, specifier).language === require_compare_guard.NOTHING) {
		const host = /^(?:domain:|url:)?(?:https?:\/\/)?([\w*-]+(\.[\w*-]+)+)(\/\**)?$/.exec(specifier)?.[1];
		return {
			cause: "no-domain",
			rewritten: host && `WebFetch(domain:${host})`
		};
	}
	return tool === "WebSearch" || tool.startsWith("mcp__") ? { cause: "takes-nothing" } : void 0;
}
function isCovered(rule, { store, workspace }) {
	const isAsStrong = ({ list }) => rule.list === "allow" ? list === "allow" : require_compare.RANK[list] <= require_compare.RANK[rule.list];
	const covered = workspace.files.filter(({ kind, source }) => kind === "settings" || source.path === rule.origin.position.path).flatMap(entriesIn).flatMap((entry) => entry.rule && isAsStrong(entry.rule) ? entry.rule : []).filter(({ tool, list }) => tool === pathToolFor(rule.tool) || tool === "Read" && list === "deny").map((other) => other.specifier === void 0 ? require_compare_guard.EVERYTHING : require_rules$1.pathsOf(store, other, []));
	return store.solver.covers(require_compare_guard.anyOf(covered), require_rules$1.pathsOf(store, rule, []));
}
function checkEntry$1(entry, scope) {
	const { rule, text, list } = entry;
	const fault = rule ? faultOf(rule, scope) : faultOfMalformed(text);
	if (!fault) return [];
	const isMoot = rule !== void 0 && fault.cause === "takes-no-path" && isCovered(rule, scope);
	const hit = hitOfEntry(entry, messages$5.neverMatches({
		...fault,
		pattern: text,
		isMoot
	}));
	if (isMoot) return [{
		...hit,
		level: "notice"
	}];
	return [{
		...hit,
		level: list === "allow" ? "warning" : "error",
		fix: mending(entry, fault.rewritten)
	}];
}
const claudeDeadRule = {
	...require_rules.deadRule,
	check: { file: (file, scope) => entriesIn(file).flatMap((entry) => checkEntry$1(entry, scope)) }
};

// src/vendors/claude/rules/invalid-config.ts
const messages$4 = require_rules.defineMessages({
	noType: ({ name }, { vendor }) => `The server ${require_git_guard.code(name)} has a \`url\` and no \`type\`. Add \`"type": "http"\`. ${require_rules.EFFECTS["skips-server"](vendor)}`,
	lenient: ({ flaw }, { flawText }) => `${flawText(flaw)} Claude Code loads such front matter today, but its documentation says that it does not, so that may change.`
});
const serversWithNoType = ({ kind, loaded }) => (kind === "mcp" || kind === "pluginServers" ? require_servers.serverListOf(loaded)?.members ?? [] : []).filter((server) => server.get("url") && !server.first("type", "command")).map((server) => ({
	origin: server,
	key: `type ${server.name}`,
	message: messages$4.noType({ name: server.name })
}));
function lenientFrontMatter({ loaded, document }) {
	const flaw = loaded && document?.laxity;
	return flaw ? [{
		origin: flaw.origin,
		key: "lenient",
		level: "notice",
		message: messages$4.lenient({ flaw })
	}] : [];
}
const claudeInvalidConfig = {
	...require_rules.invalidConfig,
	check: { file: (file) => [
		...require_rules.checkFile(file),
		...serversWithNoType(file),
		...lenientFrontMatter(file)
	] }
};

// src/vendors/claude/rules/not-loaded.ts
const misplaced = require_rules.hitsOfMisplaced({
	ignore: "Claude Code reads no such file, so it hides nothing. Write `Read(path)` in `permissions.deny`.",
	servers: "Claude Code reads a project's servers only from `.mcp.json`, beside the `.claude` folder.",
	hooks: "Only a plugin has a file of hooks, so these never run. Put them in `.claude/settings.json`, under `hooks`.",
	settings: "Claude Code reads settings only from `.claude/settings.json` and `.claude/settings.local.json`.",
	skill: "Claude Code loads a skill only from `.claude/skills/NAME/SKILL.md`.",
	agent: "Claude Code loads subagents only from `.md` files.",
	nameless: "With no `name`, Claude Code takes this file for documentation and loads no subagent from it. Add a `name`.",
	late: "The front matter does not start on the first line, so Claude Code reads none of its fields. Remove what stands before `---`."
});
const BY_NAME = [
	[/^(\.claude\/)?\.claudeignore$/, "ignore"],
	[/^\.claude\/\.?mcp([-_]servers)?\.json$/, "servers"],
	[/^\.claude\/(hooks\/)?hooks\.json$/, "hooks"],
	[/^\.claude\/settings(\.local)?\.(jsonc|ya?ml|toml)$/, "settings"],
	[/^\.claude\/skills\/(SKILL\.md|[a-z][^/]*\.md|[^/]+\/[sS]kill\.md|[^/]+\/[^/]+\/SKILL\.md)$/, "skill"],
	[/^\.claude\/agents\/[^/]+\.ya?ml$/, "agent"]
];
function isUsed({ name, path }, { files, runs, tree }) {
	const skill = /^\.claude\/skills\/[^/]+\//.exec(name)?.[0];
	return files.some((file) => file.source.path === path || skill !== void 0 && file.name.startsWith(skill)) || runs.some(({ origin }) => tree.loadedText(origin.position.path).includes(name));
}
const ignored = require_rules.hitsOfIgnored({
	managed: "counts only in an organisation's managed settings, so Claude Code ignores it here.",
	personal: "counts only in a user's own settings, so Claude Code ignores it here.",
	auto: "cannot be `auto` in a project since Claude Code 2.1.142. Each user chooses that mode.",
	bypass: "cannot be `bypassPermissions` in a project's file: recent versions of Claude Code ignore it, and earlier ones ask nothing. Remove it.",
	"of-plugin": "is ignored in a plugin's subagent. Move the file to `.claude/agents/`."
});
const MANAGED = `allowAllClaudeAiMcps allowedChannelPlugins allowManagedHooksOnly allowManagedMcpServersOnly
  allowManagedPermissionRulesOnly blockedMarketplaces browserExternalPageTools channelsEnabled claudeMd
  disableBrowserExternalNavigation disableCommandPluginSources disableMobileSimulatorTools disableSideloadFlags
  forceLoginGatewayUrl forceRemoteSettingsRefresh parentSettingsBehavior pluginSuggestionMarketplaces pluginTrustMessage
  policyHelper requiredMaximumVersion requiredMinimumVersion sshHostAllowlist strictKnownMarketplaces
  strictPluginOnlyCustomization wslInheritsWindowsSettings sandbox.bwrapPath sandbox.socatPath
  sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly`.split(/\s+/);
const PERSONAL = `autoMode enableArtifact pluginConfigs processWrapper skipAutoPermissionPrompt sshConfigs
  sandbox.allowAppleEvents sandbox.ripgrep sandbox.filesystem.disabled sandbox.network.strictAllowlist
  sandbox.network.tlsTerminate`.split(/\s+/);
const PERSONAL_OR_LOCAL = [
	"skipDangerousModePermissionPrompt",
	"syncClaudeAiSkills",
	"useAutoModeDuringPlan"
];
const stated = ({ loaded }, paths) => paths.flatMap((path) => require_settings.nodeAt(loaded, path) ?? []).filter((node) => !require_rules.isEmpty(node));
function inSettings(file) {
	const mode = require_settings.nodeAt(file.loaded, "permissions.defaultMode");
	const personal = [...PERSONAL, ...file.name === ".claude/settings.json" ? PERSONAL_OR_LOCAL : []];
	return [
		...mode?.text === "auto" ? [ignored(mode, "auto")] : [],
		...mode?.text === "bypassPermissions" ? [ignored(mode, "bypass")] : [],
		...stated(file, MANAGED).map((node) => ignored(node, "managed")),
		...stated(file, personal).map((node) => ignored(node, "personal"))
	];
}
function inSubagent(file) {
	const { loaded, plugin, source } = file;
	if (require_rules.hasLateFrontMatter(file)) return [misplaced(source.path, "late")];
	if (plugin) return stated(file, [
		"hooks",
		"mcpServers",
		"permissionMode"
	]).map((node) => ignored(node, "of-plugin"));
	if (!loaded?.get("name")) return loaded?.first("tools", "model", "allowed-tools") ? [misplaced(source.path, "nameless")] : [];
	const mode = loaded.get("permissionMode");
	return mode?.text === "bypassPermissions" ? [ignored(mode, "bypass")] : [];
}
const claudeNotLoaded = {
	...require_rules.notLoaded,
	check: {
		file: (file) => [...file.kind === "settings" ? inSettings(file) : [], ...file.kind === "subagent" ? inSubagent(file) : []],
		workspace: ({ workspace }) => workspace.strays.flatMap((stray) => {
			const how = BY_NAME.find(([place]) => place.test(stray.name))?.[1];
			return how && !isUsed(stray, workspace) ? misplaced(stray.path, how) : [];
		})
	}
};

// src/vendors/claude/rules/pattern-dialect.ts
const MISREADINGS = {
	"one-slash": "starts at the project, since an absolute path takes two slashes",
	variable: "names a folder with a `$` in its name, since a rule fills in no variable",
	drive: "fits no path, since Claude Code writes those of Windows as `/c/Users`",
	"colon-star": "needs a colon in the command, since `:*` is a wildcard for arguments only at the end",
	colon: "needs a colon in the command, where Git takes a space",
	regex: "is no regex: `*` is the only wildcard, and the dot is a dot"
};
const messages$3 = require_rules.defineMessages({ misread: ({ pattern, how, rewritten }) => `${require_git_guard.code(pattern)} ${MISREADINGS[how]}. Write ${require_git_guard.code(rewritten)}.` });
const SYSTEM_FOLDER = /^\/(home|Users|root|etc|var|tmp|usr|opt|mnt|proc|sys|boot|Volumes|Library|System)(?=\/)/;
function inPath(path, { workspace }) {
	const folder = SYSTEM_FOLDER.exec(path)?.[1];
	if (folder !== void 0 && workspace.filesUnder(folder, 1).length === 0) return ["one-slash", `/${path}`];
	const filled = path.replace(/^\$\{?HOME\}?\//, "~/").replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?\//, "/");
	if (filled !== path) return ["variable", filled];
	const [, drive, rest = ""] = /^([a-z]):[\\/](.*)/i.exec(path) ?? [];
	return drive === void 0 ? void 0 : ["drive", `//${drive.toLowerCase()}/${rest.replaceAll("\\", "/")}`];
}
const TAKES_COLONS = /\b(run|pnpm|yarn|bun|task|just|make|rake|rails|artisan|composer|nx|gradlew?|mvn|localhost)\b/;
function inCommand(command) {
	const [, start, rest = ""] = /^([\w -]+):\*(.+)$/.exec(command) ?? [];
	if (start !== void 0 && !TAKES_COLONS.test(start)) return ["colon-star", `${start} *${rest}`];
	if (/^git [a-z-]+:\w/.test(command)) return ["colon", command.replace(":", " ")];
	const isRegex = /^\^|\\s[+*]|^[a-z]+ [a-z]+\.\*$/.test(command) && /^\^|\\s|^(git|npm|docker|kubectl) /.test(command);
	const plain = command.replace(/^\^|\$$/g, "").replace(/\\s[+*]/g, " ");
	return isRegex ? ["regex", plain.replaceAll(".*", "*")] : void 0;
}
const regexIn = (entry, glob) => require_rules.regexesAmong([{
	origin: entry.node,
	glob,
	entry: entry.text
}], "ignore").map(({ message }) => ({
	...hitOfEntry(entry, message),
	fix: mending(entry, message.data.rewritten)
}));
function inSandbox({ kind, loaded }) {
	const lists = kind === "settings" ? loaded?.get("sandbox")?.get("filesystem")?.members : void 0;
	return require_rules.regexesAmong((lists ?? []).flatMap(require_review_guard.strings).map((node) => ({
		origin: node,
		glob: node.text
	})), "ignore");
}
function checkEntry(entry, siblings, scope) {
	const { tool, specifier } = entry.rule ?? {};
	if (specifier === void 0) return [];
	const isPath = tool === "Read" || tool === "Edit";
	const misreading = isPath ? inPath(specifier, scope) : tool === "Bash" && inCommand(specifier);
	if (!misreading) return isPath ? regexIn(entry, specifier) : [];
	const [how, rewritten] = [misreading[0], `${tool}(${misreading[1]})`];
	if (siblings.some(({ list, text }) => list === entry.list && text === rewritten)) return [];
	return [hitOfEntry(entry, messages$3.misread({
		pattern: entry.text,
		how,
		rewritten
	}))];
}
const claudePatternDialect = {
	...require_rules.patternDialect,
	check: { file: (file, scope) => [...entriesIn(file).flatMap((entry) => checkEntry(entry, entriesIn(file), scope)), ...inSandbox(file)] }
};

// src/vendors/claude/rules/shadowed-rule.ts
const messages$2 = require_rules.defineMessages({ protectedPath: ({ pattern }) => `${require_git_guard.code(pattern)} has no effect: Claude Code protects these paths, and no allow lifts its prompt. Remove it.` });
const claudeShadowedRule = {
	...require_rules.shadowedRule,
	check: { file: (file, { store }) => entriesIn(file).flatMap((entry) => {
		const { rule } = entry;
		const paths = rule?.list === "allow" && rule.tool === "Edit" && rule.specifier && require_rules$1.pathsOf(store, rule, []);
		if (!paths || paths === require_compare_guard.NOTHING) return [];
		return store.solver.covers(require_compare_guard.anyOf([require_built_in.protectedPaths(store), require_built_in.ownFolder(store)]), paths) ? hitOfEntry(entry, messages$2.protectedPath({ pattern: entry.text })) : [];
	}) }
};

// src/vendors/claude/rules/unknown-key.ts
const OF_PERMISSIONS = /^(allow|ask|deny|defaultMode|additionalDirectories|disableBypassPermissionsMode)$/;
const ADVICE = [
	[/^settings (\w+\.)?(ignorePatterns|ignore|excludePatterns)$/, "Write `Read(path)` in `permissions.deny`."],
	[/^settings mcpServers$/, "Servers go in `.mcp.json`, at the root."],
	[/^settings (permissions\.)?(allowed|disallowed|denied|blocked)(Tools|Commands|Paths)$/, "Rules go in `permissions.allow` and `permissions.deny`."],
	[/^settings permissions\.(read|write|edit|bash|tools|files|network)$/i, "Write rules such as `Read(path)` in `allow`, `ask` or `deny`."],
	[/^settings hooks\.\w+\.(command|type)$/, "It belongs in an entry of `hooks`, beside `matcher`."],
	[/^settings hooks\.\w+\.(if|timeout)$/, "It belongs beside `command`."],
	[/^mcp .*\.disabled$/, "List the server in `disabledMcpjsonServers` of the settings."],
	[/^mcp .*\.(disabledTools|autoApprove|alwaysAllow)$/, "Name tools as `mcp__server__tool` in the `permissions` of the settings."],
	[/^subagent permissions?$/, "A subagent has no rules of its own. Limit its `tools`, or put rules in the settings."],
	[/^skill tools$/, "A skill limits tools only with `disallowed-tools`."]
];
const SYNONYMS = [
	[/^subagent allowed[-_]?tools$/i, "tools"],
	[/^skill allowed_?tools$/i, "allowed-tools"],
	[/^skill disallowed_?tools$/i, "disallowed-tools"],
	[/^mcp servers$/, "mcpServers"]
];
const ignoredInSkill = ({ loaded }) => (loaded?.members ?? []).filter(({ name }) => /^((dis)?allowed_?)?tools$/i.test(name)).map((node) => ({
	node,
	known: [],
	origin: require_review_guard.keyOrigin(node),
	reason: {
		kind: "unknown-key",
		field: void 0,
		key: node.name
	}
}));
function losesRestriction(place, node, meant) {
	if (place.startsWith("settings hooks.")) return meant === "PreToolUse" && !require_rules.isEmpty(node);
	if (meant === "tools") return !node.parent?.get("tools") && ![/\bBash\b/, /\b(Write|Edit)\b/].every((tool) => tool.test(node.spelling));
	return !(place.startsWith("subagent") && meant === void 0 || /^[_$#/]|comment/i.test(node.name)) && require_rules.soundsRestrictive(node, meant, /^(ignorePatterns|ask|disableBypassPermissionsMode)$/);
}
function movingIntoPermissions({ document, source }, node) {
	const permissions = document?.root?.get("permissions");
	if (!document || permissions?.get(node.name)) return void 0;
	const [start, end] = [node.keyStart, node.end];
	return {
		title: "Move it into `permissions`",
		edit: permissions ? require_rules.joinEdits(source.text, [require_rules.remove(node), require_rules.insert(document, ["permissions", node.name], node.value)]) : {
			start,
			end,
			text: `"permissions": { ${source.text.slice(start, end)} }`
		}
	};
}
function ignoredIn(file) {
	if (file.kind === "skill") return ignoredInSkill(file);
	const list = file.kind === "mcp" ? require_servers.serverListOf(file.loaded) : void 0;
	return require_rules.ignoredKeysIn(file).filter(({ node }) => node.parent !== list || !node.first("command", "url"));
}
function checkFile(file) {
	return ignoredIn(file).map((key) => {
		const { node, known } = key;
		const place = `${file.kind} ${require_rules.keyPathOf(node)}`;
		const isOfPermissions = file.kind === "settings" && OF_PERMISSIONS.test(require_rules.keyPathOf(node));
		const listed = ADVICE.find(([keys]) => keys.test(place))?.[1];
		const advice = isOfPermissions ? "It belongs in `permissions`." : listed;
		const near = advice === void 0 && node.name !== "mode" ? require_review_policy.nearest(node.name, known) : void 0;
		const meant = SYNONYMS.find(([keys]) => keys.test(place))?.[1] ?? near;
		const levelIfForeign = /^settings hooks\.[a-z][^.]*$/.test(place) && typeof node.value === "object" ? "warning" : "notice";
		const hit = require_rules.hitOfKey(key, {
			advice,
			meant,
			losesRestriction: losesRestriction(place, node, meant)
		}, levelIfForeign);
		if (require_rules.isEmpty(node)) return {
			...hit,
			level: "notice"
		};
		return isOfPermissions ? {
			...hit,
			fix: movingIntoPermissions(file, node)
		} : hit;
	});
}
const claudeUnknownKey = {
	...require_rules.unknownKey,
	check: { file: checkFile }
};

// src/vendors/claude/rules/unused-approval.ts
const messages$1 = require_rules.defineMessages({ untrusted: ({ place }) => `The project's \`allow\` rules count for nothing in ${require_review.runTitle(place)}: nobody has trusted the folder there, and nobody is there to ask. List what the job needs in \`--allowedTools\`.` });
const reliesOnProject = ({ place, settings, trustsShellBy, unresolved }) => place.kind === "job" && !unresolved && trustsShellBy === void 0 && settings.every(([name]) => name === "deny");
const claudeUnusedApproval = {
	...require_rules.unusedApproval,
	check: { workspace({ workspace: { files, runs } }) {
		if (!files.filter(({ kind }) => kind === "settings").flatMap(entriesIn).some(({ list }) => list === "allow")) return [];
		return runs.filter(reliesOnProject).map((run) => ({
			origin: run.origin,
			key: require_compare.keyOfPlace(run),
			message: messages$1.untrusted({ place: run.place })
		}));
	} }
};

// src/vendors/claude/rules/void-allowlist.ts
const messages = require_rules.defineMessages({
	wholeTool: ({ pattern, tool, list }) => `${require_git_guard.code(pattern)} in ${require_git_guard.code(list)} ${list === "tools" ? "offers" : "takes away"} all of ${require_git_guard.code(tool)}: the part in brackets counts for nothing here. Put the pattern in the \`permissions\` of the settings, or check it in a \`PreToolUse\` hook.`,
	onlyApproves: "This is described as read-only, but `allowed-tools` only skips prompts, and every other tool is still there. List those that it must not use in `disallowed-tools`.",
	bypassed: "`--allowedTools` limits nothing in a run that skips every prompt. Drop the flag that skips them, or name the tools on offer with `--tools`."
});
const specifiersInTools = ({ loaded }) => ["tools", "disallowedTools"].flatMap((list) => {
	const scoped = require_rules$1.rulesInField(loaded?.get(list)).flatMap(([pattern, origin]) => {
		const rule = require_rules$1.parseRule(pattern);
		return rule ? {
			...rule,
			pattern,
			origin
		} : [];
	}).filter(({ tool, specifier }) => specifier && tool !== "Agent");
	return require_main.uniqueBy(scoped, ({ tool }) => tool).map(({ tool, pattern, origin }) => ({
		origin,
		key: `${list} ${tool}`,
		message: messages.wholeTool({
			pattern,
			tool,
			list
		})
	}));
});
function approvalsAsLimit({ loaded }) {
	const origin = loaded?.get("allowed-tools");
	const isMeantAsLimit = require_rules.claimsReadOnly(loaded?.get("description")?.text ?? "") && !loaded?.first("disallowed-tools", "agent");
	return origin && isMeantAsLimit ? [{
		origin,
		key: origin.name,
		message: messages.onlyApproves()
	}] : [];
}
function listBesideBypass(run) {
	const skipsPrompts = run.trustsShellBy?.startsWith("--allowedTools") === false;
	const hasList = run.settings.some(([name]) => name === "allow") && !run.settings.some(([, value]) => value === "acceptEdits");
	return skipsPrompts && hasList ? [{
		origin: run.origin,
		key: require_compare.keyOfPlace(run),
		message: messages.bypassed()
	}] : [];
}
const asWarnings = (hits) => hits.map((hit) => ({
	...hit,
	level: "warning"
}));
const claudeVoidAllowlist = {
	...require_rules.voidAllowlist,
	check: {
		file: (file) => asWarnings(file.kind === "skill" ? approvalsAsLimit(file) : []),
		agentFile: ({ file }) => asWarnings(specifiersInTools(file)),
		workspace: ({ workspace }) => asWarnings(workspace.runs.flatMap(listBesideBypass))
	}
};

// src/vendors/claude/rules/weak-deny.ts
const SYNTAX = {
	withoutAnchors: (rule) => rule.slice(5, -1),
	withAnyArguments: (command) => `Bash(${command} *)`
};
const claudeWeakDeny = {
	...require_rules.weakDeny,
	check: { file: (file, { store, workspace }) => entriesIn(file).flatMap(({ node, rule }) => {
		const access = workspace.rosters[0]?.fallback.access;
		if (!access || rule?.list !== "deny" || rule.tool !== "Bash" || !rule.specifier) return [];
		if (rule.specifier.includes(":")) return [];
		const { language } = require_rules$1.commandDialect(store, rule.specifier);
		return require_rules.checkDeny({
			node,
			capability: "shell",
			language
		}, SYNTAX, access);
	}) }
};

// src/vendors/claude/rules/all.ts
const CLAUDE_LINTS = [
	claudeInvalidConfig,
	claudeUnknownKey,
	claudeUnknownTool,
	claudeNotLoaded,
	claudeDeadRule,
	claudePatternDialect,
	claudeWeakDeny,
	claudeShadowedRule,
	claudeVoidAllowlist,
	claudeUnusedApproval,
	claudeDeadGuard,
	claudeDeadHook,
	require_rules.trustAllInCiWith("List what the job needs in `--allowedTools`, such as `Bash(npm test)`.")
].map((rule) => ({
	...rule,
	vendor: require_main.CLAUDE.id
}));

exports.CLAUDE_LINTS = CLAUDE_LINTS;