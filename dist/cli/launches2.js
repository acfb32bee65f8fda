const require_compare = require("./compare.js");
const require_rules = require("./rules.js");
const require_settings = require("./settings.js");
const require_suggest = require("./suggest.js");
const require_git_guard = require("./git-guard.js");
const require_words = require("./words.js");
const require_review = require("./review.js");

// src/report/inventory/launches.ts
const locatedIn = ({ vendor, root }, { position: { path, line } }) => ({
	vendor: vendor.id,
	workspace: root,
	path,
	line
});
const launchRecord = (workspace, { launch, agent }) => ({
	name: require_git_guard.redactName(launch.name),
	...locatedIn(workspace, launch.origin),
	agent: agent === void 0 ? null : require_git_guard.redactName(agent),
	target: launch.target
});
const whyUnlistable = (obstacle, { pinned }) => pinned === false ? "It is not pinned." : `It ${require_review.say({
	kind: "server-obstacle",
	...obstacle
})}.`;
const serverRecords = (workspace) => require_words.ownedLaunches(workspace).filter(({ launch }) => launch.topic === "mcp_server").map((owned) => {
	const source = require_rules.serverSource(owned.launch, workspace.codeOf(owned.launch));
	const entry = require_suggest.entryFor(owned.launch);
	return {
		...launchRecord(workspace, owned),
		kind: source.kind,
		package: source.package ?? null,
		version: source.version ?? null,
		url: source.url ?? null,
		pinned: source.pinned ?? null,
		...require_settings.isObstacle(entry) ? {
			entry: null,
			unlistable: whyUnlistable(entry, source)
		} : {
			entry,
			unlistable: null
		}
	};
});
const hookRecords = (workspace) => require_words.ownedLaunches(workspace).flatMap((owned) => {
	const { launch } = owned;
	if (!require_compare.isHook(launch)) return [];
	const { trigger, matcherText, guard } = launch;
	return {
		...launchRecord(workspace, owned),
		trigger,
		matcher: require_git_guard.redact(matcherText),
		guard
	};
});

Object.defineProperty(exports, "hookRecords", {
  enumerable: true,
  get: function () {
    return hookRecords;
  }
});
Object.defineProperty(exports, "locatedIn", {
  enumerable: true,
  get: function () {
    return locatedIn;
  }
});
Object.defineProperty(exports, "serverRecords", {
  enumerable: true,
  get: function () {
    return serverRecords;
  }
});