import type { Doubt } from '../access/model.js';
import { withinLimits } from '../common/errors.js';
import { fileOrigin } from '../common/origin.js';
import { joinPath, type Tree } from '../source/tree.js';
import { type Found, walk } from '../source/walk.js';
import { type FileKind, kindOfPath } from './formats.js';

export interface Discovered {
  root: string;
  /** `name` is from the workspace, and `path` is where the bytes are. */
  files: { kind: FileKind | undefined; name: string; path: string }[];
  doubts: Doubt[];
}

const PLACES = ['.kiro'];

/** The root, and every folder that holds a `.kiro`. */
function findRoots(paths: readonly string[]): string[] {
  const roots = new Set(['']);
  for (const path of paths) {
    for (const match of path.matchAll(/\/\.kiro(?=\/|$)/g)) roots.add(path.slice(0, match.index));
  }
  return [...roots];
}

function discoverWorkspace(
  tree: Tree,
  root: string,
  marked: string[],
  isIgnored: (path: string) => boolean,
): Discovered {
  const workspace: Discovered = { root, files: [], doubts: [] };
  const nameOf = (path: string) => (root === '' ? path : path.slice(root.length + 1));
  const scattered = marked.filter(
    (path) => (root === '' || path.startsWith(`${root}/`)) && path.endsWith('.kiroignore'),
  );
  const seen = new Set<string>();

  const take = ({ path, target }: Found) => {
    const name = nameOf(path);
    if (seen.has(name) || isIgnored(path)) return;
    seen.add(name);
    const kind = kindOfPath(name);
    if (target.kind === 'file') return workspace.files.push({ kind, name, path: target.path });
    const mayApply = kind !== undefined || /^\.kiro($|\/(agents|hooks|settings|workflows))|^\.amazonq/.test(name);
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
        const content = tree.paths.map((path) => tree.entry(path)?.id).join();
        workspace.doubts.push({
          path: nameOf(place),
          content,
          mayApply: true,
          reason: `it is ${limit}`,
          origin: fileOrigin(place),
        });
      },
    );
  }
  return workspace;
}

export function discover(tree: Tree, isIgnored: (path: string) => boolean): Discovered[] {
  const marked = tree.paths.filter((path) => path.includes('.kiro'));
  return findRoots(marked)
    .filter((root) => root === '' || !isIgnored(root))
    .map((root) => discoverWorkspace(tree, root, marked, isIgnored));
}
