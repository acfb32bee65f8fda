import type { Capability } from '../model/capabilities.js';
import type { Engine } from '../model/engine.js';
import type { Agent, Workspace } from '../model/model.js';
import { memoize, memoizeWeakly } from '../common/collections.js';

/** The checks that found nothing, in one workspace under one engine, by capability and by what a file says of it. */
const passedChecksIn = memoizeWeakly<
  Workspace,
  (engine: Engine) => (capability: Capability) => (stated: string) => Set<object>
>(() => memoize(() => memoize(() => memoize(() => new Set()))));

const passedChecksOf = memoizeWeakly((workspace: Workspace) =>
  memoize((agent: Agent) =>
    memoize((capability: Capability) =>
      passedChecksIn(workspace)(agent.engine)(capability)(agent.statedAbout(capability)),
    ),
  ),
);

/**
 * Runs a check of one capability, unless it found nothing in an agent that says the same of that capability. Most agents
 * do agree on most, so their clauses need not even be built. `name` is any object that stands for the check.
 */
export function unlessAlikePassed<T>(
  name: object,
  workspace: Workspace | undefined,
  agent: Agent | undefined,
  capability: Capability,
  check: () => T[],
): T[] {
  if (!workspace || !agent) return check();
  const passed = passedChecksOf(workspace)(agent)(capability);
  if (passed.has(name)) return [];
  const found = check();
  if (found.length === 0) passed.add(name);
  return found;
}
