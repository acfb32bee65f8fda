const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_compare_guard = require("./compare-guard.js");

// src/patterns/to-wildcards.ts
const STAR = [{ barred: [] }];
const [MOST_WAYS, MOST_CHARACTERS, MOST_REPEATS] = [
	96,
	12,
	3
];
function membersOf({ ranges }) {
	if (ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0) > MOST_CHARACTERS) return void 0;
	return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at))).reverse();
}
const isBlank = (set) => require_compare_guard.minus(set, require_compare_guard.WHITE_SPACE).ranges.length === 0;
function joined(steps, fit) {
	return steps.reduce((starts, step) => {
		const ends = fit === "around" && starts.length * step.length > MOST_WAYS ? [STAR] : step;
		return starts.flatMap((start) => ends.map((end) => [...start, ...end])).slice(0, MOST_WAYS);
	}, [[]]);
}
function waysOfSet(set, fit) {
	if (fit === "around") return (isBlank(set) ? void 0 : membersOf(set))?.map((member) => [member]) ?? [STAR];
	if (isBlank(set)) return [[" "]];
	return (membersOf(set) ?? (set === require_compare_guard.ANY_CHARACTER ? ["."] : [])).map((member) => [member]);
}
function waysOfRepeat({ item, min, max }, fit) {
	const once = waysOf(item, fit);
	const times = (count) => joined(Array(count).fill(once), fit);
	if (max <= MOST_REPEATS) return Array.from({ length: max - min + 1 }, (_, extra) => times(min + extra)).flat();
	if (fit === "around") return min === 0 && item.kind === "chars" ? [STAR] : [...min === 0 ? [[]] : [], ...joined([once, [STAR]], fit)];
	if (item.kind !== "chars") return min === 0 ? [[], ...once] : times(min);
	const barred = max === 1e400 ? membersOf(require_compare_guard.allBut(item.set)) : void 0;
	if (barred) return [[{ barred }]];
	return [...min === 0 ? [[]] : [], ...isBlank(item.set) ? times(Math.max(min, 1)) : []];
}
function waysOf(pattern, fit) {
	switch (pattern.kind) {
		case "text": return [[pattern.text]];
		case "chars": return waysOfSet(pattern.set, fit);
		case "sequence": return joined(pattern.items.map((item) => waysOf(item, fit)), fit);
		case "choice": return pattern.items.flatMap((item) => waysOf(item, fit));
		case "repeat": return waysOfRepeat(pattern, fit);
		case "assert": return pattern.assertion === "boundary" && fit === "within" ? [[], [" "]] : [[]];
		case "except":
		case "bytes": return waysOf(pattern.item, fit);
	}
}
const textOf = (way) => way.map((piece) => typeof piece === "string" ? piece : "*").join("").replace(/\*+/g, "*");
const wildcardOf = (way) => ({
	match: textOf(way),
	exclude: way.flatMap((piece, at) => typeof piece === "string" ? [] : piece.barred.map((character) => textOf(way.with(at, `*${character}*`))))
});
function waysOfLanguage(language, fit) {
	if (language.kind === "any") return language.items.flatMap((item) => waysOfLanguage(item, fit));
	if (language.kind === "pattern" && !language.negated) return waysOf(language.matcher.pattern, fit);
	const required = language.kind === "all" ? language.items.find((item) => !("negated" in item && item.negated)) : void 0;
	return required ? waysOfLanguage(required, fit) : [STAR];
}
function guessWildcards(language, fit) {
	const all = require_main.uniqueBy(waysOfLanguage(language, fit).map(wildcardOf), require_review_guard.canonical);
	const bare = fit === "within" ? all.flatMap(({ match }) => /^([^*]+) \*$/.exec(match)?.[1] ?? []) : [];
	return require_main.uniqueBy([...bare.map(plainWildcard), ...all], require_review_guard.canonical);
}
const plainWildcard = (match) => ({
	match,
	exclude: []
});

Object.defineProperty(exports, "guessWildcards", {
  enumerable: true,
  get: function () {
    return guessWildcards;
  }
});
Object.defineProperty(exports, "plainWildcard", {
  enumerable: true,
  get: function () {
    return plainWildcard;
  }
});