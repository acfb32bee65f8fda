Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_workflow = require("./workflow.js");
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_conditions = require("./conditions.js");
const require_triggers = require("./triggers.js");
const require_git_guard = require("./git-guard.js");
const require_places = require("./places.js");
const require_review_policy = require("./review-policy.js");

// src/policy/gate-release.ts
const MENTION = /(agent-fence[^@\s]*)(?:@([^\s"';&|)]+))?/gi;
const VERSION = /^([~^v]?)(\d{1,4}(?:\.\d{1,4}){0,2})$/;
const mayBeRelease = (ref) => VERSION.test(ref) || /^([\da-f]{40}|latest)$/.test(ref);
const withoutReleases = (text) => text.replace(MENTION, (whole, name, ref) => mayBeRelease(ref ?? "") ? name : whole);
function pinsIn(node) {
	const repository = node.name === "uses" ? /^[\w.-]+\/[\w.-]+/.exec(node.text)?.[0] : void 0;
	return [...node.text.matchAll(MENTION)].map(([spelling, , ref = ""]) => ({
		node,
		spelling,
		ref,
		repository
	}));
}
const NEWEST = [
	1e400,
	1e400,
	1e400
];
function versionNamed(ref) {
	const [, prefix, digits] = VERSION.exec(ref) ?? [];
	if (digits === void 0) return void 0;
	const parts = digits.split(".").map(Number);
	let fixed = parts.length;
	if (prefix === "~") fixed = 2;
	if (prefix === "^") fixed = parts.findIndex((part) => part > 0) + 1 || parts.length;
	return NEWEST.map((open, index) => index < fixed ? parts[index] ?? open : open);
}
const versionOf = ({ ref, repository }) => ref === "latest" && repository === void 0 ? NEWEST : versionNamed(ref);
const isExact = (version) => version.every(Number.isFinite);
function byAge(a, b) {
	const index = a.findIndex((part, at) => part !== b[at]);
	return index < 0 ? 0 : Math.sign((a[index] ?? 0) - (b[index] ?? 0));
}
function releaseAt(ref, tags) {
	const commit = tags.get(ref) ?? ref;
	return [...tags].filter(([, tagged]) => tagged === commit).map(([tag]) => versionNamed(tag)).filter((version) => version !== void 0 && isExact(version)).sort(byAge).at(-1);
}
function moveFrom(was, is) {
	if (!was || !is) return "unproved";
	if (byAge(is, was) >= 0) return "no-older";
	return was.every((part, index) => part === 1e400 || part === is[index]) ? "unproved" : "older";
}
async function moveBetween(before, after, tagsOf) {
	if (before.ref === after.ref) return "no-older";
	const [was, is] = [versionOf(before), versionOf(after)];
	const byName = moveFrom(was, is);
	if (byName !== "unproved" || after.repository === void 0 || !tagsOf) return byName;
	const tags = await tagsOf(after.repository);
	return moveFrom(releaseAt(before.ref, tags) ?? was, releaseAt(after.ref, tags) ?? is);
}

// src/policy/gate-parts.ts
const checkNameOf = (job) => job.get("name")?.spelling ?? job.name;
const membersBut = (owner, keys) => owner.members.filter(({ name }) => !keys.split(" ").includes(name));
const unnamed = (step) => membersBut(step, "name timeout-minutes");
const programOf = ({ step }) => step.first("uses", "run");
const THRESHOLD_FLAG = /\s--fail-on[= ](low|medium|high|critical|never)\b/;
const inputOf = ({ step }, input) => step.get("with")?.members.find(({ name }) => name.toLowerCase() === input);
const thresholdGivenTo = (gate) => inputOf(gate, "fail-on")?.text ?? THRESHOLD_FLAG.exec(programOf(gate)?.text ?? "")?.[1];
function isAsStrict(before, after, failOn) {
	const [was = -1, is = -1] = [before, after].map((gate) => {
		const given = thresholdGivenTo(gate) ?? require_review_policy.strictest(failOn);
		return require_review_policy.THRESHOLDS.findIndex((name) => name === given);
	});
	return is >= 0 && is <= Math.max(was, 0);
}
function runsTheSame(before, after, failOn) {
	const [was = "", is = ""] = [before, after].map((gate) => withoutReleases(programOf(gate)?.text.trim() ?? ""));
	return was.replace(THRESHOLD_FLAG, "") === is.replace(THRESHOLD_FLAG, "") && (was === is || isAsStrict(before, after, failOn));
}
const pinsOf = ({ job }) => [job, ...job.get("steps")?.items ?? []].flatMap((step) => step.first("uses", "run") ?? []).flatMap(pinsIn);
const otherInputs = ({ step }) => require_review_guard.canonical(Object.fromEntries(step.get("with")?.members.map(({ name, spelling }) => [name.toLowerCase(), ["fail-on", "comment"].includes(name.toLowerCase()) ? void 0 : spelling]) ?? []));
function commentsNoLess(before, after) {
	const [was, is] = [before, after].map((gate) => inputOf(gate, "comment")?.spelling ?? "true");
	return is === was || is === "true";
}
function conditionFacet(owner) {
	const conditionOf = (gate) => require_conditions.parseCondition(gate[owner].get("if")?.spelling ?? "true");
	const waits = (gate) => owner === "step" || gate.job.get("needs") !== void 0;
	const outlives = (gate) => require_conditions.runsAfterFailure(gate[owner].get("if")?.spelling ?? "");
	return {
		nodes: (gate) => [gate[owner].get("if")],
		mayChange: (before, after) => require_review.implies(conditionOf(before), conditionOf(after)) && !(owner === "job" && waits(after) && outlives(before) && !outlives(after))
	};
}
const continuing = (owner) => ({
	nodes: (gate) => [gate[owner].get("continue-on-error")],
	mayChange: (_, after) => !after[owner].get("continue-on-error")?.value
});
const awaitedBy = ({ job }) => [...require_workflow.oneOrMore(job.get("needs")).map(({ text }) => text), ...require_workflow.withNeeds(job).slice(1).map(({ value }) => require_review_guard.canonical(value))];
function filesRunBy({ job, tree }) {
	return require_workflow.withNeeds(job).flatMap((owner) => owner.get("steps")?.items ?? []).flatMap((step) => {
		const folder = require_workflow.localPathOf(step.get("uses")?.text ?? "");
		const scripts = require_places.pathWordsIn(step.get("run")?.text ?? "").map(require_git_guard.normalPath).filter((path) => require_review.syntaxOfName(path));
		return folder === void 0 ? scripts : folder === "" ? require_workflow.actionFilesIn(folder) : tree.under(folder);
	}).map((path) => [path, tree.entry(tree.resolve(path).path)?.id]);
}
const FACETS = {
	action: {
		nodes: (gate) => [programOf(gate)],
		mayChange: runsTheSame
	},
	triggers: {
		nodes: ({ workflow }) => [workflow.get("on")],
		mayChange: (before, after) => require_triggers.triggersOf(before.workflow).every((old) => require_triggers.triggersOf(after.workflow).some((now) => require_triggers.firesWhenever(now, old, [
			"types",
			"branches",
			"tags",
			"paths",
			"workflows"
		]) && ["inputs", "secrets"].every((name) => now.filters.get(name)?.join() === old.filters.get(name)?.join())))
	},
	inputs: {
		nodes: ({ step }) => [step.get("with")],
		mayChange: (before, after, failOn) => otherInputs(before) === otherInputs(after) && commentsNoLess(before, after) && isAsStrict(before, after, failOn)
	},
	if: conditionFacet("step"),
	"job-if": conditionFacet("job"),
	continues: continuing("step"),
	"job-continues": continuing("job"),
	needs: {
		nodes: ({ job }) => [job.get("needs"), ...require_workflow.withNeeds(job).slice(1)],
		mayChange: (before, after) => !/\bneeds\s*[.[]/.test(after.job.spelling) && awaitedBy(after).every((job) => awaitedBy(before).includes(job))
	},
	"check-name": {
		nodes: ({ job }) => [job.get("name") ?? job],
		value: ({ job }) => checkNameOf(job)
	},
	step: { nodes: ({ step, job }) => step === job ? [] : membersBut(step, "name timeout-minutes uses run with if continue-on-error") },
	steps: {
		nodes: ({ job, step }) => job.get("steps")?.items.filter((other) => other !== step) ?? [],
		value: ({ job, step }) => job.get("steps")?.items.map((other) => other !== step && Object.fromEntries(unnamed(other).map(({ name, value }) => [name, typeof value === "string" && ["uses", "run"].includes(name) ? withoutReleases(value) : value])))
	},
	job: { nodes: ({ job }) => membersBut(job, "name timeout-minutes steps uses with if continue-on-error needs") },
	inherited: { nodes: ({ workflow, job }) => membersBut(workflow, `name run-name on jobs${job.get("permissions") ? " permissions" : ""}`) },
	files: {
		nodes: () => [],
		value: filesRunBy
	}
};
const PARTS = Object.keys(FACETS);
const contentOfNode = (node) => node ? require_review_guard.canonical([typeof node.key === "string" && node.key, node.value]) : "";
function valueOf(gate, part) {
	const { nodes, value } = FACETS[part];
	return require_review_guard.canonical(value ? value(gate) : nodes(gate).map(contentOfNode).filter(Boolean).sort());
}
const contentOfGate = (gate) => [...PARTS.map((part) => valueOf(gate, part)), ...pinsOf(gate).map(({ ref }) => ref)].join("\0");
const weakenedParts = (before, after, failOn) => PARTS.filter((part) => valueOf(before, part) !== valueOf(after, part) && !FACETS[part].mayChange?.(before, after, failOn));
function onlyIn(gate, other, part) {
	const theirs = FACETS[part].nodes(other).map(contentOfNode);
	return FACETS[part].nodes(gate).find((node) => node && !theirs.includes(contentOfNode(node)));
}

// src/policy/gate.ts
const NAMES_THE_ACTION = /^[^@]*agent-fence/i;
const RUNS_THE_COMMAND = /agent-fence(@\S+)?\s+(review|check|test)\b/;
const jobsIn = (store, { ciWorkflows }) => ciWorkflows.flatMap((file) => {
	const root = require_workflow.parseCiFile(store, file);
	return root instanceof require_review_guard.Node ? root.get("jobs")?.members ?? [] : [];
});
function gatesAmong(jobs, tree) {
	const gateAt = (job, step) => ({
		workflow: job.parent?.parent ?? job,
		job,
		step,
		tree
	});
	const isGate = (step) => NAMES_THE_ACTION.test(step.get("uses")?.text ?? "") || RUNS_THE_COMMAND.test(step.get("run")?.text ?? "");
	const gates = jobs.flatMap((job) => [job, ...job.get("steps")?.items ?? []].filter(isGate).map((step) => gateAt(job, step)));
	for (const { workflow } of gates) {
		const callers = jobs.filter((job) => require_workflow.localPathOf(job.get("uses")?.text ?? "") === workflow.file.path && !gates.some(({ step }) => step === job));
		gates.push(...callers.map((job) => gateAt(job, job)));
	}
	return gates;
}
const WEAKENS = {
	capability: "gate",
	direction: "wider",
	severity: "high"
};
async function compareReleases(before, after, tagsOf) {
	const oldPins = pinsOf(before);
	for (const [index, pin] of pinsOf(after).entries()) {
		const old = oldPins[index];
		const move = old ? await moveBetween(old, pin, tagsOf) : "unproved";
		if (move === "no-older") continue;
		const what = {
			kind: move === "older" ? "gate-older" : "gate-release-unproved",
			release: pin.spelling
		};
		return [{
			...WEAKENS,
			what,
			location: require_review.locate(pin.node, "head"),
			content: require_review_guard.digest(contentOfGate(after))
		}];
	}
	return [];
}
async function compareGate(before, after, failOn, tagsOf) {
	const parts = weakenedParts(before, after, failOn);
	const [first] = parts;
	if (first === void 0) return compareReleases(before, after, tagsOf);
	const [now, then] = [onlyIn(after, before, first), onlyIn(before, after, first)];
	const location = now || !then ? require_review.locate(now ?? after.step, "head") : require_review.locate(then, "base");
	const what = {
		kind: "gate-changed",
		parts: parts.map((part) => ({
			kind: "gate-part",
			part
		}))
	};
	return [{
		...WEAKENS,
		what,
		location,
		content: require_review_guard.digest(contentOfGate(after))
	}];
}
function namesakes(jobs, gates, names) {
	const mayBeNamed = (job, name) => checkNameOf(job) === name || checkNameOf(job).includes("${{") && job.spelling.includes(name);
	return jobs.filter((job) => !gates.some((gate) => gate.job === job) && names.some((name) => mayBeNamed(job, name)));
}
async function compareGates(store, base, head, failOn, tagsOf) {
	const [oldJobs, jobs] = [jobsIn(store, base), jobsIn(store, head)];
	const [before, after] = [gatesAmong(oldJobs, base.tree), gatesAmong(jobs, head.tree)];
	const { pairs, removed } = require_main.pairUp(before, after, contentOfGate, ({ job }) => `${job.file.path} ${job.name}`, ({ job }) => checkNameOf(job), () => "any");
	const names = before.map(({ job }) => checkNameOf(job));
	const decoys = require_main.pairUp(namesakes(oldJobs, before, names), namesakes(jobs, after, names), ({ file, name }) => `${file.path} ${name}`).added;
	return [
		...(await Promise.all(pairs.map(([old, current]) => compareGate(old, current, failOn, tagsOf)))).flat(),
		...removed.map((gate) => ({
			...WEAKENS,
			what: { kind: "gate-removed" },
			location: require_review.locate(programOf(gate) ?? gate.step, "base"),
			content: require_review_guard.digest("removed", contentOfGate(gate))
		})),
		...(removed.length > 0 ? [] : decoys).map((job) => ({
			...WEAKENS,
			what: {
				kind: "gate-namesake",
				name: checkNameOf(job)
			},
			location: require_review.locate(job, "head"),
			content: require_review_guard.digest("namesake", job.value)
		}))
	];
}

exports.RUNS_THE_COMMAND = RUNS_THE_COMMAND;
exports.compareGates = compareGates;
exports.gatesAmong = gatesAmong;
exports.jobsIn = jobsIn;
exports.programOf = programOf;