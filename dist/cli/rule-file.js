const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");

// src/vendors/codex/starlark.ts
const STRING = String.raw`r?(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?!"")(?:[^"\\\n]|\\[^])*"|'(?!'')(?:[^'\\\n]|\\[^])*')`;
const TOKEN = new RegExp(String.raw`${STRING}|#[^\r\n]*|\r?\n| +|\w+|[^]`, "g");
const RESERVED = /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|load|nonlocal|not|or|pass|raise|return|try|while|with|yield|prefix_rule|network_rule|host_executable)$/;
const ESCAPES = {
	n: "\n",
	t: "	",
	"\\": "\\",
	"\"": "\"",
	"'": "'"
};
var Stop = class extends Error {
	start;
	mistake;
	constructor(start, mistake) {
		super(mistake);
		this.start = start;
		this.mistake = mistake;
	}
};
function tokensIn(source, tally) {
	const tokens = [];
	let depth = 0;
	for (const { 0: written, index: start } of source.matchAll(TOKEN)) {
		tally?.add(1);
		const text = written.replaceAll("\r\n", "\n");
		if (/^["']$/.test(text)) throw new Stop(start, "this string has no closing quote");
		if (/^[([{]$/.test(text)) require_review_guard.enforce("nesting", ++depth);
		if (/^[)\]}]$/.test(text)) depth--;
		if (text === "\n" && tokens.at(-1)?.text.startsWith(" ")) tokens.pop();
		const startsLine = (tokens.at(-1)?.text ?? "\n") === "\n";
		if (!(text === "\n" ? depth > 0 || startsLine : text.startsWith(" ") && !startsLine) && !text.startsWith("#")) tokens.push({
			text,
			start
		});
	}
	while (/^[ \n]/.test(tokens.at(-1)?.text ?? "")) tokens.pop();
	return tokens;
}
function stringOf({ text, start }) {
	const [, raw, , body] = /^(r?)("""|'''|"|')([^]*)\2$/.exec(text) ?? [];
	return body?.replace(/\\([^])|\r/g, (escape, character) => {
		if (character === void 0 || (raw ? /["'\n]/ : /[abfrvxuU\d\n]/).test(character)) throw new Stop(start);
		return raw ? escape : ESCAPES[character] ?? escape;
	});
}
function callsIn(file, tally) {
	const tokens = tokensIn(file.text, tally);
	const tab = tokens.find(({ text }) => text === "	");
	if (tab) throw new Stop(tab.start, "Starlark allows no tabs, so write spaces");
	if (file.text.startsWith("\uFEFF")) throw new Stop(0, "Starlark allows no byte-order mark");
	const constants = /* @__PURE__ */ new Map();
	let at = 0;
	const peek = (ahead = 0) => tokens[at + ahead] ?? {
		text: "\n",
		start: file.text.length
	};
	const takes = (text) => peek().text === text && ++at > 0;
	const takeName = (next) => /^[a-z_]\w*$/i.test(peek().text) && peek(1).text === next ? tokens[(at += 2) - 2]?.text : void 0;
	const fill = (node, closing, addItem) => {
		while (!takes(closing)) {
			if (at >= tokens.length) throw new Stop(node.start, `the closing ${closing} is missing`);
			addItem();
			if (takes(",") || peek().text === closing || at >= tokens.length) continue;
			const startsItem = /^["']/.test(peek().text) || /^\w/.test(peek().text) && peek(1).text === "=";
			throw new Stop(peek().start, startsItem ? "a comma is missing before this" : void 0);
		}
		node.end = peek(-1).start + 1;
		return node;
	};
	const copyOf = ({ value, start, end, items }, depth = 0) => {
		tally.add(1);
		require_review_guard.enforce("nesting", depth);
		const copy = new require_review_guard.Node(file, Array.isArray(value) ? [] : value, start, end);
		for (const item of items) copy.add(copyOf(item, depth + 1));
		return copy;
	};
	const value = () => {
		const token = peek();
		at++;
		const [text, constant] = [stringOf(token), constants.get(token.text)];
		if (text !== void 0) return new require_review_guard.Node(file, text, token.start, token.start + token.text.length);
		if (constant) return copyOf(constant);
		if (token.text !== "[") throw new Stop(token.start);
		const list = new require_review_guard.Node(file, [], token.start, token.start);
		return fill(list, "]", () => list.add(value()));
	};
	const argumentsAt = (start) => {
		const args = require_review_guard.Node.object(file, start);
		return fill(args, ")", () => {
			const name = takeName("=");
			if (name === void 0 && typeof args.children.at(-1)?.key === "string") throw new Stop(peek().start, "an argument with no name follows one that has a name");
			args.add(value(), name);
		});
	};
	const calls = [];
	while (at < tokens.length) {
		const { start } = peek();
		const constant = takeName("=");
		const name = constant === void 0 ? takeName("(") : void 0;
		if (RESERVED.test(constant ?? "")) throw new Stop(start);
		if (peek().text.startsWith(" ")) throw new Stop(start, "this line is indented outside a block");
		if (name === void 0) constants.set(constant ?? "", value());
		else calls.push({
			name,
			args: argumentsAt(start)
		});
		const hasSemicolon = takes(";");
		if (!takes("\n") && !hasSemicolon) throw new Stop(peek().start);
	}
	return calls;
}

// src/vendors/codex/rule-file.ts
var rule_file_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ parseRuleFile: () => parseRuleFile });
const PARAMETERS = /* @__PURE__ */ new Map([
	["prefix_rule", [
		"pattern",
		"decision",
		"match",
		"not_match",
		"justification"
	]],
	["network_rule", [
		"host",
		"protocol",
		"decision",
		"justification"
	]],
	["host_executable", ["name", "paths"]]
]);
const WORD = /#.*|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^ \t\n"'\\])+|(["'\\])/g;
const QUOTED = /"((?:[^"\\]|\\[^])*)"|'([^']*)'|\\([^])/g;
const unquoted = (_, double, single, escaped) => double?.replace(/\\([$`"\\])/g, "$1") ?? single ?? escaped ?? "";
const isText = ({ value }) => typeof value === "string";
const isWords = ({ items }) => items.length > 0 && items.every(isText);
function wordsOf(example) {
	if (!isText(example)) return isWords(example) ? require_review_guard.texts(example) : [];
	const words = [...example.text.matchAll(WORD)].filter(([word]) => !word.startsWith("#"));
	return words.some(([, stray]) => stray) ? [] : words.map(([word]) => word.replace(QUOTED, unquoted));
}
const choicesOf = (rule) => (rule.get("pattern")?.items ?? []).map((word) => isText(word) ? [word.text] : require_review_guard.texts(word));
function checkPrefixRule(rule) {
	const demand = (holds, node, mistake) => {
		if (!holds) throw new Stop((node ?? rule).start, mistake);
	};
	const [pattern, decision, reason] = [
		"pattern",
		"decision",
		"justification"
	].map((key) => rule.get(key));
	const words = pattern?.items ?? [];
	demand(words.length > 0 && words.every((word) => isText(word) || isWords(word)), pattern, "`pattern` must list words, or lists of words, and none of its lists may be empty");
	demand(/^(allow|prompt|forbidden)$/.test(decision?.text ?? "allow"), decision, "`decision` must be `allow`, `prompt` or `forbidden`");
	demand(reason?.text.trim() !== "", reason, "`justification` must hold some text");
	const fits = (given) => choicesOf(rule).every((choices, at) => choices.some((one) => one === given[at]));
	for (const examples of rule.members.filter(({ name }) => name.endsWith("match"))) {
		demand(!isText(examples), examples, `${require_git_guard.code(examples.name)} must be a list`);
		for (const example of examples.items) {
			const [program, ...rest] = wordsOf(example);
			demand(program !== void 0, example, "this example is no command");
			const isMatch = [program ?? "", program?.replace(/.*\//s, "") ?? ""].some((name) => fits([name, ...rest]));
			const mistake = `this example in ${require_git_guard.code(examples.name)} ${isMatch ? "fits" : "does not fit"} its rule`;
			demand(isMatch === (examples.name === "match"), example, mistake);
		}
	}
}
function withNames(name, args) {
	const [call, parameters] = [require_review_guard.Node.object(args.file, args.start, args.end), PARAMETERS.get(name)];
	if (!parameters) throw new Stop(args.start);
	for (const arg of args.children) {
		const key = typeof arg.key === "number" ? parameters[arg.key] : arg.key;
		if (key === void 0 || !parameters.includes(key) || call.get(key)) throw new Stop(arg.start, `${require_git_guard.code(name)} takes only ${parameters.map(require_git_guard.code).join(", ")}, each once`);
		call.add(arg, key);
	}
	if (name === "prefix_rule") checkPrefixRule(call);
	return call;
}
const parseRuleFile = (file, tokens) => {
	const root = require_review_guard.Node.object(file, 0, file.text.length);
	const document = {
		notation: require_compare_guard.NOTATION,
		file,
		root,
		error: void 0,
		laxity: void 0
	};
	try {
		const calls = new require_review_guard.Node(file, [], 0, root.end);
		for (const { name, args } of callsIn(file, tokens)) calls.add(withNames(name, args));
		root.add(calls, "calls");
	} catch (stop) {
		if (!(stop instanceof Stop)) throw stop;
		const { start, mistake } = stop;
		if (mistake) return {
			...document,
			error: {
				origin: file.origin(start, start + 1),
				reason: require_compare.note(mistake)
			}
		};
		root.add(new require_review_guard.Node(file, "", start, start + 1), "beyond");
	}
	return document;
};

Object.defineProperty(exports, "choicesOf", {
  enumerable: true,
  get: function () {
    return choicesOf;
  }
});
Object.defineProperty(exports, "rule_file_exports", {
  enumerable: true,
  get: function () {
    return rule_file_exports;
  }
});
Object.defineProperty(exports, "tokensIn", {
  enumerable: true,
  get: function () {
    return tokensIn;
  }
});