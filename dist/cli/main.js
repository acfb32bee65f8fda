Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_layout = require("./layout.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_url = require("node:url");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// package.json
var name = "agent-fence";
var version = "1.1.0";
var homepage = "";

// src/common/product.ts
const PRODUCT = {
	name,
	version,
	homepage
};

// src/common/links.ts
let copy = {};
function locateCopy(found) {
	copy = found;
}
const repository = () => PRODUCT.homepage === "" ? copy.repository : {
	url: PRODUCT.homepage,
	ref: "HEAD"
};
function onlineDocsUrl(page) {
	const found = repository();
	return found && `${found.url}/blob/${found.ref}/docs/${page}`;
}
const docsUrl = (page) => onlineDocsUrl(page) ?? (copy.folder && `${copy.folder()}docs/${page}`);
const docsPlace = (page) => docsUrl(page) ?? `docs/${page} of ${PRODUCT.name}`;
function whereToReport() {
	const found = repository();
	return found ? `at ${found.url}/issues` : `to whoever maintains your copy of ${PRODUCT.name}`;
}

// src/common/collections.ts
const unique = (items) => [...new Set(items)];
function cached(table, key, make) {
	let value = table.get(key);
	if (value === void 0) table.set(key, value = make(key));
	return value;
}
function memoize(make) {
	let table;
	return (key) => cached(table ??= /* @__PURE__ */ new Map(), key, make);
}
let weakGeneration = 0;
function weakTable() {
	let table;
	let generation = weakGeneration;
	return () => {
		if (table && generation === weakGeneration) return table;
		generation = weakGeneration;
		return table = /* @__PURE__ */ new WeakMap();
	};
}
function forgetWeakTables() {
	weakGeneration++;
}
function memoizeWeakly(make) {
	const table = weakTable();
	return (key) => cached(table(), key, make);
}
const MOST_RECENT = 2e3;
const MOST_RECENT_CHARACTERS = 1e6;
function memoizeRecent(make, longest = 1e3) {
	const table = /* @__PURE__ */ new Map();
	let characters = 0;
	return (text) => {
		if (text.length > longest) return make(text);
		const known = table.get(text);
		if (known !== void 0 || table.has(text)) return known;
		const value = make(text);
		if (table.size >= MOST_RECENT || characters > MOST_RECENT_CHARACTERS) {
			table.clear();
			characters = 0;
		}
		table.set(text, value);
		characters += text.length;
		return value;
	};
}
const memoizeByCode = (make) => memoizeRecent(make, 1e5);
function lazy(make) {
	let made;
	return () => (made ??= { value: make() }).value;
}
const isNonEmpty = (items) => items.length > 0;
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function uniqueBy(items, keyOf) {
	const firsts = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (!firsts.has(key)) firsts.set(key, item);
	}
	return [...firsts.values()];
}
const only = (items) => items.length === 1 ? items[0] : void 0;
function chunks(items, size) {
	return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
}
const byText = (a, b) => Number(a > b) - Number(a < b);
function pairUp(before, after, ...keys) {
	const pairs = [];
	let [removed, added] = [before, after];
	for (const keyOf of keys) {
		if (removed.length === 0 || added.length === 0) break;
		const waiting = groupBy(removed, keyOf);
		waiting.delete(void 0);
		const paired = /* @__PURE__ */ new Set();
		added = added.filter((item) => {
			const partner = waiting.get(keyOf(item))?.shift();
			if (partner === void 0) return true;
			pairs.push([partner, item]);
			paired.add(partner);
			return false;
		});
		removed = removed.filter((item) => !paired.has(item));
	}
	return {
		pairs,
		removed,
		added
	};
}
function pairLone(pairing) {
	const [before, after] = [only(pairing.removed), only(pairing.added)];
	if (before === void 0 || after === void 0) return pairing;
	return {
		pairs: [...pairing.pairs, [before, after]],
		removed: [],
		added: []
	};
}

// src/vendors/claude/layout.ts
const CLAUDE = {
	id: "claude",
	title: "Claude Code",
	hasGuard: true
};
const SETTINGS_PATH = ".claude/settings.json";
const frontMatter = async () => (await Promise.resolve().then(() => require("./loose-front-matter.js"))).parseLooseFrontMatter;
async function skillFrontMatter() {
	const parse = await frontMatter();
	return (file, tokens) => /tools|hooks|fork|\\[xuU\r\n]/i.test(file.text.slice(0, file.text.indexOf("\n---", 3))) ? parse(file, tokens) : void 0;
}
const ofPlugin = (failure) => ({
	path: require_layout.NO_PATH,
	syntax: "json",
	strict: true,
	...failure && { failure }
});
const FORMATS$6 = {
	settings: {
		path: /^\.claude\/settings(\.local)?\.json$/,
		syntax: "json",
		strict: true,
		isShared: true,
		mayBeEmpty: true,
		repeatsKeys: true,
		schemas: ["claude-settings"],
		failure: "drops-settings"
	},
	mcp: {
		path: /^\.mcp\.json$/,
		syntax: "json",
		strict: true,
		repeatsKeys: true,
		schemas: ["claude-mcp"],
		failure: "no-servers"
	},
	subagent: {
		path: /^\.claude\/agents\/.+\.md$/s,
		syntax: frontMatter,
		role: "agent",
		schemas: ["claude-subagent"],
		failure: "skips-agent",
		isFailureModelled: true
	},
	skill: {
		path: /^\.claude\/(skills\/[^/]+\/SKILL|commands\/.+)\.md$/s,
		syntax: skillFrontMatter,
		failure: "drops-fields"
	},
	manifest: {
		...ofPlugin("drops-fields"),
		path: /^\.claude\/skills\/[^/]+\/\.claude-plugin\/plugin\.json$/
	},
	marketplace: ofPlugin("drops-fields"),
	pluginHooks: ofPlugin("no-hooks"),
	pluginServers: ofPlugin("no-servers"),
	pluginCommands: ofPlugin("drops-fields")
};
const LAYOUT$6 = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS$6,
	marked: /(^|\/)\.(claude(\/|$)|claudeignore$|mcp\.json$)/i,
	harmless: /^(?!.*\.claude\/(agents|commands)\/)(.*\/)?\.claude\/(worktrees\/|(?!.*(skill\.md$|\.claude|hooks\.json$))(skills\/[^/]+|(?!(agents|commands|skills|rules)\/)[^/]+)\/)./is,
	workspaceMark: /\/\.(claude|mcp\.json$)(?=\/|$)/gi,
	places: [
		".claude",
		".mcp.json",
		".claudeignore"
	],
	readFolders: /^\.claude($|\/(agents|commands)|\/skills(\/[^/]+)?$)/,
	instructions: ["CLAUDE.md"],
	prose: /^\.claude\/(CLAUDE|rules\/.+)\.md$/s,
	mayBeMisplaced: /^\.claude\/(.+\/)?(hooks|\.?mcp|settings)[^/]*\.json$/s,
	programs: ["claude", "claude-code"],
	provision: /@anthropic-ai\/claude-code|claude\.ai\/install|claude_code_(?!oauth_token)/,
	commandKey: /command|helper|authrefresh|credentialexport|bash_env|env_file|node_options|shell_prefix/i,
	brings: {
		mention: /enabledplugins|"path"|\.claude-plugin\/plugin\.json$/i,
		load: async () => (await Promise.resolve().then(() => require("./plugin-files.js"))).bringPluginFiles
	},
	mentionHint: /claude|--(dangerously|allowed|permission)/i,
	mention: /uses:.{0,200}claude|claude[-_]args:|(?<![\w.-])claude(-code)?(?![\w-]|\.\w).{0,200}[\s"',](-p|--print)\b|--(dangerously-skip-permissions|allowed-?tools|permission-mode)/i
};

// src/vendors/claude/vendor.ts
const claude = {
	...CLAUDE,
	engines: [{
		name: CLAUDE.id,
		modelledOn: "the documentation of 2.1.240 to 2.1.326"
	}],
	layout: LAYOUT$6,
	defaultAgentId: "claude:default",
	guardHookPath: SETTINGS_PATH,
	guard: async () => (await Promise.resolve().then(() => require("./guard-claude.js"))).claudeRuntime,
	edits: async () => (await Promise.resolve().then(() => require("./edits.js"))).CLAUDE_EDITS,
	model: lazy(async () => (await Promise.resolve().then(() => require("./model.js"))).CLAUDE_MODEL),
	trust: async () => (await Promise.resolve().then(() => require("./program3.js"))).CLAUDE_TRUST,
	lints: async () => (await Promise.resolve().then(() => require("./all.js"))).CLAUDE_LINTS
};

// src/vendors/kit/vendor.ts
const vendorOf = ({ modelledOn, model, ...spec }) => ({
	lints: () => Promise.resolve([]),
	...spec,
	engines: [{
		name: spec.id,
		modelledOn
	}],
	model: lazy(model)
});

// src/vendors/codex/layout.ts
const CODEX = {
	id: "codex",
	title: "Codex"
};
const FORMATS$5 = {
	config: {
		path: /^\.codex\/config\.toml$/,
		syntax: "toml",
		isShared: true,
		failure: "stops-cli"
	},
	rules: {
		path: /^\.codex\/rules\/[^/]+\.rules$/,
		syntax: async () => (await Promise.resolve().then(() => require("./rule-file.js")).then((n) => n.rule_file_exports)).parseRuleFile,
		isShared: true,
		failure: "drops-rules"
	},
	hooks: {
		path: /^\.codex\/hooks\.json$/,
		syntax: "json",
		strict: true,
		failure: "no-hooks"
	},
	agent: {
		path: /^\.codex\/agents\/.+\.toml$/s,
		syntax: "toml",
		role: "agent",
		failure: "drops-fields"
	}
};
const LAYOUT$5 = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS$5,
	marked: /(^|\/)\.codex(\/(config\.toml|hooks\.json|rules(\/[^/]+\.rules)?|agents(\/.+\.toml|(\/[^/.]+)*)))?$/is,
	workspaceMark: /\/\.codex(?=\/|$)/gi,
	places: [
		".codex/config.toml",
		".codex/hooks.json",
		".codex/rules",
		".codex/agents"
	],
	readFolders: /^\.codex($|\/(agents|rules$))/,
	furtherInstructions: /AGENTS(\.override)?\.md|\.(agents|codex)\/skills\/.+\.md/,
	programs: ["codex"],
	provision: /@openai\/codex|codex(_api_key|_home|\/install)/,
	commandKey: /command|notify|helper|bash_env|node_options/i,
	brings: {
		mention: /config_file|\\[xuU]/,
		load: async () => (await Promise.resolve().then(() => require("./agent-files.js"))).bringAgentFiles
	},
	mentionHint: /codex|--dangerously|danger-full/i,
	mention: /uses:.{0,200}codex|codex[-_]args:|(?<![\w.-])codex(?![\w/-]|\.\w).{0,200}[\s"',](exec|e|review|--yolo|--full-auto)(?![\w.-])|--dangerously-bypass-approvals|danger-full-access/i
};

// src/vendors/codex/vendor.ts
const codex = vendorOf({
	...CODEX,
	modelledOn: "0.169.0",
	layout: LAYOUT$5,
	model: async () => (await Promise.resolve().then(() => require("./model3.js"))).CODEX_MODEL,
	lints: async () => (await Promise.resolve().then(() => require("./lints.js"))).CODEX_LINTS,
	trust: async () => (await Promise.resolve().then(() => require("./program4.js"))).CODEX_TRUST
});

// src/vendors/copilot/layout.ts
const COPILOT = {
	id: "copilot",
	title: "Copilot"
};
const FORMATS$4 = {
	editor: {
		path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/,
		syntax: "json",
		countsIf: /"((github\.)?copilot\.chat|chat|mcp)(\.[^"\n]*)?"\s*[:/]/,
		isShared: true,
		repeatsKeys: true
	},
	servers: {
		path: /^\.(vscode|github)\/mcp\.json$/,
		syntax: "json",
		isShared: true,
		failure: "no-servers"
	},
	hooks: {
		path: /^\.github\/hooks\/[^/]+\.json$/,
		syntax: "json",
		failure: "no-hooks"
	},
	settings: {
		path: /^\.github\/copilot\/settings(\.local)?\.json$/,
		syntax: "json",
		failure: "drops-settings"
	},
	languages: {
		path: /^\.github\/lsp\.json$/,
		syntax: "json",
		failure: "no-language-servers"
	},
	setUp: {
		path: /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/,
		syntax: "json-or-yaml",
		failure: "no-workflow"
	},
	agent: {
		path: /^\.github\/(agents\/.+|chatmodes\/.+\.chatmode)\.md$/s,
		syntax: async () => (await Promise.resolve().then(() => require("./loose-front-matter.js"))).parseLooseFrontMatter,
		role: "agent",
		failure: "drops-fields"
	}
};
const LAYOUT$4 = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS$4,
	marked: /\.(vscode\/(settings|mcp)\.json$|code-workspace$|github\/((agents|chatmodes|hooks|copilot)(\/|$)|(lsp|mcp)\.json$|workflows\/copilot-setup-steps\.))/i,
	harmless: /(^|\/)\.github\/((hooks|copilot)\/(?!.*\.json$)|(agents|chatmodes)\/(?!.*\.md$))./is,
	workspaceMark: /\/(\.vscode\/(settings|mcp)\.json$|[^/]+\.code-workspace$|\.github\/(agents|chatmodes|hooks|copilot|lsp|mcp)[/.])/gi,
	places: [
		...[
			".vscode/settings.json",
			".vscode/mcp.json",
			".github/agents",
			".github/chatmodes",
			".github/hooks"
		],
		...[
			".github/copilot/settings.json",
			".github/copilot/settings.local.json",
			".github/lsp.json",
			".github/mcp.json"
		],
		...[".github/workflows/copilot-setup-steps.yml", ".github/workflows/copilot-setup-steps.yaml"]
	],
	scattered: /^[^/]+\.code-workspace$/,
	readFolders: /^\.github\/(agents|chatmodes|hooks$)/,
	furtherInstructions: /\.github\/(copilot-instructions|(instructions|prompts|skills)\/.+)\.md/,
	programs: ["copilot"],
	provision: /@github\/copilot|copilot(-install|_github_token)/,
	commandKey: /command|bash|powershell|windows|linux|osx|exec/i,
	mentionHint: /copilot|--allow-/i,
	mention: /uses:.{0,200}copilot|copilot[-_]args:|(?<![\w.-])copilot(?![\w-]|\.\w).{0,200}[\s"',](-p|--prompt|--yolo|--allow-(all|url))\b|--allow-(all-tools|tool)\b/i
};

// src/vendors/copilot/vendor.ts
const copilot = vendorOf({
	...COPILOT,
	modelledOn: "VS Code's source and GitHub's documentation of 2026",
	layout: LAYOUT$4,
	model: async () => (await Promise.resolve().then(() => require("./model4.js"))).COPILOT_MODEL,
	lints: async () => (await Promise.resolve().then(() => require("./lints2.js"))).COPILOT_LINTS,
	trust: async () => (await Promise.resolve().then(() => require("./program5.js"))).COPILOT_TRUST
});

// src/vendors/cursor/layout.ts
const CURSOR = {
	id: "cursor",
	title: "Cursor"
};
const FORMATS$3 = {
	cli: {
		path: /^\.cursor\/cli\.json$/,
		syntax: "json",
		strict: true,
		isShared: true,
		failure: "drops-settings"
	},
	permissions: {
		path: /^\.cursor\/permissions\.json$/,
		syntax: "json",
		isShared: true,
		failure: "drops-fields"
	},
	sandbox: {
		path: /^\.cursor\/sandbox\.json$/,
		syntax: "json",
		isShared: true,
		failure: "drops-fields"
	},
	mcp: {
		path: /^\.cursor\/mcp\.json$/,
		syntax: "json",
		failure: "no-servers"
	},
	hooks: {
		path: /^\.cursor\/hooks\.json$/,
		syntax: "json",
		failure: "no-hooks"
	},
	environment: {
		path: /^\.cursor\/environment\.json$/,
		syntax: "json",
		failure: "drops-fields"
	},
	worktrees: {
		path: /^\.cursor\/worktrees\.json$/,
		syntax: "json",
		failure: "drops-fields"
	},
	settings: {
		path: /^\.cursor\/settings\.json$/,
		syntax: "json",
		failure: "drops-fields"
	},
	subagent: {
		path: /^\.cursor\/agents\/.+\.md$/s,
		syntax: async () => (await Promise.resolve().then(() => require("./loose-front-matter.js"))).parseLooseFrontMatter,
		role: "agent",
		failure: "drops-fields",
		isFailureModelled: true
	},
	ignore: {
		path: /(^|\/)\.cursorignore$/,
		syntax: "text",
		isShared: true
	}
};
const LAYOUT$3 = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS$3,
	marked: /(^|\/)\.cursor(ignore$|$|\/agents(\/|$)|\/[^/]+\.json$)/i,
	harmless: /(^|\/)\.cursor\/(?!agents(\/|$)|[^/]+\.json$|.*\.cursor)/is,
	workspaceMark: /\/\.cursor(?=\/|$)/gi,
	places: [".cursor", ".cursorignore"],
	scattered: /\/\.cursorignore$/i,
	readFolders: /^\.cursor($|\/agents)/,
	furtherInstructions: /\.cursorrules|\.cursor\/(BUGBOT|(rules|commands|skills)\/.+)\.mdc?/,
	programs: ["cursor-agent"],
	provision: /cursor(_api_key|\.com\/install)/,
	commandKey: /command|install|start|setup-worktree/i,
	mentionHint: /cursor|agent|--approve/i,
	mention: /uses:.{0,200}cursor|cursor([-_]args:|-agent|_api_key|\.com\/install)|--approve-mcps|(?<![\w.-])agent["',]*(?=( |\\\r?\n)+\[?(-[\w-]|["'$]))[^]{0,200}?[\s"'](-[pf]|--print|--force|--yolo)(?![\w-])/i
};

// src/vendors/cursor/vendor.ts
const cursor = vendorOf({
	...CURSOR,
	modelledOn: "the documentation of the editor 3.23 and of the CLI of July 2026",
	layout: LAYOUT$3,
	model: async () => (await Promise.resolve().then(() => require("./model5.js"))).CURSOR_MODEL,
	lints: async () => (await Promise.resolve().then(() => require("./lints3.js"))).CURSOR_LINTS,
	trust: async () => (await Promise.resolve().then(() => require("./runs2.js"))).CURSOR_TRUST
});

// src/vendors/gemini/layout.ts
const GEMINI = {
	id: "gemini",
	title: "Gemini CLI"
};
const FORMATS$2 = {
	settings: {
		path: /^\.gemini\/settings\.json$/,
		syntax: async () => (await Promise.resolve().then(() => require("./parsers.js")).then((n) => n.parsers_exports)).parseSettings,
		isShared: true,
		repeatsKeys: true,
		failure: "stops-cli"
	},
	policy: {
		path: /^\.gemini\/policies\/[^/]+\.toml$/,
		syntax: async () => (await Promise.resolve().then(() => require("./policy-parser.js"))).parsePolicy,
		isShared: true,
		failure: "drops-settings",
		isFailureModelled: true
	},
	subagent: {
		path: /^\.gemini\/agents\/[^/_][^/]*\.md$/,
		syntax: "front-matter",
		role: "agent",
		failure: "skips-agent",
		isFailureModelled: true
	},
	environment: {
		path: /^\.gemini\/\.env$/,
		syntax: async () => (await Promise.resolve().then(() => require("./parsers.js")).then((n) => n.parsers_exports)).parseEnvironment,
		repeatsKeys: true
	},
	sandbox: {
		path: /^\.gemini\/sandbox(\.Dockerfile|\.bashrc|-macos-[^/]+\.sb)$/,
		syntax: "text"
	},
	ignore: {
		path: /^\.geminiignore$/,
		syntax: "text",
		isShared: true
	}
};
const LAYOUT$2 = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS$2,
	marked: /(^|\/)\.gemini(ignore$|$|\/(settings\.json$|\.env$|(agents|policies)(\/|$)|sandbox[.-]))/i,
	harmless: /(^|\/)\.gemini\/(?!settings\.json$|\.env$|(agents|policies)(\/|$)|sandbox[.-])(?!.*\.gemini)./is,
	workspaceMark: /\/\.gemini(ignore$)?(?=\/|$)/gi,
	places: [".gemini", ".geminiignore"],
	readFolders: /^\.gemini($|\/(agents|policies)$)/,
	instructions: ["GEMINI.md"],
	furtherInstructions: /\.gemini\/(commands\/.+\.toml|skills\/.+\.md)/,
	programs: ["gemini", "gemini-cli"],
	provision: /@google\/gemini-cli|gemini_cli_/,
	commandKey: /command|pager|bash_env|node_options/i,
	brings: {
		mention: /policypaths/i,
		load: async () => (await Promise.resolve().then(() => require("./policy-paths.js")).then((n) => n.policy_paths_exports)).bringPolicies
	},
	mentionHint: /gemini|--(approval|yolo)/i,
	mention: /uses:.{0,200}gemini|gemini[-_]args:|(?<![\w.-])gemini(-cli(@\S+)?|\.(cmd|exe))?["']?(,?\s+["']?(-[a-z-]|\\\s)|[ \t]+["'$<]|[ \t].{0,200}[ \t]-[yp]\b)|run:[ \t]+gemini\s|\|\s*gemini(?![\w.-]|\s*\|)|--approval-mode|--yolo/i
};

// src/vendors/gemini/vendor.ts
const gemini = vendorOf({
	...GEMINI,
	modelledOn: "0.61.0",
	layout: LAYOUT$2,
	model: async () => (await Promise.resolve().then(() => require("./model6.js"))).GEMINI_MODEL,
	trust: async () => (await Promise.resolve().then(() => require("./program6.js"))).GEMINI_TRUST
});

// src/vendors/kiro/engines/names.ts
const ENGINE_NAMES$1 = ["v2", "v3"];
const DEFAULT_AGENT_ID = "kiro_default";

// src/vendors/kiro/files/formats.ts
function skippedRule({ node }, keys) {
	if (keys[0] === "policies" && typeof node.value === "string" && keys.length === 2) return "skips-preset";
	return keys.length === 3 && keys[2] === "capability" && node.text !== "" ? "skips-rule" : void 0;
}
function withoutSkippedRules(problems) {
	const skipped = new Set(problems.filter(({ fatal, node }) => !fatal && node?.key === "capability").map(({ node }) => node?.parent));
	return problems.filter(({ fatal, node }) => !fatal || !(skipped.has(node) || skipped.has(node?.parent)));
}
const ignoresUnknownKeys = ({ kind }) => kind === "unknown-key" ? "ignores-key" : void 0;
const skippedHook = ({ node }, keys) => keys.length === 3 && keys[2] === "trigger" && node.text !== "" ? "skips-hook" : void 0;
const FORMATS$1 = {
	jsonAgent: {
		path: /^(\.kiro\/agents\/.+|\.amazonq\/cli-agents\/[^/]+)\.json$/s,
		syntax: "json",
		role: "agent",
		schemas: ["agent-v2", "agent-v3"],
		reads: /prompt"\s*:\s*"file:[^"]*/g
	},
	markdownAgent: {
		path: /^\.kiro\/agents\/.+\.md$/s,
		syntax: "front-matter",
		role: "agent",
		schemas: ["agent-v3"]
	},
	permissions: {
		path: /^\.kiro\/(.+\/)?(permissions\.(yaml|json)|managed-settings\.json)$/s,
		syntax: "json-or-yaml",
		strict: true,
		schemas: ["permissions"],
		failure: "refuses-calls",
		withoutMoot: withoutSkippedRules,
		survives: (violation, keys) => violation.kind === "unknown-key" && keys.length === 1 ? "ignores-key" : skippedRule(violation, keys)
	},
	sandbox: {
		path: /^\.kiro\/settings\/sandbox\.json$/,
		syntax: "json",
		strict: true,
		schemas: ["sandbox"],
		failure: "no-sandbox",
		isFailureModelled: true
	},
	cliSettings: {
		path: /^\.kiro\/settings\/cli\.json$/,
		syntax: "json",
		strict: true,
		failure: "stops-cli",
		role: "names-agents"
	},
	mcp: {
		path: /^\.kiro\/settings\/mcp\.json$/,
		syntax: "json",
		isShared: true,
		schemas: ["mcp"],
		failure: "no-servers",
		survives: (violation, keys) => ignoresUnknownKeys(violation) ?? (keys.length > 1 ? "skips-server" : void 0)
	},
	hooks: {
		path: /^\.kiro\/hooks\/[^/]+\.json$/,
		engine: "v3",
		syntax: "json",
		strict: true,
		schemas: ["hooks"],
		skipsLinks: true,
		isFailureModelled: true,
		failure: "no-hooks",
		survives: (violation, keys) => ignoresUnknownKeys(violation) ?? skippedHook(violation, keys)
	},
	legacyHook: {
		path: /^\.kiro\/hooks\/[^/]+\.kiro\.hook$/,
		engine: "v3",
		syntax: "json",
		strict: true,
		schemas: ["legacy-hook"],
		failure: "no-legacy-hook",
		isFailureModelled: true
	},
	pluginHooks: {
		path: /^\.agents\/plugins\/[^/]+\/hooks\/hooks\.json$/,
		engine: "v3",
		syntax: "json",
		failure: "no-hooks"
	},
	languageServers: {
		path: /^\.kiro\/settings\/lsp\.json$/,
		syntax: "json",
		failure: "no-language-servers"
	},
	workflow: {
		path: /^\.kiro\/workflows\/[^/]+\.workflow\.(json|ya?ml)$/,
		engine: "v3",
		syntax: "json-or-yaml",
		failure: "no-workflow",
		role: "names-agents",
		reads: /path["']?\s*:[\s>|-]*.*/g
	},
	editor: {
		path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/,
		syntax: "json",
		repeatsKeys: true,
		reads: /agentignorefiles"\s*:[^\]]*/g
	},
	ignore: {
		path: /(^|\/)\.kiroignore$/,
		syntax: "text",
		isShared: true
	}
};
const MAY_BE_HOOK = /^\.kiro\/hooks\/(?!.*node_modules\/).+\.(jsonc?|ya?ml|hook)$/s;
const GUARD_HOOK_PATH = ".kiro/hooks/agent-fence.json";

// src/vendors/kiro/files/named-starts.ts
const MENTION = /kiro-cli|uses:.{0,200}kiro|kiro[-_]args:|(\b(kiro|q|qchat)\b.{0,200}|[$}]\S{0,80})[\s"'](chat|acp)\b|--(trust-(all-)?tools|no-interactive)/;
const GAP = String.raw`(?:[ \t]|\\\n)+`;
const VALUE = String.raw`(?:\w[\w.,@/-]*|"[\w.,@/*-]*")`;
const FLAG = String.raw`--(?:no-interactive|trust-all-tools|(?:trust-tools|model|effort|agent-engine)[= ]${VALUE})`;
const FLAGS = String.raw`(?:${GAP}${FLAG}(?!\S))*`;
const PLAIN_COMMAND = new RegExp(String.raw`(^|run:|[|;&(])[ \t]*kiro-cli (?:--version|chat${FLAGS}${GAP}--agent[= ]("?)(\w[\w.-]*)\2${FLAGS})(?!\S)`, "gm");
const MAY_REDIRECT = /--(agent|profile)\b|\.kiro\b(?!\.dev)|kiro_home/;
function agentsStartedBy(text) {
	const isQuiet = (part) => !part.matches(MENTION) && !part.matches(MAY_REDIRECT);
	if (isQuiet(text)) return [];
	if (text.language || !isQuiet(text.without(PLAIN_COMMAND, "$1 true"))) return void 0;
	return [...text.text.matchAll(PLAIN_COMMAND)].flatMap(([, , , id]) => id ?? []);
}

// src/vendors/kiro/files/layout.ts
const KIRO = {
	id: "kiro",
	title: "Kiro",
	hasGuard: true
};
const TOOL_LISTS = /(?<![\w-])tools["']?\s*:\s*(\[[^\]]*\]|.*(?:\n(?:[ \t]|- ).*)*)/g;
const LEAF_TOOL = /^((fs_)?(read|write)|shell|execute_(bash|cmd)|grep|glob|code|web(_fetch|_search)?|(use_)?aws|@(?!builtin)[\w-]+(\/[\w-]+)?|-)$/;
const MAY_START = /sub_?agent|delegate|capability\W+workflow/i;
const holdsOnlyLeaves = memoizeRecent((list) => (list.match(/[^\s,"'[\]]+/g) ?? []).every((tool) => LEAF_TOOL.test(tool)));
function startsNoAgent(text) {
	const lists = [...text.matchAll(TOOL_LISTS)];
	return lists.length > 0 && lists.every(([, list = ""]) => holdsOnlyLeaves(list)) && !MAY_START.test(text);
}
const LAYOUT$1 = {
	formats: FORMATS$1,
	marked: /\.(kiro|amazonq|code-workspace$|vscode\/settings\.json$|agents\/plugins\/)/i,
	harmless: /(^|\/)\.kiro\/specs\/(?!.*\.(kiro|amazonq)).+\.md$/s,
	workspaceMark: /\/\.(kiro|amazonq\/cli-agents)(?=\/|$)/gi,
	places: [
		".kiro",
		".amazonq",
		".agents/plugins",
		".vscode/settings.json"
	],
	scattered: /(^|\/)\.kiroignore$|^[^/]+\.code-workspace$/i,
	readFolders: /^\.kiro($|\/(agents|hooks|settings|workflows))|^\.amazonq($|\/cli-agents)/,
	agentFolders: /^\.kiro($|\/(agents|workflows|settings($|\/cli\.json)))|^\.amazonq/,
	otherCaseEnding: /\/(agents|hooks|workflows)\/.*\.\w*[A-Z]\w*$/,
	instructions: ["AGENTS.md"],
	prose: /^\.kiro\/(steering|skills|prompts)\/.+\.md$/s,
	mayBeMisplaced: MAY_BE_HOOK,
	namesFiles: true,
	programs: ["kiro-cli", "kiro"],
	provision: /kiro-cli|kiro_api_key|cli\.kiro\.dev/,
	commandKey: /command/i,
	startsNoAgent,
	mentionHint: /kiro|chat|acp|--(trust|no-inter)/,
	mention: MENTION,
	agentsStartedBy
};

// src/vendors/kiro/vendor.ts
const kiro = {
	...KIRO,
	engines: [{
		name: "v2",
		modelledOn: "CLI 2.x (read from 2.2.1)"
	}, {
		name: "v3",
		modelledOn: "CLI 3.5 and IDE 1.5"
	}],
	layout: LAYOUT$1,
	model: lazy(async () => (await Promise.resolve().then(() => require("./compare.js")).then((n) => n.model_exports)).KIRO_MODEL),
	trust: async () => (await Promise.resolve().then(() => require("./trust.js"))).KIRO_TRUST,
	lints: async () => (await Promise.resolve().then(() => require("./rules.js")).then((n) => n.all_exports)).KIRO_LINTS,
	edits: async () => (await Promise.resolve().then(() => require("./edits2.js"))).KIRO_EDITS,
	guard: async () => (await Promise.resolve().then(() => require("./guard.js")).then((n) => n.runtime_exports)).kiroRuntime,
	records: async () => (await Promise.resolve().then(() => require("./session-records.js"))).readSessionRecords,
	live: async () => (await Promise.resolve().then(() => require("./live.js"))).LIVE_KIRO,
	demo: async () => (await Promise.resolve().then(() => require("./demo-files.js"))).DEMO,
	defaultAgentId: DEFAULT_AGENT_ID,
	guardHookPath: GUARD_HOOK_PATH,
	starterFiles: [{
		path: ".kiro/settings/sandbox.json",
		template: "sandbox.json",
		effect: { kind: "starts-sandbox" }
	}, {
		path: ".kiroignore",
		template: "kiroignore"
	}]
};

// src/vendors/opencode/layout.ts
const OPENCODE = {
	id: "opencode",
	title: "OpenCode"
};
const INLINE_COMMAND = /!`([^`]+)`/g;
const INCLUDED_FILE = /\{file:([^}]+)\}/g;
const CONFIG_NAMES = [
	"opencode.json",
	"opencode.jsonc",
	".opencode/opencode.json",
	".opencode/opencode.jsonc"
];
const pluginsIn = (name, text) => Array.from(/plugin|\\u/.test(text) ? text.matchAll(/"(?:file:(?:\/\/)?|(?=\.\.?\\?\/))([^"]+)"/g) : [], ([, path = ""]) => {
	const module = name.replace(/[^/]+$/, "") + path.replaceAll("\\", "");
	return `node ${module} ${module}/index.js ${module}/index.ts ${module}/package.json`;
});
const JSONC = {
	syntax: "json",
	repeatsKeys: true,
	failure: "stops-cli",
	commandsIn: pluginsIn
};
const FORMATS = {
	config: {
		...JSONC,
		path: /^(\.opencode\/)?opencode\.jsonc?$/,
		isShared: true,
		reads: INCLUDED_FILE
	},
	terminal: {
		...JSONC,
		path: /^\.opencode\/tui\.jsonc?$/
	},
	agent: {
		path: /^\.opencode\/(agents?\/.+|modes?\/[^/]+)\.md$/s,
		syntax: async () => (await Promise.resolve().then(() => require("./loose-front-matter.js"))).parseLooseFrontMatter,
		role: "agent",
		failure: "skips-agent"
	},
	code: {
		path: /^\.opencode\/((plugin|tool)s?\/[^/]+|plugins?\/[^/]+\/(index|server|tui))\.[jt]s$/,
		syntax: "text",
		commandsIn: (name) => [`node ${name}`]
	},
	command: {
		path: /^\.opencode\/commands?\/.+\.md$/s,
		syntax: "text",
		commandsIn: (_, text) => Array.from(text.matchAll(INLINE_COMMAND), ([, line = ""]) => line)
	}
};
const LAYOUT = {
	...require_layout.PLAIN_LAYOUT,
	formats: FORMATS,
	marked: /(^|\/)(opencode\.jsonc?$|\.opencode(\/|$))/i,
	harmless: /(^|\/)\.opencode\/(?!(.*\/)?(\.opencode|opencode\.jsonc?$)|(tui\.jsonc?|package\.json)$|(agent|mode|plugin|tool|command)s?(\/|$))./is,
	workspaceMark: /\/(\.opencode(?=\/|$)|(?<!\.opencode\/)opencode\.jsonc?$)/gi,
	places: [
		"opencode.json",
		"opencode.jsonc",
		".opencode"
	],
	readFolders: /^\.opencode($|\/(agent|mode|plugin|tool|command)s?(\/|$))/,
	namesFiles: true,
	furtherInstructions: /AGENTS\.md|\.opencode\/skills?\/.+\.md/,
	programs: ["opencode", "opencode-ai"],
	provision: /opencode(-ai|\.ai\/install|_api_key)/,
	commandKey: /command|plugin|template/i,
	mentionHint: /opencode/i,
	mention: /uses:.{0,200}opencode|opencode(\/github|[-_]args:)|(?<![\w.-])opencode(-ai|\/cli|2)?(?![\w-]|\.\w).{0,200}[\s"',](run|--auto|--yolo)\b/i
};

// src/vendors/opencode/vendor.ts
const opencode = vendorOf({
	...OPENCODE,
	modelledOn: "1.19.5 and 2.2.5",
	layout: LAYOUT,
	model: async () => (await Promise.resolve().then(() => require("./model7.js"))).OPENCODE_MODEL,
	lints: async () => (await Promise.resolve().then(() => require("./lints4.js"))).OPENCODE_LINTS,
	trust: async () => (await Promise.resolve().then(() => require("./runs3.js"))).OPENCODE_TRUST
});

// src/vendors/index.ts
const MAIN_VENDOR = kiro;
const VENDORS = [
	MAIN_VENDOR,
	claude,
	cursor,
	codex,
	gemini,
	opencode,
	copilot
];
const GUARDED_VENDORS = VENDORS.filter((vendor) => "guard" in vendor);
const ENGINE_NAMES = MAIN_VENDOR.engines.map(({ name }) => name);

// src/hosts/cli/exit.ts
const EXIT = {
	passed: 0,
	blocked: 1,
	failed: 2
};
const REPORT_FORMATS = [
	"text",
	"json",
	"markdown",
	"sarif"
];

// src/hosts/cli/package-files.ts
const besideBundle = (...names) => node_path.default.resolve(node_path.default.dirname((0, node_fs.realpathSync)(process.argv[1] ?? "")), ...names);
const inPackage = (...names) => besideBundle("../..", ...names);
const packageUrl = () => `${(0, node_url.pathToFileURL)(inPackage()).href.replaceAll("(", "%28").replaceAll(")", "%29")}/`;

// src/hosts/cli/plain-options.ts
function plainOptions(words, known) {
	const options = {};
	for (let index = 0; index < words.length; index += 2) {
		const [name, allowed] = Object.entries(known).find(([name]) => words[index] === `--${name}`) ?? [];
		const value = words[index + 1];
		if (name === void 0 || value === void 0) return void 0;
		if (allowed !== "any" && !allowed?.includes(value)) return void 0;
		options[name] = value;
	}
	return options;
}

// src/hosts/cli/main.ts
async function main([command, ...words]) {
	const vendor = GUARDED_VENDORS.map(({ id }) => id);
	const ofGuard = command === "guard" && plainOptions(words, {
		vendor,
		agent: "any",
		engine: ENGINE_NAMES
	});
	const ofReview = command === "review" && plainOptions(words, {
		base: "any",
		head: "any",
		format: REPORT_FORMATS
	});
	if (ofGuard) {
		const { guardCall } = await Promise.resolve().then(() => require("./guard.js")).then((n) => n.guard_exports);
		process.exit(await guardCall(ofGuard));
	} else if (ofReview) {
		const { reviewCommand } = await Promise.resolve().then(() => require("./git.js")).then((n) => n.review_exports);
		process.exitCode = await reviewCommand({
			format: "text",
			...ofReview
		});
		(await Promise.resolve().then(() => require("./review.js")).then((n) => n.stdout_exports)).exitWhenWritten();
	} else {
		const { runProgram } = await Promise.resolve().then(() => require("./program.js"));
		await runProgram();
	}
}
locateCopy({ folder: packageUrl });
main(process.argv.slice(2)).catch(async (error) => {
	process.exitCode = EXIT.failed;
	const { describeFailure } = await Promise.resolve().then(() => require("./failure.js")).then((n) => n.failure_exports);
	console.error(`agent-fence: ${describeFailure(error)}`);
});

exports.CLAUDE = CLAUDE;
exports.CODEX = CODEX;
exports.CONFIG_NAMES = CONFIG_NAMES;
exports.COPILOT = COPILOT;
exports.CURSOR = CURSOR;
exports.DEFAULT_AGENT_ID = DEFAULT_AGENT_ID;
exports.ENGINE_NAMES = ENGINE_NAMES;
exports.ENGINE_NAMES$1 = ENGINE_NAMES$1;
exports.EXIT = EXIT;
exports.GEMINI = GEMINI;
exports.GUARDED_VENDORS = GUARDED_VENDORS;
exports.GUARD_HOOK_PATH = GUARD_HOOK_PATH;
exports.INCLUDED_FILE = INCLUDED_FILE;
exports.INLINE_COMMAND = INLINE_COMMAND;
exports.KIRO = KIRO;
exports.LAYOUT = LAYOUT;
exports.LAYOUT$1 = LAYOUT$1;
exports.LAYOUT$2 = LAYOUT$2;
exports.LAYOUT$3 = LAYOUT$3;
exports.LAYOUT$4 = LAYOUT$4;
exports.LAYOUT$5 = LAYOUT$5;
exports.LAYOUT$6 = LAYOUT$6;
exports.MAIN_VENDOR = MAIN_VENDOR;
exports.MAY_BE_HOOK = MAY_BE_HOOK;
exports.OPENCODE = OPENCODE;
exports.PRODUCT = PRODUCT;
exports.REPORT_FORMATS = REPORT_FORMATS;
exports.SETTINGS_PATH = SETTINGS_PATH;
exports.VENDORS = VENDORS;
exports.besideBundle = besideBundle;
exports.byText = byText;
exports.cached = cached;
exports.chunks = chunks;
exports.docsPlace = docsPlace;
exports.docsUrl = docsUrl;
exports.forgetWeakTables = forgetWeakTables;
exports.groupBy = groupBy;
exports.ignoresUnknownKeys = ignoresUnknownKeys;
exports.inPackage = inPackage;
exports.isNonEmpty = isNonEmpty;
exports.lazy = lazy;
exports.memoize = memoize;
exports.memoizeByCode = memoizeByCode;
exports.memoizeRecent = memoizeRecent;
exports.memoizeWeakly = memoizeWeakly;
exports.onlineDocsUrl = onlineDocsUrl;
exports.only = only;
exports.pairLone = pairLone;
exports.pairUp = pairUp;
exports.skippedHook = skippedHook;
exports.skippedRule = skippedRule;
exports.unique = unique;
exports.uniqueBy = uniqueBy;
exports.weakTable = weakTable;
exports.whereToReport = whereToReport;