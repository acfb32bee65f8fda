import type { Access } from '../model/model.js';
import { EVERYTHING } from '../patterns/language.js';
import type { Hit, Lint, Scope } from './lint.js';
import { grantsOf, hitOf } from './grants.js';

function check(access: Access, scope: Scope): Hit[] {
  return grantsOf({ access, capabilities: ['mcp'] }, scope, 'anyServerTool').map((grant) => {
    const server = grant.clause.match === EVERYTHING ? undefined : grant.example.resource.replace(/\/.*/s, '');
    return hitOf(grant, { kind: 'any-server-tool', server }, server);
  });
}

export const unrestrictedMcp: Lint = {
  id: 'unrestricted-mcp',
  // What `mcp.json` approves is reported once, not once for each agent.
  holder: (holder, scope) => (holder.capabilities.includes('mcp') ? check((holder.agent ?? holder).access, scope) : []),
  workspace: (scope) => check(scope.workspace.serverTools, scope),
};
