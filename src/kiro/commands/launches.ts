import type { Launch, Server } from '../../core/access/launch.js';
import { canonical } from '../../core/common/digest.js';
import { withinLimits } from '../../core/common/errors.js';
import { code } from '../../core/common/text.js';
import { parseCommandLine } from '../../core/shell/parse.js';
import { scriptsRunBy } from '../../core/shell/scripts.js';
import { type Node, strings, texts } from '../../core/syntax/node.js';
import { toolsOfServer } from '../engines/server-tools.js';

type Command = Pick<Launch, 'remote' | 'target' | 'words' | 'wordOrigins' | 'settings' | 'scripts' | 'origin'>;

export function commandLine(node: Node): Command {
  const target = node.text.trim();
  const [first] = withinLimits(
    () => parseCommandLine(target).commands,
    () => [],
  );
  const words = first?.words.join(' ') === target ? first.words : undefined;
  return {
    remote: false,
    target,
    words,
    wordOrigins: [],
    settings: new Map(),
    scripts: scriptsRunBy(target),
    origin: node,
  };
}

function settingsOf(owner: Node, maps: Record<string, string>, wholes: string[]): Launch['settings'] {
  const entry = (label: string, node: Node) => [label, { value: canonical(node.value), origin: node }] as const;
  const isSet = (node: Node | undefined): node is Node =>
    node !== undefined && !['{}', '[]', 'null', '""', '"."'].includes(canonical(node.value));
  return new Map([
    ...Object.entries(maps).flatMap(
      ([key, noun]) => owner.get(key)?.members.map((node) => entry(`the ${noun} ${code(node.name)}`, node)) ?? [],
    ),
    ...wholes
      .map((key) => owner.get(key))
      .filter(isSet)
      .map((node) => entry(code(node.name), node)),
  ]);
}

const quoted = (word: string) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));

/** A `command` with `args`, which starts with no shell. */
export function program(owner: Node, command: Node, moreSettings: string[] = []): Command {
  const words = [command.text, ...texts(owner.get('args'))];
  return {
    remote: false,
    target: words.map(quoted).join(' '),
    words,
    wordOrigins: [command, ...strings(owner.get('args'))],
    settings: settingsOf(owner, { env: 'variable' }, ['cwd', ...moreSettings]),
    scripts: scriptsRunBy(words, owner.get('cwd')?.text),
    origin: command,
  };
}

function connection(server: Node): Command | undefined {
  const place = server.get('url') ?? [server.get('type')].find((type) => type?.text === 'registry');
  if (!place) return undefined;
  const settings = settingsOf(server, { headers: 'header', env: 'variable' }, ['oauth', 'oauthScopes']);
  return { remote: true, target: place.text, words: undefined, wordOrigins: [], settings, scripts: [], origin: place };
}

export function serversOf(nodes: Node[]): Server[] {
  return nodes.flatMap((node): Server[] => {
    const command = node.get('command');
    const started = command?.text ? program(node, command) : connection(node);
    const toggle = node.get('disabled');
    const enabled = started !== undefined && toggle?.value !== true;
    // An entry that is only `disabled` still hides a server of the same name.
    const what = started ?? {
      remote: false,
      target: '',
      words: undefined,
      wordOrigins: [],
      settings: new Map(),
      scripts: [],
      origin: node,
    };
    if (!started && toggle?.value !== true) return [];
    return [
      {
        ...what,
        topic: 'mcp_server',
        title: `the MCP server ${code(node.name)}`,
        name: node.name,
        enabled,
        toggle,
        tools: toolsOfServer(node.name),
      },
    ];
  });
}
