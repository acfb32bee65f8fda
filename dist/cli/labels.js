const require_main = require("./main.js");
const require_compare = require("./compare.js");

// src/ci/labels.ts
const [SECRET, PLAIN] = ["secret", "plain"];
const LABEL = new RegExp(`_(${SECRET}|${PLAIN})_([0-9a-f]*)`);
const LONGEST_LABEL = 60;
const encodedLabel = require_main.memoizeRecent((label) => {
	return (label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}...` : label).replace(/[^ -~]/g, "?").replace(/./g, (character) => character.charCodeAt(0).toString(16));
});
const withLabel = (unknown, label, isSecret) => `${unknown.slice(0, -1)}_${isSecret ? SECRET : PLAIN}_${encodedLabel(label)}${unknown.slice(-1)}`;
const UNNAMED = "\u2026";
const runnerVariables = require_main.lazy(() => {
	return new Map([
		"HOME",
		"PATH",
		"RUNNER_TEMP",
		"GITHUB_PATH",
		"GITHUB_STEP_SUMMARY"
	].map((name) => [require_compare.unquoted(require_compare.unknownValue(name)), `$${name}`]));
});
function nameOf(unknown) {
	const encoded = LABEL.exec(unknown)?.[2];
	if (encoded === void 0) return runnerVariables().get(require_compare.unquoted(unknown)) ?? "\u2026";
	return `\${{ ${encoded.replace(/../g, (code) => String.fromCharCode(parseInt(code, 16)))} }}`;
}
const readable = require_main.memoizeRecent((text) => text.replace(require_compare.UNKNOWN_VALUES, nameOf).replaceAll(require_compare.CHECKOUT, "$GITHUB_WORKSPACE"));
const holdsSecret = require_main.memoizeRecent((text) => text.match(require_compare.UNKNOWN_VALUES)?.some((unknown) => LABEL.exec(unknown)?.[1] === SECRET) ?? false);

Object.defineProperty(exports, "holdsSecret", {
  enumerable: true,
  get: function () {
    return holdsSecret;
  }
});
Object.defineProperty(exports, "readable", {
  enumerable: true,
  get: function () {
    return readable;
  }
});
Object.defineProperty(exports, "withLabel", {
  enumerable: true,
  get: function () {
    return withLabel;
  }
});