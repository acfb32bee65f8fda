Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");

// src/review/servers/runner-settings.ts
const namesReadForLine = require_main.memoizeRecent((line) => require_git_guard.withinLimits(() => require_compare.commandsIn(line).flatMap(({ words }) => require_review.runnerFilesFor(words)), () => []));
const namesReadFor = require_main.memoizeWeakly(({ invocation = [] }) => typeof invocation === "string" ? namesReadForLine(invocation) : require_review.runnerFilesFor(invocation));
const runnerPathsOf = ({ root }, launch) => require_git_guard.foldersUpFrom(root).flatMap((folder) => namesReadFor(launch).map((name) => require_git_guard.joinPath(folder, name)));
const runningIn = ({ workspaces }) => workspaces.flatMap((workspace) => [...require_compare.launchesIn(workspace), ...workspace.runs.flatMap(({ servers }) => servers)].filter(({ enabled }) => enabled).flatMap((launch) => runnerPathsOf(workspace, launch).map((path) => ({
	workspace,
	launch,
	path
}))));
const spellingsIn = (tree, path) => require_main.unique([path, ...tree.spelledLike(path)]);
async function loadRunnerFiles(base, head) {
	const paths = require_main.unique(runningIn(head).map(({ path }) => path));
	for (const { tree } of [base, head]) {
		const targets = paths.flatMap((path) => spellingsIn(tree, path)).map((path) => tree.resolve(path));
		await tree.load(targets.flatMap(({ kind, path }) => kind === "file" ? path : []));
	}
}
function runnerSettingsAt(tree, path) {
	const parts = spellingsIn(tree, path).flatMap((spelling) => {
		const target = tree.resolve(spelling);
		const content = target.kind === "file" ? tree.content(target.path) : void 0;
		return content && "text" in content ? require_review.settingsIn(path, content.text) : [spelling, ...tree.under(target.path)].map((file) => require_compare.versionIn(tree, file)).filter(Boolean);
	});
	return parts.length > 0 ? require_review_guard.digest(parts) : "";
}
function compareRunnerFiles(base, head) {
	const earlier = new Set(runningIn(base).map(({ path }) => path));
	const running = runningIn(head).sort((a, b) => Number(require_compare.decidesCalls(b.launch)) - Number(require_compare.decidesCalls(a.launch)));
	return require_main.uniqueBy(running, ({ path }) => path).flatMap(({ workspace, launch, path }) => {
		const [old, current] = [base, head].map(({ tree }) => runnerSettingsAt(tree, path));
		if (!earlier.has(path) || old === current) return [];
		const isGone = head.tree.resolve(path).kind !== "file" && current === "";
		return {
			workspace,
			draft: {
				capability: launch.topic,
				direction: "unknown",
				what: {
					kind: "runner-settings",
					path,
					launch: require_compare.nameOfLaunch(launch),
					decidesCalls: require_compare.decidesCalls(launch)
				},
				location: require_review.locate(require_review_guard.fileOrigin(path), isGone ? "base" : "head"),
				content: require_review_guard.digest(path, current)
			}
		};
	});
}

exports.compareRunnerFiles = compareRunnerFiles;
exports.loadRunnerFiles = loadRunnerFiles;
exports.runnerPathsOf = runnerPathsOf;
exports.runnerSettingsAt = runnerSettingsAt;