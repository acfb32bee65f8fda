import { type Capability, resourceKind } from '../../core/access/capabilities.js';
import { type Clause, type Clauses, decide, originOf, unprompted } from '../../core/access/clauses.js';
import { Examples } from '../../core/access/examples.js';
import { risk, type Risk, type RiskName } from '../../core/access/risks.js';
import { memoize, memoizeWeakly } from '../../core/common/collections.js';
import type { Origin } from '../../core/common/origin.js';
import { redact } from '../../core/common/secrets.js';
import { capitalized, code } from '../../core/common/text.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  type Language,
  mayOverlap,
  NOTHING,
  without,
} from '../../core/patterns/language.js';
import type { Action, Hit, Holder, Scope } from '../lint.js';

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

export const allows = (clauses: Clauses, resource: string): boolean => contains(unprompted(clauses), resource);

/** The line of the repository that allows an action, if one does. */
export function grantOf(clauses: Clauses, capability: Capability, resource: string): Grant | undefined {
  const clause = allows(clauses, resource) ? decide(clauses, resource) : undefined;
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
  const clauses = holder.access(through);
  const suspects = clauses.filter(
    (item) => item.decision === 'allow' && originOf(item) && mayAllow(sought)(item.language),
  );
  if (suspects.length === 0) return [];
  const declared = anyOf(suspects.map(({ language }) => language));
  const examples = new Examples(scope.solver, through);
  const grants: Grant[] = [];
  let left = allOf([unprompted(clauses), declared]);
  for (let round = 0; left !== NOTHING && round < MOST_GRANTS_OF_A_KIND; round++) {
    const resource = examples.risky(left, sought);
    if (resource === undefined) break;
    const grant = grantOf(clauses, through, resource);
    if (grant) grants.push(grant);
    left = without(left, decide(clauses, resource).language);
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
