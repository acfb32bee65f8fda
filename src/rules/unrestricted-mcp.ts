import type { Access } from '../model/agent.js';
import { EVERYTHING } from '../patterns/language.js';
import { code } from '../wording/quote.js';
import { unlessAlikePassed } from './alike.js';
import { type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Scope } from './rule.js';

const messages = defineMessages({
  anyTool: (grant: Grant & { server: string | undefined }) =>
    letsTheAgent(
      grant,
      `call any tool of ${grant.server === undefined ? 'any MCP server' : code(grant.server)} without asking, even one that the server adds later`,
      'Approve only the tools that it needs, by name.',
    ),
});

function checkAccess(access: Access, scope: Scope): Hit[] {
  return grantsOf({ access, capabilities: ['mcp'] }, scope, 'anyServerTool').map((grant) => {
    const server = grant.clause.match === EVERYTHING ? undefined : grant.example.resource.replace(/\/.*/s, '');
    return hitOf(grant, messages.anyTool({ ...grant, server }), server);
  });
}

export const unrestrictedMcp: Rule = {
  id: 'unrestricted-mcp',
  level: 'warning',
  summary: 'Every tool of an MCP server runs without asking.',
  aboutGrants: true,
  check: {
    // What the workspace approves is reported once, and not again for each agent.
    holder({ agent, access, capabilities }, scope) {
      if (!capabilities.includes('mcp')) return [];
      return unlessAlikePassed(checkAccess, scope.workspace, agent, 'mcp', () =>
        checkAccess(agent?.access ?? access, scope),
      );
    },
    workspace: (scope) => checkAccess(scope.workspace.serverTools, scope),
  },
};
