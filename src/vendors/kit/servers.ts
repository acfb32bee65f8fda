// A map from names to MCP servers, as most vendors write it.
import { Tally } from '../../common/limits.js';
import type { Server } from '../../model/launch.js';
import type { Workspace } from '../../model/model.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { parseJson } from '../../syntax/json.js';
import { type Node, strings } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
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

/** A server that is on, and whose tools are named after it. `isShared` is false if an agent declares it itself. */
export const plainServer = (store: Store, name: string, started: Command, isShared: boolean): Server => ({
  ...started,
  topic: 'mcp_server',
  name,
  guard: false,
  enabled: true,
  toggle: undefined,
  isShared,
  tools: toolsOfServer(store, name),
  toolPrefix: `${name}/`,
  hookPrefix: `${name}/`,
});

/** The server of one entry, if it has any. An entry that is only switched off still hides a server of the same name. */
export function serverOf(
  store: Store,
  node: Node,
  started: Command | undefined,
  offBy: ServerFormat['offBy'],
  isShared: boolean,
): Server[] {
  const toggle = offBy && node.get(offBy[0]);
  const isOff = toggle !== undefined && toggle.value === offBy?.[1];
  if (!started && !isOff) return [];
  const server = plainServer(store, node.name, started ?? { ...NO_COMMAND, origin: node }, isShared);
  return [{ ...server, enabled: !isOff, toggle }];
}

export const serversIn = (store: Store, list: Node | undefined, format: ServerFormat = {}, isShared = true): Server[] =>
  (list?.members ?? []).flatMap((node) => serverOf(store, node, commandOf(node, format), format.offBy, isShared));

/** The map of servers in the JSON that a run is given. */
export function serverListIn(text: string): Node | undefined {
  const { root, error } = parseJson(new SourceFile('', text), new Tally('runTokens'));
  return error ? undefined : (root?.first('mcpServers', 'servers') ?? root);
}

export const serversInText =
  (format?: ServerFormat) =>
  ({ store }: Workspace, text: string): Server[] =>
    serversIn(store, serverListIn(text), format, false);
