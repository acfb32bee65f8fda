Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_failure = require("./failure.js");
const require_compare = require("./compare.js");
const require_git = require("./git.js");
const require_progress = require("./progress.js");
const require_time = require("./time.js");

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
	const origin = paint("dim", `· ${shown(commit.subject, 50)} · ${shown(commit.author, 30)}`);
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
			if (paths.some(uses) || require_review.hasEdits(await require_review.outsideEditsOf(sides, await require_review.sightOf(this.terms)))) return true;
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

// src/hosts/git/history.ts
async function logOf(repository, range, flags) {
	const command = [
		"log",
		"--first-parent",
		"--no-show-signature",
		"--encoding=UTF-8",
		...flags
	];
	return repository.git([
		...command,
		"--end-of-options",
		range,
		"--"
	]).catch((error) => {
		throw error instanceof require_git_guard.GitError ? new require_git_guard.UserError(`${require_git_guard.code(range)} is not a range of commits here. Write \`main\` or \`v1.0..HEAD\`, for example.`) : error;
	});
}
async function countSince(repository, range, since) {
	const dates = (await logOf(repository, range, ["--format=%ct"])).split("\n").filter(Boolean);
	const start = Date.parse(since) / 1e3;
	return dates.findLastIndex((seconds) => Number(seconds) >= start) + 1;
}
async function branchNamedBy(repository, range) {
	const names = await repository.git([
		"rev-parse",
		"--symbolic-full-name",
		"--end-of-options",
		range,
		"--"
	]);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(names)?.[1];
}
const LAST_SECOND = Date.UTC(9999, 11, 31) / 1e3;
function commitOf(header, subject) {
	const [numbers = "", author = ""] = header.split("\n");
	const [id = "", date = "", seconds, parent, secondParent] = numbers.trim().split(" ");
	return {
		id,
		date,
		time: (/* @__PURE__ */ new Date(Math.min(Number(seconds) || 0, LAST_SECOND) * 1e3)).toISOString(),
		author,
		subject,
		parent,
		secondParent,
		edits: /* @__PURE__ */ new Map(),
		redirects: false
	};
}
async function listCommits(repository, range, since) {
	const output = await logOf(repository, range, [
		...since === void 0 ? [] : [`--max-count=${await countSince(repository, range, since)}`],
		"-m",
		"--root",
		"--raw",
		"--no-abbrev",
		"--ignore-submodules=none",
		"--no-renames",
		"--reverse",
		"-z",
		"--format=%H %cs %ct %P%n%an%x00%s"
	]);
	const commits = [];
	const fields = output.split("\0");
	for (let index = 0; index + 1 < fields.length; index += 2) {
		const [header = "", text = ""] = [fields[index]?.trim(), fields[index + 1]];
		const current = commits.at(-1);
		if (current && header.startsWith(":")) {
			for (const [path, entry] of require_git.parseEdits(`${header}\0${text}\0`)) if (entry ?? !current.edits.has(path)) current.edits.set(path, entry);
			current.redirects ||= /^:(\d+ )?1[26]0000/.test(header);
		} else commits.push(commitOf(header, text));
	}
	return commits;
}

// src/hosts/cli/history.ts
const COMMITS_READ_AT_ONCE = 20;
const PERMISSIONS = "read access to the contents, pull requests and actions of this repository";
async function readAhead(git, commits) {
	const reads = commits.map(({ edits }) => {
		const files = [...edits].flatMap(([path, entry]) => entry && entry.kind !== "submodule" && require_review.mayRun(path) ? [[path, entry]] : []);
		return git.blobs.snapshot(require_git.Listing.of(files)).read(files.map(([path]) => path));
	});
	await Promise.all(reads);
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
	const [newest, oldest] = await Promise.all([open(commits.at(-1)?.id), open(commits[0]?.parent)]);
	let { listing } = oldest;
	let tree = await require_review.Tree.open(oldest);
	const timelines = (await termsAt(newest, organisation)).map((terms) => new Timeline(terms, tree));
	for (const [index, commit] of commits.entries()) {
		if (index % COMMITS_READ_AT_ONCE === 0) await readAhead(git, commits.slice(index, index + COMMITS_READ_AT_ONCE));
		const paths = [...commit.edits.keys()];
		listing = paths.some((path) => path.includes("�")) ? (await open(commit.id)).listing : listing.with(commit.edits);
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
async function historyCommand(range, options) {
	const { github = false, failOn, format } = options;
	const since = options.since === void 0 ? void 0 : require_time.timeMeantBy(options.since);
	const organisation = await require_review.organisationPolicyAt(options.orgPolicy);
	const git = await require_git.GitRepository.open(process.cwd());
	const [listed, isShallow] = await Promise.all([listCommits(git, range, since), git.isShallow()]);
	const commits = listed.filter(({ parent }) => parent !== void 0 || !isShallow);
	const snapshotOf = git.snapshotsNear(commits.at(-1)?.id ?? "");
	const open = async (id) => id === void 0 ? git.blobs.snapshot(require_git.Listing.of([])) : snapshotOf(id);
	const treeOf = async (id) => require_review.Tree.open(await open(id));
	const approvals = github ? await approvalsOn(git, {
		branch: await branchNamedBy(git, range),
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
	const isCut = commits.length < listed.length;
	await printRecord({
		range,
		since,
		commitsRead,
		isCut,
		hasApprovals: github,
		steps
	}, format);
	return steps.some(({ approval }) => approval?.status === "lookup-failed") ? require_main.EXIT.failed : require_main.EXIT.passed;
}

exports.approvalText = approvalText;
exports.approversIn = approversIn;
exports.historyCommand = historyCommand;