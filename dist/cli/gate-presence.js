Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_review = require("./review.js");
const require_conditions = require("./conditions.js");
const require_triggers = require("./triggers.js");
const require_workflow = require("./workflow.js");
const require_compare_guard = require("./compare-guard.js");
const require_compare = require("./compare.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_gate = require("./gate.js");

// src/policy/gate-presence.ts
const PULL_REQUEST_EVENTS = ["pull_request", "pull_request_target"];
const START_INSTALLED_PROGRAMS = [
	"yarn",
	"pnpm",
	"bun"
];
function startsCommand(words) {
	const [first, second] = words.slice(require_review.programIn(words).index);
	const program = require_review.packageRunBy(words)?.name ?? (START_INSTALLED_PROGRAMS.includes(require_review.baseProgram(first)) ? second : first);
	return require_review.baseProgram(program) === require_main.PRODUCT.name && require_gate.RUNS_THE_COMMAND.test(words.join(" "));
}
const neverRuns = (node, event) => require_review.implies(require_review.onEvent(require_conditions.parseCondition(node.get("if")?.spelling ?? "true"), event), {
	kind: "constant",
	value: false
});
function runsOn(gate, event, gates) {
	if (neverRuns(gate.job, event) || neverRuns(gate.step, event)) return false;
	const program = require_gate.programOf(gate);
	if (program?.name === "run") return require_compare.commandsIn(program.text).some(({ words }) => startsCommand(words));
	const called = gate.step === gate.job ? require_workflow.localPathOf(program?.text ?? "") : void 0;
	const others = gates.filter((other) => other !== gate);
	return called === void 0 || others.some((other) => other.job.file.path === called && runsOn(other, event, others));
}
function checksPullRequests(tree, paths) {
	const ciWorkflows = paths.map((path) => new require_review_guard.SourceFile(path, tree.loadedText(path)));
	const gates = require_gate.gatesAmong(require_gate.jobsIn(new require_compare_guard.Store(), {
		tree,
		ciWorkflows
	}), tree);
	return gates.some((gate) => require_triggers.triggersOf(gate.workflow).some(({ event }) => PULL_REQUEST_EVENTS.includes(event) && runsOn(gate, event, gates)));
}

exports.checksPullRequests = checksPullRequests;