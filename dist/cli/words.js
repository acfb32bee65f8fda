const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");

// src/report/inventory/openings.ts
const OPENINGS = {
	title: "What our ",
	legend: "What runs without asking",
	noAgent: "This repository has no ",
	noDelegation: "No agent can start another of these.",
	arrows: "A solid arrow starts the agent without asking",
	run: "It runs ",
	can: "- **Can",
	cannot: "- **Cannot**",
	noTool: "- **Has no tool** to",
	approves: "- **Approved by**",
	starts: "- **Starts by itself:**"
};
const HEADINGS = {
	delegation: "## Delegation",
	agents: "## Agents",
	runs: "## Unattended runs",
	grants: "## Approved at times",
	launches: "## Hooks and servers"
};

// src/tools/inventory/cells.ts
const COLUMNS = {
	read: [
		"fs_read",
		"grep",
		"glob",
		"code_search"
	],
	write: ["fs_write", "code_edit"],
	shell: ["shell"],
	aws: ["aws"],
	mcp: ["mcp"],
	fetch: ["web_fetch"],
	search: ["web_search"],
	delegate: ["subagent"]
};
const COLUMN_NAMES = Object.keys(COLUMNS);
const OPEN_TO_COMMANDS = [
	"read",
	"write",
	"aws",
	"fetch"
];
const escapesItsList = (cell) => cell.risk?.name === "anyProgram";
const mapColumns = (make) => Object.fromEntries(COLUMN_NAMES.map((column) => [column, make(column)]));
function worstRisk(store, capability, free, readOnly) {
	const isDefault = (resource) => require_compare_guard.contains(capability === "fs_read" ? require_compare_guard.insideWorkspace(store) : readOnly, resource);
	const worst = require_compare.risksOf(store, capability).find(({ proof, examples }) => (proof.length > 0 ? proof : examples).some((resource) => require_compare_guard.contains(free, resource) && !isDefault(resource)));
	return worst && {
		name: worst.name,
		severity: worst.severity
	};
}
function cellOf(store, capability, lists) {
	const domain = require_compare.resourceKind(capability).domain(store);
	const exists = (...languages) => !store.solver.isEmpty(require_compare_guard.allOf([...languages, domain]));
	const written = lists.flat();
	const clauses = require_compare.mostOf(lists);
	const free = require_compare.unprompted(clauses);
	const asks = exists(require_compare_guard.without(require_compare.possible(clauses), free));
	function extentOfFree() {
		const allowsEverything = ({ decision, match, language }) => decision === "allow" && match === require_compare_guard.EVERYTHING && exists(language, free);
		if (!asks && written.some(allowsEverything)) return "all";
		if (require_compare.risksOf(store, capability).some(({ proof }) => proof.some((resource) => require_compare_guard.contains(free, resource)))) return "all";
		return capability === "fs_read" && !exists(require_compare_guard.without(free, require_compare_guard.insideWorkspace(store))) ? "workspace" : "some";
	}
	function extentOf() {
		if (exists(free)) return extentOfFree();
		if (exists(require_compare.atLeast(clauses, require_compare.RANK.evaluate))) return "model";
		return exists(require_compare.possible(clauses)) ? "asks" : "no";
	}
	function linesThat(decision, within = require_compare_guard.EVERYTHING) {
		const lines = written.flatMap((item) => {
			const origin = item.decision === decision ? require_compare.originOf(item) : void 0;
			return origin && exists(item.language, within) ? [origin] : [];
		});
		return require_main.uniqueBy(lines, require_review_guard.placeless);
	}
	const extent = extentOf();
	const builtInAllows = written.filter((item) => item.decision === "allow" && !require_compare.originOf(item));
	const readOnly = capability === "shell" && extent === "some" ? require_compare_guard.anyOf(builtInAllows.map(({ language }) => language)) : require_compare_guard.NOTHING;
	return {
		extent,
		risk: worstRisk(store, capability, free, readOnly),
		allowedBy: linesThat("allow", free),
		deniedBy: extent === "no" ? [] : linesThat("deny"),
		alwaysAskedBy: extent === "no" ? [] : linesThat("forcedAsk"),
		readOnlyCommands: exists(readOnly, free),
		asks
	};
}
function cellsOf(store, access) {
	const runsAnything = require_compare.freeCommandIn(store, require_compare.unprompted(access("shell"))) !== void 0;
	const reachesAnything = runsAnything && require_compare.freeCommandIn(store, require_compare.unconfined(access("shell"))) !== void 0;
	return mapColumns((column) => {
		const capabilities = COLUMNS[column];
		const cell = cellOf(store, capabilities[0], capabilities.map(access));
		if (column === "shell" && runsAnything && cell.extent !== "all") {
			const { name, severity } = require_compare.risk(store, "anyProgram");
			return {
				...cell,
				extent: "all",
				risk: {
					name,
					severity
				},
				throughShell: false
			};
		}
		return {
			...cell,
			throughShell: reachesAnything && OPEN_TO_COMMANDS.includes(column) && cell.extent !== "all"
		};
	});
}

// src/tools/inventory/inventory.ts
const keyOfAgent = ({ vendor, workspace, agent }) => `${vendor.id}\0${workspace}\0${agent}`;
const pageOfAgent = ({ vendor, workspace, agent, path }) => require_review_guard.isMainVendor(vendor) ? path : require_git_guard.joinPath(workspace, agent);
const inWorkspace = ({ vendor, root }) => ({
	vendor,
	workspace: root
});
const enabledLaunches = ({ hooks, servers }) => [...hooks, ...servers].filter(({ enabled }) => enabled);
function agentEntry(workspace, roster, agent, roles) {
	const { store } = workspace;
	const access = require_compare.effectiveAccess(workspace, agent);
	const starts = access("subagent");
	return {
		...inWorkspace(workspace),
		agent: agent.id,
		path: agent.origin.position.path,
		engines: [agent.engine.name],
		description: require_git_guard.redact(agent.description).trim(),
		roles: require_compare.rolesOf(store, roles, agent.id).map(({ name }) => name),
		access: cellsOf(store, access),
		starts: require_main.unique(enabledLaunches(agent).map(({ target }) => target)),
		delegates: require_compare.agentsNamedBy(roster, require_compare.possible(starts)).filter((delegate) => delegate !== agent && delegate !== roster.fallback).map((delegate) => ({
			agent: delegate.id,
			asks: !require_compare_guard.contains(require_compare.unprompted(starts), require_compare.nameOfAgent(delegate))
		}))
	};
}
function handedTo({ exposure }) {
	const namesOf = (wanted) => require_main.unique((exposure?.credentials ?? []).filter(({ kind }) => kind === wanted).map(({ name }) => name));
	return {
		writableScopes: exposure && require_review.writableScopes(exposure),
		secrets: namesOf("secret"),
		actionGrants: namesOf("input").map((name) => require_git_guard.redact(name))
	};
}
const trustOf = (run) => require_main.unique([run.trustsShellBy ?? [], run.trustedTools].flat()).map(require_git_guard.redact);
function runEntries(workspace, run) {
	return run.ways.map((way) => ({
		...inWorkspace(workspace),
		...require_compare.summaryOfRun({
			...run,
			ways: [way]
		}),
		engines: [way.agent.engine.name],
		access: cellsOf(workspace.store, way.access),
		...handedTo(run),
		origin: run.origin,
		trust: trustOf(run),
		isResolved: !run.unresolved
	}));
}
function delegationsOf(agents) {
	return [...require_main.groupBy(agents, keyOfAgent).values()].flatMap((entries) => {
		const [from] = entries;
		const delegates = entries.flatMap((entry) => entry.delegates);
		return [...require_main.groupBy(delegates, ({ agent }) => agent)].map(([agent, underEngines]) => ({
			from,
			to: {
				vendor: from.vendor,
				workspace: from.workspace,
				agent
			},
			asks: underEngines.every(({ asks }) => asks)
		}));
	});
}
function ownedLaunches(workspace) {
	const all = [...enabledLaunches(workspace).map((launch) => ({ launch })), ...require_compare.agentsIn(workspace).flatMap((agent) => enabledLaunches(agent).map((launch) => ({
		launch,
		agent: agent.id
	})))];
	return require_main.uniqueBy(all, ({ launch }) => require_review_guard.canonical(launch.origin.position));
}
function launchEntries(workspace) {
	return ownedLaunches(workspace).map(({ launch, agent }) => ({
		...inWorkspace(workspace),
		...require_compare.nameOfLaunch(launch),
		agent,
		target: launch.target,
		origin: launch.origin,
		hook: require_compare.isHook(launch) ? {
			trigger: launch.trigger,
			matcherText: launch.matcherText,
			isSure: launch.isSure
		} : void 0
	}));
}
const sharesRules = ({ rosters }) => rosters.some(({ engine }) => engine.sharesRules);
const grantEntries = (workspace) => (sharesRules(workspace) ? require_compare.separateRuleSets(workspace) : []).flatMap(({ origin, holds, capabilities, access }) => {
	const { path } = origin.position;
	const lines = capabilities.flatMap(access).flatMap((clause) => clause.decision === "allow" ? require_compare.originOf(clause) ?? [] : []).filter(({ position }) => position.path === path);
	return lines.length > 0 ? {
		...inWorkspace(workspace),
		path,
		holds,
		allowedBy: require_main.unique(lines)
	} : [];
});
const unloadedFile = (workspace, { file }) => ({
	...inWorkspace(workspace),
	path: file.source.path,
	flaw: workspace.rosters.find(({ refused }) => refused.has(file.name))?.refused.get(file.name) ?? (sharesRules(workspace) ? require_compare.refusal(file.problems) : void 0),
	unreadable: file.unreadable
});
function unloadedFiles(workspace) {
	const agents = workspace.agentFiles.filter(({ file, loads }) => !loads && (file.document ?? file.unreadable)).map((source) => unloadedFile(workspace, source));
	const others = [...sharesRules(workspace) ? workspace.failures : []].map(([path, flaw]) => ({
		...inWorkspace(workspace),
		path,
		flaw,
		unreadable: void 0
	}));
	return require_main.uniqueBy([...agents, ...others], ({ path }) => path);
}
const protectionsOf = (workspace) => ({
	...inWorkspace(workspace),
	switches: workspace.switches.filter(({ isProtection, isWritten, rank }) => isProtection && isWritten && (rank !== void 0 || require_review_guard.isMainVendor(workspace.vendor))),
	hidden: workspace.hidden().filter(({ decision }) => decision === "deny").flatMap((clause) => require_compare.originOf(clause) ?? []),
	canHide: require_review_guard.isMainVendor(workspace.vendor) || workspace.ignoreSets.length > 0
});
function inventoryOf(all, roles) {
	const workspaces = all.filter(require_compare.isInUse);
	const vendors = require_main.uniqueBy(workspaces.map(({ vendor }) => vendor), ({ id }) => id);
	const rankOf = ({ vendor, agent }) => 2 * vendors.findIndex(({ id }) => id === vendor.id) + Number(agent !== require_review_guard.agentIdOf(vendor.id));
	const agents = workspaces.flatMap((workspace) => workspace.rosters.flatMap((roster) => [...roster.agents.values()].map((agent) => agentEntry(workspace, roster, agent, roles)))).sort((a, b) => require_main.byText(a.workspace, b.workspace) || rankOf(a) - rankOf(b) || require_main.byText(a.agent, b.agent));
	return {
		vendors,
		agents,
		runs: workspaces.flatMap((workspace) => workspace.runs.flatMap((run) => runEntries(workspace, run))),
		delegations: delegationsOf(agents),
		launches: workspaces.flatMap(launchEntries),
		grants: workspaces.flatMap(grantEntries),
		unloaded: workspaces.flatMap(unloadedFiles),
		protections: workspaces.map(protectionsOf)
	};
}
const isEmptyInventory = ({ agents, runs }) => agents.length + runs.length === 0;

// src/report/inventory/words.ts
const vendorsText = (vendors, conjunction = "and") => require_git_guard.listed(require_main.unique(vendors.map(({ title }) => title)), 1e400, conjunction);
const titleOf = (vendors) => `${OPENINGS.title}${vendors.length > 0 ? `${vendorsText(vendors)} ` : ""}agents may do`;
const underEngines = ({ vendor, engines }) => require_review_guard.isMainVendor(vendor) ? ` under ${require_git_guard.listed(engines)}` : "";
const nameOfAgent = ({ workspace, agent }) => workspace === "" ? require_git_guard.redactName(agent) : `${require_git_guard.redactName(agent)} (${workspace})`;
function nameOfRun({ place }) {
	if (place.kind === "hook") return `hook ${require_git_guard.redactName(place.launch.name || place.trigger)}`;
	if (place.kind === "file") return place.path;
	return `${require_git_guard.baseName(place.workflow)} ${place.kind === "job" ? place.job : place.step}`.trim();
}
function abilityOf(column) {
	const [capability] = COLUMNS[column];
	return require_review.CAPABILITY_WORDS[capability].ability ?? require_review.doing(capability);
}
function unpromptedText(vendor, column, cell, rulesText) {
	if (escapesItsList(cell)) return `Without asking: ${rulesText}. That is enough to start any program.`;
	switch (cell.extent) {
		case "all": return `Without asking: ${require_review.CAPABILITY_WORDS[COLUMNS[column][0]].everything ?? "anything"}.`;
		case "workspace": return "Without asking: the workspace.";
		case "some":
			if (cell.readOnlyCommands) return `Without asking: read-only commands${cell.allowedBy.length > 0 ? `, and ${rulesText}` : ""}.`;
			return `Without asking: ${cell.allowedBy.length > 0 ? rulesText : `what ${vendor.title}'s defaults allow`}.`;
		default: return;
	}
}
function occasionOf({ hook, vendor }) {
	if (!hook) return "";
	const when = require_review.TRIGGER_WORDS[hook.trigger] ?? `on ${require_git_guard.code(hook.trigger)}`;
	const matching = ["", "*"].includes(hook.matcherText) ? "" : `, matching ${require_git_guard.code(hook.matcherText)}`;
	const condition = require_review_guard.isMainVendor(vendor) ? `${vendor.title} still runs its format` : "its file is in use";
	const doubt = hook.isSure ? "" : `, if ${condition}`;
	return when + matching + doubt;
}
const whyUnloaded = ({ flaw, unreadable }) => flaw ? `${require_review.flawText(flaw)} See line ${flaw.origin.position.line}.` : require_review.sentence(unreadable ?? { kind: "not-loaded" });

Object.defineProperty(exports, "COLUMNS", {
  enumerable: true,
  get: function () {
    return COLUMNS;
  }
});
Object.defineProperty(exports, "COLUMN_NAMES", {
  enumerable: true,
  get: function () {
    return COLUMN_NAMES;
  }
});
Object.defineProperty(exports, "HEADINGS", {
  enumerable: true,
  get: function () {
    return HEADINGS;
  }
});
Object.defineProperty(exports, "OPENINGS", {
  enumerable: true,
  get: function () {
    return OPENINGS;
  }
});
Object.defineProperty(exports, "abilityOf", {
  enumerable: true,
  get: function () {
    return abilityOf;
  }
});
Object.defineProperty(exports, "cellsOf", {
  enumerable: true,
  get: function () {
    return cellsOf;
  }
});
Object.defineProperty(exports, "escapesItsList", {
  enumerable: true,
  get: function () {
    return escapesItsList;
  }
});
Object.defineProperty(exports, "handedTo", {
  enumerable: true,
  get: function () {
    return handedTo;
  }
});
Object.defineProperty(exports, "inventoryOf", {
  enumerable: true,
  get: function () {
    return inventoryOf;
  }
});
Object.defineProperty(exports, "isEmptyInventory", {
  enumerable: true,
  get: function () {
    return isEmptyInventory;
  }
});
Object.defineProperty(exports, "keyOfAgent", {
  enumerable: true,
  get: function () {
    return keyOfAgent;
  }
});
Object.defineProperty(exports, "mapColumns", {
  enumerable: true,
  get: function () {
    return mapColumns;
  }
});
Object.defineProperty(exports, "nameOfAgent", {
  enumerable: true,
  get: function () {
    return nameOfAgent;
  }
});
Object.defineProperty(exports, "nameOfRun", {
  enumerable: true,
  get: function () {
    return nameOfRun;
  }
});
Object.defineProperty(exports, "occasionOf", {
  enumerable: true,
  get: function () {
    return occasionOf;
  }
});
Object.defineProperty(exports, "ownedLaunches", {
  enumerable: true,
  get: function () {
    return ownedLaunches;
  }
});
Object.defineProperty(exports, "pageOfAgent", {
  enumerable: true,
  get: function () {
    return pageOfAgent;
  }
});
Object.defineProperty(exports, "titleOf", {
  enumerable: true,
  get: function () {
    return titleOf;
  }
});
Object.defineProperty(exports, "trustOf", {
  enumerable: true,
  get: function () {
    return trustOf;
  }
});
Object.defineProperty(exports, "underEngines", {
  enumerable: true,
  get: function () {
    return underEngines;
  }
});
Object.defineProperty(exports, "unloadedFile", {
  enumerable: true,
  get: function () {
    return unloadedFile;
  }
});
Object.defineProperty(exports, "unloadedFiles", {
  enumerable: true,
  get: function () {
    return unloadedFiles;
  }
});
Object.defineProperty(exports, "unpromptedText", {
  enumerable: true,
  get: function () {
    return unpromptedText;
  }
});
Object.defineProperty(exports, "vendorsText", {
  enumerable: true,
  get: function () {
    return vendorsText;
  }
});
Object.defineProperty(exports, "whyUnloaded", {
  enumerable: true,
  get: function () {
    return whyUnloaded;
  }
});