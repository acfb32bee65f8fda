import { unique } from '../../../common/collections.js';
import type { Capability } from '../../../model/capabilities.js';
import { dialect } from '../../../patterns/compile.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../../patterns/language.js';
import { pathsMatching } from '../../../patterns/path-glob.js';
import { ANY_TEXT, InvalidPattern, UnprovablePattern } from '../../../patterns/pattern.js';
import { anyRegex } from '../../../patterns/regex.js';
import { perStore, type Store } from '../../../patterns/store.js';
import { jsRegex } from '../../kit/js-regex.js';
import { v2Name } from '../engines/dialects.js';
import { V2_TOOLS } from '../engines/v2/tools.js';
import { selectorGlob, selects, V3_TOOLS } from '../engines/v3/tools.js';
import { type KiroTool, successorsOf, TOOLS, toolsOf } from '../tools.js';

const namesOf = (tools: KiroTool[]) => tools.map(({ name }) => name);

/** Hooks of both engines are matched on V3's tool ids, so that a migrated guard compares with its old form. */
function idsOfV2Tool(tool: KiroTool): string[] {
  const successors = successorsOf(tool);
  return successors.length > 0 ? namesOf(successors) : tool.spellings.slice(0, 1);
}

/** A report's example is the first of these that fits, so the best known come first. */
export const TOOL_IDS = unique([
  'execute_bash',
  'fs_write',
  ...namesOf(V3_TOOLS),
  ...toolsOf('v2').flatMap(idsOfV2Tool),
  ...namesOf(toolsOf('v3')),
]);

export const mcpTools = perStore((store) => anyRegex(store, 'mcp_[^_\\s].*_\\S+'));
const toolsAmong = (store: Store, ids: readonly string[]) => anyOf(ids.map((id) => store.exactly(id)));
/** Each delegate is a tool of its own. */
const delegateTools = (store: Store) => store.matching('subagent_', ANY_TEXT);

export const namedByUsers = perStore((store) => anyOf([mcpTools(store), delegateTools(store)]));

export const allTools = perStore((store) => anyOf([toolsAmong(store, TOOL_IDS), namedByUsers(store)]));

/** The ids for which every tool, of either engine, needs a capability that is lacked. */
export function toolsNeeding(store: Store, isLacked: (capability: Capability) => boolean): Language {
  const idsOf = (tool: KiroTool) => (tool.engine === 'v2' ? idsOfV2Tool(tool) : [tool.name]);
  const usable = new Set(TOOLS.filter(({ capability }) => !capability || !isLacked(capability)).flatMap(idsOf));
  const ids = TOOL_IDS.filter((id) => !usable.has(id));
  return anyOf([
    toolsAmong(store, ids),
    isLacked('subagent') ? delegateTools(store) : NOTHING,
    isLacked('mcp') ? mcpTools(store) : NOTHING,
  ]);
}

function mcpSelector(store: Store, selector: string): Language {
  const [, server, tool = '*'] = /^@([^/]+)(?:\/(.+))?$/s.exec(selector.toLowerCase()) ?? [];
  if (server === undefined || server === 'builtin') return NOTHING;
  return allOf([mcpTools(store), server === 'mcp' ? EVERYTHING : selectorGlob(store, `mcp_${server}_${tool}`)]);
}

/** A name, a glob or an `@` selector; never a regex. */
export const v2Matcher = dialect('V2 matcher', (store, source) => {
  if (source === '*') return allTools(store);
  const fits = (name: string) =>
    source === '@builtin' || contains(v2Name(store, source.replace(/^@builtin\//, '')).language, name);
  const named = toolsOf('v2').filter(({ spellings }) => spellings.some(fits));
  return anyOf([
    toolsAmong(store, named.flatMap(idsOfV2Tool)),
    mcpSelector(store, source),
    named.some((tool) => tool === V2_TOOLS.subagent) ? delegateTools(store) : NOTHING,
  ]);
});

/** A regex on the tool id. With no regex syntax in it, it is also a selector. */
export const v3Matcher = dialect('V3 matcher', (store, source) => {
  if (source === '*') return allTools(store);
  const { language, error } = jsRegex(store, source);
  const asRegex = allOf([allTools(store), language]);
  if (!/[\\^$()[\]{}|+]/.test(source)) {
    const ids = namesOf(V3_TOOLS.filter((tool) => selects(store, source, tool)));
    return anyOf([asRegex, toolsAmong(store, ids), mcpSelector(store, source)]);
  }
  if (error) throw new InvalidPattern('not-a-regex');
  return asRegex;
});

/** Whether a matcher is nothing but names of Kiro's own tools. */
export const namesBuiltInTools = (store: Store, source: string): boolean =>
  /^\w+(\|\w+)*$/.test(source) &&
  source.split('|').every((name) => V3_TOOLS.some((tool) => selects(store, name, tool)));

/** The tools that a matcher can meet in practice. Kiro writes the id of a server's tool in plain lower case. */
export const likelyTools = (store: Store, delegates: string[]): Language =>
  anyOf([
    toolsAmong(store, [...TOOL_IDS, ...delegates.map((id) => `subagent_${id}`)]),
    anyRegex(store, 'mcp_[a-z0-9-][a-z0-9_-]*_[a-z0-9_-]+'),
  ]);

export const fileGlob = dialect('hook glob', (store, source) => {
  if (source.startsWith('!')) throw new UnprovablePattern('leading-negation');
  return pathsMatching(store, source.replace(/^\.\//, ''));
});
