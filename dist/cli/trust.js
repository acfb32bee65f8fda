Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compare = require("./compare.js");

// src/vendors/kiro/trust.ts
const TRUST_FLAG = /--trust-(all-)?tools(?![\w-])/;
const aboutTrust = (options) => options && {
	...options,
	unresolved: options.unresolved.filter((word) => TRUST_FLAG.test(word) && !require_compare.isKnown(word) && !options.trustsAllBy)
};
const KIRO_TRUST = {
	flag: TRUST_FLAG,
	inWords(words, flagsAloneCount) {
		const hasFlag = flagsAloneCount && words.some((word) => word.startsWith("--") && TRUST_FLAG.test(word));
		const fromFirstFlag = () => words.slice(words.findIndex((word) => word.startsWith("--")));
		return aboutTrust(require_compare.runOptionsIn(words) ?? (hasFlag ? require_compare.parseRunFlags(require_compare.FLAGS, fromFirstFlag()) : void 0));
	},
	inAction: async (uses, inputs) => aboutTrust((await Promise.resolve().then(() => require("./actions.js"))).actionStart(uses, inputs)?.options)
};

exports.KIRO_TRUST = KIRO_TRUST;