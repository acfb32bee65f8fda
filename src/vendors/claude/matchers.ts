// What a hook fires on. A subject is a tool's name, which for a built-in tool may be followed by its input in brackets.
import type { Capability } from '../../model/capabilities.js';
import { dialect } from '../../patterns/compile.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { ANY_TEXT, InvalidPattern, optional } from '../../patterns/pattern.js';
import { anyRegex } from '../../patterns/regex.js';
import { perStore, type Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import { jsRegex } from '../kit/js-regex.js';
import { withSpacedStar } from './permissions/patterns.js';
import { currentName, parseRule } from './permissions/rules.js';
import { capabilityOfTool, OLD_NAMES, TOOL_NAMES, TOOLS_BY_CAPABILITY } from './tools.js';

export const CURRENT_TOOLS = TOOL_NAMES.filter((name) => !OLD_NAMES.has(name));

const mcpTools = perStore((store) => anyRegex(store, String.raw`mcp__[\w-]+__[\w-]+`));

const callsOf = (store: Store, tools: readonly string[]) =>
  anyOf(tools.map((tool) => store.matching(tool, optional('(', ANY_TEXT, ')'))));

/** A list of exact names, or else an unanchored regex. */
export const nameMatcher = dialect('Claude Code matcher', (store, source) => {
  if (source === '' || source === '*') return EVERYTHING;
  if (/^[\w\s,|-]+$/.test(source))
    return anyOf(source.split(/[,|]/).map((name) => store.exactly(currentName(name.trim()))));
  const { language, error } = jsRegex(store, source);
  if (error) throw new InvalidPattern('not-a-regex');
  return language;
});

export function toolsAmong(store: Store, names: Language): Language {
  if (names.hasOpaquePart) return names;
  const builtIn = CURRENT_TOOLS.filter((tool) => contains(names, tool));
  return anyOf([callsOf(store, builtIn), allOf([names, mcpTools(store)])]);
}

/** The calls that the rule in a hook's `if` lets through. Only commands are compared by meaning, and others by their text. */
export function callsFitting(store: Store, text: string): Language {
  const rule = parseRule(text);
  if (!rule) return NOTHING;
  const { tool, specifier } = rule;
  const matching = (pattern: string) => wildcardDialect(store, pattern).language;
  if (specifier === undefined)
    return toolsAmong(store, anyOf([matching(tool), tool.startsWith('mcp__') ? matching(`${tool}__*`) : NOTHING]));
  if (capabilityOfTool(tool) !== 'shell') {
    const family = Object.values(TOOLS_BY_CAPABILITY).find(([first]) => first === tool) ?? [tool];
    return anyOf(family.map((name) => store.exactly(`${name}(${specifier})`)));
  }
  const command = withSpacedStar(specifier);
  return anyOf([command, command.replace(/^([^*]*) \*$/, '$1')].map((pattern) => matching(`${tool}(${pattern})`)));
}

export function toolsNeeding(store: Store, isLacked: (capability: Capability) => boolean): Language {
  const lacked = CURRENT_TOOLS.filter((tool) => {
    const capability = capabilityOfTool(tool);
    return capability !== undefined && isLacked(capability);
  });
  return anyOf([callsOf(store, lacked), isLacked('mcp') ? mcpTools(store) : NOTHING]);
}
