// An agent's access: the session's rules behind the list of tools that it is offered.
import { memoize, memoizeWeakly } from '../../../common/collections.js';
import type { Written } from '../../../common/origin.js';
import type { Access, Reading } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { type Clause, clause, type Clauses, NO_ACCESS, unlessOffered } from '../../../model/clauses.js';
import { anyOf, type Language, not, NOTHING } from '../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { note } from '../../kit/note.js';
import { clausesOf, type Governed, reachOf, TOOLS } from './clauses.js';
import { serverTools } from './patterns.js';
import { type RuleText, splitRules } from './rules.js';
import type { Setup } from './setup.js';

export interface ListedTool extends RuleText {
  origin: Written;
}

/** The tools that an agent has. A specifier scopes nothing here, but for the agents that the main one may start. */
export interface Offer {
  /** Undefined offers every tool. */
  listed: readonly ListedTool[] | undefined;
  removed: readonly ListedTool[];
  isMain?: boolean;
}

export const EVERY_TOOL: Offer = { listed: undefined, removed: [] };

const isGoverned = (capability: Capability): capability is Governed => Object.hasOwn(TOOLS, capability);

const isAmong = (entries: readonly ListedTool[], name: string) =>
  entries.some(({ tool }) => tool === name || tool === '*');

export function offeredTools({ listed, removed }: Offer, tools: readonly string[]): string[] {
  // The other ways to run a command go with Bash.
  if (tools.includes('Bash') && isAmong(removed, 'Bash')) return [];
  return tools.filter((tool) => (!listed || isAmong(listed, tool)) && !isAmong(removed, tool));
}

function reachOfEntry(store: Store, entry: ListedTool, capability: Governed, isMain = false): Language {
  const { tool, specifier } = entry;
  if (capability === 'mcp') return serverTools(store, { tool, specifier: undefined }, true);
  if (tool === 'Agent' && capability === 'subagent' && isMain && specifier !== undefined)
    return anyOf(splitRules(specifier).map((name) => store.exactly(name)));
  return reachOf(store, offeredTools({ listed: [entry], removed: [] }, TOOLS[capability]));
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

export function accessOf(store: Store, setup: Setup, offer: Offer): Access {
  const governed = (capability: Governed): Clauses => {
    const gate = gateOf(store, offer, capability);
    const offered = offeredTools(offer, TOOLS[capability]);
    // The rules stand behind a closed gate too, so that a tool which opens it is the cause, and not a rule.
    const ruled = sharedClauses(store, setup)(capability)((offered.length > 0 ? offered : TOOLS[capability]).join(' '));
    return gate.length > 0 ? [...gate, ...ruled] : ruled;
  };
  // Listing names adds nothing for an agent that can read.
  const onlyLists = () => offeredTools(offer, [...TOOLS.fs_read, 'Glob']).join() === 'Glob';
  return memoize((capability: Capability) => {
    if (capability === 'glob' && onlyLists()) return sharedClauses(store, setup)('fs_read')(TOOLS.fs_read.join(' '));
    return isGoverned(capability) ? governed(capability) : NO_ACCESS;
  });
}

/** A setup with no mode and no sandbox to hide what its rules say. Current versions ignore a project's laxest modes. */
export const rulesAlone = memoizeWeakly((setup: Setup): Setup => {
  const mode = setup.mode?.name === 'acceptEdits' ? setup.mode : undefined;
  return mode === setup.mode && !setup.sandbox ? setup : { ...setup, mode, sandbox: undefined };
});

const hasRule = ({ rules }: Setup, tools: string[]) => rules.some(({ tool }) => tools.includes(tool));
const hasBareRestriction = (setup: Setup) =>
  hasRule({ ...setup, rules: setup.rules.filter(({ list, specifier }) => list !== 'allow' && !specifier) }, [
    'Edit',
    'Read',
  ]);

interface Variant {
  says: string;
  /** The capabilities that it is about. With none, it is about all. */
  of?: Capability[];
  vary: (setup: Setup) => Setup;
}

const variant = (says: string, of: Capability[], vary: Variant['vary']): Variant => ({
  says,
  of,
  vary: memoizeWeakly(vary),
});

const VARIANTS: Variant[] = [
  { says: 'This holds where the mode and the sandbox do not apply.', vary: (setup) => setup },
  variant('This holds for the Bash tool.', ['shell'], (setup) =>
    hasRule(setup, ['PowerShell']) ? { ...setup, shell: 'Bash' } : setup,
  ),
  variant('This holds for the PowerShell tool.', ['shell'], (setup) => ({ ...setup, shell: 'PowerShell' })),
  variant('This holds if a bare `Edit` or `Read` covers its like, such as Write.', ['fs_read', 'fs_write'], (setup) =>
    hasBareRestriction(setup) ? { ...setup, hasToolFamilies: true } : setup,
  ),
];

/** The other ways in which a session's setup may apply. `under` gives an agent's access under one. */
export const readingsOf = (session: Setup, under: (setup: Setup) => Access): Reading[] =>
  VARIANTS.map(({ says, of, vary }) => ({
    note: note(says),
    needsBoth: true,
    access: (capability) => under(of?.includes(capability) === false ? session : vary(rulesAlone(session)))(capability),
  }));
