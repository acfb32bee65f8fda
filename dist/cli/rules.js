const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review_policy = require("./review-policy.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules_guard = require("./rules-guard.js");
const require_rules_policy = require("./rules-policy.js");

// src/rules/message.ts
function defineMessages(templates) {
	const makerOf = (id, template) => (data = {}) => ({
		id,
		data,
		text: (words) => typeof template === "string" ? template : template(data, words)
	});
	const makers = Object.entries(templates).map(([id, template]) => [id, makerOf(id, template)]);
	return Object.fromEntries(makers);
}

// src/rules/invalid-config.ts
const EFFECTS$1 = {
	"falls-back": (vendor) => `${vendor} skips the agent and starts its default one, which has every tool and none of this file's limits.`,
	"refuses-calls": (vendor) => `Where it is installed, ${vendor} refuses every tool call.`,
	"no-sandbox": (vendor) => `${vendor} starts with no sandbox.`,
	"stops-cli": () => "The CLI does not start.",
	"no-servers": (vendor) => `${vendor} starts none of its servers.`,
	"no-hooks": (vendor) => `${vendor} loads no hook from this file.`,
	"no-legacy-hook": (vendor) => `${vendor} does not load the hook.`,
	"no-language-servers": (vendor) => `${vendor} starts none of its language servers.`,
	"no-workflow": (vendor) => `${vendor} does not load the workflow.`,
	"ignores-key": (vendor) => `${vendor} ignores it.`,
	"ignored-by-v2": () => "V2 ignores it.",
	"skips-preset": (vendor) => `${vendor} skips the preset.`,
	"skips-rule": (vendor) => `${vendor} skips the rule.`,
	"skips-server": (vendor) => `${vendor} skips the server.`,
	"skips-hook": (vendor) => `${vendor} skips the hook.`,
	"skips-resource": (vendor) => `${vendor} skips the resource.`,
	"drops-settings": (vendor) => `${vendor} drops the whole file, so none of its denies, hooks or other settings hold.`,
	"drops-rules": (vendor) => `${vendor} drops the rules of this file and of every other.`,
	"skips-agent": (vendor) => `${vendor} skips the agent and says nothing.`,
	"drops-fields": (vendor) => `${vendor} reads none of its fields.`
};
const messages$60 = defineMessages({
	doesNotLoad({ flaw, effect, engine }, { flawText, vendor }) {
		const where = engine === void 0 ? "" : `Under the ${engine} engine, `;
		return `${flawText(flaw)} ${where}${EFFECTS$1[effect](vendor)}`;
	},
	uncheckable: ({ reason }, { say }) => `The file cannot be checked: ${say(reason)}.`,
	policyMistake: ({ mistake }, { flawText }) => `${flawText(mistake)} Once merged, this stops every review.`,
	iamUncheckable: ({ reason }, { say }) => `The IAM policy cannot be checked: ${say(reason)}.`
});
const pastLimitHit = (path, limit) => ({
	origin: require_review_guard.fileOrigin(path),
	key: "past a limit",
	message: messages$60.uncheckable({ reason: {
		kind: "pattern-past-limit",
		limit
	} })
});
const isPastLimit = ({ message }) => message.data.reason?.kind === "pattern-past-limit";
function fixOf({ source }, { reason, origin }) {
	if (reason.kind === "byte-order-mark") return {
		title: "Remove the byte-order mark",
		edit: {
			start: 0,
			end: 1,
			text: ""
		}
	};
	if (reason.kind !== "trailing-comma") return void 0;
	const start = source.offset(origin.position.line, origin.position.column);
	return {
		title: "Remove the trailing comma",
		edit: {
			start,
			end: start + 1,
			text: ""
		}
	};
}
const hitOfProblem = (file, problem, engine) => ({
	origin: problem.origin,
	message: messages$60.doesNotLoad({
		flaw: problem,
		effect: problem.effect,
		engine
	}),
	key: require_review_guard.canonical(problem.reason),
	fix: fixOf(file, problem)
});
const isInvalid = ({ kind, fatal }) => kind === "invalid" || kind === "unknown-key" && fatal;
function checkFile$3(file) {
	const { unreadable: reason, source } = file;
	if (reason) return [{
		origin: require_review_guard.fileOrigin(source.path),
		key: require_review_guard.canonical(reason),
		message: messages$60.uncheckable({ reason })
	}];
	const problems = file.problems.filter(isInvalid);
	const ofWholeFile = problems.find(({ node }) => node && !node.parent);
	return (ofWholeFile ? [ofWholeFile] : problems).map((problem) => hitOfProblem(file, problem));
}
const invalidConfig = {
	id: "invalid-config",
	level: "error",
	summary: "A file, or a part of one, does not load.",
	check: {
		file: checkFile$3,
		repository: ({ repository, documents }) => [...repository.ownPolicy.mistakes.map((mistake) => ({
			origin: mistake.origin,
			key: require_review_guard.canonical(mistake.reason),
			message: messages$60.policyMistake({ mistake })
		})), ...documents.flatMap(({ flaw }) => flaw ?? []).map(({ origin, reason }) => ({
			origin,
			key: require_review_guard.canonical(reason),
			message: messages$60.iamUncheckable({ reason })
		}))]
	}
};

// src/rules/finding.ts
function findingOf(rule, hit, workspace, agent) {
	return {
		origin: hit.origin,
		message: hit.message,
		mendedAt: hit.mendedAt,
		key: hit.key,
		example: hit.example,
		fix: hit.fix,
		idle: hit.idle,
		latent: hit.latent,
		blanket: hit.blanket,
		isNewAccess: hit.isNewAccess,
		rule: rule.id,
		level: hit.level ?? rule.level,
		defaultLevel: rule.level,
		aboutGrants: rule.aboutGrants ?? false,
		beyondApproval: rule.beyondApproval ?? false,
		vendor: workspace?.vendor,
		workspace: workspace?.root ?? "",
		agent: agent ?? null,
		introduced: true,
		ineffectiveEdit: false,
		waiver: void 0,
		approved: false,
		fingerprint: ""
	};
}
const subjectOfAgent = (vendor, workspace, id) => `${vendor}\0${workspace}\0${id}`;
const subjectOfFinding = ({ vendor, workspace, agent, origin }) => agent === null ? origin.position.path : subjectOfAgent(vendor?.id ?? "", workspace, agent);
const identityOf = (finding, key = finding.key ?? "") => `${finding.rule}\0${subjectOfFinding(finding)}\0${key}`;
const byWeight = (a, b) => Number(b.introduced) - Number(a.introduced) || require_rules_policy.LEVELS.indexOf(a.level) - require_rules_policy.LEVELS.indexOf(b.level) || require_main.byText(a.origin.position.path, b.origin.position.path) || a.origin.position.line - b.origin.position.line;

// src/patterns/first-word.ts
const FIRST_WORD = /^.*?\w[ /]/;
const startingWith = require_compare_guard.perStoreAndKey((store, start) => store.matching(start, require_compare_guard.ANY_TEXT));
function byFirstWord(store, language) {
	if (language.kind === "any") return require_compare_guard.anyOf(language.items.map((item) => byFirstWord(store, item)));
	const required = language.kind === "all" ? language.guide : language;
	const word = required && require_compare_guard.isPositivePattern(required) ? FIRST_WORD.exec(required.matcher.prefix)?.[0] : void 0;
	return word === void 0 ? language : startingWith(store, word);
}

// src/rules/alike.ts
const answersIn = require_main.memoizeWeakly(() => require_main.memoize(() => require_main.memoize(() => require_main.memoize(() => /* @__PURE__ */ new Map()))));
function onceForAlike(question, workspace, agent, capability, ask) {
	const answers = answersIn(workspace)(agent.engine)(capability)(agent.statedAbout(capability));
	let answer = answers.get(question);
	if (answer === void 0 && !answers.has(question)) answers.set(question, answer = ask());
	return answer;
}
function unlessAlikePassed(question, workspace, agent, capability, check) {
	if (!workspace || !agent) return check();
	let found;
	return onceForAlike(question, workspace, agent, capability, () => (found = check()).length === 0) ? [] : found ?? check();
}

// src/rules/grants.ts
const holderOf = (workspace, agent) => ({
	agent,
	access: require_compare.effectiveAccess(workspace, agent),
	capabilities: require_review_guard.ALL_CAPABILITIES
});
const MOST_GRANTS_OF_A_KIND = 6;
const allowedOf = require_compare_guard.perStoreAndKey((store, capability) => require_main.memoize((language) => ({
	language,
	rough: byFirstWord(store, language),
	probed: require_compare.risksProbed(language, capability)
})));
const mayAllow = require_compare_guard.perStoreAndKey((store, sought) => {
	const known = sought.proof.length > 0 ? sought.proof : sought.examples;
	const holdsKnown = (language) => require_compare_guard.firstMember(language, known) !== void 0;
	const mayMeet = (language) => require_compare_guard.mayOverlap(language, sought.searched());
	const mayHold = require_main.memoize((rough) => holdsKnown(rough) || mayMeet(rough));
	const holds = require_main.memoize((language) => holdsKnown(language) || mayMeet(language) && !store.solver.isEmpty(require_compare_guard.allOf([language, sought.searched()])));
	return ({ language, rough, probed }) => probed.includes(sought.name) || mayHold(rough) && holds(language);
});
const allows = (clauses, resource) => clauses.some((item) => item.decision === "allow" && require_compare_guard.contains(item.language, resource)) && require_compare.decide(clauses, resource).decision === "allow";
function samplesOf(language, filler) {
	if ("items" in language) return language.items.flatMap((item) => samplesOf(item, filler));
	return language.kind === "pattern" && !language.negated ? [require_compare_guard.sample(language.matcher.pattern, filler)] : [];
}
const holdsOneOf = require_compare_guard.perStoreAndKey((_, resources) => require_main.memoize((language) => require_compare_guard.firstMember(language, resources) !== void 0));
function allowedAmong(store, clauses, resources) {
	const holdsOne = holdsOneOf(store, resources);
	if (!clauses.some((item) => item.decision === "allow" && holdsOne(item.language))) return [];
	return resources.filter((resource) => allows(clauses, resource));
}
function grantOf(clauses, capability, resource) {
	const clause = allows(clauses, resource) ? require_compare.decide(clauses, resource) : void 0;
	const source = clause && require_compare.originOf(clause);
	return clause && source && {
		source,
		clause,
		example: require_compare.shownAction(capability, resource)
	};
}
const declaredAllows = (store, clauses, capability) => clauses.filter((item) => item.decision === "allow" && require_compare.originOf(item)).map(({ language }) => allowedOf(store, capability)(language));
function searchGrants(store, clauses, capability, sought) {
	const suspects = declaredAllows(store, clauses, capability).filter(mayAllow(store, sought));
	const declared = require_compare_guard.anyOf(suspects.map(({ language }) => language));
	const examples = new require_compare.Examples(store, capability);
	const grants = [];
	let left = require_compare_guard.allOf([require_compare.unprompted(clauses), declared]);
	for (let round = 0; left !== require_compare_guard.NOTHING && round < MOST_GRANTS_OF_A_KIND; round++) {
		const resource = examples.risky(left, sought);
		if (resource === void 0) break;
		const grant = grantOf(clauses, capability, resource);
		const isCause = sought.proof.length === 0 || grant && require_compare_guard.firstMember(grant.clause.language, sought.proof) !== void 0;
		if (grant && isCause) grants.push(grant);
		left = require_compare_guard.without(left, require_compare.decide(clauses, resource).language);
	}
	return grants;
}
function allowsOf$1({ agent, access, capabilities }, { store, workspace }, capability) {
	if (!(agent && capability !== "mcp" ? agent.mayAllow() : capabilities).includes(capability)) return [];
	const lower = () => declaredAllows(store, access(capability), capability);
	return workspace && agent ? onceForAlike(declaredAllows, workspace, agent, capability, lower) : lower();
}
const knownAllows = require_main.memoizeWeakly(() => /* @__PURE__ */ new Map());
function grantsOf(holder, place, kind, capability) {
	const { store, workspace } = place;
	const sought = typeof kind === "string" ? require_compare.risk(store, kind) : kind;
	const through = capability ?? sought.capability;
	const declared = require_main.cached(knownAllows(holder), through, () => allowsOf$1(holder, place, through));
	if (declared.length === 0 || !declared.some(mayAllow(store, sought))) return [];
	return unlessAlikePassed(sought, workspace, holder.agent, through, () => searchGrants(store, holder.access(through), through, sought));
}
const isBundled = ({ source, clause }) => source.kind === "setting" && clause.match !== require_compare_guard.EVERYTHING;
const hitOf = ({ source, example, clause }, message, key = "", level) => ({
	origin: source,
	level,
	example,
	key,
	blanket: clause.match === require_compare_guard.EVERYTHING,
	message
});
const letsTheAgent = ({ source }, what, advice) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} lets the agent ${what}. ${advice}`;
const commandName = ({ example }) => example.resource.split(" ").slice(0, 2).join(" ");

// src/rules/run.ts
const atMostWarning = (hit, level) => (hit.level ?? level) === "error" ? {
	...hit,
	level: "warning"
} : hit;
function itemsIn(scope) {
	const { workspace, isAffected } = scope;
	const items = [];
	const add = (kind, path, agent, run) => {
		if (isAffected(path)) items.push({
			kind,
			path,
			agent,
			run
		});
	};
	const addLaunches = ({ hooks, servers }, agent) => {
		for (const launch of [...hooks, ...servers]) if (launch.enabled) add("launch", launch.origin.position.path, agent, (check) => check.launch?.(launch, scope));
	};
	const addHolder = (agent, isOwn = () => true) => {
		const holder = require_main.lazy(() => holderOf(workspace, agent));
		add("holder", agent.origin.position.path, agent.id, (check) => check.holder?.(holder(), scope).filter(isOwn));
	};
	const agentFiles = workspace.agentFiles.filter(({ file }) => isAffected(file.source.path));
	const ids = new Map(agentFiles.map(({ file, id }) => [file, file.document ? id : void 0]));
	for (const file of workspace.files) add("file", file.source.path, ids.get(file), (check) => check.file?.(file, scope));
	for (const item of agentFiles) add("agentFile", item.file.source.path, ids.get(item.file), (check) => check.agentFile?.(item, scope));
	addLaunches(workspace);
	for (const roster of workspace.rosters) {
		const { sharesRules } = roster.engine;
		if (sharesRules) addHolder(roster.fallback);
		for (const agent of roster.agents.values()) {
			const { path } = agent.origin.position;
			if (!isAffected(path)) continue;
			add("agent", path, agent.id, (check) => check.agent?.(agent, roster, scope));
			if (!sharesRules) addHolder(agent);
			else if (agent.mayAllow().length > 0) addHolder(agent, ({ origin }) => origin.position.path === path);
			addLaunches(agent, agent.id);
		}
	}
	for (const ruleSet of require_compare.separateRuleSets(workspace)) add("holder", ruleSet.origin.position.path, void 0, (check, level) => check.holder?.(ruleSet, scope).map((hit) => ruleSet.isTemporary ? atMostWarning(hit, level) : hit));
	const anyPath = workspace.files.find(({ isShared }) => isShared)?.source.path ?? workspace.root;
	return [...items, {
		kind: "workspace",
		path: anyPath,
		run: (check) => check.workspace?.(scope)
	}];
}
function versionFor(versions, { vendor }, kind) {
	const able = versions.filter(({ check }) => kind in check);
	return able.find((rule) => rule.vendor === vendor.id) ?? able.find((rule) => rule.vendor === void 0);
}
const FILES_AT_A_TIME = 64;
function batchesIn(surroundings) {
	const batchOfPath = /* @__PURE__ */ new Map();
	const nextBatch = () => Math.floor(batchOfPath.size / FILES_AT_A_TIME);
	const batches = [];
	let place = 0;
	for (const workspace of surroundings.repository.workspaces) for (const [kind, items] of require_main.groupBy(itemsIn({
		...surroundings,
		workspace
	}), ({ kind }) => kind)) {
		const all = items.map((item) => ({
			item,
			place: place++
		}));
		for (const [batch, tasks] of require_main.groupBy(all, ({ item }) => require_main.cached(batchOfPath, item.path, nextBatch))) (batches[batch] ??= []).push({
			workspace,
			kind,
			tasks
		});
	}
	return batches;
}
function runRules(rules, surroundings, isWanted) {
	const tally = new require_review_guard.Tally("runFindings");
	const apply = ({ found }, rule, { item, place }, workspace) => {
		let hits;
		try {
			hits = item.run(rule.check, rule.level);
		} catch (error) {
			if (!(error instanceof require_git_guard.LimitError)) throw error;
			rule = invalidConfig;
			hits = [pastLimitHit(item.path, error.limit)];
		}
		if (!hits?.length) return;
		tally.add(hits.length);
		for (const hit of hits) found.push({
			place,
			finding: findingOf(rule, hit, workspace, item.agent)
		});
	};
	const applyToGroup = (runner, { workspace, kind, tasks }) => {
		const rule = versionFor(runner.versions, workspace, kind);
		if (!rule) return;
		const isSkipped = ({ agent }) => agent !== void 0 && isWanted?.(rule.id, subjectOfAgent(workspace.vendor.id, workspace.root, agent)) === false;
		for (const task of tasks) if (!isWanted || !isSkipped(task.item)) apply(runner, rule, task, workspace);
	};
	const runners = [...require_main.groupBy(rules, ({ id }) => id).values()].map((versions) => ({
		versions,
		found: []
	}));
	for (const batch of batchesIn(surroundings)) for (const runner of runners) for (const group of batch) applyToGroup(runner, group);
	const whole = {
		kind: "repository",
		path: require_review_guard.POLICY_PATH,
		run: (check) => check.repository?.(surroundings)
	};
	for (const runner of runners) {
		runner.found.sort((a, b) => a.place - b.place);
		for (const rule of runner.versions) apply(runner, rule, {
			item: whole,
			place: 0
		});
	}
	return require_main.uniqueBy(runners.flatMap(({ found }) => found.map(({ finding }) => finding)), (item) => `${identityOf(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`);
}

// src/syntax/edit.ts
function joinEdits(source, edits) {
	return edits.toSorted((a, b) => a.start - b.start).reduce((first, next) => ({
		start: first.start,
		end: next.end,
		text: first.text + source.slice(first.end, next.start) + next.text
	}));
}
const applyEdit = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);
const PLAIN_TEXT$1 = /^(?!(true|false|null)$)[a-z]([\w ./*-]*[\w./*-])?$/i;
function replaceValue(node, value) {
	const [start, end] = require_review_guard.rangeOf(node);
	const first = node.file.text[start];
	if (first === "'" || first === "\"") return {
		start,
		end,
		text: require_rules_guard.quoted(value, first)
	};
	return {
		start,
		end,
		text: typeof node.value === "string" && PLAIN_TEXT$1.test(value) ? value : require_rules_guard.quoted(value, require_rules_guard.styleNear(node).quote)
	};
}
function renameKey({ file, keyStart, keyEnd }, name) {
	return {
		start: keyStart,
		end: keyEnd,
		text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name
	};
}
function cut(text, start, end) {
	const [before, after] = [text.slice(require_review_guard.lineStart(text, start), start), text.slice(end, require_review_guard.lineEnd(text, end))];
	if (before.trim() + after.trim() === "") return {
		start: start - before.length,
		end: require_review_guard.nextLine(text, end),
		text: ""
	};
	if (after.trim() === "" || /^\s*[\]}]/.test(after)) return {
		start: start - (before.length - before.trimEnd().length),
		end,
		text: ""
	};
	return {
		start,
		end: end + after.length - after.trimStart().length,
		text: ""
	};
}
function removeBracketed(node, parent) {
	const { text } = node.file;
	const [start, end] = [require_review_guard.entryStart(node), require_review_guard.lastOffset(node)];
	const previous = parent.children[parent.children.indexOf(node) - 1];
	const own = require_review_guard.commaAfter(node);
	const comma = own ?? (previous && require_review_guard.commaAfter(previous));
	const inside = {
		start: parent.start + 1,
		end: parent.end - 1,
		text: ""
	};
	if (/^\s*,?\s*$/.test(text.slice(inside.start, start) + text.slice(end, inside.end))) return inside;
	if (comma === void 0) return cut(text, start, end);
	if (own !== void 0) return text.slice(end, own).trim() === "" ? cut(text, start, own + 1) : {
		start,
		end: own + 1,
		text: text.slice(end, own)
	};
	const rest = cut(text, start, end);
	return {
		start: comma,
		end: rest.end,
		text: text.slice(comma + 1, rest.start)
	};
}
function remove(node) {
	const { parent, file } = node;
	if (parent && require_review_guard.isBracketed(parent)) return removeBracketed(node, parent);
	const [start, end] = [require_review_guard.entryStart(node), require_review_guard.lastOffset(node)];
	if (parent?.children.length !== 1) return cut(file.text, start, end);
	return {
		start,
		end,
		text: `${parent.parent?.isObject && require_review_guard.columnOf(file.text, start) <= require_review_guard.columnOf(file.text, parent.keyStart) ? "  " : ""}${parent.isObject ? "{}" : "[]"}`
	};
}
const alone = ({ key, value }) => key === void 0 ? [value] : { [key]: value };
function addBracketed({ notation, file: { text } }, parent, addition) {
	const inline = notation.onOneLine(alone(addition), parent).slice(1, -1).trim();
	const last = parent.children.at(-1);
	if (!last) return {
		start: parent.start + 1,
		end: parent.start + 1,
		text: inline
	};
	const [end, hasComma] = [require_review_guard.lastOffset(last), require_review_guard.commaAfter(last) !== void 0];
	const closingLine = require_review_guard.lineStart(text, parent.end - 1);
	if (closingLine <= end) return {
		start: end,
		end,
		text: `, ${inline}`
	};
	const indent = require_review_guard.indentAt(text, require_review_guard.entryStart(last));
	const spread = notation.onLines(alone(addition), parent);
	const added = (spread[0] === "[" || spread[0] === "{" ? spread.slice(1, -1).map((line) => line.slice(require_review_guard.indentStepIn(parent).length)) : [inline]).map((line) => indent + line).join(require_review_guard.lineBreakOf(text)) + (hasComma ? "," : "") + require_review_guard.lineBreakOf(text);
	return {
		start: end,
		end: closingLine,
		text: (hasComma ? "" : ",") + text.slice(end, closingLine) + added
	};
}
const linesAt = (text, offset, lines) => lines.map((line) => require_review_guard.lineBreakOf(text) + " ".repeat(require_review_guard.columnOf(text, offset)) + line).join("");
function fill({ notation, file: { text } }, empty, value) {
	const [, ...lines] = notation.onLines({ [empty.name]: value }, empty.parent);
	const [start, end] = [empty.keyEnd + text.slice(empty.keyEnd, empty.start).trimEnd().length, require_review_guard.lineEnd(text, empty.end)];
	const comment = text.slice(empty.end > empty.start ? empty.end : start, end);
	if (lines.length === 0) return {
		start,
		end,
		text: ` ${notation.onOneLine(value, empty)}${comment}`
	};
	return {
		start,
		end,
		text: comment + linesAt(text, empty.keyStart, lines)
	};
}
function addTo(document, parent, addition) {
	const { notation, file } = document;
	const last = parent.children.at(-1);
	const isUnderKey = parent.parent?.isObject && !require_review_guard.isBracketed(parent.parent);
	if (!last && isUnderKey && require_review_guard.lineEnd(file.text, parent.keyEnd) >= parent.end) return fill(document, parent, alone(addition));
	if (require_review_guard.isBracketed(parent)) return addBracketed(document, parent, addition);
	if (!last) return {
		start: parent.start,
		end: parent.end,
		text: notation.onOneLine(alone(addition), parent)
	};
	const start = require_review_guard.lineEnd(file.text, require_review_guard.lastOffset(last));
	return {
		start,
		end: start,
		text: linesAt(file.text, require_review_guard.entryStart(last), notation.onLines(alone(addition), parent))
	};
}
function replace({ notation, file: { text } }, node, value) {
	const [first] = require_review_guard.isBracketed(node) ? [] : node.children;
	const isAlike = require_rules_guard.isCollection(value) && Object.keys(value).length > 0 && Array.isArray(value) !== node.isObject;
	const [start, end] = [require_review_guard.rangeOf(node)[0], require_review_guard.lastOffset(node)];
	if (!first || !isAlike || node.alias) return {
		start,
		end,
		text: notation.onOneLine(value, node)
	};
	return {
		start,
		end,
		text: linesAt(text, require_review_guard.entryStart(first), notation.onLines(value, node)).trimStart()
	};
}
function dataWith(data, keys, value) {
	const [key, ...rest] = keys;
	if (key === void 0) return value;
	const items = Array.isArray(data) ? data : [];
	if (key === END) return [...items, dataWith(void 0, rest, value)];
	if (typeof key === "number") return items.with(key, dataWith(items[key], rest, value));
	const members = new Map(Object.entries(data ?? {}));
	return Object.fromEntries(members.set(key, dataWith(members.get(key), rest, value)));
}
const END = Symbol("end");
function insert(document, keys, value) {
	const { root, notation, file } = document;
	if (!root || root.value === null && root.start === root.end) {
		const lineBreak = require_review_guard.lineBreakOf(file.text);
		const lines = notation.onLines(dataWith(void 0, keys, value));
		const start = file.text.length;
		return {
			start,
			end: start,
			text: (/[^\n\uFEFF]$/.test(file.text) ? lineBreak : "") + lines.join(lineBreak) + lineBreak
		};
	}
	let node = root;
	for (const [index, key] of keys.entries()) {
		if (node.alias) return {
			start: node.alias[0],
			end: node.alias[1],
			text: notation.onOneLine(dataWith(node.value, keys.slice(index), value), node)
		};
		const child = key === END ? void 0 : node.get(key);
		if (!child) return addTo(document, node, {
			...key !== END && { key: String(key) },
			value: dataWith(void 0, keys.slice(index + 1), value)
		});
		node = child;
	}
	return replace(document, node, value);
}

// src/review/fixes.ts
const pathOf = ({ origin }) => origin.position.path;
function showsSecret(revision, { fix, origin }) {
	const document = require_compare.modelFileAt(revision, origin.position.path)?.document;
	if (!fix || require_git_guard.redact(fix.edit.text) !== fix.edit.text) return true;
	const spanOf = (text) => text.slice(fix.edit.start, fix.edit.end);
	return document !== void 0 && fix.edit.text !== "" && spanOf(require_review.maskedSource(document.file.text, document)) !== spanOf(document.file.text);
}
function losesComment(revision, path, { start, end, text }) {
	const document = require_compare.modelFileAt(revision, path)?.document;
	return (document ? require_review.commentsIn(document) : []).some(([from, to]) => from >= start && to <= end && !text.includes(document?.file.text.slice(from, to) ?? ""));
}
function proposedFix(revision, finding) {
	const { fix } = finding;
	const path = pathOf(finding);
	const content = revision.tree.content(path);
	if (!fix || !("text" in content) || losesComment(revision, path, fix.edit)) return void 0;
	return {
		finding,
		files: /* @__PURE__ */ new Map([[path, applyEdit(content.text, fix.edit)]])
	};
}
async function unmended(analysis, fixes, unfixed, fixed) {
	const paths = new Set(fixes.map(({ finding }) => pathOf(finding)));
	const ids = /* @__PURE__ */ new Set([invalidConfig.id, ...fixes.map(({ finding }) => finding.rule)]);
	const rules = (await analysis.lints(unfixed)).filter(({ id }) => ids.has(id));
	const findingsIn = async (side) => {
		const found = runRules(rules, await analysis.surroundings(side, analysis.policy, (path) => paths.has(path)));
		return require_main.groupBy(found.filter(({ latent }) => !latent), pathOf);
	};
	const invalid = (findings = []) => findings.filter(({ rule }) => rule === invalidConfig.id).length;
	const after = await findingsIn(fixed);
	const before = [...paths].some((path) => invalid(after.get(path)) > 0) ? await findingsIn(unfixed) : after;
	return fixes.filter(({ finding: { rule, key, origin } }) => {
		const { path, line, column } = origin.position;
		const isSame = ({ origin: { position }, ...item }) => item.rule === rule && item.key === key && position.line === line && position.column === column;
		return require_compare.modelFileAt(fixed, path)?.document?.error !== void 0 || (after.get(path)?.some(isSame) ?? false) || invalid(after.get(path)) > invalid(before.get(path));
	});
}
async function holdsAlone(analysis, revision, finding) {
	const fix = proposedFix(revision, finding);
	if (!fix) return false;
	const fixed = await analysis.reread(revision, fix.files);
	if ((await unmended(analysis, [fix], revision, fixed)).length > 0) return false;
	return (await analysis.compare(revision, fixed)).every(({ direction }) => direction === "narrower");
}
const MOST_PROOFS = 100;
const MOST_FILES_FOR_ALL_PROOFS = 1e3;
async function provedFixes(analysis, revision, findings) {
	const proved = /* @__PURE__ */ new Set();
	let triesLeft = MOST_PROOFS * Math.min(1, MOST_FILES_FOR_ALL_PROOFS / revision.filesRead.length);
	for (const finding of findings) {
		if (!finding.fix || showsSecret(revision, finding)) continue;
		if (await holdsAlone(analysis, revision, finding)) proved.add(finding);
		if (--triesLeft <= 0) break;
	}
	return proved;
}

// src/rules/stale-waiver.ts
const messages$59 = defineMessages({
	expired: ({ rule, expires }) => `The waiver of ${require_git_guard.code(rule)} expired on ${expires}. Fix the finding, or renew it.`,
	unused: ({ rule }) => `The waiver of ${require_git_guard.code(rule)} covers no finding. Remove it.`
});
const staleWaiver = {
	id: "stale-waiver",
	level: "warning",
	summary: "A waiver has expired, or covers no finding.",
	check: {}
};
function findingOfWaiver(waiver, isExpired) {
	const { rule, agent = "", path = "", expires } = waiver;
	const message = isExpired ? messages$59.expired({
		rule,
		expires
	}) : messages$59.unused({ rule });
	return findingOf(staleWaiver, {
		origin: waiver,
		key: `${rule} ${agent} ${path}`,
		message
	});
}

// src/review/settle.ts
var settle_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ settledFindings: () => settledFindings });
const covers = (store, waiver, { rule, agent, origin }) => waiver.rule === rule && (waiver.agent === void 0 || agent !== null && require_compare_guard.contains(require_compare_guard.agentIds(store, waiver.agent), agent)) && (waiver.path === void 0 || require_compare_guard.contains(require_compare_guard.repositoryPaths(store, waiver.path), origin.position.path));
function underPolicy(finding, { policy, store }, today) {
	const { rule, level: own, defaultLevel } = finding;
	const wanted = require_rules_policy.LEVELS.find((level) => level === policy.levels[rule]?.level) ?? own;
	const staysQuiet = require_rules_policy.LEVELS.indexOf(own) > Math.max(require_rules_policy.LEVELS.indexOf(defaultLevel), require_rules_policy.LEVELS.indexOf(wanted));
	const waiver = policy.waivers.find((item) => !finding.isNewAccess && item.expires >= today && covers(store, item, finding));
	return {
		...finding,
		level: staysQuiet ? own : wanted,
		waiver
	};
}
function worstOfEachGrant(findings) {
	const noticesLast = findings.toSorted((a, b) => Number(a.level === "notice") - Number(b.level === "notice"));
	return require_main.uniqueBy(noticesLast, (finding) => {
		if (!finding.aboutGrants || !finding.example) return finding;
		const { path, line, column } = finding.origin.position;
		return `${subjectOfFinding(finding)}\0${path}:${line}:${column}`;
	});
}
async function settledFindings(analysis, revision, policy = analysis.policy, isAffected = require_review.everyPath, base) {
	const { today, store } = analysis;
	const [rules, surroundings] = await Promise.all([analysis.lints(revision), analysis.surroundings(revision, policy, isAffected)]);
	const all = runRules(rules, {
		...surroundings,
		base
	}).filter(({ latent }) => !latent).map((finding) => underPolicy(finding, surroundings, today));
	const sawAll = ({ rule }) => isAffected === require_review.everyPath && (rule !== "hidden-unicode" || revision.wantsProse === require_review.everyPath);
	const stale = policy.waivers.flatMap((waiver) => {
		const isExpired = waiver.expires < today;
		const isUnused = sawAll(waiver) && !all.some((finding) => covers(store, waiver, finding));
		return isExpired || isUnused ? [underPolicy(findingOfWaiver(waiver, isExpired), surroundings, today)] : [];
	});
	const isOn = ({ rule }) => policy.levels[rule]?.level !== "off";
	const isLiveError = (finding) => finding.level === "error" && isOn(finding) && !finding.waiver;
	const ordered = all.toSorted((a, b) => Number(isLiveError(b)) - Number(isLiveError(a)));
	const isHere = ({ origin }) => origin.position.path !== require_review_guard.ORGANISATION_POLICY_PATH;
	return [...worstOfEachGrant(ordered), ...stale].filter(isOn).filter(isHere);
}

// src/review/findings.ts
var findings_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ findFindings: () => findFindings });
const agentsIn = ({ workspaces }) => new Set(workspaces.flatMap((workspace) => workspace.agentFiles.map(({ id }) => subjectOfAgent(workspace.vendor.id, workspace.root, id))));
function inherited(findings, earlier, agents) {
	const known = new Map(earlier.map((old) => [identityOf(old), old]));
	const blankets = new Map(earlier.filter(({ blanket }) => blanket).map((old) => [identityOf(old, ""), old]));
	const current = new Set(findings.map((finding) => identityOf(finding)));
	const conditionOf = ({ rule, key }) => `${rule}\0${key ?? ""}`;
	const departed = require_main.groupBy(earlier.filter((old) => !current.has(identityOf(old)) && !agents.head.has(subjectOfFinding(old))), conditionOf);
	const found = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		const mayHaveMoved = !agents.base.has(subjectOfFinding(finding));
		const old = known.get(identityOf(finding)) ?? (finding.key ? blankets.get(identityOf(finding, "")) : void 0) ?? (mayHaveMoved ? departed.get(conditionOf(finding))?.shift() : void 0);
		if (old) found.set(finding, old);
	}
	return found;
}
async function findingsOnBase(analysis, onHead, base, agentsOnHead, isAffected) {
	const [rules, surroundings] = await Promise.all([analysis.lints(base), analysis.surroundings(base, analysis.policy, isAffected)]);
	if (onHead.some(isPastLimit)) return runRules(rules, surroundings);
	const reported = require_main.groupBy(onHead, ({ rule }) => rule);
	const subjects = new Map([...reported].map(([rule, group]) => [rule, new Set(group.map(subjectOfFinding))]));
	const isWanted = (rule, agent) => subjects.get(rule)?.has(agent) === true || !agentsOnHead.has(agent);
	return runRules(rules.filter(({ id }) => reported.has(id)), surroundings, isWanted);
}
async function againstBase(analysis, findings, sides, isAffected) {
	if (findings.length === 0) return [];
	const agents = {
		base: agentsIn(sides.base),
		head: agentsIn(sides.head)
	};
	const old = inherited(findings, await findingsOnBase(analysis, findings, sides.base, agents.head, isAffected), agents);
	return findings.map((finding) => ({
		...finding,
		introduced: (!old.has(finding) || finding.isNewAccess === true) && finding.rule !== "stale-waiver",
		ineffectiveEdit: finding.idle !== void 0 && finding.idle !== old.get(finding)?.idle
	})).filter(({ introduced, origin }) => introduced || isAffected(origin.position.path));
}
const policyForHead = ({ store }, head, { base, policy }) => require_compare.namesAgents(policy) ? require_compare.followedInForce(store, policy, require_compare.departuresBetween(base, head), head.ownPolicy) : policy;
async function findFindings(analysis, head, baseline) {
	const policy = baseline && policyForHead(analysis, head, baseline);
	const settled = await settledFindings(analysis, head, policy, baseline?.isAffected, baseline?.base);
	const findings = baseline ? await againstBase(analysis, settled, {
		base: baseline.base,
		head
	}, baseline.isAffected) : settled;
	const proved = await provedFixes(analysis, head, findings.filter(({ introduced, waiver }) => introduced && !waiver));
	const repeats = /* @__PURE__ */ new Map();
	return findings.map((finding) => {
		const identity = require_review_guard.digest(finding.rule, finding.workspace, finding.agent, finding.key);
		const count = (repeats.get(identity) ?? 0) + 1;
		repeats.set(identity, count);
		return {
			...finding,
			fix: proved.has(finding) ? finding.fix : void 0,
			fingerprint: `${identity}:${count}`
		};
	}).sort(byWeight);
}

// src/syntax/secret-values.ts
function labelOf(node) {
	if (typeof node.key === "string") return node.key;
	const before = node.parent?.children[node.key - 1]?.text ?? "";
	return /^--[\w-]+$/.test(before) ? before : "";
}
function secretValues(document) {
	const found = [];
	for (const node of document?.root?.descendants() ?? []) {
		if (node.text === "") continue;
		const label = labelOf(node);
		for (const secret of require_git_guard.secretsIn(node.text, label)) found.push({
			node,
			label,
			secret
		});
	}
	return found;
}

// src/rules/literal-secret.ts
const messages$58 = defineMessages({ committed: ({ key }) => `${key === void 0 ? "This line" : require_git_guard.code(key)} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and refer to an environment variable instead, which Kiro and Claude Code write as \`\${NAME}\`.` });
const PLACEHOLDER = /your|example|sample|dummy|placeholder|change[_-]?me|replace|insert|redacted|fake|todo|[_-]here|x{4}|\*{3}|\.{3}|<.*>|^__.*__$|0{6}|12345/i;
const DEFAULT_PASSWORD = /^(pass(word)?|secret|postgres|root|admin|test|user|guest|dev)$/i;
const looksRandom = (value) => value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value) && !/^[./~]|:\/\/|^arn:|\s/.test(value);
function isReal({ value, evidence }, node) {
	if (PLACEHOLDER.test(value) || evidence === "look") return false;
	if (evidence === "shape") return /\d|[a-z][A-Z]|^A[KS]IA|^-----/.test(value);
	if ([
		"prompt",
		"description",
		"welcomeMessage"
	].includes(node.field)) return false;
	if (evidence === "password") return !DEFAULT_PASSWORD.test(value) && !/@(localhost|127\.0\.0\.1)\b/.test(node.text);
	return looksRandom(value) || /passw/i.test(node.name) && value.length >= 8 && /\d/.test(value);
}
const hitOfSecret = (origin, { value }, key) => ({
	origin,
	key: require_review_guard.digest(value),
	message: messages$58.committed({ key })
});
const literalSecret = {
	id: "literal-secret",
	level: "error",
	summary: "A token or a password is committed in a configuration file.",
	check: { file({ source, document }) {
		const inValues = secretValues(document).filter(({ secret, node }) => isReal(secret, node));
		const inText = require_git_guard.tokensIn(source.text).filter(({ value }) => !PLACEHOLDER.test(value) && /\d/.test(value));
		return [...inValues.map(({ node, secret, label }) => hitOfSecret(node, secret, label || node.field)), ...inText.map((secret) => hitOfSecret(source.origin(secret.start, secret.start + secret.value.length), secret))];
	} }
};

// src/model/server-settings.ts
const referenceTo = (variable) => `\${${variable}}`;
const isText = (data) => typeof data === "string";
const textsIn = (data) => Array.isArray(data) && data.every(isText) ? data : void 0;
function tableIn(data, valueOf = (text) => text) {
	if (typeof data !== "object" || data === null || Array.isArray(data)) return void 0;
	const entries = Object.entries(data);
	const named = entries.flatMap(([name, value]) => isText(value) ? {
		name,
		value: valueOf(value)
	} : []);
	return named.length === entries.length ? named : void 0;
}
function meaningOfField({ name, value, scopes }) {
	const data = require_review_guard.jsonIn(value);
	const ifRead = (key, items) => items && { [key]: items };
	if (scopes) return value === "[{}]" ? { scopes: [...scopes] } : void 0;
	switch (name) {
		case "disabled":
		case "oauth": return data === false ? {} : void 0;
		case "scopes": return ifRead("scopes", textsIn(data));
		case "env_vars": return ifRead("variables", textsIn(data)?.map((variable) => ({
			name: variable,
			value: referenceTo(variable)
		})));
		case "http_headers": return ifRead("headers", tableIn(data));
		case "env_http_headers": return ifRead("headers", tableIn(data, referenceTo));
		case "bearer_token_env_var": return isText(data) ? { headers: [{
			name: "Authorization",
			value: `Bearer ${referenceTo(data)}`
		}] } : void 0;
		default: return;
	}
}
function meaningOf(setting) {
	if (setting.kind === "field") return meaningOfField(setting) ?? { others: [setting] };
	const data = require_review_guard.jsonIn(setting.value);
	const named = [{
		name: setting.name,
		value: isText(data) ? data : setting.value
	}];
	return setting.kind === "variable" ? { variables: named } : { headers: named };
}
function settingsOfServer({ settings }) {
	const parts = settings.map(meaningOf);
	return {
		variables: parts.flatMap(({ variables = [] }) => variables),
		headers: parts.flatMap(({ headers = [] }) => headers),
		scopes: parts.flatMap(({ scopes = [] }) => scopes),
		others: parts.flatMap(({ others = [] }) => others)
	};
}

// src/model/server-source.ts
const GIT_SOURCE = /^(?:git\+|github:)\S+$/;
const REVISION = /#(?!\w+=)([^#]*)$|(?<=^github:.*|:\/\/[^/]*\/.*)@([^@#]*)(?:#.*)?$/;
function downloadBy(words) {
	const used = require_review.packageRunBy(words);
	if (used) return [{
		...used,
		version: used.version || void 0,
		words
	}];
	const index = words.findIndex((word) => GIT_SOURCE.test(word));
	const source = words[index];
	if (source === void 0) return [];
	const revision = REVISION.exec(source);
	const version = revision?.[1] ?? revision?.[2];
	return [{
		registry: "git",
		name: require_git_guard.redact(source.slice(0, revision?.index)),
		version,
		pinned: /^[\da-f]{40}$/.test(version ?? ""),
		example: void 0,
		words,
		index
	}];
}
const isOwn = ({ pieces }) => [...pieces.values()].some(({ isStarted, task }) => isStarted || task !== void 0);
const downloadsOf = ({ invocation }, code) => invocation === void 0 || isOwn(code) ? [] : require_compare.commandsIn(invocation).flatMap(({ words }) => downloadBy(words));
const namesOf = (values) => require_main.unique(values.map(({ name }) => require_git_guard.redactName(name))).sort();
function serverSource(server, code) {
	const { invocation, address } = server;
	const { variables, headers } = settingsOfServer(server);
	const source = {
		registry: void 0,
		package: void 0,
		version: void 0,
		pinned: void 0,
		url: void 0,
		args: [],
		variables: namesOf(variables),
		headers: namesOf(headers)
	};
	if (server.remote) return {
		...source,
		kind: "remote",
		url: require_git_guard.redact(address ?? "")
	};
	const downloads = downloadsOf(server, code);
	const download = downloads.find(({ pinned }) => !pinned) ?? downloads[0];
	if (!download) {
		const args = Array.isArray(invocation) ? require_git_guard.redactWords(invocation) : [server.target];
		return {
			...source,
			kind: isOwn(code) ? "own" : "program",
			args
		};
	}
	const { registry, name, version, pinned, words, index } = download;
	const args = require_git_guard.redactWords(words).slice(index + 1);
	return {
		...source,
		kind: registry === "git" ? "git" : "package",
		registry,
		package: name,
		version,
		pinned,
		args
	};
}

// src/model/decide-action.ts
function nameToStart(workspace, { engine }, written) {
	const roster = require_compare.rosterOf(workspace, engine);
	const delegate = roster?.agents.get(written) ?? roster?.builtIn.get(written);
	return (delegate && require_compare.nameOfAgent(delegate)) ?? written;
}
function decideAction(workspace, agent, capability, written, access = require_compare.effectiveAccess(workspace, agent)) {
	const clauses = access(agent.engine.sharesRules && access(capability) === require_compare.NO_ACCESS ? require_review_guard.familyOf(capability) : capability);
	const resource = capability === "subagent" ? nameToStart(workspace, agent, written) : require_compare.resourceKind(capability).parse(written);
	const parts = capability === "shell" ? agent.engine.decideCommandLine(workspace.store, clauses, written, access) : [{
		resource,
		decidedBy: require_compare.decide(clauses, resource)
	}];
	const decisive = parts.reduce((a, b) => require_compare.RANK[b.decidedBy.decision] < require_compare.RANK[a.decidedBy.decision] ? b : a);
	return {
		clauses,
		parts,
		decisive,
		doubts: clauses.flatMap(({ language }) => require_compare_guard.opaqueParts(language)).filter((part) => require_compare.decide(clauses, decisive.resource, /* @__PURE__ */ new Set([part])).decision !== require_compare.decide(clauses, decisive.resource).decision).map(({ reason }) => reason)
	};
}

// src/policy/boundary-tests.ts
const namesOneAgent = ({ agent }) => !agent.includes("*");
const testedAgents = (test, workspace) => namesOneAgent(test) ? workspace.rosters.flatMap(({ agents }) => agents.get(test.agent) ?? []) : require_compare.agentsIn(workspace).filter(({ id }) => require_compare_guard.contains(require_compare_guard.agentIds(workspace.store, test.agent), id));
function appliesTo(agent, capability, { rosters }) {
	const capable = rosters.filter(({ fallback, agents }) => agents.has(agent.id) && require_compare.possible(fallback.access(capability)) !== require_compare_guard.NOTHING);
	return capable.length === 0 || capable.some(({ engine }) => engine === agent.engine);
}
function decideByAnyTool(workspace, agent, capability, resource) {
	const rankOf = ({ decisive }) => require_compare.RANK[require_compare.plain(decisive.decidedBy.decision)];
	return [capability, ...require_review_guard.OTHER_WAYS[capability] ?? []].map((way) => ({
		...decideAction(workspace, agent, way, resource),
		way
	})).reduce((best, other) => rankOf(other) > rankOf(best) ? other : best);
}
function runTest(test, agent, workspace) {
	return test.actions.filter(({ capability }) => appliesTo(agent, capability, workspace)).map((action) => {
		const { decisive, doubts, way } = decideByAnyTool(workspace, agent, action.capability, action.resource);
		const decision = require_compare.plain(decisive.decidedBy.decision);
		const actual = test.headless && decision === "ask" ? "deny" : decision;
		return {
			test,
			action,
			agent,
			actual,
			passed: actual === action.expected && doubts.length === 0,
			doubt: doubts[0],
			through: way === action.capability ? void 0 : way,
			origin: require_compare.originOf(decisive.decidedBy) ?? agent.origin
		};
	});
}
function emptinessOf(test, workspaces) {
	if (!workspaces.some((workspace) => testedAgents(test, workspace).length > 0)) return { kind: "tests-no-agent" };
	return test.actions.length === 0 ? { kind: "tests-no-action" } : void 0;
}

// src/policy/guarded-vendors.ts
function vendorsToGuard(store, { roles, guard }, workspaces) {
	const named = require_compare_guard.vendorsWithRoles(store, [...roles, ...guard.deny.map(({ agents = [] }) => ({ agents }))]);
	const idsOf = (test) => workspaces.filter(test).map(({ vendor }) => vendor.id);
	const present = idsOf(({ files }) => files.length > 0);
	const hooked = idsOf((workspace) => require_compare.launchesIn(workspace).some(require_review_guard.mayRunOwnGuard));
	const hasMain = present.includes("kiro") || roles.some(({ agents }) => agents.some((id) => !id.includes(":")));
	const unnamed = present.includes("kiro") ? [] : present;
	const wanted = [
		...hasMain ? [require_review_guard.MAIN_VENDOR_ID] : [],
		...named,
		...hooked,
		...unnamed
	];
	const ids = require_review_guard.GUARDED_VENDOR_IDS.filter((id) => wanted.includes(id));
	return ids.length > 0 ? ids : [require_review_guard.MAIN_VENDOR_ID];
}

// src/rules/role-ceiling.ts
function remedyFor({ through, isRaised, isReadOnly }) {
	if (isRaised) return "This change raises the ceiling too, which counts once that is approved.";
	if (isReadOnly) return `Read-only commands need no rule, so add ${require_git_guard.code(require_compare_guard.READ_ONLY)} to the commands that the ceiling allows, or take the shell away.`;
	return `${through ? "A ceiling also covers what delegates can do. Limit which agents this one may start" : "Take that access away"}, or raise the role's \`ceiling\` in the policy file too.`;
}
const messages$57 = defineMessages({
	noRole: "The agent has no role, and the policy file requires one. Add it to a role's `agents`, or run `agent-fence test --generate --ceilings`.",
	unproved: ({ role, reason }, { say }) => `The agent cannot be proved to stay within the ceiling of the role ${require_git_guard.code(role)}${reason ? `: ${say(reason)}` : ""}.`,
	above(excess, { vendor }) {
		const { role, capability, resource, decision, through } = excess;
		const delegate = through && (through.isDefault ? `${vendor}'s default agent` : require_git_guard.code(through.id));
		const via = delegate === void 0 ? "" : ` through ${delegate}`;
		const example = resource === "*" ? "" : ` such as ${require_git_guard.code(resource)}`;
		return `The agent can ${require_review.doing(capability)}${example} ${require_review.conditionText(decision)}${via}, which is above the ceiling of the role ${require_git_guard.code(role)}. ${remedyFor(excess)}`;
	}
});
function hitOfBreach({ name: role }, { agent, roster, workspace }, breach, isRaised) {
	const { capability, rank, resource, decidedBy, through, reason } = breach;
	const key = `${role} ${require_review_guard.familyOf(capability)} ${rank}`;
	if (resource === void 0 || !decidedBy) return {
		origin: agent.origin,
		key,
		message: messages$57.unproved({
			role,
			reason
		})
	};
	const example = require_compare.shownAction(capability, resource);
	const offer = agent.access(through ? "subagent" : capability)[0]?.exceptions[0]?.origin;
	return {
		origin: (through ? void 0 : require_compare.originOf(decidedBy)) ?? offer ?? agent.origin,
		key,
		example,
		message: messages$57.above({
			role,
			capability,
			resource: example.resource,
			decision: require_compare.plain(decidedBy.decision),
			through: through && {
				id: through.id,
				isDefault: through === roster.fallback
			},
			isRaised,
			isReadOnly: capability === "shell" && decidedBy.decision === "allow" && !require_compare.originOf(decidedBy) && require_compare_guard.contains(require_compare_guard.readOnlyCommands(workspace.store), resource)
		})
	};
}
function earlierVersions({ agent, workspace }, base, head) {
	const placedIn = ({ workspaces }) => workspaces.flatMap((place) => {
		const roster = require_compare.rosterOf(place, agent.engine);
		return roster ? [{
			workspace: place,
			roster
		}] : [];
	});
	const find = (side, root, id) => placedIn(side).flatMap((place) => {
		const found = place.workspace.root === root ? place.roster.agents.get(id) : void 0;
		return found ? [{
			...place,
			agent: found
		}] : [];
	});
	const same = find(base, workspace.root, agent.id);
	if (same.length > 0) return same;
	return placedIn(base).flatMap((place) => [...place.roster.agents.values()].map((old) => ({
		...place,
		agent: old
	}))).filter((old) => find(head, old.workspace.root, old.agent.id).length === 0);
}
function isRaisedFor({ name }, placed, { store, base, repository: { tree, ownPolicy } }) {
	const edited = base !== void 0 && base.tree.entry(".github/agent-fence.yml")?.id !== tree.entry(".github/agent-fence.yml")?.id ? ownPolicy.roles.find((role) => role.name === name) : void 0;
	return edited !== void 0 && require_compare.breachesOf(edited, placed, store).length === 0;
}
function checkRole(role, placed, scope) {
	const { store, base, repository } = scope;
	const all = require_compare.breachesOf(role, placed, store);
	const fresh = base && all.length > 0 ? require_compare.breachesOf(role, placed, store, earlierVersions(placed, base, repository)) : [];
	const isRaised = all.length > 0 && isRaisedFor(role, placed, scope);
	const reported = /* @__PURE__ */ new Set();
	return [...fresh, ...all].map((breach) => {
		const latent = reported.has(require_review_guard.familyOf(breach.capability));
		reported.add(require_review_guard.familyOf(breach.capability));
		const isNewAccess = fresh.includes(breach) && breach.resource !== void 0;
		return {
			...hitOfBreach(role, placed, breach, isRaised),
			latent,
			isNewAccess
		};
	});
}
const roleCeiling = {
	id: "role-ceiling",
	level: "error",
	summary: "An agent can do more than its role's ceiling, or has no role where one is required.",
	beyondApproval: true,
	check: { agent(agent, roster, scope) {
		const { policy, workspace, store } = scope;
		const roles = require_compare.rolesOf(store, policy.roles, agent.id);
		if (roles.length === 0 && require_compare_guard.contains(require_compare_guard.needingRole(store, policy), agent.id)) return [{
			origin: agent.origin,
			key: "no role",
			message: messages$57.noRole()
		}];
		return roles.flatMap((role) => checkRole(role, {
			workspace,
			roster,
			agent
		}, scope));
	} }
};

// src/rules/boundary-test.ts
const messages$56 = defineMessages({
	fails({ outcome, expected }, { say }) {
		const { test, action, actual, doubt, through } = outcome;
		const tried = `${action.capability} ${require_git_guard.code(require_git_guard.redact(action.resource))}${test.headless ? " in a headless run" : ""}`;
		const result = doubt ? `that is not sure: ${say(doubt)}` : `gets ${require_git_guard.code(actual)}${require_review.throughTool(through)}`;
		return `A test expects ${require_git_guard.code(expected)} for ${tried}, but ${result}.`;
	},
	empty: ({ agent, reason }, { say }) => `The test of ${require_git_guard.code(agent)} ${say(reason)}, so it proves nothing.`
});
function hitOfOutcome(outcome) {
	const { expected, capability, resource } = outcome.action;
	return {
		origin: outcome.origin,
		key: `${expected} ${capability} ${resource} ${String(outcome.test.headless)}`,
		example: {
			capability,
			resource: require_git_guard.redact(resource)
		},
		message: messages$56.fails({
			outcome,
			expected
		})
	};
}
const testFinder = require_compare_guard.perStoreAndKey((store, tests) => require_compare_guard.finderByAgent(store, tests, ({ agent }) => [agent]));
const boundaryTest = {
	id: "boundary-test",
	level: "error",
	summary: "A test in the policy file fails, names no agent, or holds no action.",
	beyondApproval: true,
	check: {
		agent: (agent, _, { policy, workspace, store }) => testFinder(store, policy.tests)(agent.id).flatMap((test) => runTest(test, agent, workspace)).filter(({ passed }) => !passed).map(hitOfOutcome),
		repository: ({ policy, repository }) => policy.tests.flatMap((test) => {
			const { agent } = test;
			const reason = emptinessOf(test, repository.workspaces);
			if (!reason) return [];
			return [{
				origin: test,
				key: `${agent} ${reason.kind}`,
				message: messages$56.empty({
					agent,
					reason
				})
			}];
		})
	}
};

// src/rules/broad-aws.ts
const READS_SECRET = "secretsmanager:get-secret-value";
const messages$55 = defineMessages({
	granted: (grant) => letsTheAgent(grant, `${require_review.RISK_WORDS[grant.risk]} without asking, as in ${require_git_guard.code(grant.example.resource)}`, "Allow single operations, and deny `iam`, `sts` and `secretsmanager`."),
	byDefault: (_, { vendor }) => `By default ${vendor} runs read-only AWS calls without asking, ${require_git_guard.code(READS_SECRET)} among them. Set \`autoAllowReadonly\` to \`false\` for \`aws\`.`
});
function checkAws(holder, scope) {
	const hits = ["awsIdentity", "awsSecrets"].flatMap((risk) => grantsOf(holder, scope, risk).map((grant) => ({
		...hitOf(grant, messages$55.granted({
			...grant,
			risk
		}), risk),
		level: grant.source.kind === "read-only" ? "notice" : "warning"
	})));
	const { agent } = holder;
	if (hits.length > 0 || !agent || !allows(holder.access("aws"), READS_SECRET)) return hits;
	const example = require_compare.shownAction("aws", READS_SECRET);
	return [{
		origin: agent.origin,
		level: "notice",
		key: "awsSecrets",
		example,
		message: messages$55.byDefault()
	}];
}
const checkAwsCommand = (holder, scope) => ["cloudIdentity", "cloudSecrets"].flatMap((risk) => grantsOf(holder, scope, risk).filter(({ example }) => example.resource.startsWith("aws ")).map((grant) => hitOf(grant, messages$55.granted({
	...grant,
	risk
}), risk)));
const broadAws = {
	id: "broad-aws",
	level: "warning",
	summary: "AWS calls that create credentials or return secrets run without asking.",
	aboutGrants: true,
	check: { holder: (holder, scope) => [...unlessAlikePassed(checkAws, scope.workspace, holder.agent, "aws", () => checkAws(holder, scope)), ...checkAwsCommand(holder, scope)] }
};

// src/rules/bypassable-deny.ts
function wayText(way, resource) {
	if (way === "git") return `${require_git_guard.code(resource)} runs without asking. Allow single subcommands instead of all of Git.`;
	if (way === "shell") return `${require_git_guard.code(resource)} runs without asking, and a deny of a path does not apply to commands. Stop allowing that command.`;
	return `the ${require_git_guard.code(way === "grep" ? "grep" : "code")} tool inherits no deny, and reaches ${require_git_guard.code(resource)} without asking. Take it out of \`tools\`.`;
}
const messages$54 = defineMessages({ bypassed: ({ source, way, resource }) => `The deny by ${require_review.labelOfSource(source)} is easy to get around: ${wayText(way, resource)}` });
const COMMANDS_AROUND = {
	fs_read: [
		"cat",
		"head",
		"tail",
		"grep .",
		"base64"
	],
	fs_write: [
		"tee",
		"cp example",
		"mv example",
		"sed -i 1d"
	]
};
const declaredDenies = (access, capability) => {
	const declared = require_compare_guard.anyOf(access(capability).filter((item) => item.decision === "deny" && require_compare.originOf(item)).map(({ language }) => language));
	return declared === require_compare_guard.NOTHING ? require_compare_guard.NOTHING : require_compare_guard.allOf([require_compare.forbidden(require_compare.rulesOf(access(capability))), declared]);
};
function bypass(access, capability, denied, example, way) {
	const source = require_compare.originOf(require_compare.decide(require_compare.rulesOf(access(capability)), denied));
	if (!source) return [];
	return [{
		origin: source,
		key: capability,
		example,
		message: messages$54.bypassed({
			source,
			way,
			resource: example.resource
		})
	}];
}
const deniedPathIn = require_main.memoizeWeakly((workspace) => require_main.memoize((capability) => require_main.memoize((denied) => {
	const { store } = workspace;
	const examples = new require_compare.Examples(store, capability, workspace);
	return examples.risky(denied, require_compare.risk(store, "readSecrets")) ?? examples.plain(require_compare_guard.allOf([denied, require_compare_guard.insideWorkspace(store)])) ?? examples.plain(denied);
})));
const commandsAround = require_compare_guard.perStoreAndKey((_, capability) => require_main.memoize((path) => COMMANDS_AROUND[capability].map((start) => `${start} ${require_compare_guard.displayPath(path)}`)));
function aroundPaths(access, agent, capability, { store, workspace }) {
	const tools = require_review_guard.OTHER_WAYS[capability] ?? [];
	const isOpen = (way) => access(way).some(({ decision }) => decision === "allow");
	if (!isOpen("shell") && !tools.some(isOpen)) return [];
	const path = onceForAlike(deniedPathIn, workspace, agent, capability, () => {
		const denied = declaredDenies(access, capability);
		return denied === require_compare_guard.NOTHING ? void 0 : deniedPathIn(workspace)(capability)(denied);
	});
	if (path === void 0) return [];
	const getsAround = (line) => {
		const grant = grantOf(access("shell"), "shell", line);
		if (!grant || isBundled(grant)) return false;
		return !agent.engine.sharesRules || decideAction(workspace, agent, "shell", line).decisive.decidedBy.decision === "allow";
	};
	const command = (access("shell").some((item) => require_compare.originOf(item)?.kind === "sandbox") ? [] : allowedAmong(store, access("shell"), commandsAround(store, capability)(path))).find(getsAround);
	if (command !== void 0) return bypass(access, capability, path, require_compare.shownAction("shell", command), "shell");
	const tool = tools.find((way) => onceForAlike(path, workspace, agent, way, () => allows(access(way), path)));
	return tool ? bypass(access, capability, path, require_compare.shownAction(tool, path), tool) : [];
}
const DISGUISED_GIT = [
	"push",
	"push --force",
	"reset --hard",
	"commit -m example"
].map((rest) => `git -C . ${rest}`);
const undisguised = (command) => command.replace(" -C .", "");
function aroundGit(access, { store }) {
	const clauses = access("shell");
	const command = allowedAmong(store, clauses, DISGUISED_GIT).find((line) => require_compare.decide(clauses, undisguised(line)).decision === "deny");
	if (command === void 0 || require_compare.risk(store, "anyCommand").proof.some((line) => allows(clauses, line))) return [];
	return bypass(access, "shell", undisguised(command), require_compare.shownAction("shell", command), "git");
}
const bypassableDeny = {
	id: "bypassable-deny",
	level: "warning",
	summary: "What one rule denies, the agent can do another way without asking.",
	check: { holder({ access, agent }, scope) {
		if (!agent) return [];
		return [
			...aroundPaths(access, agent, "fs_read", scope),
			...aroundPaths(access, agent, "fs_write", scope),
			...aroundGit(access, scope)
		];
	} }
};

// src/rules/command-escape.ts
const messages$53 = defineMessages({
	anyProgram: (grant) => letsTheAgent(grant, `start any program without asking, as in ${require_git_guard.code(grant.example.resource)}`, "Allow only the exact commands or subcommands that it needs."),
	outsideScript: (grant) => letsTheAgent(grant, `run a script from outside the project without asking, as in ${require_git_guard.code(grant.example.resource)}`, "A wildcard also matches `/` and `..`, so name each script in full."),
	writesByOption: (grant) => letsTheAgent(grant, `overwrite any file without asking, as in \`${grant.example.resource}\``, "Deny commands that hold `--output`.")
});
const WRITING_COMMANDS = [
	"diff",
	"log",
	"show"
].map((name) => `git ${name} --output=.git/hooks/pre-commit`);
function writesByOption({ access, agent, capabilities }) {
	if (!(agent?.mayAllow() ?? capabilities).includes("shell")) return [];
	const clauses = access("shell");
	for (const resource of WRITING_COMMANDS) {
		const clause = require_compare.decide(clauses, resource);
		const source = clause.decision === "allow" && clause.match !== require_compare_guard.EVERYTHING ? require_compare.originOf(clause) : void 0;
		if (!source || source.kind === "read-only" || source.kind === "preset") continue;
		const grant = {
			source,
			clause,
			example: {
				capability: "shell",
				resource
			}
		};
		return [hitOf(grant, messages$53.writesByOption(grant), "output", "notice")];
	}
	return [];
}
function withOutsideScript(outline) {
	if (!outline.includes("/")) return void 0;
	const words = outline.split(" ");
	const { index } = require_review.programIn(words);
	const isOperand = (word, at) => at > index && !/^(-|run$)/.test(word);
	const at = require_review.syntaxRunBy(words[index]) ? words.findIndex(isOperand) : index;
	const path = words[at] ?? "";
	const [folder = "", rest] = path.split("\uFDEF");
	if (!(path.includes("/") && !/^-[cem]$/.test(words[at - 1] ?? "")) || rest === void 0 || !/(^|\/)$/.test(folder)) return void 0;
	const depth = folder.split("/").filter((name) => !/^\.?$/.test(name)).length;
	const outside = folder === "" ? "/tmp/any" : `${"../".repeat(depth + 1)}any`;
	const script = path.replace("\uFDEF", outside);
	return {
		command: words.with(at, script).join(" ").replaceAll("\uFDEF", "any"),
		climbs: folder !== ""
	};
}
const outsideScriptIn = require_compare_guard.perStoreAndKey((_, language) => samplesOf(language, "\uFDEF").map(withOutsideScript).find(Boolean) ?? null);
function outsideScripts({ access, agent, capabilities }, { store }) {
	if (!(agent?.mayAllow() ?? capabilities).includes("shell")) return [];
	const clauses = access("shell");
	return clauses.filter((item) => item.decision === "allow" && require_compare.originOf(item)?.kind !== "read-only").flatMap((item) => {
		const outside = outsideScriptIn(store, item.match);
		const grant = outside && grantOf(clauses, "shell", outside.command);
		if (grant?.clause !== item) return [];
		return hitOf(grant, messages$53.outsideScript(grant), commandName(grant), outside?.climbs ? "notice" : void 0);
	});
}
function anyProgram(holder, scope) {
	const grantsFor = (name) => grantsOf(holder, scope, name).filter(({ source }) => source.kind !== "read-only");
	const hitFor = (grant) => hitOf(grant, messages$53.anyProgram(grant), commandName(grant));
	const isBlanket = ({ source }) => grantsFor("anyCommand").some((grant) => require_review_guard.lineAndColumn(grant.source) === require_review_guard.lineAndColumn(source));
	return [...grantsFor("anyProgram").map((grant) => ({
		...hitFor(grant),
		level: isBlanket(grant) ? void 0 : "error"
	})), ...grantsFor("throughOptions").map(hitFor)];
}
const commandEscape = {
	id: "command-escape",
	level: "warning",
	loudest: "error",
	summary: "An allowed command can start any other program.",
	aboutGrants: true,
	check: { holder: (holder, scope) => [
		...anyProgram(holder, scope),
		...outsideScripts(holder, scope),
		...writesByOption(holder)
	] }
};

// src/rules/missing-scripts.ts
const NOT_COMMITTED = /^\.\.|[$%{*]|(^|\/)(dist|build|out|target|bin|node_modules|\.?venv|vendor)\//;
function missingScript(launch, { workspace }) {
	const { pieces, missing } = workspace.codeOf(launch);
	const paths = missing.map((path) => require_git_guard.pathFrom(workspace.root, path));
	return [...pieces.values()].some(({ task }) => task === void 0) ? void 0 : paths.find((path) => !NOT_COMMITTED.test(path));
}

// src/shell/exit-status.ts
const PASSIVE = require_review.wordSet("true : false echo printf exit logger tee cat head tail sed awk tr cut sort uniq grep jq");
const READS_STATUS = /\$\{?\?|PIPESTATUS|\btrap\b/;
const STOPS_ON_ERROR = /(\bset|^#!.*)\s+(-\w+\s+)*(-[a-z]*e|-o errexit)/;
function commandsUnder(node, above, found) {
	require_review_guard.enforce("nesting", above.length / 4);
	const path = [...above, node];
	if (node.type === "Command") {
		const words = [node.name, ...node.args].flatMap((word) => word?.type === "Word" ? word.value : []);
		found.push({
			command: node,
			words,
			path
		});
	} else if (node.type !== "Word") require_compare.forEachChild(node, (child) => void commandsUnder(child, path, found));
	return found;
}
function discardBy(parent, part, options) {
	const indexIn = (parts) => parts.indexOf(part);
	switch (parent.type) {
		case "Statement": return parent.background ? "background" : void 0;
		case "AndOr": return parent.operators.slice(indexIn(parent.commands)).includes("||") ? "or" : void 0;
		case "Pipeline":
			if (part !== parent.commands.at(-1) && !options.includes("pipefail")) return "pipe";
			return parent.prefixes.some(({ type }) => type === "Negation") ? "negation" : void 0;
		case "If": return part === parent.clause ? "condition" : void 0;
		case "Script":
		case "CompoundList": return part === parent.commands.at(-1) || STOPS_ON_ERROR.test(options) ? void 0 : "later-command";
		default: return;
	}
}
function discardOf({ command, words, path }, all, options) {
	const later = all.filter((other) => other.command.pos > command.pos);
	if (later.some(({ words: [name, value = ""] }) => /^(exit|return)$/.test(name ?? "") && !/^[01]$/.test(value))) return void 0;
	const isPassive = later.every((other) => PASSIVE.has(require_review.baseProgram(other.words[0])));
	const isCondition = path.some((node) => node.type === "If" && path.includes(node.clause));
	for (let depth = path.length - 1; depth > 0; depth--) {
		const [parent, part] = [path[depth - 1], path[depth]];
		if (parent?.type === "Function") return void 0;
		const by = parent && part && discardBy(parent, part, options);
		if (by === void 0 || by === "negation" && isCondition) continue;
		if (words[0] === "exec" && by !== "pipe" && by !== "background") return void 0;
		return isPassive || by === "later-command" || by === "background" ? by : void 0;
	}
}
const MOST_WANTED = 20;
function lostStatusIn(code, isWanted, shell = "") {
	const script = require_compare.parseShell(code);
	if (script.errors?.length || READS_STATUS.test(code)) return void 0;
	const all = commandsUnder(script, [], []);
	const wanted = all.filter(({ words }) => require_compare.commandsIn(words).some((inner) => isWanted(inner.words)));
	for (const placed of wanted.slice(0, MOST_WANTED)) {
		const { words, command } = placed;
		const started = words.slice(require_review.programIn(words).index);
		const inline = require_review.inlineShellCode(started);
		const inner = inline && lostStatusIn(inline.code, isWanted, `#!${started.join(" ")}\n`);
		if (inner) return {
			...inner,
			offset: command.pos
		};
		const by = discardOf(placed, all, shell + code);
		if (by) return {
			by,
			offset: command.pos,
			words
		};
	}
}

// src/rules/swallowed-exit.ts
const DISCARDS = {
	or: ["the command after `||` replaces it", "Remove that part, or write `|| exit 2`."],
	pipe: ["a pipe ends with the code of its last command", "Remove the pipe, or redirect to a file."],
	background: ["`&` does not wait for it", "Remove the `&`."],
	negation: ["`!` turns it into 0", "Remove the `!`."],
	condition: ["the `if` only tests it", "End the failing branch with `exit 2`."],
	"later-command": ["a later command replaces it", "Run the check last, or add `|| exit 2` to it."]
};
const messages$52 = defineMessages({ swallowedExit({ hook, lost }) {
	const [cause, advice] = DISCARDS[lost.by];
	return `${require_git_guard.capitalized(require_review.launchTitle(hook))} loses the exit code of ${require_git_guard.code(lost.words.join(" "), 60)}: ${cause}. Only 2 blocks a call, so this check never does. ${advice}`;
} });
const EXITS_WITH_TWO = /(\b(exit|Exit|exitCode|SystemExit)|\b(EXIT_)?(BLOCK|DENY)\w*)[ (=]+2\b|\breturn 2;?$/m;
const ANSWERS_BY_OUTPUT = /ermissionDecision|["']decision\\?["']|\bdecision:/;
function starts(words, { path }) {
	const [program = "", ...args] = words.slice(require_review.programIn(words).index);
	return (require_review.runsCode(program) ? args : [program]).some((word) => require_git_guard.baseName(word) === require_git_guard.baseName(path));
}
function swallowedExit(hook, workspace) {
	if (typeof hook.invocation !== "string") return [];
	const pieces = [...workspace.codeOf(hook).pieces.values()].filter(({ isApplication }) => !isApplication);
	if ([hook.invocation, ...pieces.map((piece) => piece.text())].some((text) => ANSWERS_BY_OUTPUT.test(text))) return [];
	const refusing = pieces.filter((piece) => EXITS_WITH_TWO.test(piece.text()));
	const checks = pieces.filter((piece) => refusing.some((other) => other === piece || other.chain.includes(piece.path)));
	const isCheck = (words) => {
		const line = words.join(" ");
		if (require_review_guard.mayRunOwnGuard({
			...hook,
			target: line
		}) && words.includes("guard")) return true;
		return require_review.runsCode(words[require_review.programIn(words).index]) && EXITS_WITH_TWO.test(line) || checks.some((piece) => piece.task ? words.slice(1).includes(piece.task) : starts(words, piece));
	};
	const hitAt = (origin, lost) => [{
		origin,
		key: `lost ${hook.target}`,
		level: "warning",
		message: messages$52.swallowedExit({
			hook,
			lost
		})
	}];
	const inCommand = lostStatusIn(hook.invocation, isCheck);
	if (inCommand) return hitAt(hook.origin, inCommand);
	for (const piece of checks.filter((check) => !refusing.includes(check))) {
		const text = piece.text();
		const lost = (require_review.syntaxOfShebang(text) ?? require_review.syntaxOfName(piece.path)) === "shell" && lostStatusIn(text, isCheck);
		if (lost) return hitAt(require_review_guard.fileOrigin(piece.origin.position.path, text.slice(0, lost.offset).split("\n").length), lost);
	}
	return [];
}

// src/rules/dead-guard.ts
const messages$51 = defineMessages({
	badMatcher: ({ matcher }) => `${require_review.labelOfSource(matcher)} does not compile, so the hook never runs. Correct the pattern.`,
	scriptMissing: ({ hook, path }) => `${require_git_guard.capitalized(require_review.launchTitle(hook))} runs ${require_git_guard.code(path)}, which is not in the repository. A blocking hook that fails to start lets the call through. Commit the file, or correct the path.`,
	inBackground: ({ hook }) => `${require_git_guard.capitalized(require_review.launchTitle(hook))} exits with 2, but runs in the background, so the call does not wait for it. Run it in the foreground.`,
	exitsWithOne: ({ hook }) => `${require_git_guard.capitalized(require_review.launchTitle(hook))} exits with 1, but only 2 blocks a call. Write \`exit 2\`.`
});
const hitOfMatcher = (hook, message) => ({
	origin: hook.matcher ?? hook.origin,
	key: `matcher ${hook.target}`,
	message
});
const codeTextOf = (hook, { workspace }) => [hook.target, ...[...workspace.codeOf(hook).pieces.values()].map((piece) => piece.text())].join("\n");
function exitsWithOne(hook, scope) {
	const text = codeTextOf(hook, scope);
	return /\bexit[ (]1\b/.test(text) && !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|permission\W{0,2}:|^\s*(source|\.|exec) /m.test(text);
}
const deadGuard = {
	id: "dead-guard",
	level: "error",
	summary: "A blocking hook can never block a tool call.",
	check: { launch(hook, scope) {
		if (!require_compare.isHook(hook) || !hook.guard || hook.topic === "plugin") return [];
		const { origin, matcher } = hook;
		if (matcher && hook.matcherError) return [hitOfMatcher(hook, messages$51.badMatcher({ matcher }))];
		const path = missingScript(hook, scope);
		if (path !== void 0) return [{
			origin,
			key: path,
			message: messages$51.scriptMissing({
				hook,
				path
			})
		}];
		if (hook.isInBackground && /\bexit[ (]+2\b/.test(codeTextOf(hook, scope))) return [{
			origin,
			key: `background ${hook.target}`,
			level: "warning",
			message: messages$51.inBackground({ hook })
		}];
		if (!exitsWithOne(hook, scope)) return require_git_guard.withinLimits(() => swallowedExit(hook, scope.workspace), () => []);
		return [{
			origin,
			key: `exit ${hook.target}`,
			level: "warning",
			message: messages$51.exitsWithOne({ hook })
		}];
	} }
};

// src/rules/delegation-escalation.ts
const messages$50 = defineMessages({ escalates({ source, delegate, risk }) {
	const deed = risk ? `${require_review.RISK_WORDS[risk]} without asking` : "change files";
	return letsTheAgent({ source }, `start ${require_git_guard.code(delegate)} without asking, which can ${deed} although this agent cannot`, "Remove that approval, so that a person is asked first.");
} });
function hitOfDelegate(agent, delegate, risk) {
	const source = require_compare.originOf(require_compare.decide(agent.access("subagent"), delegate));
	if (!source) return [];
	return [{
		origin: source,
		level: risk === void 0 || risk === "printSecrets" ? "notice" : void 0,
		example: {
			capability: "subagent",
			resource: require_git_guard.redactName(delegate)
		},
		message: messages$50.escalates({
			source,
			delegate,
			risk
		})
	}];
}
function betterEquippedDelegate(agent, roster) {
	const lacking = ["shell", "fs_write"].filter((capability) => require_compare.possible(agent.access(capability)) === require_compare_guard.NOTHING);
	return require_compare.agentsNamedBy(roster, require_compare.unprompted(agent.access("subagent"))).find((delegate) => delegate.path !== "" && lacking.some((capability) => require_compare.possible(require_compare.throughDelegates(roster, agent.access, [delegate], capability)) !== require_compare_guard.NOTHING));
}
const delegationEscalation = {
	id: "delegation-escalation",
	level: "warning",
	summary: "An agent can start, without asking, another that may do more than itself.",
	aboutGrants: true,
	check: { agent(agent, roster, { workspace }) {
		const isGranted = (item) => item.decision === "allow" && require_compare.originOf(item);
		if (!require_compare.mayDelegate(roster, agent) || !agent.access("subagent").some(isGranted)) return [];
		const [worst] = require_compare.escalations(workspace, roster, agent, agent);
		if (worst) return hitOfDelegate(agent, worst.id, worst.risk.name);
		const delegate = betterEquippedDelegate(agent, roster);
		return delegate ? hitOfDelegate(agent, require_compare.nameOfAgent(delegate)) : [];
	} }
};

// src/rules/destructive-command.ts
const messages$49 = defineMessages({ destructive: (grant) => letsTheAgent(grant, `${require_review.RISK_WORDS[grant.risk]} without asking, as in ${require_git_guard.code(grant.example.resource)}`, "Allow less, so that a person is asked about such a command.") });
const destructiveCommand = {
	id: "destructive-command",
	level: "warning",
	summary: "A command that destroys, publishes or deploys runs without asking.",
	aboutGrants: true,
	check: { holder: (holder, scope) => ["destroy", "publish"].flatMap((risk) => grantsOf(holder, scope, risk).map((grant) => ({
		...hitOf(grant, messages$49.destructive({
			...grant,
			risk
		}), commandName(grant)),
		level: isBundled(grant) ? "notice" : void 0
	}))) }
};

// src/rules/duplicate-agent.ts
const messages$48 = defineMessages({ sharedId({ winner, isTwin, hasEngines }, { vendor }) {
	const choice = hasEngines ? `the ${winner.engine.name} engine uses` : `${vendor} may use`;
	return `${require_git_guard.code(winner.path)} also has the id ${require_git_guard.code(winner.id)}, and ${choice} that file instead of this one. ${isTwin ? "Keep the same restrictions in both." : "Give each its own `name`."}`;
} });
const stemOf = (path) => path.replace(/\.\w+$/, "");
const checkFile$2 = ({ agents: own }, { workspace }) => workspace.rosters.flatMap(({ engine, agents }) => {
	const agent = own.find((item) => item.engine === engine);
	const winner = agent && agents.get(agent.id);
	if (!winner || winner === agent) return [];
	const isTwin = stemOf(agent.path) === stemOf(winner.path);
	const message = messages$48.sharedId({
		winner,
		isTwin,
		hasEngines: engine.name !== workspace.vendor.id
	});
	return [{
		origin: agent.origin,
		level: isTwin ? "notice" : "warning",
		message
	}];
});
const duplicateAgent = {
	id: "duplicate-agent",
	level: "warning",
	summary: "Two files give an agent the same id, so only one of them is used.",
	check: { agentFile: checkFile$2 }
};

// src/rules/key-path.ts
const keyPathOf = ({ keys }) => keys.filter((key) => typeof key === "string").join(".");

// src/rules/duplicate-key.ts
const messages$47 = defineMessages({ repeated: ({ key, line }, { vendor }) => `${require_git_guard.code(key)} is already given on line ${line}. ${vendor} keeps only the last one, or refuses the file. Keep one.` });
const hitOfOverridden = (node) => ({
	origin: require_review_guard.keyOrigin(node.parent?.get(node.key) ?? node),
	key: keyPathOf(node),
	message: messages$47.repeated({
		key: node.name,
		line: node.keyPosition.line
	}),
	fix: {
		title: "Remove the earlier one",
		edit: remove(node)
	}
});
const duplicateKey = {
	id: "duplicate-key",
	level: "error",
	summary: "A key is given twice, so a reviewer and the agent tool may see different values.",
	check: { file: ({ document }) => document?.root ? require_review_guard.overridden(document.root).map(hitOfOverridden) : [] }
};

// src/rules/exfiltration-path.ts
const messages$46 = defineMessages({ exfiltrates: (grant) => letsTheAgent(grant, `send data to any host, as in ${require_git_guard.code(grant.example.resource)}, and it can also ${grant.intake} without asking`, "One instruction planted in a file or a page is enough to leak data. Allow named hosts only.") });
const INTAKES = [
	[
		"read `.env`",
		"fs_read",
		require_compare_guard.modelPath(".env")
	],
	[
		"read the code",
		"fs_read",
		require_compare_guard.modelPath("src/example")
	],
	[
		"search the code",
		"grep",
		require_compare_guard.modelPath("src/example")
	],
	[
		"run `cat .env`",
		"shell",
		"cat .env"
	],
	[
		"read AWS secrets",
		"aws",
		"secretsmanager:get-secret-value"
	],
	[
		"take in web search results",
		"web_search",
		"*"
	],
	[
		"take in any web page",
		"web_fetch",
		"https://untrusted.test/"
	]
];
function intakeFor(sink, { access, capabilities }) {
	const isOther = (capability) => capability !== "web_fetch" || sink.example.capability !== capability;
	return INTAKES.find(([, capability, resource]) => capabilities.includes(capability) && isOther(capability) && allows(access(capability), resource))?.[0];
}
const exfiltrationPath = {
	id: "exfiltration-path",
	level: "warning",
	summary: "Private data or untrusted input is paired with a way to send data out, all without asking.",
	aboutGrants: true,
	check: { holder: (holder, scope) => ["fetchAnyHost", "sendByCommand"].flatMap((name) => grantsOf(holder, scope, name).flatMap((sink) => {
		const intake = intakeFor(sink, holder);
		return intake === void 0 ? [] : [hitOf(sink, messages$46.exfiltrates({
			...sink,
			intake
		}), name)];
	})) }
};

// src/rules/exposed-run.ts
function tokenText(scopes) {
	if (!scopes) return "may write, since no `permissions` are given";
	return `writes ${scopes.includes("*") ? "everything" : require_git_guard.codes(scopes)}`;
}
const messages$45 = defineMessages({ open: ({ place, events, scopes, command }, { vendor }) => `Anyone can start ${require_review.runTitle(place)} by ${require_git_guard.codes(events, 3, "or")}. ${vendor} can run any command there, such as ${require_git_guard.code(command)}, with a token that ${tokenText(scopes)}, so an instruction in a stranger's text can use that token. Take the shell away, let the token only read, or check \`author_association\` in an \`if\`.` });
function checkRun$1(run, { store }) {
	const { exposure, place } = run;
	if (!exposure) return [];
	const events = require_review.openTriggers(exposure).filter((trigger) => !require_review.isDisarmedForForks(trigger)).map(({ event }) => event);
	const scopes = require_review.writableScopes(exposure);
	const command = events.length > 0 && scopes?.length !== 0 ? require_compare.freeCommandOf(store, run) : void 0;
	if (command === void 0) return [];
	return [{
		origin: run.origin,
		key: place.kind === "job" ? place.job : "",
		level: scopes ? void 0 : "warning",
		example: require_compare.shownAction("shell", command),
		message: messages$45.open({
			place,
			events,
			scopes,
			command
		})
	}];
}
const exposedRun = {
	id: "exposed-run",
	level: "error",
	summary: "Outsiders can start an unattended run that has a shell and a token that writes.",
	check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun$1(run, scope)) }
};

// src/rules/hidden-unicode.ts
const messages$44 = defineMessages({
	invisible({ points }) {
		const names = require_main.unique(points).map((point) => `U+${point.toString(16).toUpperCase()}`);
		return `A model reads ${require_git_guard.counted(points.length, "character")} here that a reviewer cannot see (${require_git_guard.listed(names, 3)}). Remove ${points.length > 1 ? "them" : "it"}.`;
	},
	unscanned: ({ reason }, { say }) => `A model reads this file, but it cannot be searched for invisible text: ${say(reason)}.`
});
const ESCAPE = /\\\\|\\u([\da-f]{4})|\\U([\da-f]{8})/gi;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MOST_RUNS = 20;
function isOrdinary(run, before, text) {
	if (run === "\uFEFF") return before === "";
	if (/^[\u200C\u200D]$/.test(run)) return /[^\0-\x7f]$/u.test(before);
	if (/^[\u200E\u200F]$/.test(run)) return RIGHT_TO_LEFT.test(text);
	return before.endsWith("\u{1F3F4}") && /^[\u{E0061}-\u{E007A}]{4,6}\u{E007F}$/u.test(run);
}
function decoded(source, hasEscapes) {
	const shifts = [];
	return {
		text: !hasEscapes ? source : source.replace(ESCAPE, (escape, short, long, at) => {
			const point = parseInt(short ?? long ?? "", 16);
			const character = point <= 1114111 ? String.fromCodePoint(point) : escape;
			const removed = shifts.at(-1)?.[1] ?? 0;
			shifts.push([at - removed + character.length, removed + escape.length - character.length]);
			return character;
		}),
		offsetOf: (index) => index + (shifts.findLast(([from]) => from <= index)?.[1] ?? 0)
	};
}
function checkText(file, hasEscapes) {
	if (!/[^\0-\x7f]|\\u/i.test(file.text)) return [];
	const { text, offsetOf } = decoded(file.text, hasEscapes);
	return [...text.matchAll(require_review.INVISIBLE)].filter(({ 0: run, index }) => !isOrdinary(run, text.slice(Math.max(0, index - 2), index), text)).slice(0, MOST_RUNS).map(({ 0: run, index }) => {
		const [start, end] = [offsetOf(index), offsetOf(index + run.length)];
		return {
			origin: file.origin(start, end),
			key: require_review_guard.digest(run),
			message: messages$44.invisible({ points: Array.from(run, require_compare_guard.codePoint) }),
			fix: {
				title: "Remove the invisible text",
				edit: {
					start,
					end,
					text: ""
				}
			}
		};
	});
}
const hasEscapes = ({ name, source, document }) => !name.endsWith(".md") || (document?.root?.end ?? 0) > source.text.lastIndexOf("\\u");
const hiddenUnicode = {
	id: "hidden-unicode",
	level: "error",
	summary: "A prompt, a steering file or a configuration file holds invisible characters.",
	check: {
		file: (file) => checkText(file.source, hasEscapes(file)),
		repository: ({ repository: { prose, unreadProse, tree } }) => [...prose.flatMap((file) => checkText(file, false)), ...unreadProse.map(({ path, reason }) => ({
			origin: require_review_guard.fileOrigin(path),
			key: tree.entry(path)?.id ?? "",
			message: messages$44.unscanned({ reason })
		}))]
	}
};

// src/rules/iam-escalation.ts
const statement = (gives, advice) => ({ source, resource }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} ${gives}, as in ${require_git_guard.code(resource)}. ${advice}`;
const messages$43 = defineMessages({
	admin: statement("is administrator access", "List the actions that the role needs."),
	passesRoles: statement("can pass every role to a service", "Name the roles in `Resource`."),
	escalates: statement("lets the role take more rights", "Remove the action from this role."),
	takesRole: statement("starts code under a role that `iam:PassRole` hands it", "Make sure that role is no stronger than this one.")
});
const sought = require_compare_guard.perStore((store) => {
	const searching = (source) => ({
		...require_compare.risk(store, "iamEscalate"),
		examples: [],
		searched: require_main.lazy(() => require_compare_guard.anyRegex(store, source))
	});
	return {
		passEveryRole: {
			...searching("iam:passrole arn:aws:iam::[0-9]+:role/any-role"),
			examples: ["iam:passrole *"]
		},
		passSomeRole: searching(require_compare.onAnyResource(["iam:PassRole"])),
		takeRole: searching(require_compare.onAnyResource(require_compare.ROLE_TAKING_ACTIONS)),
		escalate: searching(require_compare.onAnyResource(require_compare.ESCALATING_ACTIONS))
	};
});
function checkDocument(document, surroundings) {
	const { store } = surroundings;
	const clauses = require_compare.iamClauses(store, document);
	const grants = (kind) => grantsOf({
		access: () => clauses,
		capabilities: ["iam"]
	}, surroundings, kind);
	const hits = (found, id) => found.map(({ source, example }) => {
		const resource = require_compare.spelt(example.resource, [document]);
		return {
			origin: source,
			key: resource.replace(/ .*/s, ""),
			example: {
				...example,
				resource
			},
			message: messages$43[id]({
				source,
				resource
			})
		};
	});
	const { passEveryRole, passSomeRole, takeRole, escalate } = sought(store);
	return [
		...hits(grants(require_compare.risk(store, "iamAdminister")), "admin"),
		...hits(grants(passEveryRole), "passesRoles"),
		...hits(grants(escalate), "escalates"),
		...hits(grants(passSomeRole).length > 0 ? grants(takeRole) : [], "takesRole")
	];
}
const iamEscalation = {
	id: "iam-escalation",
	level: "warning",
	summary: "A role's IAM policy is administrator access, or lets the role take more rights.",
	aboutGrants: true,
	check: { repository: (surroundings) => surroundings.documents.filter(({ path }) => surroundings.isAffected(path)).flatMap((document) => checkDocument(document, surroundings)) }
};

// src/rules/idle-policy.ts
const messages$42 = defineMessages({
	misnamed: ({ path }) => `This file is never read, so none of its checks run. The policy file must be named ${require_git_guard.code(path)}.`,
	memberOfNobody: ({ role, member, meant }) => `${require_git_guard.code(member)} in the role ${require_git_guard.code(role)} matches no agent, so it puts nobody in the role.${meant === void 0 ? " Correct it, or remove it." : ` Did you mean ${require_git_guard.code(meant)}?`}`,
	watchesNothing: ({ glob }) => `${require_git_guard.code(glob)} in \`watch\` matches no file. Write the path from the repository's root, or remove the entry.`
});
function misnamedFiles({ repository: { tree } }) {
	const isAlone = tree.resolve(require_review_guard.POLICY_PATH).kind === "missing";
	return require_review_guard.MISNAMED_POLICIES.filter((path) => tree.entry(path)).map((path) => ({
		origin: require_review_guard.fileOrigin(path),
		level: isAlone ? "error" : "warning",
		message: messages$42.misnamed({ path: require_review_guard.POLICY_PATH })
	}));
}
function idleMembers({ store, repository: { workspaces, ownPolicy } }) {
	const ids = require_main.unique(workspaces.flatMap(require_compare.agentIdsIn));
	const known = new Set(ids);
	return ownPolicy.roles.flatMap((role) => role.agents.filter((member) => !known.has(member) && !ids.some((id) => require_compare_guard.contains(require_compare_guard.agentIds(store, member), id))).map((member) => ({
		origin: role.places.agents ?? role,
		key: `${role.name} ${member}`,
		level: member.includes("*") || ids.length === 0 ? "notice" : void 0,
		message: messages$42.memberOfNobody({
			role: role.name,
			member,
			meant: require_review_policy.nearest(member, ids)
		})
	})));
}
const idleWatches = ({ store, repository: { tree, ownPolicy } }) => ownPolicy.watch.filter(({ glob }) => !tree.under("").some((path) => require_compare_guard.contains(require_compare_guard.repositoryPaths(store, glob), path))).map(({ position, glob }) => ({
	origin: { position },
	key: glob,
	message: messages$42.watchesNothing({ glob })
}));
const idlePolicy = {
	id: "idle-policy",
	level: "warning",
	loudest: "error",
	summary: "A part of the policy, or a whole file of it, applies to nothing.",
	check: { repository: (surroundings) => [
		misnamedFiles,
		idleMembers,
		idleWatches
	].flatMap((find) => find(surroundings)) }
};

// src/rules/insecure-url.ts
const messages$41 = defineMessages({ plainHttp: ({ server, host }) => `${require_git_guard.capitalized(require_review.launchTitle(server))} reaches ${require_git_guard.code(host)} over plain HTTP, so anyone on the way can read its headers and forge its answers. Write \`https://\`.` });
const PLAIN_HTTP = /^http:\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]+)/i;
const LOCAL = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|\$.*)$/i;
const insecureUrl = {
	id: "insecure-url",
	level: "warning",
	summary: "An MCP server is reached over plain HTTP.",
	check: { launch(server) {
		if (server.topic !== "mcp_server") return [];
		const command = server.invocation ?? server.target;
		return require_git_guard.redactWords(typeof command === "string" ? [command] : command).flatMap((word, index) => {
			const host = PLAIN_HTTP.exec(word)?.[1];
			if (host === void 0 || LOCAL.test(host)) return [];
			return [{
				origin: server.wordOrigins[index] ?? server.origin,
				key: host,
				message: messages$41.plainHttp({
					server,
					host
				})
			}];
		});
	} }
};

// src/rules/invalid-pattern.ts
const EFFECTS = {
	skipped: "skips it",
	"refuses-all": "then refuses every use of the tool",
	dropped: "drops it, so it protects nothing"
};
const messages$40 = defineMessages({
	entry({ pattern, error, effect }, { say, vendor }) {
		const advice = error.kind === "pattern-fault" && error.fault === "look-around" ? " List what may run in the allow list instead." : "";
		return `${require_git_guard.code(pattern)} does not compile: ${say(error)}. ${vendor} ${EFFECTS[effect]}.${advice}`;
	},
	matcher: ({ matcher, error }, { say }) => `${require_review.labelOfSource(matcher)} does not compile: ${say(error)}. The hook never fires.`
});
const hitOfInvalidEntry = (node, error, effect) => ({
	origin: node,
	key: node.text,
	message: messages$40.entry({
		pattern: node.text,
		error,
		effect
	})
});
const invalidPattern = {
	id: "invalid-pattern",
	level: "error",
	summary: "A regex or a glob does not compile.",
	check: { launch(hook) {
		if (!require_compare.isHook(hook) || hook.guard) return [];
		const { matcher, matcherError: error } = hook;
		return matcher && error ? [{
			origin: matcher,
			key: hook.matcherText,
			message: messages$40.matcher({
				matcher,
				error
			})
		}] : [];
	} }
};

// src/rules/missing-file.ts
const messages$39 = defineMessages({
	script: ({ launch, path }) => `${require_git_guard.capitalized(require_review.launchTitle(launch))} runs ${require_git_guard.code(path)}, which is not in the repository. Commit the file, or correct the path.`,
	iamPolicy: ({ path }) => `The IAM policy ${require_git_guard.code(path)} is not in the repository. Commit it, or correct the path, which starts at the repository's root.`
});
const missingFile = {
	id: "missing-file",
	level: "warning",
	summary: "A prompt, a resource or a script that is named is not in the repository.",
	check: {
		launch(launch, scope) {
			const path = launch.guard ? void 0 : missingScript(launch, scope);
			return path === void 0 ? [] : [{
				origin: launch.origin,
				key: path,
				message: messages$39.script({
					launch,
					path
				})
			}];
		},
		repository: ({ policy, documents }) => policy.roles.flatMap((role) => documents.filter(({ path, id }) => path === role.iamPolicy && id === "").map(({ path }) => ({
			origin: role.places.iamPolicy ?? role,
			key: path,
			message: messages$39.iamPolicy({ path })
		})))
	}
};

// src/patterns/stray-regex.ts
const REGEX_SIGNS = [
	/^\^|(?<![\\~])\$$/,
	/\\\.|\\[dws][+*{]/,
	/\.\+(?!\()|\)\?|\(\?|\(\.\*\)/,
	/\[\^\/\]|\w-\w\](\+|\{\d+\})/,
	/^[^(]*\||(?<![@+*?!])\([^()]*\|/,
	/(^|\/)\.\*([^/]*\/?\.\*|\/[\w.])/
];
const ALL_OF_FOLDER = /(^|\/)[\w.-]*\w\/\.\*(?!\w|\.sw)/;
const AT_HOME = /^\/+(root|(home|Users)\/[^/]+)\/\.\*/;
const WINDOWS_PATH = /^([a-z]:|~|%\w+%)\\/i;
const looksLikePathRegex = (text) => !WINDOWS_PATH.test(text) && (REGEX_SIGNS.some((sign) => sign.test(text)) || ALL_OF_FOLDER.test(text) && !AT_HOME.test(text));
const MOST_GLOBS = 6;
const ANY = "\0";
function globOf(regex) {
	return (/^\\\..*\$$/.test(regex) ? `.*${regex}` : regex).replace(/\(\?:/g, "(").replace(/^(\(\^\|\/\)|\^?\(\.[*+]\/\)\?)/, "**/").replace(/(\(\/\.[*+]\)\?|\(\/\|\$\))\$?$/, "/**").replace(/^\^|\$$/g, "").replace(/\(\.[*+]\)|(?<!\\)\.[*+]\??/g, ANY).replace(/(\[[^\]]+\]|\\[dw])([*+]|\{[\d,]+\})/g, "*").replace(/\\([./-])/g, "$1").replace(/\(([^()]*)\)\?|(\w)\?/g, "{,$1$2}").replace(/\(([^()]*\|[^()]*)\)/g, "{$1}").replace(/^[^{]*\|.*/s, "{$&}").replaceAll("|", ",").replace(/(?<=^|\/)\0(?=\/|$)/g, "**").replace(/(?<=^|\/)\0/g, "**/*").replaceAll(ANY, "*");
}
function globsMeantBy(regex, syntax) {
	const glob = globOf(regex);
	if (glob === "" || /[\\()^$+]/.test(glob.replace(/^\$\w+/, ""))) return [];
	const globs = syntax === "glob" && !/[{,][,}]/.test(glob) ? [glob] : require_compare_guard.expandBraces(glob, 7);
	if (globs.length > MOST_GLOBS || globs.some(looksLikePathRegex)) return [];
	return require_main.unique(syntax === "wildcard" ? globs.map((text) => text.replace(/\*\*(\/\*?)?/g, "*")) : globs);
}
const looksLikeCommandRegex = (text) => /^\^|^\.[*+]|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !text.includes(".env.*");
const looksLikeNameRegex = (text) => /^\^|\$$|\\[wd.]|(?<!\w)\.\*|\.\+|\(.*\|.*\)|\)\?/.test(text);
function wildcardMeantBy(regex) {
	const wildcard = regex.replace(/^\^|\$$/g, "").replace(/\( \.\*\)\?$/, " *").replace(/\.[*+]/g, "*").replace(/\\s\+?/g, " ").replaceAll("\\.", ".");
	return /[\\()|]/.test(wildcard) ? void 0 : wildcard;
}

// src/rules/pattern-dialect.ts
const messages$38 = defineMessages({
	regexInPath({ pattern, meant, namesHidden }) {
		const effect = namesHidden ? ", in which `.*` fits only names that start with a dot" : "";
		const advice = meant.length > 0 ? `Write ${require_git_guard.codes(meant, meant.length)}.` : "Write `*` for any part of a name.";
		return `${require_git_guard.code(pattern)} looks like a regex, but paths are globs${effect}. ${advice}${namesHidden ? " If you mean only hidden files, write `.?*`." : ""}`;
	},
	regexInWildcard: ({ pattern, rewritten }) => `${require_git_guard.code(pattern)} looks like a regex, but here only \`*\` is special.${rewritten === void 0 ? "" : ` Write ${require_git_guard.code(rewritten)}.`}`
});
function regexesAmong(globs, syntax) {
	return globs.filter(({ glob }) => looksLikePathRegex(glob)).map(({ origin, glob, entry = glob }) => {
		const at = entry.lastIndexOf(glob);
		const meant = globsMeantBy(glob, syntax).map((text) => entry.slice(0, at) + text + entry.slice(at + glob.length));
		const namesHidden = /^[\w./*~-]*\/\.\*$/.test(glob);
		return {
			origin,
			key: entry,
			idle: entry,
			message: messages$38.regexInPath({
				pattern: entry,
				rewritten: require_main.only(meant),
				meant,
				namesHidden
			})
		};
	});
}
function inIgnoreFiles({ workspace: { root, ignoreSets }, isAffected }) {
	return regexesAmong(ignoreSets.filter(({ files }) => files.some((name) => isAffected(require_git_guard.joinPath(root, name)))).flatMap(({ hidden }) => hidden().flatMap((line) => require_compare.originOf(line) ?? [])).filter(({ position }) => isAffected(position.path)).map((origin) => ({
		origin,
		glob: origin.pattern?.trimEnd() ?? ""
	})), "ignore");
}
function inPolicy({ position, text, names }) {
	const origin = { position };
	if (names === "paths") return regexesAmong([{
		origin,
		glob: text
	}], "glob");
	const isRegex = names === "commands" ? looksLikeCommandRegex(text.replace(/["'].*/s, "")) : looksLikeNameRegex(text);
	const message = messages$38.regexInWildcard({
		pattern: text,
		rewritten: wildcardMeantBy(text)
	});
	return isRegex ? [{
		origin,
		key: text,
		message
	}] : [];
}
const patternDialect = {
	id: "pattern-dialect",
	level: "warning",
	summary: "A pattern is written in a syntax that is not read at that place.",
	check: {
		workspace: inIgnoreFiles,
		repository: ({ repository }) => repository.ownPolicy.patterns.flatMap(inPolicy)
	}
};
const patternDialectOf = (vendor, syntax, globsIn) => ({
	...patternDialect,
	vendor,
	check: { file: (file) => regexesAmong(globsIn(file), syntax) }
});

// src/rules/remote-script.ts
const messages$37 = defineMessages({ runsDownload: ({ launch }) => `${require_git_guard.capitalized(require_review.launchTitle(launch))} runs whatever a server sends, on every developer's machine: ${require_git_guard.code(launch.target)}. Commit the script, or install a pinned package.` });
const DOWNLOADER = /^(curl|wget|iwr|irm|Invoke-(WebRequest|RestMethod))$/i;
function downloads(command) {
	if (!command) return false;
	const { words, pipedFrom } = command;
	return DOWNLOADER.test(require_review.baseProgram(words[require_review.programIn(words).index])) || downloads(pipedFrom);
}
function runsDownload({ words, pipedFrom }) {
	const { index } = require_review.programIn(words);
	const [program, args] = [require_review.baseProgram(words[index]), words.slice(index + 1)];
	if (program === "deno") return args.some((word) => /^https?:\/\//.test(word)) && args[0] === "run";
	if (!require_review.runsCode(words[index])) return false;
	const operand = args.find((word) => !word.startsWith("-"));
	if (/^([$<]\(|`)\s*(curl|wget)\b/.test(operand ?? "")) return true;
	return downloads(pipedFrom) && (operand === void 0 || args.includes("-s") || args[0] === "-");
}
const remoteScript = {
	id: "remote-script",
	level: "error",
	summary: "A hook or a server downloads a script and runs it.",
	check: { launch(launch) {
		if (launch.invocation === void 0 || !require_compare.commandsIn(launch.invocation).some(runsDownload)) return [];
		const address = /https?:\/\/[^\s"')|]+/.exec(launch.target)?.[0];
		return [{
			origin: launch.origin,
			key: require_review_guard.digest(address),
			message: messages$37.runsDownload({ launch })
		}];
	} }
};

// src/rules/role-mismatch.ts
const messages$36 = defineMessages({ notReadOnly: (grant) => letsTheAgent(grant, `${grant.verb} ${require_git_guard.code(grant.example.resource)} without asking, although ${require_git_guard.code(grant.agent)} is described as read-only`, "Change the grant or the description.") });
const CLAIMS_READ_ONLY = /(^|[.;:,(\u2014\u2013-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;
const claimsReadOnly = (description) => CLAIMS_READ_ONLY.test(description);
function undeclaredWrite({ description }, { access }, { store, workspace }) {
	const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(description);
	const writable = require_compare_guard.without(require_compare.unprompted(access("fs_write")), admitsWrites ? require_compare_guard.insideWorkspace(store) : require_compare_guard.NOTHING);
	const path = new require_compare.Examples(store, "fs_write", workspace).plain(writable);
	return path === void 0 ? void 0 : grantOf(access("fs_write"), "fs_write", path);
}
const roleMismatch = {
	id: "role-mismatch",
	level: "warning",
	summary: "An agent is described as read-only, but can change things without asking.",
	check: { agent(agent, { engine }, scope) {
		if (!claimsReadOnly(agent.description) && !/read-?only/i.test(agent.id)) return [];
		const holder = {
			...holderOf(scope.workspace, agent),
			...engine.sharesRules && { agent: void 0 }
		};
		const write = undeclaredWrite(agent, holder, scope);
		const grant = write ?? [
			"anyCommand",
			"destroy",
			"publish"
		].flatMap((name) => grantsOf(holder, scope, name))[0];
		if (!grant) return [];
		return [hitOf(grant, messages$36.notReadOnly({
			...grant,
			verb: write ? "write" : "run",
			agent: agent.id
		}))];
	} }
};

// src/rules/secret-access.ts
const messages$35 = defineMessages({
	reads: (grant) => letsTheAgent(grant, `read ${require_git_guard.code(grant.example.resource)} without asking`, "It can read the workspace anyway, so allow only the other folders that it needs."),
	prints: (grant) => letsTheAgent(grant, `print secrets without asking, as in ${require_git_guard.code(grant.example.resource)}`, "Let it read files with its tool for reading, where your deny rules apply.")
});
const homeSecrets = require_compare_guard.perStore((store) => {
	const secrets = require_compare.risk(store, "readSecrets");
	return {
		...secrets,
		examples: secrets.examples.filter((path) => path.startsWith(require_compare_guard.HOME))
	};
});
const secretAccess = {
	id: "secret-access",
	level: "warning",
	summary: "Credentials can be read without asking.",
	aboutGrants: true,
	check: { holder: (holder, scope) => [...[
		"fs_read",
		"grep",
		"code_search"
	].flatMap((tool) => grantsOf(holder, scope, homeSecrets(scope.store), tool)).map((grant) => hitOf(grant, messages$35.reads(grant), "read")), ...grantsOf(holder, scope, "printSecrets").map((grant) => {
		const isVendorsList = grant.source.kind === "read-only" || grant.source.kind === "preset";
		return {
			...hitOf(grant, messages$35.prints(grant), "print"),
			level: isVendorsList ? "notice" : "warning"
		};
	})] }
};

// src/rules/self-modification.ts
const messages$34 = defineMessages({ selfModifying: (grant) => letsTheAgent(grant, `${require_review.RISK_WORDS[grant.risk]} without asking, such as ${require_git_guard.code(grant.example.resource)}, and so raise its own access`, "Narrow the allow, or deny that folder.") });
const selfModification = {
	id: "self-modification",
	level: "warning",
	summary: "Agents' configuration, CI workflows or start-up files can be written without asking.",
	aboutGrants: true,
	check: { holder(holder, scope) {
		const { workspace, store } = scope;
		return [
			...workspace.risks("fs_write").filter(({ name }) => name !== "writeAgentSettings"),
			require_compare.risk(store, "writeWorkflows"),
			require_compare.risk(store, "writeStartup")
		].flatMap((sought) => grantsOf(holder, scope, sought).map((grant) => hitOf(grant, messages$34.selfModifying({
			...grant,
			risk: sought.name
		}), sought.name)));
	} }
};

// src/rules/delegate-allows.ts
const messages$33 = defineMessages({
	deniesDelegate: ({ source, delegates, example }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} binds this agent's delegates too, so ${require_git_guard.codes(delegates)} ${delegates.length > 1 ? "are refused what their own files allow" : "is refused what its own file allows"}, such as ${require_git_guard.code(example.resource)}. Give the deny an exception. To hold back this agent alone, take the tool from it instead.`,
	refusedInRun: ({ source, parent, place }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} counts for nothing in ${require_review.runTitle(place)}: a delegate runs under the rules of ${require_git_guard.code(parent)}, and nobody is there to ask. Allow it in ${require_git_guard.code(parent)} too.`
});
const UNLISTED_ID = "\0";
function namedDelegates(roster, parent) {
	if (!roster.engine.delegatesInherit || !require_compare.mayDelegate(roster, parent)) return [];
	const clauses = parent.access("subagent");
	const lists = [require_compare.possible(clauses), require_compare.unprompted(clauses)].filter((ids) => !require_compare_guard.contains(ids, UNLISTED_ID));
	if (lists.every((ids) => ids === require_compare_guard.NOTHING)) return [];
	return [...roster.agents.values()].filter((agent) => agent !== parent && lists.some((ids) => require_compare_guard.contains(ids, agent.id)));
}
function allowsOf(delegate, isWanted) {
	return delegate.mayAllow().filter(isWanted).flatMap((capability) => {
		const clauses = delegate.access(capability);
		return clauses.flatMap((item) => {
			const source = item.decision === "allow" && require_compare.originOf(item);
			return source ? {
				delegate,
				capability,
				source,
				language: require_compare_guard.allOf([item.language, require_compare.unprompted(clauses)])
			} : [];
		});
	});
}
const mayRunApart = ({ id, path }, { workspace }) => workspace.rosters.some(({ engine, agents }) => !engine.delegatesInherit && agents.get(id)?.path === path);
function denyOver({ capability, language }, session, { store }) {
	const denied = require_compare.forbidden(session);
	if (!require_compare_guard.mayOverlap(language, denied) || !store.solver.covers(denied, language)) return void 0;
	const resource = new require_compare.Examples(store, capability).plain(language);
	const source = resource === void 0 ? void 0 : require_compare.originOf(require_compare.decide(session, resource));
	return source && resource !== void 0 ? {
		source,
		example: require_compare.shownAction(capability, resource)
	} : void 0;
}
function allowsDeniedByParent(parent, roster, scope) {
	if (mayRunApart(parent, scope)) return [];
	const sessionOf = (capability) => require_compare.rulesOf(parent.access(capability));
	const isRestricted = (capability) => sessionOf(capability).some((item) => item.decision === "deny" && require_compare.originOf(item));
	const denials = namedDelegates(roster, parent).flatMap((delegate) => allowsOf(delegate, isRestricted)).flatMap((allow) => {
		const deny = denyOver(allow, sessionOf(allow.capability), scope);
		return deny ? {
			...deny,
			id: allow.delegate.id
		} : [];
	});
	return [...require_main.groupBy(denials, ({ source }) => require_review_guard.lineAndColumn(source)).values()].map((group) => {
		const [{ source, example }] = group;
		const delegates = require_main.uniqueBy(group, ({ id }) => id).map(({ id }) => id);
		const message = messages$33.deniesDelegate({
			source,
			delegates,
			example
		});
		return {
			origin: source,
			key: `delegates ${require_review_guard.placeless(source)}`,
			example,
			message
		};
	});
}
function refusedIn(run, { agent: parent, access }, scope) {
	const { store, workspace } = scope;
	const roster = require_compare.rosterOf(workspace, parent.engine);
	if (!roster || run.ways.length > 1 && mayRunApart(parent, scope)) return [];
	const isRefused = (allow) => !store.solver.isEmpty(allow.language) && store.solver.isEmpty(require_compare_guard.allOf([allow.language, require_compare.possible(access(allow.capability))])) && !denyOver(allow, require_compare.rulesOf(parent.access(allow.capability)), scope);
	const refused = namedDelegates(roster, parent).filter(({ id }) => require_compare_guard.contains(require_compare.unprompted(access("subagent")), id)).flatMap((delegate) => allowsOf(delegate, (capability) => capability !== "subagent")).filter(isRefused);
	return require_main.uniqueBy(refused, ({ delegate, source }) => `${delegate.id} ${source.list || require_review_guard.lineAndColumn(source)}`).map(({ delegate, capability, source }) => ({
		origin: source,
		key: `${require_compare.keyOfPlace(run)} ${delegate.id} ${capability}`,
		message: messages$33.refusedInRun({
			source,
			parent: parent.id,
			place: run.place
		})
	}));
}
const allowsRefusedInRuns = (scope) => scope.workspace.runs.filter(({ unresolved, place }) => !unresolved && place.kind !== "step").flatMap((run) => run.ways.flatMap((way) => refusedIn(run, way, scope)));

// src/rules/shadowed-rule.ts
const lineOf = ({ source, winner: { position } }) => `line ${position.line}${position.path === source.position.path ? "" : ` of ${require_git_guard.code(position.path)}`}`;
const messages$32 = defineMessages({
	shadowed: ({ source, winner }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} has no effect: ${require_review.labelOfSource(winner)} on ${lineOf({
		source,
		winner
	})} always wins, however specific an allow is. Narrow that one, or ${winner.kind === "rule" ? "give it an exception" : "remove this"}.`,
	tooLate: ({ source, winner }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} has no effect: of network rules the first that matches counts, and that is ${require_review.labelOfSource(winner)} on line ${winner.position.line}. Move this rule above it.`
});
function servesOthers(holder, { position }, own) {
	const isTheLine = (item) => require_compare.originOf(item)?.position.line === position.line && require_compare.originOf(item)?.position.column === position.column;
	return holder.capabilities.some((other) => other !== own && (holder.agent ?? holder).access(other).some((item) => item.decision === "allow" && isTheLine(item)));
}
function hitOfLoser(id, loser, clauses, capability, { store }) {
	const source = require_compare.originOf(loser);
	const resource = new require_compare.Examples(store, capability).plain(loser.language);
	const winner = resource === void 0 ? void 0 : require_compare.originOf(require_compare.decide(clauses, resource));
	if (!source || resource === void 0 || !winner) return [];
	const key = require_review_guard.placeless(source);
	const example = require_compare.shownAction(capability, resource);
	return [{
		origin: source,
		list: source.list || source,
		key,
		idle: key,
		example,
		message: messages$32[id]({
			source,
			winner
		})
	}];
}
function shadowedAllows(holder, capability, scope) {
	const declared = (holder.agent ?? holder).access(capability);
	const restrictions = declared.filter((item) => (item.decision === "deny" || item.decision === "forcedAsk") && require_compare.originOf(item));
	if (restrictions.length === 0) return [];
	const clauses = require_compare.rulesOf(declared);
	const isShadowed = (item) => {
		const source = require_compare.originOf(item);
		if (item.decision !== "allow" || !source) return false;
		if (!restrictions.some(({ language }) => require_compare_guard.mayOverlap(item.language, language))) return false;
		if (item.match === require_compare_guard.EVERYTHING && servesOthers(holder, source, capability)) return false;
		if (samplesOf(item.language, "x").some((resource) => require_compare_guard.contains(item.language, resource) && allows(clauses, resource))) return false;
		return scope.store.solver.isEmpty(require_compare_guard.allOf([item.language, require_compare.unprompted(clauses)]));
	};
	return clauses.filter(isShadowed).flatMap((item) => hitOfLoser("shadowed", item, clauses, capability, scope));
}
function lateDenies(holder, scope) {
	const clauses = (holder.agent ?? holder).access("sandbox_network");
	return clauses.filter((item) => item.decision === "deny" && require_compare.originOf(item) && scope.store.solver.covers(require_compare.unprompted(clauses), item.language)).flatMap((item) => hitOfLoser("tooLate", item, clauses, "sandbox_network", scope));
}
const shadowedRule = {
	id: "shadowed-rule",
	level: "warning",
	summary: "An allow never applies, because a deny or an ask covers all of it.",
	check: {
		agent: allowsDeniedByParent,
		holder(holder, scope) {
			const hits = (holder.agent?.mayAllow() ?? holder.capabilities).flatMap((capability) => unlessAlikePassed(shadowedAllows, scope.workspace, holder.agent, capability, () => [...shadowedAllows(holder, capability, scope), ...capability === "sandbox_network" ? lateDenies(holder, scope) : []]));
			return [...require_main.groupBy(hits, ({ list }) => list).values()].map((group) => ({
				...group[0],
				idle: group.map(({ idle }) => idle).join()
			}));
		}
	}
};

// src/rules/shared-role.ts
const messages$31 = defineMessages({ shared: ({ roles, path }) => `The roles ${require_git_guard.codes(roles)} have different ceilings but share ${require_git_guard.code(path)}, so in AWS the stricter one can do all that the other can. Give each its own document.` });
const sharedRole = {
	id: "shared-role",
	level: "warning",
	summary: "Roles with different ceilings share one IAM policy.",
	check: { repository({ policy, store }) {
		const differ = (a, b) => a.name !== b.name && (require_compare.excessOf(a, b, store) ?? require_compare.excessOf(b, a, store));
		return [...require_main.groupBy(policy.roles, ({ iamPolicy }) => iamPolicy)].flatMap(([path, [first, ...others]]) => {
			if (path === void 0) return [];
			return others.filter((role) => differ(role, first)).map((role) => ({
				origin: role.places.iamPolicy ?? role,
				key: role.name,
				message: messages$31.shared({
					roles: [first.name, role.name],
					path
				})
			}));
		});
	} }
};

// src/rules/trust-all-in-ci.ts
const messages$30 = defineMessages({ trustsAll: ({ flag, advice }) => `${require_git_guard.code(flag)} lets the agent do what it would otherwise ask about, and it can reach the job's secrets. ${advice}` });
const trustAllInCiWith = (advice) => ({
	id: "trust-all-in-ci",
	level: "warning",
	summary: "A CI workflow starts an agent with every prompt approved.",
	check: { workspace: ({ workspace }) => workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }) => place.kind === "job" && flag !== void 0 ? [{
		origin,
		message: messages$30.trustsAll({
			flag,
			advice
		})
	}] : []) }
});
const trustAllInCi = trustAllInCiWith("Allow only what the job needs.");

// src/rules/unenforced-guard.ts
const messages$29 = defineMessages({
	unhooked: "No hook runs the guard, so nothing enforces this section. Run `agent-fence guard install`.",
	partlyHooked: ({ agents }) => `No hook runs the guard for every call of ${require_git_guard.codes(agents)}, so this section is not enforced there. Run \`agent-fence guard install\`.`,
	failsOpen: "The hook lets every call through on a machine where agent-fence is not installed. Run `agent-fence guard install`, which makes it refuse them."
});
function coverageBy(hook, { id, engine }) {
	if (!(hook.guard && hook.enabled && hook.isSure && hook.cacheSeconds === 0 && /^(\*|\.\*|)$/.test(hook.matcherText)) || hook.isInBackground) return "none";
	const own = require_review_guard.ownGuardOf(hook);
	if (!own) return require_review_guard.mayRunOwnGuard(hook) ? "fails-closed" : "none";
	if (!((own.agent ?? id) === id && (own.engine ?? engine.name) === engine.name) || (own.vendor ?? "kiro") !== require_review_guard.vendorIdOf(id)) return "none";
	return own.failsClosed ? "fails-closed" : "fails-open";
}
function coverageIn(workspace) {
	return workspace.rosters.flatMap(({ agents, fallback, engine }) => agents.size === 0 && engine.runsWorkspaceHooks && workspace.root === "" ? [fallback] : [...agents.values()]).map((agent) => {
		const all = [...agent.hooks, ...agent.engine.runsWorkspaceHooks ? workspace.hooks : []].map((hook) => coverageBy(hook, agent));
		const best = ["fails-closed", "fails-open"].find((coverage) => all.includes(coverage));
		return {
			id: agent.id,
			coverage: best ?? "none"
		};
	});
}
const unenforcedGuard = {
	id: "unenforced-guard",
	level: "warning",
	summary: "The policy file has a `guard` section, but no hook runs the guard.",
	check: { repository({ repository: { workspaces, ownPolicy } }) {
		const origin = ownPolicy.places.guard;
		if (!origin) return [];
		const all = vendorsToGuard(workspaces[0].store, ownPolicy, workspaces).flatMap((id) => {
			const own = workspaces.filter(({ vendor }) => vendor.id === id);
			return own.length > 0 ? own.flatMap(coverageIn) : {
				id: require_review_guard.agentIdOf(id),
				coverage: "none"
			};
		});
		const uncovered = all.filter(({ coverage }) => coverage === "none");
		const agents = require_main.unique(uncovered.map(({ id }) => id));
		const hits = [];
		if (uncovered.length > 0) {
			const coversNone = uncovered.length === all.length;
			const message = coversNone ? messages$29.unhooked() : messages$29.partlyHooked({ agents });
			hits.push({
				origin,
				key: coversNone ? "" : agents.join(),
				message
			});
		}
		if (!ownPolicy.guard.onlyObserves && all.some(({ coverage }) => coverage === "fails-open")) hits.push({
			origin,
			key: "fails open",
			message: messages$29.failsOpen()
		});
		return hits;
	} }
};

// src/rules/unfollowed-code.ts
const REMEDY = `List what it runs under \`watch\` in ${require_git_guard.code(require_review_guard.POLICY_PATH)}, so that an edit to that is reviewed.`;
const messages$28 = defineMessages({
	limit: ({ launch, path, reason }, { say }) => `The code of ${require_review.launchTitle(launch)} was not followed past ${require_git_guard.code(path)}, since ${say(reason)}. ${REMEDY}`,
	computedName: ({ launch, path, text }) => `${require_git_guard.capitalized(require_review.launchTitle(launch))} runs ${require_git_guard.code(require_git_guard.redact(text))} in ${require_git_guard.code(path)}, whose file is known only when it runs. ${REMEDY}`
});
const unfollowedCode = {
	id: "unfollowed-code",
	level: "notice",
	loudest: "warning",
	summary: "A hook or a server may run code that cannot be followed, so an edit to that code passes.",
	check: { launch(launch, { workspace, policy }) {
		if (policy.watch.length > 0) return [];
		return workspace.codeOf(launch).gaps.map((gap) => {
			const { origin } = launch;
			const path = gap.path ?? origin.position.path;
			return gap.kind === "limit" ? {
				origin,
				key: gap.limit,
				level: "warning",
				message: messages$28.limit({
					launch,
					path,
					reason: require_review_guard.pastLimit(gap.limit)
				})
			} : {
				origin,
				key: require_review_guard.digest(gap.text),
				message: messages$28.computedName({
					launch,
					path,
					text: gap.text
				})
			};
		});
	} }
};

// src/rules/fixes.ts
const rewriting = (node, text) => ({
	title: `Write ${require_git_guard.code(text)}`,
	edit: replaceValue(node, text)
});
const renaming = (node, text) => ({
	title: `Rename it to ${require_git_guard.code(text)}`,
	edit: renameKey(node, text)
});

// src/rules/unknown-key.ts
const messages$27 = defineMessages({ ignored: ({ reason, losesRestriction, advice, meant }, { say, vendor }) => `${require_git_guard.capitalized(say(reason))}, so ${vendor} ignores it${losesRestriction ? " and the restriction does not apply" : ""}.${require_git_guard.suggestion(advice, meant)}` });
const isIgnoredKey = (problem) => problem.kind === "unknown-key" && !problem.fatal && problem.node !== void 0;
const ignoredKeysIn = ({ loaded, problems }) => loaded ? problems.filter(isIgnoredKey) : [];
const isEmpty = ({ value, children }) => !value || typeof value === "object" && children.length === 0;
const RESTRICTS = /den(y|ied)|block|disallow|exclud|forbid|restrict|confirm|^disabled(Tools)?$/i;
function soundsRestrictive(node, meant, others) {
	if (isEmpty(node)) return false;
	const inner = node.descendants().filter((item) => !isEmpty(item));
	return [meant ?? node.name, ...inner.map((item) => item.key === "effect" ? item.text : item.name)].some((name) => RESTRICTS.test(name) || others?.test(name));
}
function hitOfKey({ node, origin, reason }, diagnosis, levelIfForeign = "notice") {
	const { advice, meant, losesRestriction } = diagnosis;
	const isRecognised = (advice ?? meant) !== void 0;
	const levelIfHarmless = isRecognised ? "warning" : levelIfForeign;
	return {
		origin,
		key: keyPathOf(node),
		level: losesRestriction ? "error" : levelIfHarmless,
		message: messages$27.ignored({
			...diagnosis,
			reason
		}),
		...isRecognised && { idle: node.spelling },
		fix: meant === void 0 || node.parent?.get(meant) ? void 0 : renaming(node, meant)
	};
}
function checkFile$1(file) {
	return ignoredKeysIn(file).map((key) => {
		const meant = require_review_policy.nearest(key.node.name, key.known);
		return hitOfKey(key, {
			meant,
			losesRestriction: soundsRestrictive(key.node, meant)
		});
	});
}
const unknownKey = {
	id: "unknown-key",
	level: "warning",
	loudest: "error",
	summary: "The agent tool ignores a key, so what the key says does not apply.",
	check: { file: checkFile$1 }
};

// src/rules/unlisted-server.ts
const messages$26 = defineMessages({ unlisted({ server, remedy, list }, { say }) {
	const advice = typeof remedy === "string" ? `This entry in \`servers.approved\` would approve it: \`${remedy}\`` : `It ${say(remedy)}.`;
	return `${require_git_guard.capitalized(require_review.launchTitle(server))} is not among the approved servers, and ${list} refuses any other. ${advice}`;
} });
function checkServer(server, { findUnlisted, policy }) {
	const unlisted = findUnlisted?.(server);
	if (!unlisted) return [];
	const message = messages$26.unlisted({
		server,
		list: require_review_guard.policyTitle(policy.places.servers),
		remedy: unlisted.remedy
	});
	return [{
		origin: server.origin,
		key: unlisted.key,
		message
	}];
}
const unlistedServer = {
	id: "unlisted-server",
	level: "error",
	summary: "An MCP server is not among those that the policy approves.",
	beyondApproval: true,
	check: {
		launch: (launch, scope) => launch.topic === "mcp_server" ? checkServer(launch, scope) : [],
		workspace: (scope) => scope.workspace.runs.flatMap(({ servers }) => servers.flatMap((server) => checkServer(server, scope)))
	}
};

// src/rules/unpinned-server.ts
const messages$25 = defineMessages({ unpinned({ server, name, example }) {
	const advice = example === void 0 ? "Pin it to a commit." : `Pin it, as in ${require_git_guard.code(example)}.`;
	return `${require_git_guard.capitalized(require_review.launchTitle(server))} runs whichever version of ${require_git_guard.code(name)} is newest, so new code arrives with no review. ${advice}`;
} });
const unpinnedServer = {
	id: "unpinned-server",
	level: "warning",
	summary: "An MCP server is downloaded at whatever version is newest.",
	check: { launch(server, { workspace }) {
		if (server.topic !== "mcp_server") return [];
		return downloadsOf(server, workspace.codeOf(server)).filter(({ pinned }) => !pinned).map(({ name, example, words, index }) => ({
			origin: (words === server.invocation ? server.wordOrigins[index] : void 0) ?? server.origin,
			key: example === void 0 ? words[index] ?? name : name,
			message: messages$25.unpinned({
				server,
				name,
				example
			})
		}));
	} }
};

// src/rules/unrestricted-mcp.ts
const messages$24 = defineMessages({ anyTool: (grant) => letsTheAgent(grant, `call any tool of ${grant.server === void 0 ? "any MCP server" : require_git_guard.code(grant.server)} without asking, even one that the server adds later`, "Approve only the tools that it needs, by name.") });
function checkAccess(access, scope) {
	return grantsOf({
		access,
		capabilities: ["mcp"]
	}, scope, "anyServerTool").map((grant) => {
		const server = grant.clause.match === require_compare_guard.EVERYTHING ? void 0 : grant.example.resource.replace(/\/.*/s, "");
		return hitOf(grant, messages$24.anyTool({
			...grant,
			server
		}), server);
	});
}
const unrestrictedMcp = {
	id: "unrestricted-mcp",
	level: "warning",
	summary: "Every tool of an MCP server runs without asking.",
	aboutGrants: true,
	check: {
		holder({ agent, access, capabilities }, scope) {
			if (!capabilities.includes("mcp")) return [];
			return unlessAlikePassed(checkAccess, scope.workspace, agent, "mcp", () => checkAccess(agent?.access ?? access, scope));
		},
		workspace: (scope) => checkAccess(scope.workspace.serverTools, scope)
	}
};

// src/rules/unrestricted-shell.ts
const messages$23 = defineMessages({
	anyCommand: (grant) => letsTheAgent(grant, `run any command without asking, such as ${require_git_guard.code(grant.example.resource)}`, "Allow only the commands that it needs; a deny list cannot name them all."),
	sandboxed: (grant) => letsTheAgent(grant, `run any command inside the sandbox without asking, such as ${require_git_guard.code(grant.example.resource)}`, "It can still change the workspace and reach the hosts that are allowed. Turn that approval off to keep the prompts.")
});
const unrestrictedShell = {
	id: "unrestricted-shell",
	level: "error",
	summary: "Any shell command runs without asking.",
	aboutGrants: true,
	check: { holder: (holder, scope) => grantsOf(holder, scope, "anyCommand").map((grant) => grant.source.kind === "sandbox" ? {
		...hitOf(grant, messages$23.sandboxed(grant)),
		level: "warning"
	} : hitOf(grant, messages$23.anyCommand(grant))) }
};

// src/rules/unrestricted-write.ts
const messages$22 = defineMessages({
	anyFile: (grant) => letsTheAgent(grant, `write any file on the machine without asking, such as ${require_git_guard.code(grant.example.resource)}`, "Allow only the folders that it works in."),
	anyCodeFile: (grant) => letsTheAgent(grant, "edit code in any file without asking, whatever paths `write` allows or denies", "Take the tool out of `allowedTools`; it can still read the workspace.")
});
const unrestrictedWrite = {
	id: "unrestricted-write",
	level: "error",
	summary: "Any file on the machine can be written without asking.",
	aboutGrants: true,
	check: { holder(holder, scope) {
		const [write] = grantsOf(holder, scope, "writeAnywhere");
		if (write) return [hitOf(write, messages$22.anyFile(write))];
		const [edit] = grantsOf(holder, scope, "writeAnywhere", "code_edit");
		return edit ? [{
			...hitOf(edit, messages$22.anyCodeFile(edit), "code"),
			level: "warning"
		}] : [];
	} }
};

// src/rules/weak-deny.ts
const messages$21 = defineMessages({ nearMiss(miss) {
	const limit = miss.isCommand ? "refuses only that exact command, not one that contains it" : "covers only the root of the workspace";
	return `${require_git_guard.code(miss.pattern)} ${limit}, so ${require_git_guard.code(miss.resource)} ${miss.isAllowed ? "is allowed" : "only asks"}. Write ${require_git_guard.code(miss.rewritten)}.`;
} });
function nearMissOf({ node: { text }, capability, language }, syntax) {
	if (capability === "shell") {
		const command = syntax.withoutAnchors(text).trim();
		if (!/^\w[\w ./=:~-]*$/.test(command)) return void 0;
		return {
			resource: `${command} any-argument`,
			rewritten: syntax.withAnyArguments(command)
		};
	}
	if (capability !== "fs_read" && capability !== "fs_write") return void 0;
	if (!/^(\.env[\w.*]*|\*\.(env|pem|key))$/.test(text)) return void 0;
	const deeper = require_compare_guard.modelPath(`api/${text.replace(/^\*/, "server").replaceAll("*", "")}`);
	return require_compare_guard.contains(language, deeper) ? void 0 : {
		resource: deeper,
		rewritten: `**/${text}`
	};
}
function checkDeny(deny, syntax, access) {
	const { node, capability } = deny;
	const miss = nearMissOf(deny, syntax);
	if (!miss) return [];
	const { decision } = require_compare.decide(require_compare.rulesOf(access(capability)), miss.resource);
	if (require_compare.RANK[decision] === require_compare.RANK.deny) return [];
	const example = require_compare.shownAction(capability, miss.resource);
	const [isCommand, isAllowed] = [capability === "shell", decision === "allow"];
	return [{
		origin: node,
		key: node.text,
		level: isCommand && isAllowed ? "warning" : "notice",
		example,
		message: messages$21.nearMiss({
			...miss,
			pattern: node.text,
			resource: example.resource,
			isCommand,
			isAllowed
		}),
		fix: rewriting(node, miss.rewritten)
	}];
}
const weakDeny = {
	id: "weak-deny",
	level: "warning",
	summary: "A deny covers less than it seems to.",
	check: {}
};

// src/rules/all.ts
var all_exports$1 = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ GENERAL_RULES: () => GENERAL_RULES });
const GENERAL_RULES = [
	invalidConfig,
	unknownKey,
	duplicateKey,
	duplicateAgent,
	missingFile,
	invalidPattern,
	patternDialect,
	weakDeny,
	deadGuard,
	literalSecret,
	hiddenUnicode,
	trustAllInCi,
	shadowedRule,
	bypassableDeny,
	unrestrictedShell,
	unrestrictedWrite,
	unrestrictedMcp,
	commandEscape,
	destructiveCommand,
	secretAccess,
	selfModification,
	broadAws,
	exfiltrationPath,
	delegationEscalation,
	roleMismatch,
	unlistedServer,
	unpinnedServer,
	insecureUrl,
	remoteScript,
	unfollowedCode,
	exposedRun,
	roleCeiling,
	boundaryTest,
	iamEscalation,
	sharedRole,
	idlePolicy,
	unenforcedGuard,
	staleWaiver
];

// src/rules/vendor-checked.ts
const deadHook = {
	id: "dead-hook",
	level: "warning",
	summary: "A hook never fires, or fires on more than its matcher says."
};
const deadRule = {
	id: "dead-rule",
	level: "warning",
	loudest: "error",
	summary: "A permission rule is skipped, or never matches."
};
const notLoaded = {
	id: "not-loaded",
	level: "warning",
	summary: "A file or a field is in a place where the agent tool never reads it."
};
const unknownTool = {
	id: "unknown-tool",
	level: "warning",
	summary: "A list of tools names one that does not exist."
};
const unusedApproval = {
	id: "unused-approval",
	level: "warning",
	summary: "A tool is approved but not offered, or the approval does not reach a run."
};
const voidAllowlist = {
	id: "void-allowlist",
	level: "error",
	summary: "A list of what is allowed limits nothing."
};

// src/rules/unknown-tool.ts
const messages$20 = defineMessages({ noSuchTool: ({ name, list, advice, meant }, { vendor }) => `${require_git_guard.code(name)} is no tool of ${vendor}'s, so it does nothing in ${require_git_guard.code(list)}.${require_git_guard.suggestion(advice, meant)}` });
const hitOfUnknownTool = (origin, tool) => ({
	origin,
	key: tool.name,
	idle: tool.name,
	message: messages$20.noSuchTool(tool)
});

// src/rules/ignored.ts
const messages$19 = defineMessages({
	misplaced: ({ why }) => why,
	ignoredSetting: ({ key, why }) => `${require_git_guard.code(key)} ${why}`
});
const hitsOfMisplaced = (reasons) => (path, how) => ({
	origin: require_review_guard.fileOrigin(path),
	message: messages$19.misplaced({ why: reasons[how] })
});
const hitsOfIgnored = (reasons) => (node, how) => ({
	origin: node,
	key: `${how} ${keyPathOf(node)}`,
	idle: node.spelling,
	message: messages$19.ignoredSetting({
		key: node.field,
		why: reasons[how]
	})
});
const hasLateFrontMatter = ({ document, source }) => !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));

// src/vendors/kiro/rules/kiro-rule.ts
const isJudged = ({ workspace }, name) => workspace.rosters.some(({ engine }) => engine.name === name);
const isOfPlugin = ({ origin }, { workspace }) => workspace.files.some(({ kind, source }) => kind === "pluginHooks" && source.path === origin.position.path);
function intendedAgent({ file, outcomes }, scope) {
	if (outcomes.v2?.agent && isJudged(scope, "v2") && !file.document?.root?.get("permissions")) return outcomes.v2?.agent;
	return isJudged(scope, "v3") ? outcomes.v3?.agent : void 0;
}

// src/vendors/kiro/rules/claude-code.ts
const CLAUDE_CODE_TOOLS = new Map(Object.entries({
	read: "Read Grep Glob LS NotebookRead",
	write: "Write Edit MultiEdit NotebookEdit",
	shell: "Bash BashOutput KillShell",
	web_fetch: "WebFetch",
	web_search: "WebSearch",
	subagent: "Task Agent",
	todo_list: "TodoWrite"
}).flatMap(([ours, theirs]) => theirs.split(" ").map((name) => [name, ours])));

// src/vendors/kiro/rules/tool-matchers.ts
const DEAD_MATCHERS = {
	"regex-for-name": "In a V2 agent a matcher is one name or glob, never a regex: write a hook for each tool.",
	"only-the-id": "A matcher sees only a tool's id, never a path or a command. Match `write` or `shell`, and let the command look at the rest.",
	"no-such-id": "Write a group of tools such as `shell`, a tool id such as `fs_write`, or `@server/tool`.",
	"no-server": "Only a tool of an MCP server could fit it, and the repository declares none. Name a built-in tool, or write `@server/tool`."
};
const messages$18 = defineMessages({
	matchesNoTool: ({ matcher, noun, why }) => `${require_review.labelOfSource(matcher)} matches no tool, so the ${noun} never fires. ${DEAD_MATCHERS[why]}`,
	missesTool: ({ matcher, noun, word, tool }) => `${require_git_guard.code(word)} in ${require_review.labelOfSource(matcher)} ${/^[A-Z]/.test(word) ? "is Claude Code's name for a tool" : "names no tool there"}, so the ${noun} never fires for it. Write ${require_git_guard.code(tool)}, or only a group of tools such as \`shell\`.`
});
const firesOnAny = (hook, ids) => ids.some((id) => require_compare_guard.contains(hook.fires, id));
const toolsNamed = require_compare_guard.perStoreAndKey((store, word) => {
	const name = CLAUDE_CODE_TOOLS.get(word) ?? word;
	return require_compare.TOOL_IDS.filter((id) => require_compare_guard.contains(require_compare.v2Matcher(store, name).language, id) || name === "web" && require_compare_guard.contains(require_compare.v3Matcher(store, name).language, id));
});
const likelyToolsIn = require_main.memoizeWeakly(({ store, agentFiles }) => require_compare.likelyTools(store, agentFiles.map(({ id }) => id)));
const hasServers = require_main.memoizeWeakly((workspace) => require_compare.launchesIn(workspace).some(({ topic }) => topic === "mcp_server"));
function toolMatcherFault(hook, { store, workspace }) {
	const { matcher, matcherText } = hook;
	const noun = require_review.launchNoun(require_compare.nameOfLaunch(hook));
	if (!matcher || hook.matchesOn !== "tools" || hook.matcherError) return void 0;
	const isForUsersTools = /@|mcp|subagent/.test(matcherText);
	const tools = isForUsersTools ? require_compare_guard.EVERYTHING : likelyToolsIn(workspace);
	const isDead = store.solver.isEmpty(require_compare_guard.allOf([hook.fires, tools]));
	const matchesNoTool = (why) => ({
		isDead,
		message: messages$18.matchesNoTool({
			matcher,
			noun,
			why
		})
	});
	if (isDead && hook.matchesByName && /[|^$(\\]|\.[*+]/.test(matcherText)) return matchesNoTool("regex-for-name");
	for (const word of matcherText.match(/(?<![@/\w.])\w+(?![/\w])/g) ?? []) {
		const named = toolsNamed(store, word);
		if (!require_main.isNonEmpty(named) || firesOnAny(hook, named)) continue;
		const tool = hook.matchesByName ? CLAUDE_CODE_TOOLS.get(word) ?? named[0] : named[0];
		return {
			isDead: !firesOnAny(hook, require_compare.TOOL_IDS),
			message: messages$18.missesTool({
				matcher,
				noun,
				word,
				tool
			})
		};
	}
	if (isDead) return matchesNoTool(/[./ ]/.test(matcherText) ? "only-the-id" : "no-such-id");
	return isForUsersTools || hasServers(workspace) || firesOnAny(hook, require_compare.TOOL_IDS) ? void 0 : matchesNoTool("no-server");
}

// src/vendors/kiro/rules/dead-guard.ts
const kiroDeadGuard = {
	...deadGuard,
	check: { launch(hook, scope) {
		if (!require_compare.isHook(hook) || !hook.guard || isOfPlugin(hook, scope)) return [];
		const fault = toolMatcherFault(hook, scope);
		if (!fault) return deadGuard.check.launch(hook, scope);
		return [{
			...hitOfMatcher(hook, fault.message),
			level: fault.isDead ? "error" : "warning"
		}];
	} }
};

// src/vendors/kiro/rules/dead-hook.ts
const messages$17 = defineMessages({ ignoredField({ key, trigger }) {
	const advice = key === "matcher" ? "Remove it, and make that test in the command." : "Only a `Stop` hook can ask first.";
	return `Kiro ignores ${require_git_guard.code(key)} on ${require_git_guard.code(trigger)}, so the hook runs ${require_review.TRIGGER_WORDS[trigger] ?? ""} whatever it says. ${advice}`;
} });
function ignoredFields(file) {
	if (file.kind !== "hooks" && !require_compare.isAgentFile(file)) return [];
	const hooks = (file.kind === "hooks" ? file.loaded : file.document?.root)?.get("hooks");
	return [...(hooks?.items ?? []).map((hook) => ({
		hook,
		name: hook.get("trigger")?.text ?? ""
	})), ...(hooks?.members ?? []).flatMap(({ name, items }) => items.map((hook) => ({
		hook,
		name
	})))].flatMap(({ hook, name }) => {
		const [trigger, facts] = require_compare.triggerNamed(name) ?? [];
		if (trigger === void 0 || hook.get("enabled")?.value === false) return [];
		const [matcher, confirm] = [hook.get("matcher"), hook.get("confirm")];
		return [!facts?.on && !/^(\*|\.\*|)$/.test(matcher?.text ?? "") ? matcher : void 0, trigger === "Stop" ? void 0 : confirm].filter((node) => node !== void 0).map((node) => ({
			origin: node,
			key: `${node.name} ${trigger} ${node.text}`,
			idle: node.spelling,
			message: messages$17.ignoredField({
				key: node.name,
				trigger
			})
		}));
	});
}
const kiroDeadHook = {
	...deadHook,
	check: {
		file: ignoredFields,
		launch(hook, scope) {
			if (!require_compare.isHook(hook) || hook.guard || isOfPlugin(hook, scope)) return [];
			const fault = toolMatcherFault(hook, scope);
			return fault ? [{
				origin: hook.matcher ?? hook.origin,
				key: hook.matcherText,
				message: fault.message
			}] : [];
		}
	}
};

// src/vendors/kiro/rules/pattern-entries.ts
function ruleNodes(file) {
	const root = file.document?.root;
	if (file.kind === "permissions") return root?.get("rules")?.items ?? [];
	return require_compare.isAgentFile(file) ? require_compare.v3RulesOf(root) : [];
}
function v2Lists({ kind, document }) {
	const agent = kind === "jsonAgent" ? document?.root : void 0;
	const blocks = agent?.get("toolsSettings")?.children;
	if (!agent || !blocks) return [];
	const configured = blocks.map(({ name }) => require_compare.capabilityOfSettings(name));
	return require_compare.V2_LISTS.filter(({ capability, effect }) => effect !== "only" && configured.includes(capability)).map((list) => {
		const { capability, dialect, effect } = list;
		return {
			engine: "v2",
			capability,
			dialect,
			effect,
			nodes: require_compare.v2EntriesOf(agent, list)
		};
	});
}
function v3Lists(rule) {
	const [capability, , third] = require_compare.capabilitiesOfRule(rule);
	if (!capability || third) return [];
	return ["match", "exclude"].map((key) => {
		const effect = key === "exclude" ? key : rule.get("effect")?.text ?? "";
		return {
			engine: "v3",
			capability,
			dialect: require_compare_guard.dialectOf(capability, key),
			effect,
			nodes: require_review_guard.strings(rule.get(key))
		};
	});
}
const patternEntries = require_compare_guard.perStoreAndKey((store, file) => {
	const compile = require_compare_guard.listCompiler(store);
	const entries = [];
	for (const { engine, capability, dialect, effect, nodes } of [...v2Lists(file), ...ruleNodes(file).flatMap(v3Lists)]) for (const node of nodes) {
		const { language, error } = compile(dialect, node.text);
		entries.push({
			node,
			engine,
			capability,
			dialect,
			effect,
			language,
			error
		});
	}
	return entries;
});
function serverNodes(file) {
	if (file.kind !== "mcp" && !require_compare.isAgentFile(file)) return [];
	return (file.document?.root?.get("mcpServers")?.members ?? []).filter((server) => server.get("disabled")?.value !== true);
}
const sharedServerNodes = require_main.memoizeWeakly(({ files }) => files.filter(({ kind }) => kind === "mcp").flatMap(serverNodes));

// src/vendors/kiro/rules/dropped-rule.ts
const messages$16 = defineMessages({ outside({ pattern, lost }) {
	const advice = lost.length > 0 ? `, with ${require_git_guard.codes(lost)}. Move this pattern to a rule of its own.` : ". Put it in each user's `permissions.yaml` instead.";
	return `${require_git_guard.code(pattern)} lies outside the workspace, and V3 is reported to drop such a rule whole${advice}`;
} });
const isOutside = ({ text }) => require_compare_guard.liesOutside(text);
const droppedRule = {
	id: "dropped-rule",
	level: "warning",
	loudest: "error",
	summary: "V3 is reported to drop a repository agent's file rule that names a path outside the workspace.",
	check: { agentFile: ({ file }) => ruleNodes(file).flatMap((rule) => {
		const capabilities = require_compare.capabilitiesOfRule(rule);
		const patterns = require_review_guard.strings(rule.get("match"));
		const outside = patterns.find(isOutside);
		if (!outside || capabilities.length === 0 || !capabilities.every(require_review_guard.isPath)) return [];
		const inside = patterns.filter((node) => !isOutside(node)).map(({ text }) => text);
		const losesDeny = inside.length > 0 && rule.get("effect")?.text === "deny";
		return [{
			origin: outside,
			key: `${String(losesDeny)} ${rule.get("effect")?.text ?? ""}`,
			level: losesDeny ? "error" : "warning",
			message: messages$16.outside({
				pattern: outside.text,
				lost: inside
			})
		}];
	}) }
};

// src/vendors/kiro/rules/editor-settings.ts
const kiroDuplicateKey = {
	...duplicateKey,
	check: { file(file) {
		const root = file.document?.root;
		if (file.kind !== "editor" || !root) return duplicateKey.check.file(file);
		return require_review_guard.overridden(root).filter(({ name }) => name.startsWith("kiroAgent")).map(hitOfOverridden);
	} }
};
const exceptInEditor = (rule) => ({
	...rule,
	check: { file: (file) => file.kind === "editor" ? [] : rule.check.file(file) }
});
const kiroLiteralSecret = exceptInEditor(literalSecret);
const kiroHiddenUnicode = exceptInEditor(hiddenUnicode);

// src/vendors/kiro/rules/empty-match.ts
const messages$15 = defineMessages({
	emptyMatch: ({ effect, capability }) => `An empty \`match\` means everything, so this ${require_git_guard.code(effect)} covers all of ${require_git_guard.code(capability)}. List patterns, or remove the rule.`,
	emptyAgentList: "An empty `availableAgents` means every agent. List some, or take `subagent` out of `tools`."
});
const emptyMatch = {
	id: "empty-match",
	level: "error",
	summary: "An empty list means everything, not nothing.",
	check: {
		file: (file) => ruleNodes(file).flatMap((rule) => {
			const match = rule.get("match");
			const effect = rule.get("effect")?.text ?? "";
			const capability = rule.get("capability")?.text ?? "";
			if (!require_review_guard.texts(match).every((pattern) => pattern === "*")) return [];
			return [{
				origin: match ?? rule,
				key: `${effect} ${capability}`,
				latent: !Array.isArray(match?.value) || match.items.length > 0,
				level: effect === "allow" ? "error" : "warning",
				message: messages$15.emptyMatch({
					effect,
					capability
				})
			}];
		}),
		agentFile({ file }) {
			const list = file.document?.root && require_compare.settingsOf(file.document.root, "subagent")?.get("availableAgents");
			if (!Array.isArray(list?.value) || list.items.length > 0) return [];
			return [{
				origin: list,
				key: list.name,
				level: "warning",
				message: messages$15.emptyAgentList()
			}];
		}
	}
};

// src/vendors/kiro/rules/engine-mismatch.ts
const messages$14 = defineMessages({
	oneEngineOnly: ({ source, strict, lax, capability, resource, asks }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} binds only the ${strict} engine: under ${lax} the agent can ${require_review.doing(capability)} such as ${require_git_guard.code(resource)} ${asks ? "after" : "without"} asking. State it in ${lax === "v2" ? "`toolsSettings`" : "`permissions`"} too.`,
	judgedV2Only: "Only the v3 engine loads this agent, and the policy file judges only v2. Add `v3` to `engines` there, so that the agent is reviewed."
});
const SHARED = [
	"shell",
	"fs_write",
	"fs_read",
	"web_fetch",
	"subagent",
	"mcp"
];
function onlyUnder(strict, lax, level, { store }) {
	return SHARED.flatMap((capability) => {
		const policy = strict.access(capability);
		const restricted = require_compare.foldClauses(policy, (item) => require_compare.RANK[item.decision] < require_compare.RANK.ask && require_compare.originOf(item) !== void 0);
		const denied = require_compare.foldClauses(policy, (item) => require_compare.RANK[item.decision] === require_compare.RANK.deny && require_compare.originOf(item) !== void 0);
		const examples = new require_compare.Examples(store, capability);
		const allowed = examples.plain(require_compare_guard.allOf([restricted, require_compare.atLeast(lax.access(capability), require_compare.RANK.allow)]));
		const resource = allowed ?? examples.plain(require_compare_guard.allOf([denied, require_compare.atLeast(lax.access(capability), require_compare.RANK.ask)]));
		const origin = resource === void 0 ? void 0 : require_compare.originOf(require_compare.decide(policy, resource));
		if (resource === void 0 || !origin) return [];
		const example = require_compare.shownAction(capability, resource);
		const engines = {
			strict: strict.engine.name,
			lax: lax.engine.name
		};
		const message = messages$14.oneEngineOnly({
			source: origin,
			...engines,
			capability,
			resource: example.resource,
			asks: allowed === void 0
		});
		return [{
			origin,
			key: `${engines.strict} ${capability}`,
			level,
			example,
			message
		}];
	});
}
const engineMismatch = {
	id: "engine-mismatch",
	level: "warning",
	summary: "A restriction holds under one of Kiro's engines and not under the other.",
	check: { agentFile({ file, outcomes: { v2, v3 }, upgraded }, scope) {
		if (!isJudged(scope, "v3") && !v2 && v3?.agent) return [{
			origin: require_review_guard.fileOrigin(file.source.path),
			level: "notice",
			message: messages$14.judgedV2Only()
		}];
		const root = file.document?.root;
		if (scope.workspace.rosters.length < 2 || !v2?.agent || !v3?.agent || !root?.first("permissions", "excludedTools")) return [];
		const level = upgraded || root.first("allowedTools", "toolsSettings") ? "warning" : "notice";
		return [...onlyUnder(v3.agent, v2.agent, level, scope), ...onlyUnder(v2.agent, v3.agent, level, scope)];
	} }
};

// src/vendors/kiro/rules/idle-server.ts
const messages$13 = defineMessages({ idle: ({ name }) => `The server ${require_git_guard.code(name)} starts with this agent, but \`tools\` offers none of its tools. Add ${require_git_guard.code(`@${name}`)} to \`tools\`, or remove the server.` });
const idleServer = {
	id: "idle-server",
	level: "warning",
	summary: "An agent starts an MCP server and is offered none of its tools.",
	check: { agentFile(agentFile, scope) {
		const { store } = scope;
		const root = agentFile.file.document?.root;
		const agent = intendedAgent(agentFile, scope);
		if (!agent?.servers.length || !root?.get("tools")) return [];
		if (agent.engine.name === "v3" && (require_compare.includeMcpJson(root) || require_compare.possible(agent.access("subagent")) !== require_compare_guard.NOTHING)) return [];
		const selectors = ["tools", "allowedTools"].flatMap((list) => require_compare.selectorsIn(root.get(list)));
		const named = require_compare_guard.anyOf(selectors.flatMap(({ text }) => [require_compare.offeredBy(store, "mcp")(text), require_compare.offering(store, "mcp")(text)]));
		return serverNodes(agentFile.file).filter(({ name }) => agent.servers.some((server) => server.name === name)).filter(({ name }) => store.solver.isEmpty(require_compare_guard.allOf([require_compare.toolsOfServer(store, name), named]))).map((node) => ({
			origin: node,
			key: node.name,
			message: messages$13.idle({ name: node.name })
		}));
	} }
};

// src/vendors/kiro/rules/invalid-config.ts
const V3_ONLY_KEYS = [
	"permissions",
	"excludedTools",
	"includePowers",
	"dispatchKind",
	"effortLevel",
	"memory"
];
const HOOK_FORMATS = {
	legacy: "This is a legacy hook, with `when` and `then`, saved as `.json`.",
	current: "This is a hook file in today's form, saved as `.kiro.hook`. Rename it to `.json`.",
	"by-trigger": "These hooks are listed by trigger, as in a V2 agent or in Claude Code. A hook file takes one list, with a `trigger` in each hook."
};
const messages$12 = defineMessages({ hookFormat: ({ format }, { vendor }) => `${HOOK_FORMATS[format]} ${EFFECTS$1["no-hooks"](vendor)}` });
function isMeantForV3({ file, upgraded, outcomes }) {
	const root = file.document?.root;
	if (!root || !outcomes.v3?.agent || upgraded) return false;
	return Array.isArray(root.get("hooks")?.value) || root.get("tools")?.value === "*" || !root.get("name") || root.first(...V3_ONLY_KEYS) !== void 0;
}
const isNoHook = ({ kind, document }) => kind === "hooks" && document?.root && !document.error && !document.root.first("hooks", "when", "trigger", "triggers", "action", "actions");
function otherFormatOf({ kind, document }) {
	const root = document?.error ? void 0 : document?.root;
	if (kind === "legacyHook") return root?.get("hooks")?.items.length ? "current" : void 0;
	if (kind !== "hooks") return void 0;
	if (root?.get("when") && root.get("then")) return "legacy";
	return root?.get("hooks")?.members.length ? "by-trigger" : void 0;
}
function levelOf(file) {
	if (isNoHook(file)) return "notice";
	return file.kind === "mcp" && file.source.text.trim() === "" ? "warning" : void 0;
}
function hiddenFrontMatter(file) {
	const { kind, document, source } = file;
	if (kind !== "markdownAgent" || document || !/^\uFEFF?---/.test(source.text)) return void 0;
	const reason = require_review_guard.invisibleCause(source.text.slice(0, 12));
	return reason && hitOfProblem(file, require_compare.fatalProblem({
		origin: require_review_guard.fileOrigin(source.path),
		reason
	}, "falls-back"));
}
function problemsOfEngines(agentFile, scope) {
	const { file, outcomes } = agentFile;
	const engines = require_main.ENGINE_NAMES$1.filter((name) => isJudged(scope, name));
	const errorsFirst = engines.flatMap((engine) => (outcomes[engine]?.problems.filter(isInvalid) ?? []).map((problem) => {
		const othersLoad = engines.some((other) => other !== engine && outcomes[other]?.agent);
		const level = othersLoad && engine === "v2" && isMeantForV3(agentFile) ? "notice" : void 0;
		return {
			...hitOfProblem(file, problem, othersLoad && problem.fatal ? engine : void 0),
			level
		};
	})).toSorted((a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level)));
	return require_main.uniqueBy(errorsFirst, ({ origin }) => require_review_guard.lineAndColumn(origin));
}
const kiroInvalidConfig = {
	...invalidConfig,
	check: {
		file(file) {
			const [first] = file.problems.filter(isInvalid);
			const format = first && otherFormatOf(file);
			if (format) return [{
				origin: require_review_guard.fileOrigin(file.source.path),
				key: format,
				message: messages$12.hookFormat({ format })
			}];
			const hits = first && file.kind === "legacyHook" ? [hitOfProblem(file, first)] : checkFile$3(file);
			return first ? hits.map((hit) => ({
				...hit,
				level: levelOf(file)
			})) : hits;
		},
		agentFile(agentFile, scope) {
			const hidden = hiddenFrontMatter(agentFile.file);
			return hidden ? [hidden] : problemsOfEngines(agentFile, scope);
		}
	}
};

// src/vendors/kiro/rules/invalid-pattern.ts
function effectOn({ effect, capability }) {
	if (effect !== "deny") return "skipped";
	return require_compare.v2ListOf(capability, "deny")?.failsClosed ? "refuses-all" : "dropped";
}
const kiroInvalidPattern = {
	...invalidPattern,
	check: { file: (file, { store }) => patternEntries(store, file).flatMap((entry) => entry.error ? [hitOfInvalidEntry(entry.node, entry.error, effectOn(entry))] : []) }
};

// src/rules/command-text.ts
const CONTINUED_LINE = /^(.*\\\r?\n)*.*/;
function partOfCommand(tree, { position: { path, line } }, part) {
	const content = tree.content(path);
	if (!("text" in content)) return void 0;
	const rest = content.text.split("\n").slice(line - 1).join("\n");
	const match = part.exec(CONTINUED_LINE.exec(rest)?.[0] ?? "");
	if (!match) return void 0;
	const start = content.text.length - rest.length + match.index;
	const end = start + match[0].length;
	return {
		origin: new require_review_guard.SourceFile(path, content.text).origin(start, end),
		replacedBy: (text) => ({
			start,
			end,
			text
		})
	};
}

// src/vendors/kiro/rules/missing-agent.ts
const opening = ({ id, place }) => `${place ? require_git_guard.capitalized(require_review.runTitle(place)) : "`chat.defaultAgent`"} names the agent ${require_git_guard.code(id)}`;
const OUTCOME = "Kiro then stops, or starts its default agent, which has every tool.";
const messages$11 = defineMessages({
	unknown: (start) => `${opening(start)}, which no file here defines. ${OUTCOME}${require_git_guard.suggestion(start.meant === void 0 ? "Add it to `.kiro/agents`, or name an agent that is there." : void 0, start.meant)}`,
	otherName: (start) => `${opening(start)}, but an agent goes by its \`name\`, and that of ${require_git_guard.code(start.file)} is ${require_git_guard.code(start.meant)}. ${OUTCOME} Make the two names the same.`,
	refused: (start) => `${opening(start)}, but ${require_git_guard.code(start.file)} does not load. ${OUTCOME} Mend that file.`,
	otherEngine: (start) => `${opening(start)}, but only the ${start.engine} engine loads ${require_git_guard.code(start.file)}, and the run ${start.isPinned ? "chooses the other" : "may get the other"}. ${OUTCOME} Start it with \`--${start.engine}\`.`,
	otherFolder: (start) => `${opening(start)}, but starts in a folder that has no \`.kiro/agents\`. ${OUTCOME} Start it in the folder that has.`
});
const PLAIN_ID = /^[\w.-]+$/;
const isBuiltIn = (id, { workspace }) => /^kiro_/.test(id) || workspace.rosters.some(({ engine }) => engine.builtInDelegates.includes(id));
function hitInRun(run, id, { message, level, meant }, { workspace }) {
	const flagValue = PLAIN_ID.test(id) && new RegExp(`(?<=--agent[= ]["']?)${id.replaceAll(".", "\\.")}(?![\\w.-])`);
	const value = flagValue ? partOfCommand(workspace.tree, run.origin, flagValue) : void 0;
	const fix = value !== void 0 && meant !== void 0 && PLAIN_ID.test(meant) ? {
		title: `Write ${require_git_guard.code(meant)}`,
		edit: value.replacedBy(meant)
	} : void 0;
	return {
		origin: value?.origin ?? run.origin,
		key: `${require_compare.keyOfPlace(run)} ${id}`,
		level,
		message,
		fix
	};
}
const wasDefined = (id, { base, workspace }) => base?.workspaces.some((old) => require_compare.keyOfWorkspace(old) === require_compare.keyOfWorkspace(workspace) && old.agentFiles.some((file) => file.id === id)) ?? false;
function causeOfUnknown(start, scope) {
	const { id } = start;
	const { workspace } = scope;
	const namesake = workspace.agentFiles.find(({ file, loads }) => loads && require_git_guard.baseName(file.name).replace(/\.\w+$/, "") === id);
	const meant = namesake?.id ?? require_review_policy.nearest(id, require_compare.agentsIn(workspace).map((agent) => agent.id));
	if (namesake) return {
		meant,
		message: messages$11.otherName({
			...start,
			file: namesake.file.name,
			meant: namesake.id
		})
	};
	return {
		meant,
		level: meant !== void 0 || wasDefined(id, scope) ? void 0 : "notice",
		message: messages$11.unknown({
			...start,
			meant
		})
	};
}
const mayBeSetUp = ({ unresolved }) => unresolved?.parts.some(({ reason }) => reason.kind !== "run-word" && reason.kind !== "run-arguments") ?? false;
function causeInRun(run, id, scope) {
	const { rosters, agentFiles } = scope.workspace;
	const start = {
		id,
		place: run.place
	};
	const files = agentFiles.filter((file) => file.id === id);
	const [first] = files;
	if (!first) {
		const cause = causeOfUnknown(start, scope);
		return (mayBeSetUp(run) || !run.exposure && cause.level === "notice") && !wasDefined(id, scope) ? void 0 : cause;
	}
	const loaded = files.flatMap(({ agents }) => agents);
	const lacking = run.ways.filter(({ isAgentMissing }) => isAgentMissing).map(({ agent }) => agent.engine);
	if (rosters.some(({ engine, agents }) => lacking.includes(engine) && agents.has(id))) return mayBeSetUp(run) ? void 0 : { message: messages$11.otherFolder(start) };
	const other = loaded.find(({ engine }) => !lacking.includes(engine));
	if (!other) return { message: messages$11.refused({
		...start,
		file: first.file.name
	}) };
	if (rosters.length < 2) return void 0;
	const isPinned = run.ways.length === 1;
	const mayBeRight = !isPinned && (other.engine.name === "v2" || run.trustsShellBy !== void 0 || run.unresolved);
	return {
		message: messages$11.otherEngine({
			...start,
			file: other.path,
			engine: other.engine.name,
			isPinned
		}),
		level: mayBeRight ? "notice" : void 0
	};
}
const keyOfStart = (run) => [
	require_compare.keyOfPlace(run),
	run.origin.position.path,
	require_review_guard.lineAndColumn(run.origin),
	run.agentId
].join();
function inRuns(scope) {
	const isMissing = ({ ways }) => ways.some(({ isAgentMissing }) => isAgentMissing);
	const missing = scope.workspace.runs.filter(isMissing);
	if (missing.length === 0) return [];
	const alternatives = require_main.groupBy(scope.repository.workspaces.flatMap(({ runs }) => runs), keyOfStart);
	return missing.flatMap((run) => {
		const id = run.agentId;
		if (id === void 0 || isBuiltIn(id, scope) || !alternatives.get(keyOfStart(run))?.every(isMissing)) return [];
		const cause = causeInRun(run, id, scope);
		return cause ? hitInRun(run, id, cause, scope) : [];
	});
}
function inSettings(scope) {
	const { defaultAgent, agentFiles } = scope.workspace;
	if (!defaultAgent) return [];
	const { id, origin } = defaultAgent;
	if (isBuiltIn(id, scope) || agentFiles.some((file) => file.id === id)) return [];
	const { message, level } = causeOfUnknown({
		id,
		place: void 0
	}, scope);
	return level === "notice" ? [] : [{
		origin,
		key: id,
		message
	}];
}
const missingAgent = {
	id: "missing-agent",
	level: "warning",
	summary: "A run does not get the agent that it names.",
	check: { workspace: (scope) => [...inRuns(scope), ...inSettings(scope)] }
};

// src/vendors/kiro/rules/missing-file.ts
const messages$10 = defineMessages({
	prompt: ({ flaw: { reason, advice } }, { say }) => `${require_git_guard.capitalized(say(reason))}, so V3 skips the agent and starts its default one, which has every tool.${advice ? ` ${say(advice)}` : ""}`,
	resource: ({ path }) => `The resource ${require_git_guard.code(path)} is not in the repository, so Kiro skips it with no warning. Commit it, or correct the path, which starts at the workspace.`
});
const kiroMissingFile = {
	...missingFile,
	check: { agentFile({ file, outcomes }, { repository, workspace }) {
		const prompts = (outcomes.v3?.problems ?? []).filter(({ kind }) => kind === "missing-file");
		const resources = require_compare.namedResources(file.document?.root).filter(({ glob }) => repository.tree.resolve(require_git_guard.joinPath(workspace.root, glob)).kind === "missing");
		return [...prompts.map((flaw) => ({
			origin: flaw.origin,
			key: "prompt",
			message: messages$10.prompt({ flaw })
		})), ...resources.map(({ node, glob }) => ({
			origin: node,
			key: glob,
			message: messages$10.resource({ path: glob })
		}))];
	} }
};

// src/vendors/kiro/rules/no-tools.ts
const messages$9 = defineMessages({ noTools: "With no `tools` key the agent has no tool at all: it cannot even read a file. List its tools, or write `tools: []` if that is meant." });
const noTools = {
	id: "no-tools",
	level: "warning",
	summary: "An agent has no `tools` key, and so no tool.",
	check: { agentFile({ file, loads }) {
		const root = file.document?.root;
		if (!root || !loads || root.get("tools")) return [];
		if (file.kind === "jsonAgent" && root.get("allowedTools")?.children.length) return [];
		return [{
			origin: root.get("name") ?? require_review_guard.fileOrigin(file.source.path),
			message: messages$9.noTools()
		}];
	} }
};

// src/vendors/kiro/rules/ignored-settings.ts
const IGNORED_SETTINGS = {
	"url-beside-command": "is ignored, since the server also has a `command`. Keep one.",
	"line-for-program": "is taken whole for a program's name, since a server starts with no shell. Put the other words in `args`.",
	"nothing-to-start": "names no command and no address, so Kiro starts nothing for it.",
	"exact-names": "takes exact names of tools under the v3 engine, so this pattern matches none. List each tool.",
	"names-of-ignore-files": "takes the names of ignore files, not paths to hide, so this entry hides nothing. Put it in `.kiroignore`, and list `.kiroignore` here.",
	"global-only": "counts only in a user's own settings, so Kiro ignores it here.",
	"prompt-as-text": "is sent to the model as it stands. To load a file, write `file://` and its path from the agent's folder.",
	"in-a-skill": "is never read in a skill, so it limits nothing. Put limits and hooks in an agent."
};
const idle = hitsOfIgnored(IGNORED_SETTINGS);
const isGlob = ({ text }) => /[*?]/.test(text);
function inServer$1(server, isV3Judged) {
	const [command, url] = [server.get("command"), server.get("url")];
	const isLine = command && /^[\w.-]+ \S/.test(command.text) && !server.get("args")?.children.length;
	return [
		...command?.text && url?.text ? [idle(url, "url-beside-command")] : [],
		...[
			"command",
			"url",
			"type"
		].some((key) => server.get(key)?.text) ? [] : [idle(server, "nothing-to-start")],
		...isLine ? [idle(command, "line-for-program")] : [],
		...require_review_guard.strings(server.get("autoApprove")).filter((node) => isGlob(node) && node.text !== "*").map((node) => idle(node, "exact-names")),
		...require_review_guard.strings(isV3Judged ? server.get("disabledTools") : void 0).filter(isGlob).map((node) => idle(node, "exact-names"))
	];
}
const inEditor = (file) => require_review_guard.strings(require_compare.editorSettings(file).get("agentIgnoreFiles")).filter((node) => isGlob(node) || /\/$|(^|\/)\.env|\.(pem|key)$/.test(node.text)).map((node) => idle(node, "names-of-ignore-files"));
const GLOBAL_ONLY = ["chat.agentEngine", "chat.enableAutoAgentUpgrade"];
function ignoredSettings(file, isV3Judged) {
	if (file.kind === "editor") return inEditor(file);
	if (file.kind === "languageServers") return (file.loaded?.get("languages")?.members ?? []).filter((node) => !node.get("command")?.text).map((node) => idle(node, "nothing-to-start"));
	if (file.kind === "cliSettings") return GLOBAL_ONLY.flatMap((key) => file.loaded?.get(key) ?? []).map((node) => idle(node, "global-only"));
	const prompt = file.kind === "jsonAgent" ? file.document?.root?.get("prompt") : void 0;
	return [...prompt && /^(file:(?!\/\/)\S+|[\w.~/-]+\.(md|txt))$/.test(prompt.text) ? [idle(prompt, "prompt-as-text")] : [], ...serverNodes(file).flatMap((server) => inServer$1(server, isV3Judged))];
}
function ignoredInSkill(file) {
	return [...((file.path.endsWith("/SKILL.md") ? /^\uFEFF?---\r?\n.*?\n---/s.exec(file.text)?.[0] : void 0) ?? "").matchAll(/^(allowed-tools|hooks)(?=:)/gm)].map(({ 0: key, index }) => ({
		origin: file.origin(index, index + key.length),
		key,
		message: messages$19.ignoredSetting({
			key,
			why: IGNORED_SETTINGS["in-a-skill"]
		})
	}));
}

// src/vendors/kiro/rules/misplaced-files.ts
const MISPLACEMENTS = {
	"permissions-yml": "Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.",
	"settings-json": "Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.",
	"outside-settings": "Kiro reads this file only from `.kiro/settings/`. Move it there.",
	"agent-extension": "Kiro loads agents only from `.json` and `.md` files.",
	"hook-in-subfolder": "Kiro loads no hook from a subfolder. Move it to `.kiro/hooks/`.",
	"settings-extension": "Kiro reads its settings only from a `.json` file of this name.",
	"ignore-name": "This file hides nothing of the project from Kiro. Put its lines in `.kiroignore`, at the root.",
	"workflow-in-subfolder": "Kiro loads no workflow from a subfolder. Move it to `.kiro/workflows/`.",
	"hook-under-v2": "The v2 engine reads no hook file, and the policy file names only that engine. So this never runs, or runs with no review. Put the hook in each agent, or add `v3` to `engines`.",
	"hook-extension": "Kiro loads hooks only from `.json` files, so this one never runs.",
	"legacy-agent": "Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`. Move this agent there.",
	"legacy-hook": "Neither the CLI nor the current IDE runs a `.kiro.hook` file by itself, so this hook never fires. `agent-fence migrate --hooks` rewrites it.",
	"linked-hook": "Kiro skips a hook file that is a link. Put the file itself here.",
	"permissions-file": "Kiro does not load this file from a repository, so it applies only to those who install it. To make it apply to everyone, put the rules in an agent.",
	"late-front-matter": "The front matter does not start on the first line, so Kiro does not load this agent. Remove what stands before `---`."
};
const BY_NAME = [
	[/^\.kiro\/(.+\/)?permissions\.yml$/, "permissions-yml"],
	[/^\.kiro\/settings\.json$/, "settings-json"],
	[/^\.kiro\/(mcp|sandbox|lsp|cli)\.json$/, "outside-settings"],
	[/^\.kiro\/settings\/(mcp|sandbox|lsp|cli)\.(ya?ml|jsonc)$/, "settings-extension"],
	[/^\.kiro\/(settings\/)?(kiro)?ignore$/, "ignore-name"],
	[/^\.kiro\/agents\/[^/]+\.(ya?ml|jsonc|JSON|MD)$/, "agent-extension"],
	[/^\.kiro\/hooks\/.+\/[^/]+\.kiro\.hook$/, "hook-in-subfolder"],
	[/^\.kiro\/workflows\/.+\/[^/]+\.workflow\.\w+$/, "workflow-in-subfolder"]
];
const misplaced = hitsOfMisplaced(MISPLACEMENTS);
const HOOK_KEY = /^[\s{-]*"?(trigger|when|hooks)"?\s*:|"(trigger|when)"\s*:/m;
function placementOf({ name, path, skipped }, { tree }) {
	if (skipped === "link") return "linked-hook";
	if (skipped === "engine") return /^\.kiro\/hooks\//.test(name) ? "hook-under-v2" : void 0;
	if (require_main.MAY_BE_HOOK.test(name) && HOOK_KEY.test(tree.loadedText(path))) return name.split("/").length > 3 ? "hook-in-subfolder" : "hook-extension";
	return BY_NAME.find(([place]) => place.test(name))?.[1];
}
function placementOfRead({ kind, name, loaded }, { files }) {
	if (kind === "permissions") return "permissions-file";
	if (kind === "ignore") return /^\.kiro\/(settings\/)?\.kiroignore$/.test(name) ? "ignore-name" : void 0;
	if (name.startsWith(".amazonq/")) return files.some((file) => file.name.startsWith(".kiro/agents/")) ? "legacy-agent" : void 0;
	const runsByItself = loaded?.get("enabled")?.value !== false && loaded?.get("when")?.get("type")?.text !== "userTriggered";
	return kind === "legacyHook" && loaded && runsByItself ? "legacy-hook" : void 0;
}
function misplacedFile(file, workspace) {
	const how = placementOfRead(file, workspace);
	return how ? [misplaced(file.source.path, how)] : [];
}
const misplacedStrays = (workspace) => workspace.strays.flatMap((stray) => {
	const how = placementOf(stray, workspace);
	return how ? [misplaced(stray.path, how)] : [];
});

// src/vendors/kiro/rules/not-loaded.ts
const messages$8 = defineMessages({
	v2Field: ({ key, isMarkdown }) => `${require_git_guard.code(key)} is a V2 field, and ${isMarkdown ? "Kiro ignores it in a Markdown agent" : "V3 ignores it beside `permissions`"}. Write \`permissions.rules\` instead.`,
	droppedSpelling: ({ key, used }) => `${require_git_guard.code(key)} and ${require_git_guard.code(used)} are one tool, and Kiro drops this block whole, denies included. Merge them.`
});
const idleField = (node, message) => ({
	origin: node,
	key: node.name,
	idle: node.spelling,
	message
});
function ignoredLists({ file, upgraded }, root, isV2Judged) {
	const isMarkdown = file.kind === "markdownAgent";
	if (!isMarkdown && (upgraded || isV2Judged)) return [];
	return ["allowedTools", "toolsSettings"].flatMap((key) => root.get(key) ?? []).filter((node) => node.children.length > 0 || node.text !== "").map((node) => idleField(node, messages$8.v2Field({
		key: node.name,
		isMarkdown
	})));
}
function droppedSpellings(settings) {
	const tools = settings?.members.map(({ name }) => require_compare.capabilityOfSettings(name)) ?? [];
	if (!(require_main.unique(tools).length < tools.length)) return [];
	return Object.values(require_compare.V2_TOOLS).flatMap(({ settingsKeys }) => {
		const [used, ...dropped] = settingsKeys.flatMap((key) => settings?.get(key) ?? []);
		return dropped.filter((node) => node.spelling !== used?.spelling).map((node) => idleField(node, messages$8.droppedSpelling({
			key: node.name,
			used: used?.name ?? ""
		})));
	});
}
const kiroNotLoaded = {
	...notLoaded,
	check: {
		file: (file, scope) => [...misplacedFile(file, scope.workspace), ...ignoredSettings(file, isJudged(scope, "v3"))],
		agentFile(agent, scope) {
			const { document, source } = agent.file;
			if (document?.root) return [...ignoredLists(agent, document.root, isJudged(scope, "v2")), ...droppedSpellings(document.root.get("toolsSettings"))];
			return hasLateFrontMatter(agent.file) ? [misplaced(source.path, "late-front-matter")] : [];
		},
		workspace: ({ workspace }) => misplacedStrays(workspace),
		repository: ({ repository }) => repository.prose.flatMap(ignoredInSkill)
	}
};

// src/vendors/kiro/rules/open-sandbox.ts
const messages$7 = defineMessages({
	disabled: "The sandbox is off, so commands run with all the rights of the user. Write `true`.",
	networkOpen: "`DEFAULT_ALLOWED` lets sandboxed commands reach any host, and deny rules cannot be relied on. Write `COMMON_DEPENDENCIES` or `DEFAULT_BLOCKED`.",
	anyHost: (grant) => letsTheAgent(grant, `reach any host from the sandbox, such as ${require_git_guard.code(grant.example.resource)}`, "List the hosts that it needs.")
});
const openSandbox = {
	id: "open-sandbox",
	level: "warning",
	aboutGrants: true,
	summary: "The sandbox is off, or lets commands reach any host.",
	check: {
		file({ kind, loaded }) {
			const [enabled, network] = kind === "sandbox" ? [loaded?.get("enabled"), loaded?.get("networkAccess")] : [];
			if (enabled?.value === false) return [{
				origin: enabled,
				key: "off",
				message: messages$7.disabled()
			}];
			if (network?.text !== "DEFAULT_ALLOWED") return [];
			return [{
				origin: network,
				key: "network",
				example: {
					capability: "sandbox_network",
					resource: "untrusted.test"
				},
				message: messages$7.networkOpen()
			}];
		},
		holder: (holder, scope) => grantsOf(holder, scope, "reachAnyHost").map((grant) => hitOf(grant, messages$7.anyHost(grant)))
	}
};

// src/vendors/kiro/rules/pattern-dialect.ts
const SEVERAL_COMMANDS = "spans several commands, but Kiro judges each command of a line alone";
const MISREADINGS = {
	"several-commands": SEVERAL_COMMANDS,
	"several-commands-or": `${SEVERAL_COMMANDS}, and \`|\` in a regex means "or"`,
	"star-repeats": "is read as a regex, where `*` repeats the character before it",
	ungrouped: "is anchored without a group, so it means \"starts with the first, or ends with the last\"",
	"bare-host": "is a host name, but it is tried on the whole URL",
	"url-for-host": "never matches, since V3 compares only the host name",
	"not-server-tool": "never matches, since a rule names `server/tool`",
	"regex-in-rule": "looks like a regex, but in a V3 rule only `*` is special",
	"shell-operator": "holds a shell operator, but Kiro judges each command alone and without its redirects",
	"plain-braces": "has braces, which outside paths are plain text",
	"negated-path": "starts with `!`, but Kiro has no negated paths",
	"regex-in-list": "looks like a regex, but this list takes globs",
	"stray-space": "has a no-break space, or a space at one end, which Kiro matches as it stands",
	"no-resource": "never matches, since this capability is all or nothing",
	"claude-code": "is written as in Claude Code, but Kiro matches the command's own text",
	backslash: "has a backslash, but folders are separated by `/`"
};
const messages$6 = defineMessages({ misread: ({ pattern, how, rewritten }) => `${require_git_guard.code(pattern)} ${MISREADINGS[how]}.${rewritten === void 0 ? "" : ` Write ${require_git_guard.code(rewritten)}.`}` });
function skeletonOf(regex) {
	let skeleton = regex.replace(/\\.|\[[^\]]*\]/gs, "\0");
	while (/\([^()]*\)/.test(skeleton)) skeleton = skeleton.replace(/\([^()]*\)/g, "\0");
	return skeleton;
}
function inRegex({ node: { text }, capability }) {
	const skeleton = skeletonOf(text);
	if (/^\*.|[\w /:=-]\*/s.test(skeleton) && !/\.\*|\0| \*\S/.test(skeleton.replace(/ \*(?= |$)/g, ""))) return {
		how: "star-repeats",
		rewritten: text.replace(/[.+?()]/g, "\\$&").replace(/ \*$/, "\0").replace(/\*+/g, ".*").replace("\0", "( .*)?")
	};
	if (capability === "shell" && / \\?\| |&&/.test(text.replace(/\([^()]*\)/g, ""))) return { how: skeleton.includes("|") ? "several-commands-or" : "several-commands" };
	if (/(?<!\$|\.\*)\||\|(?!\^|\.\*)/.test(skeleton)) return {
		how: "ungrouped",
		rewritten: `(${text.replace(/^\^|(?<!\\)\$$/g, "")})`
	};
	if (capability === "web_fetch" && /^\^?[\w\\.-]+\$?$/.test(text)) return {
		how: "bare-host",
		rewritten: `https?://${text.replace(/^\^|\$$/g, "")}(/.*)?`
	};
}
function looksLikeRegex(capability, text) {
	if (capability === "shell") return looksLikeCommandRegex(text);
	const isHost = capability === "web_fetch" || capability === "sandbox_network";
	return looksLikeNameRegex(text) || !isHost && text.includes(".*");
}
function inWildcard({ node: { text }, capability }) {
	if (capability === "web_fetch" && text.includes("/")) {
		const host = text.replace(/^.*:\/\//, "").replace(/\(?[/:].*/s, "");
		return {
			how: "url-for-host",
			rewritten: looksLikeNameRegex(host) ? wildcardMeantBy(host) : host
		};
	}
	if ((capability === "web_search" || capability === "diagnostics") && text !== "*") return { how: "no-resource" };
	if (capability === "shell" && /^Bash\(|\w:\*$/.test(text) && !/\brun /.test(text)) return {
		how: "claude-code",
		rewritten: text.replace(/^Bash\((.*)\)$/s, "$1").replace(/:\*$/, " *")
	};
	if (capability === "mcp" && text !== "*" && (text.startsWith("@") || !/[/*]/.test(text))) return {
		how: "not-server-tool",
		rewritten: text.replace(/^@/, "") + (text.includes("/") ? "" : "/*")
	};
	if (looksLikeRegex(capability, text)) return {
		how: "regex-in-rule",
		rewritten: wildcardMeantBy(text)
	};
	if (capability === "shell" && / \| |&&|[ *]>/.test(text)) return { how: "shell-operator" };
	return /\{[^}]*,[^}]*\}/.test(text) ? { how: "plain-braces" } : void 0;
}
function inPath({ node: { text } }) {
	if (text.startsWith("!")) return { how: "negated-path" };
	return /[\w:~]\\[\w*.]/.test(text) ? {
		how: "backslash",
		rewritten: text.replaceAll("\\", "/")
	} : void 0;
}
function misreadingOf(entry) {
	if (entry.error) return void 0;
	const { text } = entry.node;
	const retyped = text.replaceAll("\u00A0", " ").replace(/^ +(?![*+?{])| +$/g, "");
	if (retyped !== text && !/[\\*]\s+$/.test(text)) return {
		how: "stray-space",
		rewritten: retyped
	};
	if (require_review_guard.isPath(entry.capability)) return inPath(entry);
	if (entry.engine === "v3") return inWildcard(entry);
	if (entry.dialect === require_compare.v2AwsCall && looksLikeNameRegex(text)) return {
		how: "regex-in-list",
		rewritten: wildcardMeantBy(text)
	};
	return entry.dialect === require_compare.v2Regex ? inRegex(entry) : void 0;
}
const withFix = (node, hit) => {
	const { rewritten } = hit.message.data;
	return {
		...hit,
		fix: rewritten === void 0 ? void 0 : rewriting(node, rewritten)
	};
};
const regexAt = (node, glob = node.text) => regexesAmong([{
	origin: node,
	glob,
	entry: node.text
}], "glob").map((hit) => withFix(node, hit));
const hitAt = (node, mistake) => withFix(node, {
	origin: node,
	key: node.text,
	message: messages$6.misread({
		pattern: node.text,
		...mistake
	})
});
function mistakesIn(entry) {
	const { node, capability, error } = entry;
	if (!error && require_review_guard.isPath(capability) && !node.text.startsWith("!") && looksLikePathRegex(node.text)) return regexAt(node);
	const mistake = misreadingOf(entry);
	return mistake ? [hitAt(node, mistake)] : [];
}
function inOtherGlobs(file) {
	const root = file.document?.root;
	const ofAnyKind = ruleNodes(file).filter((rule) => require_compare.capabilitiesOfRule(rule).length > 2).flatMap((rule) => [...require_review_guard.strings(rule.get("match")), ...require_review_guard.strings(rule.get("exclude"))]);
	const watched = file.kind === "legacyHook" ? require_review_guard.strings(root?.get("when")?.get("patterns")) : [];
	return [...[...ofAnyKind, ...watched].flatMap((node) => regexAt(node)), ...(require_compare.isAgentFile(file) ? require_compare.resourceEntries(root) : []).flatMap(({ node }) => regexAt(node, node.text.replace(/^\w+:\/\//, "")))];
}
const inServerTools = (file) => (require_compare.isAgentFile(file) ? [
	"tools",
	"allowedTools",
	"excludedTools"
] : []).flatMap((key) => require_review_guard.strings(file.document?.root?.get(key))).filter(({ text }) => text.startsWith("@") && looksLikeRegex("mcp", text)).map((node) => hitAt(node, {
	how: "regex-in-list",
	rewritten: wildcardMeantBy(node.text)
}));
const kiroPatternDialect = {
	...patternDialect,
	check: { file: (file, { store }) => [
		...patternEntries(store, file).flatMap(mistakesIn),
		...inOtherGlobs(file),
		...inServerTools(file)
	] }
};

// src/vendors/kiro/rules/unknown-tool.ts
const NAMES = require_main.unique(Object.values(require_compare.V2_TOOLS).map(({ name }) => name));
const ADVICE$1 = [
	[/^git(hub)?\b/i, "Git runs through `shell`; allow single commands there."],
	[/^mcp/i, "Write `@server` or `@server/tool`."],
	[/^(bash|shell\.)/i, "Write `shell`."],
	[/^(edit|multiedit|fsReplace)$/i, "Write `write`."],
	[/^(listDirectory|fileSearch)/, "Write `read` or `glob`."],
	[/^filesystem/, "Write `read` or `write`."],
	[/^(agent|task)$/i, "Write `subagent`."],
	[/^web(_browse)?$/, "Write `web_fetch` or `web_search`."]
];
const isServerSelector = (name) => /^@(?!builtin\/|mcp[:/])[^:]*$/.test(name);
const BOOKKEEPING = /* @__PURE__ */ new Set([...require_compare.OTHER_V2_TOOLS, ...require_compare.OTHER_V3_SELECTORS]);
const isBookkeeping = (name) => BOOKKEEPING.has(name.replace("@builtin/", ""));
const IS_KNOWN = {
	tools: require_compare_guard.perStoreAndKey((store, name) => require_compare.selectsDelegate(name) || require_compare.V3_TOOLS.some((tool) => require_compare.offers(store, name, tool)) || require_review_guard.ALL_CAPABILITIES.some((item) => require_compare.offeredBy(store, item)(name) !== require_compare_guard.NOTHING)),
	allowedTools: require_compare_guard.perStoreAndKey((store, name) => require_review_guard.ALL_CAPABILITIES.some((item) => require_compare.trustedBy(store, item)(name) !== require_compare_guard.NOTHING)),
	excludedTools: require_compare_guard.perStoreAndKey((store, name) => require_compare.selectsDelegate(name) || require_compare.V3_TOOLS.some((tool) => require_compare.selects(store, name, tool)))
};
const namesNoTool = (store, list, name) => !isBookkeeping(name) && !isServerSelector(name) && (/^@(?!builtin)/.test(name) || !IS_KNOWN[list](store, name));
function selectorMeantBy(name, servers) {
	const [, server, tool] = /^(?:@?mcp[:/]|mcp__)([\w.-]+?)(?:(?:__|[:/])([\w*-]+))?$/.exec(name) ?? /^@([\w.-]+):([\w*-]+)$/.exec(name) ?? [];
	if (server !== void 0) return `@${server}${tool === void 0 ? "" : `/${tool}`}`;
	for (const node of servers) {
		if (name === node.name || name.startsWith(`${node.name}/`)) return `@${name}`;
		if (["autoApprove", "disabledTools"].some((key) => require_review_guard.texts(node.get(key)).includes(name))) return `@${node.name}/${name}`;
		const prefix = [
			`mcp_${node.name}_`,
			`${node.name}___`,
			`${node.name}_`,
			`${node.name}.`
		].find((start) => name.startsWith(start));
		if (prefix !== void 0) return `@${node.name}/${name.slice(prefix.length)}`;
	}
}
function adviceOn(list, name, servers) {
	const selector = selectorMeantBy(name, servers);
	if (selector !== void 0) return { meant: selector };
	const ofClaude = CLAUDE_CODE_TOOLS.get(name.replace(/\(.*/s, ""));
	if (ofClaude !== void 0) return {
		advice: "That is Claude Code's name.",
		meant: ofClaude
	};
	if (list === "excludedTools") return { advice: "Use V3's names, such as `read`, `write` and `shell`." };
	const advice = ADVICE$1.find(([pattern]) => pattern.test(name))?.[1];
	if (advice !== void 0) return { advice };
	const meant = require_review_policy.nearest(name, NAMES);
	return meant === void 0 && servers.length > 0 ? { advice: "If it is a tool of an MCP server, write `@server/tool`." } : { meant };
}
const kiroUnknownTool = {
	...unknownTool,
	check: { agentFile: ({ file }, { store, workspace }) => [
		"tools",
		"allowedTools",
		"excludedTools"
	].flatMap((list) => require_main.uniqueBy(list === "allowedTools" && file.kind !== "jsonAgent" ? [] : require_compare.selectorsIn(file.document?.root?.get(list)), ({ text }) => text).filter(({ text }) => namesNoTool(store, list, text)).map(({ text: name, node }) => {
		const { advice, meant } = adviceOn(list, name, [...serverNodes(file), ...sharedServerNodes(workspace)]);
		return hitOfUnknownTool(node, {
			name,
			list,
			advice,
			meant
		});
	})) }
};

// src/vendors/kiro/rules/trust-list.ts
const messages$5 = defineMessages({
	empty: "An empty `--trust-tools=` reads as \"trust nothing\", but some releases were reported to trust tools with it. Leave the flag out: a run then refuses whatever would ask.",
	noSuchTool: ({ name, advice, meant }) => `The run trusts ${require_git_guard.code(name)}, which is no tool of Kiro's, so this approves nothing and calls that would ask are refused.${require_git_guard.suggestion(advice, meant)}`,
	awsUnderV3: ({ name }) => `The run trusts ${require_git_guard.code(name)}, but V3 has no such tool: it runs \`aws\` through the shell. Allow the \`aws\` commands that it needs in the agent's \`permissions\`.`
});
const EMPTY_FLAG = / --trust-tools(=(""|'')?| (""|''))(?=\s|$)/;
function adviceInRun(name, { ways }, workspace) {
	if (/^[\w@/-]+( +[\w@/-]+)+$/.test(name)) return { advice: "Separate the names with commas." };
	if (/^(shell|execute_bash)[(:]/.test(name)) return { advice: "The list takes whole tools. Allow single commands in the agent's file." };
	const servers = [...workspace.agentFiles.filter(({ agents }) => ways.some(({ agent }) => agents.includes(agent))).flatMap(({ file }) => serverNodes(file)), ...sharedServerNodes(workspace)];
	const specific = adviceOn("allowedTools", name, servers);
	if (specific.meant !== void 0 || adviceOn("allowedTools", name, []).advice !== void 0) return specific;
	const server = require_main.only(require_main.unique(servers.map((node) => node.name))) ?? "server";
	return { advice: `If it is a tool of an MCP server, write ${require_git_guard.code(`@${server}/${name}`)}.` };
}
function checkRun(run, { store, workspace }) {
	const { trustedTools, ways } = run;
	if (trustedTools.length === 0 && !run.hasEmptyTrustList) return [];
	const origin = partOfCommand(workspace.tree, run.origin, /--trust-tools/)?.origin ?? run.origin;
	const keyOf = (name) => `${require_compare.keyOfPlace(run)} ${name}`;
	if (trustedTools.length === 0) {
		const edit = partOfCommand(workspace.tree, run.origin, EMPTY_FLAG)?.replacedBy("");
		const fix = edit && {
			title: "Remove the flag",
			edit
		};
		return [{
			origin,
			key: keyOf(""),
			level: "notice",
			fix,
			message: messages$5.empty()
		}];
	}
	const isUnderV3 = ways.every(({ agent }) => agent.engine.name === "v3");
	return require_main.unique(trustedTools).flatMap((name) => {
		if (isUnderV3 && require_compare.V2_TOOLS.aws?.spellings.includes(name)) return [{
			origin,
			key: keyOf(name),
			message: messages$5.awsUnderV3({ name })
		}];
		if (require_compare.toolCalled(name) || !namesNoTool(store, "tools", name) || !namesNoTool(store, "allowedTools", name)) return [];
		return [{
			origin,
			key: keyOf(name),
			message: messages$5.noSuchTool({
				name,
				...adviceInRun(name, run, workspace)
			})
		}];
	});
}
const trustList = {
	id: "trust-list",
	level: "warning",
	summary: "A run's list of trusted tools does not mean what it seems to.",
	check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun(run, scope)) }
};

// src/vendors/kiro/rules/unexpanded-variable.ts
const UNEXPANDED = {
	bare: (name) => `Kiro expands ${require_git_guard.code(name)} only if it is written ${require_git_guard.code(`\${${name}}`)}, so the server gets the text as it stands.`,
	default: (name) => `Kiro has no default for a variable, so the server gets the text as it stands. Write ${require_git_guard.code(`\${${name}}`)}.`,
	editor: (name) => `${require_git_guard.code(name)} is a variable of VS Code's, which Kiro does not expand. Write a path from the workspace, or \`\${NAME}\` for a variable of the environment.`,
	prefixed: (name) => `Only the v2 engine knows the prefix \`env:\`. Write ${require_git_guard.code(`\${${name}}`)}, which both expand.`,
	home: () => "A server starts with no shell, so `~` stays as it is. Write `${HOME}`.",
	template: (name) => `Kiro does not fill in ${require_git_guard.code(`{{${name}}}`)}. Read the event, which the command gets as JSON on its standard input.`
};
const messages$4 = defineMessages({ unexpanded: ({ how, name }) => UNEXPANDED[how](name) });
const PLAIN_TEXT = [
	[/(?<![^\s=:/])\$([A-Z][A-Z\d]*(?:_[A-Z\d]+)*)(?![^\s/:])/, "bare"],
	[/(?<![^\s=])%([A-Z][A-Z_]{2,})%/, "bare"],
	[/\$\{(\w+):?[-=?]/, "default"],
	[/\$\{(workspaceFolder|workspaceRoot|userHome|input)\b/, "editor"],
	[/\$\{env:(\w+)\}/, "prefixed"]
];
function inServer(server, isV3Judged) {
	const words = [server.get("command")?.text ?? "", ...require_review_guard.texts(server.get("args"))];
	return [
		"env",
		"headers",
		"url",
		"cwd",
		...require_review.inlineShellCode(words.slice(require_review.programIn(words).index)) ? [] : ["command", "args"]
	].flatMap((key) => server.get(key)?.descendants() ?? []).flatMap((node) => {
		const [form, how] = PLAIN_TEXT.find(([reference]) => reference.test(node.text)) ?? [];
		const isHome = ["command", "cwd"].includes(node.name) && node.text.startsWith("~/");
		const name = isHome ? "HOME" : form?.exec(node.text)?.[1];
		if (name === void 0 || how === "prefixed" && !isV3Judged) return [];
		return [{
			origin: node,
			key: `${server.name} ${name}`,
			message: messages$4.unexpanded({
				how: isHome ? "home" : how ?? "bare",
				name
			})
		}];
	});
}
const unexpandedVariable = {
	id: "unexpanded-variable",
	level: "warning",
	summary: "Kiro takes a variable in a server or a hook as plain text.",
	check: {
		file: (file, scope) => serverNodes(file).flatMap((server) => inServer(server, isJudged(scope, "v3"))),
		launch(hook) {
			const name = require_compare.isHook(hook) && hook.isSure ? /(?<!\$)\{\{ ?(file\w*) ?\}\}/.exec(hook.target)?.[1] : void 0;
			return name === void 0 ? [] : [{
				origin: hook.origin,
				key: hook.target,
				message: messages$4.unexpanded({
					how: "template",
					name
				})
			}];
		}
	}
};

// src/vendors/kiro/rules/unknown-key.ts
const messages$3 = defineMessages({ systemPrompt: "`systemPrompt` works only in V2's interactive client: V3 ignores it, and the classic client refuses the file. Write `prompt`." });
const ADVICE = [
	[["deniedTools", "disallowedTools"], "Leave the tool out of `tools`, or under V3 list it in `excludedTools`."],
	[["canDelegate", "delegationRules"], "Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule."],
	[["conditionalPermissions"], "Kiro has no conditions. Write one agent for each situation."],
	[["trustAll"], "Tools that run without asking go in `allowedTools`."],
	[["allowedCommands", "deniedCommands"], "It belongs in `toolsSettings.shell`."],
	[["allowedPaths", "deniedPaths"], "It belongs in `toolsSettings.write` or `toolsSettings.read`."],
	[["trustedAgents", "availableAgents"], "It belongs in `toolsSettings.subagent`."],
	[["alwaysAllow"], "List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`."],
	[["requireConfirmationFor"], "Kiro asks about whatever no allow covers, so list what may run instead."],
	[["promptFile"], "Write `\"prompt\": \"file://path\"`."],
	[["git"], "Kiro has no `git` tool. Put Git commands in the settings of `shell`."],
	[["timeout"], "A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`."]
];
const SYNONYM_OF_DENIED = /^(exclude|blocked|disallowed|forbidden|deny)(?=Commands$|Paths$|Services$)/;
const OTHER_RESTRICTIONS = /^(availableAgents|mcpSandboxing|conditionalPermissions)$/i;
const HOOK_FILES = [
	"hooks",
	"legacyHook",
	"pluginHooks"
];
const TOOL_GUESSES = [
	["shell", /shell|bash|execute/i],
	["fs_write", /write|edit/i],
	["fs_read", /read/i],
	["aws", /aws/i],
	["web_fetch", /fetch/i]
];
function namesToolThatAgentHas(list, agentFile) {
	const agent = agentFile?.outcomes.v3?.agent ?? agentFile?.outcomes.v2?.agent;
	if (!agent) return false;
	return TOOL_GUESSES.some(([capability, names]) => names.test(list.spelling) && require_compare.possible(agent.access(capability)) !== require_compare_guard.NOTHING);
}
function losesRestriction(node, meant, agent) {
	if (isEmpty(node)) return false;
	if (/^(denied|disallowed)Tools$/.test(node.name)) return namesToolThatAgentHas(node, agent);
	const effect = node.parent?.get("capability") ? node.parent.get("effect")?.text : void 0;
	if (effect === void 0) return soundsRestrictive(node, meant, OTHER_RESTRICTIONS);
	return (effect === "allow" || effect === "evaluate") && Array.isArray(node.value) && ((meant ?? node.name) === "exclude" || !node.parent?.get("match"));
}
function checkKey({ kind }, key, agent) {
	const { node, known } = key;
	const advice = ADVICE.find(([keys]) => keys.includes(node.name))?.[1];
	const near = advice === void 0 ? require_review_policy.nearest(node.name.replace(SYNONYM_OF_DENIED, "denied"), known) : void 0;
	const meant = near === "systemPrompt" ? "prompt" : near;
	const isLost = !HOOK_FILES.includes(kind) && losesRestriction(node, meant, agent);
	return hitOfKey(key, {
		advice,
		meant,
		losesRestriction: isLost
	}, kind === "jsonAgent" ? "warning" : "notice");
}
const kiroUnknownKey = {
	...unknownKey,
	check: {
		file: (file) => ignoredKeysIn(file).map((key) => checkKey(file, key)),
		agentFile(agent) {
			const hits = Object.values(agent.outcomes).flatMap(({ problems }) => problems.filter(isIgnoredKey)).map((key) => checkKey(agent.file, key, agent));
			const alias = agent.file.document?.root?.get("systemPrompt");
			if (alias) hits.push({
				origin: alias,
				key: alias.name,
				message: messages$3.systemPrompt(),
				fix: renaming(alias, "prompt")
			});
			return hits;
		}
	}
};

// src/vendors/kiro/rules/unloaded-server.ts
const messages$2 = defineMessages({
	notIncluded: ({ name }) => `The server ${require_git_guard.code(name)} is in \`mcp.json\`, which V2 reads only for an agent with \`includeMcpJson\`, so this entry offers nothing there. Add \`"includeMcpJson": true\`, or declare the server in this file.`,
	undeclared: ({ name }) => `This agent declares no server ${require_git_guard.code(name)}, and without \`includeMcpJson\` V2 reads no \`mcp.json\`, not even the user's. Declare it in \`mcpServers\`, or add \`"includeMcpJson": true\`.`,
	misspelt: ({ name, meant }) => `No server of this agent or of \`mcp.json\` is named ${require_git_guard.code(name)}, so this entry offers nothing. Did you mean ${require_git_guard.code(`@${meant}`)}?`
});
const unloadedServer = {
	id: "unloaded-server",
	level: "warning",
	summary: "`tools` names an MCP server that the agent does not load.",
	check: { agentFile(agentFile, scope) {
		const { store, workspace } = scope;
		const root = agentFile.file.document?.root;
		const agent = intendedAgent(agentFile, scope);
		if (!root || !agent) return [];
		const entries = require_compare.selectorsIn(root.get("tools")).flatMap(({ text, node }) => {
			const name = /^@([\w.-]+)(\/|$)/.exec(text)?.[1];
			return name !== void 0 && !require_compare.OTHER_V3_SELECTORS.includes(`@${name}`) && require_compare.offering(store, "mcp")(text) !== require_compare_guard.NOTHING ? {
				name,
				node
			} : [];
		});
		if (entries.length === 0) return [];
		const own = root.get("mcpServers")?.members.map(({ name }) => name) ?? [];
		const shared = workspace.servers.map(({ name }) => name);
		const unused = [...own, ...shared].filter((name) => !entries.some((entry) => entry.name === name));
		return require_main.uniqueBy(entries, ({ name }) => name).flatMap(({ name, node }) => {
			if (own.includes(name)) return [];
			const place = {
				origin: node,
				key: name
			};
			if (shared.includes(name)) return agent.seesSharedServers ? [] : [{
				...place,
				message: messages$2.notIncluded({ name })
			}];
			const meant = require_review_policy.nearest(name, unused);
			if (meant !== void 0) return [{
				...place,
				message: messages$2.misspelt({
					name,
					meant
				})
			}];
			return agent.seesSharedServers ? [] : [{
				...place,
				message: messages$2.undeclared({ name })
			}];
		});
	} }
};

// src/vendors/kiro/rules/unused-approval.ts
const messages$1 = defineMessages({
	unoffered: ({ source }) => `${require_git_guard.capitalized(require_review.labelOfSource(source))} approves a tool that \`tools\` does not offer, so it does nothing until someone adds the tool. Offer the tool, or remove this.`,
	noToolsKey: "With no `tools` key the agent has no tool at all: `allowedTools` only skips prompts. List its tools in `tools`, and keep in `allowedTools` only those that may run without asking."
});
const lackedBy = ([gate]) => gate?.decision === "absent" ? gate.language : require_compare_guard.NOTHING;
function approvalsOf(agent, capability, { store: { solver } }) {
	const clauses = agent.access(capability);
	const lacking = lackedBy(clauses);
	return clauses.flatMap((item) => {
		const origin = item.decision === "allow" ? require_compare.originOf(item) : void 0;
		if (!origin) return [];
		return [{
			origin,
			capability,
			isUsed: lacking === require_compare_guard.NOTHING || !solver.isEmpty(require_compare_guard.allOf([item.match, require_compare_guard.not(lacking)])) || solver.isEmpty(item.match)
		}];
	});
}
function unusedIn(agent, scope) {
	const hasUnused = (capability) => onceForAlike(unusedIn, scope.workspace, agent, capability, () => lackedBy(agent.access(capability)) !== require_compare_guard.NOTHING && approvalsOf(agent, capability, scope).some(({ isUsed }) => !isUsed));
	if (!agent.mayAllow().some(hasUnused)) return [];
	const approvals = agent.mayAllow().flatMap((capability) => approvalsOf(agent, capability, scope));
	const hits = [...require_main.groupBy(approvals, ({ origin }) => require_review_guard.lineAndColumn(origin)).values()].filter((line) => !line.some(({ isUsed }) => isUsed)).map(([first]) => first).map(({ origin: source, capability }) => ({
		origin: source,
		key: capability === "mcp" ? require_review_guard.placeless(source) : capability,
		idle: require_review_guard.placeless(source),
		message: messages$1.unoffered({ source })
	}));
	return require_main.uniqueBy(hits, ({ key }) => key);
}
const kiroUnusedApproval = {
	...unusedApproval,
	check: {
		workspace: allowsRefusedInRuns,
		agentFile({ file, outcomes, upgraded }, scope) {
			const root = file.document?.root;
			const approved = root?.get("allowedTools");
			if (file.kind === "jsonAgent" && root && approved?.children.length && require_compare.meansToOfferAllowedTools(root)) return [{
				origin: approved,
				key: "tools",
				idle: approved.spelling,
				message: messages$1.noToolsKey()
			}];
			const agent = upgraded ? outcomes.v2?.agent : outcomes.v3?.agent;
			const hits = agent ? unusedIn(agent, scope) : [];
			if (!agent || upgraded || hits.length === 0) return hits;
			return scope.store.solver.isEmpty(require_compare.possible(agent.access("subagent"))) ? hits : [];
		}
	}
};

// src/vendors/kiro/rules/void-allowlist.ts
const messages = defineMessages({ voidList: ({ list, trust, resource }) => `${require_git_guard.code(list)} has no effect: ${require_review.labelOfSource(trust)} already approves everything, such as ${require_git_guard.code(resource)}. Take the tool out of \`allowedTools\`.` });
function withoutTrust(store, file, trust, capability) {
	const entries = patternEntries(store, file).filter((entry) => entry.engine === "v2" && entry.capability === capability && entry.effect === "allow");
	const repairs = [];
	for (const entry of entries) {
		const [mistake] = mistakesIn(entry);
		if (mistake?.fix) repairs.push(mistake.fix.edit);
		else if (mistake ?? entry.error) return void 0;
	}
	if (entries.length === 0 || !require_compare.V2_TOOLS[capability]?.spellings.includes(trust.text)) return void 0;
	const mending = repairs.length > 0 ? `, and mend ${require_git_guard.counted(repairs.length, "entry", "entries")} of the list` : "";
	return {
		title: `Remove ${require_git_guard.code(trust.text)} from \`allowedTools\`${mending}`,
		edit: joinEdits(file.source.text, [remove(trust), ...repairs])
	};
}
function checkList({ file, outcomes }, root, { capability, key: listKey }, { store, workspace }) {
	const settings = require_compare.settingsOf(root, capability);
	const refusal = capability === "shell" ? settings?.get("denyByDefault") : void 0;
	const limit = [settings?.get(listKey), refusal].find((node) => node?.value === true || require_review_guard.strings(node).length > 0);
	const entry = limit && require_review_guard.strings(root.get("allowedTools")).find(({ text }) => require_compare.trustedBy(store, capability)(text) !== require_compare_guard.NOTHING);
	const agent = outcomes.v2?.agent ?? outcomes.v3?.agent;
	if (!limit || !entry || !agent) return [];
	const listed = require_compare_guard.anyOf(require_compare.v2Rules(store, root, capability).allows.map(({ language }) => language));
	const beyond = require_compare_guard.without(require_compare.unprompted(agent.access(capability)), listed);
	const isDelegation = capability === "subagent";
	const examples = new require_compare.Examples(store, capability, isDelegation ? workspace : void 0);
	const resource = (isDelegation ? examples.worst(require_compare_guard.without(beyond, store.exactly(agent.id))) : void 0) ?? examples.worst(beyond);
	const example = require_compare.shownAction(capability, resource ?? "");
	const hit = {
		origin: limit,
		mendedAt: entry,
		key: capability,
		message: messages.voidList({
			list: limit.name,
			trust: require_review_guard.written(entry),
			resource: example.resource
		})
	};
	const isOffered = agent.access(capability).some((item) => item.decision === "allow" && require_compare.originOf(item));
	if (resource === void 0) return isOffered ? [{
		...hit,
		latent: true
	}] : [];
	return [{
		...hit,
		example,
		idle: limit.spelling,
		fix: withoutTrust(store, file, entry, capability)
	}];
}
const kiroVoidAllowlist = {
	...voidAllowlist,
	check: { agentFile(agent, scope) {
		const root = agent.file.document?.root;
		const applies = agent.upgraded || isJudged(scope, "v2") && agent.outcomes.v2?.agent;
		if (!root?.get("allowedTools") || !applies) return [];
		return require_compare.V2_LISTS.filter(({ effect }) => effect === "allow").flatMap((list) => checkList(agent, root, list, scope));
	} }
};

// src/vendors/kiro/rules/weak-deny.ts
const SYNTAX = {
	v2: {
		withoutAnchors: (regex) => regex.replace(/^\^|\$$/g, ""),
		withAnyArguments: (command) => `${command}( .*)?`
	},
	v3: {
		withoutAnchors: (pattern) => pattern,
		withAnyArguments: (command) => `${command} *`
	}
};
function checkFile(store, file, accessUnder) {
	return patternEntries(store, file).flatMap((entry) => {
		const access = entry.effect === "deny" ? accessUnder(entry.engine) : void 0;
		return access ? checkDeny(entry, SYNTAX[entry.engine], access) : [];
	});
}
const kiroWeakDeny = {
	...weakDeny,
	check: {
		agentFile: ({ file, outcomes }, { store }) => checkFile(store, file, (engine) => outcomes[engine]?.agent?.access),
		file: (file, { store, workspace }) => file.kind === "permissions" ? checkFile(store, file, () => workspace.ruleSets.find(({ path }) => path === file.name)?.access) : []
	}
};

// src/vendors/kiro/rules/all.ts
var all_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ KIRO_LINTS: () => KIRO_LINTS });
const KIRO_LINTS = [
	kiroInvalidConfig,
	kiroUnknownKey,
	kiroUnknownTool,
	kiroDuplicateKey,
	duplicateAgent,
	kiroMissingFile,
	missingAgent,
	kiroNotLoaded,
	noTools,
	idleServer,
	unloadedServer,
	trustList,
	unexpandedVariable,
	kiroVoidAllowlist,
	kiroUnusedApproval,
	kiroInvalidPattern,
	kiroPatternDialect,
	kiroWeakDeny,
	emptyMatch,
	kiroDeadGuard,
	kiroDeadHook,
	droppedRule,
	engineMismatch,
	openSandbox,
	kiroLiteralSecret,
	kiroHiddenUnicode,
	trustAllInCiWith("Start an agent that allows only what the job needs, with `--agent`.")
].map((rule) => ({
	...rule,
	vendor: "kiro"
}));

Object.defineProperty(exports, "EFFECTS", {
  enumerable: true,
  get: function () {
    return EFFECTS$1;
  }
});
Object.defineProperty(exports, "END", {
  enumerable: true,
  get: function () {
    return END;
  }
});
Object.defineProperty(exports, "all_exports", {
  enumerable: true,
  get: function () {
    return all_exports;
  }
});
Object.defineProperty(exports, "all_exports$1", {
  enumerable: true,
  get: function () {
    return all_exports$1;
  }
});
Object.defineProperty(exports, "applyEdit", {
  enumerable: true,
  get: function () {
    return applyEdit;
  }
});
Object.defineProperty(exports, "byWeight", {
  enumerable: true,
  get: function () {
    return byWeight;
  }
});
Object.defineProperty(exports, "checkDeny", {
  enumerable: true,
  get: function () {
    return checkDeny;
  }
});
Object.defineProperty(exports, "checkFile", {
  enumerable: true,
  get: function () {
    return checkFile$3;
  }
});
Object.defineProperty(exports, "claimsReadOnly", {
  enumerable: true,
  get: function () {
    return claimsReadOnly;
  }
});
Object.defineProperty(exports, "codeTextOf", {
  enumerable: true,
  get: function () {
    return codeTextOf;
  }
});
Object.defineProperty(exports, "dataWith", {
  enumerable: true,
  get: function () {
    return dataWith;
  }
});
Object.defineProperty(exports, "deadGuard", {
  enumerable: true,
  get: function () {
    return deadGuard;
  }
});
Object.defineProperty(exports, "deadHook", {
  enumerable: true,
  get: function () {
    return deadHook;
  }
});
Object.defineProperty(exports, "deadRule", {
  enumerable: true,
  get: function () {
    return deadRule;
  }
});
Object.defineProperty(exports, "decideAction", {
  enumerable: true,
  get: function () {
    return decideAction;
  }
});
Object.defineProperty(exports, "decideByAnyTool", {
  enumerable: true,
  get: function () {
    return decideByAnyTool;
  }
});
Object.defineProperty(exports, "defineMessages", {
  enumerable: true,
  get: function () {
    return defineMessages;
  }
});
Object.defineProperty(exports, "emptinessOf", {
  enumerable: true,
  get: function () {
    return emptinessOf;
  }
});
Object.defineProperty(exports, "findFindings", {
  enumerable: true,
  get: function () {
    return findFindings;
  }
});
Object.defineProperty(exports, "findings_exports", {
  enumerable: true,
  get: function () {
    return findings_exports;
  }
});
Object.defineProperty(exports, "hasLateFrontMatter", {
  enumerable: true,
  get: function () {
    return hasLateFrontMatter;
  }
});
Object.defineProperty(exports, "hitOfKey", {
  enumerable: true,
  get: function () {
    return hitOfKey;
  }
});
Object.defineProperty(exports, "hitOfUnknownTool", {
  enumerable: true,
  get: function () {
    return hitOfUnknownTool;
  }
});
Object.defineProperty(exports, "hitsOfIgnored", {
  enumerable: true,
  get: function () {
    return hitsOfIgnored;
  }
});
Object.defineProperty(exports, "hitsOfMisplaced", {
  enumerable: true,
  get: function () {
    return hitsOfMisplaced;
  }
});
Object.defineProperty(exports, "identityOf", {
  enumerable: true,
  get: function () {
    return identityOf;
  }
});
Object.defineProperty(exports, "ignoredKeysIn", {
  enumerable: true,
  get: function () {
    return ignoredKeysIn;
  }
});
Object.defineProperty(exports, "insert", {
  enumerable: true,
  get: function () {
    return insert;
  }
});
Object.defineProperty(exports, "invalidConfig", {
  enumerable: true,
  get: function () {
    return invalidConfig;
  }
});
Object.defineProperty(exports, "isEmpty", {
  enumerable: true,
  get: function () {
    return isEmpty;
  }
});
Object.defineProperty(exports, "joinEdits", {
  enumerable: true,
  get: function () {
    return joinEdits;
  }
});
Object.defineProperty(exports, "keyPathOf", {
  enumerable: true,
  get: function () {
    return keyPathOf;
  }
});
Object.defineProperty(exports, "literalSecret", {
  enumerable: true,
  get: function () {
    return literalSecret;
  }
});
Object.defineProperty(exports, "namesOneAgent", {
  enumerable: true,
  get: function () {
    return namesOneAgent;
  }
});
Object.defineProperty(exports, "notLoaded", {
  enumerable: true,
  get: function () {
    return notLoaded;
  }
});
Object.defineProperty(exports, "patternDialect", {
  enumerable: true,
  get: function () {
    return patternDialect;
  }
});
Object.defineProperty(exports, "patternDialectOf", {
  enumerable: true,
  get: function () {
    return patternDialectOf;
  }
});
Object.defineProperty(exports, "proposedFix", {
  enumerable: true,
  get: function () {
    return proposedFix;
  }
});
Object.defineProperty(exports, "provedFixes", {
  enumerable: true,
  get: function () {
    return provedFixes;
  }
});
Object.defineProperty(exports, "referenceTo", {
  enumerable: true,
  get: function () {
    return referenceTo;
  }
});
Object.defineProperty(exports, "regexesAmong", {
  enumerable: true,
  get: function () {
    return regexesAmong;
  }
});
Object.defineProperty(exports, "remove", {
  enumerable: true,
  get: function () {
    return remove;
  }
});
Object.defineProperty(exports, "replaceValue", {
  enumerable: true,
  get: function () {
    return replaceValue;
  }
});
Object.defineProperty(exports, "rewriting", {
  enumerable: true,
  get: function () {
    return rewriting;
  }
});
Object.defineProperty(exports, "roleCeiling", {
  enumerable: true,
  get: function () {
    return roleCeiling;
  }
});
Object.defineProperty(exports, "runRules", {
  enumerable: true,
  get: function () {
    return runRules;
  }
});
Object.defineProperty(exports, "runTest", {
  enumerable: true,
  get: function () {
    return runTest;
  }
});
Object.defineProperty(exports, "serverSource", {
  enumerable: true,
  get: function () {
    return serverSource;
  }
});
Object.defineProperty(exports, "settingsOfServer", {
  enumerable: true,
  get: function () {
    return settingsOfServer;
  }
});
Object.defineProperty(exports, "settle_exports", {
  enumerable: true,
  get: function () {
    return settle_exports;
  }
});
Object.defineProperty(exports, "settledFindings", {
  enumerable: true,
  get: function () {
    return settledFindings;
  }
});
Object.defineProperty(exports, "shadowedRule", {
  enumerable: true,
  get: function () {
    return shadowedRule;
  }
});
Object.defineProperty(exports, "soundsRestrictive", {
  enumerable: true,
  get: function () {
    return soundsRestrictive;
  }
});
Object.defineProperty(exports, "testedAgents", {
  enumerable: true,
  get: function () {
    return testedAgents;
  }
});
Object.defineProperty(exports, "trustAllInCiWith", {
  enumerable: true,
  get: function () {
    return trustAllInCiWith;
  }
});
Object.defineProperty(exports, "unknownKey", {
  enumerable: true,
  get: function () {
    return unknownKey;
  }
});
Object.defineProperty(exports, "unknownTool", {
  enumerable: true,
  get: function () {
    return unknownTool;
  }
});
Object.defineProperty(exports, "unmended", {
  enumerable: true,
  get: function () {
    return unmended;
  }
});
Object.defineProperty(exports, "unusedApproval", {
  enumerable: true,
  get: function () {
    return unusedApproval;
  }
});
Object.defineProperty(exports, "vendorsToGuard", {
  enumerable: true,
  get: function () {
    return vendorsToGuard;
  }
});
Object.defineProperty(exports, "voidAllowlist", {
  enumerable: true,
  get: function () {
    return voidAllowlist;
  }
});
Object.defineProperty(exports, "weakDeny", {
  enumerable: true,
  get: function () {
    return weakDeny;
  }
});