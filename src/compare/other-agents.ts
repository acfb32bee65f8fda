import { fileOrigin } from '../common/origin.js';
import { hasFormat } from '../load/layout.js';
import type { Sight } from '../load/vendor.js';
import type { Tree } from '../tree/tree.js';
import { locate, type NotAnalysed } from './change.js';

/** The titles of the vendors that read a file and are not judged. */
export const unjudgedOwnersOf = ({ unjudged }: Sight, path: string, text?: string): string[] =>
  unjudged.filter(({ layout }) => hasFormat(layout, path, text)).map(({ title }) => title);

/** Names those that changed, so that a pass is not taken for a verdict on them. */
export const ofOtherAgents = (sight: Sight, changedPaths: readonly string[], head: Tree): NotAnalysed[] =>
  changedPaths.flatMap((path) =>
    unjudgedOwnersOf(sight, path, head.isLoaded(path) ? head.loadedText(path) : undefined).map((owner) => ({
      key: undefined,
      owner,
      location: locate(fileOrigin(path), head.entry(path) ? 'head' : 'base'),
    })),
  );
