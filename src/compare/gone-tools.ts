// A guard is no loss for the tools that leave with it.
import { withinLimits } from '../common/errors.js';
import type { Agent } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { possible } from '../model/clauses.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Hook, Server } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING, without } from '../patterns/language.js';
import type { Context } from './context.js';
import { hookSubjectsOf, serversIn } from './server-names.js';

/** The agents that a list of hooks runs for. */
function holdersOf(workspace: Workspace, hooks: readonly Hook[]): Agent[] {
  const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]);
  return hooks === workspace.hooks ? agents : agents.filter((agent) => agent.hooks === hooks);
}

/** The tools that none of some agents can call, as a matcher meets them. */
function lackedBy(workspace: Workspace, agents: Agent[], guard: Hook, servers: Server[]): Language {
  const { store } = workspace;
  const mayUse = (agent: Agent, capability: Capability, among = EVERYTHING) =>
    [effectiveAccess(workspace, agent), ...agent.readings.map(({ access }) => access)].some(
      (access) => !store.solver.isEmpty(allOf([possible(access(capability)), among])),
    );
  // A delegate that runs under its parent's rules may have tools that its parent lacks.
  if (agents.length === 0 || agents.some((agent) => agent.engine.delegatesInherit && mayUse(agent, 'subagent')))
    return NOTHING;
  const isLacked = (capability: Capability, among?: Language) =>
    !agents.some((agent) => mayUse(agent, capability, among));
  const subjectsOf = (some: Server[]) => anyOf(some.map((server) => hookSubjectsOf(store, server)));
  const lacked = servers.filter(({ tools }) => isLacked('mcp', tools));
  // The ids of one server's tools may start like those of another.
  const ofServers = without(subjectsOf(lacked), subjectsOf(servers.filter((server) => !lacked.includes(server))));
  return anyOf([guard.subjectsNeeding?.(isLacked) ?? NOTHING, ofServers]);
}

/** What a guard need no longer check, since the agents that it ran for lost a tool and have none of these. */
export function goneTools(
  { base, head, store }: Context,
  guard: Hook,
  before: readonly Hook[],
  after: readonly Hook[],
) {
  const servers = [base, head].flatMap(serversIn);
  return withinLimits(
    () => {
      const lacked = lackedBy(head, holdersOf(head, after), guard, servers);
      const lost = without(lacked, lackedBy(base, holdersOf(base, before), guard, servers));
      return store.solver.isEmpty(allOf([lost, guard.aims])) ? NOTHING : lacked;
    },
    () => NOTHING,
  );
}
