const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_rules = require("./rules.js");
const require_words = require("./words.js");
const require_access_list = require("./access-list.js");
const require_handed = require("./handed.js");

// src/report/html/matrix-view.ts
const placeOf = ({ position: { path, line } }) => require_git_guard.printable(`${path}:${line}`);
function toneOf({ risk, extent, throughShell }) {
	if (risk) return risk.severity === "critical" ? "critical" : "high";
	if (throughShell || extent === "all") return "high";
	if (extent === "no") return "none";
	return extent === "asks" ? "asks" : "free";
}
function labelOf({ extent, throughShell }) {
	if (throughShell) return "by shell";
	return extent === "model" ? "a model" : extent;
}
function promptedText({ extent }) {
	if (extent === "no") return "It has no tool for this, or is always refused.";
	return extent === "model" ? "A model decides." : "It always asks first.";
}
function rulesOf(effect, lines) {
	const listOf = (line) => line.list !== "" && line.pattern !== void 0 && (line.kind === "entry" || line.kind === "rule") ? `${line.position.path}\0${line.list}\0${require_review.labelOfSource({
		...line,
		pattern: ""
	})}` : line;
	return [...require_main.groupBy(lines, listOf).values()].map((group) => ({
		effect,
		text: require_git_guard.listed(group.map((line, at) => at < group.length - 1 ? require_git_guard.code(line.pattern ?? "") : require_review.labelOfSource(line))),
		place: placeOf(group[0])
	}));
}
function cellView(name, { vendor, access }, column) {
	const cell = access[column];
	const { extent, risk } = cell;
	const sentences = [require_words.unpromptedText(vendor, column, cell, "what these rules allow") ?? promptedText(cell)];
	if (cell.asks && extent !== "asks") sentences.push("Anything else asks.");
	const riskText = risk ? `${require_git_guard.capitalized(risk.severity)} risk: it can ${require_review.RISK_WORDS[risk.name]}.` : "";
	if (risk) sentences.push(riskText);
	if (cell.throughShell) sentences.push("It can run any command, so these limits do not hold it.");
	const isHarmless = column === "search" || column === "delegate" && !require_review_guard.isMainVendor(vendor);
	return {
		label: labelOf(cell),
		tone: isHarmless && extent === "all" ? "free" : toneOf(cell),
		title: `Can ${require_git_guard.code(name)} ${require_words.abilityOf(column)}?`,
		sentences,
		risk: riskText,
		rules: [
			...rulesOf("allow", cell.allowedBy),
			...rulesOf("ask", cell.alwaysAskedBy),
			...rulesOf("deny", cell.deniedBy)
		]
	};
}
const cellViews = (name, entry) => require_words.COLUMN_NAMES.map((column) => cellView(name, entry, column));
const chipsOf = ({ access }) => require_words.COLUMN_NAMES.map((column) => [toneOf(access[column]), access[column].extent]);
const runnerOf = ({ vendor, engines }) => require_review_guard.isMainVendor(vendor) ? engines.join(" ") : vendor.title;
const agentRows = (agents) => require_access_list.foldEngines(agents, (entry) => [
	require_words.keyOfAgent(entry),
	entry.path,
	chipsOf(entry)
]).map((entry) => ({
	key: require_review_guard.digest(require_words.keyOfAgent(entry)),
	name: require_git_guard.printable(require_words.nameOfAgent(entry)),
	page: require_words.pageOfAgent(entry),
	notes: [runnerOf(entry), ...entry.roles.map((role) => `role ${require_git_guard.printable(role)}`)],
	place: require_git_guard.printable(entry.path),
	details: require_git_guard.printable(require_git_guard.shorten(entry.description.replace(/\s+/g, " "), 300)),
	cells: cellViews(entry.agent, entry)
}));
const keyOfRun = ({ vendor, workspace, place, origin }) => require_review_guard.digest(vendor.id, workspace, place, origin.position);
function detailsOf(run) {
	const where = run.workspace === "" ? "" : ` in ${require_git_guard.code(run.workspace)}`;
	return [
		`It runs ${require_review.agentText(run.agent, run.vendor.title)}${where}.`,
		require_handed.trustText(run),
		require_review.startersText(run),
		...require_handed.handedTexts(run.place.kind, run),
		run.isResolved ? "" : "It may be able to do more."
	].filter(Boolean).join(" ");
}
const runRows = (runs) => require_access_list.foldEngines(runs, (run) => [
	keyOfRun(run),
	detailsOf(run),
	chipsOf(run)
]).map((run) => ({
	key: keyOfRun(run),
	name: require_git_guard.printable(require_words.nameOfRun(run)),
	page: void 0,
	notes: [runnerOf(run)],
	place: placeOf(run.origin),
	details: detailsOf(run),
	cells: cellViews(require_words.nameOfRun(run), run)
}));

// src/report/html/finding-view.ts
const spotOf = ({ position }) => require_review_guard.digest(position.path, require_review_guard.lineAndColumn({ position }));
const findingView = (finding) => ({
	level: finding.level,
	rule: finding.rule,
	message: require_review.messageOf(finding),
	place: placeOf(finding.origin),
	spot: spotOf(finding.mendedAt ?? finding.origin)
});
const idOfFinding = (finding) => require_review_guard.digest(finding.origin.position.path, require_rules.identityOf(finding));
function linkedFinding(finding, page) {
	const { origin, fix } = finding;
	const { path, line } = origin.position;
	return {
		...findingView(finding),
		id: idOfFinding(finding),
		url: path !== "" && require_git_guard.printable(path) === path ? `${require_review.encodePath(path)}#L${line}` : void 0,
		page,
		fix: fix?.title
	};
}
const withOnlineLinks = (html) => html.replace(/<a href="(?!https:)([^"]*)">(.*?)<\/a>/gs, (_, page, label) => {
	const url = require_main.onlineDocsUrl(`rules/${page}`);
	return url === void 0 ? label : `<a href="${url}">${label}</a>`;
});
const ruleExplanations = (findings, explanations) => [...require_main.groupBy(findings, ({ rule }) => rule)].map(([rule, group]) => ({
	rule,
	level: group[0].level,
	count: group.length,
	html: withOnlineLinks(explanations[rule] ?? ""),
	url: require_main.onlineDocsUrl(`rules/${rule}.md`)
}));

// src/report/html/overview-view.ts
const MOST_STARTERS_APART = 30;
const keyOfWorkspace = ({ vendor, workspace }) => `${vendor.id}\0${workspace}`;
function startersOf(delegations, others) {
	const starters = [...require_main.groupBy(delegations, ({ from }) => require_words.keyOfAgent(from)).values()].map((group) => {
		const [{ from, asks }] = group;
		const startsAllAlike = others > 2 && group.length === others && group.every((other) => other.asks === asks);
		return {
			names: [require_git_guard.printableName(from.agent)],
			starts: startsAllAlike ? [{
				name: "every other agent",
				asks
			}] : group.map((delegation) => ({
				name: require_git_guard.printableName(delegation.to.agent),
				asks: delegation.asks
			}))
		};
	});
	if (starters.length <= MOST_STARTERS_APART) return starters;
	return [...require_main.groupBy(starters, ({ starts }) => JSON.stringify(starts)).values()].map((group) => ({
		names: group.flatMap(({ names }) => names),
		starts: group[0].starts
	}));
}
const folderText = (workspace) => workspace === "" ? "" : ` in ${require_git_guard.code(workspace)}`;
function graphsOf({ agents, delegations }) {
	const peers = require_main.groupBy(require_main.uniqueBy(agents, require_words.keyOfAgent), keyOfWorkspace);
	return [...require_main.groupBy(delegations, ({ from }) => keyOfWorkspace(from))].map(([key, group]) => {
		const [{ from }] = group;
		return {
			title: `${from.vendor.title}'s agents${folderText(from.workspace)}`,
			starters: startersOf(group, (peers.get(key)?.length ?? 0) - 1)
		};
	});
}
const wholeOf = (vendor) => require_review_guard.isMainVendor(vendor) ? "the workspace" : vendor.title;
function launchViews(launches) {
	return [...require_main.groupBy(launches, ({ vendor, workspace, topic, name, target, hook }) => require_review_guard.canonical([
		vendor.id,
		workspace,
		topic,
		name,
		target,
		hook
	])).values()].map((group) => {
		const [launch] = group;
		const owners = require_main.unique(group.map(({ agent }) => agent === void 0 ? wholeOf(launch.vendor) : require_git_guard.code(agent)));
		return {
			kind: require_git_guard.capitalized(require_review.launchNoun(launch)),
			name: require_git_guard.printableName(launch.name),
			owner: require_git_guard.listed(owners) + folderText(launch.workspace),
			occasion: require_words.occasionOf(launch),
			target: require_git_guard.code(launch.target, 300),
			places: require_main.unique(group.map(({ origin }) => placeOf(origin)))
		};
	});
}
function protectionViews({ vendor, workspace, switches, hidden, canHide }) {
	const isRoot = workspace === "";
	const where = isRoot ? "" : ` In ${require_git_guard.code(workspace)}.`;
	const views = switches.map(({ state, rank, unset, origin }) => ({
		text: require_review.sentence(state) + where,
		isOn: rank === 0 || (rank ?? 1e400) < (unset.rank ?? 0),
		place: placeOf(origin)
	}));
	if (isRoot && !switches.some(({ topic }) => topic === "sandbox")) views.push({
		text: `The repository does not turn ${vendor.title}'s sandbox on.`,
		isOn: false,
		place: ""
	});
	for (const [path, lines] of require_main.groupBy(hidden, ({ position }) => position.path)) {
		const patterns = lines.map(({ pattern = "" }) => pattern);
		views.push({
			text: `Hidden from ${vendor.title}'s agents: ${require_git_guard.codes(patterns, 30)}.`,
			isOn: true,
			place: require_git_guard.printable(path)
		});
	}
	if (isRoot && canHide && hidden.length === 0) views.push({
		text: `No file is hidden from ${vendor.title}'s agents.`,
		isOn: false,
		place: ""
	});
	return views;
}
const vendorOf = (entries) => require_words.vendorsText(entries.map(({ vendor }) => vendor), "or");
function unloadedNote(files) {
	const [replaced, dropped] = [true, false].map((isMain) => files.filter(({ vendor }) => require_review_guard.isMainVendor(vendor) === isMain));
	return [replaced?.length ? `${vendorOf(replaced)} falls back to its default agent, which has every tool.` : "", dropped?.length ? `${vendorOf(dropped)} runs without them, and so without their limits.` : ""].join(" ").trim();
}
const unloadedView = (file) => ({
	name: require_git_guard.printable(file.path),
	page: require_review_guard.isMainVendor(file.vendor) ? file.path : void 0,
	cause: require_words.whyUnloaded(file)
});
const grantView = ({ path, holds, allowedBy }) => ({
	path: require_git_guard.printable(path),
	text: `${require_git_guard.capitalized(require_review.say(holds))}: ${require_access_list.linesText(allowedBy)}.`
});
function overviewView({ inventory, findings, pageOf, vendors }, explanations) {
	const { agents, runs, unloaded, grants, launches, protections } = inventory;
	return {
		title: require_words.titleOf(vendors),
		columns: require_words.COLUMN_NAMES,
		agents: agentRows(agents),
		runs: runRows(runs),
		runsNote: `${vendorOf(runs)} starts here with nobody to ask.`,
		unloaded: unloaded.map(unloadedView),
		unloadedNote: unloadedNote(unloaded),
		grants: grants.map(grantView),
		delegation: graphsOf(inventory),
		launches: launchViews(launches),
		protections: protections.flatMap(protectionViews),
		findings: findings.map((finding) => linkedFinding(finding, pageOf(finding))),
		rules: ruleExplanations(findings, explanations),
		colophon: require_review.colophon({ vendors })
	};
}

// src/tools/editor/pages.ts
function pagedAgents(workspace) {
	const { vendor, root } = workspace;
	return (require_review_guard.isMainVendor(vendor) ? workspace.agentFiles.map((source) => ({
		id: source.id,
		path: source.file.source.path,
		source
	})) : require_compare.agentsIn(workspace).map(({ id, origin }) => ({
		id,
		path: origin.position.path,
		source: void 0
	}))).map((item) => ({
		...item,
		workspace,
		page: require_words.pageOfAgent({
			vendor,
			workspace: root,
			agent: item.id,
			path: item.path
		})
	}));
}
function agentAt({ workspaces }, page) {
	const found = workspaces.flatMap(pagedAgents).find((agent) => agent.page === page);
	if (!found) throw new require_git_guard.UserError(`There is no agent at ${require_git_guard.code(page)}.`);
	return found;
}
function filesOfPage({ workspace, id, path, source }) {
	if (source || id !== require_review_guard.agentIdOf(workspace.vendor.id)) return [path];
	const ofOthers = new Set(workspace.agentFiles.map(({ file }) => file));
	return workspace.files.filter((file) => !ofOthers.has(file)).map((file) => file.source.path);
}
function pageFinder({ workspaces }) {
	const pages = new Map(workspaces.flatMap(pagedAgents).flatMap((agent) => filesOfPage(agent).map((path) => [`${agent.workspace.vendor.id} ${path}`, agent.page])));
	return ({ vendor, origin }) => vendor && pages.get(`${vendor.id} ${origin.position.path}`);
}

// src/tools/inventory/overview.ts
const openFindings = async (analysis, revision) => (await require_rules.settledFindings(analysis, revision)).filter(({ waiver }) => !waiver).sort(require_rules.byWeight);
async function overviewOf(analysis, revision) {
	return {
		inventory: require_words.inventoryOf(revision.workspaces, revision.ownPolicy.roles),
		findings: await openFindings(analysis, revision),
		pageOf: pageFinder(revision),
		vendors: require_review.modelledAmong(analysis, revision.workspaces.filter(require_compare.isInUse))
	};
}

Object.defineProperty(exports, "agentAt", {
  enumerable: true,
  get: function () {
    return agentAt;
  }
});
Object.defineProperty(exports, "filesOfPage", {
  enumerable: true,
  get: function () {
    return filesOfPage;
  }
});
Object.defineProperty(exports, "findingView", {
  enumerable: true,
  get: function () {
    return findingView;
  }
});
Object.defineProperty(exports, "idOfFinding", {
  enumerable: true,
  get: function () {
    return idOfFinding;
  }
});
Object.defineProperty(exports, "openFindings", {
  enumerable: true,
  get: function () {
    return openFindings;
  }
});
Object.defineProperty(exports, "overviewOf", {
  enumerable: true,
  get: function () {
    return overviewOf;
  }
});
Object.defineProperty(exports, "overviewView", {
  enumerable: true,
  get: function () {
    return overviewView;
  }
});
Object.defineProperty(exports, "pagedAgents", {
  enumerable: true,
  get: function () {
    return pagedAgents;
  }
});
Object.defineProperty(exports, "spotOf", {
  enumerable: true,
  get: function () {
    return spotOf;
  }
});