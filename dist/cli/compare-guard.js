const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");

// src/patterns/language.ts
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
function requiredMatcher(language) {
	if (language.kind === "all") return language.guide?.matcher;
	return isPositivePattern(language) ? language.matcher : void 0;
}
const requiredText = (language) => requiredMatcher(language)?.literal;
function firstMember(language, candidates) {
	const prefix = requiredMatcher(language)?.prefix ?? "";
	return candidates.find((candidate) => candidate.startsWith(prefix) && contains(language, candidate));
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
const withoutOverlap = (language, removed) => without(language, anyOf(partsOf("any", removed).filter((part) => mayOverlap(language, part))));
const opaquePartsOfCompound = require_main.memoizeWeakly(({ items }) => require_main.unique(items.flatMap(opaqueParts)));
function opaqueParts(language) {
	if (language.kind === "pattern" || !language.hasOpaquePart) return [];
	if (language.kind === "opaque") return language.negated ? opaqueParts(not(language)) : [language];
	return opaquePartsOfCompound(language);
}

// src/patterns/charset.ts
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

// src/patterns/sample.ts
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

// src/patterns/pattern.ts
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
const optional = (...parts) => repeat(sequenceOf(parts), 0, 1);
const assert = (assertion) => ({
	kind: "assert",
	size: 1,
	assertion
});
const except = (item, without) => without === NEVER ? item : {
	kind: "except",
	size: item.size + without.size,
	item,
	without
};
const HIGH_BYTE = 1114112;
const bytes = (item) => ({
	kind: "bytes",
	size: item.size,
	item
});
function textAt(pattern, end) {
	if (pattern.kind === "text") return pattern.text;
	if (pattern.kind === "except") return textAt(pattern.item, end);
	const item = pattern.kind === "sequence" ? pattern.items.at(end) : void 0;
	return item ? textAt(item, end) : "";
}
const fixedStart = (pattern) => textAt(pattern, 0);
const fixedEnd = (pattern) => textAt(pattern, -1);

// src/patterns/alphabet.ts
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
		return require_main.cached(this.#bySet, set, () => require_main.cached(this.#byRanges, ranges.join(), () => ({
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

// src/patterns/unicode.generated.js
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

// src/patterns/unicode.ts
const decode = require_main.memoize((runLengths) => {
	let point = 0;
	const boundaries = runLengths.split(" ").map((length) => point += parseInt(length, 36));
	return { ranges: require_main.chunks(boundaries, 2).map(([first = 0, end = 0]) => [first, end - 1]) };
});
function generalCategory(name) {
	const table = Object.hasOwn(GENERAL_CATEGORIES, name) ? GENERAL_CATEGORIES[name] : void 0;
	return table === void 0 ? void 0 : decode(table);
}
const wordCharacters = () => decode(WORD_CHARACTERS);
const WHITE_SPACE = join(spans("	\r", "\u2000\u200A"), oneOf(" \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000"));
const casedCharacters = require_main.lazy(() => {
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

// src/patterns/automaton.ts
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
			require_review_guard.enforce("patternStates", states.size);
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
			require_review_guard.enforce("patternEdges", ++edgeCount);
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
			for (const { set, to } of state.edges) fork.next.push(this.step([require_main.cached(steps, to, () => this.step([]))], set));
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
const [EDGE, WORD, NEWLINE, OTHER] = [
	1,
	2,
	4,
	8
];
const ANYTHING = EDGE | WORD | NEWLINE | OTHER;
const MAY_FOLLOW = {
	start: (before) => before === EDGE ? ANYTHING : 0,
	end: () => EDGE,
	lineStart: (before) => before & (EDGE | NEWLINE) ? ANYTHING : 0,
	lineEnd: () => EDGE | NEWLINE,
	boundary: (before) => before === WORD ? ANYTHING - WORD : WORD,
	noBoundary: (before) => before === WORD ? WORD : ANYTHING - WORD,
	wordStart: (before) => before === WORD ? 0 : WORD,
	wordEnd: (before) => before === WORD ? ANYTHING - WORD : 0
};
function characterKinds(assertions, alphabet) {
	const kinds = [];
	if ([...assertions].some((name) => /boundary|word/i.test(name))) kinds.push([WORD, wordCharacters()]);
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
	require_review_guard.enforce("patternStates", pattern.size);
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

// src/patterns/subset.ts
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
		const next = require_main.cached(this.#family, idsOf(states), make);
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

// src/patterns/matcher.ts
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

// src/patterns/witness.ts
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
		const earlier = require_main.cached(antichains, key, () => []);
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

// src/patterns/solver.ts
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
		return require_main.cached(this.#witnesses, patterns.map(({ id }) => id).join(), search) ?? void 0;
	}
	find(language) {
		if (language === NOTHING) return EMPTY;
		return require_main.cached(this.#answers, language, () => {
			const start = this.#steps;
			const spend = (steps) => {
				this.#steps += steps;
				require_review_guard.enforce("searchSteps", this.#steps - start);
				require_review_guard.enforce("runSteps", this.#steps);
			};
			return require_git_guard.withinLimits(() => {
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

// src/patterns/store.ts
var store_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	Store: () => Store,
	perStore: () => perStore,
	perStoreAndKey: () => perStoreAndKey
});
const STATES_FOR_A_PATTERN = 40;
var Store = class {
	#states = new require_review_guard.Tally("runStates");
	alphabet = new Alphabet(this.#states);
	solver = new Solver(this.alphabet);
	tokens = new require_review_guard.Tally("runTokens");
	codeSteps = new require_review_guard.Tally("codeSteps");
	mistakes = new require_review_guard.Tally("runFindings");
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
		return require_main.cached(this.#leaves, this.#keyOf(pattern), () => {
			this.#states.add(STATES_FOR_A_PATTERN + pattern.size);
			return newMatching(this.#registry, new Matcher(pattern, this.alphabet));
		});
	}
	matching(...parts) {
		const pattern = sequenceOf(parts);
		require_review_guard.enforce("patternStates", pattern.size);
		if (pattern === ANY_TEXT) return EVERYTHING;
		return pattern === NEVER ? NOTHING : this.#leaf(pattern);
	}
	deferred(name, source) {
		return require_main.cached(this.#leaves, `d${name}`, () => newMatching(this.#registry, new Matcher(source, this.alphabet)));
	}
	exactly(value) {
		return this.#leaf(text(value));
	}
	opaque(name, reason) {
		return require_main.cached(this.#leaves, `?${name}`, () => ({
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

// src/model/paths.ts
const WORKSPACE = "/\uFDD0/\uFDD1/\uFDD2/\uFDD3";
const HOME = "/\uFDD4/\uFDD5";
const PLACE_NAMES = "\uFDD0-\uFDD5";
const ROOTS = /* @__PURE__ */ new Map([
	[WORKSPACE, "."],
	[require_git_guard.normalPath(`${WORKSPACE}/..`), ".."],
	[require_git_guard.normalPath(`${WORKSPACE}/../..`), "../.."],
	[require_git_guard.normalPath(`${WORKSPACE}/../../..`), "../../.."],
	[HOME, "~"]
]);
function modelPath(path) {
	const expanded = path.replace(/^~(?=\/|$)/, HOME);
	return require_git_guard.normalPath(expanded.startsWith("/") ? expanded : `${WORKSPACE}/${expanded}`);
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
const liesOutside = (glob) => /^(\/|~(\/|$)|(\.\/)?\.\.(\/|$))/.test(glob);

// src/patterns/reader.ts
var Reader = class {
	source;
	at = 0;
	constructor(source) {
		this.source = source;
		require_review_guard.enforce("patternLength", source.length);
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

// src/patterns/regex-class.ts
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
	if (reader.skip("[")) return readClass$1(reader, ignoreCase, depth + 1);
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
function readClass$1(reader, ignoreCase, depth) {
	require_review_guard.enforce("nesting", depth);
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

// src/patterns/regex.ts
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
const groupName = require_main.lazy(() => new RegExp(String.raw`P?<([\p{Alphabetic}_][\p{Alphabetic}\p{N}_.[\]]*)>`, "uy"));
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
		require_review_guard.enforce("nesting", depth);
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
				require_review_guard.enforce("nesting", level);
				part = repeat(sequence(part), ...count);
				require_review_guard.enforce("patternStates", part.size);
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
			case "[": return chars(readClass$1(this.#reader, this.#flags.has("i"), depth));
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
const deferredRegex = (store, source, shortcut) => store.deferred(source, {
	parse: () => wholeRegex(source),
	shortcut
});
const domainRegex = (store, source, usual) => store.deferred(source, {
	parse: () => wholeRegex(source),
	shortcut: (subject) => usual?.test(subject) ? true : void 0,
	isDomain: true
});

// node_modules/balanced-match/dist/esm/index.js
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

// node_modules/brace-expansion/dist/esm/index.js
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
function expand(str, options = {}) {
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

// node_modules/@isaacs/nonrecursive-glob-match/dist/esm/index.min.js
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

// node_modules/minimatch/dist/esm/assert-valid-pattern.js
const MAX_PATTERN_LENGTH = 65536;
const assertValidPattern = (pattern) => {
	if (typeof pattern !== "string") throw new TypeError("invalid pattern");
	if (pattern.length > 65536) throw new TypeError("pattern is too long");
};

// node_modules/minimatch/dist/esm/escape.js
const escape = (s, { windowsPathsNoEscape: wpne = false, allowWindowsEscape, magicalBraces = false } = {}) => {
	const windowsPathsNoEscape = wpne || allowWindowsEscape === false;
	const e = magicalBraces ? windowsPathsNoEscape ? s.replace(/[?*()[\]{}]/g, "[$&]") : s.replace(/[?*()[\]\\{}]/g, "\\$&") : windowsPathsNoEscape ? s.replace(/[?*()[\]]/g, "[$&]") : s.replace(/[?*()[\]\\]/g, "\\$&");
	const c = e.charAt(0);
	if (c === "#") return (windowsPathsNoEscape ? "[#]" : "\\#") + e.slice(1);
	if (c === "!") return (windowsPathsNoEscape ? "@(!)" : "\\!") + e.slice(1);
	return e;
};

// node_modules/minimatch/dist/esm/unescape.js
const unescape = (s, { windowsPathsNoEscape: wpne = false, allowWindowsEscape, magicalBraces = true } = {}) => {
	const windowsPathsNoEscape = wpne || allowWindowsEscape === false;
	if (windowsPathsNoEscape && s.startsWith("@(!)")) return "!" + unescape(s.slice(4), {
		windowsPathsNoEscape,
		magicalBraces
	});
	if (magicalBraces) return windowsPathsNoEscape ? s.replace(/\[([^/\\])\]/gu, "$1") : s.replace(/\\.|\[([^/\\])\]/gu, (match, value) => value ?? match).replace(/\\([^/])/g, "$1");
	return windowsPathsNoEscape ? s.replace(/\[([^/\\{}])\]/gu, "$1") : s.replace(/\\.|\[([^/\\{}])\]/gu, (match, value) => value ?? match).replace(/\\([^/{}])/g, "$1");
};

// node_modules/minimatch/dist/esm/index.js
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
const path = {
	win32: { sep: "\\" },
	posix: { sep: "/" }
};
const sep = defaultPlatform === "win32" ? path.win32.sep : path.posix.sep;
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
	return expand(p, { max: limit(options.braceExpandMax) });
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

// src/patterns/glob.ts
const AND_BELOW = optional("/", ANY_TEXT);
const ANY_FOLDERS = optional(ANY_TEXT, "/");
const IN_SEGMENT = repeat(chars(NOT_SLASH), 0);
function readClass(reader, escapes) {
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
			const members = readClass(reader, escapes);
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
	require_review_guard.enforce("patternLength", source.length);
	if (/^[!#]/.test(source)) throw new UnprovablePattern("leading-mark");
	const globs = source.includes("{") ? expandBraces(source.replaceAll("\\", "\0"), require_git_guard.LIMITS.braceExpansion + 1).map((glob) => glob.replaceAll("\0", "\\")) : [source];
	require_review_guard.enforce("braceExpansion", globs.length);
	if (globs.some((glob) => /[!?*+@]\(.*\)/s.test(glob))) throw new UnprovablePattern("extended-glob");
	return globs;
}

// src/patterns/compile.ts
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
		require_review_guard.enforce("listStates", states);
		const compiled = read(store, source);
		if (!counted.has(compiled)) require_review_guard.enforce("listStates", states += statesIn(compiled.language));
		counted.add(compiled);
		return compiled;
	};
}

// src/patterns/path-glob.ts
const pathsMatching = (store, source, ...ending) => anyOf(expandGlob(source).map((glob) => store.matching(parseSegments(glob.split("/")), ...ending)));

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const visit = visit$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}

// src/syntax/json.ts
const LIST_OF_TEXTS = /\[\n(\s*".*",?\n)+\s*\]/g;
function onOneLineIfShort(list) {
	const line = list.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, "");
	return line.length <= 80 ? line : list;
}
const NOTATION = {
	onOneLine: (value) => JSON.stringify(value, null, 1).replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(/\n */g, " "),
	onLines: (value, at) => JSON.stringify(value, null, require_review_guard.indentStepIn(at)).replace(LIST_OF_TEXTS, onOneLineIfShort).split("\n")
};
function causeOfWhole(text) {
	if (text.trim() === "") return { kind: "empty-file" };
	return /^\s*(#.*\n\s*){0,50}(---|[\w-]+:\s)/.test(text.slice(0, 2e3)) ? { kind: "yaml-for-json" } : void 0;
}
function parseJson(file, tokens) {
	const document = {
		notation: NOTATION,
		file,
		root: void 0,
		error: void 0,
		laxity: void 0
	};
	const flaw = (reason, start, length) => ({
		origin: file.origin(start, start + length),
		reason
	});
	const open = [];
	let property;
	let openComma;
	let count = 0;
	const attach = (node) => {
		require_review_guard.enforce("values", ++count);
		tokens.add(4);
		const parent = open.at(-1);
		if (!parent) document.root ??= node;
		else if (!parent.isObject) parent.add(node);
		else if (property) parent.add(node, ...property);
		property = openComma = void 0;
		return node;
	};
	const begin = (node) => require_review_guard.enforce("nesting", open.push(attach(node)));
	const end = (offset) => {
		const node = open.pop();
		if (node) node.end = offset + 1;
		if (openComma !== void 0) document.laxity ??= flaw({ kind: "trailing-comma" }, openComma, 1);
		openComma = void 0;
	};
	visit(file.hasBom ? ` ${file.text.slice(1)}` : file.text, {
		onObjectBegin: (offset) => begin(require_review_guard.Node.object(file, offset)),
		onArrayBegin: (offset) => begin(new require_review_guard.Node(file, [], offset, offset)),
		onObjectEnd: end,
		onArrayEnd: end,
		onObjectProperty: (name, offset, length) => property = [
			name,
			offset,
			offset + length
		],
		onLiteralValue: (value, offset, length) => attach(new require_review_guard.Node(file, value, offset, offset + length)),
		onSeparator: (character, offset) => openComma = character === "," ? offset : void 0,
		onComment: (offset, length) => document.laxity ??= flaw({ kind: "comment" }, offset, length),
		onError(error, offset, length) {
			if (document.error) return;
			const reason = causeOfWhole(file.text) ?? {
				kind: "json-error",
				code: printParseErrorCode(error)
			};
			document.error = flaw(reason, offset, length);
		}
	}, { allowTrailingComma: true });
	return document;
}

// src/patterns/wildcard.ts
function parseWildcard(source, options = {}) {
	require_review_guard.enforce("patternLength", source.length);
	return sequenceOf(source.split(options.ignoreCase ? /(.)/su : /([*?])/).map((piece) => {
		if (piece === "*") return options.star ?? ANY_TEXT;
		if (piece === "?" && options.question) return chars(ANY_CHARACTER);
		return options.ignoreCase && piece !== "" ? chars(anyCase(single(codePoint(piece)))) : piece;
	}));
}

// src/policy/read-only-commands.ts
const READ_ONLY = "@read-only";
const PROGRAMS = `basename cat cd cut diff dirname du echo false find grep head id ls nl paste pwd rev seq stat tail tr true
  uname wc which whoami`.split(/\s+/);
const readOnlyCommands = perStore((store) => without(anyRegex(store, `(${PROGRAMS.join("|")})( .*)?`, "git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)( .*)?", "git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)"), anyRegex(store, "find( .*)? -(exec|ok|delete|fprint|fls).*", "git .* --output.*")));

// src/policy/dialect.ts
const wildcardDialect = dialect("wildcard", (store, source) => store.matching(parseWildcard(source)));
const anyWildcard = (store, patterns) => anyOf(patterns.map((pattern) => wildcardDialect(store, pattern).language));
const matchDialect = dialect("wildcard in match", (store, source) => {
	const bare = /^([^*]*) \*+$/s.exec(source)?.[1];
	return anyOf([wildcardDialect(store, source).language, bare === void 0 ? NOTHING : store.exactly(bare)]);
});
const urlParts = require_main.lazy(() => ({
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
const capabilitiesNamed = (name) => GROUPS.get(name) ?? (require_review_guard.isCapability(name) && RULE_CAPABILITIES.includes(name) ? [name] : []);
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
function coveredByRule(store, rule, capability) {
	const { matched, excluded } = listsOfRule(store, rule, capability);
	return without(matched, excluded);
}

// src/policy/globs.ts
var globs_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	agentIds: () => agentIds,
	finderByAgent: () => finderByAgent,
	ignoredBy: () => ignoredBy,
	membersOf: () => membersOf,
	namesMainVendor: () => namesMainVendor,
	needingRole: () => needingRole,
	repositoryPaths: () => repositoryPaths,
	vendorsNamedBy: () => vendorsNamedBy,
	vendorsWithRoles: () => vendorsWithRoles,
	watchedBy: () => watchedBy
});
const repositoryGlob = dialect("repository glob", (store, source) => pathsMatching(store, source.replace(/^\.?\/|\/$/g, ""), AND_BELOW));
const repositoryPaths = (store, ...globs) => anyOf(globs.map((glob) => repositoryGlob(store, glob).language));
const idsOfVendors = (store, ids) => anyWildcard(store, ids.map((id) => require_review_guard.agentIdOf(id, "*")));
const namesMainVendor = (pattern) => !/^[^:]*\*[^:]*:/.test(pattern) && require_review_guard.vendorIdOf(pattern) === "kiro";
const agentIds = (store, ...patterns) => anyOf(patterns.map((pattern) => pattern.includes("*") && !pattern.includes(":") ? withoutOverlap(anyWildcard(store, [pattern]), idsOfVendors(store, require_review_guard.OTHER_VENDOR_IDS)) : anyWildcard(store, [pattern])));
const vendorsWithRoles = (store, roles) => {
	const starts = require_main.unique(roles.flatMap(({ agents }) => agents.flatMap((pattern) => /^([^:]*):/.exec(pattern)?.[1] ?? [])));
	return require_review_guard.OTHER_VENDOR_IDS.filter((id) => contains(anyWildcard(store, starts), id));
};
const vendorsNamedBy = (store, agents) => [...agents.some(namesMainVendor) ? [require_review_guard.MAIN_VENDOR_ID] : [], ...vendorsWithRoles(store, [{ agents: [...agents] }])];
const needingRole = perStoreAndKey((store, { requireRole, roles }) => {
	const named = vendorsWithRoles(store, roles);
	const free = require_review_guard.OTHER_VENDOR_IDS.filter((id) => !named.includes(id));
	return requireRole ? not(idsOfVendors(store, free)) : NOTHING;
});
function finderByAgent(store, items, patternsOf) {
	const entries = items.flatMap((item, place) => patternsOf(item).map((pattern) => ({
		item,
		place,
		pattern
	})));
	const byName = require_main.groupBy(entries, ({ pattern }) => pattern);
	const wildcards = entries.filter(({ pattern }) => pattern.includes("*"));
	return (id) => {
		const matching = wildcards.filter(({ pattern }) => contains(agentIds(store, pattern), id));
		const found = [...byName.get(id) ?? [], ...matching].sort((a, b) => a.place - b.place);
		return require_main.unique(found.map(({ item }) => item));
	};
}
const ignoredBy = perStoreAndKey((store, { ignore }) => repositoryPaths(store, ...ignore.map(({ glob }) => glob)));
const membersOf = perStoreAndKey((store, { agents }) => agentIds(store, ...agents));
const watchedBy = perStoreAndKey((store, { watch }) => repositoryPaths(store, ...watch.map(({ glob }) => glob)));

Object.defineProperty(exports, "AND_BELOW", {
  enumerable: true,
  get: function () {
    return AND_BELOW;
  }
});
Object.defineProperty(exports, "ANY_CHARACTER", {
  enumerable: true,
  get: function () {
    return ANY_CHARACTER;
  }
});
Object.defineProperty(exports, "ANY_TEXT", {
  enumerable: true,
  get: function () {
    return ANY_TEXT;
  }
});
Object.defineProperty(exports, "EMPTY", {
  enumerable: true,
  get: function () {
    return EMPTY$1;
  }
});
Object.defineProperty(exports, "EVERYTHING", {
  enumerable: true,
  get: function () {
    return EVERYTHING;
  }
});
Object.defineProperty(exports, "HIGH_BYTE", {
  enumerable: true,
  get: function () {
    return HIGH_BYTE;
  }
});
Object.defineProperty(exports, "HOME", {
  enumerable: true,
  get: function () {
    return HOME;
  }
});
Object.defineProperty(exports, "InvalidPattern", {
  enumerable: true,
  get: function () {
    return InvalidPattern;
  }
});
Object.defineProperty(exports, "NEVER", {
  enumerable: true,
  get: function () {
    return NEVER;
  }
});
Object.defineProperty(exports, "NOTATION", {
  enumerable: true,
  get: function () {
    return NOTATION;
  }
});
Object.defineProperty(exports, "NOTHING", {
  enumerable: true,
  get: function () {
    return NOTHING;
  }
});
Object.defineProperty(exports, "PLACE_NAMES", {
  enumerable: true,
  get: function () {
    return PLACE_NAMES;
  }
});
Object.defineProperty(exports, "READ_ONLY", {
  enumerable: true,
  get: function () {
    return READ_ONLY;
  }
});
Object.defineProperty(exports, "ROOTS", {
  enumerable: true,
  get: function () {
    return ROOTS;
  }
});
Object.defineProperty(exports, "RULE_CAPABILITIES", {
  enumerable: true,
  get: function () {
    return RULE_CAPABILITIES;
  }
});
Object.defineProperty(exports, "Reader", {
  enumerable: true,
  get: function () {
    return Reader;
  }
});
Object.defineProperty(exports, "Store", {
  enumerable: true,
  get: function () {
    return Store;
  }
});
Object.defineProperty(exports, "UnprovablePattern", {
  enumerable: true,
  get: function () {
    return UnprovablePattern;
  }
});
Object.defineProperty(exports, "WHITE_SPACE", {
  enumerable: true,
  get: function () {
    return WHITE_SPACE;
  }
});
Object.defineProperty(exports, "WORKSPACE", {
  enumerable: true,
  get: function () {
    return WORKSPACE;
  }
});
Object.defineProperty(exports, "agentIds", {
  enumerable: true,
  get: function () {
    return agentIds;
  }
});
Object.defineProperty(exports, "allBut", {
  enumerable: true,
  get: function () {
    return allBut;
  }
});
Object.defineProperty(exports, "allOf", {
  enumerable: true,
  get: function () {
    return allOf;
  }
});
Object.defineProperty(exports, "anyHostText", {
  enumerable: true,
  get: function () {
    return anyHostText;
  }
});
Object.defineProperty(exports, "anyOf", {
  enumerable: true,
  get: function () {
    return anyOf;
  }
});
Object.defineProperty(exports, "anyRegex", {
  enumerable: true,
  get: function () {
    return anyRegex;
  }
});
Object.defineProperty(exports, "anyWildcard", {
  enumerable: true,
  get: function () {
    return anyWildcard;
  }
});
Object.defineProperty(exports, "bytes", {
  enumerable: true,
  get: function () {
    return bytes;
  }
});
Object.defineProperty(exports, "capabilitiesNamed", {
  enumerable: true,
  get: function () {
    return capabilitiesNamed;
  }
});
Object.defineProperty(exports, "charSet", {
  enumerable: true,
  get: function () {
    return charSet;
  }
});
Object.defineProperty(exports, "chars", {
  enumerable: true,
  get: function () {
    return chars;
  }
});
Object.defineProperty(exports, "choice", {
  enumerable: true,
  get: function () {
    return choice;
  }
});
Object.defineProperty(exports, "codePoint", {
  enumerable: true,
  get: function () {
    return codePoint;
  }
});
Object.defineProperty(exports, "contains", {
  enumerable: true,
  get: function () {
    return contains;
  }
});
Object.defineProperty(exports, "coveredByRule", {
  enumerable: true,
  get: function () {
    return coveredByRule;
  }
});
Object.defineProperty(exports, "deferredRegex", {
  enumerable: true,
  get: function () {
    return deferredRegex;
  }
});
Object.defineProperty(exports, "dialect", {
  enumerable: true,
  get: function () {
    return dialect;
  }
});
Object.defineProperty(exports, "dialectOf", {
  enumerable: true,
  get: function () {
    return dialectOf;
  }
});
Object.defineProperty(exports, "displayPath", {
  enumerable: true,
  get: function () {
    return displayPath;
  }
});
Object.defineProperty(exports, "domainRegex", {
  enumerable: true,
  get: function () {
    return domainRegex;
  }
});
Object.defineProperty(exports, "except", {
  enumerable: true,
  get: function () {
    return except;
  }
});
Object.defineProperty(exports, "expandBraces", {
  enumerable: true,
  get: function () {
    return expandBraces;
  }
});
Object.defineProperty(exports, "expandGlob", {
  enumerable: true,
  get: function () {
    return expandGlob;
  }
});
Object.defineProperty(exports, "finderByAgent", {
  enumerable: true,
  get: function () {
    return finderByAgent;
  }
});
Object.defineProperty(exports, "firstMember", {
  enumerable: true,
  get: function () {
    return firstMember;
  }
});
Object.defineProperty(exports, "fixedStart", {
  enumerable: true,
  get: function () {
    return fixedStart;
  }
});
Object.defineProperty(exports, "globs_exports", {
  enumerable: true,
  get: function () {
    return globs_exports;
  }
});
Object.defineProperty(exports, "has", {
  enumerable: true,
  get: function () {
    return has;
  }
});
Object.defineProperty(exports, "hostDialect", {
  enumerable: true,
  get: function () {
    return hostDialect;
  }
});
Object.defineProperty(exports, "ignoredBy", {
  enumerable: true,
  get: function () {
    return ignoredBy;
  }
});
Object.defineProperty(exports, "insideWorkspace", {
  enumerable: true,
  get: function () {
    return insideWorkspace;
  }
});
Object.defineProperty(exports, "isCompound", {
  enumerable: true,
  get: function () {
    return isCompound;
  }
});
Object.defineProperty(exports, "isPositivePattern", {
  enumerable: true,
  get: function () {
    return isPositivePattern;
  }
});
Object.defineProperty(exports, "join", {
  enumerable: true,
  get: function () {
    return join;
  }
});
Object.defineProperty(exports, "liesOutside", {
  enumerable: true,
  get: function () {
    return liesOutside;
  }
});
Object.defineProperty(exports, "listCompiler", {
  enumerable: true,
  get: function () {
    return listCompiler;
  }
});
Object.defineProperty(exports, "matchDialect", {
  enumerable: true,
  get: function () {
    return matchDialect;
  }
});
Object.defineProperty(exports, "mayOverlap", {
  enumerable: true,
  get: function () {
    return mayOverlap;
  }
});
Object.defineProperty(exports, "meansEverything", {
  enumerable: true,
  get: function () {
    return meansEverything;
  }
});
Object.defineProperty(exports, "membersOf", {
  enumerable: true,
  get: function () {
    return membersOf;
  }
});
Object.defineProperty(exports, "minus", {
  enumerable: true,
  get: function () {
    return minus;
  }
});
Object.defineProperty(exports, "modelPath", {
  enumerable: true,
  get: function () {
    return modelPath;
  }
});
Object.defineProperty(exports, "namesMainVendor", {
  enumerable: true,
  get: function () {
    return namesMainVendor;
  }
});
Object.defineProperty(exports, "needingRole", {
  enumerable: true,
  get: function () {
    return needingRole;
  }
});
Object.defineProperty(exports, "networkHostDialect", {
  enumerable: true,
  get: function () {
    return networkHostDialect;
  }
});
Object.defineProperty(exports, "not", {
  enumerable: true,
  get: function () {
    return not;
  }
});
Object.defineProperty(exports, "oneOf", {
  enumerable: true,
  get: function () {
    return oneOf;
  }
});
Object.defineProperty(exports, "opaqueParts", {
  enumerable: true,
  get: function () {
    return opaqueParts;
  }
});
Object.defineProperty(exports, "optional", {
  enumerable: true,
  get: function () {
    return optional;
  }
});
Object.defineProperty(exports, "outsideWorkspace", {
  enumerable: true,
  get: function () {
    return outsideWorkspace;
  }
});
Object.defineProperty(exports, "parseJson", {
  enumerable: true,
  get: function () {
    return parseJson;
  }
});
Object.defineProperty(exports, "parseRegex", {
  enumerable: true,
  get: function () {
    return parseRegex;
  }
});
Object.defineProperty(exports, "parseSegments", {
  enumerable: true,
  get: function () {
    return parseSegments;
  }
});
Object.defineProperty(exports, "parseWildcard", {
  enumerable: true,
  get: function () {
    return parseWildcard;
  }
});
Object.defineProperty(exports, "pathDialect", {
  enumerable: true,
  get: function () {
    return pathDialect;
  }
});
Object.defineProperty(exports, "pathsMatching", {
  enumerable: true,
  get: function () {
    return pathsMatching;
  }
});
Object.defineProperty(exports, "perStore", {
  enumerable: true,
  get: function () {
    return perStore;
  }
});
Object.defineProperty(exports, "perStoreAndKey", {
  enumerable: true,
  get: function () {
    return perStoreAndKey;
  }
});
Object.defineProperty(exports, "readOnlyCommands", {
  enumerable: true,
  get: function () {
    return readOnlyCommands;
  }
});
Object.defineProperty(exports, "repeat", {
  enumerable: true,
  get: function () {
    return repeat;
  }
});
Object.defineProperty(exports, "repositoryPaths", {
  enumerable: true,
  get: function () {
    return repositoryPaths;
  }
});
Object.defineProperty(exports, "requiredText", {
  enumerable: true,
  get: function () {
    return requiredText;
  }
});
Object.defineProperty(exports, "sample", {
  enumerable: true,
  get: function () {
    return sample;
  }
});
Object.defineProperty(exports, "sequence", {
  enumerable: true,
  get: function () {
    return sequence;
  }
});
Object.defineProperty(exports, "sequenceOf", {
  enumerable: true,
  get: function () {
    return sequenceOf;
  }
});
Object.defineProperty(exports, "single", {
  enumerable: true,
  get: function () {
    return single;
  }
});
Object.defineProperty(exports, "spans", {
  enumerable: true,
  get: function () {
    return spans;
  }
});
Object.defineProperty(exports, "store_exports", {
  enumerable: true,
  get: function () {
    return store_exports;
  }
});
Object.defineProperty(exports, "text", {
  enumerable: true,
  get: function () {
    return text;
  }
});
Object.defineProperty(exports, "unprovable", {
  enumerable: true,
  get: function () {
    return unprovable;
  }
});
Object.defineProperty(exports, "urlsOfHost", {
  enumerable: true,
  get: function () {
    return urlsOfHost;
  }
});
Object.defineProperty(exports, "vendorsNamedBy", {
  enumerable: true,
  get: function () {
    return vendorsNamedBy;
  }
});
Object.defineProperty(exports, "vendorsWithRoles", {
  enumerable: true,
  get: function () {
    return vendorsWithRoles;
  }
});
Object.defineProperty(exports, "watchedBy", {
  enumerable: true,
  get: function () {
    return watchedBy;
  }
});
Object.defineProperty(exports, "wholeRegex", {
  enumerable: true,
  get: function () {
    return wholeRegex;
  }
});
Object.defineProperty(exports, "wildcardDialect", {
  enumerable: true,
  get: function () {
    return wildcardDialect;
  }
});
Object.defineProperty(exports, "without", {
  enumerable: true,
  get: function () {
    return without;
  }
});
Object.defineProperty(exports, "withoutOverlap", {
  enumerable: true,
  get: function () {
    return withoutOverlap;
  }
});