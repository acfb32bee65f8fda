import type { Capability } from '../../../../model/capabilities.js';
import type { Listed } from '../../../../model/clauses.js';
import { memoize } from '../../../../common/collections.js';
import { dialect, type Dialect } from '../../../../patterns/compile.js';
import { parseGlobset } from '../../../../patterns/globset.js';
import { contains, EVERYTHING, type Language, NOTHING } from '../../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../../patterns/store.js';
import { type Node, written } from '../../../../syntax/node.js';
import { toolsOfServer } from '../../../kit/servers.js';
import { type KiroTool, toolsOf } from '../../tools.js';
import { v2Name } from '../dialects.js';

/** The tools whose use an agent's lists decide. Each has a capability of its own. */
export const V2_TOOLS: Partial<Record<Capability, KiroTool>> = Object.fromEntries(
  toolsOf('v2').flatMap((tool) => (tool.capability && !tool.isClassic ? [[tool.capability, tool] as const] : [])),
);

/** Tools that touch nothing outside the agent, or that only the classic client has. */
export const OTHER_V2_TOOLS = toolsOf('v2')
  .filter(({ capability, isClassic }) => !capability || isClassic)
  .map(({ name }) => name);

export const settingsOf = (agent: Node, capability: Capability): Node | undefined =>
  agent.get('toolsSettings')?.first(...(V2_TOOLS[capability]?.settingsKeys ?? []));

const SETTINGS_KEYS = new Map(
  toolsOf('v2').flatMap(({ capability, settingsKeys }) => settingsKeys.map((key) => [key, capability] as const)),
);

export const capabilityOfSettings = (key: string): Capability | undefined => SETTINGS_KEYS.get(key);

const fits = (store: Store, entry: string, names: string[]) =>
  names.some((name) => contains(v2Name(store, entry).language, name));

function offersTool(store: Store, entry: string, { spellings }: KiroTool): boolean {
  if (entry === '*' || entry === '@builtin' || spellings.includes(entry)) return true;
  return entry.startsWith('@builtin/')
    ? fits(store, entry.slice('@builtin/'.length), spellings)
    : fits(store, entry, spellings.slice(0, 1));
}

const trustsTool = (store: Store, entry: string, { spellings }: KiroTool) =>
  /^@builtin\/?$/.test(entry) || fits(store, entry, [...spellings, ...spellings.map((name) => `@builtin/${name}`)]);

const offeredMcpTools = dialect('offered MCP tools', (store, entry) => {
  if (entry === '*') return EVERYTHING;
  const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(entry) ?? [];
  if (server === undefined || server === 'builtin') return NOTHING;
  if (!name) return toolsOfServer(store, server);
  return store.matching(`${server}/`, /[*?]/.test(name) ? parseGlobset(name) : name);
});

/** An entry is tried on `@server/tool`, so a glob must begin with something that the `@` can match. */
const trustedMcpTools = dialect('trusted MCP tools', (store, entry) => {
  if (/^@builtin(\/|$)/.test(entry)) return NOTHING;
  if (!/[*?]/.test(entry)) return offeredMcpTools(store, entry).language;
  if (/^[@?]/.test(entry)) return store.matching(parseGlobset(entry.slice(1)));
  if (entry.startsWith('*')) return store.matching(parseGlobset(entry.replace(/^\*+[@?]?/, '*')));
  return /^[[{\\]/.test(entry) ? EVERYTHING : NOTHING;
});

export type Selector = (entry: string) => Language;

const selector = (ofBuiltIn: typeof offersTool, ofMcp: Dialect) =>
  perStoreAndKey((store, capability: Capability): Selector => {
    const tool = V2_TOOLS[capability];
    if (capability === 'mcp') return (entry) => ofMcp(store, entry).language;
    return memoize((entry) => (tool && ofBuiltIn(store, entry, tool) ? EVERYTHING : NOTHING));
  });

export const offeredBy = selector(offersTool, offeredMcpTools);
export const trustedBy = selector(trustsTool, trustedMcpTools);

/** The entries of a list of tools that select something. An entry for a whole tool is reported alone, not with its list. */
export function selecting(entries: Node[], select: Selector, kind: 'entry' | 'trust' = 'entry'): Listed[] {
  const selected: Listed[] = [];
  for (const entry of entries) {
    const language = select(entry.text);
    if (language !== NOTHING)
      selected.push({ language, origin: written(entry, kind, language === EVERYTHING ? '' : entry.list) });
  }
  return selected;
}
