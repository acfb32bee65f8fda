const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");
const require_model = require("./model2.js");
const require_settings = require("./settings2.js");

// src/vendors/cursor/patterns.ts
function meanings(name, readers) {
	return {
		loose: require_compare_guard.dialect(`loose Cursor ${name}`, readers.loose),
		documented: require_compare_guard.dialect(`Cursor ${name}`, readers.documented)
	};
}
const ANY_ARGUMENTS = require_compare_guard.optional(" ", require_compare_guard.ANY_TEXT);
const IN_ONE_WORD = require_compare_guard.repeat(require_compare_guard.chars(require_compare_guard.allBut(require_compare_guard.oneOf(" "))), 0);
const isBlanket = (pattern) => /^\*+(:\*+)?$/.test(pattern);
const glob = (text, star = require_compare_guard.ANY_TEXT) => require_compare_guard.parseWildcard(text, {
	star,
	question: true
});
const COMMANDS = meanings("command", {
	loose(store, pattern) {
		if (isBlanket(pattern)) return require_compare_guard.EVERYTHING;
		const words = pattern.replace(/^([^\s:]+):/, "$1 ");
		const bare = words.replace(/[ :]\*+$/, "");
		const starts = / -\S*:\*+$/.test(words) ? [bare] : [bare, words];
		return require_compare_guard.anyOf(starts.map((start) => store.matching(glob(start), ANY_ARGUMENTS)));
	},
	documented(store, pattern) {
		if (isBlanket(pattern)) return require_compare_guard.EVERYTHING;
		const [program = "", rest = "*"] = pattern.split(/:(.*)/s);
		if (/\s/.test(program)) return require_compare_guard.NOTHING;
		return store.matching(glob(program, IN_ONE_WORD), ...rest === "*" ? [ANY_ARGUMENTS] : [" ", glob(rest)]);
	}
});
const pathsOf = (store, path, ...below) => store.matching(require_compare_guard.parseSegments(require_compare_guard.modelPath(path).split("/")), ...below);
const PATHS = meanings("path", {
	loose: (store, pattern) => require_compare_guard.anyOf(require_compare_guard.expandGlob(pattern).map((path) => pathsOf(store, path, require_compare_guard.AND_BELOW))),
	documented: (store, pattern) => pathsOf(store, pattern)
});
const urlsOf = (store, host) => host === "*" ? require_compare_guard.EVERYTHING : require_compare_guard.hostDialect(store, host).language;
const DOMAINS = meanings("domain", {
	loose: (store, pattern) => urlsOf(store, pattern.replace(/^(domain:|\w+:\/\/)|[/:].*/gs, "")),
	documented: urlsOf
});
function toolsOf(store, pattern, ignoreCase) {
	if (!pattern.includes(":")) return require_compare_guard.NOTHING;
	if (isBlanket(pattern)) return require_compare_guard.EVERYTHING;
	return store.matching(require_compare_guard.parseWildcard(pattern.replace(/:(?=[^:]*$)/, "/"), { ignoreCase }));
}
const TOOLS = meanings("tool", {
	loose: (store, pattern) => toolsOf(store, pattern.includes(":") ? pattern : `${pattern}:*`, true),
	documented: (store, pattern) => toolsOf(store, pattern, false)
});
const RANGE = require_compare.note("agent-fence does not work out which addresses a range holds");
const sandboxHosts = require_compare_guard.dialect("Cursor sandbox host", (store, pattern) => {
	if (/^[\d.:a-f]+\/\d+$/i.test(pattern)) return require_compare_guard.allOf([require_compare_guard.anyRegex(store, "[0-9.]+", "[0-9a-f]*:[0-9a-f:]*"), require_compare_guard.unprovable(store, "range", pattern, RANGE)]);
	const host = pattern.replace(/^\w+:\/\/|\/.*/gs, "");
	return require_compare_guard.anyOf([host, host.replace(/^\*\./, "")].map((name) => require_compare_guard.networkHostDialect(store, name).language));
});

// src/vendors/cursor/access.ts
const RULES = /* @__PURE__ */ new Map([
	["Shell", ["shell", COMMANDS]],
	["Read", ["fs_read", PATHS]],
	["Write", ["fs_write", PATHS]],
	["WebFetch", ["web_fetch", DOMAINS]],
	["Mcp", ["mcp", TOOLS]]
]);
const PROTECTED = `.cursor/**/*.json .cursor/.workspace-trusted .cursorignore .claude/**/*.json .vscode
  .code-workspace .git/hooks .git/config .git/info/attributes`.split(/\s+/);
const REASONS = {
	reads: require_compare.because("Cursor reads files without asking."),
	edits: require_compare.because("Cursor edits the workspace without asking."),
	protects: require_compare.because("Cursor asks before it edits configuration."),
	starts: require_compare.because("Cursor starts subagents and skills without asking."),
	offline: require_compare.because("Cursor's sandbox blocks every host that no list names.")
};
function parseRule({ text }) {
	const [, name = "", pattern] = /^(\w+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
	const [capability, meanings] = RULES.get(name) ?? [];
	return meanings && {
		capability,
		meanings,
		pattern: pattern?.trim()
	};
}
const entriesIn = (cli) => ["allow", "deny"].flatMap((list) => require_review_guard.strings(require_settings.nodeAt(cli, ["permissions", list])));
const unknownRules = (cli) => entriesIn(cli).filter((node) => !parseRule(node));
const pathRules = (cli) => entriesIn(cli).flatMap((node) => {
	const rule = parseRule(node);
	return rule?.meanings === PATHS && rule.pattern !== void 0 ? {
		node,
		glob: rule.pattern
	} : [];
});
function accessOf(store, { cli, permissions, sandbox }, meaning, isCautious) {
	const listed = (decision, entries, read) => entries.map((node) => require_compare.clause(decision, read(store, node.text.trim()).language, require_review_guard.written(node)));
	const ofCli = (capability) => ["deny", "allow"].flatMap((list) => require_review_guard.strings(require_settings.nodeAt(cli, ["permissions", list])).flatMap((node) => {
		const rule = parseRule(node);
		if (rule?.capability !== capability || rule.pattern === void 0 && meaning !== "loose") return [];
		return require_compare.clause(list, rule.meanings[meaning](store, rule.pattern ?? "*").language, require_review_guard.written(node));
	}));
	const editorCommands = require_review_guard.strings(permissions?.get("terminalAllowlist"));
	const editorTools = require_review_guard.strings(permissions?.get("mcpAllowlist")).filter(({ text }) => text.includes(":"));
	function reads() {
		const boundary = sandbox?.get("readBoundary");
		if (boundary?.text !== "workspace" && !isCautious) return [require_compare.clause("allow", require_compare_guard.EVERYTHING, REASONS.reads)];
		const further = ["additionalReadPaths", "additionalReadonlyPaths"].flatMap((key) => require_review_guard.strings(sandbox?.get(key)));
		return [
			require_compare.clause("allow", require_compare_guard.insideWorkspace(store), REASONS.reads),
			...listed("allow", further, PATHS.loose),
			boundary?.text === "workspace" ? require_compare.clause("ask", require_compare_guard.EVERYTHING, require_review_guard.written(boundary)) : require_compare.NO_RULE
		];
	}
	const edits = () => [require_compare.clause("ask", require_compare_guard.anyOf(PROTECTED.map((path) => PATHS.loose(store, path).language)), REASONS.protects), require_compare.clause("allow", require_compare_guard.insideWorkspace(store), REASONS.edits)];
	function network() {
		const policy = sandbox?.get("networkPolicy");
		const otherwise = policy?.get("default");
		return [
			...listed("deny", require_review_guard.strings(policy?.get("deny")), sandboxHosts),
			...listed("allow", require_review_guard.strings(policy?.get("allow")), sandboxHosts),
			otherwise?.text === "allow" ? require_compare.clause("allow", require_compare_guard.EVERYTHING, require_review_guard.written(otherwise)) : require_compare.clause("deny", require_compare_guard.EVERYTHING, REASONS.offline)
		];
	}
	return require_model.accessFrom({
		shell: () => [
			...listed("allow", editorCommands, COMMANDS.loose),
			...ofCli("shell"),
			require_compare.NO_RULE
		],
		mcp: () => [
			...listed("allow", editorTools, TOOLS.loose),
			...ofCli("mcp"),
			require_compare.NO_RULE
		],
		fs_read: () => [...ofCli("fs_read"), ...reads()],
		fs_write: () => [
			...ofCli("fs_write"),
			...isCautious ? [] : edits(),
			require_compare.NO_RULE
		],
		web_fetch: () => [...ofCli("web_fetch"), require_compare.NO_RULE],
		web_search: () => [require_compare.NO_RULE],
		sandbox_network: network,
		subagent: () => [require_compare.clause("allow", require_compare_guard.EVERYTHING, REASONS.starts)],
		skill: () => [require_compare.clause("allow", require_compare_guard.EVERYTHING, REASONS.starts)]
	});
}
const mainAccess = (store, sources) => accessOf(store, sources, "loose", false);
function readingsOf(store, { cli, permissions, sandbox }) {
	const reading = (says, sources, meaning, isCautious) => ({
		note: require_compare.note(says),
		needsBoth: true,
		access: accessOf(store, sources, meaning, isCautious)
	});
	return [
		reading("This holds in Cursor's editor.", {
			permissions,
			sandbox
		}, "loose", false),
		reading("This holds in Cursor's CLI.", {
			cli,
			sandbox
		}, "loose", false),
		reading("This holds where Cursor asks before an edit or an outside read.", {
			cli,
			sandbox
		}, "loose", true),
		reading("This holds if Cursor's CLI honours only documented patterns.", {
			cli,
			sandbox
		}, "documented", true)
	];
}

Object.defineProperty(exports, "PATHS", {
  enumerable: true,
  get: function () {
    return PATHS;
  }
});
Object.defineProperty(exports, "mainAccess", {
  enumerable: true,
  get: function () {
    return mainAccess;
  }
});
Object.defineProperty(exports, "pathRules", {
  enumerable: true,
  get: function () {
    return pathRules;
  }
});
Object.defineProperty(exports, "readingsOf", {
  enumerable: true,
  get: function () {
    return readingsOf;
  }
});
Object.defineProperty(exports, "unknownRules", {
  enumerable: true,
  get: function () {
    return unknownRules;
  }
});