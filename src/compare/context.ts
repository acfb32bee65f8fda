import { memoizeWeakly } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import type { Hook, Launch } from '../model/launch.js';
import { keyOfWorkspace, launchesIn, type Workspace } from '../model/model.js';
import type { Language } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { Draft } from './change.js';
import type { Side } from './difference.js';
import type { Ledger } from './ledger.js';
import type { ServerJudge } from './listing.js';

/** One pass over two commits. */
export interface Comparison {
  store: Store;
  /** Collects what this comparison finds. */
  ledger: Ledger;
  /** What to leave out. */
  excused: readonly Ledger[];
  /** Undefined where the head has no server. */
  servers?: ServerJudge | undefined;
}

export interface ServerChanges {
  drafts: Draft[];
  /** The tools that come or go with their server, and so need no row of their own. */
  reported: (capability: Capability, rank: number) => Language;
}

/** The comparisons of hooks, servers, their code and runs. Many repositories have none, and never load them. */
export interface LaunchComparer {
  programKey(launch: Launch): string;
  compareAgentServers(context: Context, scope: string, before: Agent, after: Agent): ServerChanges;
  compareHooks(
    context: Context,
    scope: string,
    before: readonly Hook[],
    after: readonly Hook[],
    beside: readonly Hook[],
  ): Draft[];
  compareWorkspace(context: Context): Draft[];
}

/** One workspace on both sides of a comparison. */
export interface Context extends Comparison {
  base: Workspace;
  head: Workspace;
  /** Whether no row would show a loss, so that none is searched for. */
  gainsOnly?: boolean;
  /** Undefined where neither side has a hook, a server or a run. */
  launches?: LaunchComparer | undefined;
  /** The head's agents whose id is new to their engine, each with the agent that it was, if it was renamed. */
  newIds?: ReadonlyMap<Agent, Agent | undefined>;
}

/** Tells whether a change that is off the ladder is to be left out, and records it if not. */
export function isExcused(
  { ledger, excused, head }: Comparison & { head?: Workspace },
  scope: string,
  content: string,
): boolean {
  const key = JSON.stringify([head && keyOfWorkspace(head), scope, content]);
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

export const startsSomething = memoizeWeakly(
  (workspace: Workspace): boolean => workspace.runs.length + launchesIn(workspace).length > 0,
);
