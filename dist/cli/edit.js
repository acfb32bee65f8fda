Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
const require_git_guard = require("./git-guard.js");
const require_demo = require("./demo.js");
const require_overview = require("./overview.js");
const require_main = require("./main.js");
const require_checkout = require("./checkout.js");
const require_review = require("./review.js");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_http = require("node:http");
let node_stream_consumers = require("node:stream/consumers");
const require_review_guard = require("./review-guard.js");
const require_failure = require("./failure.js");
const require_templates = require("./templates.js");
let node_path = require("node:path");
const require_compare_guard = require("./compare-guard.js");
const require_compare = require("./compare.js");
const require_explain = require("./explain.js");
const require_rules = require("./rules.js");
const require_test_results = require("./test-results.js");
const require_policy_edits = require("./policy-edits.js");
const require_diff = require("./diff.js");
const require_words = require("./words.js");
const require_add_agent = require("./add-agent.js");
const require_writer = require("./writer.js");
let node_fs_promises = require("node:fs/promises");
const require_memory = require("./memory.js");
const require_git = require("./git.js");
const require_next_commit = require("./next-commit.js");
const require_working_tree = require("./working-tree.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs_promises = require_rolldown_runtime.__toESM(node_fs_promises, 1);

// src/hosts/editor/server.ts
const HOST = "127.0.0.1";
const MOST_BODY_BYTES = 2e6;
const HEADERS = {
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
	"Cache-Control": "no-store",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy": "same-origin",
	"X-Content-Type-Options": "nosniff"
};
const ASSETS = /* @__PURE__ */ new Map([
	["", {
		file: "index.html",
		type: "text/html"
	}],
	["page.js", {
		file: "page.js",
		type: "text/javascript"
	}],
	["page.css", {
		file: "page.css",
		type: "text/css"
	}]
]);
const failure = (status, error) => [
	status,
	"application/json",
	JSON.stringify({ error })
];
function isOurs({ headers: { host, origin }, method, socket }) {
	return [HOST, "localhost"].some((name) => host === `${name}:${socket.localPort ?? ""}`) && (origin === void 0 ? method === "GET" : origin === `http://${host ?? ""}`);
}
async function serve(port, { queued, direct }) {
	const prefix = Buffer.from(`/${(0, node_crypto.randomBytes)(24).toString("hex")}/`);
	const handlers = {
		...queued,
		...direct
	};
	let queue = Promise.resolve();
	const answers = /* @__PURE__ */ new Map();
	function inTurn(work) {
		const answer = queue.then(work);
		queue = answer.catch(() => void 0);
		return answer;
	}
	async function replyTo(request) {
		const address = Buffer.from(request.url ?? "");
		if (!(address.length >= prefix.length && (0, node_crypto.timingSafeEqual)(address.subarray(0, prefix.length), prefix)) || !isOurs(request)) return failure(403, "Open the address that `agent-fence edit` printed.");
		const name = address.subarray(prefix.length).toString();
		const asset = ASSETS.get(name);
		if (request.method === "GET" && asset) return [
			200,
			asset.type,
			require_templates.readPageAsset(asset.file)
		];
		const handler = request.method === "POST" && Object.hasOwn(handlers, name) ? handlers[name] : void 0;
		if (!handler) return failure(404, "There is no such page.");
		if (!(Number(request.headers["content-length"]) <= MOST_BODY_BYTES)) return failure(413, "The edit is too large.");
		const body = require_review_guard.jsonIn(await (0, node_stream_consumers.text)(request));
		const run = () => Object.hasOwn(direct, name) ? handler(body) : inTurn(() => handler(body));
		const key = request.headers["idempotency-key"];
		const answer = typeof key === "string" ? require_main.cached(answers, key, run) : run();
		return [
			200,
			"application/json",
			JSON.stringify(await answer)
		];
	}
	const server = (0, node_http.createServer)((request, response) => {
		replyTo(request).catch((error) => failure(422, require_failure.describeFailure(error))).then(([status, type, body]) => response.writeHead(status, {
			...HEADERS,
			"Content-Type": `${type}; charset=utf-8`
		}).end(body));
	});
	await (0, node_events.once)(server.listen(port, HOST), "listening").catch((error) => {
		throw new require_git_guard.UserError(`Port ${port} cannot be used: ${require_git_guard.systemCause(error)}. Leave --port out to take a free one.`);
	});
	return `http://${HOST}:${server.address().port}${prefix.toString()}`;
}

// src/tools/editor/draft.ts
const hasEdits = ({ entries, choices, tests }) => choices.length > 0 || entries.some(({ original, text }) => original ?? text) || tests.some(({ original, resource }) => original ?? resource);
const isSameAction = (a, b) => a.capability === b.capability && a.resource === b.resource;
const isSameTest = (a, b) => isSameAction(a, b) && a.expected === b.expected;
function fitDraft({ entries, choices, tests }, form, savedTests) {
	const lists = form?.parts.flatMap(({ sections }) => sections.flatMap((section) => section.lists)) ?? [];
	const groups = form ? [form.tools, ...form.parts.flatMap((part) => part.groups)] : [];
	function fitOfEntry({ id, list, text, original }) {
		const saved = lists.find((item) => item.id === list)?.entries;
		if (!original) return saved || !text ? "fits" : "conflicts";
		if (saved?.some((entry) => entry.id === id)) return "fits";
		return saved?.some((entry) => entry.text === text) ? "done" : "conflicts";
	}
	const fitOfChoice = ({ group, name }) => groups.find(({ id }) => id === group)?.choices.some((choice) => choice.name === name) ? "fits" : "conflicts";
	function fitOfTest(test) {
		if (!test.original || savedTests.some(({ id }) => id === test.id)) return "fits";
		return savedTests.some((saved) => isSameTest(saved, test)) ? "done" : "conflicts";
	}
	const those = (fit) => ({
		entries: entries.filter((entry) => fitOfEntry(entry) === fit),
		choices: choices.filter((choice) => fitOfChoice(choice) === fit),
		tests: tests.filter((test) => fitOfTest(test) === fit)
	});
	return {
		fitting: those("fits"),
		conflicts: those("conflicts")
	};
}

// src/tools/editor/test-edits.ts
const isTestOf = (store, test, id) => require_compare_guard.contains(require_compare_guard.agentIds(store, test.agent), id);
function savedTestsOf(store, tests, id) {
	return tests.flatMap((test, testAt) => {
		const { agent, headless, actions } = test;
		if (!isTestOf(store, test, id)) return [];
		return [...require_main.groupBy(actions, ({ expected, capability }) => `${expected} ${capability}`).values()].flatMap((list) => list.map(({ expected, capability, resource }, actionAt) => ({
			id: require_review_guard.digest(agent, headless, expected, capability, resource),
			place: [testAt, actionAt],
			agent,
			headless,
			expected,
			capability,
			resource
		})));
	});
}
const keysOf = ({ place: [test, action], expected, capability }) => [
	"tests",
	test,
	expected,
	capability,
	action
];
function removeAction(policy, test) {
	const block = keysOf(test).slice(0, 2);
	policy.prune(keysOf(test), block.length + 1);
	if (!require_review_guard.EXPECTATIONS.some((expected) => policy.nodeAt([...block, expected]))) policy.prune(block);
}
function withTestEdits(text, agent, saved, edits) {
	const policy = require_policy_edits.policyRewriter(text);
	const written = saved.filter(({ id }) => !edits.some((edit) => edit.id === id));
	const removed = /* @__PURE__ */ new Set();
	for (const edit of edits) {
		const { expected, capability, resource } = edit;
		const originals = saved.filter(({ id }) => id === edit.id);
		const [old] = originals;
		for (const original of originals) removed.add(original);
		if (!resource) continue;
		if (require_git_guard.redact(resource) !== resource) throw new require_git_guard.UserError("A test cannot hold a secret, since it is committed.");
		const now = {
			agent,
			headless: false,
			id: "",
			place: [0, 0],
			...old,
			expected,
			capability,
			resource
		};
		const isTwin = (other) => isSameTest(other, now) && other.agent === now.agent && other.headless === now.headless;
		if (written.some(isTwin)) continue;
		written.push(now);
		if (!old) policy.set(["tests", require_rules.END], {
			agent,
			[expected]: { [capability]: [resource] }
		});
		else if (old.expected !== expected) policy.set([...keysOf(now).slice(0, -1), require_rules.END], resource);
		else {
			policy.set(keysOf(old), resource);
			removed.delete(old);
		}
	}
	for (const test of saved.toReversed()) if (removed.has(test)) removeAction(policy, test);
	return policy.text;
}

// src/tools/editor/preview.ts
const formFileOf = async (vendor, { workspace, source }) => source && (await vendor.edits()).formOf(workspace, source);
const testsOf = ({ ownPolicy }, { workspace, id }) => savedTestsOf(workspace.store, ownPolicy.tests, id);
async function filesOfDraft({ vendor, saved, policyText }, page, draft) {
	const agent = require_overview.agentAt(saved, page);
	const formFile = await formFileOf(vendor, agent);
	if (draft.tests.length > 0 && saved.ownPolicy.mistakes.length > 0) throw new require_git_guard.UserError("Tests cannot be changed while the policy file has a mistake. `agent-fence check` names it.");
	const tests = draft.tests.length > 0 ? testsOf(saved, agent) : [];
	const { fitting, conflicts } = fitDraft(draft, formFile?.form, tests);
	const files = /* @__PURE__ */ new Map();
	const text = formFile?.edited(fitting);
	if (text !== void 0 && text !== agent.source?.file.source.text) files.set(agent.path, text);
	const policy = fitting.tests.length > 0 ? withTestEdits(policyText, agent.id, tests, fitting.tests) : policyText;
	if (policy !== policyText) files.set(require_review_guard.POLICY_PATH, policy);
	return {
		files,
		hasConflicts: hasEdits(conflicts)
	};
}
function hiddenFilesOf({ saved, hidden }, page) {
	const { workspace, path: own, source } = require_overview.agentAt(saved, page);
	const files = workspace.files.map((file) => file.source).filter(({ path }) => !source || path === own);
	return new Map(files.filter(({ path }) => hidden.has(path)).map(({ path, text }) => [path, text]));
}
async function preview(context, page, draft, trial) {
	const { vendor, vendors, tip, base, saved, toCommit, hidden } = context;
	const { files } = await filesOfDraft(context, page, draft);
	const head = toCommit.with(new Map([...files].filter(([file]) => !hidden.has(file))));
	const analysis = new require_compare.Analysis(await require_review.readPolicy(tip), { vendors });
	const { report } = await require_review.reviewUnder(analysis, {
		vendors,
		tip,
		base,
		head,
		commits: {
			base: null,
			head: null,
			policy: null
		}
	});
	const unreviewed = new Map([...hiddenFilesOf(context, page), ...[...files].filter(([file]) => hidden.has(file))]);
	const edited = await analysis.read(unreviewed.size > 0 ? head.with(unreviewed) : head, require_review.noPath);
	const paged = require_overview.agentAt(edited, page);
	const { workspace, id, path } = paged;
	const isThisFile = (other) => other === path;
	const tests = edited.ownPolicy.tests.filter((test) => isTestOf(analysis.store, test, id));
	const policy = {
		...edited.ownPolicy,
		tests
	};
	const ownFiles = new Set(require_overview.filesOfPage(paged));
	const isOwnFile = (other) => ownFiles.has(other);
	const findings = await require_rules.settledFindings(analysis, edited, policy, isOwnFile);
	const rootLength = workspace.root === "" ? 0 : workspace.root.length + 1;
	const everyFile = require_main.lazy(() => head.under(workspace.root).map((file) => file.slice(rootLength)));
	return {
		saved,
		edited,
		unreviewed: [...unreviewed.keys()],
		report,
		paths: [...files.keys()],
		form: (await formFileOf(vendor, paged))?.form,
		findings: findings.filter(({ origin, waiver, rule, vendor: { id: vendorId } = workspace.vendor }) => isOwnFile(origin.position.path) && vendorId === workspace.vendor.id && !waiver && rule !== "boundary-test"),
		results: require_test_results.testResults(await analysis.surroundings(edited, policy, isThisFile)).filter(({ agent }) => agent === id),
		explanations: trial && require_explain.explain(workspace, id, trial.capability, trial.resource),
		filesOf: (language) => everyFile().filter((file) => require_compare_guard.contains(language, `${require_compare_guard.WORKSPACE}/${file}`))
	};
}

// src/report/html/agent-view.ts
const GROUP_HEADINGS = {
	filesystem: "Files to read and write",
	all: "Every kind of action",
	builtin: "Every built-in tool"
};
const headingOf = (subject) => (require_review_guard.isCapability(subject) ? require_review.CAPABILITY_WORDS[subject].heading : GROUP_HEADINGS[subject]) ?? subject;
const SYNTAXES = {
	wildcard: ["`*` stands for any text.", ""],
	regex: ["A regular expression for one whole command. `.*` stands for any text.", "npm test( .*)?"],
	glob: ["`*` stays inside a folder, and `**` crosses folders.", "src/**"],
	"deep-glob": ["`*` crosses folders, and a path covers all below it.", "src/**"],
	host: ["A host, with no `https://` and no path.", "docs.example.com"],
	"url-regex": ["A regular expression for the whole URL.", "https://docs\\.example\\.com/.*"],
	selector: ["`@server`, or `@server/tool`.", "@github/get_issue"]
};
const WILDCARD_EXAMPLES = {
	shell: "npm test *",
	mcp: "github/get_*",
	aws: "s3:ls",
	subagent: "planner"
};
const LISTS = {
	allow: "Allow",
	ask: "Always ask",
	deny: "Deny",
	evaluate: "A model decides",
	only: "Only these",
	except: "except"
};
function choicesView(vendor, { id, choices, written }) {
	const titles = {
		tools: "Tools that it has",
		trusted: "Tools that never ask, whatever the lists allow (allowedTools)",
		switches: "For commands",
		presets: `${vendor.title}'s presets`
	};
	const holdsNoSecret = ({ name, through = "" }) => require_git_guard.redact(name + through) === name + through;
	const withSpot = (choice) => {
		const place = written.find(({ text }) => text === choice.name);
		return {
			...choice,
			spot: place && require_overview.spotOf(place)
		};
	};
	return {
		id,
		title: titles[id],
		choices: choices.filter(holdsNoSecret).map(withSpot)
	};
}
function entryView({ id, text, position }) {
	const shown = require_git_guard.printable(require_git_guard.redact(text));
	return {
		id,
		text: shown,
		isMasked: shown !== text,
		spot: require_overview.spotOf({ position })
	};
}
const listTitle = ({ effect }, previous) => effect === "except" ? `${LISTS[previous?.effect ?? "allow"]}, ${LISTS.except}` : LISTS[effect];
function sectionView({ subject, syntax, hasTool, lists }) {
	const [hint, example] = SYNTAXES[syntax];
	return {
		subject,
		title: headingOf(subject),
		hint,
		example: syntax === "wildcard" ? WILDCARD_EXAMPLES[subject] ?? example : example,
		hasTool,
		lists: lists.map((list, at) => ({
			id: list.id,
			effect: list.effect,
			title: listTitle(list, lists[at - 1]),
			entries: list.entries.map(entryView)
		}))
	};
}
function descriptionOf({ workspace, id, source }) {
	if (source) return source.file.document?.root?.get("description")?.text ?? "";
	return require_compare.agentsIn(workspace).find((agent) => agent.id === id)?.description ?? "";
}
const noFormText = ({ workspace, path }, formsFor) => `Only ${formsFor.title}'s agents have a form. Change ${path === "" ? `${workspace.vendor.title}'s settings` : require_git_guard.code(path)} in a text editor, and this page follows.`;
function agentView(agent, form, formsFor) {
	const { workspace, page, id, path, source } = agent;
	const { vendor } = workspace;
	return {
		id: require_git_guard.printableName(id),
		page,
		vendor: vendor.title,
		path,
		description: require_git_guard.printable(require_git_guard.shorten(require_git_guard.redact(descriptionOf(agent)).trim(), 300)),
		cause: source && !source.loads ? require_words.whyUnloaded(require_words.unloadedFile(workspace, source)) : void 0,
		whyNoForm: source ? void 0 : noFormText(agent, formsFor),
		form: form && {
			tools: choicesView(vendor, form.tools),
			parts: form.parts.map(({ engine, groups, sections }) => ({
				title: `Under ${engine.toUpperCase()}`,
				groups: groups.map((group) => choicesView(vendor, group)),
				sections: sections.map(sectionView)
			}))
		}
	};
}

// src/report/html/preview-view.ts
const MOST_FILES = 3;
const MOST_CHANGES = 12;
const MOST_EXAMPLES = 3;
const MOST_FAILURES_OF_TEST = 2;
const filesText = (paths) => paths.length === 0 ? "No file of the repository, so far." : `${require_git_guard.counted(paths.length, "file")}: ${require_git_guard.codes(paths, MOST_FILES)}.`;
function trialView(explanations) {
	const nameOf = explanations.every(({ vendor }) => require_review_guard.isMainVendor(vendor)) ? require_git_guard.baseName : (path) => path;
	const loaded = explanations.filter(({ standIn }) => !standIn).map(require_explain.explanationJson);
	const answers = loaded.length > 0 ? loaded : explanations.map(require_explain.explanationJson);
	const agreed = require_main.only(require_main.unique(loaded.map(({ decision }) => decision)));
	const canBeKept = explanations.every(({ doubts, resource }) => doubts.length === 0 && !resource.includes("***"));
	return {
		answers: answers.map(({ engine, decision, outcome, reasons }) => ({
			engine,
			decision,
			outcome,
			reasons: reasons.map(({ text, location }) => ({
				text,
				place: location ? `line ${location.line} of ${require_git_guard.printable(nameOf(location.path))}` : ""
			}))
		})),
		expected: canBeKept && agreed !== "evaluate" ? agreed : void 0
	};
}
function exampleText(example) {
	const { action, before, after } = require_review.exampleParts(example);
	return `${action === "" ? "" : `${action}: `}${before} \u2192 ${after}`;
}
const changeView = (change) => ({
	label: require_review.labelOf(change),
	direction: change.direction,
	sentence: `${require_review.sentenceOf(change)}.`,
	examples: change.examples.slice(0, MOST_EXAMPLES).map(exampleText)
});
function testsView({ results }) {
	const tests = results.map(require_test_results.testResultJson);
	const failures = tests.flatMap(({ title, failures: all }) => all.slice(0, MOST_FAILURES_OF_TEST).map(({ message }) => `${require_git_guard.capitalized(title)}: ${message}`));
	return {
		passed: tests.filter(({ passed }) => passed).length,
		failures: require_main.unique(failures)
	};
}
const entriesIn = (form) => (form?.parts ?? []).flatMap(({ sections }) => sections).flatMap(({ lists, isAboutPaths }) => lists.flatMap(({ id, entries }) => entries.map((entry) => ({
	...entry,
	list: id,
	coversFiles: isAboutPaths && !require_compare_guard.liesOutside(entry.text)
}))));
const choicesIn = (form) => (form ? [form.tools, ...form.parts.flatMap(({ groups }) => groups)] : []).flatMap(({ id, choices, written }) => written.filter(({ text }) => choices.some(({ name }) => name === text)).map(({ text, position }) => ({
	text,
	position,
	list: id
})));
const shown = (text) => require_git_guard.printable(require_git_guard.redact(text));
function coveredFiles({ form, filesOf }, list, text) {
	const entry = entriesIn(form).find((item) => item.list === list && shown(item.text) === text);
	return entry?.coversFiles ? filesOf(entry.language).map(require_git_guard.printable) : [];
}
function notesView({ form, findings, filesOf }) {
	const bySpot = require_main.groupBy(findings, ({ mendedAt, origin }) => require_overview.spotOf(mendedAt ?? origin));
	const noteAt = (field, files) => ({
		list: field.list,
		text: shown(field.text),
		files: files && {
			text: filesText(files),
			isCut: files.length > MOST_FILES
		},
		findings: (bySpot.get(require_overview.spotOf(field)) ?? []).map((finding) => ({
			...require_overview.findingView(finding),
			rewritten: shown(field.text) === field.text ? finding.message.data.rewritten : void 0
		}))
	});
	const [entries, choices] = [entriesIn(form), choicesIn(form)];
	const spots = new Set([...entries, ...choices].map(require_overview.spotOf));
	return {
		notes: [...entries.map((entry) => noteAt(entry, entry.coversFiles ? filesOf(entry.language) : void 0)), ...choices.map((choice) => noteAt(choice))],
		findings: findings.map(require_overview.findingView).filter(({ spot }) => !spots.has(spot))
	};
}
function cautionOf({ report, findings }) {
	if (report.blocked) return void 0;
	const warnings = report.findings.filter((item) => require_review.isNews(item) && item.level === "warning" && !item.waiver).length;
	const errors = findings.filter(({ level }) => level === "error").length;
	if (warnings > 0) return `but with ${require_git_guard.counted(warnings, "new warning")}`;
	return errors > 0 ? `but this agent still has ${require_git_guard.counted(errors, "error")}` : void 0;
}
function previewView(preview) {
	const { report, explanations, saved, edited, paths } = preview;
	return {
		isBlocked: report.blocked,
		headline: require_review.headline(report),
		caution: cautionOf(preview),
		changes: report.changes.slice(0, MOST_CHANGES).map(changeView),
		...notesView(preview),
		tests: testsView(preview),
		trial: explanations && trialView(explanations),
		diffs: paths.map((path) => ({
			path: require_git_guard.printable(path),
			lines: require_diff.diffOf(saved, edited, path)
		}))
	};
}

// src/report/html/test-view.ts
const testViews = (tests, agentId) => require_main.uniqueBy(tests, ({ id }) => id).map(({ id, agent, headless, expected, capability, resource }) => {
	const shown = require_git_guard.printable(require_git_guard.redact(resource));
	const notes = [agent !== agentId && `It tests every agent that matches ${require_git_guard.code(agent)}.`, headless && "It tests a run with nobody to ask."];
	return {
		id,
		expected,
		capability,
		resource: shown,
		isMasked: shown !== resource,
		isHeadless: headless,
		note: notes.filter(Boolean).join(" ")
	};
});

// src/hosts/editor/requests.ts
const textIn = (body, key) => require_review_guard.textAt(body, key) ?? "";
const textsIn = (body, key) => require_review_guard.itemsAt(body, key).filter((item) => typeof item === "string");
const textOrNullIn = (body, key) => require_review_guard.at(body, key) === null ? null : textIn(body, key);
function trialIn(data) {
	const [capability, resource] = [textIn(data, "capability"), textIn(data, "resource")];
	return require_review_guard.isCapability(capability) && capability !== "iam" && resource !== "" ? {
		capability,
		resource
	} : void 0;
}
function entryIn(item) {
	const original = require_review_guard.at(item, "original");
	return {
		id: textIn(item, "id"),
		list: textIn(item, "list"),
		place: textIn(item, "place"),
		text: textOrNullIn(item, "text"),
		...original !== void 0 && { original: {
			text: textIn(original, "text"),
			siblings: textsIn(original, "siblings")
		} }
	};
}
function keptTestIn(item) {
	const capability = textIn(item, "capability");
	const expected = require_review_guard.EXPECTATIONS.find((name) => name === require_review_guard.at(item, "expected"));
	return expected && require_review_guard.isCapability(capability) ? {
		expected,
		capability,
		resource: textIn(item, "resource")
	} : void 0;
}
function testIn(item) {
	const [test, original] = [keptTestIn(item), keptTestIn(require_review_guard.at(item, "original"))];
	return test && {
		...test,
		id: textIn(item, "id"),
		resource: textOrNullIn(item, "resource"),
		original
	};
}
function draftIn(body) {
	const items = (key) => require_review_guard.itemsAt(body, "draft", key);
	return {
		entries: items("entries").map(entryIn),
		choices: items("choices").map((item) => ({
			group: textIn(item, "group"),
			name: textIn(item, "name"),
			isOn: require_review_guard.at(item, "isOn") === true
		})),
		tests: items("tests").flatMap((item) => testIn(item) ?? [])
	};
}
function contentIn(data) {
	const typed = require_review_guard.at(data, "typed");
	return {
		path: textIn(data, "path"),
		branch: textIn(data, "branch"),
		draft: draftIn(data),
		typed: Object.fromEntries(Object.keys(typed ?? {}).map((name) => [name, textIn(typed, name)]))
	};
}

// src/hosts/editor/draft-store.ts
const VERSION = 1;
const [PRIVATE_FOLDER, PRIVATE_FILE] = [448, 384];
const ID = /^[\w-]{1,64}$/;
var DraftStore = class {
	#folder;
	constructor(gitFolder) {
		this.#folder = node_path.default.join(gitFolder, `${require_main.PRODUCT.name}-drafts`);
	}
	#fileOf(id) {
		if (!ID.test(id)) throw new require_git_guard.UserError(`${require_git_guard.code(id)} cannot name a draft.`);
		return node_path.default.join(this.#folder, `${id}.json`);
	}
	async #read(id) {
		const file = this.#fileOf(id);
		const unreadable = (cause) => ({
			id,
			problem: `The draft in ${require_git_guard.code(file, 400)} cannot be read: ${cause}.`
		});
		try {
			const [text, { mtimeMs }] = await Promise.all([node_fs_promises.default.readFile(file, "utf8"), node_fs_promises.default.stat(file)]);
			const data = require_review_guard.jsonIn(text);
			const content = contentIn(data);
			if (Number(require_review_guard.at(data, "version")) > VERSION) return unreadable(`a newer ${require_main.PRODUCT.name} wrote it`);
			if (require_review_guard.canonical(data) !== require_review_guard.canonical({
				version: VERSION,
				...content
			})) return unreadable("it is damaged");
			return {
				id,
				time: mtimeMs,
				...content
			};
		} catch (error) {
			return require_git_guard.statOf(file) && unreadable(require_git_guard.systemCause(error));
		}
	}
	async list() {
		const ids = (require_git_guard.statOf(this.#folder)?.isDirectory() ? await node_fs_promises.default.readdir(this.#folder) : []).filter((name) => name.endsWith(".json")).map((name) => node_path.default.basename(name, ".json"));
		const all = await Promise.all(ids.filter((id) => ID.test(id)).map((id) => this.#read(id)));
		return {
			drafts: all.filter((item) => item !== void 0 && "time" in item).sort((a, b) => b.time - a.time),
			unreadable: all.filter((item) => item !== void 0 && "problem" in item)
		};
	}
	async add(id, content) {
		const file = this.#fileOf(id);
		const unfinished = `${file}.${crypto.randomUUID()}`;
		try {
			await node_fs_promises.default.mkdir(this.#folder, {
				recursive: true,
				mode: PRIVATE_FOLDER
			});
			await node_fs_promises.default.writeFile(unfinished, JSON.stringify({
				version: VERSION,
				...content
			}), {
				mode: PRIVATE_FILE,
				flush: true
			});
			await node_fs_promises.default.rename(unfinished, file);
		} catch (error) {
			if (require_git_guard.statOf(unfinished)) await node_fs_promises.default.rm(unfinished);
			throw new require_git_guard.UserError(`${require_git_guard.code(this.#folder, 400)} cannot be written: ${require_git_guard.systemCause(error)}.`);
		}
	}
	async remove(ids) {
		for (const file of ids.map((id) => this.#fileOf(id))) if (require_git_guard.statOf(file)) await node_fs_promises.default.rm(file, { force: true });
	}
};

// src/hosts/editor/disk-stamp.ts
const STATUS = [
	"--no-optional-locks",
	"status",
	"--porcelain",
	"-z",
	"--no-renames",
	"--ignore-submodules=dirty"
];
const EVERY_FILE = ["--untracked-files=all", "--ignored=matching"];
const GIT_FILES = [
	"index",
	"MERGE_HEAD",
	"shallow"
];
function timesOf(file) {
	const stats = require_git_guard.statOf(file);
	return stats ? [
		file,
		stats.ino,
		stats.size,
		stats.mtimeMs,
		stats.ctimeMs
	].join() : "";
}
async function diskState(git, gitFolder, unlisted) {
	const [status, branch, commits] = await Promise.all([
		git.git([...STATUS, ...EVERY_FILE]),
		git.git(["branch", "--show-current"]),
		git.git([
			"show-ref",
			"--head",
			...require_git.DEFAULT_BRANCHES
		]).catch(() => "")
	]);
	const records = status.split("\0").filter(Boolean);
	const nameIn = (record) => record.slice(3).replace(/\/$/, "");
	const changed = records.filter((record) => !record.startsWith("!!"));
	const tops = records.filter((record) => record.startsWith("!!")).map(nameIn);
	const ignored = require_working_tree.ignoredVendorFiles(git.root, require_checkout.LAYOUTS, tops, unlisted.links, require_checkout.currentFolder(git));
	const files = [...require_main.unique([
		...changed.map(nameIn),
		...ignored,
		...unlisted.hidden
	]).map((name) => node_path.default.join(git.root, name)), ...GIT_FILES.map((name) => node_path.default.join(gitFolder, name))];
	const facts = [
		branch,
		commits,
		...changed,
		...files.map(timesOf)
	];
	return {
		stamp: (0, node_crypto.createHash)("sha256").update(facts.join("\0")).digest("hex"),
		branch: branch.trim()
	};
}

// src/hosts/editor/reading.ts
var Reading = class {
	git;
	gitFolder;
	#latest;
	#unlisted = {
		links: [],
		hidden: []
	};
	#opened = [];
	constructor(git, gitFolder) {
		this.git = git;
		this.gitFolder = gitFolder;
	}
	look() {
		return diskState(this.git, this.gitFolder, this.#unlisted);
	}
	forget() {
		this.#latest = void 0;
	}
	async asOf(stamp) {
		const latest = this.#latest;
		return latest && (latest.stamp === stamp || latest.stamp === (await this.look()).stamp) ? latest : this.reload();
	}
	async reload() {
		this.forget();
		for (const git of this.#opened.splice(0)) git.close();
		const state = await this.look();
		const checkout = await require_checkout.openCheckout();
		this.#opened.push(checkout.git);
		this.#unlisted = {
			links: checkout.repository.tree.links,
			hidden: checkout.hidden
		};
		const policyText = require_writer.readToEdit(checkout.git, ".github/agent-fence.yml") ?? require_templates.readTemplate("policy.yml");
		const [trees, next] = await Promise.all([this.#defaultBranch(), require_next_commit.nextCommit(checkout.git)]);
		return this.#latest = {
			...checkout,
			...trees,
			...state,
			vendor: require_main.MAIN_VENDOR,
			vendors: require_main.VENDORS,
			saved: checkout.repository,
			toCommit: await require_review.Tree.open(next),
			policyText
		};
	}
	async #defaultBranch() {
		try {
			const [git, range] = await require_git.GitRepository.openRange(process.cwd(), void 0);
			this.#opened.push(git);
			const snapshotOf = git.snapshotsNear(range.base);
			const treeOf = require_main.memoize(async (commit) => require_review.Tree.open(await snapshotOf(commit)));
			return {
				tip: await treeOf(range.tip),
				base: await treeOf(range.base),
				whyNoBase: void 0
			};
		} catch (error) {
			if (!(error instanceof require_git_guard.UserError)) throw error;
			const empty = await require_review.Tree.open(require_memory.memorySnapshot({}));
			return {
				tip: empty,
				base: empty,
				whyNoBase: error.message
			};
		}
	}
};

// src/hosts/editor/workbench.ts
const versionOf = (loaded, page) => require_review_guard.digest(require_overview.agentAt(loaded.saved, page).source?.file.source.text ?? "", loaded.policyText, loaded.branch);
function caveatOf({ whyNoBase }, unreviewed) {
	return [whyNoBase !== void 0 && `With no default branch to compare with, everything counts as new. \`review\` says: ${whyNoBase}`, unreviewed.length > 0 && `Git ignores or overlooks ${require_git_guard.codes(unreviewed, 3)}, so no review would see that, and the verdict leaves it out.`].filter(Boolean).join(" ") || void 0;
}
async function fixOf({ analysis, saved, branch }, id) {
	const named = (await require_overview.openFindings(analysis, saved)).filter((finding) => require_overview.idOfFinding(finding) === id);
	const [finding] = await require_rules.provedFixes(analysis, saved, named);
	const fix = finding && require_rules.proposedFix(saved, finding);
	if (!fix) throw new require_git_guard.UserError("That finding is gone, or no longer has a fix.");
	return {
		files: fix.files,
		version: require_review_guard.digest([...fix.files], branch)
	};
}
function repositoryCalls(reading, drafts) {
	const reload = () => reading.reload();
	return {
		async overview() {
			const { git, analysis, saved } = await reload();
			const templates = [...require_add_agent.templateDescriptions()].map(([name, description]) => ({
				name,
				description
			}));
			const repository = require_git_guard.printable(node_path.default.basename(git.root));
			return {
				...require_overview.overviewView(await require_overview.overviewOf(analysis, saved), require_templates.readExplanations()),
				repository,
				templates,
				templatesFor: require_main.MAIN_VENDOR.title
			};
		},
		async agent(body) {
			const { saved } = await reading.asOf(textIn(body, "stamp"));
			const agent = require_overview.agentAt(saved, textIn(body, "path"));
			return {
				...agentView(agent, (await formFileOf(require_main.MAIN_VENDOR, agent))?.form, require_main.MAIN_VENDOR),
				tests: testViews(testsOf(saved, agent), agent.id),
				pages: saved.workspaces.flatMap(require_overview.pagedAgents).map(({ page }) => page)
			};
		},
		async preview(body) {
			const file = textIn(body, "path");
			const loaded = await reading.asOf(textIn(body, "stamp"));
			const judged = await preview(loaded, file, draftIn(body), trialIn(require_review_guard.at(body, "trial")));
			return {
				...previewView(judged),
				version: versionOf(loaded, file),
				caveat: caveatOf(loaded, judged.unreviewed)
			};
		},
		async files(body) {
			const file = textIn(body, "path");
			const loaded = await reading.asOf(textIn(body, "stamp"));
			const judged = await preview(loaded, file, draftIn(body), void 0);
			return { files: coveredFiles(judged, textIn(body, "list"), textIn(body, "text")) };
		},
		async save(body) {
			const loaded = await reload();
			const file = textIn(body, "path");
			if (versionOf(loaded, file) !== textIn(body, "version")) return { isSaved: false };
			const { files, hasConflicts } = await filesOfDraft(loaded, file, draftIn(body));
			if (hasConflicts) return { isSaved: false };
			await require_writer.writeFiles(loaded.git, files);
			reading.forget();
			await drafts.remove(textsIn(body, "stored")).catch(() => void 0);
			return { isSaved: true };
		},
		async fixes(body) {
			const { analysis, saved } = await reading.asOf(textIn(body, "stamp"));
			return { ids: [...await require_rules.provedFixes(analysis, saved, await require_overview.openFindings(analysis, saved))].map(require_overview.idOfFinding) };
		},
		async previewFix(body) {
			const loaded = await reload();
			const { files, version } = await fixOf(loaded, textIn(body, "id"));
			const fixed = await loaded.analysis.reread(loaded.saved, files);
			return {
				diffs: [...files.keys()].map((file) => ({
					path: require_git_guard.printable(file),
					lines: require_diff.diffOf(loaded.saved, fixed, file)
				})),
				version
			};
		},
		async saveFix(body) {
			const loaded = await reload();
			const { files, version } = await fixOf(loaded, textIn(body, "id"));
			if (version !== textIn(body, "version")) return { isSaved: false };
			await require_writer.writeFiles(loaded.git, files);
			reading.forget();
			return { isSaved: true };
		},
		async create(body) {
			const checkout = require_checkout.withValidPolicy(await reload());
			const added = await require_add_agent.addAgent(checkout, textIn(body, "name"), { template: textIn(body, "template") }, () => Promise.resolve(false));
			reading.forget();
			return { path: added.file };
		}
	};
}
async function workbench(git) {
	const gitFolder = (await git.git(["rev-parse", "--absolute-git-dir"])).replace(/\r?\n$/, "");
	const [reading, drafts] = [new Reading(git, gitFolder), new DraftStore(gitFolder)];
	return {
		queued: repositoryCalls(reading, drafts),
		direct: {
			watch: async () => ({
				...await reading.look(),
				...await drafts.list()
			}),
			async storeDraft(body) {
				const added = require_review_guard.at(body, "added");
				if (added !== void 0) await drafts.add(textIn(added, "id"), contentIn(added));
				await drafts.remove(textsIn(body, "removed"));
				return {};
			}
		}
	};
}

// src/hosts/editor/edit.ts
const OPENERS = {
	darwin: "open",
	win32: "explorer.exe"
};
async function editCommand(id, { port = "0", open }) {
	if (!/^\d+$/.test(port) || Number(port) > 65535) throw new require_git_guard.UserError("--port takes a number up to 65535.");
	const { git, repository, workspace } = await require_checkout.openCheckout();
	require_checkout.refuseUnknownAgents(repository, id === void 0 ? [] : [id]);
	const agent = [workspace, ...repository.workspaces].flatMap(require_overview.pagedAgents).find((item) => item.id === id);
	const page = agent ? `#${encodeURIComponent(agent.page)}` : "";
	const address = await serve(Number(port), await workbench(git)) + page;
	require_review.print(address);
	console.error("The editor runs at this address until you press Ctrl+C. Whoever has the address can edit your agents.");
	await require_demo.reviewDemo(require_main.MAIN_VENDOR);
	if (open) (0, node_child_process.spawn)(OPENERS[process.platform] ?? "xdg-open", [address], {
		cwd: "/",
		stdio: "ignore",
		detached: true
	}).on("error", () => console.error("No browser could be started. Open the address yourself.")).unref();
	return require_main.EXIT.passed;
}

exports.editCommand = editCommand;