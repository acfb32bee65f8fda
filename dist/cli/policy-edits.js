const require_review_guard = require("./review-guard.js");
const require_rules = require("./rules.js");
const require_rewrite = require("./rewrite.js");
const require_yaml = require("./yaml.js");

// src/tools/repair/policy-edits.ts
const policyRewriter = (text) => new require_rewrite.Rewriter(new require_review_guard.SourceFile(require_review_guard.POLICY_PATH, text), (file) => require_yaml.parseYaml(file, new require_review_guard.Tally("runTokens")));
const withTests = (text, tests) => tests.reduce((policy, test) => policy.set(["tests", require_rules.END], test), policyRewriter(text)).text;
function withRole(text, roles, name, agent, ceiling) {
	const role = roles.find((item) => item.name === name);
	if (!role) return policyRewriter(text).set(["roles", name], {
		agents: [agent],
		ceiling
	}).text;
	return role.agents.includes(agent) ? text : policyRewriter(text).set([
		"roles",
		name,
		"agents",
		require_rules.END
	], agent).text;
}
function withGuardMode({ content, places, guard }, onlyObserves) {
	if (places.guard && guard.onlyObserves === onlyObserves) return content;
	return policyRewriter(content).set(["guard", "mode"], onlyObserves ? "observe" : "enforce").text;
}
function withoutBareGuard(text) {
	const policy = policyRewriter(text);
	return policy.nodeAt(["guard"])?.members.every(({ name }) => name === "mode") ? policy.delete(["guard"]).text : text;
}

Object.defineProperty(exports, "policyRewriter", {
  enumerable: true,
  get: function () {
    return policyRewriter;
  }
});
Object.defineProperty(exports, "withGuardMode", {
  enumerable: true,
  get: function () {
    return withGuardMode;
  }
});
Object.defineProperty(exports, "withRole", {
  enumerable: true,
  get: function () {
    return withRole;
  }
});
Object.defineProperty(exports, "withTests", {
  enumerable: true,
  get: function () {
    return withTests;
  }
});
Object.defineProperty(exports, "withoutBareGuard", {
  enumerable: true,
  get: function () {
    return withoutBareGuard;
  }
});