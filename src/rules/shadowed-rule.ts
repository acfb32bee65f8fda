import { groupBy } from '../common/collections.js';
import { placeless, type Written } from '../common/origin.js';
import type { Capability } from '../model/capabilities.js';
import { type Clause, type Clauses, decide, originOf, rulesOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { shownAction } from '../model/resource-kinds.js';
import { allOf, contains, EVERYTHING, mayOverlap } from '../patterns/language.js';
import { capitalized, code } from '../wording/quote.js';
import { labelOfSource } from '../wording/terms.js';
import { unlessAlikePassed } from './alike.js';
import { allowsDeniedByParent } from './delegate-allows.js';
import { allows, samplesOf } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Holder, Rule, Scope } from './rule.js';

interface Shadowed {
  source: Written;
  winner: Written;
}

const lineOf = ({ source, winner: { position } }: Shadowed) =>
  `line ${position.line}${position.path === source.position.path ? '' : ` of ${code(position.path)}`}`;

const messages = defineMessages({
  shadowed: ({ source, winner }: Shadowed) =>
    `${capitalized(labelOfSource(source))} has no effect: ${labelOfSource(winner)} on ${lineOf({ source, winner })} always wins, however specific an allow is. Narrow that one, or ${winner.kind === 'rule' ? 'give it an exception' : 'remove this'}.`,
  tooLate: ({ source, winner }: Shadowed) =>
    `${capitalized(labelOfSource(source))} has no effect: of network rules the first that matches counts, and that is ${labelOfSource(winner)} on line ${winner.position.line}. Move this rule above it.`,
});

type ListedHit = Hit & { list: unknown };

/** A blanket allow under a blanket deny of one capability may still serve the others. */
function servesOthers(holder: Holder, { position }: Written, own: Capability): boolean {
  const isTheLine = (item: Clause) =>
    originOf(item)?.position.line === position.line && originOf(item)?.position.column === position.column;
  return holder.capabilities.some(
    (other) =>
      other !== own &&
      (holder.agent ?? holder).access(other).some((item) => item.decision === 'allow' && isTheLine(item)),
  );
}

/** Names the line that decides in place of a clause that never does. */
function hitOfLoser(
  id: keyof typeof messages,
  loser: Clause,
  clauses: Clauses,
  capability: Capability,
  { store }: Scope,
): ListedHit[] {
  const source = originOf(loser);
  const resource = new Examples(store, capability).plain(loser.language);
  const winner = resource === undefined ? undefined : originOf(decide(clauses, resource));
  if (!source || resource === undefined || !winner) return [];
  const key = placeless(source);
  const example = shownAction(capability, resource);
  return [
    { origin: source, list: source.list || source, key, idle: key, example, message: messages[id]({ source, winner }) },
  ];
}

function shadowedAllows(holder: Holder, capability: Capability, scope: Scope): ListedHit[] {
  const declared = (holder.agent ?? holder).access(capability);
  const restrictions = declared.filter(
    (item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && originOf(item),
  );
  if (restrictions.length === 0) return [];
  const clauses = rulesOf(declared);
  const isShadowed = (item: Clause) => {
    const source = originOf(item);
    if (item.decision !== 'allow' || !source) return false;
    if (!restrictions.some(({ language }) => mayOverlap(item.language, language))) return false;
    if (item.match === EVERYTHING && servesOthers(holder, source, capability)) return false;
    // One action that it does allow saves the proof.
    if (
      samplesOf(item.language, 'x').some((resource) => contains(item.language, resource) && allows(clauses, resource))
    )
      return false;
    return scope.store.solver.isEmpty(allOf([item.language, unprompted(clauses)]));
  };
  return clauses.filter(isShadowed).flatMap((item) => hitOfLoser('shadowed', item, clauses, capability, scope));
}

/** Of network rules the first that matches counts, so there a deny can lose too. */
function lateDenies(holder: Holder, scope: Scope): ListedHit[] {
  const clauses = (holder.agent ?? holder).access('sandbox_network');
  return clauses
    .filter(
      (item) =>
        item.decision === 'deny' && originOf(item) && scope.store.solver.covers(unprompted(clauses), item.language),
    )
    .flatMap((item) => hitOfLoser('tooLate', item, clauses, 'sandbox_network', scope));
}

export const shadowedRule: Rule = {
  id: 'shadowed-rule',
  level: 'warning',
  summary: 'An allow never applies, because a deny or an ask covers all of it.',
  check: {
    agent: allowsDeniedByParent,
    holder(holder, scope) {
      const hits = (holder.agent?.mayAllow() ?? holder.capabilities).flatMap((capability) =>
        unlessAlikePassed(shadowedAllows, scope.workspace, holder.agent, capability, () => [
          ...shadowedAllows(holder, capability, scope),
          ...(capability === 'sandbox_network' ? lateDenies(holder, scope) : []),
        ]),
      );
      // A list that is shadowed whole is one mistake.
      return [...groupBy(hits, ({ list }) => list).values()].map((group) => ({
        ...group[0],
        idle: group.map(({ idle }) => idle).join(),
      }));
    },
  },
};
