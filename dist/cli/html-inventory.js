Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_list = require("./list2.js");
const require_inventory = require("./inventory.js");
const require_card = require("./card.js");
const require_review_policy = require("./review-policy.js");
const require_record = require("./record.js");
const require_review = require("./review.js");
const require_handed = require("./handed.js");
const require_templates = require("./templates.js");

// src/report/html/organisation/rows.tsx
const Sentence = ({ text }) => /* @__PURE__ */ require_card.a(require_card.Prose, { text: require_git_guard.printable(text) });
const Where = ({ path, line }) => /* @__PURE__ */ require_card.a(require_card.Place, { text: require_git_guard.printable(line && path !== "" ? `${path}:${line}` : path) });
const REPOSITORY_COLUMN = {
	title: "repository",
	cell: ({ repository }) => /* @__PURE__ */ require_card.a(require_card.Name, { text: require_git_guard.printable(repository) })
};
const WHERE_COLUMN = {
	title: "where",
	cell: ({ path, line }) => /* @__PURE__ */ require_card.a(Where, {
		path,
		line
	})
};
const totalsOf = (table, rows, kinds) => kinds.map(({ id, label, alarm, has }) => ({
	label,
	table,
	kind: id,
	alarm,
	count: rows.filter(has).length
}));

// src/report/html/organisation/actors.tsx
const hasPower = (power) => (actor) => actor.powers[power]?.certain === true;
const POWER_KINDS = require_record.POWERS.map((power) => ({
	id: power,
	label: `Can ${require_inventory.POWER_WORDS[power].verb}`,
	alarm: "critical",
	has: hasPower(power)
}));
const ACTOR_KINDS = [...POWER_KINDS, {
	id: "unknown",
	label: "Not known",
	alarm: "high",
	has: ({ powers, can }) => [...Object.values(powers), can].some((route) => route?.certain === false)
}];
const isOpen = ({ openEvents }) => openEvents.length > 0;
const RUN_KINDS = [...ACTOR_KINDS, {
	id: "open",
	label: "Anyone can start",
	alarm: "critical",
	has: isOpen
}];
const rankOfActor = (actor) => 10 * (require_review_policy.severityRank(actor.risk) + 1) + POWER_KINDS.filter(({ has }) => has(actor)).length + ("openEvents" in actor && isOpen(actor) ? 4 : 0);
function Answer({ route, actor }) {
	if (!route) return /* @__PURE__ */ require_card.a("span", {
		class: "no",
		children: "no"
	});
	const { certain, how, path, line } = route;
	return /* @__PURE__ */ require_card.a(require_card.$, { children: [
		/* @__PURE__ */ require_card.a("span", {
			class: `tag ${certain ? "critical" : "high"}`,
			children: certain ? "yes" : "unknown"
		}),
		" ",
		/* @__PURE__ */ require_card.a("small", { children: [
			/* @__PURE__ */ require_card.a(Sentence, { text: how }),
			" ",
			path !== null && (path === actor.path && line ? `(line\u00a0${line})` : /* @__PURE__ */ require_card.a(Where, {
				path,
				line
			}))
		] })
	] });
}
const routeColumn = (title, routeOf) => ({
	title,
	cell: (actor) => /* @__PURE__ */ require_card.a(Answer, {
		route: routeOf(actor),
		actor
	}),
	rank: (actor) => Number(routeOf(actor) !== null) + Number(routeOf(actor)?.certain === true),
	width: "answer"
});
const RISK_COLUMN = {
	title: "risk",
	cell: ({ risk, reason }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
		/* @__PURE__ */ require_card.a("span", {
			class: `tag ${risk}`,
			children: risk
		}),
		" ",
		/* @__PURE__ */ require_card.a("small", { children: /* @__PURE__ */ require_card.a(Sentence, { text: `It can ${reason}.` }) })
	] }),
	rank: rankOfActor,
	leads: true,
	width: "answer"
};
const accessColumns = (can) => [
	REPOSITORY_COLUMN,
	RISK_COLUMN,
	...can === null || require_inventory.isPower(can) ? [] : [routeColumn("as asked", (actor) => actor.can)],
	...require_record.POWERS.map((power) => routeColumn(require_inventory.POWER_WORDS[power].heading, ({ powers }) => powers[power]))
];
const Subject = ({ name, actor }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
	require_git_guard.printableName(name),
	" ",
	/* @__PURE__ */ require_card.a("small", { children: [
		require_git_guard.printable(actor.vendor),
		" ",
		/* @__PURE__ */ require_card.a(Where, { ...actor })
	] })
] });
const AGENT_COLUMN = {
	title: "agent",
	cell: (agent) => /* @__PURE__ */ require_card.a(Subject, {
		name: agent.id,
		actor: agent
	})
};
const RUN_COLUMN = {
	title: "run",
	cell: (run) => /* @__PURE__ */ require_card.a(Subject, {
		name: run.name,
		actor: run
	})
};
const notesOn = ({ workspace }, ...notes) => require_git_guard.printable([workspace === "" ? "" : `In ${require_git_guard.code(workspace)}.`, ...notes].filter(Boolean).join(" "));
const agentNotes = (agent) => notesOn(agent, agent.roles.length > 0 ? `Role: ${require_git_guard.codes(agent.roles)}.` : "", agent.description.replace(/\s+/g, " "));
const runNotes = (run) => notesOn(run, `It runs ${run.agent === null ? "the default agent" : require_git_guard.code(run.agent)}.`, require_handed.trustText(run), require_review.startersText(run), ...require_handed.handedTexts(run.startedIn, run), run.resolved ? "" : "It may be able to do more.");
const whenEmpty = (can) => can === null ? "There is none." : `None may ${require_inventory.deedOf(can)} with no prompt.`;
const Agents = ({ rows, can }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "agents",
	title: "Agents",
	noun: "agents",
	note: "What each can do with no prompt. \u201CUnknown\u201D could be neither shown nor ruled out.",
	whenEmpty: whenEmpty(can),
	columns: [AGENT_COLUMN, ...accessColumns(can)],
	rows,
	kinds: ACTOR_KINDS,
	below: agentNotes,
	firstRows: 20
});
const Runs = ({ rows, can }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "runs",
	title: "Unattended runs",
	noun: "runs",
	note: "A workflow, a hook or a script starts an agent here with nobody to ask.",
	whenEmpty: whenEmpty(can),
	columns: [RUN_COLUMN, ...accessColumns(can)],
	rows,
	kinds: RUN_KINDS,
	below: runNotes,
	firstRows: 20
});

// src/report/html/organisation/launches.tsx
const identityOf = (use) => require_git_guard.printable(require_git_guard.shorten(require_git_guard.redact(require_inventory.serverText(use)), 200));
const isUnpinned = ({ pinned }) => pinned === false;
const serverRows = (all) => require_inventory.groupServers(all).map((uses) => ({
	uses,
	repositories: require_main.unique(uses.map(({ repository }) => repository))
}));
const SERVER_KINDS = [{
	id: "unpinned",
	label: "Unpinned",
	alarm: "high",
	has: ({ uses }) => isUnpinned(uses[0])
}, {
	id: "remote",
	label: "Remote",
	has: ({ uses }) => uses[0].kind === "remote"
}];
const sourceColumn = (useOf) => ({
	title: "source",
	cell: (row) => /* @__PURE__ */ require_card.a("span", {
		class: isUnpinned(useOf(row)) ? "tag high" : "tag",
		children: require_inventory.sourceWord(useOf(row))
	}),
	rank: (row) => Number(isUnpinned(useOf(row))),
	leads: true,
	width: "narrow"
});
const SERVER_COLUMNS = [
	{
		title: "server",
		cell: ({ uses }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			identityOf(uses[0]),
			" ",
			/* @__PURE__ */ require_card.a("small", { children: ["named ", require_git_guard.listed(require_main.unique(uses.map(({ name }) => require_git_guard.printableName(name))), 3)] })
		] })
	},
	sourceColumn(({ uses }) => uses[0]),
	{
		title: "used in",
		cell: ({ uses, repositories }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			/* @__PURE__ */ require_card.a(require_card.TableLink, {
				table: "server-uses",
				name: identityOf(uses[0]),
				children: require_list.repositoriesText(repositories.length)
			}),
			" ",
			/* @__PURE__ */ require_card.a("small", { children: require_git_guard.listed(repositories.map(require_git_guard.printable), 6) })
		] }),
		rank: ({ repositories }) => repositories.length,
		width: "wide"
	}
];
const ownerText = ({ vendor, agent }) => require_git_guard.printableName(agent ?? vendor);
const TARGET_COLUMN = {
	title: "starts",
	cell: ({ target }) => /* @__PURE__ */ require_card.a(Sentence, { text: require_git_guard.code(target, 300) })
};
const USE_COLUMNS = [
	{
		title: "server",
		cell: (use) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			/* @__PURE__ */ require_card.a(require_card.Name, { text: identityOf(use) }),
			" ",
			/* @__PURE__ */ require_card.a("small", { children: [
				require_git_guard.printableName(use.name),
				", of ",
				ownerText(use)
			] })
		] })
	},
	REPOSITORY_COLUMN,
	sourceColumn((use) => use),
	TARGET_COLUMN,
	WHERE_COLUMN
];
const Servers = ({ rows }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [/* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "servers",
	title: "MCP servers",
	noun: "servers",
	note: "Each version of a package, each URL and each command stands once. An unpinned one runs whatever its publisher released last.",
	whenEmpty: "There is none.",
	columns: SERVER_COLUMNS,
	rows: rows.toSorted((a, b) => b.repositories.length - a.repositories.length),
	kinds: SERVER_KINDS,
	firstRows: 20
}), /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "server-uses",
	title: "Where each server is set",
	noun: "uses of servers",
	columns: USE_COLUMNS,
	rows: rows.flatMap(({ uses }) => uses),
	kinds: [{
		id: "unpinned",
		label: "Unpinned",
		has: isUnpinned
	}],
	firstRows: 20
})] });
const HOOK_COLUMNS = [
	{
		title: "hook",
		cell: (hook) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			require_git_guard.printableName(hook.name || hook.trigger),
			" ",
			/* @__PURE__ */ require_card.a("small", { children: [
				/* @__PURE__ */ require_card.a(Sentence, { text: `on ${require_git_guard.codes([hook.trigger, hook.matcher].filter(Boolean), 2, "for")}` }),
				", of",
				" ",
				ownerText(hook)
			] })
		] })
	},
	REPOSITORY_COLUMN,
	TARGET_COLUMN,
	WHERE_COLUMN
];
const Hooks = ({ rows }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "hooks",
	title: "Hooks",
	noun: "hooks",
	note: "These start by themselves, and no rule limits them.",
	columns: HOOK_COLUMNS,
	rows,
	kinds: [{
		id: "blocking",
		label: "Can stop a tool call",
		has: ({ guard }) => guard
	}],
	firstRows: 20
});

// src/report/html/organisation/problems.tsx
const Unread = ({ rows }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "unread",
	title: "Repositories that could not be read",
	noun: "unread repositories",
	note: "Nothing is known of these, and no other table or count includes them.",
	columns: [{
		title: "repository",
		cell: ({ name }) => require_git_guard.printable(name)
	}, {
		title: "why",
		cell: ({ error }) => /* @__PURE__ */ require_card.a(Sentence, { text: error ?? "" })
	}],
	rows,
	firstRows: 20
});
const Unloaded = ({ rows }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "unloaded",
	title: "Files that do not load or cannot be judged",
	noun: "files",
	note: "This page may lack what they hold.",
	columns: [
		REPOSITORY_COLUMN,
		WHERE_COLUMN,
		{
			title: "why",
			cell: ({ reason }) => /* @__PURE__ */ require_card.a(Sentence, { text: reason }),
			width: "wide"
		}
	],
	rows,
	firstRows: 20
});
const BREACH_COLUMNS = [
	REPOSITORY_COLUMN,
	{
		title: "rule",
		cell: ({ rule, agent }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			require_git_guard.printable(rule),
			" ",
			agent !== null && /* @__PURE__ */ require_card.a("small", { children: require_git_guard.printableName(agent) })
		] })
	},
	{
		title: "breach",
		cell: ({ message }) => /* @__PURE__ */ require_card.a(Sentence, { text: message }),
		width: "wide"
	},
	WHERE_COLUMN
];
const Breaches = ({ rows }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "breaches",
	title: "What breaks the organisation's policy",
	noun: "breaches",
	whenEmpty: "Nothing that was read does.",
	columns: BREACH_COLUMNS,
	rows,
	kinds: require_main.unique(rows.map(({ rule }) => rule)).map((rule, at) => ({
		id: `rule-${at}`,
		label: require_git_guard.printable(rule),
		has: (row) => row.rule === rule
	})),
	firstRows: 20
});

// src/report/html/organisation/repositories.tsx
const hasAgents = ({ agents, runs, servers, hooks, unloaded }) => [
	agents,
	runs,
	servers,
	hooks,
	unloaded
].some(({ length }) => length > 0);
const isUnguarded = (repository) => !repository.gate && hasAgents(repository);
const REPOSITORY_KINDS = [{
	id: "unchecked",
	label: "Check missing",
	has: ({ gate }) => !gate
}, {
	id: "unguarded",
	label: "Agents, but no check",
	alarm: "high",
	has: isUnguarded
}];
const worstOf = ({ agents, runs }) => [...agents, ...runs].sort((a, b) => rankOfActor(b) - rankOfActor(a))[0];
function Risk({ repository }) {
	const risk = worstOf(repository)?.risk;
	return risk ? /* @__PURE__ */ require_card.a("span", {
		class: `tag ${risk}`,
		children: risk
	}) : /* @__PURE__ */ require_card.a("span", {
		class: "no",
		children: "none"
	});
}
function rankOf(repository) {
	const worst = worstOf(repository);
	return 2 * (worst ? rankOfActor(worst) : 0) + Number(isUnguarded(repository));
}
const countColumn = (title, countOf, table = title, kind) => ({
	title,
	cell: (repository) => countOf(repository) === 0 ? /* @__PURE__ */ require_card.a("span", {
		class: "no",
		children: "0"
	}) : /* @__PURE__ */ require_card.a(require_card.TableLink, {
		table,
		kind,
		name: require_git_guard.printable(repository.name),
		children: countOf(repository)
	}),
	rank: countOf,
	width: "number"
});
function powerColumn(power) {
	const countOf = ({ agents, runs }) => [...agents, ...runs].filter(hasPower(power)).length;
	return {
		title: require_inventory.POWER_WORDS[power].heading,
		cell: (repository) => /* @__PURE__ */ require_card.a("span", {
			class: countOf(repository) > 0 ? "alarm" : "no",
			children: countOf(repository)
		}),
		rank: countOf,
		width: "number"
	};
}
const COLUMNS = [
	{
		title: "repository",
		cell: ({ name, commit }) => /* @__PURE__ */ require_card.a(require_card.$, { children: [
			require_git_guard.printable(name),
			" ",
			/* @__PURE__ */ require_card.a("span", {
				class: "place",
				children: commit === null ? "no commit" : require_git_guard.printable(commit.slice(0, 7))
			})
		] })
	},
	{
		title: "risk",
		cell: (repository) => /* @__PURE__ */ require_card.a(Risk, { repository }),
		rank: rankOf,
		leads: true,
		width: "narrow"
	},
	{
		title: "check",
		cell: (repository) => repository.gate ? /* @__PURE__ */ require_card.a("span", {
			class: "tag pass",
			children: "runs"
		}) : /* @__PURE__ */ require_card.a("span", {
			class: isUnguarded(repository) ? "tag high" : "tag",
			children: "missing"
		}),
		rank: (repository) => Number(!repository.gate) + Number(isUnguarded(repository)),
		width: "narrow"
	},
	countColumn("agents", ({ agents }) => agents.length),
	countColumn("runs", ({ runs }) => runs.length),
	...require_record.POWERS.map(powerColumn),
	countColumn("servers", ({ servers }) => servers.length, "server-uses"),
	countColumn("unpinned", ({ servers }) => servers.filter(isUnpinned).length, "server-uses", "unpinned")
];
const BREACHES_COLUMN = countColumn("breaches", ({ breaches }) => breaches.length);
const Repositories = ({ rows, hasPolicy }) => /* @__PURE__ */ require_card.a(require_card.TableCard, {
	id: "repositories",
	title: "Repositories",
	noun: "repositories",
	note: "The risk is that of its worst agent or run. The check is a workflow that runs agent-fence on pull requests. Red numbers count the agents and runs that can do that with no prompt.",
	whenEmpty: "None was read.",
	columns: hasPolicy ? [...COLUMNS, BREACHES_COLUMN] : COLUMNS,
	rows,
	kinds: REPOSITORY_KINDS,
	firstRows: 20
});

// src/report/html/organisation/page.tsx
function limitsOf({ can, shard, caveats, repositories }) {
	const unread = repositories.filter(({ error }) => error !== null).length;
	return [
		shard ? `This is part ${shard.index} of ${shard.count}. The other parts hold other repositories.` : "",
		can === null ? "" : `It lists and counts only the agents and runs that may ${require_inventory.deedOf(can)} with no prompt.`,
		...caveats,
		unread > 0 ? `${require_list.repositoriesText(unread)} could not be read.` : ""
	].filter(Boolean);
}
const policyText = ({ orgPolicy }) => orgPolicy ? `It is held against the policy ${require_git_guard.code(orgPolicy.name)}.` : "No policy of the organisation was applied. `--org-policy` names one.";
function Organisation({ report }) {
	const { repositories, can, orgPolicy } = report;
	const read = repositories.filter(({ error }) => error === null);
	const unread = repositories.filter(({ error }) => error !== null);
	const agents = require_list.inEach(report, (repository) => repository.agents);
	const runs = require_list.inEach(report, (repository) => repository.runs);
	const servers = serverRows(require_list.inEach(report, (repository) => repository.servers));
	const hooks = require_list.inEach(report, (repository) => repository.hooks);
	const unloaded = require_list.inEach(report, (repository) => repository.unloaded);
	const mostBreachesFirst = read.toSorted((a, b) => b.breaches.length - a.breaches.length);
	const breaches = require_list.inEach({
		...report,
		repositories: mostBreachesFirst
	}, (repository) => repository.breaches);
	const breachTotal = {
		label: "Breaches of the policy",
		count: breaches.length,
		table: "breaches",
		alarm: "critical"
	};
	const summary = {
		Repositories: [
			{
				label: "Read",
				count: read.length,
				table: "repositories"
			},
			{
				label: "Not read",
				count: unread.length,
				table: "unread",
				alarm: "critical"
			},
			...totalsOf("repositories", read, REPOSITORY_KINDS),
			...orgPolicy ? [breachTotal] : []
		],
		"Unattended runs": [{
			label: "Runs",
			count: runs.length,
			table: "runs"
		}, ...totalsOf("runs", runs, RUN_KINDS)],
		Agents: [
			{
				label: "Agents",
				count: agents.length,
				table: "agents"
			},
			...totalsOf("agents", agents, ACTOR_KINDS),
			{
				label: "Files not judged",
				count: unloaded.length,
				table: "unloaded",
				alarm: "high"
			}
		],
		"Servers and hooks": [
			{
				label: "MCP servers",
				count: servers.length,
				table: "servers"
			},
			...totalsOf("servers", servers, SERVER_KINDS),
			{
				label: "Hooks",
				count: hooks.length,
				table: "hooks"
			}
		]
	};
	return /* @__PURE__ */ require_card.a(require_card.$, { children: [
		/* @__PURE__ */ require_card.a("p", {
			class: "note",
			children: ["Each repository is read as last committed. ", /* @__PURE__ */ require_card.a(Sentence, { text: policyText(report) })]
		}),
		limitsOf(report).map((limit) => /* @__PURE__ */ require_card.a("p", {
			class: "callout warning",
			children: /* @__PURE__ */ require_card.a(Sentence, { text: limit })
		})),
		/* @__PURE__ */ require_card.a(require_card.FilterNotice, {}),
		/* @__PURE__ */ require_card.a("div", {
			class: "summary",
			children: Object.entries(summary).map(([title, totals]) => /* @__PURE__ */ require_card.a(require_card.Card, {
				title,
				children: /* @__PURE__ */ require_card.a(require_card.Totals, { totals })
			}))
		}),
		/* @__PURE__ */ require_card.a(Unread, { rows: unread }),
		/* @__PURE__ */ require_card.a(Repositories, {
			rows: read,
			hasPolicy: orgPolicy !== null
		}),
		/* @__PURE__ */ require_card.a(Runs, {
			rows: runs,
			can
		}),
		/* @__PURE__ */ require_card.a(Agents, {
			rows: agents,
			can
		}),
		orgPolicy && /* @__PURE__ */ require_card.a(Breaches, { rows: breaches }),
		/* @__PURE__ */ require_card.a(Servers, { rows: servers }),
		/* @__PURE__ */ require_card.a(Hooks, { rows: hooks }),
		/* @__PURE__ */ require_card.a(Unloaded, { rows: unloaded })
	] });
}
const organisationDocument = (report, assets) => require_card.pageDocument({
	title: `Agents in ${require_list.repositoriesText(report.repositories.length)}`,
	colophon: `${require_main.PRODUCT.name} ${require_main.PRODUCT.version}`
}, /* @__PURE__ */ require_card.a(Organisation, { report }), assets);

// src/hosts/cli/html-inventory.ts
const htmlInventory = (report) => organisationDocument(report, require_templates.pageAssets());

exports.htmlInventory = htmlInventory;