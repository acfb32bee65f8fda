Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_review = require("./review.js");
const require_upkeep = require("./upkeep2.js");

// src/compare/scripts.ts
function firstChangedLine(before, after) {
	const old = before?.text().split("\n") ?? [];
	const index = after.text().split("\n").findIndex((line, at) => line !== old[at]);
	const location = require_review.locate(after.origin, "head");
	return index > 0 ? {
		...location,
		line: index + 1
	} : location;
}
const mayDecideCalls = (launch) => launch === void 0 || require_compare.decidesCalls(launch);
function draftOfEdit(base, { before, after, piece, launch }) {
	const { task, isStarted } = piece;
	const chain = launch ? require_main.unique([launch.origin.position.path, ...piece.chain]) : piece.chain;
	const { path } = piece.origin.position;
	const isNew = task !== void 0 || require_compare.versionIn(base, piece.path) === "";
	const ifThere = task === void 0 && before?.version.split(" ")[0] === after?.version.split(" ")[0] ? "altered" : "edited";
	const common = {
		capability: "script",
		what: {
			kind: "script",
			how: after ? !before && isNew ? "added" : ifThere : "deleted",
			path,
			task,
			isStarted,
			chain,
			launch: launch && require_compare.nameOfLaunch(launch),
			decidesCalls: mayDecideCalls(launch)
		},
		content: require_review_guard.digest(path, task, after?.version),
		cause: `script ${path} ${task ?? ""}`
	};
	if (after) return {
		...common,
		direction: "unknown",
		location: firstChangedLine(before, after)
	};
	const location = require_review.locate(piece.origin, "base");
	if (launch?.guard ?? true) return {
		...common,
		location,
		direction: "wider",
		severity: "high"
	};
	const isAllThatRuns = isStarted && !mayDecideCalls(launch) && launch?.invocation !== void 0 && require_git_guard.withinLimits(() => require_compare.commandsIn(launch.invocation ?? "").length === 1, () => false);
	return {
		...common,
		location,
		direction: isAllThatRuns ? "narrower" : "unknown"
	};
}
function isTrusted(workspace, server) {
	const mayCall = (clauses) => !workspace.store.solver.isEmpty(require_compare_guard.allOf([require_compare.atLeast(clauses, require_compare.RANK.evaluate), server.tools]));
	const meets = ({ servers, seesSharedServers }) => server.isShared ? seesSharedServers && !servers.some(({ name }) => name === server.name) : servers.some(({ origin }) => origin === server.origin);
	const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
	return require_git_guard.withinLimits(() => agents.some((agent) => mayCall(require_compare.effectiveAccess(workspace, agent)("mcp"))) || workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access("mcp")))), () => true);
}
function movedCode(code, from, to) {
	if (from === to) return code;
	const moved = (piece) => require_git_guard.isInside(from, piece.path) ? {
		...piece,
		path: require_git_guard.joinPath(to, require_git_guard.pathFrom(from, piece.path))
	} : piece;
	return {
		...code,
		pieces: new Map([...code.pieces.values()].map((piece) => [require_compare.keyOfPiece(moved(piece)), piece]))
	};
}
function editsIn(base, head) {
	const withCode = (workspace) => require_compare.launchesIn(workspace).filter(({ enabled, invocation }) => enabled && invocation !== void 0);
	const earlier = new Set(withCode(base));
	const byProgram = require_main.lazy(() => require_main.groupBy(earlier, require_upkeep.programKey));
	const earlierFor = (launch) => {
		if (earlier.has(launch)) return [launch];
		const { key } = require_upkeep.packagesOf(require_upkeep.essenceOf(launch));
		const goesOnFrom = (old) => require_upkeep.purposeKey(old) === require_upkeep.purposeKey(launch) || key !== void 0 && require_upkeep.packagesOf(require_upkeep.essenceOf(old)).key === key || require_upkeep.isCutShort(old, launch);
		return byProgram().get(require_upkeep.programKey(launch)) ?? [...byProgram().values()].flat().filter(goesOnFrom);
	};
	return withCode(head).flatMap((launch) => {
		const candidates = earlierFor(launch);
		const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
		if (!old) return [];
		const edits = require_compare.editsOf([base.tree, head.tree], movedCode(base.codeOf(old), base.root, head.root), head.codeOf(launch), launch);
		return edits.length > 0 && require_upkeep.isCutShort(old, launch) ? edits.filter(({ after }) => after) : edits;
	});
}
const isOnlyNamed = (head) => {
	const trusted = require_main.memoize((server) => isTrusted(head, server));
	return ({ before, piece, launch }) => (before ?? piece).isApplication && piece.isApplication && !(launch?.topic === "mcp_server" && trusted(launch));
};
function compareScripts(context) {
	const { base, head } = context;
	const onlyNamed = isOnlyNamed(head);
	const edits = editsIn(base, head).filter((edit) => !onlyNamed(edit));
	const say = ({ launch }) => Number(launch?.guard) + Number(mayDecideCalls(launch));
	const byWeight = edits.toSorted((a, b) => say(b) - say(a));
	return require_main.uniqueBy(byWeight, ({ piece }) => require_compare.keyOfPiece(piece)).map((edit) => draftOfEdit(base.tree, edit));
}
function editedApplication(base, head) {
	const edits = editsIn(base, head);
	const onlyNamed = isOnlyNamed(head);
	return [...require_main.groupBy(edits, ({ piece }) => piece.origin.position.path).values()].filter((group) => group.every(onlyNamed)).map(([{ piece, after, launch }]) => ({
		key: void 0,
		importedBy: launch && require_compare.nameOfLaunch(launch),
		location: require_review.locate(piece.origin, after ? "head" : "base")
	}));
}

exports.compareScripts = compareScripts;
exports.draftOfEdit = draftOfEdit;
exports.editedApplication = editedApplication;
exports.isTrusted = isTrusted;