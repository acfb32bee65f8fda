import type { AgentOutline } from '../../../../model/engine.js';
import { unique } from '../../../../common/collections.js';
import { TOOLS } from '../../tools.js';
import { v2ListOf, v2SpellingOf } from '../lists.js';
import { V2_TOOLS } from './tools.js';

const escapeRegex = (text: string) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');

/** `git diff *` also covers a bare `git diff`, as it does under V3. */
function commandRegex(wildcard: string): string {
  const bare = /^([^*]*) \*$/.exec(wildcard)?.[1];
  return bare === undefined ? escapeRegex(wildcard).replaceAll('*', '.*') : `${escapeRegex(bare)}( .*)?`;
}

/** A V3 pattern as an entry of V2's list for the same capability. */
export function v2Pattern(capability: string, pattern: string): string {
  if (capability === 'web_fetch') return `https://${escapeRegex(pattern)}/.*`;
  return capability === 'shell' ? commandRegex(pattern) : pattern;
}

/** These reach the files that `read` denies. */
const UNSAFE_TO_OFFER = [V2_TOOLS.grep?.name, V2_TOOLS.code_search?.name];

/** V2's names for the tools that one of V3's tags selects. */
function v2NamesOf(tag: string): string[] {
  const names = TOOLS.flatMap(({ tags, replaces = [] }) => (tags.includes(tag) ? replaces : []));
  return names.length > 0 ? unique(names).filter((name) => !UNSAFE_TO_OFFER.includes(name)) : [tag];
}

export function v2File(name: string, { description, tools, rules, prompt }: AgentOutline): string {
  const toolsSettings: Record<string, Record<string, string[]>> = {};
  for (const { capability, effect, match = [] } of rules) {
    const list = v2ListOf(capability, effect === 'allow' ? 'allow' : 'deny');
    if (!list) continue;
    const settings = (toolsSettings[v2SpellingOf(list.capability)] ??= {});
    (settings[list.key] ??= []).push(...match.map((pattern) => v2Pattern(capability, pattern)));
  }
  const searches = rules.some(({ capability, effect }) => capability === 'web_search' && effect === 'allow');
  const agent = {
    name,
    description,
    prompt,
    tools: tools.flatMap(v2NamesOf),
    ...(searches && { allowedTools: ['web_search'] }),
    toolsSettings,
  };
  return `${JSON.stringify(agent, null, 2)}\n`;
}
