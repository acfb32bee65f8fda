const require_main = require("./main.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_rules = require("./rules.js");
const require_markdown_parts = require("./markdown-parts.js");

// src/report/explanation.ts
function standInReason(why, vendor) {
	return {
		text: `This engine does not load the agent${why ? `, since ${require_review.say(why.reason)}` : ""}. ${require_review.agentText(void 0, vendor)} stands in.`,
		location: why?.origin.position ?? null
	};
}
function reasonsOf({ vendor, parts, exemptions, grants, doubts, standIn }) {
	const ofParts = parts.map(({ resource, decision, source }) => {
		const prefix = parts.length > 1 ? `${require_git_guard.code(resource)}: ` : "";
		if (source.kind === "built-in") return {
			text: prefix + require_review.say(source.reason, vendor.title),
			location: null
		};
		if (source.position.path === "") return {
			text: prefix + require_review.say({ kind: "no-tool" }),
			location: null
		};
		return {
			text: `${prefix}${require_git_guard.capitalized(require_review.DECISION_WORDS[decision])}, by ${require_review.labelOfSource(source)}.`,
			location: source.position
		};
	});
	const reasons = [
		...standIn ? [standInReason(standIn.why, vendor.title)] : [],
		...ofParts,
		...exemptions.map((source) => ({
			text: `Exempt, by ${require_review.labelOfSource(source)}.`,
			location: source.position
		})),
		...grants.map(({ holds, source }) => ({
			text: `${require_git_guard.capitalized(require_review.say(holds))}, it is allowed by ${require_review.labelOfSource(source)}.`,
			location: source.position
		})),
		...doubts.map((doubt) => ({
			text: `This may be wrong: ${require_review.say(doubt)}.`,
			location: null
		}))
	];
	return require_main.uniqueBy(reasons, ({ text }) => text);
}
function explanationJson(explanation) {
	const { agent, engine, capability, resource, decision } = explanation;
	return {
		agent,
		engine,
		capability,
		resource,
		decision: require_compare.plain(decision),
		outcome: require_review.DECISION_WORDS[decision],
		reasons: reasonsOf(explanation)
	};
}
const DECISION_STYLES = {
	deny: "red",
	ask: "yellow",
	evaluate: "yellow",
	allow: "green"
};
function explanationText(explanations, paint) {
	return explanations.map(explanationJson).flatMap(({ engine, decision, reasons }) => [`${engine}: ${paint("bold", paint(DECISION_STYLES[decision], decision))}`, ...reasons.map(({ text, location }) => `    ${text}${location ? `  ${paint("cyan", require_review.placeText(location))}` : ""}`)]).join("\n");
}
function explanationMarkdown(explanations) {
	const reasonText = ({ text, location }) => text + (location ? ` ${require_git_guard.code(`${location.path}:${location.line}`)}` : "");
	const rows = explanations.map(explanationJson).map(({ engine, decision, reasons }) => require_markdown_parts.tableRow([
		engine,
		`**${decision}**`,
		reasons.map(reasonText).join("<br>")
	]));
	return require_markdown_parts.table([
		"Engine",
		"Decision",
		"Why"
	], rows);
}

// src/review/explain.ts
function decisiveAmong(rulings) {
	const rankOf = ({ decisive }) => require_compare.RANK[decisive.decidedBy.decision];
	return rulings.filter(({ decisive }) => decisive.decidedBy.match !== require_compare_guard.EVERYTHING).sort((a, b) => rankOf(a) - rankOf(b))[0] ?? rulings[0];
}
function grantsOf(workspace, agent, capability, resource) {
	return require_compare.occasionalRules(workspace, agent).flatMap(({ holds, access }) => {
		const { parts, decisive } = require_rules.decideAction(workspace, {
			...agent,
			access
		}, capability, resource);
		if (decisive.decidedBy.decision !== "allow") return [];
		const own = require_rules.decideAction(workspace, agent, capability, resource).parts;
		return parts.filter((part) => own.some((other) => other.resource === part.resource && other.decidedBy.decision !== "allow")).flatMap(({ decidedBy }) => require_compare.originOf(decidedBy) ?? []).map((source) => ({
			holds,
			source
		}));
	});
}
function explainAction(workspace, agent, capability, [resource, ...others]) {
	const rulingOn = (spelling) => require_rules.decideAction(workspace, agent, capability, spelling);
	const { clauses, parts, doubts, decisive } = decisiveAmong([rulingOn(resource), ...others.map(rulingOn)]);
	const exceptions = clauses.slice(0, Math.max(0, clauses.indexOf(decisive.decidedBy))).flatMap((item) => item.decision !== "absent" && require_compare_guard.contains(item.match, decisive.resource) ? item.exceptions.filter(({ language }) => require_compare_guard.contains(language, decisive.resource)) : []);
	return {
		vendor: workspace.vendor,
		agent: agent.id,
		engine: agent.engine.name,
		capability,
		resource: require_git_guard.redact(resource),
		decision: decisive.decidedBy.decision,
		parts: parts.map(({ resource: part, decidedBy: { decision, source } }) => ({
			resource: part,
			decision,
			source
		})),
		exemptions: exceptions.map(({ origin }) => origin),
		grants: grantsOf(workspace, agent, capability, resource),
		doubts
	};
}
function explain(workspace, id, capability, resource, otherSpellings = []) {
	const ids = workspace.agentFiles.filter(({ file }) => file.document ?? file.unreadable).map((file) => file.id);
	const own = workspace.agentFiles.find((file) => file.id === id)?.file;
	if (own?.unreadable) throw new require_git_guard.Refusal({
		kind: "agent-unreadable",
		path: own.source.path,
		reason: own.unreadable
	});
	const builtIn = workspace.rosters.find(({ engine }) => engine.sharesRules)?.builtIn.get(id);
	if (!ids.includes(id) && !builtIn && !workspace.rosters.some(({ fallback }) => fallback.id === id)) throw new require_git_guard.Refusal({
		kind: "no-such-agent",
		id,
		known: require_main.unique([...ids, ...require_compare.agentsIn(workspace).map((agent) => agent.id)])
	});
	const lacking = workspace.rosters.find(({ engine, agents }) => engine.sharesRules && !agents.has(id));
	const why = own && lacking && !builtIn ? lacking.refused.get(own.name) ?? require_compare.refusal(own.problems) : void 0;
	if (own && why) throw new require_git_guard.Refusal({
		kind: "agent-unreadable",
		path: own.source.path,
		reason: why.reason
	});
	return workspace.rosters.map(({ agents, fallback, refused }) => {
		const agent = agents.get(id) ?? builtIn;
		const explanation = explainAction(workspace, agent ?? fallback, capability, [resource, ...otherSpellings]);
		return agent ?? id === fallback.id ? explanation : {
			...explanation,
			agent: id,
			standIn: { why: refused.get(own?.name ?? "") }
		};
	});
}

Object.defineProperty(exports, "explain", {
  enumerable: true,
  get: function () {
    return explain;
  }
});
Object.defineProperty(exports, "explanationJson", {
  enumerable: true,
  get: function () {
    return explanationJson;
  }
});
Object.defineProperty(exports, "explanationMarkdown", {
  enumerable: true,
  get: function () {
    return explanationMarkdown;
  }
});
Object.defineProperty(exports, "explanationText", {
  enumerable: true,
  get: function () {
    return explanationText;
  }
});