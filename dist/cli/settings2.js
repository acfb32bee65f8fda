const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");

// src/vendors/kit/settings.ts
const keysOf = (path) => typeof path === "string" ? path.split(".") : path;
const nodeAt = (root, path) => keysOf(path).reduce((node, key) => node?.get(key), root);
var Settings = class {
	roots;
	constructor(roots) {
		this.roots = roots;
	}
	all(path) {
		return this.roots.flatMap((root) => nodeAt(root, path) ?? []);
	}
	one(path) {
		return this.all(path)[0];
	}
	ifOn(path) {
		const node = this.one(path);
		return node?.value === true ? node : void 0;
	}
	entries(path) {
		return this.all(path).flatMap(require_review_guard.strings);
	}
	members(path) {
		return require_main.uniqueBy(this.all(path).flatMap(({ members }) => members), ({ key }) => key);
	}
};

Object.defineProperty(exports, "Settings", {
  enumerable: true,
  get: function () {
    return Settings;
  }
});
Object.defineProperty(exports, "nodeAt", {
  enumerable: true,
  get: function () {
    return nodeAt;
  }
});