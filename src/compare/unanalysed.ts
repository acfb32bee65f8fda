import type { Workspace } from '../model/model.js';
import { pairUp, uniqueBy } from '../common/collections.js';
import { locate, type Location } from './change.js';
import { startsSomething, whatStarts } from './context.js';

export interface NotAnalysed {
  /** Undefined for a whole file. */
  key: string | undefined;
  /** The server that imports the file, if that is why it is named. */
  server?: string | undefined;
  /** The other agent that the file belongs to. */
  owner?: string;
  location: Location;
}

/** New or changed files and keys that the vendor's tool is not known to read. They are named, and never block. */
export function compareUnanalysed(before: Workspace[], after: Workspace[]): NotAnalysed[] {
  const itemsOf = (workspaces: Workspace[]) =>
    workspaces.flatMap(({ root, unanalysed }) =>
      unanalysed().map((item) => ({ ...item, id: `${root}\0${item.identity}\0${item.content}` })),
    );
  const known = new Set(itemsOf(before).map(({ id }) => id));
  const fresh = itemsOf(after).filter(({ id }) => !known.has(id));
  return [
    ...uniqueBy(fresh, ({ identity }) => identity).map(({ key, origin }) => ({
      key,
      location: locate(origin, 'head'),
    })),
    ...pairUp(before, after, ({ root }) => root).pairs.flatMap(([base, head]) =>
      startsSomething(head) ? whatStarts.get().editedImports(base, head) : [],
    ),
  ];
}
