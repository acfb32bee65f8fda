const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");

// src/reach/places.ts
const isGlob = (path) => /[*?]|\[.+\]|\{.*,.*\}/s.test(path);
const LONGEST_PATH = 500;
const HOME = require_compare.unknownValue("HOME");
const inRepository = (paths) => require_main.unique(paths.flatMap((path) => require_compare.fromCheckout(path) ?? []));
function pathsMeantBy(word, { current, likely }) {
	if (word.length <= 500 && /^[\w-][\w.-]*$/.test(word)) return current.map((folder) => require_git_guard.joinPath(folder, word));
	const path = word.replaceAll("\\", "/").replace(/^file:\/\//, "");
	if (path === "" || path.length > 500 || /^~|^[a-z][\w+]+:\/\//i.test(path) || path.startsWith(HOME.slice(1), 1)) return [];
	const from = (folders, rest) => inRepository(folders.map((folder) => require_compare.pathIn(require_compare.inCheckout(folder), rest)));
	if (require_compare.startsUnknown(path)) {
		const rest = /\/(.*)/s.exec(path)?.[1];
		return rest === void 0 ? [] : from(likely, `./${rest}`);
	}
	if (path.startsWith("/\uFDE3")) return inRepository([require_git_guard.normalPath(path)]);
	if (!/^(\/|[a-z]:\/)/i.test(path)) return from(current, path);
	const names = path.split("/");
	return require_review.syntaxOfName(path) ? require_main.unique(names.slice(1).flatMap((_, index) => from(likely, names.slice(index + 1).join("/") || "."))) : [];
}
const pathWordsIn = (text) => require_main.unique(text.split(/[\s=:,;'"`()<>|&@]+/).filter(({ length }) => length <= 500).map((word) => word.replace(/^-\w(?=.*[./])/, "")).filter((word) => /[./]/.test(word)));

Object.defineProperty(exports, "isGlob", {
  enumerable: true,
  get: function () {
    return isGlob;
  }
});
Object.defineProperty(exports, "pathWordsIn", {
  enumerable: true,
  get: function () {
    return pathWordsIn;
  }
});
Object.defineProperty(exports, "pathsMeantBy", {
  enumerable: true,
  get: function () {
    return pathsMeantBy;
  }
});