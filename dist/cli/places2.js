const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_compare_guard = require("./compare-guard.js");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/guard/places.ts
const withSlashes = (file) => file.replaceAll(node_path.default.sep, "/");
function realPlaceOf(file) {
	const followed = require_git_guard.realPathOf(file);
	let existing = followed;
	while (!require_git_guard.statOf(existing) && node_path.default.dirname(existing) !== existing) existing = node_path.default.dirname(existing);
	return withSlashes(node_fs.realpathSync.native(existing) + followed.slice(existing.length));
}
const isWindowsPath = (file) => /^([a-z]:[\\/]|\\\\)/i.test(file ?? "");
function placeAt(real, { workspace, home }) {
	if (real.startsWith(`${workspace}/`)) return {
		real,
		spellings: [require_compare_guard.WORKSPACE + real.slice(workspace.length)]
	};
	const from = (folder) => withSlashes(node_path.default.relative(folder, real));
	const climbs = (way) => /^\.\.(\/|$)/.test(way) || node_path.default.isAbsolute(way);
	if (!climbs(from(workspace))) return {
		real,
		spellings: [require_compare_guard.modelPath(`./${from(workspace)}`)]
	};
	const absolute = real.startsWith("/") ? real : `/${real}`;
	const beside = /^(\.\.(\/|$)){1,3}(?!\.\.)/.test(from(workspace)) ? [require_compare_guard.modelPath(from(workspace))] : [];
	return {
		real,
		spellings: climbs(from(home)) ? [absolute, ...beside] : [
			require_compare_guard.modelPath(`~/${from(home)}`),
			absolute,
			...beside
		]
	};
}
function fromWindows(written, named) {
	const way = node_path.default.win32.relative(named, node_path.default.win32.resolve(named, written));
	return (node_path.default.win32.isAbsolute(way) && node_path.default.sep === "/" ? `/${way}` : way).replaceAll("\\", "/");
}
function absolutePath(written, { workspace, home, start = workspace, named = "" }) {
	if (/^~([/\\]|$)/.test(written)) return home + written.slice(1).replaceAll("\\", "/");
	const file = isWindowsPath(named) ? fromWindows(written, named) : written;
	return node_path.default.isAbsolute(file) ? file : `${start}/${file}`;
}
const locator = (around) => (written) => {
	const absolute = absolutePath(written, around);
	return require_main.unique([node_path.default.resolve(absolute), absolute].map(realPlaceOf)).map((real) => ({
		...placeAt(around.originalOf?.(real) ?? real, around),
		real
	}));
};
function pastLocator(around) {
	const realFolderOf = require_main.memoize(realPlaceOf);
	return (written) => {
		const file = node_path.default.resolve(absolutePath(written, around));
		return [placeAt(`${realFolderOf(node_path.default.dirname(file)).replace(/\/$/, "")}/${node_path.default.basename(file)}`, around)];
	};
}

Object.defineProperty(exports, "locator", {
  enumerable: true,
  get: function () {
    return locator;
  }
});
Object.defineProperty(exports, "pastLocator", {
  enumerable: true,
  get: function () {
    return pastLocator;
  }
});
Object.defineProperty(exports, "realPlaceOf", {
  enumerable: true,
  get: function () {
    return realPlaceOf;
  }
});