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
  const howOf = (path: string, wasOn: boolean, isOn: boolean) => {
    if (kindIn(base.tree, path) !== kindIn(head.tree, path))
      return kindIn(head.tree, path) === 'missing' ? ('deleted' as const) : ('added' as const);
    // To `[ -s FILE ]`, an empty file is none.
    return wasOn !== isOn && base.contentOf(path) !== head.contentOf(path) ? ('edited' as const) : undefined;
  };
  const flipped = launches.flatMap(([old, launch]) => {
    const [before, after] = [base.codeOf(old).switches, head.codeOf(launch).switches];
    return [...before, ...after].flatMap(([path, chain]) => {
      const how = judged.has(path) ? undefined : howOf(path, before.has(path), after.has(path));
      return how ? { path, how, launch, chain: unique([launch.origin.position.path, ...chain]) } : [];
    });
  });
  return uniqueBy(flipped, ({ path }) => path).map(({ path, how, launch, chain }) => {
    const [tree, side] = how === 'deleted' ? ([base.tree, 'base'] as const) : ([head.tree, 'head'] as const);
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
