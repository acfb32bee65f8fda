import { type Agent, launchesIn, type Workspace } from '../model/model.js';
import { memoizeWeakly } from '../common/collections.js';
import { onDemand } from '../common/on-demand.js';
import type { Origin } from '../common/origin.js';
import type { Store } from '../patterns/store.js';
import type { Side } from './change.js';
import type { Ledger } from './ledger.js';

/** One pass over two commits. */
export interface Comparison {
  store: Store;
  /** Collects what this comparison finds. */
  ledger: Ledger;
  /** What to leave out. */
  excused: readonly Ledger[];
}

/** One workspace on both sides of a comparison. */
export interface Context extends Comparison {
  base: Workspace;
  head: Workspace;
  /** The head's agents whose id is new to their engine, each with the agent that it was, if it was renamed. */
  newIds?: ReadonlyMap<Agent, Agent | undefined>;
}

/** Tells whether a change that is off the ladder is to be left out, and records it if not. */
export function isExcused(
  { ledger, excused, head }: Comparison & { head?: Workspace },
  scope: string,
  content: string,
): boolean {
  const key = JSON.stringify([head?.root, scope, content]);
  if (excused.some((earlier) => earlier.hasContent(key))) return true;
  ledger.addContent(key);
  return false;
}

export const unexcused = <T extends { agent?: string | undefined; content?: string | undefined }>(
  comparison: Comparison,
  drafts: T[],
): T[] => drafts.filter(({ agent = '', content }) => content === undefined || !isExcused(comparison, agent, content));

/** Where to point when no line is the cause. */
export type Anchor = [Origin, Side];

export const whatStarts = onDemand(() => import('./what-starts.js'));

export const startsSomething = memoizeWeakly(
  (workspace: Workspace): boolean => workspace.runs.length + launchesIn(workspace).length > 0,
);
