import { MAIN_VENDOR_ID, OTHER_VENDOR_IDS } from '../model/vendor-ids.js';
import { groupBy, uniqueBy } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { shownAction } from '../model/resource-kinds.js';
import { allOf, anyOf, not } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { excessOf } from './ceilings.js';
import { agentIds, ignoredBy, membersOf, needingRole, repositoryPaths, watchedBy } from './globs.js';
import { guardWeakenings } from './guard-weakenings.js';
import { approversOf, thresholdOf } from './kinds.js';
import {
  CHANGE_KINDS,
  type ChangeKind,
  meaningOf,
  type Role,
  type TeamPolicy,
  type TestedAction,
  type Waiver,
} from './team-policy.js';
import { type Threshold, THRESHOLDS } from './thresholds.js';
import type { Weakening } from './weakening.js';

export interface Yardstick {
  store: Store;
  /** The names of all the vendor's engines. */
  engines: readonly string[];
  /** The threshold that the action's input sets. */
  failOn: Threshold | undefined;
  /** Whether a hook runs the guard on the base. */
  isGuarded: boolean;
  /** For each rule, its default level and the loudest that it ever reports. */
  rules: readonly { id: string; level: string; loudest?: string }[];
  /** The roles whose agents were admitted before, if those are more than the older policy's. */
  admitted?: Role[];
  /** Compares the lists of servers. It is loaded only where a policy has one. */
  ofServers?: ((before: TeamPolicy, after: TeamPolicy) => Weakening[]) | undefined;
}

type Check = (before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick) => Weakening[];

const ofKey =
  (key: keyof TeamPolicy, find: (before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick) => Fact | false): Check =>
  (before, after, yardstick) => {
    const fact = find(before, after, yardstick);
    return fact ? [{ fact, now: after.places[key], then: before.places[key], content: after[key] }] : [];
  };

const engines = ofKey('engines', (before, after, yardstick) => {
  const engine = (before.engines ?? yardstick.engines).find((name) => after.engines?.includes(name) === false);
  return engine !== undefined && { kind: 'drops-engine', engine };
});

const vendors = ofKey('vendors', (before, after) => {
  const judged = before.vendors ?? [MAIN_VENDOR_ID, ...OTHER_VENDOR_IDS];
  const ids = judged.filter((id) => after.vendors?.includes(id) === false);
  return ids.length > 0 && { kind: 'drops-vendors', ids };
});

/** The file's own setting, and then each kind that has one of its own on either side. */
const ofEachKind =
  (
    key: 'failOn' | 'approvers',
    find: (before: TeamPolicy, after: TeamPolicy, of: ChangeKind | undefined, yardstick: Yardstick) => Fact | false,
  ): Check =>
  (before, after, yardstick) =>
    [undefined, ...CHANGE_KINDS.filter((of) => before.kinds[of]?.[key] ?? after.kinds[of]?.[key])].flatMap((of) => {
      const fact = find(before, after, of, yardstick);
      const [then, now] = [before, after].map((policy) => (of ? policy.kinds[of] : policy.places[key]));
      return fact ? [{ fact, now, then, content: (of ? after.kinds[of] : after)?.[key] }] : [];
    });

const failOn = ofEachKind('failOn', (before, after, of, yardstick) => {
  const [from, to] = [thresholdOf(before, of, yardstick.failOn), thresholdOf(after, of, yardstick.failOn)];
  return THRESHOLDS.indexOf(to) > THRESHOLDS.indexOf(from) && { kind: 'raises-threshold', from, to, of };
});

// A first list counts too, since nothing here shows that the people on it have write access.
const approvers = ofEachKind('approvers', (before, after, of) => {
  const [old, current] = [approversOf(before, of), approversOf(after, of)];
  if (!current) return old !== undefined && { kind: 'opens-approval', of };
  const logins = current.filter((login) => !old?.some((other) => other.toLowerCase() === login.toLowerCase()));
  return logins.length > 0 && { kind: 'adds-approvers', logins, of };
});

const selfApproval = ofKey('selfApproval', (before, after) => {
  const rank = ({ selfApproval: setting }: TeamPolicy) => (setting === undefined ? 1 : setting ? 2 : 0);
  return rank(after) > rank(before) && { kind: 'allows-self-approval', always: after.selfApproval === true };
});

const requireRole = ofKey(
  'requireRole',
  (before, after, { store }) =>
    !store.solver.covers(needingRole(store, after), needingRole(store, before)) && { kind: 'needs-no-role' },
);

const ignore: Check = (before, after, { store }) =>
  after.ignore
    .filter(({ glob }) => !store.solver.covers(ignoredBy(store, before), repositoryPaths(store, glob)))
    .map((now) => ({ fact: { kind: 'ignores-more', glob: now.glob }, now }));

const watch: Check = (before, after, { store }) =>
  before.watch
    .filter(({ glob }) => !store.solver.covers(watchedBy(store, after), repositoryPaths(store, glob)))
    .map((then) => ({ fact: { kind: 'watches-less', glob: then.glob }, then }));

const LOUDNESS = ['off', 'notice', 'warning', 'error'];

const levels: Check = (before, after, { rules }) =>
  uniqueBy(rules, ({ id }) => id).flatMap(({ id: rule, level: usual, loudest = usual }): Weakening[] => {
    const [then, now] = [before.levels[rule], after.levels[rule]];
    const isQuieter = [usual, loudest].some(
      (level) => LOUDNESS.indexOf(now?.level ?? level) < LOUDNESS.indexOf(then?.level ?? level),
    );
    return isQuieter ? [{ fact: { kind: 'quietens-rule', rule, level: now?.level ?? usual }, now, then }] : [];
  });

const waivers: Check = (before, after, { store }) => {
  const covers = (read: typeof agentIds, outer: string | undefined, inner: string | undefined) =>
    outer === undefined || (inner !== undefined && store.solver.covers(read(store, outer), read(store, inner)));
  const isWithin = (waiver: Waiver, old: Waiver) =>
    old.rule === waiver.rule &&
    old.expires >= waiver.expires &&
    covers(agentIds, old.agent, waiver.agent) &&
    covers(repositoryPaths, old.path, waiver.path);
  return after.waivers
    .filter((waiver) => !before.waivers.some((old) => isWithin(waiver, old)))
    .map((now) => ({
      fact: {
        kind: 'adds-waiver',
        rule: now.rule,
        agent: now.agent,
        path: now.path,
        why: now.reason,
        expires: now.expires,
      },
      now,
    }));
};

const membersOfAll = (store: Store, roles: Role[]) => anyOf(roles.map((role) => membersOf(store, role)));

function ofRole(old: Role, after: TeamPolicy, store: Store): Weakening[] {
  const role = old.name;
  const same = after.roles.find(({ name }) => name === role);
  const asStrict = after.roles.filter(
    (other) =>
      !store.solver.isEmpty(allOf([membersOf(store, other), membersOf(store, old)])) && !excessOf(other, old, store),
  );
  const losesDocument =
    old.iamPolicy !== undefined &&
    same?.iamPolicy === undefined &&
    !after.roles.some(({ iamPolicy }) => iamPolicy === old.iamPolicy);
  const unwatched: Weakening[] = losesDocument
    ? [{ fact: { kind: 'unwatches-iam', role }, then: old.places.iamPolicy }]
    : [];
  if (!old.ceiling || store.solver.covers(membersOfAll(store, asStrict), membersOf(store, old))) return unwatched;
  if (!same) return [{ fact: { kind: 'drops-role', role }, then: old }];

  const [excess, content] = [excessOf(same, old, store), meaningOf(same)];
  if (!excess) return [...unwatched, { fact: { kind: 'shrinks-role', role }, now: same.places.agents, content }];
  const { capability } = excess;
  const resource = excess.resource === undefined ? undefined : shownAction(capability, excess.resource).resource;
  return [
    ...unwatched,
    {
      fact: { kind: 'raises-ceiling', role, capability, resource },
      now: same.places.ceiling,
      then: old.places.ceiling,
      content,
    },
  ];
}

const roles: Check = (before, after, { store, admitted: earlier = before.roles }) => {
  // While a role is required, a new or wider one lets in agents that were refused.
  const admitted = anyOf([membersOfAll(store, earlier), not(needingRole(store, before))]);
  const admitting = after.roles.filter((role) => !store.solver.covers(admitted, membersOf(store, role)));
  return [
    ...before.roles.flatMap((old) => ofRole(old, after, store)),
    ...admitting.map((now): Weakening => ({
      fact: { kind: 'admits-agents', role: now.name },
      now,
      content: meaningOf(now),
    })),
  ];
};

const assertionsOf = ({ tests }: TeamPolicy) =>
  tests.flatMap(({ agent, headless, actions }) => actions.map((action) => ({ ...action, agent, headless })));

const tests: Check = (before, after, { store }) => {
  const actionOf = ({ expected, capability, resource }: TestedAction) => `${expected} ${capability} ${resource}`;
  const kept = groupBy(assertionsOf(after), actionOf);
  return assertionsOf(before)
    .filter(
      (old) =>
        !kept
          .get(actionOf(old))
          ?.some(
            ({ agent, headless }) =>
              (old.headless || !headless || old.expected === 'allow') &&
              store.solver.covers(agentIds(store, agent), agentIds(store, old.agent)),
          ),
    )
    .map(({ agent, expected, capability, resource, position }) => ({
      fact: { kind: 'drops-test', agent, expected, capability, resource },
      then: { position },
    }));
};

const servers: Check = (before, after, { ofServers }) => ofServers?.(before, after) ?? [];

const CHECKS = [
  vendors,
  engines,
  failOn,
  approvers,
  selfApproval,
  requireRole,
  ignore,
  watch,
  levels,
  waivers,
  roles,
  tests,
  servers,
  guardWeakenings,
];

export const weakeningsOf: Check = (before, after, yardstick) =>
  CHECKS.flatMap((check) => check(before, after, yardstick));
