const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const require_git_guard = require("./git-guard.js");
const require_git = require("./git.js");
const require_seen_files = require("./seen-files.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/git/ignored-files.ts
const INSTALLED = /^(node_modules|\.git|\.?venv|__pycache__)$/;
const isVendorsPlace = (layouts, name) => layouts.some(({ places, scattered }) => scattered.test(name) || places.some((place) => `/${name}/`.includes(`/${place}/`)));
async function ignoredTops(repository) {
	return (await repository.git([
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	])).split("\0").flatMap((name) => name.replace(/\/$/, "") || []);
}
const wouldIgnore = (repository, name) => repository.git([
	"check-ignore",
	"--quiet",
	"--",
	`./${name}`
]).then(() => true, () => false);
function namesIn(root, folder) {
	try {
		return (0, node_fs.readdirSync)(node_path.default.join(root, folder)).map((name) => require_git_guard.joinPath(folder, name));
	} catch (error) {
		throw new require_git_guard.UserError(`${require_git_guard.code(folder)} cannot be read: ${require_git_guard.systemCause(error)}.`);
	}
}
function targetOfLink(root, link) {
	try {
		const way = node_path.default.relative(node_fs.realpathSync.native(root), node_fs.realpathSync.native(node_path.default.join(root, link)));
		return way.split(node_path.default.sep)[0] === ".." || node_path.default.isAbsolute(way) ? void 0 : way.replaceAll(node_path.default.sep, "/");
	} catch {
		return;
	}
}
function ignoredVendorFiles(root, layouts, tops, links, here = "") {
	const ignored = new Set(tops);
	const visited = /* @__PURE__ */ new Set();
	const found = [];
	const isIgnored = (name) => require_git_guard.foldersUpFrom(name).some((outer) => ignored.has(outer));
	const isHarmless = (name) => layouts.some(({ harmless }) => harmless.test(name));
	const follow = (link) => {
		const target = targetOfLink(root, link);
		if (!target) return;
		if (isIgnored(target)) visit(target);
		else tops.filter((name) => require_git_guard.isInside(target, name)).forEach(visit);
	};
	const visit = (name) => {
		if (visited.has(name) || INSTALLED.test(require_git_guard.baseName(name)) || isHarmless(name)) return;
		visited.add(name);
		const stats = require_git_guard.statOf(node_path.default.join(root, name));
		if (stats?.isDirectory()) namesIn(root, name).forEach(visit);
		if (stats?.isFile() || stats?.isSymbolicLink()) found.push(name);
		if (stats?.isSymbolicLink()) follow(name);
	};
	const places = layouts.flatMap((layout) => layout.places);
	for (const name of tops) {
		if (isVendorsPlace(layouts, name)) visit(name);
		for (const place of places) if (place.startsWith(`${require_git_guard.baseName(name)}/`)) visit(require_git_guard.joinPath(require_git_guard.folderOf(name), place));
	}
	for (const folder of require_git_guard.foldersUpFrom(here).filter(isIgnored)) for (const place of places) visit(require_git_guard.joinPath(folder, place));
	for (const link of links) if (isVendorsPlace(layouts, link)) follow(link);
	return found;
}

// src/hosts/git/working-tree.ts
function kindOnDisk(stats, indexed) {
	if (stats.isSymbolicLink()) return "link";
	if (stats.isDirectory()) return "submodule";
	if (process.platform === "win32") return indexed?.kind ?? "file";
	return stats.mode & 64 ? "executable" : "file";
}
const entryOnDisk = (name, stats, indexed) => ({
	kind: kindOnDisk(stats, indexed),
	id: `uncommitted ${name}`
});
function readFromDisk(root, name) {
	const file = node_path.default.join(root, name);
	try {
		const stats = (0, node_fs.lstatSync)(file);
		if (stats.isSymbolicLink()) return Buffer.from((0, node_fs.readlinkSync)(file).replaceAll(node_path.default.sep, "/"));
		return stats.size > require_git_guard.LIMITS.fileBytes ? "too large" : (0, node_fs.readFileSync)(file);
	} catch (error) {
		throw new require_git_guard.UserError(`${require_git_guard.code(name)} cannot be read: ${require_git_guard.systemCause(error)}.`);
	}
}
async function listDisk(repository) {
	const [indexed, differing] = await Promise.all([repository.git([
		"ls-files",
		"-z",
		"--stage",
		"-v"
	]), repository.git([
		"ls-files",
		"-z",
		"--modified",
		"--others",
		"--exclude-standard"
	])]);
	const entries = /* @__PURE__ */ new Map();
	const overlooked = /* @__PURE__ */ new Map();
	for (const record of indexed.split("\0")) {
		const tab = record.indexOf("	");
		if (tab < 0) continue;
		const name = record.slice(tab + 1);
		entries.set(name, {
			kind: require_git.kindOfMode(record.slice(2, 8)),
			id: record.slice(9, tab - 2)
		});
		if (/^s/i.test(record)) overlooked.set(name, "skipped");
		else if (record.startsWith("h")) overlooked.set(name, "assumed");
	}
	const touched = /* @__PURE__ */ new Set();
	const edited = [];
	for (const listed of new Set(differing.split("\0").filter(Boolean))) {
		const name = listed.replace(/\/$/, "");
		const stats = require_git_guard.statOf(node_path.default.join(repository.root, name));
		const before = entries.get(name);
		const isNowFolder = stats?.isDirectory() && name === listed && before?.kind !== "submodule";
		if (!stats || isNowFolder) {
			entries.delete(name);
			continue;
		}
		touched.add(name);
		if (before && stats.isFile() && stats.size <= require_git_guard.LIMITS.fileBytes) edited.push(name);
		entries.set(name, entryOnDisk(name, stats, before));
	}
	return {
		listing: require_git.Listing.of([...entries]),
		touched,
		edited,
		overlooked
	};
}
async function workingTree(repository, layouts = [], here = "") {
	const [{ listing: shown, overlooked }, tops] = await Promise.all([listDisk(repository), layouts.length > 0 ? ignoredTops(repository) : []]);
	const statAt = (name) => require_git_guard.statOf(node_path.default.join(repository.root, name));
	const ignored = ignoredVendorFiles(repository.root, layouts, tops, shown.links, here).filter((name) => !shown.get(name));
	const suspects = [...overlooked].filter(([name, why]) => why === "assumed" || isVendorsPlace(layouts, name));
	const hidden = /* @__PURE__ */ new Map();
	for (const name of [...ignored, ...suspects.map(([name]) => name)]) {
		const stats = statAt(name);
		if (stats && !stats.isDirectory()) hidden.set(name, entryOnDisk(name, stats, shown.get(name)));
		else if (!stats && overlooked.get(name) === "assumed") hidden.set(name, null);
	}
	const listing = hidden.size > 0 ? shown.with(hidden) : shown;
	const index = repository.blobs.snapshot(listing);
	return {
		listing,
		ignored: new Set(ignored),
		hidden: new Set(hidden.keys()),
		async read(paths) {
			const blobs = await index.read(paths.filter((name) => overlooked.has(name) && !statAt(name)));
			for (const name of paths.filter((name) => !blobs.has(name))) {
				const blob = readFromDisk(repository.root, name);
				blobs.set(name, blob);
				if (typeof blob !== "string" && listing.get(name)?.kind !== "link") require_seen_files.seenFilesOf(repository).note(node_path.default.join(repository.root, name), blob);
			}
			return blobs;
		}
	};
}

Object.defineProperty(exports, "ignoredTops", {
  enumerable: true,
  get: function () {
    return ignoredTops;
  }
});
Object.defineProperty(exports, "ignoredVendorFiles", {
  enumerable: true,
  get: function () {
    return ignoredVendorFiles;
  }
});
Object.defineProperty(exports, "listDisk", {
  enumerable: true,
  get: function () {
    return listDisk;
  }
});
Object.defineProperty(exports, "readFromDisk", {
  enumerable: true,
  get: function () {
    return readFromDisk;
  }
});
Object.defineProperty(exports, "workingTree", {
  enumerable: true,
  get: function () {
    return workingTree;
  }
});
Object.defineProperty(exports, "wouldIgnore", {
  enumerable: true,
  get: function () {
    return wouldIgnore;
  }
});