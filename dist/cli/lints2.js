Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rules = require("./rules.js");
const require_model = require("./model4.js");
const require_main = require("./main.js");

// src/vendors/copilot/lints.ts
const COPILOT_LINTS = [require_rules.patternDialectOf(require_main.COPILOT.id, "glob", (file) => require_model.settingsIn(file).rules(require_model.EDITS).map(({ key, source }) => ({
	origin: source,
	glob: key
})))];

exports.COPILOT_LINTS = COPILOT_LINTS;