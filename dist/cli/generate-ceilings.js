const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_to_wildcards = require("./to-wildcards.js");
const require_git_guard = require("./git-guard.js");

// src/tools/scaffold/restate-entry.ts
function anchored(path) {
	if (path.startsWith("//")) return path.slice(1);
	if (path.startsWith("/")) return `.${path}`;
	const relative = path.replace(/^\.\/|\/$/g, "");
	if (!/\/|^\*\*$/.test(relative)) return `./**/${relative}`;
	return relative.startsWith("**") ? `./${relative}` : relative;
}
function globsOf(path) {
	const glob = anchored(path);
	return /[*?[]/.test(glob) && !glob.endsWith("**") ? [glob, `${glob}/**`] : [glob];
}
function restated(store, capability, entry) {
	const { source } = entry;
	if (source.kind !== "entry" || !(require_review_guard.isPath(capability) || capability === "web_fetch")) return [entry];
	const specifier = /^\w+\((.+)\)$/.exec(source.pattern ?? "")?.[1];
	if (specifier === void 0) return [entry];
	return (require_review_guard.isPath(capability) ? globsOf(specifier) : [specifier.replace(/^\w+:\s*/, "")]).map((pattern) => ({
		match: require_compare_guard.coveredByRule(store, {
			capability,
			match: [pattern]
		}, capability),
		source: {
			...source,
			kind: "rule",
			effect: "allow",
			capability,
			pattern
		}
	}));
}

// src/tools/scaffold/generate-ceilings.ts
const exceptionsOf = ({ exceptions }) => exceptions.map(({ language, origin }) => ({
	match: language,
	source: origin
}));
function entriesAt(clauses, rank) {
	if (rank > require_compare.RANK.ask) return clauses.filter(({ decision }) => require_compare.RANK[decision] >= rank);
	const gate = clauses.find(({ decision, match }) => decision === "absent" && match === require_compare_guard.EVERYTHING);
	return gate ? exceptionsOf(gate) : [{
		match: require_compare_guard.EVERYTHING,
		source: require_compare.NO_RULE.source
	}];
}
function restrictionsIn(lists) {
	const entries = lists.flat().flatMap((item) => {
		if (item.decision === "allow") return exceptionsOf(item);
		return require_compare.RANK[item.decision] < require_compare.RANK.ask && require_compare.originOf(item) ? [item] : [];
	});
	return require_main.uniqueBy(entries, ({ match }) => match);
}
function withoutSecrets({ capability, effect, match, exclude = [] }) {
	const kept = exclude.filter((text) => require_git_guard.redact(text) === text);
	return {
		capability,
		...match && { match: match.map((text) => require_git_guard.redact(text)) },
		...kept.length > 0 && { exclude: kept },
		effect
	};
}
function resourcesToName(store, capability, isOfMainVendor) {
	const domain = require_compare.resourceKind(capability).domain(store);
	if (isOfMainVendor || capability !== "web_fetch") return domain;
	return require_compare_guard.without(domain, require_compare_guard.anyRegex(store, String.raw`[^/]*//[^/?#]*\.(:[0-9]*)?([/?#].*)?`));
}
function rulesFor(store, patterns, capability, lists, isOfMainVendor) {
	const resources = resourcesToName(store, capability, isOfMainVendor);
	const isEmpty = (language) => store.solver.isEmpty(require_compare_guard.allOf([language, resources]));
	const inDialect = (entry) => isOfMainVendor ? [entry] : restated(store, capability, entry);
	const isReadOnlyList = ({ match, source }) => capability === "shell" && source.kind === "built-in" && isEmpty(require_compare_guard.without(match, require_compare_guard.readOnlyCommands(store)));
	const languageOf = (wildcards) => require_compare_guard.anyOf([patterns.languageOf(wildcards), wildcards.some(({ match }) => match === "@read-only") ? require_compare_guard.readOnlyCommands(store) : require_compare_guard.NOTHING]);
	const restrictions = restrictionsIn(lists).flatMap(inDialect);
	let covered = require_compare_guard.NOTHING;
	return Object.entries(require_compare.CEILING_RANKS).flatMap(([effect, rank]) => {
		const reach = require_compare_guard.anyOf(lists.map((clauses) => require_compare.atLeast(clauses, rank)));
		const left = require_compare_guard.without(reach, covered);
		if (require_compare.needsNoRule(capability, rank) || isEmpty(left)) return [];
		const guessed = require_main.uniqueBy(lists.flatMap((clauses) => isEmpty(require_compare.atLeast(clauses, rank)) ? [] : entriesAt(clauses, rank)), ({ match }) => match).filter(({ match }) => !isEmpty(require_compare_guard.allOf([match, left]))).flatMap(inDialect).flatMap((entry) => isReadOnlyList(entry) ? require_to_wildcards.plainWildcard(require_compare_guard.READ_ONLY) : patterns.around(entry, reach));
		const wildcards = isEmpty(require_compare_guard.without(left, languageOf(guessed))) ? guessed : [require_to_wildcards.plainWildcard("*")];
		const barred = restrictions.flatMap((entry) => patterns.within(entry, require_compare_guard.not(reach))).filter(({ match, exclude }) => match !== "*" && exclude.every((pattern) => `${pattern} *` === match));
		covered = require_compare_guard.anyOf([covered, require_compare_guard.without(languageOf(wildcards), languageOf(barred))]);
		return patterns.rules(effect, wildcards).map((rule) => {
			const named = languageOf((rule.match ?? ["*"]).map(require_to_wildcards.plainWildcard));
			const inside = barred.filter((wildcard) => !isEmpty(require_compare_guard.allOf([named, languageOf([wildcard])])));
			return withoutSecrets({
				...rule,
				exclude: require_main.unique([...rule.exclude ?? [], ...patterns.asExclusions(inside)])
			});
		});
	});
}
const ceilingFor = (edits, store, versions) => [...require_main.groupBy(require_review_guard.ALL_CAPABILITIES, require_review_guard.familyOf)].flatMap(([capability, ways]) => {
	const lists = versions.flatMap((version) => ways.flatMap((way) => require_compare.reachesOf(version, way).map(({ clauses }) => clauses)));
	const isOfMainVendor = versions.every(({ workspace }) => require_review_guard.isMainVendor(workspace.vendor));
	return rulesFor(store, edits.rulePatterns(store, capability), capability, require_main.unique(lists), isOfMainVendor);
});
function* generateCeilings(edits, { store, policy }, { workspaces }, isWanted) {
	const placed = workspaces.flatMap((workspace) => workspace.rosters.flatMap((roster) => [...roster.agents.values()].map((agent) => ({
		workspace,
		roster,
		agent
	}))));
	const taken = new Set(policy.roles.map(({ name }) => name));
	for (const [agent, versions] of require_main.groupBy(placed, ({ agent }) => agent.id)) {
		if (!isWanted(agent) || require_compare.rolesOf(store, policy.roles, agent).some(({ ceiling }) => ceiling)) continue;
		const ceiling = ceilingFor(edits, store, versions);
		let name = agent.replaceAll(":", "-");
		while (taken.has(name)) name += "-ceiling";
		taken.add(name);
		yield {
			name,
			agent,
			ceiling
		};
	}
}

Object.defineProperty(exports, "ceilingFor", {
  enumerable: true,
  get: function () {
    return ceilingFor;
  }
});
Object.defineProperty(exports, "generateCeilings", {
  enumerable: true,
  get: function () {
    return generateCeilings;
  }
});