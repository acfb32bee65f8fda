// The part of a policy that holds one agent. It is worked out once, so that a call takes no longer among many roles.
import { MAIN_VENDOR_ID, vendorIdOf } from '../../model/vendor-ids.js';
import { contains } from '../../patterns/language.js';
import { Store } from '../../patterns/store.js';
import { anyWildcard } from '../../policy/dialect.js';
import { agentIds } from '../../policy/globs.js';
import type { GuardRules } from './judge.js';

/** An agent that is not known is one of the main vendor's, since the others' events name theirs. */
function rulesOfUnknownAgent<Rules extends GuardRules>(rules: Rules): Rules {
  const mayApply = ({ agents }: { agents: string[] | undefined }) =>
    agents?.some((pattern) => vendorIdOf(pattern) === MAIN_VENDOR_ID && !pattern.startsWith('*:')) ?? true;
  const { roles, guard } = rules;
  return { ...rules, roles: roles.filter(mayApply), guard: { ...guard, deny: guard.deny.filter(mayApply) } };
}

/** An agent with no role is held to all that holds `lender`. */
export function rulesOfAgent<Rules extends GuardRules>(
  rules: Rules,
  agent: string | undefined,
  lender: string | undefined,
): Rules {
  if (agent === undefined) return rulesOfUnknownAgent(rules);
  const store = new Store();
  // Most patterns are plain names, and compiling a thousand of those would take longer than all else.
  const names = (pattern: string, id: string) =>
    pattern === id || (pattern.includes('*') && contains(agentIds(store, pattern), id));
  const rolesOf = (id: string) => rules.roles.filter(({ agents }) => agents.some((pattern) => names(pattern, id)));
  const own = rolesOf(agent);
  if (own.length > 0 || lender === undefined) return { ...rules, roles: own };

  const deny = rules.guard.deny.map((entry) =>
    entry.agents && contains(anyWildcard(store, entry.agents), lender) ? { ...entry, agents: undefined } : entry,
  );
  const roles = rolesOf(lender).map((role) => ({ ...role, agents: [agent] }));
  return { ...rules, roles, guard: { ...rules.guard, deny } };
}
