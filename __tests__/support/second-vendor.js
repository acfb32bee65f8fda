// A small repository that has only Claude Code.
import { stringify } from 'yaml';

export const SETTINGS = '.claude/settings.json';

const page = (fields) => `---\n${stringify(fields)}---\n\nDo the work.\n`;

export const permitting = (permissions, more) => ({ [SETTINGS]: { permissions, ...more } });

export const subagent = (name, tools) => ({
  [`.claude/agents/${name}.md`]: page({ name, description: 'Reads the change.', tools }),
});

export const BAKERY = {
  ...permitting(
    { allow: ['Bash(make test)'], deny: ['Read(.env)'] },
    { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make lint' }] }] } },
  ),
  ...subagent('critic', 'Read, Grep'),
  '.claude/skills/ship/SKILL.md': page({ name: 'ship', description: 'Ships.', 'allowed-tools': 'Bash(make dist)' }),
  '.mcp.json': { mcpServers: { docs: { type: 'http', url: 'https://docs.example.com/mcp' } } },
  'src/oven.ts': '',
};

/** What no text about this vendor may say. */
export const OF_KIRO = /kiro|\bv[23]\b/i;
