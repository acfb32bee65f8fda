import type { Workspace } from '../model/model.js';
import { memoize } from '../common/collections.js';
import { maskedSource } from '../syntax/masked-source.js';
import type { Tree } from '../tree/tree.js';

export interface SourceLines {
  /** A file's text, or nothing if it was not read. */
  text: (path: string) => string;
  /** The same with each character of a secret replaced, so that positions still hold. */
  masked: (path: string) => string;
}

/** CI workflows and the policy file keep no parsed form, so only their lines of plain `NAME: value` are told apart. */
const VARIABLE_LINE = /^([ \t]+[A-Z][A-Z\d_]*: +)(.+)/gm;

export function sourceLinesOf({ workspaces, tree }: { tree: Tree; workspaces: readonly Workspace[] }): SourceLines {
  const files = new Map(workspaces.flatMap((workspace) => workspace.files).map((file) => [file.source.path, file]));
  const text = (path: string) => tree.loadedText(path);
  const masked = memoize((path: string) =>
    maskedSource(text(path), files.get(path)?.document).replace(
      VARIABLE_LINE,
      (_, key: string, value: string) => key + '*'.repeat(value.length),
    ),
  );
  return { text, masked };
}
