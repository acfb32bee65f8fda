import { forbidden } from '../model/clauses.js';
import type { IgnoreSet, Workspace } from '../model/model.js';
import { lazy, pairUp } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { isInside, joinPath, pathFrom } from '../common/paths.js';
import { anyOf } from '../patterns/language.js';
import { about, type Draft } from './change.js';
import type { Anchor, Context } from './context.js';
import { compareLadder } from './ladder.js';
import { movesBetween } from './moves.js';

const versionsOf = (workspace: Workspace, { files }: IgnoreSet) =>
  new Map(files.map((path) => [path, workspace.contentOf(joinPath(workspace.root, path))]));

/** An ignore file in a folder that is gone counts where the folder's files went, or not at all. */
function followingFolders({ base, head }: Context): (folder: string) => string | undefined {
  const moves = movesBetween(base.tree)(head.tree);
  return (folder) => {
    const path = joinPath(base.root, folder);
    if (base.root !== head.root || !moves.isGone(path)) return folder;
    const destination = moves.destinationOf(path);
    return destination !== null && isInside(head.root, `${destination}/`)
      ? pathFrom(head.root, destination)
      : undefined;
  };
}

function compareSet(context: Context, before: IgnoreSet, after: IgnoreSet): Draft[] {
  const { base, head } = context;
  const { engine } = after;
  if (engine !== undefined && !head.rosters.some((roster) => roster.engine.name === engine)) return [];
  const [old, current] = [versionsOf(base, before), versionsOf(head, after)];
  const changed = after.files.find((path) => old.get(path) !== current.get(path));
  const gone = before.files.filter((path) => !current.has(path));
  if (changed === undefined && gone.length === 0) return [];
  const anchor: Anchor =
    changed === undefined
      ? [fileOrigin(joinPath(base.root, gone[0] ?? '')), 'base']
      : [fileOrigin(joinPath(head.root, changed)), 'head'];
  const twins = head.ignoreSets.filter((other) => other !== after && other.isListed && after.isListed);
  const drafts = compareLadder(context, {
    key: `hidden ${after.name}`,
    before: lazy(() => before.hidden(gone.length > 0 ? followingFolders(context) : undefined)),
    after: () => after.hidden(),
    anchor,
    capabilities: ['fs_read'],
    reported: () => anyOf(twins.map((twin) => forbidden(twin.hidden()))),
  });
  return drafts.map((draft) => ({ ...draft, engine }));
}

/** A set that is newly listed, or no longer, has its row as a setting. */
export function compareHiddenPaths(context: Context): Draft[] {
  const { pairs } = pairUp([...context.base.ignoreSets], [...context.head.ignoreSets], ({ name }) => name);
  return about(
    { kind: 'hidden-files' },
    pairs.flatMap(([before, after]) => compareSet(context, before, after)),
  );
}
