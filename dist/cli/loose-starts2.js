Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_starts = require("./starts.js");
const require_review = require("./review.js");

// src/load/loose-starts.ts
async function startsIn(vendor, texts) {
	const { mention } = vendor.layout;
	const starts = [];
	for (const [path, text] of texts) {
		if (text === null || !require_review.isMentionedIn(vendor.layout, text)) continue;
		const reader = await vendor.trust();
		starts.push(...require_starts.looseStartsIn(path, text, mention, reader), ...await require_starts.startsInAction(path, text, reader));
	}
	return starts;
}
async function editedLooseFiles(base, headTexts, sight, changedPaths) {
	const baseTexts = await require_review.filesNamingVendors(base, sight, changedPaths);
	const files = [];
	for (const vendor of sight.vendors) {
		const [before, after] = [await startsIn(vendor, baseTexts), await startsIn(vendor, headTexts)];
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
	for (const vendor of sight.vendors) for (const [path, starts] of require_main.groupBy(await startsIn(vendor, texts), ({ path }) => path)) files.push({
		vendor,
		path,
		base: starts,
		head: starts
	});
	return files;
}

exports.editedLooseFiles = editedLooseFiles;
exports.looseFilesAmong = looseFilesAmong;