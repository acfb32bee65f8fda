const require_review_guard = require("./review-guard.js");
const require_git = require("./git.js");

// src/tree/memory.ts
function memorySnapshot(files) {
	const encoder = new TextEncoder();
	return {
		listing: require_git.Listing.of(Object.entries(files).map(([path, text]) => [path, {
			kind: "file",
			id: require_review_guard.digest(text)
		}])),
		read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, encoder.encode(files[path])])))
	};
}

Object.defineProperty(exports, "memorySnapshot", {
  enumerable: true,
  get: function () {
    return memorySnapshot;
  }
});