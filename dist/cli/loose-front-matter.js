Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_front_matter = require("./front-matter.js");
const require_review_guard = require("./review-guard.js");
const require_yaml_notation = require("./yaml-notation.js");
const require_yaml = require("./yaml.js");

// src/vendors/kit/loose-front-matter.ts
const FIELD = /^([\w-]+):(?=\s)[ \t]*(.*)[^]*?(?=^[\w-]+:\s|(?![^]))/gm;
const parseLooseFrontMatter = (file, tokens) => {
	if (/^\uFEFF?---[ \t]*\r(?!\n)/.test(file.text)) {
		const error = {
			origin: file.origin(0, 3),
			reason: { kind: "bare-carriage-return" }
		};
		return {
			notation: require_yaml_notation.NOTATION,
			file,
			root: void 0,
			error,
			laxity: void 0
		};
	}
	const whole = require_front_matter.parseFrontMatter(file, tokens);
	if (whole?.error?.reason.kind === "empty-yaml") return void 0;
	if (!whole?.error || whole.end === void 0) return whole;
	const root = require_review_guard.Node.object(file, 0, whole.end);
	for (const { 0: field, 1: key = "", 2: line = "", index } of file.text.slice(0, whole.end).matchAll(FIELD)) {
		const { root: parsed, error } = require_yaml.parseYaml(file, tokens, index, index + field.length);
		if (error && line === "") return whole;
		const start = index + field.indexOf(line, key.length + 1);
		const value = error ? new require_review_guard.Node(file, line.trim(), start, start + line.length) : parsed?.get(key);
		if (value) root.add(value, key, index, index + key.length);
	}
	return root.children.length > 0 ? {
		...whole,
		root,
		error: void 0,
		laxity: whole.error
	} : whole;
};

exports.parseLooseFrontMatter = parseLooseFrontMatter;