import { unique } from '../common/collections.js';
import type { Agent } from '../model/agent.js';
import type { Hook } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { mayRunOwnGuard, ownGuardOf } from '../model/own-guard.js';
import { agentIdOf, MAIN_VENDOR_ID, vendorIdOf } from '../model/vendor-ids.js';
import { vendorsToGuard } from '../policy/guarded-vendors.js';
import { codes } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  unhooked: 'No hook runs the guard, so nothing enforces this section. Run `agent-fence guard install`.',
  partlyHooked: ({ agents }: { agents: string[] }) =>
    `No hook runs the guard for every call of ${codes(agents)}, so this section is not enforced there. Run \`agent-fence guard install\`.`,
  failsOpen:
    'The hook lets every call through on a machine where agent-fence is not installed. Run `agent-fence guard install`, which makes it refuse them.',
});

type Coverage = 'none' | 'fails-open' | 'fails-closed';

/** Whether a hook passes every call of an agent to the guard, and what happens where the guard is not installed. */
function coverageBy(hook: Hook, { id, engine }: Agent): Coverage {
  const seesAll =
    hook.guard && hook.enabled && hook.isSure && hook.cacheSeconds === 0 && /^(\*|\.\*|)$/.test(hook.matcherText);
  if (!seesAll || hook.isInBackground) return 'none';
  const own = ownGuardOf(hook);
  if (!own) return mayRunOwnGuard(hook) ? 'fails-closed' : 'none';
  const isForAgent = (own.agent ?? id) === id && (own.engine ?? engine.name) === engine.name;
  if (!isForAgent || (own.vendor ?? MAIN_VENDOR_ID) !== vendorIdOf(id)) return 'none';
  return own.failsClosed ? 'fails-closed' : 'fails-open';
}

/** The best coverage of each agent. With no agent at the root, the default one is to be guarded. */
function coverageIn(workspace: Workspace): { id: string; coverage: Coverage }[] {
  const guarded = workspace.rosters.flatMap(({ agents, fallback, engine }) =>
    agents.size === 0 && engine.runsWorkspaceHooks && workspace.root === '' ? [fallback] : [...agents.values()],
  );
  return guarded.map((agent) => {
    const hooks = [...agent.hooks, ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : [])];
    const all = hooks.map((hook) => coverageBy(hook, agent));
    const best = (['fails-closed', 'fails-open'] as const).find((coverage) => all.includes(coverage));
    return { id: agent.id, coverage: best ?? 'none' };
  });
}

export const unenforcedGuard: Rule = {
  id: 'unenforced-guard',
  level: 'warning',
  summary: 'The policy file has a `guard` section, but no hook runs the guard.',
  check: {
    repository({ repository: { workspaces, ownPolicy } }) {
      const origin = ownPolicy.places.guard;
      if (!origin) return [];
      const all = vendorsToGuard(workspaces[0].store, ownPolicy, workspaces).flatMap((id) => {
        const own = workspaces.filter(({ vendor }) => vendor.id === id);
        return own.length > 0 ? own.flatMap(coverageIn) : { id: agentIdOf(id), coverage: 'none' };
      });
      const uncovered = all.filter(({ coverage }) => coverage === 'none');
      const agents = unique(uncovered.map(({ id }) => id));
      const hits: Hit[] = [];
      if (uncovered.length > 0) {
        const coversNone = uncovered.length === all.length;
        const message = coversNone ? messages.unhooked() : messages.partlyHooked({ agents });
        hits.push({ origin, key: coversNone ? '' : agents.join(), message });
      }
      if (!ownPolicy.guard.onlyObserves && all.some(({ coverage }) => coverage === 'fails-open'))
        hits.push({ origin, key: 'fails open', message: messages.failsOpen() });
      return hits;
    },
  },
};
