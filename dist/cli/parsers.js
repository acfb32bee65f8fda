const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");

// src/vendors/gemini/parsers.ts
var parsers_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	parseEnvironment: () => parseEnvironment,
	parseSettings: () => parseSettings
});
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;
const parseSettings = (file, tokens) => {
	const document = require_compare_guard.parseJson(file, tokens);
	if (document.error ?? !document.laxity) return document;
	const bare = file.text.replace(STRING_OR_COMMENT, (comment, text) => text ?? comment.replace(/./g, " "));
	return {
		...document,
		error: require_compare_guard.parseJson(new require_review_guard.SourceFile(file.path, bare), tokens).laxity
	};
};
const VARIABLE = /^[^\S\r\n]*(?:export[ \t]+)?([\w.-]+)(?:\s*=[ \t]*|:\s)(?:\s*(["'`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\r\n]*))/gm;
const parseEnvironment = (file, tokens) => {
	const root = require_review_guard.Node.object(file, 0, file.text.length);
	for (const { 0: line, 1: name = "", 3: quoted, 4: bare = "", index } of file.text.matchAll(VARIABLE)) root.add(new require_review_guard.Node(file, quoted ?? bare.trim(), index, index + line.length), name);
	return {
		...require_compare_guard.parseJson(new require_review_guard.SourceFile(file.path, "{}"), tokens),
		file,
		root
	};
};

Object.defineProperty(exports, "parseSettings", {
  enumerable: true,
  get: function () {
    return parseSettings;
  }
});
Object.defineProperty(exports, "parsers_exports", {
  enumerable: true,
  get: function () {
    return parsers_exports;
  }
});