import type { Capability } from '../../model/capabilities.js';
import { atLeast, type Clauses, mostOf, originOf, possible, RANK, unprompted } from '../../model/clauses.js';
import { agentsNamedBy } from '../../model/delegation.js';
import { effectiveAccess } from '../../model/effective-access.js';
import { type Hook, isHook, type Launch, type LaunchName, nameOfLaunch } from '../../model/launch.js';
import { type Access, type Agent, agentsIn, type Roster, type Workspace } from '../../model/model.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { type Risk, risksOf } from '../../model/risks.js';
import { freeCommandIn, type Run, type RunSummary, summaryOfRun } from '../../model/run.js';
import { writableScopes } from '../../ci/exposure.js';
import { byText, unique, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { redact } from '../../secrets/masking.js';
import { placeless, type Written } from '../../common/origin.js';
import { allOf, contains, EVERYTHING, type Language, NOTHING, without } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { rolesOf } from '../../policy/ceilings.js';
import type { Role } from '../../policy/team-policy.js';

/** The columns of the matrix, each with the tools that it stands for. */
export const COLUMNS = {
  read: ['fs_read', 'grep', 'glob', 'code_search'],
  write: ['fs_write', 'code_edit'],
  shell: ['shell'],
  aws: ['aws'],
  mcp: ['mcp'],
  fetch: ['web_fetch'],
  search: ['web_search'],
  delegate: ['subagent'],
} satisfies Record<string, [Capability, ...Capability[]]>;

export type Column = keyof typeof COLUMNS;

/** How much runs without asking. `asks` is nothing, and `no` is not even after asking. */
export type Extent = 'all' | 'workspace' | 'some' | 'model' | 'asks' | 'no';

export interface Cell {
  extent: Extent;
  /** The lines that allow and that refuse. */
  allowedBy: Written[];
  deniedBy: Written[];
  alwaysAskedBy: Written[];
  /** Whether anything is left to a prompt. */
  asks: boolean;
  /** The worst known risk that needs no prompt. */
  risk: Pick<Risk, 'name' | 'severity'> | undefined;
  /** Whether a command that needs no prompt can do more than the tool may. */
  throughShell: boolean;
}

export type Cells = Record<Column, Cell>;

export interface RunEntry extends RunSummary {
  workspace: string;
  engines: string[];
  access: Cells;
  /** What the job's token may write. Undefined outside CI, and where the repository's settings decide. */
  writableScopes: string[] | undefined;
  secrets: string[];
  /** False if some flag is not known, so that it may be able to do more. */
  isResolved: boolean;
}

export interface Inventory {
  agents: AgentEntry[];
  runs: RunEntry[];
  launches: LaunchEntry[];
}

/** A hook or a server that is enabled. */
export interface LaunchEntry extends LaunchName, Pick<Launch, 'target' | 'origin'> {
  workspace: string;
  /** Undefined for one of the whole workspace. */
  agent: string | undefined;
  hook: Pick<Hook, 'trigger' | 'matcherText' | 'isSure'> | undefined;
}

export interface AgentEntry {
  workspace: string;
  agent: string;
  path: string;
  engines: string[];
  description: string;
  roles: string[];
  access: Cells;
  /** Commands and servers that start with the agent. */
  starts: string[];
  delegates: { agent: string; asks: boolean }[];
}

function cellOf(capability: Capability, lists: Clauses[], store: Store): Omit<Cell, 'throughShell'> {
  const clauses = mostOf(lists);
  const exists = (language: Language) =>
    !store.solver.isEmpty(allOf([language, resourceKind(capability).domain(store)]));
  const free = unprompted(clauses);
  const proofs = risksOf(store, capability).flatMap(({ proof }) => proof);
  const isBlanket =
    !exists(without(possible(clauses), free)) &&
    lists
      .flat()
      .some((item) => item.decision === 'allow' && item.match === EVERYTHING && exists(allOf([item.language, free])));
  const extents: [Extent, () => boolean][] = [
    ['all', () => exists(free) && (isBlanket || proofs.some((resource) => contains(free, resource)))],
    ['workspace', () => capability === 'fs_read' && exists(free) && !exists(without(free, insideWorkspace(store)))],
    ['some', () => exists(free)],
    ['model', () => exists(atLeast(clauses, RANK.evaluate))],
    ['asks', () => exists(possible(clauses))],
  ];
  const extent = extents.find(([, holds]) => holds())?.[0] ?? 'no';
  const labels = (decision: string, within: Language) =>
    uniqueBy(
      lists
        .flat()
        .flatMap((item) =>
          item.decision === decision && exists(allOf([item.language, within])) ? (originOf(item) ?? []) : [],
        ),
      placeless,
    );
  // Every agent reads the workspace, so only what lies beyond it sets one apart.
  const isBeyondDefault = (resource: string) =>
    contains(free, resource) && !(capability === 'fs_read' && contains(insideWorkspace(store), resource));
  const risk = risksOf(store, capability).find(({ proof, examples }) =>
    (proof.length > 0 ? proof : examples).some(isBeyondDefault),
  );
  const restricted = extent === 'no' ? NOTHING : EVERYTHING;
  return {
    extent,
    risk: risk && { name: risk.name, severity: risk.severity },
    allowedBy: labels('allow', free),
    deniedBy: labels('deny', restricted),
    alwaysAskedBy: labels('forcedAsk', restricted),
    asks: exists(without(possible(clauses), free)),
  };
}

const OPEN_TO_COMMANDS: string[] = ['read', 'write', 'aws', 'fetch'] satisfies Column[];

function cellsOf(store: Store, access: Access): Cells {
  const runsAnything = freeCommandIn(store, unprompted(access('shell'))) !== undefined;
  const cells = Object.entries(COLUMNS).map(([column, capabilities]): [string, Cell] => {
    const cell = cellOf(capabilities[0], capabilities.map(access), store);
    return [
      column,
      { ...cell, throughShell: runsAnything && OPEN_TO_COMMANDS.includes(column) && cell.extent !== 'all' },
    ];
  });
  return Object.fromEntries(cells) as Cells;
}

function entriesOfRun({ root, store }: Workspace, run: Run): RunEntry[] {
  const { exposure } = run;
  return run.ways.map((way) => ({
    ...summaryOfRun({ ...run, ways: [way] }),
    workspace: root,
    engines: [way.agent.engine.name],
    access: cellsOf(store, way.access),
    writableScopes: exposure && writableScopes(exposure),
    secrets: unique(exposure?.holdings.flatMap(({ kind, name }) => (kind === 'secret' ? name : [])) ?? []),
    isResolved: !run.unresolved,
  }));
}

function entryOf(workspace: Workspace, roster: Roster, agent: Agent, roles: Role[]): AgentEntry {
  const { store } = workspace;
  const access = effectiveAccess(workspace, agent);
  const starts = access('subagent');
  return {
    workspace: workspace.root,
    agent: agent.id,
    path: agent.origin.position.path,
    engines: [agent.engine.name],
    description: redact(agent.description),
    roles: rolesOf(store, roles, agent.id).map(({ name }) => name),
    access: cellsOf(store, access),
    starts: unique([...agent.hooks, ...agent.servers].filter(({ enabled }) => enabled).map(({ target }) => target)),
    delegates: agentsNamedBy(roster, possible(starts))
      .filter((delegate) => delegate !== agent && delegate !== roster.fallback)
      .map(({ id }) => ({ agent: id, asks: !contains(unprompted(starts), id) })),
  };
}

function launchesOf(workspace: Workspace): LaunchEntry[] {
  const entries = [undefined, ...agentsIn(workspace)].flatMap((agent) =>
    [...(agent ?? workspace).hooks, ...(agent ?? workspace).servers]
      .filter(({ enabled }) => enabled)
      .map((launch): LaunchEntry => ({
        ...nameOfLaunch(launch),
        ...{ workspace: workspace.root, agent: agent?.id, target: launch.target, origin: launch.origin },
        hook: isHook(launch)
          ? { trigger: launch.trigger, matcherText: launch.matcherText, isSure: launch.isSure }
          : undefined,
      })),
  );
  return uniqueBy(entries, ({ origin }) => canonical(origin.position));
}

/** The effective access of every agent and every unattended run. */
export function inventoryOf(workspaces: readonly Workspace[], roles: Role[]): Inventory {
  const agents = workspaces.flatMap((workspace) =>
    workspace.rosters.flatMap((roster) =>
      [...roster.agents.values()].map((agent) => entryOf(workspace, roster, agent, roles)),
    ),
  );
  return {
    agents: agents.sort((a, b) => byText(a.workspace, b.workspace) || byText(a.agent, b.agent)),
    runs: workspaces.flatMap((workspace) => workspace.runs.flatMap((run) => entriesOfRun(workspace, run))),
    launches: workspaces.flatMap(launchesOf),
  };
}
