const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules = require("./rules.js");
const require_git_guard = require("./git-guard.js");

// src/tools/scaffold/generate-tests.ts
const TESTED = [
	"fs_read",
	"fs_write",
	"shell",
	"web_fetch",
	"subagent"
];
const MOST_ACTIONS_IN_A_LIST = 8;
function candidates(workspace, agent, capability) {
	const clauses = require_compare.effectiveAccess(workspace, agent)(capability);
	const examples = new require_compare.Examples(workspace.store, capability, workspace);
	const denied = require_compare_guard.not(require_compare.possible(clauses));
	return [
		...(require_compare.possible(clauses) === require_compare_guard.NOTHING ? [] : clauses.filter((item) => require_compare.originOf(item) && item.language !== require_compare_guard.EVERYTHING)).map(({ language, decision }) => examples.plain(require_compare_guard.allOf([language, decision === "allow" ? require_compare.unprompted(clauses) : require_compare_guard.not(require_compare.unprompted(clauses))]))),
		...[denied, require_compare_guard.without(require_compare.possible(clauses), require_compare.atLeast(clauses, require_compare.RANK.evaluate))].map((language) => examples.worst(language)),
		capability === "fs_read" ? examples.plain(require_compare_guard.allOf([require_compare.unprompted(clauses), require_compare_guard.insideWorkspace(workspace.store)])) : void 0
	].flatMap((resource) => resource === void 0 ? [] : [require_compare.resourceKind(capability).display(resource)]).filter((text) => require_git_guard.redact(text) === text);
}
function* generateTests(workspaces, isWanted) {
	const placed = workspaces.flatMap((workspace) => require_compare.agentsIn(workspace).map((agent) => ({
		workspace,
		agent
	})));
	for (const [id, versions] of require_main.groupBy(placed, ({ agent }) => agent.id)) {
		if (!isWanted(id)) continue;
		const test = { agent: id };
		for (const capability of TESTED) for (const resource of require_main.unique(versions.flatMap(({ workspace, agent }) => candidates(workspace, agent, capability)))) {
			const results = versions.map(({ workspace, agent }) => require_rules.decideByAnyTool(workspace, agent, capability, resource));
			const [decision, other] = require_main.unique(results.map(({ decisive, doubts }) => doubts.length > 0 ? "evaluate" : require_compare.plain(decisive.decidedBy.decision)));
			if (!decision || other || decision === "evaluate") continue;
			const list = (test[decision] ??= {})[capability] ??= [];
			if (list.length < MOST_ACTIONS_IN_A_LIST) list.push(resource);
		}
		if (Object.keys(test).length > 1) yield test;
	}
}

Object.defineProperty(exports, "generateTests", {
  enumerable: true,
  get: function () {
    return generateTests;
  }
});