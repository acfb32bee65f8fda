const require_compare = require("./compare.js");

// src/vendors/kit/action-inputs.ts
const WORD = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+/gs;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const wordsIn = (text) => (text.replace(/^\s*#.*$|\\$/gm, "").match(WORD) ?? []).map((word) => require_compare.unquoted(word.replace(QUOTED, (_, double, single) => single ?? double?.replace(/\\(["\\])/g, "$1") ?? "")));
var ActionInputs = class {
	options = require_compare.noOptions();
	#left;
	constructor(given) {
		this.#left = new Map([...given].map(([key, value]) => [key.toLowerCase(), value]));
	}
	get left() {
		return [...this.#left];
	}
	take(key) {
		const value = this.#left.get(key)?.trim();
		this.#left.delete(key);
		return value === "" ? void 0 : value;
	}
	takeKnown(key) {
		const value = this.take(key);
		if (value === void 0 || require_compare.isKnown(value)) return value;
		this.options.unresolved.push(`${key}=${value}`);
	}
	isOn(key) {
		return !/^false$/i.test(this.take(key) ?? "false");
	}
	takeWords(key) {
		return wordsIn(this.take(key) ?? "");
	}
	resolveRest(isHarmless) {
		for (const [key, value] of this.#left) if (!isHarmless(key, value)) this.options.unresolved.push(`${key}=${value}`);
	}
};

Object.defineProperty(exports, "ActionInputs", {
  enumerable: true,
  get: function () {
    return ActionInputs;
  }
});