const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");

// src/vendors/kit/merge.ts
function merged(versions) {
	const nodes = versions.filter((node) => node !== void 0);
	const objects = nodes.slice(nodes.findLastIndex(({ isObject }) => !isObject) + 1);
	const last = nodes.at(-1);
	if (!last || objects.length < 2) return last;
	const { file, start, end, parent, key, keyStart, keyEnd } = last;
	const whole = Object.assign(require_review_guard.Node.object(file, start, end), {
		parent,
		key,
		keyStart,
		keyEnd
	});
	const members = objects.flatMap((object) => object.members);
	for (const [name, group] of require_main.groupBy(members, (member) => member.name)) {
		const member = merged(group);
		if (member) whole.children.push(member);
		whole.value[name] = member?.value;
	}
	return whole;
}

Object.defineProperty(exports, "merged", {
  enumerable: true,
  get: function () {
    return merged;
  }
});