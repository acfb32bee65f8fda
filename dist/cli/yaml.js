const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_yaml_notation = require("./yaml-notation.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");

// src/syntax/yaml.ts
var yaml_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ parseYaml: () => parseYaml });
const OPTIONS = {
	schema: "core",
	uniqueKeys: false,
	resolveKnownTags: false,
	merge: false
};
function compose(text, tokens) {
	const parser = new require_yaml_notation.Parser();
	const parts = [];
	for (const token of new require_yaml_notation.Lexer().lex(text)) {
		tokens.add(1);
		for (const part of parser.next(token)) parts.push(part);
	}
	const [first, second] = new require_yaml_notation.Composer(OPTIONS).compose([...parts, ...parser.end()], true, text.length);
	if (!first) throw new Error("The YAML library gave no document.");
	if (second) first.errors.push(new require_yaml_notation.YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", "The file holds several documents"));
	return first;
}
function parseYaml(file, tokens, from = 0, to = file.text.length) {
	const text = file.text.slice(from, to);
	const parsed = compose(text, tokens);
	const document = {
		notation: require_yaml_notation.NOTATION,
		file,
		root: void 0,
		error: void 0,
		laxity: void 0,
		aliases: 0,
		end: to
	};
	const flaw = (reason, start, end) => ({
		origin: file.origin(from + start, from + end),
		reason
	});
	if (parsed.errors.some((error) => error.code === "RESOURCE_EXHAUSTION")) throw new require_git_guard.LimitError("nesting");
	const failure = parsed.errors[0] ?? parsed.warnings.find((warning) => warning.code === "TAG_RESOLVE_FAILED");
	if (failure) document.error = flaw(require_review_guard.invisibleCause(text) ?? {
		kind: "yaml-error",
		code: failure.code
	}, ...failure.pos);
	const aliases = /* @__PURE__ */ new Map();
	let count = 0;
	const convert = (item, depth, fallbackOffset) => {
		require_review_guard.enforce("nesting", depth);
		require_review_guard.enforce("values", ++count);
		tokens.add(1);
		const [start, end] = item?.range ?? [fallbackOffset, fallbackOffset];
		if (require_yaml_notation.isAlias(item)) {
			if (!aliases.has(item)) aliases.set(item, item.resolve(parsed));
			require_review_guard.enforce("aliases", document.aliases = aliases.size);
			const target = aliases.get(item);
			if (!target) document.error ??= flaw({ kind: "unquoted-glob" }, start, end);
			return Object.assign(convert(target ?? null, depth + 1, start), { alias: [from + start, from + end] });
		}
		if (require_yaml_notation.isSeq(item)) {
			const list = new require_review_guard.Node(file, [], from + start, from + end);
			for (const entry of item.items) list.add(convert(entry, depth + 1, start));
			return list;
		}
		if (!require_yaml_notation.isMap(item)) return new require_review_guard.Node(file, require_yaml_notation.isScalar(item) ? item.value : null, from + start, from + end);
		const map = require_review_guard.Node.object(file, from + start, from + end);
		for (const pair of item.items) {
			const key = convert(pair.key, depth + 1, start);
			map.add(convert(pair.value, depth + 1, key.end - from), key.spelling, key.start, key.end);
		}
		return map;
	};
	if (parsed.contents) document.root = convert(parsed.contents, 1, 0);
	else document.error ??= flaw({ kind: "empty-yaml" }, 0, 0);
	return document;
}

Object.defineProperty(exports, "parseYaml", {
  enumerable: true,
  get: function () {
    return parseYaml;
  }
});
Object.defineProperty(exports, "yaml_exports", {
  enumerable: true,
  get: function () {
    return yaml_exports;
  }
});