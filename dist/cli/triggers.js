const require_workflow = require("./workflow.js");

// src/ci/triggers.ts
const USUAL_TYPES = [
	"opened",
	"reopened",
	"synchronize"
];
function triggersOf(workflow) {
	const on = workflow.get("on");
	if (!on?.isObject) return require_workflow.oneOrMore(on).map((node) => triggerOf(node.text, node));
	return on.members.map((node) => triggerOf(node.name, node));
}
function triggerOf(event, node) {
	const filters = new Map(node.members.map((filter) => [filter.name, require_workflow.oneOrMore(filter).map(({ spelling }) => spelling)]));
	if (/^pull_request(_target)?$/.test(event) && !filters.has("types")) filters.set("types", USUAL_TYPES);
	const [branches, tags] = ["branches", "tags"].map((name) => filters.has(name) || filters.has(`${name}-ignore`));
	if (event === "push" && branches !== tags) filters.set(branches ? "tags" : "branches", []);
	return {
		event,
		filters,
		origin: node
	};
}
function covers(more, fewer) {
	if (!more || !fewer) return false;
	if ([...more, ...fewer].some((entry) => entry.startsWith("!"))) return more.join("\0") === fewer.join("\0");
	return more.includes("**") || fewer.every((entry) => more.includes(entry));
}
function firesWhenever(outer, inner, names) {
	const fits = (name) => {
		const [listed, ignored] = [outer.filters.get(name), outer.filters.get(`${name}-ignore`)];
		return (!listed || covers(listed, inner.filters.get(name))) && (!ignored || covers(inner.filters.get(`${name}-ignore`), ignored));
	};
	return outer.event === inner.event && names.every(fits);
}

Object.defineProperty(exports, "firesWhenever", {
  enumerable: true,
  get: function () {
    return firesWhenever;
  }
});
Object.defineProperty(exports, "triggersOf", {
  enumerable: true,
  get: function () {
    return triggersOf;
  }
});