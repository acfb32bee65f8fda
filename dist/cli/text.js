Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_list = require("./list2.js");
const require_main = require("./main.js");
const require_review_policy = require("./review-policy.js");
const require_record = require("./record.js");
const require_inventory = require("./inventory.js");
const require_program = require("./program.js");

// src/report/organisation/columns.ts
const WIDTH = 100;
const GAP = "  ";
const WIDEST_PADDING = 44;
const lengthOf = (text) => Array.from(text).length;
function wrapped(text, indent = "") {
	const most = 100 - indent.length;
	const line = new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "gu");
	return (require_git_guard.printable(text).match(line) ?? []).map((part) => indent + part);
}
const widthsOf = (rows, most) => (rows[0] ?? []).map((_, at) => Math.min(most, rows.reduce((width, row) => Math.max(width, lengthOf(row[at] ?? "")), 0)));
const lineOf = (row, widths) => row.map((text, at) => GAP + text + " ".repeat(Math.max(0, (widths[at] ?? 0) - lengthOf(text)))).join("").trimEnd();
function inColumns(rows) {
	const cells = rows.map((row) => row.map(require_git_guard.printable));
	const widths = widthsOf(cells, WIDEST_PADDING);
	return cells.map((row) => lineOf(row, widths));
}
function inFittedColumns(rows) {
	const cells = rows.map((row) => row.map(require_git_guard.printable));
	const widths = widthsOf(cells, 100);
	const excess = widths.reduce((sum, width) => sum + 2 + width, 0) - 100;
	for (let cut = 0; cut < excess; cut++) {
		const weights = widths.map((width, at) => at === widths.length - 1 ? width / 1.6 : width);
		const widest = weights.indexOf(Math.max(...weights));
		widths[widest] = (widths[widest] ?? 0) - 1;
	}
	return {
		lines: cells.map((row) => row.map((text, at) => require_git_guard.shorten(text, widths[at] ?? 0))).map((row) => lineOf(row, widths)),
		isCut: excess > 0
	};
}

// src/report/organisation/agent-list.ts
const actorsIn = ({ agents, runs }) => [...runs.map((run) => ({
	...run,
	label: `run in ${run.name}`,
	isRun: true,
	isOpen: run.openEvents.length > 0
})), ...agents.map((agent) => ({
	...agent,
	label: agent.workspace === "" ? agent.id : `${agent.id} (${agent.workspace})`,
	isRun: false,
	isOpen: false
}))];
function weightOf(route) {
	if (!route) return 0;
	if (!route.certain) return 1;
	return route.sandboxed ? 2 : 3;
}
const weightOfPowers = ({ powers }) => require_record.POWERS.reduce((sum, power) => sum + weightOf(powers[power]), 0);
const worstFirst = (a, b) => weightOf(b.can) - weightOf(a.can) || require_review_policy.severityRank(b.risk) - require_review_policy.severityRank(a.risk) || weightOfPowers(b) - weightOfPowers(a) || Number(b.isOpen) - Number(a.isOpen);
function powerText(power, route) {
	return route ? [`${require_inventory.deedOf(power)}${route.certain ? "" : "?"}`] : [];
}
function abilitiesText({ powers, reason }) {
	const anyCommand = powers["any-command"];
	const texts = require_record.POWERS.flatMap((power) => powerText(power, powers[power]));
	const worst = anyCommand?.certain ? [] : [reason];
	return `${anyCommand?.sandboxed ? "in a sandbox: " : ""}${require_main.unique([...worst, ...texts]).join(", ")}`;
}
const answerText = ({ certain, how }) => certain ? how : `unknown: ${how}`;
function countsOf(question, routes) {
	const count = (certain) => routes.filter((route) => route?.certain === certain).length;
	return {
		deed: require_inventory.deedOf(question, 40),
		proved: count(true),
		unknown: count(false)
	};
}
function titleOf(can, actors) {
	const counts = can === null ? require_record.POWERS.map((power) => countsOf(power, actors.map(({ powers }) => powers[power]))) : [countsOf(can, actors.map((actor) => actor.can))];
	const facts = counts.map(({ proved, deed }, index) => `${proved}${index === 0 ? " of them" : ""} can ${deed}`);
	const doubts = counts.flatMap(({ unknown, deed }) => unknown > 0 ? `${unknown} more can ${deed}` : []);
	const mark = can === null ? " (marked with ?)" : "";
	return `Without asking, ${require_git_guard.listed(facts)}${doubts.length > 0 ? `. It is unknown whether ${require_git_guard.listed(doubts)}${mark}` : ""}`;
}
const tallyOf = (group) => require_git_guard.listed([...require_main.groupBy(group, ({ isRun }) => isRun ? "run" : "agent")].map(([noun, { length }]) => require_git_guard.counted(length, noun)));
const placeOf = ({ can, path, line }) => can?.path ? `${can.path}:${can.line ?? 1}` : `${path}:${line}`;
const agentList = (report, isWhole) => {
	const { can } = report;
	const actors = require_list.inEach(report, actorsIn).sort(worstFirst);
	if (can === null && actors.length === 0) return void 0;
	const textOf = (actor) => actor.can ? answerText(actor.can) : abilitiesText(actor);
	const alike = require_main.groupBy(actors, (actor) => isWhole ? actor : [
		actor.repository,
		actor.risk,
		textOf(actor)
	].join("\0"));
	return {
		title: titleOf(can, actors),
		header: [
			"risk",
			"repository",
			"agent or run",
			can === null ? "can" : "how",
			...isWhole ? ["where"] : []
		],
		rows: [...alike.values()].map((group) => {
			const [first] = group;
			const names = can === null && group.length > 1 ? tallyOf(group) : require_list.namesText(group.map(({ label }) => label), tallyOf(group));
			return [
				first.risk,
				first.repository,
				names,
				textOf(first),
				...isWhole ? [placeOf(first)] : []
			];
		})
	};
};

// src/report/organisation/lists.ts
const servers = (report) => {
	const uses = require_list.inEach(report, (record) => record.servers);
	if (uses.length === 0) return {
		title: "No MCP server is in use",
		rows: []
	};
	const groups = require_inventory.groupServers(uses).map((group) => ({
		server: group[0],
		isUnpinned: group[0].pinned === false,
		names: require_main.unique(group.map(({ repository }) => repository))
	})).sort((a, b) => Number(b.isUnpinned) - Number(a.isUnpinned) || b.names.length - a.names.length);
	const unpinned = groups.filter(({ isUnpinned }) => isUnpinned).length;
	return {
		title: `${require_git_guard.counted(groups.length, "MCP server")} in use, ${unpinned} unpinned${unpinned > 0 ? " (downloaded at whichever version is newest)" : ""}`,
		header: [
			"source",
			"server",
			"used in"
		],
		rows: groups.map(({ server, names }) => [
			require_inventory.sourceWord(server),
			require_inventory.serverText(server),
			require_list.namesText(names, require_list.repositoriesText(names.length))
		])
	};
};
const unchecked = ({ repositories, can }) => {
	const read = repositories.filter(({ error }) => error === null);
	const missing = read.filter(({ gate }) => !gate).map((record) => ({
		record,
		worst: actorsIn(record).sort(worstFirst)[0]
	})).sort((a, b) => require_review_policy.severityRank(b.worst?.risk) - require_review_policy.severityRank(a.worst?.risk));
	if (read.length === 0) return void 0;
	if (missing.length === 0) return {
		title: "A workflow runs agent-fence in every repository that was read",
		rows: []
	};
	const noAgent = can === null ? "no agent" : "no such agent";
	return {
		title: `No workflow runs agent-fence in ${missing.length} of ${require_list.repositoriesText(read.length)} (\`agent-fence init\` adds one)`,
		header: [
			"risk",
			"repository",
			"has"
		],
		rows: missing.map(({ record: { name, agents, runs }, worst }) => [
			worst?.risk ?? "-",
			name,
			worst ? `${require_git_guard.counted(agents.length, "agent")}, ${require_git_guard.counted(runs.length, "run")}` : noAgent
		])
	};
};
const breaches = (report, isWhole) => {
	if (!report.orgPolicy) return void 0;
	const broken = report.repositories.filter((record) => record.breaches.length > 0);
	const policy = require_git_guard.code(report.orgPolicy.name, 40);
	if (broken.length === 0) return {
		title: `Nothing breaks ${policy}`,
		rows: []
	};
	const all = require_list.inEach(report, (record) => record.breaches);
	const counts = broken.sort((a, b) => b.breaches.length - a.breaches.length).map(({ name, breaches }) => [name, [...require_main.groupBy(breaches, ({ rule }) => rule)].map(([rule, { length }]) => `${length} ${rule}`).join(", ")]);
	return {
		title: `${require_git_guard.counted(all.length, "error")} under ${policy}, in ${require_list.repositoriesText(broken.length)}`,
		rows: isWhole ? all.map(({ repository, rule, path, line, message }) => [
			repository,
			rule,
			`${path}:${line}: ${message}`
		]) : counts
	};
};
const unloaded = (report) => {
	const rows = require_list.inEach(report, (record) => record.unloaded).map(({ repository, path, reason }) => [
		repository,
		path,
		reason
	]);
	return rows.length === 0 ? void 0 : {
		title: `${require_git_guard.counted(rows.length, "file")} could not be loaded or judged, so this report may miss what agents can do`,
		rows
	};
};
const errors = ({ repositories }) => {
	const rows = repositories.flatMap(({ name, error }) => error === null ? [] : [[name, error]]);
	return rows.length === 0 ? void 0 : {
		title: `${require_list.repositoriesText(rows.length)} could not be read`,
		rows,
		isProse: true
	};
};
const LISTS = {
	errors,
	agents: agentList,
	servers,
	unchecked,
	breaches,
	unloaded
};

// src/report/organisation/text.ts
const OVERVIEW = {
	errors: 2,
	agents: 8,
	servers: 5,
	unchecked: 3,
	breaches: 3,
	unloaded: 2
};
const ANSWER = {
	errors: 2,
	agents: 25,
	breaches: 3,
	unloaded: 2
};
function headline({ repositories, shard, can }) {
	const total = (itemsOf) => repositories.flatMap(itemsOf).length;
	const part = shard ? `Shard ${shard.index} of ${shard.count}: ` : "";
	const [agents, runs] = [total((record) => record.agents), total((record) => record.runs)];
	const found = `${require_git_guard.counted(agents, "agent")} and ${require_git_guard.counted(runs, "unattended run")}`;
	return `${part}${require_list.repositoriesText(repositories.length)} as last committed, with ${found}${can === null ? "" : " that match"}.`;
}
const MOST_PROSE_LINES = 3;
function layOut({ header, rows, isProse }, most) {
	const shown = [...header ? [header] : [], ...rows.slice(0, most)];
	if (!isProse) return most === 1e400 ? {
		lines: inColumns(shown),
		isCut: false
	} : inFittedColumns(shown);
	const paragraphs = shown.map((row) => wrapped(row.join(": "), "  "));
	const lines = paragraphs.flatMap((paragraph) => most === 1e400 ? paragraph : paragraph.slice(0, MOST_PROSE_LINES));
	return {
		lines,
		isCut: lines.length < paragraphs.flat().length
	};
}
function listText(report, section, most, paint) {
	const list = LISTS[section](report, most === 1e400);
	if (!list) return [];
	const { title, rows } = list;
	const heading = paint("bold", wrapped(`${title}${rows.length > 0 ? ":" : "."}`).join("\n"));
	if (rows.length === 0) return [heading];
	const { lines, isCut } = layOut(list, most);
	const more = rows.length > most ? `${require_git_guard.counted(rows.length - most, "more row")}. ` : "";
	const hint = more !== "" || isCut ? [paint("dim", `  ${more}Add --show ${section} to see all.`)] : [];
	return [[
		heading,
		...lines,
		...hint
	].join("\n")];
}
function organisationText(report, section, paint) {
	const usual = report.can === null ? OVERVIEW : ANSWER;
	const budget = section ? {
		errors: 2,
		[section]: 1e400
	} : usual;
	const lists = require_program.SECTIONS.flatMap((name) => budget[name] ? listText(report, name, budget[name], paint) : []);
	return [...[headline(report), ...report.caveats].map((text) => wrapped(text).join("\n")), ...section && lists.length === 0 ? ["That list is empty."] : lists].join("\n\n");
}

exports.organisationText = organisationText;