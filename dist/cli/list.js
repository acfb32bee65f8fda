Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_words = require("./words.js");
const require_review = require("./review.js");
const require_launches = require("./launches2.js");
const require_access_list = require("./access-list.js");
const require_git_guard = require("./git-guard.js");
const require_handed = require("./handed.js");
const require_markdown_parts = require("./markdown-parts.js");
const require_main = require("./main.js");
const require_checkout = require("./checkout.js");

// src/report/inventory/matrix.ts
const LEGEND = `${require_words.OPENINGS.legend} is \`all\` (everything that no rule denies), \`workspace\` (only files in the workspace) or \`some\` (what a rule or a default allows). \`shell\` means that the agent can do it through commands, since it can run any program. \`asks\` means that a person is always asked, \`model\` that a model decides, and \`no\` that the agent has no such tool or is refused.`;
const extentsOf = (access) => require_words.COLUMN_NAMES.map((column) => access[column].throughShell ? "shell" : access[column].extent);
const isOpenToAnyone = ({ openEvents }) => openEvents.length > 0;
const tableOf = (headings, rows) => rows.length > 0 ? [require_markdown_parts.markdownTable([[...headings, ...require_words.COLUMN_NAMES], ...rows.map(require_markdown_parts.tableRow)])] : [];
function matrixOf({ agents, runs }, quote = require_git_guard.printable) {
	const agentRows = require_access_list.foldEngines(agents, (entry) => [require_words.keyOfAgent(entry), extentsOf(entry.access)]).map((entry) => [
		quote(require_words.nameOfAgent(entry)),
		entry.engines.join(" "),
		entry.roles.map((name) => quote(name)).join(" "),
		...extentsOf(entry.access)
	]);
	const shownOfRun = (run) => [
		require_words.nameOfRun(run),
		run.agent,
		isOpenToAnyone(run) || run.events,
		extentsOf(run.access)
	];
	const runRows = require_access_list.foldEngines(runs, shownOfRun).map((run) => [
		quote(require_words.nameOfRun(run)),
		run.engines.join(" "),
		run.agent === void 0 ? "" : quote(run.agent),
		isOpenToAnyone(run) ? "anyone" : run.events.map((name) => quote(name)).join(" "),
		...extentsOf(run.access)
	]);
	const unresolved = require_main.unique(runs.filter(({ isResolved }) => !isResolved).map(require_words.nameOfRun));
	return [
		...tableOf([
			"agent",
			"engine",
			"role"
		], agentRows),
		...tableOf([
			"unattended run",
			"engine",
			"agent",
			"started by"
		], runRows),
		LEGEND,
		...unresolved.map((name) => `${require_git_guard.code(name)} may be able to do more: not all of its flags are known.`)
	].join("\n\n");
}

// src/report/inventory/mermaid.ts
const escaped = (name) => name.replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
function delegationChart(delegations) {
	const agents = require_main.uniqueBy(delegations.flatMap(({ from, to }) => [from, to]), require_words.keyOfAgent);
	const nodes = new Map(agents.map((agent, index) => [require_words.keyOfAgent(agent), `a${index}`]));
	const nodeOf = (agent) => nodes.get(require_words.keyOfAgent(agent)) ?? "";
	const unpromptedFirst = delegations.toSorted((a, b) => Number(a.asks) - Number(b.asks));
	return [
		"```mermaid",
		"flowchart LR",
		...agents.map((agent) => `  ${nodeOf(agent)}["${escaped(require_words.nameOfAgent(agent))}"]`),
		...unpromptedFirst.map(({ from, to, asks }) => `  ${nodeOf(from)} ${asks ? "-.->" : "-->"} ${nodeOf(to)}`),
		"```"
	].join("\n");
}

// src/report/inventory/markdown.ts
const joinedBy = (separator, parts) => parts.filter((part) => part !== "").join(separator);
const delegationText = (delegations) => delegations.length === 0 ? require_words.OPENINGS.noDelegation : `${require_words.OPENINGS.arrows}, and a dotted one asks first.\n\n${delegationChart(delegations)}`;
const shownOfAgent = (entry) => [
	require_words.keyOfAgent(entry),
	entry.description,
	entry.starts,
	require_access_list.shownOfAccess(entry.access)
];
function agentSection(entry) {
	const items = require_access_list.accessList(entry);
	if (entry.starts.length > 0) items.push(`${require_words.OPENINGS.starts} ${require_git_guard.codes(entry.starts, 12)}.`);
	return joinedBy("\n\n", [
		`### ${require_git_guard.code(require_words.nameOfAgent(entry))}${require_words.underEngines(entry)}`,
		entry.description === "" ? "" : require_git_guard.code(entry.description, 300),
		items.join("\n")
	]);
}
function shownOfRun(run) {
	const { place, agent, events, openEvents, writableScopes, secrets, access } = run;
	const owner = place.kind === "hook" ? place.owner : void 0;
	return [
		require_words.nameOfRun(run),
		owner,
		agent,
		events,
		openEvents,
		writableScopes,
		secrets,
		require_access_list.shownOfAccess(access)
	];
}
function runSection(run) {
	const who = `${require_words.OPENINGS.run}${require_review.agentText(run.agent, run.vendor.title)} with nobody to ask.`;
	return [
		`### ${require_git_guard.capitalized(require_review.runTitle(run.place))}${require_words.underEngines(run)}`,
		joinedBy(" ", [
			who,
			require_review.startersText(run),
			...require_handed.handedTexts(run.place.kind, run)
		]),
		require_access_list.accessList(run).join("\n")
	].join("\n\n");
}
function launchItem(launch) {
	const { name, target, origin } = launch;
	return `- ${joinedBy(" ", [
		`**${require_git_guard.capitalized(require_review.launchNoun(launch))}**`,
		name && require_git_guard.code(name),
		require_words.occasionOf(launch)
	])}: ${require_git_guard.code(target, 300)}, from ${require_git_guard.code(origin.position.path)}.`;
}
const grantItem = ({ path, holds, allowedBy }) => `${require_words.OPENINGS.approves} ${require_git_guard.code(path)}, ${require_review.say(holds)}: ${require_access_list.linesText(allowedBy)}.`;
function inventoryMarkdown(inventory) {
	const { vendors, agents, runs, delegations, launches, grants } = inventory;
	const blocks = [`# ${require_words.titleOf(vendors)}`, require_words.isEmptyInventory(inventory) ? `${require_words.OPENINGS.noAgent}agent.` : matrixOf(inventory, require_git_guard.code)];
	if (agents.length > 0) {
		blocks.push(require_words.HEADINGS.delegation, delegationText(delegations));
		blocks.push(require_words.HEADINGS.agents, ...require_access_list.foldEngines(agents, shownOfAgent).map(agentSection));
	}
	if (runs.length > 0) blocks.push(require_words.HEADINGS.runs, ...require_access_list.foldEngines(runs, shownOfRun).map(runSection));
	if (grants.length > 0) blocks.push(require_words.HEADINGS.grants, grants.map(grantItem).join("\n"));
	const shared = launches.filter(({ agent }) => agent === void 0);
	if (shared.length > 0) blocks.push(require_words.HEADINGS.launches, shared.map(launchItem).join("\n"));
	return blocks.join("\n\n");
}

// src/report/inventory/json.ts
const labelsOf = (lines) => lines.map((line) => require_review.labelOfSource(line));
const cellsJson = (access) => require_words.mapColumns((column) => {
	const cell = access[column];
	return {
		...cell,
		risk: cell.risk?.severity ?? null,
		allowedBy: labelsOf(cell.allowedBy),
		deniedBy: labelsOf(cell.deniedBy),
		alwaysAskedBy: labelsOf(cell.alwaysAskedBy)
	};
});
function agentJson({ vendor, workspace, agent, path, engines, description, roles, access, starts, delegates }) {
	return {
		vendor: vendor.id,
		workspace,
		agent,
		path,
		engines,
		description,
		roles,
		access: cellsJson(access),
		starts,
		delegates
	};
}
const runEntryJson = (entry) => ({
	vendor: entry.vendor.id,
	workspace: entry.workspace,
	...require_review.runJson(entry),
	engines: entry.engines,
	writableScopes: entry.writableScopes ?? null,
	secrets: entry.secrets,
	actionGrants: entry.actionGrants,
	resolved: entry.isResolved,
	access: cellsJson(entry.access)
});
const launchJson = ({ vendor, workspace, agent, topic, name, hook, target, origin }) => ({
	vendor: vendor.id,
	workspace,
	agent: agent ?? null,
	kind: topic,
	name,
	trigger: hook?.trigger ?? null,
	matcher: hook?.matcherText ?? null,
	target,
	path: origin.position.path,
	line: origin.position.line
});
const grantJson = ({ vendor, workspace, path, holds, allowedBy }) => ({
	vendor: vendor.id,
	workspace,
	path,
	holds: require_review.say(holds),
	allowedBy: labelsOf(allowedBy)
});
const inventoryJson = ({ agents, runs, launches, grants }, workspaces) => ({
	agents: agents.map(agentJson),
	runs: runs.map(runEntryJson),
	launches: launches.map(launchJson),
	servers: workspaces.flatMap(require_launches.serverRecords),
	hooks: workspaces.flatMap(require_launches.hookRecords),
	grants: grants.map(grantJson)
});

// src/report/inventory/text.ts
const MOST_COMMAND_CHARACTERS = 80;
const section = (title, lines) => [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n");
function launchLine(launch) {
	const { name, target } = launch;
	const title = [
		require_review.launchNoun(launch),
		name && require_git_guard.code(name),
		require_words.occasionOf(launch)
	].filter(Boolean).join(" ");
	return target === name ? title : `${title}: ${require_git_guard.code(target, MOST_COMMAND_CHARACTERS)}`;
}
function inventoryText(inventory) {
	const { grants, launches } = inventory;
	return [
		matrixOf(inventory),
		...[...require_main.groupBy(grants, ({ holds }) => require_review.say(holds))].map(([holds, group]) => section(`Also approved ${holds}`, group.map(({ path, allowedBy }) => `${require_git_guard.printable(path)}: ${require_access_list.linesText(allowedBy)}`))),
		...[...require_main.groupBy(launches, ({ origin }) => origin.position.path)].map(([path, group]) => section(`Started by ${require_git_guard.printable(path)}`, group.map(launchLine)))
	].join("\n\n");
}

// src/hosts/cli/list.ts
function takeInventory({ repository, analysis }) {
	const inventory = require_words.inventoryOf(repository.workspaces, analysis.policy.roles);
	const paths = inventory.unloaded.map(({ path }) => path);
	if (paths.length > 0) console.error(`Left out, since they do not load: ${require_git_guard.codes(paths, 8)}. See \`agent-fence check\`.`);
	return inventory;
}
async function listCommand({ format }) {
	const checkout = require_checkout.withValidPolicy(await require_checkout.openCheckout());
	const inventory = takeInventory(checkout);
	if (format === "json") require_review.print(require_review.toJson(inventoryJson(inventory, checkout.repository.workspaces)));
	else if (format === "markdown") require_review.print(inventoryMarkdown(inventory));
	else require_review.print(require_words.isEmptyInventory(inventory) ? "There is no agent here. `agent-fence new` adds one." : inventoryText(inventory));
	return require_main.EXIT.passed;
}

exports.inventoryMarkdown = inventoryMarkdown;
exports.listCommand = listCommand;
exports.takeInventory = takeInventory;