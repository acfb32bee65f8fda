import { agentIdsIn } from '../model/model.js';
import { unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { nearest } from '../common/suggest.js';
import { contains } from '../patterns/language.js';
import { agentIds, repositoryPaths } from '../policy/globs.js';
import { MISNAMED_POLICIES, POLICY_PATH } from '../policy/team-policy.js';
import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Surroundings } from './rule.js';

const messages = defineMessages({
  misnamed: ({ path }: { path: string }) =>
    `This file is never read, so none of its checks run. The policy file must be named ${code(path)}.`,
  memberOfNobody: ({ role, member, meant }: { role: string; member: string; meant: string | undefined }) =>
    `${code(member)} in the role ${code(role)} matches no agent, so it puts nobody in the role.${meant === undefined ? ' Correct it, or remove it.' : ` Did you mean ${code(meant)}?`}`,
  watchesNothing: ({ glob }: { glob: string }) =>
    `${code(glob)} in \`watch\` matches no file. Write the path from the repository's root, or remove the entry.`,
});

function misnamedFiles({ repository: { tree } }: Surroundings): Hit[] {
  const isAlone = tree.resolve(POLICY_PATH).kind === 'missing';
  return MISNAMED_POLICIES.filter((path) => tree.entry(path)).map((path) => ({
    origin: fileOrigin(path),
    level: isAlone ? 'error' : 'warning',
    message: messages.misnamed({ path: POLICY_PATH }),
  }));
}

function idleMembers({ store, repository: { workspaces, ownPolicy } }: Surroundings): Hit[] {
  const ids = unique(workspaces.flatMap(agentIdsIn));
  const known = new Set(ids);
  return ownPolicy.roles.flatMap((role) =>
    role.agents
      .filter((member) => !known.has(member) && !ids.some((id) => contains(agentIds(store, member), id)))
      .map((member): Hit => ({
        origin: role.places.agents ?? role,
        key: `${role.name} ${member}`,
        // It may be meant for agents that are yet to come.
        level: member.includes('*') || ids.length === 0 ? 'notice' : undefined,
        message: messages.memberOfNobody({ role: role.name, member, meant: nearest(member, ids) }),
      })),
  );
}

const idleWatches = ({ store, repository: { tree, ownPolicy } }: Surroundings): Hit[] =>
  ownPolicy.watch
    .filter(({ glob }) => !tree.under('').some((path) => contains(repositoryPaths(store, glob), path)))
    .map(({ position, glob }) => ({ origin: { position }, key: glob, message: messages.watchesNothing({ glob }) }));

export const idlePolicy: Rule = {
  id: 'idle-policy',
  level: 'warning',
  loudest: 'error',
  summary: 'A part of the policy, or a whole file of it, applies to nothing.',
  check: {
    repository: (surroundings) => [misnamedFiles, idleMembers, idleWatches].flatMap((find) => find(surroundings)),
  },
};
