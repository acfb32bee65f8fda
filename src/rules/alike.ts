import { cached, memoizeWeakly } from '../common/collections.js';
import type { Agent } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import type { Workspace } from '../model/model.js';

/** Answers by question. Agents that say the same of a capability share one map. */
type Answers = Map<unknown, unknown>;

interface Memory {
  byStatement: Map<string, Answers>;
  byAgent: Map<Agent, Partial<Record<Capability, Answers>>>;
}

const memoryOf = memoizeWeakly<Workspace, Memory>(() => ({ byStatement: new Map(), byAgent: new Map() }));

function answersFor(workspace: Workspace, agent: Agent, capability: Capability): Answers {
  const { byStatement, byAgent } = memoryOf(workspace);
  const ofAgent = cached(byAgent, agent, (): Partial<Record<Capability, Answers>> => ({}));
  return (ofAgent[capability] ??= cached(
    byStatement,
    `${agent.engine.name} ${capability} ${agent.statedAbout(capability)}`,
    () => new Map(),
  ));
}

/**
 * Asks a question about one capability once for all agents that say the same of it. Most agents do agree on most, so
 * their clauses need not even be built. The answer must name no line, since lines differ.
 */
export function onceForAlike<T>(
  question: unknown,
  workspace: Workspace,
  agent: Agent,
  capability: Capability,
  ask: () => T,
): T {
  const answers = answersFor(workspace, agent, capability);
  let answer = answers.get(question);
  if (answer === undefined && !answers.has(question)) answers.set(question, (answer = ask()));
  return answer as T;
}

/** Runs a check of one capability, unless it found nothing in an agent that says the same of that capability. */
export function unlessAlikePassed<T>(
  question: object,
  workspace: Workspace | undefined,
  agent: Agent | undefined,
  capability: Capability,
  check: () => T[],
): T[] {
  if (!workspace || !agent) return check();
  let found: T[] | undefined;
  const passes = onceForAlike(question, workspace, agent, capability, () => (found = check()).length === 0);
  return passes ? [] : (found ?? check());
}
