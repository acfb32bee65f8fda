Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
const require_main = require("./main.js");
const require_compare = require("./compare.js");
const require_words = require("./words.js");
const require_record = require("./record.js");
const require_launches = require("./launches2.js");
const require_review = require("./review.js");
const require_review_policy = require("./review-policy.js");
const require_rules = require("./rules.js");
const require_compare_guard = require("./compare-guard.js");
const require_organisation = require("./organisation.js");
let node_fs = require("node:fs");
const require_memory = require("./memory.js");
const require_git = require("./git.js");
const require_github_connection = require("./github-connection.js");
const require_compare_policy = require("./compare-policy.js");
const require_failure = require("./failure.js");
const require_progress = require("./progress.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/tools/organisation/question.ts
const AS_COMMAND = {
	fs_read: (path) => `cat ${path}`,
	fs_write: (path) => `tee ${path}`,
	web_fetch: (url) => `curl ${url}`,
	aws: (call) => `aws ${call.replace(":", " ")}`
};
const byEveryTool = (capability, resources) => [capability, ...require_review_guard.OTHER_WAYS[capability] ?? []].map((tool) => ({
	capability: tool,
	resources
}));
function questionAbout(capability, resource) {
	if (capability === "shell") return {
		actions: [{
			capability,
			resources: [resource],
			takesMore: true
		}],
		isOpenToCommands: true
	};
	const command = AS_COMMAND[require_review_guard.familyOf(capability)]?.(resource);
	const byCommand = command === void 0 ? [] : [{
		capability: "shell",
		resources: [command]
	}];
	return {
		actions: [...byEveryTool(capability, [resource]), ...byCommand],
		isOpenToCommands: command !== void 0
	};
}
const actionsOf = ({ capability, proof, examples }) => ({
	capability,
	resources: proof ?? examples
});
const ANY_COMMAND = {
	actions: [require_compare.SPECS.anyCommand, require_compare.SPECS.anyProgram].map(actionsOf),
	isOpenToCommands: false
};
const powerQuestions = require_compare_guard.perStore((store) => {
	const credentials = require_compare.SPECS.readSecrets.examples.filter((path) => !require_compare_guard.contains(require_compare_guard.insideWorkspace(store), require_compare.resourceKind("fs_read").parse(path)));
	const [usualFile = ""] = credentials;
	const printing = require_compare.SPECS.printSecrets.examples.map((command) => command.replace(/\.env$/, usualFile));
	const secrets = [
		...byEveryTool("fs_read", credentials),
		{
			capability: "shell",
			resources: printing
		},
		...[require_compare.SPECS.cloudSecrets, require_compare.SPECS.awsSecrets].map(actionsOf)
	];
	return {
		"any-command": ANY_COMMAND,
		push: questionAbout("shell", "git push"),
		secrets: {
			actions: secrets,
			isOpenToCommands: true
		}
	};
});
const takesNoResource = (capability) => require_compare.resourceKind(capability).parse("any") === "*";
const isPower = (text) => require_record.POWERS.some((power) => power === text);
function parseQuestion(text) {
	if (isPower(text)) return text;
	const [name = "", ...rest] = text.split(":");
	const resource = rest.join(":").trim();
	const capability = require_review_guard.ALL_CAPABILITIES.find((known) => known === name);
	if (capability === void 0) {
		const meant = require_git_guard.suggestion(void 0, require_review_policy.nearest(name, [...require_review_guard.ALL_CAPABILITIES, ...require_record.POWERS]));
		throw new require_git_guard.UserError(`There is no capability ${require_git_guard.code(name)}.${meant} --can takes ${require_git_guard.codes(require_record.POWERS, 3, "or")}, or CAPABILITY:RESOURCE with one of ${require_review_guard.ALL_CAPABILITIES.join(", ")}.`);
	}
	if (resource === "" && !takesNoResource(capability)) throw new require_git_guard.UserError(`--can needs a resource after ${require_git_guard.code(`${name}:`)}, as in "shell:git push" or fs_read:.env.`);
	return questionAbout(capability, resource || "*");
}

// src/report/organisation/words.ts
const POWER_WORDS = {
	"any-command": {
		heading: "any command",
		verb: require_review.RISK_WORDS.anyCommand
	},
	push: {
		heading: "push",
		verb: "push"
	},
	secrets: {
		heading: "secrets",
		verb: require_review.RISK_WORDS.readSecrets
	}
};
const deedOf = (can, most) => isPower(can) ? POWER_WORDS[can].verb : `do ${require_git_guard.code(can, most)}`;
const KIND_WORDS = {
	package: "pinned",
	git: "pinned",
	remote: "remote",
	program: "program",
	own: "own code"
};
const serverText = (server) => server.package === null ? server.url ?? server.target : `${server.package} ${server.version ?? ""}`.trim();
const sourceWord = ({ pinned, kind }) => pinned === false ? "unpinned" : KIND_WORDS[kind];
const groupServers = (uses) => [...require_main.groupBy(uses, (server) => `${server.kind} ${serverText(server)}`).values()];

// src/tools/organisation/answer.ts
const hasOpaquePart = require_main.memoizeWeakly((clauses) => clauses.some(({ language }) => require_compare_guard.opaqueParts(language).length > 0));
const mayAllow = (clauses, resource) => clauses.some(({ decision, language }) => decision === "allow" && (require_compare_guard.opaqueParts(language).length > 0 || require_compare_guard.contains(language, resource)));
function wayTo(workspace, holder, capability, resource) {
	const { clauses, decisive, doubts } = require_rules.decideAction(workspace, holder.agent, capability, resource, holder.access);
	const { decidedBy } = decisive;
	const way = {
		through: holder.through,
		action: {
			capability,
			resource
		},
		origin: require_compare.originOf(decidedBy),
		isConfined: decidedBy.isConfined ?? false
	};
	if (decidedBy.decision === "allow") return {
		...way,
		doubt: doubts[0]
	};
	if (decidedBy.decision === "evaluate") return {
		...way,
		doubt: "model"
	};
	return doubts.length > 0 && mayAllow(clauses, decisive.resource) ? {
		...way,
		doubt: doubts[0]
	} : void 0;
}
function* waysAmong(workspace, holder, actions) {
	const { store } = workspace;
	const { capability, resources, takesMore } = actions;
	const clauses = holder.access(capability);
	const free = require_compare.atLeast(clauses, require_compare.RANK.evaluate);
	const isWorthTrying = (resource) => resources.length === 1 || hasOpaquePart(clauses) || require_compare_guard.contains(free, require_compare.resourceKind(capability).parse(resource));
	for (const resource of resources) {
		if (isWorthTrying(resource)) yield wayTo(workspace, holder, capability, resource);
		if (!takesMore || free === require_compare_guard.NOTHING) continue;
		const examples = new require_compare.Examples(store, capability);
		const longer = examples.worst(require_compare_guard.allOf([free, store.matching(`${resource} `, require_compare_guard.ANY_TEXT)]));
		if (longer !== void 0) yield wayTo(workspace, holder, capability, longer);
		else if (examples.undecided) yield {
			through: holder.through,
			doubt: examples.undecided
		};
	}
}
function* waysOf(workspace, holder, question) {
	for (const actions of question.actions) yield* waysAmong(workspace, holder, actions);
	if (!question.isOpenToCommands) return;
	for (const way of waysOf(workspace, holder, ANY_COMMAND)) if (way && !way.isConfined) yield {
		...way,
		isByAnyCommand: true
	};
}
function surest(ways) {
	let doubtful;
	for (const way of ways) {
		if (way && way.doubt === void 0) return way;
		doubtful ??= way;
	}
	return doubtful;
}
function answer(workspace, holders, question) {
	function* ways() {
		for (const holder of holders) yield require_git_guard.withinLimits(() => surest(waysOf(workspace, holder, question)), (limit) => ({
			through: holder.through,
			doubt: require_review_guard.pastLimit(limit)
		}));
	}
	return surest(ways());
}

// src/tools/organisation/holders.ts
const asDelegate = (agent, access) => ({
	agent,
	access,
	through: {
		kind: "delegate",
		id: agent.id
	}
});
function delegatesOf(workspace, roster, agent, own) {
	const holders = /* @__PURE__ */ new Map();
	const starts = /* @__PURE__ */ new Set([require_compare.unprompted(own("subagent"))]);
	for (const ids of starts) for (const delegate of require_compare.strongestAmong(roster, require_compare.agentsNamedBy(roster, ids))) {
		if (delegate === agent || holders.has(delegate)) continue;
		const effective = delegate === roster.fallback ? delegate : {
			...delegate,
			access: require_compare.effectiveAccess(workspace, delegate)
		};
		const access = require_main.memoize((capability) => require_compare.throughDelegates(roster, own, [effective], capability));
		holders.set(delegate, asDelegate(delegate, access));
		if (roster.engine.delegatesInherit) starts.add(require_compare.unprompted(access("subagent")));
	}
	return [...holders.values()];
}
const workflowStepsOf = (workspace, { agents }, agent, own) => require_compare.unprompted(own("workflow")) === require_compare_guard.NOTHING ? [] : [...agents.values()].filter((other) => other !== agent).map((other) => asDelegate(other, require_compare.effectiveAccess(workspace, other)));
function grantHolder(workspace, agent, { holds, capabilities, access }) {
	const granted = (capability) => capabilities.includes(capability) ? access(capability) : require_compare.NO_ACCESS;
	return {
		agent,
		access: require_compare.effectiveAccess(workspace, {
			...agent,
			access: granted
		}),
		through: {
			kind: "grant",
			holds
		}
	};
}
function holdersOf(workspace, roster, agent) {
	const access = require_compare.effectiveAccess(workspace, agent);
	const ruleSets = agent.id === roster.fallback.id ? workspace.ruleSets : [];
	return [
		{
			agent,
			access,
			through: { kind: "itself" }
		},
		...ruleSets.map((ruleSet) => grantHolder(workspace, agent, ruleSet)),
		...delegatesOf(workspace, roster, agent, access),
		...workflowStepsOf(workspace, roster, agent, access)
	];
}

// src/tools/organisation/actors.ts
const risksIn = (cells) => Object.values(cells).flatMap(({ risk }) => risk ?? []);
function subjectOf(workspace, origin, holders, more, doubted) {
	const own = holders.filter(({ through }) => through.kind === "itself");
	const cells = own.map(({ access }) => require_words.cellsOf(workspace.store, access));
	const granted = holders.flatMap(({ through, access }) => through.kind === "grant" ? risksIn(require_words.cellsOf(workspace.store, access)).map((risk) => ({
		...risk,
		holds: through.holds
	})) : []);
	const risks = [
		...cells.flatMap(risksIn),
		...granted,
		...more
	];
	const ownFirst = [.../* @__PURE__ */ new Set([...own, ...holders])];
	return {
		workspace,
		origin,
		engines: own.map(({ agent }) => agent.engine.name),
		cells,
		risk: risks.sort((a, b) => require_review_policy.severityRank(b.severity) - require_review_policy.severityRank(a.severity))[0],
		answer: (question) => answer(workspace, ownFirst, question) ?? (doubted && {
			through: { kind: "itself" },
			...doubted
		})
	};
}
function doubtAbout({ doubts, rosters }) {
	const doubt = doubts.find(({ mayApply, mayNameAgents }) => mayApply && !mayNameAgents);
	if (!doubt || !rosters.some(({ engine }) => engine.sharesRules)) return void 0;
	return {
		doubt: doubt.reason,
		unjudged: doubt.origin.position.path
	};
}
function grantedDefault(workspace, roster) {
	const agent = roster.fallback;
	if (roster.agents.has(agent.id)) return [];
	return holdersOf(workspace, roster, agent).filter(({ through }) => through.kind !== "delegate").flatMap(({ access }) => require_review_guard.ALL_CAPABILITIES.flatMap(access)).flatMap((clause) => clause.decision === "allow" ? require_compare.originOf(clause) ?? [] : []).slice(0, 1).map((origin) => ({
		roster,
		agent,
		origin
	}));
}
function agentSubject(workspace, versions) {
	const [first] = versions;
	const holders = versions.flatMap(({ roster, agent }) => holdersOf(workspace, roster, agent));
	const delegated = (holders.some(({ through }) => through.kind === "delegate") ? versions : []).flatMap(({ roster, agent }) => require_compare.escalations(workspace, roster, agent, agent)).map(({ id, risk: { name, severity } }) => ({
		name,
		severity,
		delegate: id
	}));
	return {
		...subjectOf(workspace, first.origin, holders, delegated, doubtAbout(workspace)),
		agent: first.agent
	};
}
function agentSubjects(workspace) {
	const loaded = workspace.rosters.flatMap((roster) => [...grantedDefault(workspace, roster), ...[...roster.agents.values()].map((agent) => ({
		roster,
		agent,
		origin: agent.origin
	}))]);
	return [...require_main.groupBy(loaded, ({ agent }) => agent.id).values()].map((versions) => agentSubject(workspace, versions));
}
function runSubject(workspace, { ways, origin, unresolved }) {
	return subjectOf(workspace, origin, ways.map(({ agent, access }) => ({
		agent,
		access,
		through: { kind: "itself" }
	})), [], unresolved ? { doubt: unresolved.reason } : doubtAbout(workspace));
}

// src/report/organisation/actors.ts
const MOST_DESCRIPTION_CHARACTERS = 200;
function deedText({ action, origin, isByAnyCommand, isConfined }) {
	const deed = isByAnyCommand === true || require_compare.SPECS.anyCommand.proof.includes(action?.resource ?? "") || !action ? "any command" : require_review.actionOf(action);
	const rule = origin ? require_git_guard.code(origin.pattern ?? origin.key, 60) : "default";
	return `${deed}${isConfined ? " in a sandbox" : ""}, by ${rule}`;
}
function howText(way) {
	const { through, doubt, unjudged } = way;
	if (unjudged !== void 0) return `${require_git_guard.code(unjudged)} cannot be judged`;
	const text = (doubt === "model" ? "a model decides" : doubt && require_review.say(doubt)) ?? deedText(way);
	if (through.kind === "delegate") return `through ${require_git_guard.code(through.id)}: ${text}`;
	return through.kind === "grant" ? `${text}, ${require_review.say(through.holds)}` : text;
}
function routeOf(way) {
	if (!way) return null;
	const { through, isByAnyCommand, isConfined = false, doubt, origin } = way;
	return {
		certain: doubt === void 0,
		through: through.kind === "itself" && isByAnyCommand ? "command" : through.kind,
		sandboxed: isConfined,
		how: howText(way),
		path: origin?.position.path ?? null,
		line: origin?.position.line ?? null
	};
}
const WIDEST_FIRST = [
	"all",
	"shell",
	"some",
	"workspace",
	"model",
	"asks",
	"no"
];
function widestAccess(cells) {
	return require_words.mapColumns((column) => {
		const extents = cells.map(({ [column]: cell }) => cell.throughShell ? "shell" : cell.extent);
		return WIDEST_FIRST.find((extent) => extents.includes(extent)) ?? "no";
	});
}
const POWER_RATINGS = {
	"any-command": {
		risk: "critical",
		reason: POWER_WORDS["any-command"].verb
	},
	push: {
		risk: "high",
		reason: POWER_WORDS.push.verb
	},
	secrets: {
		risk: "high",
		reason: POWER_WORDS.secrets.verb
	}
};
const SECRETS_BY_DEFAULT = {
	risk: "medium",
	reason: POWER_WORDS.secrets.verb
};
const ACTING = [
	"write",
	"shell",
	"aws",
	"mcp"
];
function ratingOf({ risk, cells }, powers) {
	const ratings = [];
	const isOutdone = powers["any-command"]?.certain && risk?.name !== "anyCommand" && risk?.name !== "anyProgram";
	if (risk && !isOutdone) {
		const through = risk.delegate === void 0 ? "" : ` through ${require_git_guard.code(risk.delegate)}`;
		const when = risk.holds ? ` ${require_review.say(risk.holds)}` : "";
		ratings.push({
			risk: risk.severity,
			reason: require_review.RISK_WORDS[risk.name] + through + when
		});
	}
	for (const power of require_record.POWERS.filter((name) => powers[name]?.certain)) ratings.push(power === "secrets" && powers.secrets?.path === null ? SECRETS_BY_DEFAULT : POWER_RATINGS[power]);
	if (require_record.POWERS.some((power) => powers[power]?.certain === false)) ratings.push({
		risk: "high",
		reason: "perhaps do more than could be judged"
	});
	const granted = ACTING.filter((column) => cells.some((access) => access[column].allowedBy.length > 0));
	if (granted.length > 0) ratings.push({
		risk: "medium",
		reason: require_git_guard.listed(granted.map((column) => require_review.doing(require_words.COLUMNS[column][0], "some")))
	});
	const [worst] = ratings.sort((a, b) => require_review_policy.severityRank(b.risk) - require_review_policy.severityRank(a.risk));
	return worst ?? {
		risk: "low",
		reason: "do nothing risky without asking"
	};
}
function actorOf(subject, question) {
	const { workspace, origin, engines, cells, answer } = subject;
	const questions = powerQuestions(workspace.store);
	const routes = require_record.POWERS.map((power) => [power, routeOf(answer(questions[power]))]);
	const powers = Object.fromEntries(routes);
	return {
		...require_launches.locatedIn(workspace, origin),
		engines: require_main.unique(engines),
		...ratingOf(subject, powers),
		access: widestAccess(cells),
		powers,
		can: routeOf(question && answer(question))
	};
}
const agentRecords = (workspace, roles, question) => agentSubjects(workspace).map(({ agent, ...subject }) => ({
	id: require_git_guard.redactName(agent.id),
	...actorOf(subject, question),
	description: require_git_guard.shorten(require_git_guard.redact(agent.description).trim(), MOST_DESCRIPTION_CHARACTERS),
	roles: require_compare.rolesOf(workspace.store, roles, agent.id).map(({ name }) => require_git_guard.redactName(name))
}));
const grantedInPlace = ({ cells, origin }) => cells.flatMap((access) => Object.values(access).flatMap(({ allowedBy }) => allowedBy)).filter(({ position }) => position.path === origin.position.path).map(({ pattern, key }) => require_git_guard.redact(pattern ?? key));
const runRecords = (workspace, question) => workspace.runs.map((run) => {
	const { place, agent, events, openEvents } = require_compare.summaryOfRun(run);
	const subject = runSubject(workspace, run);
	const { writableScopes, secrets } = require_words.handedTo(run);
	return {
		name: require_words.nameOfRun(run),
		...actorOf(subject, question),
		startedIn: place.kind,
		job: place.kind === "job" ? place.job : null,
		agent: agent === void 0 ? null : require_git_guard.redactName(agent),
		trust: require_main.unique([...require_words.trustOf(run), ...grantedInPlace(subject)]),
		events,
		openEvents,
		writableScopes: writableScopes ?? null,
		secrets,
		resolved: !run.unresolved
	};
});

// src/report/organisation/contents.ts
function unloadedRecords({ workspaces, ownPolicy }) {
	const flaws = [...workspaces.flatMap(({ doubts }) => doubts), ...ownPolicy.mistakes];
	const records = [...workspaces.flatMap(require_words.unloadedFiles).map((file) => ({
		path: file.path,
		reason: require_words.whyUnloaded(file)
	})), ...flaws.map((flaw) => ({
		path: flaw.origin.position.path,
		reason: require_review.flawText(flaw)
	}))];
	return require_main.uniqueBy(records, ({ path }) => path).sort((a, b) => require_main.byText(a.path, b.path));
}
const breachRecord = (finding) => ({
	rule: finding.rule,
	agent: finding.agent === null ? null : require_git_guard.redactName(finding.agent),
	message: require_review.messageOf(finding),
	path: finding.origin.position.path,
	line: finding.origin.position.line
});
function contentsOf({ gate, revision, breaches }, question) {
	if (!revision) return {
		...require_record.noContents(),
		gate
	};
	const workspaces = revision.workspaces.filter(require_compare.isInUse);
	return {
		gate,
		agents: workspaces.flatMap((workspace) => agentRecords(workspace, revision.ownPolicy.roles, question)),
		runs: workspaces.flatMap((workspace) => runRecords(workspace, question)),
		servers: workspaces.flatMap(require_launches.serverRecords),
		hooks: workspaces.flatMap(require_launches.hookRecords),
		unloaded: unloadedRecords(revision),
		breaches: breaches.map(breachRecord)
	};
}

// src/tools/organisation/filter.ts
function keepingThoseThatCan(report, can) {
	const kept = (actors) => actors.map((actor) => isPower(can) ? {
		...actor,
		can: actor.powers[can]
	} : actor).filter((actor) => actor.can !== null);
	const repositories = report.repositories.map((record) => ({
		...record,
		agents: kept(record.agents),
		runs: kept(record.runs)
	}));
	return {
		...report,
		can,
		repositories
	};
}

// src/tools/organisation/parts.ts
const MOST_SHARDS = 1e3;
function parseShard(text) {
	const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
	if (index >= 1 && index <= count && count <= MOST_SHARDS) return {
		index,
		count
	};
	throw new require_git_guard.UserError(`--shard takes I/N, with I from 1 to N and N up to ${MOST_SHARDS}, as in 2/4. ${require_git_guard.code(text)} is not that.`);
}
const isInShard = (name, { index, count }) => Number.parseInt(require_review_guard.digest(require_git_guard.foldCase(require_git_guard.baseName(name))).slice(0, 8), 16) % count === index - 1;
function namedApart(records) {
	const entries = records.map((record) => {
		const parts = record.folder?.split("/") ?? [];
		return {
			record,
			name: parts.pop() ?? record.name,
			parts
		};
	});
	for (;;) {
		const longer = [...require_main.groupBy(entries, ({ name }) => name).values()].filter((group) => group.length > 1).flat().filter(({ parts }) => parts.length > 0);
		if (longer.length === 0) break;
		for (const entry of longer) entry.name = `${entry.parts.pop() ?? ""}/${entry.name}`;
	}
	return entries.map(({ record, name }) => ({
		...record,
		name
	})).sort((a, b) => require_main.byText(a.name, b.name));
}
function refuseOtherOptions([first, ...rest]) {
	const options = {
		"--can": ({ can }) => can,
		"--org-policy": ({ orgPolicy }) => orgPolicy?.digest
	};
	for (const [option, valueOf] of Object.entries(options)) {
		const other = rest.find(({ report }) => valueOf(report) !== valueOf(first.report));
		if (other) throw new require_git_guard.UserError(`${require_git_guard.code(first.file)} and ${require_git_guard.code(other.file)} were not made with the same ${option}.`);
	}
}
function refuseGaps(parts) {
	const count = parts[0].report.shard?.count ?? 1;
	const byIndex = require_main.groupBy(parts, ({ report }) => report.shard?.index ?? 1);
	const filesOf = (some) => require_git_guard.codes(some.map(({ file }) => file));
	const doubled = [...byIndex.values()].find((same) => same.length > 1);
	if (doubled) throw new require_git_guard.UserError(`${filesOf(doubled)} are the same part. Give each part once.`);
	const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !byIndex.has(index));
	if (missing.length === 0) return;
	const shards = missing.map((index) => `${index}/${count}`);
	throw new require_git_guard.UserError(`The inventory would not be whole: it lacks shard ${require_git_guard.listed(shards, 5)} of the run that made ${filesOf(parts)}. All parts of a run must name the same repositories and the same N.`);
}
function refuseRepeats(parts) {
	const found = parts.flatMap(({ file, report }) => report.repositories.map((record) => ({
		file,
		record
	})));
	const repeated = [...require_main.groupBy(found, ({ record }) => JSON.stringify(record.folder ?? [record.name])).values()].find((group) => group.length > 1);
	if (repeated) throw new require_git_guard.UserError(`${require_git_guard.code(repeated[0].record.name)} is in each of ${require_git_guard.codes(repeated.map(({ file }) => file))}.`);
}
function mergeParts(parts) {
	refuseOtherOptions(parts);
	const shards = parts.filter(({ report }) => report.shard !== null);
	for (const run of require_main.groupBy(shards, ({ report }) => `${report.selection} ${report.shard?.count ?? 1}`).values()) refuseGaps(run);
	refuseRepeats(parts);
	const [{ report: first }] = parts;
	const selections = require_main.unique(parts.map(({ report }) => report.selection)).sort();
	return {
		...first,
		selection: selections.length > 1 ? require_review_guard.digest(selections) : first.selection,
		shard: null,
		caveats: require_main.unique(parts.flatMap(({ report }) => report.caveats)),
		repositories: namedApart(parts.flatMap(({ report }) => report.repositories))
	};
}

// src/tools/organisation/survey.ts
const NO_POLICY = require_review_policy.policyOf([], "");
function mayHaveAgents(survey, { vendors }) {
	const { tree, workspaces } = survey;
	return workspaces.some(({ files, doubts }) => files.length + doubts.length > 0) || vendors.some((vendor) => survey.startingWorkflows(vendor).length > 0) || survey.unreadScripts().length > 0 || survey.allWorkflows().length < require_review.workflowPathsIn(tree).length;
}
async function hasGate(survey) {
	const workflows = require_review.gateWorkflows(survey.allWorkflows()).map(({ path }) => path);
	return workflows.length > 0 && (await Promise.resolve().then(() => require("./gate-presence.js"))).checksPullRequests(survey.tree, workflows);
}
async function breachesOf(analysis, tree) {
	const { settledFindings } = await Promise.resolve().then(() => require("./rules.js")).then((n) => n.settle_exports);
	return (await settledFindings(analysis, await analysis.read(tree))).filter(({ level, waiver }) => level === "error" && !waiver).sort((a, b) => Number(b.beyondApproval) - Number(a.beyondApproval) || require_rules.byWeight(a, b));
}
async function surveyCommit(tree, vendors, organisation) {
	const terms = {
		policy: NO_POLICY,
		options: { vendors }
	};
	const sight = await require_review.sightOf(terms);
	const survey = await require_review.surveyOf(tree, sight);
	const gate = await hasGate(survey);
	if (!mayHaveAgents(survey, sight)) return {
		gate,
		revision: void 0,
		breaches: []
	};
	return {
		gate,
		revision: await new require_compare.Analysis(terms.policy, terms.options).read(tree, require_review.noPath),
		breaches: organisation ? await breachesOf(require_organisation.analysisUnder(organisation, terms.options), tree) : []
	};
}

// src/hosts/git/folder-commit.ts
const lineOf = async (folder, args) => (await require_git_guard.runGit(folder, args)).replace(/\r?\n$/, "");
async function repositoryAround(folder) {
	const isCheckedOut = await lineOf(folder, ["rev-parse", "--is-inside-work-tree"]) === "true";
	return node_fs.realpathSync.native(await lineOf(folder, ["rev-parse", isCheckedOut ? "--show-toplevel" : "--absolute-git-dir"]));
}
async function headOf(folder) {
	try {
		return await lineOf(folder, [
			"rev-parse",
			"--verify",
			"--quiet",
			"HEAD^{commit}"
		]);
	} catch (error) {
		if (!(error instanceof require_git_guard.GitError)) throw error;
		if (await lineOf(folder, [
			"rev-list",
			"--all",
			"--max-count=1"
		]) === "") return null;
		throw new require_git_guard.UserError("Its HEAD names no commit, although it has some. Check out a branch.");
	}
}
async function openFolder(folder) {
	const root = await repositoryAround(folder).catch((error) => {
		throw error instanceof require_git_guard.GitError ? new require_git_guard.UserError(`It is no repository that git can use. ${error.message}`) : error;
	});
	if (root !== folder) throw new require_git_guard.UserError(`It is no repository, but a folder inside ${require_git_guard.code(root)}. Name that instead.`);
	const commit = await headOf(folder);
	if (commit === null) return {
		commit,
		tree: await require_review.Tree.open(require_memory.memorySnapshot({}))
	};
	const git = require_git.GitRepository.at(folder);
	const close = () => git.close();
	try {
		return {
			commit,
			tree: await require_review.Tree.open(git.blobs.snapshot(await require_git.listCommit(folder, commit))),
			close
		};
	} catch (error) {
		close();
		throw error;
	}
}

// src/hosts/cli/folder-sources.ts
const withoutDotGit = (place) => node_path.default.basename(place) === ".git" ? node_path.default.dirname(place) : place;
function folderSource(given) {
	const folder = withoutDotGit(node_path.default.resolve(given)).replaceAll(node_path.default.sep, "/");
	const named = {
		name: node_path.default.posix.basename(folder),
		folder
	};
	try {
		(0, node_fs.opendirSync)(given).closeSync();
		const real = node_fs.realpathSync.native(given);
		return {
			...named,
			place: withoutDotGit(real),
			open: () => openFolder(real)
		};
	} catch (error) {
		const failure = new require_git_guard.UserError(`The folder cannot be opened: ${require_git_guard.systemCause(error)}.`);
		return {
			...named,
			place: folder,
			open: () => Promise.reject(failure)
		};
	}
}
function folderSources(folders) {
	delete process.env.GIT_DIR;
	delete process.env.GIT_WORK_TREE;
	return require_main.uniqueBy(folders.map(folderSource), ({ place }) => place);
}

// src/hosts/cli/inventory-parts.ts
const notAPart = (file, why) => new require_git_guard.UserError(`${require_git_guard.code(file)} is not the output of \`agent-fence inventory --format json\`: ${why}.`);
const unreadable = (file, cause) => new require_git_guard.UserError(`${require_git_guard.code(file)} cannot be read: ${cause}.`);
function bytesOf(file) {
	try {
		return (0, node_fs.readFileSync)(file);
	} catch (error) {
		throw unreadable(file, require_git_guard.systemCause(error));
	}
}
function jsonOf(file) {
	const content = require_review.decode(bytesOf(file));
	if ("problem" in content) throw unreadable(file, require_review.say(content.problem));
	const value = require_review_guard.jsonIn(content.text);
	if (value !== void 0) return value;
	throw notAPart(file, content.text.trim() === "" ? "it is empty" : "it is not JSON, or is cut short");
}
async function readPart(file) {
	const [value, isValid] = [jsonOf(file), await require_compare_policy.validatorOf("inventory")];
	if (!isValid(value)) {
		const place = isValid.errors?.[0]?.instancePath ?? "";
		throw notAPart(file, `${place === "" ? "it" : require_git_guard.code(place)} does not fit the schema`);
	}
	const report = value;
	if (report.shard && report.shard.index > report.shard.count) throw notAPart(file, "its shard does not exist");
	return {
		file,
		report
	};
}

// src/hosts/cli/repository-source.ts
const AT_ONCE = 4;
const IN_A_ROUND = 20;
async function recordOf(source, read) {
	const identity = {
		name: source.name,
		folder: source.folder ?? null
	};
	try {
		const { commit, tree, close } = await source.open();
		const contents = await read(tree).finally(close);
		return structuredClone({
			...identity,
			commit,
			error: null,
			...contents
		});
	} catch (error) {
		return {
			...identity,
			commit: null,
			error: require_failure.describeFailure(error),
			...require_record.noContents()
		};
	}
}
async function surveySources(sources, read) {
	const records = [];
	const progress = require_progress.progressLine(sources.length, "repositories");
	for (const round of require_main.chunks(sources, IN_A_ROUND)) {
		const waiting = round.values();
		const work = async () => {
			for (const source of waiting) progress.show(records.push(await recordOf(source, read)));
		};
		await Promise.all(Array.from({ length: AT_ONCE }, work));
		require_main.forgetWeakTables();
	}
	progress.clear();
	return records;
}

// src/hosts/cli/inventory.ts
const PERMISSIONS = "Contents: read and Metadata: read (or the classic scope `repo`)";
async function sourcesOf(folders, options) {
	if (options.org === void 0 && options.repo === void 0) {
		const named = folders.length > 0 ? folders : [await repositoryAround(".").catch(() => ".")];
		return {
			sources: folderSources(named),
			caveats: []
		};
	}
	const client = await require_github_connection.connectToGitHub(PERMISSIONS);
	const { remoteSources } = await Promise.resolve().then(() => require("./organisation-repositories.js"));
	const { sources, caveats } = await remoteSources(client, options);
	return {
		sources: [...folderSources(folders), ...sources],
		caveats
	};
}
const selectionOf = (sources, { org, repo = [] }) => require_review_guard.digest(org, repo.toSorted(), sources.flatMap(({ name, folder }) => folder === void 0 ? [] : name).sort());
async function surveyed(folders, options) {
	const asked = options.can === void 0 ? void 0 : parseQuestion(options.can);
	const question = typeof asked === "string" ? void 0 : asked;
	const shard = options.shard === void 0 ? null : parseShard(options.shard);
	const organisation = await require_review.organisationPolicyAt(options.orgPolicy);
	const { sources, caveats } = await sourcesOf(folders, options);
	const records = await surveySources(sources.filter(({ name }) => !shard || isInShard(name, shard)), async (tree) => contentsOf(await surveyCommit(tree, require_main.VENDORS, organisation), question));
	const report = {
		schemaVersion: 1,
		orgPolicy: organisation ? {
			name: node_path.default.basename(organisation.source),
			digest: require_review_guard.digest(organisation.policy.content.replaceAll("\r", ""))
		} : null,
		can: null,
		selection: selectionOf(sources, options),
		shard,
		caveats,
		repositories: namedApart(records)
	};
	return options.can === void 0 ? report : keepingThoseThatCan(report, require_git_guard.redact(options.can));
}
async function merged(folders, [first, ...rest], can) {
	if (folders.length > 0) throw new require_git_guard.UserError("--merge reads only the files after it, and takes no folder.");
	const report = mergeParts([await readPart(first), ...await Promise.all(rest.map(readPart))]);
	if (can === void 0 || require_git_guard.redact(can) === report.can) return report;
	parseQuestion(can);
	if (report.can === null && isPower(can)) return keepingThoseThatCan(report, can);
	throw new require_git_guard.UserError(`These parts cannot answer that. Make them with the same --can. Parts made with none answer ${require_git_guard.codes(require_record.POWERS)}.`);
}
async function inventoryCommand(folders, options) {
	const { merge, show, format } = options;
	if (show !== void 0 && format !== "text" && format !== "csv") throw new require_git_guard.UserError("--show is for text and CSV.");
	const parts = merge && await merged(folders, merge, options.can);
	if (show === "breaches" && !(parts ? parts.orgPolicy : options.orgPolicy)) throw new require_git_guard.UserError("--show breaches needs an inventory that is made with --org-policy.");
	const report = parts ?? await surveyed(folders, options);
	const writers = {
		text: async () => require_review.print((await Promise.resolve().then(() => require("./text.js"))).organisationText(report, show, require_review.paint)),
		json: () => require_review.print(require_review.toJson(report)),
		csv: async () => require_review.stdout.write((await Promise.resolve().then(() => require("./csv3.js"))).organisationCsv(report, show)),
		html: async () => require_review.stdout.write((await Promise.resolve().then(() => require("./html-inventory.js"))).htmlInventory(report))
	};
	if (options.suggestServers) require_review.print((await Promise.resolve().then(() => require("./server-list.js"))).suggestedServers(report));
	else await writers[format]();
	return report.repositories.some(({ error }) => error !== null) ? require_main.EXIT.failed : require_main.EXIT.passed;
}

exports.POWER_WORDS = POWER_WORDS;
exports.deedOf = deedOf;
exports.groupServers = groupServers;
exports.inventoryCommand = inventoryCommand;
exports.isPower = isPower;
exports.serverText = serverText;
exports.sourceWord = sourceWord;