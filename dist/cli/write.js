const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_compare = require("./compare.js");

// src/vendors/kiro/engines/v2/write.ts
var write_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ v2File: () => v2File });
const escapeRegex = (text) => text.replace(/[.+?^${}()|[\]\\]/g, "\\$&");
function commandRegex(wildcard) {
	const bare = /^([^*]*) \*$/.exec(wildcard)?.[1];
	return bare === void 0 ? escapeRegex(wildcard).replaceAll("*", ".*") : `${escapeRegex(bare)}( .*)?`;
}
function v2Pattern(capability, pattern) {
	if (capability === "web_fetch") return `https://${escapeRegex(pattern)}/.*`;
	return capability === "shell" ? commandRegex(pattern) : pattern;
}
const UNSAFE_TO_OFFER = [require_compare.V2_TOOLS.grep?.name, require_compare.V2_TOOLS.code_search?.name];
function v2NamesOf(tag) {
	const names = require_compare.TOOLS.flatMap(({ tags, replaces = [] }) => tags.includes(tag) ? replaces : []);
	return names.length > 0 ? require_main.unique(names).filter((name) => !UNSAFE_TO_OFFER.includes(name)) : [tag];
}
function v2File(name, { description, tools, rules, prompt }) {
	const toolsSettings = {};
	for (const { capability, effect, match = [] } of rules) {
		const list = require_compare.v2ListOf(capability, effect === "allow" ? "allow" : "deny");
		if (!list) continue;
		const settings = toolsSettings[require_compare.v2SpellingOf(list.capability)] ??= {};
		(settings[list.key] ??= []).push(...match.map((pattern) => v2Pattern(capability, pattern)));
	}
	const searches = rules.some(({ capability, effect }) => capability === "web_search" && effect === "allow");
	const agent = {
		name,
		description,
		prompt,
		tools: tools.flatMap(v2NamesOf),
		...searches && { allowedTools: ["web_search"] },
		toolsSettings
	};
	return `${JSON.stringify(agent, null, 2)}\n`;
}

Object.defineProperty(exports, "v2Pattern", {
  enumerable: true,
  get: function () {
    return v2Pattern;
  }
});
Object.defineProperty(exports, "write_exports", {
  enumerable: true,
  get: function () {
    return write_exports;
  }
});