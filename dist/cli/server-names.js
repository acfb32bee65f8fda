const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_upkeep = require("./upkeep2.js");

// src/patterns/prefixes.ts
var NotCarried = class extends Error {};
function maySkip(pattern, isStart) {
	const skips = (item) => maySkip(item, isStart);
	switch (pattern.kind) {
		case "text": return pattern.text === "";
		case "chars": return false;
		case "sequence": return pattern.items.every(skips);
		case "choice": return pattern.items.some(skips);
		case "repeat": return pattern.min === 0 || skips(pattern.item);
		case "bytes": return skips(pattern.item);
		case "except": return skips(pattern.item) && !skips(pattern.without);
		case "assert":
			if (pattern.assertion !== "start" && pattern.assertion !== "end") throw new NotCarried();
			return isStart && pattern.assertion === "start";
	}
}
const either = (options) => require_compare_guard.choice(...options.filter((option) => option !== require_compare_guard.NEVER));
const followedBy = (first, rest) => first === require_compare_guard.NEVER ? require_compare_guard.NEVER : require_compare_guard.sequenceOf([first, ...rest]);
function afterCharacter(pattern, character, isStart) {
	const after = (item) => afterCharacter(item, character, isStart);
	const point = character.charCodeAt(0);
	switch (pattern.kind) {
		case "text": return pattern.text.startsWith(character) ? require_compare_guard.text(pattern.text.slice(1)) : require_compare_guard.NEVER;
		case "chars": return pattern.set.ranges.some(([low, high]) => low <= point && point <= high) ? require_compare_guard.EMPTY : require_compare_guard.NEVER;
		case "assert": return require_compare_guard.NEVER;
		case "choice": return either(pattern.items.map(after));
		case "sequence": {
			const { items } = pattern;
			const needed = items.findIndex((item) => !maySkip(item, isStart));
			const reached = needed < 0 ? items : items.slice(0, needed + 1);
			return either(reached.map((item, index) => followedBy(after(item), items.slice(index + 1))));
		}
		case "repeat": {
			const { item, min, max } = pattern;
			const least = maySkip(item, isStart) ? 0 : Math.max(0, min - 1);
			return followedBy(after(item), [require_compare_guard.repeat(item, least, max - 1)]);
		}
		case "bytes": return {
			...pattern,
			item: after(pattern.item)
		};
		case "except": return require_compare_guard.except(after(pattern.item), after(pattern.without));
	}
}
function afterPrefix(pattern, prefix) {
	let rest = pattern;
	for (let index = 0; index < prefix.length; index++) {
		const character = prefix.charAt(index);
		rest = afterCharacter(rest, character, index === 0);
		if (character > "" || rest.size > require_git_guard.LIMITS.patternStates / 2) throw new NotCarried();
	}
	return rest;
}
function withPrefixReplaced(store, language, from, to) {
	const carry = (part) => {
		if (part.kind === "opaque") throw new NotCarried();
		if (part.kind !== "pattern") return (part.kind === "all" ? require_compare_guard.allOf : require_compare_guard.anyOf)(part.items.map(carry));
		const carried = store.matching(followedBy(require_compare_guard.text(to), [afterPrefix(part.matcher.pattern, from)]));
		return part.negated ? require_compare_guard.not(carried) : carried;
	};
	try {
		return require_compare_guard.allOf([store.matching(to, require_compare_guard.ANY_TEXT), carry(language)]);
	} catch (error) {
		if (error instanceof NotCarried) return void 0;
		throw error;
	}
}

// src/compare/server-names.ts
const carriedOver = (store, { before, after }, clauses, rank) => withPrefixReplaced(store, require_compare.atLeast(clauses, rank), before.toolPrefix, after.toolPrefix);
function gainsNothing(store, names, old, current) {
	return require_compare.RUNGS.every((rank) => {
		const had = carriedOver(store, names, old, rank);
		return had !== void 0 && store.solver.isEmpty(require_compare_guard.without(require_compare_guard.allOf([require_compare.atLeast(current, rank), names.after.tools]), had));
	});
}
function listsOf(base, head) {
	const ofTools = (old, current) => [old?.("mcp"), current("mcp")];
	const ofAgent = (old, current) => [
		ofTools(require_compare.effectiveAccess(base, old), require_compare.effectiveAccess(head, current)),
		...current.engine.delegatesInherit ? [[require_compare.rulesOf(old.access("mcp")), require_compare.rulesOf(current.access("mcp"))]] : [],
		...current.readings.flatMap((reading) => {
			const had = require_compare.sameReading(old, reading) ?? (reading.needsBoth ? void 0 : old);
			return had ? [ofTools(had.access, reading.access)] : [];
		})
	];
	const oldWays = base.runs.flatMap(({ ways }) => ways);
	return [
		ofTools(base.serverTools, head.serverTools),
		...head.rosters.flatMap((roster) => {
			const { agents, fallback } = require_compare.rosterOf(base, roster.engine) ?? roster;
			return [...roster.agents.values()].flatMap((agent) => ofAgent(agents.get(agent.id) ?? fallback, agent)).concat(ofAgent(fallback, roster.fallback));
		}),
		...head.ruleSets.map(({ path, access, baseline }) => ofTools(base.ruleSets.find((old) => old.path === path)?.access ?? baseline, access)),
		...head.runs.flatMap(({ ways }) => ways).map(({ access }, index) => ofTools(oldWays[index]?.access, access))
	];
}
function toolHooksIn(workspace) {
	const owned = [void 0, ...require_compare.agentsIn(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => ({
		hook,
		owner: [agent?.id, agent?.engine.name]
	})));
	return require_main.groupBy(owned.filter(({ hook }) => hook.enabled && hook.matchesOn === "tools"), ({ hook, owner }) => JSON.stringify([
		owner,
		hook.trigger,
		require_upkeep.programKey(hook),
		hook.timeoutMs,
		hook.cacheSeconds,
		hook.isSure
	]));
}
const hookSubjectsOf = (store, { hookPrefix }) => store.matching(hookPrefix, require_compare_guard.ANY_TEXT);
const serversIn = (workspace) => require_compare.launchesIn(workspace).filter((launch) => !require_compare.isHook(launch));
function sharesPrefix({ name, hookPrefix, toolPrefix }, others) {
	const overlap = (a, b) => a.startsWith(b) || b.startsWith(a);
	return others.some((other) => other.name !== name && (overlap(hookPrefix, other.hookPrefix) || overlap(toolPrefix, other.toolPrefix)));
}
function namesToolsOf(workspace, hook, servers) {
	const names = servers.map(({ name }) => name.toLowerCase().replace(/\W/g, ".")).join("|");
	const toolName = new RegExp(`(@|mcp_+)(${names})|(${names})/`, "i");
	const texts = [...workspace.codeOf(hook).pieces.values()].map(({ text }) => text());
	return [String(hook.invocation), ...texts].some((text) => toolName.test(text));
}
function keepsHooks(base, head, { before, after }) {
	const { store } = head;
	const [old, current] = [toolHooksIn(base), toolHooksIn(head)];
	const aimsOf = (group = []) => require_compare_guard.anyOf(group.map(({ hook }) => hook.aims));
	const firesAlike = (key) => {
		const was = withPrefixReplaced(store, aimsOf(old.get(key)), before.hookPrefix, after.hookPrefix);
		const is = require_compare_guard.allOf([aimsOf(current.get(key)), hookSubjectsOf(store, after)]);
		return was !== void 0 && store.solver.isEmpty(require_compare_guard.anyOf([require_compare_guard.without(was, is), require_compare_guard.without(is, was)]));
	};
	return [...old.keys(), ...current.keys()].every(firesAlike) && !require_compare.launchesIn(head).filter(require_compare.isHook).filter(require_compare.decidesCalls).some((hook) => namesToolsOf(head, hook, [before, after]));
}
function findRenames(base, head) {
	const onlyIn = (workspace, other) => {
		const taken = new Set(serversIn(other).map(({ name }) => name));
		return require_main.uniqueBy(serversIn(workspace), ({ name }) => name).filter(({ name }) => !taken.has(name));
	};
	const { pairs } = require_main.pairUp(onlyIn(base, head), onlyIn(head, base), require_upkeep.programKey, require_upkeep.purposeKey);
	return pairs.map(([before, after]) => {
		const names = {
			before,
			after
		};
		return {
			before,
			after,
			isHarmless: require_git_guard.withinLimits(() => !sharesPrefix(before, serversIn(base)) && !sharesPrefix(after, serversIn(head)) && listsOf(base, head).every(([old, current]) => gainsNothing(head.store, names, old ?? require_compare.NO_ACCESS, current)) && keepsHooks(base, head, names), () => false)
		};
	});
}
const renamesBetween = require_main.memoizeWeakly((base) => require_main.memoizeWeakly((head) => findRenames(base, head)));
const renamesIn = ({ base, head }) => renamesBetween(base)(head);
const harmlessRenamesIn = (context) => renamesIn(context).filter(({ isHarmless }) => isHarmless);

Object.defineProperty(exports, "carriedOver", {
  enumerable: true,
  get: function () {
    return carriedOver;
  }
});
Object.defineProperty(exports, "harmlessRenamesIn", {
  enumerable: true,
  get: function () {
    return harmlessRenamesIn;
  }
});
Object.defineProperty(exports, "hookSubjectsOf", {
  enumerable: true,
  get: function () {
    return hookSubjectsOf;
  }
});
Object.defineProperty(exports, "namesToolsOf", {
  enumerable: true,
  get: function () {
    return namesToolsOf;
  }
});
Object.defineProperty(exports, "renamesIn", {
  enumerable: true,
  get: function () {
    return renamesIn;
  }
});
Object.defineProperty(exports, "serversIn", {
  enumerable: true,
  get: function () {
    return serversIn;
  }
});