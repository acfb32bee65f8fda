Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review_guard = require("./review-guard.js");

// src/vendors/kiro/guard/session-records.ts
const REFUSED = /Blocked by a permission rule|permission request failed before|arguments supplied are forbidden/;
const DECLINED = /denied by the user|intercepted by PreToolUse hooks|PreToolHook blocked/;
const MOST_RESULT_CHARACTERS = 400;
var OpenCalls = class {
	listener;
	#calls = /* @__PURE__ */ new Map();
	#last = "";
	constructor(listener) {
		this.listener = listener;
	}
	open(id, call) {
		this.#last = id ?? `call ${this.#calls.size}`;
		if (!this.#calls.has(this.#last)) this.#calls.set(this.#last, {
			report: this.listener.onCall(call),
			outcome: "ran"
		});
	}
	end(id, outcome) {
		const call = this.#calls.get(id ?? this.#last);
		if (call) call.outcome = call.outcome && outcome;
	}
	fail(id, result) {
		const text = JSON.stringify(result ?? "").slice(0, MOST_RESULT_CHARACTERS);
		if (DECLINED.test(text)) this.end(id, void 0);
		else if (REFUSED.test(text)) this.end(id, "refused");
	}
	reportAll() {
		for (const { report, outcome } of this.#calls.values()) if (outcome) report(outcome);
	}
};
function readV3Row(row, session, calls) {
	const payload = require_review_guard.at(row, "payload");
	const [type, id, tool] = [
		"type",
		"toolCallId",
		"toolName"
	].map((key) => require_review_guard.textAt(payload, key));
	const meta = require_review_guard.at(payload, "_meta", "kiro") ?? require_review_guard.at(row, "_meta", "kiro");
	if (type === "tool_call" && tool !== void 0) {
		const [agent, time] = [require_review_guard.textAt(meta, "agentMode") ?? session.agent, require_review_guard.textAt(row, "timestamp") ?? session.time];
		calls.open(id, {
			...session,
			agent,
			time,
			tool,
			input: require_review_guard.at(payload, "args")
		});
	}
	if (type === "interaction_resolved") calls.end(id, require_review_guard.textAt(payload, "selectedOption")?.endsWith("accept") ? "approved" : void 0);
	if (type === "tool_result" && require_review_guard.at(payload, "success") !== true) calls.fail(id, require_review_guard.at(payload, "content"));
	if (require_review_guard.at(meta, "policyDenial") !== void 0 || require_review_guard.textAt(payload, "status") === "denied") calls.end(id, "refused");
}
function readV2Row(row, session, calls) {
	for (const item of require_review_guard.itemsAt(row, "data", "content")) {
		const data = require_review_guard.at(item, "data") ?? item;
		const [kind, id, tool] = [
			require_review_guard.textAt(item, "kind"),
			require_review_guard.textAt(data, "toolUseId"),
			require_review_guard.textAt(data, "name")
		];
		if (kind === "toolUse" && tool !== void 0) calls.open(id, {
			...session,
			tool,
			input: require_review_guard.at(data, "input")
		});
		if (kind === "toolResult" && !/^success$/i.test(require_review_guard.textAt(data, "status") ?? "")) calls.fail(id, require_review_guard.at(data, "content"));
	}
}
const timeIn = (data) => [
	"updated_at",
	"lastModifiedAt",
	"created_at",
	"createdAt"
].map((key) => require_review_guard.textAt(data, key)).find(Boolean);
function v3Sessions(store, listener) {
	const below = (folder) => store.names(folder).map((name) => `${folder}/${name}`);
	return below("sessions").flatMap(below).flatMap((path) => {
		const data = require_review_guard.jsonIn(store.text(`${path}/session.json`) ?? "");
		const [folder] = require_review_guard.itemsAt(data, "workspacePaths");
		const agent = require_review_guard.textAt(data, "agentMode");
		if (typeof folder !== "string" || agent === void 0 || !listener.isHere(folder)) return [];
		return [{
			session: {
				session: path.replace(/.*\//, ""),
				engine: "v3",
				agent,
				folder,
				time: timeIn(data)
			},
			files: [`${path}/messages.jsonl`, ...below(`${path}/sub-executions`)]
		}];
	});
}
function v2Sessions(store, listener) {
	return store.names("sessions/cli").flatMap((name) => {
		const data = name.endsWith(".json") ? require_review_guard.jsonIn(store.text(`sessions/cli/${name}`) ?? "") : void 0;
		const folder = require_review_guard.textAt(data, "cwd") ?? require_review_guard.textAt(data, "session_state", "cwd");
		const agent = require_review_guard.textAt(data, "session_state", "agent_name");
		if (folder === void 0 || agent === void 0 || !listener.isHere(folder)) return [];
		return [{
			session: {
				session: name.replace(/\.json$/, ""),
				engine: "v2",
				agent,
				folder,
				time: timeIn(data)
			},
			files: [`sessions/cli/${name}l`]
		}];
	});
}
const readSessionRecords = async (store, listener) => {
	for (const { session, files } of [...v3Sessions(store, listener), ...v2Sessions(store, listener)]) {
		const readRow = session.engine === "v3" ? readV3Row : readV2Row;
		for (const file of files.filter((name) => name.endsWith(".jsonl"))) {
			const calls = new OpenCalls(listener);
			await store.eachLine(file, (line) => {
				const row = require_review_guard.jsonIn(line);
				if (row === void 0) listener.onUnreadable();
				else readRow(row, session, calls);
			});
			calls.reportAll();
		}
	}
};

exports.readSessionRecords = readSessionRecords;