Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_places = require("./places.js");
const require_runs = require("./runs.js");
const require_labels = require("./labels.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_starts = require("./starts.js");
const require_trace = require("./trace.js");
const require_tracer = require("./tracer.js");

// src/reach/start-finder.ts
const STEPS_IN_A_START = 2e3;
const mentions = require_main.memoizeWeakly(({ mention }) => require_main.memoizeWeakly(({ text }) => mention.test(text)));
const startAmong = require_main.memoizeWeakly((starter) => require_main.memoizeWeakly((texts) => starter.inSource(texts) ?? null));
function textWrittenBy({ words: [program, ...args], inputTexts, outputFiles }) {
	if (outputFiles.length === 0) return void 0;
	return program === "echo" ? args.join(" ") : program === "cat" ? inputTexts[0] : void 0;
}
const ifOnlyServers = (text = "") => Object.keys(require_review_guard.jsonIn(text) ?? {}).join() === "mcpServers" ? text : void 0;
const WRITTEN_WORD = /(?:"[^"]*"|'[^']*'|\$\([^()]*\)|[^\s"'])+/g;
function asWritten(word, command) {
	const shown = require_labels.readable(word);
	if (!shown.includes("\u2026")) return shown;
	const words = [...require_labels.readable(command).match(WRITTEN_WORD) ?? []].slice(1);
	const flag = /^--?[\w-]+(?==)/.exec(shown)?.[0];
	const at = words.findIndex((written) => written.split("=")[0] === flag);
	if (at >= 0) return words.slice(at, words[at] === flag ? at + 2 : at + 1).join(" ");
	const computed = words.filter((written) => /^"?[$`]/.test(written));
	return flag === void 0 && computed.length > 0 ? computed.join(" ") : shown;
}
function configurationOf(starter, options, variables, files) {
	const placesOf = (path) => variables.texts("PWD").flatMap((folder) => require_compare.fromCheckout(require_compare.pathIn(folder, path)) ?? []);
	const filesIn = (places, variable, holds) => places.flatMap((place) => [...files.at(place), ...files.below(place)]).map((file) => [
		require_review_guard.digest(file.path, files.versionOf(file)),
		{
			kind: "run-home-file",
			variable,
			path: file.path
		},
		holds && files.source(file)?.text
	]);
	return [...starter.homeVariables.flatMap((variable) => variables.texts(variable).flatMap((value) => [[value, {
		kind: "run-home",
		variable,
		value: require_labels.readable(value)
	}], ...filesIn(placesOf(value).flatMap((place) => starter.placesInHome(variable, place)), variable)])), ...options.files.flatMap(([flag, path, holds]) => filesIn(placesOf(path), flag, holds))];
}
function withTrustOf({ trustVariable: name }, variables, options) {
	if (name === void 0 || variables.texts(name).every((value) => /^(false)?$/.test(value))) return options;
	return {
		...options,
		trustsAllBy: options.trustsAllBy ?? name,
		settings: [...options.settings, [name, name]]
	};
}
var StartFinder = class {
	starters;
	#setUp = require_main.memoize(() => []);
	#written = require_main.memoize(() => []);
	constructor(starters) {
		this.starters = starters;
	}
	startOf(starter, start, folders = [require_compare.CHECKOUT], more = [], command = "") {
		const reasonFor = (word) => start.doubt.kind === "run-flags" ? {
			kind: "run-word",
			text: asWritten(word, command)
		} : start.doubt;
		const parts = [
			...start.options.unresolved.map((word) => [word, reasonFor(word)]),
			...this.#setUp(starter),
			...this.#writtenFor(start.options),
			...more
		];
		const reasons = new Map(parts.map(([content, reason]) => [content, reason]));
		const inFiles = parts.flatMap(([word, , text]) => text === void 0 ? [] : {
			text,
			words: [word]
		});
		const serverLists = [...start.options.serverLists ?? [], ...inFiles];
		const options = {
			...start.options,
			unresolved: [...reasons.keys()],
			serverLists
		};
		return {
			...start,
			vendor: starter.vendor,
			folders,
			options,
			reasons
		};
	}
	#writtenFor({ files }) {
		return files.flatMap(([variable, path, holds]) => {
			const texts = this.#written(require_git_guard.baseName(require_compare.unquoted(path)));
			if (texts.length === 0) return [];
			return [[
				require_review_guard.digest(texts),
				{
					kind: "run-home-file",
					variable,
					path: require_labels.readable(path)
				},
				holds && texts.at(-1)
			]];
		});
	}
	#noteWrites(call) {
		const text = textWrittenBy(call);
		if (text !== void 0) for (const path of call.outputFiles) this.#written(require_git_guard.baseName(require_compare.unquoted(path))).push(text);
	}
	#noteSetUp(starter, call, search) {
		const { words, inputTexts, outputFiles, feeders } = call;
		const fed = feeders.map((feeder) => feeder.words);
		const versions = [call, ...feeders].map((each) => search.versionOf(each));
		this.#setUp(starter).push([
			require_review_guard.digest(words, inputTexts, outputFiles, fed, versions),
			{
				kind: "run-set-up",
				vendor: starter.vendor.title,
				command: require_labels.readable(call.text)
			},
			starter.serverAddedBy(words) ?? ifOnlyServers(textWrittenBy(call))
		]);
	}
	#inCall(starter, call, isSubject, search, chain) {
		const { words, variables, text } = call;
		if (starter.altersSetUp(call)) this.#noteSetUp(starter, call, search);
		const options = isSubject ? void 0 : starter.inCommand(words);
		if (!options) return [];
		search.spend(STEPS_IN_A_START);
		const skipped = search.skipped.flat().map((word) => [word, { kind: "run-arguments" }]);
		const more = [...configurationOf(starter, options, variables, search.files), ...skipped];
		const start = {
			options: withTrustOf(starter, variables, options),
			origin: call.origin(),
			chain,
			doubt: { kind: "run-flags" }
		};
		return [this.startOf(starter, start, variables.texts("PWD"), more, text)];
	}
	#inSource(starter, source, texts, chain) {
		const found = mentions(starter)(source) ? startAmong(starter)(texts()) : null;
		if (!found) return [];
		const offset = Math.max(0, source.text.search(starter.mention));
		const options = {
			...found,
			unresolved: [require_starts.versionOfStarts(source, starter.mention)]
		};
		return [this.startOf(starter, {
			options,
			origin: source.origin(offset, offset),
			chain: require_main.unique([...chain, source.path]),
			doubt: { kind: "run-in-source" }
		})];
	}
	observe(found) {
		return {
			onCall: (call, ...args) => {
				if (require_review.BUILT_INS.has(call.words[0] ?? "") && !call.isFunction && call.outputFiles.length === 0) return;
				this.#noteWrites(call);
				this.starters.flatMap((starter) => this.#inCall(starter, call, ...args)).forEach(found);
			},
			onSource: (...args) => this.starters.flatMap((starter) => this.#inSource(starter, ...args)).forEach(found)
		};
	}
};

// src/reach/reach.ts
function purposeOf(launch) {
	if (launch.guard || require_compare.isHook(launch) && launch.answersPrompts) return "guard";
	return launch.topic === "mcp_server" ? "server" : "hook";
}
function jobOf(starters, { vendor, root }, launch) {
	const { invocation: command, folder, environment, origin, enabled } = launch;
	if (!enabled || command === void 0) return void 0;
	const purpose = purposeOf(launch);
	const rootVariables = starters.find((starter) => starter.vendor.id === vendor.id)?.rootVariables ?? [];
	const search = (files) => {
		const starts = [];
		const found = (start) => starts.push({
			...start,
			origin: start.origin.position.path === origin.position.path ? void 0 : start.origin
		});
		const observers = purpose === "server" ? {} : new StartFinder(starters).observe(found);
		return {
			starts,
			code: require_trace.traceCommand(files, {
				command,
				folder,
				environment,
				rootVariables,
				origin
			}, {
				root,
				purpose,
				...observers
			})
		};
	};
	const [group = ""] = require_places.pathWordsIn(String(command));
	return {
		key: JSON.stringify([
			vendor.id,
			root,
			command,
			folder,
			environment,
			purpose
		]),
		group,
		search
	};
}
const MOST_GROUPS = 50;
function inFewGroups(jobs) {
	const groups = [...require_main.groupBy(jobs, ({ group }) => group).values()];
	return require_main.chunks(groups, Math.ceil(groups.length / MOST_GROUPS) || 1).flatMap((neighbours, index) => neighbours.flat().map((job) => ({
		...job,
		group: String(index)
	})));
}
function startsOfHooks(workspace, behind) {
	return [...new Map([void 0, ...require_compare.agentsIn(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => [hook, agent?.id])))].flatMap(([hook, owner]) => (behind(hook)?.starts ?? []).map((start) => ({
		...start,
		origin: start.origin ?? hook.origin,
		chain: require_main.unique([hook.origin.position.path, ...start.chain]),
		place: {
			kind: "hook",
			owner,
			trigger: hook.trigger,
			launch: require_compare.nameOfLaunch(hook)
		}
	})));
}
function withoutOnlyCalled(starts) {
	const isCalled = ({ exposure }) => exposure?.triggers.every(({ event }) => event === "workflow_call");
	const withCallers = new Set(starts.filter((start) => isCalled(start) === false).map(({ origin }) => origin.position.path));
	return starts.filter((start) => !isCalled(start) || !withCallers.has(start.origin.position.path));
}
async function jobsOfCi(starters, workflows) {
	if (workflows.length === 0) return [];
	const { startsInWorkflow } = await Promise.resolve().then(() => require("./starts2.js"));
	return workflows.map((path) => ({
		key: path,
		group: path,
		search: (files) => startsInWorkflow(files, starters, path)
	}));
}
async function reachFrom(store, tree, starters, workspaces, workflows, earlier) {
	const tracer = new require_tracer.Tracer(store, tree, earlier?.tracer);
	const jobs = new Map(workspaces.map((workspace) => [workspace, new Map(require_compare.launchesIn(workspace).map((launch) => [launch, jobOf(starters, workspace, launch)]))]));
	const ofLaunches = [...jobs.values()].flatMap((ofWorkspace) => [...ofWorkspace.values()]).filter((job) => job !== void 0);
	for (const { key } of ofLaunches) store.codeSteps.add(key.length / 8);
	const ofCi = await jobsOfCi(starters, workflows);
	await tracer.run([...inFewGroups(ofLaunches), ...ofCi]);
	const behind = (workspace, launch) => {
		const job = jobs.get(workspace)?.get(launch);
		return job && tracer.resultOf(job);
	};
	const starts = [...withoutOnlyCalled(ofCi.flatMap((job) => tracer.resultOf(job))), ...workspaces.flatMap((workspace) => [...startsOfHooks(workspace, (launch) => behind(workspace, launch)), ...workspace.starts])];
	const pieces = require_main.unique(ofLaunches.map((job) => tracer.resultOf(job).code)).flatMap((code) => [...code.pieces.values()]);
	const byRoot = require_main.groupBy(workspaces, ({ root }) => root);
	return {
		tracer,
		codeOf: (root, launch) => byRoot.get(root)?.map((workspace) => behind(workspace, launch)).find(Boolean)?.code ?? require_compare.NO_CODE,
		addRunsTo: (models) => starters.forEach((starter) => require_runs.addRuns(models, starter, starts)),
		paths: [...pieces, ...starts].map(({ origin }) => origin.position.path),
		watches: tracer.watches
	};
}

exports.StartFinder = StartFinder;
exports.configurationOf = configurationOf;
exports.reachFrom = reachFrom;