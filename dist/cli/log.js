Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_review_guard = require("./review-guard.js");
const require_compare_guard = require("./compare-guard.js");
const require_read_log = require("./read-log.js");
const require_compare = require("./compare.js");
const require_time = require("./time.js");

// src/tools/guard/risky-calls.ts
const startsLikeExample = ({ examples }, program) => examples.some((example) => require_review.baseProgram(example.split(" ")[0]) === program);
function riskOfCommand(store, command) {
	const words = command.replace(/["']/g, "").split(/\s+/);
	const [first, ...rest] = words.slice(require_review.programIn(words).index);
	const program = require_review.baseProgram(first);
	if (rest.some((word) => require_compare.risk(store, "readSecrets").recognises(require_compare_guard.modelPath(word))) && startsLikeExample(require_compare.risk(store, "printSecrets"), program)) return "printSecrets";
	if (!rest.some((word) => /^(\w+:\/\/)?(localhost|127\.0\.0\.1)([:/]|$)/.test(word)) && startsLikeExample(require_compare.risk(store, "sendByCommand"), program)) return "sendByCommand";
	return rest.includes("***") && require_compare_guard.firstMember(require_read_log.unmasked(store, [program, ...rest].join(" ")), require_compare.risk(store, "anyProgram").examples) ? "anyProgram" : void 0;
}
function riskOfAction(store, { capability, resource }, isConfiguration) {
	if (!require_review_guard.isCapability(capability)) return void 0;
	const parsed = require_compare.resourceKind(capability).parse(resource);
	if (capability === "shell" && /^sudo (?!rm )/.test(resource)) return "anyProgram";
	const known = require_compare.risksOf(store, capability).find(({ recognises }) => recognises(parsed));
	if (known) return known.name;
	if (capability === "shell") return riskOfCommand(store, resource);
	if (require_review_guard.familyOf(capability) !== "fs_write") return void 0;
	if (isConfiguration(resource)) return "writeConfiguration";
	return require_compare_guard.liesOutside(resource) && !resource.startsWith("/tmp/") ? "writeAnywhere" : void 0;
}

// src/hosts/cli/log.ts
function addToJobSummary(markdown) {
	const file = process.env.GITHUB_STEP_SUMMARY;
	if (!file) throw new require_git_guard.UserError("--summary works in a GitHub job, which sets GITHUB_STEP_SUMMARY. Elsewhere, use --format markdown.");
	try {
		(0, node_fs.appendFileSync)(file, `${markdown}\n`);
	} catch (error) {
		throw new require_git_guard.UserError(`The job's summary cannot be written: ${require_git_guard.systemCause(error)}.`);
	}
}
const isConfiguration = (path) => require_main.VENDORS.some(({ layout }) => layout.readFolders.test(path) || require_review.hasFormat(layout, path));
function titlesIn(calls) {
	const ids = new Set(calls.map(({ agent }) => require_review_guard.vendorIdOf(agent ?? "")));
	return require_main.GUARDED_VENDORS.filter(({ id }) => ids.has(id)).map(({ title }) => title);
}
function riskRater() {
	const store = new require_compare_guard.Store();
	const known = /* @__PURE__ */ new Map();
	return (action) => require_main.cached(known, `${action.capability} ${action.resource}`, () => riskOfAction(store, action, isConfiguration) ?? null) ?? void 0;
}
async function logCommand({ agent, decision, summary, format, ...period }) {
	const [since, until] = [period.since, period.until].map((text) => text === void 0 ? void 0 : require_time.timeMeantBy(text));
	const isWanted = (call) => (agent?.includes(call.agent ?? "") ?? true) && call.time >= (since ?? "") && (until === void 0 || call.time < until) && (decision === void 0 || (decision === "refused" ? call.reason !== null : call.decision === "passed"));
	const calls = [];
	let total = 0;
	const skipped = await require_read_log.readLog(require_read_log.loggedWorkspace(process.cwd()), (call) => {
		total++;
		if (isWanted(call)) calls.push(call);
	});
	calls.sort((a, b) => require_main.byText(a.time, b.time));
	const log = {
		calls,
		skipped,
		isFiltered: calls.length < total,
		riskOf: riskRater()
	};
	const report = (isMarkdown) => require_read_log.logReport(log, isMarkdown, titlesIn(calls));
	require_review.print(format === "json" ? require_review.toJson({
		calls,
		...skipped > 0 && { skipped }
	}) : report(format === "markdown"));
	if (summary) addToJobSummary(report(true));
	return require_main.EXIT.passed;
}

exports.logCommand = logCommand;