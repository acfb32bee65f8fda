Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_csv = require("./csv.js");
const require_history_record = require("./history-record.js");

// src/report/history/csv.ts
const spreadsheetTime = (time) => time.slice(0, 19).replace("T", " ");
const OF_COMMIT = {
	commit: ({ id }) => id,
	time_utc: ({ time }) => spreadsheetTime(time),
	author: ({ author }) => require_git_guard.redact(author),
	subject: ({ subject }) => require_git_guard.redact(subject)
};
const OF_CHANGE = {
	direction: ({ direction }) => direction,
	severity: ({ severity }) => severity,
	vendor: ({ vendor }) => vendor.id,
	agents: ({ agents }) => agents.map(require_git_guard.redactName).join(", "),
	change: (change) => require_review.sentenceOf(change),
	example: ({ examples: [example] }) => example && require_review.actionOf(example),
	cause: require_review.causeText,
	file: ({ location }) => location.path,
	line: ({ location }) => location.line
};
const OF_APPROVAL = {
	approval: ({ status }) => status,
	approvers: (record) => require_history_record.approversIn(record)?.join(", "),
	pull_request: ({ pull }) => pull?.url,
	pull_request_author: ({ pull }) => pull?.author,
	merged_utc: ({ pull }) => pull && spreadsheetTime(pull.mergedAt),
	reviews: ({ approvals }) => approvals.map(({ url }) => url).join(" "),
	approval_note: require_history_record.approvalText
};
const cellsOf = (columns, item) => Object.values(columns).map((cell) => item && cell(item));
function historyCsv({ steps, hasApprovals }) {
	const ofApproval = hasApprovals ? OF_APPROVAL : {};
	const rows = steps.flatMap(({ commit, changes, approval }) => changes.map((change) => [
		...cellsOf(OF_COMMIT, commit),
		...cellsOf(OF_CHANGE, change),
		...cellsOf(ofApproval, change.direction === "narrower" ? void 0 : approval)
	]));
	return require_csv.toCsv([
		OF_COMMIT,
		OF_CHANGE,
		ofApproval
	].flatMap(Object.keys), rows);
}

exports.historyCsv = historyCsv;