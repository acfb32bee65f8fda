// Finds the files that settings bring in: those of the plugins that lie in the repository, and the programs on the path.
import { baseName, folderOf, joinPath, normalPath } from '../../common/paths.js';
import { at, jsonIn } from '../../common/records.js';
import type { Brought, BroughtFile, Bringer } from '../../load/layout.js';
import type { Plugin } from '../../model/config-file.js';
import type { Tree } from '../../tree/tree.js';
import { walk } from '../../tree/walk.js';

const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';

/** For each kind of file: the manifest's key that may name more, where it is by default, and what to take from a folder. */
const PARTS: [kind: string, key: string, byDefault: string, inFolder?: RegExp][] = [
  ['pluginHooks', 'hooks', 'hooks/hooks.json'],
  ['pluginServers', 'mcpServers', '.mcp.json'],
  ['pluginCommands', 'lspServers', '.lsp.json'],
  ['pluginCommands', 'monitors', 'monitors/monitors.json'],
  ['pluginCommands', '', 'settings.json'],
  ['subagent', 'agents', 'agents', /\.md$/],
  ['skill', 'commands', 'commands', /\.md$/],
  ['skill', 'skills', 'skills', /\/SKILL\.md$/],
  ['skill', '', 'SKILL.md'],
];

const entriesOf = (data: unknown) => (typeof data === 'object' && data !== null ? Object.entries(data) : []);

/** Undefined for what is no path, and for a path that leaves the repository. */
export function pathBelow(folder: string, path: unknown): string | undefined {
  if (typeof path !== 'string' || /^[/~]|^\w+:/.test(path)) return undefined;
  const joined = normalPath(joinPath(folder, path));
  return joined.startsWith('..') ? undefined : joined;
}

/** The folder of a plugin that a marketplace in `folder` lists, if it lies in the repository. */
export function folderOfEntry(folder: string, marketplace: unknown, entry: unknown): string | undefined {
  const source = at(entry, 'source');
  const common = pathBelow(folder, at(at(marketplace, 'metadata'), 'pluginRoot'));
  return pathBelow(typeof source === 'string' && !source.startsWith('.') ? (common ?? folder) : folder, source);
}

export const MARKETPLACE_KEYS = ['extraKnownMarketplaces', 'additionalMarketplaces'];

/** The file that a marketplace's declaration names, if it lies in the repository. */
export function pathOfMarketplace(root: string, declaration: unknown): string | undefined {
  const source = at(declaration, 'source');
  const [kind, path] = [at(source, 'source'), pathBelow(root, at(source, 'path'))];
  if (path === undefined || (kind !== 'file' && kind !== 'directory')) return undefined;
  return kind === 'file' ? path : joinPath(path, MARKETPLACE);
}

/** A manifest makes a plugin of a skill's folder. */
export function pluginOfManifest(root: string, name: string): Plugin {
  const folder = joinPath(root, folderOf(folderOf(name)));
  return { name: baseName(folder), folder };
}

/** The folders of the repository that a value of `PATH` names. */
export const foldersInPath = (root: string, value: unknown): string[] =>
  (typeof value === 'string' ? value.split(/[:;]/) : [])
    .map((folder) => folder.replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?(?=\/|$)/, '.'))
    .flatMap((folder) => (/^$|[$%]/.test(folder) ? [] : (pathBelow(root, folder) ?? [])));

class Finder implements Brought {
  readonly files: BroughtFile[] = [];
  readonly places: string[] = [];

  constructor(private readonly tree: Tree) {}

  async #dataAt(path: string): Promise<unknown> {
    this.places.push(path);
    const target = this.tree.resolve(path);
    if (target.kind !== 'file') return undefined;
    await this.tree.load([target.path]);
    return jsonIn(this.tree.loadedText(target.path).replace(/^\uFEFF/, ''));
  }

  async addPlugin(plugin: Plugin, entry?: unknown): Promise<void> {
    const path = joinPath(plugin.folder, MANIFEST);
    const manifest = await this.#dataAt(path);
    this.files.push({ kind: 'manifest', path, plugin });
    this.places.push(joinPath(plugin.folder, 'bin'));
    for (const [kind, key, byDefault, inFolder] of PARTS) {
      const named = [manifest, at(manifest, 'experimental'), entry].flatMap((fields) => at(fields, key));
      for (const place of [byDefault, ...named].flatMap((name) => pathBelow(plugin.folder, name) ?? [])) {
        this.places.push(place);
        const found = walk(this.tree, place, () => false).filter((file) => inFolder?.test(file.path) ?? true);
        this.files.push(...found.map((file) => ({ kind, path: file.path, plugin })));
      }
    }
  }

  /** `name` is what the settings call the marketplace. With none, its own name counts. */
  async addMarketplace(path: string, name: string | undefined, enabled: Set<string>): Promise<void> {
    const marketplace = await this.#dataAt(path);
    const known = String(name ?? at(marketplace, 'name'));
    if (![...enabled].some((id) => id.endsWith(`@${known}`))) return;
    const folder = folderOf(path).replace(/(^|\/)\.claude-plugin$/, '');
    this.files.push({ kind: 'marketplace', path, plugin: { name: known, folder } });
    for (const [, entry] of entriesOf(at(marketplace, 'plugins'))) {
      const plugin = { name: String(at(entry, 'name')), folder: folderOfEntry(folder, marketplace, entry) };
      if (plugin.folder !== undefined && enabled.has(`${plugin.name}@${known}`))
        await this.addPlugin({ name: plugin.name, folder: plugin.folder }, entry);
    }
  }
}

export const bringPluginFiles: Bringer = async (tree, root, files) => {
  const finder = new Finder(tree);
  const settings = files
    .filter(({ kind }) => kind === 'settings')
    .map(({ path }) => jsonIn(tree.loadedText(path).replace(/^\uFEFF/, '')));
  const membersOf = (...keys: string[]) => settings.flatMap((data) => keys.flatMap((key) => entriesOf(at(data, key))));
  const enabled = new Set(membersOf('enabledPlugins').flatMap(([id, isOn]) => (isOn ? id : [])));

  for (const [name, declaration] of membersOf(...MARKETPLACE_KEYS)) {
    const path = pathOfMarketplace(root, declaration);
    if (path !== undefined) await finder.addMarketplace(path, name, enabled);
  }
  if (enabled.size > 0) await finder.addMarketplace(joinPath(root, MARKETPLACE), undefined, enabled);
  for (const { name } of files.filter(({ kind }) => kind === 'manifest'))
    await finder.addPlugin(pluginOfManifest(root, name));
  finder.places.push(...settings.flatMap((data) => foldersInPath(root, at(at(data, 'env'), 'PATH'))));
  await tree.load(
    finder.files.map(({ path }) => tree.resolve(path)).flatMap(({ kind, path }) => (kind === 'file' ? path : [])),
  );
  return finder;
};
