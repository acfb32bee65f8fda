// The policy's key `servers`.
import type { Origin } from '../../common/origin.js';
import type { Node } from '../../syntax/node.js';
import type { ServerEntry } from './entry.js';

export type ListedEntry = ServerEntry & Origin;

export interface ServerList {
  approved: ListedEntry[];
  others: 'review' | 'refuse';
}

/** `node` has passed the schema. */
export const serverListOf = (node: Node): ServerList => ({
  approved: (node.get('approved')?.items ?? []).map((item) => ({
    ...(item.value as ServerEntry),
    position: item.position,
  })),
  others: node.get('others')?.text === 'refuse' ? 'refuse' : 'review',
});

/** Undefined where no list holds. */
export const approvedUnder = (
  { servers }: { servers: ServerList | undefined },
  fallback: readonly ListedEntry[] | undefined,
): readonly ListedEntry[] | undefined => servers?.approved ?? fallback;
