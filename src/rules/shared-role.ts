import { groupBy } from '../core/common/collections.js';
import { code } from '../core/common/text.js';
import { excessOf } from '../policy/ceilings.js';
import type { Lint } from './lint.js';

export const sharedRole: Lint = {
  id: 'shared-role',
  level: 'warning',
  summary: 'Roles with different ceilings share one IAM policy.',
  repository: ({ policy, solver }) =>
    [...groupBy(policy.roles, ({ iamPolicy }) => iamPolicy)].flatMap(([path, [first, ...others]]) =>
      others
        .filter(
          (role) =>
            path !== undefined &&
            role.name !== first.name &&
            (excessOf(role, first, solver) ?? excessOf(first, role, solver)),
        )
        .map(({ name, node }) => ({
          origin: node.get('iamPolicy') ?? node,
          key: name,
          message: `The roles ${code(first.name)} and ${code(name)} have different ceilings but share ${code(path ?? '')}, so in AWS the stricter one can do all that the other can. Give each its own document.`,
        })),
    ),
};
