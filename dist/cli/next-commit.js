const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_crypto = require("node:crypto");
const require_main = require("./main.js");
const require_working_tree = require("./working-tree.js");

// src/hosts/git/next-commit.ts
var next_commit_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ nextCommit: () => nextCommit });
const PATHS_AT_ONCE = 100;
const SHA1_DIGITS = 40;
async function idsToCommit(repository, names) {
	const ids = /* @__PURE__ */ new Map();
	for (const batch of require_main.chunks(names, PATHS_AT_ONCE)) {
		const lines = (await repository.git([
			"hash-object",
			"--",
			...batch
		])).split("\n");
		batch.forEach((name, index) => ids.set(name, lines[index] ?? ""));
	}
	return ids;
}
const hasCrlf = (blob) => typeof blob !== "string" && Buffer.from(blob).includes("\r\n");
function asCommitted(bytes, id) {
	const converted = Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
	return (0, node_crypto.createHash)(id.length === SHA1_DIGITS ? "sha1" : "sha256").update(`blob ${converted.length}\0`).update(converted).digest("hex") === id ? converted : bytes;
}
async function nextCommit(repository) {
	const { listing, touched, edited } = await require_working_tree.listDisk(repository);
	const ids = await idsToCommit(repository, edited);
	const entries = /* @__PURE__ */ new Map();
	for (const [name, id] of ids) entries.set(name, {
		kind: listing.get(name)?.kind ?? "file",
		id
	});
	const index = repository.blobs.snapshot(listing);
	return {
		listing: listing.with(entries),
		async read(paths) {
			const blobs = await index.read(paths.filter((name) => !touched.has(name)));
			const withCrlf = /* @__PURE__ */ new Map();
			for (const name of paths.filter((name) => touched.has(name))) {
				const blob = require_working_tree.readFromDisk(repository.root, name);
				blobs.set(name, blob);
				if (hasCrlf(blob) && listing.get(name)?.kind !== "link") withCrlf.set(name, blob);
			}
			const crlfIds = await idsToCommit(repository, [...withCrlf.keys()]);
			for (const [name, bytes] of withCrlf) blobs.set(name, asCommitted(bytes, crlfIds.get(name) ?? ""));
			return blobs;
		}
	};
}

Object.defineProperty(exports, "nextCommit", {
  enumerable: true,
  get: function () {
    return nextCommit;
  }
});
Object.defineProperty(exports, "next_commit_exports", {
  enumerable: true,
  get: function () {
    return next_commit_exports;
  }
});