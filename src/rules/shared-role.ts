import { groupBy } from '../common/collections.js';
import { excessOf } from '../policy/ceilings.js';
import type { Role } from '../policy/team-policy.js';
import { code, codes } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  shared: ({ roles, path }: { roles: string[]; path: string }) =>
    `The roles ${codes(roles)} have different ceilings but share ${code(path)}, so in AWS the stricter one can do all that the other can. Give each its own document.`,
});

export const sharedRole: Rule = {
  id: 'shared-role',
  level: 'warning',
  summary: 'Roles with different ceilings share one IAM policy.',
  check: {
    repository({ policy, store }) {
      const differ = (a: Role, b: Role) => a.name !== b.name && (excessOf(a, b, store) ?? excessOf(b, a, store));
      return [...groupBy(policy.roles, ({ iamPolicy }) => iamPolicy)].flatMap(([path, [first, ...others]]) => {
        if (path === undefined) return [];
        return others
          .filter((role) => differ(role, first))
          .map((role): Hit => ({
            origin: role.places.iamPolicy ?? role,
            key: role.name,
            message: messages.shared({ roles: [first.name, role.name], path }),
          }));
      });
    },
  },
};
