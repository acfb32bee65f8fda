import { cached, memoize, memoizeWeakly } from '../common/collections.js';
import type { Written } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability } from '../model/capabilities.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Workspace } from '../model/model.js';
import { type Clause, type Clauses, decide, originOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { risksProbed } from '../model/probes.js';
import { type Action, shownAction } from '../model/resource-kinds.js';
import type { SPECS } from '../model/risk-catalogue.js';
import { risk, type Risk, type RiskName } from '../model/risks.js';
import { byFirstWord } from '../patterns/first-word.js';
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
import type { Level } from './levels.js';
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

/** What a line allows, with what is needed to hold it against each risk. */
interface Allowed {
  language: Language;
  rough: Language;
  probed: readonly string[];
}

const allowedOf = perStoreAndKey((store, capability: Capability) =>
  memoize((language: Language): Allowed => ({
    language,
    rough: byFirstWord(store, language),
    probed: risksProbed(language, capability),
  })),
);

/** Whether a line may cover an instance of a risk. Agents share most of their patterns, so each is asked once. */
const mayAllow = perStoreAndKey((store, sought: Risk) => {
  const known = sought.proof.length > 0 ? sought.proof : sought.examples;
  const holdsKnown = (language: Language) => firstMember(language, known) !== undefined;
  const mayMeet = (language: Language) => mayOverlap(language, sought.searched());
  const mayHold = memoize((rough: Language) => holdsKnown(rough) || mayMeet(rough));
  const holds = memoize(
    (language: Language) =>
      holdsKnown(language) || (mayMeet(language) && !store.solver.isEmpty(allOf([language, sought.searched()]))),
  );
  return ({ language, rough, probed }: Allowed) => probed.includes(sought.name) || (mayHold(rough) && holds(language));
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
const declaredAllows = (store: Store, clauses: Clauses, capability: Capability): Allowed[] =>
  clauses
    .filter((item) => item.decision === 'allow' && originOf(item))
    .map(({ language }) => allowedOf(store, capability)(language));

function searchGrants(store: Store, clauses: Clauses, capability: Capability, sought: Risk): Grant[] {
  const suspects = declaredAllows(store, clauses, capability).filter(mayAllow(store, sought));
  const declared = anyOf(suspects.map(({ language }) => language));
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

/** Where a holder is checked. A role's IAM policy is in no workspace. */
type Place = Surroundings & Partial<Scope>;

function allowsOf(
  { agent, access, capabilities }: Holder,
  { store, workspace }: Place,
  capability: Capability,
): Allowed[] {
  // Only tools of servers can be allowed from outside an agent's file.
  const granted = agent && capability !== 'mcp' ? agent.mayAllow() : capabilities;
  if (!granted.includes(capability)) return [];
  const lower = () => declaredAllows(store, access(capability), capability);
  return workspace && agent ? onceForAlike(declaredAllows, workspace, agent, capability, lower) : lower();
}

/** Rules ask each holder about some twenty risks, which concern only a few capabilities. */
const knownAllows = memoizeWeakly<Holder, Map<Capability, Allowed[]>>(() => new Map());

/** Each line of the repository that allows an instance of a risk. The vendor's own defaults are left out. */
export function grantsOf(
  holder: Holder,
  place: Place,
  kind: keyof typeof SPECS | Risk,
  capability?: Capability,
): Grant[] {
  const { store, workspace } = place;
  const sought = typeof kind === 'string' ? risk(store, kind) : kind;
  const through = capability ?? sought.capability;
  const declared = cached(knownAllows(holder), through, () => allowsOf(holder, place, through));
  // Most patterns hold no instance of the risk, whatever stands beside them.
  if (declared.length === 0 || !declared.some(mayAllow(store, sought))) return [];
  return unlessAlikePassed(sought, workspace, holder.agent, through, () =>
    searchGrants(store, holder.access(through), through, sought),
  );
}

/** Whether it is one of the actions that the vendor bundles into a setting, such as a mode that accepts edits. */
export const isBundled = ({ source, clause }: Grant): boolean =>
  source.kind === 'setting' && clause.match !== EVERYTHING;

export const hitOf = ({ source, example, clause }: Grant, message: Message, key = '', level?: Level): Hit => ({
  origin: source,
  level,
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
