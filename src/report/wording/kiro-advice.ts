import type { Effect } from '../../kiro/files/formats.js';
import type { KeyAdvice, Misplacement, Misreading, ToolAdvice } from '../../kiro/lint/facts.js';

// The fixed pieces that findings about Kiro's files are put together from.

export const EFFECTS: Record<Effect, string> = {
  'falls-back': "Kiro skips the agent and starts its default one, which has every tool and none of this file's limits.",
  'refuses-calls': 'Where it is installed, Kiro refuses every tool call.',
  'no-sandbox': 'Kiro starts with no sandbox.',
  'stops-cli': 'The CLI does not start.',
  'no-servers': 'Kiro starts none of its servers.',
  'no-hooks': 'Kiro loads no hook from this file.',
  'no-legacy-hook': 'Kiro does not load the hook.',
  'no-language-servers': 'Kiro starts none of its language servers.',
  'no-workflow': 'Kiro does not load the workflow.',
  'ignores-key': 'Kiro ignores it.',
  'ignored-by-v2': 'V2 ignores it.',
  'skips-preset': 'Kiro skips the preset.',
  'skips-rule': 'Kiro skips the rule.',
  'skips-server': 'Kiro skips the server.',
  'skips-hook': 'Kiro skips the hook.',
  'skips-resource': 'Kiro skips the resource.',
};

export const KEY_ADVICE: Record<KeyAdvice, string> = {
  'leave-out': 'Leave the tool out of `tools`, or under V3 list it in `excludedTools`.',
  delegation:
    'Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule.',
  'no-conditions': 'Kiro has no conditions. Write one agent for each situation.',
  'allowed-tools': 'Tools that run without asking go in `allowedTools`.',
  'under-shell': 'It belongs in `toolsSettings.shell`.',
  'under-paths': 'It belongs in `toolsSettings.write` or `toolsSettings.read`.',
  'under-subagent': 'It belongs in `toolsSettings.subagent`.',
  'allow-lists': 'List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`.',
  'asks-anyway': 'Kiro asks about whatever no allow covers, so list what may run instead.',
  'prompt-file': 'Write `"prompt": "file://path"`.',
  'no-git': 'Kiro has no `git` tool. Put Git commands in the settings of `shell`.',
  timeout: 'A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`.',
};

export const TOOL_ADVICE: Record<ToolAdvice, string> = {
  git: 'Git runs through `shell`; allow single commands there.',
  mcp: 'Write `@server` or `@server/tool`.',
  shell: 'Write `shell`.',
  write: 'Write `write`.',
  files: 'Write `read` or `write`.',
  subagent: 'Write `subagent`.',
  web: 'Write `web_fetch` or `web_search`.',
  'v3-names': "Use V3's names, such as `read`, `write` and `shell`.",
};

export const MISPLACEMENTS: Record<Misplacement, string> = {
  'permissions-yml': 'Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.',
  'settings-json': 'Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.',
  'outside-settings': 'Kiro reads this file only from `.kiro/settings/`.',
  'agent-extension': 'Kiro loads agents only from `.json` and `.md` files.',
  'hook-in-subfolder': 'Kiro loads no hook from a subfolder.',
  'linked-hook': 'Kiro skips a hook file that is a link.',
  'permissions-file':
    'Kiro does not load this file from a repository, so it binds only those who install it. To bind everyone, put the rules in an agent.',
  'late-front-matter': 'The front matter does not start on the first line, so Kiro does not load this agent.',
};

const SEVERAL_COMMANDS = 'spans several commands, but Kiro judges each command of a line alone';

/** Each completes "`pattern` …". */
export const MISREADINGS: Record<Misreading, string> = {
  'several-commands': SEVERAL_COMMANDS,
  'several-commands-or': `${SEVERAL_COMMANDS}, and \`|\` in a regex means "or"`,
  'star-repeats': 'is read as a regex, where `*` repeats the character before it',
  ungrouped: 'is anchored without a group, so it means "starts with the first, or ends with the last"',
  'bare-host': 'is a host name, but it is tried on the whole URL',
  'url-for-host': 'never matches, since V3 compares only the host name',
  'not-server-tool': 'never matches, since a rule names `server/tool`',
  'regex-in-rule': 'looks like a regex, but in a V3 rule only `*` is special',
  'shell-operator': 'holds a shell operator, but Kiro judges each command alone and without its redirects',
  'plain-braces': 'has braces, which outside paths are plain text',
  'negated-path': 'starts with `!`, but Kiro has no negated paths',
  'regex-in-path': 'looks like a regex, but paths are globs',
  backslash: 'has a backslash, but folders are separated by `/`',
};
