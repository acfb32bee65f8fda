let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
const require_main = require("./main.js");

// src/hosts/seen-files.ts
const hashOf = (bytes) => (0, node_crypto.createHash)("sha256").update(bytes).digest("base64");
var SeenFiles = class {
	#hashes = /* @__PURE__ */ new Map();
	note(file, bytes) {
		const real = node_fs.realpathSync.native(file);
		if (!this.#hashes.has(real)) this.#hashes.set(real, hashOf(bytes));
	}
	compare(file, bytes) {
		if (!bytes) return this.#hashes.has(file) ? "changed" : "same";
		const hash = this.#hashes.get(node_fs.realpathSync.native(file));
		if (hash === void 0) return "unread";
		return hash === hashOf(bytes) ? "same" : "changed";
	}
};
const seenFilesOf = require_main.memoizeWeakly(() => new SeenFiles());

Object.defineProperty(exports, "seenFilesOf", {
  enumerable: true,
  get: function () {
    return seenFilesOf;
  }
});