import type { Launch, LaunchSetting, Server } from '../../core/access/launch.js';
import { lazy } from '../../core/common/collections.js';
import { canonical } from '../../core/common/digest.js';
import { withinLimits } from '../../core/common/errors.js';
import type { Store } from '../../core/patterns/store.js';
import { parseCommandLine } from '../../core/shell/parse.js';
import { scriptsRunBy } from '../../core/shell/scripts.js';
import { type Node, strings, texts } from '../../core/syntax/node.js';
import { toolsOfServer } from '../engines/server-tools.js';
import type { Problem } from '../files/config-file.js';

type Command = Pick<Launch, 'remote' | 'target' | 'words' | 'wordOrigins' | 'settings' | 'scripts' | 'origin'>;

const NO_COMMAND = {
  remote: false,
  target: '',
  words: () => undefined,
  wordOrigins: [],
  settings: [],
  scripts: () => [],
};

export function commandLine(node: Node): Command {
  const target = node.text.trim();
  const words = lazy(() => {
    const [first] = withinLimits(
      () => parseCommandLine(target).commands,
      () => [],
    );
    return first?.words.join(' ') === target ? first.words : undefined;
  });
  return { ...NO_COMMAND, target, words, scripts: lazy(() => scriptsRunBy(target)), origin: node };
}

function settingsOf(owner: Node, maps: Record<string, LaunchSetting['kind']>, wholes: string[]): LaunchSetting[] {
  const setting = (kind: LaunchSetting['kind'], node: Node) => ({
    kind,
    name: node.name,
    value: canonical(node.value),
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

const quoted = (word: string) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));

/** A `command` with `args`, which starts with no shell. */
export function program(owner: Node, command: Node, moreSettings: string[] = []): Command {
  const words = [command.text, ...texts(owner.get('args'))];
  return {
    remote: false,
    target: words.map(quoted).join(' '),
    words: () => words,
    wordOrigins: [command, ...strings(owner.get('args'))],
    settings: settingsOf(owner, { env: 'variable' }, ['cwd', ...moreSettings]),
    scripts: lazy(() => scriptsRunBy(words, owner.get('cwd')?.text)),
    origin: command,
  };
}

function connection(server: Node): Command | undefined {
  const place = server.get('url') ?? [server.get('type')].find((type) => type?.text === 'registry');
  if (!place) return undefined;
  const settings = settingsOf(server, { headers: 'header', env: 'variable' }, ['oauth', 'oauthScopes']);
  return { ...NO_COMMAND, remote: true, target: place.text, settings, origin: place };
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
      },
    ];
  });
}
