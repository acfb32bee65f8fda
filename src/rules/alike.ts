import { memoize, memoizeWeakly } from '../common/collections.js';
import type { Agent, Engine } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import type { Workspace } from '../model/model.js';

/** Answers by question. Agents that say the same of a capability share one map. */
type Answers = Map<unknown, unknown>;

/** By workspace, engine, capability and statement. */
const answersIn = memoizeWeakly<
  Workspace,
  (engine: Engine) => (capability: Capability) => (statement: number) => Answers
>(() => memoize(() => memoize(() => memoize((): Answers => new Map()))));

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
  const answers = answersIn(workspace)(agent.engine)(capability)(agent.statedAbout(capability));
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
