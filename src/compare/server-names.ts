// A server's name is part of its tools' names, so a new name changes which approvals, denies and guards apply to them.
import { groupBy, memoizeWeakly, pairUp, uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { type Access, type Agent, sameReading } from '../model/agent.js';
import { atLeast, type Clauses, NO_ACCESS, rulesOf, RUNGS } from '../model/clauses.js';
import { effectiveAccess } from '../model/effective-access.js';
import { decidesCalls, type Hook, isHook, type Server } from '../model/launch.js';
import { agentsIn, launchesIn, rosterOf, type Workspace } from '../model/model.js';
import { allOf, anyOf, type Language, without } from '../patterns/language.js';
import { ANY_TEXT } from '../patterns/pattern.js';
import { withPrefixReplaced } from '../patterns/prefixes.js';
import type { Store } from '../patterns/store.js';
import { programKey } from './commands.js';
import type { Context } from './context.js';
import { purposeKey } from './upkeep.js';

/** A name that no server has any longer, and a new one that starts the same program. */
export interface Rename {
  before: Server;
  after: Server;
  /** Whether it is proved that no tool stands higher, or is guarded otherwise, under the new name. */
  isHarmless: boolean;
}

type Names = Pick<Rename, 'before' | 'after'>;

/** The tools under the new name that stood at a rank or higher under the old. */
export const carriedOver = (store: Store, { before, after }: Names, clauses: Clauses, rank: number) =>
  withPrefixReplaced(store, atLeast(clauses, rank), before.toolPrefix, after.toolPrefix);

function gainsNothing(store: Store, names: Names, old: Clauses, current: Clauses): boolean {
  return RUNGS.every((rank) => {
    const had = carriedOver(store, names, old, rank);
    return had !== undefined && store.solver.isEmpty(without(allOf([atLeast(current, rank), names.after.tools]), had));
  });
}

/** Each list that decides calls on the head, with the one that did on the base. Undefined where there was none. */
function listsOf(base: Workspace, head: Workspace): [Clauses | undefined, Clauses][] {
  const ofTools = (old: Access | undefined, current: Access): [Clauses | undefined, Clauses] => [
    old?.('mcp'),
    current('mcp'),
  ];
  const ofAgent = (old: Agent, current: Agent): [Clauses | undefined, Clauses][] => [
    ofTools(effectiveAccess(base, old), effectiveAccess(head, current)),
    // An agent's rules also hold for its delegates, which may have tools that it lacks.
    ...(current.engine.delegatesInherit
      ? [[rulesOf(old.access('mcp')), rulesOf(current.access('mcp'))] satisfies [Clauses, Clauses]]
      : []),
    ...current.readings.flatMap((reading) => {
      const had = sameReading(old, reading) ?? (reading.needsBoth ? undefined : old);
      return had ? [ofTools(had.access, reading.access)] : [];
    }),
  ];
  const oldWays = base.runs.flatMap(({ ways }) => ways);
  return [
    ofTools(base.serverTools, head.serverTools),
    ...head.rosters.flatMap((roster) => {
      const { agents, fallback } = rosterOf(base, roster.engine) ?? roster;
      return [...roster.agents.values()]
        .flatMap((agent) => ofAgent(agents.get(agent.id) ?? fallback, agent))
        .concat(ofAgent(fallback, roster.fallback));
    }),
    ...head.ruleSets.map(({ path, access, baseline }) =>
      ofTools(base.ruleSets.find((old) => old.path === path)?.access ?? baseline, access),
    ),
    ...head.runs.flatMap(({ ways }) => ways).map(({ access }, index) => ofTools(oldWays[index]?.access, access)),
  ];
}

/** The hooks on tool calls, by all that is theirs but the matcher. */
function toolHooksIn(workspace: Workspace) {
  const owned = [undefined, ...agentsIn(workspace)].flatMap((agent) =>
    (agent ?? workspace).hooks.map((hook) => ({ hook, owner: [agent?.id, agent?.engine.name] })),
  );
  return groupBy(
    owned.filter(({ hook }) => hook.enabled && hook.matchesOn === 'tools'),
    ({ hook, owner }) =>
      JSON.stringify([owner, hook.trigger, programKey(hook), hook.timeoutMs, hook.cacheSeconds, hook.isSure]),
  );
}

/** A server's tools, as a hook's matcher meets them. */
export const hookSubjectsOf = (store: Store, { hookPrefix }: Server): Language => store.matching(hookPrefix, ANY_TEXT);

export const serversIn = (workspace: Workspace): Server[] =>
  launchesIn(workspace).filter((launch): launch is Server => !isHook(launch));

/** The tools of `docs_v2` have ids that those of `docs` could have too. */
function sharesPrefix({ name, hookPrefix, toolPrefix }: Server, others: Server[]): boolean {
  const overlap = (a: string, b: string) => a.startsWith(b) || b.startsWith(a);
  return others.some(
    (other) => other.name !== name && (overlap(hookPrefix, other.hookPrefix) || overlap(toolPrefix, other.toolPrefix)),
  );
}

/** A guard's own code may pick out a tool by its name. */
export function namesToolsOf(workspace: Workspace, hook: Hook, servers: Server[]): boolean {
  const names = servers.map(({ name }) => name.toLowerCase().replace(/\W/g, '.')).join('|');
  const toolName = new RegExp(`(@|mcp_+)(${names})|(${names})/`, 'i');
  const texts = [...workspace.codeOf(hook).pieces.values()].map(({ text }) => text());
  return [String(hook.invocation), ...texts].some((text) => toolName.test(text));
}

function keepsHooks(base: Workspace, head: Workspace, { before, after }: Names): boolean {
  const { store } = head;
  const [old, current] = [toolHooksIn(base), toolHooksIn(head)];
  const aimsOf = (group: { hook: Hook }[] = []) => anyOf(group.map(({ hook }) => hook.aims));
  const firesAlike = (key: string) => {
    const was = withPrefixReplaced(store, aimsOf(old.get(key)), before.hookPrefix, after.hookPrefix);
    const is = allOf([aimsOf(current.get(key)), hookSubjectsOf(store, after)]);
    return was !== undefined && store.solver.isEmpty(anyOf([without(was, is), without(is, was)]));
  };
  return (
    [...old.keys(), ...current.keys()].every(firesAlike) &&
    !launchesIn(head)
      .filter(isHook)
      .filter(decidesCalls)
      .some((hook) => namesToolsOf(head, hook, [before, after]))
  );
}

function findRenames(base: Workspace, head: Workspace): Rename[] {
  const onlyIn = (workspace: Workspace, other: Workspace) => {
    const taken = new Set(serversIn(other).map(({ name }) => name));
    return uniqueBy(serversIn(workspace), ({ name }) => name).filter(({ name }) => !taken.has(name));
  };
  const { pairs } = pairUp(onlyIn(base, head), onlyIn(head, base), programKey, purposeKey);
  return pairs.map(([before, after]) => {
    const names = { before, after };
    const isHarmless = withinLimits(
      () =>
        !sharesPrefix(before, serversIn(base)) &&
        !sharesPrefix(after, serversIn(head)) &&
        listsOf(base, head).every(([old, current]) => gainsNothing(head.store, names, old ?? NO_ACCESS, current)) &&
        keepsHooks(base, head, names),
      () => false,
    );
    return { before, after, isHarmless };
  });
}

const renamesBetween = memoizeWeakly((base: Workspace) => memoizeWeakly((head: Workspace) => findRenames(base, head)));

export const renamesIn = ({ base, head }: Context): Rename[] => renamesBetween(base)(head);

export const harmlessRenamesIn = (context: Context): Rename[] =>
  renamesIn(context).filter(({ isHarmless }) => isHarmless);
