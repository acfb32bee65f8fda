import type { Doubt } from '../../../model/model.js';
import { withinLimits } from '../../../common/errors.js';
import { pastLimit } from '../../../common/limits.js';
import { fileOrigin } from '../../../common/origin.js';
import { baseName, folderOf, joinPath } from '../../../common/paths.js';
import type { Tree } from '../../../tree/tree.js';
import { type Found, walk } from '../../../tree/walk.js';
import type { KiroEngine } from '../engines/engine.js';
import { type FileKind, type Format, FORMATS, kindOfPath } from './formats.js';

export interface Discovered {
  root: string;
  /** `name` is from the workspace, and `path` is where the bytes are. */
  files: {
    kind: FileKind | undefined;
    name: string;
    path: string;
    /** Why it has no kind although its path has one: it is a link, or the policy does not judge its engine. */
    skipped?: 'link' | 'engine';
  }[];
  doubts: Doubt[];
}

export interface Sight {
  engines: readonly KiroEngine[];
  isIgnored: (path: string) => boolean;
}

const PLACES = ['.kiro', '.amazonq', '.agents/plugins', '.vscode/settings.json'];

/** Paths that may belong to a workspace. Another case is matched too, since some file systems ignore it. */
export const MARKED_PATH = /\.(kiro|amazonq|code-workspace$|vscode\/settings\.json$|agents\/plugins\/)/i;

/** The root, and every folder that holds a `.kiro`. */
function findRoots(paths: readonly string[]): string[] {
  const roots = new Set(['']);
  for (const path of paths) {
    for (const match of path.matchAll(/\/\.(kiro|amazonq\/cli-agents)(?=\/|$)/gi))
      roots.add(path.slice(0, match.index));
  }
  return [...roots];
}

function discoverWorkspace(
  tree: Tree,
  root: string,
  marked: readonly string[],
  { engines, isIgnored }: Sight,
): Discovered {
  const workspace: Discovered = { root, files: [], doubts: [] };
  const nameOf = (path: string) => (root === '' ? path : path.slice(root.length + 1));
  const isScattered = (name: string) =>
    /(^|\/)\.kiroignore$|^[^/]+\.code-workspace$/i.test(name) ||
    PLACES.some((place) => name.toLowerCase().startsWith(place) && !name.startsWith(place));
  const scattered = marked.filter((path) => (root === '' || path.startsWith(`${root}/`)) && isScattered(nameOf(path)));
  const seen = new Set<string>();

  const take = ({ path, target }: Found) => {
    const name = nameOf(path);
    if (seen.has(name) || isIgnored(path)) return;
    seen.add(name);
    const kind = kindOfPath(name);
    const reader = kind && (FORMATS[kind] as Format).engine;
    if (reader && !engines.some((engine) => engine.name === reader))
      return workspace.files.push({ kind: undefined, name, path, skipped: 'engine' });
    // Kiro skips a hook file that is itself a link.
    const isLinkedHook =
      kind === 'hooks' && tree.entry(joinPath(tree.resolve(folderOf(path)).path, baseName(path)))?.kind === 'link';
    if (target.kind === 'file')
      return workspace.files.push(
        isLinkedHook ? { kind: undefined, name, path, skipped: 'link' } : { kind, name, path: target.path },
      );
    const mayApply =
      kind !== undefined || /^\.kiro($|\/(agents|hooks|settings|workflows))|^\.amazonq($|\/cli-agents)/.test(name);
    if (!mayApply && tree.entry(target.path)?.kind === 'submodule') return;
    return workspace.doubts.push({
      path: name,
      content: target.id,
      mayApply,
      reason: target.reason,
      origin: fileOrigin(target.path),
    });
  };

  for (const place of [...PLACES.map((name) => joinPath(root, name)), ...scattered]) {
    withinLimits(
      () => walk(tree, place).forEach(take),
      (limit) => {
        const content = tree
          .under('')
          .map((path) => tree.entry(path)?.id)
          .join();
        workspace.doubts.push({
          path: nameOf(place),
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

export function discover(tree: Tree, sight: Sight): Discovered[] {
  const marked = tree.pathsMatching(MARKED_PATH);
  return findRoots(marked)
    .filter((root) => root === '' || !sight.isIgnored(root))
    .map((root) => discoverWorkspace(tree, root, marked, sight));
}
