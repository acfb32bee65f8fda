import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause, type Listed, originOf, RANK, unlessOffered } from '../../../../model/clauses.js';
import { groupBy, memoize } from '../../../../common/collections.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../../patterns/store.js';
import { parseWildcard } from '../../../../patterns/wildcard.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { toolsOfServer } from '../../../kit/servers.js';
import { type KiroTool, toolsOf } from '../../tools.js';
import { includeMcpJson } from '../server-tools.js';
import { selecting, type Selector } from '../v2/tools.js';

/** The tools that a tag or a glob selects. */
export const V3_TOOLS = toolsOf('v3').filter(({ tags }) => tags.length > 0);

/** The tools that count only where they are named. */
const UNTAGGED = new Map(
  toolsOf('v3').flatMap(({ name, capability, tags }) => (tags.length > 0 ? [] : [[name, capability]])),
);

export const OTHER_V3_SELECTORS = ['spec', '@mcp', ...UNTAGGED.keys()];

export const withoutBuiltInPrefix = (selector: string): string => selector.replace(/^@builtin\/(?=.)/, '');

const namesUntaggedTool = (selector: string, capability: Capability) =>
  UNTAGGED.get(withoutBuiltInPrefix(selector)) === capability;

const TOOLS_BY_CAPABILITY = groupBy(V3_TOOLS, ({ capability }) => capability);
const toolsFor = (capability: Capability) => TOOLS_BY_CAPABILITY.get(capability) ?? [];

const V2_NAMES = new Map(toolsOf('v2').flatMap(({ name, spellings }) => spellings.map((spelling) => [spelling, name])));

export const selectorGlob = perStoreAndKey((store, selector: string) =>
  store.matching(parseWildcard(selector, { question: true })),
);

export function selects(store: Store, selector: string, tool: KiroTool): boolean {
  const name = withoutBuiltInPrefix(selector);
  return tool.tags.includes(name) || contains(selectorGlob(store, name), tool.name);
}

/** In `tools`, V2's names count too. In `excludedTools` they do not. */
export const offers = (store: Store, selector: string, tool: KiroTool): boolean =>
  selects(store, selector, tool) ||
  (tool.replaces !== undefined && tool.replaces === V2_NAMES.get(withoutBuiltInPrefix(selector)));

function selectedMcpTools(store: Store, selector: string): Language {
  if (selector === '*' || selector === '@mcp') return EVERYTHING;
  const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(selector) ?? [];
  if (server === undefined || V3_TOOLS.some((tool) => tool.tags.includes(`@${server}`))) return NOTHING;
  if (!name && !/[*?]/.test(server)) return toolsOfServer(store, server);
  return selectorGlob(store, `${server}/${name === undefined || name === '' ? '*' : name}`);
}

export const selectsDelegate = (selector: string): boolean => /^subagent[/_]./s.test(selector);

const selectedAgents = (store: Store, selector: string): Language =>
  selectsDelegate(selector) ? selectorGlob(store, selector.slice('subagent/'.length)) : NOTHING;

/** The entries of `tools`, which front matter may give as one string with commas. */
export function selectorsIn(list: Node | undefined): { text: string; node: Node }[] {
  if (typeof list?.value !== 'string') return strings(list).map((node) => ({ text: node.text, node }));
  return list.text
    .split(',')
    .map((text) => ({ text: text.trim(), node: list }))
    .filter(({ text }) => text !== '');
}

export const offering = perStoreAndKey((store, capability: Capability) =>
  memoize((selector: string): Language => {
    if (capability === 'mcp') return selectedMcpTools(store, selector);
    if (namesUntaggedTool(selector, capability) || toolsFor(capability).some((tool) => offers(store, selector, tool)))
      return EVERYTHING;
    return capability === 'subagent' ? selectedAgents(store, selector) : NOTHING;
  }),
);

function offersIn(list: Node | undefined, select: Selector): Listed[] {
  if (typeof list?.value !== 'string') return selecting(strings(list), select);
  const language = anyOf(selectorsIn(list).map(({ text }) => select(text)));
  return language === NOTHING ? [] : [{ language, origin: written(list) }];
}

const SELECTORS_OF_ANY_DELEGATE = [
  '*',
  '@builtin',
  ...toolsOf('v3').flatMap(({ name, capability }) => (capability === 'subagent' ? name : [])),
];

/** A capability goes only when every tool for it that `tools` selects is excluded. */
function exclusions(store: Store, list: Node | undefined, excluded: Node[], capability: Capability): Clause[] {
  const absent = (select: typeof selectedAgents) =>
    selecting(excluded, (entry) => select(store, entry)).map(({ language, origin }) =>
      clause('absent', language, origin),
    );
  if (capability === 'mcp') return absent(selectedMcpTools);
  const selectors = selectorsIn(list).map(({ text }) => text);
  const offered = toolsFor(capability).filter((tool) => selectors.some((selector) => offers(store, selector, tool)));
  const excludedBy = offered.map((tool) => excluded.find((entry) => selects(store, entry.text, tool)));
  const [cause] = excludedBy;
  const keepsUntaggedTool = selectors.some(
    (selector) => namesUntaggedTool(selector, capability) && !excluded.some(({ text }) => text === selector),
  );
  if (cause && excludedBy.every(Boolean) && !keepsUntaggedTool)
    return [clause('absent', EVERYTHING, written(cause, 'entry', ''))];
  // `invoke_sub_agent` can start any agent, so excluding one agent's own tool counts only without it.
  const startsAny = selectors.some((selector) => SELECTORS_OF_ANY_DELEGATE.includes(selector));
  return capability === 'subagent' && !startsAny ? absent(selectedAgents) : [];
}

const NEEDS_NO_TOOL: Capability[] = ['skill', 'sandbox_network', 'sessions'];

function flagThatOffers(agent: Node, capability: Capability): Node | undefined {
  if (capability === 'mcp') return includeMcpJson(agent);
  return capability === 'power' ? agent.get('includePowers') : undefined;
}

/** It is not documented which tools the rules for `workflow` govern, so a rule that grants counts with no tool too. */
const grantsAmong = (rules: Clause[]): Listed[] =>
  rules.flatMap((rule) => {
    const origin = originOf(rule);
    return origin && RANK[rule.decision] > RANK.ask ? [{ language: rule.language, origin }] : [];
  });

/** The clauses that refuse what an agent has no tool for. */
export function toolGate(
  store: Store,
  agent: Node,
  capability: Capability,
  toolsKey: string,
  rules: Clause[],
): Clause[] {
  if (NEEDS_NO_TOOL.includes(capability)) return [];
  const list = agent.get(toolsKey);
  const flag = flagThatOffers(agent, capability);
  const flagged = flag?.value === true ? [{ language: EVERYTHING, origin: written(flag) }] : [];
  const granted = capability === 'workflow' ? grantsAmong(rules) : [];
  const excluded = granted.length > 0 ? [] : strings(agent.get('excludedTools'));
  return [
    unlessOffered([...offersIn(list, offering(store, capability)), ...flagged, ...granted]),
    ...(excluded.length > 0 ? exclusions(store, list, excluded, capability) : []),
  ];
}
