import type { Capability } from '../../core/access/capabilities.js';
import { lazy, unique } from '../../core/common/collections.js';
import { dialect, unprovable } from '../../core/patterns/compile.js';
import { expandGlob, parseSegments } from '../../core/patterns/glob.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  exactly,
  type Language,
  matching,
  NOTHING,
} from '../../core/patterns/language.js';
import { ANY_TEXT, InvalidPattern, UnprovablePattern } from '../../core/patterns/pattern.js';
import { parseRegex, wholeRegex } from '../../core/patterns/regex.js';
import { v2Name } from '../engines/dialects.js';
import { OTHER_V2_TOOLS, V2_TOOLS } from '../engines/v2/tools.js';
import { selectorGlob, selects, V3_TOOLS } from '../engines/v3/tools.js';

// Hooks of both engines are matched on V3's tool ids, so that a migrated guard compares with its old form.
const V3_IDS_OF_V2_TOOLS: Partial<Record<Capability, string[]>> = {
  fs_read: ['read_file', 'list_directory'],
  grep: ['grep_search'],
  glob: ['file_search'],
  code_search: ['code'],
  aws: ['use_aws'],
};

const idsOf = (capability: Capability) =>
  V3_IDS_OF_V2_TOOLS[capability] ?? V3_TOOLS.filter((tool) => tool.capability === capability).map(({ id }) => id);

export const TOOL_IDS = unique([
  'execute_bash',
  'fs_write',
  ...V3_TOOLS.map(({ id }) => id),
  'use_aws',
  ...OTHER_V2_TOOLS,
]);

const mcpTools = lazy(() => matching(wholeRegex('mcp_[^_\\s].*_\\S+')));
export const allTools = lazy(() => anyOf([...TOOL_IDS.map(exactly), mcpTools()]));

function mcpSelector(selector: string): Language {
  const [, server, tool = '*'] = /^@([^/]+)(?:\/(.+))?$/s.exec(selector.toLowerCase()) ?? [];
  if (server === undefined || server === 'builtin') return NOTHING;
  return allOf([mcpTools(), server === 'mcp' ? EVERYTHING : matching(selectorGlob(`mcp_${server}_${tool}`))]);
}

/** A name, a glob or an `@` selector; never a regex. */
export const v2Matcher = dialect('V2 matcher', (source) => {
  if (source === '*') return allTools();
  const fits = (name: string) =>
    source === '@builtin' || contains(v2Name(source.replace(/^@builtin\//, '')).language, name);
  const named = Object.entries(V2_TOOLS).filter(([, tool]) => tool.spellings.some(fits));
  const ids = [...named.flatMap(([capability]) => idsOf(capability as Capability)), ...OTHER_V2_TOOLS.filter(fits)];
  return anyOf([...ids.map(exactly), mcpSelector(source)]);
});

/** An unanchored JavaScript regex. It is only compiled by the runtime, never run on it. */
export const jsRegex = dialect('JavaScript regex', (source) => {
  try {
    RegExp(source);
  } catch {
    throw new InvalidPattern('it is not a valid regex');
  }
  if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source))
    throw new UnprovablePattern('it uses syntax that differs between regex engines');
  try {
    return matching(parseRegex(source));
  } catch (error) {
    throw error instanceof InvalidPattern ? new UnprovablePattern(error.message) : error;
  }
});

/** A regex on the tool id. With no regex syntax in it, it is also a selector. */
export const v3Matcher = dialect('V3 matcher', (source) => {
  const { language, error } = jsRegex(source);
  const asRegex = allOf([allTools(), language]);
  if (source === '*') return allTools();
  if (!/[\\^$()[\]{}|+]/.test(source)) {
    return anyOf([
      asRegex,
      ...V3_TOOLS.filter((tool) => selects(source, tool)).map(({ id }) => exactly(id)),
      mcpSelector(source),
    ]);
  }
  if (error !== undefined) throw new InvalidPattern(error);
  return asRegex;
});

export const fileGlob = dialect('hook glob', (source) =>
  source.startsWith('!')
    ? unprovable('hook glob', source, 'a leading `!` has no documented meaning')
    : anyOf(expandGlob(source.replace(/^\.\//, '')).map((glob) => matching(parseSegments(glob.split('/'))))),
);

export const extensionOf = (extension: string): Language => matching(ANY_TEXT, `.${extension}`);
