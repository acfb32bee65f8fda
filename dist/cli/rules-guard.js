const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");

// src/syntax/yaml-style.ts
const isCollection = (value) => typeof value === "object" && value !== null;
function shapeOf(value) {
	if (!isCollection(value)) return "scalar";
	if (Array.isArray(value)) return value.some(isCollection) ? "list" : "scalars";
	return "capability" in value ? "rule" : "map";
}
const holdsList = (value) => shapeOf(value) === "list" || isCollection(value) && Object.values(value).some(holdsList);
const placeOf = (node) => ({
	field: node?.field ?? "",
	outer: node?.parent?.field ?? "",
	isEntry: typeof node?.key === "number"
});
function likenesses(value, { field, outer, isEntry }) {
	const shape = shapeOf(value);
	const loose = {
		scalar: [],
		scalars: [shape],
		rule: [shape],
		list: [],
		map: [`${shape} ${isEntry} in ${outer}`]
	};
	return [`${shape} at ${field}`, ...loose[shape]];
}
function quoteAtOffset({ file }, offset) {
	const first = file.text[offset];
	return first === "'" || first === "\"" ? first : void 0;
}
const quoteOf = (node) => node && quoteAtOffset(node, node.start);
function around(node) {
	const found = /* @__PURE__ */ new Set();
	for (let outer = node; outer; outer = outer.parent) for (const inner of outer.descendants().reverse()) found.add(inner);
	return [...found].filter(({ value, children, alias, parent }) => parent && !alias && (typeof value === "string" || children.length > 0));
}
function styleOf(examples) {
	const nearest = /* @__PURE__ */ new Map();
	for (const node of examples.toReversed()) for (const likeness of likenesses(node.value, placeOf(node))) nearest.set(likeness, node);
	const like = (value, place) => likenesses(value, place).flatMap((key) => nearest.get(key) ?? [])[0];
	const firstEntries = examples.flatMap((node) => node.parent?.isObject && !require_review_guard.isBracketed(node) ? node.children[0] ?? [] : []);
	const [member, entry] = [true, false].map((isMap) => firstEntries.find(({ parent }) => parent?.isObject === isMap));
	const indentOf = (first) => first?.parent && require_review_guard.columnOf(first.file.text, require_review_guard.entryStart(first)) - require_review_guard.columnOf(first.file.text, first.parent.keyStart);
	const mapIndent = indentOf(member) ?? Math.max(2, indentOf(entry) ?? 0);
	const texts = examples.filter(({ value }) => typeof value === "string");
	const words = texts.filter(({ text }) => /^[a-z][\w -]*$/i.test(text));
	const word = (isEntry) => words.find((node) => placeOf(node).isEntry === isEntry) ?? words[0];
	const [wordAsEntry, wordAsMember] = [word(true), word(false)];
	const keyed = examples.find(({ parent, name }) => parent?.isObject && /^\w+$/.test(name));
	const [flowMap, flowList] = [true, false].map((isMap) => examples.find((node) => require_review_guard.isBracketed(node) && node.isObject === isMap));
	return {
		mapIndent,
		listIndent: indentOf(entry) ?? mapIndent,
		dashWidth: entry ? /^- +(?=[^\s#])/.exec(entry.file.text.slice(require_review_guard.entryStart(entry)))?.[0].length ?? 2 : 2,
		quote: quoteOf(texts.find(quoteOf)) ?? "\"",
		quoteOfKeys: keyed && quoteAtOffset(keyed, keyed.keyStart),
		quoteAt: (place) => quoteOf(like("", place) ?? (place.isEntry ? wordAsEntry : wordAsMember)),
		isFlow(value, place) {
			const example = like(value, place);
			if (example) return require_review_guard.isBracketed(example) && !holdsList(value);
			const list = nearest.get("scalars");
			return shapeOf(value) === "scalars" || shapeOf(value) === "rule" && (!list || require_review_guard.isBracketed(list));
		},
		isPadded(value) {
			const example = Array.isArray(value) ? flowList : flowMap ?? flowList;
			return example?.file.text[example.start + 1] === " ";
		}
	};
}
const knownStyle = require_main.memoizeWeakly((node) => styleOf(around(node)));
const styleNear = (node) => node ? knownStyle(node) : styleOf([]);
const quoted = (text, quote) => quote === "'" && !/[\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);

Object.defineProperty(exports, "isCollection", {
  enumerable: true,
  get: function () {
    return isCollection;
  }
});
Object.defineProperty(exports, "placeOf", {
  enumerable: true,
  get: function () {
    return placeOf;
  }
});
Object.defineProperty(exports, "quoted", {
  enumerable: true,
  get: function () {
    return quoted;
  }
});
Object.defineProperty(exports, "styleNear", {
  enumerable: true,
  get: function () {
    return styleNear;
  }
});