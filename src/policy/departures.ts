// Which agents a change renames or deletes. A policy names agents by id, across all workspaces.
import { groupBy, memoizeWeakly, type NonEmpty, pairLone, pairUp } from '../common/collections.js';
import { fileOrigin, type Origin } from '../common/origin.js';
import { ALL_CAPABILITIES } from '../model/capabilities.js';
import { type AgentSource, launchesIn, type Repository, type Workspace } from '../model/model.js';
import { mayRunOwnGuard } from '../model/own-guard.js';
import { agentIdOf, MAIN_VENDOR_ID, vendorIdOf } from '../model/vendor-ids.js';

export interface Rename {
  from: string;
  to: string;
  /** The agent under its new id. */
  origin: Origin;
}

export interface Departures {
  renames: Rename[];
  /** The ids, of renamed and of deleted agents, that nothing has or starts any more. */
  retired: ReadonlySet<string>;
  /** The new path of each agent's file that moved. */
  movedFiles: ReadonlyMap<string, string>;
}

export const NO_DEPARTURES: Departures = { renames: [], retired: new Set(), movedFiles: new Map() };

/** One vendor's departures, by their ids and also by the names that its agents start them by. */
export function departuresAsStarted({ renames, retired, movedFiles }: Departures, vendorId: string): Departures {
  const isOwn = (id: string) => vendorIdOf(id) === vendorId;
  const nameOf = (id: string) => (vendorId === MAIN_VENDOR_ID ? id : id.slice(vendorId.length + 1));
  const own = renames.filter(({ from, to }) => isOwn(from) && isOwn(to));
  const byName = own
    .filter(({ from }) => nameOf(from) !== from)
    .map((rename) => ({ ...rename, from: nameOf(rename.from), to: nameOf(rename.to) }));
  return {
    renames: [...own, ...byName],
    retired: new Set([...retired].filter(isOwn).flatMap((id) => [id, nameOf(id)])),
    movedFiles,
  };
}

/** The files that give one id. */
type Namesakes = NonEmpty<AgentSource>;

const namesakesIn = ({ workspaces }: Repository): Namesakes[] => [
  ...groupBy(
    workspaces.flatMap(({ agentFiles }) => agentFiles),
    ({ id }) => id,
  ).values(),
];

const idOf = ([{ id }]: Namesakes) => id;
const pathOf = ([{ file }]: Namesakes) => file.source.path;
const descriptionOf = ([{ agents }]: Namesakes) => agents.find(({ description }) => description !== '')?.description;
const accessOf = ([{ agents }]: Namesakes) =>
  agents.map(({ engine, statedAbout }) => `${engine.name} ${ALL_CAPABILITIES.map(statedAbout).join()}`).join();

/** The ids that mean something in a workspace even if no file gives them. */
const idsInUse = ({ vendor, defaultAgent, references, rosters }: Workspace): string[] => [
  ...(defaultAgent ? [defaultAgent.id] : []),
  ...references.map(({ id }) => id),
  ...rosters.flatMap(({ fallback, engine }) => [fallback.id, ...engine.builtInDelegates]),
  // The vendor's own agent of that name takes the place of one that is gone.
  ...rosters
    .filter(({ engine }) => engine.sharesRules)
    .flatMap(({ engine, builtIn }) => [
      ...builtIn.keys(),
      ...engine.builtInDelegates.map((name) => agentIdOf(vendor.id, name)),
    ]),
];

function retiredAmong(ids: string[], { workspaces }: Repository): Set<string> {
  if (ids.length === 0 || workspaces.some(({ doubts }) => doubts.some(({ mayNameAgents }) => mayNameAgents)))
    return new Set();
  const inUse = new Set(workspaces.flatMap(idsInUse));
  // A guard looks up its role by the id in its command, whichever agent it is in.
  const guards = workspaces.flatMap(launchesIn).filter(mayRunOwnGuard);
  const guardWords = new Set(guards.flatMap(({ target }) => target.split(/[\s"'=;|&]+/)));
  return new Set(ids.filter((id) => !inUse.has(id) && !id.split(/[\s"'=;|&]+/).every((word) => guardWords.has(word))));
}

function findDepartures(base: Repository, head: Repository): Departures {
  const byId = pairUp(namesakesIn(base), namesakesIn(head), idOf);
  const { pairs, removed, added } = pairLone(
    pairUp(
      byId.removed,
      byId.added,
      pathOf,
      (agent) => `${descriptionOf(agent) ?? ''}\0${accessOf(agent)}`,
      descriptionOf,
      accessOf,
    ),
  );
  // In a policy, an id with a `*` would stand for other agents too.
  const renamed = pairs.filter((pair) => !pair.some((agent) => idOf(agent).includes('*')));
  // Beside a new agent of unknown descent, one that is gone may have been renamed.
  const deleted = added.length > 0 ? [] : removed.filter((agent) => !idOf(agent).includes('*'));
  const moved = [...byId.pairs, ...renamed].filter(([old]) => !head.tree.entry(pathOf(old)));
  return {
    renames: renamed.map(([old, current]) => ({
      from: idOf(old),
      to: idOf(current),
      origin: current[0].agents[0]?.origin ?? fileOrigin(pathOf(current)),
    })),
    retired: retiredAmong([...renamed.map(([old]) => old), ...deleted].map(idOf), head),
    movedFiles: new Map(moved.map(([old, current]) => [pathOf(old), pathOf(current)])),
  };
}

const departuresFrom = memoizeWeakly((base: Repository) =>
  memoizeWeakly((head: Repository) => findDepartures(base, head)),
);

export const departuresBetween = (base: Repository, head: Repository): Departures => departuresFrom(base)(head);
