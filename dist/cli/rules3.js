const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_merge = require("./merge.js");

// src/vendors/opencode/rules.ts
const EFFECTS = [
	"allow",
	"ask",
	"deny"
];
const effectOf = (node) => EFFECTS.find((effect) => effect === node?.value);
const builtInRules = (sentence, ...lines) => lines.map((line) => {
	const [action = "", resource = "", effect] = line.split(" ");
	return {
		action,
		resource,
		effect,
		source: require_compare.because(sentence)
	};
});
function ruleAt(node, action, resource, effect) {
	if (!effect) return [];
	const { position } = node;
	const list = resource === void 0 ? "" : `${node.parent?.keys.join("/")} ${action} ${effect}`;
	const source = resource === void 0 ? require_review_guard.written(node) : {
		kind: "rule",
		key: action,
		capability: action,
		effect,
		pattern: resource,
		position,
		list
	};
	return [{
		action,
		resource: resource ?? "*",
		effect,
		source
	}];
}
function rulesOfEntry([action, node]) {
	if (node.isObject) return node.members.flatMap((item) => ruleAt(item, action, item.name, effectOf(item)));
	const toggled = node.value ? "allow" : "deny";
	return ruleAt(node, action, void 0, typeof node.value === "boolean" ? toggled : effectOf(node));
}
const entriesOfTools = (tools) => (tools?.members ?? []).map((node) => [node.name.replace(/^(write|patch)$/, "edit"), node]);
const entriesOfPermission = (node) => node?.text ? [["*", node]] : (node?.members ?? []).map((member) => [member.name, member]);
function mergedEntries(entries) {
	const byAction = /* @__PURE__ */ new Map();
	for (const [action, node] of entries) byAction.set(action, require_merge.merged([byAction.get(action), node]) ?? node);
	return [...byAction];
}
const takesOldKeys = (owner) => owner.parent?.key !== "agents";
const ownEntries = (owner) => takesOldKeys(owner) ? [...entriesOfTools(owner.get("tools")), ...entriesOfPermission(owner.get("permission"))] : [];
const NEW_NAMES = new Map(Object.entries({
	bash: "shell",
	task: "subagent",
	write: "edit",
	patch: "edit",
	apply_patch: "edit"
}));
const inVersion2 = (owner, entries) => [...entries.flatMap(rulesOfEntry).map((rule) => ({
	...rule,
	action: NEW_NAMES.get(rule.action) ?? rule.action
})), ...(owner.get("permissions")?.items ?? []).flatMap((item) => ruleAt(item, item.get("action")?.text ?? "", item.get("resource")?.text ?? "", effectOf(item.get("effect"))))];
function sharedRules(roots, version) {
	if (version === 2) return roots.flatMap((root) => inVersion2(root, ownEntries(root)));
	return mergedEntries([...entriesOfTools(require_merge.merged(roots.map((root) => root.get("tools")))), ...roots.flatMap((root) => entriesOfPermission(root.get("permission")))]).flatMap(rulesOfEntry);
}
function agentRules(definitions, version) {
	const entriesOf = (definition) => mergedEntries(ownEntries(definition));
	return version === 2 ? definitions.flatMap((definition) => inVersion2(definition, entriesOf(definition))) : mergedEntries(definitions.flatMap(entriesOf)).flatMap(rulesOfEntry);
}
const hasRuleList = (owner) => Array.isArray(owner.get("permissions")?.value);
function malformedRules(owner) {
	const [tools, permission, list] = [
		"tools",
		"permission",
		"permissions"
	].map((key) => owner.get(key));
	const leaves = (node) => node.isObject ? node.members : [node];
	const isRule = (item) => effectOf(item.get("effect")) && item.get("action")?.text && item.get("resource")?.text;
	return [
		...tools ? leaves(tools).filter((node) => node === tools || typeof node.value !== "boolean") : [],
		...(permission ? leaves(permission).flatMap(leaves) : []).filter((node) => !effectOf(node)),
		...list && !hasRuleList(owner) ? [list] : (list?.items ?? []).filter((item) => !isRule(item))
	];
}

Object.defineProperty(exports, "agentRules", {
  enumerable: true,
  get: function () {
    return agentRules;
  }
});
Object.defineProperty(exports, "builtInRules", {
  enumerable: true,
  get: function () {
    return builtInRules;
  }
});
Object.defineProperty(exports, "hasRuleList", {
  enumerable: true,
  get: function () {
    return hasRuleList;
  }
});
Object.defineProperty(exports, "malformedRules", {
  enumerable: true,
  get: function () {
    return malformedRules;
  }
});
Object.defineProperty(exports, "sharedRules", {
  enumerable: true,
  get: function () {
    return sharedRules;
  }
});