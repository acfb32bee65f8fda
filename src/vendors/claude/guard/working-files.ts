// Claude Code hands long outputs, plans and scratch work to its agents as files. They need no rule of a ceiling.
import type { FileUse } from '../../../tools/guard/runtime.js';

/** From the home folder. */
const PLAN = /^plans\/[^/]+\.md$/;
const OF_PROJECT = /^projects\/[^/]+\/([^/]+)\//;

/** In the system's temporary folder. */
const OF_SESSION = /\/claude(?:-\d+)?\/[^/]+\/([^/]+)\/(scratchpad|tasks)\//;

export function isWorkingFile({ path, isWritten, home }: FileUse, session: string | undefined): boolean {
  if (path.startsWith(`${home}/`)) {
    const way = path.slice(home.length + 1);
    const folder = OF_PROJECT.exec(way)?.[1];
    // What is written to the memory steers later sessions, so only reading it is free.
    return PLAN.test(way) || (!isWritten && folder !== undefined && [session, 'memory'].includes(folder));
  }
  const [, owner, kind] = OF_SESSION.exec(path) ?? [];
  return owner !== undefined && owner === session && (!isWritten || kind === 'scratchpad');
}
