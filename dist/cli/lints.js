Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rules = require("./rules.js");
const require_review_guard = require("./review-guard.js");
const require_main = require("./main.js");

// src/vendors/codex/lints.ts
const CODEX_LINTS = [require_rules.patternDialectOf(require_main.CODEX.id, "ignore", ({ loaded }) => (loaded?.get("permissions")?.members ?? []).flatMap((profile) => profile.get("filesystem")?.descendants() ?? []).filter(({ text }) => text !== "").map((node) => ({
	origin: require_review_guard.keyOrigin(node),
	glob: node.name
})))];

exports.CODEX_LINTS = CODEX_LINTS;