const require_review_guard = require("./review-guard.js");
const require_policy_paths = require("./policy-paths.js");
const require_settings = require("./settings2.js");

// src/vendors/gemini/policies.ts
const MODES = [
	"default",
	"autoEdit",
	"yolo",
	"plan"
];
const DECISIONS = /* @__PURE__ */ new Map([
	["allow", "allow"],
	["deny", "deny"],
	["ask_user", "forcedAsk"]
]);
const isRefused = (regex) => regex.length > 2048 || /\([^)]*[*+?{].*\)[*+?{]/.test(regex);
const oneOrMore = (node) => typeof node?.value === "string" ? [node] : require_review_guard.strings(node);
function rulesOf(node, tier) {
	const [prefixes, regex, pattern] = [
		"commandPrefix",
		"commandRegex",
		"argsPattern"
	].map((key) => node.get(key)?.value ? node.get(key) : void 0);
	const args = prefixes ? void 0 : regex ? `"command":"${regex.text}` : pattern?.text;
	if (args !== void 0 && isRefused(args)) return [];
	const common = {
		decision: DECISIONS.get(node.get("decision")?.text ?? "") ?? "deny",
		priority: tier + Number(node.get("priority")?.value) / 1e3,
		server: node.get("mcpName")?.text,
		subagent: node.get("subagent")?.text,
		annotations: node.get("toolAnnotations")?.spelling,
		modes: require_review_guard.texts(node.get("modes")),
		isInteractive: node.get("interactive")?.value,
		redirects: node.first("allowRedirection", "allow_redirection")?.value === true,
		args
	};
	return (prefixes ? oneOrMore(prefixes) : [void 0]).flatMap((prefix) => oneOrMore(node.get("toolName")).map((tool) => ({
		...common,
		tool: tool.text,
		prefix: prefix?.text,
		source: require_review_guard.written(prefix ?? regex ?? pattern ?? tool)
	})));
}
function policyRulesIn(settings, files) {
	const rules = require_policy_paths.policyPathsIn(settings).flatMap(({ text, field }) => files.filter(({ name }) => require_policy_paths.namesPolicy(text, name)).flatMap(({ loaded }) => loaded?.get("rule")?.items ?? []).flatMap((rule) => rulesOf(rule, field === "policyPaths" ? 4 : 5)));
	const skipsSaved = require_settings.nodeAt(settings, "security.disableAlwaysAllow")?.value;
	return rules.filter(({ priority }) => !skipsSaved || Math.round(priority % 1 * 1e3) !== 950);
}

Object.defineProperty(exports, "DECISIONS", {
  enumerable: true,
  get: function () {
    return DECISIONS;
  }
});
Object.defineProperty(exports, "MODES", {
  enumerable: true,
  get: function () {
    return MODES;
  }
});
Object.defineProperty(exports, "policyRulesIn", {
  enumerable: true,
  get: function () {
    return policyRulesIn;
  }
});