const require_compare = require("./compare.js");

// src/vendors/kit/unknown-actions.ts
const HARMLESS_INPUT = /prompt|instructions|model|effort|version|api[-_]?key|token|timeout|^(base_branch|branch_prefix)$/i;
const ONLY_INSTALLS = /setup|install/;
const INPUT_OF_INSTALLER = /version|cache|api[-_]?key|token/i;
const OF_ANOTHER_PRODUCT = /aws.*copilot|copilot.*aws/;
const takesArgumentsFor = (vendor, inputs) => [...inputs.keys()].some((key) => key.toLowerCase().replace("-", "_") === `${vendor}_args`);
function mayStartAgent(vendor, uses, inputs) {
	const name = uses.replace(/@.*/s, "").toLowerCase();
	const [owner, ...path] = name.split("/");
	const isNamed = (owner === vendor || path.join("/").includes(vendor)) && !OF_ANOTHER_PRODUCT.test(name);
	const onlyInstalls = ONLY_INSTALLS.test(name) && [...inputs.keys()].every((key) => INPUT_OF_INSTALLER.test(key));
	return isNamed && !onlyInstalls || takesArgumentsFor(vendor, inputs);
}
function unknownActionStart(uses, inputs, trustsAll) {
	const name = uses.replace(/@.*/s, "");
	const flagIn = (value) => value.match(/--[\w-]+/g)?.find(trustsAll);
	const counting = [...inputs].filter(([key, value]) => !HARMLESS_INPUT.test(key) || /--(trust|allow)/.test(value) || flagIn(value));
	return {
		options: {
			...require_compare.noOptions(),
			trustsAllBy: counting.map(([, value]) => flagIn(value)).find(Boolean),
			unresolved: [name.toLowerCase(), ...counting.map(([key, value]) => `${key.toLowerCase()}=${value}`)]
		},
		grants: [],
		doubt: {
			kind: "run-unknown-action",
			name
		}
	};
}

Object.defineProperty(exports, "HARMLESS_INPUT", {
  enumerable: true,
  get: function () {
    return HARMLESS_INPUT;
  }
});
Object.defineProperty(exports, "mayStartAgent", {
  enumerable: true,
  get: function () {
    return mayStartAgent;
  }
});
Object.defineProperty(exports, "takesArgumentsFor", {
  enumerable: true,
  get: function () {
    return takesArgumentsFor;
  }
});
Object.defineProperty(exports, "unknownActionStart", {
  enumerable: true,
  get: function () {
    return unknownActionStart;
  }
});