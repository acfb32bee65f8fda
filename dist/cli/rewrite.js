const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_rules = require("./rules.js");
const require_review = require("./review.js");

// src/syntax/keep-comments.ts
const HEADER_COMMENT = /^[|>][+\d-]*[ \t]+(#.*)/;
function commentTexts(document) {
	const { text } = document.file;
	const inHeaders = (document.root?.descendants() ?? []).flatMap(({ value, alias, start, end }) => typeof value === "string" && !alias ? HEADER_COMMENT.exec(text.slice(start, end))?.[1] ?? [] : []);
	return [...require_review.commentsIn(document).map((span) => text.slice(...span)), ...inHeaders].map((comment) => comment.trimEnd());
}
function lostComments(before, after) {
	const left = /* @__PURE__ */ new Map();
	for (const comment of commentTexts(after)) left.set(comment, (left.get(comment) ?? 0) + 1);
	return commentTexts(before).filter((comment) => {
		const count = left.get(comment) ?? 0;
		left.set(comment, count - 1);
		return count <= 0;
	});
}
function editedWithComments(node, edit, comments) {
	const { text } = node.file;
	const edited = require_rules.applyEdit(text, edit);
	const start = require_review_guard.lineStart(edited, edit.start + edit.text.length);
	const indent = require_review_guard.indentAt(text, require_review_guard.entryStart(node));
	const lines = comments.map((comment) => indent + comment + require_review_guard.lineBreakOf(text));
	return require_rules.applyEdit(edited, {
		start,
		end: start,
		text: lines.join("")
	});
}

// src/syntax/rewrite.ts
function dataWithout(data, [key, ...rest]) {
	const inner = (value) => rest.length > 0 ? [dataWithout(value, rest)] : [];
	if (Array.isArray(data)) return data.flatMap((item, index) => index === key ? inner(item) : [item]);
	return Object.fromEntries(Object.entries(data ?? {}).flatMap(([name, value]) => (name === key ? inner(value) : [value]).map((kept) => [name, kept])));
}
const cannotEdit = ({ path }, keys) => new require_git_guard.Refusal({
	kind: "cannot-edit",
	path,
	keys: keys.filter((key) => typeof key === "string")
});
var Rewriter = class {
	parse;
	document;
	constructor(file, parse, parsed) {
		this.parse = parse;
		this.document = parsed ?? this.#read(file, []);
	}
	get text() {
		return this.document.file.text;
	}
	#read(file, keys, expected) {
		const document = this.parse(file);
		const isAsMeant = expected === void 0 || !document?.error && require_review_guard.canonical(document?.root?.value) === require_review_guard.canonical(expected);
		if (document && isAsMeant) return document;
		throw cannotEdit(file, keys);
	}
	#apply(edit, keys, expected, old) {
		const before = this.document;
		const read = (text) => this.#read(new require_review_guard.SourceFile(before.file.path, text), keys, expected);
		let after = read(require_rules.applyEdit(this.text, edit));
		const lost = /[#/]/.test(this.text.slice(edit.start, edit.end)) ? lostComments(before, after) : [];
		if (lost.length > 0) {
			if (old) after = read(editedWithComments(old, edit, lost));
			if (lostComments(before, after).length > 0) throw cannotEdit(before.file, keys);
		}
		this.document = after;
		return this;
	}
	nodeAt(keys) {
		return keys.reduce((node, key) => node?.get(key), this.document.root);
	}
	set(keys, value) {
		const old = keys.includes(require_rules.END) ? void 0 : this.nodeAt(keys);
		const edit = typeof old?.value === "string" && typeof value === "string" ? require_rules.replaceValue(old, value) : require_rules.insert(this.document, keys, value);
		return this.#apply(edit, keys, require_rules.dataWith(this.document.root?.value, keys, value), old);
	}
	delete(keys) {
		const node = this.nodeAt(keys);
		return node ? this.#apply(require_rules.remove(node), keys, dataWithout(this.document.root?.value, keys), node) : this;
	}
	splice(keys, dropped, added) {
		const list = this.nodeAt(keys);
		const last = list?.items.at(-1);
		if (!(list && last && !list.alias && !require_review_guard.isBracketed(list) && !this.text.includes("#")) || added.length === 0) {
			for (const value of added) this.set([...keys, require_rules.END], value);
			for (const index of dropped.toSorted((a, b) => b - a)) this.delete([...keys, index]);
			return this;
		}
		const additions = added.map((value) => require_rules.insert(this.document, [...keys, require_rules.END], value));
		const end = require_review_guard.lineEnd(this.text, require_review_guard.lastOffset(last));
		const grown = require_rules.applyEdit(this.text, {
			start: end,
			end,
			text: additions.map(({ text }) => text).join("")
		});
		const text = list.items.filter((_, index) => dropped.includes(index)).map((item) => ({
			start: require_review_guard.lineStart(grown, require_review_guard.entryStart(item)),
			end: require_review_guard.nextLine(grown, require_review_guard.lastOffset(item)),
			text: ""
		})).reduceRight(require_rules.applyEdit, grown);
		const kept = list.items.filter((_, index) => !dropped.includes(index)).map(({ value }) => value);
		const expected = require_rules.dataWith(this.document.root?.value, keys, [...kept, ...added]);
		this.document = this.#read(new require_review_guard.SourceFile(this.document.file.path, text), keys, expected);
		return this;
	}
	prune(keys, depth = 1) {
		const parent = keys.slice(0, -1);
		return parent.length >= depth && this.nodeAt(parent)?.children.length === 1 && this.nodeAt(keys) ? this.prune(parent, depth) : this.delete(keys);
	}
};

Object.defineProperty(exports, "Rewriter", {
  enumerable: true,
  get: function () {
    return Rewriter;
  }
});