const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_main = require("./main.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_failure = require("./failure.js");
const require_git = require("./git.js");
const require_history = require("./history.js");
const require_compare = require("./compare.js");
const require_progress = require("./progress.js");

// src/report/wording/objections.ts
const OWN_WORK = "an author cannot approve their own pull request, unless the base branch's policy file sets `selfApproval: true`";
const NOT_LISTED = "they are not among the `approvers` for this change";
const OBJECTIONS = {
	dismissed: "the review was dismissed. A branch's rules may do that to an _Approve_ on any push, but never to a _Comment_",
	"requests-changes": "the review requests changes",
	"no-line": "a plain Approve does not say that the wider access was seen, so the review needs the line too",
	"line-not-alone": "the line must stand alone, outside any quote or code",
	"later-dismissed": "a later review of theirs was dismissed",
	"later-changes": "they requested changes afterwards",
	"no-commit": "the review names no commit",
	"commit-gone": "the commit that they reviewed no longer exists",
	"edits-unknown": "GitHub did not say whether someone else edited the review",
	edited: "someone else edited the review",
	retargeted: "the base branch was changed afterwards",
	"after-merge": "it came after the merge",
	"edited-after-merge": "it was edited after the merge, so what it said then is not known",
	"in-a-comment": "the line was in an ordinary comment, which is tied to no commit, so it must go in a review",
	bot: "a bot cannot approve",
	author: OWN_WORK,
	"not-admin": OWN_WORK,
	"not-listed": NOT_LISTED,
	"not-in-team": NOT_LISTED,
	"team-unreadable": "this token cannot read the team in `approvers`, so they could not be found in it. The workflow's own token reads no team: give the step a `token` that does, or list people by login",
	unverified: "their permission could not be verified with this token. Give the step a `token` that can read it, or list them in `approvers`",
	"no-access": "they have no write access",
	"access-lost": "they are in `approvers`, but have no access to this repository beyond what anyone has",
	pusher: "it does not cover what they pushed themselves, so someone else must approve that",
	"own-push-gone": "a commit that they pushed no longer exists, so what it brought cannot be told",
	"push-unrecorded": "GitHub has not yet recorded who made the latest push, which may be theirs. Re-run the job, or push again"
};

// src/report/history/approval.ts
const MOST_NAMED = 5;
const ONLY_TODAY = "GitHub tells only today's access";
const IN_HINDSIGHT = {
	dismissed: "the review was dismissed",
	"no-line": "it was a plain Approve, without the approval line",
	"edits-unknown": "GitHub did not tell all that happened after the review",
	author: "an author could not approve their own pull request",
	"not-listed": "they were not among the `approvers` for this change",
	"not-in-team": `they are in no team of \`approvers\` now, and ${ONLY_TODAY}`,
	"not-admin": `they could approve their own pull request only as an administrator, are none now, and ${ONLY_TODAY}`,
	"no-access": `they have no write access now, and ${ONLY_TODAY}`,
	"access-lost": `they were in \`approvers\` but have no access now, and ${ONLY_TODAY}`,
	"team-unreadable": "this token cannot read the team in `approvers`, which takes the organisation's permission Members",
	unverified: "this token cannot read their permission",
	pusher: "it does not cover what they pushed themselves"
};
const reasonOf = ({ objection }) => IN_HINDSIGHT[objection] ?? OBJECTIONS[objection];
const IS_KNOWN = [
	"approved",
	"partly-approved",
	"not-approved",
	"not-needed"
];
const loginsIn = ({ approvals }) => require_main.unique(approvals.map(({ approver }) => approver));
const approversIn = (record) => IS_KNOWN.includes(record.status) ? loginsIn(record) : null;
function verdictText(record) {
	const { status, pull, isOfWholePull, isOtherBase } = record;
	const who = require_git_guard.codes(loginsIn(record), MOST_NAMED);
	const where = pull ? ` in #${pull.number}${isOfWholePull ? ", taken as a whole" : ""}` : "";
	const pushed = pull ? "" : " It came with no pull request.";
	switch (status) {
		case "approved": return `Approved by ${who}${where}.`;
		case "partly-approved": return `Approved only in part by ${who}${where}. Nobody approved the rest.`;
		case "not-approved": return `Nobody approved it${where}.${pushed}`;
		case "not-needed": return `It needed no approval${where}, under the policy of the time.${pushed}`;
		case "unconfirmed":
		case "lookup-failed": {
			const base = isOtherBase ? ` for ${require_git_guard.code(pull?.base ?? "")}, which is another branch or an old name of this one` : "";
			return `Could not tell who approved it${where}.${who === "" ? "" : ` ${who} approved ${isOtherBase ? "it" : "part of it"}${base}.`}`;
		}
	}
}
function broughtText({ brings }) {
	if (!brings) return "";
	return `It is a merge that was pushed directly and brings in ${require_git_guard.listed(brings.pulls.map((number) => `#${number}`), MOST_NAMED)}. For their approvals, give \`history\` the range ${require_git_guard.code(brings.range)}.`;
}
function approvalText(record) {
	const { refused, lacksPushers, error } = record;
	const unnamed = refused.length - MOST_NAMED;
	return [
		verdictText(record),
		broughtText(record),
		error === void 0 ? "" : require_failure.describeFailure(error),
		...refused.slice(0, MOST_NAMED).map((attempt) => `The review by ${require_git_guard.code(attempt.login)} is not counted: ${reasonOf(attempt)}.`),
		unnamed > 0 ? `The same goes for ${require_git_guard.counted(unnamed, "more review")}.` : "",
		lacksPushers ? "GitHub's activity feed does not name everyone who pushed, so weaker records were used." : ""
	].filter(Boolean).join(" ");
}

// src/report/history/json.ts
const approvalJson = (record) => ({
	pullRequest: record.pull?.number ?? null,
	approvers: approversIn(record),
	approval: {
		status: record.status,
		summary: approvalText(record),
		pullRequest: record.pull ?? null,
		reviews: record.approvals,
		notCounted: record.refused.map((attempt) => ({
			login: attempt.login,
			reason: attempt.objection,
			summary: reasonOf(attempt)
		}))
	}
});
const stepJson = ({ commit: { id, date, time, author, subject }, changes, approval }) => ({
	commit: id,
	date,
	time,
	author: require_git_guard.redact(author),
	subject: require_git_guard.redact(subject),
	direction: require_review.worstDirection(changes),
	...approval && approvalJson(approval),
	changes: changes.map((change) => ({
		...require_review.changeJson(change),
		approved: approval?.covered.includes(require_review.keyOfChange(change)) ?? false
	}))
});
const historyJson = ({ since, commitsRead, isCut, steps }) => require_review.toJson({
	since: since ?? null,
	shallow: isCut,
	commitsRead,
	commits: steps.map(stepJson)
});

// src/report/history/text.ts
const STATUSES = {
	approved: {
		style: "green",
		tally: "approved"
	},
	"partly-approved": {
		style: "red",
		tally: "approved only in part"
	},
	"not-approved": {
		style: "red",
		tally: "approved by nobody"
	},
	"not-needed": {
		style: "dim",
		tally: "needed none"
	},
	unconfirmed: {
		style: "yellow",
		tally: "cannot be confirmed"
	},
	"lookup-failed": {
		style: "yellow",
		tally: "could not be looked up"
	}
};
const shown = (text, most) => require_git_guard.printable(require_git_guard.shorten(require_git_guard.redact(text), most));
function stepText({ commit, changes: [worst, ...others], approval }, paint) {
	const style = worst.direction === "narrower" ? "green" : worst.direction === "unknown" ? "yellow" : "red";
	const [action] = worst.examples;
	const isNamed = worst.what.kind === "switch" && require_review.sentenceOf(worst).includes(action?.resource ?? "");
	const example = action && !isNamed ? `: ${require_review.actionOf(action)}` : "";
	const origin = paint("dim", `\u00B7 ${shown(commit.subject, 50)} \u00B7 ${shown(commit.author, 30)}`);
	const rest = others.length > 0 ? ` (and ${require_git_guard.counted(others.length, "more change")})` : "";
	const line = `${commit.id.slice(0, 7)} ${commit.date} ${paint(style, require_review.labelOf(worst).padEnd(8))} ${require_review.sentenceOf(worst)}${example}${rest} ${origin}`;
	return approval ? `${line}\n        ${paint(STATUSES[approval.status].style, approvalText(approval))}` : line;
}
function approvalTally(steps) {
	const counts = Object.entries(STATUSES).flatMap(([status, { tally }]) => {
		const count = steps.filter(({ approval }) => approval?.status === status).length;
		return count > 0 ? `${count} ${tally}` : [];
	});
	return counts.length > 0 ? [`Approvals: ${require_git_guard.listed(counts)}. Access and teams are today's, since GitHub does not tell earlier ones.`] : [];
}
function tallyText({ range, since, commitsRead, isCut, steps }) {
	const count = (direction) => steps.filter(({ changes }) => require_review.worstDirection(changes) === direction).length;
	const period = since === void 0 ? "" : ` since ${since.replace(/T(\d\d:\d\d).*/, " $1")} UTC`;
	const gap = isCut ? " This clone is shallow; `git fetch --unshallow` brings the rest." : "";
	return [`Of ${require_git_guard.counted(commitsRead, "commit")} in ${require_git_guard.code(range)}${period}, ${count("wider")} widened access, ${count("unknown")} could not be judged and ${count("narrower")} narrowed it.${gap}`, ...approvalTally(steps)].join("\n");
}

// src/review/timeline.ts
const COMMITS_IN_AN_ANALYSIS = 200;
var Timeline = class {
	terms;
	tree;
	#analysis;
	#commits = 0;
	#revision;
	#newerSurvey;
	constructor(terms, tree) {
		this.terms = terms;
		this.tree = tree;
		this.#analysis = new require_compare.Analysis(terms.policy, terms.options);
	}
	async #current() {
		return this.#revision ??= await this.#analysis.read(this.tree, require_review.noPath);
	}
	async mayMatter(sides, paths) {
		try {
			const { uses, survey } = await this.#current();
			const isUsed = (path) => uses(path, sides.head.keepsFile(sides.base, path));
			if (paths.some(isUsed) || require_review.hasEdits(await require_review.outsideEditsOf(sides, await require_review.sightOf(this.terms)))) return true;
			return await this.#mayChangeRuns(this.#newerSurvey ?? survey, sides.head, paths);
		} catch (error) {
			if (!(error instanceof require_git_guard.TotalError)) throw error;
			this.#renew();
			return true;
		}
	}
	async #mayChangeRuns(before, head, paths) {
		const ofCi = paths.filter((path) => before.mayAlterCi(path));
		if (ofCi.length === 0) return false;
		return [before, this.#newerSurvey = await require_review.surveyOf(head, await require_review.sightOf(this.terms))].some((survey) => require_review.gateWorkflows(survey.allWorkflows()).length + survey.unreadScripts().length > 0 || ofCi.flatMap((path) => require_review.spellingsOf(survey.tree, path)).some((path) => survey.startsMayUse(path)));
	}
	#renew() {
		this.#analysis = new require_compare.Analysis(this.terms.policy, this.terms.options);
		this.#commits = 0;
		this.#revision = void 0;
	}
	async #compare(tree) {
		try {
			const [base, head] = [await this.#current(), await this.#analysis.read(tree, require_review.noPath)];
			const changes = await this.#analysis.compare(base, head);
			this.#revision = head;
			return changes;
		} catch (error) {
			if (!(error instanceof require_git_guard.TotalError)) throw error;
			this.#revision = void 0;
			return require_compare.tooLarge(error.limit, await require_review.sightOf(this.terms), tree, this.tree.changedPaths(tree));
		}
	}
	async advanceTo(tree) {
		if (this.#commits >= COMMITS_IN_AN_ANALYSIS) this.#renew();
		let changes = await this.#compare(tree);
		if (this.#commits > 0 && changes.some(({ what }) => /^too-large$|incomparable$/.test(what.kind))) {
			this.#renew();
			changes = await this.#compare(tree);
		}
		this.#commits++;
		this.tree = tree;
		this.#newerSurvey = void 0;
		return changes;
	}
};

// src/hosts/cli/history-changes.ts
const COMMITS_READ_AT_ONCE = 20;
async function readAhead(git, commits) {
	const edits = commits.flatMap((commit) => [...commit.edits]);
	await git.blobs.fetch(edits.flatMap(([path, entry]) => entry && entry.kind !== "submodule" && require_review.mayRun(path) ? entry.id : []));
}
async function termsAt(newest, organisation) {
	const own = {
		policy: await require_review.readPolicy(await require_review.Tree.open(newest)),
		options: { vendors: require_main.VENDORS }
	};
	require_review.refuseMistakes(own.policy);
	if (!organisation) return [own];
	return [own, (await Promise.resolve().then(() => require("./organisation.js")).then((n) => n.organisation_exports)).termsOf(organisation, own.options)];
}
async function* changesIn(git, open, commits, organisation) {
	const readFrom = (index) => readAhead(git, commits.slice(index, index + COMMITS_READ_AT_ONCE));
	const [newest, oldest] = await Promise.all([
		open(commits.at(-1)?.id),
		open(commits[0]?.parent),
		readFrom(0)
	]);
	let { listing } = oldest;
	let tree = await require_review.Tree.open(oldest);
	const timelines = (await termsAt(newest, organisation)).map((terms) => new Timeline(terms, tree));
	for (const [index, commit] of commits.entries()) {
		if (index % COMMITS_READ_AT_ONCE === 0) await readFrom(index);
		const paths = [...commit.edits.keys()];
		listing = paths.some((path) => path.includes("\uFFFD")) ? (await open(commit.id)).listing : listing.with(commit.edits);
		const base = tree;
		tree = await require_review.Tree.open(git.blobs.snapshot(listing));
		const changes = [];
		for (const timeline of timelines) if (commit.redirects || await timeline.mayMatter({
			base,
			head: tree
		}, paths)) changes.push(...await timeline.advanceTo(tree));
		yield [commit, timelines.length > 1 ? require_main.uniqueBy(changes, require_review.keyOfChange).sort(require_review.byImportance) : changes];
	}
}

// src/hosts/cli/history-record.ts
var history_record_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ recordHistory: () => recordHistory });
const PERMISSIONS = "read access to the contents, pull requests and actions of this repository";
async function connect(git) {
	const name = await (await Promise.resolve().then(() => require("./github-repository.js"))).repositoryOf(git, process.env);
	return (await (await Promise.resolve().then(() => require("./github-connection.js"))).connectToGitHub(PERMISSIONS)).repository(name);
}
async function approvalsOn(git, branch, options) {
	const api = await connect(git);
	return new (await (Promise.resolve().then(() => require("./past-approvals.js")))).PastApprovals(api, branch, options);
}
async function printRecord(record, format) {
	if (format === "csv") {
		require_review.stdout.write((await Promise.resolve().then(() => require("./csv2.js"))).historyCsv(record));
		console.error(tallyText(record));
	} else require_review.print(format === "json" ? historyJson(record) : tallyText(record));
}
async function recordHistory(git, commits, period, options) {
	const { github = false, failOn, format } = options;
	const organisation = await require_review.organisationPolicyAt(options.orgPolicy);
	const snapshotOf = git.snapshotsNear(commits.at(-1)?.id ?? "");
	const open = async (id) => id === void 0 ? git.blobs.snapshot(require_git.Listing.of([])) : snapshotOf(id);
	const treeOf = async (id) => require_review.Tree.open(await open(id));
	const approvals = github ? await approvalsOn(git, {
		branch: await require_history.branchNamedBy(git, period.range),
		commits,
		treeOf
	}, {
		vendors: require_main.VENDORS,
		failOn,
		organisation
	}) : void 0;
	const progress = require_progress.progressLine(commits.length, "commits");
	const steps = [];
	let commitsRead = 0;
	for await (const [commit, changes] of changesIn(git, open, commits, organisation)) {
		progress.show(++commitsRead);
		if (!require_main.isNonEmpty(changes)) continue;
		const step = {
			commit,
			changes
		};
		if (approvals && require_review.worstDirection(changes) !== "narrower") step.approval = await approvals.of(commit);
		steps.push(step);
		if (format !== "text") continue;
		progress.clear();
		require_review.print(stepText(step, require_review.paint));
	}
	progress.clear();
	await printRecord({
		...period,
		commitsRead,
		hasApprovals: github,
		steps
	}, format);
	return steps.some(({ approval }) => approval?.status === "lookup-failed") ? require_main.EXIT.failed : require_main.EXIT.passed;
}

exports.approvalText = approvalText;
exports.approversIn = approversIn;
Object.defineProperty(exports, "history_record_exports", {
  enumerable: true,
  get: function () {
    return history_record_exports;
  }
});
exports.recordHistory = recordHistory;