import type { Agent } from '../model/agent.js';
import type { AgentSource } from '../model/model.js';
import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

const messages = defineMessages({
  sharedId({ winner, isTwin, hasEngines }: { winner: Agent; isTwin: boolean; hasEngines: boolean }, { vendor }) {
    const choice = hasEngines ? `the ${winner.engine.name} engine uses` : `${vendor} may use`;
    return `${code(winner.path)} also has the id ${code(winner.id)}, and ${choice} that file instead of this one. ${isTwin ? 'Keep the same restrictions in both.' : 'Give each its own `name`.'}`;
  },
});

const stemOf = (path: string) => path.replace(/\.\w+$/, '');

const checkFile = ({ agents: own }: AgentSource, { workspace }: Scope): Hit[] =>
  workspace.rosters.flatMap(({ engine, agents }): Hit[] => {
    const agent = own.find((item) => item.engine === engine);
    const winner = agent && agents.get(agent.id);
    if (!winner || winner === agent) return [];
    // A JSON and a Markdown file side by side usually serve one engine each, on purpose.
    const isTwin = stemOf(agent.path) === stemOf(winner.path);
    const message = messages.sharedId({ winner, isTwin, hasEngines: engine.name !== workspace.vendor.id });
    return [{ origin: agent.origin, level: isTwin ? 'notice' : 'warning', message }];
  });

export const duplicateAgent: Rule = {
  id: 'duplicate-agent',
  level: 'warning',
  summary: 'Two files give an agent the same id, so only one of them is used.',
  check: { agentFile: checkFile },
};
