const require_labels = require("./labels.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");

// src/reach/runs.ts
const NOBODY_TO_ASK = require_review_guard.builtIn({ kind: "nobody-to-ask" });
function unattended(clauses, trust, givesWay) {
	return [...clauses, require_compare.NO_RULE].flatMap((item) => {
		if (item.decision === "allow" || require_compare.RANK[item.decision] === require_compare.RANK.deny && !givesWay(item)) return item;
		const refused = {
			...item,
			decision: "deny",
			source: require_compare.originOf(item) ?? NOBODY_TO_ASK
		};
		return [...trust.map(({ language, origin }) => require_compare.clause("allow", require_compare_guard.allOf([item.language, language]), origin)), item.decision === "evaluate" || givesWay(item) ? item : refused];
	});
}
function wayOf(workspace, roster, starter, start, isInWorkspace) {
	const { store, defaultAgent } = workspace;
	const named = start.options.agent ?? defaultAgent?.id ?? roster.fallback.id;
	const id = require_review_guard.isMainVendor(workspace.vendor) ? require_review_guard.bareId(named) : named;
	const found = (isInWorkspace ? roster.agents.get(id) : void 0) ?? roster.builtIn.get(id);
	const agent = found ?? roster.fallback;
	const candidates = require_compare.isKnown(id) ? [agent] : [agent, ...roster.agents.values()];
	const underFlags = (clauses, capability) => starter.underFlags(store, start, roster.engine.name, capability, clauses);
	const inRun = require_main.memoize((one) => starter.accessIn ? {
		...one,
		access: starter.accessIn(workspace, one, start)
	} : one);
	const reachOf = require_main.memoize((candidate) => {
		const own = require_compare.effectiveAccess(workspace, inRun(candidate));
		const started = require_compare.delegatesOf(roster, {
			...candidate,
			access: (other) => underFlags(own(other), other)
		});
		return {
			own,
			delegates: require_compare.strongestAmong(roster, started).map(inRun)
		};
	});
	const waysTo = (candidate, capability) => {
		const { own, delegates } = reachOf(candidate);
		const through = capability === "subagent" ? require_compare.NO_ACCESS : require_compare.throughDelegates(roster, own, delegates, capability);
		return [own(capability), ...through === require_compare.NO_ACCESS || through === own(capability) ? [] : [through]].map((clauses) => underFlags(clauses, capability));
	};
	return {
		agent,
		isAgentMissing: !found && start.options.agent !== void 0 && require_compare.isKnown(id) && id !== roster.fallback.id,
		access: require_main.memoize((capability) => require_compare.mostOf(candidates.flatMap((candidate) => waysTo(candidate, capability))))
	};
}
function runOf(workspace, starter, start, isInWorkspace) {
	const { options, place, origin, chain, exposure, doubt, reasons } = start;
	const { agent, engine, trustsAllBy, trustedTools, trustedCommands, unresolved } = options;
	const chosen = workspace.rosters.filter((roster) => roster.engine.name === engine);
	const sorted = (texts) => require_main.unique(texts).sort();
	const { serverLists = [] } = options;
	const parts = require_main.unique(unresolved).map((word) => ({
		reason: reasons?.get(word) ?? doubt,
		content: require_review_guard.digest(word),
		isOfServers: serverLists.some(({ words }) => words.includes(word))
	}));
	const servers = serverLists.flatMap(({ text }) => starter.serversIn(workspace, text)).map((server) => ({
		...server,
		origin,
		wordOrigins: []
	}));
	const reason = {
		kind: "run-doubts",
		reasons: parts.map((part) => part.reason),
		isOfBase: false
	};
	return {
		place,
		origin,
		chain,
		exposure,
		agentId: agent !== void 0 && require_compare.isKnown(agent) ? agent : void 0,
		mayStartAny: agent !== void 0 && !require_compare.isKnown(agent),
		flags: JSON.stringify([
			agent,
			engine,
			trustsAllBy !== void 0,
			sorted(trustedTools),
			sorted(trustedCommands),
			isInWorkspace,
			...options.settings
		]),
		trustsShellBy: trustsAllBy ?? starter.shellTrustIn(workspace.store, options),
		trustedTools,
		settings: options.settings,
		servers,
		hasEmptyTrustList: options.hasEmptyTrustList,
		sandboxedBy: options.sandboxedBy,
		unresolved: unresolved.length > 0 ? {
			parts,
			reason,
			content: require_review_guard.digest(sorted(unresolved))
		} : void 0,
		ways: (chosen.length > 0 ? chosen : workspace.rosters).map((roster) => wayOf(workspace, roster, starter, start, isInWorkspace))
	};
}
const inUnknownFolder = (start, folder) => ({
	...start,
	options: {
		...start.options,
		unresolved: [...start.options.unresolved, folder]
	},
	reasons: new Map(start.reasons).set(folder, {
		kind: "run-folder",
		text: require_labels.readable(folder)
	})
});
function asOneRun(runs) {
	const [first] = runs;
	if (runs.length === 1) return first;
	const preparations = require_main.unique(runs.flatMap(({ exposure }) => exposure?.preparations ?? []));
	return {
		...first,
		exposure: first.exposure && {
			...first.exposure,
			preparations
		}
	};
}
function addRuns(all, starter, starts) {
	const workspaces = all.filter(({ vendor }) => vendor.id === starter.vendor.id);
	for (const start of starts.filter(({ vendor }) => vendor.id === starter.vendor.id)) for (const folder of start.folders) {
		const path = require_compare.fromCheckout(folder);
		const own = workspaces.find(({ root }) => root === path);
		const workspace = own ?? workspaces[0];
		if (!workspace) continue;
		const isPlainFolder = !own && path !== void 0 && workspace.tree.resolve(path).kind === "folder";
		const run = runOf(workspace, starter, own || isPlainFolder ? start : inUnknownFolder(start, folder), !isPlainFolder);
		workspace.runs.push(run);
		const { position } = run.origin;
		const origin = {
			position,
			kind: "setting",
			key: position.path,
			pattern: void 0,
			list: ""
		};
		if (run.agentId !== void 0) workspace.references.push({
			id: run.agentId,
			origin
		});
	}
	for (const workspace of workspaces) workspace.runs = [...require_main.groupBy(workspace.runs, require_compare.keyOfRun).values()].map(asOneRun);
}

Object.defineProperty(exports, "addRuns", {
  enumerable: true,
  get: function () {
    return addRuns;
  }
});
Object.defineProperty(exports, "unattended", {
  enumerable: true,
  get: function () {
    return unattended;
  }
});