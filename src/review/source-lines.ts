import type { Workspace } from '../core/access/model.js';
import { memoize } from '../core/common/collections.js';
import { secretsIn } from '../core/common/secrets.js';
import { privateRanges } from '../core/syntax/secret-values.js';
import type { Tree } from '../core/tree/tree.js';

export interface SourceLines {
  /** A file's text, or nothing if it was not read. */
  text: (path: string) => string;
  /** The same with each character of a secret replaced, so that positions still hold. */
  masked: (path: string) => string;
}

export function sourceLinesOf({ workspaces, tree }: { tree: Tree; workspaces: readonly Workspace[] }): SourceLines {
  const files = new Map(workspaces.flatMap((workspace) => workspace.files).map((file) => [file.source.path, file]));

  const text = (path: string) => tree.loadedText(path);
  const masked = memoize((path: string) => {
    const file = files.get(path);
    const units = text(path).split('');
    const inText = secretsIn(text(path)).map(({ start, value }): [number, number] => [start, start + value.length]);
    for (const [start, end] of [...privateRanges(file?.document), ...inText]) {
      for (let at = start; at < end; at++) if (!'"\r\n'.includes(units[at] ?? '')) units[at] = '*';
    }
    return units.join('');
  });
  return { text, masked };
}
