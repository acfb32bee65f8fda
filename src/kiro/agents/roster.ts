import type { Agent, Roster } from '../../core/access/model.js';
import { byText } from '../../core/common/collections.js';
import { fileOrigin, type Origin } from '../../core/common/origin.js';
import { invisibleCause } from '../../core/syntax/source-file.js';
import type { Engine } from '../engines/engines.js';
import { BUILT_IN_DELEGATES } from '../engines/v3/built-in-rules.js';
import { refusal } from '../files/config-file.js';
import type { AgentFile } from './agent-file.js';
import { defaultAgent } from './default-agent.js';

/** V3 walks each folder in the order of `localeCompare`. */
function byWalkOrder(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')];
  const index = left.findIndex((name, at) => name !== right[at]);
  return (left[index] ?? '').localeCompare(right[index] ?? '', 'en');
}

/** Of two files with one id, V2 keeps the first and V3 the last. */
const wins = (agent: Agent, rival: Agent) =>
  agent.engine === 'v2' ? byText(agent.path, rival.path) < 0 : byWalkOrder(agent.path, rival.path) > 0;

export function buildRoster(engine: Engine, files: AgentFile[], hasAgentsFolder: boolean): Roster {
  const agents = new Map<string, Agent>();
  const refused = new Map<string, Origin>();
  for (const { file, outcomes } of files) {
    const refuse = (why: string) => refused.set(file.name, fileOrigin(file.source.path, why));
    const outcome = outcomes[engine];
    if (!outcome) {
      if (file.kind === 'markdownAgent' && !file.document && file.unreadable === undefined)
        refuse(invisibleCause(file.source.text.slice(0, 5)) ?? 'it has no front matter');
    } else if (hasAgentsFolder && file.name.startsWith('.amazonq/')) {
      refuse('Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`');
    } else if (outcome.agent) {
      const rival = agents.get(outcome.agent.id);
      if (!rival || wins(outcome.agent, rival)) agents.set(outcome.agent.id, outcome.agent);
    } else refused.set(file.name, refusal(outcome.problems) ?? fileOrigin(file.source.path));
  }
  const fallback = defaultAgent(engine);
  const builtInDelegates = engine === 'v3' ? BUILT_IN_DELEGATES : [fallback.id];
  return { engine, agents, fallback, refused, builtInDelegates, delegatesInherit: engine === 'v3' };
}
