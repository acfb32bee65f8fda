// An agent that is renamed, moved or deleted takes along what a policy says of it. So a change is held against the
// older policy as it would read with those edits, and with no others.
import { memoize, only, unique, uniqueBy } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import type { PermissionRule } from '../model/engine.js';
import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { type Departures, departuresAsStarted, type Rename } from './departures.js';
import { agentIds, vendorsNamedBy } from './globs.js';
import type { GuardDeny } from './guard-settings.js';
import { type BoundaryTest, meaningOf, type Role, type TeamPolicy, type Waiver } from './team-policy.js';

export const namesAgents = ({ roles, tests, waivers, guard }: TeamPolicy): boolean =>
  roles.length + tests.length + waivers.length + guard.deny.length > 0;

class Follower {
  readonly #newIds: Map<string, string>;

  constructor(
    private readonly store: Store,
    private readonly departures: Departures,
    /** The renames that a restriction had to follow, by their files' places. */
    readonly followed = new Set<Origin>(),
  ) {
    this.#newIds = new Map(departures.renames.map(({ from, to }) => [from, to]));
  }

  /** The renames that take an agent out of what a pattern covers. */
  #leaving(pattern: string): Rename[] {
    const { renames } = this.departures;
    if (!pattern.includes('*')) return this.#newIds.has(pattern) ? renames.filter(({ from }) => from === pattern) : [];
    const ids = agentIds(this.store, pattern);
    return renames.filter(({ from, to }) => contains(ids, from) && !contains(ids, to));
  }

  /** Patterns for the same agents as before. A wildcard stays, since it also holds for agents that are yet to come. */
  #ids(patterns: readonly string[]): string[] {
    return unique(
      patterns.flatMap((pattern) => {
        const renames = this.#leaving(pattern);
        for (const rename of renames) this.followed.add(rename.origin);
        const newIds = renames.map(({ to }) => to);
        return this.departures.retired.has(pattern) ? newIds : [pattern, ...newIds];
      }),
    );
  }

  readonly #ofVendor = memoize(
    (vendorId: string) => new Follower(this.store, departuresAsStarted(this.departures, vendorId), this.followed),
  );

  /**
   * The follower for the delegates of some agents. Two vendors may each have an agent of one name, so a name that is
   * written for several vendors follows none.
   */
  #delegatesOf(agents: readonly string[] = ['*']): Follower {
    return this.#ofVendor(only(vendorsNamedBy(this.store, agents)) ?? '');
  }

  #ceilingRule(rule: PermissionRule): PermissionRule {
    if (rule.capability !== 'subagent') return rule;
    const { match = [], exclude = [] } = rule;
    const excluded = agentIds(this.store, ...exclude);
    const renamed = match.flatMap((pattern) => this.#leaving(pattern)).filter(({ from }) => !contains(excluded, from));
    return { ...rule, match: [...match, ...renamed.map(({ to }) => to)], exclude: this.#ids(exclude) };
  }

  #role(role: Role): Role[] {
    const agents = this.#ids(role.agents);
    if (agents.length === 0 && role.agents.length > 0) return [];
    return [
      { ...role, agents, ceiling: role.ceiling?.map((rule) => this.#delegatesOf(role.agents).#ceilingRule(rule)) },
    ];
  }

  #test(test: BoundaryTest): BoundaryTest[] {
    const actions = test.actions.flatMap((action) =>
      action.capability === 'subagent'
        ? this.#delegatesOf([test.agent])
            .#ids([action.resource])
            .map((resource) => ({ ...action, resource }))
        : [action],
    );
    if (actions.length === 0 && test.actions.length > 0) return [];
    return this.#ids([test.agent]).map((agent) => ({ ...test, agent, actions }));
  }

  #guardDeny(entry: GuardDeny): GuardDeny[] {
    const agents = entry.agents && this.#ids(entry.agents);
    if (agents?.length === 0) return [];
    if (entry.capability !== 'subagent' || !entry.match?.length) return [{ ...entry, agents }];
    const match = this.#delegatesOf(entry.agents).#ids(entry.match);
    return match.length > 0 ? [{ ...entry, agents, match }] : [];
  }

  /** A waiver moves only if the newer policy gives up the old one, so that a rename never doubles it. */
  #waiver(waiver: Waiver, newer: TeamPolicy): Waiver {
    const { rule, agent, path } = waiver;
    if (newer.waivers.some((other) => other.rule === rule && other.agent === agent && other.path === path))
      return waiver;
    const newPath = path && this.departures.movedFiles.get(path.replace(/^\.?\//, ''));
    return {
      ...waiver,
      agent: agent && (this.#newIds.get(agent) ?? agent),
      path: newPath === undefined || /[*?[{]/.test(newPath) ? path : newPath,
    };
  }

  policy(policy: TeamPolicy, newer: TeamPolicy): TeamPolicy {
    return {
      ...policy,
      roles: policy.roles.flatMap((role) => this.#role(role)),
      tests: policy.tests.flatMap((test) => this.#test(test)),
      waivers: policy.waivers.map((waiver) => this.#waiver(waiver, newer)),
      guard: { ...policy.guard, deny: policy.guard.deny.flatMap((entry) => this.#guardDeny(entry)) },
    };
  }
}

/** `policy` itself if no agent departs. `newer` is the policy on the other side of the change. */
export function followAgents(store: Store, policy: TeamPolicy, departures: Departures, newer: TeamPolicy): TeamPolicy {
  const { renames, retired, movedFiles } = departures;
  if (renames.length + retired.size + movedFiles.size === 0) return policy;
  return new Follower(store, departures).policy(policy, newer);
}

/** The policy in force, for the agents of the head. A test that the head leaves behind still counts, and fails. */
export function followedInForce(
  store: Store,
  inForce: TeamPolicy,
  departures: Departures,
  onHead: TeamPolicy,
): TeamPolicy {
  const followed = followAgents(store, inForce, departures, onHead);
  if (followed === inForce) return inForce;
  const kept = new Set(onHead.tests.map(meaningOf));
  const leftBehind = inForce.tests.filter((test) => kept.has(meaningOf(test)));
  return {
    ...followed,
    roles: uniqueBy(followed.roles, meaningOf),
    tests: uniqueBy([...leftBehind, ...followed.tests], meaningOf),
  };
}

/** The renames that a policy would have to be edited for. */
export function renamesOutOf(store: Store, policy: TeamPolicy, departures: Departures): Rename[] {
  const follower = new Follower(store, departures);
  follower.policy(policy, policy);
  return departures.renames.filter(({ origin }) => follower.followed.has(origin));
}
