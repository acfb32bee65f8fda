// The rows for edits outside the vendors' files, and for unchanged scripts that start an agent which is gone.
import { groupBy, unique, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { pastLimit } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { isInside } from '../common/paths.js';
import { type Change, type Draft, locate } from '../compare/change.js';
import { type Comparison, type Context, unexcused } from '../compare/context.js';
import type { Difference } from '../compare/difference.js';
import { mergeAlike, mergeByCause } from '../compare/merge.js';
import { usualStartersIn } from '../load/loose-files.js';
import type { LooseFile } from '../load/loose-starts.js';
import type { Loader } from '../load/loader.js';
import type { ReadableVendor, Sight } from '../load/vendor.js';
import { type Repository, rosterOf, type Workspace } from '../model/model.js';
import type { Sides } from './input.js';
import { outsideEditsOf } from './outside-edits.js';

/** Each workspace of the head, with the base's in the same folder or else at the root. `started` need have no file. */
async function contextsOf(
  comparison: Comparison,
  sides: Sides<Repository>,
  started: ReadableVendor[],
  loader: Loader,
): Promise<Context[]> {
  const withRoots = async ({ workspaces, tree }: Repository) => {
    const all = [...workspaces];
    for (const vendor of started)
      if (!all.some((workspace) => workspace.vendor.id === vendor.id && workspace.root === ''))
        all.push(await loader.blankWorkspace(vendor, tree));
    return all;
  };
  const [before, after] = [await withRoots(sides.base), await withRoots(sides.head)];
  return after.map((head) => {
    const own = before.filter(({ vendor }) => vendor.id === head.vendor.id);
    return { ...comparison, head, base: own.find(({ root }) => root === head.root) ?? own[0] ?? head };
  });
}

function losesAgent({ base, head }: Context): boolean {
  return base.rosters.some(({ engine, agents }) =>
    [...agents.keys()].some((id) => !rosterOf(head, engine)?.agents.has(id)),
  );
}

async function startsOfLostAgents({ base, head }: Sides<Repository>, sight: Sight): Promise<LooseFile[]> {
  const changed = base.tree.changedPaths(head.tree);
  const { looseFilesAmong } = await import('../load/loose-starts.js');
  return looseFilesAmong(head.tree, sight, unique([...changed, ...usualStartersIn(head.tree)]));
}

/** A script of a CI job has its row already. */
function doubtAbout({ doubts, contentOf }: Workspace, path: string): Draft[] {
  if (doubts.some((doubt) => doubt.path === path)) return [];
  const what: Difference = { kind: 'doubt', path, side: 'head', reason: pastLimit('fileBytes') };
  const location = locate(fileOrigin(path), 'head');
  return [{ capability: 'file', direction: 'unknown', what, location, content: digest(path, contentOf(path)) }];
}

export async function compareOutside(
  comparison: Comparison,
  sides: Sides<Repository>,
  sight: Sight,
  loader: Loader,
): Promise<Change[]> {
  const edits = await outsideEditsOf({ base: sides.base.tree, head: sides.head.tree }, sight);
  const contexts = await contextsOf(comparison, sides, unique(edits.looseFiles.map(({ vendor }) => vendor)), loader);
  const others = contexts.some(losesAgent) ? await startsOfLostAgents(sides, sight) : [];
  const files = uniqueBy([...edits.looseFiles, ...others], ({ vendor, path }) => `${vendor.id} ${path}`);
  const nearestTo = ({ vendor, path }: LooseFile) =>
    contexts
      .filter(({ head }) => head.vendor.id === vendor.id && isInside(head.root, path))
      .sort((a, b) => b.head.root.length - a.head.root.length)[0];
  const filesIn = groupBy(files, nearestTo);

  const changes: Change[] = [];
  for (const context of contexts) {
    const drafts = context === contexts[0] ? edits.unread.flatMap((path) => doubtAbout(context.head, path)) : [];
    for (const file of filesIn.get(context) ?? []) {
      const { compareLooseFile } = await import('../compare/loose-starts.js');
      drafts.push(...compareLooseFile(context, await (await file.vendor.model()).starter(), file));
    }
    const tasks = edits.tasks.filter(({ path }) => isInside(context.head.root, path));
    if (tasks.length > 0) drafts.push(...(await (await import('../compare/tasks.js')).compareTasks(context, tasks)));
    const engines = context.head.rosters.map(({ engine }) => engine.name);
    const rows = mergeByCause(context.head, unexcused(context, drafts));
    changes.push(...rows.map((row) => (row.engines.length > 0 ? row : { ...row, engines })));
  }
  return mergeAlike(changes);
}
