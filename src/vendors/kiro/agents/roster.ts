import type { Fact, Flaw } from '../../../common/facts.js';
import { fileOrigin } from '../../../common/origin.js';
import type { Agent, Roster } from '../../../model/agent.js';
import { refusal } from '../../../model/config-file.js';
import type { Store } from '../../../patterns/store.js';
import { invisibleCause } from '../../../syntax/source-file.js';
import type { KiroEngine } from '../engines/engine.js';
import type { AgentFile } from './agent-file.js';
import { defaultAgent, restrictedAgents } from './built-in-agents.js';

export function buildRoster(store: Store, engine: KiroEngine, files: AgentFile[], hasAgentsFolder: boolean): Roster {
  const agents = new Map<string, Agent>();
  const refused = new Map<string, Flaw>();
  for (const { file, outcomes } of files) {
    const refuse = (reason: Fact) => refused.set(file.name, { origin: fileOrigin(file.source.path), reason });
    const outcome = outcomes[engine.name];
    if (!outcome) {
      if (file.kind === 'markdownAgent' && !file.document && file.unreadable === undefined)
        refuse(invisibleCause(file.source.text.slice(0, 5)) ?? { kind: 'no-front-matter' });
    } else if (hasAgentsFolder && file.name.startsWith('.amazonq/')) {
      refuse({ kind: 'legacy-folder' });
    } else if (outcome.agent) {
      const rival = agents.get(outcome.agent.id);
      if (!rival || engine.prefers(outcome.agent.path, rival.path)) agents.set(outcome.agent.id, outcome.agent);
    } else {
      const flaw = refusal(outcome.problems);
      if (flaw) refused.set(file.name, flaw);
      else refuse({ kind: 'not-loaded' });
    }
  }
  return { engine, agents, builtIn: restrictedAgents(store, engine), fallback: defaultAgent(store, engine), refused };
}
