Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_api = require("./api.js");
let node_timers_promises = require("node:timers/promises");
const require_remote_repository = require("./remote-repository.js");

// src/review/approval-line.ts
const APPROVAL_LINE = "/agent-fence approve";
const mentionsApproval = (body) => (body ?? "").includes(APPROVAL_LINE);
async function holdsApproval(body) {
	if (!body || !mentionsApproval(body)) return false;
	const { hasPlainLine } = await Promise.resolve().then(() => require("./plain-line.js"));
	return hasPlainLine(body, APPROVAL_LINE);
}

// src/hosts/github/pull-history.ts
const EVENT_FIELDS = {
	BaseRefChangedEvent: "",
	AutomaticBaseChangeSucceededEvent: "",
	BaseRefForcePushedEvent: "",
	HeadRefForcePushedEvent: "beforeCommit { oid } afterCommit { oid } actor { login }",
	ReviewDismissedEvent: "previousReviewState review { id }"
};
const changesBase = ({ __typename }) => !/^(HeadRef|Review)/.test(__typename);
const isHeadForcePush = ({ __typename }) => __typename === "HeadRefForcePushedEvent";
const eventsSince = (events, time) => events.filter(({ createdAt }) => !(Date.parse(time) > Date.parse(createdAt)));
const isAfter = (time, asOf) => Date.parse(time ?? "") > Date.parse(asOf ?? "");
async function readPage(api, number, cursor) {
	const types = Object.keys(EVENT_FIELDS).map((name) => name.replace(/\B(?=[A-Z])/g, "_").toUpperCase());
	const fragments = Object.entries(EVENT_FIELDS).map(([name, fields]) => `... on ${name} { createdAt ${fields} }`);
	const { pullRequest } = await api.query(`pullRequest(number: ${number}) {
    reviews(first: 100, after: ${JSON.stringify(cursor)}) {
      pageInfo { hasNextPage endCursor }
      nodes { id lastEditedAt userContentEdits(first: 50) { totalCount nodes { editor { login } } } }
    }
    timelineItems(last: 100, itemTypes: [${types.join(", ")}]) {
      pageInfo { hasPreviousPage }
      nodes { __typename ${fragments.join(" ")} }
    }
  }`);
	return pullRequest;
}
async function readHistory(api, number, asOf) {
	const editors = /* @__PURE__ */ new Map();
	const editedAt = /* @__PURE__ */ new Map();
	for (let cursor = null;;) {
		const { reviews, timelineItems } = await readPage(api, number, cursor);
		for (const { id, lastEditedAt, userContentEdits: edits } of reviews.nodes) {
			const logins = edits?.nodes.map(({ editor }) => editor?.login ?? null) ?? [];
			editors.set(id, (edits?.totalCount ?? 0) > logins.length ? [null] : logins);
			if (lastEditedAt) editedAt.set(id, lastEditedAt);
		}
		if (!reviews.pageInfo.hasNextPage) return {
			editors,
			editedAt,
			events: timelineItems.nodes.filter(({ createdAt }) => !isAfter(createdAt, asOf)),
			laterEvents: timelineItems.nodes.filter(({ createdAt }) => isAfter(createdAt, asOf)),
			isCut: timelineItems.pageInfo?.hasPreviousPage ?? false
		};
		cursor = reviews.pageInfo.endCursor;
	}
}

// src/hosts/github/approvals.ts
async function faultOf({ state, body, lateness }) {
	if (lateness) return lateness;
	if (state === "DISMISSED") return "dismissed";
	if (state === "CHANGES_REQUESTED") return "requests-changes";
	if (!mentionsApproval(body)) return "no-line";
	return await holdsApproval(body) ? void 0 : "line-not-alone";
}
function retractionAmong(later, { events }) {
	const wasPlainApprove = ({ node_id, body }) => !mentionsApproval(body) && events.some(({ review, previousReviewState }) => review?.id === node_id && previousReviewState === "APPROVED");
	if (later.some(({ state }) => state === "CHANGES_REQUESTED")) return "later-changes";
	return later.some((review) => review.state === "DISMISSED" && !wasPlainApprove(review)) ? "later-dismissed" : void 0;
}
function standingOf(review, later, history) {
	const { node_id, user, commit_id, submitted_at = "" } = review;
	const editors = history?.editors.get(node_id);
	if (!history || !editors) return "edits-unknown";
	if (editors.some((editor) => editor !== user?.login)) return "edited";
	const since = eventsSince(history.events, submitted_at);
	if (history.isCut && since.length === history.events.length) return "edits-unknown";
	if (since.some(changesBase)) return "retargeted";
	return retractionAmong(later, history) ?? (commit_id ? { commit: commit_id } : "no-commit");
}
function asAtMerge(review, mergedAt, history) {
	if (isAfter(review.submitted_at, mergedAt)) return {
		...review,
		lateness: "after-merge"
	};
	const state = (history?.laterEvents.find((event) => event.review?.id === review.node_id))?.previousReviewState ?? review.state;
	const isEdited = review.user?.type !== "Bot" && (state === "APPROVED" || state === "COMMENTED") && isAfter(history?.editedAt.get(review.node_id), mergedAt);
	return {
		...review,
		state,
		lateness: isEdited ? "edited-after-merge" : void 0
	};
}
const mayBeMeantToApprove = ({ state, body, lateness }) => state !== "PENDING" && (state === "APPROVED" || mentionsApproval(body) || lateness === "edited-after-merge");
async function findCandidates(api, number, pullUrl, history, mergedAt) {
	const current = await api.list("/pulls/{pull_number}/reviews", { pull_number: number });
	const reviews = mergedAt === void 0 ? current : await Promise.all(current.map(async (review) => asAtMerge(review, mergedAt, await history())));
	const candidates = [];
	for (const [index, review] of reviews.entries()) {
		const { id, user, submitted_at: submittedAt = "" } = review;
		if (!user || !mayBeMeantToApprove(review)) continue;
		const later = reviews.slice(index + 1).filter((other) => other.user?.login === user.login && other.lateness !== "after-merge");
		const standing = await faultOf(review) ?? standingOf(review, later, await history());
		const url = `${pullUrl}#pullrequestreview-${id}`;
		candidates.push({
			user: {
				...user,
				association: review.author_association
			},
			outcome: typeof standing === "string" ? standing : {
				approver: user.login,
				...standing,
				submittedAt,
				url
			}
		});
	}
	return candidates;
}

// src/hosts/github/approvers.ts
const isSame = (a, b) => a !== void 0 && a.toLowerCase() === b?.toLowerCase();
const INSIDERS = [
	"OWNER",
	"MEMBER",
	"COLLABORATOR"
];
const mayWrite = ({ permission }) => permission === "admin" || permission === "write";
const isOnlyApprover = (login, { selfApproval, approvers }) => selfApproval === void 0 && isSame(require_main.only(approvers ?? []), login);
var Approvers = class {
	api;
	pull;
	constructor(api, pull) {
		this.api = api;
		this.pull = pull;
	}
	#accessOf = require_main.memoize((username) => this.api.read("/collaborators/{username}/permission", { username }).catch(require_api.ifRefused(void 0, require_api.NOT_VISIBLE)));
	#isIn = require_main.memoize((team) => {
		const [org, team_slug] = team.split("/");
		const isVisible = require_main.lazy(() => this.api.readAnywhere("/orgs/{org}/teams/{team_slug}", {
			org,
			team_slug
		}).then(() => true, require_api.ifRefused(false, require_api.NOT_VISIBLE)));
		return require_main.memoize(async (username) => {
			const membership = await this.api.readAnywhere("/orgs/{org}/teams/{team_slug}/memberships/{username}", {
				org,
				team_slug,
				username
			}).catch(require_api.ifRefused(void 0, require_api.NOT_VISIBLE));
			if (membership) return membership.state === "active";
			return await isVisible() ? false : void 0;
		});
	});
	async maySelfApprove(login, rules) {
		const { owner } = this.pull.base.repo;
		if (login === void 0) return false;
		if (rules.selfApproval !== void 0) return rules.selfApproval;
		if (owner.type === "User" && isSame(owner.login, login)) return true;
		return isOnlyApprover(login, rules) && (await this.#accessOf(login))?.permission === "admin";
	}
	async #hasAccess({ login, association }) {
		const access = await this.#accessOf(login);
		if (!access) return INSIDERS.includes(association);
		if (access.permission !== "read") return mayWrite(access);
		return this.pull.base.repo.private || (access.role_name ?? "read") !== "read";
	}
	async #objectionByList(approvers, reviewer) {
		const { login } = reviewer;
		if (approvers.some((approver) => isSame(approver, login))) return await this.#hasAccess(reviewer) ? void 0 : "access-lost";
		const answers = await Promise.all(approvers.filter((name) => name.includes("/")).map((team) => this.#isIn(team)(login)));
		if (answers.includes(true)) return void 0;
		if (answers.includes(void 0)) return "team-unreadable";
		return answers.length > 0 ? "not-in-team" : "not-listed";
	}
	async objectionTo(reviewer, rules) {
		const { login, type } = reviewer;
		if (type === "Bot") return "bot";
		if (isSame(login, this.pull.user?.login) && !await this.maySelfApprove(login, rules)) return isOnlyApprover(login, rules) ? "not-admin" : "author";
		if (rules.approvers) return this.#objectionByList(rules.approvers, reviewer);
		const access = await this.#accessOf(login);
		if (!access) return "unverified";
		return mayWrite(access) ? void 0 : "no-access";
	}
};

// src/hosts/github/pushes.ts
const MOST_ENTRIES = 1e3;
const PAUSES_MS = [
	250,
	750,
	2e3
];
const EVENTS_OF_A_PUSH = [
	"push",
	"pull_request",
	"pull_request_target"
];
const isNoCommit = (id) => /^0+$/.test(id);
async function readFeed(api, { head, base }) {
	if (!head.repo) return void 0;
	const [owner, repo] = head.repo.full_name.split("/");
	const feed = await api.list("/activity", {
		owner,
		repo,
		ref: `refs/heads/${head.ref}`
	}, MOST_ENTRIES).catch(require_api.ifRefused(void 0, require_api.NOT_VISIBLE));
	if (feed?.length === 0 && head.repo.full_name !== base.repo.full_name) return void 0;
	return feed?.filter(({ after }) => !isNoCommit(after)).map(({ before, after, timestamp, actor }) => ({
		before: isNoCommit(before) ? void 0 : before,
		after,
		at: Date.parse(timestamp),
		by: actor?.login
	})).reverse();
}
async function feedUpToHead(api, pull) {
	let feed = await readFeed(api, pull);
	if (pull.state === "closed") return feed?.slice(0, feed.findLastIndex(({ after }) => after === pull.head.sha) + 1);
	for (const pause of PAUSES_MS) {
		if (!feed || feed.at(-1)?.after === pull.head.sha) break;
		await (0, node_timers_promises.setTimeout)(pause);
		feed = await readFeed(api, pull);
	}
	return feed;
}
async function readRuns(api, { head, created_at, merged_at }) {
	return (await api.list("/actions/runs", {
		branch: head.ref,
		created: `>=${created_at}`
	}, MOST_ENTRIES).catch(require_api.ifRefused(void 0, require_api.NOT_VISIBLE)))?.filter((run) => EVENTS_OF_A_PUSH.includes(run.event) && run.head_repository?.full_name === head.repo?.full_name).filter((run) => !isAfter(run.created_at, merged_at ?? void 0)).map((run) => ({
		before: void 0,
		after: run.head_sha,
		at: Date.parse(run.created_at),
		by: run.actor?.login
	})).reverse();
}
const forcePushesAmong = (events) => events.flatMap(({ beforeCommit, afterCommit, createdAt, actor }) => afterCommit ? [{
	before: beforeCommit?.oid,
	after: afterCommit.oid,
	at: Date.parse(createdAt),
	by: actor?.login
}] : []);
function movesAmong(sightings) {
	return sightings.toSorted((a, b) => a.at - b.at).filter(({ after }, index, all) => after !== all[index - 1]?.after).map((push, index, all) => ({
		...push,
		before: push.before ?? all[index - 1]?.after
	}));
}
async function readClaims(api, { number }, forcePushes) {
	const commits = await api.list("/pulls/{pull_number}/commits", { pull_number: number });
	const claimed = (role) => commits.map((commit) => ({
		before: commit.parents[0]?.sha,
		after: commit.sha,
		by: commit[role]?.login
	}));
	const hasRebased = ({ by }) => forcePushes.some((push) => push.by === by);
	return [claimed("author"), claimed("committer").filter((claim) => !hasRebased(claim))];
}
async function readPushLog(api, pull, events) {
	const readable = await feedUpToHead(api, pull);
	const feed = readable ?? [];
	const hasHead = feed.at(-1)?.after === pull.head.sha;
	if (hasHead && feed[0]?.before === void 0 && feed.every(({ by }) => by !== void 0)) return {
		records: "feed",
		moves: feed,
		trails: [feed]
	};
	const forcePushes = forcePushesAmong(events);
	const [runs, claims] = await Promise.all([readRuns(api, pull), readClaims(api, pull, forcePushes)]);
	const sightings = movesAmong([...forcePushes, ...runs ?? []]);
	const isUnrecorded = readable !== void 0 && !hasHead && pull.state !== "closed" && sightings.at(-1)?.after !== pull.head.sha;
	return {
		records: runs ? "runs" : "commits",
		moves: movesAmong([...feed, ...sightings]),
		trails: [
			feed,
			sightings,
			...claims
		],
		unrecorded: isUnrecorded ? {
			before: feed.at(-1)?.after,
			after: pull.head.sha,
			by: void 0
		} : void 0
	};
}
function pushesBy(login, trail) {
	const joined = [];
	for (const push of trail.filter(({ by }) => by === login)) {
		const last = joined.at(-1);
		if (last && last.after === push.before) last.after = push.after;
		else joined.push({ ...push });
	}
	return joined;
}

// src/hosts/github/seen-commit.ts
const MOST_UPDATES = 20;
async function seenCommit({ commit: named, submittedAt }, { log, events, beforeUpdate }) {
	const time = Date.parse(submittedAt);
	const headThen = log.moves.findLast(({ at }) => at < time)?.after;
	const cameLater = (commit) => log.moves.some(({ after, at }) => after === commit && !(at < time));
	if (log.records === "feed") return cameLater(named) ? headThen : named;
	let rebases = eventsSince(events, submittedAt).filter(isHeadForcePush);
	let commit = named;
	for (let step = 0; step <= MOST_UPDATES; step++) {
		if (commit === void 0 || commit === headThen) return commit;
		if (rebases.some(({ afterCommit }) => !afterCommit || afterCommit.oid === commit)) {
			commit = rebases[0]?.beforeCommit?.oid;
			rebases = [];
			continue;
		}
		const parent = await beforeUpdate(commit);
		if (parent === void 0) return cameLater(commit) ? headThen ?? commit : commit;
		commit = parent;
	}
}

// src/hosts/github/branch-history.ts
const MOST_OWN_PUSHES = 20;
const GONE = [404, 422];
var BranchHistory = class {
	api;
	remote;
	pull;
	tip;
	events;
	records;
	constructor(api, remote, pull, tip, events) {
		this.api = api;
		this.remote = remote;
		this.pull = pull;
		this.tip = tip;
		this.events = events;
	}
	#log = require_main.lazy(async () => {
		const log = await readPushLog(this.api, this.pull, await this.events());
		this.records = log.records;
		return log;
	});
	#mergeBaseOf = require_main.memoize((commit) => this.remote.mergeBase(this.tip, commit).catch(require_api.ifRefused(void 0, GONE)));
	async #isInBase(commit) {
		return await this.#mergeBaseOf(commit) === commit;
	}
	#beforeUpdate = require_main.memoize(async (commit) => {
		const parents = await this.remote.parentsOf(commit).catch(require_api.ifRefused([], GONE));
		if (parents.length < 2) return void 0;
		const areInBase = await Promise.all(parents.map((parent) => this.#isInBase(parent)));
		return require_main.only(parents.filter((_, index) => !areInBase[index]));
	});
	async sidesOf(commit) {
		const base = commit && await this.#mergeBaseOf(commit);
		return commit && base ? this.remote.sides(base, commit) : void 0;
	}
	async commitSeenBy(approval) {
		return seenCommit(approval, {
			log: await this.#log(),
			events: await this.events(),
			beforeUpdate: this.#beforeUpdate
		});
	}
	async #recentPushesBy(login, trail) {
		const recent = [];
		for (const push of pushesBy(login, trail).reverse()) {
			if (await this.#isInBase(push.after)) break;
			if (recent.length === MOST_OWN_PUSHES) return [...recent, {
				...push,
				before: void 0
			}];
			recent.push(push);
		}
		return recent;
	}
	async pushesOf(login, refuse) {
		const { trails, unrecorded } = await this.#log();
		const pushes = unrecorded ? [unrecorded] : [];
		for (const trail of trails) pushes.push(...await this.#recentPushesBy(login, trail));
		const own = [];
		for (const push of require_main.uniqueBy(pushes, ({ before, after }) => `${before} ${after}`)) {
			const [before, after] = await Promise.all([this.sidesOf(push.before), this.sidesOf(push.after)]);
			if (!after) return void 0;
			own.push({
				before,
				after,
				onRefused: () => refuse(push === unrecorded ? "push-unrecorded" : "pusher")
			});
		}
		return own;
	}
};

// src/hosts/github/approval-lookup.ts
var ApprovalLookup = class {
	source;
	subject;
	attempts = [];
	valid = [];
	pullUrl;
	#approvers;
	#branch;
	#history = require_main.lazy(() => {
		const { pull, asOf } = this.subject;
		const history = readHistory(this.source.api, pull.number, asOf);
		return asOf === void 0 ? history.catch(require_api.ifRefused(void 0)) : history;
	});
	#candidates = require_main.lazy(() => {
		const { pull, url, asOf } = this.subject;
		return findCandidates(this.source.api, pull.number, url, this.#history, asOf);
	});
	constructor(source, subject) {
		this.source = source;
		this.subject = subject;
		const { api, remote } = source;
		const { pull, url, tip } = subject;
		this.pullUrl = url;
		this.#approvers = new Approvers(api, pull);
		this.#branch = new BranchHistory(api, remote, pull, tip, async () => (await this.#history())?.events ?? []);
	}
	get pushRecords() {
		return this.#branch.records;
	}
	async #resolve(named, rules) {
		const login = named.approver;
		const commit = await this.#branch.commitSeenBy(named);
		const [sides, namedSides] = await Promise.all([this.#branch.sidesOf(commit), this.#branch.sidesOf(named.commit)]);
		if (!commit || !sides || !namedSides) return "commit-gone";
		const movedTo = commit === named.commit ? void 0 : namedSides;
		const ownPushes = await this.#approvers.maySelfApprove(login, rules) ? [] : await this.#branch.pushesOf(login, (objection) => this.attempts.push({
			login,
			objection,
			rules
		}));
		return ownPushes ? {
			approval: {
				...named,
				commit
			},
			...sides,
			movedTo,
			ownPushes
		} : "own-push-gone";
	}
	async everyApproval(rules) {
		const allowed = [];
		for (const { user, outcome } of await this.#candidates()) {
			const fault = typeof outcome === "string" ? outcome : void 0;
			const objection = fault !== void 0 && fault !== "edited-after-merge" ? fault : await this.#approvers.objectionTo(user, rules) ?? fault;
			if (objection) this.attempts.push({
				login: user.login,
				objection,
				rules
			});
			else if (typeof outcome !== "string") allowed.push(outcome);
		}
		const approved = [];
		for (const approval of allowed.slice(-10)) {
			const outcome = await this.#resolve(approval, rules);
			if (typeof outcome === "string") this.attempts.push({
				login: approval.approver,
				objection: outcome,
				rules
			});
			else approved.push(outcome);
		}
		this.valid.push(...approved.map(({ approval }) => approval));
		return approved;
	}
	approvedCommits = async (rules) => require_main.uniqueBy(await this.everyApproval(rules), ({ approval, movedTo, ownPushes = [] }) => movedTo || ownPushes.length > 0 ? approval.url : approval.commit);
	async authorMayApprove(report) {
		return (await Promise.all(require_main.uniqueBy(require_review.holdsIn(report), require_review_guard.canonical).map(({ rules }) => this.#approvers.maySelfApprove(this.subject.pull.user?.login, rules)))).every(Boolean);
	}
};

// src/hosts/github/landings.ts
const MOST_LISTED_COMMITS = 1e3;
const MOST_LINE_COMMITS = 100;
async function comparedCommits(api, base, head) {
	const all = [];
	const basehead = `${base}...${head}`;
	for await (const { commits = [] } of api.pages("/compare/{basehead}", { basehead })) if (all.push(...commits) >= MOST_LISTED_COMMITS) break;
	return all;
}
async function loggedCommits(api, base, head) {
	const log = await api.list("/commits", { sha: head }, MOST_LISTED_COMMITS);
	const bySha = new Map(log.map((commit) => [commit.sha, commit]));
	const line = [];
	for (let sha = head; sha !== base;) {
		const commit = bySha.get(sha);
		if (!commit?.parents[0]) return [];
		line.push(commit);
		sha = commit.parents[0].sha;
	}
	return line;
}
async function lineOf(api, base, head) {
	const commits = await comparedCommits(api, base, head).catch(require_api.ifRefused(void 0, require_api.TOO_LARGE_TO_COMPARE)) ?? await loggedCommits(api, base, head);
	const parents = new Map(commits.map((commit) => [commit.sha, commit.parents[0]?.sha]));
	const line = [];
	for (let commit = head; line.length < MOST_LINE_COMMITS;) {
		const parent = parents.get(commit);
		if (parent === void 0) break;
		line.push([commit, parent]);
		commit = parent;
	}
	return line;
}
async function landingsIn(api, base, head, pullAt) {
	const landings = /* @__PURE__ */ new Map();
	for (const [commit, onto] of await lineOf(api, base, head)) {
		const pull = await pullAt(commit);
		if (pull) landings.set(pull.number, {
			pull,
			onto
		});
	}
	return [...landings.values()];
}
async function mergedPullsWith(api, commit) {
	return (await api.list("/commits/{commit_sha}/pulls", { commit_sha: commit })).filter((pull) => Boolean(pull.merged_at));
}

// src/hosts/github/landed-by.ts
var LandedBy = class {
	api;
	remote;
	line;
	#commits;
	#children;
	constructor(api, remote, line) {
		this.api = api;
		this.remote = remote;
		this.line = line;
		this.#commits = new Map(line.commits.map((commit) => [commit.id, commit]));
		this.#children = new Map(line.commits.map(({ id, parent }) => [parent, id]));
	}
	isForThisBranch({ base }) {
		return base.ref === this.line.branch || base.ref === base.repo.default_branch;
	}
	async #holds(tip, commit) {
		return tip === commit || await this.remote.mergeBase(tip, commit) === commit;
	}
	async #hasLanded(pull, commit) {
		if (!await this.#holds(pull.head.sha, commit)) return true;
		return this.isForThisBranch(pull) && this.#commits.has(pull.head.sha) && !await this.#holds(pull.base.sha, commit);
	}
	pullOf = require_main.memoize(async (commit) => {
		const landed = [];
		for (const pull of await mergedPullsWith(this.api, commit)) if (await this.#hasLanded(pull, commit)) landed.push(pull);
		return landed.find((pull) => this.isForThisBranch(pull)) ?? landed[0];
	});
	async broughtBy({ parent, secondParent }) {
		if (parent === void 0 || secondParent === void 0) return [];
		return (await landingsIn(this.api, parent, secondParent, async (commit) => {
			const pull = await this.pullOf(commit);
			return pull && this.isForThisBranch(pull) ? pull : void 0;
		})).map(({ pull }) => pull.number).reverse();
	}
	async #isOf(pull, commit) {
		return commit !== pull.base.sha && (await this.pullOf(commit))?.number === pull.number;
	}
	#isOnlyCommit(pull, { secondParent }) {
		return secondParent !== void 0 && !this.#commits.has(pull.head.sha);
	}
	async onto(pull, commit) {
		let onto = commit.parent;
		if (this.#isOnlyCommit(pull, commit)) return onto;
		while (onto !== void 0 && await this.#isOf(pull, onto)) onto = this.#commits.get(onto)?.parent ?? (await this.remote.parentsOf(onto))[0];
		return onto;
	}
	async last(pull, commit) {
		let last = commit.id;
		if (this.#isOnlyCommit(pull, commit)) return last;
		for (let next; (next = this.#children.get(last)) !== void 0 && await this.#isOf(pull, next);) last = next;
		return last;
	}
};

// src/hosts/github/tags.ts
const MOST_TAGS = 1e3;
const tagsThrough = (api) => require_main.memoize(async (repository) => {
	const [owner, repo] = repository.split("/");
	const tags = await api.list("/tags", {
		owner,
		repo
	}, MOST_TAGS).catch(require_api.ifRefused([], require_api.NOT_VISIBLE));
	return new Map(tags.map(({ name, commit }) => [name, commit.sha]));
});

// src/hosts/github/past-approvals.ts
const CONCLUSIVE = [
	"dismissed",
	"requests-changes",
	"no-line",
	"line-not-alone",
	"later-dismissed",
	"later-changes",
	"edited",
	"retargeted",
	"after-merge",
	"bot",
	"author",
	"not-listed",
	"pusher"
];
const UNREADABLE = ["team-unreadable", "unverified"];
function statusOf({ blocked }, approvals, refused) {
	if (!blocked) return approvals.length > 0 ? "approved" : "not-needed";
	if (refused.some(({ objection }) => UNREADABLE.includes(objection))) return "lookup-failed";
	if (refused.some(({ objection }) => !CONCLUSIVE.includes(objection))) return "unconfirmed";
	return approvals.length > 0 ? "partly-approved" : "not-approved";
}
function refusedFor(report, attempts) {
	const atStake = new Set(require_review.holdsIn(report).map(({ rules }) => require_review_guard.canonical(rules)));
	return attempts.filter(({ rules }) => atStake.has(require_review_guard.canonical(rules)));
}
const hasPassed = ({ status }) => status === "approved" || status === "not-needed";
const coversSome = ({ changes, findings }) => [...changes, ...findings].some(({ approved }) => approved);
const coveredIn = ({ changes }) => changes.filter(({ approved }) => approved).map(require_review.keyOfChange);
const factsOf = ({ number, html_url, user, base, merged_at }) => ({
	number,
	url: html_url,
	author: user?.login ?? null,
	base: base.ref,
	mergedAt: merged_at
});
var PullApprovals = class {
	pull;
	lookup;
	#byRules = /* @__PURE__ */ new Map();
	constructor(api, pull, onto) {
		this.pull = pull;
		const subject = {
			pull,
			url: pull.html_url,
			tip: onto,
			asOf: pull.merged_at
		};
		this.lookup = new ApprovalLookup({
			api,
			remote: new require_remote_repository.RemoteRepository(api)
		}, subject);
	}
	under = (rules) => require_main.cached(this.#byRules, require_review_guard.canonical(rules), () => this.lookup.everyApproval(rules));
};
var PastApprovals = class {
	api;
	branch;
	#landedBy;
	#options;
	#latest;
	constructor(api, branch, options) {
		this.api = api;
		this.branch = branch;
		this.#landedBy = new LandedBy(api, new require_remote_repository.RemoteRepository(api), branch);
		this.#options = {
			...options,
			tagsOf: tagsThrough(api)
		};
	}
	async #review(span, approvals) {
		const { treeOf } = this.branch;
		const [tip, base, head] = await Promise.all([
			treeOf(span.onto),
			treeOf(span.base),
			treeOf(span.head)
		]);
		const commits = {
			base: span.base ?? null,
			head: span.head,
			policy: span.onto ?? null
		};
		const input = {
			...this.#options,
			today: span.day,
			tip,
			base,
			head,
			commits
		};
		return (await require_review.review(approvals ? {
			...input,
			approvals
		} : input)).report;
	}
	async #covering(span, report, { under }) {
		if (!coversSome(report)) return [];
		if (report.approvals.length === 1) return report.approvals;
		const covering = [];
		for (const approval of report.approvals) {
			const alone = async (rules) => (await under(rules)).filter((other) => other.approval.url === approval.url);
			if (coversSome(await this.#review(span, alone))) covering.push(approval);
		}
		return covering;
	}
	async #recordOf(span, given) {
		const report = await this.#review(span, given.under);
		const approvals = await this.#covering(span, report, given);
		const refused = refusedFor(report, given.lookup.attempts);
		const status = statusOf(report, approvals, refused);
		const isOtherBase = approvals.length > 0 && !this.#landedBy.isForThisBranch(given.pull);
		return {
			status: isOtherBase && status !== "lookup-failed" ? "unconfirmed" : status,
			pull: factsOf(given.pull),
			approvals,
			covered: coveredIn(report),
			refused: require_main.uniqueBy(refused, ({ login, objection }) => `${login} ${objection}`),
			isOtherBase,
			lacksPushers: approvals.length > 0 && given.lookup.pushRecords !== "feed"
		};
	}
	async #ofPull(commit, pull) {
		const onto = await this.#landedBy.onto(pull, commit);
		if (onto === void 0) return this.#ofPush(commit);
		const given = this.#latest?.pull.number === pull.number ? this.#latest : new PullApprovals(this.api, pull, onto);
		this.#latest = given;
		const span = {
			onto,
			base: commit.parent,
			head: commit.id,
			day: pull.merged_at.slice(0, 10)
		};
		const own = await this.#recordOf(span, given);
		if (hasPassed(own)) return own;
		const last = await this.#landedBy.last(pull, commit);
		if (onto === commit.parent && last === commit.id) return own;
		const whole = await this.#recordOf({
			...span,
			base: onto,
			head: last
		}, given);
		return hasPassed(whole) ? {
			...whole,
			isOfWholePull: true
		} : own;
	}
	async #ofPush(commit) {
		const { id, parent, time } = commit;
		const report = await this.#review({
			onto: parent,
			base: parent,
			head: id,
			day: time.slice(0, 10)
		});
		const pulls = report.blocked ? await this.#landedBy.broughtBy(commit) : [];
		const record = {
			pull: void 0,
			approvals: [],
			covered: [],
			refused: []
		};
		if (pulls.length === 0) return {
			...record,
			status: statusOf(report, [], [])
		};
		const short = id.slice(0, 12);
		return {
			...record,
			status: "unconfirmed",
			brings: {
				pulls,
				range: `${short}^..${short}^2`
			}
		};
	}
	async of(commit) {
		let pull;
		try {
			pull = await this.#landedBy.pullOf(commit.id);
			return await (pull ? this.#ofPull(commit, pull) : this.#ofPush(commit));
		} catch (error) {
			return {
				status: "lookup-failed",
				pull: pull && factsOf(pull),
				approvals: [],
				covered: [],
				refused: [],
				error
			};
		}
	}
};

exports.PastApprovals = PastApprovals;