import type { Access } from '../core/access/model.js';
import { code } from '../core/common/text.js';
import { EVERYTHING } from '../core/patterns/language.js';
import type { Hit, Lint, Scope } from './lint.js';
import { grantsOf, hitOf } from './support/grants.js';

function check(access: Access, scope: Scope): Hit[] {
  return grantsOf({ access, capabilities: ['mcp'] }, scope, 'anyServerTool').map((grant) => {
    const server = grant.clause.match === EVERYTHING ? '' : grant.example.resource.replace(/\/.*/s, '');
    const lets = `call any tool of ${server === '' ? 'any MCP server' : code(server)} without asking, even one that the server adds later`;
    return hitOf(grant, lets, 'Approve single tools.', server);
  });
}

export const unrestrictedMcp: Lint = {
  id: 'unrestricted-mcp',
  level: 'warning',
  summary: 'Every tool of an MCP server runs without asking.',
  aboutGrants: true,
  // What `mcp.json` approves is reported once, not once for each agent.
  holder: (holder, scope) => (holder.capabilities.includes('mcp') ? check((holder.agent ?? holder).access, scope) : []),
  workspace: (scope) => check(scope.workspace.serverTools, scope),
};
