import type { Problem } from '../../../model/config-file.js';
import type { Server } from '../../../model/launch.js';
import type { Store } from '../../../patterns/store.js';
import type { Node } from '../../../syntax/node.js';
import { type Command, commandLine, connection, program } from '../../kit/launches.js';
import { serverOf } from '../../kit/servers.js';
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
    const hookPrefix = `mcp_${node.name.toLowerCase()}_`;
    return serverOf(store, node, started, ['disabled', true], isShared).map((server) => ({ ...server, hookPrefix }));
  });
}
