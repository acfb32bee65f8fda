// An agent's access: the session's rules behind the list of tools that it is offered.
import { memoize } from '../../../common/collections.js';
import type { Access } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { type Clause, clause, type Clauses, NO_ACCESS, unlessOffered } from '../../../model/clauses.js';
import { anyOf, type Language, not, NOTHING } from '../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { clausesOf } from './clauses.js';
import { type Governed, isAmong, type Offer, offeredTools, reachOf, TOOLS } from './offer.js';
import { serverTools } from './patterns.js';
import { type RuleText, splitRules } from './rules.js';
import type { Setup } from './setup.js';

const isGoverned = (capability: Capability): capability is Governed => Object.hasOwn(TOOLS, capability);

function reachOfEntry(store: Store, entry: RuleText, capability: Governed, isMain = false): Language {
  const { tool, specifier } = entry;
  if (capability === 'mcp') return serverTools(store, { tool, specifier: undefined }, true);
  if (tool === 'Agent' && capability === 'subagent' && isMain && specifier !== undefined)
    return anyOf(splitRules(specifier).map((name) => store.exactly(name)));
  return reachOf(
    store,
    TOOLS[capability].filter((name) => isAmong([entry], name)),
  );
}

/** What the agent has no tool for. */
function gateOf(store: Store, offer: Offer, capability: Governed): Clause[] {
  const beyond = capability === 'mcp' ? undefined : not(reachOf(store, offeredTools(offer, TOOLS[capability])));
  const offers = offer.listed
    ?.map((entry) => ({ language: reachOfEntry(store, entry, capability, offer.isMain), origin: entry.origin }))
    .filter(({ language }) => language !== NOTHING);
  const removals = offer.removed.flatMap((entry) => {
    const reach = reachOfEntry(store, entry, capability);
    return reach === NOTHING ? [] : clause('absent', beyond ?? reach, entry.origin);
  });
  return [...(offers ? [unlessOffered(offers)] : []), ...removals];
}

/** Agents with the same tools share their clauses. */
const sharedClauses = perStoreAndKey((store, setup: Setup) =>
  memoize((capability: Governed) =>
    memoize((tools: string) => clausesOf(store, setup, capability, tools.split(' ').filter(Boolean))),
  ),
);

export const clausesFor = (store: Store, setup: Setup, capability: Governed, tools: readonly string[]): Clauses =>
  sharedClauses(store, setup)(capability)(tools.join(' '));

export function accessOf(store: Store, setup: Setup, offer: Offer): Access {
  const governed = (capability: Governed): Clauses => {
    const gate = gateOf(store, offer, capability);
    const offered = offeredTools(offer, TOOLS[capability]);
    // The rules stand behind a closed gate too, so that a tool which opens it is the cause, and not a rule.
    const ruled = clausesFor(store, setup, capability, offered.length > 0 ? offered : TOOLS[capability]);
    return gate.length > 0 ? [...gate, ...ruled] : ruled;
  };
  // Listing names adds nothing for an agent that can read.
  const onlyLists = () => offeredTools(offer, [...TOOLS.fs_read, 'Glob']).join() === 'Glob';
  return memoize((capability: Capability) => {
    if (capability === 'glob' && onlyLists()) return clausesFor(store, setup, 'fs_read', TOOLS.fs_read);
    return isGoverned(capability) ? governed(capability) : NO_ACCESS;
  });
}
