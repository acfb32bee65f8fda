// A command in a script or a workflow has no nodes, so its parts are looked for in the file's text.
import type { Origin } from '../common/origin.js';
import type { Edit } from '../syntax/edit.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';

/** A line, and those that a backslash joins to it. */
const CONTINUED_LINE = /^(.*\\\r?\n)*.*/;

/** The first match in the command that starts on a line. There is none if the part comes from a variable. */
export function partOfCommand(
  tree: Tree,
  { position: { path, line } }: Origin,
  part: RegExp,
): { origin: Origin; replacedBy: (text: string) => Edit } | undefined {
  const content = tree.content(path);
  if (!('text' in content)) return undefined;
  const rest = content.text
    .split('\n')
    .slice(line - 1)
    .join('\n');
  const match = part.exec(CONTINUED_LINE.exec(rest)?.[0] ?? '');
  if (!match) return undefined;
  const start = content.text.length - rest.length + match.index;
  const end = start + match[0].length;
  return {
    origin: new SourceFile(path, content.text).origin(start, end),
    replacedBy: (text) => ({ start, end, text }),
  };
}
