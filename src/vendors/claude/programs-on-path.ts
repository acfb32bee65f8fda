// Files of the repository that lie on the path of every command, and so can stand in for any program.
import { fileOrigin } from '../../common/origin.js';
import { baseName, folderOf } from '../../common/paths.js';
import type { Switch } from '../../model/model.js';
import type { Tree } from '../../tree/tree.js';
import { code } from '../../wording/quote.js';
import { anyValue, type FlagSpec } from '../kit/switches.js';

export function programsOnPath(tree: Tree, folder: string): Switch[] {
  const target = tree.resolve(folder);
  const paths = target.kind === 'folder' ? tree.under(target.path) : [];
  return paths
    .filter((path) => folderOf(path) === target.path && !/\.md$|^\./.test(baseName(path)))
    .map((path) => {
      const says: FlagSpec['says'] = [
        `${code(path)} is new or edited, and is on the path of every command of Claude Code`,
        `${code(path)} is no longer on the path of Claude Code's commands`,
      ];
      const version = tree.entry(tree.resolve(path).path)?.id ?? tree.entry(path)?.id;
      return anyValue({ name: path, topic: 'environment', severity: 'high', says }, fileOrigin(path), version);
    });
}
