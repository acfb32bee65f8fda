// What every agent and unattended run may do. `list`, `docs` and the editor's overview all render this.
import { type Credential, writableScopes } from '../../ci/openness.js';
import { byText, groupBy, unique, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { Fact, Flaw } from '../../common/facts.js';
import type { Written } from '../../common/origin.js';
import { joinPath } from '../../common/paths.js';
import { type Agent, nameOfAgent, type Roster } from '../../model/agent.js';
import { originOf, possible, unprompted } from '../../model/clauses.js';
import { refusal } from '../../model/config-file.js';
import { agentsNamedBy } from '../../model/delegation.js';
import { effectiveAccess } from '../../model/effective-access.js';
import { type Hook, isHook, type Launch, type LaunchName, nameOfLaunch } from '../../model/launch.js';
import {
  agentsIn,
  type AgentSource,
  isInUse,
  separateRuleSets,
  type Switch,
  type VendorName,
  type Workspace,
} from '../../model/model.js';
import { type Run, type RunSummary, summaryOfRun } from '../../model/run.js';
import { agentIdOf, isMainVendor } from '../../model/vendor-ids.js';
import { contains } from '../../patterns/language.js';
import { rolesOf } from '../../policy/ceilings.js';
import type { Role } from '../../policy/team-policy.js';
import { redact } from '../../secrets/masking.js';
import { type Cells, cellsOf } from './cells.js';

export interface InWorkspace {
  vendor: VendorName;
  /** The workspace's folder, which is empty for the root. */
  workspace: string;
}

export interface AgentIdentity extends InWorkspace {
  agent: string;
}

export const keyOfAgent = ({ vendor, workspace, agent }: AgentIdentity): string =>
  `${vendor.id}\0${workspace}\0${agent}`;

/** Names the editor's page of an agent. Only the main vendor's agents each have a file of their own. */
export const pageOfAgent = ({ vendor, workspace, agent, path }: AgentIdentity & { path: string }): string =>
  isMainVendor(vendor) ? path : joinPath(workspace, agent);

/** The inventory has one such entry for each engine. `foldEngines` joins those that agree. */
export interface AccessEntry extends InWorkspace {
  engines: string[];
  access: Cells;
}

export interface AgentEntry extends AgentIdentity, AccessEntry {
  path: string;
  description: string;
  roles: string[];
  /** Commands and servers that start with the agent. */
  starts: string[];
  delegates: { agent: string; asks: boolean }[];
}

export interface RunEntry extends RunSummary, AccessEntry, Pick<Run, 'origin'> {
  trust: string[];
  /** What the job's token may write. Undefined outside CI, and where the repository's settings decide. */
  writableScopes: string[] | undefined;
  secrets: string[];
  /** What the inputs of the vendor's action add, such as a token of its own. */
  actionGrants: string[];
  /** False if some flag is not known, so that it may be able to do more. */
  isResolved: boolean;
}

/** One agent can start another under some engine. */
export interface Delegation {
  from: AgentIdentity;
  to: AgentIdentity;
  /** Whether it asks first under every such engine. */
  asks: boolean;
}

/** A hook or a server that is enabled. */
export interface LaunchEntry extends InWorkspace, LaunchName, Pick<Launch, 'target' | 'origin'> {
  /** Undefined for one of the whole workspace. */
  agent: string | undefined;
  hook: Pick<Hook, 'trigger' | 'matcherText' | 'isSure'> | undefined;
}

/** What a skill or the like approves while it is in use. */
export interface GrantEntry extends InWorkspace {
  path: string;
  holds: Fact;
  allowedBy: Written[];
}

/** A file that bears on an agent's access, and that no engine loads. */
export interface UnloadedFile extends InWorkspace {
  path: string;
  flaw: Flaw | undefined;
  unreadable: Fact | undefined;
}

/** What confines all agents of a workspace. */
export interface Protections extends InWorkspace {
  switches: Switch[];
  /** The lines of its ignore files. */
  hidden: Written[];
  /** Whether its vendor has ignore files at all. */
  canHide: boolean;
}

export interface Inventory {
  vendors: VendorName[];
  agents: AgentEntry[];
  runs: RunEntry[];
  delegations: Delegation[];
  launches: LaunchEntry[];
  grants: GrantEntry[];
  unloaded: UnloadedFile[];
  protections: Protections[];
}

const inWorkspace = ({ vendor, root }: Workspace): InWorkspace => ({ vendor, workspace: root });

const enabledLaunches = ({ hooks, servers }: Agent | Workspace): Launch[] =>
  [...hooks, ...servers].filter(({ enabled }) => enabled);

function agentEntry(workspace: Workspace, roster: Roster, agent: Agent, roles: Role[]): AgentEntry {
  const { store } = workspace;
  const access = effectiveAccess(workspace, agent);
  const starts = access('subagent');
  return {
    ...inWorkspace(workspace),
    agent: agent.id,
    path: agent.origin.position.path,
    engines: [agent.engine.name],
    description: redact(agent.description).trim(),
    roles: rolesOf(store, roles, agent.id).map(({ name }) => name),
    access: cellsOf(store, access),
    starts: unique(enabledLaunches(agent).map(({ target }) => target)),
    delegates: agentsNamedBy(roster, possible(starts))
      .filter((delegate) => delegate !== agent && delegate !== roster.fallback)
      .map((delegate) => ({ agent: delegate.id, asks: !contains(unprompted(starts), nameOfAgent(delegate)) })),
  };
}

/** What a run's job holds. */
export function handedTo({ exposure }: Run): Pick<RunEntry, 'writableScopes' | 'secrets' | 'actionGrants'> {
  const namesOf = (wanted: Credential['kind']) =>
    unique((exposure?.credentials ?? []).filter(({ kind }) => kind === wanted).map(({ name }) => name));
  return {
    writableScopes: exposure && writableScopes(exposure),
    secrets: namesOf('secret'),
    actionGrants: namesOf('input').map((name) => redact(name)),
  };
}

/** The flag that approves every command, and the tools that other flags trust. */
export const trustOf = (run: Run): string[] => unique([run.trustsShellBy ?? [], run.trustedTools].flat()).map(redact);

function runEntries(workspace: Workspace, run: Run): RunEntry[] {
  return run.ways.map((way) => ({
    ...inWorkspace(workspace),
    ...summaryOfRun({ ...run, ways: [way] }),
    engines: [way.agent.engine.name],
    access: cellsOf(workspace.store, way.access),
    ...handedTo(run),
    origin: run.origin,
    trust: trustOf(run),
    isResolved: !run.unresolved,
  }));
}

function delegationsOf(agents: AgentEntry[]): Delegation[] {
  return [...groupBy(agents, keyOfAgent).values()].flatMap((entries) => {
    const [from] = entries;
    const delegates = entries.flatMap((entry) => entry.delegates);
    return [...groupBy(delegates, ({ agent }) => agent)].map(([agent, underEngines]) => ({
      from,
      to: { vendor: from.vendor, workspace: from.workspace, agent },
      asks: underEngines.every(({ asks }) => asks),
    }));
  });
}

export interface OwnedLaunch {
  launch: Launch;
  /** Undefined for one of the whole workspace. */
  agent?: string;
}

/** The hooks and servers that are enabled. */
export function ownedLaunches(workspace: Workspace): OwnedLaunch[] {
  const all: OwnedLaunch[] = [
    ...enabledLaunches(workspace).map((launch) => ({ launch })),
    ...agentsIn(workspace).flatMap((agent) => enabledLaunches(agent).map((launch) => ({ launch, agent: agent.id }))),
  ];
  // Each engine that loads a file sees its launches again.
  return uniqueBy(all, ({ launch }) => canonical(launch.origin.position));
}

function launchEntries(workspace: Workspace): LaunchEntry[] {
  return ownedLaunches(workspace).map(({ launch, agent }) => ({
    ...inWorkspace(workspace),
    ...nameOfLaunch(launch),
    agent,
    target: launch.target,
    origin: launch.origin,
    hook: isHook(launch)
      ? { trigger: launch.trigger, matcherText: launch.matcherText, isSure: launch.isSure }
      : undefined,
  }));
}

const sharesRules = ({ rosters }: Workspace) => rosters.some(({ engine }) => engine.sharesRules);

/** Only under shared rules does a rule set add to what an agent of the repository may do. */
const grantEntries = (workspace: Workspace): GrantEntry[] =>
  (sharesRules(workspace) ? separateRuleSets(workspace) : []).flatMap(({ origin, holds, capabilities, access }) => {
    const { path } = origin.position;
    const lines = capabilities
      .flatMap(access)
      .flatMap((clause) => (clause.decision === 'allow' ? (originOf(clause) ?? []) : []))
      .filter(({ position }) => position.path === path);
    return lines.length > 0 ? { ...inWorkspace(workspace), path, holds, allowedBy: unique(lines) } : [];
  });

export const unloadedFile = (workspace: Workspace, { file }: AgentSource): UnloadedFile => ({
  ...inWorkspace(workspace),
  path: file.source.path,
  flaw:
    workspace.rosters.find(({ refused }) => refused.has(file.name))?.refused.get(file.name) ??
    (sharesRules(workspace) ? refusal(file.problems) : undefined),
  unreadable: file.unreadable,
});

export function unloadedFiles(workspace: Workspace): UnloadedFile[] {
  const agents = workspace.agentFiles
    .filter(({ file, loads }) => !loads && (file.document ?? file.unreadable))
    .map((source) => unloadedFile(workspace, source));
  // Shared rules stand in files of settings, so every agent's row depends on those too.
  const others = [...(sharesRules(workspace) ? workspace.failures : [])].map(([path, flaw]) => ({
    ...inWorkspace(workspace),
    path,
    flaw,
    unreadable: undefined,
  }));
  return uniqueBy([...agents, ...others], ({ path }) => path);
}

const protectionsOf = (workspace: Workspace): Protections => ({
  ...inWorkspace(workspace),
  switches: workspace.switches.filter(
    ({ isProtection, isWritten, rank }) =>
      isProtection && isWritten && (rank !== undefined || isMainVendor(workspace.vendor)),
  ),
  hidden: workspace
    .hidden()
    .filter(({ decision }) => decision === 'deny')
    .flatMap((clause) => originOf(clause) ?? []),
  canHide: isMainVendor(workspace.vendor) || workspace.ignoreSets.length > 0,
});

export function inventoryOf(all: readonly Workspace[], roles: Role[]): Inventory {
  const workspaces = all.filter(isInUse);
  const vendors = uniqueBy(
    workspaces.map(({ vendor }) => vendor),
    ({ id }) => id,
  );
  // Each vendor's agents stay together, after its main one.
  const rankOf = ({ vendor, agent }: AgentEntry) =>
    2 * vendors.findIndex(({ id }) => id === vendor.id) + Number(agent !== agentIdOf(vendor.id));
  const agents = workspaces
    .flatMap((workspace) =>
      workspace.rosters.flatMap((roster) =>
        [...roster.agents.values()].map((agent) => agentEntry(workspace, roster, agent, roles)),
      ),
    )
    .sort((a, b) => byText(a.workspace, b.workspace) || rankOf(a) - rankOf(b) || byText(a.agent, b.agent));
  return {
    vendors,
    agents,
    runs: workspaces.flatMap((workspace) => workspace.runs.flatMap((run) => runEntries(workspace, run))),
    delegations: delegationsOf(agents),
    launches: workspaces.flatMap(launchEntries),
    grants: workspaces.flatMap(grantEntries),
    unloaded: workspaces.flatMap(unloadedFiles),
    protections: workspaces.map(protectionsOf),
  };
}

export const isEmptyInventory = ({ agents, runs }: Inventory): boolean => agents.length + runs.length === 0;
