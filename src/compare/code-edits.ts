import { unique } from '../common/collections.js';
import type { Code, Piece } from '../model/code.js';
import { decidesCalls, type Launch } from '../model/launch.js';
import type { Tree } from '../tree/tree.js';

/** A piece of code that differs, behind a command that was there before. */
export interface CodeEdit {
  before: Piece | undefined;
  after: Piece | undefined;
  piece: Piece;
  /** Undefined for what the policy watches. */
  launch: Launch | undefined;
}

function isSame(a: Piece, b: Piece, launch: Launch | undefined): boolean {
  if (a.version === b.version || a.meaning() === b.meaning()) return true;
  return launch !== undefined && !decidesCalls(launch) && a.looseMeaning() === b.looseMeaning();
}

export function versionIn(tree: Tree, path: string): string {
  const target = tree.resolve(path);
  return target.kind === 'file' ? `${target.entry.kind} ${target.entry.id}` : target.kind === 'unseen' ? target.id : '';
}

/** A file that is as it was, and is only newly loaded or no longer, has its cause in another piece. */
export function editsOf(trees: readonly [Tree, Tree], before: Code, after: Code, launch?: Launch): CodeEdit[] {
  if (before === after) return [];
  const all = unique([...after.pieces.keys(), ...before.pieces.keys()]).flatMap((key): CodeEdit[] => {
    const [old, current] = [before.pieces.get(key), after.pieces.get(key)];
    const piece = current ?? old;
    return !piece || (old && current && isSame(old, current, launch))
      ? []
      : [{ before: old, after: current, piece, launch }];
  });
  const isEdited = all.some((edit) => edit.before && edit.after);
  const own = all.filter(({ before: old, after: current, piece }) => {
    if (old && current) return true;
    const [was, is] = trees.map((tree) => versionIn(tree, piece.path));
    // With no compiled copy, Python reads the source.
    if (!current && piece.path.includes('__pycache__/')) return false;
    return was !== is && (current !== undefined || (!isEdited && (is === '' || piece.task !== undefined)));
  });
  return own.length > 0 ? own : all.filter((edit) => edit.after);
}
