import { pairLone, pairUp } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { Flaw } from '../common/facts.js';
import type { Written } from '../common/origin.js';
import type { Agent, Roster } from '../model/agent.js';
import { ALL_CAPABILITIES } from '../model/capabilities.js';
import { atLeast, RUNGS } from '../model/clauses.js';
import type { Workspace } from '../model/model.js';
import type { Context } from './context.js';

export interface AgentPairs {
  /** An agent, and the one that replaces it. */
  pairs: [Agent, Agent][];
  added: Agent[];
  deleted: Agent[];
  /** Agents whose file is still there, with why it no longer loads. */
  broken: [Agent, Flaw][];
  /** Agents whose id is gone, with the place that still starts it. The id of a built-in agent needs none. */
  stillNamed: [Agent, Written | undefined][];
}

/** Equal for agents whose access is written alike. */
function accessKey(agent: Agent): string | undefined {
  return withinLimits(
    () => ALL_CAPABILITIES.flatMap((name) => RUNGS.map((rank) => atLeast(agent.access(name), rank).id)).join(),
    () => undefined,
  );
}

const launchesKey = ({ launches }: Context, { hooks, servers }: Agent) =>
  [...hooks, ...servers]
    .map((launch) => launches?.programKey(launch))
    .sort()
    .join();

const knows = (workspace: Workspace, id: string) => workspace.rosters.some((roster) => roster.agents.has(id));

export function pairAgents(context: Context, before: Roster, after: Roster): AgentPairs {
  const { base, head } = context;
  const byId = pairUp([...before.agents.values()], [...after.agents.values()], (agent) => agent.id);
  // A page that loses its front matter was never meant as an agent, so it counts as deleted.
  const isPlainText = (path: string) => head.files.some(({ name, document }) => name === path && !document);
  const whyBroken = ({ path, isDocument }: Agent) =>
    after.engine.sharesRules || (isDocument && isPlainText(path)) ? undefined : after.refused.get(path);
  const broken = byId.removed.flatMap((agent): AgentPairs['broken'] => {
    const why = whyBroken(agent);
    return why ? [[agent, why]] : [];
  });
  const gone = byId.removed.filter((agent) => !whyBroken(agent));

  // An agent that lives on under the other engine was migrated, and is no candidate for a rename.
  const byPath = pairUp(gone, byId.added, (agent) => agent.path);
  const migratedAway = byPath.removed.filter((agent) => knows(head, agent.id));
  const migratedHere = byPath.added.filter((agent) => knows(base, agent.id));
  const alike = pairUp(
    byPath.removed.filter((agent) => !knows(head, agent.id)),
    byPath.added.filter((agent) => !knows(base, agent.id)),
    (agent) => `${accessKey(agent) ?? agent.path} ${launchesKey(context, agent)}`,
    accessKey,
  );
  // Under shared rules a new agent can do no more than the default one, so a guess at a rename would only block.
  const rest = after.engine.sharesRules ? alike : pairLone(alike);

  const names = [...(head.defaultAgent ? [head.defaultAgent] : []), ...head.references];
  const stillNamed = gone.flatMap((agent): AgentPairs['stillNamed'] => {
    const name = names.find(({ id }) => id === agent.id);
    return name || agent.id === after.fallback.id || after.builtIn.has(agent.id) ? [[agent, name?.origin]] : [];
  });
  return {
    pairs: [...byId.pairs, ...byPath.pairs, ...rest.pairs],
    added: [...migratedHere, ...rest.added],
    deleted: [...migratedAway, ...rest.removed],
    broken,
    stillNamed,
  };
}
