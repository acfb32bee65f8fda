const require_compare = require("./compare.js");
const require_switches = require("./switches.js");
const require_hooks = require("./hooks2.js");
const require_rules = require("./rules2.js");

// src/vendors/claude/servers.ts
const serverListOf = (root) => root?.get("mcpServers") ?? root;
function serversIn(store, list, { isShared, plugin }) {
	return (list?.members ?? []).flatMap((node) => {
		const [command, url] = [node.get("command"), node.get("url")];
		const started = url !== void 0 && (!command?.text || (node.get("type")?.text ?? "stdio") !== "stdio") ? require_compare.connection(node, url, ["oauth"]) : command && require_compare.program(node, command);
		if (!started) return [];
		const name = plugin ? `plugin:${plugin.name}:${node.name}` : node.name;
		const inTools = require_rules.serverNameInTools(name);
		return [{
			...require_compare.plainServer(store, inTools, require_hooks.inPlace(started, plugin), isShared),
			name,
			hookPrefix: `mcp__${inTools}__`
		}];
	});
}
const headerCommandsIn = (list, plugin) => (list?.members ?? []).flatMap((server) => require_hooks.settingInPlace(server.get("headersHelper"), "Credentials", plugin));
const entryNaming = (settings, list, { name }) => settings.entries(list).find(({ text }) => require_rules.serverNameInTools(text) === require_rules.serverNameInTools(name));
function unlessRejected(settings, server) {
	const toggle = entryNaming(settings, "disabledMcpjsonServers", server);
	return toggle ? {
		...server,
		enabled: false,
		toggle
	} : server;
}
const APPROVED = {
	name: "approved server",
	topic: "mcp_server",
	severity: "high",
	coveredBy: "every server approved",
	says: (server, isListed) => `Claude Code ${isListed ? `starts the MCP server ${server} without asking` : `asks before it starts ${server}`}`
};
function approvalsOf(store, settings, servers) {
	const ofAll = settings.ifOn("enableAllProjectMcpServers");
	return [...servers.flatMap((server) => {
		const approval = ofAll ?? entryNaming(settings, "enabledMcpjsonServers", server);
		return approval && server.enabled ? require_switches.entry(APPROVED, approval, server.name, store.exactly(server.name)) : [];
	}), ...ofAll ? [require_switches.marker("every server approved")] : []];
}

Object.defineProperty(exports, "approvalsOf", {
  enumerable: true,
  get: function () {
    return approvalsOf;
  }
});
Object.defineProperty(exports, "headerCommandsIn", {
  enumerable: true,
  get: function () {
    return headerCommandsIn;
  }
});
Object.defineProperty(exports, "serverListOf", {
  enumerable: true,
  get: function () {
    return serverListOf;
  }
});
Object.defineProperty(exports, "serversIn", {
  enumerable: true,
  get: function () {
    return serversIn;
  }
});
Object.defineProperty(exports, "unlessRejected", {
  enumerable: true,
  get: function () {
    return unlessRejected;
  }
});