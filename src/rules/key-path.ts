import type { Node } from '../syntax/node.js';

/** Such as `mcpServers.docs.url`. Places in lists are left out, so that it stays the same when entries move. */
export const keyPathOf = ({ keys }: Node): string => keys.filter((key) => typeof key === 'string').join('.');
