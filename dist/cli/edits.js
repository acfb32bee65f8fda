Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules = require("./rules.js");
const require_main = require("./main.js");
const require_ids = require("./ids.js");
const require_rules$1 = require("./rules2.js");
const require_git_guard = require("./git-guard.js");
const require_rewrite = require("./rewrite.js");

// src/vendors/claude/edits/settings-rewriter.ts
const parse = (file) => require_compare_guard.parseJson(file, new require_review_guard.Tally("runTokens"));
function settingsRewriter(path, text = "") {
	const file = new require_review_guard.SourceFile(path, text.trim() === "" ? "{}\n" : text);
	const document = parse(file);
	const flaw = document.error ?? document.laxity;
	if (flaw) throw new require_git_guard.Refusal({
		kind: "agent-unreadable",
		path,
		reason: flaw.reason
	});
	return new require_rewrite.Rewriter(file, parse, document);
}

// src/vendors/claude/edits/allow-list.ts
const ALLOW = ["permissions", "allow"];
const anchored = (path) => /^(~|\.\.)\//.test(path) ? path : `/${path.replace(/^\.\//, "")}`;
const SPELLINGS = {
	shell: ["Bash"],
	fs_read: ["Read", anchored],
	fs_write: ["Edit", anchored],
	web_fetch: ["WebFetch", (host) => `domain:${host}`],
	web_search: ["WebSearch"],
	subagent: ["Agent"],
	skill: ["Skill"]
};
function ruleFor(capability, pattern) {
	if (capability === "mcp") return `mcp__${pattern.replace("/", "__")}`;
	const [tool = "", specifier = String] = SPELLINGS[capability] ?? [];
	return pattern === "*" ? tool : `${tool}(${specifier(pattern).replaceAll("\\", "\\\\")})`;
}
function languageOf(store, capability, pattern) {
	const text = ruleFor(capability, pattern);
	const origin = {
		...require_review_guard.fileOrigin(""),
		kind: "entry",
		key: "allow",
		list: "",
		pattern: text
	};
	return require_ids.accessOf(store, {
		...require_ids.NO_SETUP,
		rules: require_rules$1.rulesFrom("allow", text, origin)
	}, require_ids.EVERY_TOOL)(capability).find(({ source }) => source === origin)?.language ?? require_compare_guard.NOTHING;
}
function allowList({ store, files, rosters: [roster] }) {
	const file = files.find(({ name }) => name === require_main.SETTINGS_PATH);
	if (!file?.loaded || !roster) return [];
	const { loaded, source } = file;
	const stays = loaded.get("sandbox")?.get("enabled")?.value === true ? /^(PowerShell|Monitor|WebFetch)/ : /^(PowerShell|Monitor)/;
	const entries = require_review_guard.strings(loaded.get("permissions")?.get("allow")).filter(({ text }) => !stays.test(text));
	const places = new Set(entries.map(require_review_guard.lineAndColumn));
	const list = {
		agent: roster.fallback,
		languageOf: (capability, pattern) => languageOf(store, capability, pattern),
		holds: (entry) => entry.position.path === source.path && places.has(require_review_guard.lineAndColumn(entry)),
		entryFor: ruleFor,
		reliesOnDefaults: true
	};
	const rewrite = (dropped, added) => {
		const settings = settingsRewriter(source.path, source.text);
		const gone = new Set(dropped.map(require_review_guard.lineAndColumn));
		const indices = entries.filter((entry) => gone.has(require_review_guard.lineAndColumn(entry))).map(({ key }) => Number(key));
		const rulesOf = (wanted) => added.flatMap(({ effect, capability, patterns }) => effect === wanted ? patterns.map((pattern) => ruleFor(capability, pattern)) : []);
		for (const rule of rulesOf("deny")) settings.set([
			"permissions",
			"deny",
			require_rules.END
		], rule);
		return settings.splice(ALLOW, indices, rulesOf("allow")).text;
	};
	return [{
		path: source.path,
		lists: [list],
		rewrite
	}];
}
function commandAsJudged({ rosters: [roster] }, command) {
	const isAllowed = (text) => require_compare.decide(roster?.fallback.access("shell") ?? [], text).decision === "allow";
	const inner = require_ids.withoutWrappers(command);
	return inner !== command && isAllowed(command) && !isAllowed(inner) ? command : inner;
}

// src/vendors/claude/edits/guard-hook.ts
const GROUPS = ["hooks", "PreToolUse"];
const guardsIn = (settings) => (settings.nodeAt(GROUPS)?.items ?? []).flatMap((group) => group.get("hooks")?.items ?? []).filter((hook) => require_review_guard.ownGuardIn(hook.get("command")?.text));
function withoutGuard(settings) {
	const [hook] = guardsIn(settings);
	if (!hook) return settings;
	const isAlone = hook.parent?.items.length === 1;
	return withoutGuard(settings.prune(isAlone ? hook.keys.slice(0, -2) : hook.keys));
}
const seesAll = (hook) => ["", "*"].includes(hook.parent?.parent?.get("matcher")?.text ?? "") && hook.get("type")?.text === "command" && hook.members.every(({ name }) => ![
	"if",
	"async",
	"asyncRewake",
	"args"
].includes(name));
function refuseOtherShapes(settings) {
	const [root, events, groups] = [
		[],
		["hooks"],
		GROUPS
	].map((keys) => settings.nodeAt(keys));
	if (root?.isObject && (events?.isObject ?? true) && (!groups || Array.isArray(groups.value))) return;
	const reason = require_compare.note("it must be an object, with an object under `hooks` and a list under `hooks.PreToolUse`");
	throw new require_git_guard.Refusal({
		kind: "agent-unreadable",
		path: settings.document.file.path,
		reason
	});
}
function withGuard(settings, failsClosed) {
	refuseOtherShapes(settings);
	const command = require_review_guard.guardCommand({
		vendor: require_ids.VENDOR_ID,
		agent: void 0,
		engine: void 0,
		failsClosed
	});
	const [hook, ...others] = guardsIn(settings);
	if (!hook || others.length > 0 || !seesAll(hook)) return withoutGuard(settings).set([...GROUPS, require_rules.END], {
		matcher: "*",
		hooks: [{
			type: "command",
			command
		}]
	});
	return hook.get("command")?.text === command ? settings : settings.set([...hook.keys, "command"], command);
}
function guardHookFiles({ root, read }, failsClosed) {
	const path = require_git_guard.joinPath(root, require_main.SETTINGS_PATH);
	const text = read(path);
	if (failsClosed !== void 0) return /* @__PURE__ */ new Map([[path, withGuard(settingsRewriter(path, text), failsClosed).text]]);
	if (text === void 0 || !text.includes("agent-fence")) return /* @__PURE__ */ new Map();
	const settings = withoutGuard(settingsRewriter(path, text));
	return /* @__PURE__ */ new Map([[path, settings.document.root?.members.length === 0 ? null : settings.text]]);
}

// src/vendors/claude/edits/index.ts
const CLAUDE_EDITS = {
	guardHooks: guardHookFiles,
	grantsInFiles: allowList,
	commandAsJudged,
	judgesRedirects: true
};

exports.CLAUDE_EDITS = CLAUDE_EDITS;