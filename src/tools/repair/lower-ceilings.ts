// A role's ceiling can come down to what its agents still do, once all of them are narrowed.
import { groupBy, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { PermissionRule } from '../../model/engine.js';
import type { Store } from '../../patterns/store.js';
import { breachesOf, excessOf, type Placed } from '../../policy/ceilings.js';
import type { Role } from '../../policy/team-policy.js';
import type { Revision } from '../../review/analysis.js';
import { ceilingFor } from '../scaffold/generate-ceilings.js';
import type { VendorEdits } from './vendor-edits.js';

export interface LowerCeiling {
  role: Role;
  dropped: PermissionRule[];
  added: PermissionRule[];
}

/** A role that stays as it is, for the sake of agents that were not narrowed. */
export interface NeededCeiling {
  role: Role;
  /** Ids, or patterns of ids. */
  neededBy: string[];
}

export interface Ceilings {
  /** Each is worked out only when it is asked for. */
  lower: Iterable<LowerCeiling>;
  needed: NeededCeiling[];
}

const meaningOfRule = ({ capability, effect, match = [], exclude = [] }: PermissionRule) =>
  canonical([capability, effect, match, exclude]);

/** The role's own rules stay for each capability where the generated ones are not strictly lower. */
function lowerRules(store: Store, role: Role, generated: PermissionRule[]): PermissionRule[] {
  const withRules = (ceiling: PermissionRule[]): Role => ({ ...role, ceiling });
  return [...groupBy(generated, ({ capability }) => capability)].flatMap(([capability, rules]) => {
    const own = role.ceiling?.filter((rule) => rule.capability === capability) ?? [];
    if (excessOf(withRules(rules), role, store)) return own;
    const isCoveredByOwn = !excessOf(withRules(rules), withRules(own), store);
    return isCoveredByOwn && !excessOf(withRules(own), withRules(rules), store) ? own : rules;
  });
}

function lowered(store: Store, role: Role, members: Placed[], generated: PermissionRule[]): LowerCeiling[] {
  const ceiling = lowerRules(store, role, uniqueBy(generated, meaningOfRule));
  const lower = { ...role, ceiling };
  if (!excessOf(role, lower, store) || members.some((placed) => breachesOf(lower, placed, store).length > 0)) return [];
  const old = role.ceiling ?? [];
  const lackedBy = (rules: PermissionRule[]) => (rule: PermissionRule) =>
    !rules.some((other) => meaningOfRule(other) === meaningOfRule(rule));
  return [{ role, dropped: old.filter(lackedBy(ceiling)), added: ceiling.filter(lackedBy(old)) }];
}

function* loweredAmong(edits: Pick<VendorEdits, 'rulePatterns'>, store: Store, revision: Revision, roles: Role[]) {
  const placed = revision.workspaces.flatMap((workspace) =>
    workspace.rosters.flatMap((roster) =>
      [...roster.agents.values()].map((agent): Placed => ({ workspace, roster, agent })),
    ),
  );
  const versionsOf = groupBy(placed, ({ agent }) => agent.id);
  for (const role of roles) {
    const members = role.agents.map((id) => versionsOf.get(id) ?? []);
    const generated = members.flatMap((versions) => ceilingFor(edits, store, versions));
    yield* lowered(store, role, members.flat(), generated);
  }
}

/** `narrowed` holds the ids of the agents whose needs are known. `revision` has them as they will be. */
export function lowerCeilings(
  edits: Pick<VendorEdits, 'rulePatterns'>,
  store: Store,
  revision: Revision,
  roles: Role[],
  narrowed: ReadonlySet<string>,
): Ceilings {
  const concerned = roles
    .filter(({ ceiling, agents }) => ceiling && agents.some((id) => narrowed.has(id)))
    .map((role) => ({ role, neededBy: role.agents.filter((id) => id.includes('*') || !narrowed.has(id)) }));
  const free = concerned.filter(({ neededBy }) => neededBy.length === 0).map(({ role }) => role);
  return {
    lower: loweredAmong(edits, store, revision, free),
    needed: concerned.filter(({ neededBy }) => neededBy.length > 0),
  };
}
