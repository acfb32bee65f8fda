import type { Workspace } from '../access/model.js';
import type { Solver } from '../patterns/solver.js';
import type { Ledger } from './ledger.js';

export interface Session {
  solver: Solver;
  /** Collects what this comparison finds. */
  ledger: Ledger;
  /** What to leave out. */
  excused: readonly Ledger[];
}

/** One workspace on both sides of a comparison. */
export interface Context extends Session {
  base: Workspace;
  head: Workspace;
}

/** Records a change that is off the ladder, and tells whether an approval already covers it. */
export function isExcused(
  { ledger, excused, head }: Session & { head?: Workspace },
  scope: string,
  content: string,
): boolean {
  const key = JSON.stringify([head?.root, scope, content]);
  ledger.addContent(key);
  return excused.some((earlier) => earlier.hasContent(key));
}

export const unexcused = <T extends { agent?: string | undefined; content?: string | undefined }>(
  session: Session,
  drafts: T[],
): T[] => drafts.filter(({ agent = '', content }) => content === undefined || !isExcused(session, agent, content));
