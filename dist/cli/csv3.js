Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_words = require("./words.js");
const require_record = require("./record.js");
const require_csv = require("./csv.js");

// src/report/organisation/csv.ts
const HEADER = [
	...[
		"repository",
		"type",
		"name",
		"vendor",
		"workspace",
		"agent",
		"risk",
		"detail",
		...require_record.POWERS,
		"can",
		"how"
	],
	...require_words.COLUMN_NAMES,
	...[
		"roles",
		"events",
		"open events",
		"package",
		"version",
		"url",
		"pinned"
	],
	...[
		"path",
		"line",
		"gate",
		"commit"
	]
];
function answerText(route) {
	if (!route) return "no";
	return route.certain ? "yes" : "unknown";
}
const actorCells = ({ vendor, workspace, path, line, risk, reason, access, powers, can }) => ({
	vendor,
	workspace,
	path,
	line,
	risk,
	detail: `can ${reason}`,
	...access,
	...Object.fromEntries(require_record.POWERS.map((power) => [power, answerText(powers[power])])),
	...can && {
		can: answerText(can),
		how: can.how
	}
});
const repositoryRow = ({ error }) => ({
	type: error === null ? "repository" : "error",
	detail: error
});
const ROWS = {
	errors: (record) => record.error === null ? [] : [repositoryRow(record)],
	unchecked: (record) => record.gate ? [] : [repositoryRow(record)],
	agents: ({ agents, runs }) => [...agents.map((agent) => ({
		type: "agent",
		name: agent.id,
		roles: agent.roles.join(" "),
		...actorCells(agent)
	})), ...runs.map((run) => ({
		type: "run",
		name: run.name,
		agent: run.agent,
		events: run.events.join(" "),
		"open events": run.openEvents.join(" "),
		...actorCells(run)
	}))],
	servers: ({ servers }) => servers.map((server) => ({
		...server,
		type: "server",
		detail: server.target
	})),
	breaches: ({ breaches }) => breaches.map((breach) => ({
		...breach,
		type: "breach",
		name: breach.rule,
		detail: breach.message
	})),
	unloaded: ({ unloaded }) => unloaded.map(({ path, reason }) => ({
		type: "unloaded",
		path,
		detail: reason
	}))
};
const sectionRows = (section) => (record) => ROWS[record.error === null ? section : "errors"](record);
const allRows = (record) => [
	repositoryRow(record),
	...ROWS.agents(record),
	...ROWS.servers(record),
	...record.hooks.map((hook) => ({
		...hook,
		type: "hook",
		events: hook.trigger,
		detail: hook.target
	})),
	...ROWS.breaches(record),
	...ROWS.unloaded(record)
];
function organisationCsv({ repositories, caveats }, section) {
	const rows = repositories.flatMap((record) => {
		const { name, gate, commit, error } = record;
		const shared = {
			repository: name,
			gate: error === null ? gate : null,
			commit
		};
		return (section ? sectionRows(section) : allRows)(record).map((row) => ({
			...row,
			...shared
		}));
	});
	return require_csv.toCsv(HEADER, [...caveats.map((detail) => ({
		type: "caveat",
		detail
	})), ...rows].map((row) => HEADER.map((column) => row[column])));
}

exports.organisationCsv = organisationCsv;