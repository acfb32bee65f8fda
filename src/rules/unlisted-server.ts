import type { Launch, LaunchName } from '../model/launch.js';
import { policyTitle } from '../policy/team-policy.js';
import { capitalized } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Surroundings, Unlisted } from './rule.js';

const messages = defineMessages({
  unlisted({ server, remedy, list }: { server: LaunchName; remedy: Unlisted['remedy']; list: string }, { say }) {
    const advice =
      typeof remedy === 'string'
        ? `This entry in \`servers.approved\` would approve it: \`${remedy}\``
        : `It ${say(remedy)}.`;
    return `${capitalized(launchTitle(server))} is not among the approved servers, and ${list} refuses any other. ${advice}`;
  },
});

function checkServer(server: Launch, { findUnlisted, policy }: Surroundings): Hit[] {
  const unlisted = findUnlisted?.(server);
  if (!unlisted) return [];
  const message = messages.unlisted({ server, list: policyTitle(policy.places.servers), remedy: unlisted.remedy });
  return [{ origin: server.origin, key: unlisted.key, message }];
}

export const unlistedServer: Rule = {
  id: 'unlisted-server',
  level: 'error',
  summary: 'An MCP server is not among those that the policy approves.',
  beyondApproval: true,
  check: {
    launch: (launch, scope) => (launch.topic === 'mcp_server' ? checkServer(launch, scope) : []),
    workspace: (scope) =>
      scope.workspace.runs.flatMap(({ servers }) => servers.flatMap((server) => checkServer(server, scope))),
  },
};
