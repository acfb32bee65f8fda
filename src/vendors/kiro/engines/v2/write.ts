import type { AgentOutline } from '../../../../model/engine.js';

const escapeRegex = (text: string) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');

/** `git diff *` also covers a bare `git diff`, as it does under V3. */
const commandRegex = (wildcard: string) =>
  escapeRegex(wildcard)
    .replace(/^([^*]*) \*$/, '$1\0')
    .replaceAll('*', '.*')
    .replace('\0', '( .*)?');

/** A V3 pattern as an entry of V2's list for the same capability. */
export function v2Pattern(capability: string, pattern: string): string {
  if (capability === 'web_fetch') return `https://${escapeRegex(pattern)}/.*`;
  return capability === 'shell' ? commandRegex(pattern) : pattern;
}

const LISTS: Record<string, [tool: string, allow: string, deny: string]> = {
  fs_read: ['read', 'allowedPaths', 'deniedPaths'],
  fs_write: ['write', 'allowedPaths', 'deniedPaths'],
  shell: ['shell', 'allowedCommands', 'deniedCommands'],
  web_fetch: ['web_fetch', 'trusted', 'blocked'],
};

/** V2's `grep` is left out: it reaches the files that `read` denies. */
const TOOLS: Record<string, string[]> = { read: ['read', 'glob'], web: ['web_fetch', 'web_search'] };

export function v2File(name: string, { description, tools, rules, prompt }: AgentOutline): string {
  const toolsSettings: Record<string, Record<string, string[]>> = {};
  for (const { capability, effect, match = [] } of rules) {
    const [tool, allow = '', deny = ''] = LISTS[capability] ?? [];
    if (tool !== undefined)
      ((toolsSettings[tool] ??= {})[effect === 'allow' ? allow : deny] ??= []).push(
        ...match.map((pattern) => v2Pattern(capability, pattern)),
      );
  }
  const searches = rules.some(({ capability, effect }) => capability === 'web_search' && effect === 'allow');
  const agent = {
    name,
    description,
    prompt,
    tools: tools.flatMap((tool) => TOOLS[tool] ?? tool),
    ...(searches && { allowedTools: ['web_search'] }),
    toolsSettings,
  };
  return `${JSON.stringify(agent, null, 2)}\n`;
}
