Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_compare_policy = require("./compare-policy.js");
const require_yaml = require("./yaml.js");
const require_review_policy = require("./review-policy.js");

// src/policy/parse-policy.ts
function impossibleDates(root) {
	return (root.get("waivers")?.items.flatMap((waiver) => waiver.get("expires") ?? []) ?? []).filter(({ text }) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().slice(0, 10) !== text);
}
const isLeftEmpty = ({ value, keys }) => value === null && (keys.length === 1 || keys.join() === "servers,approved");
async function faultsOfServers(root, known) {
	const spoilt = new Set(known.flatMap(({ node: { keys } }) => keys[0] === "servers" ? keys[2] : []));
	const entries = root.get("servers")?.get("approved")?.items.filter(({ key }) => !spoilt.has(key)) ?? [];
	return entries.length > 0 ? entries.flatMap((await Promise.resolve().then(() => require("./mistakes.js"))).mistakesIn) : [];
}
function faultsIn(root, validator) {
	return [
		...require_review_guard.overridden(root).map((node) => ({
			node,
			...require_review_guard.givenTwice(node)
		})),
		...require_compare_policy.validate(root, validator).filter(({ kind, node }) => kind === "unknown-key" || !isLeftEmpty(node)),
		...impossibleDates(root).map((node) => ({
			node,
			origin: node,
			reason: {
				kind: "no-such-day",
				day: node.text
			}
		}))
	];
}
function withoutFaults(root, content, faults) {
	const spoilt = new Set(faults.map(({ node }) => node.keys[0]));
	return require_review_policy.policyOf(root.members.filter((node) => !spoilt.has(node.key) && !isLeftEmpty(node)), content, faults.map(({ origin: { position }, reason, advice }) => ({
		origin: { position },
		reason,
		advice
	})));
}
const patternsOf = ({ ignore, watch, waivers, roles }) => ({
	paths: [...[...ignore, ...watch].map(({ glob }) => glob), ...waivers.flatMap(({ path }) => path ?? [])],
	ids: [...roles.flatMap(({ agents }) => agents), ...waivers.flatMap(({ agent }) => agent ?? [])]
});
async function withPatternsCompiled(policy, unreadable) {
	const { paths, ids } = patternsOf(policy);
	if (paths.length + ids.length === 0) return policy;
	const [{ Store }, { agentIds, repositoryPaths }] = await Promise.all([Promise.resolve().then(() => require("./compare-guard.js")).then((n) => n.store_exports), Promise.resolve().then(() => require("./compare-guard.js")).then((n) => n.globs_exports)]);
	return require_git_guard.withinLimits(() => {
		const store = new Store();
		repositoryPaths(store, ...paths);
		agentIds(store, ...ids);
		return policy;
	}, unreadable);
}
async function parsePolicyText(file) {
	const validator = await require_compare_policy.validatorOf("policy");
	const unreadable = (limit) => require_review_policy.unreadablePolicy(file.text, require_review_guard.pastLimit(limit));
	const read = require_git_guard.withinLimits(() => {
		const { root, error } = require_yaml.parseYaml(file, new require_review_guard.Tally("runTokens"));
		return !root || error ? require_review_policy.policyOf([], file.text, error && [error]) : {
			root,
			faults: faultsIn(root, validator)
		};
	}, unreadable);
	if (!("root" in read)) return read;
	const faults = [...read.faults, ...await faultsOfServers(read.root, read.faults)];
	return withPatternsCompiled(require_git_guard.withinLimits(() => withoutFaults(read.root, file.text, faults), unreadable), unreadable);
}

exports.parsePolicyText = parsePolicyText;