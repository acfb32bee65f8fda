// Edits outside any vendor's files that can still give an agent more: trust in a script, and a risky command in a task.
import { memoizeWeakly } from '../common/collections.js';
import { filesNamingVendors } from '../load/loose-files.js';
import type { LooseFile } from '../load/loose-starts.js';
import { riskyTaskEdits } from '../load/task-edits.js';
import type { Sight } from '../load/vendor.js';
import type { Tree } from '../tree/tree.js';
import type { Sides } from './input.js';

export interface OutsideEdits {
  looseFiles: LooseFile[];
  /** The paths of tasks and scripts. */
  tasks: string[];
}

async function looseFilesOf({ base, head }: Sides<Tree>, sight: Sight): Promise<LooseFile[]> {
  const changedPaths = base.changedPaths(head);
  const texts = await filesNamingVendors(head, sight, changedPaths);
  if (texts.size === 0) return [];
  return (await import('../load/loose-starts.js')).editedLooseFiles(base, texts, sight, changedPaths);
}

const known = memoizeWeakly((sight: Sight) =>
  memoizeWeakly((base: Tree) =>
    memoizeWeakly(async (head: Tree): Promise<OutsideEdits> => {
      const [looseFiles, tasks] = await Promise.all([
        looseFilesOf({ base, head }, sight),
        riskyTaskEdits(base, head, sight),
      ]);
      return { looseFiles, tasks };
    }),
  ),
);

export const outsideEditsOf = ({ base, head }: Sides<Tree>, sight: Sight): Promise<OutsideEdits> =>
  known(sight)(base)(head);

export const hasEdits = ({ looseFiles, tasks }: OutsideEdits): boolean => looseFiles.length + tasks.length > 0;
