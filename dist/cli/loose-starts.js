Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_starts = require("./starts.js");
const require_runs = require("./runs.js");
const require_review = require("./review.js");

// src/compare/loose-starts.ts
const STEPS_IN_A_START = 2e3;
function runsOf(workspace, starter, starts) {
	workspace.store.codeSteps.add(starts.length * STEPS_IN_A_START);
	const placed = starts.map(({ path, line, options }) => ({
		vendor: workspace.vendor,
		options,
		origin: require_review_guard.fileOrigin(path, line),
		chain: [path],
		folders: [require_compare.inCheckout(workspace.root)],
		doubt: { kind: "run-trust-built" },
		place: {
			kind: "file",
			path
		}
	}));
	const scratch = {
		...workspace,
		runs: [],
		references: []
	};
	require_runs.addRuns([scratch], starter, placed);
	return scratch.runs;
}
const withoutTrust = (start) => ({
	...start,
	options: {
		...require_compare.noOptions(),
		agent: start.options.agent,
		engine: start.options.engine
	}
});
function accessOf(runs, engine) {
	const ways = runs.flatMap((run) => run.ways.filter(({ agent }) => agent.engine === engine));
	return require_main.memoize((capability) => require_compare.mostOf(ways.map(({ access }) => access(capability))));
}
function asRowOf(run, side, draft) {
	const location = require_review.locate(run.origin, side);
	return {
		...draft,
		audience: {
			kind: "run",
			place: run.place
		},
		run: require_compare.summaryOfRun(run),
		location,
		cause: `run ${require_compare.keyOfPlace(run)}`,
		examples: draft.examples?.map((example) => ({
			...example,
			location
		})) ?? []
	};
}
function lostAgentOf({ base }, { agentId, ways }) {
	const isLost = ({ agent, isAgentMissing }) => isAgentMissing && require_compare.rosterOf(base, agent.engine)?.agents.has(agentId ?? "");
	return ways.some(isLost) ? agentId : void 0;
}
function doubtsAbout(before, run) {
	const { unresolved } = run;
	if (!unresolved || before.some((old) => old.unresolved?.content === unresolved.content)) return [];
	return [asRowOf(run, "head", {
		capability: "run",
		direction: "unknown",
		what: {
			kind: "run-unresolved",
			reason: unresolved.reason
		},
		location: require_review.locate(run.origin, "head"),
		content: require_review_guard.digest(require_compare.keyOfPlace(run), unresolved.content)
	})];
}
function isReached({ runs }, { path, line }) {
	const isWhole = !require_review.isDataName(path) && !require_review.TASK_FILES.includes(require_git_guard.baseName(path));
	return runs.some(({ origin: { position } }) => position.path === path && (isWhole || position.line === line));
}
function compareAccess(context, run, side, before, after) {
	return context.head.rosters.flatMap(({ engine }) => require_compare.compareLadder(context, {
		key: `file ${require_compare.keyOfPlace(run)} ${run.flags} ${engine.name}`,
		before: accessOf(before, engine),
		after: accessOf(after, engine),
		anchor: [run.origin, side],
		gainsOnly: side === "head"
	}).map((draft) => asRowOf(run, side, {
		...draft,
		engine: engine.name
	})));
}
function compareLooseFile(context, starter, file) {
	const { base, head } = context;
	const before = runsOf(base, starter, file.base);
	const untrusted = (starts) => runsOf(head, starter, starts.map(withoutTrust));
	const known = new Set(file.base.map(require_starts.keyOfStart));
	const starts = require_main.uniqueBy(file.head, require_starts.keyOfStart).filter((start) => !isReached(head, start));
	const gains = starts.flatMap((start) => runsOf(head, starter, [start]).flatMap((run) => {
		const id = lostAgentOf(context, run);
		if (id === void 0 && known.has(require_starts.keyOfStart(start))) return [];
		const drafts = [...compareAccess(context, run, "head", [...before, ...untrusted([start])], [run]), ...doubtsAbout(before, run)];
		return id === void 0 ? drafts : drafts.map((draft) => ({
			...draft,
			baseline: {
				kind: "lost-agent",
				id
			}
		}));
	}));
	const kept = new Set(file.head.map(require_starts.keyOfStart));
	const gone = file.base.find((start) => start.path === file.path && !kept.has(require_starts.keyOfStart(start)));
	if (gains.length > 0 || !gone || isReached(base, gone)) return gains;
	const after = [...runsOf(head, starter, starts), ...untrusted([gone])];
	return runsOf(base, starter, [gone]).flatMap((run) => compareAccess(context, run, "base", [run], after)).filter(({ direction }) => direction === "narrower");
}

exports.compareLooseFile = compareLooseFile;