const require_compare = require("./compare.js");
const require_rules = require("./rules.js");
const require_review = require("./review.js");
const require_organisation = require("./organisation.js");

// src/review/check.ts
async function check(analysis, revision, commit = null, failOn = "low") {
	const evidence = {
		mode: "check",
		engines: analysis.engines,
		vendors: require_review.modelledAmong(analysis, revision.workspaces.filter(require_compare.isInUse)),
		relevant: true,
		commits: {
			base: null,
			head: commit,
			policy: commit
		},
		approvals: [],
		changes: [],
		findings: await require_rules.findFindings(analysis, revision),
		notAnalysed: [],
		filesRead: revision.filesRead.toSorted()
	};
	return require_review.buildReport(evidence, analysis, failOn);
}
async function checkAlsoUnder(organisation, own, tree, options, failOn) {
	if (!organisation) return own;
	const analysis = require_organisation.analysisUnder(organisation, options);
	return require_organisation.joinReports(own, await check(analysis, await analysis.read(tree), own.commits.head, failOn), organisation);
}

Object.defineProperty(exports, "check", {
  enumerable: true,
  get: function () {
    return check;
  }
});
Object.defineProperty(exports, "checkAlsoUnder", {
  enumerable: true,
  get: function () {
    return checkAlsoUnder;
  }
});