Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");
const require_main = require("./main.js");
const require_review = require("./review.js");

// src/report/annotations.ts
function changeMessage(change, report) {
	const examples = change.examples.slice(0, 3).map(require_review.exampleParts).map(({ action, before, after }) => action === "" ? `It was ${before}, and is now ${after}.` : `For example, ${action}: ${before} \u2192 ${after}.`);
	return [
		`${require_review.sentenceOf(change)}.`,
		...examples,
		require_review.detailOf(change, report)
	].filter(Boolean).join("\n");
}

// src/report/rule-list.ts
const RULE_LIST = [
	{
		id: "invalid-config",
		level: "error",
		summary: "A file, or a part of one, does not load."
	},
	{
		id: "unknown-key",
		level: "warning",
		summary: "The agent tool ignores a key, so what the key says does not apply."
	},
	{
		id: "unknown-tool",
		level: "warning",
		summary: "A list of tools names one that does not exist."
	},
	{
		id: "duplicate-key",
		level: "error",
		summary: "A key is given twice, so a reviewer and the agent tool may see different values."
	},
	{
		id: "duplicate-agent",
		level: "warning",
		summary: "Two files give an agent the same id, so only one of them is used."
	},
	{
		id: "missing-file",
		level: "warning",
		summary: "A prompt, a resource or a script that is named is not in the repository."
	},
	{
		id: "not-loaded",
		level: "warning",
		summary: "A file or a field is in a place where the agent tool never reads it."
	},
	{
		id: "unexpanded-variable",
		level: "warning",
		summary: "Kiro takes a variable in a server or a hook as plain text."
	},
	{
		id: "no-tools",
		level: "warning",
		summary: "An agent has no `tools` key, and so no tool."
	},
	{
		id: "dead-hook",
		level: "warning",
		summary: "A hook never fires, or fires on more than its matcher says."
	},
	{
		id: "void-allowlist",
		level: "error",
		summary: "A list of what is allowed limits nothing."
	},
	{
		id: "unused-approval",
		level: "warning",
		summary: "A tool is approved but not offered, or the approval does not reach a run."
	},
	{
		id: "invalid-pattern",
		level: "error",
		summary: "A regex or a glob does not compile."
	},
	{
		id: "pattern-dialect",
		level: "warning",
		summary: "A pattern is written in a syntax that is not read at that place."
	},
	{
		id: "weak-deny",
		level: "warning",
		summary: "A deny covers less than it seems to."
	},
	{
		id: "shadowed-rule",
		level: "warning",
		summary: "An allow never applies, because a deny or an ask covers all of it."
	},
	{
		id: "empty-match",
		level: "error",
		summary: "An empty list means everything, not nothing."
	},
	{
		id: "dead-guard",
		level: "error",
		summary: "A blocking hook can never block a tool call."
	},
	{
		id: "bypassable-deny",
		level: "warning",
		summary: "What one rule denies, the agent can do another way without asking."
	},
	{
		id: "dropped-rule",
		level: "warning",
		summary: "V3 is reported to drop a repository agent's file rule that names a path outside the workspace."
	},
	{
		id: "engine-mismatch",
		level: "warning",
		summary: "A restriction holds under one of Kiro's engines and not under the other."
	},
	{
		id: "unrestricted-shell",
		level: "error",
		summary: "Any shell command runs without asking."
	},
	{
		id: "unrestricted-write",
		level: "error",
		summary: "Any file on the machine can be written without asking."
	},
	{
		id: "unrestricted-mcp",
		level: "warning",
		summary: "Every tool of an MCP server runs without asking."
	},
	{
		id: "command-escape",
		level: "warning",
		summary: "An allowed command can start any other program."
	},
	{
		id: "destructive-command",
		level: "warning",
		summary: "A command that destroys, publishes or deploys runs without asking."
	},
	{
		id: "secret-access",
		level: "warning",
		summary: "Credentials can be read without asking."
	},
	{
		id: "self-modification",
		level: "warning",
		summary: "Agents' configuration, CI workflows or start-up files can be written without asking."
	},
	{
		id: "broad-aws",
		level: "warning",
		summary: "AWS calls that create credentials or return secrets run without asking."
	},
	{
		id: "exfiltration-path",
		level: "warning",
		summary: "Private data or untrusted input is paired with a way to send data out, all without asking."
	},
	{
		id: "delegation-escalation",
		level: "warning",
		summary: "An agent can start, without asking, another that may do more than itself."
	},
	{
		id: "role-mismatch",
		level: "warning",
		summary: "An agent is described as read-only, but can change things without asking."
	},
	{
		id: "open-sandbox",
		level: "warning",
		summary: "The sandbox is off, or lets commands reach any host."
	},
	{
		id: "unpinned-server",
		level: "warning",
		summary: "An MCP server is downloaded at whatever version is newest."
	},
	{
		id: "literal-secret",
		level: "error",
		summary: "A token or a password is committed in a configuration file."
	},
	{
		id: "insecure-url",
		level: "warning",
		summary: "An MCP server is reached over plain HTTP."
	},
	{
		id: "remote-script",
		level: "error",
		summary: "A hook or a server downloads a script and runs it."
	},
	{
		id: "hidden-unicode",
		level: "error",
		summary: "A prompt, a steering file or a configuration file holds invisible characters."
	},
	{
		id: "trust-all-in-ci",
		level: "warning",
		summary: "A CI workflow starts an agent with every prompt approved."
	},
	{
		id: "exposed-run",
		level: "error",
		summary: "Outsiders can start an unattended run that has a shell and a token that writes."
	},
	{
		id: "role-ceiling",
		level: "error",
		summary: "An agent can do more than its role's ceiling, or has no role where one is required."
	},
	{
		id: "boundary-test",
		level: "error",
		summary: "A test in the policy file fails, names no agent, or holds no action."
	},
	{
		id: "iam-escalation",
		level: "warning",
		summary: "A role's IAM policy is administrator access, or lets the role take more rights."
	},
	{
		id: "shared-role",
		level: "warning",
		summary: "Roles with different ceilings share one IAM policy."
	},
	{
		id: "stale-waiver",
		level: "warning",
		summary: "A waiver has expired, or covers no finding."
	},
	{
		id: "unenforced-guard",
		level: "warning",
		summary: "The policy file has a `guard` section, but no hook runs the guard."
	},
	{
		id: "idle-policy",
		level: "warning",
		summary: "A part of the policy, or a whole file of it, applies to nothing."
	},
	{
		id: "unfollowed-code",
		level: "notice",
		summary: "A hook or a server may run code that cannot be followed, so an edit to that code passes."
	},
	{
		id: "missing-agent",
		level: "warning",
		summary: "A run does not get the agent that it names."
	},
	{
		id: "idle-server",
		level: "warning",
		summary: "An agent starts an MCP server and is offered none of its tools."
	},
	{
		id: "unloaded-server",
		level: "warning",
		summary: "`tools` names an MCP server that the agent does not load."
	},
	{
		id: "trust-list",
		level: "warning",
		summary: "A run's list of trusted tools does not mean what it seems to."
	},
	{
		id: "dead-rule",
		level: "warning",
		summary: "A permission rule is skipped, or never matches."
	},
	{
		id: "unlisted-server",
		level: "error",
		summary: "An MCP server is not among those that the policy approves."
	}
];

// src/report/sarif.ts
const SARIF_LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
const SECURITY_SEVERITIES = {
	error: "8.0",
	warning: "5.0",
	notice: "2.0"
};
const DESCRIPTORS = [
	{
		id: "access-wider",
		level: "error",
		summary: "An agent can do something that it could not do before.",
		page: "what-is-wider.md"
	},
	{
		id: "access-unknown",
		level: "error",
		summary: "A change to an agent's access cannot be proved harmless.",
		page: "what-is-wider.md"
	},
	...RULE_LIST.map((rule) => ({
		...rule,
		page: `rules/${rule.id}.md`
	}))
];
function resultOf(ruleId, level, message, { path, line, column, endColumn, side }, fingerprint) {
	const region = side === "head" ? {
		startLine: line,
		startColumn: column,
		endColumn: Math.max(endColumn, column + 1)
	} : {
		startLine: 1,
		startColumn: 1,
		endColumn: 2
	};
	return {
		ruleId,
		level: SARIF_LEVELS[level],
		message: { text: message.replace(/[[\]]/g, "\\$&").replace(/\{\d+\}/g, "{$&}") },
		locations: [{ physicalLocation: {
			artifactLocation: {
				uri: require_review.encodePath(path),
				uriBaseId: "%SRCROOT%"
			},
			region: {
				...region,
				endLine: region.startLine
			}
		} }],
		partialFingerprints: { primaryLocationLineHash: fingerprint }
	};
}
const MOST_RESULTS = 25e3;
function withinLimit(results) {
	if (results.length <= MOST_RESULTS) return { results };
	const worstFirst = Object.values(SARIF_LEVELS).flatMap((worst) => results.filter(({ level }) => level === worst));
	const text = `Code scanning takes ${MOST_RESULTS} results, so the ${results.length - MOST_RESULTS} least severe are left out. The JSON report has them all.`;
	return {
		results: worstFirst.slice(0, MOST_RESULTS),
		invocations: [{
			executionSuccessful: true,
			toolExecutionNotifications: [{
				level: "warning",
				message: { text }
			}]
		}]
	};
}
function toSarif(report) {
	const changes = report.changes.filter(({ direction }) => direction !== "narrower").map((change) => {
		const fingerprint = `${require_review_guard.digest(change.workspace, change.agents, change.capability, change.what.kind, change.examples[0]?.resource ?? require_review_guard.placeless(change.what))}:1`;
		return resultOf(`access-${change.direction}`, change.blocking ? "error" : "warning", changeMessage(change, report), change.location, fingerprint);
	});
	const findings = report.findings.map((finding) => ({
		...resultOf(finding.rule, finding.level, require_review.messageOf(finding), require_review.placeOfFinding(finding), finding.fingerprint),
		...report.mode === "review" && { baselineState: finding.introduced ? "new" : "unchanged" }
	}));
	const rules = DESCRIPTORS.map(({ id, level, summary, page }) => ({
		id,
		shortDescription: { text: summary },
		fullDescription: { text: summary },
		help: { text: `${summary} See ${require_main.docsPlace(page)}` },
		helpUri: require_main.docsUrl(page),
		defaultConfiguration: { level: SARIF_LEVELS[level] },
		properties: {
			tags: ["security"],
			"security-severity": SECURITY_SEVERITIES[level]
		}
	}));
	return {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: require_main.PRODUCT.name,
				version: require_main.PRODUCT.version,
				informationUri: require_main.docsUrl("rules.md"),
				rules
			} },
			automationDetails: { id: `${require_main.PRODUCT.name}/` },
			columnKind: "utf16CodeUnits",
			...withinLimit([...changes, ...findings])
		}]
	};
}

exports.toSarif = toSarif;