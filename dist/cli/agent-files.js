Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_toml = require("./toml.js");

// src/vendors/codex/agent-files.ts
const declaredAgents = (config) => (config?.get("agents")?.members ?? []).flatMap((agent) => {
	const node = agent.get("config_file");
	if (!node) return [];
	const path = require_git_guard.normalPath(`.codex/${node.text}`);
	return {
		name: agent.name,
		node,
		path: /^([/~]|\w:)|\\/.test(node.text) || require_compare_guard.liesOutside(path) ? void 0 : path
	};
});
const bringAgentFiles = async (tree, root, files) => {
	const places = files.filter(({ kind }) => kind === "config").map(({ path }) => require_toml.parseToml(new require_review_guard.SourceFile(path, tree.loadedText(path)), new require_review_guard.Tally("runTokens"))).flatMap((config) => declaredAgents(config.root)).flatMap(({ path }) => path === void 0 ? [] : require_git_guard.joinPath(root, path));
	const brought = [...new Set(places)].filter((place) => tree.resolve(place).kind === "file" && !files.some(({ name }) => require_git_guard.joinPath(root, name) === place));
	await tree.load(brought);
	return {
		places,
		files: brought.map((path) => ({
			kind: "agent",
			path
		}))
	};
};

exports.bringAgentFiles = bringAgentFiles;
exports.declaredAgents = declaredAgents;