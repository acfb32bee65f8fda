Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_runs = require("./runs.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_toml = require("./toml.js");
const require_program = require("./program2.js");
const require_model = require("./model3.js");
const require_program$1 = require("./program4.js");
const require_merge = require("./merge.js");
const require_keys = require("./keys2.js");

// src/vendors/codex/run-servers.ts
const OVERRIDE = /^(?:(?:-c|--config)=)?(mcp_servers\b[^=]*)=(.*)/s;
function parsed(line) {
	const { root, error } = require_toml.parseToml(new require_review_guard.SourceFile("", line), new require_review_guard.Tally("runTokens"));
	return error ? void 0 : root;
}
function listIn(word) {
	const [, key = "", value = ""] = OVERRIDE.exec(word) ?? [];
	return (parsed(`${key} = ${value}`) ?? parsed(`${key} = ${JSON.stringify(value)}`))?.get("mcp_servers");
}
function withServers(options) {
	const words = options.unresolved.filter((word) => OVERRIDE.test(word));
	if (words.length > 0) require_compare.addServerList(options, JSON.stringify({ mcpServers: require_merge.merged(words.map(listIn))?.value }), words);
	return options;
}
function serversOfRun({ store, files }, text) {
	const given = require_compare.serverListIn(text);
	const declared = files.find(({ kind }) => kind === "config")?.loaded?.get("mcp_servers");
	return require_compare.serversIn(store, require_merge.merged([declared, given]), require_keys.SERVERS, false).filter(({ name, enabled }) => enabled && given?.get(name));
}

// src/vendors/codex/starter.ts
function lineOf([key, value]) {
	if (key === "--add-dir") return [`sandbox_workspace_write.writable_roots = [${JSON.stringify(require_compare.pathIn("..", require_compare.fromCheckout(value) ?? value))}]`];
	if (key.startsWith("--")) return [];
	return [`${key} = ${/^(true$|false$|\[)/.test(value) ? value : JSON.stringify(value)}`];
}
function accessIn({ store, files }, agent, start) {
	const { options, place } = start;
	const layersOf = (lines) => lines.flatMap((line) => require_toml.parseToml(new require_review_guard.SourceFile("", line), store.tokens).root ?? []).reverse();
	const bypass = options.trustsAllBy ? ["sandbox_mode = \"danger-full-access\""] : [];
	const flags = layersOf([
		"approval_policy = \"never\"",
		...options.settings.flatMap(lineOf),
		...bypass
	]);
	const sourceOf = (node) => {
		if (node.file.path !== "") return require_review_guard.written(node);
		return require_program.flagSource(start, options.trustsAllBy ?? `${node.field} = ${node.spelling}`);
	};
	const ofKind = (kind) => files.filter((file) => file.kind === kind);
	const config = ofKind("config").flatMap(({ loaded }) => loaded ?? []);
	const own = ofKind("agent").flatMap(({ name, loaded }) => name === agent.path && loaded || []);
	const profile = require_model.profileOf(config, require_program.valuesOf(options, "--profile").at(-1));
	const isTrusted = place.kind !== "job" || require_program.valuesOf(options, "--trust").length > 0;
	const rules = isTrusted ? require_model.ruleClauses(store, ofKind("rules")) : [];
	const fallback = layersOf(isTrusted ? [] : ["sandbox_mode = \"read-only\""]);
	const ways = [
		[
			...own,
			...flags,
			...profile,
			...config
		],
		[...flags, ...config],
		...isTrusted ? [] : [flags]
	];
	return require_model.mostAccess(ways.map((roots) => require_model.accessOf(store, new require_model.Layers([...roots, ...fallback], sourceOf), rules)));
}
const usual = require_program.starterOf(require_program$1.PROGRAM);
const CODEX_STARTER = {
	...usual,
	inCommand(words) {
		const options = usual.inCommand(words);
		return options && withServers(options);
	},
	inAction(uses, inputs) {
		const start = usual.inAction(uses, inputs);
		return start && {
			...start,
			options: withServers(start.options)
		};
	},
	serversIn: serversOfRun,
	accessIn,
	underFlags: (_store, _start, _engine, _capability, clauses) => require_runs.unattended(clauses, [], () => false)
};

exports.CODEX_STARTER = CODEX_STARTER;