const require_compare = require("./compare.js");

// src/shell/canonical.ts
const [SPECIAL, SPECIAL_IN_TEST] = [/[^\w./:@,%+=^-]/gu, /\W/gu];
const PLACES = /* @__PURE__ */ new Set([
	"pos",
	"end",
	"keywordEnd",
	"parameterPos",
	"parameterEnd",
	"source",
	"closing",
	"operatorEnd"
]);
var Canon = class Canon {
	rewrite;
	room;
	special;
	constructor(rewrite, room, special = SPECIAL) {
		this.rewrite = rewrite;
		this.room = room;
		this.special = special;
	}
	#quoted(text) {
		return text.replace(this.special, "\\$&");
	}
	#bare(text) {
		return text.replace(/\\(.)/gsu, (_, character) => character === "\n" ? "" : this.#quoted(character));
	}
	#part(part, isQuoted) {
		const marked = (text) => isQuoted ? `"${text}"` : text;
		switch (part.type) {
			case "Literal": return isQuoted ? this.#quoted(part.value) : this.#bare(part.text);
			case "SingleQuoted": return this.#quoted(part.value) || "\"\"";
			case "DoubleQuoted": return part.parts.map((inner) => this.#part(inner, true)).join("") || "\"\"";
			case "SimpleExpansion": return marked(`\${${part.text.slice(1)}}`);
			case "CommandExpansion": return marked((this.room.left -= part.text.length) > 0 && part.script && !part.script.errors?.length ? `$(${this.steps(part.script).join(" ")})` : part.text);
			default: return marked(part.text);
		}
	}
	#word({ parts, text }) {
		return parts ? parts.map((part) => this.#part(part, false)).join("") : this.#bare(text);
	}
	#command({ prefix, name, args, redirects }) {
		const words = [...name ? [name] : [], ...args].map((word) => word.type === "Word" ? this.#word(word) : this.#node(word));
		const assignments = prefix.filter(({ type }) => type === "Assignment");
		return JSON.stringify([
			assignments.map((item) => this.#node(item)),
			this.rewrite(words),
			redirects.map((item) => this.#node(item))
		]);
	}
	#node(node) {
		if (node.type === "Word") return JSON.stringify(this.#word(node));
		if (node.type === "Command") return this.#command(node);
		if (node.type === "HereDocBody") return JSON.stringify(node.text);
		const inner = node.type === "TestCommand" ? new Canon(this.rewrite, this.room, SPECIAL_IN_TEST) : this;
		const write = (value) => Array.isArray(value) ? `[${value.map(write).join()}]` : typeof value === "object" && value !== null ? inner.#node(value) : JSON.stringify(value ?? null);
		return `{${Object.entries(node.toJSON?.() ?? node).flatMap(([key, value]) => PLACES.has(key) || key === "text" && node.type === "Assignment" ? [] : `${key}:${write(value)}`).join()}}`;
	}
	steps({ commands }) {
		return commands.flatMap((statement) => {
			const { command, background } = statement;
			if (background) return `;${this.#node(statement)}`;
			if (command.type !== "AndOr") return `;${this.#node(command)}`;
			return command.commands.map((step, index) => (command.operators[index - 1] ?? ";") + this.#node(step));
		});
	}
};
function canonicalSteps(command, rewrite = (words) => words) {
	if (typeof command !== "string") return [JSON.stringify(rewrite(command))];
	const script = require_compare.parseCleanly(command);
	if (!script) return [command];
	return [...script.shebang === void 0 ? [] : [script.shebang], ...new Canon(rewrite, { left: command.length * 3 }).steps(script)];
}

Object.defineProperty(exports, "canonicalSteps", {
  enumerable: true,
  get: function () {
    return canonicalSteps;
  }
});