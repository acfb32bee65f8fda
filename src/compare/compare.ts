import type { Workspace } from '../access/model.js';
import { pairLone, pairUp } from '../common/collections.js';
import type { Solver } from '../patterns/solver.js';
import { compareAgents } from './agents.js';
import { byImportance, type Change, type Draft } from './change.js';
import type { Context } from './context.js';
import { compareDoubts } from './doubts.js';
import type { Ledger } from './ledger.js';
import { mergeAlike, mergeByCause } from './merge.js';
import { compareHiddenPaths, compareRuleSets } from './rule-sets.js';
import { compareSwitches } from './switches.js';

export interface Session {
  solver: Solver;
  ledger: Ledger;
  excused: readonly Ledger[];
}

/** A folder with no configuration of its own. What ignore files hide is compared from the folder above it. */
const emptyLike = (workspace: Workspace): Workspace => ({
  ...workspace,
  paths: [],
  rosters: workspace.rosters.map((roster) => ({ ...roster, agents: new Map(), refused: new Map() })),
  defaultAgent: undefined,
  ruleSets: [],
  switches: [],
  doubts: [],
});

/** Records changes that are off the ladder, and leaves out those that an approval already covers. */
export function unexcused({ ledger, excused }: Session, scope: string, drafts: Draft[]): Draft[] {
  return drafts.filter(({ agent, content }) => {
    if (content === undefined) return true;
    const key = JSON.stringify([scope, agent, content]);
    ledger.addContent(key);
    return !excused.some((earlier) => earlier.hasContent(key));
  });
}

function compareWorkspace(context: Context): Change[] {
  const { base, head } = context;
  const drafts = [
    ...head.rosters.flatMap((roster, index) => compareAgents(context, base.rosters[index] ?? roster, roster)),
    ...compareRuleSets(context),
    ...compareHiddenPaths(context),
    ...compareSwitches(context),
  ];
  const engines = head.rosters.map(({ engine }) => engine);
  return mergeByCause(head.root, unexcused(context, head.root, [...drafts, ...compareDoubts(context, drafts)])).map(
    (change) => ({
      ...change,
      engines: change.engines.length > 0 ? change.engines : engines,
    }),
  );
}

/** Every change in access between two commits, the worst first. */
export function compareWorkspaces(before: Workspace[], after: Workspace[], session: Session): Change[] {
  const { pairs, added, removed } = pairLone(
    pairUp(
      before,
      after,
      ({ root }) => root,
      ({ paths }) => paths.join(),
    ),
  );
  const versions: [Workspace, Workspace][] = [
    ...pairs,
    ...added.map((head): [Workspace, Workspace] => [emptyLike(head), head]),
    ...removed.map((base): [Workspace, Workspace] => [base, emptyLike(base)]),
  ];
  return mergeAlike(versions.flatMap(([base, head]) => compareWorkspace({ ...session, base, head }))).sort(
    byImportance,
  );
}
