Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_review = require("./review.js");
const require_upkeep = require("./upkeep2.js");
const require_review_guard = require("./review-guard.js");
const require_main = require("./main.js");
const require_compare_guard = require("./compare-guard.js");
const require_compare = require("./compare.js");
const require_git_guard = require("./git-guard.js");
const require_satisfies$1 = require("./satisfies.js");
const require_server_names = require("./server-names.js");
const require_triggers = require("./triggers.js");
const require_harmless_actions = require("./harmless-actions.js");
const require_labels = require("./labels.js");
const require_scripts = require("./scripts.js");

// src/compare/refusals.ts
const ALERT = /^(afplay|aplay|paplay|say|notify-send|terminal-notifier|true|:)( |$)|^(exit 0|tput bel|printf \\a)$|^osascript -e display notification /;
function printsNoRefusal({ words: [program, ...args], text }) {
	const printed = args.filter((word) => !/^-[neE]+$/.test(word)).join(" ");
	if (program !== "echo" || /[$`\\]|\{\w+\.\.|deny|block|false/i.test(`${text} ${printed}`)) return false;
	return !printed.includes("{") || require_review_guard.jsonIn(printed) !== void 0;
}
function neverRefuses(line) {
	const { commands, valid } = require_compare.parseCommandLine(line);
	return valid && commands.every((command) => ALERT.test(command.words.join(" ")) || printsNoRefusal(command));
}
function mayRefusePrompts(workspace, hook) {
	const { answersPrompts, isInBackground, invocation } = hook;
	if (!answersPrompts || isInBackground) return false;
	if (typeof invocation !== "string" || workspace.codeOf(hook).pieces.size > 0) return true;
	return require_git_guard.withinLimits(() => !neverRefuses(invocation), () => true);
}

// src/compare/firing.ts
const firesOf = (hooks) => require_compare_guard.anyOf(hooks.map(({ fires }) => fires));
const aimsOf = (hooks) => require_compare_guard.anyOf(hooks.map(({ aims }) => aims));
const severityOfHook = ({ manual, answersPrompts }) => answersPrompts ? "critical" : manual ? "low" : "high";
const severityOfLoss = ({ guard }) => guard ? "high" : "medium";
function subjectIn({ store }, hook, language) {
	const answer = store.solver.find(language);
	if (answer.kind !== "found") return answer.kind === "empty" ? void 0 : answer.reason;
	const doubtful = require_compare_guard.opaqueParts(language);
	if (doubtful[0] && !require_compare_guard.contains(language, answer.text, new Set(doubtful))) return doubtful[0].reason;
	return [
		...hook.knownSubjects,
		...answer.patterns.map((pattern) => require_compare_guard.sample(pattern, "example")),
		"example"
	].find((candidate) => require_compare_guard.contains(language, candidate)) ?? answer.text;
}
const LAPSES = /* @__PURE__ */ new Map([
	["in-background", (_, is) => is.isInBackground],
	["in-skill", (was, is) => !was.isInSkill && is.isInSkill],
	["not-sure", (was, is) => was.isSure && !is.isSure],
	["once", (was, is) => !was.runsOnce && is.runsOnce],
	["fails-open", (was, is) => was.failsClosed && !is.failsClosed],
	["needs-folder", (was, is) => (is.anchoredPaths ?? 0) < (was.anchoredPaths ?? 0)]
]);
const lapseOf = (was, is) => was.isInBackground ? void 0 : [...LAPSES].find(([, holds]) => holds(was, is))?.[0];
const firingOf = (group) => group.map((hook) => [
	hook.trigger,
	hook.matcherText,
	hook.timeoutMs,
	hook.cacheSeconds,
	hook.confirms,
	hook.isSure && !hook.isInBackground,
	...hook.failsClosed === void 0 ? [] : [
		hook.anchoredPaths,
		hook.runsOnce,
		hook.failsClosed
	]
]);
function placeOf(how, old, current) {
	const part = how === "cached-longer" || how === "times-out-sooner" ? "timing" : "matcher";
	const [was, is] = how.endsWith("confirmed") || LAPSES.has(how) ? [] : [old[part], current[part]];
	return is ? require_review.locate(is, "head") : was ? require_review.locate(was, "base") : require_review.locate(current.origin, "head");
}
function compareFiring(context, before, after, exempt) {
	const [[old], [current]] = [before, after];
	const row = (language, how) => {
		const subject = subjectIn(context, current, require_compare_guard.without(language, exempt.renamed));
		if (subject === void 0) return [];
		const isLoss = how === "less" || how === "confirmed";
		const severity = how === "more" || how === "unconfirmed" ? severityOfHook(current) : severityOfLoss(current);
		const content = require_review_guard.digest(require_upkeep.programKey(current), how, firingOf(after));
		const common = {
			capability: current.topic,
			location: placeOf(how, old, current),
			content
		};
		if (typeof subject !== "string") return isLoss ? [] : [{
			...common,
			direction: "unknown",
			what: {
				kind: "matcher-incomparable",
				reason: subject,
				guard: current.guard
			}
		}];
		const what = {
			kind: "firing",
			how,
			command: current.target,
			subject
		};
		return [isLoss ? {
			...common,
			what,
			direction: "narrower"
		} : {
			...common,
			what,
			direction: "wider",
			severity
		}];
	};
	const less = require_compare_guard.without(aimsOf(before), firesOf(after));
	const more = after.every(({ matcherText }) => matcherText !== "" && before.some((hook) => hook.matcherText === matcherText && hook.isSure === current.isSure && hook.knownSubjects.length > 0 && !context.store.solver.isEmpty(hook.fires))) ? [] : row(require_compare_guard.without(aimsOf(after), firesOf(before)), "more");
	const leavesSkill = before.every(({ isInSkill }) => isInSkill) && !after.every(({ isInSkill }) => isInSkill);
	const [asked, asks] = [before, after].map((hooks) => hooks.every(({ confirms }) => confirms));
	const started = leavesSkill && !current.guard ? row(aimsOf(after), "more") : more;
	const confirmed = asked === asks || current.guard ? [] : row(require_compare_guard.EVERYTHING, asks ? "confirmed" : "unconfirmed");
	if (!current.guard && !before.some((hook) => mayRefusePrompts(context.base, hook))) return [
		...started,
		...row(less, "less"),
		...confirmed
	];
	const uncovered = (isAsGood, reported) => require_compare_guard.without(require_compare_guard.anyOf(before.map((guard) => require_compare_guard.without(guard.aims, firesOf(after.filter((other) => isAsGood(guard, other)))))), reported);
	const isAsSure = (guard, other) => lapseOf(guard, other) === void 0;
	const [lapse = "not-sure"] = before.flatMap((guard) => after.flatMap((other) => lapseOf(guard, other) ?? []));
	const unsure = uncovered(isAsSure, less);
	const weakened = uncovered((guard, other) => isAsSure(guard, other) && (other.failsClosed === true || other.timeoutMs >= guard.timeoutMs) && other.cacheSeconds <= guard.cacheSeconds, require_compare_guard.anyOf([less, unsure]));
	const how = current.cacheSeconds > old.cacheSeconds ? "cached-longer" : "times-out-sooner";
	return [
		...row(less === require_compare_guard.NOTHING ? less : require_compare_guard.without(less, exempt.gone()), "guards-less"),
		...row(unsure, lapse),
		...row(weakened, how),
		...started,
		...confirmed
	];
}

// src/shell/pins.ts
var import_pep440 = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_satisfies$1.require_pep440(), 1);
var import_satisfies = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_satisfies$1.require_satisfies(), 1);
const variantOf = ({ version }) => version.replace(/^v?[\d.]+|@?sha256:.*/g, "").replace(/^latest/, "");
function satisfiesPython(version, range) {
	const specifier = /^\d/.test(range) ? `==${range}` : range;
	return range === "" || import_pep440.valid(version) !== null && import_pep440.satisfies(version, specifier);
}
function followsTag(pin, moving) {
	const tag = pin.version.replace(/@?sha256:.*/, "");
	if (tag === moving.version) return true;
	const numbers = /^v?[\d.]+/.exec(moving.version)?.[0];
	return variantOf(pin) === variantOf(moving) && (numbers === void 0 || tag.startsWith(`${numbers}.`));
}
function isWithin(pin, range) {
	switch (pin.registry) {
		case "npm": return (0, import_satisfies.default)(pin.version, range.version);
		case "python": return satisfiesPython(pin.version, range.version);
		case "image": return followsTag(pin, range);
	}
}

// src/compare/programs.ts
function exampleOf$2(launch, shift, location, isLoss = false) {
	const [before, after] = isLoss ? ["allow", "deny"] : ["deny", "allow"];
	return {
		capability: launch.remote ? "server" : "command",
		resource: launch.target,
		before,
		after,
		shift,
		location
	};
}
const starting = ({ remote }) => remote ? ["unused", "connects"] : ["not-run", "runs"];
function describeStarted(all) {
	const [{ launch: first, severity, location }] = all;
	const launches = all.map(({ launch, oldName }) => ({
		...require_compare.nameOfLaunch(launch),
		oldName,
		trigger: require_compare.isHook(launch) ? launch.trigger : void 0
	}));
	return {
		capability: first.topic,
		direction: "wider",
		severity,
		what: {
			kind: "started",
			remote: first.remote,
			launches
		},
		examples: all.map((started) => exampleOf$2(started.launch, starting(first), started.location)),
		location,
		listings: all[0].listing && all.flatMap(({ listing }) => listing ?? [])
	};
}
function describeStopped(launch, location) {
	return {
		capability: launch.topic,
		direction: "narrower",
		what: {
			kind: "stopped",
			remote: launch.remote,
			topic: launch.topic
		},
		examples: [exampleOf$2(launch, [starting(launch)[1], "not-run"], location, true)],
		location,
		cause: `stopped ${launch.topic} ${location.path}`
	};
}
function settingEdits(before, after) {
	const { pairs, added, removed } = require_main.pairUp(before.settings, after.settings, ({ kind, name }) => `${kind} ${name}`);
	const editOf = (how) => ({ kind, name, origin }) => ({
		edit: {
			kind,
			name,
			how
		},
		location: require_review.locate(origin, how === "removed" ? "base" : "head")
	});
	return [
		...pairs.filter(([old, current]) => require_review_guard.canonical([old.value, old.scopes]) !== require_review_guard.canonical([current.value, current.scopes])).map(([, current]) => current).map(editOf("changed")),
		...added.map(editOf("added")),
		...removed.map(editOf("removed"))
	];
}
function changedPlace(before, after) {
	const [old, current] = [before, after].map(({ invocation }) => Array.isArray(invocation) ? invocation : void 0);
	const index = current?.findIndex((word, at) => word !== old?.[at]) ?? 0;
	const dropped = index < 0 ? before.wordOrigins[current?.length ?? 0] : void 0;
	return dropped ? require_review.locate(dropped, "base") : require_review.locate(after.wordOrigins[index] ?? after.origin, "head");
}
function compareVersions(context, before, after) {
	const [old, current] = [require_upkeep.packagesOf(require_upkeep.essenceOf(before)), require_upkeep.packagesOf(require_upkeep.essenceOf(after))];
	if (current.key === void 0 || old.key !== current.key || !require_upkeep.showsNoMore(before, after)) return void 0;
	const row = {
		capability: after.topic,
		location: changedPlace(before, after)
	};
	const drafts = current.packages.map((used, index) => {
		const was = old.packages[index] ?? used;
		if (was.version === used.version) return [];
		const pin = {
			launch: require_compare.nameOfLaunch(after),
			package: used.name,
			version: used.version
		};
		if (!used.pinned) return void 0;
		if (!was.pinned || used.version.startsWith(`${was.version}@sha256:`)) return isWithin(used, was) ? [{
			...row,
			direction: "narrower",
			what: {
				kind: "pinned",
				...pin
			}
		}] : void 0;
		const what = {
			kind: "pin-moved",
			from: was.version,
			...pin
		};
		return variantOf(was) === variantOf(used) ? [{
			...row,
			direction: "wider",
			severity: "low",
			what,
			content: require_upkeep.contentOf(context, after)
		}] : void 0;
	});
	return drafts.includes(void 0) ? void 0 : drafts.flatMap((some) => some ?? []);
}
function comparePrograms(context, before, after, severity = "high") {
	if (require_upkeep.programKey(before) === require_upkeep.programKey(after) || require_upkeep.isUpkeep(before, after)) return [];
	const edits = settingEdits(before, after);
	const isSameTarget = require_review_guard.canonical(before.invocation ?? before.address) === require_review_guard.canonical(after.invocation ?? after.address);
	const location = (isSameTarget ? edits[0]?.location : void 0) ?? changedPlace(before, after);
	const tightening = require_upkeep.tighteningOf(before, after);
	if (tightening) {
		const what = {
			kind: "tightened",
			launch: require_compare.nameOfLaunch(after),
			...tightening
		};
		return [{
			capability: after.topic,
			direction: "narrower",
			what,
			location
		}];
	}
	const versions = compareVersions(context, before, after);
	if (versions) return versions;
	const movedKey = require_upkeep.movedKeys(context, [before], [after]);
	const moved = movedKey(after, context.head);
	if (moved !== void 0 && moved === movedKey(before, context.base)) return [];
	if (!require_compare.decidesCalls(after) && require_upkeep.isCutShort(before, after)) return [{
		capability: after.topic,
		direction: "narrower",
		what: {
			kind: "cut-short",
			launch: require_compare.nameOfLaunch(after),
			before: before.target
		},
		location: require_review.locate(after.origin, "head")
	}];
	const shift = before.target === after.target ? ["old-settings", "new-settings"] : [{ text: before.target }, { text: after.target }];
	return [{
		capability: after.topic,
		direction: "wider",
		severity,
		what: {
			kind: "launch-changed",
			trigger: require_compare.isHook(after) ? after.trigger : void 0,
			remote: after.remote,
			launch: require_compare.nameOfLaunch(after),
			targets: isSameTarget ? void 0 : {
				before: before.target,
				after: after.target
			},
			settings: edits.map(({ edit }) => edit)
		},
		examples: [exampleOf$2(after, shift, location)],
		location,
		content: require_upkeep.contentOf(context, after)
	}];
}

// src/compare/gone-tools.ts
function holdersOf(workspace, hooks) {
	const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]);
	return hooks === workspace.hooks ? agents : agents.filter((agent) => agent.hooks === hooks);
}
function lackedBy(workspace, agents, guard, servers) {
	const { store } = workspace;
	const mayUse = (agent, capability, among = require_compare_guard.EVERYTHING) => [require_compare.effectiveAccess(workspace, agent), ...agent.readings.map(({ access }) => access)].some((access) => !store.solver.isEmpty(require_compare_guard.allOf([require_compare.possible(access(capability)), among])));
	if (agents.length === 0 || agents.some((agent) => agent.engine.delegatesInherit && mayUse(agent, "subagent"))) return require_compare_guard.NOTHING;
	const isLacked = (capability, among) => !agents.some((agent) => mayUse(agent, capability, among));
	const subjectsOf = (some) => require_compare_guard.anyOf(some.map((server) => require_server_names.hookSubjectsOf(store, server)));
	const lacked = servers.filter(({ tools }) => isLacked("mcp", tools));
	const ofServers = require_compare_guard.without(subjectsOf(lacked), subjectsOf(servers.filter((server) => !lacked.includes(server))));
	return require_compare_guard.anyOf([guard.subjectsNeeding?.(isLacked) ?? require_compare_guard.NOTHING, ofServers]);
}
function goneTools({ base, head, store }, guard, before, after) {
	const servers = [base, head].flatMap(require_server_names.serversIn);
	return require_git_guard.withinLimits(() => {
		const lacked = lackedBy(head, holdersOf(head, after), guard, servers);
		const lost = require_compare_guard.without(lacked, lackedBy(base, holdersOf(base, before), guard, servers));
		return store.solver.isEmpty(require_compare_guard.allOf([lost, guard.aims])) ? require_compare_guard.NOTHING : lacked;
	}, () => require_compare_guard.NOTHING);
}

// src/compare/hooks.ts
const keyOf$1 = (hook) => `${hook.trigger} ${require_upkeep.programKey(hook)}`;
function describeRemoved(context, [hook], after) {
	const failure = context.head.failures.get(hook.origin.position.path);
	const cause = after.find((other) => keyOf$1(other) === keyOf$1(hook))?.toggle ?? failure?.origin;
	const location = cause ? require_review.locate(cause, "head") : require_review.locate(hook.origin, "base");
	const leavesWithSkill = hook.isInSkill && !context.head.files.some(({ source }) => source.path === hook.origin.position.path);
	if (!(hook.guard || mayRefusePrompts(context.base, hook)) || leavesWithSkill) return describeStopped(hook, location);
	return {
		capability: hook.topic,
		direction: "wider",
		severity: severityOfLoss(hook),
		what: {
			kind: "guard-lost",
			failure: failure?.reason,
			isOwnGuard: require_review_guard.ownGuardOf(hook) !== void 0,
			asksInstead: !hook.guard
		},
		examples: [exampleOf$2(hook, ["checks", "not-run"], location)],
		location,
		cause: `unguarded ${location.path}`,
		content: require_review_guard.digest("unguarded", keyOf$1(hook))
	};
}
function isOwnGuard({ head }, hook) {
	const mayStandIn = (path) => /(^|\/)agent-fence\.(bat|cmd|com|exe|js|jse|msc|vb[es]|ws[fh]|py)$/i.test(path);
	return require_review_guard.ownGuardOf(hook) !== void 0 && head.codeOf(hook).pieces.size === 0 && !head.tree.pathsMatching(/agent-fence\./i).some(mayStandIn);
}
function startsToFailClosed(context, old, current) {
	const guard = require_review_guard.ownGuardOf(old);
	return guard !== void 0 && isOwnGuard(context, current) && require_review_guard.guardCommand({
		...guard,
		failsClosed: true
	}) === current.invocation;
}
function followsRename(context, old, current) {
	const guard = require_review_guard.ownGuardOf(old);
	if (guard?.agent === void 0 || !isOwnGuard(context, current)) return false;
	return [...context.newIds ?? []].some(([agent, was]) => was?.id === guard.agent && agent.hooks.includes(current) && require_review_guard.guardCommand({
		...guard,
		agent: agent.id
	}) === current.invocation);
}
const describeGuarded = ({ topic, origin }) => ({
	capability: topic,
	direction: "narrower",
	what: { kind: "guarded" },
	location: require_review.locate(origin, "head")
});
function compareCommands$1(context, old, current) {
	if (old.invocation !== current.invocation) {
		if (followsRename(context, old, current)) return [];
		if (startsToFailClosed(context, old, current)) return [describeGuarded(current)];
	}
	return comparePrograms(context, old, current, severityOfHook(current));
}
function pairGroups(context, before, after) {
	const { base, head } = context;
	const isOld = new Set(before);
	const within = (key) => (group) => {
		const found = key(group[0], isOld.has(group) ? base : head);
		return found ? `${group[0].trigger} ${found}` : void 0;
	};
	const exact = require_main.pairUp(before, after, within(require_upkeep.programKey), within(require_upkeep.purposeKey), within((hook) => require_upkeep.packagesOf(require_upkeep.essenceOf(hook)).key), within(require_upkeep.movedKeys(context, before.map(([hook]) => hook), after.map(([hook]) => hook))), within(({ name }) => name));
	const rest = require_main.unique([...exact.removed, ...exact.added].map(([hook]) => hook.trigger)).map((trigger) => {
		const on = (groups) => groups.filter(([hook]) => hook.trigger === trigger);
		return require_main.pairLone({
			pairs: [],
			removed: on(exact.removed),
			added: on(exact.added)
		});
	});
	return {
		pairs: [exact, ...rest].flatMap(({ pairs }) => pairs),
		added: rest.flatMap(({ added }) => added),
		removed: rest.flatMap(({ removed }) => removed)
	};
}
function compareHooks(context, scope, before, after, beside = []) {
	if (before.length === after.length && before.every((hook, index) => hook === after[index])) return [];
	const own = new Set([...before, ...after].map(keyOf$1));
	const twins = beside.filter((hook) => hook.isSure && own.has(keyOf$1(hook)));
	const groupsOf = (hooks) => [...require_main.groupBy([...hooks, ...twins].filter(({ enabled, matcherError }) => enabled && !matcherError), keyOf$1).values()];
	const isLive = (group) => group.some(({ fires }) => !context.store.solver.isEmpty(fires));
	const earlier = groupsOf(before);
	const { pairs, added, removed } = pairGroups(context, earlier, groupsOf(after));
	const renamed = require_compare_guard.anyOf(require_server_names.harmlessRenamesIn(context).flatMap((rename) => [rename.before, rename.after].map((server) => require_server_names.hookSubjectsOf(context.store, server))));
	const goneFor = (hook) => hook.guard ? goneTools(context, hook, before, after) : require_compare_guard.NOTHING;
	const isLoss = (group) => isLive(group) && !require_upkeep.isPrompt(context.base, group[0]) && !(group[0].guard && group.every((hook) => context.store.solver.isEmpty(require_compare_guard.without(hook.aims, goneFor(hook)))));
	const lost = [...removed, ...pairs.flatMap(([old, [current]]) => require_upkeep.isPrompt(context.head, current) ? [old] : [])];
	const changed = pairs.flatMap(([old, current]) => {
		if (require_upkeep.isPrompt(context.head, current[0])) return [];
		const program = compareCommands$1(context, old[0], current[0]);
		return program.some(({ examples }) => examples) ? program.map((draft) => ({
			...draft,
			content: require_upkeep.contentOf(context, current[0], firingOf(current))
		})) : [...program, ...compareFiring(context, old, current, {
			renamed,
			gone: () => goneFor(old[0])
		})];
	});
	const ranAnyway = (hook) => hook.manual && earlier.some((old) => require_upkeep.programKey(old[0]) === require_upkeep.programKey(hook) && isLive(old));
	const started = added.filter(([hook]) => !ranAnyway(hook) && !isOwnGuard(context, hook) && !require_upkeep.isPrompt(context.head, hook)).map((group) => {
		const [hook] = group;
		const wasOff = before.some((other) => keyOf$1(other) === keyOf$1(hook) && !other.enabled);
		return {
			launch: hook,
			location: require_review.locate((wasOff ? hook.toggle : void 0) ?? hook.origin, "head"),
			severity: severityOfHook(hook),
			content: require_upkeep.contentOf(context, hook, firingOf(group))
		};
	}).filter(({ content }) => !require_compare.isExcused(context, scope, content));
	return [
		...[...require_main.groupBy(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
		...changed,
		...added.flatMap(([hook]) => isOwnGuard(context, hook) ? describeGuarded(hook) : []),
		...lost.filter(isLoss).map((group) => describeRemoved(context, group, after))
	];
}

// src/compare/exposure.ts
const added = (opening, origin) => ({
	opening,
	origin,
	isRemoval: false
});
const removed = (opening, origin) => ({
	opening,
	origin,
	isRemoval: true
});
const conditionOn = ({ conditions }, event) => require_review.onEvent({
	kind: "all",
	items: conditions.map(({ condition }) => condition)
}, event);
const NEVER = {
	kind: "constant",
	value: false
};
function letsInAsMany(older, old, trigger) {
	const [had, has] = [require_review.audienceOf(old), require_review.audienceOf(trigger)];
	const isFiltered = trigger.event === "workflow_run" || trigger.event === "push";
	if (old.event === trigger.event) return isFiltered ? require_triggers.firesWhenever(old, trigger, [
		"branches",
		"tags",
		"workflows"
	]) : had >= has;
	if (old.event === "workflow_run" || trigger.event === "workflow_run") return has <= require_review.AUDIENCE.mergers && had > has;
	return had >= has && require_review.admitsAll(conditionOn(older, old.event));
}
function triggerOpenings(older, newer) {
	const isNew = (event) => !older.triggers.some((old) => old.event === event);
	return newer.triggers.filter((trigger) => require_review.audienceOf(trigger) > require_review.AUDIENCE.nobody && !require_review.implies(conditionOn(newer, trigger.event), NEVER)).filter((trigger) => !older.triggers.some((old) => letsInAsMany(older, old, trigger))).map(({ event, origin }) => added({
		kind: "trigger",
		event,
		isNew: isNew(event)
	}, origin));
}
function conditionOpenings(older, newer) {
	const shared = newer.triggers.filter(({ event }) => older.triggers.some((old) => old.event === event));
	const events = (shared.length > 0 ? shared : newer.triggers).map(({ event }) => event);
	const isKept = (condition, form = (given) => given) => events.every((event) => require_review.implies(form(conditionOn(newer, event)), form(require_review.personalPartsOf(require_review.onEvent(condition, event)))));
	return older.conditions.filter(({ condition }) => !isKept(condition)).map(({ condition, text, origin }) => removed({
		kind: "condition",
		text,
		isStillWritten: isKept(condition, require_review.withoutSources)
	}, origin));
}
const READ_BY_DEFAULT = [
	"contents",
	"packages",
	"metadata"
];
function tokenOpenings({ permissions: old }, { permissions: current }) {
	if (!current) return old && require_review.rankIn(old, "*") < require_review.WRITE_RANK ? [removed({
		kind: "token",
		scope: void 0,
		level: "write"
	}, old)] : [];
	const rankBefore = (scope) => old ? require_review.rankIn(old, scope) : Number(READ_BY_DEFAULT.includes(scope));
	return (current.isObject ? current.members : [current]).flatMap((node) => {
		const scope = current.isObject ? node.name : "*";
		return require_review.rankIn(current, scope) > rankBefore(scope) ? [added({
			kind: "token",
			scope,
			level: node.text
		}, node)] : [];
	});
}
function credentialOpenings(older, newer) {
	const covers = (old, { kind, name }) => old.kind === kind && (old.name === name || kind === "secret" && old.name === "*");
	const gained = newer.credentials.filter((credential) => !older.credentials.some((old) => covers(old, credential)));
	return require_main.uniqueBy(gained, ({ name }) => name).map(({ kind, name, origin }) => added({
		kind,
		name
	}, origin));
}
const openingsOf = (older, newer) => [
	triggerOpenings,
	conditionOpenings,
	tokenOpenings,
	credentialOpenings
].flatMap((find) => find(older, newer));
function settingOf(opening) {
	switch (opening.kind) {
		case "trigger": return `on: ${opening.event}`;
		case "condition": return opening.text;
		case "token":
			if (opening.scope === void 0) return "permissions";
			return opening.scope === "*" ? opening.level : `${opening.scope}: ${opening.level}`;
		default: return opening.name;
	}
}
const locationOf = ({ origin, isRemoval }) => require_review.locate(origin, isRemoval ? "base" : "head");
const exampleOf$1 = (placed) => ({
	capability: "setting",
	resource: require_git_guard.redact(settingOf(placed.opening)),
	before: "deny",
	after: "allow",
	shift: placed.isRemoval ? ["listed", "unlisted"] : ["unlisted", "listed"],
	location: locationOf(placed)
});
function severityOf(exposure, hasShell) {
	const isOpen = require_review.openTriggers(exposure).some((trigger) => !require_review.isDisarmedForForks(trigger));
	if (isOpen && hasShell) return "critical";
	return isOpen || hasShell ? "high" : "medium";
}
function compareExposure({ store }, before, after) {
	const [old, current] = [before.exposure, after.exposure];
	if (!old || !current) return [];
	const openings = openingsOf(old, current);
	const [first] = openings;
	if (!first) {
		if (openingsOf(current, old).length === 0) return [];
		return [{
			capability: "run",
			direction: "narrower",
			what: { kind: "run-less-exposed" },
			location: require_review.locate(after.origin, "head")
		}];
	}
	const command = require_compare.freeCommandOf(store, after);
	const what = {
		kind: "run-exposed",
		openings: openings.map(({ opening }) => opening),
		command
	};
	const row = {
		capability: "run",
		what,
		location: locationOf(first),
		content: require_review_guard.digest(require_compare.keyOfRun(after))
	};
	if (what.openings.every(require_review.isInDoubt)) return [{
		...row,
		direction: "unknown"
	}];
	return [{
		...row,
		direction: "wider",
		severity: severityOf(current, command !== void 0),
		examples: openings.map(exampleOf$1)
	}];
}

// src/compare/preparations.ts
const about = ({ kind, step, text }) => ({
	subject: kind,
	step,
	text
});
const whole = (item, kind) => ({
	handing: {
		...about(item),
		kind
	},
	origin: item.origin,
	side: kind === "removed" ? "base" : "head",
	isProven: false
});
const isSameSetting = (a, b) => a.kind === b.kind && a.name === b.name;
const isPermission = ({ name, value }) => name.startsWith("permission-") && require_review.ACCESS_LEVELS.includes(value);
function covers(old, current) {
	if (!isPermission(old) || !isPermission(current)) return isSameSetting(old, current) && old.value === current.value;
	return require_review.ACCESS_LEVELS.indexOf(old.value) >= require_review.ACCESS_LEVELS.indexOf(current.value) && [current.name, "permission-*"].includes(old.name);
}
function settingChanges(old, current) {
	const found = ({ kind, name }, before, after) => ({
		handing: {
			...about(current),
			kind: "setting",
			of: kind,
			name,
			before: before && require_labels.readable(before.value),
			after: after && require_labels.readable(after.value)
		},
		origin: after?.origin ?? current.origin,
		side: "head",
		isProven: after !== void 0 && (isPermission(after) || name === "persist-credentials" || !before && require_labels.holdsSecret(after.value))
	});
	const gained = current.settings.filter((setting) => !old.settings.some((other) => covers(other, setting)));
	const lost = old.settings.filter((setting) => !current.settings.some((other) => isSameSetting(other, setting)));
	return [...gained.map((setting) => found(setting, old.settings.find((other) => isSameSetting(other, setting)), setting)), ...lost.filter(({ mayRestrict }) => mayRestrict).map((setting) => found(setting, setting, void 0))];
}
const allOf = (requirements) => ({
	kind: "all",
	items: requirements.map(({ condition }) => condition)
});
function lostConditions(older, newer, [ofOlder, ofNewer]) {
	const holding = allOf([
		...newer.conditions,
		...ofNewer.conditions,
		...ofOlder.conditions
	]);
	return [...older.conditions.filter(({ condition }) => !require_review.implies(holding, require_review.personalPartsOf(condition))).map(({ text }) => text), ...older.guards.filter((guard) => !newer.guards.includes(guard)).map(require_labels.readable)];
}
function changesTo(old, current, sides) {
	const unguarded = (current.mayGive ? lostConditions(old, current, sides) : []).map((condition) => ({
		...whole(current, "added"),
		handing: {
			...about(current),
			kind: "unguarded",
			condition
		}
	}));
	return [...settingChanges(old, current), ...unguarded];
}
function isNewSecret({ handing }, before) {
	const name = handing.kind === "setting" ? /^\$\{\{ secrets\.([\w-]+) \}\}$/.exec(handing.after ?? "")?.[1] : void 0;
	return name !== void 0 && !before.credentials.some((old) => old.name === name || old.name === "*");
}
const keyOf = ({ kind, identity }) => `${kind} ${identity}`;
function handings(before, after) {
	const [olds, currents] = [require_main.groupBy(before.preparations, keyOf), require_main.groupBy(after.preparations, keyOf)];
	const gained = after.preparations.flatMap((item) => {
		const candidates = olds.get(keyOf(item))?.map((old) => changesTo(old, item, [before, after]));
		if (candidates) return candidates.reduce((fewest, changes) => changes.length < fewest.length ? changes : fewest);
		const wasWritten = before.preparations.some((old) => old.text === item.text && !currents.has(keyOf(old)));
		const inputs = item.kind === "action" ? settingChanges({
			...item,
			settings: []
		}, item) : [];
		const added = [whole(item, wasWritten ? "other-values" : "added"), ...inputs.filter(({ isProven }) => isProven)];
		return item.mayGive ? added : [];
	});
	const isKept = (old) => currents.get(keyOf(old))?.some((item) => lostConditions(item, old, [after, before]).length === 0);
	const lost = before.preparations.filter((old) => old.mayRestrict && !isKept(old)).map((old) => whole(old, "removed"));
	const nameOf = ({ handing }) => JSON.stringify(handing.kind === "setting" && handing.of === "variable" ? [handing.name, handing.after] : handing);
	const isOfStart = ({ handing }) => Number(handing.subject === "start");
	return require_main.uniqueBy([...gained.filter((found) => !isNewSecret(found, before)), ...lost].sort((a, b) => isOfStart(b) - isOfStart(a)), nameOf);
}
const exampleOf = ({ handing, origin, side }) => handing.kind === "setting" ? [{
	capability: "setting",
	resource: require_git_guard.redact(`${handing.name}: ${handing.after ?? ""}`),
	before: "deny",
	after: "allow",
	shift: ["unlisted", "listed"],
	location: require_review.locate(origin, side)
}] : [];
function comparePreparations({ store }, before, after) {
	if (!before.exposure || !after.exposure) return [];
	const found = handings(before.exposure, after.exposure).sort((a, b) => Number(b.isProven) - Number(a.isProven));
	const [first] = found;
	if (!first || !require_compare.actsUnprompted(store, after)) return [];
	const command = require_compare.freeCommandOf(store, after);
	const row = {
		capability: "run",
		what: {
			kind: "run-prepared",
			handings: found.map(({ handing }) => handing),
			isProven: first.isProven,
			command
		},
		location: require_review.locate(first.origin, first.side),
		content: require_review_guard.digest(require_compare.keyOfPlace(after), require_compare.keyOfPreparations(after))
	};
	if (!first.isProven) return [{
		...row,
		direction: "unknown"
	}];
	const examples = found.filter(({ isProven }) => isProven).flatMap(exampleOf);
	return [{
		...row,
		direction: "wider",
		severity: severityOf(after.exposure, command !== void 0),
		examples
	}];
}

// src/compare/servers.ts
const running = (servers) => servers.filter(({ enabled }) => enabled);
const named = (servers, name) => servers.find((server) => server.name === name);
function compareServer(context, before, after) {
	return comparePrograms(context, before, after).map((draft) => {
		const judged = draft.direction === "wider" ? context.servers?.judge(context, after, before) : void 0;
		return judged ? {
			...draft,
			listings: [judged.listing],
			content: require_review_guard.digest(draft.content, judged.content)
		} : draft;
	});
}
function compareServers(context, scope, before, after) {
	const renames = require_server_names.harmlessRenamesIn(context);
	const nameNow = ({ name }) => renames.find((rename) => rename.before.name === name)?.after.name ?? name;
	const { pairs, added, removed } = require_main.pairUp(running(before), running(after), nameNow);
	const started = added.map((launch) => {
		const wasOff = named(before, launch.name)?.toggle;
		const location = !wasOff ? require_review.locate(launch.origin, "head") : launch.toggle ? require_review.locate(launch.toggle, "head") : require_review.locate(wasOff, "base");
		const oldName = require_server_names.renamesIn(context).find((rename) => !rename.isHarmless && rename.after.name === launch.name)?.before.name;
		const judged = context.servers?.judge(context, launch);
		return {
			launch,
			location,
			oldName,
			severity: "high",
			content: require_upkeep.contentOf(context, launch, launch.name, judged?.content),
			listing: judged?.listing
		};
	}).filter(({ content }) => !require_compare.isExcused(context, scope, content));
	const changed = pairs.flatMap(([old, current]) => compareServer(context, old, current).map((draft) => old.isShared === current.isShared ? draft : {
		...draft,
		what: {
			...draft.what,
			takenOverIn: current.origin.position.path
		}
	}));
	const stopped = removed.map((server) => {
		const toggle = named(after, server.name)?.toggle;
		return describeStopped(server, toggle ? require_review.locate(toggle, "head") : require_review.locate(server.origin, "base"));
	});
	return {
		drafts: [
			...[...require_main.groupBy(started, ({ launch }) => context.servers?.hasList ? launch : launch.remote).values()].map(describeStarted),
			...changed,
			...stopped
		],
		reported: (capability, rank) => capability === "mcp" ? require_compare_guard.anyOf([...removed, ...rank <= require_compare.RANK.ask ? added : []].map(({ tools }) => tools)) : require_compare_guard.NOTHING
	};
}
function renamedTools(context, lists, rank) {
	return require_compare_guard.anyOf(require_server_names.harmlessRenamesIn(context).flatMap((rename) => [rename.before.tools, ...lists().map((clauses) => require_server_names.carriedOver(context.store, rename, clauses, rank) ?? require_compare_guard.NOTHING)]));
}
const withRenames = (context, { drafts, reported }, lists) => ({
	drafts,
	reported: (capability, rank) => capability === "mcp" ? require_compare_guard.anyOf([reported(capability, rank), renamedTools(context, lists, rank)]) : require_compare_guard.NOTHING
});
function compareAgentServers(context, scope, before, after) {
	const shared = before.seesSharedServers === after.seesSharedServers ? [] : context.head.servers;
	const renamed = require_server_names.harmlessRenamesIn(context).flatMap((rename) => [rename.before, rename.after]);
	const declared = [
		...before.servers,
		...after.servers,
		...shared,
		...renamed
	];
	const limitedOnlyIn = (one, other) => one.servers.filter(({ name, limitsTools }) => limitsTools && !named(other.servers, name)).map(({ tools }) => tools);
	const comeOrGo = [...limitedOnlyIn(context.base, context.head), ...limitedOnlyIn(context.head, context.base)];
	if (declared.length + comeOrGo.length === 0) return {
		drafts: [],
		reported: () => require_compare_guard.NOTHING
	};
	const names = require_main.unique(declared.map(({ name }) => name));
	const resolve = (agent, { servers }) => names.flatMap((name) => named(agent.servers, name) ?? (agent.seesSharedServers ? named(servers, name) : void 0) ?? []);
	const own = compareServers(context, scope, resolve(before, context.base), resolve(after, context.head));
	const changes = {
		drafts: own.drafts,
		reported: (capability, rank) => require_compare_guard.anyOf([own.reported(capability, rank), ...capability === "mcp" && rank <= require_compare.RANK.ask ? comeOrGo : []])
	};
	return withRenames(context, changes, () => [before.access("mcp"), require_compare.effectiveAccess(context.base, before)("mcp")]);
}
function compareSharedServers(context) {
	const { base, head } = context;
	const [either] = [...head.servers, ...base.servers];
	if (!either) return [];
	const changes = compareServers(context, "", base.servers, head.servers);
	const { drafts, reported } = withRenames(context, changes, () => [base.serverTools("mcp")]);
	const anchor = [require_review_guard.fileOrigin(either.origin.position.path), head.servers.length > 0 ? "head" : "base"];
	const tools = require_compare.compareLadder(context, {
		key: "servers",
		before: base.serverTools,
		after: head.serverTools,
		anchor,
		capabilities: ["mcp"],
		reported
	});
	return [...require_review.about({ kind: "workspace" }, drafts), ...require_review.about({ kind: "agents" }, tools)];
}

// src/compare/runs.ts
const isGain = ({ direction }) => direction !== "narrower";
function asRowOf(run, draft, isNew = false) {
	const location = [
		"run-exposed",
		"run-prepared",
		"run-removed"
	].includes(draft.what.kind) ? draft.location : require_review.locate(run.origin, "head");
	const isOnLadder = draft.what.kind === "climb" || draft.what.kind === "fall";
	return {
		...draft,
		audience: {
			kind: "run",
			place: run.place
		},
		run: require_compare.summaryOfRun(run),
		location,
		...isOnLadder && {
			cause: `run ${require_compare.keyOfPlace(run)}`,
			examples: draft.examples?.map((example) => ({
				...example,
				location,
				...isNew && { shift: ["not-run", example.shift[1]] }
			}))
		},
		...isNew && { baseline: { kind: "new-run" } }
	};
}
function approvedBumps(context, before, after) {
	const { pairs, added, removed } = require_main.pairUp([...before.servers], [...after.servers], ({ name }) => name);
	const drafts = pairs.flatMap(([old, current]) => compareServer(context, old, current));
	return drafts.every((draft) => draft.what.kind === "pin-moved" && require_review.isListed(draft)) && drafts.length > 0 && added.length + removed.length === 0 ? drafts : void 0;
}
function compareDoubts(context, before, after) {
	const [old, current] = [before?.unresolved, after.unresolved];
	if (old?.content === current?.content) return [];
	const { added, removed } = require_main.pairUp(old?.parts ?? [], current?.parts ?? [], ({ content }) => content);
	const bumps = before && [...added, ...removed].every((part) => part.isOfServers) && approvedBumps(context, before, after);
	if (bumps) return bumps;
	const isOfBase = added.length === 0;
	return [{
		capability: "run",
		direction: "unknown",
		what: {
			kind: "run-unresolved",
			reason: {
				kind: "run-doubts",
				reasons: (isOfBase ? removed : added).map(({ reason }) => reason),
				isOfBase
			}
		},
		location: require_review.locate(after.origin, "head"),
		content: require_review_guard.digest(require_compare.keyOfPlace(after), (current ?? old)?.content)
	}];
}
const wayBefore = (before, { engine }) => before?.ways.find((way) => way.agent.engine === engine) ?? before?.ways[0];
function compareCommands(context, before, after) {
	const hooksOf = (workspace, agent) => [...agent.hooks, ...agent.engine.runsWorkspaceHooks ? workspace.hooks : []];
	return after.ways.flatMap(({ agent }) => {
		const old = wayBefore(before, agent)?.agent;
		if (!old || before.agentId === after.agentId && old.engine === agent.engine) return [];
		const scope = `run ${require_compare.keyOfPlace(after)} ${agent.engine.name}`;
		return [...compareAgentServers(context, scope, old, agent).drafts, ...compareHooks(context, scope, hooksOf(context.head, old), hooksOf(context.head, agent))].filter(isGain).map((draft) => ({
			...draft,
			engine: agent.engine.name
		}));
	});
}
function compareAccess(context, before, after, gainsOnly) {
	return after.ways.flatMap(({ agent, access }) => {
		const old = wayBefore(before, agent);
		const subject = {
			key: `run ${require_compare.keyOfPlace(after)} ${agent.engine.name}`,
			before: old?.access ?? (() => require_compare.NO_ACCESS),
			after: access,
			anchor: [after.origin, "head"],
			gainsOnly
		};
		const isSameAgent = before?.flags === after.flags && agent.path !== "" && agent.id === old?.agent.id;
		return require_compare.compareLadder(context, subject).map((draft) => ({
			...draft,
			engine: agent.engine.name,
			...isSameAgent && { agent: agent.id }
		}));
	});
}
function compareSandbox(before, after) {
	const flag = before.sandboxedBy ?? after.sandboxedBy;
	if (flag === void 0 || before.sandboxedBy && after.sandboxedBy) return [];
	const row = {
		capability: "sandbox",
		what: {
			kind: "run-sandbox",
			isNeeded: after.sandboxedBy !== void 0
		},
		location: require_review.locate(after.origin, "head")
	};
	if (after.sandboxedBy) return [{
		...row,
		direction: "narrower"
	}];
	const example = {
		capability: "setting",
		resource: flag,
		before: "deny",
		after: "allow",
		shift: ["on", "off"],
		location: row.location
	};
	return [{
		...row,
		direction: "wider",
		severity: "high",
		examples: [example],
		content: require_review_guard.digest(require_compare.keyOfPlace(after), "sandbox")
	}];
}
function compareRun(context, before, after) {
	const doubts = compareDoubts(context, before, after);
	if (!before) return [...after.unresolved && after.trustsShellBy === void 0 ? [] : compareAccess(context, void 0, after, true), ...doubts].map((draft) => asRowOf(after, draft, true));
	const ofAccess = compareAccess(context, before, after, before.flags === after.flags);
	return [
		...ofAccess.filter((draft) => isGain(draft) || !ofAccess.some(isGain) && doubts.length === 0),
		...compareCommands(context, before, after),
		...compareSandbox(before, after),
		...compareExposure(context, before, after),
		...comparePreparations(context, before, after),
		...doubts
	].map((draft) => draft.agent === void 0 ? asRowOf(after, draft) : {
		...draft,
		run: require_compare.summaryOfRun(after)
	});
}
const hasSameFiles = ({ base, head }) => base.files.length === head.files.length && base.files.every((file, index) => file === head.files[index]) && require_compare.agentsIn(base).length === require_compare.agentsIn(head).length;
const MOST_CANDIDATES = 8;
function compareRuns(context) {
	const { base, head } = context;
	const inPlace = (run) => `${require_compare.keyOfPlace(run)} ${run.flags}`;
	const same = require_main.pairUp([...base.runs], [...head.runs], (run) => require_compare.keyOfRun(run) + require_compare.keyOfPreparations(run));
	const places = new Set(head.runs.map(require_compare.keyOfPlace));
	const isOld = new Set(base.runs);
	const ifMoved = (run) => isOld.has(run) && places.has(require_compare.keyOfPlace(run)) ? void 0 : run.place.kind;
	const { pairs, added, removed } = require_main.pairUp(same.removed, same.added, require_compare.keyOfRun, inPlace, (run) => `${require_compare.keyOfPlace(run)} ${run.agentId ?? ""}`, require_compare.keyOfPlace, (run) => ifMoved(run) && `${run.place.kind} ${run.flags}`, ifMoved);
	const coverOf = (run) => base.runs.filter((old) => require_compare.keyOfPlace(old) === require_compare.keyOfPlace(run) && old.unresolved?.content === run.unresolved?.content).slice(0, MOST_CANDIDATES).find((old) => !compareRun({
		...context,
		ledger: new require_compare.Ledger(),
		excused: []
	}, old, run).some(isGain));
	const mayHide = ({ unresolved, origin }, { chain }) => chain.includes(origin.position.path) && unresolved?.parts.some(({ reason }) => reason.kind === "run-unreadable");
	const gone = removed.filter((run) => !head.runs.some((other) => inPlace(other) === inPlace(run) || mayHide(other, run)));
	return [
		...(hasSameFiles(context) ? [] : same.pairs).flatMap(([old, current]) => compareRun(context, old, current)),
		...pairs.flatMap(([old, current]) => compareRun(context, old, current)),
		...added.flatMap((run) => coverOf(run) ? [] : compareRun(context, void 0, run)),
		...gone.map((run) => asRowOf(run, {
			capability: "run",
			direction: "narrower",
			what: { kind: "run-removed" },
			location: require_review.locate(run.origin, "base")
		}))
	];
}

// src/compare/launches.ts
const LAUNCH_COMPARER = {
	programKey: require_upkeep.programKey,
	compareAgentServers,
	compareHooks,
	compareWorkspace: (context) => [
		...compareSharedServers(context),
		...require_review.about({ kind: "workspace" }, compareHooks(context, "", context.base.hooks, context.head.hooks)),
		...require_scripts.compareScripts(context),
		...compareRuns(context)
	]
};

exports.LAUNCH_COMPARER = LAUNCH_COMPARER;