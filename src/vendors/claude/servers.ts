// MCP servers, and the settings that approve or reject them.
import type { Plugin } from '../../model/config-file.js';
import type { Hook, Server } from '../../model/launch.js';
import type { Switch } from '../../model/model.js';
import type { Store } from '../../patterns/store.js';
import type { Node } from '../../syntax/node.js';
import { connection, program } from '../kit/launches.js';
import { plainServer } from '../kit/servers.js';
import type { Settings } from '../kit/settings.js';
import { entry, type ListSpec, marker } from '../kit/switches.js';
import { inPlace, settingInPlace } from './hooks.js';
import { serverNameInTools } from './tools.js';

/** A plugin's file may hold its servers with no key around them. */
export const serverListOf = (root: Node | undefined): Node | undefined => root?.get('mcpServers') ?? root;

export function serversIn(
  store: Store,
  list: Node | undefined,
  { isShared, plugin }: { isShared: boolean; plugin?: Plugin | undefined },
): Server[] {
  return (list?.members ?? []).flatMap((node): Server[] => {
    const [command, url] = [node.get('command'), node.get('url')];
    const isRemote = url !== undefined && (!command?.text || (node.get('type')?.text ?? 'stdio') !== 'stdio');
    const started = isRemote ? connection(node, url, ['oauth']) : command && program(node, command);
    if (!started) return [];
    const name = plugin ? `plugin:${plugin.name}:${node.name}` : node.name;
    const inTools = serverNameInTools(name);
    return [
      { ...plainServer(store, inTools, inPlace(started, plugin), isShared), name, hookPrefix: `mcp__${inTools}__` },
    ];
  });
}

/** The commands that make a server's headers. */
export const headerCommandsIn = (list: Node | undefined, plugin?: Plugin): Hook[] =>
  (list?.members ?? []).flatMap((server) => settingInPlace(server.get('headersHelper'), 'Credentials', plugin));

const entryNaming = (settings: Settings, list: string, { name }: Server) =>
  settings.entries(list).find(({ text }) => serverNameInTools(text) === serverNameInTools(name));

export function unlessRejected(settings: Settings, server: Server): Server {
  const toggle = entryNaming(settings, 'disabledMcpjsonServers', server);
  return toggle ? { ...server, enabled: false, toggle } : server;
}

const APPROVED: ListSpec = {
  name: 'approved server',
  topic: 'mcp_server',
  severity: 'high',
  coveredBy: 'every server approved',
  says: (server, isListed) =>
    `Claude Code ${isListed ? `starts the MCP server ${server} without asking` : `asks before it starts ${server}`}`,
};

/** An approval counts for the servers that there are. A new server has a row of its own. */
export function approvalsOf(store: Store, settings: Settings, servers: Server[]): Switch[] {
  const ofAll = settings.ifOn('enableAllProjectMcpServers');
  const approvals = servers.flatMap((server) => {
    const approval = ofAll ?? entryNaming(settings, 'enabledMcpjsonServers', server);
    return approval && server.enabled ? entry(APPROVED, approval, server.name, store.exactly(server.name)) : [];
  });
  return [...approvals, ...(ofAll ? [marker('every server approved')] : [])];
}
