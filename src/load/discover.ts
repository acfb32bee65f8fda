// Finds a vendor's workspaces and their files from the listing alone.
import { memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { pastLimit } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { baseName, folderOf, foldersUpFrom, joinPath, pathFrom } from '../common/paths.js';
import type { Plugin, Stray } from '../model/config-file.js';
import type { Doubt } from '../model/model.js';
import { withoutEscapes } from '../reach/prefilter/words.js';
import type { Content, Target, Tree } from '../tree/tree.js';
import { type Found, walk } from '../tree/walk.js';
import { type Format, formatOf } from './layout.js';
import type { ReadableVendor, Sight } from './vendor.js';

export interface FoundFile extends Stray {
  kind: string;
  format: Format;
  plugin?: Plugin | undefined;
}

export interface Discovered {
  vendor: ReadableVendor;
  root: string;
  files: FoundFile[];
  strays: Stray[];
  doubts: Doubt[];
  /** Where a change may bring further files. */
  furtherPlaces: string[];
}

export const nothingFound = (vendor: ReadableVendor, root: string): Discovered => ({
  vendor,
  root,
  files: [],
  strays: [],
  doubts: [],
  furtherPlaces: [],
});

function isLinkItself(tree: Tree, path: string): boolean {
  return tree.entry(joinPath(tree.resolve(folderOf(path)).path, baseName(path)))?.kind === 'link';
}

const doubtAboutUnseen = (name: string, target: Extract<Target, { kind: 'unseen' }>, mayApply: boolean): Doubt => ({
  path: name,
  content: target.id,
  mayApply,
  reason: target.reason,
  origin: fileOrigin(target.path),
});

function discoverWorkspace(
  tree: Tree,
  vendor: ReadableVendor,
  root: string,
  marked: string[],
  sight: Sight,
): Discovered {
  const { layout } = vendor;
  const workspace = nothingFound(vendor, root);
  const engines = sight.enginesOf(vendor);
  const isInOtherCase = (name: string) => {
    const lower = name.toLowerCase();
    return lower !== name && layout.places.some((place) => !name.startsWith(place) && lower.startsWith(place));
  };
  const scattered = marked.filter((path) => {
    const name = pathFrom(root, path);
    return layout.scattered.test(name) || isInOtherCase(name);
  });

  const seen = new Set<string>();
  const take = ({ path, target }: Found): void => {
    const name = pathFrom(root, path);
    if (seen.has(name) || sight.isIgnored(path)) return;
    seen.add(name);
    const [kind, format] = formatOf(layout, name) ?? [];
    if (format?.engine !== undefined && !engines.includes(format.engine)) {
      workspace.strays.push({ name, path, skipped: 'engine' });
    } else if (target.kind === 'unseen') {
      const mayApply = format !== undefined || layout.readFolders.test(name);
      if (!mayApply && tree.entry(target.path)?.kind === 'submodule') return;
      workspace.doubts.push(doubtAboutUnseen(name, target, mayApply));
    } else if (kind === undefined || !format) {
      workspace.strays.push({ name, path: target.path });
    } else if (format.skipsLinks && isLinkItself(tree, path)) {
      workspace.strays.push({ name, path, skipped: 'link' });
    } else {
      workspace.files.push({ kind, format, name, path: target.path });
    }
  };

  for (const place of [...layout.places.map((name) => joinPath(root, name)), ...scattered]) {
    withinLimits(
      () => walk(tree, place, (path) => layout.harmless.test(path)).forEach(take),
      (limit) => {
        const content = tree
          .under('')
          .map((path) => tree.entry(path)?.id)
          .join();
        workspace.doubts.push({
          path: pathFrom(root, place),
          content,
          mayApply: true,
          reason: pastLimit(limit),
          origin: fileOrigin(place),
        });
      },
    );
  }
  return workspace;
}

/** A file that cannot be read may hold anything, so it counts. */
export function countsByText(tree: Tree, { format: { countsIf }, path }: FoundFile): boolean {
  if (!countsIf) return true;
  const content = tree.content(path);
  return !('text' in content) || countsIf.test(withoutEscapes(content.text));
}

const mentionsIn = memoizeWeakly((mention: RegExp) =>
  memoizeWeakly((content: Content) => 'text' in content && mention.test(withoutEscapes(content.text))),
);

/** Adds the files that a workspace's own, which are loaded, bring in. */
export async function addBroughtFiles(tree: Tree, workspace: Discovered, sight: Sight): Promise<void> {
  const { vendor, root, files } = workspace;
  const { brings, formats } = vendor.layout;
  const mayBring = ({ name, path }: FoundFile) =>
    brings !== undefined && (brings.mention.test(name) || mentionsIn(brings.mention)(tree.content(path)));
  if (!brings || !files.some(mayBring)) return;
  const brought = await (await brings.load())(tree, root, files);
  workspace.furtherPlaces = brought.places;
  for (const { kind, path, plugin } of brought.files.filter((file) => !sight.isIgnored(file.path))) {
    const [format, name, target] = [formats[kind], pathFrom(root, path), tree.resolve(path)];
    if (target.kind === 'unseen') workspace.doubts.push(doubtAboutUnseen(name, target, true));
    else if (format && target.kind === 'file' && !files.some((file) => file.path === target.path && file.kind === kind))
      files.push({ kind, format, name, path: target.path, plugin });
  }
  workspace.strays = workspace.strays.filter(({ name }) => !files.some((file) => file.plugin && file.name === name));
}

/** The root comes first, and then every folder that holds the vendor's own. */
export function discover(tree: Tree, vendor: ReadableVendor, sight: Sight): Discovered[] {
  const { marked, workspaceMark } = vendor.layout;
  // A harmless file below the root still shows where a workspace is.
  const paths = tree
    .pathsMatching(marked)
    .filter((path) => !path.startsWith('.') || !vendor.layout.harmless.test(path));
  const markedBelow = new Map<string, string[]>([['', [...paths]]]);
  for (const path of paths) {
    for (const { index } of path.matchAll(workspaceMark)) markedBelow.set(path.slice(0, index), []);
  }
  for (const path of markedBelow.size > 1 ? paths : []) {
    for (const folder of foldersUpFrom(folderOf(path)).slice(0, -1)) markedBelow.get(folder)?.push(path);
  }
  return [...markedBelow]
    .filter(([root]) => root === '' || !sight.isIgnored(root))
    .map(([root, below]) => discoverWorkspace(tree, vendor, root, below, sight));
}
