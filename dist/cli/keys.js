const require_main = require("./main.js");
const require_compare = require("./compare.js");

// src/vendors/kit/keys.ts
const pathsIn = (text = "") => (text.match(/\S+/g) ?? []).map((path) => path.split("."));
const pathsOf = require_main.memoizeWeakly(({ known, unjudged }) => [pathsIn(known), pathsIn(unjudged)]);
function sortKeys(root, table) {
	const [doubted, unknown] = [[], []];
	const visit = (owner, known, unjudged, isKnown) => {
		for (const node of owner.members) {
			const below = (paths) => paths.filter(([first]) => first === node.name || first === "*").map((path) => path.slice(1));
			const [inKnown, inUnjudged] = [below(known), below(unjudged)];
			const endsHere = (paths) => paths.some(({ length }) => length === 0);
			if (endsHere(inUnjudged)) doubted.push(node);
			else if (inKnown.length + inUnjudged.length > 0) visit(node, inKnown, inUnjudged, isKnown || endsHere(inKnown));
			else if (!isKnown) unknown.push(node);
		}
	};
	if (root) visit(root, ...pathsOf(table), false);
	return {
		doubts: doubted.map(require_compare.doubtAboutKey),
		unanalysed: () => unknown.map((node) => require_compare.unanalysedKey(node))
	};
}

Object.defineProperty(exports, "sortKeys", {
  enumerable: true,
  get: function () {
    return sortKeys;
  }
});