Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_starts = require("./starts.js");
const require_review = require("./review.js");

// src/load/loose-starts.ts
async function startsInText(vendor, path, text) {
	if (!require_review.isMentionedIn(vendor.layout, text)) return [];
	const reader = await vendor.trust();
	return [...require_starts.looseStartsIn(path, text, vendor.layout.mention, reader), ...await require_starts.startsInAction(path, text, reader)];
}
const knownStarts = require_main.memoizeWeakly(() => require_main.memoize((vendor) => require_main.memoize((path) => require_main.memoize((text) => startsInText(vendor, path, text)))));
async function startsIn(sight, vendor, texts) {
	const starts = [];
	for (const [path, text] of texts) if (text !== null) starts.push(...await knownStarts(sight)(vendor)(path)(text));
	return starts;
}
async function editedLooseFiles(base, headTexts, sight, changedPaths) {
	const baseTexts = await require_review.filesNamingVendors(base, sight, changedPaths);
	const files = [];
	for (const vendor of sight.vendors) {
		const [before, after] = [await startsIn(sight, vendor, baseTexts), await startsIn(sight, vendor, headTexts)];
		const { pairs, added, removed } = require_main.pairUp(before, after, (start) => start.path + require_starts.keyOfStart(start), require_starts.keyOfStart);
		for (const path of require_main.unique([...added, ...removed].map((start) => start.path))) {
			const isHere = (start) => start.path === path;
			const kept = pairs.flatMap(([old, current]) => isHere(current) ? old : []);
			const gone = added.some(isHere) ? removed : removed.filter(isHere);
			files.push({
				vendor,
				path,
				base: [...kept, ...gone],
				head: after.filter(isHere)
			});
		}
	}
	return files;
}
async function looseFilesAmong(tree, sight, paths) {
	const texts = await require_review.filesNamingVendors(tree, sight, paths);
	const files = [];
	for (const vendor of sight.vendors) for (const [path, starts] of require_main.groupBy(await startsIn(sight, vendor, texts), ({ path }) => path)) files.push({
		vendor,
		path,
		base: starts,
		head: starts
	});
	return files;
}

exports.editedLooseFiles = editedLooseFiles;
exports.looseFilesAmong = looseFilesAmong;