Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_yaml_notation = require("./yaml-notation.js");
const require_review_guard = require("./review-guard.js");

// src/vendors/kiro/engines/v3/write.ts
function v3File(name, { description, tools, rules, prompt }, others) {
	const fields = {
		name,
		description,
		tools,
		permissions: { rules }
	};
	const inYaml = others.filter(({ notation }) => notation === require_yaml_notation.NOTATION).flatMap(({ root }) => root ?? []);
	const like = inYaml.find((root) => root.get("permissions")) ?? inYaml[0];
	return `---\n${like ? require_yaml_notation.NOTATION.onLines(fields, like).join("\n") : require_yaml_notation.stringify(fields, { lineWidth: 0 }).trimEnd()}\n---\n\n${prompt}\n`.replace(/\r?\n/g, require_review_guard.lineBreakOf(like?.file.text ?? ""));
}

exports.v3File = v3File;