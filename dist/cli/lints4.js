Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rules = require("./rules.js");
const require_main = require("./main.js");
const require_rules$1 = require("./rules3.js");

// src/vendors/opencode/lints.ts
const ABOUT_PATHS = [
	"read",
	"edit",
	"external_directory"
];
const OPENCODE_LINTS = [require_rules.patternDialectOf(require_main.OPENCODE.id, "wildcard", ({ loaded }) => {
	const owners = loaded?.descendants().filter((node) => node.first("permission", "permissions")) ?? [];
	return require_rules$1.agentRules(owners, 2).flatMap(({ action, resource, source }) => ABOUT_PATHS.includes(action) && source.kind !== "built-in" ? {
		origin: source,
		glob: resource
	} : []);
})];

exports.OPENCODE_LINTS = OPENCODE_LINTS;