// What plugins bring. One that lies in the repository is read, and any other is a launch.
import { canonical } from '../../common/digest.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName, folderOf, joinPath } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import type { Plugin } from '../../model/config-file.js';
import type { Hook, Server } from '../../model/launch.js';
import type { Doubt, Switch } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { commandLine, NO_COMMAND, PLAIN_HOOK, program } from '../kit/launches.js';
import type { Settings } from '../kit/settings.js';
import { anyValue } from '../kit/switches.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { hooksIn, inPlace } from './hooks.js';
import type { FileKind } from './layout.js';
import { folderOfEntry } from './plugin-files.js';
import { headerCommandsIn, serverListOf, serversIn } from './servers.js';

/** A part of a plugin's configuration: a whole file, or a field of its manifest. */
interface Part {
  kind: FileKind;
  node: Node;
  plugin: Plugin;
}

const FIELDS: [key: string, FileKind][] = [
  ['hooks', 'pluginHooks'],
  ['mcpServers', 'pluginServers'],
  ['lspServers', 'pluginCommands'],
  ['monitors', 'pluginCommands'],
  ['experimental', 'pluginCommands'],
];

/** Language servers, monitors and a status line: whatever has a command. */
const commandsIn = ({ node: root, plugin }: Part): Hook[] =>
  root.descendants().flatMap((node) => {
    if (node.key !== 'command' || !node.parent || node.text.trim() === '') return [];
    const command = node.parent.first('args', 'env') ? program(node.parent, node) : commandLine(node);
    return { ...PLAIN_HOOK, ...inPlace(command, plugin), topic: 'plugin', name: plugin.name, trigger: 'SessionStart' };
  });

/** Where a plugin from elsewhere comes from is part of what it is. */
function launchOf(node: Node, marketplace: Node | undefined): Hook {
  const fields = ['source', 'autoUpdate'].flatMap((key) => marketplace?.get(key) ?? []);
  return {
    ...PLAIN_HOOK,
    ...NO_COMMAND,
    topic: 'plugin',
    name: node.name,
    trigger: 'SessionStart',
    target: redact(node.name),
    address: node.name,
    settings: fields.map((origin) => ({ kind: 'field', name: origin.name, value: canonical(origin.value), origin })),
    origin: node,
  };
}

/** A plugin's `bin` folder is on the path of every command. */
function programsOf({ tree }: Parsed, { name, folder }: Plugin): Switch[] {
  const paths = tree.under(joinPath(folder, 'bin'));
  const says: [string, string] = [
    `the plugin ${code(name)} puts other programs on Claude Code's path`,
    `the plugin ${code(name)} no longer puts programs on Claude Code's path`,
  ];
  const versions = paths.map((path) => [baseName(path), tree.entry(path)?.id]);
  const spec = { name: `${name}/bin`, topic: 'plugin', severity: 'high', says } as const;
  return paths.slice(0, 1).map((path) => anyValue(spec, fileOrigin(path), versions));
}

export function pluginsOf(
  parsed: Parsed<FileKind>,
  settings: Settings,
): { hooks: Hook[]; launches: Hook[]; servers: Server[]; switches: Switch[]; doubts: Doubt[] } {
  const { store, files } = parsed;
  const declared = ['extraKnownMarketplaces', 'additionalMarketplaces'].flatMap((key) => settings.members(key));
  const launches: Hook[] = [];
  const manifests: [Node, Plugin][] = [];
  for (const node of settings.members('enabledPlugins').filter(({ value }) => value)) {
    const [name = '', from] = node.name.split('@');
    const marketplace = declared.find((other) => other.name === from);
    const own = files.find(({ kind, plugin }) => kind === 'marketplace' && plugin?.name === from);
    const entry = own?.loaded?.get('plugins')?.items.find((item) => item.get('name')?.text === name);
    const folder = own?.plugin && folderOfEntry(own.plugin.folder, own.loaded?.value, entry?.value);
    if (entry && folder !== undefined) manifests.push([entry, { name, folder }]);
    const isLocal = /^(directory|file)$/.test(marketplace?.get('source')?.get('source')?.text ?? 'directory');
    if (folder === undefined || !isLocal) launches.push(launchOf(node, isLocal ? (entry ?? marketplace) : marketplace));
  }
  for (const { kind, loaded, source, plugin } of files) {
    const folder = folderOf(folderOf(source.path));
    if (kind === 'manifest' && loaded) manifests.push([loaded, plugin ?? { name: baseName(folder), folder }]);
  }

  const parts = [
    ...files.flatMap(({ kind, loaded: node, plugin }): Part[] => (node && plugin ? [{ kind, node, plugin }] : [])),
    ...manifests.flatMap(([manifest, plugin]) =>
      FIELDS.flatMap(([key, kind]) => {
        const field = manifest.get(key);
        const inline = kind !== 'pluginCommands' && field?.items.length ? field.items : [field ?? []].flat();
        return inline.map((node): Part => ({ kind, node, plugin }));
      }),
    ),
  ];
  const ofKind = (kind: FileKind) => parts.filter((part) => part.kind === kind);
  const lists = ofKind('pluginServers').map(({ node, plugin }) => ({ list: serverListOf(node), plugin }));
  return {
    hooks: ofKind('pluginHooks').flatMap(({ node, plugin }) => hooksIn(store, node.get('hooks') ?? node, plugin)),
    launches: [
      ...launches,
      ...ofKind('pluginCommands').flatMap(commandsIn),
      ...lists.flatMap(({ list, plugin }) => headerCommandsIn(list, plugin)),
    ],
    servers: lists.flatMap(({ list, plugin }) => serversIn(store, list, { isShared: true, plugin })),
    switches: [...new Map(manifests.map(([, plugin]) => [plugin.folder, plugin])).values()].flatMap((plugin) =>
      programsOf(parsed, plugin),
    ),
    doubts: manifests.flatMap(([manifest]) => manifest.get('dependencies') ?? []).map(doubtAboutKey),
  };
}
