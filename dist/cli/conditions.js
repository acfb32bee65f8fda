const require_review_guard = require("./review-guard.js");
const require_expression_parser = require("./expression-parser.js");

// src/ci/conditions.ts
const NO_SOURCE = {
	version: void 0,
	isImpersonal: false
};
const COMPUTED_CONTEXTS = [
	"steps",
	"needs",
	"env"
];
const NAMES_WHO = /author_association|\.(triggering_)?actor\b|\.login\b|permission|authori[sz]ed|is[-_]?(member|maintainer|collaborator|allowed)|\.labels?\b|head(\.|_)repo|\.merged\b/;
const NAMES_ONE_PERSON_OR_LABEL = /actor|login|label/;
function excludesFew(part) {
	if (part.kind === "literal") return part.text.toLowerCase().includes("[bot]");
	if (part.kind !== "operation" || part.name !== "!=") return false;
	const [, right] = part.operands;
	return right?.kind !== "literal" || right.text.toLowerCase() !== (right.isString ? "none" : "true");
}
function asksWho(expression) {
	const parts = require_expression_parser.partsOf(expression);
	const references = require_expression_parser.referencesIn(expression);
	const names = references.map((path) => path.join("."));
	if (references.some(([context = ""]) => COMPUTED_CONTEXTS.includes(context))) names.push(...parts.flatMap((part) => part.kind === "literal" ? part.text.toLowerCase() : []));
	if (expression.kind === "operation" && expression.name === "!" && names.some((name) => NAMES_ONE_PERSON_OR_LABEL.test(name))) return false;
	return names.some((name) => NAMES_WHO.test(name)) && !parts.some(excludesFew);
}
function eventNamedBy(expression) {
	if (expression.kind !== "operation" || expression.name !== "==") return void 0;
	const [left, right] = expression.operands;
	return left?.kind === "reference" && left.path.join(".") === "github.event_name" && right?.kind === "literal" && right.isString ? right.text.toLowerCase() : void 0;
}
function isStatusCheck(expression) {
	return [
		"always()",
		"success()",
		"!cancelled()"
	].includes(require_expression_parser.spellingOf(expression));
}
function conditionOf(expression, sourceOf) {
	if (expression.kind === "operation" && ["&&", "||"].includes(expression.name)) {
		const items = expression.operands.map((operand) => conditionOf(operand, sourceOf));
		return {
			kind: expression.name === "&&" ? "all" : "any",
			items
		};
	}
	if (expression.kind === "literal" && !expression.isString && ["true", "false"].includes(expression.text)) return {
		kind: "constant",
		value: expression.text === "true"
	};
	if (isStatusCheck(expression)) return {
		kind: "constant",
		value: true
	};
	const event = eventNamedBy(expression);
	if (event !== void 0) return {
		kind: "event",
		name: event
	};
	const sources = require_expression_parser.referencesIn(expression).map((path) => sourceOf(path));
	const isAboutWho = asksWho(expression);
	return {
		kind: "expression",
		expression,
		sources: sources.flatMap(({ version }) => version ?? []),
		asksWho: isAboutWho,
		isImpersonal: !isAboutWho && sources.length > 0 && sources.every(({ isImpersonal }) => isImpersonal)
	};
}
function parseCondition(source, sourceOf = () => NO_SOURCE) {
	const [first] = require_expression_parser.placeholdersIn(source);
	if (first && first.text !== source) return {
		kind: "constant",
		value: true
	};
	const expression = first ? first.expression : require_expression_parser.parseExpression(source);
	if (!expression) return {
		kind: "unparsed",
		identity: require_review_guard.digest(source, sourceOf().version),
		asksWho: false
	};
	return conditionOf(expression, sourceOf);
}
const STATUS_FUNCTIONS = [
	"always",
	"cancelled",
	"failure"
];
function runsAfterFailure(source) {
	if (source.trim() === "") return false;
	const placeholders = require_expression_parser.placeholdersIn(source);
	const expressions = placeholders.length > 0 ? placeholders.map((it) => it.expression) : [require_expression_parser.parseExpression(source)];
	const asksStatus = (part) => part.kind === "operation" && STATUS_FUNCTIONS.includes(part.name);
	return expressions.some((expression) => !expression || require_expression_parser.partsOf(expression).some(asksStatus));
}

Object.defineProperty(exports, "asksWho", {
  enumerable: true,
  get: function () {
    return asksWho;
  }
});
Object.defineProperty(exports, "parseCondition", {
  enumerable: true,
  get: function () {
    return parseCondition;
  }
});
Object.defineProperty(exports, "runsAfterFailure", {
  enumerable: true,
  get: function () {
    return runsAfterFailure;
  }
});