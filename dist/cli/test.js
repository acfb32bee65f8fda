Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_git_guard = require("./git-guard.js");
const require_rules = require("./rules.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_test_results = require("./test-results.js");
const require_policy_edits = require("./policy-edits.js");
const require_generate_ceilings = require("./generate-ceilings.js");
const require_generate_tests = require("./generate-tests.js");
const require_main = require("./main.js");
const require_checkout = require("./checkout.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_review_policy = require("./review-policy.js");
const require_memory = require("./memory.js");
let node_child_process = require("node:child_process");
let node_readline = require("node:readline");
const require_templates = require("./templates.js");
const require_writer = require("./writer.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/syntax/append.ts
function inBrackets({ notation, file: { text } }, parent, last, additions) {
	const end = require_review_guard.lastOffset(last);
	const separator = require_review_guard.lineStart(text, parent.end - 1) <= end ? ", " : `,${require_review_guard.lineBreakOf(text)}${require_review_guard.indentAt(text, require_review_guard.entryStart(last))}`;
	const entries = additions.map(([key, value]) => notation.onOneLine(require_rules.dataWith(void 0, [key], value), parent));
	return require_rules.applyEdit(text, {
		start: end,
		end,
		text: entries.map((entry) => separator + entry.slice(1, -1).trim()).join("")
	});
}
function onLines(document, section, additions) {
	const edits = additions.map(([key, value]) => require_rules.insert(document, [section, key], value));
	const start = edits[0]?.start ?? 0;
	return require_rules.applyEdit(document.file.text, {
		start,
		end: start,
		text: edits.map(({ text }) => text).join("")
	});
}
function withAppended(open, text, section, [first, ...rest]) {
	if (!first) return text;
	const { document } = open(text).set([section, first[0]], first[1]);
	const parent = document.root?.get(section);
	const last = parent?.children.at(-1);
	if (!parent || !last || rest.length === 0) return document.file.text;
	const result = open(require_review_guard.isBracketed(parent) ? inBrackets(document, parent, last, rest) : onLines(document, section, rest));
	const grown = parent.isObject ? {
		...parent.value,
		...Object.fromEntries(rest)
	} : [...parent.value, ...rest.map(([, value]) => value)];
	const expected = require_rules.dataWith(document.root?.value, [section], grown);
	if (result.document.error || require_review_guard.canonical(result.document.root?.value) !== require_review_guard.canonical(expected)) throw new require_git_guard.Refusal({
		kind: "cannot-edit",
		path: document.file.path,
		keys: [section]
	});
	return result.text;
}

// src/tools/scaffold/extend-policy.ts
const USABLE_SHARE = .9;
function valuesIn(data) {
	if (typeof data !== "object" || data === null) return 1;
	return (Array.isArray(data) ? data : Object.entries(data).flat()).reduce((sum, item) => sum + valuesIn(item), 1);
}
const bytesIn = (text) => new TextEncoder().encode(text).length;
function takeWhile(all, fits) {
	const items = [];
	for (const item of all) {
		if (!fits(item)) return {
			items,
			isAll: false
		};
		items.push(item);
	}
	return {
		items,
		isAll: true
	};
}
function extendPolicy(text, roles, tests) {
	const { notation, root } = require_policy_edits.policyRewriter(text).document;
	let values = valuesIn(root?.value);
	let bytes = bytesIn(text);
	const fits = (section, [key, value]) => {
		values += 1 + valuesIn(value);
		bytes += bytesIn(notation.onLines({ [section]: require_rules.dataWith(void 0, [key], value) }, root).join("\r\n"));
		return values <= require_git_guard.LIMITS.values * USABLE_SHARE && bytes <= require_git_guard.LIMITS.fileBytes * USABLE_SHARE;
	};
	const ofRole = ({ name, agent, ceiling }) => [name, {
		agents: [agent],
		ceiling
	}];
	const ofTest = (test) => [require_rules.END, test];
	const fittingRoles = takeWhile(roles, (role) => fits("roles", ofRole(role)));
	const fittingTests = takeWhile(tests, (test) => fits("tests", ofTest(test)));
	const withRoles = withAppended(require_policy_edits.policyRewriter, text, "roles", fittingRoles.items.map(ofRole));
	return {
		text: withAppended(require_policy_edits.policyRewriter, withRoles, "tests", fittingTests.items.map(ofTest)),
		roles: fittingRoles,
		tests: fittingTests
	};
}

// src/report/live-results.ts
const shown = ({ agent, capability, resource, topic, ours, isUnsure, theirs, theirRule, file }) => ({
	agent,
	capability,
	resource: require_git_guard.redact(resource),
	topic,
	agrees: ours === theirs,
	ours,
	isUnsure,
	theirs,
	theirRule: theirRule === void 0 ? void 0 : require_git_guard.redact(JSON.stringify(theirRule)),
	file: require_git_guard.redact(file.replace(/\s*\n\s*/g, " ").trim())
});
const liveJson = (results, { release, system }) => ({
	tool: {
		name: require_main.PRODUCT.name,
		version: require_main.PRODUCT.version
	},
	kiro: release ?? null,
	system,
	results: results.map(shown)
});
function liveText(results, { release, system }, vendorTitle) {
	const disagreements = results.map(shown).filter(({ agrees }) => !agrees);
	const entries = disagreements.map(({ agent, capability, resource, topic, ours, isUnsure, theirs, theirRule, file }) => [
		`- ${require_git_guard.code(agent)}, ${capability} ${require_git_guard.code(resource)}: agent-fence says ${ours}${isUnsure ? " (not sure)" : ""}, and ${vendorTitle} says ${require_git_guard.code(theirs)}.`,
		...topic === void 0 ? [] : [`  - The question: ${topic}?`],
		`  - ${vendorTitle}'s rule: ${theirRule === void 0 ? "none" : require_git_guard.code(theirRule, 400)}`,
		`  - The agent: ${require_git_guard.code(file, 2e3)}`
	].join("\n"));
	return [
		`${require_main.PRODUCT.name} ${require_main.PRODUCT.version} against ${vendorTitle} ${release === void 0 ? "of an unknown release" : require_git_guard.code(release)}, on ${system}.`,
		...entries,
		disagreements.length === 0 ? `${vendorTitle} agrees on all ${require_git_guard.counted(results.length, "action")}.` : `${vendorTitle} disagrees on ${disagreements.length} of ${require_git_guard.counted(results.length, "action")}. Trust ${vendorTitle}, and please report this ${require_main.whereToReport()}.`
	].join("\n\n");
}

// src/tools/live/compare-answers.ts
async function compareAnswers(vendor, { engine }, { files, questions }, { answers }) {
	const [workspace] = (await new require_compare.Analysis({
		...require_review_policy.policyOf([], ""),
		engines: [engine]
	}, { vendors: [vendor] }).read(await require_review.Tree.open(require_memory.memorySnapshot(files)))).workspaces;
	return questions.map((question, index) => {
		const loaded = workspace.rosters[0]?.agents.get(question.agent);
		if (!loaded) throw new require_git_guard.Refusal({
			kind: "no-such-agent",
			id: question.agent,
			known: []
		});
		const agent = {
			...loaded,
			access: (capability) => require_compare.rulesOf(loaded.access(capability))
		};
		const { decisive, doubts } = require_rules.decideAction(workspace, agent, question.capability, question.resource);
		return {
			...question,
			ours: require_compare.plain(decisive.decidedBy.decision),
			isUnsure: doubts.length > 0,
			theirs: answers[index]?.decision ?? "",
			theirRule: answers[index]?.rule,
			file: files[loaded.path] ?? ""
		};
	});
}

// src/hosts/cli/peer.ts
const PATIENCE_MS = 6e4;
async function withPeer([program, ...args], cwd, env, work) {
	const child = (0, node_child_process.spawn)(program, args, {
		cwd,
		env,
		stdio: "pipe"
	});
	const send = (message) => child.stdin.write(`${JSON.stringify({
		jsonrpc: "2.0",
		...message
	})}\n`);
	const waiting = /* @__PURE__ */ new Map();
	const notifications = [];
	let complaint = "";
	child.stdin.on("error", () => void 0);
	child.stderr.setEncoding("utf8").on("data", (text) => complaint = (complaint + text).slice(-400));
	(0, node_readline.createInterface)({ input: child.stdout }).on("line", (line) => {
		const message = require_review_guard.jsonIn(line);
		const [method, id] = [require_review_guard.textAt(message, "method"), require_review_guard.at(message, "id")];
		if (method === void 0) waiting.get(id)?.({
			result: require_review_guard.at(message, "result"),
			error: require_review_guard.at(message, "error")
		});
		else if (id !== void 0) send({
			id,
			error: {
				code: -32601,
				message: "Method not found"
			}
		});
		else notifications.push({
			method,
			params: require_review_guard.at(message, "params")
		});
	});
	const timer = setTimeout(() => child.emit("error", /* @__PURE__ */ new Error(`it gave no answer in ${PATIENCE_MS / 1e3} seconds`)), PATIENCE_MS);
	const ended = new Promise((_, reject) => {
		child.on("error", (error) => reject(new require_git_guard.UserError(error.code === "ENOENT" ? `${require_git_guard.code(program)} is not installed, or not on PATH.` : `${require_git_guard.code(program)} failed: ${require_git_guard.systemCause(error)}.`)));
		child.on("close", () => reject(new require_git_guard.UserError(`${require_git_guard.code(program)} ended before it answered. Check that it is signed in. It said ${require_git_guard.code(complaint.trim(), 400)}.`)));
	});
	const request = (method, params) => new Promise((resolve) => {
		timer.refresh();
		const id = waiting.size + 1;
		waiting.set(id, resolve);
		send({
			id,
			method,
			params
		});
	});
	try {
		return await Promise.race([work({
			request,
			notifications
		}), ended]);
	} finally {
		clearTimeout(timer);
		child.stdin.end();
		child.kill();
	}
}

// src/hosts/cli/live.ts
async function askIn(live, { files, questions }) {
	const scratch = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)(node_path.default.join((0, node_os.tmpdir)(), "agent-fence-")));
	const [folder, home] = [node_path.default.join(scratch, "workspace"), node_path.default.join(scratch, "home")];
	try {
		(0, node_fs.mkdirSync)(home);
		for (const [name, text] of Object.entries(files)) {
			(0, node_fs.mkdirSync)(node_path.default.dirname(node_path.default.join(folder, name)), { recursive: true });
			(0, node_fs.writeFileSync)(node_path.default.join(folder, name), text);
		}
		return await withPeer(live.command, folder, {
			...process.env,
			[live.homeVariable]: home
		}, (peer) => live.ask(peer, folder, questions));
	} finally {
		(0, node_fs.rmSync)(scratch, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	}
}
async function trialOfTests(live, only) {
	const { analysis, workspace } = require_checkout.withValidPolicy(await require_checkout.openCheckout([live.engine]));
	const hasCapability = (capability) => workspace.rosters.some(({ fallback }) => require_compare.possible(fallback.access(capability)) !== require_compare_guard.NOTHING);
	const questions = analysis.policy.tests.filter(({ agent }) => require_compare_guard.namesMainVendor(agent)).flatMap((test) => {
		const agents = require_rules.testedAgents(test, workspace);
		if (agents.length === 0 && (only ?? test.agent) === test.agent) throw new require_git_guard.UserError(`The test of ${require_git_guard.code(test.agent)} names no agent that the ${live.engine} engine loads here. See \`agent-fence check\`.`);
		return agents.filter(({ id }) => (only ?? id) === id).flatMap(({ id }) => test.actions.filter(({ capability }) => hasCapability(capability)).map(({ capability, resource }) => ({
			agent: id,
			capability,
			resource
		})));
	});
	if (questions.length === 0) throw new require_git_guard.UserError(`There is no boundary test to ask ${require_main.MAIN_VENDOR.title} about. \`agent-fence test --generate\` writes some, and --probes needs none.`);
	return {
		questions: require_main.uniqueBy(questions, require_review_guard.canonical),
		files: live.copyOf(workspace, questions.map(({ agent }) => agent))
	};
}
async function liveCommand(only, { probes, format }) {
	require_checkout.refuseOtherVendors(only === void 0 ? [] : [only], probes ? "--probes" : "--live");
	const live = await require_main.MAIN_VENDOR.live();
	const trial = probes ? live.probes : await trialOfTests(live, only);
	const answers = await askIn(live, trial);
	const results = await compareAnswers(require_main.MAIN_VENDOR, live, trial, answers);
	const setting = {
		release: answers.release,
		system: `${process.platform} ${process.arch}`
	};
	require_review.print(format === "json" ? require_review.toJson(liveJson(results, setting)) : liveText(results, setting, require_main.MAIN_VENDOR.title));
	return results.every(({ ours, theirs }) => ours === theirs) ? require_main.EXIT.passed : require_main.EXIT.blocked;
}

// src/hosts/cli/test.ts
const MOST_NAMED = 8;
function writtenText(what, { items, isAll }) {
	const ids = items.map(({ agent = "" }) => agent);
	const lines = ids.length > 0 ? [`Wrote ${what} of ${require_git_guard.codes(ids, MOST_NAMED)} to ${require_review_guard.POLICY_PATH}.`] : [];
	if (!isAll) lines.push(`Some agents are still without ${what}, since ${require_review_guard.POLICY_PATH} is near the limits of a file. Let agents that are alike share them by a pattern, such as \`service-*\`.`);
	return lines.join("\n") || `No agent is without ${what}.`;
}
async function generate({ git, analysis, repository }, only, withCeilings) {
	const policy = await require_templates.policyToEdit(git);
	const isWanted = (id) => (only ?? id) === id;
	const tested = new Set(policy.tests.flatMap((test) => repository.workspaces.flatMap((workspace) => require_rules.testedAgents(test, workspace))).map(({ id }) => id));
	const tests = require_generate_tests.generateTests(repository.workspaces, (id) => isWanted(id) && !tested.has(id));
	const roles = withCeilings ? require_generate_ceilings.generateCeilings(await require_main.MAIN_VENDOR.edits(), analysis, repository, isWanted) : [];
	const extended = extendPolicy(policy.content, roles, tests);
	if (extended.text !== policy.content) await require_writer.writeFiles(git, /* @__PURE__ */ new Map([[require_review_guard.POLICY_PATH, extended.text]]));
	console.error(writtenText("tests", extended.tests));
	if (withCeilings) console.error(writtenText("ceilings", extended.roles));
}
async function testCommand(only, options) {
	if (options.ceilings && !options.generate) throw new require_git_guard.UserError("--ceilings goes with --generate.");
	if (options.generate) await generate(require_checkout.withValidPolicy(await require_checkout.openNextCommit()), only, options.ceilings === true);
	if (options.live ?? options.probes) return liveCommand(only, options);
	const { analysis, repository } = require_checkout.withValidPolicy(await require_checkout.openCheckout());
	const results = require_test_results.testResults(await analysis.surroundings(repository)).filter(({ agent }) => only === void 0 || agent === only);
	if (results.length === 0) throw new require_git_guard.UserError(`${require_review_guard.POLICY_PATH} has no ceiling or test${only === void 0 ? "" : ` for ${require_git_guard.code(only)}`}. \`agent-fence test --generate\` writes tests from the agents that load.`);
	require_review.print(options.format === "json" ? require_review.toJson({ results: results.map(require_test_results.testResultJson) }) : require_test_results.testResultsText(results, require_review.paint));
	return results.every(({ passed }) => passed) ? require_main.EXIT.passed : require_main.EXIT.blocked;
}

exports.testCommand = testCommand;