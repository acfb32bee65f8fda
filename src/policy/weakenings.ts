import { resourceKind } from '../core/access/capabilities.js';
import { groupBy } from '../core/common/collections.js';
import { canonical, digest } from '../core/common/digest.js';
import { code, codes } from '../core/common/text.js';
import { allOf, anyOf, EVERYTHING, type Language } from '../core/patterns/language.js';
import type { Solver } from '../core/patterns/solver.js';
import { type Node, strings } from '../core/syntax/node.js';
import { type Assertion, assertionsOf } from './boundary-tests.js';
import { excessOf } from './ceilings.js';
import {
  agentIds,
  repositoryGlob,
  type Role,
  type TeamPolicy,
  type Threshold,
  THRESHOLDS,
  type Waiver,
} from './team-policy.js';
import { strictest } from './verdict.js';

/** One way in which a policy asks less than an earlier one. */
export interface Weakening {
  /** Completes "The policy file …". */
  what: string;
  /** The line in the newer policy, or failing that in the older. */
  now?: Node | undefined;
  then?: Node | undefined;
  content?: string;
}

export interface Yardstick {
  solver: Solver;
  /** The threshold that the action's input sets. */
  failOn: Threshold | undefined;
  /** For each rule, its default level and the loudest that it ever reports. */
  levels: ReadonlyMap<string, [usual: string, loudest: string]>;
}

type Check = (before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick) => Weakening[];

const ofKey =
  (key: string, describe: (before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick) => string | false): Check =>
  (before, after, yardstick) => {
    const what = describe(before, after, yardstick);
    const now = after.settings.get(key);
    return what === false ? [] : [{ what, now, then: before.settings.get(key), content: canonical(now?.value) }];
  };

const engines = ofKey('engines', (before, after) => {
  const dropped = before.engines.find((engine) => !after.engines.includes(engine));
  return dropped !== undefined && `stops judging the ${dropped} engine`;
});

const failOn = ofKey('failOn', (before, after, yardstick) => {
  const [was, is] = [strictest(before.failOn, yardstick.failOn), strictest(after.failOn, yardstick.failOn)];
  return THRESHOLDS.indexOf(is) > THRESHOLDS.indexOf(was) && `raises \`failOn\` from ${was} to ${is}`;
});

// A first list counts too, since nothing here shows that the people on it have write access.
const approvers = ofKey('approvers', (before, after) => {
  if (!after.approvers) return before.approvers !== undefined && 'lets anyone with write access approve';
  const added = after.approvers.filter(
    (login) => !before.approvers?.some((old) => old.toLowerCase() === login.toLowerCase()),
  );
  return added.length > 0 && `lets ${codes(added)} approve`;
});

const selfApproval = ofKey('selfApproval', (before, after) => {
  const rank = ({ selfApproval: setting }: TeamPolicy) => (setting === undefined ? 1 : setting ? 2 : 0);
  return (
    rank(after) > rank(before) &&
    `lets ${after.selfApproval ? 'authors' : 'a lone maintainer'} approve their own changes`
  );
});

const requireRole = ofKey(
  'requireRole',
  (before, after) => before.requireRole && !after.requireRole && 'no longer requires a role',
);

const ignore: Check = (before, after, { solver }) =>
  strings(after.settings.get('ignore'))
    .filter(({ text }) => !solver.covers(before.ignored, repositoryGlob(text).language))
    .map((now) => ({ what: `ignores ${code(now.text)}`, now, content: now.text }));

const LOUDNESS = ['off', 'notice', 'warning', 'error'];

const levels: Check = (before, after, yardstick) =>
  [...yardstick.levels].flatMap(([rule, defaults]) => {
    const [then, now] = [before.levels.get(rule), after.levels.get(rule)];
    const isQuieter = defaults.some(
      (level) => LOUDNESS.indexOf(now?.text ?? level) < LOUDNESS.indexOf(then?.text ?? level),
    );
    return isQuieter
      ? [
          {
            what:
              now?.text === 'off' ? `turns ${code(rule)} off` : `lowers ${code(rule)} to ${now?.text ?? defaults[0]}`,
            now,
            then,
          },
        ]
      : [];
  });

const waivers: Check = (before, after, { solver }) => {
  const covers = (outer: Language | undefined, inner: Language | undefined) =>
    !outer || (inner !== undefined && solver.covers(outer, inner));
  const isWithin = (waiver: Waiver, old: Waiver) =>
    old.rule === waiver.rule &&
    old.expires >= waiver.expires &&
    covers(old.agents, waiver.agents) &&
    covers(old.paths, waiver.paths);
  return after.waivers
    .filter((waiver) => !before.waivers.some((old) => isWithin(waiver, old)))
    .map(({ rule, expires, node }) => ({
      what: `waives ${code(rule)} until ${expires}`,
      now: node,
      content: canonical([node.get('agent')?.value, node.get('path')?.value]),
    }));
};

function ofRole(old: Role, after: TeamPolicy, solver: Solver): Weakening[] {
  const name = code(old.name);
  const same = after.roles.find((role) => role.name === old.name);
  const content = canonical(same?.node.value);
  const asStrict = after.roles.filter(
    (role) => !solver.isEmpty(allOf([role.agents, old.agents])) && !excessOf(role, old, solver),
  );
  const losesDocument =
    old.iamPolicy !== undefined &&
    same?.iamPolicy === undefined &&
    !after.roles.some(({ iamPolicy }) => iamPolicy === old.iamPolicy);
  const unwatched = losesDocument
    ? [{ what: `stops watching the IAM policy of ${name}`, then: old.node.get('iamPolicy') }]
    : [];
  if (!old.ceiling || solver.covers(anyOf(asStrict.map(({ agents }) => agents)), old.agents)) return unwatched;
  if (!same) return [{ what: `drops the role ${name}`, then: old.node }];

  const excess = excessOf(same, old, solver);
  if (!excess)
    return [...unwatched, { what: `takes agents out of the role ${name}`, now: same.node.get('agents'), content }];
  const { capability, resource } = excess;
  const example = resource === undefined ? '' : ` ${code(resourceKind(capability).display(resource))}`;
  return [
    ...unwatched,
    {
      what: `raises the ceiling of ${name}, for example to ${capability}${example}`,
      now: same.ceiling,
      then: old.ceiling,
      content,
    },
  ];
}

const roles: Check = (before, after, { solver }) => {
  // While a role is required, a new or wider one lets in agents that were refused.
  const admitted = before.requireRole ? anyOf(before.roles.map(({ agents }) => agents)) : EVERYTHING;
  const admitting = after.roles.filter(({ agents }) => !solver.covers(admitted, agents));
  return [
    ...before.roles.flatMap((old) => ofRole(old, after, solver)),
    ...admitting.map(({ name, node }) => ({
      what: `admits more agents, as ${code(name)}`,
      now: node,
      content: canonical(node.value),
    })),
  ];
};

const tests: Check = (before, after, { solver }) => {
  const actionOf = ({ expected, capability, resource }: Assertion) => `${expected} ${capability} ${resource}`;
  const kept = groupBy(after.tests.flatMap(assertionsOf), actionOf);
  const implies = (current: Assertion, old: Assertion) =>
    (old.headless || !current.headless || old.expected === 'allow') &&
    solver.covers(agentIds(current.agent), agentIds(old.agent));
  return before.tests
    .flatMap(assertionsOf)
    .filter((old) => !kept.get(actionOf(old))?.some((current) => implies(current, old)))
    .map(({ agent, expected, capability, resource, node }) => ({
      what: `no longer tests that ${code(agent)} gets ${code(expected)} for ${capability} ${code(resource)}`,
      then: node,
      content: digest(agent, resource),
    }));
};

const CHECKS = [engines, failOn, approvers, selfApproval, requireRole, ignore, levels, waivers, roles, tests];

export const weakeningsOf: Check = (before, after, yardstick) =>
  CHECKS.flatMap((check) => check(before, after, yardstick));
