const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_yaml = require("./yaml.js");

// src/ci/workflow.ts
const parsedAt = require_compare_guard.perStoreAndKey((store, path) => require_main.memoize((text) => require_git_guard.withinLimits(() => {
	const { root, error } = require_yaml.parseYaml(new require_review_guard.SourceFile(path, text), store.codeSteps);
	return error?.reason ?? root ?? { kind: "empty-yaml" };
}, require_review_guard.pastLimit)));
const parseCiFile = (store, { path, text }) => parsedAt(store, path)(text);
const oneOrMore = (node) => !node || node.value === null ? [] : Array.isArray(node.value) ? node.items : [node];
function withNeeds(job, waits = () => true) {
	const jobs = /* @__PURE__ */ new Set([job]);
	for (const next of jobs) for (const { text } of waits(next) ? oneOrMore(next.get("needs")) : []) {
		const other = job.parent?.get(text);
		if (other) jobs.add(other);
	}
	return [...jobs];
}
const localPathOf = (uses) => /^(\.|\$)\//.test(uses) ? require_git_guard.normalPath(uses.slice(2)) : void 0;
const actionFilesIn = (folder) => ["action.yml", "action.yaml"].map((name) => require_git_guard.joinPath(folder, name));

Object.defineProperty(exports, "actionFilesIn", {
  enumerable: true,
  get: function () {
    return actionFilesIn;
  }
});
Object.defineProperty(exports, "localPathOf", {
  enumerable: true,
  get: function () {
    return localPathOf;
  }
});
Object.defineProperty(exports, "oneOrMore", {
  enumerable: true,
  get: function () {
    return oneOrMore;
  }
});
Object.defineProperty(exports, "parseCiFile", {
  enumerable: true,
  get: function () {
    return parseCiFile;
  }
});
Object.defineProperty(exports, "withNeeds", {
  enumerable: true,
  get: function () {
    return withNeeds;
  }
});