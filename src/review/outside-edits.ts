// Edits outside any vendor's files that can still give an agent more: trust in a script, and a risky command in a task.
import { memoizeWeakly } from '../common/collections.js';
import { filesNamingVendors, hasVendorFiles } from '../load/loose-files.js';
import type { LooseFile } from '../load/loose-starts.js';
import { riskyTaskEdits, type TaskEdit } from '../load/task-edits.js';
import type { Sight } from '../load/vendor.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import type { Sides } from './input.js';

export interface OutsideEdits {
  looseFiles: LooseFile[];
  /** Shell scripts that are too large to be searched. */
  unread: string[];
  tasks: TaskEdit[];
}

async function findEdits({ base, head }: Sides<Tree>, sight: Sight): Promise<OutsideEdits> {
  const changedPaths = base.changedPaths(head);
  const [texts, tasks] = await Promise.all([
    filesNamingVendors(head, sight, changedPaths),
    riskyTaskEdits(base, head, sight, changedPaths),
  ]);
  const unread = [...texts.keys()].filter((path) => texts.get(path) === null && syntaxOfName(path) === 'shell');
  const namesVendor = [...texts.values()].some((text) => text !== null);
  return {
    tasks,
    unread: unread.length > 0 && (await hasVendorFiles(head, sight)) ? unread : [],
    looseFiles: namesVendor
      ? await (await import('../load/loose-starts.js')).editedLooseFiles(base, texts, sight, changedPaths)
      : [],
  };
}

const known = memoizeWeakly((sight: Sight) =>
  memoizeWeakly((base: Tree) => memoizeWeakly((head: Tree) => findEdits({ base, head }, sight))),
);

export const outsideEditsOf = ({ base, head }: Sides<Tree>, sight: Sight): Promise<OutsideEdits> =>
  known(sight)(base)(head);

export const hasEdits = ({ looseFiles, unread, tasks }: OutsideEdits): boolean =>
  looseFiles.length + unread.length + tasks.length > 0;
