Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_markdown_parts = require("./markdown-parts.js");

// src/report/folding.ts
function gistOfClimb({ capability, before, after, risk, throughDelegate }) {
	return [
		before === "forcedAsk" && after === "ask" ? [capability] : risk ?? [capability, before === "absent"],
		require_compare.plain(after),
		throughDelegate
	];
}
function gistOf(what) {
	switch (what.kind) {
		case "climb": return gistOfClimb(what);
		case "fall": return [
			what.capability,
			what.left === "absent",
			what.left === "deny"
		];
		case "incomparable": return what.capability;
		case "default-agent": return what.is;
		case "resource": return what.isOutside;
		case "started": return [what.remote, what.launches.length];
		case "launch-changed": return what.remote;
		case "pinned": return [what.package, what.version];
		case "pin-moved": return [
			what.package,
			what.from,
			what.version
		];
		case "firing": return what.how;
		case "script": return [what.how, what.launch?.guard];
		case "guard-lost": return what.isOwnGuard;
		case "doubt": return what.path;
		case "falls-back":
		case "resource-incomparable":
		case "matcher-incomparable":
		case "cut-short":
		case "run-unresolved":
		case "gate-changed":
		case "gate-namesake": return;
		default: return what;
	}
}
function gistOfAudience({ what, audience, run }) {
	if (what.kind === "script") return void 0;
	return run && audience?.kind === "run" && what.kind === "climb" ? ["run", run.openEvents.length > 0] : audience;
}
function kindOf(change) {
	const { what, agent, audience, direction, severity, blocking, baseline, engines, capability, onceMerged } = change;
	const verdict = [
		direction,
		severity,
		blocking,
		onceMerged,
		require_review.approvedByText(change)
	];
	const subject = [
		agent === null,
		gistOfAudience(change),
		baseline?.kind,
		engines,
		change.tools
	];
	const list = "culprit" in what ? what.culprit?.source.key : void 0;
	const gist = audience?.kind === "hidden-files" ? void 0 : [what.kind, gistOf(what)];
	return require_review_guard.placeless([
		verdict,
		subject,
		capability,
		list,
		gist
	]);
}
const foldAlike = (changes) => require_review.foldGroups(require_review.acrossTools(changes), {
	kindOf,
	apart: (group) => group.map((change) => [change])
});
const standingFor = (group) => ({
	...group[0],
	agents: require_main.unique(group.flatMap(({ agents }) => agents)),
	workspace: group.every(({ workspace }) => workspace === group[0].workspace) ? group[0].workspace : ""
});
const MOST_ACTIONS = 3;
function instanceText(change) {
	const { what, examples, location, audience } = change;
	if (audience?.kind === "run" && what.kind === "climb") return require_review.runTitle(audience.place);
	const subject = require_review.subjectOf(change) || require_git_guard.code(`${location.path}:${location.line}`);
	if (examples.length === 0) return subject;
	const edit = "culprit" in what ? what.culprit?.source.pattern : void 0;
	if (edit !== void 0 && examples.length === 1) return `${subject}: ${require_git_guard.code(edit)}`;
	const actions = examples.slice(0, MOST_ACTIONS).map(({ resource }) => resource);
	const rest = examples.length > MOST_ACTIONS ? ` and ${examples.length - MOST_ACTIONS} more` : "";
	return `${subject}: ${require_git_guard.codes(actions)}${rest}`;
}

// src/report/markdown.ts
const ROWS_IN_VIEW = 6;
const EXAMPLES_IN_ROW = 3;
const FINDINGS_IN_VIEW = 3;
const MOST_INSTANCES = 50;
const encoder = new TextEncoder();
const bytesIn = (text) => encoder.encode(text).length;
const ICONS = {
	critical: "\u{1F534}",
	high: "\u{1F7E0}",
	medium: "\u{1F7E1}",
	low: "\u26AA",
	unknown: "\u2754",
	error: "\u274C",
	warning: "\u26A0\uFE0F",
	notice: "\u2139\uFE0F"
};
var Writer = class {
	report;
	options;
	room;
	omitted = 0;
	#said = /* @__PURE__ */ new Set();
	#rowPlaces;
	#errorsInRows;
	constructor(report, options, room) {
		this.report = report;
		this.options = options;
		this.room = room;
		const rows = report.changes.filter(({ direction, approved }) => direction === "wider" && !approved);
		this.#rowPlaces = new Set(rows.flatMap(({ location, otherLocations }) => [location, ...otherLocations]).map(require_review.spotOf));
		this.#errorsInRows = require_main.groupBy(report.findings.filter((finding) => finding.introduced && this.isShownInRow(finding)), (finding) => require_review.spotOf(require_review.placeOfFinding(finding)));
	}
	#link(location, onceMerged = false) {
		const name = require_git_guard.code(`${require_git_guard.baseName(location.path)}:${location.line}`, 48);
		const place = this.options.urlOf ? `[${name}](${this.options.urlOf(location, onceMerged)})` : require_git_guard.code(`${location.path}:${location.line}`);
		return location.side === "base" ? `${place} (base)` : place;
	}
	isShownInRow(finding) {
		const { level, example, ineffectiveEdit, beyondApproval } = finding;
		return level === "error" && example !== void 0 && !ineffectiveEdit && !beyondApproval && this.#rowPlaces.has(require_review.spotOf(require_review.placeOfFinding(finding)));
	}
	within(bytes, write) {
		if (bytes >= this.room) return write();
		const kept = this.room - bytes;
		this.room = bytes;
		const written = write();
		this.room = Math.max(0, this.room) + kept;
		return written;
	}
	#fit(items, render) {
		const lines = [];
		for (const item of items) {
			const line = this.room > 0 ? render(item) : void 0;
			if (line !== void 0) this.room -= bytesIn(typeof line === "string" ? line : `| ${line.join(" | ")} |`) + 1;
			if (line !== void 0 && this.room > 0) lines.push(line);
			else this.omitted++;
		}
		return lines;
	}
	#instances(group) {
		if (group.length === 1) return "";
		const shown = this.options.isFull ? group : group.slice(0, MOST_INSTANCES);
		this.omitted += group.length - shown.length;
		const rest = group.length > shown.length ? [`and ${group.length - shown.length} more`] : [];
		return `<details><summary>All ${group.length} edits of this kind</summary>${[...shown.map(instanceText), ...rest].join("<br>")}</details>`;
	}
	#row(group) {
		const change = standingFor(group);
		const { examples } = change;
		const shown = examples.slice(0, EXAMPLES_IN_ROW);
		const actions = [...require_main.groupBy(shown, (example) => require_review.shiftOf(example).join()).values()].map(require_markdown_parts.examplesMarkdown);
		const errors = require_main.unique((this.#errorsInRows.get(require_review.spotOf(change.location)) ?? []).map(({ rule }) => rule)).map((rule) => `\u274C&nbsp;${require_markdown_parts.ruleLink(rule)}`);
		const first = group.length > 1 && change.agent !== null ? `In ${require_review.subjectOf(group[0])}:` : "";
		const passes = this.report.blocked && !change.blocking && !change.approved && change.direction !== "narrower";
		const detail = [
			first,
			require_review.detailOf(change, this.report, this.#said),
			passes ? "This does not block." : "",
			...errors
		].filter(Boolean).join(" ");
		const label = require_review.labelOf(change);
		return require_markdown_parts.tableRow([
			...change.direction === "narrower" ? [] : [`${ICONS[label] ?? ""}&nbsp;${label}`],
			require_review.sentenceOf(change, (text) => `**${text}**`) + (detail === "" ? "" : `<br><sub>${detail}</sub>`) + this.#instances(group),
			actions.join("<br>") + (examples.length > shown.length ? `<br><sub>and ${require_git_guard.counted(examples.length - shown.length, "more example")}</sub>` : ""),
			this.#link(change.location, change.onceMerged) + (change.otherLocations.length > 0 ? ` +${change.otherLocations.length}` : "")
		]);
	}
	changes(changes, inView, title) {
		const headings = [
			...changes.every(({ direction }) => direction === "narrower") ? ["Who loses what"] : ["Risk", "Who gains what"],
			"Before&nbsp;\u2192&nbsp;after",
			"Where"
		];
		return this.#split(this.#fit(foldAlike(changes), (group) => this.#row(group)), inView, title, (rows) => require_markdown_parts.table(headings, rows));
	}
	findings(findings, inView, title) {
		const groups = require_review.groupRepeats(findings);
		const lines = this.#fit(groups, (group) => {
			const [{ level, rule, introduced, ineffectiveEdit }] = group;
			const icon = ICONS[ineffectiveEdit && !introduced ? "warning" : level] ?? "";
			const agents = require_main.unique(group.flatMap(({ agent }) => agent ?? []));
			const where = this.#link(require_review.placeOfFinding(group[0])) + (group.length > 1 ? ` +${group.length - 1}` : "");
			return `- ${icon} ${agents.length > 0 ? `**${require_git_guard.codes(agents)}**: ` : ""}${require_review.findingMessage(group[0])} ${where} <sub>${require_markdown_parts.ruleLink(rule)}</sub>`;
		});
		return this.#split(lines, inView, title, (items) => items.join("\n"));
	}
	list(items, title) {
		return this.#split(this.#fit(items, (item) => `- ${item}`), 0, title, (lines) => lines.join("\n"));
	}
	#split(lines, inView, title, wrap) {
		const [shown, rest] = [lines.slice(0, inView), lines.slice(inView)];
		return [...shown.length > 0 ? [wrap(shown)] : [], ...rest.length > 0 ? [require_markdown_parts.folded(`${title} (${rest.length})`, wrap(rest))] : []];
	}
};
const asides = (writer, { changes, findings, mode }, lesser) => [
	...writer.findings(findings.filter(({ approved }) => approved), 0, "Approved findings"),
	...writer.findings(lesser, 0, mode === "review" ? "New warnings and notices" : "Warnings and notices"),
	...writer.changes(changes.filter(({ direction }) => direction === "narrower"), 0, "Narrowed")
];
const waivedText = (finding) => `${require_markdown_parts.ruleLink(finding.rule)} in ${require_git_guard.code(finding.agent ?? finding.origin.position.path)}: ${require_git_guard.code(require_review.waiverReason(finding))}`;
const background = (writer, { findings, waived, filesRead }) => [
	...writer.findings(findings.filter((finding) => !require_review.isNews(finding)), 0, "Findings from before this change"),
	...writer.list(waived.map(waivedText), "Waived"),
	...writer.list(filesRead.map((path) => require_git_guard.code(path)), "Files read")
];
function olderFindingsText({ findings, waived, run }) {
	const older = findings.filter((finding) => !require_review.isNews(finding)).length;
	const counts = [...older > 0 ? [`${require_git_guard.counted(older, "finding")} from before this change`] : [], ...waived.length > 0 ? [require_git_guard.counted(waived.length, "waived finding")] : []];
	return counts.length > 0 ? [`<sub>${require_git_guard.listed(counts)}: see ${run ? `[the job summary](${run.url})` : "`agent-fence check`"}.</sub>`] : [];
}
const yamlBlock = (lines) => [
	"```yaml",
	...lines,
	"```"
].join("\n");
const FRAME_BYTES = 3e3;
function reviewMarkdown(report, options = {}) {
	const guidance = [
		require_review.notAnalysedText(report),
		...options.guidance ?? [],
		...require_review.serverAdvice(report, yamlBlock)
	].filter(Boolean);
	const room = (options.limit?.bytes ?? 1e400) - FRAME_BYTES - bytesIn(guidance.join("\n\n"));
	const writer = new Writer(report, options, room);
	const news = report.findings.filter((finding) => require_review.isNews(finding) && !finding.approved);
	const gains = report.changes.filter(({ direction }) => direction !== "narrower");
	const isUrgent = ({ level, ineffectiveEdit }) => level === "error" || ineffectiveEdit;
	const isFull = options.isFull ?? report.mode === "check";
	const asideBytes = gains.length > 1 ? 3500 : 1200;
	const iconIfPassed = gains.some((change) => !change.approved && !require_review.isListed(change)) ? "\u26A0\uFE0F" : "\u2705";
	const icon = report.blocked ? "\u26D4" : iconIfPassed;
	const urgent = news.filter((finding) => isUrgent(finding) && !writer.isShownInRow(finding));
	const errors = writer.within(room * .3, () => writer.findings(urgent, report.mode === "review" ? FINDINGS_IN_VIEW : 1e400, "More errors, and edits with no effect"));
	const sections = [
		`### ${icon} ${require_review.headline(report)}`,
		...writer.changes(gains.filter(({ approved }) => !approved), ROWS_IN_VIEW, "More that widens or cannot be judged"),
		...errors,
		...guidance,
		...writer.changes(gains.filter(({ approved }) => approved), 0, "Approved changes"),
		...writer.within(isFull ? 1e400 : asideBytes, () => asides(writer, report, news.filter((finding) => !isUrgent(finding)))),
		...isFull ? background(writer, report) : olderFindingsText(report)
	];
	const cut = writer.omitted > 0 ? [`**${require_git_guard.counted(writer.omitted, "more item")} did not fit.** The rest is in ${options.limit?.rest ?? "the report with `--verbose`"}.`] : [];
	return [
		...sections,
		...cut,
		`<sub>${require_review.colophon(report)}</sub>`
	].join("\n\n");
}

exports.reviewMarkdown = reviewMarkdown;