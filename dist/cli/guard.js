const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_os = require("node:os");
node_fs = require_rolldown_runtime.__toESM(node_fs);
node_path = require_rolldown_runtime.__toESM(node_path);

// src/common/collections.ts?guard
const unique = (items) => [...new Set(items)];
function cached(table, key, make) {
	let value = table.get(key);
	if (value === void 0) table.set(key, value = make(key));
	return value;
}
function memoize(make) {
	let table;
	return (key) => cached(table ??= /* @__PURE__ */ new Map(), key, make);
}
let weakGeneration = 0;
function weakTable() {
	let table;
	let generation = weakGeneration;
	return () => {
		if (table && generation === weakGeneration) return table;
		generation = weakGeneration;
		return table = /* @__PURE__ */ new WeakMap();
	};
}
function memoizeWeakly(make) {
	const table = weakTable();
	return (key) => cached(table(), key, make);
}
const MOST_RECENT = 2e3;
const MOST_RECENT_CHARACTERS = 1e6;
function memoizeRecent(make, longest = 1e3) {
	const table = /* @__PURE__ */ new Map();
	let characters = 0;
	return (text) => {
		if (text.length > longest) return make(text);
		const known = table.get(text);
		if (known !== void 0 || table.has(text)) return known;
		const value = make(text);
		if (table.size >= MOST_RECENT || characters > MOST_RECENT_CHARACTERS) {
			table.clear();
			characters = 0;
		}
		table.set(text, value);
		characters += text.length;
		return value;
	};
}
function lazy(make) {
	let made;
	return () => (made ??= { value: make() }).value;
}
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function chunks(items, size) {
	return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
}

// src/common/records.ts?guard
const at = (data, ...keys) => keys.reduce((value, key) => typeof value === "object" && value !== null && Object.hasOwn(value, key) ? value[key] : void 0, data);
const textAt$1 = (data, ...keys) => [at(data, ...keys)].find((value) => typeof value === "string" && value !== "");
function itemsAt(data, ...keys) {
	const value = at(data, ...keys);
	return Array.isArray(value) ? value : [];
}
function jsonIn(text) {
	try {
		return JSON.parse(text.trim());
	} catch {
		return;
	}
}

// src/common/errors.ts?guard
var UserError = class extends Error {};
var LimitError = class extends Error {
	limit;
	constructor(limit) {
		super(limit);
		this.limit = limit;
	}
};
var TotalError = class extends Error {
	limit;
	constructor(limit) {
		super(limit);
		this.limit = limit;
	}
};
const messageOf = (error) => error instanceof Error ? error.message : String(error);
function withinLimits(work, otherwise) {
	try {
		return work();
	} catch (error) {
		if (error instanceof LimitError) return otherwise(error.limit);
		throw error;
	}
}

// src/common/limit-table.ts?guard
const LIMITS = {
	fileBytes: 524288,
	nesting: 64,
	aliases: 100,
	values: 5e4,
	patternLength: 2e3,
	patternStates: 5e3,
	patternEdges: 2e4,
	listStates: 1e5,
	rules: 1e3,
	commandLength: 1e4,
	braceExpansion: 256,
	linkHops: 40,
	linkedFiles: 2e4,
	importedFiles: 2e3,
	importedBytes: 16777216,
	traceSteps: 5e5,
	searchSteps: 4e6,
	runSteps: 8e6,
	commitBytes: 33554432,
	searchedFiles: 1e5,
	searchedBytes: 268435456,
	runTokens: 1e6,
	codeSteps: 3e6,
	commitSteps: 2e6,
	runStates: 5e6,
	runFindings: 3e4
};

// src/common/limits.ts?guard
function enforce(limit, amount) {
	if (amount > LIMITS[limit]) throw new LimitError(limit);
}
var Tally = class {
	limit;
	#total = 0;
	#most;
	constructor(limit) {
		this.limit = limit;
		this.#most = LIMITS[limit];
	}
	add(amount) {
		if ((this.#total += amount) > this.#most) throw new TotalError(this.limit);
	}
};

// src/patterns/charset.ts?guard
const NO_CHARACTER = { ranges: [] };
const ANY_CHARACTER = { ranges: [[0, 55295], [57344, 1114111]] };
const isSameSet = (a, b) => a.ranges.length === b.ranges.length && a.ranges.every(([first, last], index) => first === b.ranges[index]?.[0] && last === b.ranges[index][1]);
function charSet(ranges) {
	const merged = [];
	for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
		const previous = merged.at(-1);
		if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
		else merged.push([first, last]);
	}
	const set = { ranges: merged };
	if (merged.length === 0) return NO_CHARACTER;
	return isSameSet(set, ANY_CHARACTER) ? ANY_CHARACTER : set;
}
const codePoint = (character) => character.codePointAt(0) ?? 0;
const single = (point) => ({ ranges: [[point, point]] });
const oneOf = (characters) => charSet(Array.from(characters, (character) => [codePoint(character), codePoint(character)]));
const spans = (...pairs) => charSet(pairs.map((pair) => [pair.charCodeAt(0), pair.charCodeAt(pair.length - 1)]));
function has({ ranges }, point) {
	for (const range of ranges) if (point <= range[1]) return point >= range[0];
	return false;
}
const join = (...parts) => charSet(parts.flatMap((part) => part.ranges));
function minus(a, b) {
	const left = [];
	let next = 0;
	for (const [first, last] of a.ranges) {
		let from = first;
		for (let cut; (cut = b.ranges[next]) && cut[0] <= last; next++) {
			if (cut[0] > from) left.push([from, cut[0] - 1]);
			from = Math.max(from, cut[1] + 1);
			if (cut[1] > last) break;
		}
		if (from <= last) left.push([from, last]);
	}
	return charSet(left);
}
const common = (a, b) => minus(a, minus(a, b));
const allBut = (set) => minus(ANY_CHARACTER, set);
const READABLE_FIRST = Array.from("xabcdefghijklmnopqrstuvwyz0123456789-_./ ABCDEFGHIJKLMNOPQRSTUVWXYZ:=,+@\u00E9	\f", codePoint);
function representative(set) {
	const visible = set.ranges.find(([, last]) => last > 32);
	const fallback = visible ? Math.max(visible[0], 33) : set.ranges.at(-1)?.[1] ?? 0;
	return READABLE_FIRST.find((point) => has(set, point)) ?? fallback;
}

// src/patterns/alphabet.ts?guard
var Alphabet = class {
	built;
	#byRanges = /* @__PURE__ */ new Map();
	#bySet = /* @__PURE__ */ new WeakMap();
	#common = /* @__PURE__ */ new Map();
	#minus = /* @__PURE__ */ new Map();
	none = this.of(NO_CHARACTER);
	any = this.of(ANY_CHARACTER);
	constructor(built) {
		this.built = built;
	}
	of(set) {
		const { ranges } = set;
		const [range] = ranges;
		if (range && ranges.length === 1 && range[0] === range[1]) return this.single(range[0]);
		return cached(this.#bySet, set, () => cached(this.#byRanges, ranges.join(), () => ({
			id: this.#byRanges.size,
			ranges,
			only: void 0,
			representative: representative(set)
		})));
	}
	single(point) {
		let letter = this.#byRanges.get(point);
		if (!letter) {
			letter = {
				id: this.#byRanges.size,
				ranges: [[point, point]],
				only: point,
				representative: point
			};
			this.#byRanges.set(point, letter);
		}
		return letter;
	}
	#combine(results, operation, a, b) {
		const key = a.id * 2 ** 26 + b.id;
		let result = results.get(key);
		if (!result) results.set(key, result = this.of(operation(a, b)));
		return result;
	}
	common(a, b) {
		if (a === b) return a;
		if (a.only !== void 0) return has(b, a.only) ? a : this.none;
		return b.only === void 0 ? this.#combine(this.#common, common, a, b) : this.common(b, a);
	}
	partition(whole, cutters) {
		const pieces = [whole];
		if (whole.only !== void 0) return pieces;
		for (const cutter of cutters) for (let index = pieces.length - 1; index >= 0; index--) {
			const piece = pieces[index] ?? this.none;
			const inside = this.common(piece, cutter);
			if (inside === this.none || inside === piece) continue;
			pieces[index] = this.#combine(this.#minus, minus, piece, cutter);
			pieces.push(inside);
		}
		return pieces;
	}
};

// src/patterns/language.ts?guard
var Registry = class {
	compounds = /* @__PURE__ */ new Map();
	#count = 0;
	newId() {
		return this.#count++;
	}
};
const isPositivePattern = (language) => language.kind === "pattern" && !language.negated;
const isGuide = (language) => isPositivePattern(language) && !language.matcher.isDomain;
const isInexact = (language) => language.hasOpaquePart;
const byId = (a, b) => a.id - b.id;
function newCompound(kind, id, registry, items) {
	return {
		kind,
		id,
		registry,
		complement: void 0,
		visit: 0,
		hasOpaquePart: items.some(isInexact),
		items,
		guide: items.find(isGuide)
	};
}
function newMatching(registry, matcher, negated = false) {
	return {
		kind: "pattern",
		id: registry.newId(),
		registry,
		complement: void 0,
		visit: 0,
		hasOpaquePart: false,
		matcher,
		negated
	};
}
const EVERYTHING = newCompound("all", -1, void 0, []);
const NOTHING = newCompound("any", -2, void 0, []);
EVERYTHING.complement = NOTHING;
NOTHING.complement = EVERYTHING;
let currentVisit = 0;
const isVisited = (language) => language.visit === currentVisit;
function addOnce(items, item) {
	if (!isVisited(item)) items.push(item);
	item.visit = currentVisit;
}
const scrambled = (id) => Math.imul(id + 1, Math.imul(id, 0x9e3779b1) >>> 9);
const HASH_MASK = 2 ** 30 - 1;
function compound(kind, parts) {
	const neutral = kind === "all" ? EVERYTHING : NOTHING;
	const absorbing = kind === "all" ? NOTHING : EVERYTHING;
	let lone = neutral;
	let count = 0;
	for (const part of parts) {
		if (part === absorbing) return absorbing;
		if (part !== neutral && part !== lone) count++;
		if (part !== neutral) lone = part;
	}
	const { registry } = lone;
	if (count < 2 || !registry) return lone;
	currentVisit++;
	const items = [];
	for (const part of parts) if (part.kind === kind) for (const item of part.items) addOnce(items, item);
	else addOnce(items, part);
	let hash = Number(kind === "all");
	for (const item of items) {
		if (item.complement && isVisited(item.complement)) return absorbing;
		hash = hash + scrambled(item.id) & HASH_MASK;
	}
	for (let known; known = registry.compounds.get(hash); hash++) if (known.kind === kind && known.items.length === items.length && known.items.every(isVisited)) return known;
	const made = newCompound(kind, registry.newId(), registry, items.toSorted(byId));
	registry.compounds.set(hash, made);
	return made;
}
const allOf = (parts) => compound("all", parts);
const anyOf = (parts) => compound("any", parts);
const isCompound = (language) => language.kind === "all" || language.kind === "any";
function complementOf(language) {
	if (isCompound(language)) return compound(language.kind === "all" ? "any" : "all", language.items.map(not));
	if (language.kind === "pattern") return newMatching(language.registry, language.matcher, true);
	return {
		...language,
		id: language.registry.newId(),
		visit: 0,
		negated: true
	};
}
function not(language) {
	if (!language.complement) {
		language.complement = complementOf(language);
		language.complement.complement ??= language;
	}
	return language.complement;
}
const partsOf = (kind, language) => language.kind === kind ? language.items : [language];
function dropItems(kind, language, dropped) {
	if (language.kind !== kind) return language;
	const left = [];
	for (const item of language.items) if (!isAmong(dropped, item)) left.push(item);
	return left.length === language.items.length ? language : compound(kind, left);
}
function isAmong(sorted, { id }) {
	let low = 0;
	let high = sorted.length;
	while (low < high) {
		const middle = low + high >> 1;
		const middleId = sorted[middle]?.id ?? id;
		if (middleId === id) return true;
		if (middleId < id) low = middle + 1;
		else high = middle;
	}
	return false;
}
function without(language, removed) {
	if (language === removed || language === NOTHING) return NOTHING;
	if (removed === NOTHING) return language;
	const required = partsOf("all", language);
	const excluded = anyOf(partsOf("any", removed).map((part) => dropItems("all", part, required)));
	const ruledOut = partsOf("any", excluded);
	const narrowed = required.map((part) => dropItems("any", part, ruledOut));
	if (narrowed.includes(NOTHING)) return NOTHING;
	narrowed.push(not(excluded));
	return allOf(narrowed);
}
function contains(language, subject, assumed) {
	switch (language.kind) {
		case "pattern": return language.matcher.matches(subject) !== language.negated;
		case "opaque": return (assumed?.has(language.negated ? not(language) : language) ?? false) !== language.negated;
		case "any":
			for (const item of language.items) if (contains(item, subject, assumed)) return true;
			return false;
		case "all": {
			const { guide } = language;
			if (guide && !guide.matcher.matches(subject)) return false;
			for (const item of language.items) if (item !== guide && !contains(item, subject, assumed)) return false;
			return true;
		}
	}
}
function mayOverlap(a, b) {
	if (isCompound(a)) {
		const decisive = a.kind === "any";
		for (const item of a.items) if (mayOverlap(item, b) === decisive) return decisive;
		return !decisive;
	}
	if (!isPositivePattern(a)) return b !== NOTHING;
	if (isCompound(b)) return mayOverlap(b, a);
	return !isPositivePattern(b) || a.matcher.mayShareString(b.matcher);
}
const opaquePartsOfCompound = memoizeWeakly(({ items }) => unique(items.flatMap(opaqueParts)));
function opaqueParts(language) {
	if (language.kind === "pattern" || !language.hasOpaquePart) return [];
	if (language.kind === "opaque") return language.negated ? opaqueParts(not(language)) : [language];
	return opaquePartsOfCompound(language);
}

// src/patterns/pattern.ts?guard
const patternFault = (fault, character) => ({
	kind: "pattern-fault",
	fault,
	character
});
var PatternError = class extends Error {
	fault;
	character;
	reason;
	constructor(fault, character) {
		super(fault);
		this.fault = fault;
		this.character = character;
		this.reason = patternFault(fault, character);
	}
};
var InvalidPattern = class extends PatternError {};
var UnprovablePattern = class extends PatternError {};
const sizeOf = (items) => items.reduce((sum, item) => sum + item.size, 0);
const EMPTY$1 = {
	kind: "text",
	size: 0,
	text: ""
};
const NEVER = {
	kind: "choice",
	size: 1,
	items: []
};
const ANY_TEXT = {
	kind: "repeat",
	size: 2,
	item: {
		kind: "chars",
		size: 1,
		set: ANY_CHARACTER
	},
	min: 0,
	max: 1e400
};
const NOT_SLASH = allBut(oneOf("/"));
const text = (value) => value === "" ? EMPTY$1 : {
	kind: "text",
	size: value.length,
	text: value
};
function chars(set) {
	const [range] = set.ranges;
	if (range && set.ranges.length === 1 && range[0] === range[1]) return text(String.fromCodePoint(range[0]));
	return {
		kind: "chars",
		size: 1,
		set
	};
}
function repeat(item, min, max = 1e400) {
	if (max === 0 || item === EMPTY$1) return EMPTY$1;
	if (min === 1 && max === 1) return item;
	if (min === 0 && max === 1e400 && item.kind === "chars" && item.set === ANY_CHARACTER) return ANY_TEXT;
	return {
		kind: "repeat",
		size: (item.size + 1) * (max === 1e400 ? min + 1 : max),
		item,
		min,
		max
	};
}
const sequence = (...parts) => sequenceOf(parts);
function sequenceOf(parts) {
	const items = [];
	let pending = "";
	const add = (item) => {
		if (typeof item === "string") pending += item;
		else if (item.kind === "text") pending += item.text;
		else if (item.kind === "sequence") item.items.forEach(add);
		else {
			if (pending !== "") items.push(text(pending));
			pending = "";
			if (!(item === items.at(-1) && item.kind === "repeat" && item.min === 0 && item.max === 1e400)) items.push(item);
		}
	};
	parts.forEach(add);
	if (pending !== "") items.push(text(pending));
	return items.length < 2 ? items[0] ?? EMPTY$1 : {
		kind: "sequence",
		size: sizeOf(items),
		items
	};
}
function choice(...parts) {
	const items = parts.map((part) => typeof part === "string" ? text(part) : part).flatMap((option) => option.kind === "choice" ? option.items : [option]);
	return items.length < 2 ? items[0] ?? NEVER : {
		kind: "choice",
		size: sizeOf(items) + 1,
		items
	};
}
const optional$1 = (...parts) => repeat(sequenceOf(parts), 0, 1);
const assert = (assertion) => ({
	kind: "assert",
	size: 1,
	assertion
});
const HIGH_BYTE = 1114112;
function textAt(pattern, end) {
	if (pattern.kind === "text") return pattern.text;
	if (pattern.kind === "except") return textAt(pattern.item, end);
	const item = pattern.kind === "sequence" ? pattern.items.at(end) : void 0;
	return item ? textAt(item, end) : "";
}
const fixedStart = (pattern) => textAt(pattern, 0);
const fixedEnd = (pattern) => textAt(pattern, -1);

// src/patterns/unicode.generated.js?guard
const GENERAL_CATEGORIES = {
	"Cc": "0 w 2n x",
	"Cf": "4t 1 11u 6 m 1 5c 1 1d 1 ao 2 28 1 2zv 1 1ks 5 q 5 1d 5 1 a 17yn 1 6x 3 3b5 1 f 1 6zm g qxs 4 43z 8 h406 1 u 2o",
	"L": "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 cq 4 c e 5 7 1 1 1 3l 5 1 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 2 6 15 2 2 1v r 4 4 19 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 2h b 1 o x 9 2 4 1 5 m 4 1 9 1 3 1 n p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 h 12 1 1 5 1 2 17 1 99 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 11 g g 2e 2 6 3 h8 2 h 1 q 5 23 6 8 7 i d j e i e d 1 3 f 1g z 1 4 1 1v 2h 7 5 2 y 1 1 5 1y a v 1d u 2 5 b 18 4 q 1i n 9 1h 2a 1 2l 1b h 8 1i u d 2 a 18 q 10 15 3 a 10 2 b 5 17 2 3 15 4 1 6 1 2 3 1 5 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 f h 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 1g 2 22j 6d 6 4 3 2 c 12 1 1 5 1 2 1k 7 1 g n 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 28 1 d1 2 16 5 5 2 4 2e 6 3 1 2i 1 4 5 17 1 2m h w 1c g e8 534 1s h3h 1v 1a 2 7h 3 g a 2 k 1b g v 2 1y 1d 9 2 2v 2 2b 4 1 e h 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 b s a n p t 7 1b s 1 g 5 1 a a 5 1 15 n 3 1 8 k n 3 1 3 1e 1 1 3 2 2 5 2 1 1 1 o 3 2 b 7 3 c 6 2 6 2 6 9 7 1 7 1 17 1 e 2 2 2 37 t 8mc c n 4 1d 6is a6 2 2y 12 7 c 5 5 1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 10 q 6 q b 2h 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f at t 3 1d 1b w d k 1 8 6 12 a u 2 10 4 8 1c 4e i 10 4 10 4 14 8 1g c b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 1j 1f d 1f d 10 12 s 9 n 6y 16 6 2 g 6 h m h t a 1 8 m 16 i 1a l r n c 1h 1l 2 2 1 d 19 w p q 10 t 1 2 1 8 z 3 1 c 1c e 4 l 1 1 1 z i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 38 1s v 8 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 i 21 h 1 51 x v 9 1 11 h 1 1d u 34 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 n 18 l 1 6m j f 1 1 d 1 y 3g 1 27 pm 6e 5g 218 2p f ts h 6 p 32z 5 g7 5a1 u 1cy ft 7 v h 27 h u i 1c g 4 v l 5 j c0 19 5v 1s w p 2 p 18 23 5 1 1u d 1s 2 1 1 e 2 c 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 4me 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 3m e 7 1i 1f 1c 1q 42 19 a 7 g 1 8x u i 18 dg s 6c u 2 1 5r v 1 3 1 2 1 7 2 5 9 2 68 7 1 4 1 2 1 f 1 5h 1n 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 3es wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju upy 8qo",
	"Ll": "2p q 1m 1 15 o 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3 2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 2 2 3 6 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1 1 1 1 1 1 1 1 1x 2 q 5d 1 1 1 3 1 3 3 i 1 r z 1 2 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 1 2 1 2 2 1f 1c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1c 15 287 17 2 3 l4 6 1oi 9 1 1 39 18 1r d 1 y 2u 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 6 a 8 8 8 8 6 a 8 8 8 8 e 2 8 8 8 8 8 8 5 1 2 6 1 3 3 1 2 8 4 2 2 8 8 a 3 1 2 7m 1 3 2 3 1 r 1 4 1 4 1 2 2 8 4 4 1 1h 1 23v 1c 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 6 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 7 1 1 1 4 1 c 12 1 1 5 1 nwz 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 j 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3r 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 1 2 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 q 1 3 1 mt 17 5 9 7 28 fnk 7 c 5 tl q y5 14 3s 10 4b b 1 f 1 7 1 2 1dv 1f 3h m 27u w gw0 w 1n p k06 q q 7 1 i q q q 4 1 1 1 7 1 b q q q q q q q q q q q q q q q q q t r p 1 6 q p 1 6 q p 1 6 q p 1 6 q p 1 6 1 1 1f8 a 1 1h 1 7 1 1 1 2 1 3 1 m 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 g 7 1vv y",
	"Lm": "j4 i 4 c e 5 7 1 1 1 3p 1 5 1 d9 2 1d 2 4z 1 4k 2 7h 2 4 1 v 1 9 1 3 1 4g 1 4n 1 yc 1 3j 1 fp 1 1cq 1 2z 1 gz 1 cw 6 4u 1r d 1 y 11 j5 1 d 1 f h 2cc 2 6p 1 5b 1 d1 1 17 5 5 1 2p 2 2l 3 lxy 1 yq 6 7i 1 36 1 s 2 3d 9 28 1 n 1 2w 4 3 2 d1 1 m 1 3t 1 30 1 l 2 2v 4 9 1 gli 1 19 2 1k0 6 1 16 1 e 13i 1 w 1 9h 1 2z7 1 fae 4 e4 3 14 2 fa d 1s 2 1 1 e 2 cn0 4 1 7 1 2 9fy 1f 1c 1q 5l 7 q5 1 er 1 gb 1",
	"Lo": "4q 1 f 1 74 1 4 4 5s 2 my r 4 4 19 w 1 a z 2 1 2r 1 1 o 2 a 3 2 1 g 1 1 u t 2h b 1 o x l m 16 p 7 b 5 o 1 7 g 15 1n 1i 3 1 i 1 7 a g f 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 6 1n 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 n 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 35 95 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 11 g 35 h8 2 h 1 q 5 23 6 8 7 i d j e i e d 1 3 f 1g 14 1 1v z 1 1h 7 5 2 y 1 1 5 1y a v 1d u 2 5 b 18 4 q 1i n 9 1h 4w 1b h 8 1i u d 2 a 18 q 10 15 3 a u 35 4 1 6 1 2 3 1 u2 4 2d3 1k o n 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 fb 1 1h 1 4 2e 8 1 1 2i 4 1 5 17 1 2m h w 1c g e8 534 1s g7p 1 vr 1v 14 8 7g 4 g a 2 1u 1 1d 1y 4p 1 2v 1 3 7 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 b s a n p t 7 1b 19 5 2 9 a 5 1 15 n 3 1 8 k g 1 6 3 1 3 1e 1 1 3 2 2 5 2 1 1 1 o 2 3 b 7 1 e 6 2 6 2 6 9 7 1 7 41 z t 8mc c n 4 1d 6is a6 2 2y 1v 1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 2x a 1 19 2 v 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f at t 3 1d 1b w d k 1 8 6 12 a u 2 10 4 8 3k 26 2q 14 8 1g 2k 1g c 8n 9 m a 8 48 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 53 10 12 4 1 1 8g 16 6 2 g 3 1 2 h m h t a 1 8 m 16 i 1a l r n c 1h 1l 2 2 1 d 19 w p q 10 t 1 2 1 8 z 3 1 c 1c e 4 l 1 1 1 z i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 5v 8 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 i 21 h 1 51 x v 9 1 11 h 1 1d u 34 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 n 15 1 2 l 1 6m j f 1 1 d 1 y 3g 1 27 pm 6e 5g 218 2p f ts h 6 p 32z 5 g7 5a1 u 1cy ft 7 v h 27 h u i 1c 1f l 5 j c3 14 b9 23 5 1 4v 5p7 10 y 2n 37 d pe e 1f 5yl 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 6sw 1 39 2 am 19 x 1 8x u i 18 dg r 6d u 2 1 5r v 1 3 1 2 1 7 2 5 9 1 69 7 1 4 1 2 1 f 1 5h 117 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 3es wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju upy 8qo",
	"Lt": "cl 1 2 1 2 1 12 1 5ud 8 8 8 8 8 c 1 f 1 1b 1",
	"Lu": "1t q 2t n 1 7 x 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3 2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 3 1 7 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1 1 1 1 1 1 1 1 81 1 1 1 3 1 8 1 6 1 1 3 1 1 1 2 1 h 1 9 z 1 2 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 2 1 1 2 2 1f 1c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 12 289 12 1 1 5 1 k2 2e 1oz 1 6 17 2 3 8w 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 8 6 a 8 8 8 8 6 b 1 1 1 1 1 1 1 8 8 20 4 c 4 c 4 c 5 b 4 7a 1 4 1 3 3 2 3 2 1 3 5 6 1 1 1 1 1 1 4 2 4 a 2 5 1 1p 1 22k 1c 1c 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 8 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 4 1 nyl 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 j 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3r 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 a 1 1 1 1 2 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 4 1 i 1 om 2 gj7 q xx 14 3s 10 4c b 1 f 1 7 1 2 1d6 1f 4d m 27u w gw0 w 1s p k07 q q q q q q 1 1 2 2 1 2 2 2 4 1 8 q q q 2 1 4 2 8 1 7 r 2 1 4 1 5 1 1 3 7 r q q q q q q q q q q q u p x p x p x p x p x 1 1h1 1 7 1 1 1 2 1 3 1 m 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1vl y",
	"M": "lc 34 7n 7 7b 19 1 1 1 2 1 2 1 3 1y b 1c l g 1 2t 7 2 6 2 2 1 4 z 1 u r 2j b 1m 9 9 1 o 4 1 9 1 3 1 5 17 3 1n 9 16 o 1 x 1i 3 1 i 1 7 a 2 t 3 1k 1 1 7 2 2 2 3 9 1 a 2 q 1 2 3 1k 1 1 5 4 2 2 3 3 1 u 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 m 6 1 3 1k 1 1 7 2 2 2 3 5 5 a 2 u 1 1n 5 3 3 1 4 9 1 14 5 1j 1 1 7 1 3 1 4 7 2 b 2 t 3 1k 1 1 7 1 3 1 4 7 2 b 2 f 1 c 4 1j 2 1 7 1 3 1 4 9 1 a 2 t 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 2q 1 2 9 b 7 21 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 2s k n 4 4 3 1 3 2 7 3 4 d c 1 1 a 4 jj 3 qa 4 s 3 t 2 u 2 1s w 9 1 19 3 1 1 39 2 y 1 3a c 4 c 63 5 1l a 1 t 2 1 1c 1t f 5 1b h 12 9 c 3 u d 1k e 1c k 48 3 1 l 4 1 6 1 2 3 5i 1s k0 x 2da 3 3x 1 2o w fe 6 2x 2 n9w 4 1 a w 2 28 2 7k 1 3 1 4 1 n 5 4 1 2b 2 1e i q i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 19 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 6k 8 1 2 fn4 1 kh g g g r1 1 6a 1 45 5 1ae 3 1 2 5 4 14 3 4 1 4l 2 fx 4 1t 5 8t 2 u 5 w g 1y b 1d 4 3e 3 1h f 15 1 2 2 a 4 19 b 7 1 1p 3 10 e g 2 18 1 c 3 1c e 8 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 e 2 2a i n 1 29 k 6j 7 2 9 r 2 2a h 2y d 2t f 74 f 6t 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g 5i 8 5j 8 1 8 2a m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 2g 1 76 4 9 2 1 1 1c 7 3 5 n 1 44l 1 6 f 8ug i 1xc 5 1n 7 t4 1 1 1j 7 4 29 1 b 2 f57 2 3mp 1a 2 n dc 2 1o 5 3 6 8 8 2 7 u 4 44 3 b 3 8 2 2 1 w 2 1ha 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 d6 7 31 7 gzhx 6o",
	"Mc": "1s3 1 1j 1 2 3 8 4 1 2 1e 2 1m 3 6 2 2 2 a 1 17 1 1m 3 1u 1 1m 3 8 1 1 2 1h 2 1m 1 1 1 6 2 2 2 a 1 2u 2 1 2 3 3 1 3 a 1 15 3 1p 4 1p 2 1m 1 1 5 2 2 1 2 9 2 s 1 e 2 1m 3 5 3 1 3 a 1 16 2 23 3 6 8 i 2 96 2 1r 1 4r 2 4 1 6 1 2 2 p 2 a 3 2 7 l 2 2 6 2 1 a 3 1a0 1 u 1 3l 1 7 8 1 2 9m 4 2 3 4 2 1 6 68 2 1m 1 1 1 9 1 1 2 8 6 41 1 1c 1 5 1 1 5 1 2 1p 1 u 1 4 2 2 1 1o 1 2 3 1 1 3 2 1c 8 8 2 4r 1 l 1 3sm 2 noz 2 2 1 2g 2 1e g 3y 2 1b 1 1c 2 4 2 2 3 32 2 2 2 o 1 19 1 1 1 31 1 2 2 5 1 6l 2 1 2 1 2 1 1 jrn 1 1 1 3j 1 19 3 4 2 37 1 o 2 1n 1 1c 3 9 2 d 1 2l 3 3 2 1 1 4q 3 v 2 1m 2 1 4 2 2 2 3 9 1 a 2 2c 3 7 1 2 1 1 4 1 2 1 1 2t 3 8 2 3 1 2y 3 6 1 1 4 2 1 6l 3 6 4 2 1 35 3 8 2 1 1 31 1 1 2 6 1 2v 1 1 2 4 1 79 3 9 1 6v 6 1 2 4 1 2 1 1 1 3y 3 8 4 4 1 2c 1 t 2 1q 1 5l 1 3 1 1 1 5j 1 e 1 2y 1 7 1 2 1 5x 5 4 2 1 1 9q 2 c 1 1c 2 8 2 1 1 d0o 3 2sk 1j 2w 2 j8z 2 6 6 65 3 c 1 w 2",
	"Me": "w8 2 4dw 1 17i 4 1 3 qdn 3",
	"Mn": "lc 34 7n 5 7d 19 1 1 1 2 1 2 1 3 1y b 1c l g 1 2t 7 2 6 2 2 1 4 z 1 u r 2j b 1m 9 9 1 o 4 1 9 1 3 1 5 17 3 1n 9 16 o 1 w 1j 1 1 1 4 8 4 1 3 7 a 2 t 1 1m 1 4 4 8 1 k 2 q 1 2 2 1l 1 4 2 4 2 2 3 3 1 u 2 3 1 b 2 1l 1 4 5 1 2 4 1 k 2 m 6 1 1 1m 1 2 1 1 4 8 1 5 4 b 2 u 1 1p 1 c 1 1e 1 3 1 1j 1 1 3 5 3 1 4 7 2 b 2 t 1 1m 1 2 1 6 1 5 2 k 2 s 2 1l 2 4 4 8 1 k 2 t 1 20 1 7 3 1 1 2i 1 2 7 c 8 2q 1 2 9 b 7 21 2 r 1 1 1 1 1 1j e 1 5 1 2 5 b 1 10 9 1 2u 4 1 6 1 2 2 2 p 2 4 3 g 4 d 1 2 2 6 1 f 1 jj 3 qa 3 t 2 u 2 u 2 1s 2 1 7 8 1 2 b 9 1 19 3 1 1 39 2 y 1 3a 3 4 2 9 1 6 3 63 2 2 1 1m 1 1 7 1 1 1 1 2 8 6 a 2 1 1c e 1 1e f 4 1c 1 1 5 1 1 5 1 14 9 c 2 w 4 2 2 1 3 1k 1 1 2 3 1 1 3 1m 8 2 2 48 3 1 d 1 7 4 1 6 1 3 2 5i 1s k0 d 4 1 3 c 2da 3 3x 1 2o w fe 4 2z 2 n9w 1 4 a w 2 28 2 7k 1 3 1 4 1 p 2 5 1 47 2 q i d 1 12 8 p b 1a 3 1c 1 2 4 2 2 13 1 1v 6 2 2 2 2 c 1 8 1 1b 1 1f 1 1 3 2 2 5 2 1 1 16 2 8 1 6m 1 2 1 4 1 fn4 1 kh g g g r1 1 6a 1 45 5 1ae 3 1 2 5 4 14 3 4 1 4l 2 fx 4 1t 5 8t 2 u 5 w g 1y b 1d 4 3f 1 1i f 15 1 2 2 a 3 1d 4 2 2 7 1 1p 3 10 5 1 8 1q 1 c 2 1g 9 a 4 2 1 2n 3 2 1 1 2 6 1 2 1 4d 1 3 8 l 2 1l 2 3 1 11 7 3 5 1y 6 d 1 1 1 1 1 e 2 2d 8 2 3 1 1 n 1 2c 6 1 1 4 2 1 2 6m 4 6 2 1 2 r 2 2d 8 2 1 1 2 2y 1 1 1 2 6 1 1 2t 1 1 1 2 4 1 5 77 9 1 2 74 2 1 1 4 1 40 4 2 2 4 1 w a 14 6 2 4 8 1 9 6 2 3 1a d 1 2 5i 1 1 3 1 1 5l 7 1 6 1 1 2a m 2 7 1 2 1 2 3e 6 3 1 1 2 1 7 1 1 20 2 3 1 1 1 2g 1 76 2 b 2 1g 5 5 1 1 1 n 1 44l 1 6 f 8ug c 3 3 1xc 5 1n 7 t4 1 1r 4 29 1 f5k 2 3mp 1a 2 n dc 2 1q 3 h 8 2 7 u 4 44 3 m 2 1ib 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 d6 7 31 7 gzhx 6o",
	"N": "1c a 3c 2 5 1 2 3 141 a 3q a 5i a bg a 3a a 4 6 30 a 3a a 3a a 2 6 32 d 37 a 8 7 2v a 2w 7 7 j 31 a 2o a 3a a 1y k 7g a 1y a jz k oh 3 6n a 6 a m a 8c a 3k b 4l a 6 a 52 a 2e a 3q a 6 a t2 1 3 6 6 a 5i 1f 2 5 k6 1o 26 m hi u 12h 1 ll 1 p 9 e 3 9j 4 3u a u 8 1 f w a 13 f msg a 58 a 8w 6 4a a 12 a 5i a m a 2e a ba a geu a dp 19 c 1l h 2 9h r 10 4 t 1 8 1 3q 5 5m a q6 8 p 7 13 9 23 5 m 6 4g 2 2 g 2 1a 1s 9 1g 2 u 3 23 5 2w 8 o 8 15 7 96 6 1c a 6 a 7q v 4e a 16 4 34 7 3q u 3k a 1o a 40 a 7 k 6z a 9i a 3a a ae a 2u a 6 k 24 c bo j 2l a ie a 2e t 6b a 1y a 1i a 9y a 2u l tn 34 5 b 5s 8n bl5 a 1t2 a 2e a 3q a 1 7 em a 7a n 9p 3 id5 a 152 k c k 30 p ut 1e 1ts a bq a dy a 6v a jw 9 3k a lz 1n 1 3 1 4 24 19 1 f qq d 25f a",
	"Nd": "1c a 17q a 3q a 5i a bg a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 2o a 3a a 1y a 7q a 1y a 1fq a 12 a 8c a 3k a 4m a 6 a 52 a 2e a 3q a 6 a r7q a iu a 12 a 5i a m a 2e a ba a geu a 13a a 1om a 6 a m4 a 3k a 1o a 40 a 7q a 9i a 3a a ae a 2u a 6 k 24 a bq a 2u a ie a 2e a 6u a 1y a 1i a 9y a d06 a 1t2 a 2e a 3q a eu a iuu a 250 1e 1ts a bq a dy a 6v a np a 3o6 a",
	"Nl": "4j2 3 227 z 2 4 2v2 1 p 9 e 3 nfv a hu8 1h cs 1 8 1 3q 5 6cq 34 5 b 5s 8n ei5 3",
	"No": "4y 2 5 1 2 3 1th 6 ag 6 3c 3 3p 7 61 7 h 9 c1 a tx k vn a dc 1 1at 1 3 6 6 a 5i g 15 1 k6 1o 26 m hi u 12h 1 wk 4 3u a u 8 1 f w a 13 f n74 6 hjl 19 1t 4 h 2 9h r 10 4 110 8 p 7 13 9 23 5 m 6 4g 2 2 g 2 1a 1s 9 1g 2 u 3 23 5 2w 8 o 8 15 7 96 6 9s v 4e a 16 4 34 7 3q k aj k 11h 2 by 9 o7 j nn l ex2 7 m6 n js9 k c k 30 p 47i 9 pt 1n 1 3 1 4 24 19 1 f qq d",
	"P": "x 3 1 6 1 4 a 2 3 2 q 3 1 1 r 1 1 1 z 1 5 1 3 1 a 2 3 1 3 1 ji 1 8 1 cy 6 15 2 1f 1 1 1 2 1 2 1 18 2 k 2 1 2 d 1 1 3 22 4 2u 1 17 e 6h 3 1i f v 1 79 2 a 1 3w 1 3c 1 3d 1 au 1 c 1 a7 1 2i 1 a 2 4o f 1 1 11 4 1z 1 22 5 4 2 33 6 4r 1 h0 9 47 1 h9 1 18 2 26 3 1z 2 4d 3 1 3 11 b 8p 2 60 2 3k 7 1 6 4g 2 a 7 s 3 3g 4 1n 5 1q 2 1s 8 b 1 n0 o 8 k 1 d 1 c u 2 e 2 hl 4 t 2 u5 e 27 2 v a b7 m 1r 4 w 2 l7 4 1 2 34 1 3z 1b 1 w 2 c 2 4 bh 3 4 a 2 c g 1 c 1 2q 1 2i 1 mwy 2 7h 3 2r 1 a 1 37 6 ak 4 2e 2 14 3 1 1 1d 2 1b 1 2p d g 2 3g 4 3i 2 g 2 6x 1 g2a 2 5s a m z 1 e 1 1 4 1 1 2 45 3 1 6 1 4 a 2 3 2 q 3 1 1 r 1 1 1 1 7 be 3 ik 1 1c 1 bi 1 kn 1 5j 1 v 1 7k 9 12 1 34 7 1u 7 2h 4 cx 1 8u 1 y 1 3o 5 18 4 59 7 31 2 1 4 3i 4 1c 2 27 4 4 1 d 1 1 3 2g 6 2z 1 8a 2 1 2 36 5 a 2 1 1 2w 1 6y n 2x 3 s d 24 1 3m 3 70 1 7c 3 4b 1 2k 8 2b 3 1 5 2l a 5z 1 2n 5 16 2 hx 2 22 d 4v 1 vk 5 29o 2 bjv 2 3p 1 1t 5 8 1 fc 3 87 4 93 1 f5o 1 5wn 5 29f 1 ny 2",
	"Pc": "2n 1 6an 2 j 1 17tq 2 o 3 6n 1",
	"Pd": "19 1 124 1 1f 1 2td 1 sl 1 1l5 6 2rl 1 2 1 v 2 4 1 s 1 ce 1 j 1 33 1 14ls 2 11 1 a 1 4p 1 2u8 1 8u 1",
	"Pe": "15 1 1f 1 v 1 2wt 1 1 1 1ge 1 1wp 1 1j 1 f 1 hm 1 1 1 u 1 u6 1 1 1 1 1 1 1 1 1 1 1 1 1 28 1 w 1 1 1 1 1 1 1 1 1 b8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1s 1 1 1 x 1 th 1 1 1 1 1 1 1 18 1 1 1 1 1 1 1 6 1 bp 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 2 2 14im 1 61 1 t 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 h 1 1 1 1 1 4q 1 1f 1 v 1 2 1 2 1",
	"Pf": "57 1 671 1 3 1 s 1 2q0 1 1 1 4 1 2 1 f 1 3 1",
	"Pi": "4r 1 67g 1 2 2 2 1 p 1 2q0 1 1 1 4 1 2 1 f 1 3 1",
	"Po": "x 3 1 3 2 1 1 1 1 2 a 2 3 2 r 1 1w 1 5 1 e 2 7 1 ji 1 8 1 cy 6 15 1 1i 1 2 1 2 1 18 2 k 2 1 2 d 1 1 3 22 4 2u 1 17 e 6h 3 1i f v 1 79 2 a 1 3w 1 3c 1 3d 1 au 1 c 1 a7 1 2i 1 a 2 4o f 1 1 34 1 22 5 4 2 33 6 4r 1 h0 9 lh 1 3g 3 1z 2 4d 3 1 3 11 6 1 4 8p 2 60 2 3k 7 1 6 4g 2 a 7 s 3 3g 4 1n 5 1q 2 1s 8 b 1 n6 2 8 8 8 9 2 4 2 3 3 b 1 1 1 a 2hm 4 1 2 34 1 3z 2 4 3 2 1 2 9 1 2 1 1 2 2 a 5 1 a 2 4 1 1 1 d 2 3 b 2 bj 3 1l 1 59 1 mwy 2 7h 3 2r 1 a 1 37 6 ak 4 2e 2 14 3 1 1 1d 2 1b 1 2p d g 2 3g 4 3i 2 g 2 6x 1 g84 7 2 1 m 1 k 2 2 4 3 3 1 4 7 3 6 1 1 2 45 3 1 3 2 1 1 1 1 2 a 2 3 2 r 1 10 1 2 2 be 3 ik 1 1c 1 bi 1 kn 1 5j 1 v 1 7k 9 12 1 34 7 1u 7 2h 4 mr 1 3o 5 18 4 59 7 31 2 1 4 3i 4 1c 2 27 4 4 1 d 1 1 3 2g 6 2z 1 8a 2 1 2 36 5 a 2 1 1 2w 1 6y n 2x 3 s d 24 1 3m 3 70 1 7c 3 4b 1 2k 8 2b 3 1 5 2l a 5z 1 2n 5 16 2 hx 2 22 d 4v 1 vk 5 29o 2 bjv 2 3p 1 1t 5 8 1 fc 3 87 4 93 1 f5o 1 5wn 5 29f 1 ny 2",
	"Ps": "14 1 1e 1 v 1 2wu 1 1 1 1ge 1 1vi 1 3 1 12 1 1j 1 f 1 hm 1 1 1 u 1 u6 1 1 1 1 1 1 1 1 1 1 1 1 1 28 1 w 1 1 1 1 1 1 1 1 1 b8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1s 1 1 1 x 1 th 1 1 1 1 1 1 1 p 1 i 1 1 1 1 1 1 1 6 1 bp 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 2 1 14ip 1 5z 1 t 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 h 1 1 1 1 1 4q 1 1e 1 v 1 3 1 2 1",
	"S": "10 1 6 1 g 3 v 1 1 1 r 1 1 1 z 5 1 2 2 1 1 4 2 1 3 1 u 1 v 1 cq 4 c e 5 7 1 1 1 h 39 1 e 2 34 1 3v 1 7e 3 3a 3 2 1 2 2 5q 1 a 1 j 2 6v 1 7 2 3s 1 a1 2 6 2 6t 1 3i 1 3m 8 3o 1 5r 1 15 1 5h 1 5d 3 f 1 1 3 2 6 k 1 1 1 1 1 3p 8 1 6 1 2 5 4 5h 2 kw a k3 1 a5 1 9w 1 4d y 9t a 9 9 u8 1 1 3 b 3 d 3 d 3 d 2 1x 1 d 1 13 3 d 3 j 11 1n 2 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 1 1m 2 4 ag 4 t 2 73 m b 29 26 m h4 18 1d 2 v a b7 m 1r 4 w 2 ae 2 3u 6d 6 9x 2 1a q 1 2h c 5y q g 4 1 d 2 c 1 l 2 6 2 2j 2 6r 2 4 a w 12 9 1 g v b u 8 1 f w a 13 f 8w 534 1s h3k 1j ft n 9 2 2v 2 4d 4 a 4 fx 3 69 1 e 2 fr1 1 3s x a5 g 1s 2 1i 8 18 4 2q 1 1 3 2 1 4a 1 6 1 g 3 v 1 1 1 r 1 1 1 3l 7 1 7 d 2 8p 9 1l h 2 3 1 d 3 1 1b 19 1a2 2 gf 1 jp 2 8p 2 6 8 1nq 1 1p1 t eve 4 5 1 g2e 1 31f 6o a 3 3 c4 6 n 1 3 8 x 2a 38 1o 6u a 13 2 1o 5 3 m 2 7 u 4 44 3 1 d 8 2 2 1 w 3k 2f oa 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 1o e8 1j 4 1e 8 1 e 1 2 3d t 182 1 bz 1 1ws 1 3 1 3h 1 ch 2 7i 18 4 2s c f 2 f 1 f 1 11 n 4i 1j t d 18 4 9 7 2 e 6 4a re 2 h 3 d 3 64 4 c 4 s 4 1k 8 a 6 14 8 u 2 c 4 2 e 9 13 9k 8 e 2 d 3 1z 1 1 3 i 1 d 3 c 5 43 1 2k a 1",
	"Sc": "10 1 3h 4 yx 1 3f 1 du 2 du 2 7 1 6t 1 7b 1 g5 1 1wb 1 1qc 11 qr7 1 gxv 1 30 1 4a 1 63 2 3 2 6ba 4 12ji 1 1ww 1",
	"Sk": "2m 1 1 1 1z 1 6 1 4 1 3 1 eh 4 c e 5 7 1 1 1 h 39 1 e 2 zm 1 4l0 1 1 3 b 3 d 3 d 3 d 2 3a4 2 ndv n 9 2 2v 2 r4 1 e 2 fuu h or 1 1 1 4i 1 2xx 2 199s 5",
	"Sm": "17 1 g 3 1p 1 1 1 19 1 4 1 11 1 v 1 la 1 en 3 56j 1 d 1 13 3 d 3 3v 1 13 5 6 1 1w 5 5 2 4 1 2 1 2 1 7 1 v 2 2 1 1 1 v 7g w 2 2i 1 u p 14 6 d1 1 9 1 1i 8 33 1 9c 5 2 v a g 74 3n m 1r 4 w 2 76 1c l 2 6 1524 1 mw 1 1 3 4k 1 g 3 1p 1 1 1 3n 1 6 4 2ox 2 126l 3 g e 1j7 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 n0 t 3wz 2 1y6 9",
	"So": "4m 1 2 1 4 1 1 1 r5 1 7e 2 3j 2 5q 1 a 1 j 2 6v 1 eb 1 ad 1 3m 6 1 1 3o 1 5r 1 15 1 av 3 f 1 1 3 2 6 k 1 1 1 1 1 3p 8 1 6 1 2 5 4 5h 2 kw a k3 1 k2 1 4d y 9t a 9 9 137 2 1 4 1 2 a 1 1 2 6 6 1 1 1 1 1 1 4 1 b 2 e 1 1 2 1 1 1m 2 9 5 2 4 1 2 1 2 1 7 1 v 2 2 1 1 1 v 7g 8 4 k 2 7 2 29 1 u p 14 6 20 m b 29 26 m 53 1 9 1 1i 8 33 1 6w 18 18 1s 74 e8 1c l 2 6 13 2 3u 6d 6 9x 2 1a q 1 2h c 5y q g 4 1 d 2 c 1 l 2 6 2 9c 2 4 a w 12 9 1 g v b u 8 1 f w a 13 f 8w 534 1s h3k 1j o1 4 a 2 1 1 fx 3 g21 g a5 g 1s 2 1i 8 19 3 dg 1 3 1 4 2 d 2 8p 9 1l h 2 3 1 d 3 1 1b 19 1a2 2 gf 1 so 8 1nq 1 1p1 8 4 h eve 4 5 1 g2e 1 31f 6o a 3 3 c4 6 n 1 3 b g 2o 38 1o 6u a 13 2 1o 5 3 m 2 7 u 4 44 3 1 d 8 2 2 1 w 3k 2f x5 e8 1j 4 1e 8 1 e 1 2 1c8 1 28s 1 3l 1 k1 18 4 2s c f 2 f 1 f 1 11 n 4i 1j t d 18 4 9 7 2 e 6 4a 6z 5 ka 2 h 3 d 3 64 4 c 4 s 4 1k 8 a 6 14 8 u 2 c 4 2 1q 9k 8 e 2 d 3 1z 1 1 3 i 1 d 3 c 5 43 1 2k a 1",
	"Z": "w 1 3j 1 4bj 1 1vj b t 2 5 1 1b 1 334 1",
	"Zl": "6co 1",
	"Zp": "6cp 1",
	"Zs": "w 1 3j 1 4bj 1 1vj b 10 1 1b 1 334 1"
};
const WORD_CHARACTERS = "1c a 7 q 4 1 1 q 1b 1 a 1 4 1 5 n 1 v 1 cq 4 c e 5 7 1 1 1 h 39 1 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 1 4t 1 12 1 2 6 15 2 2 4 19 1 1 1 2 1 2 1 3 6 r 4 4 t b 5 22 4 2u 1 8 2 a 1 j 2 1 g 1n 2 2t e 1i 4 1 2 1 2 1a i s 4 b 5 o 1 7 7 23 1 3l 2 a 1 j 1 8 2 2 2 m 1 7 1 1 3 4 2 9 2 2 2 4 8 1 4 2 1 5 2 c a 1 1 1 2 3 1 6 4 2 2 m 1 7 1 2 1 2 1 2 2 1 1 5 4 2 2 3 3 1 7 4 1 1 7 g b 3 1 9 1 3 1 m 1 7 1 2 1 5 2 a 1 3 1 3 2 1 f 4 2 a 9 7 1 3 1 8 2 2 2 m 1 7 1 2 1 5 2 9 2 2 2 3 5 5 4 2 1 5 2 a 1 1 g 2 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c 4 5 3 3 1 4 2 1 6 1 e a g d 1 3 1 n 1 g 2 9 1 3 1 4 7 2 1 3 1 2 2 4 2 a g 4 1 8 1 3 1 n 1 a 1 5 2 9 1 3 1 4 7 2 5 3 1 4 2 a 1 3 c d 1 3 1 1f 1 3 1 5 5 4 7 5 2 a a 6 1 3 1 i 3 o 1 9 1 1 2 7 3 1 4 6 1 1 1 8 6 a 2 2 d 1m 5 f 1 a 13 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 w 1 n 2 6 a b 1 1 1 1 1 4 a 1 10 4 k 1 i 1 10 9 1 1l 22 6 26 2 12 1 1 5 1 2 17 1 99 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 2 3 w g g 2e 2 6 3 h8 2 h 1 q 5 23 3 b 7 m 9 m b k c d 1 3 1 2 c 2c 3 1 4 2 2 a x 3 1 b 6 2h 7 17 5 1y a v 1 c 4 c a 14 2 5 b 18 4 q 6 a 12 s 4 1r 1 t 2 b 6 a d 1 8 1t f 25 3 a h 9 c 38 c 1k 8 a 3 1d 2 b 5 17 2 3 g 3 1 13 5 eu 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 f 2 1d 2 j 1 s 1 d 1 f h 1c x h 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 h 15 ml 1g 1ee 6d 6 9 c 12 1 1 5 1 2 1k 7 1 f o 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 w 1b 1 d1 3 p f 1 5 2 5 4 2e 2 2 2 3 1 2i 1 4 5 17 1 2m h w 1c g e8 534 1s h3h 1v 1a 2 7h 3 s k 1f 1 a 1 37 11 9 2 2v 2 2b 4 1 e 1j 4 1 j 1g c 1y a a 6 o 3 1 1 1d 2 10 c t 3 1t e b 6 v 1 1j 9 e 2 a 6 n 3 21 o 3 2 g 2 5 a 6 2 6 2 6 9 7 1 7 1 17 1 e 2 2 2 3f 1 2 2 a 6 8mc c n 4 1d 6is a6 2 2y 12 7 c 5 5 c 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 4 g g g 3 2 o 3 w 5 1 3r j a 7 q 4 1 1 q b 2h 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f 1x 1h 3s 1 3m t 3 1d f 1 v w d u 5 17 5 u 2 10 4 8 1 5 16 4e 2 a 6 10 4 10 4 14 8 1g c b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 4 1 2 5 8 1 3 1 t 2 3 4 1 w t 3 t z 8 1 u p 1i a m a j d i 32 21 1j 1f d 1f d 14 8 a 6 12 3 5 1 n 6y 16 1 2 3 2 g 6 3 5 9 m 1 19 a 1 8 x v m 16 l r n 9 1z v g 9 1o 7 1 d p 7 a 6 1h 1 a 4 4 8 10 2 1 9 1x 4 4 1 d 1 1 z i 1 11 6 4 1q 7 1 1 1 4 1 f 1 a 7 1n 5 a 6 4 1 8 2 2 2 m 1 7 1 2 1 5 1 a 2 2 2 3 2 1 6 1 5 7 2 7 3 5 b a 1 1 2 1 1 12 1 a 1 1 2 1 1 4 1 8 d 2 t 23 5 a 4 4 u 1y 1 1 8 a 4m 1i 2 9 n 6 y 1t 3 1 b a 12 1l 7 a 6 k s r 2 f 4 a 6 7 55 1n 2t 22 l 8 2 1 2 8 1 2 1 u 1 2 2 9 c a 1y 8 2 1a 2 8 1 2 r 1r 8 1 8 22 3 1 i 21 h 1 2d 8 2g x f a 6 9 1 19 1 9 f a o u 2 m 1 e 21 7 1 2 1 18 3 1 1 2 1 9 8 a 6 6 1 2 1 11 1 2 1 6 7 a 6 18 4 a 6 2 6m n 9 h 1 15 3 5 d b 2d 1 27 pm 2u 34 5 5r c 8n 1s9 2p f ts g m a 32z 5 g7 5a1 1m 1c6 ft 7 v 1 a 6 27 1 a 6 u 2 5 b 1j 9 4 c a 9 l 5 j c0 19 3 a 5i 1s w p 2 p 18 23 4 1l 7 h 1s 2 1 2 b 7 9 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 3 2 381 a ee 1a 2 n dc 2 1o 5 3 6 8 8 2 7 u 4 44 3 b 3 8 2 2 1 w 2 am 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 2 1e e8 1j 4 1e 8 1 e 1 m 5 1 f uo 3m e 7 1i 1m 1 h 2 7 1 2 1 5 5 1q x 1 34 19 3 e 2 a 4 1 8x v h 1m d2 16 5y 17 5h v 1 m 8 2 68 7 1 4 1 2 1 f 1 5h b 7 15 24 4 a x2 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h hg q 6 q 6 q 21y a sm wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju upy 8qo e2m8 6o";
const CASED_CHARACTERS = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 5f 1 4 4 5s 2 z 7 2 u 5 2o 1 16 4 2 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 1 7 15 2 2 26r 12 1 1 5 1 2 17 1 4 io 2e 2 6 1oi b 5 17 2 3 1s 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 g g 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 6 4 1 2 4 5 5 4 1 h w 3 2 mp 1g 1ee 6d 6 4 3 2 c 12 1 1 5 1 nwy 1a i u 3o 2u 3 4 1 26 4 1 e 6 1 3 mt 17 1 e 2 2 2 28 fnk 7 c 5 sp q 6 q x1 28 2o 10 4 10 38 b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 cj 1 2 3 1 16 1 e xs 1f d 1f 2l m a m 26y 1s gv4 1s w p 2 p jzg 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 a 1 39 g 7 1i 1f 1c 1q 1oy 1w 1kc q 6 q 6 q";

// src/patterns/unicode.ts?guard
const decode = memoize((runLengths) => {
	let point = 0;
	const boundaries = runLengths.split(" ").map((length) => point += parseInt(length, 36));
	return { ranges: chunks(boundaries, 2).map(([first = 0, end = 0]) => [first, end - 1]) };
});
function generalCategory(name) {
	const table = Object.hasOwn(GENERAL_CATEGORIES, name) ? GENERAL_CATEGORIES[name] : void 0;
	return table === void 0 ? void 0 : decode(table);
}
const wordCharacters = () => decode(WORD_CHARACTERS);
const WHITE_SPACE = join(spans("	\r", "\u2000\u200A"), oneOf(" \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000"));
const casedCharacters = lazy(() => {
	let text = "";
	for (const [first, last] of decode(CASED_CHARACTERS).ranges) for (let point = first; point <= last; point++) text += String.fromCodePoint(point);
	return text;
});
const ASCII_CASES = [
	...Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => letter + letter.toUpperCase()),
	"kK\u212A",
	"sS\u017F"
];
function anyCase(set) {
	if ((set.ranges.at(-1)?.[1] ?? 0) < 128) {
		const families = ASCII_CASES.filter((family) => Array.from(family).some((form) => has(set, codePoint(form))));
		return join(set, oneOf(families.join("")));
	}
	const members = set.ranges.map(([first, last]) => `\\u{${first.toString(16)}}-\\u{${last.toString(16)}}`);
	const folded = casedCharacters().match(new RegExp(`[${members.join("")}]`, "giu")) ?? [];
	return join(set, oneOf(folded.join("")));
}
const POSIX_CLASSES = new Map(Object.entries({
	alnum: [
		"09",
		"AZ",
		"az"
	],
	alpha: ["AZ", "az"],
	ascii: ["\0"],
	blank: [" ", "	"],
	cntrl: ["\0", ""],
	digit: ["09"],
	graph: ["!~"],
	lower: ["az"],
	print: [" ~"],
	punct: [
		"!/",
		":@",
		"[`",
		"{~"
	],
	space: ["	\r", " "],
	upper: ["AZ"],
	word: [
		"09",
		"AZ",
		"az",
		"_"
	],
	xdigit: [
		"09",
		"AF",
		"af"
	]
}));
function posixClass(name) {
	const pairs = POSIX_CLASSES.get(name);
	return pairs && spans(...pairs);
}

// src/patterns/automaton.ts?guard
function idsOf(states) {
	let ids = "";
	for (const { id } of states) ids += `${id},`;
	return ids;
}
function explore({ built }, start, keyOf, expand) {
	const states = /* @__PURE__ */ new Map();
	const queue = [];
	const stateOf = (item) => {
		const key = keyOf(item);
		let state = states.get(key);
		if (!state) {
			enforce("patternStates", states.size);
			states.set(key, state = {
				id: states.size,
				accepts: false,
				edges: []
			});
			queue.push({
				item,
				state
			});
		}
		return state;
	};
	const first = stateOf(start);
	let edgeCount = 0;
	for (const { item, state } of queue) {
		const edges = [];
		state.accepts = expand(item, (set, to) => {
			enforce("patternEdges", ++edgeCount);
			built.add(1);
			if (set.ranges.length > 0) edges.push({
				set,
				to: stateOf(to)
			});
		});
		state.edges = edges.slice();
	}
	return first;
}
var Construction = class {
	alphabet;
	assertions = /* @__PURE__ */ new Set();
	#count = 0;
	constructor(alphabet) {
		this.alphabet = alphabet;
	}
	step(next, set, assertion) {
		return {
			id: this.#count++,
			set,
			assertion,
			next
		};
	}
	#embed(start, next) {
		const steps = /* @__PURE__ */ new Map([[start, this.step([])]]);
		for (const [state, fork] of steps) {
			if (state.accepts) fork.next.push(next);
			for (const { set, to } of state.edges) fork.next.push(this.step([cached(steps, to, () => this.step([]))], set));
		}
		return steps.get(start) ?? next;
	}
	thread(pattern, next) {
		const { alphabet } = this;
		switch (pattern.kind) {
			case "text": return Array.from(pattern.text).reduceRight((rest, letter) => this.step([rest], alphabet.single(codePoint(letter))), next);
			case "chars": return this.step([next], alphabet.of(pattern.set));
			case "sequence": return pattern.items.reduceRight((rest, item) => this.thread(item, rest), next);
			case "choice": return this.step(pattern.items.map((item) => this.thread(item, next)));
			case "assert":
				this.assertions.add(pattern.assertion);
				return this.step([next], void 0, pattern.assertion);
			case "except": return this.#embed(difference(automatonOf(pattern.item, alphabet), automatonOf(pattern.without, alphabet), alphabet), next);
			case "bytes": return this.#embed(wholeCharacters(automatonOf(pattern.item, alphabet), alphabet), next);
			case "repeat": {
				let rest = next;
				if (pattern.max === 1e400) {
					rest = this.step([next]);
					rest.next.push(this.thread(pattern.item, rest));
				} else for (let n = pattern.min; n < pattern.max; n++) rest = this.step([next, this.thread(pattern.item, rest)]);
				for (let n = 0; n < pattern.min; n++) rest = this.thread(pattern.item, rest);
				return rest;
			}
		}
	}
};
const [EDGE, WORD$2, NEWLINE, OTHER] = [
	1,
	2,
	4,
	8
];
const ANYTHING = EDGE | WORD$2 | NEWLINE | OTHER;
const MAY_FOLLOW = {
	start: (before) => before === EDGE ? ANYTHING : 0,
	end: () => EDGE,
	lineStart: (before) => before & (EDGE | NEWLINE) ? ANYTHING : 0,
	lineEnd: () => EDGE | NEWLINE,
	boundary: (before) => before === WORD$2 ? ANYTHING - WORD$2 : WORD$2,
	noBoundary: (before) => before === WORD$2 ? WORD$2 : ANYTHING - WORD$2,
	wordStart: (before) => before === WORD$2 ? 0 : WORD$2,
	wordEnd: (before) => before === WORD$2 ? ANYTHING - WORD$2 : 0
};
function characterKinds(assertions, alphabet) {
	const kinds = [];
	if ([...assertions].some((name) => /boundary|word/i.test(name))) kinds.push([WORD$2, wordCharacters()]);
	if ([...assertions].some((name) => name.startsWith("line"))) kinds.push([NEWLINE, oneOf("\n")]);
	if (kinds.length === 0) return [{ kind: OTHER }];
	kinds.push([OTHER, allBut(join(...kinds.map(([, set]) => set)))]);
	return kinds.map(([kind, set]) => ({
		kind,
		members: alphabet.of(set)
	}));
}
function closureOf(from, before) {
	const reached = /* @__PURE__ */ new Map();
	const pending = [{
		at: from,
		allowed: ANYTHING
	}];
	for (let item; item = pending.pop();) {
		const { at, allowed } = item;
		const known = reached.get(at) ?? 0;
		const following = at.assertion ? allowed & MAY_FOLLOW[at.assertion](before) : allowed;
		if ((known | following) === known) continue;
		reached.set(at, known | following);
		if (!at.set) for (const next of at.next) pending.push({
			at: next,
			allowed: following
		});
	}
	return reached;
}
function automatonOf(pattern, alphabet) {
	enforce("patternStates", pattern.size);
	const construction = new Construction(alphabet);
	const accept = construction.step([]);
	const entry = construction.thread(pattern, accept);
	const kinds = characterKinds(construction.assertions, alphabet);
	return explore(alphabet, {
		from: entry,
		before: construction.assertions.size > 0 ? EDGE : OTHER
	}, ({ from, before }) => from.id * 16 + before, ({ from, before }, addEdge) => {
		const read = (following, { set, next }) => {
			if (!set || !next[0]) return;
			for (const { kind, members } of kinds) if (following & kind) addEdge(members ? alphabet.common(set, members) : set, {
				from: next[0],
				before: kind
			});
		};
		if (from.set) {
			read(ANYTHING, from);
			return false;
		}
		const reached = closureOf(from, before);
		reached.forEach(read);
		return ((reached.get(accept) ?? 0) & EDGE) !== 0;
	});
}
function advance(states, point) {
	const next = [];
	for (const state of states) for (const edge of state.edges) if (has(edge.set, point)) next.push(edge.to);
	return next.length < 2 ? next.slice() : [...new Set(next)].sort((a, b) => a.id - b.id);
}
function difference(kept, removed, alphabet) {
	return explore(alphabet, {
		state: kept,
		others: [removed]
	}, ({ state, others }) => `${state.id} ${idsOf(others)}`, ({ state, others }, addEdge) => {
		const cutters = new Set(others.flatMap((other) => other.edges.map((edge) => edge.set)));
		for (const { set, to } of state.edges) for (const piece of alphabet.partition(set, cutters)) addEdge(piece, {
			state: to,
			others: advance(others, piece.representative)
		});
		return state.accepts && !others.some((other) => other.accepts);
	});
}
const TWO_THREE_AND_FOUR_BYTES = [
	{ ranges: [[128, 2047]] },
	{ ranges: [[2048, 55295], [57344, 65535]] },
	{ ranges: [[65536, 1114111]] }
];
function wholeCharacters(start, alphabet) {
	return explore(alphabet, start, (state) => state, (state, addEdge) => {
		for (const { set, to } of state.edges) addEdge(alphabet.common(set, alphabet.any), to);
		let reached = advance([state], HIGH_BYTE);
		for (const characters of TWO_THREE_AND_FOUR_BYTES) {
			reached = advance(reached, HIGH_BYTE);
			for (const to of reached) addEdge(alphabet.of(characters), to);
		}
		return state.accepts;
	});
}

// src/patterns/subset.ts?guard
const MOST_REMEMBERED = 2e3;
var Subset = class Subset {
	states;
	accepts = false;
	settled = false;
	#bits = 0;
	#family;
	#successors;
	#cutters;
	constructor(states, family = /* @__PURE__ */ new Map()) {
		this.states = states;
		this.#family = family;
		for (const state of states) {
			this.#bits |= 1 << state.id % 30;
			if (!state.accepts) continue;
			this.accepts = true;
			this.settled ||= state.edges.some((edge) => edge.to === state && edge.set.ranges === ANY_CHARACTER.ranges);
		}
	}
	get cutters() {
		if (this.#cutters) return this.#cutters;
		const sets = /* @__PURE__ */ new Set();
		for (const state of this.states) for (const edge of state.edges) sets.add(edge.set);
		return this.#cutters = [...sets];
	}
	after(point) {
		const known = this.#successors?.get(point);
		if (known) return known;
		const states = advance(this.states, point);
		const make = () => new Subset(states, this.#family);
		if (this.#family.size >= MOST_REMEMBERED) return make();
		const next = cached(this.#family, idsOf(states), make);
		(this.#successors ??= /* @__PURE__ */ new Map()).set(point, next);
		return next;
	}
	isWithin(other) {
		if (this === other) return true;
		if (this.states.length > other.states.length || (this.#bits & ~other.#bits) !== 0) return false;
		let found = 0;
		for (const state of other.states) if (state === this.states[found]) found++;
		return found === this.states.length;
	}
};

// src/patterns/matcher.ts?guard
function hasFixedParts(items, subject) {
	let from = 0;
	for (let index = 0; index < items.length; index++) {
		const item = items[index];
		if (item?.kind !== "text") continue;
		const at = index === 0 ? subject.startsWith(item.text) ? 0 : -1 : subject.indexOf(item.text, from);
		if (at < 0) return false;
		from = at + item.text.length;
	}
	return true;
}
const isTextOrStar = (item) => item.kind === "text" || item === ANY_TEXT;
var Matcher = class {
	alphabet;
	literal;
	isDomain = false;
	prefix = "";
	#suffix = "";
	#shortcut;
	#pattern;
	#automaton;
	#start;
	constructor(source, alphabet) {
		this.alphabet = alphabet;
		if ("parse" in source) {
			this.#pattern = source.parse;
			this.#shortcut = source.shortcut;
			this.isDomain = source.isDomain ?? false;
		} else {
			this.#pattern = source;
			if (source.kind === "text") this.literal = source.text;
			this.prefix = fixedStart(source);
			this.#suffix = fixedEnd(source);
		}
	}
	get pattern() {
		return typeof this.#pattern === "function" ? this.#pattern = this.#pattern() : this.#pattern;
	}
	get automaton() {
		return this.#automaton ??= automatonOf(this.pattern, this.alphabet);
	}
	get start() {
		return this.#start ??= new Subset([this.automaton]);
	}
	#run(subject) {
		let subset = this.start;
		for (let index = 0; index < subject.length && !subset.settled && subset.states.length > 0; index++) {
			const point = subject.codePointAt(index) ?? 0;
			if (point > 65535) index++;
			subset = subset.after(point);
		}
		return subset;
	}
	matches(subject) {
		if (this.literal !== void 0) return this.literal === subject;
		if (!subject.startsWith(this.prefix) || !subject.endsWith(this.#suffix)) return false;
		const known = this.#shortcut?.(subject);
		if (known !== void 0) return known;
		const { pattern } = this;
		if (pattern.kind === "sequence") {
			if (!hasFixedParts(pattern.items, subject)) return false;
			if (pattern.items.every(isTextOrStar)) return true;
		}
		return this.#run(subject).accepts;
	}
	mayShareString(other) {
		if (this.literal !== void 0) return other.matches(this.literal);
		if (other.literal !== void 0) return this.matches(other.literal);
		if (this.#shortcut ?? other.#shortcut) return true;
		if (this.prefix.length > other.prefix.length) return other.mayShareString(this);
		if (!other.prefix.startsWith(this.prefix)) return false;
		if (!this.#suffix.endsWith(other.#suffix) && !other.#suffix.endsWith(this.#suffix)) return false;
		return other.prefix === this.prefix || this.#run(other.prefix).states.length > 0;
	}
};

// src/patterns/sample.ts?guard
function sample(pattern, filler) {
	switch (pattern.kind) {
		case "text": return pattern.text;
		case "chars": return pattern.set === ANY_CHARACTER ? "." : String.fromCodePoint(representative(pattern.set));
		case "sequence": return pattern.items.map((item) => sample(item, filler)).join("");
		case "choice": return pattern.items[0] ? sample(pattern.items[0], filler) : "";
		case "assert": return "";
		case "except":
		case "bytes": return sample(pattern.item, filler);
		case "repeat": {
			const { item, min, max } = pattern;
			if (max === 1e400 && item.kind === "chars" && has(item.set, codePoint("x"))) return filler;
			const once = sample(item, filler);
			return min === 0 && max > 0 && /^[a-z]$/i.test(once) ? once : once.repeat(min);
		}
	}
}

// src/patterns/witness.ts?guard
const VISIT_STEPS = 8;
function jointMoves(states, alphabet, budget) {
	let moves = [{
		set: alphabet.any,
		targets: []
	}];
	for (const state of states) {
		budget.spend(moves.length * state.edges.length);
		const extended = [];
		for (const move of moves) for (const edge of state.edges) {
			const set = alphabet.common(move.set, edge.set);
			if (set !== alphabet.none) extended.push({
				set,
				targets: [...move.targets, edge.to]
			});
		}
		moves = extended;
	}
	return moves;
}
function shortestWitness(wanted, unwanted, alphabet, budget) {
	if (wanted.some((a, index) => wanted.slice(index + 1).some((b) => !a.mayShareString(b)))) return void 0;
	const queue = [];
	const antichains = /* @__PURE__ */ new Map();
	const enqueue = (visit, key, cost) => {
		if (visit.unwanted.some((subset) => subset.settled)) return;
		const earlier = cached(antichains, key, () => []);
		budget.spend(VISIT_STEPS + cost + (earlier.length * (4 + cost) >> 3));
		if (earlier.some((subsets) => subsets.every((subset, i) => subset.isWithin(visit.unwanted[i] ?? subset)))) return;
		earlier.push(visit.unwanted);
		queue.push(visit);
	};
	const start = wanted.map(({ automaton }) => automaton);
	enqueue({
		wanted: start,
		unwanted: unwanted.map((matcher) => matcher.start),
		text: ""
	}, idsOf(start), 0);
	for (const visit of queue) {
		if (visit.wanted.every((state) => state.accepts) && !visit.unwanted.some((subset) => subset.accepts)) return visit.text;
		const cutters = [].concat(...visit.unwanted.map((subset) => subset.cutters));
		const cost = visit.unwanted.reduce((sum, subset) => sum + subset.states.length, 0);
		for (const { set, targets } of jointMoves(visit.wanted, alphabet, budget)) {
			const key = idsOf(targets);
			const pieces = alphabet.partition(set, cutters);
			budget.spend(pieces.length * cutters.length >> 2);
			for (const piece of pieces) {
				const point = piece.representative;
				enqueue({
					wanted: targets,
					unwanted: visit.unwanted.map((subset) => subset.after(point)),
					text: visit.text + String.fromCodePoint(point)
				}, key, cost);
			}
		}
	}
}

// src/patterns/solver.ts?guard
const EMPTY = { kind: "empty" };
const isLiteral = (fact) => fact.matcher.literal !== void 0;
var Search = class {
	witnessOf;
	budget;
	#holding = /* @__PURE__ */ new Set();
	#facts = [];
	#choices = [];
	#depth = 0;
	constructor(witnessOf, budget) {
		this.witnessOf = witnessOf;
		this.budget = budget;
	}
	given(language) {
		const firstNew = this.#facts.length;
		const choices = this.#choices.length;
		this.#take(language);
		this.budget.spend(8 * this.#depth++ + this.#facts.length / 2);
		const answer = this.#propagate(firstNew) ? this.#refine() : EMPTY;
		this.#depth--;
		this.#choices.length = choices;
		for (const fact of this.#facts.splice(firstNew)) this.#holding.delete(fact);
		return answer;
	}
	#take(language) {
		if (this.#holding.has(language)) return;
		this.#holding.add(language);
		this.#facts.push(language);
		if (language.kind === "any") this.#choices.push(language);
		if (language.kind === "all") language.items.forEach((item) => this.#take(item));
	}
	#openChoices() {
		return this.#choices.filter(({ items }) => {
			const taken = items.findIndex((item) => this.#holding.has(item));
			this.budget.spend((taken < 0 ? items.length : taken) / 10);
			return taken < 0;
		});
	}
	#isRefuted(language) {
		this.budget.spend(.1);
		if (language.complement && this.#holding.has(language.complement)) return true;
		if (language.kind === "all") return language.items.some((item) => this.#isRefuted(item));
		return language.kind === "any" && language.items.every((item) => this.#isRefuted(item));
	}
	#options(choice) {
		return choice.items.filter((item) => !this.#isRefuted(item));
	}
	#propagate(firstNew) {
		for (let known = firstNew; known < this.#facts.length;) {
			if (this.#facts.slice(known).some((fact) => this.#isRefuted(fact))) return false;
			known = this.#facts.length;
			for (const choice of this.#openChoices()) {
				const [option, second] = this.#options(choice);
				if (!option) return false;
				if (!second) this.#take(option);
			}
		}
		return true;
	}
	#lastFailedPattern(text) {
		for (let index = this.#facts.length - 1; index >= 0; index--) {
			const fact = this.#facts[index];
			if (fact?.kind === "pattern" && fact.matcher.matches(text) === fact.negated) return fact;
		}
	}
	#refine() {
		const guides = this.#facts.filter(isGuide);
		const guide = guides.find(isLiteral) ?? guides.at(-1) ?? this.#facts.findLast(isPositivePattern);
		const taken = guide ? [guide] : [];
		for (let guess = guide && sample(guide.matcher.pattern, "x");; guess = void 0) {
			const text = guess ?? this.witnessOf(taken);
			if (text === void 0) return EMPTY;
			this.budget.spend(this.#facts.length / 4);
			const failed = this.#lastFailedPattern(text);
			if (failed) {
				if (guide && isLiteral(guide)) return EMPTY;
				if (failed !== guide) taken.push(failed);
				continue;
			}
			const [options] = this.#openChoices().filter((choice) => !contains(choice, text, this.#holding)).map((choice) => this.#options(choice)).sort((a, b) => a.length - b.length);
			if (options) return this.#branch(options);
			const assumed = this.#facts.find((fact) => fact.kind === "opaque" && !fact.negated);
			if (assumed) return {
				kind: "undecided",
				reason: assumed.reason
			};
			return {
				kind: "found",
				text,
				patterns: guides.map((fact) => fact.matcher.pattern)
			};
		}
	}
	#branch(options) {
		let best = EMPTY;
		for (const option of options) {
			const answer = this.given(option);
			if (answer.kind === "found") return answer;
			if (answer.kind === "undecided") best = answer;
		}
		return best;
	}
};
var Solver = class {
	alphabet;
	#answers = /* @__PURE__ */ new Map();
	#witnesses = /* @__PURE__ */ new Map();
	#steps = 0;
	constructor(alphabet) {
		this.alphabet = alphabet;
	}
	#witnessOf(patterns, budget) {
		const matchers = (negated) => patterns.filter((item) => item.negated === negated).map(({ matcher }) => matcher);
		const search = () => shortestWitness(matchers(false), matchers(true), this.alphabet, budget) ?? null;
		return cached(this.#witnesses, patterns.map(({ id }) => id).join(), search) ?? void 0;
	}
	find(language) {
		if (language === NOTHING) return EMPTY;
		return cached(this.#answers, language, () => {
			const start = this.#steps;
			const spend = (steps) => {
				this.#steps += steps;
				enforce("searchSteps", this.#steps - start);
				enforce("runSteps", this.#steps);
			};
			return withinLimits(() => {
				spend(0);
				not(language);
				return new Search((patterns) => this.#witnessOf(patterns, { spend }), { spend }).given(language);
			}, (limit) => ({
				kind: "undecided",
				reason: {
					kind: "search-past-limit",
					limit
				}
			}));
		});
	}
	member(language) {
		const answer = this.find(language);
		return answer.kind === "found" ? answer.text : void 0;
	}
	isEmpty(language) {
		return this.find(language).kind === "empty";
	}
	covers(outer, inner) {
		return this.isEmpty(without(inner, outer));
	}
};

// src/patterns/store.ts?guard
const STATES_FOR_A_PATTERN = 40;
var Store = class {
	#states = new Tally("runStates");
	alphabet = new Alphabet(this.#states);
	solver = new Solver(this.alphabet);
	tokens = new Tally("runTokens");
	codeSteps = new Tally("codeSteps");
	mistakes = new Tally("runFindings");
	#registry = new Registry();
	#leaves = /* @__PURE__ */ new Map();
	#made = /* @__PURE__ */ new Map();
	once(make) {
		let value = this.#made.get(make);
		if (value === void 0 && !this.#made.has(make)) this.#made.set(make, value = make(this));
		return value;
	}
	#keyOf(pattern) {
		switch (pattern.kind) {
			case "text": return `${pattern.text.length}'${pattern.text}`;
			case "chars": return `c${this.alphabet.of(pattern.set).id},`;
			case "sequence":
			case "choice": return `${pattern.kind === "choice" ? "|" : "("}${pattern.items.map((item) => this.#keyOf(item)).join("")})`;
			case "repeat": return pattern === ANY_TEXT ? "*" : `r${pattern.min},${pattern.max},${this.#keyOf(pattern.item)}`;
			case "assert": return `z${pattern.assertion},`;
			case "except": return `x${this.#keyOf(pattern.item)}${this.#keyOf(pattern.without)}`;
			case "bytes": return `b${this.#keyOf(pattern.item)}`;
		}
	}
	#leaf(pattern) {
		return cached(this.#leaves, this.#keyOf(pattern), () => {
			this.#states.add(STATES_FOR_A_PATTERN + pattern.size);
			return newMatching(this.#registry, new Matcher(pattern, this.alphabet));
		});
	}
	matching(...parts) {
		const pattern = sequenceOf(parts);
		enforce("patternStates", pattern.size);
		if (pattern === ANY_TEXT) return EVERYTHING;
		return pattern === NEVER ? NOTHING : this.#leaf(pattern);
	}
	deferred(name, source) {
		return cached(this.#leaves, `d${name}`, () => newMatching(this.#registry, new Matcher(source, this.alphabet)));
	}
	exactly(value) {
		return this.#leaf(text(value));
	}
	opaque(name, reason) {
		return cached(this.#leaves, `?${name}`, () => ({
			kind: "opaque",
			id: this.#registry.newId(),
			registry: this.#registry,
			complement: void 0,
			visit: 0,
			hasOpaquePart: true,
			reason,
			negated: false
		}));
	}
};
const perStore = (make) => (store) => store.once(make);
function perStoreAndKey(make) {
	const newTable = () => /* @__PURE__ */ new Map();
	return (store, key) => {
		const table = store.once(newTable);
		let value = table.get(key);
		if (value === void 0) table.set(key, value = make(store, key));
		return value;
	};
}

// src/model/capabilities.ts?guard
const ALL_CAPABILITIES = [
	"shell",
	"fs_write",
	"fs_read",
	"code_edit",
	"grep",
	"code_search",
	"glob",
	"aws",
	"mcp",
	"web_fetch",
	"web_search",
	"subagent",
	"skill",
	"power",
	"context",
	"diagnostics",
	"sandbox_network",
	"workflow",
	"sessions"
];
const NAMES = /* @__PURE__ */ new Set([...ALL_CAPABILITIES, "iam"]);
const isCapability = (name) => NAMES.has(name);
const COVERED_BY = {
	grep: ["fs_read", "code_search"],
	code_search: ["fs_read", "grep"],
	glob: [
		"fs_read",
		"grep",
		"code_search"
	],
	code_edit: ["fs_write"]
};
const FAMILIES = new Map(Object.entries(COVERED_BY).map(([tool, [family]]) => [tool, family]));
const familyOf = (capability) => FAMILIES.get(capability) ?? capability;
function isPath(capability) {
	const family = familyOf(capability);
	return family === "fs_read" || family === "fs_write";
}

// src/common/paths.ts?guard
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
function normalPath(path) {
	if (!/(^|\/)\.\.?(\/|$)|\/(\/|$)/.test(path)) return path;
	const isAbsolute = path.startsWith("/");
	const names = [];
	for (const name of path.split("/")) if (name === ".." && (isAbsolute || names.length > 0 && names.at(-1) !== "..")) names.pop();
	else if (name !== "" && name !== ".") names.push(name);
	return (isAbsolute ? "/" : "") + names.join("/");
}
const foldCase = memoizeRecent((path) => path.normalize("NFC").toLowerCase());

// src/model/paths.ts?guard
const WORKSPACE = "/\uFDD0/\uFDD1/\uFDD2/\uFDD3";
const HOME = "/\uFDD4/\uFDD5";
const ROOTS = /* @__PURE__ */ new Map([
	[WORKSPACE, "."],
	[normalPath(`${WORKSPACE}/..`), ".."],
	[normalPath(`${WORKSPACE}/../..`), "../.."],
	[normalPath(`${WORKSPACE}/../../..`), "../../.."],
	[HOME, "~"]
]);
function modelPath(path) {
	const expanded = path.replace(/^~(?=\/|$)/, HOME);
	return normalPath(expanded.startsWith("/") ? expanded : `${WORKSPACE}/${expanded}`);
}
function displayPath(path) {
	for (const [root, name] of ROOTS) {
		if (path === root) return name;
		if (path.startsWith(`${root}/`)) return (name + path.slice(root.length)).replace(/^\.\/(?!~)/, "");
	}
	return path;
}
const insideWorkspace = perStore((store) => anyOf([store.exactly(WORKSPACE), store.matching(`${WORKSPACE}/`, ANY_TEXT)]));
const outsideWorkspace = (store) => not(insideWorkspace(store));

// src/secrets/names.ts?guard
const SECRET_WORDS = [
	"secret",
	"token",
	"pass",
	"passwd",
	"password",
	"passphrase",
	"pwd",
	"credential",
	"credentials",
	"authorization",
	"auth",
	"cookie",
	"key",
	"sig",
	"pat"
];
const NAME_ENDINGS = [
	...SECRET_WORDS,
	"value",
	"string"
];
const SECRET_NAME = new RegExp(`(?:^|[^a-z]|api|access|secret|private|client|auth|pg)(?:${SECRET_WORDS.join("|")})(?:[_-]?(?:value|string|\\d))?$`, "i");
const isSecretName = memoizeRecent((name) => {
	const lower = name.toLowerCase();
	const mayBe = NAME_ENDINGS.some((word) => lower.endsWith(word)) || /\d$/.test(name);
	return name.length >= 3 && mayBe && SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
});
const SECRET_PART = /(?:^|_)(?:SECRET|TOKEN|PASS(?:WORD|WD)?|(?:API|ACCESS|PRIVATE)_?KEY)_|(?<!BY|COM|ASK)(?:PASS|PASSWORD|TOKEN|SECRET)$/;
const ABOUT_SECRET = /_(?:FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|NAME|ID|ARN|TYPE|ENV|VAR|COMMAND|CMD|LIMIT|TTL|ENABLED)$/;
const SECRET_OPTION = /^-(?:-oauth2-bearer|(?:src|dest)?(?:store|key)pass|passin|passout)$/;
const mayBeSecretName = (name) => isSecretName(name) || SECRET_OPTION.test(name) || SECRET_PART.test(name) && !ABOUT_SECRET.test(name);
const looksLikePassword = (value) => /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[a-zA-Z])[^\s/\\.]{8,200}$/.test(value);

// src/secrets/spans.ts?guard
const shifted = (spans, by) => spans.map(([start, end]) => [start + by, end + by]);
const spanOf = (match) => match.indices?.findLast(Boolean) ?? [0, 0];
const spansOf = (text, regex) => [...text.matchAll(regex)].map(spanOf);
const withoutClosing = (value) => value.replace(value.includes("(") ? /[;,]$/ : /[;,)]$/, "");

// src/secrets/command-words.ts?guard
const PASSWORD_OPTIONS = [
	[/^(mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|7z[az]?|cqlsh|influx|twine)$/, /^-p/],
	[/^(redis-cli|valkey-cli|https?|xh)$/, /^-a/],
	[/^(sqlcmd|bcp|(un)?zip|mosquitto_\w+|ipmitool)$/, /^-P/],
	[/^ldap\w+$/, /^-w/],
	[/^curl$/, /^-[bE]/],
	[/^secret$/, /^(-b|--body=?)/]
];
const USER_OPTION = /^(-[a-zA-Z]{0,5}?[uU]|--(proxy-)?user(name)?=?)/;
const USER_WITH_PASSWORD = /^(?!\d+:\d+$)[^\s/:%]*[:%](?!\/\/)/;
const HEADER_OPTION = /^(-H|--headers?=?)/;
const PLAIN_HEADER = /^(content-type|accept[\w-]*|user-agent|[\w-]*version):/i;
const INLINE_LABEL = /^((?:--?|\/)?[\w.-]+)(?:=|: *(?!\/\/))/;
const CODE_OPTION = /^(-[a-z]*c|\/c|-command|eval)$/i;
const SCHEME$1 = /^(Bearer|Basic|Token) +/i;
const schemeLength = (value) => SCHEME$1.exec(value)?.[0].length ?? 0;
const readsPasswordFromInput = (words) => words.some((word, at) => /^(--(password-stdin|with-token|stdin)|chpasswd)(?![\w-])/.test(word) || /^(sudo -[a-z]*S|secret (set|create|put))$/.test(`${words[at - 1] ?? ""} ${word}`));
const isPrinted = (word, before) => /^(echo|printf|-n|%s(\\n)?|<<<|<<-?\w+)$/.test(before) && !/^(-n|%s|\|$)/.test(word);
function followsSecretName(word, before, twoBefore) {
	return (/^(--?[\w.-]+|[\w.-]+:)$/.test(before) || /^(set|config|export|setx)$/.test(twoBefore)) && mayBeSecretName(before.replace(/:$/, "")) && !/^(--|[|&<>])/.test(word);
}
const isOptionValue = (word, before) => before.startsWith("-") && !CODE_OPTION.test(before) && !word.startsWith("-");
const valueStart = (option, word, before) => option.exec(before)?.[0] === before && !word.startsWith("-") ? 0 : option.exec(word)?.[0].length;
function startBehindInlineLabel(word, before) {
	const header = valueStart(HEADER_OPTION, word, before);
	const [label, name = ""] = INLINE_LABEL.exec(word.slice(header)) ?? [];
	if (label === void 0) return void 0;
	const isPrivate = header === void 0 ? mayBeSecretName(name) && !CODE_OPTION.test(before) : !PLAIN_HEADER.test(label);
	const start = (header ?? 0) + label.length;
	return isPrivate ? start + schemeLength(word.slice(start)) : void 0;
}
function endingOf(word) {
	if (/;|&&|\|\||^&$/.test(word)) return ";";
	return /\|&?$/.test(word) ? "|" : void 0;
}
function startsInPipeline(words, endings) {
	const pipesPassword = readsPasswordFromInput(words);
	const passwordOptions = /* @__PURE__ */ new Set();
	return words.map((word, at) => {
		const before = words[at - 1] ?? "";
		const program = baseName(before);
		if (endings[at - 1]) passwordOptions.clear();
		else for (const [after, option] of PASSWORD_OPTIONS) if (after.test(program)) passwordOptions.add(option);
		if (followsSecretName(word, before, words[at - 2] ?? "")) return /^(Bearer|Basic ?|Token ?)$/i.test(word) ? void 0 : schemeLength(word);
		if (pipesPassword && isPrinted(word, before)) return 0;
		if (isOptionValue(word, before) && looksLikePassword(word)) return 0;
		for (const option of passwordOptions) {
			const password = valueStart(option, word, before);
			if (password !== void 0) return password;
		}
		const user = valueStart(USER_OPTION, word, before);
		if (user !== void 0 && USER_WITH_PASSWORD.test(word.slice(user))) return user;
		return startBehindInlineLabel(word, before);
	});
}
function secretStarts(words, endings = words.map((word) => /^[;&|]+$/.test(word) ? endingOf(word) : void 0)) {
	let start = 0;
	return words.flatMap((_, at) => {
		if (endings[at] !== ";" && at < words.length - 1) return [];
		const pipeline = [start, at + 1];
		start = at + 1;
		return startsInPipeline(words.slice(...pipeline), endings.slice(...pipeline));
	});
}
const QUOTED_FORMS = [
	String.raw`\\"(?:[^\\\n]|\\[^"\n]){0,2000}\\"`,
	String.raw`"(?:[^"\\\n]|\\.){0,4000}"`,
	String.raw`'[^'\n]{0,4000}'`,
	String.raw`\$\([^()\n]{0,500}\)`,
	String.raw`\$\{\{[^{}\n]{0,200}\}\}`
];
const QUOTED = new RegExp(QUOTED_FORMS.join("|"), "g");
const WORD$1 = new RegExp(String.raw`(?:${QUOTED.source}|(?!\\s|(?<=\\)s|(?<=\\s)[+*])(?:\\ |\S))+`, "g");
const QUOTE = /\\?["']/g;
const GOES_ON = /[\\`,:]$|^<<|^-\w$|^--(password|token|body)$/;
const DEEPEST_QUOTING = 3;
function writtenIndex(word, index) {
	for (const { 0: quote, index: at } of word.matchAll(QUOTE)) if (at <= index) index += quote.length;
	return index;
}
function secretsInQuotes(word, depth) {
	return [...word.matchAll(QUOTED)].flatMap(({ 0: quoted, index }) => {
		const opening = /^[\\$]/.test(quoted) ? 2 : 1;
		const closing = quoted.startsWith("\\") ? 2 : 1;
		return shifted(secretsInCommandLine(quoted.slice(opening, -closing), depth + 1), index + opening);
	});
}
function secretsInCommandLine(line, depth = 0) {
	const words = [...line.matchAll(WORD$1)];
	const endings = words.map(({ 0: word, index }, at) => {
		const endsLine = line.slice(index + word.length, words[at + 1]?.index).includes("\n") && !GOES_ON.test(word);
		return endingOf(word.replace(QUOTED, "")) ?? (endsLine ? ";" : void 0);
	});
	const starts = secretStarts(words.map(([word]) => word.replace(QUOTE, "")), endings);
	return words.flatMap(({ 0: word, index }, at) => {
		const start = starts[at];
		if (start === void 0) return depth < DEEPEST_QUOTING && /\s/.test(word) ? shifted(secretsInQuotes(word, depth), index) : [];
		const end = withoutClosing(word).replace(/\\?["']$/, "").length;
		return [[index + writtenIndex(word, start), index + end]];
	});
}

// src/secrets/secrets.ts?guard
const secretsAt = (text, spans, evidence) => spans.map(([start, end]) => ({
	value: text.slice(start, end),
	start,
	evidence
}));
const HOLDS_REFERENCE = /\$\{|\$\(|\{\{|^\$\w+$|^%\w+%$|^op:\/\//;
const REFERENCE$1 = /\$\{\{[^{}]*\}\}|\$\{(?:env:)?\w+\}|\$\([^()]*\)|(?<=^["']?|[:\s])(?:\$[A-Z_][A-Z\d_]*\b|%[A-Z_]+%)|^op:\/\/.*/g;
const literals = (text, spans, evidence) => secretsAt(text, spans, evidence).filter(({ value }) => /\w/.test(value) && !HOLDS_REFERENCE.test(value));
function guesses(text, spans) {
	const parts = spans.flatMap(([start, end]) => {
		const cuts = [...text.slice(start, end).matchAll(REFERENCE$1)].flatMap(({ 0: found, index }) => [start + index, start + index + found.length]);
		return chunks([
			start,
			...cuts,
			end
		], 2);
	});
	return secretsAt(text, parts, "look").filter(({ value }) => /[a-z\d\xc0-\u1fff\u3040-\ud7ff]/i.test(value));
}
const TOKEN$1 = new RegExp(`(?<![\\w-])(?:${[
	"gh[pousr]_[A-Za-z0-9]{20,}",
	"github_pat_\\w{20,}",
	"glpat-[\\w-]{16,}",
	"(?:AKIA|ASIA)[A-Z0-9]{16}",
	"xox[abeprs]-[\\w-]{10,}",
	"sk-[\\w-]{20,}",
	"[sr]k_(?:live|test)_\\w{16,}",
	"AIza[\\w-]{30,}",
	"(?:npm|hf)_[A-Za-z0-9]{30,}",
	"eyJ[\\w-]{10,}\\.[\\w-]{10,}\\.[\\w-]{10,}",
	"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\\w+/=\\s\\\\]*",
	"hooks\\.slack\\.com/services/[\\w/]{20,}"
].join("|")})`, "dg");
const MAY_HOLD_TOKEN = /gh[pousr]_|github_pat_|glpat-|A[KS]IA|xox|sk-|[sr]k_|AIza|npm_|hf_|eyJ|-----BEGIN|slack\.com/;
const tokensIn = (text) => MAY_HOLD_TOKEN.test(text) ? secretsAt(text, spansOf(text, TOKEN$1), "shape") : [];
const URL_PASSWORD = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/dg;
const URL_USER = /:\\?\/\\?\/([^\s/:"']{0,300}:(?!\d+(?:[/?#]|$))[^\s"']{0,300}|[^\s/"']{1,300})@/dg;
const BARE_USER = /(?<![^\s"'=])[\w.-]{1,60}:(?!\/\/)([^\s"'/]{1,200})@(?=(?:tcp|unix)\(|[\w.-]+[:/]|[\w-]+\.[a-z])/dg;
const DECOY_HOST = /^[a-z\d-]+(\.[a-z\d-]+)+@untrusted\.test/;
function inUserParts(text) {
	if (!text.includes("@")) return [];
	const users = [...spansOf(text, URL_USER), ...spansOf(text, BARE_USER)].filter(([start]) => !DECOY_HOST.test(text.slice(start, start + 400)));
	return [...literals(text, spansOf(text, URL_PASSWORD), "password"), ...guesses(text, users)];
}
const URL_WITH_QUERY = /(?::\\?\/\\?\/|(?<![\w.-])[\w-]{1,60}\.[a-z]{2,9}\/)[^\s"'?#]{0,2000}[?#][^\s"']+/g;
const QUERY_VALUE = /[?#&;][^=&;#?]*=([^&]+)/dg;
const MADE_UP = ["example", "secret"];
function inQueries(text) {
	if (!/[?#]/.test(text)) return [];
	return guesses(text, [...text.matchAll(URL_WITH_QUERY)].flatMap(({ 0: url, index }) => shifted(spansOf(url, QUERY_VALUE), index)).filter((span) => !MADE_UP.includes(text.slice(...span))));
}
const LABEL = /(?<![\w-])(?:(?<option>--[\w-]{1,60}) +(?![-=])|(?<key>[\w-]{1,60})(?:\\*["'])?(?: ?=|:) *)/g;
const FIRM_LABEL = /^(?:--[\w-]+ +=?|[\w-]+(?:=|["']?: *))$/;
const SCHEME = "(?:(?:Bearer|Basic|Token|token) +)?";
const VALUE_FORMS = [
	String.raw`\\+"(?<escaped>.{1,2000}?)\\+"`,
	String.raw`"((?:[^"\\\n]|\\.){1,2000})"`,
	String.raw`"([^"\n]{1,2000})"`,
	String.raw`'([^'\n]{1,2000})'`,
	String.raw`(?<bare>(?:\$\([^()\n]{0,500}\)|\$\{\{[^{}\n]{0,200}\}\}|[^\s"']){1,2000})`
];
const VALUE = new RegExp(`${SCHEME}(?:${VALUE_FORMS.join("|")})`, "dy");
function behindLabel(text, label) {
	const { option, key } = label.groups ?? {};
	VALUE.lastIndex = label.index + label[0].length;
	const match = VALUE.exec(text);
	if (!match) return [];
	const { bare, escaped } = match.groups ?? {};
	const [start, end] = spanOf(match);
	const value = text.slice(start, end);
	const isNamed = isSecretName(option ?? key ?? "");
	const separator = bare?.search(/[&,;]/) ?? -1;
	const firm = [start, separator < 0 ? end : start + separator];
	const isFirm = isNamed && escaped === void 0 && FIRM_LABEL.test(label[0]);
	const isGuessed = key !== void 0 && (mayBeSecretName(key) || looksLikePassword(value));
	return [...isFirm ? literals(text, [firm], "name") : [], ...isGuessed ? guesses(text, [[start, start + withoutClosing(value).length]]) : []];
}
const behindLabels = (text) => [...text.matchAll(LABEL)].flatMap((label) => behindLabel(text, label));
const BEARER = /\bBearer +([\w.~+/=-]{8,})/dg;
const behindBearer = (text) => text.includes("Bearer") ? literals(text, spansOf(text, BEARER), "name") : [];
const SQL_PASSWORD = /\b(?:password|identified(?: with \w+)? by) ?(?:\\?\( ?)?(?:\\*["']){1,5}(?![\s,:\]})])([^"'\n]{0,199}[^"'\n\\])\\*["']/dgi;
const inSql = (text) => /password|identified/i.test(text) ? guesses(text, spansOf(text, SQL_PASSWORD)) : [];
const OPAQUE = /(?<![A-Za-z\d])(?=[A-Za-z]{0,40}\d)(?=[a-z\d]{0,40}[A-Z])(?=[A-Z\d]{0,40}[a-z])[A-Za-z\d]{20,}|(?=[\da-f-]{32})(?<=:\/\/[^\s]{1,200}\/)[\da-f-]{32,}/dg;
const opaqueWords = (text) => /[A-Za-z\d]{20}|[\da-f-]{32}/.test(text) ? literals(text, spansOf(text, OPAQUE), "look") : [];
const MAY_HOLD_SECRET = /[:=]|(^|\s)-|--|\\s|[\w-]{16}|Bearer|set|config|passw|PASSW|identified|IDENTIFIED/;
function possibleSecretsIn(text) {
	if (!MAY_HOLD_SECRET.test(text)) return [];
	return [
		...tokensIn(text),
		...inUserParts(text),
		...behindBearer(text),
		...behindLabels(text),
		...inQueries(text),
		...inSql(text),
		...opaqueWords(text),
		...guesses(text, secretsInCommandLine(text))
	];
}
const WHOLE_VALUE = new RegExp(`^${SCHEME}(.+)`, "dgs");

// src/secrets/masking.ts?guard
const MASK = "***";
const spanOfSecret = ({ start, value }) => [start, start + value.length];
const SWITCHES = [
	"read",
	"write",
	"none",
	"true",
	"false",
	"inherit"
];
const hiddenSpans = (text) => possibleSecretsIn(text).filter(({ value }) => !SWITCHES.includes(value)).map(spanOfSecret);
function masked(text, spans) {
	let shown = "";
	let hiddenUpTo;
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		if (hiddenUpTo === void 0 || start > hiddenUpTo) shown += `${text.slice(hiddenUpTo, start)}${"***"}`;
		hiddenUpTo = Math.max(hiddenUpTo ?? 0, end);
	}
	return shown + text.slice(hiddenUpTo);
}
const redact = (text) => masked(text, hiddenSpans(text));
const LOOKS_RANDOM = /\d|[a-z][A-Z]|^A[KS]IA/;
function redactTokens(text) {
	const tokens = tokensIn(text);
	if (tokens.length === 0) return text;
	return masked(text, tokens.filter(({ value }) => LOOKS_RANDOM.test(value)).map(spanOfSecret));
}

// src/secrets/harmless-words.ts?guard
const setOf = (words) => new Set(words.trim().split(/\s+/));
const EVERYDAY_WORDS = setOf(`
  add all api app apply apps assets audit auth bench bin branch build cache cat check checks ci clean client clone close
  cmd comment commit compose config configure console container copy coverage cp create data db debug delete deploy
  deployment deployments describe destroy dev development diff dist doc docs down download dump edit env examples exec
  export false fetch fix fmt format generate get head health help image images import index info infra init inspect
  install internal issue issues json latest lib lint list log login logout logs ls main master merge migrate mod new
  node_modules nodes off on open origin out output package packages patch pkg plan pod pods post pr prod production
  prune public publish pull push put release remove repo repos reset restart review rm run s3 scripts search secret
  secrets serve server service services set setup show spec src staging start status stop sync tag target test tests
  text tidy tmp tools true typecheck uninstall up update upgrade upload upstream users v1 v2 v3 validate vendor verify
  version view watch web workflow yaml dockerfile makefile readme license
`);
const FILE_ENDINGS = setOf(`
  bash bat c cc cfg cjs conf cpp crt cs csproj css csv env go gradle gz h hcl html ini ipynb jar java jks jpg js json
  jsonl jsx key kt lock log md mdx mjs mod mts patch pdf pem php png proto ps1 pub py rb rs scss sh sln sql svelte svg
  swift tar tf tfvars tgz toml ts tsx txt vue whl xml yaml yml zip
`);
const isEverydayWord = (word) => word.split(":").every((part) => EVERYDAY_WORDS.has(part.toLowerCase()));
const isSpeltOut = (name) => /^(?:[._-]|(?:[A-Z][a-z])?[a-z]{1,20}(?![a-z]))*$/.test(name);
const hasFileEnding = (name) => FILE_ENDINGS.has(/\.(\w+)$/.exec(name)?.[1] ?? "");
const PATH_CHARACTERS = /^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff\d_./~@*+[\]-]+$/;
const STARTS_AT_KNOWN_FOLDER = /^(?:(?:\.\.?|~|\/(?:bin|dev|etc|home|opt|proc|root|srv|tmp|usr|var|Users))(?:\/|$)|\.[a-z]+\/|[/*]+$)/;
function isPathLike(word) {
	const path = word.replaceAll("\\", "/").replace(/^\$(?:HOME|PWD)\//, "./");
	if (!PATH_CHARACTERS.test(path)) return false;
	if (STARTS_AT_KNOWN_FOLDER.test(path) || hasFileEnding(path)) return true;
	const names = path.split("/");
	if (names.length === 1) return path.startsWith(".") && isSpeltOut(path);
	return isEverydayWord(names[0] ?? "") || /^\/?[^/]{2,}\//.test(path) && names.every(isSpeltOut);
}
const HOST = /^(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|ai|app|cloud|co|edu|gov|internal|local|test|example))(?::\d{1,5})?$/;
const isHost = (word) => HOST.test(word);

// src/secrets/recorded-address.ts?guard
const ADDRESS = /^([a-z][a-z\d+.:-]{0,30}:\/\/)(.*@)?([\w.*-]*|\[[\da-f:]+\])(:\d{1,5})?(\/[^?#]*)?([?#].*)?$/is;
function keptOfAddress(address, isHarmlessName) {
	const [, scheme, user, host = "", port = "", path = "", query] = ADDRESS.exec(address) ?? [];
	if (scheme === void 0) return void 0;
	if (user !== void 0 && /[/?#]/.test(user)) return scheme + "***";
	const names = path.split("/").map((name) => name === "" || isHarmlessName(name) ? name : "***");
	return `${scheme}${user ? `${"***"}@` : ""}${host}${port}${names.join("/")}${query ? query.charAt(0) + "***" : ""}`;
}
const isNameOfPage = (name) => isEverydayWord(name) || isSpeltOut(name) || /^v?\d{1,4}(\.\d+)*$/.test(name);
function recordedAddress(address) {
	if (address === "*") return address;
	const escaped = URL.canParse(address) ? address.replace(/(?<=:\/\/[^/?#]*[/?#].*)@/gs, "%40") : address;
	return redactTokens(keptOfAddress(escaped, isNameOfPage) ?? "***");
}

// src/tools/guard/runtime.ts?guard
const foldedName = (name) => name.toLowerCase().replace(/[^a-z\d*/]/g, "_");

// src/tools/guard/actions.ts?guard
const MOST_COMMAND_CHARACTERS = 131072;
const ANY_NAME = "\uFDE0".repeat(12);
function placeInside({ real, spellings: [first, ...others] }, way) {
	const join = (folder) => `${folder.replace(/\/$/, "")}/${way}`;
	return {
		real: join(real),
		spellings: [join(first), ...others.map(join)]
	};
}
const samplesBelow = (folder) => [ANY_NAME, `${ANY_NAME}/${ANY_NAME}/${ANY_NAME}`].map((way) => placeInside(folder, way));
const MOST_SHOWN = 1e3;
const shortened = (text) => text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}***` : text;
const pathActions = (capability, path, locate, shownAs) => locate(path).map(({ real, spellings }) => ({
	capability,
	real,
	spellings,
	shown: shortened(redactTokens(shownAs ?? displayPath(spellings[0])))
}));
function addressAction(address) {
	const written = address.includes("://") ? address : `https://${address}`;
	const url = URL.canParse(written) && !/[\\\s]/.test(written.replace(/[?#].*/s, "")) ? new URL(written) : void 0;
	if (url) url.hostname = url.hostname.replace(/\.$/, "");
	return {
		capability: "web_fetch",
		spellings: url && [url.href],
		shown: shortened(recordedAddress(url?.href ?? written))
	};
}
function plainActions({ capability, resource, isFolded, isAny, shownAs }, locate) {
	if (isAny) return [{
		capability,
		isAny,
		shown: resource,
		spellings: [resource]
	}];
	if (capability === "web_fetch") return [addressAction(resource)];
	if (isPath(capability)) return pathActions(capability, resource, locate, shownAs);
	const spelling = isFolded ? foldedName(resource) : resource;
	return [{
		capability,
		isFolded,
		shown: shortened(redactTokens(resource)),
		spellings: [spelling]
	}];
}

// src/wording/capabilities.ts?guard
const CAPABILITY_WORDS = {
	shell: {
		verb: "run",
		object: "commands",
		action: "",
		gerund: "running",
		everything: "any command",
		heading: "Commands",
		trial: {
			label: "run",
			example: "git push"
		}
	},
	fs_write: {
		verb: "write",
		object: "files",
		action: "write",
		gerund: "writing",
		everything: "any file on the machine",
		heading: "Files to write",
		trial: {
			label: "write",
			example: "src/app.ts"
		}
	},
	fs_read: {
		verb: "read",
		object: "files",
		action: "read",
		gerund: "reading",
		everything: "any file on the machine",
		heading: "Files to read",
		trial: {
			label: "read",
			example: ".env"
		}
	},
	web_fetch: {
		verb: "fetch",
		object: "URLs",
		action: "fetch",
		gerund: "fetching",
		everything: "any URL",
		heading: "The web",
		trial: {
			label: "fetch",
			example: "https://example.com/"
		}
	},
	mcp: {
		verb: "call",
		object: "MCP tools",
		action: "call",
		gerund: "calling",
		everything: "any tool",
		heading: "MCP tools",
		trial: {
			label: "call",
			example: "server/tool"
		}
	},
	subagent: {
		verb: "start",
		object: "agents",
		action: "start",
		gerund: "starting",
		everything: "any agent",
		ability: "start other agents",
		heading: "Agents to start",
		trial: {
			label: "start",
			example: "planner"
		}
	},
	aws: {
		verb: "make",
		object: "AWS calls",
		action: "aws",
		gerund: "calling",
		everything: "any call",
		ability: "call AWS",
		heading: "AWS",
		trial: {
			label: "call AWS",
			example: "s3:ls"
		}
	},
	web_search: {
		verb: "search the web",
		action: "web_search",
		everything: "any search",
		trial: {
			label: "search the web",
			example: "*"
		}
	},
	grep: {
		verb: "search",
		object: "files",
		action: "grep",
		heading: "Folders to search",
		trial: {
			label: "grep",
			example: "src"
		}
	},
	glob: {
		verb: "list",
		object: "files",
		action: "list",
		heading: "Folders to list",
		trial: {
			label: "list",
			example: "src"
		}
	},
	skill: {
		verb: "use",
		object: "skills",
		action: "use the skill",
		trial: {
			label: "use the skill",
			example: "release"
		}
	},
	power: {
		verb: "use",
		object: "powers",
		action: "use the power",
		trial: {
			label: "use the power",
			example: "stripe"
		}
	},
	sandbox_network: {
		verb: "reach",
		object: "hosts from the sandbox",
		action: "reach",
		trial: {
			label: "reach the host",
			example: "example.com"
		}
	},
	code_edit: {
		verb: "edit",
		object: "files with the code tool",
		action: "edit"
	},
	code_search: {
		verb: "read",
		object: "files with the code tool",
		action: "read"
	},
	context: {
		verb: "use",
		object: "knowledge bases",
		action: "use the knowledge base"
	},
	diagnostics: {
		verb: "read diagnostics",
		action: "diagnostics"
	},
	workflow: {
		verb: "run",
		object: "workflows",
		action: "run the workflow"
	},
	sessions: {
		verb: "use",
		object: "sessions",
		action: "use the session"
	},
	iam: {
		verb: "make",
		object: "AWS requests",
		action: ""
	}
};

// src/wording/quote.ts?guard
const unseen = lazy(() => new RegExp(String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]`, "gu"));
const ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function printable(text) {
	const shown = redactTokens(text).replaceAll("##[", "## [");
	if (!/[^ -~]/.test(shown)) return shown;
	return shown.replace(unseen(), (character) => ESCAPES[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
const shorten = (text, most) => {
	const characters = Array.from(text.slice(0, 2 * most + 2));
	return characters.length > most ? `${characters.slice(0, most - 1).join("")}\u2026` : text;
};
function code(text, most = 160) {
	const shown = printable(shorten(redact(text.slice(0, most + 2e3)), most));
	if (shown.trim() === "") return `\`"${shown}"\``;
	const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
	const fence = "`".repeat(longestRun + 1);
	return longestRun > 0 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}
function listed(items, most = 1e400, conjunction = "and") {
	const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
	return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
const codes = (items, most = 3, conjunction = "and") => listed(items.map((item) => code(item)), most, conjunction);
const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

// src/report/refusals.ts?guard
function actionText({ capability, shown }) {
	return `${(isCapability(capability) ? CAPABILITY_WORDS[capability].gerund : void 0) ?? `using ${capability}`} ${code(shown)}`;
}
const DO_NOT_WORK_AROUND = "Do not try another way to the same end. If the task needs it, stop and tell the user.";
const adviceFor = ({ action, reached }) => reached !== void 0 && action?.capability === "fs_read" ? "Narrow the call so that it leaves that out. If the task needs it, stop and tell the user." : DO_NOT_WORK_AROUND;
const unreadableParts = (vendorTitle) => ({
	event: "The guard got no event of a tool call that it can read. Tell the user to check the hook.",
	input: "The call's input lacks its command, path or name. Make the call again with all of its arguments.",
	policy: "The policy file cannot be read. Stop, and tell the user to run `agent-fence check`.",
	agent: "What is allowed depends on the agent, and the guard cannot tell which one this is. Stop, and tell the user to give the hook `--agent`.",
	session: `Calls are capped, but the event names no session to count them in. Stop, and tell the user to update ${vendorTitle}.`,
	action: "It cannot be read for sure, and limits apply to it. Write it plainly, with no spaces or backslashes.",
	folder: "The folder holds too many files to check, and limits apply to them. Name a smaller folder.",
	state: "The guard could not do its work. Stop, and tell the user."
});
const DOUBTS = {
	syntax: "It cannot be read for sure, and limits apply to it. Write it plainly: close each quote, and spell each path out.",
	length: `It is too long to check, and limits apply to it. Keep a command under ${MOST_COMMAND_CHARACTERS} characters, and write long text with a file tool.`,
	nesting: "It has too many parts, or nests them too deeply, to check, and limits apply to it. Split it into simpler commands.",
	"carriage-return": "It holds a carriage return, which shells read differently. End its lines with line feeds only.",
	path: "Limits apply to files, and where this path leads is known only when the line runs. Spell out the path, and the folder of each `cd`."
};
function ceilingText(objection) {
	const { role, needsPerson, allowed } = objection;
	const verdict = needsPerson ? "leaves that to a person, and nobody is here to ask" : "does not allow it";
	const instead = allowed.length > 0 ? ` It allows ${codes(allowed, 8)}.` : "";
	return `The role ${code(role)} ${verdict}.${instead} ${adviceFor(objection)}`;
}
const reasonsFor = (vendorTitle) => ({
	ceiling: ceilingText,
	deny: (objection) => `The team's policy denies it. ${printable(objection.advice ?? adviceFor(objection))}`,
	argument: ({ tool, argument, patterns }) => `${code(argument)} of ${code(tool)} must be given, and be ${patterns.length > 0 ? codes(patterns, 8, "or") : "one of no values"}. If the task needs another value, stop and tell the user.`,
	"unknown-tool": ({ tool }) => `It does not know the tool ${code(tool)}. Use another tool, or tell the user that \`guard.extraTools\` in the policy file can admit it.`,
	"too-many-calls": ({ most }) => `The session has made its ${counted(most, "call")}. Stop, and tell the user what is done and what is left.`,
	"too-many-refusals": ({ most }) => `The session was refused ${counted(most, "time")}, so a person must look. Stop, and tell the user to run \`agent-fence log\`.`,
	"self-protection": "That would change the guard's own policy, hook or state. Tell the user what should change, and leave it to them.",
	unreadable: ({ part, detail, action }) => {
		if (part === "action" && action?.doubt) return DOUBTS[action.doubt];
		return unreadableParts(vendorTitle)[part] + (detail === void 0 ? "" : ` The cause: ${code(detail)}.`);
	}
});
function refusalText(objection, vendorTitle) {
	const words = reasonsFor(vendorTitle)[objection.kind];
	const reason = typeof words === "string" ? words : words(objection);
	const { action, reached } = objection;
	const refused = `agent-fence refused ${action ? actionText(action) : "this call"}`;
	return reached === void 0 ? `${refused}. ${reason}` : `${refused}, which reaches ${code(reached)}. ${reason}`;
}
const questionText = ({ action }) => `The agent's role leaves ${action ? actionText(action) : "this call"} to you.`;

// src/shell/programs.ts?guard
const KNOWN_COMMANDS = [
	["sh, bash, zsh, dash, ash, ksh", {
		interprets: "shell",
		isShell: true,
		takesLine: "posix"
	}],
	["csh, tcsh, fish, nu", {
		interprets: "other",
		isShell: true,
		takesLine: "posix"
	}],
	["pwsh, powershell", {
		interprets: "other",
		isShell: true,
		takesLine: "windows"
	}],
	["cmd", { takesLine: "windows" }],
	["su", { takesLine: "posix" }],
	["eval", {
		evaluates: true,
		takesLine: "arguments"
	}],
	["source, ., iex, invoke-expression", { evaluates: true }],
	["node, nodejs, bun, deno, tsx, ts-node, ts-node-esm", { interprets: "javascript" }],
	["zx, vite-node, jiti, esno, babel-node, nodemon", { interprets: "javascript" }],
	["python, py, pypy, pythonw", { interprets: "python" }],
	["ruby, perl, php, lua, luajit, rscript, java, groovy, kotlin, julia", { interprets: "other" }],
	["elixir, escript, osascript, tclsh, expect, swift, bb", { interprets: "other" }],
	["env, exec, command, builtin, sudo, doas, xargs, watch, wsl, busybox", { wraps: true }],
	["nohup, nice, ionice, time, timeout, gtimeout, stdbuf, setsid, chronic, caffeinate", { wraps: true }],
	["cross-env, dotenv, corepack, op run, doppler run, devbox run", { wraps: true }],
	["pnpm exec, yarn exec, bundle exec, composer exec", { wraps: true }],
	["mise exec, mise x, asdf exec, pyenv exec, rbenv exec", { wraps: true }],
	["uv run, poetry run, pipenv run, pdm run, hatch run, rye run", { wraps: true }],
	["pixi run, conda run, mamba run, micromamba run", { wraps: true }],
	["npx, bunx, pnpx, npm exec, npm x, pnpm dlx, yarn dlx, bun x", {
		wraps: true,
		registry: "npm"
	}],
	["uvx, uv tool run, pipx run", {
		wraps: true,
		registry: "python"
	}],
	["docker run, podman run", { registry: "image" }]
].flatMap(([commands, traits]) => commands.split(", ").map((command) => {
	const [program = "", ...subcommand] = command.split(" ");
	return {
		program,
		subcommand,
		...traits
	};
}));
const BY_PROGRAM = groupBy(KNOWN_COMMANDS.toSorted((a, b) => b.subcommand.length - a.subcommand.length), ({ program }) => program);
const SHELLS = new Set(KNOWN_COMMANDS.filter(({ isShell }) => isShell).map(({ program }) => program));
const INTERPRETERS = KNOWN_COMMANDS.filter(({ interprets }) => interprets).map(({ program }) => program);
const wordSet = (words) => new Set(words.trim().split(/\s+/));
const programName = (word = "") => word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).replace(/\.(exe|cmd)$/i, "");
const VERSIONED_NAME = /^(?:(python|pypy|pip|node|ruby|perl|php|lua|bash|zsh)-?[\d.]+|(.[^@]*)@.*)$/s;
const withoutVersion = memoizeRecent((word) => programName(word).toLowerCase().replace(VERSIONED_NAME, "$1$2"));
const baseProgram = (word = "") => withoutVersion(word);
const commandAt = (words, index) => BY_PROGRAM.get(baseProgram(words[index]))?.find(({ subcommand }) => subcommand.every((word, offset) => words[index + 1 + offset] === word));
const traitsOf = (program = "") => commandAt([program], 0) ?? {};
const FLAG = /^(--?|-[yqiE0r]|--(yes|no|quiet|silent|no-[\w-]+|frozen|locked|offline|foreground|preserve-status|bun)|-\w\d+|--?[\w-]+=.*)$/s;
const VALUED = /^(-[knupsCI]|--(with|from|package|python|project|directory|extra|group|env-file|name|signal|kill-after|prefix))$/;
const ASSIGNMENT$1 = /^\w+=/;
const DURATION = /^\d[\d.]*[smhd]?$/;
function programIn(words) {
	let index = 0;
	let isSure = true;
	let isWrapped = false;
	while (index < words.length) {
		const word = words[index] ?? "";
		if (ASSIGNMENT$1.test(word) || isWrapped && DURATION.test(word)) index++;
		else if (isWrapped && word.startsWith("-")) {
			const takesValue = VALUED.test(word);
			isSure &&= takesValue || FLAG.test(word);
			index += takesValue ? 2 : 1;
		} else {
			const command = commandAt(words, index);
			if (!command?.wraps) break;
			isWrapped = true;
			index += 1 + command.subcommand.length;
		}
	}
	return {
		index,
		isSure
	};
}
const LINE_OPTION = {
	posix: /^-[a-z]*c[a-z]*$/,
	windows: /^(\/[ck]|-c(ommand)?)$/i
};
function inlineShellCode(words) {
	const { takesLine } = traitsOf(words[0]);
	if (takesLine === void 0) return void 0;
	const option = takesLine === "arguments" ? 0 : words.findIndex((word) => LINE_OPTION[takesLine].test(word));
	if (option < 0) return void 0;
	const rest = words.slice(option + 1);
	if (takesLine !== "posix") return {
		code: rest.join(" "),
		args: []
	};
	const start = rest.findIndex((word, index) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(rest[index - 1] ?? ""));
	return {
		code: rest[start] ?? "",
		args: rest.slice(start + 2)
	};
}

// src/tools/guard/recorded-command.ts?guard
const PRINTS = wordSet("echo printf yes write-output write-host");
const TAKES_ONLY_PATHS = wordSet(`
  ls cd pushd cat head tail wc mkdir rmdir rm cp mv ln touch stat file tree du diff tee chmod which source
`);
const HAS_SUBCOMMANDS = wordSet(`
  git gh glab npm pnpm yarn bun deno cargo rustup go dotnet docker podman docker-compose kubectl helm terraform tofu
  pulumi cdk sam aws az gcloud pip uv poetry conda bundle gem rails composer mix swift flutter brew apt apt-get
  systemctl openssl twine vault ruff
`);
const HAS_TWO_SUBCOMMANDS = wordSet("gh glab aws az gcloud");
const HAS_LONG_OPTIONS_WITH_ONE_DASH = wordSet("find go terraform tofu java keytool openssl ffmpeg xcodebuild");
const TAKES_NAMES = /^(?:make|mvnw?|gradlew?|pytest|jest|vitest|eslint|prettier|mypy|ping|git (?:add|branch|checkout|diff|fetch|log|merge|mv|pull|push|rebase|reset|restore|rm|show|stash|switch|worktree)|(?:npm|pnpm|yarn|bun|pip|uv|cargo|go|gem|brew|apt|apt-get) (?:i|install|add|remove|uninstall|update|get|test|view))(?: |$)|^(?:(?:npm|pnpm|yarn|bun) run|just|task|rake|ssh)$/;
const REFERENCE = /^"?\$(?:[A-Z_]+\d?|\{[A-Z_]+\d?\}|[?@\d])"?$/;
const SMALL_NUMBER = /^(?:[+-]?\d{1,3}[smhdkKMG]?|v?\d{1,2}(?:\.\d{1,2}){1,2})$/;
const MARKS_AND_MODES = /^(?:--?|\]\]?|\{\}|\\?[;+]|[ugoa]?\+[rwx]+|HEAD(?:[~^]\d{0,2})?)$/;
function keptOfValue(value) {
	if (isEverydayWord(value) || SMALL_NUMBER.test(value) || MARKS_AND_MODES.test(value) || isHost(value)) return value;
	const address = keptOfAddress(value, (name) => isEverydayWord(name) || hasFileEnding(name) && isSpeltOut(name));
	if (address !== void 0) return address;
	const [, user, host = "", path] = /^(.*@)?([^@:]*)(?::(.*))?$/s.exec(value) ?? [];
	if (user === void 0 || !isHost(host)) return isPathLike(value) ? value : "***";
	const place = path === void 0 ? host : `${host}:${isPathLike(path) ? path : "***"}`;
	return `${user === "git@" ? user : `${"***"}@`}${place}`;
}
const unquoted = (written) => written.replace(/["']/g, "");
function recordedValue(written, isSuspect) {
	if (written === "" || REFERENCE.test(written)) return written;
	const value = unquoted(written);
	const kept = isSuspect ? "***" : keptOfValue(value);
	return kept === value ? written : kept;
}
const LONG_OPTION = /^--[a-zA-Z]+\d{0,3}(?:[.-][a-zA-Z]+\d{0,3})*$/;
const LONG_OPTION_WITH_ONE_DASH = /^-[a-z]+\d{0,3}(?:[_-][a-z]+)*$/;
const CMDLET = /^(?:get|set|new|remove|copy|move|test|select|invoke|out)-[a-z]+$/;
const SHORT_OPTIONS = /^-(?:[a-zA-Z]{1,4}|[a-zA-Z]?\d{1,2})$/;
function recordedOption({ written, isSuspect }, program) {
	const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(written) ?? [];
	if (LONG_OPTION.test(name) || HAS_LONG_OPTIONS_WITH_ONE_DASH.has(program) && LONG_OPTION_WITH_ONE_DASH.test(name) || CMDLET.test(program) && /^-(?:[A-Z][a-z]+)+$/.test(name) || SHORT_OPTIONS.test(name) && !isSuspect) return value === void 0 ? name : `${name}=${recordedValue(value, isSuspect)}`;
	return `${/^-[a-zA-Z]/.exec(written)?.[0] ?? ""}${"***"}`;
}
const ASSIGNMENT = /^([A-Za-z_]\w*\+?=)(.*)$/s;
const ASSIGNMENT_AS_ARGUMENT = /^([A-Z][A-Z_]*(?:\d[A-Z_]*)?=)([^=].*)$/s;
function recordedArgument(word, program, assignment = ASSIGNMENT_AS_ARGUMENT) {
	const { written, value, isSuspect } = word;
	if (/^--?[^-]/.test(written) && !SMALL_NUMBER.test(value)) return recordedOption(word, program);
	const [, name = "", assigned = written] = assignment.exec(written) ?? [];
	return name + recordedValue(assigned, isSuspect);
}
const isName = (value) => isPathLike(value) || /^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_@/.:*~-]*[\d.]*[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_/:*-]*$/.test(value) && !looksLikePassword(value);
const isProgram = (value) => /^(?:\[\[?|[a-z]:\\[\w\\. -]+)$/i.test(value) || isName(value.replace(/\.exe$/i, ""));
const FLAG_BEFORE_NAME = /^(?:-[ygDv]|--(?:yes|global|dev|save-dev|force|force-with-lease|cached|staged))$/;
const IS_ADDRESS = /:\/\/|:.*@|\w@[a-z].*\./;
function recordedCall(words) {
	const program = baseProgram(words[0]?.value).replace(/^pip\d$/, "pip");
	const subcommands = Number(HAS_SUBCOMMANDS.has(program)) + Number(HAS_TWO_SUBCOMMANDS.has(program));
	const operands = [];
	const isKnownByPlace = (value, before) => {
		if (!isName(value) || IS_ADDRESS.test(value)) return false;
		if (TAKES_ONLY_PATHS.has(program)) return true;
		if (/^--(host|hostname|port)$/.test(before) || program === "python" && before === "-m") return true;
		if (/^--?[^=-][^=]*$/.test(before) && !FLAG_BEFORE_NAME.test(before)) return false;
		if (operands.length < subcommands) return /^[a-z]+\d?(?:[:-][a-z]+\d?)*$/.test(value);
		return TAKES_NAMES.test([program, ...operands].join(" "));
	};
	return words.map((word, at) => {
		const { written, value, isSuspect } = word;
		if (at === 0) return isProgram(value) ? written : recordedValue(written, false);
		if (PRINTS.has(program)) return /^-[neE]$/.test(written) ? written : recordedValue(written, true);
		if (value.startsWith("-")) return recordedArgument(word, program);
		const isKnown = !isSuspect && isKnownByPlace(value, words[at - 1]?.value ?? "");
		operands.push(value);
		return isKnown ? written : recordedArgument(word, program);
	});
}
function recordedWrapping(words, assignment) {
	const values = words.map(({ value }) => value);
	let wrapperEnd = 0;
	return words.map((word, at) => {
		const wrapper = word.isSuspect ? void 0 : commandAt(values, at);
		if (wrapper?.wraps) wrapperEnd = at + 1 + wrapper.subcommand.length;
		return at < wrapperEnd && isName(word.value) ? word.written : recordedArgument(word, "", assignment);
	});
}
const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|\S/gs;
const PLAINLY_QUOTED = /\\.|'[^']*'|"(?:[^"$`\\]|\\.|\$(?![({]))*"/gs;
const HARD_TO_READ = /[(`|;&<>]|\$\{(?!\w+\})|^["'\\]$/;
const isHardToRead = (word) => /^\$'|=\$'/.test(word) || HARD_TO_READ.test(word.replace(PLAINLY_QUOTED, "_"));
const MOST_CHARACTERS = 4e3;
function recordedCommand(text) {
	const all = text.slice(0, MOST_CHARACTERS).replaceAll("\\\n", "").match(WORD) ?? [];
	const hard = all.findIndex(isHardToRead);
	const isCut = hard >= 0 || text.length > MOST_CHARACTERS;
	const split = isCut ? all.slice(0, hard) : all;
	const values = split.map(unquoted);
	const starts = secretStarts(values);
	const words = split.map((written, at) => ({
		written,
		value: unquoted(written),
		isSuspect: (starts[at] ?? 1e400) < unquoted(written).length
	}));
	const { index, isSure } = programIn(values);
	const kept = isSure ? [...recordedWrapping(words.slice(0, index), ASSIGNMENT), ...recordedCall(words.slice(index))] : recordedWrapping(words, ASSIGNMENT_AS_ARGUMENT);
	if (isCut) kept.push("***");
	return redactTokens(kept.every((word, at) => word === all[at]) && !isCut ? text : kept.join(" "));
}

// src/tools/guard/line-actions.ts?guard
function normalisedForms(words) {
	const [program, ...rest] = words.slice(programIn(words).index);
	const bare = [baseProgram(program), ...rest].join(" ");
	return [
		words.join(" "),
		bare,
		bare.replace(/^git( -[Cc] \S+| --?[\w-]+(=\S+)?)+/, "git")
	];
}
const READ_OTHERWISE_ON_WINDOWS = /\\["';&|($\s]|[`^\u2018-\u201e]|@[({]|<#|'[^']*[&|<>][^']*'/;
const STEERS_COMMANDS = /^((CD)?PATH|(cd)?path|HOME|IFS|ENV|PS4|(BASH|LD|DYLD|GIT)_\w+)$/;
function unreadableActions(code, doubt) {
	const program = /^[\w./-]*/.exec(code.trim())?.[0] ?? "";
	const command = {
		capability: "shell",
		spellings: void 0,
		doubt,
		shown: shortened(recordedCommand(`${program} ***`.trim()))
	};
	const redirect = (mark, capability) => code.includes(mark) ? [{
		...command,
		capability,
		shown: "***"
	}] : [];
	return [
		command,
		...redirect(">", "fs_write"),
		...redirect("<", "fs_read")
	];
}
const MOST_MATCHES = 64;
function withMatches(glob, disk) {
	const [first = "", ...segments] = glob.split("/");
	const matchesIn = (folder, segment) => {
		if (!/[*?[]/.test(segment)) return [];
		const [start, end] = [segment.replace(/[*?[].*/s, ""), segment.replace(/.*[*?\]]/s, "")];
		const length = /\*|\[.*\[/s.test(segment) ? void 0 : segment.replace(/\[.+\]/s, "?").length;
		return disk.locate(`${folder}/`).flatMap(({ real }) => disk.entries(real).map(({ name }) => name)).filter((name) => name.startsWith(start) && name.endsWith(end) && name.length === (length ?? name.length));
	};
	let paths = [first];
	for (const segment of segments) {
		paths = paths.flatMap((folder) => unique([segment, ...matchesIn(folder, segment)]).map((name) => `${folder}/${name}`));
		if (paths.length > MOST_MATCHES) throw new LimitError("nesting");
	}
	return paths;
}
const fromFolder = (folder, path) => folder === void 0 || !path.startsWith(".") ? path : `${folder}/${path}`;
function fileActions(file, request, locate, disk) {
	const { resource: line, folder, isForWindows, shownAs } = request;
	const capability = file.isWritten ? "fs_write" : "fs_read";
	if (!file.paths || isForWindows && line.includes("\\")) return [{
		capability,
		spellings: void 0,
		doubt: "path",
		shown: shortened(redact(file.written))
	}];
	return file.paths.flatMap((path) => {
		const whole = fromFolder(folder, path);
		return (file.isGlob && disk ? withMatches(whole, disk) : [whole]).flatMap((each) => pathActions(capability, each, locate, shownAs && fromFolder(shownAs, path)));
	});
}
function lineActions(effects, request, locate, around) {
	const { resource: line, isForWindows } = request;
	const { commands, files, variables, unparsed } = effects;
	if (unparsed.includes(line) || commands.length + files.length === 0) return unreadableActions(line, "syntax");
	const isAmbiguous = isForWindows === true && READ_OTHERWISE_ON_WINDOWS.test(line);
	const actionOf = ({ text, spaced, words, within }) => ({
		capability: "shell",
		shown: shortened(recordedCommand(spaced)),
		spellings: isAmbiguous ? void 0 : unique([spaced, text]),
		doubt: "syntax",
		normalised: lazy(() => normalisedForms(words)),
		within: within?.spaced
	});
	const redirects = files.flatMap((file) => fileActions(file, request, locate, around?.disk));
	if (!around) return [...commands.filter(({ within }) => !within).map(actionOf), ...redirects];
	const assignments = unique(variables).filter((name) => STEERS_COMMANDS.test(name) || Object.hasOwn(around.environment, name)).map((name) => `${name}=***`).map((text) => ({
		capability: "shell",
		shown: text,
		spellings: [text]
	}));
	const ofInnerCode = unparsed.flatMap((code) => unreadableActions(code, "syntax"));
	return [
		...commands.map(actionOf),
		...assignments,
		...ofInnerCode,
		...redirects
	];
}

// src/tools/guard/plain-line.ts?guard
const TOKEN = / *(?:(&&|\|\||[;|])|(?<= )(2>&1|[12]?>>? ?[\w./-]+|< ?[\w./-]+)(?=[ ;&|]|$)|([\w./=:@,+%-]+|'[^'\r\n]*'|"[^"$`\\\r\n]*")(?=[ ;&|]|$))/gy;
const RESERVED = wordSet("if then elif else fi for select while until do done case esac in function coproc time");
const MOVES = /^(cd|chdir|pushd|popd|(set|push|pop)-location|sl|exit)$/i;
function isPlain(words) {
	const [first] = words;
	if (first === void 0 || RESERVED.has(first) || first.includes("=")) return false;
	const program = words[programIn(words).index];
	return baseProgram(program) !== "find" && traitsOf(program).takesLine === void 0;
}
function commandOf(tokens) {
	const last = tokens.findLastIndex(([, , , word]) => word !== void 0);
	const written = tokens.flatMap(([, , , word]) => word ?? []);
	return {
		text: tokens.slice(0, last + 1).map(([token]) => token).join("").trimStart(),
		spaced: written.join(" "),
		words: written.map((word) => /^["']/.test(word) ? word.slice(1, -1) : word)
	};
}
function filesOfRedirect(redirect) {
	const path = redirect.replace(/^[12]?[<>]+ ?/, "");
	if (/^(&1|\/dev\/(null|std(in|out|err))|nul)$/i.test(path)) return [];
	const paths = [path.startsWith("/") ? path : `./${path}`];
	return [{
		written: path,
		isWritten: redirect.includes(">"),
		paths,
		isGlob: false
	}];
}
function plainEffects(line) {
	if (line.length > LIMITS.commandLength) return void 0;
	const tokens = [...line.matchAll(TOKEN)];
	if (tokens.map(([token]) => token).join("") !== line) return void 0;
	const groups = [[]];
	for (const token of tokens) if (token[1] === void 0) groups.at(-1)?.push(token);
	else groups.push([]);
	if (groups.some(([first]) => first?.[3] === void 0)) return void 0;
	const commands = groups.map(commandOf);
	const files = tokens.flatMap(([, , redirect]) => redirect === void 0 ? [] : filesOfRedirect(redirect));
	return !(files.length > 0 && commands.some(({ words }) => words.some((word) => MOVES.test(word)))) && commands.every(({ words }) => isPlain(words)) ? {
		commands,
		files,
		variables: [],
		unparsed: []
	} : void 0;
}

// src/tools/guard/call-actions.ts?guard
async function actionsOf(request, around, store) {
	const { disk } = around;
	if (request.capability === "shell") {
		const effects = plainEffects(request.resource);
		if (effects) return lineActions(effects, request, disk.locate, around);
		return (await Promise.resolve().then(() => require("./guard-shell.js"))).commandActions(request, disk.locate, around);
	}
	if (request.reach) return (await Promise.resolve().then(() => require("./guard-reach.js"))).reachActions(request, request.reach, disk, store);
	return plainActions(request, disk.locate);
}

// src/patterns/wildcard.ts?guard
function parseWildcard(source, options = {}) {
	enforce("patternLength", source.length);
	return sequenceOf(source.split(options.ignoreCase ? /(.)/su : /([*?])/).map((piece) => {
		if (piece === "*") return options.star ?? ANY_TEXT;
		if (piece === "?" && options.question) return chars(ANY_CHARACTER);
		return options.ignoreCase && piece !== "" ? chars(anyCase(single(codePoint(piece)))) : piece;
	}));
}

// src/policy/argument-patterns.ts?guard
const IN_ONE_ADDRESS = repeat(chars(allBut(oneOf(" 	\r\n,;<>@\"%!"))), 0);
function fitsPattern(store, pattern, value, environment) {
	const pieces = pattern.split(/\$\{(\w+)\}/);
	if (pieces.some((name, index) => index % 2 === 1 && !environment[name])) return false;
	const star = pattern.includes("@") ? IN_ONE_ADDRESS : ANY_TEXT;
	const parts = pieces.map((piece, index) => index % 2 === 1 ? environment[piece] ?? "" : parseWildcard(piece, { star }));
	return contains(store.matching(...parts), value);
}
function valuesAt$1(input, name) {
	if (Array.isArray(input)) return input.length > 0 ? input.flatMap((item) => valuesAt$1(item, name)) : [void 0];
	if (name === "") return [input];
	const members = new Map(Object.entries(typeof input === "object" ? input ?? {} : {}));
	const [first = "", ...rest] = members.has(name) ? [name] : name.split(".");
	return valuesAt$1(members.get(first), rest.join("."));
}
const meetsRule = (store, { argument, patterns }, input, environment) => valuesAt$1(input, argument).every((value) => (typeof value === "string" || typeof value === "number" || typeof value === "boolean") && patterns.some((pattern) => fitsPattern(store, pattern, String(value), environment)));

// src/common/origin.ts?guard
const builtIn = (reason) => ({
	kind: "built-in",
	reason
});

// src/model/clauses.ts?guard
const RANK = {
	absent: 0,
	deny: 0,
	forcedAsk: 1,
	ask: 2,
	evaluate: 3,
	allow: 4
};
const RUNGS = [
	RANK.forcedAsk,
	RANK.ask,
	RANK.evaluate,
	RANK.allow
];
function clause(decision, match, source, exceptions = []) {
	return {
		decision,
		match,
		exceptions,
		language: exceptions.length > 0 ? without(match, anyOf(exceptions.map((item) => item.language))) : match,
		source
	};
}
const NO_RULE = clause("ask", EVERYTHING, builtIn({ kind: "no-rule" }));
const unlessOffered = (offers) => clause("absent", EVERYTHING, builtIn({ kind: "no-tool" }), offers);
const NO_ACCESS = [unlessOffered([])];
const languagesByRank = memoizeWeakly(() => []);
function atLeast(clauses, rank) {
	return languagesByRank(clauses)[rank] ??= foldFromRank(clauses, rank);
}
function foldFromRank(clauses, rank) {
	return rank !== RANK.ask && rank < RANK.allow && !clauses.some((item) => RANK[item.decision] === rank) ? atLeast(clauses, rank + 1) : foldClauses(clauses, (item) => RANK[item.decision] >= rank);
}
function foldClauses(clauses, passes) {
	const catchAll = clauses.findIndex((item) => item.language === EVERYTHING);
	let result = passes(NO_RULE) ? EVERYTHING : NOTHING;
	let run = [];
	let runPasses = false;
	for (let index = catchAll < 0 ? clauses.length - 1 : catchAll; index >= 0; index--) {
		const item = clauses[index];
		if (!item || item.language === NOTHING) continue;
		if (passes(item) !== runPasses) {
			result = overlay(result, run, runPasses);
			run = [];
			runPasses = !runPasses;
		}
		run.push(item.language);
	}
	return overlay(result, run, runPasses);
}
function overlay(later, earlier, passes) {
	if (later === (passes ? EVERYTHING : NOTHING)) return later;
	return passes ? anyOf([...earlier, later]) : allOf([not(anyOf(earlier)), later]);
}
const forbidden = memoizeWeakly((clauses) => foldClauses(clauses, (item) => item.decision === "deny"));
const rulesOf = memoizeWeakly((clauses) => clauses.filter((item) => item.decision !== "absent"));
const unordered = memoizeWeakly((clauses) => {
	const rungAt = memoize((rank) => without(atLeast(clauses, rank), atLeast(clauses, rank + 1)));
	return [...clauses, NO_RULE].map((item) => ({
		...item,
		language: allOf([item.language, rungAt(RANK[item.decision])])
	}));
});
const decisionOfEffect = (effect) => effect === "allow" || effect === "evaluate" || effect === "deny" ? effect : "forcedAsk";

// src/policy/ceiling-rules.ts?guard
const CEILING_RANKS = {
	allow: RANK.allow,
	evaluate: RANK.evaluate,
	ask: RANK.forcedAsk
};
const FREE = ["skill", "diagnostics"];
const FREE_TO_ASK = [
	"sandbox_network",
	"workflow",
	"sessions"
];
const needsNoRule = (capability, rank) => FREE.includes(capability) || rank < RANK.ask && FREE_TO_ASK.includes(capability);
const rulesPermitting = (ceiling, capability, rank) => needsNoRule(capability, rank) ? [{
	capability,
	effect: "allow"
}] : ceiling.filter(({ effect }) => RANK[decisionOfEffect(effect)] >= rank);

// src/patterns/compile.ts?guard
const unprovable = (store, dialectName, pattern, reason) => store.opaque(`${dialectName} ${pattern}`, {
	kind: "unprovable",
	pattern,
	reason
});
const dialect = (name, parse) => perStoreAndKey((store, source) => {
	try {
		return { language: parse(store, source) };
	} catch (error) {
		if (error instanceof InvalidPattern) return {
			language: NOTHING,
			error: error.reason
		};
		if (error instanceof UnprovablePattern) return { language: unprovable(store, name, source, error.reason) };
		throw error;
	}
});
function statesIn(language) {
	if (language.kind === "opaque") return 0;
	return language.kind === "pattern" ? language.matcher.pattern.size : language.items.reduce((sum, item) => sum + statesIn(item), 0);
}
function listCompiler(store) {
	const counted = /* @__PURE__ */ new Set();
	let states = 0;
	return (read, source) => {
		enforce("listStates", states);
		const compiled = read(store, source);
		if (!counted.has(compiled)) enforce("listStates", states += statesIn(compiled.language));
		counted.add(compiled);
		return compiled;
	};
}

// node_modules/balanced-match/dist/esm/index.js?guard
const range = (a, b, str) => {
	let begs, beg, left, right = void 0, result;
	let ai = str.indexOf(a);
	let bi = str.indexOf(b, ai + 1);
	let i = ai;
	if (ai >= 0 && bi > 0) {
		if (a === b) return [ai, bi];
		begs = [];
		left = str.length;
		while (i >= 0 && !result) {
			if (i === ai) {
				begs.push(i);
				ai = str.indexOf(a, i + 1);
			} else if (begs.length === 1) {
				const r = begs.pop();
				if (r !== void 0) result = [r, bi];
			} else {
				beg = begs.pop();
				if (beg !== void 0 && beg < left) {
					left = beg;
					right = bi;
				}
				bi = str.indexOf(b, i + 1);
			}
			i = ai < bi && ai >= 0 ? ai : bi;
		}
		if (begs.length && right !== void 0) result = [left, right];
	}
	return result;
};

// node_modules/brace-expansion/dist/esm/index.js?guard
const escSlash = "\0SLASH" + Math.random().toFixed(16) + "";
const escOpen = "\0OPEN" + Math.random().toFixed(16) + "";
const escClose = "\0CLOSE" + Math.random().toFixed(16) + "";
const escComma = "\0COMMA" + Math.random().toFixed(16) + "";
const escPeriod = "\0PERIOD" + Math.random().toFixed(16) + "";
const escRewrittenClose = "\0RCLOS" + Math.random().toFixed(16) + "";
const escSlashPattern = new RegExp(escSlash, "g");
const escOpenPattern = new RegExp(escOpen, "g");
const escClosePattern = new RegExp(escClose, "g");
const escCommaPattern = new RegExp(escComma, "g");
const escPeriodPattern = new RegExp(escPeriod, "g");
const escRewrittenClosePattern = new RegExp(escRewrittenClose, "g");
const slashPattern = /\\\\/g;
const openPattern = /\\{/g;
const closePattern = /\\}/g;
const commaPattern = /\\,/g;
const periodPattern = /\\\./g;
const EXPANSION_MAX = 1e5;
const EXPANSION_MAX_LENGTH = 4e6;
const EXPANSION_MAX_DEPTH = 1e3;
const EXPANSION_MAX_REWRITES = 1e3;
const EXPANSION_MAX_STEPS = 2e7;
const CALL_STEPS = 16;
function numeric(str) {
	return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
}
function escapeBraces(str) {
	if (str.indexOf("\\") === -1) return str;
	return str.replace(slashPattern, escSlash).replace(openPattern, escOpen).replace(closePattern, escClose).replace(commaPattern, escComma).replace(periodPattern, escPeriod);
}
function unescapeBraces(str) {
	if (str.indexOf("\0") === -1) return str;
	return str.replace(escSlashPattern, "\\").replace(escOpenPattern, "{").replace(escClosePattern, "}").replace(escRewrittenClosePattern, "}").replace(escCommaPattern, ",").replace(escPeriodPattern, ".");
}
function pushAll(target, items) {
	for (let i = 0; i < items.length; i++) target.push(items[i]);
}
function unescapedLength(str, budget) {
	return budget.escaped || budget.rewrote ? unescapeBraces(str).length : str.length;
}
function balancedWithBudget(str, masked, budget) {
	if (budget.remaining < 0) return;
	const r = range("{", "}", masked);
	const unmatched = r !== void 0 && masked.indexOf("{") < r[0];
	budget.remaining -= r && !unmatched ? r[1] + 1 : str.length;
	if (!r || budget.remaining < 0) return;
	return {
		end: r[1],
		pre: str.slice(0, r[0]),
		body: str.slice(r[0] + 1, r[1]),
		post: str.slice(r[1] + 1),
		unmatched
	};
}
function maskUnmatchedOpens(masked, budget) {
	budget.remaining -= masked.length;
	const open = [];
	for (let i = 0; i < masked.length; i++) {
		const c = masked.charCodeAt(i);
		if (c === 123) open.push(i);
		else if (c === 125 && open.length) open.pop();
	}
	let out = "";
	let last = 0;
	for (let i = 0; i < open.length; i++) {
		const at = open[i];
		out += masked.slice(last, at) + "\0";
		last = at + 1;
	}
	return out + masked.slice(last);
}
function commaSetFollows(str, budget) {
	budget.remaining -= str.length;
	if (budget.remaining < 0) return false;
	let close = false;
	for (let i = str.length - 1; i >= 0; i--) {
		const c = str.charCodeAt(i);
		if (c === 125) close = true;
		else if (c === 10 || c === 13 || c === 8232 || c === 8233) close = false;
		else if (c === 44 && close && str.charCodeAt(i + 1) !== 44) return true;
	}
	return false;
}
const numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
const alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
function scanLiteralBody(body, maxInnerDepth, budget) {
	if (body.indexOf("..") === -1) return "none";
	budget.remaining -= body.length;
	if (budget.remaining < 0) return "none";
	const frames = [];
	let hasNested = false;
	for (let i = 0; i < body.length; i++) {
		const c = body.charCodeAt(i);
		if (c === 123) {
			const top = frames[frames.length - 1];
			if (top) top.hasChild = true;
			frames.push({
				start: i,
				dollar: i > 0 && body.charCodeAt(i - 1) === 36,
				hasChild: false,
				hasSeqDots: false,
				hasValid: false
			});
		} else if (c === 125) {
			const frame = frames.pop();
			/* c8 ignore start */
			if (!frame) continue;
			/* c8 ignore stop */
			const frameDepth = frames.length + 1;
			let expands = false;
			if (!frame.dollar) {
				if (frame.hasChild) expands = !frame.hasSeqDots && frame.hasValid;
				else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
					const inner = body.slice(frame.start + 1, i);
					expands = numericSequencePattern.test(inner) || alphaSequencePattern.test(inner);
				}
			}
			if (expands) {
				const parent = frames[frames.length - 1];
				if (parent) parent.hasValid = true;
				else hasNested = true;
			}
		} else if (c === 46 && body.charCodeAt(i + 1) === 46) {
			const top = frames[frames.length - 1];
			if (!top) {
				if (i + 2 < body.length && !body.startsWith(escRewrittenClose, i + 2)) return "topLevelSeq";
			} else if (body.charCodeAt(i + 2) !== 125 && !body.startsWith(escRewrittenClose, i + 2)) top.hasSeqDots = true;
		}
	}
	return hasNested ? "nestedSeq" : "none";
}
function runsPast(str, budget) {
	const limit = Math.min(str.length, budget.remaining + 1);
	let depth = 0;
	let separated = false;
	for (let i = 0; i < limit; i++) {
		const c = str.charCodeAt(i);
		if (c === 123) depth++;
		else if (c === 125) {
			if (depth > 0) depth--;
			else if (separated) {
				budget.remaining -= i + 1;
				return i;
			}
		} else if (depth === 0) {
			if (c === 44 || c === 46 && str.charCodeAt(i + 1) === 46 && str.charCodeAt(i + 2) !== 125 && !str.startsWith(escRewrittenClose, i + 2)) separated = true;
		}
	}
	budget.remaining -= str.length;
	return -1;
}
function parseCommaParts(str, budget) {
	const parts = [];
	let carry = "";
	for (;;) {
		const m = balancedWithBudget(str, str, budget);
		if (budget.remaining < 0) return;
		if (!m) {
			const tail = str.split(",");
			tail[0] = carry + tail[0];
			pushAll(parts, tail);
			return parts;
		}
		const { pre, body, post } = m;
		const p = pre.split(",");
		p[0] = carry + p[0];
		p[p.length - 1] += "{" + body + "}";
		if (!post.length) {
			pushAll(parts, p);
			return parts;
		}
		carry = p.pop();
		pushAll(parts, p);
		str = post;
	}
}
function bound(value, fallback) {
	return value === void 0 || isNaN(value) ? fallback : value;
}
function expand$1(str, options = {}) {
	if (!str) return [];
	const max = bound(options.max, EXPANSION_MAX);
	const maxLength = bound(options.maxLength, EXPANSION_MAX_LENGTH);
	const maxDepth = bound(options.maxDepth, EXPANSION_MAX_DEPTH);
	const maxRewrites = bound(options.maxRewrites, EXPANSION_MAX_REWRITES);
	const maxSteps = bound(options.maxSteps, EXPANSION_MAX_STEPS);
	if (str.slice(0, 2) === "{}") str = "\\{\\}" + str.slice(2);
	const escaped = escapeBraces(str);
	const budget = {
		remaining: maxSteps,
		rewrote: false,
		escaped: escaped !== str
	};
	const out = expand_(escaped, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
	if (escaped === str && !budget.rewrote) return out;
	return out.map(unescapeBraces);
}
function embrace(str) {
	return "{" + str + "}";
}
function isPadded(el) {
	return /^-?0\d/.test(el);
}
function lte(i, y) {
	return i <= y;
}
function gte(i, y) {
	return i >= y;
}
function combine(acc, accLengths, pre, values, max, maxLength, dropEmpties, budget, lengths = []) {
	const out = [];
	let length = 0;
	let nonEmpty;
	const measure = budget.escaped || budget.rewrote;
	const preLength = unescapedLength(pre, budget);
	const valueLengths = [];
	const nonEmptyLengths = [];
	outer: for (let a = 0; a < acc.length; a++) {
		const prefix = acc[a] + pre;
		const prefixLength = measure ? (accLengths[a] ?? acc[a].length) + preLength : prefix.length;
		let vs = values;
		let vLengths = valueLengths;
		if (dropEmpties && !prefix) {
			if (!nonEmpty) nonEmpty = values.filter((v) => v);
			vs = nonEmpty;
			vLengths = nonEmptyLengths;
		}
		for (let v = 0; v < vs.length; v++) {
			if (out.length >= max) break outer;
			const value = vs[v];
			const expansionLength = prefixLength + (measure ? vLengths[v] ??= unescapeBraces(value).length : value.length);
			if (length + expansionLength > maxLength) break outer;
			out.push(prefix + value);
			if (measure) lengths.push(expansionLength);
			length += expansionLength;
		}
	}
	budget.remaining -= out.length;
	return out;
}
function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
	const n = body.split(/\.\./);
	const N = [];
	/* c8 ignore start */
	if (n[0] === void 0 || n[1] === void 0) return N;
	/* c8 ignore stop */
	const x = numeric(n[0]);
	const y = numeric(n[1]);
	const width = Math.max(n[0].length, n[1].length);
	let incr = n.length === 3 && n[2] !== void 0 ? Math.max(Math.abs(numeric(n[2])), 1) : 1;
	let test = lte;
	if (y < x) {
		incr *= -1;
		test = gte;
	}
	const pad = isPadded(n[0]) || isPadded(n[1]);
	const cost = pad ? width : 1;
	let length = 0;
	for (let i = x; test(i, y) && N.length < max; i += incr) {
		budget.remaining -= cost;
		if (budget.remaining < 0) return;
		let c;
		if (isAlphaSequence) {
			c = String.fromCharCode(i);
			if (c === "\\") c = "";
		} else {
			c = String(i);
			if (pad) {
				const need = width - c.length;
				if (need > 0) {
					const z = new Array(need + 1).join("0");
					if (i < 0) c = "-" + z + c.slice(1);
					else c = z + c;
				}
			}
		}
		if (length + c.length > maxLength) break;
		N.push(c);
		length += c.length;
	}
	return N;
}
function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
	budget.remaining -= CALL_STEPS;
	if (depth > maxDepth) return [str];
	let acc = [""];
	let accLengths = [];
	let rewrites = 0;
	let dropEmpties = false;
	let firstGroup = true;
	let masked = str;
	let noCommaSet = false;
	let noRunsPast = false;
	let pending = "";
	for (;;) {
		const m = balancedWithBudget(str, masked, budget);
		if (!m) {
			const tail = pending + str;
			return combine(acc, accLengths, tail, [""], max, maxLength, dropEmpties, budget);
		}
		if (m.unmatched) masked = maskUnmatchedOpens(masked, budget);
		const pre = pending + m.pre;
		const literal = () => combine(acc, accLengths, pre + "{" + m.body + "}" + m.post, [""], max, maxLength, dropEmpties, budget);
		if (/\$$/.test(m.pre)) {
			pending = "";
			const lengths = [];
			acc = combine(acc, accLengths, pre + "{" + m.body + "}", [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths);
			accLengths = lengths;
			firstGroup = false;
			if (!m.post.length) break;
			str = m.post;
			masked = masked.slice(m.end + 1);
			continue;
		}
		const isNumericSequence = numericSequencePattern.test(m.body);
		const isAlphaSequence = alphaSequencePattern.test(m.body);
		const isSequence = isNumericSequence || isAlphaSequence;
		const isOptions = m.body.indexOf(",") >= 0;
		if (!isSequence && !isOptions) {
			const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
			if (budget.remaining < 0) return literal();
			if (m.post.length && bodyInfo !== "topLevelSeq") {
				if (!noCommaSet && rewrites < maxRewrites) {
					if (commaSetFollows(m.post, budget)) {
						rewrites++;
						budget.rewrote = true;
						str = m.pre + "{" + m.body + escRewrittenClose + m.post;
						masked = masked.slice(0, m.end) + escRewrittenClose + masked.slice(m.end + 1);
						isTop = true;
						continue;
					}
					if (budget.remaining < 0) return literal();
					noCommaSet = true;
				}
				if (!noRunsPast) {
					const past = runsPast(m.post, budget);
					if (budget.remaining < 0) return literal();
					if (past >= 0) {
						firstGroup = false;
						pending = pre + "{" + m.body + "}" + m.post.slice(0, past + 1);
						str = m.post.slice(past + 1);
						masked = masked.slice(m.end + 1 + past + 1);
						continue;
					}
					noRunsPast = true;
				}
			}
			if (bodyInfo === "nestedSeq") {
				const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
				if (budget.remaining < 0) return literal();
				pending = "";
				firstGroup = false;
				const lengths = [];
				const next = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths);
				if (budget.remaining < 0) return literal();
				acc = next;
				accLengths = lengths;
				if (!m.post.length) break;
				str = m.post;
				masked = masked.slice(m.end + 1);
				continue;
			}
			firstGroup = false;
			pending = pre + "{" + m.body + "}";
			str = m.post;
			masked = masked.slice(m.end + 1);
			continue;
		}
		pending = "";
		if (firstGroup) {
			dropEmpties = isTop && !isSequence;
			firstGroup = false;
		}
		let values;
		if (isSequence) {
			values = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
			if (!values) return literal();
		} else {
			let n = parseCommaParts(m.body, budget);
			if (!n) return literal();
			if (n.length === 1 && n[0] !== void 0) {
				n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
				if (budget.remaining < 0) return literal();
				/* c8 ignore start */
				if (n.length === 1) {
					const lengths = [];
					const next = combine(acc, accLengths, pre + n[0], [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths);
					if (budget.remaining < 0) return literal();
					acc = next;
					accLengths = lengths;
					if (!m.post.length) break;
					str = m.post;
					masked = masked.slice(m.end + 1);
					continue;
				}
				/* c8 ignore stop */
			}
			let dropsEmpties = dropEmpties && !m.post.length && !pre;
			for (let d = 0; dropsEmpties && d < acc.length; d++) if (acc[d]) dropsEmpties = false;
			values = [];
			let valuesLength = 0;
			outer: for (let j = 0; j < n.length; j++) {
				const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
				if (budget.remaining < 0) return literal();
				for (let k = 0; k < expanded.length; k++) {
					const v = expanded[k];
					if (dropsEmpties && !v) continue;
					const vLength = unescapedLength(v, budget);
					if (values.length >= max || valuesLength + vLength > maxLength) break outer;
					values.push(v);
					valuesLength += vLength;
				}
			}
		}
		const lengths = [];
		const next = combine(acc, accLengths, pre, values, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
		if (budget.remaining < 0) return literal();
		acc = next;
		accLengths = lengths;
		if (!m.post.length) break;
		str = m.post;
		masked = masked.slice(m.end + 1);
	}
	return acc;
}

// node_modules/@isaacs/nonrecursive-glob-match/dist/esm/index.min.js?guard
const e = (e, t) => e === t ? {
	t: `lit`,
	ch: String(e)
} : {
	t: `class`,
	re: RegExp(`^[${e}-${t}]$`)
}, t = (t, n) => n.map((n) => [e(t, t), ...n]), n = (r, i) => {
	let a = 0;
	for (; a < r.length && r[a] === i[a];) a++;
	if (a) {
		let t = Array.from(r.slice(0, a), (t) => e(+t, +t));
		return n(r.slice(a), i.slice(a)).map((e) => [...t, ...e]);
	}
	if (!r) return [[]];
	let o = +r[0], s = +i[0], c = r.slice(1), l = i.slice(1), u = `0`.repeat(c.length), d = `9`.repeat(c.length), f = [];
	c !== u && f.push(...t(o++, n(c, d)));
	let p = l === d ? [] : t(s--, n(u, l));
	return o <= s && f.push([e(o, s), ...Array.from(c, () => e(0, 9))]), f.push(...p), f;
}, r = (e, t, r) => {
	if (r) return n(String(e).padStart(r, `0`), String(t).padStart(r, `0`));
	let i = [];
	for (let r = String(e).length; r <= String(t).length; r++) {
		let a = Math.max(e, r === 1 ? 0 : 10 ** (r - 1)), o = Math.min(t, 10 ** r - 1);
		i.push(...n(String(a), String(o)));
	}
	return i;
}, i = (e, t) => {
	let n = Number(e), i = Number(t);
	if (!Number.isSafeInteger(n) || !Number.isSafeInteger(i)) return;
	n > i && ([n, i] = [i, n]);
	let a = /^-?0\d/.test(e) || /^-?0\d/.test(t) ? Math.max(e.length, t.length) : 0, o = [];
	if (n < 0) {
		let e = r(Math.max(-i, 1), -n, a && a - 1);
		o.push(...e.map((e) => [{
			t: `lit`,
			ch: `-`
		}, ...e]));
	}
	return i >= 0 && o.push(...r(Math.max(n, 0), i, a)), o;
}, a = {
	"[:alnum:]": [`\\p{L}\\p{Nl}\\p{Nd}`],
	"[:alpha:]": [`\\p{L}\\p{Nl}`],
	"[:ascii:]": [`\\x00-\\x7f`],
	"[:blank:]": [`\\p{Zs}\\t`],
	"[:cntrl:]": [`\\p{Cc}`],
	"[:digit:]": [`\\p{Nd}`],
	"[:graph:]": [`\\p{Z}\\p{C}`, !0],
	"[:lower:]": [`\\p{Ll}`],
	"[:print:]": [`\\p{C}`, !0],
	"[:punct:]": [`\\p{P}\\p{S}`],
	"[:space:]": [`\\p{Z}\\t\\r\\n\\v\\f`],
	"[:upper:]": [`\\p{Lu}`],
	"[:word:]": [`\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}`],
	"[:xdigit:]": [`A-Fa-f0-9`]
}, o = (e) => e.replace(/[[\]\\^-]/g, `\\$&`), s = /$./, c = /^./su, l = (e, t, n = !1, r) => {
	let i = (e) => {
		let t = r ? e.normalize(r) : e;
		return [...t].length === 1 ? t : e;
	}, l = t;
	if (e.charAt(l) !== `[`) throw Error(`not in a brace expression`);
	let u = [], d = [], f = l + 1, p = !1, m = !1, h = !1, g = l, _ = ``, v = !1;
	e: for (; f < e.length;) {
		let t = String.fromCodePoint(e.codePointAt(f));
		if ((t === `!` || t === `^`) && f === l + 1) {
			h = !0, f++;
			continue;
		}
		if (t === `]` && p && !m) {
			g = f + 1;
			break;
		}
		if (p = !0, t === `\\` && !m) {
			m = !0, f++;
			continue;
		}
		if (t === `[` && !m) {
			for (let [t, [n, r]] of Object.entries(a)) if (e.startsWith(t, f)) {
				_ && (v = !0), f += t.length, r ? d.push(n) : u.push(n);
				continue e;
			}
		}
		m = !1;
		let n = i(t);
		_ ? (n.codePointAt(0) > _.codePointAt(0) ? u.push(o(_) + `-` + o(n)) : n === _ && u.push(o(n)), _ = ``, f += t.length) : e.startsWith(`-]`, f + t.length) ? (u.push(o(n + `-`)), f += t.length + 1) : e.startsWith(`-`, f + t.length) ? (_ = n, f += t.length + 1) : (u.push(o(n)), f += t.length);
	}
	if (g < f) return [s, 0];
	if (v || !u.length && !d.length) return [h && !v ? c : s, g - l];
	let y = `[` + (h ? `^` : ``) + u.join(``) + `]`, b = `[` + (h ? `` : `^`) + d.join(``) + `]`, x = `^` + (u.length && d.length ? `(` + y + `|` + b + `)` : u.length ? y : b);
	return [new RegExp(x, n ? `iu` : `u`), g - l];
}, u = {
	t: `match`,
	id: 0
}, d = (e) => ({
	t: `lit`,
	ch: e
}), f = (e) => e.replace(/[\\^$.*+?()[\]{}|/]/g, `\\$&`), p = (e) => RegExp(`^${f(e)}$`, `iu`), m = /* @__PURE__ */ new Map(), h = (e) => {
	let t = m.get(e);
	return t || (t = p(e), m.size >= 1e3 && m.clear(), m.set(e, t)), t;
}, g = (e, t) => {
	if (t === e.ch) return !0;
	if (!e.re) return !1;
	let n = t.charCodeAt(0);
	if (n >= 128) return e.re.test(t);
	let r = e.ascii ??= /* @__PURE__ */ new Uint8Array(128);
	return r[n] ||= e.re.test(t) ? 1 : 2, r[n] === 1;
}, _ = (e, t, n, r, a) => {
	let o = [];
	for (let s = 0; s < e.length;) {
		let c = String.fromCodePoint(e.codePointAt(s));
		if (a) {
			let t = c === `\\` && e.startsWith(a, s + 1) ? 1 : 0;
			if (t || c === a) {
				let n = s + t + a.length, r = e.indexOf(a, n), c = /^(-?\d+)\.\.(-?\d+)$/.exec(e.slice(n, r)), l = r !== -1 && c && i(c[1], c[2]);
				if (l) {
					o.push({
						t: `ext`,
						type: `@`,
						alts: l
					}), s = r + a.length;
					continue;
				}
			}
		}
		if (c === `\\`) {
			let t = e.codePointAt(s + 1), n = t === void 0 ? c : String.fromCodePoint(t);
			o.push(d(n)), s += 1 + n.length;
		} else {
			if (c === `[`) {
				let [n, i] = l(e, s, t, r);
				if (i) {
					o.push({
						t: `class`,
						re: n
					}), s += i;
					continue;
				}
			}
			!n && `!?+*@`.includes(c) && e[s + 1] === `(` ? (o.push({
				t: `open`,
				type: c
			}), s += 2) : (o.push(!n && c === `|` ? { t: `bar` } : !n && c === `)` ? { t: `close` } : c === `*` ? { t: `star` } : c === `?` ? { t: `any` } : d(c)), s += c.length);
		}
	}
	return o;
}, v = (e) => {
	let t = /* @__PURE__ */ new Map(), n = [];
	return e.forEach((e, r) => {
		e.t === `open` ? n.push(r) : e.t === `close` && n.length && t.set(n.pop(), r);
	}), t;
}, y = (e, t, n, r, i) => {
	let a = [], o = [a];
	for (let s = n; s < r; s++) {
		let n = e[s], r = t.get(s);
		if (n.t === `open` && r !== void 0) {
			let i = y(e, t, s + 1, r, !1);
			a.push({
				t: `ext`,
				type: n.type,
				alts: i
			}), s = r;
		} else n.t === `bar` && !i ? o.push(a = []) : n.t === `open` ? a.push(d(n.type), d(`(`)) : n.t === `bar` ? a.push(d(`|`)) : n.t === `close` ? a.push(d(`)`)) : a.push(n);
	}
	return o;
}, b = (e, t) => {
	let n = [], r = ``, i = () => {
		for (let e of r.normalize(t)) n.push(d(e));
		r = ``;
	};
	for (let a of e) a.t === `lit` ? r += a.ch : (i(), n.push(a.t === `ext` ? {
		...a,
		alts: a.alts.map((e) => b(e, t))
	} : a));
	return i(), n;
}, x = (e, t) => {
	let n = 1, r = (e) => ({
		t: `split`,
		id: n++,
		out: e
	}), i = (e, t) => e.reduceRight((e, t) => a(t, e), t), a = (e, a) => {
		switch (e.t) {
			case `lit`:
				let r = t ? h(e.ch) : void 0;
				return {
					t: `lit`,
					id: n++,
					ch: e.ch,
					re: r,
					next: a
				};
			case `any`:
			case `star`: return {
				t: e.t,
				id: n++,
				next: a
			};
			case `class`: return {
				t: `class`,
				id: n++,
				re: e.re,
				next: a
			};
		}
		let o = (t) => e.alts.map((e) => i(e, t));
		switch (e.type) {
			case `@`: return r(o(a));
			case `?`: return r([a, ...o(a)]);
			case `!`: return {
				t: `neg`,
				id: n++,
				sub: r(o(u)),
				next: a
			};
		}
		let s = r([]), c = r(o(s));
		return s.out.push(a, c), e.type === `*` ? s : c;
	};
	return [i(e, u), n];
}, S = (e) => {
	let t = [], n = /* @__PURE__ */ new Set(), r = (e) => e.t === `match` ? `match` : String(e.id), i = (e, a) => {
		if (e.t === `match` || n.has(e)) return;
		n.add(e);
		let o = (n) => t.push(`${a}${e.id}: ${n}`);
		switch (e.t) {
			case `split`:
				o(`split -> ${e.out.map(r).join(`, `)}`);
				for (let t of e.out) i(t, a);
				return;
			case `neg`: return o(`!(${r(e.sub)}) -> ${r(e.next)}`), i(e.sub, a + `  `), i(e.next, a);
			case `lit`:
				o(`${JSON.stringify(e.ch)} -> ${r(e.next)}`);
				break;
			case `class`:
				o(`${e.re} -> ${r(e.next)}`);
				break;
			default: o(`${e.t === `any` ? `?` : `*`} -> ${r(e.next)}`);
		}
		i(e.next, a);
	};
	return i(e, ``), [`start -> ${r(e)}`, ...t].join(`
`);
};
var C = class {
	gen;
	threads = [];
	match = !1;
	runs = [];
	byNeg = /* @__PURE__ */ new Map();
	ids = [];
	constructor(e) {
		this.gen = e;
	}
	get dead() {
		return !this.threads.length && !this.match && !this.runs.length;
	}
};
let w = 0, T = 0;
const E = (e = 1) => {
	if ((w += e) > T) throw RangeError(`pattern is too complex to match`);
}, D = (e, t) => {
	if (E(), e.ids.length !== t.ids.length || e.runs.length !== t.runs.length) return !1;
	for (let n = 0; n < e.ids.length; n++) if (E(), e.ids[n] !== t.ids[n]) return !1;
	return e.runs.every((e) => t.byNeg.get(e.neg)?.some((t) => D(t.state, e.state)));
}, O = (e) => ({
	has: new Float64Array(e),
	seen: new Float64Array(e),
	gen: 0
});
var k = class {
	dots;
	dotStart;
	#e;
	constructor(e, t, n) {
		this.dots = e, this.dotStart = t, this.#e = n;
	}
	state() {
		return new C(++this.#e.gen);
	}
	done(e) {
		return E(e.threads.length + 1), e.ids = e.threads.map((e) => e.id).sort((e, t) => e - t), e.match && e.ids.unshift(u.id), e;
	}
	#t(e, t) {
		let { seen: n } = this.#e;
		return n[t.id] !== e.gen && (n[t.id] = e.gen, !0);
	}
	#n(e, t) {
		let { has: n } = this.#e;
		return n[t.id] !== e.gen && (n[t.id] = e.gen, e.threads.push(t), !0);
	}
	restricted(e, t) {
		return t && (this.dots || this.dotStart && e === 0);
	}
	add(e, t, n, r) {
		switch (E(), t.t) {
			case `split`:
				if (!this.#t(e, t)) return;
				for (let i of t.out) this.add(e, i, n, r);
				return;
			case `neg`:
				if (!this.#t(e, t)) return;
				let i = this.state();
				return this.add(i, t.sub, n, !1), this.done(i), this.addRun(e, {
					t: `run`,
					neg: t,
					state: i
				}, n, r);
			case `star`:
				if (this.restricted(n, r)) return;
				this.#n(e, t) && this.add(e, t.next, n, r);
				return;
			case `match`:
				e.match = !0;
				return;
			default: this.#n(e, t);
		}
	}
	addRun(e, t, n, r) {
		let i = e.byNeg.get(t.neg);
		if (!i) e.byNeg.set(t.neg, [t]);
		else {
			for (let e of i) if (D(e.state, t.state)) return;
			i.push(t);
		}
		e.runs.push(t), t.state.match || this.add(e, t.neg.next, n, r);
	}
	step(e, t, n, r) {
		let i = this.state();
		for (let a of e.threads) switch (a.t) {
			case `lit`:
				g(a, t) && this.add(i, a.next, n + 1, r);
				break;
			case `any`:
				this.restricted(n, r) || this.add(i, a.next, n + 1, r);
				break;
			case `class`:
				!this.restricted(n, r) && a.re.test(t) && this.add(i, a.next, n + 1, r);
				break;
			case `star`: this.restricted(n, r) || this.add(i, a, n + 1, r);
		}
		if (!this.restricted(n, r)) for (let a of e.runs) {
			if (a.state.dead) {
				this.addRun(i, a, n + 1, r);
				continue;
			}
			let e = this.step(a.state, t, n, !1);
			this.addRun(i, {
				t: `run`,
				neg: a.neg,
				state: e
			}, n + 1, r);
		}
		return this.done(i);
	}
};
const A = (e) => {
	E(e.ids.length + 1);
	let t = e.ids.join();
	return e.runs.length ? `${t}|${e.runs.map((e) => `${e.neg.id}(${A(e.state)})`).sort().join(`|`)}` : t;
};
var j = class {
	#e;
	#t = /* @__PURE__ */ new Map();
	#n = 0;
	#r;
	#i;
	#a;
	#o;
	constructor(e, t) {
		this.#e = e, this.#a = new k(!1, !1, t), this.#o = new k(!1, !0, t);
	}
	#s(e) {
		return {
			state: e,
			match: e.match,
			dead: e.dead,
			next: /* @__PURE__ */ new Map()
		};
	}
	#c(e) {
		this.#n > 262144 && this.#l();
		let t = A(e), n = this.#t.get(t);
		if (n) return n;
		let r = this.#s(e);
		return this.#t.set(t, r), this.#n += t.length + 1, r;
	}
	#l() {
		this.#t.clear(), this.#n = 0, this.#r = void 0, this.#i = void 0;
	}
	start(e) {
		if (e) {
			if (this.#i) return this.#i;
			let e = this.#o.state();
			return this.#o.add(e, this.#e, 0, !0), this.#i = this.#s(this.#o.done(e));
		}
		if (this.#r) return this.#r;
		let t = this.#a.state();
		return this.#a.add(t, this.#e, 0, !0), this.#r = this.#c(this.#a.done(t));
	}
	next(e, t) {
		let n = t.charCodeAt(0), r = n < 128 ? void 0 : e.next.get(t);
		if (r) return r;
		let i = e === this.#i ? this.#c(this.#o.step(e.state, t, 0, !0)) : this.#c(this.#a.step(e.state, t, 1, !0));
		return n < 128 ? (e.ascii || (e.ascii = Array(128), this.#n += 128), e.ascii[n] = i) : e.next.set(t, i), this.#n++, i;
	}
};
const M = (e) => {
	let t = [];
	for (let n = e; n.t !== `match`; n = n.next) {
		if (n.t === `split` || n.t === `neg`) return;
		t.push(n);
	}
	return t;
}, N = (e, t, n, r) => {
	let i = e.length - 1;
	for (; i >= 0 && e[i].t !== `star`;) i--;
	let a = 0, o = n, s = -1, c = 0;
	for (; o < r;) {
		let n = e[a];
		if (n?.t === `star`) {
			if (a === i) {
				let t = r - (e.length - ++a);
				if (t < o) return !1;
				o = t, s = -1;
				continue;
			}
			s = a++, c = o;
			continue;
		}
		let l = t[o];
		if (n && (n.t === `any` || n.t === `lit` && g(n, l) || n.t === `class` && n.re.test(l))) a++, o++;
		else {
			if (s === -1) return !1;
			a = s + 1, o = ++c;
		}
	}
	for (; e[a]?.t === `star`;) a++;
	return a === e.length;
}, P = (e) => {
	let t = 0, n = 0;
	for (let r of e) {
		let [e, i] = F(r);
		t += e, n += i;
	}
	return [t, n];
}, F = (e) => {
	if (e.t === `star`) return [0, 1 / 0];
	if (e.t !== `ext`) return [1, 1];
	if (e.type === `!`) return [0, 1 / 0];
	let t = e.alts.map(P), n = Math.min(...t.map((e) => e[0])), r = Math.max(...t.map((e) => e[1])), i = r === 0 ? 0 : 1 / 0;
	return e.type === `@` ? [n, r] : e.type === `?` ? [0, r] : e.type === `*` ? [0, i] : [n, i];
}, I = (e, t, n) => {
	for (let r = 0; r < e.length; r++) if (!g(e[r], t[n + r])) return !1;
	return !0;
}, L = /[/\ud800-\udfff]/, R = /[\ud800-\udfff]/, z = (e) => R.test(e) ? [...e] : e, B = (e) => {
	if (e.includes(`/`)) throw Error(`can only match a single path portion, got: ` + e);
};
var V = class {
	pattern;
	options;
	#e;
	#t;
	#n;
	#r;
	#i;
	#a = !1;
	#o;
	#s;
	#c = !1;
	#l = 0;
	#u = 1 / 0;
	#d = [];
	#f = [];
	#p;
	#m;
	#h = !1;
	#g;
	#_;
	constructor(e, t = {}) {
		if (e.includes(`/`)) throw Error(`can only match a single path portion, got pattern: ` + e);
		this.pattern = e, this.options = t;
		let { nocase: n = !1, noext: r = !1, normalize: i } = t;
		this.#_ = i === !0 ? `NFC` : i || void 0;
		let a = /^[?*+@]\(\)$/.test(e), o = _(e, n, r || a, this.#_, t.rangeMark), [s] = y(o, v(o), 0, o.length, !0);
		this.#_ && (s = b(s, this.#_));
		let [c, l] = x(s, n);
		if (this.#e = c, this.#t = l, s.every((e) => e.t === `lit`)) this.#i = s.map((e) => e.ch).join(``), this.#a = n;
		else {
			let e = (e) => e.t === `lit` ? n ? {
				ch: e.ch,
				re: h(e.ch)
			} : { ch: e.ch } : void 0;
			for (let t of s) {
				let n = e(t);
				if (!n) break;
				this.#d.push(n);
			}
			for (let t = s.length - 1; t >= 0; t--) {
				let n = e(s[t]);
				if (!n) break;
				this.#f.unshift(n);
			}
			this.#h = !!(this.#d.length || this.#f.length), n || (this.#p = this.#d.map((e) => e.ch).join(``), this.#m = this.#f.map((e) => e.ch).join(``)), this.#s = M(this.#e)?.slice(this.#d.length, -this.#f.length || void 0), this.#c = !!this.#s?.every((e) => e.t === `star` || e.t === `any`);
			let [t, r] = P(s);
			this.#l = t, this.#u = r;
		}
	}
	test(e) {
		return this.#_ ? (B(e), this.#v(e.normalize(this.#_))) : L.test(e) ? (B(e), this.#v(e, [...e])) : this.#v(e, e);
	}
	testUnchecked(e) {
		return this.#v(this.#_ ? e.normalize(this.#_) : e);
	}
	#v(e, t) {
		if (this.#i !== void 0) return this.#a ? (this.#o ??= p(this.#i)).test(e) : e === this.#i;
		let n = this.#l, r = this.#u;
		if (t === void 0) {
			let i = e.length, a = i + 1 >> 1;
			if (i < n || a > r) return !1;
			(a < n || i > r) && (t = z(e));
		}
		if (t !== void 0 && (t.length < n || t.length > r)) return !1;
		let i = this.#d.length;
		if (this.#h) {
			if (this.#p !== void 0 && this.#m !== void 0) {
				if (!e.startsWith(this.#p) || !e.endsWith(this.#m)) return !1;
			} else {
				t ??= z(e);
				let n = t.length - this.#f.length;
				if (!I(this.#d, t, 0) || !I(this.#f, t, n)) return !1;
			}
		}
		let a = !this.options.dot && e.startsWith(`.`);
		if (this.#s) {
			if (e === `.` || e === `..` || a && !i) return !1;
			if (this.#c) return !0;
			t ??= z(e);
			let n = t.length - this.#f.length;
			return N(this.#s, t, i, n);
		}
		if (t ??= z(e), w = 0, T = Math.min(16 * (t.length + 1) * this.#t, 4194304), e === `.` || e === `..`) {
			this.#n ??= O(this.#t);
			let e = this.#r ??= new k(!0, !1, this.#n), n = e.state();
			e.add(n, this.#e, 0, !0);
			let r = e.done(n);
			for (let n = 0; n < t.length; n++) r = e.step(r, t[n], n, !0);
			return r.match;
		}
		this.#n ??= O(this.#t);
		let o = this.#g ??= new j(this.#e, this.#n), s = o.start(a), c = t === e;
		for (let n = 0; n < t.length; n++) {
			if (s.dead) return !1;
			let r = c ? e.charCodeAt(n) : t[n].charCodeAt(0);
			s = s.ascii?.[r] ?? o.next(s, t[n]);
		}
		return s.match;
	}
	toString() {
		return S(this.#e);
	}
};

// node_modules/minimatch/dist/esm/assert-valid-pattern.js?guard
const MAX_PATTERN_LENGTH = 65536;
const assertValidPattern = (pattern) => {
	if (typeof pattern !== "string") throw new TypeError("invalid pattern");
	if (pattern.length > 65536) throw new TypeError("pattern is too long");
};

// node_modules/minimatch/dist/esm/escape.js?guard
const escape = (s, { windowsPathsNoEscape: wpne = false, allowWindowsEscape, magicalBraces = false } = {}) => {
	const windowsPathsNoEscape = wpne || allowWindowsEscape === false;
	const e = magicalBraces ? windowsPathsNoEscape ? s.replace(/[?*()[\]{}]/g, "[$&]") : s.replace(/[?*()[\]\\{}]/g, "\\$&") : windowsPathsNoEscape ? s.replace(/[?*()[\]]/g, "[$&]") : s.replace(/[?*()[\]\\]/g, "\\$&");
	const c = e.charAt(0);
	if (c === "#") return (windowsPathsNoEscape ? "[#]" : "\\#") + e.slice(1);
	if (c === "!") return (windowsPathsNoEscape ? "@(!)" : "\\!") + e.slice(1);
	return e;
};

// node_modules/minimatch/dist/esm/unescape.js?guard
const unescape = (s, { windowsPathsNoEscape: wpne = false, allowWindowsEscape, magicalBraces = true } = {}) => {
	const windowsPathsNoEscape = wpne || allowWindowsEscape === false;
	if (windowsPathsNoEscape && s.startsWith("@(!)")) return "!" + unescape(s.slice(4), {
		windowsPathsNoEscape,
		magicalBraces
	});
	if (magicalBraces) return windowsPathsNoEscape ? s.replace(/\[([^/\\])\]/gu, "$1") : s.replace(/\\.|\[([^/\\])\]/gu, (match, value) => value ?? match).replace(/\\([^/])/g, "$1");
	return windowsPathsNoEscape ? s.replace(/\[([^/\\{}])\]/gu, "$1") : s.replace(/\\.|\[([^/\\{}])\]/gu, (match, value) => value ?? match).replace(/\\([^/{}])/g, "$1");
};

// node_modules/minimatch/dist/esm/index.js?guard
const DEFAULT_BRACE_EXPAND_MAX = 1e5;
const DEFAULT_GLOB_STAR_RECURSION_MAX = 200;
const limit = (v) => Number.isFinite(v) ? v : void 0;
const AWE_KEY = "allowWindowsEscape";
const minimatch = (p, pattern, options) => {
	assertValidPattern(pattern);
	if (!options?.nocomment && pattern.charAt(0) === "#") return false;
	return cachedMinimatch(pattern, options).match(p);
};
let cache = /* @__PURE__ */ new Map();
let oldCache = /* @__PURE__ */ new Map();
let cacheSize = 0;
let cacheTotalWeight = 0;
const cacheMax = 256;
const cacheMaxWeight = 32768;
const cacheMaxEntryWeight = 4096;
const cacheWeight = (mm, pattern) => {
	let s = 0;
	for (const g of mm.globSet) {
		s += g.length + 1;
		if (s > cacheMaxEntryWeight) return s;
	}
	let r = 0;
	for (const parts of mm.globParts) {
		for (const p of parts) r += p.length + 1;
		if (r > cacheMaxEntryWeight) return r;
	}
	return pattern.length + Math.max(s, r);
};
const tri = (v) => v === void 0 ? 0 : v ? 2 : 1;
const booleanWeights = new Map(Object.keys({
	nobrace: 0,
	nocomment: 0,
	nonegate: 0,
	noglobstar: 0,
	noext: 0,
	nonull: 0,
	partial: 0,
	dot: 0,
	nocase: 0,
	nocaseMagicOnly: 0,
	magicalBraces: 0,
	matchBase: 0,
	flipNegate: 0,
	preserveMultipleSlashes: 0,
	windowsNoMagicRoot: 0
}).map((k, i) => [k, 24 * 3 ** i]));
const jsonKey = (o) => JSON.stringify(copyOptions(o), (_, v) => typeof v === "string" ? "s" + v : typeof v === "number" && !Number.isFinite(v) ? "n" + v : v);
const optionsKey = (o) => {
	let n = 0;
	let wpe = false;
	for (const k in o) {
		const v = o[k];
		switch (k) {
			case "windowsPathsNoEscape":
				if (v) wpe = true;
				break;
			case AWE_KEY:
				if (v === false) wpe = true;
				break;
			case "platform": {
				const p = v || defaultPlatform;
				if (p === defaultPlatform) break;
				if (p === "darwin") n += 3;
				else if (p === "win32") n += 6;
				else if (p === "linux") n += 9;
				else return jsonKey(o);
				break;
			}
			case "optimizationLevel":
				if (v === void 0) break;
				n += v >= 2 ? 1 : v >= 1 ? 0 : 2;
				break;
			case "braceExpandMax":
				if ((limit(v) ?? DEFAULT_BRACE_EXPAND_MAX) !== DEFAULT_BRACE_EXPAND_MAX) return jsonKey(o);
				break;
			case "maxGlobstarRecursion":
				if ((limit(v) ?? DEFAULT_GLOB_STAR_RECURSION_MAX) !== DEFAULT_GLOB_STAR_RECURSION_MAX) return jsonKey(o);
				break;
			case "normalize":
				if (v !== void 0) return jsonKey(o);
				break;
			default: n += (booleanWeights.get(k) ?? 0) * tri(v);
		}
	}
	return wpe ? n + 12 : n;
};
const copyOptions = (o) => {
	const copy = Object.create(null);
	for (const k in o) copy[k] = o[k];
	return copy;
};
const noOptions = {};
const cachedMinimatch = (pattern, options) => {
	options ||= noOptions;
	const key = optionsKey(options);
	let mm = cache.get(key)?.get(pattern);
	if (mm) return mm;
	mm = oldCache.get(key)?.get(pattern) ?? new Minimatch(pattern, copyOptions(options));
	const weight = cacheWeight(mm, pattern);
	if (weight > cacheMaxEntryWeight) return mm;
	if (cacheSize >= cacheMax || cacheTotalWeight + weight > cacheMaxWeight) {
		oldCache = cache;
		cache = /* @__PURE__ */ new Map();
		cacheSize = 0;
		cacheTotalWeight = 0;
	}
	let byPattern = cache.get(key);
	if (!byPattern) cache.set(key, byPattern = /* @__PURE__ */ new Map());
	byPattern.set(pattern, mm);
	cacheSize++;
	cacheTotalWeight += weight;
	return mm;
};
const defaultPlatform = typeof process === "object" && process ? process.env?.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix";
const path$6 = {
	win32: { sep: "\\" },
	posix: { sep: "/" }
};
const sep = defaultPlatform === "win32" ? path$6.win32.sep : path$6.posix.sep;
minimatch.sep = sep;
const GLOBSTAR = Symbol("globstar **");
minimatch.GLOBSTAR = GLOBSTAR;
const filter = (pattern, options) => {
	let mm;
	return (p) => (mm ??= cachedMinimatch(pattern, options)).match(p);
};
minimatch.filter = filter;
const ext = (a, b = {}) => {
	const copy = {};
	for (const o of [a, b]) for (const k in o) {
		const v = o[k];
		if (k === "__proto__") Object.assign(copy, { [k]: v });
		else copy[k] = v;
	}
	return copy;
};
const defaults = (def) => {
	let empty = true;
	if (def && typeof def === "object") for (const k in def) {
		empty = false;
		break;
	}
	if (empty) return minimatch;
	const orig = minimatch;
	const m = (p, pattern, options = {}) => orig(p, pattern, ext(def, options));
	return Object.assign(m, {
		Minimatch: class Minimatch extends orig.Minimatch {
			constructor(pattern, options = {}) {
				super(pattern, ext(def, options));
			}
			static defaults(options) {
				return orig.defaults(ext(def, options)).Minimatch;
			}
		},
		unescape: (s, options = {}) => orig.unescape(s, ext(def, options)),
		escape: (s, options = {}) => orig.escape(s, ext(def, options)),
		filter: (pattern, options = {}) => orig.filter(pattern, ext(def, options)),
		defaults: (options) => orig.defaults(ext(def, options)),
		braceExpand: (pattern, options = {}) => orig.braceExpand(pattern, ext(def, options)),
		match: (list, pattern, options = {}) => orig.match(list, pattern, ext(def, options)),
		sep: orig.sep,
		GLOBSTAR
	});
};
minimatch.defaults = defaults;
const braceExpand = (pattern, options = {}) => {
	assertValidPattern(pattern);
	if (options.nobrace || !/\{(?:(?!\{).)*\}/s.test(pattern)) return [pattern];
	const p = options.windowsPathsNoEscape || options[AWE_KEY] === false ? pattern.replace(/\\/g, "\\\\").replace(/\[([{}])\]/g, "[\\$1]") : pattern.replace(/\\\\/g, "\\\\\\\\");
	return expand$1(p, { max: limit(options.braceExpandMax) });
};
minimatch.braceExpand = braceExpand;
const RANGE_MIN = 100;
const rangeRe = /(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g;
const inRepeatOrNegExt = (portion, mark) => {
	const stack = [];
	for (let i = 0; i < portion.length; i++) {
		const c = portion.charAt(i);
		if (c === "\\") i++;
		else if (c === mark) {
			if (stack.some((t) => t !== "@" && t !== "?")) return true;
		} else if (portion.charAt(i + 1) === "(" && "!?+*@".includes(c)) {
			stack.push(c);
			i++;
		} else if (c === ")") stack.pop();
	}
	return false;
};
const match = (list, pattern, options = {}) => {
	const mm = new Minimatch(pattern, options);
	list = list.filter((f) => mm.match(f));
	if (mm.options.nonull && !list.length) list.push(pattern);
	return list;
};
minimatch.match = match;
const classEnd = (pattern, start) => {
	let i = start + 1;
	if (pattern.charAt(i) === "!" || pattern.charAt(i) === "^") i++;
	let sawStart = false;
	for (; i < pattern.length; i++) {
		const c = pattern.charAt(i);
		if (c === "]" && sawStart) return i;
		sawStart = true;
		if (c === "\\") i++;
	}
	return -1;
};
const literal = (pattern, noext) => {
	if (!noext && /^[?*+@]\(\)$/.test(pattern)) return pattern;
	let lit = "";
	let classDot = false;
	let unclosed = false;
	let noParen = false;
	for (let i = 0; i < pattern.length; i++) {
		const c = pattern.charAt(i);
		if (c === "\\") lit += pattern.charAt(++i) || c;
		else if (c === "*" || c === "?") return;
		else if (c === "[") {
			const close = unclosed ? -1 : classEnd(pattern, i);
			if (close === -1) {
				unclosed = true;
				lit += c;
				continue;
			}
			let body = pattern.slice(i + 1, close);
			if (body.startsWith("\\")) body = body.slice(1);
			if ([...body].length !== 1 || "!^".includes(pattern.charAt(i + 1))) return;
			if (body === ".") {
				if (!lit) return void 0;
				classDot = true;
			}
			lit += body;
			i = close;
		} else if (!noext && !noParen && "+@!".includes(c) && pattern.charAt(i + 1) === "(") {
			if (pattern.includes(")", i + 2)) return void 0;
			noParen = true;
			lit += c;
		} else lit += c;
	}
	return classDot && isDots(lit) ? void 0 : lit;
};
const MAX_EXTGLOBS = 256;
const extglobCount = (pattern) => {
	let n = 0;
	for (let i = 0; i < pattern.length - 1; i++) {
		const c = pattern.charAt(i);
		if (c === "\\") i++;
		else if ("+@!?*".includes(c) && pattern.charAt(i + 1) === "(") {
			n++;
			i++;
		}
	}
	return n;
};
const assertValidExtglobs = (pattern) => {
	if (extglobCount(pattern) > MAX_EXTGLOBS) throw new TypeError("pattern has too many extglobs");
};
const extSafe = (pattern) => {
	if (/^[?*+@]\(\)$/.test(pattern) || pattern.includes("[:")) return false;
	let depth = 0;
	for (let i = 0; i < pattern.length; i++) {
		const c = pattern.charAt(i);
		if (c === "\\") {
			if (++i === pattern.length) return false;
		} else if (c === "[") {
			const close = classEnd(pattern, i);
			if (close === -1) return false;
			i = close;
		} else if ("+@!?*".includes(c) && pattern.charAt(i + 1) === "(") {
			depth++;
			i++;
		} else if (c === ")") {
			if (!depth--) return false;
		} else if (c === "|" && !depth) return false;
	}
	return !depth;
};
let lastSplit;
let lastChecked;
const isDots = (p) => p === "." || p === "..";
const portionMatch = (p, f) => typeof p === "string" ? f === p : f !== "" && p.testUnchecked(f) && !isDots(f);
const endIndex = (p, last, lastStart, prev, prevStart) => portionMatch(p, last) ? lastStart : prev !== void 0 && portionMatch(p, prev) ? prevStart : -1;
const escapedDots = /^(?:\\\.(?:\\?\.)?|\.\\\.)$/;
const isDrive = (p) => typeof p === "string" && /^[a-z]:$/i.test(p);
const isLongUNC = (p) => typeof p === "string" && /^unc$/i.test(p);
const uncHost = (p) => {
	if (p[0] !== "" || p[1] !== "") return -1;
	const h = p[2] !== "?" ? 2 : isLongUNC(p[3]) ? 4 : -1;
	const host = p[h];
	const share = p[h + 1];
	return h !== -1 && host !== void 0 && host !== "" && host !== GLOBSTAR && share !== void 0 && share !== "" && share !== GLOBSTAR ? h : -1;
};
const walkable = (p, dot) => !isDots(p) && (dot || !p.startsWith("."));
const dotPortion = (f, start, end, dot, sep) => {
	for (let k = start; k < end;) {
		if (f.charCodeAt(k) === 46) {
			if (!dot) return true;
			const n = f.charCodeAt(k + 1) === 46 ? k + 2 : k + 1;
			if (n >= end || isSep(f.charCodeAt(n), sep)) return true;
		}
		const s = nextSep(f, k, sep);
		if (s === -1) return false;
		k = s + 1;
		while (k < end && isSep(f.charCodeAt(k), sep)) k++;
	}
	return false;
};
const isSep = (c, sep) => sep === "/" ? c === 47 : sep === "\\" ? c === 92 : c === 47 || c === 92;
const nextSep = (f, from, sep) => {
	if (sep !== "both") return f.indexOf(sep, from);
	const s = f.indexOf("/", from);
	const b = f.indexOf("\\", from);
	return s === -1 ? b : b === -1 ? s : Math.min(s, b);
};
const lastSep = (f, from, sep) => sep !== "both" ? f.lastIndexOf(sep, from) : Math.max(f.lastIndexOf("/", from), f.lastIndexOf("\\", from));
const PENDING = {};
var Minimatch = class {
	options;
	set;
	pattern;
	windowsPathsNoEscape;
	nonegate;
	negate;
	comment;
	empty;
	preserveMultipleSlashes;
	partial;
	globSet;
	globParts;
	nocase;
	isWindows;
	platform;
	windowsNoMagicRoot;
	maxGlobstarRecursion;
	#endCheck;
	#literalCheck;
	#level2;
	#form;
	#literals = [];
	#shapes = [];
	#endRows = [];
	#matchers = /* @__PURE__ */ new Map();
	#pending = false;
	#rangeMark;
	#globstarParts = /* @__PURE__ */ new WeakMap();
	constructor(pattern, options = {}) {
		assertValidPattern(pattern);
		options = options || {};
		this.options = options;
		this.maxGlobstarRecursion = limit(options.maxGlobstarRecursion) ?? DEFAULT_GLOB_STAR_RECURSION_MAX;
		this.pattern = pattern;
		this.platform = options.platform || defaultPlatform;
		this.isWindows = this.platform === "win32";
		this.windowsPathsNoEscape = !!options.windowsPathsNoEscape || options[AWE_KEY] === false;
		if (this.windowsPathsNoEscape) this.pattern = this.pattern.replace(/\\/g, "/");
		this.preserveMultipleSlashes = !!options.preserveMultipleSlashes;
		this.negate = false;
		this.nonegate = !!options.nonegate;
		this.comment = false;
		this.empty = false;
		this.partial = !!options.partial;
		this.nocase = !!this.options.nocase;
		this.windowsNoMagicRoot = options.windowsNoMagicRoot !== void 0 ? options.windowsNoMagicRoot : !!(this.isWindows && this.nocase);
		this.globSet = [];
		this.globParts = [];
		this.set = [];
		this.#endCheck = !this.preserveMultipleSlashes;
		this.#level2 = (options.optimizationLevel ?? 1) >= 2;
		const n = options.normalize;
		this.#form = n === true ? "NFC" : n || void 0;
		this.make();
		const drives = this.set.map((row) => this.#rootIndex(row));
		this.#endRows = this.set.map((row, r) => this.#endCheck && row.length - 1 > drives[r]);
		this.#literals = this.set.map((row, r) => {
			const end = this.#endRows[r] ? row.length - 1 : row.length;
			const lits = row.slice(drives[r] + 1, end).filter((p) => typeof p === "string" && !!p);
			return [...new Set(lits)];
		});
		this.#literalCheck = this.#literals.some((l) => l.length);
		this.#shapes = this.set.map((row, r) => {
			const [p0, p1, p2] = row;
			if (this.#endRows[r] && row.length === 2) {
				if (p0 === GLOBSTAR && p1 !== GLOBSTAR) return "tail";
			}
			if (this.#endRows[r] && options.matchBase && row.length === 1 && p0 !== GLOBSTAR && p0 !== "") return "base";
			if (!this.#endCheck || drives[r] !== -1) return void 0;
			if (row.length === 3 && p0 === GLOBSTAR && p2 === GLOBSTAR && p1 !== GLOBSTAR && p1 !== "" && this.maxGlobstarRecursion > 0) return "mid";
			if (row.length === 2 && p1 === GLOBSTAR && p0 !== GLOBSTAR && p0 !== "") return "head";
		});
	}
	#norm(p) {
		return this.#form ? p.normalize(this.#form) : p;
	}
	#rootIndex(row) {
		if (!this.isWindows) return -1;
		if (isDrive(row[0])) return 0;
		const long = row[0] === "" && row[1] === "" && row[2] === "?";
		if (long && isDrive(row[3])) return 3;
		const h = uncHost(row);
		return h !== -1 ? h + 1 : long ? 2 : -1;
	}
	hasMagic() {
		if (this.options.magicalBraces && this.set.length > 1) return true;
		for (const pattern of this.set) for (const part of pattern) if (typeof part !== "string") return true;
		return false;
	}
	make() {
		const pattern = this.pattern;
		const options = this.options;
		if (!options.nocomment && pattern.charAt(0) === "#") {
			this.comment = true;
			return;
		}
		if (!pattern) {
			this.empty = true;
			return;
		}
		this.parseNegate();
		this.globSet = [...new Set(this.#expandBraces())];
		const rawGlobParts = this.globSet.map((s) => this.#slashSplit(s));
		this.globParts = this.preprocess(rawGlobParts);
		this.#pending = true;
		let set = this.globParts.map((s, _, __) => {
			if (this.isWindows && this.windowsNoMagicRoot) {
				const n = s[2] === "?" && isLongUNC(s[3]) ? 6 : 4;
				const root = s[0] === "" && s[1] === "" ? s.slice(0, n).map((p, i) => i === 2 && p === "?" ? p : this.#literal(p)) : [];
				if (root.length && !root.includes(void 0)) return [...root.map((p) => this.#norm(p)), ...s.slice(n).map((ss) => this.parse(ss))];
				else if (isDrive(s[0])) return [this.#norm(s[0]), ...s.slice(1).map((ss) => this.parse(ss))];
			}
			return s.map((ss) => this.parse(ss));
		});
		this.set = set.filter((s) => s.indexOf(false) === -1);
		if (this.isWindows) for (let i = 0; i < this.set.length; i++) {
			const p = this.set[i];
			if (p[0] === "" && p[1] === "" && this.globParts[i][2] === "?" && (isDrive(p[3]) || isLongUNC(this.globParts[i][3]))) {
				if (isLongUNC(this.globParts[i][3])) p[3] = "UNC";
				p[2] = "?";
			}
		}
		if (!options.noext) this.mergeRows();
		this.#pending = false;
		this.set.forEach((row, i) => {
			for (let k = 0; k < row.length; k++) if (row[k] === PENDING) row[k] = this.parse(this.globParts[i][k]);
		});
	}
	mergeRows() {
		let merged = true;
		let budget = 4 * this.set.length;
		while (merged && budget > 0) {
			merged = false;
			if (this.set.length < 2) return;
			budget -= this.set.length;
			let { keys, rekey } = this.#mergeKeys();
			const len = Math.max(0, ...this.set.map((r) => r.length));
			const R = this.set.length + 1;
			for (let k = 0; k < len; k++) {
				const groups = /* @__PURE__ */ new Map();
				this.set.forEach((row, i) => {
					if (!(row[k] instanceof V || row[k] === PENDING) || !extSafe(this.globParts[i][k])) return;
					const { pre, suf } = keys[i];
					const key = pre[k] * R + suf[k + 1];
					const g = groups.get(key);
					if (g) g.push(i);
					else groups.set(key, [i]);
				});
				const drop = /* @__PURE__ */ new Set();
				for (const g of groups.values()) {
					if (g.length < 2) continue;
					const [first, ...rest] = g;
					const glob = `@(${g.map((i) => this.globParts[i][k]).join("|")})`;
					if (glob.length > 65536 || extglobCount(glob) > MAX_EXTGLOBS) continue;
					this.globParts[first][k] = glob;
					this.set[first][k] = this.parse(glob);
					rekey(first, k);
					for (const i of rest) drop.add(i);
				}
				if (drop.size) {
					merged = true;
					this.set = this.set.filter((_, i) => !drop.has(i));
					this.globParts = this.globParts.filter((_, i) => !drop.has(i));
					if (this.set.length < 2) return;
					keys = keys.filter((_, i) => !drop.has(i));
				}
			}
		}
	}
	#mergeKeys() {
		const partIds = /* @__PURE__ */ new Map();
		const partId = (s) => {
			let id = partIds.get(s);
			if (id === void 0) partIds.set(s, id = partIds.size);
			return id;
		};
		const ids = this.globParts.map((parts) => parts.map(partId));
		const P = partIds.size + this.globParts.length;
		const len = Math.max(0, ...ids.map((r) => r.length));
		const keys = ids.map((r) => ({
			pre: [0],
			suf: new Array(r.length + 1).fill(0)
		}));
		const preIds = [];
		for (let k = 0; k < len; k++) {
			const m = /* @__PURE__ */ new Map();
			preIds.push(m);
			ids.forEach((r, i) => {
				if (k >= r.length) return;
				const { pre } = keys[i];
				const key = pre[k] * P + r[k];
				let id = m.get(key);
				if (id === void 0) m.set(key, id = m.size + 1);
				pre.push(id);
			});
		}
		for (let k = len - 1; k >= 0; k--) {
			const m = /* @__PURE__ */ new Map();
			ids.forEach((r, i) => {
				if (k >= r.length) return;
				const { suf } = keys[i];
				const key = suf[k + 1] * P + r[k];
				let id = m.get(key);
				if (id === void 0) m.set(key, id = m.size + 1);
				suf[k] = id;
			});
		}
		const rekey = (i, k) => {
			const parts = this.globParts[i];
			const { pre } = keys[i];
			for (let j = k; j < parts.length; j++) {
				const m = preIds[j];
				const key = pre[j] * P + partId(parts[j]);
				let id = m.get(key);
				if (id === void 0) m.set(key, id = m.size + 1);
				pre[j + 1] = id;
			}
		};
		return {
			keys,
			rekey
		};
	}
	preprocess(globParts) {
		if (this.pattern.includes("\\.")) {
			for (const partset of globParts) for (let j = 0; j < partset.length; j++) if (escapedDots.test(partset[j])) partset[j] = partset[j].replaceAll("\\", "");
		}
		if (this.options.noglobstar) {
			for (const partset of globParts) for (let j = 0; j < partset.length; j++) if (partset[j] === "**") partset[j] = "*";
		}
		const { optimizationLevel = 1 } = this.options;
		if (optimizationLevel >= 2) {
			globParts = this.firstPhasePreProcess(globParts);
			globParts = this.secondPhasePreProcess(globParts);
		} else if (optimizationLevel >= 1) globParts = this.levelOneOptimize(globParts);
		else globParts = this.adjascentGlobstarOptimize(globParts);
		return globParts;
	}
	adjascentGlobstarOptimize(globParts) {
		return globParts.map((parts) => {
			let gs = -1;
			while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
				let i = gs;
				while (parts[i + 1] === "**") i++;
				if (i !== gs) parts.splice(gs, i - gs);
			}
			return parts;
		});
	}
	levelOneOptimize(globParts) {
		return globParts.map((parts) => {
			const absolute = parts.length > 1 && parts[0] === "";
			const root = this.#rootIndex(parts) + 1;
			parts = parts.reduce((set, part) => {
				const prev = set[set.length - 1];
				if (part === "**" && prev === "**") return set;
				if (part === "..") {
					if (set.length > root && prev && prev !== ".." && prev !== "." && prev !== "**") {
						set.pop();
						return set;
					}
				}
				set.push(part);
				return set;
			}, []);
			if (parts.length === 0) return [""];
			if (absolute && parts.length === 1 && parts[0] === "") return ["", ""];
			return parts;
		});
	}
	#canMatch(f) {
		const sep = !this.isWindows || !f.includes("\\") ? "/" : f.includes("/") ? "both" : "\\";
		let ends = this.#endCheck ? 0 : -1;
		let last = "";
		let lastStart = 0;
		let prev;
		let prevStart = 0;
		const dot = !!this.options.dot;
		ROWS: for (let r = 0; r < this.set.length; r++) {
			const row = this.set[r];
			const p = row[row.length - 1];
			let end = ends !== -1 && this.#endRows[r] && p !== GLOBSTAR;
			if (end && ends === 0) {
				const i = lastSep(f, f.length, sep);
				lastStart = i + 1;
				last = f.slice(lastStart);
				if (last === "" && i >= 0) {
					let j = i;
					while (j > 0 && isSep(f.charCodeAt(j - 1), sep)) j--;
					prevStart = j === 0 ? 0 : lastSep(f, j - 1, sep) + 1;
					prev = f.slice(prevStart, j);
				}
				const resolves = this.#level2 && (isDots(last) || last === "" && prev !== void 0 && isDots(prev));
				ends = resolves ? -1 : 1;
				end = !resolves;
			}
			let tailStart = -1;
			if (end && typeof p === "string") {
				tailStart = endIndex(p, last, lastStart, prev, prevStart);
				if (tailStart === -1) continue;
			}
			if (this.#literalCheck) {
				for (const l of this.#literals[r]) if (!f.includes(l)) continue ROWS;
			}
			if (end && typeof p === "object") {
				tailStart = endIndex(p, last, lastStart, prev, prevStart);
				if (tailStart === -1) continue;
			}
			const shape = this.#shapes[r];
			if (shape === "base" && end) return "yes";
			if (shape === "tail" && end) {
				if (this.#level2 && dotPortion(f, 0, tailStart, true, sep)) return "maybe";
				if (!dotPortion(f, 0, tailStart, dot, sep)) return "yes";
				continue;
			}
			if (shape === "mid" || shape === "head") {
				const m = this.#walk(f, row, shape === "head", dot, sep);
				if (m !== "no") return m;
				continue;
			}
			return "maybe";
		}
		return "no";
	}
	#matchShape(file, row, shape) {
		const dot = !!this.options.dot;
		const n = file.length;
		if (shape === "head") {
			if (n < 2 || !portionMatch(row[0], file[0])) return false;
			for (let i = 1; i < n; i++) if (!walkable(file[i], dot)) return false;
			return true;
		}
		const x = row[1];
		if (shape === "tail") {
			let t = n - 1;
			if (!portionMatch(x, file[t])) {
				if (file[t] !== "" || n === 1 || !portionMatch(x, file[--t])) return false;
			}
			for (let i = 0; i < t; i++) if (!walkable(file[i], dot)) return false;
			return true;
		}
		for (let k = 0; k < n; k++) {
			if (portionMatch(x, file[k]) && k + 1 < n) {
				let i = k + 1;
				while (i < n && walkable(file[i], dot)) i++;
				if (i === n) return true;
			}
			if (!walkable(file[k], dot)) return false;
		}
		return false;
	}
	#walk(f, row, head, dot, sep) {
		if (this.#level2 && dotPortion(f, 0, f.length, true, sep)) return "maybe";
		const x = row[head ? 0 : 1];
		let s = 0;
		for (let e = nextSep(f, s, sep); e !== -1; e = nextSep(f, s, sep)) {
			let next = e + 1;
			while (next < f.length && isSep(f.charCodeAt(next), sep)) next++;
			if ((typeof x === "string" ? e - s === x.length && f.startsWith(x, s) : portionMatch(x, f.slice(s, e))) && !dotPortion(f, next, f.length, dot, sep)) return "yes";
			if (head || dotPortion(f, s, next, dot, sep)) return "no";
			s = next;
		}
		return "no";
	}
	#cachedSplit(f) {
		const last = lastSplit;
		return last?.f === f && last.isWindows === this.isWindows && last.preserveMultipleSlashes === this.preserveMultipleSlashes && last.normalize === this.#form ? last : void 0;
	}
	#split(f) {
		const { isWindows, preserveMultipleSlashes } = this;
		let parts = this.#slashSplit(isWindows ? f.split("\\").join("/") : f);
		const normalize = this.#form;
		if (normalize) parts = parts.map((p) => p.normalize(normalize));
		lastSplit = {
			f,
			isWindows,
			preserveMultipleSlashes,
			normalize,
			parts
		};
		return lastSplit;
	}
	#isDeviceDot(parts, i) {
		return this.isWindows && i === 2 && parts[i] === "." && parts[0] === "" && parts[1] === "";
	}
	#levelTwoFileOptimize(file) {
		const parts = [...file];
		let didSomething = false;
		do {
			didSomething = false;
			if (!this.preserveMultipleSlashes) {
				for (let i = 1; i < parts.length - 1; i++) {
					const p = parts[i];
					if (i === 1 && p === "" && parts[0] === "") continue;
					if (this.#isDeviceDot(parts, i)) continue;
					if (p === "." || p === "") {
						didSomething = true;
						parts.splice(i, 1);
						i--;
					}
				}
				if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
					didSomething = true;
					parts.pop();
				}
			}
			const root = this.#rootIndex(parts) + 1;
			let dd = root;
			while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
				const p = parts[dd - 1];
				if (p && p !== "." && p !== "..") {
					didSomething = true;
					parts.splice(dd - 1, 2);
					dd = Math.max(dd - 2, root);
				}
			}
		} while (didSomething);
		if (parts.length === 0) return [""];
		if (file.length > 1 && file[0] === "" && parts.length === 1 && parts[0] === "") return ["", ""];
		return parts;
	}
	firstPhasePreProcess(globParts) {
		const braceExpandMax = limit(this.options.braceExpandMax) ?? DEFAULT_BRACE_EXPAND_MAX;
		let splitCells = 0;
		const maxSplitCells = 1e6;
		let didSomething = false;
		do {
			didSomething = false;
			for (let parts of globParts) {
				const absolute = parts.length > 1 && parts[0] === "";
				let gs = -1;
				while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
					let gss = gs;
					while (parts[gss + 1] === "**") gss++;
					if (gss > gs) parts.splice(gs + 1, gss - gs);
					let next = parts[gs + 1];
					const p = parts[gs + 2];
					const p2 = parts[gs + 3];
					if (next !== "..") continue;
					if (!p || p === "." || p === ".." || !p2 || p2 === "." || p2 === "..") continue;
					const addedCells = parts.length - 1;
					if (globParts.length >= braceExpandMax || splitCells + addedCells > maxSplitCells) throw new RangeError(`optimizationLevel 2: too many patterns from '**/..'`);
					didSomething = true;
					parts.splice(gs, 1);
					const other = parts.slice(0);
					other[gs] = "**";
					splitCells += addedCells;
					globParts.push(other);
					gs--;
				}
				if (!this.preserveMultipleSlashes) {
					for (let i = 1; i < parts.length - 1; i++) {
						const p = parts[i];
						if (i === 1 && p === "" && parts[0] === "") continue;
						if (this.#isDeviceDot(parts, i)) continue;
						if (p === "." || p === "") {
							didSomething = true;
							parts.splice(i, 1);
							i--;
						}
					}
					if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
						didSomething = true;
						parts.pop();
					}
				}
				const root = this.#rootIndex(parts) + 1;
				let dd = root;
				while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
					const p = parts[dd - 1];
					if (p && p !== "." && p !== ".." && p !== "**") {
						didSomething = true;
						const splin = dd === 1 && parts[dd + 1] === "**" ? ["."] : [];
						parts.splice(dd - 1, 2, ...splin);
						if (parts.length === 0) parts.push("");
						dd = Math.max(dd - 2, root);
					}
				}
				if (absolute && parts.length === 1 && parts[0] === "") parts.push("");
			}
		} while (didSomething);
		return globParts;
	}
	secondPhasePreProcess(globParts) {
		const keys = /* @__PURE__ */ new Set();
		const rows = globParts.filter((parts) => {
			const key = parts.join("/");
			if (keys.has(key)) return false;
			keys.add(key);
			return true;
		});
		const stars = /* @__PURE__ */ new Map();
		for (const parts of rows) {
			const s = [];
			for (let i = 0; i < parts.length; i++) if (parts[i] === "*") s.push(i);
			if (s.length) stars.set(s.join(","), s);
		}
		if (!stars.size || rows.length * stars.size > 1e5) return rows;
		return rows.filter((parts) => {
			for (const s of stars.values()) {
				if (s[s.length - 1] >= parts.length) continue;
				const c = [...parts];
				let ok = true;
				let changed = false;
				for (const i of s) {
					const p = parts[i];
					if (p === "*") continue;
					if (!this.#starCovers(p)) {
						ok = false;
						break;
					}
					c[i] = "*";
					changed = true;
				}
				if (ok && changed && keys.has(c.join("/"))) return false;
			}
			return true;
		});
	}
	#starCovers(p) {
		if (!p || p === "**") return false;
		if (!this.#form && !p.includes(".")) return true;
		if (this.#form || /[\\[(]/.test(p)) {
			const lit = literal(p, !!this.options.noext);
			if (lit === void 0) return false;
			p = this.#norm(lit);
		}
		return walkable(p, !!this.options.dot);
	}
	parseNegate() {
		if (this.nonegate) return;
		const pattern = this.pattern;
		let negate = false;
		let negateOffset = 0;
		for (let i = 0; i < pattern.length && pattern.charAt(i) === "!"; i++) {
			negate = !negate;
			negateOffset++;
		}
		if (negateOffset) this.pattern = pattern.slice(negateOffset);
		this.negate = negate;
	}
	#matchRow(file, resolved, pattern, partial) {
		let fileStartIndex = 0;
		let patternStartIndex = 0;
		const fh = this.isWindows ? uncHost(resolved) : -1;
		const ph = fh === -1 ? -1 : uncHost(pattern);
		if (ph !== -1) {
			const host = pattern[ph];
			const share = pattern[ph + 1];
			if (typeof host !== "string" || typeof share !== "string") {
				fileStartIndex = fh;
				patternStartIndex = ph;
			} else if (resolved[fh].toLowerCase() === host.toLowerCase() && resolved[fh + 1].toLowerCase() === share.toLowerCase()) {
				fileStartIndex = fh + 2;
				patternStartIndex = ph + 2;
			}
		} else if (this.isWindows) {
			const fileDrive = typeof file[0] === "string" && /^[a-z]:$/i.test(file[0]);
			const fileUNC = !fileDrive && file[0] === "" && file[1] === "" && file[2] === "?" && /^[a-z]:$/i.test(file[3]);
			const patternDrive = typeof pattern[0] === "string" && /^[a-z]:$/i.test(pattern[0]);
			const patternUNC = !patternDrive && pattern[0] === "" && pattern[1] === "" && pattern[2] === "?" && typeof pattern[3] === "string" && /^[a-z]:$/i.test(pattern[3]);
			const fdi = fileUNC ? 3 : fileDrive ? 0 : void 0;
			const pdi = patternUNC ? 3 : patternDrive ? 0 : void 0;
			if (typeof fdi === "number" && typeof pdi === "number") {
				const [fd, pd] = [file[fdi], pattern[pdi]];
				if (fd.toLowerCase() === pd.toLowerCase()) {
					patternStartIndex = pdi + 1;
					fileStartIndex = fdi + 1;
				}
			}
		}
		file = resolved;
		if (pattern.includes(GLOBSTAR)) return this.#matchGlobstar(file, pattern, partial, fileStartIndex, patternStartIndex);
		return this.#matchOne(file, pattern, partial, fileStartIndex, patternStartIndex);
	}
	#matchGlobstar(file, pattern, partial, fileIndex, patternIndex) {
		const { head, body, tail, segments } = this.#getGlobstarParts(pattern, partial, patternIndex);
		if (head.length) {
			const headEnd = fileIndex + head.length;
			if (!this.#matchOne(file, head, partial, fileIndex, 0, headEnd)) return false;
			fileIndex += head.length;
			patternIndex += head.length;
		}
		let fileTailMatch = 0;
		if (tail.length) {
			if (tail.length + fileIndex > file.length) return false;
			let tailStart = file.length - tail.length;
			if (this.#matchOne(file, tail, partial, tailStart, 0)) fileTailMatch = tail.length;
			else {
				if (file[file.length - 1] !== "" || fileIndex + tail.length === file.length) return false;
				tailStart--;
				if (!this.#matchOne(file, tail, partial, tailStart, 0)) return false;
				fileTailMatch = tail.length + 1;
			}
		}
		if (!body.length) {
			let sawSome = !!fileTailMatch;
			for (let i = fileIndex; i < file.length - fileTailMatch; i++) {
				const f = String(file[i]);
				sawSome = true;
				if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) return false;
			}
			return partial || sawSome;
		}
		return !!this.#matchGlobStarBodySections(file, segments, file.length - fileTailMatch, fileIndex, 0, partial, 0, !!fileTailMatch, new Array(segments.length).fill(-1));
	}
	#getGlobstarParts(pattern, partial, patternIndex) {
		let byStart = this.#globstarParts.get(pattern);
		if (!byStart) {
			byStart = [];
			this.#globstarParts.set(pattern, byStart);
		}
		const key = patternIndex * 2 + (partial ? 1 : 0);
		const found = byStart[key];
		if (found) return found;
		const firstgs = pattern.indexOf(GLOBSTAR, patternIndex);
		const lastgs = pattern.lastIndexOf(GLOBSTAR);
		const head = pattern.slice(patternIndex, firstgs);
		const body = pattern.slice(firstgs + 1, partial ? void 0 : lastgs);
		const tail = partial ? [] : pattern.slice(lastgs + 1);
		const segments = [[[], 0]];
		let current = segments[0];
		let nonGsParts = 0;
		const nonGsPartsSums = [0];
		for (const b of body) if (b === GLOBSTAR) {
			nonGsPartsSums.push(nonGsParts);
			current = [[], 0];
			segments.push(current);
		} else {
			current[0].push(b);
			nonGsParts++;
		}
		segments.forEach((b, i) => {
			b[1] = nonGsParts - nonGsPartsSums[i];
		});
		const parts = {
			head,
			body,
			tail,
			segments
		};
		byStart[key] = parts;
		return parts;
	}
	#matchGlobStarBodySections(file, bodySegments, fileLength, fileIndex, bodyIndex, partial, globStarDepth, sawTail, tried) {
		const bs = bodySegments[bodyIndex];
		if (!bs) {
			if (partial) return fileIndex >= fileLength || fileIndex === fileLength - 1 && file[fileIndex] === "";
			for (let i = fileIndex; i < fileLength; i++) {
				sawTail = true;
				const f = file[i];
				if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) return false;
			}
			return sawTail;
		}
		const [body, need] = bs;
		const after = partial ? fileLength : fileLength - need;
		while (fileIndex <= after) {
			if (fileIndex <= tried[bodyIndex]) return false;
			tried[bodyIndex] = fileIndex;
			if (this.#matchOne(file, body, partial, fileIndex, 0, fileIndex + body.length) && globStarDepth < this.maxGlobstarRecursion) {
				const sub = this.#matchGlobStarBodySections(file, bodySegments, fileLength, fileIndex + body.length, bodyIndex + 1, partial, globStarDepth + 1, sawTail, tried);
				if (sub !== false) return sub;
			}
			if (fileIndex === after) break;
			const f = file[fileIndex];
			if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) return false;
			fileIndex++;
		}
		return partial || null;
	}
	#matchOne(file, pattern, partial, fileIndex, patternIndex, fileEnd = file.length) {
		let fi;
		let pi;
		let pl;
		let fl;
		for (fi = fileIndex, pi = patternIndex, fl = Math.min(fileEnd, file.length), pl = pattern.length; fi < fl && pi < pl; fi++, pi++) {
			let p = pattern[pi];
			let f = file[fi];
			if (p === false || p === GLOBSTAR) return false;
			if (!portionMatch(p, f)) return partial && f === "" && fi > 0 && fi === file.length - 1;
		}
		if (fi === fl && pi === pl) return true;
		else if (fi === fl) return partial;
		else if (pi === pl) return fi === fl - 1 && file[fi] === "";
		else throw new Error("wtf?");
	}
	braceExpand() {
		return braceExpand(this.pattern, this.options);
	}
	#expandBraces() {
		const { pattern } = this;
		if (this.options.nobrace) return this.braceExpand();
		let code = 57344;
		while (pattern.includes(String.fromCharCode(code))) if (++code > 63743) return this.braceExpand();
		const mark = String.fromCharCode(code);
		let found = false;
		const marked = pattern.replace(rangeRe, (m, lo, hi) => {
			const a = Number(lo);
			const b = Number(hi);
			if (!Number.isSafeInteger(a) || !Number.isSafeInteger(b) || Math.abs(a - b) + 1 < RANGE_MIN) return m;
			found = true;
			return `${mark}${lo}..${hi}${mark}`;
		});
		if (!found) return this.braceExpand();
		const set = braceExpand(marked, this.options);
		for (const p of set) for (const portion of p.split("/")) {
			const c = portion.indexOf("[");
			if (c !== -1 && c < portion.lastIndexOf(mark)) return this.braceExpand();
			if (!this.options.noext && inRepeatOrNegExt(portion, mark)) return this.braceExpand();
		}
		this.#rangeMark = mark;
		return set;
	}
	#literal(pattern) {
		const rangeMark = this.#rangeMark;
		return rangeMark && pattern.includes(rangeMark) ? void 0 : literal(pattern, !!this.options.noext);
	}
	parse(pattern) {
		assertValidPattern(pattern);
		const options = this.options;
		if (pattern === "**") return GLOBSTAR;
		if (pattern === "") return "";
		const { nocase, nocaseMagicOnly, noext = false, dot, normalize } = options;
		const lit = this.#literal(pattern);
		if (lit !== void 0) {
			const norm = this.#norm(lit);
			if (!(nocase && !nocaseMagicOnly && norm.toUpperCase() !== norm.toLowerCase())) return norm;
		}
		if (this.#pending) return PENDING;
		let m = this.#matchers.get(pattern);
		if (!m) {
			if (!noext) assertValidExtglobs(pattern);
			m = new V(pattern, {
				nocase,
				noext,
				dot,
				normalize,
				...this.#rangeMark && { rangeMark: this.#rangeMark }
			});
			this.#matchers.set(pattern, m);
		}
		return m;
	}
	#slashSplit(p) {
		if (this.preserveMultipleSlashes) return p.split("/");
		else if (this.isWindows && /^\/\/[^/]+/.test(p)) return ["", ...p.split(/\/+/)];
		else return p.split(/\/+/);
	}
	match(f, partial = this.partial) {
		if (this.comment) return false;
		if (this.empty) return f === "";
		if (f === "/" && partial) return true;
		const options = this.options;
		let split = this.#cachedSplit(f);
		if (!split) {
			if (!partial && !this.#form && (this.#endCheck || this.#literalCheck) && lastChecked !== f) {
				lastChecked = f;
				const can = this.#canMatch(f);
				if (can === "no") return options.flipNegate ? false : this.negate;
				if (can === "yes") return options.flipNegate ? true : !this.negate;
			}
			split = this.#split(f);
		}
		const ff = split.parts;
		const resolved = this.#level2 ? split.resolved ??= this.#levelTwoFileOptimize(ff) : ff;
		const set = this.set;
		let filename = ff[ff.length - 1];
		if (!filename) for (let i = ff.length - 2; !filename && i >= 0; i--) filename = ff[i];
		const partialBase = partial && options.matchBase && (!this.negate || options.flipNegate);
		for (let r = 0; r < set.length; r++) {
			const pattern = set[r];
			const shape = partial ? void 0 : this.#shapes[r];
			const anyBase = partialBase && pattern.length === 1 && pattern[0] !== "";
			if (!partial && pattern.length === 1 && pattern[0] === "" ? resolved.length === 1 && resolved[0] === "" : anyBase ? true : shape === "base" ? portionMatch(pattern[0], filename) : shape ? this.#matchShape(resolved, pattern, shape) : options.matchBase && pattern.length === 1 ? this.#matchRow([filename], [filename], pattern, partial) : this.#matchRow(ff, resolved, pattern, partial)) {
				if (options.flipNegate) return true;
				return !this.negate;
			}
		}
		if (options.flipNegate) return false;
		return this.negate;
	}
	static defaults(def) {
		return minimatch.defaults(def).Minimatch;
	}
};
minimatch.Minimatch = Minimatch;
minimatch.escape = escape;
minimatch.unescape = unescape;

// src/patterns/reader.ts?guard
var Reader = class {
	source;
	at = 0;
	constructor(source) {
		this.source = source;
		enforce("patternLength", source.length);
	}
	get done() {
		return this.at >= this.source.length;
	}
	sees(text) {
		return this.source.startsWith(text, this.at);
	}
	skip(text) {
		const seen = this.sees(text);
		if (seen) this.at += text.length;
		return seen;
	}
	read(expression) {
		expression.lastIndex = this.at;
		const match = expression.exec(this.source);
		if (match) this.at += match[0].length;
		return match ?? void 0;
	}
	next(unfinished = "cut-short") {
		const point = this.source.codePointAt(this.at);
		if (point === void 0) throw new InvalidPattern(unfinished);
		const character = String.fromCodePoint(point);
		this.at += character.length;
		return character;
	}
};

// src/patterns/glob.ts?guard
const AND_BELOW = optional$1("/", ANY_TEXT);
const ANY_FOLDERS = optional$1(ANY_TEXT, "/");
const IN_SEGMENT = repeat(chars(NOT_SLASH), 0);
function readClass$1(reader, escapes) {
	const start = reader.at;
	const negated = reader.skip("!") || reader.skip("^");
	const readMember = () => {
		if (escapes) reader.read(/\\(?=.)/sy);
		return codePoint(reader.next());
	};
	const ranges = [];
	while (!reader.done) {
		if (reader.read(/\[:\w+:\]/y)) throw new UnprovablePattern("named-class");
		const first = readMember();
		const last = reader.read(/-(?=[^\]])/y) ? readMember() : first;
		if (first > last) throw new UnprovablePattern("backward-range");
		ranges.push([first, last]);
		if (reader.skip("]")) return chars((negated ? minus : common)(NOT_SLASH, charSet(ranges)));
	}
	reader.at = start;
}
function parseSegment(source, escapes) {
	const reader = new Reader(source);
	if (!/[*?[\\]/.test(source)) return text(source);
	const parts = [];
	while (!reader.done) {
		const character = reader.next();
		if (character === "*") parts.push(IN_SEGMENT);
		else if (character === "?") parts.push(chars(NOT_SLASH));
		else if (character === "[") {
			const members = readClass$1(reader, escapes);
			if (!members && escapes) throw new UnprovablePattern("open-class");
			parts.push(members ?? character);
		} else parts.push(character === "\\" && escapes ? reader.next("last-backslash") : character);
	}
	return sequenceOf(parts);
}
function parseSegments(segments, { escapes = false } = {}) {
	return sequenceOf(segments.flatMap((segment, index) => {
		const isLast = index === segments.length - 1;
		if (segment === "**") return [isLast ? ANY_TEXT : ANY_FOLDERS];
		return [parseSegment(segment, escapes), isLast ? "" : "/"];
	}));
}
const expandBraces = (text, most) => braceExpand(text, { braceExpandMax: most });
function expandGlob(source) {
	enforce("patternLength", source.length);
	if (/^[!#]/.test(source)) throw new UnprovablePattern("leading-mark");
	const globs = source.includes("{") ? expandBraces(source.replaceAll("\\", "\0"), LIMITS.braceExpansion + 1).map((glob) => glob.replaceAll("\0", "\\")) : [source];
	enforce("braceExpansion", globs.length);
	if (globs.some((glob) => /[!?*+@]\(.*\)/s.test(glob))) throw new UnprovablePattern("extended-glob");
	return globs;
}

// src/patterns/regex-class.ts?guard
const CONTROLS = new Map(Object.entries({
	a: 7,
	f: 12,
	t: 9,
	n: 10,
	r: 13,
	v: 11
}));
const PERL_CLASSES = new Map(Object.entries({
	d: () => generalCategory("Nd"),
	s: () => WHITE_SPACE,
	w: wordCharacters
}));
const HEX_DIGITS = new Map(Object.entries({
	x: /[\da-f]{2}/iy,
	u: /[\da-f]{4}/iy,
	U: /[\da-f]{8}/iy
}));
const UNCLOSED = "open-class";
function readHex(reader, fixedWidth) {
	const digits = reader.read(/\{([\da-f]+)\}/iy)?.[1] ?? reader.read(fixedWidth)?.[0];
	const point = parseInt(digits ?? "", 16);
	if (!has(ANY_CHARACTER, point)) throw new InvalidPattern("bad-hex");
	return point;
}
function readProperty(reader) {
	const name = reader.skip("{") ? reader.read(/([^}]*)\}/y)?.[1] : reader.next();
	if (name === void 0) throw new InvalidPattern("open-property");
	const members = generalCategory(name);
	if (!members) throw new UnprovablePattern("property");
	return members;
}
function readEscape(reader, ignoreCase) {
	const letter = reader.next("last-backslash");
	const lower = letter.toLowerCase();
	if (letter > "") throw new InvalidPattern("wide-escape");
	const property = lower === "p" ? readProperty(reader) : void 0;
	const members = property && ignoreCase ? anyCase(property) : property ?? PERL_CLASSES.get(lower)?.();
	if (members) return letter === lower ? members : allBut(members);
	const width = HEX_DIGITS.get(letter);
	if (width) return readHex(reader, width);
	if (/\d/.test(letter)) throw new InvalidPattern("backreference");
	const point = CONTROLS.get(letter) ?? (/[a-z<>]/i.test(letter) ? void 0 : codePoint(letter));
	if (point === void 0) throw new InvalidPattern("no-escape", letter);
	return point;
}
const readMember = (reader, ignoreCase) => reader.skip("\\") ? readEscape(reader, ignoreCase) : codePoint(reader.next(UNCLOSED));
function readItem(reader, ignoreCase, depth) {
	const fold = (set) => ignoreCase ? anyCase(set) : set;
	const start = reader.at;
	const [, negation, name = ""] = reader.read(/\[:(\^?)(\w+):\]/y) ?? [];
	const posix = posixClass(name);
	if (posix) return negation ? allBut(fold(posix)) : fold(posix);
	reader.at = start;
	if (reader.skip("[")) return readClass(reader, ignoreCase, depth + 1);
	const first = readMember(reader, ignoreCase);
	if (!reader.read(/-(?![\]-])/y)) return typeof first === "number" ? fold(charSet([[first, first]])) : first;
	const last = readMember(reader, ignoreCase);
	if (typeof first !== "number" || typeof last !== "number") throw new InvalidPattern("class-in-range");
	if (first > last) throw new InvalidPattern("backward-range");
	return fold(common(ANY_CHARACTER, charSet([[first, last]])));
}
const OPERATORS = /* @__PURE__ */ new Map([
	["&&", common],
	["--", minus],
	["~~", (a, b) => join(minus(a, b), minus(b, a))]
]);
function readClass(reader, ignoreCase, depth) {
	enforce("nesting", depth);
	const negated = reader.skip("^");
	const leading = reader.read(/-+|\]/y)?.[0];
	let items = leading ? [charSet([[codePoint(leading), codePoint(leading)]])] : [];
	let finish = (right) => right;
	while (!reader.skip("]")) {
		const operator = OPERATORS.get(reader.read(/&&|--|~~/y)?.[0] ?? "");
		if (operator) {
			const left = finish(join(...items));
			finish = (right) => operator(left, right);
			items = [];
		} else items.push(readItem(reader, ignoreCase, depth));
	}
	const members = finish(join(...items));
	return negated ? allBut(members) : members;
}

// src/patterns/regex.ts?guard
const ASSERTIONS = Object.entries({
	A: "start",
	z: "end",
	"b{start}": "wordStart",
	"b{end}": "wordEnd",
	b: "boundary",
	B: "noBoundary",
	"<": "wordStart",
	">": "wordEnd"
});
const PLAIN_TEXT = /[\w /:=-]+(?![*+?{])/y;
const groupName = lazy(() => new RegExp(String.raw`P?<([\p{Alphabetic}_][\p{Alphabetic}\p{N}_.[\]]*)>`, "uy"));
var RegexParser = class {
	#reader;
	#groupNames = /* @__PURE__ */ new Set();
	#flags = /* @__PURE__ */ new Set(["s"]);
	constructor(source) {
		this.#reader = new Reader(source);
	}
	parse() {
		const branches = this.#branches(0);
		if (!this.#reader.done) throw new InvalidPattern("stray-parenthesis");
		return branches;
	}
	#branches(depth) {
		enforce("nesting", depth);
		const branches = [this.#sequence(depth)];
		while (this.#reader.skip("|")) branches.push(this.#sequence(depth));
		return branches;
	}
	#sequence(depth) {
		const reader = this.#reader;
		const parts = [];
		while (!reader.done && !reader.sees("|") && !reader.sees(")")) {
			let part = (this.#flags.has("i") ? void 0 : reader.read(PLAIN_TEXT)?.[0]) ?? this.#atom(depth);
			if (part === void 0) continue;
			for (let count, level = depth; count = this.#count(); level++) {
				enforce("nesting", level);
				part = repeat(sequence(part), ...count);
				enforce("patternStates", part.size);
			}
			parts.push(part);
		}
		return sequenceOf(parts);
	}
	#count() {
		const reader = this.#reader;
		const symbol = reader.read(/([*+?])\??/y)?.[1];
		if (symbol) return [symbol === "+" ? 1 : 0, symbol === "?" ? 1 : 1e400];
		if (!reader.sees("{")) return void 0;
		const [, min, comma, max] = reader.read(/\{\s*(\d+)\s*(?:(,)(?:\s*(\d+)\s*)?)?\}\??/y) ?? [];
		if (min === void 0) throw new InvalidPattern("bad-count");
		const most = comma ? Number(max ?? 1e400) : Number(min);
		if (Number(min) > most) throw new InvalidPattern("backward-count");
		return [Number(min), most];
	}
	#atom(depth) {
		const character = this.#reader.next();
		switch (character) {
			case "(": return this.#group(depth + 1);
			case "[": return chars(readClass(this.#reader, this.#flags.has("i"), depth));
			case ".": return chars(this.#flags.has("s") ? ANY_CHARACTER : allBut(oneOf("\n")));
			case "^": return assert(this.#flags.has("m") ? "lineStart" : "start");
			case "$": return assert(this.#flags.has("m") ? "lineEnd" : "end");
			case "\\": return this.#escape();
			default:
				if ("*+?{".includes(character)) throw new InvalidPattern("repeats-nothing", character);
				return this.#literal(character);
		}
	}
	#literal(character) {
		return this.#flags.has("i") ? chars(anyCase(single(codePoint(character)))) : character;
	}
	#escape() {
		if (this.#reader.read(/b\{(start|end)-half\}/y)) throw new UnprovablePattern("half-boundary");
		const assertion = ASSERTIONS.find(([spelling]) => this.#reader.skip(spelling));
		if (assertion) return assert(assertion[1]);
		const escaped = readEscape(this.#reader, this.#flags.has("i"));
		return typeof escaped === "number" ? this.#literal(String.fromCodePoint(escaped)) : chars(escaped);
	}
	#group(depth) {
		const reader = this.#reader;
		const outerFlags = this.#flags;
		if (reader.skip("?") && !this.#readGroupName() && this.#readFlags() === ")") return void 0;
		const branches = this.#branches(depth);
		if (!reader.skip(")")) throw new InvalidPattern("open-group");
		this.#flags = outerFlags;
		return choice(...branches);
	}
	#readGroupName() {
		const reader = this.#reader;
		if (reader.sees(":")) return false;
		if (reader.read(/<?[=!]/y)) throw new InvalidPattern("look-around");
		const name = reader.read(groupName())?.[1];
		if (name === void 0) return false;
		if (this.#groupNames.has(name)) throw new InvalidPattern("repeated-group");
		this.#groupNames.add(name);
		return true;
	}
	#readFlags() {
		if (this.#reader.skip(":")) return ":";
		const [, on = "", off = "", end] = this.#reader.read(/([imsUuxR]*)(?:-([imsUuxR]+))?([:)])/y) ?? [];
		const named = on + off;
		if (end === void 0 || new Set(named).size < named.length || named === "" && end === ")") throw new InvalidPattern("unknown-flag");
		if (/[xR]/.test(on) || off.includes("u")) throw new UnprovablePattern("rare-flag");
		this.#flags = new Set([...this.#flags, ...Array.from(on)].filter((flag) => !off.includes(flag)));
		return end;
	}
};
const asserts = (item, assertion) => item?.kind === "assert" && item.assertion === assertion;
function parseRegex(source) {
	const branches = new RegexParser(source).parse().map((branch) => {
		const items = branch.kind === "sequence" ? [...branch.items] : [branch];
		if (asserts(items[0], "start")) items.shift();
		else items.unshift(ANY_TEXT);
		if (asserts(items.at(-1), "end")) items.pop();
		else items.push(ANY_TEXT);
		return sequenceOf(items);
	});
	return choice(...branches);
}
const wholeRegex = (source) => parseRegex(`^(?:${source})$`);
const anyRegex = (store, ...sources) => anyOf(sources.map((source) => store.matching(wholeRegex(source))));

// src/policy/read-only-commands.ts?guard
const READ_ONLY = "@read-only";
const PROGRAMS = `basename cat cd cut diff dirname du echo false find grep head id ls nl paste pwd rev seq stat tail tr true
  uname wc which whoami`.split(/\s+/);
const readOnlyCommands = perStore((store) => without(anyRegex(store, `(${PROGRAMS.join("|")})( .*)?`, "git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)( .*)?", "git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)"), anyRegex(store, "find( .*)? -(exec|ok|delete|fprint|fls).*", "git .* --output.*")));

// src/policy/dialect.ts?guard
const wildcardDialect = dialect("wildcard", (store, source) => store.matching(parseWildcard(source)));
const anyWildcard = (store, patterns) => anyOf(patterns.map((pattern) => wildcardDialect(store, pattern).language));
const matchDialect = dialect("wildcard in match", (store, source) => {
	const bare = /^([^*]*) \*+$/s.exec(source)?.[1];
	return anyOf([wildcardDialect(store, source).language, bare === void 0 ? NOTHING : store.exactly(bare)]);
});
const urlParts = lazy(() => ({
	scheme: wholeRegex("[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?"),
	star: wholeRegex("[^/?#@:]*"),
	rest: wholeRegex("(:[0-9]*)?([/?#].*)?")
}));
const urlsOfHost = (store, ...host) => store.matching(urlParts().scheme, ...host, urlParts().rest);
const anyHostText = () => urlParts().star;
const hostDialect = dialect("host", (store, source) => /[/?#@:]/.test(source) ? NOTHING : urlsOfHost(store, parseWildcard(source, {
	star: anyHostText(),
	ignoreCase: true
})));
const networkHostDialect = dialect("network host", (store, source) => {
	const host = source.toLowerCase();
	if (host === "*" || /^\*\.[^*]+$/.test(host)) return wildcardDialect(store, host).language;
	if (host.includes("*")) throw new UnprovablePattern("inner-star");
	return store.exactly(host);
});
const pathGlob = (store, path) => store.matching(parseSegments(path.split("/")));
function pathsOfGlob(store, glob, source) {
	const path = modelPath(glob);
	const parts = [pathGlob(store, path)];
	if (!/[*?]|\[.+\]/.test(glob)) {
		const below = store.matching(path.replace(/\/?$/, "/"), ANY_TEXT);
		const why = patternFault("brace-contents");
		parts.push(glob === source ? below : allOf([below, unprovable(store, "contents", source, why)]));
	}
	if (glob === "*") parts.push(unprovable(store, "star", source, patternFault("lone-star")));
	if (path === `${"/\uFDD0/\uFDD1/\uFDD2/\uFDD3"}/**`) parts.push(store.exactly(WORKSPACE));
	if (/^\*\*(\/|$)/.test(glob)) parts.push(allOf([pathGlob(store, modelPath(`/${glob}`)), outsideWorkspace(store)]));
	return /^(\/|\.\.(\/|$))/.test(glob) ? allOf([anyOf(parts), outsideWorkspace(store)]) : anyOf(parts);
}
const pathDialect = dialect("minimatch path", (store, source) => anyOf(expandGlob(source).map((glob) => glob === "" ? NOTHING : pathsOfGlob(store, glob, source))));
const BUILT_IN = [
	"fs_read",
	"fs_write",
	"shell",
	"web_fetch",
	"web_search",
	"subagent",
	"skill",
	"power",
	"context",
	"diagnostics"
];
const RULE_CAPABILITIES = [
	...BUILT_IN,
	"mcp",
	"sandbox_network",
	"workflow",
	"sessions"
];
const GROUPS = /* @__PURE__ */ new Map([
	["filesystem", ["fs_read", "fs_write"]],
	["builtin", BUILT_IN],
	["all", [...BUILT_IN, "mcp"]]
]);
const capabilitiesNamed = (name) => GROUPS.get(name) ?? (isCapability(name) && RULE_CAPABILITIES.includes(name) ? [name] : []);
const DIALECTS = {
	fs_read: pathDialect,
	fs_write: pathDialect,
	web_fetch: hostDialect,
	sandbox_network: networkHostDialect
};
const dialectOf = (capability, list) => DIALECTS[capability] ?? (list === "match" ? matchDialect : wildcardDialect);
const meansEverything = (patterns) => patterns.every((pattern) => pattern === "*");
const governs = (name, capability) => name === capability || capabilitiesNamed(name).includes(capability) || capability === "aws" && (name === "all" || name === "builtin");
function listsOfRule(store, rule, capability) {
	if (!governs(rule.capability, capability)) return {
		matched: NOTHING,
		excluded: NOTHING
	};
	const compile = listCompiler(store);
	const among = (list) => anyOf((rule[list] ?? []).map((pattern) => capability === "shell" && pattern === "@read-only" ? readOnlyCommands(store) : compile(dialectOf(capability, list), pattern).language));
	return {
		matched: meansEverything(rule.match ?? []) ? EVERYTHING : among("match"),
		excluded: among("exclude")
	};
}

// src/tools/guard/judge.ts?guard
const fits = (store, patterns, name) => contains(anyWildcard(store, patterns), name);
const surelyHas = (language, spellings) => spellings.some((text) => contains(language, text));
function mayHave(language, spellings) {
	const assumed = new Set(opaqueParts(language));
	return spellings.some((text) => contains(language, text, assumed));
}
const MOST_FILES = 2e5;
const spellsOut = (ceiling, command) => !command.includes("*") && rulesPermitting(ceiling, "shell", CEILING_RANKS.allow).some(({ capability, match }) => capability === "shell" && match?.includes(command));
var CallJudge = class {
	store;
	rules;
	context;
	constructor(store, rules, context) {
		this.store = store;
		this.rules = rules;
		this.context = context;
	}
	#listsOf({ capability, match, exclude }, action) {
		const spelt = (patterns = []) => action.isFolded ? patterns.map(foldedName) : patterns;
		return listsOfRule(this.store, {
			capability,
			match: spelt(match),
			exclude: spelt(exclude)
		}, action.capability);
	}
	#permits(ceiling, action, rank) {
		const { spellings, capability } = action;
		return rulesPermitting(ceiling, capability, rank).some((rule) => {
			const { matched, excluded } = this.#listsOf(rule, action);
			return spellings && !action.isAny ? surelyHas(matched, spellings) && !mayHave(excluded, spellings) : matched === EVERYTHING && excluded === NOTHING;
		});
	}
	#mayBeAmong(agents) {
		const { agent } = this.context;
		return !agents || agent === void 0 || fits(this.store, agents, agent);
	}
	#byCeilings(action) {
		const { agent } = this.context;
		return this.rules.roles.flatMap(({ name: role, agents, ceiling }) => {
			if (!ceiling || action.needsNoRule || !this.#mayBeAmong(agents)) return [];
			if (action.within !== void 0 && spellsOut(ceiling, action.within)) return [];
			if (this.#permits(ceiling, action, CEILING_RANKS.allow)) return [];
			if (agent === void 0 && !agents.includes("*")) return [{
				kind: "unreadable",
				part: "agent",
				action
			}];
			if (!action.spellings) return [{
				kind: "unreadable",
				part: "action",
				action
			}];
			return [{
				kind: "ceiling",
				role,
				action,
				needsPerson: this.#permits(ceiling, action, CEILING_RANKS.ask),
				allowed: ceiling.filter((rule) => rule.effect === "allow" && this.#listsOf(rule, action).matched !== NOTHING).filter((rule) => !mayHave(this.#listsOf(rule, action).excluded, action.spellings ?? [])).flatMap(({ match = [] }) => match)
			}];
		});
	}
	#isOnBranch(patterns, path) {
		const branch = patterns && this.context.branch(path);
		return !patterns || branch === void 0 || fits(this.store, patterns, branch ?? "");
	}
	#byDenies(action) {
		const { agent } = this.context;
		const { spellings, normalised } = action;
		return this.rules.guard.deny.flatMap((entry) => {
			if (!this.#mayBeAmong(entry.agents)) return [];
			const { matched, excluded } = this.#listsOf({
				...entry,
				capability: entry.capability ?? action.capability
			}, action);
			const forms = [spellings ?? [], ...(normalised?.() ?? []).map((text) => [text])];
			if (!(spellings && !action.isAny ? forms.some((form) => mayHave(matched, form) && !surelyHas(excluded, form)) : matched !== NOTHING) || !this.#isOnBranch(entry.branch, action.real)) return [];
			if (agent === void 0 && entry.agents?.includes("*") === false) return [{
				kind: "unreadable",
				part: "agent",
				action
			}];
			return [spellings || matched === EVERYTHING ? {
				kind: "deny",
				action,
				advice: entry.reason
			} : {
				kind: "unreadable",
				part: "action",
				action
			}];
		});
	}
	#isFree(action, folder) {
		const mayReach = (language) => language !== NOTHING && folder.spellings.some((path) => mayOverlap(language, this.store.matching(path.replace(/\/?$/, "/"), ANY_TEXT)));
		const coversAll = (rule) => {
			const { matched, excluded } = this.#listsOf(rule, action);
			return samplesBelow(folder).every(({ spellings }) => surelyHas(matched, spellings)) && !mayReach(excluded);
		};
		const mayDeny = this.rules.guard.deny.some((entry) => this.#mayBeAmong(entry.agents) && mayReach(this.#listsOf({
			...entry,
			capability: entry.capability ?? action.capability
		}, action).matched) && this.#isOnBranch(entry.branch, folder.real));
		const isWithinCeilings = this.rules.roles.every(({ agents, ceiling }) => !ceiling || !this.#mayBeAmong(agents) || rulesPermitting(ceiling, action.capability, CEILING_RANKS.allow).some(coversAll));
		return !mayDeny && isWithinCeilings;
	}
	#byReach(action, { mayBeFile, samples, files, show }) {
		const objectionsAt = (place, isWithinCeilings = false) => {
			const needsNoRule = action.needsNoRule === true && place.real.startsWith(`${action.real ?? ""}/`);
			const reached = {
				capability: action.capability,
				shown: action.shown,
				needsNoRule,
				...place
			};
			return [...this.#byDenies(reached), ...isWithinCeilings ? [] : this.#byCeilings(reached)].map((objection) => ({
				...objection,
				action,
				reached: show(place)
			}));
		};
		const isAllowedFile = mayBeFile && this.#byCeilings(action).length === 0;
		let objections = samples.flatMap((sample) => objectionsAt(sample, isAllowedFile));
		if (!objections.every(onlyNeedsPerson)) return objections;
		let count = 0;
		for (const file of files((folder) => this.#isFree(action, folder))) {
			if (++count > MOST_FILES) return [{
				kind: "unreadable",
				part: "folder",
				action
			}];
			const ofFile = objectionsAt(file);
			if (!ofFile.every(onlyNeedsPerson)) return ofFile;
			if (objections.length === 0) objections = ofFile;
		}
		return objections;
	}
	#bySelfProtection(action) {
		if (action.capability !== "fs_write" || action.real === void 0) return [];
		const target = `${foldCase(action.real).replace(/(?<=.{2}):[^/]*$|[. ]+(?=\/|$)/g, "")}/`;
		const touches = (path) => target.startsWith(path) || path.startsWith(target);
		return this.rules.untouchable.some((path) => touches(`${foldCase(path)}/`)) ? [{
			kind: "self-protection",
			action
		}] : [];
	}
	#byArguments({ tool, input }, actions) {
		const names = [tool, ...actions.filter(({ capability }) => capability === "mcp").map(({ shown }) => shown)].map(foldedName);
		return this.rules.guard.arguments.filter((rule) => names.some((name) => fits(this.store, [foldedName(rule.tool)], name))).filter((rule) => !meetsRule(this.store, rule, input, this.context.environment)).map((rule) => ({
			kind: "argument",
			tool: rule.tool,
			argument: rule.argument,
			patterns: rule.patterns
		}));
	}
	objectionTo(call, actions) {
		const objections = [
			...actions.flatMap((action) => this.#bySelfProtection(action)),
			...actions.flatMap((action) => this.#byDenies(action)),
			...actions.flatMap((action) => action.below ? this.#byReach(action, action.below) : this.#byCeilings(action)),
			...this.#byArguments(call, actions)
		];
		return objections.find((objection) => !onlyNeedsPerson(objection)) ?? objections[0];
	}
};
const onlyNeedsPerson = (objection) => objection.kind === "ceiling" && objection.needsPerson;

// src/hosts/disk.ts?guard
function statOf(file) {
	try {
		return (0, node_fs.lstatSync)(file);
	} catch (error) {
		if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
		throw error;
	}
}
function systemCause(error) {
	const { errno = 0, code } = error;
	if (code === "EISDIR") return "it is a folder";
	if (code === "ENOTDIR" || code === "EEXIST") return "a file stands where a folder must";
	return (0, node_util.getSystemErrorMap)().get(errno)?.[1] ?? messageOf(error);
}
function realPathOf(file, hops = 0) {
	if (hops > LIMITS.linkHops) throw new UserError(`${code(file)} is a loop of links.`);
	const parent = node_path.default.dirname(file);
	if (parent === file) return file;
	const folder = realPathOf(parent, hops);
	const real = node_path.default.join(folder, node_path.default.basename(file));
	if (!statOf(real)?.isSymbolicLink()) return real;
	const link = (0, node_fs.readlinkSync)(real);
	return realPathOf(node_path.default.isAbsolute(link) ? link : folder + node_path.default.sep + link, hops + 1);
}
const textIfThere = (file) => statOf(file) && (0, node_fs.readFileSync)(file, "utf8");

// src/hosts/guard/lookups.ts?guard
const firstVariable = (...names) => names.map((name) => process.env[name]).find(Boolean);
const ciActor = () => firstVariable("GITHUB_ACTOR", "GITLAB_USER_LOGIN");
const ciRun = () => firstVariable("GITHUB_RUN_ID", "CI_PIPELINE_ID");
const isUnattended = () => ![
	"false",
	"0",
	void 0
].includes(firstVariable("GITHUB_ACTIONS", "CI"));
const branchNamedIn = (text = "") => /refs\/heads\/([^.].*)/.exec(text)?.[1];
function branchIn(gitFolder) {
	if (gitFolder === void 0) return void 0;
	const read = (name) => textIfThere(node_path.default.join(gitFolder, name));
	const head = read("HEAD") ?? "";
	if (!/^[\da-f]{40,}\s*$/.test(head)) return branchNamedIn(head);
	return branchNamedIn(read("rebase-merge/head-name") ?? read("rebase-apply/head-name")) ?? firstVariable("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME") ?? null;
}
function agentOfSession(runtime, { session, folder }, workspace) {
	const { sessions: files } = runtime;
	if (!files || session === void 0 || !/^[\w-]+$/.test(session)) return void 0;
	const sessions = node_path.default.join(runtime.homeOf(process.env, (0, node_os.homedir)()), files.folder);
	const expected = files.fileOf(folder ?? workspace, session);
	const elsewhere = () => (statOf(sessions) ? (0, node_fs.readdirSync)(sessions) : []).map((name) => node_path.default.join(sessions, expected.replace(/^[^/]*/, name))).find(statOf);
	const usual = node_path.default.join(sessions, expected);
	const file = statOf(usual) ? usual : elsewhere();
	return file === void 0 ? void 0 : files.agentIn(jsonIn(textIfThere(file) ?? ""));
}

// src/hosts/guard/places.ts?guard
const withSlashes = (file) => file.replaceAll(node_path.default.sep, "/");
function realPlaceOf(file) {
	const followed = realPathOf(file);
	let existing = followed;
	while (!statOf(existing) && node_path.default.dirname(existing) !== existing) existing = node_path.default.dirname(existing);
	return withSlashes(node_fs.realpathSync.native(existing) + followed.slice(existing.length));
}
const isWindowsPath = (file) => /^([a-z]:[\\/]|\\\\)/i.test(file ?? "");
function placeAt(real, { workspace, home }) {
	if (real.startsWith(`${workspace}/`)) return {
		real,
		spellings: [WORKSPACE + real.slice(workspace.length)]
	};
	const from = (folder) => withSlashes(node_path.default.relative(folder, real));
	const climbs = (way) => /^\.\.(\/|$)/.test(way) || node_path.default.isAbsolute(way);
	if (!climbs(from(workspace))) return {
		real,
		spellings: [modelPath(`./${from(workspace)}`)]
	};
	const absolute = real.startsWith("/") ? real : `/${real}`;
	const beside = /^(\.\.(\/|$)){1,3}(?!\.\.)/.test(from(workspace)) ? [modelPath(from(workspace))] : [];
	return {
		real,
		spellings: climbs(from(home)) ? [absolute, ...beside] : [
			modelPath(`~/${from(home)}`),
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
	return unique([node_path.default.resolve(absolute), absolute].map(realPlaceOf)).map((real) => ({
		...placeAt(around.originalOf?.(real) ?? real, around),
		real
	}));
};
function entriesOf(folder) {
	try {
		return (0, node_fs.readdirSync)(folder || "/", { withFileTypes: true }).map((entry) => ({
			name: entry.name,
			isFolder: entry.isDirectory()
		}));
	} catch (error) {
		if ([
			"ENOENT",
			"ENOTDIR",
			"EACCES",
			"EPERM"
		].includes(error.code ?? "")) return [];
		throw error;
	}
}
const diskOf = (around) => ({
	locate: locator(around),
	kindOf(file) {
		const stats = statOf(file);
		return stats && (stats.isDirectory() ? "folder" : "file");
	},
	entries: entriesOf,
	text: (file) => (0, node_fs.existsSync)(file) && statOf(file)?.isFile() ? textIfThere(file) ?? "" : "",
	foldersAbove: (file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)).filter((folder) => `${folder}/`.startsWith(`${around.workspace}/`))
});

// node_modules/@noble/hashes/_u64.js?guard
const fromNumH = (n) => n / 2 ** 32 | 0;
const fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
	const h = fromNumH(n);
	const l = fromNumL(n);
	view.setUint32(byteOffset, isLE ? l : h, isLE);
	view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js?guard
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
	if (typeof n !== "number") throw new TypeError(atitle(title) + "expected number, got " + typeof n);
	if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
	return n;
}
function abool(value, title = "") {
	if (typeof value !== "boolean") throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
	return value;
}
function abytes(value, length, title = "") {
	if (isBytes(value) && (length === void 0 || value.length === length)) return value;
	if (length !== void 0) anumber(length, "length");
	const bytes = isBytes(value);
	const ofLen = length !== void 0 ? ` of length ${length}` : "";
	const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
	const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
	if (!bytes) throw new TypeError(message);
	throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
	if (checkFinished !== true && checkFinished !== false) throw new TypeError("\"checkFinished\" expected boolean, got type=" + typeof checkFinished);
	if (instance.destroyed) throw new Error("hash was destroyed");
	if (checkFinished && instance.finished) throw new Error("digest() was already called");
}
function aoutput(out, instance) {
	abytes(out, void 0, "output");
	const min = instance.outputLen;
	if (!(out.length >= min)) throw new RangeError("\"output\" expected length >= " + min);
}
function clean(...arrays) {
	for (let i = 0; i < arrays.length; i++) arrays[i].fill(0);
}
function createView(arr) {
	return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = /* @__PURE__ */ (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
	abytes(bytes);
	if (hasHexBuiltin) return bytes.toHex();
	const batch = [];
	let hex = "";
	for (const byte of bytes) {
		batch.push(hexes[byte]);
		if (batch.length === 4096) {
			hex += batch.join("");
			batch.length = 0;
		}
	}
	return hex + batch.join("");
}
function utf8ToBytes(str) {
	if (typeof str !== "string") throw new TypeError("string expected");
	const encoded = new TextEncoder().encode(str);
	try {
		return new Uint8Array(encoded);
	} finally {
		clean(encoded);
	}
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
	const U8_PROTOTYPE = Uint8Array.prototype;
	const GET_PROTOTYPE = Object.getPrototypeOf;
	const IS_VIEW = ArrayBuffer.isView;
	const HAS_OWN = Object.prototype.hasOwnProperty;
	const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
	const oneShot = (msg, opts) => onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
	return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
	const tmp = hashCons(void 0);
	hashC.outputLen = tmp.outputLen;
	hashC.blockLen = tmp.blockLen;
	hashC.canXOF = tmp.canXOF;
	hashC.create = (opts) => hashCons(opts);
	if (info) Object.assign(hashC, info);
	return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
	const hashC = (msg, opts) => {
		const h = hashCons(opts);
		try {
			return h.update(msg).digest();
		} catch (error) {
			h.destroy();
			throw error;
		}
	};
	return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({ oid: Uint8Array.from([
	6,
	9,
	96,
	134,
	72,
	1,
	101,
	3,
	4,
	2,
	suffix
]) });

// node_modules/@noble/hashes/_md.js?guard
var HashMD = class {
	blockLen;
	outputLen;
	canXOF = false;
	padOffset;
	isLE;
	buffer;
	view;
	finished = false;
	length = 0;
	pos = 0;
	destroyed = false;
	constructor(blockLen, outputLen, padOffset, isLE) {
		anumber(blockLen, "blockLen");
		anumber(outputLen, "outputLen");
		anumber(padOffset, "padOffset");
		abool(isLE, "isLE");
		this.blockLen = blockLen;
		this.outputLen = outputLen;
		this.padOffset = padOffset;
		this.isLE = isLE;
		this.buffer = new Uint8Array(blockLen);
		this.view = createView(this.buffer);
	}
	update(data) {
		aexists(this);
		abytes(data);
		const { view, buffer, blockLen } = this;
		const len = data.length;
		let processed = false;
		for (let pos = 0; pos < len;) {
			const take = Math.min(blockLen - this.pos, len - pos);
			if (take === blockLen) {
				if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
					buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
					this.process(view, 0);
					buffer.fill(0);
					pos += blockLen;
					processed = true;
					continue;
				}
				const dataView = createView(data);
				for (; blockLen <= len - pos; pos += blockLen) this.process(dataView, pos);
				processed = true;
				continue;
			}
			buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
			this.pos += take;
			pos += take;
			if (this.pos === blockLen) {
				this.process(view, 0);
				this.pos = 0;
				processed = true;
			}
		}
		this.length += data.length;
		if (processed) this.roundClean();
		return this;
	}
	digestInto(out) {
		aexists(this);
		aoutput(out, this);
		this.finished = true;
		const { buffer, view, blockLen, isLE } = this;
		let { pos } = this;
		buffer[pos++] = 128;
		buffer.fill(0, pos);
		if (this.padOffset > blockLen - pos) {
			this.process(view, 0);
			buffer.fill(0);
		}
		setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
		this.process(view, 0);
		this.roundClean();
		const len = this.outputLen;
		const outLen = len / 4;
		const state = this.get();
		if (len % 4 || outLen > state.length) throw new Error("invalid outputLen");
		for (let i = 0, p = 0; i < outLen; i++, p += 4) {
			const w = state[i];
			if (isLE) {
				out[p] = w;
				out[p + 1] = w >>> 8;
				out[p + 2] = w >>> 16;
				out[p + 3] = w >>> 24;
			} else {
				out[p] = w >>> 24;
				out[p + 1] = w >>> 16;
				out[p + 2] = w >>> 8;
				out[p + 3] = w;
			}
		}
	}
	digest() {
		const { buffer, outputLen } = this;
		this.digestInto(buffer);
		const res = buffer.slice(0, outputLen);
		this.destroy();
		return res;
	}
	_cloneIntoMeta(to) {
		const { buffer, length, finished, destroyed, pos } = this;
		to.destroyed = destroyed;
		to.finished = finished;
		to.length = length;
		to.pos = pos;
		if (pos) to.buffer.set(buffer);
		return to;
	}
	clone() {
		return this._cloneInto();
	}
};
function _primeRoots(out, fn, check) {
	let h = 0;
	for (let p = 2, i = 0; i < out.length; p++) {
		let d = 2;
		while (p % d) d++;
		if (d === p) {
			const w = fn(p) % 1 * 2 ** 32 | 0;
			out[i++] = w;
			h = (h << 5) - h + w | 0;
		}
	}
	if (h !== check) throw new Error("invalid SHA2 constants");
	return out;
}
const SHA256_IV = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Uint32Array(8), Math.sqrt, -0x5a65adff);

// node_modules/@noble/hashes/sha2.js?guard
const SHA256_K = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Int32Array(64), Math.cbrt, -366505483);
const SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
	out[pos] = word >>> 24;
	out[pos + 1] = word >>> 16;
	out[pos + 2] = word >>> 8;
	out[pos + 3] = word;
}
const SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
	let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
	let T1 = 0, T2 = 0;
	for (let i = 0; i < 64; i += 2) {
		const j = i & 15;
		let w0 = W[j];
		if (i >= 16) {
			const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
			w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j] = w0;
		}
		T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
		const j1 = i + 1 & 15;
		let w1 = W[j1];
		if (i >= 16) {
			const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
			w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j1] = w1;
		}
		T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
	}
	S[0] = A + S[0] | 0;
	S[1] = B + S[1] | 0;
	S[2] = C + S[2] | 0;
	S[3] = D + S[3] | 0;
	S[4] = E + S[4] | 0;
	S[5] = F + S[5] | 0;
	S[6] = G + S[6] | 0;
	S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
	S.set(IV);
	for (let start = 0;; start += 64) {
		const blockLen = Math.min(64, Math.max(0, len - start));
		let pos = 0;
		for (; pos + 4 <= blockLen; pos += 4) {
			const offset = start + pos;
			W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
		}
		for (let i = pos >>> 2; i < 16; i++) W[i] = 0;
		let word = 0;
		let shift = 24;
		for (; pos < blockLen; pos++, shift -= 8) word |= input[start + pos] << shift;
		if (len >= start && blockLen < 64) W[pos >>> 2] = word | 128 << shift;
		const last = len - start < 56;
		if (last) W[15] = len * 8;
		sha256Compress(S, W);
		if (last) break;
	}
	const out = new Uint8Array(outputLen);
	for (let pos = 0; pos < outputLen; pos += 4) setBig32(out, pos, S[pos >>> 2]);
	return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
	const shared = !sha256OneShotBusy;
	const W = shared ? SHA256_W : /* @__PURE__ */ new Int32Array(16);
	const S = shared ? SHA256_S : /* @__PURE__ */ new Int32Array(8);
	if (shared) sha256OneShotBusy = true;
	try {
		return sha256OneShotCore(input, len, IV, outputLen, W, S);
	} finally {
		for (let i = 0; i < 16; i++) W[i] = 0;
		for (let i = 0; i < 8; i++) S[i] = 0;
		if (shared) sha256OneShotBusy = false;
	}
}
function sha256Wrap(stateful, IV) {
	const outputLen = stateful.outputLen;
	return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
	S;
	constructor(outputLen, IV) {
		super(64, outputLen, 8, false);
		const S = /* @__PURE__ */ new Int32Array(8);
		S.set(IV);
		this.S = S;
	}
	get() {
		return this.S;
	}
	_cloneInto(to) {
		(to ||= new this.constructor()).S.set(this.S);
		return this._cloneIntoMeta(to);
	}
	process(view, offset) {
		for (let i = 0; i < 16; i++, offset += 4) SHA256_W[i] = view.getInt32(offset, false);
		sha256Compress(this.S, SHA256_W);
	}
	roundClean() {
		for (let i = 0; i < 16; i++) SHA256_W[i] = 0;
	}
	destroy() {
		this.destroyed = true;
		this.buffer.fill(0);
		for (let i = 0; i < 8; i++) this.S[i] = 0;
	}
};
var _SHA256 = class extends SHA2_32B {
	constructor() {
		super(32, SHA256_IV);
	}
};
const sha256 = /* @__PURE__ */ sha256Wrap(/* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)), SHA256_IV);

// src/common/digest.ts?guard
const digestOfText = memoizeRecent((text) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32));
const digest = (...content) => digestOfText(JSON.stringify(content));

// src/hosts/guard/state.ts?guard
const [PRIVATE_FOLDER, PRIVATE_FILE] = [448, 384];
const [PART_BYTES, LOG_BYTES] = [8388608, 67108864];
const SESSION_DAYS = 30;
const CURRENT = "log.jsonl";
function stateHome() {
	const userState = firstVariable("XDG_STATE_HOME", "LOCALAPPDATA") ?? node_path.default.join((0, node_os.homedir)(), ".local/state");
	return node_path.default.resolve(firstVariable("AGENT_FENCE_HOME") ?? node_path.default.join(userState, "agent-fence"));
}
function append(file, text) {
	const descriptor = node_fs.default.openSync(file, "a+", PRIVATE_FILE);
	try {
		const { size } = node_fs.default.fstatSync(descriptor);
		const last = Buffer.from("\n");
		if (size > 0) node_fs.default.readSync(descriptor, last, 0, 1, size - 1);
		const bytes = Buffer.from(text(last.toString() === "\n"));
		if (node_fs.default.writeSync(descriptor, bytes) < bytes.length) throw new Error("the disk is full");
		return size + bytes.length;
	} finally {
		node_fs.default.closeSync(descriptor);
	}
}
const uniqueName = () => `${process.pid}-${process.hrtime.bigint().toString(36)}`;
var WorkspaceState = class {
	folder;
	constructor(workspace) {
		this.folder = node_path.default.join(stateHome(), digest(workspace));
	}
	#fileOf(session, ending) {
		return node_path.default.join(this.folder, "sessions", `${digest(session)}.${ending}`);
	}
	#make() {
		node_fs.default.mkdirSync(node_path.default.join(this.folder, "sessions"), {
			recursive: true,
			mode: PRIVATE_FOLDER
		});
	}
	hasSession(session) {
		return statOf(this.#fileOf([session], "json")) !== void 0;
	}
	storedSetup(key) {
		return textIfThere(this.#fileOf(key, "json"));
	}
	storeSetup(key, text) {
		this.#make();
		this.#forgetOldSessions();
		const [draft, file] = [this.#fileOf(key, uniqueName()), this.#fileOf(key, "json")];
		try {
			node_fs.default.writeFileSync(draft, text, { mode: PRIVATE_FILE });
			node_fs.default.linkSync(draft, file);
		} catch (error) {
			if (!statOf(file)) throw error;
		} finally {
			node_fs.default.rmSync(draft, { force: true });
		}
		return node_fs.default.readFileSync(file, "utf8");
	}
	storedPolicy() {
		return textIfThere(this.#fileOf([], "policy"));
	}
	storePolicy(text) {
		this.#make();
		const draft = this.#fileOf([], uniqueName());
		node_fs.default.writeFileSync(draft, text, { mode: PRIVATE_FILE });
		try {
			node_fs.default.renameSync(draft, this.#fileOf([], "policy"));
		} catch {
			node_fs.default.rmSync(draft, { force: true });
		}
	}
	#forgetOldSessions() {
		const folder = node_path.default.join(this.folder, "sessions");
		for (const file of node_fs.default.readdirSync(folder).map((name) => node_path.default.join(folder, name))) if (Date.now() - (statOf(file)?.mtimeMs ?? 1e400) > SESSION_DAYS * 864e5) node_fs.default.rmSync(file, { force: true });
	}
	isAmongFirst(session, most) {
		const [file, name] = [this.#fileOf(session, "calls"), `${uniqueName()}.`];
		const names = () => textIfThere(file)?.split("\n").slice(1) ?? [];
		if (names().length >= most) return false;
		append(file, () => `\n${name}`);
		return names().slice(0, most).includes(name);
	}
	refusalsOf(session) {
		return statOf(this.#fileOf(session, "refusals"))?.size ?? 0;
	}
	countRefusal(session) {
		append(this.#fileOf(session, "refusals"), () => ".");
	}
	log(record) {
		this.#make();
		const line = `${JSON.stringify({
			version: 1,
			...record
		})}\n`;
		if (append(node_path.default.join(this.folder, CURRENT), (isAtLineStart) => isAtLineStart ? line : `\n${line}`) > PART_BYTES) this.#startNewPart();
	}
	#startNewPart() {
		try {
			node_fs.default.renameSync(node_path.default.join(this.folder, CURRENT), node_path.default.join(this.folder, `log-${Date.now()}-${process.pid}.jsonl`));
		} catch (error) {
			if (![
				"ENOENT",
				"EPERM",
				"EBUSY"
			].includes(error.code ?? "")) throw error;
		}
		let bytes = PART_BYTES;
		for (const file of this.logFiles().reverse()) if ((bytes += statOf(file)?.size ?? 0) > LOG_BYTES) node_fs.default.rmSync(file, { force: true });
	}
	logFiles() {
		return (statOf(this.folder) ? node_fs.default.readdirSync(this.folder) : []).filter((name) => name.endsWith(".jsonl")).sort().map((name) => node_path.default.join(this.folder, name));
	}
};

// src/policy/team-policy.ts?guard
const POLICY_PATH = ".github/agent-fence.yml";
const MISNAMED_POLICIES = [
	".github/",
	".github/.",
	"",
	"."
].flatMap((start) => [
	"yml",
	"yaml",
	"json"
].map((ending) => `${start}agent-fence.${ending}`)).filter((path) => path !== ".github/agent-fence.yml" && path !== "agent-fence.json");

// src/hosts/guard/whereabouts.ts?guard
function upwardsFrom(folder) {
	const parent = node_path.default.dirname(folder);
	return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}
const holds = (name) => (folder) => statOf(node_path.default.join(folder, name)) !== void 0;
const [isCheckout, hasPolicy] = [holds(".git"), holds(POLICY_PATH)];
function around(start, marks) {
	const folders = upwardsFrom(start);
	const workspaceIn = (root) => folders.slice(0, folders.indexOf(root) + 1).find((folder) => marks.some((mark) => holds(mark)(folder)));
	const nearest = folders.find(isCheckout) ?? folders.find(hasPolicy);
	if (nearest === void 0) return void 0;
	const root = hasPolicy(nearest) || workspaceIn(nearest) !== void 0 ? nearest : folders.find((folder) => isCheckout(folder) && hasPolicy(folder)) ?? nearest;
	return {
		root,
		workspace: workspaceIn(root) ?? root
	};
}
const realFolderOf = (named) => named !== void 0 && statOf(named) ? realPlaceOf(node_path.default.resolve(named)) : void 0;
function whereaboutsOf(event, marks) {
	const start = realFolderOf(event?.folder) ?? realPlaceOf(process.cwd());
	const workspace = realFolderOf(event?.workspace);
	if (workspace !== void 0) return {
		start,
		workspace,
		root: around(workspace, marks)?.root ?? workspace
	};
	return {
		start,
		root: start,
		workspace: start,
		...around(start, marks) ?? around(realPlaceOf(process.cwd()), marks)
	};
}

// src/hosts/guard/worktrees.ts?guard
var Worktrees = class {
	root;
	#start;
	constructor(root, folder) {
		this.root = root;
		this.#start = folder && `${root}/${folder}/`;
	}
	around(file) {
		const start = this.#start;
		if (start === void 0 || !file.startsWith(start)) return void 0;
		const worktree = start + file.slice(start.length).replace(/\/.*/s, "");
		return statOf(`${worktree}/.git`)?.isFile() ? worktree : void 0;
	}
	originalOf(file) {
		const worktree = this.around(file);
		return worktree === void 0 ? file : this.root + file.slice(worktree.length);
	}
	protectedAround(file, protectedFiles) {
		const worktree = this.around(file);
		if (worktree === void 0) return [];
		return [...protectedFiles.filter((original) => original.startsWith(`${this.root}/`)).map((original) => worktree + original.slice(this.root.length)), `${worktree}/.git`];
	}
};
function gitFolderOf(worktree) {
	const named = /^gitdir: (.+)/.exec(textIfThere(`${worktree}/.git`) ?? "")?.[1];
	return named && node_path.default.resolve(worktree, named);
}

// src/hosts/guard/guard.ts?guard
var guard_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ guardCall: () => guardCall });
const MOST_LOGGED_ACTIONS = 100;
function workspaceOfSession(session, nearest) {
	if (session === void 0) return nearest;
	return upwardsFrom(nearest).find((folder) => new WorkspaceState(folder).hasSession(session)) ?? nearest;
}
var GuardedCall = class {
	vendor;
	runtime;
	event;
	actions = [];
	agent;
	setup;
	#where;
	#state;
	constructor(vendor, runtime, event, options) {
		this.vendor = vendor;
		this.runtime = runtime;
		this.event = event;
		this.agent = options.agent ?? event?.agent;
		const where = whereaboutsOf(event, runtime.workspaceMarks);
		const isNamed = event?.workspace !== void 0;
		this.#where = isNamed ? where : {
			...where,
			workspace: workspaceOfSession(event?.session, where.workspace)
		};
		this.#state = new WorkspaceState(this.#where.workspace);
	}
	async isTrial() {
		const { setup } = this;
		if (setup && setup.mistake === void 0) return setup.guard.onlyObserves;
		return (await Promise.resolve().then(() => require("./stored-policy.js")).then((n) => n.stored_policy_exports)).isTrialAt(this.#where.root);
	}
	async #storedOrMade(key, make) {
		const stored = this.#state.storedSetup(key);
		if (stored !== void 0) return JSON.parse(stored);
		const setup = this.setup = await make();
		if (setup.mistake !== void 0) return setup;
		return JSON.parse(this.#state.storeSetup(key, JSON.stringify(setup)));
	}
	#setUp(session) {
		const { agent } = this;
		const firstCall = () => Promise.resolve().then(() => require("./first-call.js")).then((n) => n.first_call_exports);
		const read = async () => (await firstCall()).setUpSession(this.vendor, this.#where, this.#state);
		const ofSession = session === void 0 ? read : () => this.#storedOrMade([session], read);
		const ofAgent = async () => (await firstCall()).rulesOfAgent(await ofSession(), agent, this.runtime.lendsRoles);
		return session === void 0 ? ofAgent() : this.#storedOrMade([session, agent ?? ""], ofAgent);
	}
	#pastCap(session, { maxCalls, maxRefusals }) {
		if ((maxCalls ?? maxRefusals) === void 0) return void 0;
		if (session === void 0) return {
			kind: "unreadable",
			part: "session"
		};
		if (maxRefusals !== void 0 && this.#state.refusalsOf(session) >= maxRefusals) return {
			kind: "too-many-refusals",
			most: maxRefusals
		};
		return maxCalls === void 0 || this.#state.isAmongFirst(session, maxCalls) ? void 0 : {
			kind: "too-many-calls",
			most: maxCalls
		};
	}
	async #byRules(event, setup) {
		const requests = this.runtime.requestsOf(event, setup.servers, process.env);
		if (requests === "unreadable") return {
			kind: "unreadable",
			part: "input"
		};
		if (requests === "unknown-tool" && !setup.guard.extraTools.includes(event.tool)) return {
			kind: "unknown-tool",
			tool: event.tool
		};
		const known = (requests === "unknown-tool" ? [] : requests).map((request) => isWindowsPath(event.folder) ? {
			...request,
			isForWindows: true
		} : request);
		const worktrees = new Worktrees(this.#where.root, this.runtime.worktreesFolder);
		const originalOf = (real) => worktrees.originalOf(real);
		const [around, store] = [{
			disk: diskOf({
				...this.#where,
				home: realPlaceOf((0, node_os.homedir)()),
				named: event.folder,
				originalOf
			}),
			environment: process.env
		}, new Store()];
		this.actions = (await Promise.all(known.map((request) => actionsOf(request, around, store)))).flat();
		for (const action of this.actions) action.needsNoRule = this.#usesWorkingFile(action, event);
		const branchOf = memoize((worktree) => branchIn(worktree === void 0 ? setup.gitFolder : gitFolderOf(worktree)));
		const branch = (real = this.#where.start) => branchOf(worktrees.around(real));
		const copies = this.actions.flatMap(({ real = "" }) => worktrees.protectedAround(real, setup.untouchable));
		const rules = {
			...setup,
			untouchable: [...setup.untouchable, ...copies]
		};
		const context = {
			agent: this.agent,
			environment: process.env,
			branch
		};
		return new CallJudge(store, rules, context).objectionTo(event, this.actions);
	}
	#usesWorkingFile({ capability, real, below }, { session }) {
		const { runtime } = this;
		if (!runtime.isWorkingFile || real === void 0 || real.startsWith(`${this.#where.root}/`)) return false;
		const home = realPlaceOf(runtime.homeOf(process.env, (0, node_os.homedir)()));
		return runtime.isWorkingFile({
			path: below ? `${real}/` : real,
			isWritten: capability === "fs_write",
			home
		}, session);
	}
	async objection() {
		const { event } = this;
		if (event) this.agent ??= agentOfSession(this.runtime, event, this.#where.workspace);
		const setup = this.setup = await this.#setUp(event?.session);
		if (!event) return {
			kind: "unreadable",
			part: "event"
		};
		if (setup.mistake !== void 0) return {
			kind: "unreadable",
			part: "policy",
			detail: setup.mistake
		};
		const ofCap = this.#pastCap(event.session, setup.guard);
		const ofRules = await this.#byRules(event, setup);
		return setup.guard.onlyObserves && ofRules && refuses(ofRules) ? ofRules : ofCap ?? ofRules;
	}
	record(objection, decision, isAsked) {
		const { event, setup } = this;
		const reason = objection && refuses(objection) ? objection.kind : null;
		const culprit = reason === null ? void 0 : objection?.action;
		const actions = this.actions.filter((action, index) => index < MOST_LOGGED_ACTIONS && !action.needsNoRule || action === culprit);
		this.#state.log({
			time: (/* @__PURE__ */ new Date()).toISOString(),
			session: event?.session?.slice(0, 200) ?? null,
			run: ciRun() ?? null,
			agent: this.agent ?? null,
			onBehalfOf: ciActor() ?? setup?.person ?? "unknown",
			tool: event ? redactTokens(event.tool.slice(0, 200)) : null,
			actions: actions.map(({ capability, shown }) => ({
				capability,
				resource: shown
			})),
			decision,
			reason,
			...culprit && { fault: actions.indexOf(culprit) },
			...isAsked && { asked: true }
		});
		if (reason !== null && !(reason === "too-many-calls" || reason === "too-many-refusals") && setup?.guard.maxRefusals !== void 0 && event?.session !== void 0) this.#state.countRefusal(event.session);
	}
};
const refuses = (objection) => !onlyNeedsPerson(objection) || isUnattended();
const faultOf = (error) => ({
	kind: "unreadable",
	part: "state",
	detail: systemCause(error)
});
async function guardCall(options) {
	const vendor = require_main.GUARDED_VENDORS.find(({ id }) => id === options.vendor) ?? require_main.MAIN_VENDOR;
	const runtime = await vendor.guard();
	const event = runtime.eventOf(jsonIn((0, node_fs.readFileSync)(0, "utf8")), process.env);
	if (event && options.engine !== void 0 && event.engine !== options.engine) return require_main.EXIT.passed;
	const call = new GuardedCall(vendor, runtime, event, options);
	let objection = await call.objection().catch(faultOf);
	const isEnforced = !await call.isTrial();
	const isRefused = isEnforced && objection !== void 0 && refuses(objection);
	const question = isEnforced && objection && !isRefused ? event?.askWith?.(questionText(objection)) : void 0;
	try {
		call.record(objection, isRefused ? "refused" : "passed", question !== void 0);
	} catch (error) {
		if (!isRefused) objection = faultOf(error);
	}
	if (isEnforced && objection && refuses(objection)) {
		(0, node_fs.writeSync)(2, `${refusalText(objection, vendor.title)}\n`);
		return require_main.EXIT.failed;
	}
	if (question !== void 0) (0, node_fs.writeSync)(1, question);
	return require_main.EXIT.passed;
}

// src/model/vendor-ids.ts?guard
const MAIN_VENDOR_ID = "kiro";
const OTHER_VENDOR_IDS = [
	"claude",
	"cursor",
	"codex",
	"gemini",
	"opencode",
	"copilot"
];
const agentIdOf = (vendorId, name = "default") => `${vendorId}:${name}`;
const subagentIdOf = (vendorId, name) => agentIdOf(vendorId, name === "default" ? "agents/default" : name);
const vendorIdOf = (agentId) => OTHER_VENDOR_IDS.find((id) => agentId.startsWith(`${id}:`)) ?? "kiro";
const bareId = (name) => vendorIdOf(name) === "kiro" ? name : agentIdOf(MAIN_VENDOR_ID, name);

// src/vendors/kit/requests.ts?guard
const optional = (capability, resources) => resources.map((resource) => ({
	capability,
	resource
}));
const required = (capability, resources) => optional(capability, resources.length > 0 ? resources : [void 0]);
const anyResource = (capability) => [{
	capability,
	resource: "*",
	isAny: true
}];
const isReadable = (request) => typeof request.resource === "string" && /^[^\0]+$/.test(request.resource);
function checked(requests) {
	if (!requests) return "unknown-tool";
	return requests.every(isReadable) ? requests : "unreadable";
}

// src/vendors/kit/searches.ts?guard
const globsIn = (text) => expandBraces(text.replace(/\\(?=[[\]()])/g, "").replaceAll("\\", "/"), LIMITS.braceExpansion + 1);
const widestReadings = (glob) => glob.replace(/[!?*+@]\([^/]*\)|\[[^\]/]*\/[^\]]*\]/g, "*").split(/,\s*/).filter(Boolean).concat(glob.includes(",") ? glob : []);
function split(glob, start) {
	const fixed = /^[^*?[]*\//.exec(glob)?.[0] ?? "";
	const rest = glob.slice(fixed.length) || "**";
	return {
		folder: /^([/~]|\w:)/.test(fixed) ? fixed : `${start}/${fixed}`,
		rest: fixed === "" ? rest : `./${rest}`
	};
}
function searchRequests(start, included, reach) {
	if (included === void 0) return [{
		capability: "fs_read",
		resource: `${start}/`,
		reach
	}];
	const { except = [] } = reach;
	const parts = included.flatMap(widestReadings).map((glob) => split(glob, start));
	if (parts.some(({ rest }) => rest.split("/").includes("..")) || parts.length === 0 || parts.length > LIMITS.braceExpansion) return [{
		capability: "fs_read",
		resource: "*",
		isAny: true
	}];
	const requests = [...groupBy(parts, ({ folder }) => folder)].map(([folder, group]) => ({
		capability: "fs_read",
		resource: folder,
		reach: {
			...reach,
			globs: group.map(({ rest }) => rest),
			except: except.filter((glob) => folder === `${start}/` || /^(\*\*\/|[^/]*$)/.test(glob))
		}
	}));
	const guesses = requests.filter(({ resource }) => resource.startsWith("/") && !resource.startsWith(`${start}/`)).map((request) => ({
		...request,
		resource: start + request.resource,
		reach: {
			...reach,
			...request.reach,
			isGuess: true
		}
	}));
	return [...requests, ...guesses];
}

// src/vendors/kiro/tools.ts?guard
const rowsFor = (engine) => (names, capability, columns) => names.split(" ").map((name) => ({
	name,
	engine,
	capability,
	spellings: [name],
	inputKeys: [],
	settingsKeys: [],
	tags: [],
	...columns
}));
const v2 = rowsFor("v2");
const v3 = rowsFor("v3");
const READ = ["read", "@builtin"];
const WRITE = ["write", "@builtin"];
const WEB = ["web", "@builtin"];
const CODE = {
	inputShape: "code",
	inputKeys: ["file_path", "path"]
};
const SEARCH = {
	tags: READ,
	inputShape: "search",
	inputKeys: ["includePattern"]
};
const SHELL = {
	tags: ["shell", "@builtin"],
	replaces: "shell",
	inputShape: "command",
	inputKeys: ["command"],
	windowsNames: ["execute_pwsh", "control_pwsh_process"]
};
const TOOLS = [
	v2("read", "fs_read", {
		spellings: [
			"read",
			"fs_read",
			"fsRead"
		],
		settingsKeys: [
			"read",
			"fsRead",
			"fs_read"
		],
		inputShape: "operations",
		inputKeys: ["path", "image_paths"]
	}),
	v2("write", "fs_write", {
		spellings: [
			"write",
			"fs_write",
			"fsWrite"
		],
		settingsKeys: [
			"write",
			"fsWrite",
			"fs_write"
		],
		inputKeys: ["path"]
	}),
	v2("shell", "shell", {
		spellings: [
			"shell",
			"execute_bash",
			"execute_cmd",
			"executeCmd"
		],
		settingsKeys: [
			"shell",
			"execute_bash",
			"executeBash",
			"executeCmd",
			"execute_cmd"
		],
		inputShape: "command",
		inputKeys: ["command"],
		windowsNames: ["execute_cmd", "executeCmd"],
		reportedNames: ["run_command", "executeBash"],
		trustFlagNames: ["run_command", "execute_pwsh"]
	}),
	v2("grep", "grep", {
		settingsKeys: ["grep"],
		inputShape: "search",
		inputKeys: ["include"]
	}),
	v2("glob", "glob", {
		settingsKeys: ["glob"],
		inputShape: "name-search",
		inputKeys: ["pattern"]
	}),
	v2("code", "code_search", CODE),
	v2("code", "code_edit", CODE),
	v2("aws", "aws", {
		spellings: ["use_aws", "aws"],
		settingsKeys: [
			"use_aws",
			"useAws",
			"aws"
		],
		inputShape: "aws",
		inputKeys: ["service_name", "operation_name"]
	}),
	v2("web_fetch", "web_fetch", {
		settingsKeys: ["web_fetch", "webFetch"],
		inputKeys: ["url"]
	}),
	v2("web_search", "web_search"),
	v2("subagent", "subagent", {
		spellings: [
			"subagent",
			"use_subagent",
			"agent_crew"
		],
		settingsKeys: [
			"crew",
			"agent_crew",
			"agentCrew",
			"subagent",
			"use_subagent"
		],
		inputShape: "stages"
	}),
	v2("knowledge", "context", {
		inputShape: "knowledge",
		inputKeys: ["path"]
	}),
	v2("introspect todo todo_list task tool_search thinking report report_issue gh_issue summary switch_to_execution"),
	v2("session", "sessions", { isClassic: true }),
	v2("delegate", "subagent", {
		isClassic: true,
		inputShape: "background-delegate",
		inputKeys: ["agent"]
	}),
	v3("read_file", "fs_read", {
		tags: READ,
		replaces: "read",
		inputKeys: ["path", "paths"]
	}),
	v3("list_directory", "fs_read", {
		tags: READ,
		replaces: "read",
		inputShape: "listing",
		inputKeys: ["path", "paths"]
	}),
	v3("file_search", "fs_read", {
		...SEARCH,
		replaces: "glob",
		inputShape: "name-search"
	}),
	v3("grep_search", "fs_read", {
		...SEARCH,
		replaces: "grep"
	}),
	v3("code", "fs_read", {
		...CODE,
		tags: READ,
		replaces: "code"
	}),
	v3("fs_write fs_append str_replace", "fs_write", {
		tags: WRITE,
		replaces: "write",
		inputKeys: ["path"]
	}),
	v3("delete_file", "fs_write", {
		tags: WRITE,
		replaces: "write",
		inputShape: "deletion",
		inputKeys: ["targetFile", "path"]
	}),
	v3("execute_bash execute_pwsh", "shell", SHELL),
	v3("control_bash_process control_pwsh_process", "shell", {
		...SHELL,
		inputShape: "background-command"
	}),
	v3("web_fetch", "web_fetch", {
		tags: WEB,
		replaces: "web_fetch",
		inputKeys: ["url"]
	}),
	v3("remote_web_search", "web_search", {
		tags: WEB,
		replaces: "web_search"
	}),
	v3("invoke_sub_agent", "subagent", {
		tags: [
			"subagent",
			"@subagent",
			"@subagent-explicit",
			"@builtin"
		],
		replaces: "subagent",
		inputShape: "delegate",
		inputKeys: ["name"]
	}),
	v3("knowledge", "context", {
		tags: ["context", "@builtin"],
		replaces: "knowledge",
		inputShape: "knowledge",
		inputKeys: ["path"]
	}),
	v3("get_diagnostics", "diagnostics", { tags: ["@builtin"] }),
	v3("kiro_powers", "power", {
		tags: ["@powers", "@builtin"],
		inputShape: "power"
	}),
	v3("run_workflow", "workflow", {
		tags: ["@builtin"],
		inputShape: "workflow-run",
		inputKeys: ["workflowPath"]
	}),
	v3("update_workflow", "workflow", {
		tags: ["@builtin"],
		inputShape: "workflow-update"
	}),
	v3("save_workflow_definition", "workflow", { tags: ["@builtin"] }),
	v3("run_workflow", "subagent", {
		inputShape: "workflow-run",
		inputKeys: ["workflowPath"]
	}),
	v3("create_artifact create_task", "fs_write", {
		inputShape: "any-write",
		inputKeys: ["path"]
	}),
	v3("code", "fs_write", CODE),
	v3("createHook", "fs_write", { inputShape: "hook" }),
	v3("semantic_rename", "fs_write", { inputKeys: ["path"] }),
	v3("smart_relocate", "fs_write", {
		inputShape: "move",
		inputKeys: ["sourcePath", "destinationPath"]
	}),
	v3("read_code read_files", "fs_read", { inputKeys: ["path", "paths"] }),
	v3("orchestrate_subagent", "subagent", { inputShape: "stages" }),
	v3("disclose_context", "skill", { inputKeys: ["name"] }),
	v3("get_process_output list_processes goal tool_load"),
	v3("subagent_response report_progress update_session_information user_input"),
	v3("inspect_workflow validate_workflow send_message"),
	v3("update_pbt_status taskStatus taskUpdate", void 0, {
		inputShape: "spec-task",
		inputKeys: ["taskFilePath"]
	}),
	v3("taskList")
].flat();
const toolCalled = (name) => TOOLS.find(({ spellings, reportedNames }) => spellings.includes(name) || reportedNames?.includes(name));

// src/vendors/kiro/engines/names.ts?guard
const DEFAULT_AGENT_ID = "kiro_default";

// src/vendors/kiro/guard/variables.ts?guard
const variablePattern = lazy(() => new RegExp(String.raw`\$(?:\$|([\p{Alphabetic}\p{N}_]+)|\{([^}]+?)(?::-([^}]*))?\})`, "gu"));
const PLACES = /* @__PURE__ */ new Map([["HOME", "~"], ["PWD", "."]]);
function expand(path, environment) {
	let mayHoldSecret = false;
	return {
		path: path.replace(variablePattern(), (written, bare, braced, otherwise) => {
			const name = bare ?? braced;
			if (name === void 0) return "$";
			const value = Object.hasOwn(environment, name) ? environment[name] : void 0;
			mayHoldSecret ||= value !== void 0 && !PLACES.has(name);
			return value ?? PLACES.get(name) ?? otherwise ?? written;
		}),
		mayHoldSecret
	};
}
function withVariablesExpanded(request, environment) {
	const key = isPath(request.capability) ? "resource" : "folder";
	const written = request[key] ?? "";
	if (!written.includes("$")) return [request];
	const { path, mayHoldSecret } = expand(written, environment);
	if (path === written) return [request];
	const expanded = {
		...request,
		[key]: path,
		shownAs: mayHoldSecret ? written : void 0
	};
	return written.includes("..") ? [expanded, request] : [expanded];
}

// src/vendors/kiro/guard/tool-calls.ts?guard
const reaching = (reach, requests) => requests.map((request) => ({
	...request,
	reach
}));
const valuesAt = (input, keys) => keys.flatMap((key) => at(input, key) ?? []);
const firstTextAt = (input, keys) => keys.flatMap((key) => textAt$1(input, key) ?? [])[0];
function byInputKeys(input, { capability, inputKeys }) {
	if (!capability) return [];
	return required(familyOf(capability), inputKeys.length > 0 ? valuesAt(input, inputKeys) : ["*"]);
}
const command = (input, { inputKeys: [key = ""], windowsNames = [] }, name) => [{
	capability: "shell",
	resource: at(input, key),
	folder: firstTextAt(input, ["cwd", "working_dir"]),
	isForWindows: windowsNames.includes(name)
}];
function search(input, { inputKeys }, reach) {
	const glob = firstTextAt(input, inputKeys);
	const included = glob === void 0 || glob.startsWith("!") ? void 0 : globsIn(glob);
	const except = globsIn(textAt$1(input, "excludePattern") ?? "");
	return searchRequests(textAt$1(input, "path") ?? ".", included, {
		...reach,
		except
	});
}
const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;
const SPEC_FILE = /^(\.\/)?\.kiro\/specs\/\w[\w.-]*\/tasks\.md$/;
const READERS = {
	command,
	"background-command": (input, tool, name) => textAt$1(input, "action") === "stop" ? [] : command(input, tool, name),
	operations(input, tool) {
		const operations = itemsAt(input, "operations");
		return (operations.length > 0 ? operations : [input]).flatMap((operation) => {
			const requests = byInputKeys(operation, tool);
			return textAt$1(operation, "mode") === "Directory" ? reaching({ extent: "names" }, requests) : requests;
		});
	},
	search: (input, tool) => search(input, tool, {
		extent: "contents",
		isUnanchored: true,
		ignoreFile: tool.engine === "v3" ? ".kiroignore" : void 0
	}),
	"name-search": (input, tool) => search(input, tool, { extent: "names" }),
	listing: (input, tool) => reaching({ extent: "names" }, byInputKeys(input, tool)),
	deletion: (input, tool) => reaching({ extent: "everything" }, byInputKeys(input, tool)),
	move(input, tool) {
		const filledFrom = firstTextAt(input, tool.inputKeys);
		return reaching({
			extent: "everything",
			filledFrom
		}, byInputKeys(input, tool));
	},
	code(input, { inputKeys }) {
		const paths = valuesAt(input, inputKeys);
		const onlyReads = READING_OPERATION.test(textAt$1(input, "operation") ?? "");
		const requests = required(onlyReads ? "fs_read" : "fs_write", paths.length > 0 ? paths : ["."]);
		return reaching({ extent: onlyReads ? "names" : "contents" }, requests);
	},
	aws(input, { inputKeys }) {
		const [service, operation] = inputKeys.map((key) => textAt$1(input, key));
		const dashed = operation?.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase();
		return required("aws", service && dashed ? [`${service.toLowerCase()}:${dashed}`] : []);
	},
	delegate: (input, { inputKeys: [key = ""] }) => [...required("subagent", [at(input, "inlineAgent") ? "general-task-execution" : at(input, key)]), ...itemsAt(input, "contextFiles").flatMap((file) => required("fs_read", valuesAt(file, ["path"])))],
	"background-delegate"(input, { inputKeys: [key = ""] }) {
		return ["status", "list"].includes(textAt$1(input, "operation") ?? "") ? [] : required("subagent", [at(input, key) ?? "kiro_default"]);
	},
	"workflow-run"(input, { inputKeys }) {
		const path = firstTextAt(input, inputKeys);
		return [...path ? required("workflow", [path]) : anyResource("workflow"), ...anyResource("subagent")];
	},
	"workflow-update": (input) => textAt$1(input, "action") === "update_status" ? [] : [...anyResource("workflow"), ...anyResource("subagent")],
	"spec-task": (input, { inputKeys }) => optional("fs_write", valuesAt(input, inputKeys).filter((path) => typeof path !== "string" || !SPEC_FILE.test(path))),
	"any-write"(input, { inputKeys }) {
		const paths = valuesAt(input, inputKeys);
		return paths.length > 0 ? required("fs_write", paths) : anyResource("fs_write");
	},
	stages(input) {
		if (textAt$1(input, "command") === "ListAgents") return [];
		const roles = itemsAt(input, "stages").map((stage) => at(stage, "role"));
		const classic = itemsAt(input, "content", "subagents").map((agent) => at(agent, "agent_name") ?? "kiro_default");
		return required("subagent", [...roles, ...classic]);
	},
	power(input) {
		const names = [firstTextAt(input, ["serverName", "powerName"]), textAt$1(input, "toolName")].filter(Boolean);
		return required("power", [names.join("/") || "*"]);
	},
	knowledge(input, { inputKeys }) {
		const paths = (textAt$1(input, "command") === "add" ? valuesAt(input, ["value"]) : []).filter((value) => typeof value !== "string" || !value.trim().includes("\n"));
		const reads = optional("fs_read", [...valuesAt(input, inputKeys), ...paths]);
		return [...required("context", ["*"]), ...reaching({ extent: "contents" }, reads)];
	},
	hook(input) {
		const id = textAt$1(input, "id");
		return [...required("fs_write", [id && `.kiro/hooks/${id}.json`]), ...optional("shell", valuesAt(input, ["command"]))];
	}
};
function serverToolsMeantBy(name, servers) {
	const folded = foldedName(name);
	const known = servers.filter((server) => folded.startsWith(`${foldedName(server)}_`));
	const guessed = [...folded.matchAll(/(?<=.)_(?=.)/g)].map(({ index }) => name.slice(0, index));
	const tools = (known.length > 0 ? known : guessed).map((server) => `${server}/${name.slice(server.length + 1)}`);
	return required("mcp", tools).map((request) => ({
		...request,
		isFolded: true
	}));
}
function rawRequestsOf({ tool: name, input }, servers) {
	const tool = toolCalled(name);
	if (tool) return tool.inputShape ? READERS[tool.inputShape](input, tool, name) : byInputKeys(input, tool);
	if (name.startsWith("mcp_")) return serverToolsMeantBy(name.slice(4), servers);
	if (/^@[^/]+\/./s.test(name)) return required("mcp", [name.slice(1)]);
	return /^subagent_./s.test(name) ? required("subagent", [name.slice(9)]) : void 0;
}
function requestsOf(call, servers, environment = {}) {
	const requests = checked(rawRequestsOf(call, servers));
	if (typeof requests === "string" || call.engine !== "v2") return requests;
	return requests.flatMap((request) => withVariablesExpanded(request, environment));
}

// src/vendors/kiro/guard/runtime.ts?guard
var runtime_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ kiroRuntime: () => kiroRuntime });
const ENGINE_BY_EVENT = /* @__PURE__ */ new Map([["PreToolUse", "v3"], ["preToolUse", "v2"]]);
const WORKSPACE_MARKS = [
	".kiro/hooks",
	".kiro/agents",
	".amazonq/cli-agents"
];
const SESSIONS = "sessions";
const ask = (reason) => JSON.stringify({ hookSpecificOutput: {
	permissionDecision: "ask",
	permissionDecisionReason: reason
} });
const kiroRuntime = {
	requestsOf,
	ownCapabilityOf: (tool, family) => TOOLS.find(({ name, capability = family }) => name === tool && capability !== family && familyOf(capability) === family)?.capability,
	eventOf(data) {
		const engine = ENGINE_BY_EVENT.get(textAt$1(data, "hook_event_name") ?? "");
		const tool = textAt$1(data, "tool_name");
		const input = at(data, "tool_input");
		if (engine === void 0 || tool === void 0) return void 0;
		return {
			engine,
			tool,
			input: typeof input === "string" ? jsonIn(input) : input,
			session: textAt$1(data, "session_id"),
			folder: textAt$1(data, "cwd"),
			askWith: engine === "v3" ? ask : void 0
		};
	},
	workspaceMarks: WORKSPACE_MARKS,
	configPlaces: [
		...WORKSPACE_MARKS,
		".kiro/settings/mcp.json",
		".agents/plugins"
	],
	configEnding: /\.(json|md|hook)$/,
	homeOf: (environment, userHome) => textAt$1(environment.KIRO_HOME) ?? `${userHome}/.kiro`,
	protectedPaths: {
		inProject: [],
		inHome: [SESSIONS]
	},
	sessions: {
		folder: SESSIONS,
		fileOf: (workspace, session) => `${bytesToHex(sha256(utf8ToBytes(workspace))).slice(0, 16)}/${session}/session.json`,
		agentIn(data) {
			const name = textAt$1(data, "agentMode");
			return name === void 0 ? void 0 : bareId(name);
		}
	},
	serversFile: "settings/mcp.json",
	serversKey: "mcpServers"
};

Object.defineProperty(exports, "AND_BELOW", {
  enumerable: true,
  get: function () {
    return AND_BELOW;
  }
});
Object.defineProperty(exports, "ANY_NAME", {
  enumerable: true,
  get: function () {
    return ANY_NAME;
  }
});
Object.defineProperty(exports, "LimitError", {
  enumerable: true,
  get: function () {
    return LimitError;
  }
});
Object.defineProperty(exports, "MOST_COMMAND_CHARACTERS", {
  enumerable: true,
  get: function () {
    return MOST_COMMAND_CHARACTERS;
  }
});
Object.defineProperty(exports, "UnprovablePattern", {
  enumerable: true,
  get: function () {
    return UnprovablePattern;
  }
});
Object.defineProperty(exports, "agentIdOf", {
  enumerable: true,
  get: function () {
    return agentIdOf;
  }
});
Object.defineProperty(exports, "anyOf", {
  enumerable: true,
  get: function () {
    return anyOf;
  }
});
Object.defineProperty(exports, "anyResource", {
  enumerable: true,
  get: function () {
    return anyResource;
  }
});
Object.defineProperty(exports, "at", {
  enumerable: true,
  get: function () {
    return at;
  }
});
Object.defineProperty(exports, "baseProgram", {
  enumerable: true,
  get: function () {
    return baseProgram;
  }
});
Object.defineProperty(exports, "checked", {
  enumerable: true,
  get: function () {
    return checked;
  }
});
Object.defineProperty(exports, "contains", {
  enumerable: true,
  get: function () {
    return contains;
  }
});
Object.defineProperty(exports, "displayPath", {
  enumerable: true,
  get: function () {
    return displayPath;
  }
});
Object.defineProperty(exports, "enforce", {
  enumerable: true,
  get: function () {
    return enforce;
  }
});
Object.defineProperty(exports, "fixedStart", {
  enumerable: true,
  get: function () {
    return fixedStart;
  }
});
Object.defineProperty(exports, "fromFolder", {
  enumerable: true,
  get: function () {
    return fromFolder;
  }
});
Object.defineProperty(exports, "globsIn", {
  enumerable: true,
  get: function () {
    return globsIn;
  }
});
Object.defineProperty(exports, "guard_exports", {
  enumerable: true,
  get: function () {
    return guard_exports;
  }
});
Object.defineProperty(exports, "inlineShellCode", {
  enumerable: true,
  get: function () {
    return inlineShellCode;
  }
});
Object.defineProperty(exports, "lineActions", {
  enumerable: true,
  get: function () {
    return lineActions;
  }
});
Object.defineProperty(exports, "memoize", {
  enumerable: true,
  get: function () {
    return memoize;
  }
});
Object.defineProperty(exports, "parseSegments", {
  enumerable: true,
  get: function () {
    return parseSegments;
  }
});
Object.defineProperty(exports, "pathActions", {
  enumerable: true,
  get: function () {
    return pathActions;
  }
});
Object.defineProperty(exports, "placeInside", {
  enumerable: true,
  get: function () {
    return placeInside;
  }
});
Object.defineProperty(exports, "programIn", {
  enumerable: true,
  get: function () {
    return programIn;
  }
});
Object.defineProperty(exports, "required", {
  enumerable: true,
  get: function () {
    return required;
  }
});
Object.defineProperty(exports, "runtime_exports", {
  enumerable: true,
  get: function () {
    return runtime_exports;
  }
});
Object.defineProperty(exports, "samplesBelow", {
  enumerable: true,
  get: function () {
    return samplesBelow;
  }
});
Object.defineProperty(exports, "searchRequests", {
  enumerable: true,
  get: function () {
    return searchRequests;
  }
});
Object.defineProperty(exports, "sequence", {
  enumerable: true,
  get: function () {
    return sequence;
  }
});
Object.defineProperty(exports, "subagentIdOf", {
  enumerable: true,
  get: function () {
    return subagentIdOf;
  }
});
Object.defineProperty(exports, "textAt", {
  enumerable: true,
  get: function () {
    return textAt$1;
  }
});
Object.defineProperty(exports, "traitsOf", {
  enumerable: true,
  get: function () {
    return traitsOf;
  }
});
Object.defineProperty(exports, "unique", {
  enumerable: true,
  get: function () {
    return unique;
  }
});
Object.defineProperty(exports, "unreadableActions", {
  enumerable: true,
  get: function () {
    return unreadableActions;
  }
});
Object.defineProperty(exports, "widestReadings", {
  enumerable: true,
  get: function () {
    return widestReadings;
  }
});
Object.defineProperty(exports, "withinLimits", {
  enumerable: true,
  get: function () {
    return withinLimits;
  }
});