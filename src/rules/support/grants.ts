import { type Capability, resourceKind } from '../../access/capabilities.js';
import { Examples } from '../../access/examples.js';
import { type Clause, decide, originOf, type Policy, unprompted } from '../../access/policy.js';
import { type Risk, risk, type RiskName } from '../../access/risks.js';
import { memoize, memoizeWeakly } from '../../common/collections.js';
import type { Origin } from '../../common/origin.js';
import { redact } from '../../common/secrets.js';
import { capitalized, code } from '../../common/text.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  type Language,
  mayOverlap,
  NOTHING,
  without,
} from '../../patterns/language.js';
import type { Action, Hit, Holder, Scope } from '../rule.js';

/** A line that lets an action run without asking. */
export interface Grant {
  origin: Origin;
  clause: Clause;
  example: Action;
  /** The example's resource, quoted. */
  shown: string;
}

const MOST_GRANTS_OF_A_KIND = 6;

/** Agents share most of their patterns, so each is held against a risk once. */
const mayAllow = memoizeWeakly((sought: Risk) =>
  memoize(
    (language: Language) =>
      (sought.proof.length > 0 ? sought.proof : sought.examples).some((resource) => contains(language, resource)) ||
      mayOverlap(language, sought.searched()),
  ),
);

export const actionOf = (capability: Capability, resource: string): Action => ({
  capability,
  resource: redact(resourceKind(capability).display(resource)),
});

export const allows = (policy: Policy, resource: string): boolean => contains(unprompted(policy), resource);

/** The line of the repository that allows an action, if one does. */
export function grantOf(policy: Policy, capability: Capability, resource: string): Grant | undefined {
  const clause = allows(policy, resource) ? decide(policy, resource) : undefined;
  const origin = clause && originOf(clause);
  const example = origin && actionOf(capability, resource);
  return clause && origin && example && { origin, clause, example, shown: code(example.resource) };
}

/** Each line of the repository that allows an instance of a risk. Kiro's own defaults are left out. */
export function grantsOf(
  holder: Holder,
  scope: Pick<Scope, 'solver'>,
  kind: RiskName | Risk,
  capability?: Capability,
): Grant[] {
  const sought = typeof kind === 'string' ? risk(kind) : kind;
  const through = capability ?? sought.capability;
  if (!holder.capabilities.includes(through)) return [];
  const policy = holder.access(through);
  const suspects = policy.filter(
    (item) => item.decision === 'allow' && originOf(item) && mayAllow(sought)(item.language),
  );
  if (suspects.length === 0) return [];
  const declared = anyOf(suspects.map(({ language }) => language));
  const examples = new Examples(scope.solver, through);
  const grants: Grant[] = [];
  let left = allOf([unprompted(policy), declared]);
  for (let round = 0; left !== NOTHING && round < MOST_GRANTS_OF_A_KIND; round++) {
    const resource = examples.risky(left, sought);
    if (resource === undefined) break;
    const grant = grantOf(policy, through, resource);
    if (grant) grants.push(grant);
    left = without(left, decide(policy, resource).language);
  }
  return grants;
}

/** "`shell` in `allowedTools` lets the agent …". */
export const hitOf = ({ origin, example, clause }: Grant, lets: string, advice: string, key = ''): Hit => ({
  origin,
  example,
  key,
  blanket: clause.match === EVERYTHING,
  message: `${capitalized(origin.label)} lets the agent ${lets}. ${advice}`,
});

/** The first words of a command, which name it whatever its pattern looks like. */
export const commandName = ({ example }: Grant): string => example.resource.split(' ').slice(0, 2).join(' ');
