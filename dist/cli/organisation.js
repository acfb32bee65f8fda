const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_review_policy = require("./review-policy.js");
const require_rules = require("./rules.js");
const require_compare = require("./compare.js");

// src/review/organisation.ts
var organisation_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	joinReports: () => joinReports,
	readOrganisationPolicy: () => readOrganisationPolicy,
	termsOf: () => termsOf
});
async function readOrganisationPolicy(source, text) {
	require_review_guard.enforce("fileBytes", text.length);
	const policy = await require_review.parsePolicy(new require_review_guard.SourceFile(require_review_guard.ORGANISATION_POLICY_PATH, text));
	require_review.refuseMistakes(policy);
	return {
		source,
		policy
	};
}
const termsOf = ({ policy }, options) => ({
	policy,
	options: {
		...options,
		failOn: void 0,
		isOrganisations: true
	}
});
const analysisUnder = (organisation, options) => new require_compare.Analysis(organisation.policy, termsOf(organisation, options).options);
function joined(items, keyOf) {
	return [...require_main.groupBy(items, keyOf).values()].map((group) => {
		return {
			...group.find(({ blocking }) => blocking) ?? group.find(({ approved }) => approved) ?? group[0],
			holds: group.flatMap(({ holds }) => holds)
		};
	});
}
const keyOfFinding = ({ rule, origin, agent, key }) => JSON.stringify([
	rule,
	origin.position,
	agent,
	key
]);
function joinReports(own, other, { source }) {
	const findings = joined([...own.findings, ...other.findings], keyOfFinding).sort(require_rules.byWeight);
	const told = new Set(findings.map(keyOfFinding));
	const filesRead = require_main.unique([...own.filesRead, ...other.filesRead]).sort();
	return require_review.withVerdict({
		...own,
		organisationPolicy: source,
		failOn: require_review_policy.strictest(own.failOn, other.failOn),
		engines: require_main.unique([...own.engines, ...other.engines]),
		vendors: [...require_main.groupBy([...own.vendors, ...other.vendors], ({ id }) => id).values()].map((versions) => ({
			...versions[0],
			engines: require_main.unique(versions.flatMap(({ engines }) => engines))
		})),
		relevant: own.relevant || other.relevant,
		commits: own.commits.testMerge ? own.commits : other.commits,
		approvals: require_main.uniqueBy([...own.approvals, ...other.approvals], ({ url }) => url),
		changes: joined([...own.changes, ...other.changes], require_review.keyOfChange).sort(require_review.byImportance),
		findings,
		waived: require_main.uniqueBy([...own.waived, ...other.waived], keyOfFinding).filter((finding) => !told.has(keyOfFinding(finding))),
		notAnalysed: require_main.uniqueBy([...own.notAnalysed, ...other.notAnalysed], require_review_guard.canonical).filter(({ owner, location }) => owner === void 0 || !filesRead.includes(location.path)),
		filesRead
	});
}

Object.defineProperty(exports, "analysisUnder", {
  enumerable: true,
  get: function () {
    return analysisUnder;
  }
});
Object.defineProperty(exports, "joinReports", {
  enumerable: true,
  get: function () {
    return joinReports;
  }
});
Object.defineProperty(exports, "organisation_exports", {
  enumerable: true,
  get: function () {
    return organisation_exports;
  }
});