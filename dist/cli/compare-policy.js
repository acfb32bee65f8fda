const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review_policy = require("./review-policy.js");

// src/syntax/schema.ts
function typeOf(value) {
	if (value === null) return "null";
	return Array.isArray(value) ? "array" : typeof value;
}
const fieldOf = (node) => node.parent && {
	key: node.field,
	isEntry: typeof node.key === "number"
};
function describe(error, node) {
	const params = error.params;
	const [field, actual] = [fieldOf(node), typeOf(node.value)];
	switch (error.keyword) {
		case "type": return [{
			kind: "wrong-type",
			field,
			expected: [params.type].flat().map(String),
			actual
		}];
		case "required": return [{
			kind: "missing-key",
			field,
			key: String(params.missingProperty)
		}];
		case "const": return [{
			kind: "not-the-constant",
			field,
			constant: JSON.stringify(params.allowedValue)
		}];
		case "enum": {
			const choices = params.allowedValues.map(String);
			return [{
				kind: "not-a-choice",
				field,
				actual,
				scalar: typeof node.value === "object" ? void 0 : node.spelling
			}, require_review_policy.didYouMean(node.text, choices) ?? {
				kind: "choose-from",
				choices
			}];
		}
		case "minLength":
		case "minItems":
		case "minProperties": return [{
			kind: "empty-value",
			field
		}];
		case "minimum": return [{
			kind: "too-small",
			field,
			least: Number(params.limit)
		}];
		default: return [{
			kind: "invalid-value",
			field
		}];
	}
}
const nodeAt = (root, pointer) => pointer.split("/").slice(1).map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~")).reduce((node, part) => node.get(node.isObject ? part : Number(part)) ?? node, root);
function violationOf(error, root) {
	const node = nodeAt(root, error.instancePath);
	const schema = error.parentSchema ?? {};
	if (error.keyword === "additionalProperties") {
		const member = node.get(String(error.params.additionalProperty)) ?? node;
		const known = Object.keys(schema.properties ?? {});
		const reason = {
			kind: "unknown-key",
			field: fieldOf(node),
			key: member.name
		};
		return {
			kind: "unknown-key",
			node: member,
			origin: require_review_guard.keyOrigin(member),
			reason,
			advice: require_review_policy.didYouMean(member.name, known),
			known
		};
	}
	const [reason, advice] = describe(error, node);
	return {
		kind: "invalid",
		node,
		origin: node,
		reason,
		advice: (schema.errorMessage === void 0 ? void 0 : {
			kind: "schema-hint",
			text: schema.errorMessage
		}) ?? advice,
		known: []
	};
}
const MOST_VIOLATIONS_OF_A_KIND = 200;
function validate(root, validator) {
	if (validator(root.value)) return [];
	const errors = (validator.errors ?? []).filter((error) => error.keyword !== "if");
	const unknownKeys = errors.filter((error) => error.keyword === "additionalProperties");
	return [errors.filter((error) => error.keyword !== "additionalProperties"), unknownKeys.slice(0, MOST_VIOLATIONS_OF_A_KIND)].flatMap((group) => require_main.uniqueBy(group.map((error) => violationOf(error, root)), (violation) => violation.node));
}

// src/syntax/validators.generated.js
const validators = {
	"agent-v2": () => Promise.resolve().then(() => require("./agent-v2.js")),
	"agent-v3": () => Promise.resolve().then(() => require("./agent-v3.js")),
	"claude-mcp": () => Promise.resolve().then(() => require("./claude-mcp.js")),
	"claude-settings": () => Promise.resolve().then(() => require("./claude-settings.js")),
	"claude-subagent": () => Promise.resolve().then(() => require("./claude-subagent.js")),
	"hooks": () => Promise.resolve().then(() => require("./hooks.js")),
	"iam-policy": () => Promise.resolve().then(() => require("./iam-policy.js")),
	"inventory": () => Promise.resolve().then(() => require("./inventory2.js")),
	"legacy-hook": () => Promise.resolve().then(() => require("./legacy-hook.js")),
	"mcp": () => Promise.resolve().then(() => require("./mcp.js")),
	"permissions": () => Promise.resolve().then(() => require("./permissions.js")),
	"policy": () => Promise.resolve().then(() => require("./policy.js")),
	"sandbox": () => Promise.resolve().then(() => require("./sandbox.js"))
};

// src/syntax/validators.ts
async function validatorOf(name) {
	const load = validators[name];
	if (!load) throw new Error(`There is no schema ${name}.`);
	return (await load()).default;
}

Object.defineProperty(exports, "validate", {
  enumerable: true,
  get: function () {
    return validate;
  }
});
Object.defineProperty(exports, "validatorOf", {
  enumerable: true,
  get: function () {
    return validatorOf;
  }
});