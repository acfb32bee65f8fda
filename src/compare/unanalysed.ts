import { pairUp, uniqueBy } from '../common/collections.js';
import { keyOfWorkspace, type Workspace } from '../model/model.js';
import { locate, type NotAnalysed } from './change.js';
import { startsSomething } from './context.js';

/** New or changed files and keys that the vendor's tool is not known to read. They are named, and never block. */
export async function compareUnanalysed(before: Workspace[], after: Workspace[]): Promise<NotAnalysed[]> {
  const scripts = after.some(startsSomething) ? await import('./scripts.js') : undefined;
  const itemsOf = (workspaces: Workspace[]) =>
    workspaces.flatMap(({ vendor, root, unanalysed }) =>
      unanalysed().map((item) => ({ ...item, vendor, id: `${root}\0${item.identity}\0${item.content}` })),
    );
  const known = new Set(itemsOf(before).map(({ id }) => id));
  const fresh = itemsOf(after).filter(({ id }) => !known.has(id));
  return [
    ...uniqueBy(fresh, ({ identity }) => identity).map(({ key, origin, vendor }) => ({
      key,
      unreadBy: vendor.title,
      location: locate(origin, 'head'),
    })),
    ...pairUp(before, after, keyOfWorkspace).pairs.flatMap(
      ([base, head]) => scripts?.editedApplication(base, head) ?? [],
    ),
  ];
}
