// Where a delegate runs under its parent's rules, its own allows add nothing. `shadowed-rule` and `unused-approval` say so.
import { groupBy, uniqueBy } from '../common/collections.js';
import { lineAndColumn, placeless, type Written } from '../common/origin.js';
import type { Agent, Roster } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import { type Clauses, decide, forbidden, originOf, possible, rulesOf, unprompted } from '../model/clauses.js';
import { mayDelegate } from '../model/delegation.js';
import { Examples } from '../model/examples.js';
import { rosterOf } from '../model/model.js';
import { type Action, shownAction } from '../model/resource-kinds.js';
import { keyOfPlace, type Run, type RunPlace, type RunWay } from '../model/run.js';
import { allOf, contains, type Language, mayOverlap, NOTHING } from '../patterns/language.js';
import { capitalized, code, codes } from '../wording/quote.js';
import { labelOfSource, runTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Scope } from './rule.js';

const messages = defineMessages({
  deniesDelegate: ({ source, delegates, example }: { source: Written; delegates: string[]; example: Action }) =>
    `${capitalized(labelOfSource(source))} binds this agent's delegates too, so ${codes(delegates)} ${delegates.length > 1 ? 'are refused what their own files allow' : 'is refused what its own file allows'}, such as ${code(example.resource)}. Give the deny an exception. To hold back this agent alone, take the tool from it instead.`,
  refusedInRun: ({ source, parent, place }: { source: Written; parent: string; place: RunPlace }) =>
    `${capitalized(labelOfSource(source))} counts for nothing in ${runTitle(place)}: a delegate runs under the rules of ${code(parent)}, and nobody is there to ask. Allow it in ${code(parent)} too.`,
});

/** What one line of a delegate's file lets it do when it runs alone. */
interface Allow {
  delegate: Agent;
  capability: Capability;
  source: Written;
  language: Language;
}

/** Stands for the agents that only a blanket grant covers. */
const UNLISTED_ID = '\0';

/** The agents that a parent's file singles out. One that can start any agent is not meant to do each one's work. */
function namedDelegates(roster: Roster, parent: Agent): Agent[] {
  if (!roster.engine.delegatesInherit || !mayDelegate(roster, parent)) return [];
  const clauses = parent.access('subagent');
  const lists = [possible(clauses), unprompted(clauses)].filter((ids) => !contains(ids, UNLISTED_ID));
  if (lists.every((ids) => ids === NOTHING)) return [];
  return [...roster.agents.values()].filter(
    (agent) => agent !== parent && lists.some((ids) => contains(ids, agent.id)),
  );
}

function allowsOf(delegate: Agent, isWanted: (capability: Capability) => boolean): Allow[] {
  return delegate
    .mayAllow()
    .filter(isWanted)
    .flatMap((capability) => {
      const clauses = delegate.access(capability);
      return clauses.flatMap((item) => {
        const source = item.decision === 'allow' && originOf(item);
        return source ? { delegate, capability, source, language: allOf([item.language, unprompted(clauses)]) } : [];
      });
    });
}

/** Its file may be written for another engine, under which each delegate keeps its own rules. */
const mayRunApart = ({ id, path }: Agent, { workspace }: Scope) =>
  workspace.rosters.some(({ engine, agents }) => !engine.delegatesInherit && agents.get(id)?.path === path);

/** The parent's line that denies all of an allow, with an action that shows it. */
function denyOver({ capability, language }: Allow, session: Clauses, { store }: Scope) {
  const denied = forbidden(session);
  if (!mayOverlap(language, denied) || !store.solver.covers(denied, language)) return undefined;
  const resource = new Examples(store, capability).plain(language);
  const source = resource === undefined ? undefined : originOf(decide(session, resource));
  return source && resource !== undefined ? { source, example: shownAction(capability, resource) } : undefined;
}

/** Reported at the parent's deny, since a review checks the parent when either file changes. */
export function allowsDeniedByParent(parent: Agent, roster: Roster, scope: Scope): Hit[] {
  if (mayRunApart(parent, scope)) return [];
  const sessionOf = (capability: Capability) => rulesOf(parent.access(capability));
  const isRestricted = (capability: Capability) =>
    sessionOf(capability).some((item) => item.decision === 'deny' && originOf(item));
  const denials = namedDelegates(roster, parent)
    .flatMap((delegate) => allowsOf(delegate, isRestricted))
    .flatMap((allow) => {
      const deny = denyOver(allow, sessionOf(allow.capability), scope);
      return deny ? { ...deny, id: allow.delegate.id } : [];
    });
  return [...groupBy(denials, ({ source }) => lineAndColumn(source)).values()].map((group) => {
    const [{ source, example }] = group;
    const delegates = uniqueBy(group, ({ id }) => id).map(({ id }) => id);
    const message = messages.deniesDelegate({ source, delegates, example });
    return { origin: source, key: `delegates ${placeless(source)}`, example, message };
  });
}

function refusedIn(run: Run, { agent: parent, access }: RunWay, scope: Scope): Hit[] {
  const { store, workspace } = scope;
  const roster = rosterOf(workspace, parent.engine);
  if (!roster || (run.ways.length > 1 && mayRunApart(parent, scope))) return [];
  const isRefused = (allow: Allow) =>
    !store.solver.isEmpty(allow.language) &&
    store.solver.isEmpty(allOf([allow.language, possible(access(allow.capability))])) &&
    !denyOver(allow, rulesOf(parent.access(allow.capability)), scope);
  const refused = namedDelegates(roster, parent)
    .filter(({ id }) => contains(unprompted(access('subagent')), id))
    .flatMap((delegate) => allowsOf(delegate, (capability) => capability !== 'subagent'))
    .filter(isRefused);
  // A rule for several capabilities, or a list, is one mistake.
  return uniqueBy(refused, ({ delegate, source }) => `${delegate.id} ${source.list || lineAndColumn(source)}`).map(
    ({ delegate, capability, source }) => ({
      origin: source,
      key: `${keyOfPlace(run)} ${delegate.id} ${capability}`,
      message: messages.refusedInRun({ source, parent: parent.id, place: run.place }),
    }),
  );
}

/** A run whose flags are not all known may approve more than is seen. */
export const allowsRefusedInRuns = (scope: Scope): Hit[] =>
  scope.workspace.runs
    .filter(({ unresolved, place }) => !unresolved && place.kind !== 'step')
    .flatMap((run) => run.ways.flatMap((way) => refusedIn(run, way, scope)));
