// Sorts the keys of a file that has no schema.
import { memoizeWeakly } from '../../common/collections.js';
import type { Lowered } from '../../load/vendor.js';
import type { Node } from '../../syntax/node.js';
import { doubtAboutKey, unanalysedKey } from './unjudged.js';

/** Each lists paths of keys, with dots inside a path and spaces between two. A `*` stands for any one key. */
export interface KeyTable {
  /** Modelled or harmless, with all below them that `unjudged` does not name. */
  known: string;
  /** Documented to bear on access, and not modelled. A change to one is `unknown`. */
  unjudged?: string;
}

const pathsIn = (text = '') => (text.match(/\S+/g) ?? []).map((path) => path.split('.'));

const pathsOf = memoizeWeakly(({ known, unjudged }: KeyTable) => [pathsIn(known), pathsIn(unjudged)] as const);

/** A key that the table lacks is named as not analysed when it changes. */
export function sortKeys(root: Node | undefined, table: KeyTable): Pick<Lowered, 'doubts' | 'unanalysed'> {
  const [doubted, unknown]: [Node[], Node[]] = [[], []];
  const visit = (owner: Node, known: string[][], unjudged: string[][], isKnown: boolean) => {
    for (const node of owner.members) {
      const below = (paths: string[][]) =>
        paths.filter(([first]) => first === node.name || first === '*').map((path) => path.slice(1));
      const [inKnown, inUnjudged] = [below(known), below(unjudged)];
      const endsHere = (paths: string[][]) => paths.some(({ length }) => length === 0);
      if (endsHere(inUnjudged)) doubted.push(node);
      else if (inKnown.length + inUnjudged.length > 0) visit(node, inKnown, inUnjudged, isKnown || endsHere(inKnown));
      else if (!isKnown) unknown.push(node);
    }
  };
  if (root) visit(root, ...pathsOf(table), false);
  return { doubts: doubted.map(doubtAboutKey), unanalysed: () => unknown.map((node) => unanalysedKey(node)) };
}
