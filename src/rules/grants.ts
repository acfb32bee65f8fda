import { memoize } from '../common/collections.js';
import type { Written } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability } from '../model/capabilities.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Workspace } from '../model/model.js';
import { type Clause, type Clauses, decide, originOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { probesOf } from '../model/probes.js';
import { type Action, shownAction } from '../model/resource-kinds.js';
import type { SPECS } from '../model/risk-catalogue.js';
import { risk, type Risk, type RiskName } from '../model/risks.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  firstMember,
  type Language,
  mayOverlap,
  NOTHING,
  without,
} from '../patterns/language.js';
import { sample } from '../patterns/sample.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { capitalized } from '../wording/quote.js';
import { labelOfSource } from '../wording/terms.js';
import { onceForAlike, unlessAlikePassed } from './alike.js';
import type { Message } from './message.js';
import type { Hit, Holder, Scope, Surroundings } from './rule.js';

/** A line that lets an action run without asking. */
export interface Grant {
  source: Written;
  clause: Clause;
  example: Action;
}

export type RiskyGrant = Grant & { risk: RiskName };

export const holderOf = (workspace: Workspace, agent: Agent): Holder => ({
  agent,
  access: effectiveAccess(workspace, agent),
  capabilities: ALL_CAPABILITIES,
});

const MOST_GRANTS_OF_A_KIND = 6;

/** Whether a pattern may cover an instance of a risk. Agents share most of their patterns, so each is asked once. */
const mayAllow = perStoreAndKey((store, sought: Risk) => {
  const known = sought.proof.length > 0 ? sought.proof : sought.examples;
  return memoize(
    (language: Language) =>
      firstMember(language, known) !== undefined ||
      probesOf(language, sought).length > 0 ||
      (mayOverlap(language, sought.searched()) && !store.solver.isEmpty(allOf([language, sought.searched()]))),
  );
});

/** The allows are tried first, since they are simpler than the restrictions and rule out most actions. */
export const allows = (clauses: Clauses, resource: string): boolean =>
  clauses.some((item) => item.decision === 'allow' && contains(item.language, resource)) &&
  decide(clauses, resource).decision === 'allow';

/** The patterns of a language, written out with `filler` for their wildcards. */
export function samplesOf(language: Language, filler: string): string[] {
  if ('items' in language) return language.items.flatMap((item) => samplesOf(item, filler));
  return language.kind === 'pattern' && !language.negated ? [sample(language.matcher.pattern, filler)] : [];
}

const holdsOneOf = perStoreAndKey((_, resources: readonly string[]) =>
  memoize((language: Language) => firstMember(language, resources) !== undefined),
);

/** Those of some actions that run without asking. Pass the same list each time: a pattern is tried on it only once. */
export function allowedAmong(store: Store, clauses: Clauses, resources: readonly string[]): string[] {
  const holdsOne = holdsOneOf(store, resources);
  if (!clauses.some((item) => item.decision === 'allow' && holdsOne(item.language))) return [];
  return resources.filter((resource) => allows(clauses, resource));
}

/** The line of the repository that allows an action, if one does. */
export function grantOf(clauses: Clauses, capability: Capability, resource: string): Grant | undefined {
  const clause = allows(clauses, resource) ? decide(clauses, resource) : undefined;
  const source = clause && originOf(clause);
  return clause && source && { source, clause, example: shownAction(capability, resource) };
}

/** What each line of the repository allows, before any restriction. */
const declaredAllows = (clauses: Clauses): Language[] =>
  clauses.filter((item) => item.decision === 'allow' && originOf(item)).map(({ language }) => language);

function searchGrants(store: Store, clauses: Clauses, capability: Capability, sought: Risk): Grant[] {
  const declared = anyOf(declaredAllows(clauses).filter(mayAllow(store, sought)));
  const examples = new Examples(store, capability);
  const grants: Grant[] = [];
  let left = allOf([unprompted(clauses), declared]);
  for (let round = 0; left !== NOTHING && round < MOST_GRANTS_OF_A_KIND; round++) {
    const resource = examples.risky(left, sought);
    if (resource === undefined) break;
    const grant = grantOf(clauses, capability, resource);
    // A narrow line may happen to decide the example of a risk that only a blanket one brings.
    const isCause =
      sought.proof.length === 0 || (grant && firstMember(grant.clause.language, sought.proof) !== undefined);
    if (grant && isCause) grants.push(grant);
    left = without(left, decide(clauses, resource).language);
  }
  return grants;
}

/** Each line of the repository that allows an instance of a risk. The vendor's own defaults are left out. */
export function grantsOf(
  { agent, access, capabilities }: Holder,
  { store, workspace }: Surroundings & Partial<Scope>,
  kind: keyof typeof SPECS | Risk,
  capability?: Capability,
): Grant[] {
  const sought = typeof kind === 'string' ? risk(store, kind) : kind;
  const through = capability ?? sought.capability;
  // Only tools of servers can be allowed from outside an agent's file.
  const granted = agent && through !== 'mcp' ? agent.mayAllow() : capabilities;
  if (!granted.includes(through)) return [];
  const declared =
    workspace && agent
      ? onceForAlike(declaredAllows, workspace, agent, through, () => declaredAllows(access(through)))
      : declaredAllows(access(through));
  // Most patterns hold no instance of the risk, whatever stands beside them.
  if (!declared.some(mayAllow(store, sought))) return [];
  return unlessAlikePassed(sought, workspace, agent, through, () =>
    searchGrants(store, access(through), through, sought),
  );
}

/** Whether it is one of the actions that the vendor bundles into a setting, such as a mode that accepts edits. */
export const isBundled = ({ source, clause }: Grant): boolean =>
  source.kind === 'setting' && clause.match !== EVERYTHING;

export const hitOf = ({ source, example, clause }: Grant, message: Message, key = ''): Hit => ({
  origin: source,
  example,
  key,
  blanket: clause.match === EVERYTHING,
  message,
});

/** "`shell` in `allowedTools` lets the agent …", and then the advice. */
export const letsTheAgent = ({ source }: Pick<Grant, 'source'>, what: string, advice: string): string =>
  `${capitalized(labelOfSource(source))} lets the agent ${what}. ${advice}`;

/** The first words of a command, which name it whatever its pattern looks like. */
export const commandName = ({ example }: Grant): string => example.resource.split(' ').slice(0, 2).join(' ');
