Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_toml = require("./toml.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_policies = require("./policies.js");

// src/vendors/gemini/policy-parser.ts
const isText = ({ value }) => typeof value === "string";
const isListOf = (node, test) => Array.isArray(node.value) && node.items.every(test);
const FIELDS = [
	[
		"toolName commandPrefix",
		"a string or a list of them",
		(node) => isText(node) || isListOf(node, isText)
	],
	[
		"decision",
		"allow, deny or ask_user",
		({ text }) => require_policies.DECISIONS.has(text)
	],
	[
		"priority",
		"a whole number from 0 to 999",
		(node) => !isText(node) && /^\d{1,3}$/.test(node.spelling)
	],
	[
		"subagent mcpName argsPattern commandRegex denyMessage deny_message",
		"a string",
		isText
	],
	[
		"interactive allowRedirection allow_redirection",
		"true or false",
		({ value }) => typeof value === "boolean"
	],
	[
		"modes",
		`a list of ${require_policies.MODES.join(", ")}`,
		(node) => isListOf(node, ({ text }) => require_policies.MODES.includes(text))
	],
	[
		"toolAnnotations",
		"a table",
		({ isObject }) => isObject
	]
];
function flawOfPolicy(root) {
	const mixed = root?.descendants().find(({ items }) => new Set(items.map(({ value }) => typeof value)).size > 1);
	if (mixed) return {
		origin: mixed,
		reason: require_compare.note("a list must hold values of one type")
	};
	const rules = root?.get("rule");
	if (rules && !Array.isArray(rules.value)) return {
		origin: rules,
		reason: require_compare.note("each rule must start with `[[rule]]`")
	};
	for (const rule of rules?.items ?? []) {
		const missing = [
			"toolName",
			"decision",
			"priority"
		].find((key) => !rule.get(key));
		if (missing) return {
			origin: rule,
			reason: require_compare.note(`a rule has no ${require_git_guard.code(missing)}`)
		};
		for (const [keys, expected, test] of FIELDS) {
			const wrong = rule.members.find((node) => keys.split(" ").includes(node.name) && !test(node));
			if (wrong) return {
				origin: wrong,
				reason: require_compare.note(`${require_git_guard.code(wrong.name)} must be ${expected}`)
			};
		}
	}
}
const parsePolicy = (file, tokens) => {
	const document = require_toml.parseToml(file, tokens);
	return {
		...document,
		error: document.error ?? flawOfPolicy(document.root)
	};
};

exports.parsePolicy = parsePolicy;