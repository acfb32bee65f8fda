// Builders for Claude Code's files.
import { stringify } from 'yaml';

const page = (fields) => `---\n${stringify(fields)}---\n\nDo the work.\n`;

export const SETTINGS = '.claude/settings.json';

export const settings = (keys) => ({ [SETTINGS]: keys });
export const localSettings = (keys) => ({ '.claude/settings.local.json': keys });

/** The mode is spelt out, since recent versions start in `auto` without one. */
export const permissions = (lists, more) => settings({ permissions: { defaultMode: 'default', ...lists }, ...more });
export const allowing = (...allow) => permissions({ allow });
export const denying = (...deny) => permissions({ deny });

export const subagentPage = (fields, name = 'helper') => page({ name, description: 'Helps.', ...fields });
export const subagent = (fields, name = 'helper') => ({ [`.claude/agents/${name}.md`]: subagentPage(fields, name) });

export const skillPage = (fields) => page({ description: 'Ships.', ...fields });
export const skill = (fields, name = 'ship') => ({ [`.claude/skills/${name}/SKILL.md`]: skillPage(fields) });

export const serversFile = (mcpServers) => ({ '.mcp.json': { mcpServers } });

/** The value of a `hooks` key with one hook. */
export const hookOn = (event, command, { matcher, ...more } = {}) => ({
  [event]: [{ matcher, hooks: [{ type: 'command', command, ...more }] }],
});
