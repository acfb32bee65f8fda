// What plugins bring. One that lies in the repository is read, and any other is a launch.
import { uniqueBy } from '../../common/collections.js';
import { joinPath } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import type { Plugin } from '../../model/config-file.js';
import type { Hook, Server } from '../../model/launch.js';
import type { Doubt, Switch } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import type { Node } from '../../syntax/node.js';
import { commandLine, fieldSetting, NO_COMMAND, PLAIN_HOOK, program } from '../kit/launches.js';
import type { Settings } from '../kit/settings.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { hooksIn, inPlace } from './hooks.js';
import type { FileKind } from './layout.js';
import { folderOfEntry, MARKETPLACE_KEYS, pathOfMarketplace, pluginOfManifest } from './plugin-files.js';
import { programsOnPath } from './programs-on-path.js';
import { headerCommandsIn, serverListOf, serversIn } from './servers.js';

/** A piece of a plugin's configuration: a file, a field of its manifest, or its entry in a marketplace. */
interface Part {
  node: Node;
  plugin: Plugin;
}

const startsWithSession = (name: string) =>
  ({ ...PLAIN_HOOK, topic: 'plugin', name, trigger: 'SessionStart' }) as const;

/** Language servers, monitors and a status line: whatever has a command. */
const commandsIn = ({ node: root, plugin }: Part): Hook[] =>
  root.descendants().flatMap((node) => {
    if (node.key !== 'command' || !node.parent || node.text.trim() === '') return [];
    const command = node.parent.first('args', 'env') ? program(node.parent, node) : commandLine(node);
    return { ...startsWithSession(plugin.name), ...inPlace(command, plugin) };
  });

/** The fields by which a marketplace, or its entry for a plugin, decides what is installed. */
const DECISIVE = ['source', 'autoUpdate', 'hooks', 'mcpServers', 'lspServers', 'monitors', 'experimental'];

function launchOf(enabled: Node, describedBy: Node | undefined): Hook {
  const fields = DECISIVE.flatMap((key) => describedBy?.get(key) ?? []);
  return {
    ...startsWithSession(enabled.name),
    ...NO_COMMAND,
    target: redact(enabled.name),
    address: enabled.name,
    settings: fields.map(fieldSetting),
    origin: enabled,
  };
}

/** Follows one member of `enabledPlugins` to its entry in a marketplace of the repository, or to a launch, or to both. */
function resolve({ root, files }: Parsed<FileKind>, settings: Settings, enabled: Node) {
  const [name = '', from] = enabled.name.split('@');
  const declared = MARKETPLACE_KEYS.flatMap((key) => settings.members(key)).find((node) => node.name === from);
  const candidates = files.filter(({ kind, plugin }) => kind === 'marketplace' && plugin?.name === from);
  // A marketplace that only bears the name may not be the one that people have.
  const named = candidates.find((file) => joinPath(root, file.name) === pathOfMarketplace(root, declared?.value));
  const marketplace = named ?? candidates[0];
  const entry = marketplace?.loaded?.get('plugins')?.items.find((item) => item.get('name')?.text === name);
  const folder =
    marketplace?.plugin && folderOfEntry(marketplace.plugin.folder, marketplace.loaded?.value, entry?.value);
  const isRead = entry !== undefined && folder !== undefined;
  return {
    entries: isRead ? [{ node: entry, plugin: { name, folder } }] : [],
    launches: isRead && named ? [] : [launchOf(enabled, named ? entry : (declared ?? entry))],
  };
}

interface Stated {
  /** Those that `disableAllHooks` stops. */
  hooks: Hook[];
  launches: Hook[];
  servers: Server[];
  switches: Switch[];
  doubts: Doubt[];
}

export function pluginsOf(parsed: Parsed<FileKind>, settings: Settings): Stated {
  const { store, tree, root, files } = parsed;
  const enabled = settings
    .members('enabledPlugins')
    .filter(({ value }) => value)
    .map((node) => resolve(parsed, settings, node));
  const inFiles = (wanted: FileKind): Part[] =>
    files.flatMap(({ kind, name, loaded, plugin }) =>
      kind === wanted && loaded ? { node: loaded, plugin: plugin ?? pluginOfManifest(root, name) } : [],
    );
  const manifests = [...enabled.flatMap(({ entries }) => entries), ...inFiles('manifest')];
  /** A field holds one value or a list of them. */
  const inFields = (...keys: string[]): Part[] =>
    manifests.flatMap(({ node: manifest, plugin }) =>
      keys
        .flatMap((key) => manifest.get(key) ?? [])
        .flatMap((field) => (field.isObject ? field : field.items))
        .map((node) => ({ node, plugin })),
    );

  const hooks = [...inFiles('pluginHooks'), ...inFields('hooks')];
  const servers = [...inFiles('pluginServers'), ...inFields('mcpServers')];
  const commands = [...inFiles('pluginCommands'), ...inFields('lspServers', 'monitors', 'experimental')];
  return {
    hooks: hooks.flatMap(({ node, plugin }) => hooksIn(store, node.get('hooks') ?? node, plugin)),
    launches: [
      ...enabled.flatMap(({ launches }) => launches),
      ...commands.flatMap(commandsIn),
      ...servers.flatMap(({ node, plugin }) => headerCommandsIn(serverListOf(node), plugin)),
    ],
    servers: servers.flatMap(({ node, plugin }) => serversIn(store, serverListOf(node), { isShared: true, plugin })),
    switches: uniqueBy(manifests, ({ plugin }) => plugin.folder).flatMap(({ plugin }) =>
      programsOnPath(tree, joinPath(plugin.folder, 'bin')),
    ),
    doubts: manifests.flatMap(({ node }) => node.get('dependencies') ?? []).map(doubtAboutKey),
  };
}
