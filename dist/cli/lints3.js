Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rules = require("./rules.js");
const require_access = require("./access.js");
const require_main = require("./main.js");

// src/vendors/cursor/lints.ts
const CURSOR_LINTS = [require_rules.patternDialectOf(require_main.CURSOR.id, "ignore", ({ kind, loaded }) => kind === "cli" ? require_access.pathRules(loaded).map(({ node, glob }) => ({
	origin: node,
	glob,
	entry: node.text
})) : [])];

exports.CURSOR_LINTS = CURSOR_LINTS;