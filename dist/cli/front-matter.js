const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_yaml_notation = require("./yaml-notation.js");
const require_yaml = require("./yaml.js");

// src/syntax/front-matter.ts
var front_matter_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ parseFrontMatter: () => parseFrontMatter });
const OPENING_FENCE = /^\uFEFF?---[ \t]*(?:yaml|yml|json)?[ \t]*\r?\n/;
function parseFrontMatter(file, tokens) {
	const start = OPENING_FENCE.exec(file.text)?.[0].length;
	if (start === void 0) return void 0;
	const closing = file.text.indexOf("\n---", start - 1);
	if (closing >= 0) return require_yaml.parseYaml(file, tokens, start, closing + 1);
	const error = {
		origin: file.origin(0, 3),
		reason: { kind: "open-front-matter" }
	};
	return {
		notation: require_yaml_notation.NOTATION,
		file,
		root: void 0,
		error,
		laxity: void 0,
		aliases: 0
	};
}

Object.defineProperty(exports, "front_matter_exports", {
  enumerable: true,
  get: function () {
    return front_matter_exports;
  }
});
Object.defineProperty(exports, "parseFrontMatter", {
  enumerable: true,
  get: function () {
    return parseFrontMatter;
  }
});