Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rewrite = require("./rewrite.js");
const require_main = require("./main.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules = require("./rules.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_to_wildcards = require("./to-wildcards.js");
const require_write = require("./write.js");
const require_git_guard = require("./git-guard.js");

// src/vendors/kiro/edits/agent-rewriter.ts
function rewriterOf({ source, document, parse }) {
	return document?.root && !document.error ? new require_rewrite.Rewriter(source, parse, document) : void 0;
}

// src/vendors/kiro/edits/form-lists.ts
function listOf(id, effect, entries, add) {
	const seen = /* @__PURE__ */ new Map();
	return {
		id,
		effect,
		entries: entries.map((entry) => {
			seen.set(entry.text, (seen.get(entry.text) ?? 0) + 1);
			return {
				...entry,
				position: entry.node.position,
				id: require_review_guard.digest(id, entry.text, seen.get(entry.text))
			};
		}),
		add
	};
}
const hasTool = (agent, capability) => !agent?.access(capability).some(({ decision, language }) => decision === "absent" && language === require_compare_guard.EVERYTHING);
const USUAL_SUBJECTS = [
	"shell",
	"fs_write",
	"fs_read",
	"web_fetch",
	"mcp",
	"subagent"
];
function v3Lists(store, root, subject, effect) {
	const [capability = "shell"] = require_compare_guard.capabilitiesNamed(subject);
	const rulesIn = (agent) => require_compare.v3RulesOf(agent).filter((rule) => rule.get("capability")?.text === subject && rule.get("effect")?.text === effect);
	const rules = rulesIn(root);
	const entriesIn = (rule, key) => require_review_guard.strings(rule.get(key)).map((node) => ({
		node,
		text: node.text,
		language: node.text === "*" ? require_compare_guard.EVERYTHING : require_compare_guard.dialectOf(capability, key)(store, node.text).language
	}));
	const patterns = rules.flatMap((rule) => rule.get("match")?.items.length ? entriesIn(rule, "match") : [{
		node: rule,
		text: "*",
		language: require_compare_guard.EVERYTHING,
		isWholeRule: true
	}]);
	const exceptions = rules.flatMap((rule) => entriesIn(rule, "exclude"));
	const staysApart = (text) => text === "*" || require_review_guard.isPath(capability) && require_compare_guard.liesOutside(text);
	const list = listOf(`v3 ${subject} ${effect}`, effect, patterns, (file, text) => {
		const host = rulesIn(file.document.root).find((rule) => !rule.get("exclude") && require_review_guard.texts(rule.get("match")).length > 0 && ![text, ...require_review_guard.texts(rule.get("match"))].some(staysApart));
		if (host) file.set([
			...host.keys,
			"match",
			require_rules.END
		], text);
		else file.set([...require_compare.RULES_KEYS, require_rules.END], {
			capability: subject,
			match: [text],
			effect
		});
	});
	const exceptionList = listOf(`${list.id} except`, "except", exceptions, (file, text) => {
		for (const rule of rulesIn(file.document.root)) file.set([
			...rule.keys,
			"exclude",
			require_rules.END
		], text);
	});
	return [...effect !== "evaluate" || rules.length > 0 ? [list] : [], ...exceptions.length > 0 ? [exceptionList] : []];
}
function v3SyntaxOf(subject) {
	if (require_compare_guard.capabilitiesNamed(subject).every(require_review_guard.isPath)) return "glob";
	return subject === "web_fetch" ? "host" : "wildcard";
}
function v3Sections(store, root, agent) {
	const written = require_compare.v3RulesOf(root).map((rule) => rule.get("capability")?.text ?? "");
	return require_main.unique([...USUAL_SUBJECTS, ...written.filter((name) => require_compare_guard.capabilitiesNamed(name).length > 0)]).map((subject) => ({
		subject,
		syntax: v3SyntaxOf(subject),
		isAboutPaths: require_compare_guard.capabilitiesNamed(subject).every(require_review_guard.isPath),
		hasTool: require_compare_guard.capabilitiesNamed(subject).some((capability) => hasTool(agent, capability)),
		lists: [
			"allow",
			"ask",
			"deny",
			"evaluate"
		].flatMap((effect) => v3Lists(store, root, subject, effect))
	}));
}
const selectsServerTools = (entry) => /^@(?!builtin\b)/.test(entry);
function v2List$1(store, root, list) {
	const { capability, effect, key, dialect } = list;
	const entries = require_compare.v2EntriesOf(root, list).map((node) => ({
		node,
		text: node.text,
		language: dialect(store, node.text).language
	}));
	return listOf(`v2 ${capability} ${effect}`, effect, entries, (file, text) => file.set([...require_compare.keysOfSetting(root, capability, key), require_rules.END], text));
}
function v2Sections(store, root, agent) {
	const isShown = ({ capability }) => USUAL_SUBJECTS.includes(capability) || require_compare.settingsOf(root, capability) !== void 0 || hasTool(agent, capability);
	const sections = [...require_main.groupBy(require_compare.V2_LISTS.filter(isShown), ({ capability }) => capability)].map(([subject, lists]) => ({
		subject,
		syntax: lists[0].syntax,
		isAboutPaths: require_review_guard.isPath(subject),
		hasTool: hasTool(agent, subject),
		lists: lists.map((list) => v2List$1(store, root, list))
	}));
	const ofServers = listOf("v2 mcp allow", "allow", require_review_guard.strings(root.get("allowedTools")).filter(({ text }) => selectsServerTools(text)).map((node) => ({
		node,
		text: node.text,
		language: require_compare.trustedBy(store, "mcp")(node.text)
	})), (file, text) => file.set(["allowedTools", require_rules.END], text.startsWith("@") ? text : `@${text}`));
	return [...sections, {
		subject: "mcp",
		syntax: "selector",
		isAboutPaths: false,
		hasTool: hasTool(agent, "mcp"),
		lists: [ofServers]
	}];
}

// src/vendors/kiro/edits/form-choices.ts
function setInList(file, keys, name, isOn) {
	const list = file.nodeAt(keys);
	const names = require_compare.selectorsIn(list).map(({ text }) => text);
	if (names.includes(name) === isOn) return;
	if (typeof list?.value === "string") file.set(keys, isOn ? [...names, name] : names.filter((other) => other !== name));
	else if (isOn) file.set([...keys, require_rules.END], name);
	else for (const node of require_review_guard.strings(list).reverse()) if (node.text === name) file.delete(node.keys);
}
const UNCOMMON = [
	"code",
	"knowledge",
	"context"
];
const usualOf = (all) => require_main.uniqueBy(all, ([name]) => name).filter(([name]) => !name.startsWith("@") && !UNCOMMON.includes(name));
const V2_CHOICES = usualOf(Object.values(require_compare.V2_TOOLS).map(({ name, capability }) => [name, capability]));
const V3_CHOICES = usualOf(require_compare.V3_TOOLS.flatMap(({ tags, capability }) => tags.map((tag) => [tag, capability])));
function choicesIn(entries, usual, select) {
	const offered = usual.flatMap(([name, capability]) => {
		if (entries.includes(name)) return [{
			name,
			isOn: true
		}];
		if (!capability) return [{
			name,
			isOn: false,
			through: entries.find((entry) => entry === "*")
		}];
		const through = entries.find((entry) => select(capability)(entry) === require_compare_guard.EVERYTHING);
		return require_compare.V2_TOOLS[capability]?.spellings.includes(through ?? "") ? [{
			name: through ?? "",
			isOn: true
		}] : [{
			name,
			isOn: false,
			through
		}];
	});
	return require_main.uniqueBy([...offered, ...entries.map((name) => ({
		name,
		isOn: true
	}))], ({ name }) => name);
}
function toolChoices({ store, servers }, root, isForV2) {
	const ofServers = [...root.get("mcpServers")?.members ?? [], ...servers].map(({ name }) => [`@${name}`]);
	const entries = require_compare.selectorsIn(root.get("tools")).map(({ text }) => text);
	return {
		id: "tools",
		written: require_review_guard.strings(root.get("tools")),
		choices: choicesIn(entries, [...isForV2 ? V2_CHOICES : V3_CHOICES, ...ofServers], (capability) => (isForV2 ? require_compare.offeredBy : require_compare.offering)(store, capability)),
		set: (file, name, isOn) => setInList(file, ["tools"], name, isOn)
	};
}
function v2Choices(store, root) {
	const entries = require_review_guard.texts(root.get("allowedTools")).filter((entry) => !selectsServerTools(entry));
	return [{
		id: "trusted",
		written: require_review_guard.strings(root.get("allowedTools")),
		choices: choicesIn(entries, V2_CHOICES, (capability) => require_compare.trustedBy(store, capability)),
		set: (file, name, isOn) => setInList(file, ["allowedTools"], name, isOn)
	}, {
		id: "switches",
		written: (require_compare.settingsOf(root, "shell")?.members ?? []).map(({ name, position }) => ({
			text: name,
			position
		})),
		choices: ["autoAllowReadonly", "denyByDefault"].map((name) => ({
			name,
			isOn: require_compare.settingsOf(root, "shell")?.get(name)?.value === true
		})),
		set: (file, name, isOn) => file.set(require_compare.keysOfSetting(root, "shell", name), isOn)
	}];
}
function presetChoices(root) {
	const entries = require_review_guard.texts(require_compare.v3PresetsOf(root));
	return {
		id: "presets",
		written: require_review_guard.strings(require_compare.v3PresetsOf(root)),
		choices: require_main.unique([...require_compare.PRESETS.keys(), ...entries]).map((name) => ({
			name,
			isOn: entries.includes(name)
		})),
		set(file, name, isOn) {
			if (!file.nodeAt(require_compare.RULES_KEYS)) file.set(require_compare.RULES_KEYS, []);
			setInList(file, require_compare.PRESETS_KEYS, name, isOn);
		}
	};
}

// src/vendors/kiro/edits/remove-entries.ts
const KEYS_OF_A_RULE = [
	"capability",
	"match",
	"exclude",
	"effect"
];
const NOTES_KEYS = [...require_compare.RULES_KEYS.slice(0, -1), "notesOfRemovedRules"];
function keepNotes(file, rule) {
	const notes = rule.members.filter(({ name }) => !KEYS_OF_A_RULE.includes(name));
	if (notes.length === 0) return;
	const heir = (file.nodeAt(require_compare.RULES_KEYS)?.items.slice(rule.parent?.items.length) ?? []).find((added) => ["capability", "effect"].every((key) => added.get(key)?.text === rule.get(key)?.text) && !notes.some(({ name }) => added.get(name)));
	if (heir) for (const { name, value } of notes) file.set([...heir.keys, name], value);
	else {
		const kept = Object.fromEntries(notes.map(({ name, value }) => [name, value]));
		file.set([...NOTES_KEYS, require_rules.END], {
			capability: rule.get("capability")?.text,
			...kept
		});
	}
}
function removeEntries(file, entries) {
	const removed = new Set(entries);
	const isEmptied = (list) => list.items.every((item) => removed.has(item)) && file.nodeAt(list.keys)?.items.length === list.items.length;
	const nodes = entries.map((entry) => {
		const list = entry.parent;
		return list?.key === "match" && list.parent && isEmptied(list) ? list.parent : entry;
	});
	for (const node of require_main.unique(nodes)) keepNotes(file, node);
	for (const { keys } of require_main.unique(nodes).sort((a, b) => b.start - a.start)) file.delete(keys);
}

// src/vendors/kiro/edits/form-file.ts
function applyEntries(file, lists, edits) {
	const entries = new Map(lists.flatMap((list) => list.entries.map((entry) => [entry.id, entry])));
	const removed = [];
	const hasAlready = (list, text) => lists[lists.indexOf(list) + 1]?.effect !== "except" && list.entries.some((entry) => entry.text === text && !edits.some(({ id }) => id === entry.id));
	for (const { id, list, text } of edits) {
		const entry = entries.get(id);
		if (!entry) {
			const target = lists.find((item) => item.id === list);
			if (text && target && !hasAlready(target, text)) target.add(file, text);
		} else if (!text) removed.push(entry.node);
		else if (text === entry.text) continue;
		else if (entry.isWholeRule) file.set([...entry.node.keys, "match"], [text]);
		else file.set(entry.node.keys, text);
	}
	removeEntries(file, removed);
}
function formFileOf(workspace, { file, outcomes }) {
	const root = file.document?.root;
	if (!root?.isObject || !rewriterOf(file)) return void 0;
	const { store } = workspace;
	const isForV3 = file.kind !== "jsonAgent" || root.get("permissions") !== void 0;
	const isForV2 = !isForV3 || file.kind === "jsonAgent" && root.first("allowedTools", "toolsSettings") !== void 0;
	const tools = toolChoices(workspace, root, isForV2);
	const parts = [...isForV3 ? [{
		engine: "v3",
		groups: [presetChoices(root)],
		sections: v3Sections(store, root, outcomes.v3?.agent)
	}] : [], ...isForV2 ? [{
		engine: "v2",
		groups: v2Choices(store, root),
		sections: v2Sections(store, root, outcomes.v2?.agent)
	}] : []];
	return {
		form: {
			tools,
			parts
		},
		edited({ entries, choices }) {
			const rewriter = rewriterOf(file);
			if (!rewriter) return file.source.text;
			applyEntries(rewriter, parts.flatMap(({ sections }) => sections.flatMap(({ lists }) => lists)), entries);
			const groups = [tools, ...parts.flatMap((part) => part.groups)];
			for (const { group, name, isOn } of choices) {
				const found = groups.find(({ id }) => id === group);
				if (found?.choices.some((choice) => choice.name === name && choice.isOn !== isOn)) found.set(rewriter, name, isOn);
			}
			return rewriter.text;
		}
	};
}

// src/vendors/kiro/edits/v3-globs.ts
const MOST_GLOBS = 16;
function waysOfSegment(segment, isLast) {
	if (segment === "**" || isLast && /^\*+$/.test(segment)) return ["**"];
	const [first = "", ...rest] = segment.split(/\*+/);
	return rest.reduce((starts, piece) => starts.flatMap((start) => {
		if (piece === "") return [isLast ? `${start}*` : `${start}*/**`];
		return start === "" ? [`**/*${piece}`] : [`${start}*${piece}`, `${start}*/**/*${piece}`];
	}).slice(0, MOST_GLOBS), [first]);
}
function waysOfGlob(glob) {
	return glob.split("/").map((segment, at, all) => waysOfSegment(segment, at === all.length - 1)).reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start}/${end}`)).slice(0, MOST_GLOBS)).map((way) => way.replace(/(\*\*\/)+\*\*/g, "**")).flatMap((way) => /[*?[]/.test(way) && !way.endsWith("**") ? [way, `${way}/**`] : way);
}
function anchored(glob) {
	if (glob === ".") return "./**";
	return glob.startsWith("**") ? `./${glob}` : glob;
}
function guessGlobs(source) {
	const path = require_compare_guard.displayPath(require_compare_guard.modelPath(source.replace(/^\$\{?HOME\b\}?/, "~").replace(/^\$\{?PWD\b\}?/, ".")));
	const globsOf = (text) => require_main.unique(require_compare_guard.expandBraces(text, 64).flatMap(waysOfGlob).map(anchored));
	const loose = globsOf(path.replace(/\?|\[[!^][^\]]*\]|\\.|[()]|\$\{?\w+\}?/g, "*"));
	const folder = path.replace(/[^/]*[*?[{\\($].*/s, "");
	return [
		globsOf(path),
		loose,
		loose.map((glob) => glob.replace(/^\/(?=\*\*)/, "")),
		[anchored(`${folder}**`)]
	];
}

// src/vendors/kiro/edits/v3-patterns.ts
const MOST_PATTERNS_IN_A_RULE = 100;
const EVERY_RESOURCE = {
	match: "*",
	exclude: []
};
const hostsIn = (regex = "") => require_main.unique(regex.replaceAll("\\.", ".").match(/[a-z\d-]+(\.[a-z][a-z\d-]*)+/gi) ?? []);
var V3Patterns = class {
	store;
	capability;
	constructor(store, capability) {
		this.store = store;
		this.capability = capability;
	}
	#isEmpty(language) {
		return this.store.solver.isEmpty(require_compare_guard.allOf([language, require_compare.resourceKind(this.capability).domain(this.store)]));
	}
	#among(list, patterns) {
		const read = require_compare_guard.dialectOf(require_review_guard.familyOf(this.capability), list);
		return require_compare_guard.anyOf(patterns.map((pattern) => pattern === "*" ? require_compare_guard.EVERYTHING : read(this.store, pattern).language));
	}
	languageOf(wildcards) {
		return require_compare_guard.anyOf(wildcards.map(({ match, exclude }) => require_compare_guard.without(this.#among("match", [match]), this.#among("exclude", exclude))));
	}
	#guesses({ match, source }, fit) {
		const written = source.kind === "built-in" ? void 0 : source.pattern;
		if (match === require_compare_guard.EVERYTHING) return [[EVERY_RESOURCE]];
		if (match === require_compare_guard.insideWorkspace(this.store)) return [[require_to_wildcards.plainWildcard("./**")]];
		if (written !== void 0 && (source.kind === "rule" || source.kind === "exception")) return [[require_to_wildcards.plainWildcard(written)]];
		if (require_review_guard.isPath(this.capability)) return guessGlobs(written ?? "/").map((globs) => globs.map(require_to_wildcards.plainWildcard));
		return [this.capability === "web_fetch" ? hostsIn(written).map(require_to_wildcards.plainWildcard) : require_to_wildcards.guessWildcards(match, fit)];
	}
	#withoutBare(wildcard, bound) {
		const bare = wildcard.match.replace(/ ?\*$/, "");
		return !require_review_guard.isPath(this.capability) && /^[^*]+$/.test(bare) && bare !== wildcard.match && !require_compare_guard.contains(bound, bare) && require_compare_guard.contains(this.languageOf([wildcard]), bare) ? {
			...wildcard,
			exclude: [...wildcard.exclude, bare]
		} : wildcard;
	}
	#tidied(wildcards) {
		const hasBare = ({ match }) => !match.includes("*") && wildcards.some((other) => other.match === `${match} *` && !other.exclude.includes(match));
		return wildcards.filter((wildcard) => wildcard.match !== "" && !hasBare(wildcard) && !this.#isEmpty(this.languageOf([wildcard])));
	}
	beyond(language, bound, likely) {
		return require_compare_guard.anyOf([bound, likely]) === bound && this.#isEmpty(require_compare_guard.without(language, likely)) ? require_compare_guard.NOTHING : require_compare_guard.withoutOverlap(language, bound);
	}
	within(entry, bound) {
		const [closest = []] = this.#guesses(entry, "within");
		return this.#tidied(closest.map((guess) => this.#withoutBare(guess, bound)).filter((guess) => this.#isEmpty(this.beyond(this.languageOf([guess]), bound, entry.match))));
	}
	around(entry, bound) {
		return [this.within(entry, bound), ...this.#guesses(entry, "around")].map((guesses) => this.#tidied(guesses)).find((guesses) => this.#isEmpty(require_compare_guard.without(entry.match, this.languageOf(guesses)))) ?? [EVERY_RESOURCE];
	}
	asExclusions(wildcards) {
		return require_main.unique(wildcards.flatMap(({ match, exclude }) => {
			const bare = require_review_guard.isPath(this.capability) ? void 0 : /^([^*]+) \*$/.exec(match)?.[1];
			return bare === void 0 || exclude.includes(bare) ? match : [bare, match];
		}));
	}
	#ruleKeyOf({ match, exclude }) {
		if (match === "*" || exclude.some((pattern) => pattern.includes("*"))) return require_review_guard.canonical([match, exclude]);
		return require_review_guard.isPath(this.capability) && require_compare_guard.liesOutside(match) ? "outside" : "inside";
	}
	rules(effect, wildcards) {
		const capability = require_review_guard.familyOf(this.capability);
		const needed = wildcards.some(({ match, exclude }) => match === "*" && exclude.length === 0) ? [EVERY_RESOURCE] : require_main.uniqueBy(wildcards, require_review_guard.canonical);
		return [...require_main.groupBy(needed, (wildcard) => this.#ruleKeyOf(wildcard)).values()].flatMap((group) => require_main.chunks(group, 100 / 2)).map((group) => {
			const match = require_main.unique(group.map((item) => item.match));
			const exclude = require_main.unique(group.flatMap((item) => item.exclude));
			return {
				capability,
				...match[0] !== "*" && { match },
				...exclude.length > 0 && { exclude },
				effect
			};
		});
	}
};

// src/vendors/kiro/edits/grant-lists.ts
function nodesOf(root, sources) {
	const places = new Set(sources.map(require_review_guard.lineAndColumn));
	const isSource = (node) => places.has(require_review_guard.lineAndColumn(node));
	const inRules = require_compare.v3RulesOf(root).flatMap((rule) => {
		const match = rule.get("match");
		if (require_compare_guard.meansEverything(require_review_guard.texts(match))) return isSource(match?.items[0] ?? match ?? rule) ? [rule] : [];
		return match?.items.filter(isSource) ?? [];
	});
	const elsewhere = [
		root.get("allowedTools"),
		root.get("toolsSettings"),
		root.get("mcpServers"),
		require_compare.v3PresetsOf(root)
	].flatMap((node) => node?.descendants() ?? []).filter((node) => typeof node.value !== "object" && isSource(node));
	return [...inRules, ...elsewhere];
}
const isReadOnlySwitch = ({ key, value }) => key === "autoAllowReadonly" && value === true;
function v3List(store, agent) {
	return {
		agent,
		languageOf: (capability, match) => new V3Patterns(store, capability).languageOf([require_to_wildcards.plainWildcard(match)]),
		add(file, { capability, effect, patterns }) {
			const wildcards = patterns.map(require_to_wildcards.plainWildcard);
			for (const rule of new V3Patterns(store, capability).rules(effect, wildcards)) file.set([...require_compare.RULES_KEYS, require_rules.END], rule);
		}
	};
}
function v2Entry(store, root, capability, pattern, effect = "allow") {
	const list = require_compare.v2ListOf(capability, effect);
	if (!list) {
		const entry = capability === "mcp" ? `@${pattern}` : require_compare.v2SpellingOf(capability);
		return {
			keys: ["allowedTools"],
			entry,
			language: require_compare.trustedBy(store, capability)(entry)
		};
	}
	const entry = require_write.v2Pattern(capability, pattern);
	return {
		keys: require_compare.keysOfSetting(root, capability, list.key),
		entry,
		language: list.dialect(store, entry).language
	};
}
function v2List(store, root, agent) {
	return {
		agent,
		languageOf: (capability, pattern) => v2Entry(store, root, capability, pattern).language,
		add(file, { capability, effect, patterns }) {
			for (const pattern of patterns.filter((item) => item !== "./**" || require_review_guard.familyOf(capability) !== "fs_read")) {
				const { keys, entry } = v2Entry(store, root, capability, pattern, effect);
				file.set([...keys, require_rules.END], entry);
			}
		}
	};
}
const filesById = require_main.memoizeWeakly(({ agentFiles }) => require_main.groupBy(agentFiles, ({ id }) => id));
function grantsInFiles(workspace, id) {
	const { store, rosters } = workspace;
	const inForce = rosters.flatMap(({ agents }) => agents.get(id) ?? []);
	return (filesById(workspace).get(id) ?? []).flatMap(({ file, outcomes, upgraded }) => {
		const [v2, v3] = [outcomes.v2?.agent, outcomes.v3?.agent];
		const root = file.document?.root;
		const rewriter = inForce.some((agent) => agent === v2 || agent === v3) ? rewriterOf(file) : void 0;
		if (!root || !rewriter) return [];
		const inV2Form = v2 ?? (upgraded ? v3 : void 0);
		const lists = [...v3 && !upgraded ? [v3List(store, v3)] : [], ...inV2Form ? [v2List(store, root, inV2Form)] : []];
		return [{
			path: file.source.path,
			lists,
			rewrite(dropped, added) {
				for (const addition of added) lists.find((list) => list === addition.list)?.add(rewriter, addition);
				const nodes = nodesOf(root, dropped);
				for (const { keys } of nodes.filter(isReadOnlySwitch)) rewriter.set(keys, false);
				removeEntries(rewriter, nodes.filter((node) => !isReadOnlySwitch(node)));
				return rewriter.text;
			}
		}];
	});
}

// src/vendors/kiro/edits/guard-hooks.ts
const TIMEOUT_SECONDS = 60;
const guardHook = (failsClosed) => ({
	name: "agent-fence",
	trigger: "PreToolUse",
	action: {
		type: "command",
		command: require_review_guard.guardCommand({
			agent: void 0,
			engine: void 0,
			failsClosed
		})
	},
	timeout: TIMEOUT_SECONDS
});
const hookFileText = (failsClosed) => `${JSON.stringify({
	version: "v1",
	hooks: [guardHook(failsClosed)]
}, null, 2)}\n`;
const LIST = ["hooks", "preToolUse"];
const indexOfGuard = (agent) => agent.nodeAt(LIST)?.items.findIndex((hook) => require_review_guard.ownGuardIn(hook.get("command")?.text)) ?? -1;
function withGuardHook(agent, id, failsClosed) {
	if (!require_review_guard.isSafeInCommand(id)) throw new require_git_guard.Refusal({
		kind: "id-unsafe-in-hook",
		id
	});
	const [index, command] = [indexOfGuard(agent), require_review_guard.guardCommand({
		agent: id,
		engine: "v2",
		failsClosed
	})];
	if (index < 0) return agent.set([...LIST, require_rules.END], {
		command,
		timeout_ms: TIMEOUT_SECONDS * 1e3
	});
	return agent.nodeAt([
		...LIST,
		index,
		"command"
	])?.text === command ? agent : agent.set([
		...LIST,
		index,
		"command"
	], command);
}
function withoutGuardHook(agent) {
	const index = indexOfGuard(agent);
	return index < 0 ? agent : withoutGuardHook(agent.prune([...LIST, index]));
}
function editedHookFile(workspace, failsClosed) {
	const existing = workspace.files.find(({ name }) => name === require_main.GUARD_HOOK_PATH);
	if (!existing) return failsClosed === void 0 ? null : hookFileText(failsClosed);
	const file = existing.loaded && rewriterOf(existing);
	if (!file) throw new require_git_guard.Refusal({
		kind: "agent-unreadable",
		path: existing.source.path,
		reason: require_compare.refusal(existing.problems)?.reason ?? existing.unreadable ?? { kind: "not-loaded" }
	});
	const hooks = file.nodeAt(["hooks"])?.items ?? [];
	const index = hooks.findIndex((hook) => require_review_guard.ownGuardIn(hook.get("action")?.get("command")?.text));
	if (failsClosed === void 0) {
		if (index < 0) return file.text;
		return hooks.length === 1 && file.document.root?.members.length === 2 ? null : file.delete(["hooks", index]).text;
	}
	const fresh = guardHook(failsClosed);
	if (index < 0) return file.set(["hooks", require_rules.END], fresh).text;
	for (const key of ["matcher", "enabled"]) file.delete([
		"hooks",
		index,
		key
	]);
	return file.set([
		"hooks",
		index,
		"action",
		"command"
	], fresh.action.command).text;
}
function guardHookFiles(workspace, failsClosed) {
	const files = /* @__PURE__ */ new Map([[require_git_guard.joinPath(workspace.root, require_main.GUARD_HOOK_PATH), editedHookFile(workspace, failsClosed)]]);
	for (const { file, id, outcomes } of workspace.agentFiles) {
		const agent = outcomes.v2?.agent && rewriterOf(file);
		if (agent) files.set(file.source.path, (failsClosed === void 0 ? withoutGuardHook(agent) : withGuardHook(agent, id, failsClosed)).text);
	}
	return files;
}

// src/vendors/kiro/edits/migrate-rules.ts
const languagesOf = (clauses) => require_compare_guard.anyOf(clauses.map(({ language }) => language));
const isEveryday = ({ match }) => /^(git (status|diff|log|blame|branch|rev-parse|ls-files)\b|\w+$)/.test(match);
const IN_WORKSPACE = require_to_wildcards.plainWildcard("./**");
function v2AccessOf(store, root, capability) {
	const { rules, otherwise } = require_compare.upgradedRules(store, root, capability, "tools");
	const denies = rules.filter(({ decision }) => decision === "deny");
	const grants = rules.filter((item) => item.decision === "allow" && require_compare.originOf(item));
	const isTrusted = grants.some(({ language }) => language === require_compare_guard.EVERYTHING);
	const preset = isTrusted ? void 0 : grants.find(({ language }) => language === require_compare.readOnlyShell(store));
	const builtIn = capability === "fs_read" ? require_compare_guard.insideWorkspace(store) : require_compare_guard.NOTHING;
	const bound = require_compare_guard.anyOf([languagesOf(rules), builtIn]);
	return {
		denies,
		denied: languagesOf(denies),
		grants,
		isTrusted,
		preset,
		otherwise,
		builtIn,
		bound
	};
}
const denyAllBut = (patterns, spared) => [{
	match: "*",
	exclude: patterns.asExclusions(spared).slice(0, 100)
}, ...spared.flatMap(({ match, exclude }) => exclude.filter((pattern) => `${pattern} *` !== match).map(require_to_wildcards.plainWildcard))];
function refusalsOf(patterns, old, allowed) {
	const refusals = /* @__PURE__ */ new Map();
	for (const entry of old.denies) {
		const spared = entry.exceptions.flatMap(({ language, origin }) => patterns.within({
			match: language,
			source: origin
		}, require_compare_guard.not(entry.language)));
		refusals.set(entry, entry.exceptions.length > 0 ? denyAllBut(patterns, spared) : patterns.around(entry, old.denied));
	}
	for (const entry of old.isTrusted ? [] : old.otherwise) {
		const everyday = old.preset ? patterns.within(old.preset, old.bound).filter(isEveryday) : [];
		refusals.set(entry, denyAllBut(patterns, [...allowed, ...everyday]));
	}
	return refusals;
}
function shiftsOf(workspace, capability, old, grants, refusals) {
	const examples = new require_compare.Examples(workspace.store, capability, workspace);
	const patterns = new V3Patterns(workspace.store, capability);
	const allowed = patterns.languageOf([...grants.values()].flat());
	const allowedNow = require_compare_guard.anyOf([
		allowed,
		old.preset?.language ?? require_compare_guard.NOTHING,
		old.builtIn
	]);
	const settled = require_compare_guard.anyOf([allowedNow, old.denied]);
	const deniesByDefault = old.otherwise.length > 0;
	const shiftOf = (entry, after, resource) => {
		const source = require_compare.originOf(entry);
		return source && resource !== void 0 ? [{
			source,
			after,
			action: require_compare.shownAction(capability, resource)
		}] : [];
	};
	return [...[...grants].flatMap(([entry, wildcards]) => {
		const lost = patterns.beyond(entry.language, settled, patterns.languageOf(wildcards));
		return shiftOf(entry, deniesByDefault ? "deny" : "ask", examples.plain(lost));
	}), ...[...refusals].flatMap(([entry, wildcards]) => {
		const grown = patterns.beyond(patterns.languageOf(wildcards), old.denied, entry.language);
		const wasAllowed = examples.plain(require_compare_guard.allOf([grown, allowedNow]));
		return shiftOf(entry, "deny", wasAllowed ?? (deniesByDefault ? void 0 : examples.plain(grown)));
	})];
}
function allowsOfTrustedTool(capability, refused) {
	const outside = require_review_guard.isPath(capability) ? refused.map(({ match }) => match).filter(require_compare_guard.liesOutside) : [];
	return outside.length > 0 ? [IN_WORKSPACE, {
		match: "*",
		exclude: require_main.unique(outside)
	}] : [EVERY_RESOURCE];
}
function translate(workspace, root, capability) {
	const { store } = workspace;
	const patterns = new V3Patterns(store, capability);
	const old = v2AccessOf(store, root, capability);
	const grants = new Map(old.grants.map((entry) => [entry, entry.source.kind === "read-only" ? [] : patterns.within(entry, old.bound)]));
	const allowed = [...grants.values()].flat();
	const refusals = refusalsOf(patterns, old, allowed);
	const refused = [...refusals.values()].flat();
	const listed = capability === "fs_read" && require_review_guard.strings(root.get("tools")).some(({ text }) => require_compare.offering(store, capability)(text) !== require_compare_guard.NOTHING) ? [IN_WORKSPACE, ...allowed] : allowed;
	const allowing = old.isTrusted ? allowsOfTrustedTool(capability, refused) : listed;
	return {
		rules: [...patterns.rules("allow", allowing), ...patterns.rules("deny", refused)],
		shifts: shiftsOf(workspace, capability, old, grants, refusals)
	};
}

// src/vendors/kiro/edits/migrate-agent.ts
const V3_NAMES = new Map(require_compare.toolsOf("v2").flatMap((tool) => {
	const [successor] = require_compare.successorsOf(tool);
	if (!successor) return [];
	const isTag = successor.tags.includes(tool.name);
	const name = isTag ? tool.name : successor.name;
	return tool.spellings.filter((old) => old !== name).map((old) => [old, {
		name,
		isTag
	}]);
}));
const v3NameOf = (entry) => V3_NAMES.get(require_compare.withoutBuiltInPrefix(entry));
function missingToolNames(store, root) {
	const entries = require_review_guard.texts(root.get("tools"));
	const renamed = entries.flatMap((entry) => v3NameOf(entry) ?? []);
	const tags = renamed.filter(({ isTag }) => isTag).map(({ name }) => name);
	return require_main.unique(renamed.map(({ name }) => name)).filter((name) => {
		const others = [...entries, ...tags.filter((tag) => tag !== name)];
		return require_compare.V3_TOOLS.some((tool) => require_compare.selects(store, name, tool) && !others.some((other) => require_compare.selects(store, other, tool)));
	});
}
function respellMatchers(agent, root) {
	return (root.get("hooks")?.members ?? []).flatMap(({ items }) => items.flatMap((hook) => hook.get("matcher") ?? [])).flatMap(({ keys, text: matcher }) => {
		const renamed = v3NameOf(matcher);
		if (!renamed) return [];
		const { name, isTag } = renamed;
		if (isTag) {
			agent.set(keys, name);
			return [{
				kind: "matcher-respelt",
				matcher,
				name
			}];
		}
		return matcher === "glob" ? [{
			kind: "matcher-for-v2",
			matcher,
			name
		}] : [];
	});
}
const outsidePatterns = (rules) => require_main.unique(rules.flatMap(({ capability, match = [] }) => capability.startsWith("fs_") ? match.filter(require_compare_guard.liesOutside) : []));
function notesOn({ store }, root, rules) {
	const outside = outsidePatterns(rules);
	const hosts = require_review_guard.texts(require_compare.settingsOf(root, "web_fetch")?.get("trusted")).flatMap((regex) => hostsIn(require_git_guard.redact(regex)));
	const fetches = rules.some(({ capability, effect }) => capability === "web_fetch" && effect === "allow");
	const namesAws = require_review_guard.texts(root.get("tools")).some((entry) => /aws/.test(entry) && require_compare.offeredBy(store, "aws")(entry) !== require_compare_guard.NOTHING);
	return [
		...outside.length > 0 ? [{
			kind: "outside-apart",
			patterns: outside
		}] : [],
		...hosts.length > 0 && !fetches ? [{
			kind: "hosts-are-wider",
			hosts
		}] : [],
		...namesAws ? [{ kind: "no-aws-tool" }] : []
	];
}
function migrateAgent(workspace, { id, file, outcomes }) {
	const root = file.document?.root;
	if (file.kind !== "jsonAgent" || root?.get("permissions")) return void 0;
	const { path } = file.source;
	const agent = outcomes.v3?.agent && rewriterOf(file);
	if (!root || !agent) {
		const reason = outcomes.v3 ? require_compare.refusal(outcomes.v3.problems)?.reason ?? { kind: "not-loaded" } : file.unreadable ?? { kind: "legacy-folder" };
		return {
			name: id,
			path,
			files: /* @__PURE__ */ new Map(),
			shifts: [],
			notes: [],
			obstacle: reason
		};
	}
	const has = (capability) => require_compare.possible(outcomes.v3?.agent?.access(capability) ?? require_compare.NO_ACCESS) !== require_compare_guard.NOTHING;
	const translations = require_compare_guard.RULE_CAPABILITIES.map((capability) => {
		const { rules, shifts } = translate(workspace, root, capability);
		return has(capability) || has("subagent") ? {
			rules,
			shifts
		} : {
			rules: rules.filter(({ effect }) => effect === "deny"),
			shifts: []
		};
	});
	const rules = translations.flatMap((translation) => translation.rules);
	const hasPreset = require_compare.settingsOf(root, "shell")?.get("autoAllowReadonly")?.value === true && require_compare.v2Rules(workspace.store, root, "shell").trust.length === 0;
	for (const name of missingToolNames(workspace.store, root)) agent.set(["tools", require_rules.END], name);
	const notes = [...respellMatchers(agent, root), ...notesOn(workspace, root, rules)];
	agent.set(["permissions"], {
		rules,
		...hasPreset && { policies: ["read-only-shell"] }
	});
	const shifts = translations.flatMap((translation) => translation.shifts);
	return {
		name: id,
		path,
		files: /* @__PURE__ */ new Map([[path, agent.text]]),
		shifts,
		notes,
		isPartial: outsidePatterns(rules).length > 0
	};
}

// src/vendors/kiro/edits/migrate-hook.ts
const GLOB_AS_REGEX = {
	"**/": "(.*/)?",
	"**": ".*",
	"*": "[^/]*",
	"?": "[^/]"
};
const regexOfGlob = (glob) => glob.replace(/(?<=^|\/)\*\*(\/|$)|\*+|\?|\[[^\]]+\]|[.+^${}()|[\]\\]/g, (mark) => {
	if (/^\[.+\]$/.test(mark)) return mark.replace(/^\[[!^]/, "[^/");
	return GLOB_AS_REGEX[mark] ?? (mark.startsWith("*") ? "[^/]*" : `\\${mark}`);
});
function matchersOf(when, on) {
	const entries = require_review_guard.texts(when?.get(on === "tools" ? "toolTypes" : "patterns"));
	if (on === void 0 || entries.length === 0) return [void 0];
	if (on === "tools") return entries.includes("*") ? [void 0] : require_main.unique(entries);
	return [`^(${entries.flatMap((glob) => require_compare_guard.expandGlob(glob.replace(/^\.\//, ""))).map(regexOfGlob).join("|")})$`];
}
const LABELS = [
	"$schema",
	"version",
	"shortName",
	"workspaceFolderName"
];
function dataWithout(object, taken) {
	const members = object.members.flatMap((member) => {
		if (taken.has(member)) return [];
		const value = member.children.some((child) => taken.has(child)) ? dataWithout(member, taken) : member.value;
		return value === void 0 ? [] : [[member.name, value]];
	});
	return members.length > 0 ? Object.fromEntries(members) : void 0;
}
function leftOver(root, on, actionKey) {
	const [when, then] = [root.get("when"), root.get("then")];
	const lists = {
		tools: when?.get("toolTypes"),
		files: when?.get("patterns")
	};
	return dataWithout(root, /* @__PURE__ */ new Set([
		...[...LABELS, "enabled"].map((key) => root.get(key)),
		...["name", "description"].map((key) => root.get(key)).filter((node) => typeof node?.value === "string"),
		...[
			"type",
			"timeout",
			actionKey
		].map((key) => then?.get(key)),
		when?.get("type"),
		on && lists[on],
		...Object.values(lists).filter((list) => list?.items.length === 0)
	]));
}
function migrateHook({ root: folder, tree }, file) {
	const hooksFolder = tree.resolve(require_git_guard.joinPath(folder, ".kiro/hooks")).path;
	const path = require_git_guard.joinPath(hooksFolder, require_git_guard.baseName(file.name));
	const stem = file.name.replace(/^\.kiro\/hooks\/|\.kiro\.hook$/g, "").replaceAll("/", "-");
	const migration = {
		name: file.name,
		path,
		files: /* @__PURE__ */ new Map(),
		shifts: [],
		notes: []
	};
	const [when, then] = [file.loaded?.get("when"), file.loaded?.get("then")];
	const [trigger, facts] = require_compare.triggerNamed(when?.get("type")?.text ?? "") ?? [];
	const [command, prompt] = [then?.get("command")?.text, then?.get("prompt")?.text];
	const action = then?.get("type")?.text === "runCommand" ? command && {
		type: "command",
		command
	} : prompt && {
		type: "agent",
		prompt
	};
	if (!file.loaded || trigger === void 0 || !action) return {
		...migration,
		obstacle: require_compare.refusal(file.problems)?.reason ?? file.unreadable ?? { kind: "not-loaded" }
	};
	if (require_review_guard.texts(when?.get("patterns")).some((glob) => /^!|[!@+?*]\(/.test(glob))) return {
		...migration,
		obstacle: { kind: "no-regex-for-glob" }
	};
	const target = require_git_guard.joinPath(hooksFolder, `${stem}.json`);
	if (tree.entry(target)) return {
		...migration,
		obstacle: {
			kind: "name-taken",
			path: target
		}
	};
	const hooks = matchersOf(when, facts?.on).map((matcher, at) => ({
		name: (require_review_guard.textAt(file.loaded?.value, "name") ?? stem) + (at > 0 ? ` (${matcher ?? ""})` : ""),
		description: require_review_guard.textAt(file.loaded?.value, "description"),
		trigger,
		matcher,
		action,
		timeout: then?.get("timeout")?.value,
		enabled: file.loaded?.get("enabled")?.value === false ? false : void 0
	}));
	const legacy = leftOver(file.loaded, facts?.on, action.type === "command" ? "command" : "prompt");
	const text = `${JSON.stringify({
		version: "v1",
		hooks,
		legacy
	}, null, 2)}\n`;
	migration.files.set(path, null).set(target, text.replaceAll("\n", require_review_guard.lineBreakOf(file.source.text)));
	const labels = LABELS.filter((key) => key !== "version" && file.loaded?.get(key));
	const notes = [];
	if (legacy) notes.push({
		kind: "keys-kept-aside",
		keys: Object.keys(legacy)
	});
	if (labels.length > 0) notes.push({
		kind: "labels-left-out",
		keys: labels
	});
	return {
		...migration,
		notes
	};
}

// src/vendors/kiro/edits/index.ts
const own = (workspace) => workspace;
const KIRO_EDITS = {
	guardHooks: ({ workspace }, failsClosed) => new Map(workspace && guardHookFiles(own(workspace), failsClosed)),
	agentMigrations: (workspace, isWanted) => own(workspace).agentFiles.flatMap((agent) => isWanted(agent.id) ? migrateAgent(own(workspace), agent) ?? [] : []),
	hookMigrations: (workspace) => own(workspace).files.flatMap((file) => file.kind === "legacyHook" ? migrateHook(workspace, file) : []),
	grantsInFiles: (workspace, id) => grantsInFiles(own(workspace), id),
	formOf: (workspace, source) => formFileOf(own(workspace), source),
	rulePatterns: (store, capability) => new V3Patterns(store, capability)
};

exports.KIRO_EDITS = KIRO_EDITS;