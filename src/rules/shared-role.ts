import { groupBy } from '../common/collections.js';
import { excessOf } from '../policy/ceilings.js';
import type { Hit, Lint } from './lint.js';

export const sharedRole: Lint = {
  id: 'shared-role',
  repository: (surroundings) =>
    [...groupBy(surroundings.policy.roles, ({ iamPolicy }) => iamPolicy)].flatMap(([path, [first, ...others]]) =>
      path === undefined
        ? []
        : others
            .filter(
              (role) =>
                role.name !== first.name &&
                (excessOf(role, first, surroundings.store) ?? excessOf(first, role, surroundings.store)),
            )
            .map((role): Hit => ({
              origin: role.places.iamPolicy ?? role,
              key: role.name,
              fact: { kind: 'shared-iam', roles: [first.name, role.name], path },
            })),
    ),
};
