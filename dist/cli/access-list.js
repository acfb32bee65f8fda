const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_words = require("./words.js");

// src/tools/inventory/fold-engines.ts
function joined(entries) {
	const [first] = entries;
	if (entries.length === 1) return first;
	const access = require_words.mapColumns((column) => {
		const linesOf = (list) => require_main.uniqueBy(entries.flatMap((entry) => entry.access[column][list]), require_review_guard.placeless);
		return {
			...first.access[column],
			allowedBy: linesOf("allowedBy"),
			deniedBy: linesOf("deniedBy"),
			alwaysAskedBy: linesOf("alwaysAskedBy")
		};
	});
	return {
		...first,
		engines: require_main.unique(entries.flatMap(({ engines }) => engines)),
		access
	};
}
function foldEngines(entries, shownOf) {
	return [...require_main.groupBy(entries, (entry) => JSON.stringify([entry.vendor.id, shownOf(entry)])).values()].map(joined);
}

// src/report/inventory/access-list.ts
const MOST_PATTERNS = 12;
const barePattern = ({ kind, pattern }) => kind === "setting" || kind === "read-only" ? void 0 : pattern;
const shownOfLine = (line) => barePattern(line) ?? require_review_guard.placeless(line);
function linesText(lines) {
	const labels = require_main.uniqueBy(lines, shownOfLine).map((line) => {
		const pattern = barePattern(line);
		return pattern === void 0 ? require_review.labelOfSource(line) : require_git_guard.code(pattern);
	});
	return require_git_guard.listed(labels, MOST_PATTERNS);
}
const shownOfAccess = (access) => require_words.COLUMN_NAMES.map((column) => {
	const { extent, throughShell, allowedBy, deniedBy, alwaysAskedBy } = access[column];
	const lines = [
		extent === "some" || require_words.escapesItsList(access[column]) ? allowedBy : [],
		deniedBy,
		alwaysAskedBy
	];
	return [
		extent,
		throughShell,
		leavesRestToPrompt(access[column]),
		lines.map((list) => list.map(shownOfLine))
	];
});
const leavesRestToPrompt = ({ asks, extent }) => asks && (extent === "some" || extent === "workspace");
function abilityItem({ vendor, access }, column) {
	const cell = access[column];
	const prompted = cell.extent === "model" ? "A model decides." : "Always asks first.";
	const sentences = [require_words.unpromptedText(vendor, column, cell, linesText(cell.allowedBy)) ?? prompted];
	if (cell.deniedBy.length > 0) sentences.push(`Refused: ${linesText(cell.deniedBy)}.`);
	if (cell.alwaysAskedBy.length > 0) sentences.push(`Always asks: ${linesText(cell.alwaysAskedBy)}.`);
	if (leavesRestToPrompt(cell)) sentences.push("Anything else asks.");
	return `${require_words.OPENINGS.can} ${require_words.abilityOf(column)}.** ${sentences.join(" ")}`;
}
function accessList(entry) {
	const { access } = entry;
	const lacking = require_words.COLUMN_NAMES.filter((column) => access[column].extent === "no");
	const byCommand = require_words.COLUMN_NAMES.filter((column) => access[column].throughShell);
	const items = require_words.COLUMN_NAMES.filter((column) => !lacking.includes(column)).map((column) => abilityItem(entry, column));
	if (lacking.length > 0) {
		const opening = access.shell.extent === "no" ? require_words.OPENINGS.cannot : require_words.OPENINGS.noTool;
		items.push(`${opening} ${require_git_guard.listed(lacking.map(require_words.abilityOf), 1e400, "or")}.`);
	}
	if (byCommand.length > 0) items.push(`${require_words.OPENINGS.can} still ${require_git_guard.listed(byCommand.map(require_words.abilityOf))}** without asking, by a command. The limits above do not apply to commands.`);
	return items;
}

Object.defineProperty(exports, "accessList", {
  enumerable: true,
  get: function () {
    return accessList;
  }
});
Object.defineProperty(exports, "foldEngines", {
  enumerable: true,
  get: function () {
    return foldEngines;
  }
});
Object.defineProperty(exports, "linesText", {
  enumerable: true,
  get: function () {
    return linesText;
  }
});
Object.defineProperty(exports, "shownOfAccess", {
  enumerable: true,
  get: function () {
    return shownOfAccess;
  }
});