Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_compare_guard = require("./compare-guard.js");
const require_review = require("./review.js");
const require_trace = require("./trace.js");
const require_tracer = require("./tracer.js");

// src/reach/tasks.ts
const ofPackage = (name, folder) => [
	`npm run ${name}`,
	.../^(test|start|stop|restart)$/.test(name) ? [`npm ${name}`] : [],
	.../^(pre|post)?(install|prepare)$/.test(name) ? [
		"npm install",
		"npm ci",
		"pnpm install",
		"yarn install"
	] : [],
	...[
		"npm run-script",
		"pnpm",
		"pnpm run",
		"yarn",
		"yarn run",
		"bun run",
		"node --run"
	].map((run) => `${run} ${name}`),
	...[
		`npm --prefix ${folder} run`,
		`pnpm -C ${folder}`,
		`pnpm --filter ${require_git_guard.baseName(folder)}`
	].map((run) => `${run} ${name}`),
	...[
		"--prefix",
		"-w",
		"--workspace"
	].map((option) => `npm run ${name} ${option} ${folder}`)
];
const targetsIn = (text) => require_trace.parseMakefile(text).flatMap((statement) => statement.kind === "rule" ? statement.targets.split(/\s+/) : []);
const KINDS = [
	{
		files: ["package.json"],
		namesIn: (text) => Object.keys(require_review_guard.at(require_review_guard.jsonIn(text), "scripts") ?? {}),
		spell: ofPackage
	},
	{
		files: require_review.MAKEFILES,
		namesIn: (text) => ["", ...targetsIn(text).filter((name) => /^\w/.test(name))],
		spell: (name, folder) => [`make ${name}`, `make -C ${folder} ${name}`]
	},
	{
		files: require_review.JUSTFILES,
		namesIn: (text) => ["", ...text.match(/(?<=^@?)[a-z_][\w-]*(?=.*:)/gim) ?? []],
		spell: (name) => [`just ${name}`]
	}
];
const SCRIPT_STARTERS = [
	"bash ",
	"bash ./",
	"./",
	"",
	"sh ",
	"sh ./"
];
async function namedTasksIn(tree, root, folders, scripts) {
	const files = folders.flatMap((folder) => KINDS.flatMap((kind) => kind.files.map((name) => ({
		kind,
		folder,
		file: tree.resolve(require_git_guard.joinPath(folder, name))
	})))).filter(({ file }) => file.kind === "file");
	await tree.load(files.map(({ file }) => file.path));
	const ofFiles = files.flatMap(({ kind, folder: inRepository, file }) => {
		const folder = require_git_guard.pathFrom(root, inRepository) || ".";
		return require_main.unique(kind.namesIn(tree.loadedText(file.path))).filter((name) => /^[\w:./@+-]*$/.test(name)).map((name) => ({
			folder,
			spellings: kind.spell(name, folder).map((command) => command.trim())
		}));
	});
	const ofScripts = require_main.unique([...scripts, ...tree.pathsMatching(require_review.namesOfSyntax("shell"))]).filter((path) => require_git_guard.isInside(root, path) && !/\s/.test(path)).map((path) => ({
		folder: ".",
		isScript: true,
		spellings: SCRIPT_STARTERS.map((start) => start + require_git_guard.pathFrom(root, path))
	}));
	return [...ofFiles, ...ofScripts];
}
async function untouchedScripts(tree, changed, root, tasks) {
	const prefilter = require_review.prefilterOf(tree);
	const scripts = require_main.unique(tasks).filter(({ isScript }) => isScript);
	const closures = await Promise.all(scripts.map(({ spellings: [command = ""] }) => prefilter.closure([new require_review.Text(require_git_guard.joinPath(root, "command"), command, true)], "helpers")));
	return new Set(scripts.filter((_, index) => {
		const closure = closures[index];
		return closure && !closure.isVague && !changed.some((path) => prefilter.dependsOn(closure, path));
	}));
}

// src/compare/task-risks.ts
const CHANGES_NOTHING = /^--(dry-run|dryrun|help)\b/;
const PAST_BUILD_OUTPUT = /^(~(\/[^/]*)?|\/[^/]*|\.|\*|\.\.|\.git)\/?\*?$/;
const CLOUD_RISKS = ["cloudIdentity", "cloudSecrets"];
const SENDS_FILES = /^(curl|wget|scp|rsync|nc|ncat)$/;
const TAKES_VALUE = /^(-[Ccn]|--(context|namespace|profile|region|prefix|filter))$/;
function plainWords({ words, text }) {
	const index = words.length > 1 ? require_review.programIn(words).index : 0;
	const unknownStart = /\$\{?HOME\b/.test(text) ? "~" : "$X";
	const plain = (word) => (require_compare.fromCheckout(word) ?? word).replace(require_compare.UNKNOWN_VALUES, (_, at) => at === 0 ? unknownStart : "$X") || ".";
	return [require_review.baseProgram(words[index]), ...words.slice(index + 1).map(plain)];
}
function fromSubcommand([program = "", ...args]) {
	const start = args.findIndex((word, index) => !word.startsWith("-") && !TAKES_VALUE.test(args[index - 1] ?? ""));
	return program === "rm" ? [program, ...args] : [program, ...args.slice(Math.max(0, start))];
}
function destroys(store, words) {
	const { searched, recognises } = require_compare.risk(store, "destroy");
	const [program, ...args] = words;
	if (program === "rm") return args.some((word) => /^-\w*r|^--recursive/i.test(word)) && args.some((word) => PAST_BUILD_OUTPUT.test(word));
	return /^(git|aws|gcloud|az)$/.test(program ?? "") ? recognises(words.join(" ")) : require_compare_guard.contains(searched(), words.join(" "));
}
function secretReadBy(store, call) {
	const words = plainWords(call);
	if (/^(printenv|env|gh auth token)$/.test(words.join(" "))) return words[0];
	const sent = SENDS_FILES.test(words[0] ?? "") ? words.slice(1).map((word) => word.replace(/^[^@]*@/, "")) : [];
	const read = require_review.subjectKind(words) === "reader" ? require_review.filesReadBy(words) : [];
	const isSecret = (file) => !file.includes(":") && require_compare.risk(store, "readSecrets").recognises(require_compare_guard.modelPath(file));
	return [...sent, ...read].find(isSecret);
}
function secretReachedBy(store, call) {
	if (SENDS_FILES.test(plainWords(call)[0] ?? "")) return [call, ...call.feeders].map((each) => secretReadBy(store, each)).find((secret) => secret !== void 0);
	const secret = secretReadBy(store, call);
	return !call.isConsumed && call.outputFiles.length === 0 || secret?.startsWith("~") ? secret : void 0;
}
function riskyCallOf(store, call) {
	if (call.isFunction || call.words.some((word) => CHANGES_NOTHING.test(word))) return void 0;
	const words = fromSubcommand(plainWords(call));
	const found = (name, ...key) => ({
		risk: name,
		key: [name, ...key].join(" "),
		command: require_git_guard.redact(call.text),
		origin: call.origin()
	});
	const name = words.filter((word) => !word.startsWith("-")).slice(0, /^(aws|gh)$/.test(words[0] ?? "") ? 3 : 2);
	if (destroys(store, words)) return found("destroy", ...name);
	if (require_compare_guard.contains(require_compare.risk(store, "publish").searched(), words.join(" "))) return found("publish", ...name);
	const ofCloud = CLOUD_RISKS.find((known) => require_compare.risk(store, known).recognises(words.join(" ")));
	if (ofCloud) return found(ofCloud, ...name);
	const secret = secretReachedBy(store, call);
	return secret === void 0 ? void 0 : found("printSecrets", secret);
}

// src/compare/tasks.ts
function holdersIn(workspace) {
	const ofAgents = workspace.rosters.flatMap((roster) => roster.engine.sharesRules ? roster.fallback : [...roster.agents.values()]).map((agent) => ({
		draft: {
			agent: agent.id,
			engine: agent.engine.name
		},
		access: require_compare.effectiveAccess(workspace, agent)
	}));
	const ofRuleSets = require_compare.separateRuleSets(workspace).map(({ holds, access }) => ({
		draft: { audience: {
			kind: "agents",
			where: holds
		} },
		access
	}));
	const proof = [...require_compare.risk(workspace.store, "anyCommand").proof, ...require_compare.INLINE_CODE];
	return [...ofAgents, ...ofRuleSets].map(({ draft, access }) => ({
		draft,
		commands: require_git_guard.withinLimits(() => require_compare.unconfined(access("shell")), () => require_compare_guard.NOTHING)
	})).filter(({ commands }) => commands !== require_compare_guard.NOTHING && require_compare_guard.firstMember(commands, proof) === void 0);
}
function jobOf(root, { spellings: [command = ""], folder }) {
	const search = (files) => {
		const calls = [];
		const onCall = (call) => {
			const risky = riskyCallOf(files.store, call);
			if (risky) calls.push(risky);
		};
		const start = {
			command,
			folder,
			environment: [],
			rootVariables: [],
			origin: require_review_guard.fileOrigin(root)
		};
		const { gaps } = require_trace.traceCommand(files, start, {
			root,
			purpose: "task",
			onCall
		});
		return {
			calls,
			limit: gaps.find((gap) => gap.kind === "limit")?.limit
		};
	};
	const key = JSON.stringify([
		root,
		command,
		folder
	]);
	return {
		key,
		group: key,
		search
	};
}
const latest = require_compare_guard.perStore(() => ({}));
function draftOf(task, { risk: name, key, command, origin }) {
	const location = require_review.locate(origin, "head");
	return {
		capability: "shell",
		direction: "wider",
		severity: "high",
		what: {
			kind: "climb",
			capability: "shell",
			before: "ask",
			after: "allow",
			risk: {
				name,
				delegate: void 0
			},
			culprit: void 0,
			throughTask: {
				task,
				command
			}
		},
		examples: [{
			capability: "shell",
			resource: command,
			before: "deny",
			after: "allow",
			shift: ["not-run", "runs"],
			location
		}],
		location,
		cause: `task ${key}`,
		content: require_review_guard.digest("task", key, command)
	};
}
async function compareTasks({ store, base, head }, edited) {
	const { root } = head;
	const holders = holdersIn(head);
	const [firstEdit] = edited;
	if (holders.length === 0 || firstEdit === void 0) return [];
	const above = edited.flatMap((path) => require_git_guard.foldersUpFrom(require_git_guard.folderOf(path)));
	const folders = require_main.unique([root, ...above.filter((folder) => require_git_guard.isInside(root, folder))]);
	const tasks = await namedTasksIn(head.tree, root, folders, edited.filter((path) => !require_git_guard.baseName(path).includes(".") && head.tree.entry(path)?.kind === "executable"));
	const allowedBy = require_main.memoize((commands) => tasks.flatMap((task) => {
		const command = require_git_guard.withinLimits(() => require_compare_guard.firstMember(commands, task.spellings), () => task.spellings[0]);
		return command === void 0 ? [] : {
			command,
			task,
			job: jobOf(root, task)
		};
	}));
	const allowedJobs = holders.flatMap(({ commands }) => allowedBy(commands));
	const untouched = await untouchedScripts(head.tree, base.tree.changedPaths(head.tree), root, allowedJobs.map(({ task }) => task));
	const jobs = allowedJobs.flatMap(({ task, job }) => untouched.has(task) ? [] : job);
	const before = new require_tracer.Tracer(store, base.tree, latest(store).tracer);
	await before.run(jobs);
	const after = latest(store).tracer = new require_tracer.Tracer(store, head.tree, before);
	await after.run(jobs);
	const keysOf = (tracer, job) => tracer.resultOf(job).calls.map(({ key }) => key);
	const gainsAny = jobs.some((job) => keysOf(after, job).some((key) => !keysOf(before, job).includes(key)));
	if (gainsAny) await before.run(allowedJobs.flatMap(({ task, job }) => untouched.has(task) ? job : []));
	return holders.flatMap(({ draft, commands }) => {
		const allowed = allowedBy(commands).filter(({ task }) => !untouched.has(task));
		const known = new Set((gainsAny ? allowedBy(commands) : allowed).flatMap(({ job }) => keysOf(before, job)));
		return allowed.flatMap(({ command, job }) => {
			const { calls, limit } = after.resultOf(job);
			const gained = calls.filter((call) => !known.has(call.key) && !require_compare_guard.contains(commands, call.command));
			if (gained.length > 0 || limit === void 0 || before.resultOf(job).limit) return gained.map((call) => draftOf(command, call));
			return [{
				capability: "shell",
				direction: "unknown",
				what: {
					kind: "incomparable",
					capability: "shell",
					reason: {
						kind: "search-past-limit",
						limit
					}
				},
				location: require_review.locate(require_review_guard.fileOrigin(firstEdit), "head"),
				content: require_review_guard.digest("task", edited.map(head.contentOf))
			}];
		}).map((gain) => ({
			...gain,
			...draft
		}));
	});
}

exports.compareTasks = compareTasks;