import type { AgentOutline } from '../../../core/access/engine.js';

const escapeRegex = (text: string) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');

/** `git diff *` also covers a bare `git diff`, as it does under V3. */
const commandRegex = (wildcard: string) =>
  escapeRegex(wildcard)
    .replace(/^([^*]*) \*$/, '$1\0')
    .replaceAll('*', '.*')
    .replace('\0', '( .*)?');

const LISTS: Record<string, [tool: string, allow: string, deny: string, convert: (pattern: string) => string]> = {
  fs_read: ['read', 'allowedPaths', 'deniedPaths', String],
  fs_write: ['write', 'allowedPaths', 'deniedPaths', String],
  shell: ['shell', 'allowedCommands', 'deniedCommands', commandRegex],
  web_fetch: ['web_fetch', 'trusted', 'blocked', (host) => `https://${escapeRegex(host)}/.*`],
};

/** V2's `grep` is left out: it reaches the files that `read` denies. */
const TOOLS: Record<string, string[]> = { read: ['read', 'glob'], web: ['web_fetch', 'web_search'] };

export function v2File(name: string, { description, tools, rules, prompt }: AgentOutline): string {
  const toolsSettings: Record<string, Record<string, string[]>> = {};
  for (const { capability, effect, match = [] } of rules) {
    const [tool, allow = '', deny = '', convert = String] = LISTS[capability] ?? [];
    if (tool !== undefined)
      ((toolsSettings[tool] ??= {})[effect === 'allow' ? allow : deny] ??= []).push(
        ...match.map((pattern) => convert(pattern)),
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
