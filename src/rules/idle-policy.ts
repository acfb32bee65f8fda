import { unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { nearest } from '../common/suggest.js';
import { contains } from '../patterns/language.js';
import { agentIds, repositoryPaths } from '../policy/globs.js';
import { MISNAMED_POLICIES, POLICY_PATH } from '../policy/team-policy.js';
import type { Hit, Lint, Surroundings } from './lint.js';

function misnamedFiles({ repository: { tree } }: Surroundings): Hit[] {
  const isAlone = tree.resolve(POLICY_PATH).kind === 'missing';
  return MISNAMED_POLICIES.filter((path) => tree.entry(path)).map((path) => ({
    origin: fileOrigin(path),
    level: isAlone ? 'error' : 'warning',
    fact: { kind: 'policy-misnamed', path: POLICY_PATH },
  }));
}

function idleMembers({ store, repository: { workspaces, ownPolicy } }: Surroundings): Hit[] {
  const ids = unique(workspaces.flatMap(({ agentFiles }) => agentFiles.map(({ id }) => id)));
  return ownPolicy.roles.flatMap((role) =>
    role.agents
      .filter((member) => !ids.some((id) => contains(agentIds(store, member), id)))
      .map((member): Hit => ({
        origin: role.places.agents ?? role,
        key: `${role.name} ${member}`,
        // It may be meant for agents that are yet to come.
        level: member.includes('*') || ids.length === 0 ? 'notice' : undefined,
        fact: { kind: 'member-of-nobody', role: role.name, member, meant: nearest(member, ids) },
      })),
  );
}

const idleWatches = ({ store, repository: { tree, ownPolicy } }: Surroundings): Hit[] =>
  ownPolicy.watch
    .filter(({ glob }) => !tree.under('').some((path) => contains(repositoryPaths(store, glob), path)))
    .map(({ position, glob }) => ({ origin: { position }, key: glob, fact: { kind: 'watches-nothing', glob } }));

export const idlePolicy: Lint = {
  id: 'idle-policy',
  repository: (surroundings) => [misnamedFiles, idleMembers, idleWatches].flatMap((find) => find(surroundings)),
};
