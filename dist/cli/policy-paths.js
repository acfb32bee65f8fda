const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_git_guard = require("./git-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");

// src/vendors/gemini/policy-paths.ts
var policy_paths_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ bringPolicies: () => bringPolicies });
const policyPathsIn = (settings) => ["adminPolicyPaths", "policyPaths"].flatMap((key) => require_review_guard.strings(settings?.get(key)));
const isInWorkspace = ({ text }) => !/^([/~]|\w:|\.\.(\/|$))|[$\\%]/.test(require_git_guard.normalPath(text));
const namesPolicy = (place, path) => path.endsWith(".toml") && [path, require_git_guard.folderOf(path)].includes(require_git_guard.normalPath(place).replace(/^\.$|\/$/, ""));
const bringPolicies = async (tree, root, files) => {
	const places = files.filter(({ kind }) => kind === "settings").flatMap(({ path }) => {
		const { root: settings } = require_compare_guard.parseJson(new require_review_guard.SourceFile(path, tree.loadedText(path)), new require_review_guard.Tally("runTokens"));
		return policyPathsIn(settings).filter(isInWorkspace);
	}).map(({ text }) => require_git_guard.normalPath(require_git_guard.joinPath(root, text)));
	const found = places.flatMap((place) => require_review.walk(tree, place, () => false).filter(({ path }) => namesPolicy(place, path)));
	await tree.load(found.flatMap(({ target }) => target.kind === "file" ? target.path : []));
	return {
		places,
		files: found.map(({ path }) => ({
			kind: "policy",
			path
		}))
	};
};

Object.defineProperty(exports, "isInWorkspace", {
  enumerable: true,
  get: function () {
    return isInWorkspace;
  }
});
Object.defineProperty(exports, "namesPolicy", {
  enumerable: true,
  get: function () {
    return namesPolicy;
  }
});
Object.defineProperty(exports, "policyPathsIn", {
  enumerable: true,
  get: function () {
    return policyPathsIn;
  }
});
Object.defineProperty(exports, "policy_paths_exports", {
  enumerable: true,
  get: function () {
    return policy_paths_exports;
  }
});