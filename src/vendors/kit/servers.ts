// A map from names to MCP servers, as most vendors write it.
import type { Server } from '../../model/launch.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { type Node, strings } from '../../syntax/node.js';
import { type Command, connection, NO_COMMAND, program } from './launches.js';

export interface ServerFormat {
  /** The keys that may hold a URL. */
  urlKeys?: string[];
  /** Matches the further keys that decide nothing of what is run or sent. Any other key is part of the launch. */
  harmless?: RegExp;
  /** The key and the value that switch a server off. */
  offBy?: [key: string, value: boolean];
}

const READ_ANYWAY = /^(command|args|env|environment|cwd|headers|type|description|timeout)$/;

function commandOf(node: Node, { urlKeys = ['url'], harmless, offBy }: ServerFormat): Command | undefined {
  const [command, url] = [node.get('command'), node.first(...urlKeys)];
  const fields = node.members
    .map(({ name }) => name)
    .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && key !== offBy?.[0]);
  const hasCommand = command !== undefined && (command.text !== '' || strings(command).length > 0);
  const besides = (own: Node) => fields.filter((key) => key !== own.key);
  // With both, either may count, so the one is a setting of the other.
  if (hasCommand) return program(node, command, fields);
  return url && connection(node, url, besides(url));
}

export const toolsOfServer = (store: Store, name: string): Server['tools'] => store.matching(`${name}/`, ANY_TEXT);

/** `isShared` is false for the servers that an agent declares itself. */
export function serversIn(store: Store, list: Node | undefined, format: ServerFormat = {}, isShared = true): Server[] {
  return (list?.members ?? []).flatMap((node): Server[] => {
    const [started, toggle] = [commandOf(node, format), format.offBy && node.get(format.offBy[0])];
    const isOff = toggle !== undefined && toggle.value === format.offBy?.[1];
    // An entry that is only switched off still hides a server of the same name.
    if (!started && !isOff) return [];
    return [
      {
        ...(started ?? { ...NO_COMMAND, origin: node }),
        topic: 'mcp_server',
        name: node.name,
        guard: false,
        enabled: !isOff,
        toggle,
        isShared,
        tools: toolsOfServer(store, node.name),
        toolPrefix: `${node.name}/`,
        hookPrefix: `${node.name}/`,
      },
    ];
  });
}
