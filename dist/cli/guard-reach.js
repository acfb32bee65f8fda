Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_guard = require("./guard.js");

// src/patterns/gitignore.ts?guard
function trimUnescapedSpaces(line) {
	let end = line.length;
	while (line[end - 1] === " ") end--;
	let backslashes = 0;
	while (line[end - backslashes - 1] === "\\") backslashes++;
	return line.slice(0, end + backslashes % 2);
}
function parseIgnoreLine(source, prefix) {
	const line = trimUnescapedSpaces(source);
	const negated = line.startsWith("!");
	const foldersOnly = line.endsWith("/");
	const glob = line.slice(Number(negated), line.length - Number(foldersOnly));
	if (glob === "" || line.startsWith("#")) return void 0;
	const segments = glob.includes("/") ? glob.replace(/^\//, "").split("/") : ["**", glob];
	const pattern = require_guard.sequence(prefix, require_guard.parseSegments(segments, { escapes: true }));
	const start = pattern.kind === "text" ? `${pattern.text}/` : require_guard.fixedStart(pattern);
	return {
		pattern,
		name: require_guard.parseSegments(segments.slice(-1), { escapes: true }),
		base: start.slice(0, start.lastIndexOf("/") + 1),
		foldersOnly,
		negated
	};
}

// src/tools/guard/reach.ts?guard
const NOT_SEARCHED = [".git", "node_modules"];
function samplesOf(glob) {
	const withDepth = (folders) => glob.replace(/(?<=^|\/)\*\*(\/|$)/g, (_, end) => folders + (end ? "" : "*"));
	return [.../* @__PURE__ */ new Set([withDepth(""), withDepth("*/*/")])].map((path) => path.replace(/[*?]+/g, require_guard.ANY_NAME));
}
function matching(store, globs, isUnanchored) {
	const languageOf = (glob) => {
		const segments = glob.replace(/^\.\/|\/$/g, "").split("/");
		return store.matching(require_guard.parseSegments(isUnanchored && !glob.includes("/") ? ["**", ...segments] : segments), require_guard.AND_BELOW);
	};
	return require_guard.anyOf(globs.map(languageOf));
}
var FolderWalk = class {
	store;
	disk;
	reach;
	#included;
	#excluded;
	#languageOf = require_guard.memoize((pattern) => this.store.matching(pattern));
	constructor(store, disk, reach) {
		this.store = store;
		this.disk = disk;
		this.reach = reach;
		const { globs = ["**"], except = [], isUnanchored = false } = reach;
		const widened = globs.map((glob) => glob.replace(/\[[^/]*\]/g, "?*"));
		const certain = except.filter((glob) => !glob.includes("["));
		this.#included = matching(store, widened, isUnanchored);
		this.#excluded = matching(store, certain, isUnanchored);
	}
	#ignoreLinesOf(folder) {
		const { ignoreFile } = this.reach;
		return (ignoreFile === void 0 ? "" : this.disk.text(`${folder}/${ignoreFile}`)).split(/\r?\n/).flatMap((line) => {
			try {
				return parseIgnoreLine(line, `${folder}/`) ?? [];
			} catch (error) {
				if (!(error instanceof require_guard.UnprovablePattern)) throw error;
				return line.startsWith("!") ? parseIgnoreLine("!*", `${folder}/`) ?? [] : [];
			}
		});
	}
	#linesIn(folder, above) {
		const { overridingFiles } = this.reach;
		if (!above || overridingFiles?.some((name) => /^\s*!/m.test(this.disk.text(`${folder}/${name}`)))) return void 0;
		return [...this.reach.ignoreFile === ".gitignore" && this.disk.kindOf(`${folder}/.git`) !== void 0 ? [] : above, ...this.#ignoreLinesOf(folder)];
	}
	#fits(pattern, text) {
		return require_guard.contains(this.#languageOf(pattern), text);
	}
	#isIgnored(lines, path, isFolder) {
		const lastName = path.slice(path.lastIndexOf("/") + 1);
		return (lines?.findLast(({ pattern, name, foldersOnly }) => (isFolder || !foldersOnly) && this.#fits(name, lastName) && this.#fits(pattern, path)))?.negated === false;
	}
	*files(source, top, isFree) {
		if (isFree(top)) return;
		const pending = [{
			way: "",
			lines: this.disk.foldersAbove(source).reduce((above, folder) => this.#linesIn(folder, above), [])
		}];
		for (const { way, lines: inherited } of pending) {
			const folder = `${source}/${way}`.replace(/\/$/, "");
			const lines = this.#linesIn(folder, inherited);
			for (const { name, isFolder } of this.disk.entries(folder)) {
				const path = way + name;
				if (require_guard.contains(this.#excluded, path) || this.#isIgnored(lines, `${folder}/${name}`, isFolder)) continue;
				const isLeftOut = this.reach.extent === "contents" && NOT_SEARCHED.includes(name);
				if (!isFolder && require_guard.contains(this.#included, path)) yield require_guard.placeInside(top, path);
				if (isFolder && !isLeftOut && !isFree(require_guard.placeInside(top, path))) pending.push({
					way: `${path}/`,
					lines
				});
			}
		}
	}
};
function reachActions(request, reach, disk, store) {
	const { capability, resource, shownAs } = request;
	return require_guard.pathActions(capability, resource, disk.locate, shownAs).filter(({ real = "" }) => !reach.isGuess || disk.kindOf(real)).map((action) => {
		const { real = "", spellings: [first = "", ...others] = [] } = action;
		const source = reach.filledFrom === void 0 ? real : disk.locate(reach.filledFrom)[0]?.real ?? real;
		const kind = disk.kindOf(source);
		if (kind === "file") return action;
		const top = {
			real,
			spellings: [first, ...others]
		};
		const samplesOfGlob = (glob) => {
			return samplesOf(glob).flatMap((sample) => disk.locate(`${real}/${sample}`)).flatMap((place) => disk.kindOf(place.real) === "folder" ? require_guard.samplesBelow(place) : [place]);
		};
		const isWalked = kind === "folder" && reach.extent !== "names";
		const samples = reach.globs?.flatMap(samplesOfGlob) ?? require_guard.samplesBelow(top).slice(0, reach.extent === "names" ? 1 : void 0);
		return {
			...action,
			below: {
				mayBeFile: kind === void 0 && reach.globs === void 0,
				samples,
				files: (isFree) => isWalked ? new FolderWalk(store, disk, reach).files(source, top, isFree) : [],
				show: ({ spellings }) => shownAs ?? require_guard.displayPath(spellings[0]).replaceAll(require_guard.ANY_NAME, "*")
			}
		};
	});
}

exports.reachActions = reachActions;