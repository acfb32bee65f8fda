import { posix } from 'node:path';
import type { Doubt } from '../../core/access/model.js';
import { withinLimits } from '../../core/common/errors.js';
import { fileOrigin } from '../../core/common/origin.js';
import { folderOf, joinPath, type Tree } from '../../core/tree/tree.js';
import { type Found, walk } from '../../core/tree/walk.js';
import type { Engine } from '../engines/engines.js';
import { type FileKind, type Format, FORMATS, kindOfPath } from './formats.js';

export interface Discovered {
  root: string;
  /** `name` is from the workspace, and `path` is where the bytes are. */
  files: { kind: FileKind | undefined; name: string; path: string }[];
  doubts: Doubt[];
}

export interface Scope {
  engines: readonly Engine[];
  isIgnored: (path: string) => boolean;
}

const PLACES = ['.kiro', '.amazonq', '.agents/plugins', '.vscode/settings.json'];

/** Paths that may belong to a workspace. Another case is matched too, since some file systems ignore it. */
export const MARKED_PATH = /\.kiro|\.amazonq|\.code-workspace$/i;

/** The root, and every folder that holds a `.kiro`. */
function findRoots(paths: readonly string[]): string[] {
  const roots = new Set(['']);
  for (const path of paths) {
    for (const match of path.matchAll(/\/\.(kiro|amazonq\/cli-agents)(?=\/|$)/g)) roots.add(path.slice(0, match.index));
  }
  return [...roots];
}

function discoverWorkspace(tree: Tree, root: string, marked: string[], { engines, isIgnored }: Scope): Discovered {
  const workspace: Discovered = { root, files: [], doubts: [] };
  const nameOf = (path: string) => (root === '' ? path : path.slice(root.length + 1));
  const isScattered = (name: string) =>
    /(^|\/)\.kiroignore$|^[^/]+\.code-workspace$/.test(name) || (/^\.kiro\//i.test(name) && !name.startsWith('.kiro/'));
  const scattered = marked.filter((path) => (root === '' || path.startsWith(`${root}/`)) && isScattered(nameOf(path)));
  const seen = new Set<string>();

  const take = ({ path, target }: Found) => {
    const name = nameOf(path);
    if (seen.has(name) || isIgnored(path)) return;
    seen.add(name);
    const kind = kindOfPath(name);
    const reader = kind && (FORMATS[kind] as Format).engine;
    if (reader && !engines.includes(reader)) return;
    // Kiro skips a hook file that is itself a link.
    const isLinkedHook =
      kind === 'hooks' &&
      tree.entry(joinPath(tree.resolve(folderOf(path)).path, posix.basename(path)))?.kind === 'link';
    if (target.kind === 'file')
      return workspace.files.push(isLinkedHook ? { kind: undefined, name, path } : { kind, name, path: target.path });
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

export function discover(tree: Tree, scope: Scope): Discovered[] {
  const marked = tree.paths.filter((path) => MARKED_PATH.test(path));
  return findRoots(marked)
    .filter((root) => root === '' || !scope.isIgnored(root))
    .map((root) => discoverWorkspace(tree, root, marked, scope));
}
