const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_git_guard = require("./git-guard.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_places = require("./places2.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/guard/stored-policy.ts
var stored_policy_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ isTrialAt: () => isTrialAt });
function policyTextAt(root) {
	const file = node_path.default.join(root, require_review_guard.POLICY_PATH);
	if (!require_places.realPlaceOf(file).startsWith(`${root.replace(/\/$/, "")}/`)) throw new require_git_guard.UserError(`${require_review_guard.POLICY_PATH} leads out of the repository`);
	return require_git_guard.statOf(file) ? new TextDecoder("utf-8", {
		fatal: true,
		ignoreBOM: true
	}).decode((0, node_fs.readFileSync)(file)) : "";
}
async function parsed(text) {
	const { parsePolicy } = await Promise.resolve().then(() => require("./review.js")).then((n) => n.read_policy_exports);
	const { roles, guard, mistakes } = await parsePolicy(new require_review_guard.SourceFile(require_review_guard.POLICY_PATH, text));
	return {
		roles: roles.map(({ name, agents, ceiling }) => ({
			name,
			agents,
			ceiling
		})),
		guard,
		mistake: mistakes[0] && `${".github/agent-fence.yml"}:${mistakes[0].origin.position.line}`
	};
}
async function guardPolicyAt(root, state) {
	const { version } = require_main.PRODUCT;
	const text = policyTextAt(root);
	const stored = require_review_guard.jsonIn(state.storedPolicy() ?? "");
	if (require_review_guard.at(stored, "text") === text && require_review_guard.at(stored, "version") === version) return require_review_guard.at(stored, "policy");
	const policy = await parsed(text);
	state.storePolicy(JSON.stringify({
		text,
		version,
		policy
	}));
	return policy;
}
async function isTrialAt(root) {
	const { declaresTrial } = await Promise.resolve().then(() => require("./trial.js"));
	try {
		return declaresTrial((0, node_fs.readFileSync)(node_path.default.join(root, require_review_guard.POLICY_PATH), "utf8"));
	} catch {
		return false;
	}
}

Object.defineProperty(exports, "guardPolicyAt", {
  enumerable: true,
  get: function () {
    return guardPolicyAt;
  }
});
Object.defineProperty(exports, "stored_policy_exports", {
  enumerable: true,
  get: function () {
    return stored_policy_exports;
  }
});