import type { LaunchName } from '../model/launch.js';
import { policyTitle } from '../policy/team-policy.js';
import { capitalized } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Rule, Unlisted } from './rule.js';

const messages = defineMessages({
  unlisted({ server, remedy, list }: { server: LaunchName; remedy: Unlisted['remedy']; list: string }, { say }) {
    const advice =
      typeof remedy === 'string'
        ? `This entry in \`servers.approved\` would approve it: \`${remedy}\``
        : `It ${say(remedy)}.`;
    return `${capitalized(launchTitle(server))} is not among the approved servers, and ${list} refuses any other. ${advice}`;
  },
});

export const unlistedServer: Rule = {
  id: 'unlisted-server',
  level: 'error',
  summary: 'An MCP server is not among those that the policy approves.',
  beyondApproval: true,
  check: {
    launch(server, { findUnlisted, policy }) {
      const unlisted = server.topic === 'mcp_server' ? findUnlisted?.(server) : undefined;
      if (!unlisted) return [];
      const list = policyTitle(policy.places.servers);
      return [
        {
          origin: server.origin,
          key: unlisted.key,
          message: messages.unlisted({ server, list, remedy: unlisted.remedy }),
        },
      ];
    },
  },
};
