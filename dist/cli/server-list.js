Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_urls = require("./urls.js");
const require_git_guard = require("./git-guard.js");
const require_list = require("./list2.js");
const require_inventory = require("./inventory.js");

// src/report/organisation/server-list.ts
function gapsOf({ repositories, caveats, shard }) {
	const unread = repositories.flatMap(({ name, error }) => error === null ? [] : name);
	return [
		...shard ? [`This is only shard ${shard.index} of ${shard.count}.`] : [],
		...unread.length > 0 ? [`Not read, so their servers are missing: ${require_git_guard.codes(unread, 5)}.`] : [],
		...caveats
	];
}
function suggestedServers(report) {
	const servers = require_list.inEach(report, (record) => record.servers);
	const left = require_main.groupBy(servers.filter(({ entry }) => entry === null), (server) => `${require_inventory.serverText(server)} ${server.unlistable ?? ""}`);
	const leftLines = [...left.values()].map((uses) => `- ${require_git_guard.code(require_inventory.serverText(uses[0]), 80)}, in ${require_git_guard.codes(require_main.unique(uses.map(({ repository }) => repository)))}. ${uses[0].unlistable ?? ""}`);
	const comments = [...gapsOf(report), ...left.size > 0 ? ["Left out:", ...leftLines.sort()] : []];
	return [
		"# The MCP servers in use today. Read the list before you approve it.",
		require_urls.serverListText(require_urls.mergeEntries(servers.flatMap(({ entry }) => entry ?? []))),
		...comments.map((text) => `# ${require_git_guard.printable(text)}`)
	].join("\n");
}

exports.suggestedServers = suggestedServers;