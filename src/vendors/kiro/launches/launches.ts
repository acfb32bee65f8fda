import type { Problem } from '../../../model/config-file.js';
import type { Server } from '../../../model/launch.js';
import type { Store } from '../../../patterns/store.js';
import type { Node } from '../../../syntax/node.js';
import { type Command, commandLine, connection, NO_COMMAND, program } from '../../kit/launches.js';
import { toolsOfServer } from '../engines/server-tools.js';
import { withoutRunFlags } from '../runs/command.js';

export const kiroCommandLine = (node: Node): Command => ({ ...commandLine(node), simplify: withoutRunFlags });

function connectionTo(server: Node): Command | undefined {
  const place = server.get('url') ?? [server.get('type')].find((type) => type?.text === 'registry');
  if (!place) return undefined;
  // In a registry, the name says which server is meant.
  const address = place.key === 'url' ? place.text : `${place.text} ${server.name}`;
  return { ...connection(server, place, ['oauth', 'oauthScopes']), address };
}

export function serversThatLoad(root: Node | undefined, problems: Problem[]): Node[] {
  const skipped = new Set(problems.filter(({ effect }) => effect === 'skips-server').map(({ node }) => node?.keys[1]));
  return root?.get('mcpServers')?.members.filter((server) => !skipped.has(server.key)) ?? [];
}

export function serversOf(store: Store, nodes: Node[], isShared = false): Server[] {
  return nodes.flatMap((node): Server[] => {
    const command = node.get('command');
    const started = command?.text ? program(node, command) : connectionTo(node);
    const toggle = node.get('disabled');
    // An entry that is only `disabled` still hides a server of the same name.
    if (!started && toggle?.value !== true) return [];
    return [
      {
        ...(started ?? { ...NO_COMMAND, origin: node }),
        topic: 'mcp_server',
        name: node.name,
        guard: false,
        enabled: toggle?.value !== true,
        toggle,
        isShared,
        tools: toolsOfServer(store, node.name),
        toolPrefix: `${node.name}/`,
        hookPrefix: `mcp_${node.name.toLowerCase()}_`,
      },
    ];
  });
}
