import { uniqueBy } from '../../common/collections.js';
import { type Node, strings } from '../../syntax/node.js';

/** Keys with dots between them, or a list of keys where one has a dot of its own. */
export type KeyPath = string | readonly string[];

export const keysOf = (path: KeyPath): readonly string[] => (typeof path === 'string' ? path.split('.') : path);

export const nodeAt = (root: Node | undefined, path: KeyPath): Node | undefined =>
  keysOf(path).reduce((node, key) => node?.get(key), root);

/** Several files of settings as one. The file with the highest precedence comes first. */
export class Settings {
  constructor(readonly roots: readonly Node[]) {}

  /** The value in each file that has one. */
  all(path: KeyPath): Node[] {
    return this.roots.flatMap((root) => nodeAt(root, path) ?? []);
  }

  /** The value that counts. */
  one(path: KeyPath): Node | undefined {
    return this.all(path)[0];
  }

  /** The value that counts, if it is `true`. */
  ifOn(path: KeyPath): Node | undefined {
    const node = this.one(path);
    return node?.value === true ? node : undefined;
  }

  /** The texts of a list, joined from all files. */
  entries(path: KeyPath): Node[] {
    return this.all(path).flatMap(strings);
  }

  /** The members of an object, each from the first file that has it. */
  members(path: KeyPath): Node[] {
    return uniqueBy(
      this.all(path).flatMap(({ members }) => members),
      ({ key }) => key,
    );
  }
}
