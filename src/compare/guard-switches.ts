// A guard such as `[ -f .skip ] && exit 0` is turned off by a new file, with no edit to its code.
import { unique, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { type Launch, nameOfLaunch } from '../model/launch.js';
import type { Tree } from '../tree/tree.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';

/** A folder has no line to point at, so its first file stands for it. */
const fileAt = (tree: Tree, path: string) => tree.under(tree.resolve(path).path)[0] ?? path;

/** `judged` are the files that have a row as code. */
export function compareGuardSwitches(
  { base, head }: Context,
  launches: [old: Launch, current: Launch][],
  judged: ReadonlySet<string>,
): Draft[] {
  const kindIn = (tree: Tree, path: string) => tree.resolve(path).kind;
  const flipped = launches.flatMap(([old, launch]) =>
    [...base.codeOf(old).switches, ...head.codeOf(launch).switches]
      .filter(([path]) => !judged.has(path) && kindIn(base.tree, path) !== kindIn(head.tree, path))
      .map(([path, chain]) => ({ path, launch, chain: unique([launch.origin.position.path, ...chain]) })),
  );
  return uniqueBy(flipped, ({ path }) => path).map(({ path, launch, chain }) => {
    const how = kindIn(head.tree, path) === 'missing' ? 'deleted' : 'added';
    const [tree, side] = how === 'added' ? ([head.tree, 'head'] as const) : ([base.tree, 'base'] as const);
    return {
      capability: 'script',
      direction: 'unknown',
      what: { kind: 'guard-switch', how, path, launch: nameOfLaunch(launch), chain },
      location: locate(fileOrigin(fileAt(tree, path)), side),
      content: digest(path, how),
      cause: `switch ${path}`,
    };
  });
}
