import type { Capability } from '../model/capabilities.js';
import { type Clause, decide, originOf, rulesOf, unprompted } from '../model/clauses.js';
import { Examples } from '../model/examples.js';
import { shownAction } from '../model/resource-kinds.js';
import { groupBy } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { placeless, type Written } from '../common/origin.js';
import { allOf, EVERYTHING, mayOverlap } from '../patterns/language.js';
import type { Hit, Holder, Lint, Scope } from './lint.js';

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

function check(holder: Holder, capability: Capability, { store }: Scope): (Hit & { list: unknown })[] {
  const declared = (holder.agent ?? holder).access(capability);
  const restrictions = declared.filter(
    (item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && originOf(item),
  );
  if (restrictions.length === 0) return [];
  const clauses = rulesOf(declared);
  return clauses.flatMap((item) => {
    const source = originOf(item);
    if (
      item.decision !== 'allow' ||
      !source ||
      !restrictions.some(({ language }) => mayOverlap(item.language, language))
    )
      return [];
    if (item.match === EVERYTHING && servesOthers(holder, source, capability)) return [];
    if (!store.solver.isEmpty(allOf([item.language, unprompted(clauses)]))) return [];
    const resource = new Examples(store, capability).plain(item.language);
    const winner = resource === undefined ? undefined : originOf(decide(clauses, resource));
    if (resource === undefined || !winner) return [];
    const key = placeless(source);
    const fact: Fact = { kind: 'shadowed', source, winner };
    return [
      { origin: source, list: source.list || source, key, idle: key, example: shownAction(capability, resource), fact },
    ];
  });
}

/** Of network rules the first that matches counts, so there a deny can lose too. */
function lateDenies(holder: Holder, { store }: Scope): (Hit & { list: unknown })[] {
  const clauses = (holder.agent ?? holder).access('sandbox_network');
  return clauses.flatMap((item) => {
    const source = item.decision === 'deny' ? originOf(item) : undefined;
    if (!source || !store.solver.covers(unprompted(clauses), item.language)) return [];
    const resource = new Examples(store, 'sandbox_network').plain(item.language);
    const winner = resource === undefined ? undefined : originOf(decide(clauses, resource));
    if (resource === undefined || !winner) return [];
    const [key, example] = [placeless(source), shownAction('sandbox_network', resource)];
    const fact: Fact = { kind: 'comes-too-late', source, winner };
    return [{ origin: source, list: source.list || source, key, idle: key, example, fact }];
  });
}

export const shadowedRule: Lint = {
  id: 'shadowed-rule',
  holder(holder, scope) {
    const hits = (holder.agent?.mayAllow() ?? holder.capabilities).flatMap((capability) => [
      ...check(holder, capability, scope),
      ...(capability === 'sandbox_network' ? lateDenies(holder, scope) : []),
    ]);
    // A list that is shadowed whole is one mistake.
    return [...groupBy(hits, ({ list }) => list).values()].map((group) => ({
      ...group[0],
      idle: group.map(({ idle }) => idle).join(),
    }));
  },
};
