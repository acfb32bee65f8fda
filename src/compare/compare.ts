import { type Pairing, pairLone, pairUp, unique } from '../common/collections.js';
import { NO_ACCESS } from '../model/clauses.js';
import { rosterOf, type Workspace } from '../model/model.js';
import { compareAgents } from './agents.js';
import { byImportance, type Change } from './change.js';
import { type Comparison, type Context, startsSomething, unexcused } from './context.js';
import { withReachedBy } from './delegation.js';
import { compareDoubts } from './doubts.js';
import { compareHiddenPaths } from './hidden-paths.js';
import { mergeAlike, mergeByCause } from './merge.js';
import { movesBetween } from './moves.js';
import { compareRuleSets } from './rule-sets.js';
import { compareSwitches } from './switches.js';

/** A folder with no configuration of its own. What ignore files hide is compared from the folder above it, if there is one. */
const emptyLike = (workspace: Workspace): Workspace => ({
  ...workspace,
  files: [],
  rosters: workspace.blank().rosters,
  defaultAgent: undefined,
  runs: [],
  ruleSets: [],
  ignoreSets: workspace.ignoreSets.map((set) =>
    workspace.root === '' ? { ...set, files: [], hidden: () => set.hidden(() => undefined) } : set,
  ),
  switches: workspace.blank().switches,
  hooks: [],
  servers: [],
  serverTools: () => NO_ACCESS,
  doubts: [],
});

function compareWorkspace(context: Context): Change[] {
  const { base, head } = context;
  const drafts = [
    ...head.rosters.flatMap((roster) => compareAgents(context, rosterOf(base, roster.engine) ?? roster, roster)),
    ...compareRuleSets(context),
    ...compareHiddenPaths(context),
    ...compareSwitches(context),
    ...(context.launches?.compareWorkspace(context) ?? []),
  ];
  const engines = head.rosters.map(({ engine }) => engine.name);
  const changes = mergeByCause(head, unexcused(context, [...drafts, ...compareDoubts(context, drafts)]));
  return withReachedBy(
    context,
    changes.map((change) => (change.engines.length > 0 ? change : { ...change, engines })),
  );
}

/** A workspace has moved only if its old folder is gone, its new one is new, and its files did not go elsewhere. */
function pairWorkspaces(before: Workspace[], after: Workspace[]): Pairing<Workspace> {
  const staying = pairUp(before, after, ({ root }) => root);
  const [gone, fresh] = [staying.removed[0], staying.added[0]];
  if (!gone || !fresh) return staying;
  const moves = movesBetween(gone.tree)(fresh.tree);
  const isOld = new Set(before);
  const followed = pairUp(
    staying.removed.filter(({ root }) => moves.isGone(root)),
    staying.added.filter(({ root }) => moves.isNew(root)),
    (workspace) => (isOld.has(workspace) ? (moves.destinationOf(workspace.root) ?? undefined) : workspace.root),
  );
  const untraced = followed.removed.filter(({ root }) => moves.isDeleted(root));
  const guessed = pairLone(
    pairUp(
      untraced,
      followed.added,
      ({ files }) => JSON.stringify(files.map(({ name, source }) => [name, source.text])),
      ({ files }) => files.map(({ name }) => name).join(),
    ),
  );
  const pairs = [...staying.pairs, ...followed.pairs, ...guessed.pairs];
  const paired = new Set(pairs.flat());
  return {
    pairs,
    removed: before.filter((item) => !paired.has(item)),
    added: after.filter((item) => !paired.has(item)),
  };
}

/** Every change in access between two commits, the worst first. */
export async function compareWorkspaces(
  before: Workspace[],
  after: Workspace[],
  comparison: Comparison,
): Promise<Change[]> {
  const launches = [...before, ...after].some(startsSomething)
    ? (await import('./launches.js')).LAUNCH_COMPARER
    : undefined;
  const byVendor = unique([...before, ...after].map(({ vendor }) => vendor)).map((vendor) => {
    const isOwn = (workspace: Workspace) => workspace.vendor === vendor;
    return pairWorkspaces(before.filter(isOwn), after.filter(isOwn));
  });
  const pairs = byVendor.flatMap((pairing) => pairing.pairs);
  const [added, removed] = [
    byVendor.flatMap((pairing) => pairing.added),
    byVendor.flatMap((pairing) => pairing.removed),
  ];
  const isDeleted = ({ root, tree }: Workspace) => after.some((head) => movesBetween(tree)(head.tree).isDeleted(root));
  const versions: [Workspace, Workspace][] = [
    ...pairs,
    ...added.map((head): [Workspace, Workspace] => [emptyLike(head), head]),
    ...removed.map((base): [Workspace, Workspace] => [base, emptyLike(base)]),
  ];
  const changes = versions.flatMap(([base, head]) => {
    const found = compareWorkspace({ ...comparison, base, head, launches });
    // A protection that leaves together with what it protected is no loss.
    return removed.includes(base) && isDeleted(base)
      ? found.filter(({ direction }) => direction === 'narrower')
      : found;
  });
  return mergeAlike(changes).sort(byImportance);
}
