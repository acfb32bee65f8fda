Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_scripts = require("./scripts.js");
const require_server_names = require("./server-names.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_urls = require("./urls.js");
const require_fit = require("./fit.js");
const require_settings = require("./settings.js");
const require_suggest = require("./suggest.js");
const require_review = require("./review.js");
const require_runner_settings = require("./runner-settings.js");

// src/review/servers/judge.ts
const withoutVersion = (form) => require_review_guard.canonical({
	...form,
	source: {
		...form.source,
		version: void 0
	}
});
const isBump = ({ form, old }) => old !== void 0 && withoutVersion(old) === withoutVersion(form);
const overlap = ({ store }, a, b) => !store.solver.isEmpty(require_compare_guard.allOf([a, b]));
function usesOwnFile(change) {
	const { base, head, server, before } = change;
	const had = before && isBump(change) ? base.codeOf(before).pieces : void 0;
	const { pieces, gaps } = head.codeOf(server);
	const [, piece] = [...pieces].find(([key, { version }]) => had?.get(key)?.version !== version) ?? [];
	const path = piece?.path ?? (had ? void 0 : gaps[0] && (gaps[0].path ?? server.origin.position.path));
	return path === void 0 ? void 0 : {
		why: "own-file",
		path
	};
}
function isRedirected(change) {
	const { base, head, server, before } = change;
	const known = before && isBump(change) ? require_runner_settings.runnerPathsOf(base, before) : [];
	const path = require_runner_settings.runnerPathsOf(head, server).find((file) => !known.includes(file) && require_runner_settings.runnerSettingsAt(head.tree, file) !== "");
	return path === void 0 ? void 0 : {
		why: "runner-file",
		path
	};
}
function changesValue({ form, old, entry }) {
	const required = [...entry.env ?? [], ...entry.headers ?? []].map(require_urls.partsOfSetting).flatMap(({ name, value }) => value === void 0 ? [] : name.toLowerCase());
	const had = old ? [...old.variables, ...old.headers] : [];
	const changed = [...form.variables, ...form.headers].find(({ name, value }) => {
		const earlier = had.filter((setting) => setting.name.toLowerCase() === name.toLowerCase());
		const isOther = earlier.every((setting) => require_settings.inOneSpelling(setting.value) !== require_settings.inOneSpelling(value));
		return earlier.length > 0 && isOther && !required.includes(name.toLowerCase());
	});
	return changed && {
		why: "other-value",
		name: changed.name
	};
}
function runsUnprompted(change) {
	const { head, server, before } = change;
	const toolsOf = (one) => one?.settings.find(({ name }) => name === require_settings.TOOLS_FIELD)?.value;
	if (isBump(change) && toolsOf(before) === toolsOf(server)) return void 0;
	const byRuleSets = require_compare_guard.anyOf(head.ruleSets.map(({ access }) => require_compare.atLeast(access("mcp"), require_compare.RANK.evaluate)));
	return toolsOf(server) !== void 0 || require_scripts.isTrusted(head, server) || overlap(head, byRuleSets, server.tools) ? { why: "unprompted" } : void 0;
}
const deniedIn = (workspace) => require_compare_guard.anyOf([
	workspace.serverTools,
	...workspace.ruleSets.map(({ access }) => access),
	...workspace.rosters.flatMap(({ agents, fallback }) => [...agents.values(), fallback]).map((agent) => require_compare.effectiveAccess(workspace, agent))
].map((access) => require_compare.forbidden(access("mcp"))));
function isGuardedByName(workspace, server) {
	const subjects = require_server_names.hookSubjectsOf(workspace.store, server);
	return require_compare.launchesIn(workspace).filter(require_compare.isHook).filter((hook) => require_compare.decidesCalls(hook) && overlap(workspace, hook.aims, subjects)).some((hook) => hook.matcher !== void 0 || require_server_names.namesToolsOf(workspace, hook, [server]));
}
function isSameProgram(other, { server, form }) {
	const [its, own] = [other, server].map(({ invocation }) => Array.isArray(invocation) && require_review.packageRunBy(invocation));
	const otherForm = require_settings.formOf(other);
	return require_settings.isObstacle(otherForm) ? Boolean(its && own && its.name === own.name) : require_fit.identityOf(otherForm) === require_fit.identityOf(form);
}
function escapesLimits(change) {
	const { base, server } = change;
	if (isBump(change)) return void 0;
	const limited = require_server_names.serversIn(base).filter((other) => other.name !== server.name && isSameProgram(other, change)).find((other) => other.limitsTools || overlap(base, deniedIn(base), other.tools) || isGuardedByName(base, other));
	return limited && {
		why: "other-name",
		name: limited.name
	};
}
const CAVEATS = [
	usesOwnFile,
	isRedirected,
	changesValue,
	runsUnprompted,
	escapesLimits
];
const caveatOf = (change) => require_git_guard.withinLimits(() => CAVEATS.map((find) => find(change)).find(Boolean), () => ({ why: "unprompted" }));
const formIfAny = (server) => {
	const form = server && require_settings.formOf(server);
	return form && !require_settings.isObstacle(form) ? form : void 0;
};
const serverJudge = (approved) => ({
	hasList: approved !== void 0,
	judge({ base, head }, server, before) {
		const form = formIfAny(server);
		const caveatUnder = (entry) => form && caveatOf({
			base,
			head,
			server,
			form,
			entry,
			before,
			old: formIfAny(before)
		});
		const fitting = require_fit.entriesFitting(approved ?? [], server);
		const fitted = fitting.find((entry) => !caveatUnder(entry)) ?? fitting[0];
		const wanted = fitted ?? require_suggest.entryFor(server);
		const cause = require_settings.isObstacle(wanted) ? wanted : caveatUnder(wanted);
		const settings = require_runner_settings.runnerPathsOf(head, server).map((path) => require_runner_settings.runnerSettingsAt(head.tree, path));
		return {
			listing: {
				server: server.name,
				entry: fitted && {
					label: require_urls.labelOfEntry(fitted),
					position: fitted.position
				},
				suggestion: fitted || cause || require_settings.isObstacle(wanted) ? void 0 : require_urls.entryText(wanted),
				obstacle: cause && {
					kind: "server-obstacle",
					...cause
				}
			},
			content: require_review_guard.digest(settings.filter(Boolean), fitted && cause)
		};
	}
});

exports.serverJudge = serverJudge;