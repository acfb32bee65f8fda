Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_diff = require("./diff.js");
const require_read_log = require("./read-log.js");
const require_migration = require("./migration.js");
const require_review = require("./review.js");
const require_rules = require("./rules.js");
const require_policy_edits = require("./policy-edits.js");
const require_compare_guard = require("./compare-guard.js");
const require_generate_ceilings = require("./generate-ceilings.js");
const require_prove = require("./prove.js");
const require_checkout = require("./checkout.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_first_call = require("./first-call.js");
const require_places = require("./places2.js");
const require_time = require("./time.js");
const require_writer = require("./writer.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/tools/repair/usage.ts
var AgentUsage = class {
	calls = 0;
	sessions = /* @__PURE__ */ new Set();
	from;
	to;
	unknown = /* @__PURE__ */ new Map();
	#actions = /* @__PURE__ */ new Map();
	get actions() {
		return [...this.#actions.values()];
	}
	action(capability, resource, toolCapability) {
		const key = `${toolCapability ?? capability} ${resource}`;
		return require_main.cached(this.#actions, key, () => ({
			capability,
			toolCapability,
			resource,
			ran: 0,
			approved: 0,
			refused: 0,
			fenced: 0
		}));
	}
	countCall(session, time) {
		this.calls++;
		this.sessions.add(session);
		if (time === void 0) return;
		if (this.from === void 0 || time < this.from) this.from = time;
		if (this.to === void 0 || time > this.to) this.to = time;
	}
};
const timesDone = ({ ran, approved }) => ran + approved;

// src/report/tightening.ts
const THIN_CALLS = 50;
const THIN_SESSIONS = 3;
const MOST_LINES = 15;
function section(title, lines, most = MOST_LINES) {
	const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
	return lines.length > 0 ? [[
		title,
		...lines.slice(0, most),
		...rest
	].join("\n  ")] : [];
}
function recordText({ id, usage: { calls, sessions, from, to, unknown } }, paint) {
	const period = from === void 0 ? "" : `, from ${require_read_log.minuteOf(from)} to ${require_read_log.minuteOf(to)} UTC`;
	const warnings = [];
	if (calls < THIN_CALLS || sessions.size < THIN_SESSIONS) warnings.push("This record is thin. Whatever the agent has not done yet will ask, and be refused in CI.");
	if (unknown.size > 0) warnings.push(`Calls of ${require_git_guard.codes([...unknown.keys()], 8)} are not understood, so no rule is kept for them.`);
	return [`${paint("bold", require_git_guard.printableName(id))}: ${require_git_guard.counted(calls, "call")} in ${require_git_guard.counted(sessions.size, "session")}${period}.`, ...warnings.map((line) => paint("yellow", line))].join("\n");
}
function remedyText({ capability, pattern, entry, obstacle }) {
	const rule = require_git_guard.code(`{ capability: ${capability}, match: [${JSON.stringify(pattern)}], effect: allow }`, 300);
	if (obstacle === "guard") return `the policy file would need ${rule}`;
	const needed = entry === void 0 ? rule : require_git_guard.code(entry, 300);
	if (obstacle === "no-tool") return `it would need the tool, and ${needed}`;
	return obstacle ? `${require_review.labelOfSource(obstacle)} would have to spare ${require_git_guard.code(pattern)}` : needed;
}
function frictionText(friction) {
	const counts = [];
	if (friction.asked > 0) counts.push(`asked ${require_git_guard.counted(friction.asked, "time")}`);
	if (friction.refused > 0) counts.push(`refused ${require_git_guard.counted(friction.refused, "time")}`);
	return `${counts.join(", ")}: ${remedyText(friction)}`;
}
function proposalText(base, head, { path, files, objection }, paint) {
	if (objection) return `It stays as it is: ${require_migration.objectionText(objection)}`;
	return files.size > 0 ? require_diff.diffText(path, require_diff.diffOf(base, head, path), paint) : "There is nothing to take away.";
}
function tighteningText(tightening, proposal, paint) {
	const { grants, frictions, lost } = tightening;
	const needs = grants.flatMap(({ list, capability, needed }) => needed.map(({ grant, calls }) => `${String(calls).padStart(6)}  ${capability} ${require_git_guard.code(typeof grant === "string" ? list.entryFor?.(capability, grant) ?? grant : grant.pattern ?? "*")}${calls === 0 ? ", kept for a test" : ""}`));
	const dropped = grants.flatMap((each) => each.dropped);
	const usedPlaces = new Set(dropped.filter(({ wasUsed }) => wasUsed).map(({ source }) => require_review_guard.lineAndColumn(source)));
	const unused = dropped.filter(({ source }) => !usedPlaces.has(require_review_guard.lineAndColumn(source)));
	return [
		recordText(tightening, paint),
		proposal,
		...section("Calls behind each rule:", require_main.unique(needs), 1e400),
		...grants.flatMap(({ capability, tooMany }) => tooMany === void 0 ? [] : `Its ${capability} grants stay, since it would take ${require_git_guard.counted(tooMany, "rule")} to replace them. \`--least-calls 3\` leaves what is rare to a prompt.`),
		...section("Never used:", require_main.unique(unused.map(({ source }) => require_review.labelOfSource(source)))),
		...section("No longer runs unasked, since it is rare or no rule can say it safely:", lost.map((action) => `${require_review.actionOf(action)}, ${require_git_guard.counted(timesDone(action), "time")}`)),
		...section("Perhaps too tight. Each of these is a widening, so none is applied:", frictions.map(frictionText))
	].join("\n\n");
}
const MOST_DIFFS = 100;
function tighteningsText(base, head, tightenings, paint) {
	const unshown = new Set(tightenings.filter(({ files, objection }) => files.size > 0 && !objection).slice(MOST_DIFFS));
	return tightenings.map((item) => {
		return tighteningText(item, unshown.has(item) ? `${require_git_guard.code(item.path)} changes too. To see how, run this for that agent alone.` : proposalText(base, head, item, paint), paint);
	});
}
function brokenText({ test, action: { capability, resource, expected, position }, replacement }) {
	const subject = `${require_git_guard.printableName(test.agent)}: ${capability} ${require_git_guard.code(require_git_guard.redact(resource))}`;
	return replacement ? `${subject}, from ${expected} to ${replacement}` : `${subject}, in line ${position.line}`;
}
const brokenTestsText = (broken) => [...section("These tests of the policy file become stricter, which needs no approval:", broken.filter(({ replacement }) => replacement).map(brokenText), 1e400), ...section("These tests of the policy file will fail, and cannot be rewritten for one agent. Edit them before you commit:", broken.filter(({ replacement }) => !replacement).map(brokenText), 1e400)];
function ruleText({ effect, capability, match = [], exclude = [] }) {
	const patternsText = (patterns) => patterns.map((pattern) => require_git_guard.code(require_git_guard.redact(pattern))).join(", ");
	const exceptions = exclude.length > 0 ? ` but for ${patternsText(exclude)}` : "";
	return `${effect} ${require_git_guard.printable(capability)}${match.length > 0 ? ` ${patternsText(match)}` : ""}${exceptions}`;
}
function lowerText({ role, dropped, added }, paint) {
	const lines = [...dropped.map((rule) => paint("red", `- ${ruleText(rule)}`)), ...added.map((rule) => paint("green", `+ ${ruleText(rule)}`))];
	return section(`A lower ceiling for the role ${require_git_guard.code(role.name)}:`, lines, 1e400);
}
const ceilingsText = (lower, needed, paint) => [...lower.flatMap((item) => lowerText(item, paint)), ...needed.map(({ role, neededBy }) => `The ceiling of the role ${require_git_guard.code(role.name)} stays, since ${require_git_guard.codes(neededBy, 8)} may need it.`)];

// src/tools/repair/narrow-policy.ts
function editOfPart(node, { edit }) {
	const { file, start } = node;
	const end = require_review_guard.isBracketed(node) ? node.end : require_review_guard.lineEnd(file.text, require_review_guard.lastOffset(node));
	const indent = " ".repeat(require_review_guard.columnOf(file.text, start));
	const part = require_policy_edits.policyRewriter(indent + file.text.slice(start, end));
	edit(part);
	return {
		start,
		end,
		text: part.text.trim().replace(/\r?\n/g, require_review_guard.lineBreakOf(file.text))
	};
}
function moveExpectations(test, broken) {
	for (const { action, replacement } of broken) {
		if (replacement === void 0) continue;
		const { expected, capability, resource } = action;
		const placeIn = (list) => test.nodeAt([list, capability])?.items.find(({ text }) => text === resource);
		if (!placeIn(replacement)) test.set([
			replacement,
			capability,
			require_rules.END
		], resource);
		const old = placeIn(expected);
		if (old) test.prune(old.keys);
	}
}
function replaceRules(role, { role: { ceiling = [] }, dropped, added }) {
	role.splice(["ceiling"], dropped.map((rule) => ceiling.indexOf(rule)), added);
}
function narrowedPolicy({ content, tests }, broken, lower) {
	const byTest = require_main.groupBy(broken, ({ test }) => test);
	const parts = [...tests.flatMap((test, index) => {
		const own = byTest.get(test);
		return own ? [{
			keys: ["tests", index],
			edit: (part) => moveExpectations(part, own)
		}] : [];
	}), ...lower.map((item) => ({
		keys: ["roles", item.role.name],
		edit: (part) => replaceRules(part, item)
	}))];
	if (parts.length === 0) return content;
	const policy = require_policy_edits.policyRewriter(content);
	const edits = parts.map((part) => {
		const node = policy.nodeAt(part.keys);
		if (!node) throw new require_git_guard.Refusal({
			kind: "cannot-edit",
			path: require_review_guard.POLICY_PATH,
			keys: part.keys.map(String)
		});
		return editOfPart(node, part);
	});
	return require_main.isNonEmpty(edits) ? require_rules.applyEdit(content, require_rules.joinEdits(content, edits)) : content;
}
function aliasedParts({ content, tests, roles }) {
	const root = /[\s[{,]&\S/.test(content) ? require_policy_edits.policyRewriter(content).document.root : void 0;
	const shared = root?.descendants().filter(({ alias }) => alias) ?? [];
	const isAliased = (node) => node !== void 0 && shared.some(({ start, end, alias: [at] = [start] }) => start < node.end && node.start < end || node.start <= at && at < node.end);
	return /* @__PURE__ */ new Set([...tests.filter((_, index) => isAliased(root?.get("tests")?.get(index))), ...roles.filter(({ name }) => isAliased(root?.get("roles")?.get(name)))]);
}

// src/tools/repair/carry-tests.ts
function outcomesIn(workspaces, tests) {
	const outcomes = workspaces.flatMap((workspace) => tests.flatMap((test) => require_rules.testedAgents(test, workspace).flatMap((agent) => require_rules.runTest(test, agent, workspace))));
	return require_main.groupBy(outcomes, ({ action }) => action);
}
function replacementFor(outcomes) {
	const [{ test, action }] = outcomes;
	const actual = require_main.only(require_main.unique(outcomes.map((outcome) => outcome.actual)));
	if (!require_rules.namesOneAgent(test) || outcomes.some(({ doubt }) => doubt)) return void 0;
	return (actual === "ask" || actual === "deny") && require_compare.RANK[actual] < require_compare.RANK[action.expected] ? actual : void 0;
}
function brokenTests(tests, before, after) {
	const failing = [...outcomesIn(after, tests).values()].filter((outcomes) => outcomes.some(({ passed }) => !passed));
	const earlier = outcomesIn(before, require_main.unique(failing.map(([{ test }]) => test)));
	return failing.flatMap((outcomes) => {
		const [{ test, action }] = outcomes;
		const failedBefore = new Set(earlier.get(action)?.flatMap(({ passed, agent }) => passed ? [] : agent.id));
		const failures = outcomes.filter(({ passed, agent }) => !passed && !failedBefore.has(agent.id));
		return failures.length > 0 ? [{
			test,
			action,
			failures,
			replacement: replacementFor(outcomes)
		}] : [];
	});
}

// src/tools/guard/runtime.ts
const foldedName = (name) => name.toLowerCase().replace(/[^a-z\d*/]/g, "_");

// src/tools/repair/generalise.ts
const oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
const CHECKERS = oneOf("pytest unittest mypy pyright flake8 pylint black ruff_check ruff_format jest vitest mocha eslint prettier tsc rspec rubocop phpunit shellcheck golangci-lint_run");
const TAKES_ANY_ARGUMENTS = new RegExp(`^(?:${[
	oneOf("ls pwd cd wc which echo basename dirname sleep mkdir"),
	`git ${oneOf("status diff log show blame add commit rev-parse ls-files merge-base describe shortlog")}`,
	`${oneOf("npm pnpm yarn bun")} (?:${oneOf("test ls view outdated")}|(?:run )?${oneOf("test lint build check format fmt typecheck")}(?::[\\w-]+)*)`,
	`cargo ${oneOf("test build check clippy fmt doc tree metadata")}`,
	`go ${oneOf("test build vet fmt list")}`,
	`dotnet ${oneOf("test build format")}`,
	`docker ${oneOf("ps images logs")}`,
	`terraform ${oneOf("fmt validate")}`,
	`gh ${oneOf("pr issue run")} ${oneOf("view list diff checks status")}`,
	`(?:${oneOf("npx uv_run poetry_run pnpm_exec bundle_exec python_-m python3_-m")} )?${CHECKERS}`
].join("|")})(?= |$)`);
const ESCAPES = [[/^git (diff|log|show) \*$/, "git * --output*"], [/^git diff \*$/, "git * --no-index*"]];
const MOST_FOLDERS$1 = 12;
const exactly = (resource) => resource.includes("*") ? [] : [resource];
const RUNS_SCRIPT = /^(?:(?:python3?|node|ruby|bash|sh) (?:\.\/)?|\.\/)\w[\w/-]*(?:\.\w+)? /;
function upToMask(command) {
	const [start = "", ...rest] = command.split("***");
	return rest.length > 0 && RUNS_SCRIPT.test(start) && !start.includes("*") ? [`${start}*`] : [];
}
function ofCommands(commands) {
	const startOf = (command) => TAKES_ANY_ARGUMENTS.exec(command)?.[0];
	const withArguments = new Set(commands.filter((command) => startOf(command) !== command).map(startOf));
	return (command) => {
		const start = startOf(command);
		return [
			...start !== void 0 && withArguments.has(start) ? [`${start} *`] : [],
			...upToMask(command),
			...exactly(command)
		];
	};
}
const asGlob = (path) => path.replace(/[[?]/g, "[$&]");
function foldersOf(path) {
	const names = require_compare_guard.liesOutside(path) && !path.startsWith("/tmp/") ? [] : path.split("/").slice(0, -1);
	const odd = names.findIndex((name) => /[*{}\\$]/.test(name));
	const plain = odd < 0 ? names : names.slice(0, odd);
	return plain.flatMap((name, at) => name === "" || plain[0]?.startsWith(".") ? [] : plain.slice(0, at + 1).join("/"));
}
function ofPaths(paths) {
	const chains = require_main.uniqueBy(paths, (path) => path.slice(0, path.lastIndexOf("/") + 1)).map(foldersOf);
	const countAt = (depth) => new Set(chains.map((chain) => chain.slice(0, depth).at(-1))).size;
	let depth = chains.reduce((most, chain) => Math.max(most, chain.length), 1);
	while (depth > 1 && countAt(depth) > MOST_FOLDERS$1) depth--;
	return (path) => {
		const chain = foldersOf(path);
		return [...chain.slice(Math.min(depth, chain.length) - 1).map((folder) => `${asGlob(folder)}/**`), ...exactly(asGlob(path))];
	};
}
function generaliserFor(capability, resources) {
	if (capability === "shell") return ofCommands(resources);
	if (capability === "web_fetch") return (address) => URL.canParse(address) ? exactly(new URL(address).hostname) : [];
	if (!require_review_guard.isPath(capability)) return (resource) => resource === "*" ? ["*"] : exactly(resource);
	if (require_review_guard.familyOf(capability) === "fs_write") return ofPaths(resources);
	const outside = ofPaths(resources.filter(require_compare_guard.liesOutside));
	return (path) => require_compare_guard.liesOutside(path) ? outside(path) : ["./**"];
}

// src/tools/repair/least-grants.ts
const MOST_NEW_PATTERNS = 200;
const byCapability = (agent, actions) => require_main.groupBy(actions, ({ toolCapability, capability }) => toolCapability && require_compare.possible(agent.access(toolCapability)) !== require_compare_guard.NOTHING ? toolCapability : capability);
function harmlessTest(workspace, list, capability) {
	const examples = new require_compare.Examples(workspace.store, capability, workspace);
	const risks = capability === "shell" || require_review_guard.isPath(capability) ? require_compare.risksOf(workspace.store, capability, workspace) : [];
	return require_main.memoize((pattern) => !pattern.includes("*") || pattern === "./**" || risks.every((risk) => examples.risky(list.languageOf(capability, pattern), risk) === void 0));
}
const entriesOf = (list, capability) => list.agent.access(capability).filter((item) => item.decision === "allow" && require_compare.originOf(item) !== void 0).filter(({ source }) => list.holds?.(source) ?? true);
function spellingIn(entries, capability, resource) {
	return (capability === "mcp" ? entries.map(({ source }) => source.pattern?.replace(/^@/, "") ?? "") : []).find((name) => foldedName(name) === foldedName(resource)) ?? resource;
}
function addTo(tallies, grant, calls, sample) {
	tallies.set(grant, {
		calls: (tallies.get(grant)?.calls ?? 0) + calls,
		sample
	});
}
const patternsIn = (tallies) => [...tallies.keys()].filter((grant) => typeof grant === "string");
var GrantPlanner = class {
	workspace;
	list;
	capability;
	isShared;
	#entries;
	#rules;
	#languageOf = require_main.memoize((pattern) => this.list.languageOf(this.capability, pattern));
	constructor(workspace, list, capability, isShared) {
		this.workspace = workspace;
		this.list = list;
		this.capability = capability;
		this.isShared = isShared;
		this.#entries = entriesOf(list, capability);
		this.#rules = require_compare.rulesOf(list.agent.access(capability));
	}
	#covers(outer, inner) {
		const { store } = this.workspace;
		return store.solver.covers(outer, require_compare_guard.allOf([inner, require_compare.resourceKind(this.capability).domain(store)]));
	}
	#usesAmong(actions) {
		return actions.flatMap((action) => {
			const text = spellingIn(this.#entries, this.capability, action.resource);
			const resource = text === action.resource ? action.parsed : require_compare.resourceKind(this.capability).parse(text);
			const decidedBy = require_compare.decide(this.#rules, resource);
			if (decidedBy.decision !== "allow") return [];
			const isFree = this.list.reliesOnDefaults === true && !require_compare.originOf(decidedBy);
			const entry = this.#entries.find(({ language }) => require_compare_guard.contains(language, resource));
			return entry ? [{
				text,
				resource,
				entry,
				isFree,
				calls: timesDone(action)
			}] : [];
		});
	}
	#narrowest(uses, generalise) {
		const granted = require_compare_guard.anyOf(this.#entries.map(({ language }) => language));
		const isHarmless = harmlessTest(this.workspace, this.list, this.capability);
		const grantFor = require_main.memoize((entry) => require_main.memoize((pattern) => {
			if (!isHarmless(pattern)) return void 0;
			const language = this.#languageOf(pattern);
			if (!this.isShared(entry.source) && this.#covers(language, entry.language)) return entry.source;
			return this.#covers(granted, language) ? pattern : void 0;
		}));
		const grantOf = ({ text, resource, entry, isFree }) => {
			for (const pattern of generalise(text)) {
				const grant = require_compare_guard.contains(this.#languageOf(pattern), resource) ? grantFor(entry)(pattern) : void 0;
				if (grant !== void 0) return isFree && typeof grant === "string" ? void 0 : grant;
			}
			if (isFree) return void 0;
			return entry.match === require_compare_guard.EVERYTHING && text.includes("*") ? void 0 : entry.source;
		};
		const tallies = /* @__PURE__ */ new Map();
		for (const use of uses) {
			if (tallies.size > MOST_NEW_PATTERNS) return void 0;
			const grant = grantOf(use);
			if (grant !== void 0) addTo(tallies, grant, use.calls, use.resource);
		}
		return tallies;
	}
	#asWritten(uses) {
		const tallies = /* @__PURE__ */ new Map();
		for (const { entry, calls, resource } of uses) addTo(tallies, this.isShared(entry.source) && entry.language === require_compare_guard.EVERYTHING ? "*" : entry.source, calls, resource);
		return tallies;
	}
	#mergeCovered(tallies) {
		for (const [inner, { calls, sample }] of tallies) {
			if (typeof inner !== "string") continue;
			const outer = patternsIn(tallies).find((other) => other !== inner && other.includes("*") && require_compare_guard.contains(this.#languageOf(other), sample) && this.#covers(this.#languageOf(other), this.#languageOf(inner)));
			if (outer === void 0) continue;
			addTo(tallies, outer, calls, tallies.get(outer)?.sample ?? sample);
			tallies.delete(inner);
		}
	}
	#mergeIntoKept(tallies) {
		const kept = this.#entries.filter(({ source }) => tallies.has(source));
		for (const [pattern, { calls, sample }] of tallies) {
			if (typeof pattern !== "string") continue;
			const entry = kept.find(({ language }) => require_compare_guard.contains(language, sample) && this.#covers(language, this.#languageOf(pattern)));
			if (!entry) continue;
			addTo(tallies, entry.source, calls, sample);
			tallies.delete(pattern);
		}
	}
	#deniesFor(patterns, uses) {
		if (this.capability !== "shell") return [];
		return ESCAPES.filter(([allowed, denied]) => patterns.some((pattern) => allowed.test(pattern)) && !this.#covers(require_compare.forbidden(this.#rules), this.#languageOf(denied)) && !uses.some(({ resource }) => require_compare_guard.contains(this.#languageOf(denied), resource))).map(([, denied]) => denied);
	}
	#onlyReadsWorkspace({ language, source }) {
		if (this.capability !== "fs_read" || this.isShared(source)) return false;
		return this.#covers(require_compare_guard.insideWorkspace(this.workspace.store), language);
	}
	leastFor(actions) {
		const { list, capability } = this;
		const uses = this.#usesAmong(actions);
		const texts = uses.map(({ text }) => text);
		const generalise = generaliserFor(capability, texts);
		const narrowest = this.#narrowest(uses, generalise);
		const tallies = narrowest ?? this.#asWritten(uses);
		this.#mergeCovered(tallies);
		for (const action of actions) for (const entry of require_read_log.allowsBehindMask(this.workspace.store, this.#rules, action.parsed)) if (list.holds?.(entry.source) ?? true) addTo(tallies, entry.source, timesDone(action), action.parsed);
		this.#mergeIntoKept(tallies);
		const usedEntries = new Set(uses.map(({ entry }) => entry));
		return {
			list,
			capability,
			needed: [...tallies].map(([grant, { calls }]) => ({
				grant,
				calls
			})).sort((a, b) => b.calls - a.calls),
			dropped: this.#entries.filter((entry) => !tallies.has(entry.source) && !this.#onlyReadsWorkspace(entry)).map((entry) => ({
				source: entry.source,
				wasUsed: usedEntries.has(entry)
			})),
			denies: this.#deniesFor(patternsIn(tallies), uses),
			tooMany: narrowest ? void 0 : new Set(texts.map((text) => generalise(text)[0])).size
		};
	}
};

// src/tools/repair/lower-ceilings.ts
const meaningOfRule = ({ capability, effect, match = [], exclude = [] }) => require_review_guard.canonical([
	capability,
	effect,
	match,
	exclude
]);
function lowerRules(store, role, generated) {
	const withRules = (ceiling) => ({
		...role,
		ceiling
	});
	return [...require_main.groupBy(generated, ({ capability }) => capability)].flatMap(([capability, rules]) => {
		const own = role.ceiling?.filter((rule) => rule.capability === capability) ?? [];
		if (require_compare.excessOf(withRules(rules), role, store)) return own;
		return !require_compare.excessOf(withRules(rules), withRules(own), store) && !require_compare.excessOf(withRules(own), withRules(rules), store) ? own : rules;
	});
}
function lowered(store, role, members, generated) {
	const ceiling = lowerRules(store, role, require_main.uniqueBy(generated, meaningOfRule));
	const lower = {
		...role,
		ceiling
	};
	if (!require_compare.excessOf(role, lower, store) || members.some((placed) => require_compare.breachesOf(lower, placed, store).length > 0)) return [];
	const old = role.ceiling ?? [];
	const lackedBy = (rules) => (rule) => !rules.some((other) => meaningOfRule(other) === meaningOfRule(rule));
	return [{
		role,
		dropped: old.filter(lackedBy(ceiling)),
		added: ceiling.filter(lackedBy(old))
	}];
}
function* loweredAmong(edits, store, revision, roles) {
	const placed = revision.workspaces.flatMap((workspace) => workspace.rosters.flatMap((roster) => [...roster.agents.values()].map((agent) => ({
		workspace,
		roster,
		agent
	}))));
	const versionsOf = require_main.groupBy(placed, ({ agent }) => agent.id);
	for (const role of roles) {
		const members = role.agents.map((id) => versionsOf.get(id) ?? []);
		const generated = members.flatMap((versions) => require_generate_ceilings.ceilingFor(edits, store, versions));
		yield* lowered(store, role, members.flat(), generated);
	}
}
function lowerCeilings(edits, store, revision, roles, narrowed) {
	const concerned = roles.filter(({ ceiling, agents }) => ceiling && agents.some((id) => narrowed.has(id))).map((role) => ({
		role,
		neededBy: role.agents.filter((id) => id.includes("*") || !narrowed.has(id))
	}));
	return {
		lower: loweredAmong(edits, store, revision, concerned.filter(({ neededBy }) => neededBy.length === 0).map(({ role }) => role)),
		needed: concerned.filter(({ neededBy }) => neededBy.length > 0)
	};
}

// src/tools/repair/too-tight.ts
const OFTEN = 3;
function heldUp(action, decidedBy) {
	const { decision } = decidedBy;
	if (decision === "allow") return action.fenced > 0 ? [{
		action,
		asked: 0,
		refused: action.fenced,
		obstacle: "guard"
	}] : [];
	const asked = require_compare.RANK[decision] > require_compare.RANK.deny ? timesDone(action) : 0;
	const refused = action.refused + action.fenced;
	if (decision === "absent") return [{
		action,
		asked,
		refused,
		obstacle: "no-tool"
	}];
	return [{
		action,
		asked,
		refused,
		obstacle: require_compare.RANK[decision] < require_compare.RANK.ask ? require_compare.originOf(decidedBy) : void 0
	}];
}
function frictionsOf(workspace, list, actions) {
	const access = require_compare.effectiveAccess(workspace, list.agent);
	return [...actions].flatMap(([capability, used]) => {
		const held = used.filter(({ parsed }) => require_read_log.allowsBehindMask(workspace.store, access(capability), parsed).length === 0).flatMap((action) => heldUp(action, require_compare.decide(access(capability), action.parsed)));
		const resources = held.map(({ action }) => action.resource);
		const generalise = generaliserFor(capability, resources);
		const isHarmless = harmlessTest(workspace, list, capability);
		const patternOf = ({ action: { resource }, obstacle }) => typeof obstacle === "object" ? resource : generalise(resource).find(isHarmless) ?? resource;
		return [...require_main.groupBy(held, patternOf)].map(([pattern, group]) => ({
			capability,
			pattern,
			entry: list.entryFor?.(capability, pattern),
			obstacle: group[0].obstacle,
			asked: group.reduce((sum, { asked }) => sum + asked, 0),
			refused: group.reduce((sum, { refused }) => sum + refused, 0)
		}));
	}).filter(({ asked, refused }) => asked + refused >= OFTEN).sort((a, b) => b.asked + b.refused - a.asked - a.refused);
}

// src/tools/repair/tighten.ts
const parsedActionsOf = require_main.memoizeWeakly(({ actions }) => actions.map((action) => Object.assign(action, { parsed: require_compare.resourceKind(action.capability).parse(action.resource) })));
function plan(workspace, id, file, usage, wanted) {
	const grants = file.lists.flatMap((list) => {
		const actions = byCapability(list.agent, wanted);
		const granting = require_review_guard.ALL_CAPABILITIES.filter((capability) => entriesOf(list, capability).length > 0);
		const uses = require_main.groupBy(granting.flatMap((capability) => require_main.unique(entriesOf(list, capability).map(({ source }) => require_review_guard.lineAndColumn(source)))), (place) => place);
		const isShared = (source) => (uses.get(require_review_guard.lineAndColumn(source))?.length ?? 0) > 1;
		return granting.map((capability) => new GrantPlanner(workspace, list, capability, isShared).leastFor(actions.get(capability) ?? []));
	});
	const kept = new Set(grants.flatMap(({ needed }) => needed.flatMap(({ grant }) => typeof grant === "string" ? [] : require_review_guard.lineAndColumn(grant))));
	for (const each of grants) each.dropped = each.dropped.filter(({ source }) => !kept.has(require_review_guard.lineAndColumn(source)));
	const dropped = grants.flatMap((each) => each.dropped.map(({ source }) => source));
	const added = grants.flatMap(({ list, capability, needed, denies }) => [{
		list,
		capability,
		effect: "allow",
		patterns: needed.flatMap(({ grant }) => typeof grant === "string" ? grant : []).sort()
	}, {
		list,
		capability,
		effect: "deny",
		patterns: denies
	}]);
	const [newest] = file.lists;
	return {
		id,
		path: file.path,
		usage,
		grants,
		lost: [],
		objection: void 0,
		files: new Map(dropped.length > 0 ? [[file.path, file.rewrite(dropped, added)]] : []),
		frictions: newest ? frictionsOf(workspace, newest, byCapability(newest.agent, parsedActionsOf(usage))) : []
	};
}
function lostBy({ id, usage }, before, after) {
	const done = parsedActionsOf(usage).filter((action) => timesDone(action) > 0);
	return require_main.unique(before.rosters.flatMap(({ agents, engine }) => {
		const [old, current] = [agents.get(id), require_compare.rosterOf(after, engine)?.agents.get(id)];
		if (!old || !current) return [];
		return [...byCapability(old, done)].flatMap(([capability, actions]) => {
			const [was, is] = [require_compare.unprompted(old.access(capability)), require_compare.unprompted(current.access(capability))];
			return actions.filter(({ parsed }) => !require_compare_guard.contains(is, parsed) && require_compare_guard.contains(was, parsed));
		});
	}));
}
function actionsKeptFor(broken, workspace) {
	const failures = broken.filter(({ action, replacement }) => action.expected === "allow" && replacement === void 0).flatMap((item) => item.failures);
	const actionsOf = ({ agent, action: { capability, resource } }) => require_rules.decideAction(workspace, agent, capability, resource).parts.map((part) => ({
		...new AgentUsage().action(capability, require_compare.resourceKind(capability).display(part.resource), void 0),
		parsed: part.resource
	}));
	return new Map([...require_main.groupBy(failures, ({ agent }) => agent.id)].map(([id, own]) => [id, own.flatMap(actionsOf)]));
}
async function tighten(edits, analysis, base, workspace, usages, leastCalls = 1) {
	const aliased = aliasedParts(analysis.policy);
	const workspaceIn = ({ workspaces }) => workspaces.find(({ root }) => root === workspace.root) ?? workspace;
	async function attempt(kept) {
		const plans = [...usages].flatMap(([id, usage]) => {
			const wanted = [...parsedActionsOf(usage).filter((action) => timesDone(action) >= leastCalls), ...kept?.get(id) ?? []];
			return edits.grantsInFiles(workspace, id).map((file) => plan(workspace, id, file, usage, wanted));
		});
		const { revision, objections } = await require_prove.proveNoWider(analysis, base, plans);
		return {
			plans,
			revision,
			objections,
			broken: brokenTests(analysis.policy.tests, base.workspaces, revision.workspaces).map((item) => aliased.has(item.test) ? {
				...item,
				replacement: void 0
			} : item)
		};
	}
	const first = await attempt();
	const kept = actionsKeptFor(first.broken, workspaceIn(first.revision));
	const { plans, revision, objections, broken } = kept.size > 0 ? await attempt(kept) : first;
	const tightenings = plans.map((item) => ({
		...item,
		objection: objections.get(item),
		lost: lostBy(item, workspace, workspaceIn(revision))
	}));
	const narrowed = new Set(tightenings.filter(({ objection }) => !objection).map(({ id }) => id));
	const roles = analysis.policy.roles.filter((role) => !aliased.has(role));
	return {
		revision,
		tightenings,
		broken,
		ceilings: lowerCeilings(edits, analysis.store, revision, roles, narrowed)
	};
}

// src/tools/guard/actions.ts
const MOST_COMMAND_CHARACTERS = 131072;
const ANY_NAME = "\uFDE0".repeat(12);
const MOST_SHOWN = 1e3;
const shortened = (text) => text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}***` : text;
const pathActions = (capability, path, locate, shownAs) => locate(path).map(({ real, spellings }) => ({
	capability,
	real,
	spellings,
	shown: shortened(require_git_guard.redactTokens(shownAs ?? require_compare_guard.displayPath(spellings[0])))
}));
function addressAction(address) {
	const written = address.includes("://") ? address : `https://${address}`;
	const url = URL.canParse(written) && !/[\\\s]/.test(written.replace(/[?#].*/s, "")) ? new URL(written) : void 0;
	if (url) url.hostname = url.hostname.replace(/\.$/, "");
	return {
		capability: "web_fetch",
		spellings: url && [url.href],
		shown: shortened(require_read_log.recordedAddress(url?.href ?? written))
	};
}
function plainActions({ capability, resource, isFolded, isAny, shownAs }, locate) {
	if (isAny) return [{
		capability,
		isAny,
		shown: resource,
		spellings: [resource]
	}];
	if (capability === "web_fetch") return [addressAction(resource)];
	if (require_review_guard.isPath(capability)) return pathActions(capability, resource, locate, shownAs);
	const spelling = isFolded ? foldedName(resource) : resource;
	return [{
		capability,
		isFolded,
		shown: shortened(require_git_guard.redactTokens(resource)),
		spellings: [spelling]
	}];
}

// src/tools/guard/line-actions.ts
function normalisedForms(words) {
	const [program, ...rest] = words.slice(require_review.programIn(words).index);
	const bare = [require_review.baseProgram(program), ...rest].join(" ");
	return [
		words.join(" "),
		bare,
		bare.replace(/^git( -[Cc] \S+| --?[\w-]+(=\S+)?)+/, "git")
	];
}
const READ_OTHERWISE_ON_WINDOWS = /\\["';&|($\s]|[`^\u2018-\u201e]|@[({]|<#|'[^']*[&|<>][^']*'/;
const STEERS_COMMANDS = /^((CD)?PATH|(cd)?path|HOME|IFS|ENV|PS4|(BASH|LD|DYLD|GIT)_\w+)$/;
function unreadableActions(code, doubt) {
	const program = /^[\w./-]*/.exec(code.trim())?.[0] ?? "";
	const command = {
		capability: "shell",
		spellings: void 0,
		doubt,
		shown: shortened(require_read_log.recordedCommand(`${program} ***`.trim()))
	};
	const redirect = (mark, capability) => code.includes(mark) ? [{
		...command,
		capability,
		shown: "***"
	}] : [];
	return [
		command,
		...redirect(">", "fs_write"),
		...redirect("<", "fs_read")
	];
}
const MOST_MATCHES = 64;
function withMatches(glob, disk) {
	const [first = "", ...segments] = glob.split("/");
	const matchesIn = (folder, segment) => {
		if (!/[*?[]/.test(segment)) return [];
		const [start, end] = [segment.replace(/[*?[].*/s, ""), segment.replace(/.*[*?\]]/s, "")];
		const length = /\*|\[.*\[/s.test(segment) ? void 0 : segment.replace(/\[.+\]/s, "?").length;
		return disk.locate(`${folder}/`).flatMap(({ real }) => disk.entries(real).map(({ name }) => name)).filter((name) => name.startsWith(start) && name.endsWith(end) && name.length === (length ?? name.length));
	};
	let paths = [first];
	for (const segment of segments) {
		paths = paths.flatMap((folder) => require_main.unique([segment, ...matchesIn(folder, segment)]).map((name) => `${folder}/${name}`));
		if (paths.length > MOST_MATCHES) throw new require_git_guard.LimitError("nesting");
	}
	return paths;
}
const fromFolder = (folder, path) => folder === void 0 || !path.startsWith(".") ? path : `${folder}/${path}`;
function fileActions(file, request, locate, disk) {
	const { resource: line, folder, isForWindows, shownAs } = request;
	const capability = file.isWritten ? "fs_write" : "fs_read";
	if (!file.paths || isForWindows && line.includes("\\")) return [{
		capability,
		spellings: void 0,
		doubt: "path",
		shown: shortened(require_git_guard.redact(file.written))
	}];
	return file.paths.flatMap((path) => {
		const whole = fromFolder(folder, path);
		return (file.isGlob && disk ? withMatches(whole, disk) : [whole]).flatMap((each) => pathActions(capability, each, locate, shownAs && fromFolder(shownAs, path)));
	});
}
function lineActions(effects, request, locate, around) {
	const { resource: line, isForWindows } = request;
	const { commands, files, variables, unparsed } = effects;
	if (unparsed.includes(line) || commands.length + files.length === 0) return unreadableActions(line, "syntax");
	const isAmbiguous = isForWindows === true && READ_OTHERWISE_ON_WINDOWS.test(line);
	const actionOf = ({ text, spaced, words, within }) => ({
		capability: "shell",
		shown: shortened(require_read_log.recordedCommand(spaced)),
		spellings: isAmbiguous ? void 0 : require_main.unique([spaced, text]),
		doubt: "syntax",
		normalised: require_main.lazy(() => normalisedForms(words)),
		within: within?.spaced
	});
	const redirects = files.flatMap((file) => fileActions(file, request, locate, around?.disk));
	if (!around) return [...commands.filter(({ within }) => !within).map(actionOf), ...redirects];
	const assignments = require_main.unique(variables).filter((name) => STEERS_COMMANDS.test(name) || Object.hasOwn(around.environment, name)).map((name) => `${name}=***`).map((text) => ({
		capability: "shell",
		shown: text,
		spellings: [text]
	}));
	const ofInnerCode = unparsed.flatMap((code) => unreadableActions(code, "syntax"));
	return [
		...commands.map(actionOf),
		...assignments,
		...ofInnerCode,
		...redirects
	];
}

// src/tools/guard/line-effects.ts
const MOST_FOLDERS = 16;
const MOST_PARTS = 1e3;
const FIND_RUNS = /^-(exec|ok)(dir)?$/;
const MAY_REMOVE_FOLDER = /^(rm|rmdir|mv|chmod|ln|git|find)$/;
const MOVES_ELSEWHERE = /^(-[CD]|--(chdir|directory|prefix|cwd))/;
function either(...all) {
	const folders = require_main.unique(all.flatMap((some) => some ?? []));
	return all.includes(void 0) || folders.length > MOST_FOLDERS ? void 0 : folders;
}
const always = (folders) => ({
	succeeded: folders,
	failed: folders
});
const afterAny = ({ succeeded, failed }) => either(succeeded, failed);
const from = (folders, path) => /^([/~]|\w:)/.test(path) ? [path] : folders?.map((folder) => `${folder}/${path}`);
const isExpanded = ({ text, parts = [] }) => /^(~[^/]|["'\\]+~)/.test(text) || parts.flatMap((part) => part.type === "DoubleQuoted" ? part.parts : [part]).some(({ type }) => ![
	"Literal",
	"SingleQuoted",
	"Glob"
].includes(type));
const isGlob = ({ parts = [] }) => parts.some(({ type }) => type === "Glob");
function variableSetBy(node) {
	if (node.type === "For" || node.type === "Select" || node.type === "Coproc") return node.name?.value;
	if (node.type === "FileDescriptorVariable") return node.name;
	if (node.type === "ParameterExpansion" && node.operation?.type === "Default") return node.operation.operator.endsWith("=") ? node.parameter : void 0;
	return node.type === "ArithmeticBinary" && /^([-+*/%&|^]|<<|>>)?=$/.test(node.operator) && node.left.type === "ArithmeticWord" ? node.left.value : void 0;
}
function commandsOfFind(words) {
	const commands = [];
	let open;
	for (const word of words) if (word === ";" || word === "+" && open?.at(-1) === "{}") open = void 0;
	else if (open) open.push(word);
	else if (FIND_RUNS.test(word)) commands.push(open = []);
	return commands.filter((command) => command.length > 0);
}
const quoted = (word) => /^[^\s"'\\;&|<>()$`]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var LineEffects = class {
	isFolder;
	commands = [];
	files = [];
	variables = [];
	unparsed = [];
	#earlier = {
		mayRemoveFolder: false,
		setsSearchPath: false,
		enteredGlob: false
	};
	#parsedCharacters = 0;
	constructor(line, isFolder) {
		this.isFolder = isFolder;
		this.#script({
			source: line,
			depth: 0
		}, ["."]);
	}
	#script(scope, folders) {
		if ((this.#parsedCharacters += scope.source.length) > 2 * 131072) throw new require_git_guard.LimitError("nesting");
		return this.#visit(require_compare.parseShell(scope.source), scope, folders);
	}
	#visit(node, outer, folders) {
		const scope = {
			...outer,
			depth: outer.depth + 1
		};
		require_review_guard.enforce("nesting", scope.depth / 4);
		if (this.commands.length + this.files.length > MOST_PARTS) throw new require_git_guard.LimitError("nesting");
		const variable = variableSetBy(node);
		if (variable !== void 0) this.variables.push(variable);
		switch (node.type) {
			case "Script":
				if (node.errors?.length) this.unparsed.push(scope.source);
				return this.#inTurn(node.commands, {
					...scope,
					source: node.source ?? scope.source
				}, folders);
			case "CompoundList": return this.#inTurn(node.commands, scope, folders);
			case "BraceGroup": return this.#visit(node.body, scope, folders);
			case "Statement": {
				const outcome = this.#visit(node.command, scope, folders);
				return node.background ? always(folders) : outcome;
			}
			case "AndOr": return this.#andOr(node, scope, folders);
			case "Command": return this.#command(node, scope, folders);
			case "Redirect":
				this.#redirect(node, scope, folders);
				return this.#children(node, scope, folders);
			case "Redirected":
				for (const redirect of node.redirects) this.#visit(redirect, scope, folders);
				return this.#visit(node.command, scope, folders);
			case "Subshell":
			case "CommandExpansion":
			case "ProcessSubstitution":
				this.#children(node, scope, folders);
				return always(folders);
			case "Function":
				this.#children(node, scope, void 0);
				return always(this.#mayMove(node, scope) ? void 0 : folders);
			case "For":
			case "ArithmeticFor":
			case "Select":
			case "While": return this.#children(node, scope, this.#mayMove(node, scope) ? void 0 : folders);
			default: return this.#children(node, scope, folders);
		}
	}
	#mayMove({ pos, end }, { source }) {
		return /\b(cd|chdir|pushd|popd|eval)\b/.test(source.slice(pos, end).replace(/["'\\]/g, ""));
	}
	#children(node, scope, start) {
		let folders = start;
		require_compare.forEachChild(node, (child) => {
			folders = either(folders, afterAny(this.#visit(child, scope, folders)));
		});
		return always(folders);
	}
	#inTurn(statements, scope, folders) {
		return statements.reduce((last, next) => this.#visit(next, scope, afterAny(last)), always(folders));
	}
	#andOr({ commands, operators }, scope, folders) {
		const start = {
			succeeded: folders,
			failed: []
		};
		return commands.reduce(({ succeeded, failed }, command, index) => {
			const isOr = operators[index - 1] === "||";
			const next = this.#visit(command, scope, isOr ? failed : succeeded);
			return isOr ? {
				succeeded: either(succeeded, next.succeeded),
				failed: next.failed
			} : {
				succeeded: next.succeeded,
				failed: either(failed, next.failed)
			};
		}, start);
	}
	#redirect(node, { filledIn }, folders) {
		const { target } = node;
		if (!target) return;
		for (const { path, isWritten } of require_compare.filesOf(node)) {
			const paths = !isExpanded(target) && !filledIn?.test(path) ? from(folders?.length === 0 ? ["."] : folders, path) : void 0;
			this.files.push({
				written: path,
				isWritten,
				paths,
				isGlob: isGlob(target) || this.#earlier.enteredGlob
			});
		}
	}
	#command(node, scope, folders) {
		const { text, words } = require_compare.simpleCommand(node, scope.source, false);
		const spoken = [
			...node.prefix,
			...node.name ? [node.name] : [],
			...node.args
		].flatMap((item) => item.type === "Word" || item.type === "Assignment" ? [item] : []);
		const command = {
			text,
			words,
			spaced: spoken.map((item) => item.text).join(" "),
			within: scope.within
		};
		if (text !== "") this.commands.push(command);
		this.#children(node, scope, folders);
		const inputs = node.redirects.flatMap((item) => {
			if (item.type === "HereDoc") return [item.body.text];
			return item.type === "HereString" ? [item.target?.value ?? ""] : [];
		});
		const isFixed = spoken.every((item) => item.type === "Word" && !isExpanded(item));
		const filledIn = isFixed && inputs.length === 0 && !scope.filledIn ? void 0 : /[$`]|\{\}/;
		const inner = this.#started(words, inputs, {
			...scope,
			within: scope.within ?? command,
			filledIn
		}, folders);
		const [program = "", ...args] = words.slice(require_review.programIn(words).index);
		this.#earlier.mayRemoveFolder ||= MAY_REMOVE_FOLDER.test(require_review.baseProgram(program));
		this.#earlier.setsSearchPath ||= /cdpath=/i.test(text);
		if (program === "eval") return inner;
		if (program === "exit" && words[0] === program) return always([]);
		if (!/^(cd|chdir|pushd|popd|(set|push|pop)-location|sl)$/i.test(program)) return always(folders);
		const isPlain = isFixed && /^(cd|pushd|set-location)$/i.test(words[0] ?? "") && !args.some((arg) => scope.filledIn?.test(arg));
		this.#earlier.enteredGlob ||= node.args.some((item) => item.type === "Word" && isGlob(item));
		return isPlain ? this.#enter(program, args, folders) : always(void 0);
	}
	#enter(program, args, folders) {
		const operands = args.filter((word) => word !== "--");
		const [target = program === "cd" ? "~" : "-"] = operands;
		const { mayRemoveFolder, setsSearchPath, enteredGlob } = this.#earlier;
		const searchesElsewhere = setsSearchPath || this.variables.includes("CDPATH");
		if (operands.length > 1 || /^[-+]/.test(target) || searchesElsewhere) return always(void 0);
		const entered = from(folders, target);
		return {
			succeeded: entered,
			failed: !mayRemoveFolder && !enteredGlob && entered?.every(this.isFolder) === true ? [] : folders
		};
	}
	#started(all, inputs, outer, start) {
		const { index } = require_review.programIn(all);
		const [wrappers, words] = [all.slice(0, index), all.slice(index)];
		const folders = wrappers.some((word) => MOVES_ELSEWHERE.test(word)) ? void 0 : start;
		const isFind = require_review.baseProgram(words[0]) === "find";
		const scope = isFind || wrappers.includes("xargs") ? {
			...outer,
			filledIn: /[$`%]|\{\}/
		} : outer;
		if (isFind) {
			const whereItRuns = words.some((word) => /^-(exec|ok)dir$/.test(word)) ? void 0 : folders;
			for (const command of commandsOfFind(words)) this.#script({
				...scope,
				source: command.map(quoted).join(" ")
			}, whereItRuns);
		}
		const code = require_review.inlineShellCode(words)?.code;
		if (code !== void 0) return this.#script({
			...scope,
			source: code
		}, folders);
		if (require_review.traitsOf(words[0]).isShell && words.slice(1).every((word) => word.startsWith("-"))) for (const source of inputs) this.#script({
			...scope,
			source
		}, folders);
		return always(folders);
	}
};

// src/tools/guard/command-actions.ts
function commandActions(request, locate, around) {
	const { resource: line, folder } = request;
	if (line.length > 131072) return unreadableActions(line, "length");
	if (line.includes("\r")) return unreadableActions(line, "carriage-return");
	const isFolder = (path) => around !== void 0 && locate(fromFolder(folder, path)).every(({ real }) => around.disk.kindOf(real) === "folder");
	return require_git_guard.withinLimits(() => lineActions(new LineEffects(line, isFolder), request, locate, around), () => unreadableActions(line, "nesting"));
}

// src/hosts/cli/read-usage.ts
const ruleOwnerOf = ({ rosters }, id) => rosters.find(({ engine }) => engine.sharesRules)?.fallback.id ?? id;
function storeAt(home) {
	const isFile = (name) => require_git_guard.statOf(node_path.default.join(home, name))?.isFile() === true;
	return {
		names: (folder) => require_git_guard.statOf(node_path.default.join(home, folder))?.isDirectory() ? (0, node_fs.readdirSync)(node_path.default.join(home, folder)).sort() : [],
		text: (file) => isFile(file) ? require_git_guard.textIfThere(node_path.default.join(home, file)) : void 0,
		eachLine: async (file, take) => isFile(file) ? require_read_log.eachLine(node_path.default.join(home, file), take) : void 0
	};
}
var UsageReader = class {
	runtime;
	workspace;
	servers;
	since;
	usage = {
		agents: /* @__PURE__ */ new Map(),
		skipped: 0
	};
	#locators = require_main.memoize((named) => require_places.pastLocator({
		workspace: this.workspace,
		home: require_places.realPlaceOf((0, node_os.homedir)()),
		named
	}));
	#known = /* @__PURE__ */ new Map();
	constructor(runtime, workspace, servers, since) {
		this.runtime = runtime;
		this.workspace = workspace;
		this.servers = servers;
		this.since = since;
	}
	#of(agent) {
		return require_main.cached(this.usage.agents, agent, () => new AgentUsage());
	}
	#actionsOf(request, folder) {
		const read = request.capability === "shell" ? commandActions : plainActions;
		return require_main.cached(this.#known, `${request.capability} ${request.resource}`, () => read(request, this.#locators(folder)).filter(({ capability }) => capability === request.capability).map(({ capability, shown }) => ({
			capability,
			shown
		})));
	}
	isHere(folder) {
		return require_places.realPlaceOf(node_path.default.resolve(folder)) === this.workspace;
	}
	onUnreadable() {
		this.usage.skipped++;
	}
	onCall(call) {
		const { agent, session, time, tool, folder } = call;
		if ((time ?? this.since) < this.since) return () => void 0;
		const usage = this.#of(agent);
		usage.countCall(session, time);
		const requests = this.runtime.requestsOf(call, this.servers);
		if (typeof requests === "string") {
			const name = require_git_guard.redactTokens(tool.slice(0, 80));
			usage.unknown.set(name, (usage.unknown.get(name) ?? 0) + 1);
			return () => void 0;
		}
		const actions = requests.flatMap((request) => this.#actionsOf(request, folder)).map(({ capability, shown }) => usage.action(capability, shown, this.runtime.ownCapabilityOf?.(tool, capability)));
		return (outcome) => actions.forEach((action) => action[outcome]++);
	}
	async addLog({ agentOf, commandOf, countsRedirects }) {
		const recorded = new Set([...this.usage.agents.values()].flatMap(({ sessions }) => [...sessions]));
		this.usage.skipped += await require_read_log.readLog(this.workspace, ({ agent, session, time, tool, actions, decision, fault }) => {
			const id = agent === null ? void 0 : agentOf(agent);
			if (id === void 0 || time < this.since) return;
			const [usage, isRecorded] = [this.#of(id), recorded.has(session ?? "")];
			if (!isRecorded) usage.countCall(session ?? "", time);
			const isCommand = actions.some(({ capability }) => capability === "shell");
			actions.forEach(({ capability, resource }, index) => {
				if (!require_review_guard.isCapability(capability) || isCommand && capability !== "shell" && !countsRedirects) return;
				const judged = capability === "shell" ? commandOf(resource) : resource;
				const action = usage.action(capability, judged, this.runtime.ownCapabilityOf?.(tool ?? "", capability));
				if (decision === "refused") action.fenced += Number(index === fault);
				else if (!isRecorded || timesDone(action) + action.refused === 0) action.ran++;
			});
		});
	}
};
async function readUsage(vendor, root, workspace, since) {
	const [runtime, edits] = await Promise.all([vendor.guard(), vendor.edits()]);
	const reader = new UsageReader(runtime, require_places.realPlaceOf(node_path.default.join(root, workspace.root)), require_main.unique([...require_compare.serverNamesIn(workspace), ...require_first_call.serversOfUser(runtime)]), since);
	await (await vendor.records?.())?.(storeAt(runtime.homeOf(process.env, (0, node_os.homedir)())), reader);
	await reader.addLog({
		agentOf: require_main.memoize((id) => require_review_guard.vendorIdOf(id) === vendor.id ? ruleOwnerOf(workspace, id) : void 0),
		commandOf: require_main.memoize((command) => edits.commandAsJudged?.(workspace, command) ?? command),
		countsRedirects: edits.judgesRedirects === true
	});
	return reader.usage;
}

// src/hosts/cli/tighten.ts
const MOST_CEILINGS_OFFERED = 20;
function firstOf(lists, most) {
	const first = [];
	for (const items of lists) for (const item of items) if (first.push(item) >= most) return first;
	return first;
}
function offerOfCeilings(shown) {
	const offer = "Ceilings stay as they are unless you run this with --write --lower-ceilings.";
	if (shown === MOST_CEILINGS_OFFERED) return [`${offer} These are the first ${shown}; --lower-ceilings shows them all.`];
	return shown > 0 ? [offer] : [];
}
async function seenIn({ git, repository }, only, since) {
	const seen = [];
	for (const vendor of require_main.GUARDED_VENDORS) {
		const workspace = require_checkout.nearestWorkspace(git, repository, vendor.id);
		const agents = workspace ? require_compare.agentsIn(workspace).filter(({ id }) => (only ?? id) === id) : [];
		if (!workspace || agents.length === 0) continue;
		const wanted = new Set(agents.map(({ id }) => ruleOwnerOf(workspace, id)));
		const usage = await readUsage(vendor, git.root, workspace, since);
		const usages = new Map([...usage.agents].filter(([id, { actions }]) => wanted.has(id) && actions.some(timesDone)));
		seen.push({
			vendor,
			workspace,
			ids: [...wanted],
			usages,
			skipped: usage.skipped
		});
	}
	return seen;
}
async function proposalFor({ analysis, repository }, { vendor, workspace, usages }, leastCalls) {
	const edits = {
		...await require_main.MAIN_VENDOR.edits(),
		...await vendor.edits()
	};
	return tighten(edits, analysis, repository, workspace, usages, leastCalls);
}
async function tightenCommand(only, options) {
	if (!/^[1-9]\d*$/.test(options.leastCalls)) throw new require_git_guard.UserError("--least-calls takes a whole number, from 1 up.");
	const since = options.since === void 0 ? "" : require_time.timeMeantBy(options.since);
	const checkout = require_checkout.withValidPolicy(await require_checkout.openCheckout(require_main.MAIN_VENDOR.engines.map(({ name }) => name)));
	const { git, analysis, repository } = checkout;
	require_checkout.refuseUnknownAgents(repository, only === void 0 ? [] : [only]);
	const seen = await seenIn(checkout, only, since);
	if (seen.length === 0) {
		const vendors = require_git_guard.listed(require_main.GUARDED_VENDORS.map(({ title }) => title));
		throw new require_git_guard.UserError(`\`tighten\` works with the agents of ${vendors}, and ${only === void 0 ? "none of them" : `none named ${require_git_guard.code(only)}`} loads in this workspace. See \`agent-fence check\`.`);
	}
	const skipped = Math.max(...seen.map((each) => each.skipped));
	const unread = skipped > 0 ? [`${require_git_guard.counted(skipped, "line")} of the records could not be read.`] : [];
	const recorded = seen.filter(({ usages }) => usages.size > 0);
	if (recorded.length === 0) throw new require_git_guard.UserError([`There is no record of what ${only === void 0 ? "any agent" : require_git_guard.code(only)} did in this workspace${since && " since then"}. Run \`agent-fence guard install --observe\`, work with the agent as usual for some days, and try again.`, ...unread].join(" "));
	const proposals = [];
	for (const each of recorded) proposals.push(await proposalFor(checkout, each, Number(options.leastCalls)));
	const tightenings = proposals.flatMap((proposal) => proposal.tightenings);
	const broken = proposals.flatMap((proposal) => proposal.broken);
	const needed = require_main.uniqueBy(proposals.flatMap(({ ceilings }) => ceilings.needed), ({ role }) => role);
	const files = new Map(tightenings.flatMap((item) => item.objection ? [] : [...item.files]));
	const lower = firstOf(proposals.map(({ ceilings }) => ceilings.lower), options.lowerCeilings ? 1e400 : MOST_CEILINGS_OFFERED);
	const policyText = narrowedPolicy(analysis.policy, broken.filter(({ replacement }) => replacement), options.lowerCeilings ? lower : []);
	if (policyText !== analysis.policy.content) files.set(require_review_guard.POLICY_PATH, policyText);
	if (options.write) await require_writer.writeFiles(git, files);
	const unseen = seen.flatMap(({ ids, usages }) => ids.filter((id) => !usages.has(id)));
	const outcome = options.write ? `Wrote ${require_git_guard.counted(files.size, "file")}. Nothing is wider.` : "Nothing was written. Add --write to apply this.";
	require_review.print([
		...proposals.flatMap((each) => tighteningsText(repository, each.revision, each.tightenings, require_review.paint)),
		...brokenTestsText(broken),
		...ceilingsText(lower, needed, require_review.paint),
		...unseen.length > 0 ? [`There is no record of ${require_git_guard.codes(unseen, 8)}.`] : [],
		...unread,
		...files.size > 0 ? [outcome] : [],
		...options.lowerCeilings ? [] : offerOfCeilings(lower.length)
	].join("\n\n"));
	return tightenings.some(({ objection }) => objection) || broken.some(({ replacement }) => !replacement) ? require_main.EXIT.blocked : require_main.EXIT.passed;
}

exports.tightenCommand = tightenCommand;