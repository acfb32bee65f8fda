import { enforce } from '../common/limits.js';
import { joinPath } from '../common/paths.js';
import type { Target, Tree } from './tree.js';

export interface Found {
  /** The path as a program that follows links would name it. */
  path: string;
  target: Extract<Target, { kind: 'file' | 'unseen' }>;
}

/** Every file at or below a path, through links. A link back to a folder on the way is not entered again. */
export function walk(tree: Tree, start: string, isSkipped: (path: string) => boolean): Found[] {
  const found: Found[] = [];
  let behindLinks = 0;
  const visit = (path: string, target: Target, entered: string[]) => {
    if (target.kind === 'file' || target.kind === 'unseen') found.push({ path, target });
    if (target.kind !== 'folder' || entered.includes(target.path)) return;
    for (const real of tree.under(target.path)) {
      if (entered.length > 0) enforce('linkedFiles', ++behindLinks);
      if (entered.length === 0 && isSkipped(real) && !tree.links.includes(real)) continue;
      const entry = tree.entry(real);
      const isPlain = entry && (entry.kind === 'file' || entry.kind === 'executable');
      const inner = joinPath(path, target.path === '' ? real : real.slice(target.path.length + 1));
      if (isPlain) found.push({ path: inner, target: { kind: 'file', path: real, entry } });
      else visit(inner, tree.resolve(real), [...entered, target.path]);
    }
  };
  visit(start, tree.resolve(start), []);
  return found;
}
