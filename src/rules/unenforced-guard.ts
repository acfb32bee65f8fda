import type { Hook } from '../model/launch.js';
import type { Agent } from '../model/model.js';
import { mayRunOwnGuard, ownGuardOf } from '../model/own-guard.js';
import { unique } from '../common/collections.js';
import type { Hit, Lint } from './lint.js';

/** How far a hook holds an agent's calls to the guard, where it should. */
function holdOf(hook: Hook, { id, engine }: Agent): 'none' | 'lax' | 'firm' {
  const own = ownGuardOf(hook);
  const seesAll =
    hook.guard && hook.enabled && hook.isSure && hook.cacheSeconds === 0 && /^(\*|\.\*|)$/.test(hook.matcherText);
  if (!own) return seesAll && mayRunOwnGuard(hook) ? 'firm' : 'none';
  const isForIt = (own.agent ?? id) === id && (own.engine ?? engine.name) === engine.name;
  return !seesAll || !isForIt ? 'none' : own.failsClosed ? 'firm' : 'lax';
}

export const unenforcedGuard: Lint = {
  id: 'unenforced-guard',
  repository({ repository: { workspaces, ownPolicy } }) {
    const origin = ownPolicy.places.guard;
    if (!origin) return [];
    const holds = workspaces.flatMap((workspace) =>
      workspace.rosters
        .flatMap(({ agents, fallback, engine }) =>
          agents.size === 0 && engine.runsWorkspaceHooks && workspace.root === '' ? [fallback] : [...agents.values()],
        )
        .map((agent) => ({
          agent,
          by: [...agent.hooks, ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : [])].map((hook) =>
            holdOf(hook, agent),
          ),
        })),
    );
    const unheld = holds.filter(({ by }) => by.every((hold) => hold === 'none')).map(({ agent }) => agent);
    const agents = unheld.length === holds.length ? [] : unique(unheld.map(({ id }) => id));
    const isLax = !ownPolicy.guard.onlyObserves && holds.some(({ by }) => by.includes('lax') && !by.includes('firm'));
    return [
      ...(unheld.length > 0
        ? [{ origin, key: agents.join(), fact: { kind: 'guard-unhooked', agents } } satisfies Hit]
        : []),
      ...(isLax ? [{ origin, key: 'fails open', fact: { kind: 'guard-fails-open' } } satisfies Hit] : []),
    ];
  },
};
