import { unique } from '../../../common/collections.js';
import { canonical } from '../../../common/digest.js';
import type { Problem } from '../../../model/config-file.js';
import type { Launch, LaunchSetting, Server } from '../../../model/launch.js';
import type { Store } from '../../../patterns/store.js';
import { redact, redactWords } from '../../../secrets/masking.js';
import { type Node, strings, texts } from '../../../syntax/node.js';
import { toolsOfServer } from '../engines/server-tools.js';
import { withoutRunFlags } from '../runs/command.js';

type Command = Pick<
  Launch,
  | 'remote'
  | 'target'
  | 'invocation'
  | 'address'
  | 'simplify'
  | 'folder'
  | 'environment'
  | 'wordOrigins'
  | 'settings'
  | 'origin'
>;

const NO_COMMAND = {
  remote: false,
  target: '',
  invocation: undefined,
  folder: undefined,
  environment: [],
  wordOrigins: [],
  settings: [],
};

export const commandLine = (node: Node): Command => ({
  ...NO_COMMAND,
  target: redact(node.text.trim()),
  invocation: node.text.trim(),
  simplify: withoutRunFlags,
  origin: node,
});

/** The order of scopes means nothing. */
const scopesIn = (node: Node | undefined) =>
  node && Array.isArray(node.value) ? unique(texts(node)).sort() : undefined;

/** Scopes are kept apart from the rest, since fewer of them is a loss. */
function valueOf(node: Node): Pick<LaunchSetting, 'value' | 'scopes'> {
  const list = node.key === 'oauth' ? node.get('oauthScopes') : node;
  const scopes = list?.key === 'oauthScopes' ? scopesIn(list) : undefined;
  if (!scopes) return { value: canonical(node.value) };
  const rest = node.members.filter(({ key }) => key !== 'oauthScopes').map(({ key, value }) => [key, value]);
  return { value: canonical([Object.fromEntries(rest)]), scopes };
}

function settingsOf(owner: Node, maps: Record<string, LaunchSetting['kind']>, wholes: string[]): LaunchSetting[] {
  const setting = (kind: LaunchSetting['kind'], node: Node) => ({
    kind,
    name: node.name,
    ...valueOf(node),
    origin: node,
  });
  const isSet = (node: Node | undefined): node is Node =>
    node !== undefined && !['{}', '[]', 'null', '""', '"."'].includes(canonical(node.value));
  return [
    ...Object.entries(maps).flatMap(([key, kind]) => owner.get(key)?.members.map((node) => setting(kind, node)) ?? []),
    ...wholes
      .map((key) => owner.get(key))
      .filter(isSet)
      .map((node) => setting('field', node)),
  ];
}

const quoted = (word: string) =>
  /^[^\s"']+$/.test(word) ? word : word.includes("'") ? JSON.stringify(word) : `'${word}'`;

/** A `command` with `args`, which starts with no shell. */
export function program(owner: Node, command: Node, moreSettings: string[] = []): Command {
  const words = [command.text, ...texts(owner.get('args'))];
  return {
    remote: false,
    target: redactWords(words).map(quoted).join(' '),
    invocation: words,
    folder: owner.get('cwd')?.text,
    environment: owner.get('env')?.members.map(({ name, spelling }) => [name, spelling]) ?? [],
    wordOrigins: [command, ...strings(owner.get('args'))],
    settings: settingsOf(owner, { env: 'variable' }, ['cwd', ...moreSettings]),

    origin: command,
  };
}

function connection(server: Node): Command | undefined {
  const place = server.get('url') ?? [server.get('type')].find((type) => type?.text === 'registry');
  if (!place) return undefined;
  const settings = settingsOf(server, { headers: 'header', env: 'variable' }, ['oauth', 'oauthScopes']);
  // In a registry, the name says which server is meant.
  const address = place.key === 'url' ? place.text : `${place.text} ${server.name}`;
  return { ...NO_COMMAND, remote: true, target: redact(place.text), address, settings, origin: place };
}

export function serversThatLoad(root: Node | undefined, problems: Problem[]): Node[] {
  const skipped = new Set(problems.filter(({ effect }) => effect === 'skips-server').map(({ node }) => node?.keys[1]));
  return root?.get('mcpServers')?.members.filter((server) => !skipped.has(server.key)) ?? [];
}

export function serversOf(store: Store, nodes: Node[], isShared = false): Server[] {
  return nodes.flatMap((node): Server[] => {
    const command = node.get('command');
    const started = command?.text ? program(node, command) : connection(node);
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
